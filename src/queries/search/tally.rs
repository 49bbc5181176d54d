//! Counts every match, and keeps a bounded few.

use std::cmp::Reverse;
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::answer::{Counted, Folded, Match, Matches, Place};
use super::query::Query;
use crate::base::redact::mask;
use crate::base::text::template;
use crate::base::time::Time;
use crate::cluster::snapshot::Clock;
use crate::formats::journal;

const MOST_TEMPLATES: usize = 50_000;
const MOST_PLACES: usize = 100_000;

/// A place, and the file if the place names no object or unit.
type Source = (Place, Option<String>);

pub(super) struct Tally<'q> {
    query: &'q Query,
    total: u64,
    /// Left out by a filter, for want of a time or a node.
    pub(super) undated: u64,
    pub(super) unplaced: u64,
    /// Left out by a filter, as the user asked.
    pub(super) at_other_times: u64,
    pub(super) on_other_nodes: u64,
    /// Met after the limits were reached.
    unfolded: u64,
    uncounted: u64,
    newest: Vec<Match>,
    places: BTreeMap<Source, u64>,
    templates: BTreeMap<String, Group>,
}

struct Group {
    count: u64,
    first: Option<Time>,
    /// Hashes, which are only counted.
    places: BTreeSet<u64>,
    newest: Match,
}

impl<'q> Tally<'q> {
    pub(super) fn new(query: &'q Query) -> Self {
        Self {
            query,
            total: 0,
            undated: 0,
            unplaced: 0,
            at_other_times: 0,
            on_other_nodes: 0,
            unfolded: 0,
            uncounted: 0,
            newest: Vec::new(),
            places: BTreeMap::new(),
            templates: BTreeMap::new(),
        }
    }

    pub(super) fn add(&mut self, found: Match) {
        self.total += 1;
        let file = (found.place.object.is_none() && found.place.unit.is_none())
            .then(|| found.file.clone());
        let source = (found.place.clone(), file);
        if self.query.fold {
            let places = BTreeSet::from([FxBuildHasher.hash_one(&source)]);
            let shape = template(&journal::message(&found.text));
            self.fold(shape, Group { count: 1, first: found.time, places, newest: found });
        } else {
            self.keep(found);
        }
        self.count(source, 1);
    }

    pub(super) fn merge(&mut self, later: Self) {
        self.total += later.total;
        self.undated += later.undated;
        self.unplaced += later.unplaced;
        self.at_other_times += later.at_other_times;
        self.on_other_nodes += later.on_other_nodes;
        self.unfolded += later.unfolded;
        self.uncounted += later.uncounted;
        later.newest.into_iter().for_each(|found| self.keep(found));
        later.places.into_iter().for_each(|(source, count)| self.count(source, count));
        later.templates.into_iter().for_each(|(shape, group)| self.fold(shape, group));
    }

    fn keep(&mut self, found: Match) {
        self.newest.push(found);
        let limit = self.query.limit;
        if self.newest.len() > limit.saturating_mul(2) {
            self.newest.select_nth_unstable_by(limit, |a, b| b.cmp(a));
            self.newest.truncate(limit);
        }
    }

    fn count(&mut self, source: Source, count: u64) {
        let is_full = self.places.len() >= MOST_PLACES;
        match self.places.entry(source) {
            Entry::Vacant(_) if is_full => self.uncounted += count,
            entry => *entry.or_default() += count,
        }
    }

    fn fold(&mut self, shape: String, more: Group) {
        let is_full = self.templates.len() >= MOST_TEMPLATES;
        match self.templates.entry(shape) {
            Entry::Vacant(_) if is_full => self.unfolded += more.count,
            Entry::Vacant(entry) => _ = entry.insert(more),
            Entry::Occupied(entry) => {
                let group = entry.into_mut();
                group.count += more.count;
                group.first = group.first.into_iter().chain(more.first).min();
                group.places.extend(more.places);
                if more.newest > group.newest {
                    group.newest = more.newest;
                }
            }
        }
    }

    pub(super) fn finish(mut self, clock: Clock) -> Matches {
        let (limit, notes) = (self.query.limit, self.notes());
        let dated = |found: Match| {
            let made_up = found.time.filter(|_| clock.shown(found.time).is_none());
            let yearless_time =
                made_up.map(|time| time.utc().strftime("%b %d %H:%M:%S").to_string());
            Match { time: clock.shown(found.time), yearless_time, ..found }
        };
        self.newest.sort_unstable();
        self.newest.drain(..self.newest.len().saturating_sub(limit));

        let mut groups: Vec<Group> = self.templates.into_values().collect();
        groups.sort_by_key(|group| Reverse(group.count));
        let folded = |group: Group| Folded {
            // A template is cut short, and half a credential no longer looks like one.
            template: template(&mask(&journal::message(&group.newest.text))),
            count: group.count,
            places: group.places.len(),
            first_seen: clock.shown(group.first),
            newest: dated(group.newest),
        };

        let mut places: Vec<(Source, u64)> = self.places.into_iter().collect();
        places.sort_by_key(|(_, count)| Reverse(*count));
        let counted = |((place, file), count)| Counted { place, file, count };
        Matches {
            total: self.total,
            matches: self.newest.into_iter().map(dated).collect(),
            total_templates: self.query.fold.then_some(groups.len()),
            templates: groups.into_iter().take(limit).map(folded).collect(),
            total_places: places.len(),
            places: places.into_iter().take(limit).map(counted).collect(),
            searched_logs: 0,
            searched_objects: 0,
            notes,
            problems: Vec::new(),
        }
    }

    fn notes(&self) -> Vec<String> {
        let if_none_passed = |count| if self.total == 0 { count } else { 0 };
        let notes = [
            (
                if_none_passed(self.at_other_times),
                "Matches that --since or --until left out".into(),
            ),
            (if_none_passed(self.on_other_nodes), "Matching log lines that --node left out".into()),
            (self.undated, "Matches left out because they have no time".into()),
            (self.unplaced, "Matching log lines left out because their node is not known".into()),
            (self.unfolded, format!("Matches not folded, beyond {MOST_TEMPLATES} templates")),
            (self.uncounted, format!("Matches not counted by place, beyond {MOST_PLACES} places")),
        ];
        let note = |(count, what): (u64, String)| (count > 0).then(|| format!("{what}: {count}."));
        notes.into_iter().filter_map(note).collect()
    }
}
