//! Chooses the watches that apply to a log.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;

use crate::base::glob::Glob;
use crate::catalog::plan::{LogsPlace, Place, Plan, Watch, WatchFilter, WatchId};
use crate::cluster::snapshot::Origin;

/// The filters built so far, each shared by all the logs with the same watches.
pub(crate) struct Matchers<'a> {
    pub(crate) plan: &'a Plan,
    files: Vec<&'a Glob>,
    /// By the one namespace that each is confined to, if any.
    containers: FxHashMap<Option<&'a str>, Vec<(&'a LogsPlace, WatchId)>>,
    built: Mutex<FxHashMap<Vec<WatchId>, Arc<WatchFilter<'a>>>>,
    /// For all but containers, whose watches take a look at the whole plan to find.
    by_origin: Mutex<BTreeMap<Origin, Arc<WatchFilter<'a>>>>,
    for_messages: OnceLock<WatchFilter<'a>>,
}

impl<'a> Matchers<'a> {
    pub(crate) fn new(plan: &'a Plan) -> Self {
        let (mut files, mut containers) = (Vec::new(), FxHashMap::<_, Vec<_>>::default());
        for (watch, id) in plan.watches.iter().zip(0..) {
            for place in &watch.places {
                match place {
                    Place::Logs(logs) => {
                        containers.entry(logs.namespace.exact()).or_default().push((logs, id));
                    }
                    Place::File(glob) if !files.contains(&glob) => files.push(glob),
                    _ => {}
                }
            }
        }
        let (built, by_origin, for_messages) = Default::default();
        Self { plan, files, containers, built, by_origin, for_messages }
    }

    /// A termination message is the end of a log, so the watches of logs apply to messages too.
    pub(crate) fn for_messages(&self) -> &WatchFilter<'a> {
        self.for_messages.get_or_init(|| {
            let holds_messages = |place: &Place| matches!(place, Place::Status(_) | Place::Logs(_));
            let all = self.plan.watches.iter().zip(0..);
            let all = all.filter(|(watch, _)| watch.places.iter().any(holds_messages));
            self.plan.filter(all.map(|(_, id)| id).collect())
        })
    }

    pub(super) fn filter_for(&self, origin: &Origin) -> Arc<WatchFilter<'a>> {
        let alike = match origin {
            Origin::Container(_) => return self.shared_filter(origin),
            Origin::Journal { unit, .. } => Origin::Journal { unit: unit.clone(), node: None },
            other => other.clone(),
        };
        let mut known = self.by_origin.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(known.entry(alike).or_insert_with(|| self.shared_filter(origin)))
    }

    fn shared_filter(&self, origin: &Origin) -> Arc<WatchFilter<'a>> {
        let watches = self.watches_for(origin);
        let mut built = self.built.lock().unwrap_or_else(PoisonError::into_inner);
        let filter = built
            .entry(watches)
            .or_insert_with_key(|watches| Arc::new(self.plan.filter(watches.clone())));
        Arc::clone(filter)
    }

    pub(crate) fn watches_file(&self, path: &str) -> bool {
        self.files.iter().any(|glob| glob.matches(path))
    }

    pub(super) fn watches_for(&self, origin: &Origin) -> Vec<WatchId> {
        let mut watches: Vec<WatchId> = match origin {
            Origin::Container(container)
                if !origin.is_pasted() && !container.namespace.is_empty() =>
            {
                let near = [Some(&*container.namespace), None].into_iter();
                let places = near.filter_map(|namespace| self.containers.get(&namespace)).flatten();
                places.filter(|(place, _)| place.covers(container)).map(|(_, id)| *id).collect()
            }
            _ => {
                let all = self.plan.watches.iter().zip(0..);
                all.filter(|(watch, _)| covers(watch, origin)).map(|(_, id)| id).collect()
            }
        };
        // Any rule's match makes a text of unknown origin count as input.
        watches.retain(|id| *origin == Origin::Text || !self.plan.idle.contains(id));
        watches.sort_unstable();
        watches.dedup();
        watches
    }
}

fn covers(watch: &Watch, origin: &Origin) -> bool {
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
}
