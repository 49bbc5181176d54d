//! Folds the digests of a log's chunks into one, within fixed bounds.
//!
//! Chunks are folded in the log's order whenever they arrive, so the result does not depend on
//! which thread was faster.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use crate::base::time::Time;
use crate::cluster::snapshot::{Digest, LastLine, Line, Repeated, Tally, TallyKey};
use crate::formats::journal::Stamp;

/// Seconds with matches that are kept per tally. Windows are looked for among these.
const MOST_SECONDS: usize = 512;
/// Hosts and capture values that are kept apart, per watch and log.
const MOST_GROUPS: usize = 1000;
const MOST_ERRORS: usize = 12;
const MOST_BOOTS: usize = 200;
const MOST_NAMES: usize = 5000;

pub(crate) struct DigestMerger {
    folded: Digest<Stamp>,
    next: usize,
    waiting: BTreeMap<usize, Digest<Stamp>>,
}

impl DigestMerger {
    pub(crate) fn new() -> Self {
        Self { folded: Digest::empty(), next: 0, waiting: BTreeMap::new() }
    }

    pub(crate) fn add(&mut self, index: usize, digest: Digest<Stamp>) {
        // Most logs are one chunk, and a map that has once held a digest keeps room for eleven.
        if index != self.next {
            self.waiting.insert(index, digest);
            return;
        }
        let mut due = Some(digest);
        while let Some(digest) = due {
            self.folded.append(digest);
            self.next += 1;
            due = self.waiting.remove(&self.next);
        }
    }

    pub(crate) fn finish(&mut self) -> Digest<Stamp> {
        std::mem::replace(&mut self.folded, Digest::empty())
    }
}

impl Digest<Stamp> {
    pub(super) fn empty() -> Self {
        Self {
            lines: 0,
            first: None,
            last: None,
            is_machine_written: false,
            until: None,
            offset: None,
            tallies: BTreeMap::new(),
            hosts: BTreeSet::new(),
            identifiers: BTreeSet::new(),
            boots: Vec::new(),
            errors: BTreeMap::new(),
            fatal: None,
            tail: Box::default(),
        }
    }

    fn append(&mut self, later: Self) {
        let offset = self.lines;
        let later = later.map(&|stamp| Some(stamp), offset);
        self.is_machine_written |= self.lines == 0 && later.is_machine_written;
        self.lines += later.lines;
        self.first = self.first.or(later.first);
        self.last = later.last.or(self.last);
        self.until = self.until.max(later.until);
        self.offset = self.offset.or(later.offset);
        for (key, tally) in later.tallies {
            let seconds = match self.tallies.entry(key) {
                Entry::Vacant(entry) => &mut entry.insert(tally).seconds,
                Entry::Occupied(entry) => &mut entry.into_mut().append(tally).seconds,
            };
            seconds.drain(..seconds.len().saturating_sub(MOST_SECONDS));
        }
        keep_smallest_groups(&mut self.tallies);
        for (shape, error) in later.errors {
            let earlier = self.errors.remove(&shape);
            let (count, first) =
                earlier.map_or((0, error.first), |earlier| (earlier.count, earlier.first));
            self.errors.insert(shape, Repeated { count: count + error.count, first, ..error });
        }
        keep_newest_errors(&mut self.errors, |error| error.last.number);
        self.hosts
            .extend(later.hosts.into_iter().take(MOST_NAMES.saturating_sub(self.hosts.len())));
        let room = MOST_NAMES.saturating_sub(self.identifiers.len());
        self.identifiers.extend(later.identifiers.into_iter().take(room));
        self.boots.extend(later.boots);
        self.boots.drain(..self.boots.len().saturating_sub(MOST_BOOTS));
        self.fatal = later.fatal.or(self.fatal.take());
        self.tail = later.tail;
    }

    /// For a log that begins on this line of its file.
    pub(crate) fn starting_at(self, line: u64) -> Self {
        self.map(&Some, line - 1)
    }

    /// Converts every time, and moves every line number by `offset`.
    fn map<T>(self, convert: &impl Fn(Stamp) -> Option<T>, offset: u64) -> Digest<T> {
        let line = |line: Line<Stamp>| Line {
            number: line.number + offset,
            time: line.time.and_then(convert),
            host: line.host,
            identifier: line.identifier,
            text: line.text,
            captures: line.captures,
            before: line.before,
            after: line.after,
        };
        let last_line = |LastLine { number, time, text }: LastLine<Stamp>| LastLine {
            number: number + offset,
            time: time.and_then(convert),
            text,
        };
        let second = |(stamp, count)| Some((convert(stamp)?, count));
        let tally = |tally: Tally<Stamp>| Tally {
            count: tally.count,
            first: line(tally.first),
            last: line(tally.last),
            seconds: tally.seconds.into_iter().filter_map(second).collect(),
        };
        let error = |error: Repeated<Stamp>| Repeated {
            count: error.count,
            first: error.first.and_then(convert),
            last: line(error.last),
        };
        Digest {
            lines: self.lines,
            first: self.first.and_then(convert),
            last: self.last.and_then(convert),
            is_machine_written: self.is_machine_written,
            until: self.until,
            offset: self.offset,
            tallies: self.tallies.into_iter().map(|(key, matches)| (key, tally(matches))).collect(),
            hosts: self.hosts,
            identifiers: self.identifiers,
            boots: self.boots.into_iter().map(line).collect(),
            errors: self
                .errors
                .into_iter()
                .map(|(shape, repeated)| (shape, error(repeated)))
                .collect(),
            fatal: self.fatal.map(|fatal| line(*fatal).into()),
            tail: self.tail.into_iter().map(last_line).collect(),
        }
    }
}

pub(crate) fn resolve_times(
    digest: Digest<Stamp>,
    resolve: impl Fn(Stamp) -> Option<Time>,
) -> Digest<Time> {
    digest.map(&resolve, 0)
}

impl Tally<Stamp> {
    fn append(&mut self, later: Self) -> &mut Self {
        self.count += later.count;
        self.last = later.last;
        for (stamp, count) in later.seconds {
            count_second(&mut self.seconds, stamp, count);
        }
        self
    }
}

pub(super) fn count_second(seconds: &mut Vec<(Stamp, u64)>, stamp: Stamp, count: u64) {
    match seconds.last_mut() {
        Some((last, total)) if *last == stamp => *total += count,
        _ => seconds.push((stamp, count)),
    }
}

/// Keeping the smallest keys gives the same groups however the log was cut.
pub(super) fn keep_smallest_groups<V>(tallies: &mut BTreeMap<TallyKey, V>) {
    if tallies.len() > MOST_GROUPS {
        let (mut watch, mut seen) = (usize::MAX, 0);
        tallies.retain(|key, _| {
            (watch, seen) = (key.watch, if key.watch == watch { seen + 1 } else { 1 });
            seen <= MOST_GROUPS
        });
    }
}

pub(super) fn keep_newest_errors<V>(
    errors: &mut BTreeMap<String, V>,
    position: impl Fn(&V) -> u64,
) {
    if errors.len() > MOST_ERRORS {
        let mut positions: Vec<u64> = errors.values().map(&position).collect();
        let oldest_kept = *positions.select_nth_unstable(errors.len() - MOST_ERRORS).1;
        errors.retain(|_, error| position(error) >= oldest_kept);
    }
}
