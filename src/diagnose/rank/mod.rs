//! Orders findings so that the first is the one to fix, and sets `caused_by`.
//!
//! Pure. It knows the shape of a cluster from the topology, and no rule by name. Each rule
//! yields a bounded number of findings, so comparing all pairs costs the same on any cluster.

mod footprint;
mod links;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::catalog::Role;
use crate::catalog::expr::World;
use crate::diagnose::eval::Candidate;
use crate::report::{Finding, Severity};
use footprint::{Footprint, Layer};
use links::Link;

/// (cause, effect), by position.
type Edge = (usize, usize);

pub(crate) fn rank(candidates: Vec<Candidate>, world: World) -> Vec<Finding> {
    let prints: Vec<Footprint> = candidates.iter().map(|it| Footprint::of(it, world)).collect();
    let edges = acyclic(links_among(&prints, world), prints.len());
    let effects = |edges: &[(Link, Edge)]| {
        let mut effects = vec![Vec::new(); prints.len()];
        edges.iter().for_each(|(_, (cause, effect))| effects[*cause].push(*effect));
        effects
    };
    let all_effects = effects(&edges);
    let mut order: Vec<usize> = (0..prints.len()).collect();
    order.sort_by_cached_key(|at| {
        let explained: Vec<_> =
            reachable(*at, &all_effects).into_iter().map(|it| &prints[it]).collect();
        priority(&prints[*at], &explained, world)
    });
    let mut place = vec![0; order.len()];
    order.iter().enumerate().for_each(|(position, at)| place[*at] = position);

    let parents = parents(&edges, &place, &prints, &all_effects);
    let mut children = vec![Vec::new(); order.len()];
    for at in &order {
        parents[*at].into_iter().for_each(|parent| children[parent].push(*at));
    }
    let mut pending: Vec<usize> =
        order.into_iter().filter(|at| parents[*at].is_none()).rev().collect();
    let mut ranked = Vec::new();
    while let Some(at) = pending.pop() {
        pending.extend(children[at].iter().rev());
        let caused_by = parents[at].map(|parent| candidates[parent].finding.id.clone());
        ranked.push(Finding { caused_by, ..candidates[at].finding.clone() });
    }
    ranked
}

/// Strongest first. A finding with direct evidence of its cause keeps no circumstantial links.
fn links_among(prints: &[Footprint], world: World) -> Vec<(Link, Edge)> {
    let mut all = Vec::new();
    for (effect, of_effect) in prints.iter().enumerate() {
        let causes = prints.iter().enumerate().filter(|(cause, _)| *cause != effect);
        all.extend(causes.filter_map(|(cause, it)| {
            Some((links::between(it, of_effect, world)?, (cause, effect)))
        }));
    }
    all.sort_by_key(|(link, (cause, effect))| {
        (Reverse(*link), Reverse(prints[*cause].specificity), prints[*cause].layer, *cause, *effect)
    });
    all
}

/// Drops each link that would close a circle of stronger ones, and circumstantial links to a
/// finding that has a direct one.
fn acyclic(links: Vec<(Link, Edge)>, count: usize) -> Vec<(Link, Edge)> {
    let mut below: Vec<BTreeSet<usize>> = (0..count).map(|at| BTreeSet::from([at])).collect();
    let mut is_explained = vec![false; count];
    let mut kept = Vec::new();
    for (link, (cause, effect)) in links {
        if below[effect].contains(&cause) || (is_explained[effect] && !link.is_direct()) {
            continue;
        }
        is_explained[effect] |= link.is_direct();
        kept.push((link, (cause, effect)));
        if !below[cause].contains(&effect) {
            let gained = below[effect].clone();
            below.iter_mut().filter(|set| set.contains(&cause)).for_each(|set| set.extend(&gained));
        }
    }
    kept
}

/// The finding itself, and all that follows from it.
fn reachable(from: usize, effects: &[Vec<usize>]) -> BTreeSet<usize> {
    let (mut seen, mut pending) = (BTreeSet::new(), vec![from]);
    while let Some(at) = pending.pop() {
        if seen.insert(at) {
            pending.extend(&effects[at]);
        }
    }
    seen
}

/// Smaller comes first. A cause is as grave as the worst thing that it explains.
fn priority(print: &Footprint, explained: &[&Footprint], world: World) -> impl Ord + use<> {
    let finding = &print.finding;
    let errors = explained.iter().filter(|it| it.finding.severity >= Severity::Error);
    let blocks_update =
        errors.flat_map(|it| &it.subjects).any(|it| Layer::of(it) == Layer::ClusterVersion);
    let worst = explained.iter().map(|it| it.finding.severity).max();
    let gravity = worst.min(Some(Severity::Error));
    let is_optional = gravity == Some(Severity::Error)
        && !print.operators.is_empty()
        && print.operators.iter().all(|it| world.topology.is_optional(it));
    let standing = (
        finding.is_active(),
        gravity,
        // A bare symptom is never more useful than something that names a failure.
        print.role > Role::Symptom || print.has_own_words,
        !print.is_hearsay,
        // A cluster lives well without its optional operators, until it wants to update.
        !is_optional || (blocks_update && world.snapshot.facts.is_updating()),
        blocks_update,
        worst,
        explained.iter().filter(|it| Some(it.finding.severity) >= gravity).count(),
        finding.severity,
        print.specificity,
    );
    let run_level = print.operators.iter().map(|it| world.topology.run_level(it)).min();
    let onset = finding.first_seen;
    (Reverse(standing), onset.is_none(), onset, run_level, print.layer, finding.id.clone())
}

/// Each finding goes under its best-placed root, and there under its nearest cause.
fn parents(
    edges: &[(Link, Edge)],
    place: &[usize],
    prints: &[Footprint],
    effects: &[Vec<usize>],
) -> Vec<Option<usize>> {
    let mut is_root = vec![true; place.len()];
    edges.iter().for_each(|(_, (_, effect))| is_root[*effect] = false);
    let mut best_root = vec![usize::MAX; place.len()];
    for root in (0..place.len()).filter(|at| is_root[*at]) {
        reachable(root, effects)
            .into_iter()
            .for_each(|at| best_root[at] = best_root[at].min(place[root]));
    }
    let mut parents: Vec<Option<(_, usize)>> = vec![None; place.len()];
    for (link, (cause, effect)) in edges {
        let print = &prints[*cause];
        let merit = (
            Reverse(best_root[*cause]),
            link.is_direct(),
            !print.is_hearsay,
            print.layer,
            *link,
            Reverse(place[*cause]),
        );
        if parents[*effect].is_none_or(|(best, _)| merit > best) {
            parents[*effect] = Some((merit, *cause));
        }
    }
    parents.into_iter().map(|parent| parent.map(|(_, cause)| cause)).collect()
}
