//! What is kept of a log, which does not grow with its length.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use smol_str::SmolStr;

use crate::base::time::Time;
use crate::base::value::Value;

/// What was kept of one log file.
#[derive(Debug)]
pub(crate) struct Log<T = Time> {
    pub(crate) origin: Origin,
    pub(crate) file: Arc<str>,
    /// Not part of a bundle, so it may have been captured at another time.
    pub(crate) loose: bool,
    pub(crate) damaged: bool,
    pub(crate) dating: Dating,
    pub(crate) digest: Box<Digest<T>>,
}

/// What gives a log's lines their year and zone, where they state neither.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Dating {
    /// About the latest that a line can have been written.
    pub(crate) anchor: Option<Time>,
    /// Seconds east of UTC.
    pub(crate) offset: i64,
    /// When the log's own bundle was collected, which may be long before or after the others.
    pub(crate) collected: Option<Time>,
    pub(crate) captured: Captured,
}

/// How a log stands to the bundle that gives the cluster's state.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Captured {
    #[default]
    WithState,
    /// At a time of its own, as a sosreport beside a gather is.
    Apart,
    /// In an older gather, so it is only history.
    Superseded,
}

impl<T> Log<T> {
    pub(crate) fn new(origin: Origin, file: Arc<str>, loose: bool, digest: Digest<T>) -> Self {
        Self {
            origin,
            file,
            loose,
            damaged: false,
            dating: Dating::default(),
            digest: digest.into(),
        }
    }

    /// Text of unknown origin counts as input only if something in it was understood.
    pub(crate) fn is_recognised(&self) -> bool {
        self.origin != Origin::Text
            || self.digest.last.is_some()
            || !self.digest.tallies.is_empty()
            || !self.digest.identifiers.is_empty()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Origin {
    Container(Container),
    /// The unit and the node are those that the file's name gives.
    Journal {
        unit: Option<String>,
        node: Option<String>,
    },
    /// The name that the topology gives it, or else its path.
    File(String),
    /// Unknown, such as a pasted ticket.
    Text,
}

impl Origin {
    pub(crate) fn is_pasted(&self) -> bool {
        match self {
            Self::Container(container) => container.instance == Instance::Pasted,
            other => *other == Self::Text,
        }
    }

    /// A container whose pod is unknown, and so goes by the container's name.
    pub(crate) fn bare_container(namespace: &str, name: &str) -> Self {
        let (namespace, pod, name) = (namespace.into(), name.into(), name.into());
        Self::Container(Container { namespace, pod, name, instance: Instance::Current })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Container {
    pub(crate) namespace: String,
    pub(crate) pod: String,
    pub(crate) name: String,
    pub(crate) instance: Instance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Instance {
    Current,
    Previous,
    Rotated,
    /// Somebody put it in a ticket, so it may be an excerpt of any instance.
    Pasted,
}

/// A log reduced to a bounded size. `T` is how far its times have been resolved.
#[derive(Debug, PartialEq)]
pub(crate) struct Digest<T> {
    pub(crate) lines: u64,
    pub(crate) first: Option<T>,
    pub(crate) last: Option<T>,
    /// It opens with line after line of stamped text, as a program writes and a person does not.
    pub(crate) is_machine_written: bool,
    /// The end that a journal's own header states.
    pub(crate) until: Option<Time>,
    /// That header's zone, in seconds east of UTC.
    pub(crate) offset: Option<i64>,
    pub(crate) tallies: BTreeMap<TallyKey, Tally<T>>,
    /// Hosts and identifiers among a sample of a journal's lines.
    pub(crate) hosts: BTreeSet<String>,
    pub(crate) identifiers: BTreeSet<String>,
    /// The first line of each boot after the first.
    pub(crate) boots: Vec<Line<T>>,
    /// A container's error lines, by template.
    pub(crate) errors: BTreeMap<String, Repeated<T>>,
    /// A container's last fatal line.
    pub(crate) fatal: Option<Box<Line<T>>>,
    pub(crate) tail: Box<[LastLine<T>]>,
}

impl Digest<Time> {
    /// Changes the times of the hosts that are chosen. What names no host is chosen by `None`.
    pub(crate) fn move_times(
        &mut self,
        is_chosen: impl Fn(Option<&str>) -> bool,
        change: impl Fn(Time) -> Time,
    ) {
        let mut times: Vec<&mut Time> = Vec::new();
        let tallies = self.tallies.iter_mut().filter(|(key, _)| is_chosen(key.host.as_deref()));
        for (_, tally) in tallies {
            times.extend(tally.first.time.iter_mut().chain(&mut tally.last.time));
            times.extend(tally.seconds.iter_mut().map(|(second, _)| second));
        }
        let lines = self.boots.iter_mut().chain(self.fatal.as_deref_mut());
        let lines = lines.filter(|line| is_chosen(line.host.as_deref()));
        times.extend(lines.filter_map(|line| line.time.as_mut()));
        if is_chosen(None) {
            times.extend(self.first.iter_mut().chain(&mut self.last));
            times.extend(self.tail.iter_mut().filter_map(|line| line.time.as_mut()));
            for error in self.errors.values_mut() {
                times.extend(error.first.iter_mut().chain(&mut error.last.time));
            }
        }
        times.into_iter().for_each(|time| *time = change(*time));
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct TallyKey {
    pub(crate) watch: usize,
    pub(crate) host: Option<SmolStr>,
    pub(crate) group: String,
}

/// The lines of one log that matched one watch, on one host.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tally<T> {
    pub(crate) count: u64,
    pub(crate) first: Line<T>,
    pub(crate) last: Line<T>,
    /// The newest seconds that had matches, each with how many, oldest first.
    pub(crate) seconds: Vec<(T, u64)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Repeated<T> {
    pub(crate) count: u64,
    pub(crate) first: Option<T>,
    pub(crate) last: Line<T>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Line<T = Time> {
    pub(crate) number: u64,
    pub(crate) time: Option<T>,
    pub(crate) host: Option<SmolStr>,
    pub(crate) identifier: Option<SmolStr>,
    /// Without its outer header, and shortened if it was very long.
    pub(crate) text: String,
    /// Of a tally's last line: the named captures of its watch.
    pub(crate) captures: Value,
    pub(crate) before: Vec<String>,
    pub(crate) after: Vec<String>,
}

/// One of a container's last lines. Every log has some, so it is a fraction of a [`Line`]'s size.
#[derive(Debug, PartialEq)]
pub(crate) struct LastLine<T = Time> {
    pub(crate) number: u64,
    pub(crate) time: Option<T>,
    pub(crate) text: Box<str>,
}

impl<T> From<Line<T>> for LastLine<T> {
    fn from(Line { number, time, text, .. }: Line<T>) -> Self {
        Self { number, time, text: text.into() }
    }
}

impl From<&LastLine> for Line {
    fn from(LastLine { number, time, text }: &LastLine) -> Self {
        let (host, identifier, captures, before, after) = Default::default();
        let text = text.to_string();
        Self { number: *number, time: *time, host, identifier, text, captures, before, after }
    }
}
