//! Puts the pieces together, once the whole input has been seen.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;
use smol_str::SmolStr;

use super::clock::Undated;
use super::layout::Bundle;
use super::logs::Matchers;
use super::piece::{Content, File, Loss, Piece};
use super::reading::{Reading, name_of};
use super::{
    captures, clock, clusters, events, facts, jobs, log_messages, messages, owners, producers,
    roots,
};
use crate::base::order::sort_in_place;
use crate::cluster::object::Object;
use crate::cluster::snapshot::{ALERT, Captured, Dating, Listing, Log, Objects, Origin, Snapshot};
use crate::cluster::vitals::Vital;
use crate::formats::archive::{self, Input, Whole};
use crate::report::{InputSummary, Problem};

pub(super) fn snapshot(
    inputs: &[Input],
    mut pieces: Vec<Piece>,
    reading: &Reading,
    matchers: &Matchers,
) -> Snapshot {
    sort_in_place(&mut pieces, |a, b| {
        (a.file.input, &a.file.path).cmp(&(b.file.input, &b.file.path))
    });
    roots::settle(&mut pieces);
    owners::settle(&mut pieces);
    producers::settle(&mut pieces, reading.plan);
    let mut snapshot = Snapshot::default();
    snapshot.inputs = summaries(inputs, &pieces, &mut snapshot.problems);
    // One job may have gathered several clusters.
    let of_job = jobs::take(&mut pieces, reading.topology);
    let mut pieces = clusters::keep_first(pieces, inputs);
    pieces.extend(of_job);
    let stamps = clock::Stamps::of(&pieces);
    let stamp = captures::settle(&mut pieces, &stamps, inputs);
    let has =
        |bundle| pieces.iter().any(|piece| piece.file.bundle == Some(bundle) && piece.is_usable());
    let is_install = has(Bundle::Installer);
    snapshot.collected.swept = has(Bundle::MustGather) || has(Bundle::GatherExtra);
    snapshot.collected.fallback = roots::is_fallback(&pieces);

    let (objects, logs) = sort_out(pieces, reading.at.is_none().then_some(&stamps), &mut snapshot);
    snapshot.objects = one_copy_each(objects);
    clock::settle(reading.at.or(stamp), logs, &mut snapshot);
    owners::complete_pasted(&mut snapshot.logs, &snapshot.objects);
    sort_in_place(&mut snapshot.logs, |a, b| a.origin.cmp(&b.origin));
    snapshot.facts = facts::of(&snapshot.objects, is_install, reading.topology);
    let of_logs = log_messages::of(&snapshot, reading.topology);
    snapshot.messages = messages::of(&mut snapshot, reading, of_logs);
    snapshot.tallied = tallied(&snapshot.logs, reading.plan.watches.len());
    snapshot.candidates = messages::candidates(&snapshot.messages, matchers);
    snapshot
}

fn tallied(logs: &[Log], watches: usize) -> Vec<Vec<usize>> {
    let mut by_watch = vec![Vec::new(); watches];
    for (position, log) in logs.iter().enumerate() {
        log.digest.tallies.keys().for_each(|key| by_watch[key.watch].push(position));
    }
    by_watch.iter_mut().for_each(Vec::dedup);
    by_watch
}

/// The pieces must be sorted by input.
fn summaries(inputs: &[Input], pieces: &[Piece], problems: &mut Vec<Problem>) -> Vec<InputSummary> {
    let mut kinds = vec!["unknown"; inputs.len()];
    for Whole { positions, input, .. } in archive::wholes(inputs) {
        let rest = &pieces[pieces.partition_point(|piece| piece.file.input < positions[0])..];
        let own = || rest.iter().take_while(|piece| piece.file.input == positions[0]);
        match kind_of(own()) {
            Some(kind) => positions.iter().for_each(|at| kinds[*at] = kind),
            None => problems.push(Problem { file: name_of(input), reason: why_unusable(own()) }),
        }
    }
    let summary =
        |(input, kind): (_, &str)| InputSummary { path: name_of(input), kind: kind.into() };
    inputs.iter().zip(kinds).map(summary).collect()
}

fn kind_of<'a>(pieces: impl Iterator<Item = &'a Piece>) -> Option<&'static str> {
    let ranked = |piece: &Piece| match (&piece.content, piece.file.bundle) {
        (Content::Job(record), _) if record.is_of_a_job() => {
            (Bundle::GatherExtra as usize, Bundle::GatherExtra.name())
        }
        (Content::Job(_), _) => (9, "installer-log"),
        (_, Some(bundle)) => (bundle as usize, bundle.name()),
        (Content::Objects { objects, .. }, None) if objects[0].pasted_at.is_none() => {
            (10, "objects")
        }
        (Content::Log(log), None) if matches!(log.origin, Origin::Journal { .. }) => {
            (11, "journal")
        }
        (Content::Log(log), None) if matches!(log.origin, Origin::File(_)) => {
            (12, "command-output")
        }
        _ => (13, "text"),
    };
    pieces.filter(|piece| piece.is_usable()).map(ranked).min().map(|(_, name)| name)
}

fn why_unusable<'a>(pieces: impl Iterator<Item = &'a Piece>) -> String {
    let pieces: Vec<&Piece> = pieces.collect();
    let is_gather = pieces.iter().any(|piece| piece.file.bundle == Some(Bundle::MustGather));
    let damage = pieces.iter().find_map(|piece| match &piece.content {
        Content::Problem { reason, .. } => Some(reason),
        _ => None,
    });
    if let Some(reason) = damage {
        return format!("this is unreadable ({reason})");
    }
    let is_one_file = pieces.windows(2).all(|pair| pair[0].file.path == pair[1].file.path);
    let what = match pieces.first().map(|piece| &piece.content) {
        _ if pieces.iter().any(|piece| piece.is_audit_log()) => {
            "only audit logs, which record requests to the API and are not read"
        }
        _ if is_gather => "a must-gather that failed before it collected anything",
        None => "empty, or holds only files that no rule reads",
        Some(_) if !is_one_file => "a set of files with no cluster objects or logs among them",
        Some(Content::Unusable(what)) => what,
        Some(_) => "text with no cluster objects, log lines or known errors in it",
    };
    format!("this is {what}")
}

/// There are no `stamps` if the user gave the time.
fn sort_out(
    pieces: Vec<Piece>,
    stamps: Option<&clock::Stamps>,
    snapshot: &mut Snapshot,
) -> (Objects, Vec<Undated>) {
    let zones = clock::zones(&pieces);
    let stand_ins = events::stand_ins(pieces.iter().filter_map(|piece| match &piece.content {
        Content::RoutineEvents(routine) => Some(routine),
        _ => None,
    }));
    let mut objects_by_kind = room_for(pieces.iter().flat_map(Piece::objects).chain(&stand_ins));
    let mut logs = Vec::new();
    let collected = &mut snapshot.collected;
    // A gather has many resources twice: as a list, and as a folder of objects.
    let form = |listing: &Listing, file: &File| {
        (listing.clone(), file.path.contains(&format!("/{}/", listing.plural)))
    };
    let (mut whole_forms, mut damaged_forms) = (BTreeSet::new(), BTreeSet::new());
    for Piece { file, content } in pieces {
        match content {
            Content::Objects { objects, whole } => {
                objects.into_iter().for_each(|object| objects_by_kind.push(object));
                whole_forms.extend(whole.iter().map(|listing| form(listing, &file)));
                collected.whole.extend(whole);
            }
            Content::Log(mut log) => {
                let zone = zones.iter().find(|(host, _)| file.is_under(host.input, &host.root));
                let offset = zone.map_or(0, |(_, offset)| *offset);
                let collected = stamps.and_then(|stamps| stamps.over(&file));
                let ends_with = stamps.and_then(|_| folder_of_capture(&file, log.dating.captured));
                log.dating = Dating { offset, collected, ..log.dating };
                logs.push(Undated { log, ends_with });
            }
            Content::Problem { reason, loses } => {
                snapshot.problems.push(Problem { file: file.path.to_string(), reason });
                match loses {
                    Loss::Nothing => {}
                    Loss::Resource(listing) => _ = damaged_forms.insert(form(&listing, &file)),
                    Loss::AnyFile => collected.cut = true,
                }
            }
            Content::AuditLog => collected.audit_logs += 1,
            Content::Obfuscation => collected.obfuscated = true,
            Content::CollectionTime(_)
            | Content::Date { .. }
            | Content::RoutineEvents(_)
            | Content::Unusable(_)
            | Content::Claimed(_)
            | Content::PossibleLog(_)
            | Content::Inspected { .. }
            | Content::Job(_) => {}
        }
    }
    let has_sound_twin = |(listing, is_folder): &(Listing, bool)| {
        let twin = (listing.clone(), !is_folder);
        whole_forms.contains(&twin) && !damaged_forms.contains(&twin)
    };
    collected.damaged = damaged_forms
        .iter()
        .filter(|form| !has_sound_twin(form))
        .map(|(listing, _)| listing.clone())
        .collect();
    snapshot.problems.sort();
    snapshot.problems.dedup();
    stand_ins.into_iter().for_each(|event| objects_by_kind.push(event));
    (objects_by_kind, logs)
}

/// A list that doubles as it grows leaves as much memory behind as it takes.
fn room_for<'a>(objects: impl Iterator<Item = &'a Object>) -> Objects {
    let mut counts = BTreeMap::new();
    objects.for_each(|object| *counts.entry(&object.kind).or_insert(0) += 1);
    let room = |(kind, count): (&SmolStr, usize)| (kind.clone(), Vec::with_capacity(count));
    Objects(counts.into_iter().map(room).collect())
}

/// The folder whose newest line says when a log was captured, if the cluster's clock does not.
fn folder_of_capture(file: &File, captured: Captured) -> Option<(usize, String)> {
    let folder = match file.bundle? {
        // An installer collects from each host in turn, and their clocks may never have been set.
        Bundle::Installer => file.path.rsplitn(3, '/').nth(2).unwrap_or_default(),
        _ if captured == Captured::WithState => return None,
        _ => &file.root,
    };
    Some((file.input, folder.to_owned()))
}

fn one_copy_each(mut objects: Objects) -> Objects {
    objects.0.par_iter_mut().for_each(|(_, of_kind)| {
        sort_in_place(of_kind, |a, b| identity(a).cmp(&identity(b)));
        for copies in of_kind.chunk_by_mut(|a, b| identity(a) == identity(b)) {
            copies.sort_by_cached_key(preference);
        }
        of_kind.dedup_by(|a, b| identity(a) == identity(b));
    });
    objects
}

/// Instances of one alert share a name, and differ in their labels.
fn identity(object: &Object) -> impl Ord {
    let labels = (object.kind == ALERT).then(|| object.value.get("labels").to_string());
    (object.namespace(), &object.name, &object.group, labels)
}

/// Gathered copies go before pasted ones, and then the newest. A ticket shows the fault first
/// and experiments later. Between equals, a whole copy goes first, and then an object's own
/// file, which is the more precise evidence.
fn preference(object: &Object) -> impl Ord + use<> {
    let version = object.value.at("metadata.resourceVersion").to_string().parse::<u64>().ok();
    let has_own_file = object.file.contains(object.name.as_str());
    let is_sketch =
        object.conditions().iter().all(|condition| condition.get("lastTransitionTime").is_null());
    let is_calm = ["Failing", "Degraded", "Progressing"]
        .iter()
        .all(|condition| object.is(condition) != Some(true));
    (
        object.pasted_at.map(|line| (is_sketch, is_sketch && is_calm, line)),
        Reverse(version),
        Vital::lacked_by(object).is_some(),
        Reverse(has_own_file),
    )
}
