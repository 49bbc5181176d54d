//! Names the filters that match nothing, since a misspelt one looks like a quiet cluster.

use std::collections::BTreeSet;

use super::query::Query;
use crate::cluster::filter::matches_nothing;
use crate::cluster::object::Object;
use crate::cluster::snapshot::{Origin, Snapshot};
use crate::cluster::world::World;

pub(super) fn filters(query: &Query, total_matches: u64, world: World) -> Vec<String> {
    let mut notes = query.filter.idle_nodes(world.snapshot);
    if !query.namespaces.is_empty() {
        let known = namespaces(world.snapshot);
        let idle =
            query.namespaces.iter().filter(|glob| !known.iter().any(|name| glob.matches(name)));
        notes.extend(idle.map(|glob| matches_nothing("namespace", glob.as_str(), &known)));
    }
    // A snapshot knows the units of only a sample of each journal's lines, so a match overrules it.
    if total_matches == 0 {
        let known = units(world.snapshot);
        let has_logged =
            |unit| world.topology.identifiers_of(unit).iter().any(|name| known.contains(&**name));
        let idle = query.units.iter().filter(|unit| !has_logged(unit));
        notes.extend(idle.map(|unit| matches_nothing("unit", unit, &known)));
    }
    notes
}

fn namespaces(snapshot: &Snapshot) -> BTreeSet<&str> {
    let of_logs = snapshot.logs.iter().filter_map(|log| match &log.origin {
        Origin::Container(container) => Some(container.namespace.as_str()),
        _ => None,
    });
    let all = snapshot.objects.all().filter_map(Object::namespace).chain(of_logs);
    all.filter(|name| !name.is_empty()).collect()
}

fn units(snapshot: &Snapshot) -> BTreeSet<&str> {
    let of_files = snapshot.logs.iter().filter_map(|log| match &log.origin {
        Origin::Journal { unit, .. } => unit.as_deref(),
        _ => None,
    });
    let of_lines = snapshot.logs.iter().flat_map(|log| &log.digest.identifiers);
    of_files.chain(of_lines.map(String::as_str)).collect()
}
