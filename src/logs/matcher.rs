//! Chooses the watches that apply to a log, and finds the lines that may match them.
//!
//! One small literal search per scope is several times faster than one search for everything.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use aho_corasick::{AhoCorasick, AhoCorasickKind, MatchKind};

use crate::plan::{Place, Plan, Watch, WatchId};
use crate::snapshot::Origin;

/// The matchers built so far, shared by every log with the same watches.
pub(crate) struct Matchers<'a> {
    pub(super) plan: &'a Plan,
    built: Mutex<HashMap<Vec<WatchId>, Arc<Matcher>>>,
}

pub(super) struct Matcher {
    pub(super) watches: Vec<WatchId>,
    /// `None` inside if some pattern has no literal, so that every line is a candidate.
    literals: OnceLock<Option<AhoCorasick>>,
}

impl<'a> Matchers<'a> {
    pub(crate) fn new(plan: &'a Plan) -> Self {
        Self { plan, built: Mutex::default() }
    }

    pub(super) fn for_origin(&self, origin: &Origin) -> Arc<Matcher> {
        let covers = |place: &Place| match (place, origin) {
            (Place::Logs(place), Origin::Container(container)) => place.covers(container),
            (Place::Unit { name, identifiers }, Origin::Journal { unit, .. }) => {
                let is_same = |unit: &String| unit == name || identifiers.contains(unit);
                identifiers.is_empty() || unit.as_ref().is_none_or(is_same)
            }
            (Place::File(glob), Origin::File(name)) => glob.matches(name),
            (_, Origin::Text) => true,
            _ => false,
        };
        let watches = self.plan.watches.iter().enumerate();
        let watches = watches.filter(|(_, it)| it.places.iter().any(covers));
        let watches = watches.filter(|(_, it)| *origin != Origin::Text || !takes_any_text(it));
        let watches = watches.map(|(id, _)| id);
        let mut built = self.built.lock().unwrap_or_else(PoisonError::into_inner);
        let matcher = built
            .entry(watches.collect())
            .or_insert_with_key(|watches| Arc::new(Matcher::new(watches.clone())));
        Arc::clone(matcher)
    }
}

/// Such a watch relies on its place alone, and would find something in every line of prose.
fn takes_any_text(watch: &Watch) -> bool {
    watch.patterns.iter().any(|pattern| pattern.is_match("x"))
}

impl Matcher {
    pub(super) fn new(watches: Vec<WatchId>) -> Self {
        Self { watches, literals: OnceLock::new() }
    }

    /// The offset of the first text in `bytes` that is worth a closer look.
    pub(super) fn next_candidate(&self, plan: &Plan, bytes: &[u8]) -> Option<usize> {
        /// Below this size, trying every line costs less than building the search.
        const WORTH_A_SEARCH: usize = 2048;
        if self.watches.is_empty() || bytes.is_empty() {
            return None;
        }
        if bytes.len() < WORTH_A_SEARCH && self.literals.get().is_none() {
            return Some(0);
        }
        match self.literals.get_or_init(|| self.build(plan)) {
            Some(literals) => literals.find(bytes).map(|found| found.start()),
            None => Some(0),
        }
    }

    fn build(&self, plan: &Plan) -> Option<AhoCorasick> {
        let mut literals = Vec::new();
        for pattern in self.watches.iter().flat_map(|id| &plan.watches[*id].patterns) {
            if pattern.literals().len() == 0 {
                return None;
            }
            literals.extend(pattern.literals());
        }
        literals.sort_unstable();
        literals.dedup();
        let mut builder = AhoCorasick::builder();
        builder.match_kind(MatchKind::LeftmostFirst).kind(Some(AhoCorasickKind::DFA));
        builder.build(literals).ok()
    }
}
