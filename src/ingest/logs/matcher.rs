//! Chooses the watches that apply to a log.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use crate::catalog::plan::{Place, Plan, WatchFilter, WatchId};
use crate::cluster::snapshot::Origin;

/// The filters built so far, each shared by all the logs with the same watches.
pub(crate) struct Matchers<'a> {
    pub(super) plan: &'a Plan,
    built: Mutex<HashMap<Vec<WatchId>, Arc<WatchFilter<'a>>>>,
}

impl<'a> Matchers<'a> {
    pub(crate) fn new(plan: &'a Plan) -> Self {
        Self { plan, built: Mutex::default() }
    }

    pub(super) fn filter_for(&self, origin: &Origin) -> Arc<WatchFilter<'a>> {
        let watches = self.watches_for(origin);
        let mut built = self.built.lock().unwrap_or_else(PoisonError::into_inner);
        let filter = built
            .entry(watches)
            .or_insert_with_key(|watches| Arc::new(self.plan.filter(watches.clone())));
        Arc::clone(filter)
    }

    pub(super) fn watches_for(&self, origin: &Origin) -> Vec<WatchId> {
        let covers = |id: &WatchId| {
            let watch = &self.plan.watches[*id];
            // A watch that relies on its place alone would match every line of prose.
            let has_own_text = || !watch.patterns.iter().any(|pattern| pattern.is_match("x"));
            watch.places.iter().any(|place| match (place, origin) {
                (Place::Status(place), _) if place.is_of_a_job() => false,
                _ if origin.is_pasted() && has_own_text() => true,
                (Place::Logs(place), Origin::Container(container)) => place.covers(container),
                (Place::Unit { name, identifiers }, Origin::Journal { unit, .. }) => {
                    let is_same = |unit: &String| unit == name || identifiers.contains(unit);
                    identifiers.is_empty() || unit.as_ref().is_none_or(is_same)
                }
                (Place::File(glob), Origin::File(name)) => glob.matches(name),
                _ => false,
            })
        };
        (0..self.plan.watches.len()).filter(covers).collect()
    }
}
