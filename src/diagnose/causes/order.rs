//! Orders incidents by what they block, then by how much they explain, then by onset.

use std::cmp::Reverse;

use super::job;
use super::trouble::Trouble;
use crate::catalog::Role;
use crate::cluster::model::Layer;
use crate::cluster::world::World;
use crate::report::{Finding, Scope, Severity};

/// Positions of the findings: each root, followed by all that it explains.
pub(super) fn of(
    mut roots: Vec<usize>,
    mut effects: Vec<Vec<usize>>,
    troubles: &[Trouble],
    findings: &[Finding],
    world: World,
) -> Vec<usize> {
    let key = |at| {
        let incident = depth_first(&[at], &effects);
        let members: Vec<_> = incident.iter().map(|at| (&troubles[*at], &findings[*at])).collect();
        priority(&members, world)
    };
    let keys: Vec<_> = (0..troubles.len()).map(key).collect();
    for siblings in effects.iter_mut().chain([&mut roots]) {
        siblings.sort_by_key(|at| &keys[*at]);
    }
    depth_first(&roots, &effects)
}

pub(super) fn depth_first(roots: &[usize], effects: &[Vec<usize>]) -> Vec<usize> {
    let (mut order, mut pending) = (Vec::new(), Vec::from_iter(roots.iter().rev().copied()));
    while let Some(at) = pending.pop() {
        order.push(at);
        pending.extend(effects[at].iter().rev());
    }
    order
}

/// Smaller comes first. The first member is the root.
fn priority(members: &[(&Trouble, &Finding)], world: World) -> impl Ord + use<> {
    let (root, finding) = members[0];
    let worst = members.iter().map(|(_, finding)| finding.severity).max();
    let level = worst.min(Some(Severity::Error));
    let serious = || members.iter().filter(|(_, finding)| Some(finding.severity) >= level);
    let is_error = level == Some(Severity::Error);
    let blocks_update = is_error
        && serious()
            .flat_map(|(trouble, _)| &trouble.place.entities)
            .any(|entity| entity.layer(world) == Layer::ClusterVersion);
    let is_optional = is_error
        && !root.place.operators.is_empty()
        && root.place.operators.iter().all(|operator| world.topology.is_optional(operator));
    let standing = (
        finding.is_active(),
        level,
        // A state that gives no reason may be the consequence of a cause that names one.
        root.has_own_error()
            || root.is_node_down
            || root.role > Role::Symptom
            || root.place.quotes_log,
        !is_error || finding.scope == Scope::Platform,
        // A cluster lives well without its optional operators, until it wants to update.
        !is_optional || (blocks_update && world.snapshot.facts.is_updating()),
        (blocks_update, worst),
        serious().count(),
        (finding.severity, root.has_own_error(), root.specificity()),
    );
    let run_level =
        root.place.operators.iter().map(|operator| world.topology.run_level(operator)).min();
    let onset = finding.first_seen;
    // What failed a job or an install goes before all else that is wrong with its cluster.
    let parts = serious().filter_map(|(trouble, _)| job::part_of(trouble, world));
    let turn = parts.map(job::turn).min().filter(|_| is_error);
    (
        (turn.is_none(), turn),
        Reverse(standing),
        onset.is_none(),
        onset,
        run_level,
        root.layer,
        finding.id.clone(),
    )
}
