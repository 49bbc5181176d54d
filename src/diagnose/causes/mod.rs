//! Finds the root of each fault, and puts every other finding beneath what explains it.
//!
//! It works as an engineer does. Take what is failing, follow what that needs until something
//! is failing for a reason of its own, and let the most specific finding there name it. A line
//! in the log of something that works can name such a root, but never makes one.
//!
//! Pure. It knows the cluster through its model, and no rule by name.

mod declared;
mod echo;
mod job;
mod link;
mod order;
mod trouble;
mod walk;

use std::cmp::Reverse;

use crate::catalog::Role;
use crate::cluster::world::World;
use crate::diagnose::eval::Candidate;
use crate::report::{Finding, Scope, Severity};
pub(crate) use echo::drop_restatements;
use link::{Link, Strength};
use trouble::Trouble;

/// The likeliest root first, and each finding followed by its consequences.
pub(crate) fn arrange(candidates: &[Candidate], world: World) -> Vec<Finding> {
    let troubles: Vec<Trouble> =
        candidates.iter().map(|candidate| Trouble::of(candidate, world)).collect();
    let is_of_cluster = |at: usize| job::part_of(&troubles[at], world).is_none();
    let mut links = walk::links(&troubles, world);
    links.retain(|link| {
        link.strength == Strength::Declared
            || (is_of_cluster(link.cause) && is_of_cluster(link.effect))
    });
    links.extend(job::links(&troubles, world));
    let causes = choose(links, &troubles);
    let mut findings: Vec<Finding> =
        candidates.iter().map(|candidate| candidate.finding.clone()).collect();
    let mut effects = vec![Vec::new(); troubles.len()];
    for link in causes.iter().flatten() {
        effects[link.cause].push(link.effect);
        findings[link.effect].caused_by = Some(candidates[link.cause].finding.id.clone());
        findings[link.effect].because = Some(link.because.clone());
        findings[link.effect].message = echo::own_message(link.effect, &causes, candidates);
    }
    let roots: Vec<usize> = (0..troubles.len()).filter(|at| causes[*at].is_none()).collect();
    for at in order::depth_first(&roots, &effects).into_iter().rev() {
        weigh(at, &troubles[at], &effects[at], &mut findings);
    }
    for root in &roots {
        job::cite_outcome(&order::depth_first(&[*root], &effects), &troubles, &mut findings, world);
    }
    let order = order::of(roots, effects, &troubles, &findings, world);
    order.into_iter().map(|at| findings[at].clone()).collect()
}

/// Each finding takes its strongest link that closes no circle. So in a circle, such as a node
/// and its network pod, the member that says more is the root.
fn choose(mut links: Vec<Link>, troubles: &[Trouble]) -> Vec<Option<Link>> {
    links.sort_by_cached_key(|link| {
        let cause = &troubles[link.cause];
        (Reverse(link.strength), link.distance, Reverse(cause.merit()), link.cause, link.effect)
    });
    let mut causes: Vec<Option<Link>> = vec![None; troubles.len()];
    for link in links {
        let cause_of = |at: &usize| causes[*at].as_ref().map(|link| link.cause);
        let mut ancestors = std::iter::successors(Some(link.cause), cause_of);
        if causes[link.effect].is_none() && !ancestors.any(|at| at == link.effect) {
            let effect = link.effect;
            causes[effect] = Some(link);
        }
    }
    causes
}

/// A finding matters as much as what it explains. A user's rule keeps the severity it declares.
fn weigh(at: usize, trouble: &Trouble, effects: &[usize], findings: &mut [Finding]) {
    if !trouble.rule.origin.is_built_in {
        return;
    }
    let is_platform_error = |effect: &usize| {
        findings[*effect].severity >= Severity::Error
            && matches!(findings[*effect].scope, Scope::Platform | Scope::Job)
    };
    let blocks_platform = effects.iter().any(is_platform_error);
    let worst = effects.iter().map(|effect| findings[*effect].severity).max();
    let finding = &mut findings[at];
    if trouble.place.only_in_logs {
        // An error of a general kind was picked out only because something near it fails.
        let was_picked = trouble.role < Role::Cause && finding.severity >= Severity::Error;
        let alone = if was_picked && trouble.place.is_new_error {
            Severity::Info
        } else {
            Severity::Warning
        };
        finding.severity = match worst {
            Some(worst) if worst >= Severity::Error => finding.severity,
            Some(_) => finding.severity.min(Severity::Warning),
            None => finding.severity.min(alone),
        };
    }
    if blocks_platform {
        finding.severity = finding.severity.max(Severity::Error);
        if finding.scope == Scope::Workload {
            finding.scope = Scope::Platform;
        }
    }
}
