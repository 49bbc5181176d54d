//! The times and nodes to which a user narrows a question. Plain data.

use std::str::FromStr;

use crate::base::pattern::Glob;
use crate::base::time::{Time, parse_span};
use crate::cluster::snapshot::{Clock, short_host};

/// One end of a period, as the user gave it.
#[derive(Clone, Copy, Debug, PartialEq)]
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
