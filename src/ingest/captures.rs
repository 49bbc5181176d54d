//! Tells apart inputs that were captured at different times. The newest gives the state of what
//! it covers, and the older ones give history.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::repeat_n;

use smol_str::SmolStr;

use super::clock::{Stamps, newest_observation};
use super::layout::Bundle;
use super::piece::{Content, File, Loss, Piece};
use super::reading::name_of;
use crate::base::time::{HOUR, MINUTE, Time, span};
use crate::catalog::plan::plural;
use crate::cluster::object::Object;
use crate::cluster::snapshot::{Captured, Instance, Listing, Origin};
use crate::formats::archive::Input;
use crate::formats::journal::Stamp;

/// Different collectors in one input, such as a CI job's, take turns for up to this long.
const ONE_COLLECTION: i64 = 2 * HOUR;
/// These do not go out of date, so an older capture's serve where the newest has none.
const LASTING_KINDS: [&str; 3] = ["Infrastructure", "Network", "DNS"];

/// The position of an input, and the folder in it that one run of a collector filled.
type Home = (usize, SmolStr);

#[derive(Default)]
struct Capture {
    /// The one that says most of those in it. Loose files have none.
    bundle: Option<Bundle>,
    /// When its collection began.
    stamp: Option<Time>,
    /// The newest thing that it observed, for want of a stamp.
    observed: Option<Time>,
    has_cluster_version: bool,
    has_operators: bool,
}

impl Capture {
    fn time(&self) -> Option<Time> {
        self.stamp.or(self.observed)
    }

    /// It would hold every pod of the platform, so one that it lacks is gone.
    fn is_full_gather(&self) -> bool {
        self.has_operators && matches!(self.bundle, Some(Bundle::MustGather | Bundle::GatherExtra))
    }
}

/// Marks each log with how it stands to the cluster's state, and takes out the state that is
/// superseded. Returns the time of the state, if its capture says.
pub(super) fn settle(pieces: &mut Vec<Piece>, stamps: &Stamps, inputs: &[Input]) -> Option<Time> {
    let homes = homes(pieces, stamps);
    let captures = captures(pieces, &homes, stamps);
    let (main_home, main) = captures.iter().max_by_key(|(_, own)| {
        let bundle = own.bundle.map(std::cmp::Reverse).filter(|_| !own.has_cluster_version);
        (own.has_cluster_version, bundle, own.time())
    })?;
    let lag = |home: &Home| {
        let own =
            captures.get(home).filter(|own| own.has_cluster_version && own.bundle.is_some())?;
        let is_other_collector = home.0 == main_home.0 && own.bundle != main.bundle;
        let lag = main.time()?.since(own.time()?);
        (lag > if is_other_collector { ONE_COLLECTION } else { MINUTE }).then_some(lag)
    };
    let is_any_older = captures.keys().any(|home| lag(home).is_some());
    let of_main = pieces.iter().zip(&homes).filter(|(_, home)| is_any_older && *home == main_home);
    let newest = Newest::of(of_main.map(|(piece, _)| piece), main.is_full_gather());
    for (piece, home) in pieces.iter_mut().zip(&homes) {
        let has_state = captures.get(home).is_some_and(|own| own.has_cluster_version);
        if let Content::Log(log) = &mut piece.content
            && home != main_home
            && main.bundle.is_some()
            && (!has_state || lag(home).is_some())
        {
            log.dating.captured = Captured::Apart;
        }
        if lag(home).is_some() {
            newest.supersede(&mut piece.content, home.0 == main_home.0);
        }
    }
    let older = captures.keys().filter_map(|home| Some((home, lag(home)?)));
    pieces.extend(older.map(|(home, lag)| notice(home, main_home, lag, inputs)));
    // Loose files may be as late as any bundle beside them, unless they prove to be later.
    let latest_stamp = captures.values().filter_map(|own| own.stamp).max();
    main.stamp.or(latest_stamp.filter(|_| main.bundle.is_none() && !is_any_older))
}

/// The images of one must-gather share an outer `timestamp`, and an installer's lists lie below
/// its bundle's root.
fn homes(pieces: &[Piece], stamps: &Stamps) -> Vec<Home> {
    let bundled = pieces.iter().filter(|piece| piece.file.bundle.is_some() && piece.is_usable());
    let roots: BTreeSet<(usize, &str)> =
        bundled.map(|piece| (piece.file.input, piece.file.root.as_str())).collect();
    let home = |file: &File| {
        let above = roots.iter().rfind(|(input, root)| file.is_under(*input, root));
        let outermost =
            stamps.outermost_root(file).filter(|_| file.bundle != Some(Bundle::Sosreport));
        let root = outermost.or(above.map(|(_, root)| *root)).unwrap_or(&file.root);
        (file.input, root.into())
    };
    pieces
        .chunk_by(|a, b| a.file.has_same_root(&b.file))
        .flat_map(|alike| repeat_n(home(&alike[0].file), alike.len()))
        .collect()
}

fn captures(pieces: &[Piece], homes: &[Home], stamps: &Stamps) -> BTreeMap<Home, Capture> {
    let is_alone = homes.iter().all(|home| Some(home) == homes.first());
    let mut captures: BTreeMap<Home, Capture> = BTreeMap::new();
    for (piece, home) in pieces.iter().zip(homes).filter(|(piece, _)| piece.is_usable()) {
        let own = captures.entry(home.clone()).or_default();
        let gathered = || piece.objects().iter().filter(|object| object.pasted_at.is_none());
        let holds = |kind| gathered().any(|object| object.kind == kind);
        let stamp = stamps.over(&piece.file);
        // Of a gather's images, the one with the ClusterVersion dates the state.
        own.stamp = match (own.has_cluster_version, holds("ClusterVersion")) {
            (true, false) => own.stamp,
            (false, true) => stamp,
            _ => own.stamp.max(stamp),
        };
        own.bundle = own.bundle.into_iter().chain(piece.file.bundle).min();
        own.has_cluster_version |= holds("ClusterVersion");
        own.has_operators |= holds("ClusterOperator");
        if stamp.is_none() && !is_alone {
            let logged = match &piece.content {
                Content::Log(log) => log.digest.last.and_then(Stamp::exact),
                _ => None,
            };
            own.observed =
                gathered().filter_map(newest_observation).max().max(logged).max(own.observed);
        }
    }
    captures
}

/// What the newest capture covers.
#[derive(Default)]
struct Newest {
    is_full_gather: bool,
    whole: BTreeSet<Listing>,
    kinds: BTreeSet<String>,
    subjects: BTreeSet<crate::report::Subject>,
}

impl Newest {
    fn of<'a>(pieces: impl Iterator<Item = &'a Piece>, is_full_gather: bool) -> Self {
        let mut newest = Self { is_full_gather, ..Self::default() };
        for piece in pieces {
            if let Content::Objects { objects, whole } = &piece.content {
                newest.whole.extend(whole.iter().cloned());
                newest.kinds.extend(objects.iter().map(|object| object.kind.to_string()));
                newest.subjects.extend(objects.iter().map(Object::subject));
            }
        }
        newest
    }

    fn covers(&self, object: &Object) -> bool {
        let lists = |namespace: Option<&str>| {
            self.whole.contains(&Listing::new(&object.group, &plural(&object.kind), namespace))
        };
        match object.kind.as_str() {
            _ if self.subjects.contains(&object.subject()) => true,
            "Event" => false,
            kind if LASTING_KINDS.contains(&kind) => self.kinds.contains(kind),
            _ => self.is_full_gather || lists(None) || lists(object.namespace()),
        }
    }

    /// `shares_input` says that a cut in the older capture may have cost the newest files too.
    fn supersede(&self, older: &mut Content, shares_input: bool) {
        match older {
            Content::Objects { objects, whole } => {
                objects.retain(|object| !self.covers(object));
                whole.retain(|_| !self.is_full_gather);
            }
            Content::Log(log) if self.is_full_gather => {
                log.dating.captured = Captured::Superseded;
                if let Origin::Container(container) = &mut log.origin {
                    container.instance = Instance::Rotated;
                }
            }
            Content::Problem { loses: Loss::AnyFile, .. } if shares_input => {}
            Content::Problem { loses, .. } if self.is_full_gather => *loses = Loss::Nothing,
            _ => {}
        }
    }
}

fn notice(older: &Home, newest: &Home, lag: i64, inputs: &[Input]) -> Piece {
    let name = |(input, root): &Home| match older.0 == newest.0 && !root.is_empty() {
        true => root.to_string(),
        false => name_of(&inputs[*input]),
    };
    let (input, root) = older.clone();
    let reason = format!(
        "it is {} older than {}, and gives only the history of what that covers",
        span(lag),
        name(newest)
    );
    Piece {
        file: File { input, path: name(older).into(), root, bundle: None },
        content: Content::Problem { reason, loses: Loss::Nothing },
    }
}
