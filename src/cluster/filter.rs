//! The times and nodes to which a user narrows a question. Plain data.

use std::collections::BTreeSet;
use std::str::FromStr;

use serde::Deserialize;

use crate::base::glob::Glob;
use crate::base::text::{closest, listed};
use crate::base::time::{Time, parse_span};
use crate::cluster::snapshot::{Clock, Origin, Snapshot, short_host};

/// One end of a period, as the user gave it.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) enum Bound {
    At(Time),
    SecondsBeforeCollection(i64),
}

#[derive(Debug, thiserror::Error)]
#[error("{0}, or a span such as 2h")]
pub(crate) struct BoundError(<Time as FromStr>::Err);

impl FromStr for Bound {
    type Err = BoundError;

    fn from_str(text: &str) -> Result<Self, BoundError> {
        match parse_span(text) {
            Some(seconds) => Ok(Self::SecondsBeforeCollection(seconds)),
            None => text.parse().map(Self::At).map_err(BoundError),
        }
    }
}

impl TryFrom<String> for Bound {
    type Error = BoundError;

    fn try_from(text: String) -> Result<Self, BoundError> {
        text.parse()
    }
}

impl Bound {
    fn on(self, clock: Clock) -> Option<Time> {
        match (self, clock) {
            (Self::SecondsBeforeCollection(seconds), _) => Some(clock.now()?.plus(-seconds)),
            // The lines' year was made up, so only the day and the time can be compared.
            (Self::At(time), Clock::Yearless(now)) => {
                Time::from_utc(time.utc().with().year(now.utc().year()).build().ok()?)
            }
            (Self::At(time), _) => Some(time),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Filter {
    pub(crate) since: Option<Bound>,
    pub(crate) until: Option<Bound>,
    pub(crate) nodes: Vec<Glob>,
}

impl Filter {
    pub(crate) fn has_period(&self) -> bool {
        self.since.is_some() || self.until.is_some()
    }

    pub(crate) fn period(&self, clock: Clock) -> Period {
        let on_clock = |bound: Option<Bound>| bound?.on(clock);
        Period { since: on_clock(self.since), until: on_clock(self.until) }
    }

    /// A misspelt node would look like a quiet one. It may also have been deleted, so this warns.
    pub(crate) fn idle_nodes(&self, snapshot: &Snapshot) -> Vec<String> {
        if self.nodes.is_empty() {
            return Vec::new();
        }
        let of_files = snapshot.logs.iter().filter_map(|log| match &log.origin {
            Origin::Journal { node, .. } => node.as_deref(),
            _ => None,
        });
        let hosts = snapshot.logs.iter().flat_map(|log| &log.digest.hosts);
        let known: BTreeSet<&str> = (snapshot.objects.all().filter_map(|object| object.node()))
            .chain(of_files)
            .chain(hosts.map(|host| snapshot.objects.node_name(host)))
            .collect();
        let is_idle = |glob: &&Glob| {
            let alone = Self { nodes: vec![Glob::clone(glob)], ..Self::default() };
            !known.iter().any(|node| alone.admits_node(Some(node)))
        };
        let idle = self.nodes.iter().filter(is_idle);
        idle.map(|glob| matches_nothing("node", glob.as_str(), &known)).collect()
    }

    /// A node goes by its full name and by its short one.
    pub(crate) fn admits_node(&self, node: Option<&str>) -> bool {
        let names = |glob: &Glob, node: &str| {
            glob.matches(node)
                || glob.matches(short_host(node))
                || glob.exact().map(short_host) == Some(node)
        };
        self.nodes.is_empty()
            || node.is_some_and(|node| self.nodes.iter().any(|glob| names(glob, node)))
    }
}

/// It includes both of its ends.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Period {
    pub(crate) since: Option<Time>,
    until: Option<Time>,
}

impl Period {
    pub(crate) fn overlaps(self, first: Time, last: Time) -> bool {
        self.since.is_none_or(|since| last >= since)
            && self.until.is_none_or(|until| first <= until)
    }
}

/// No globs allow everything.
pub(crate) fn any_allows(globs: &[Glob], name: Option<&str>) -> bool {
    globs.is_empty() || name.is_some_and(|name| globs.iter().any(|glob| glob.matches(name)))
}

/// Says that `--option given` matches none of the known names, and what it may have meant.
pub(crate) fn matches_nothing(option: &str, given: &str, known: &BTreeSet<&str>) -> String {
    let all: Vec<&str> = known.iter().copied().collect();
    let mut alike: Vec<&str> = all.iter().copied().filter(|name| name.contains(given)).collect();
    alike.extend(closest(given, all.iter().copied()).filter(|_| alike.is_empty()));
    let hint = match (&alike[..], &all[..]) {
        ([], []) => "It names none.".into(),
        ([], all) => format!("It has {}.", listed(all)),
        (alike, _) => format!("Similar: {}.", listed(alike)),
    };
    format!("--{option} {given} matches no {option} in the input. {hint}")
}
