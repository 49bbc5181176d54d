//! Says which known bug each finding may be, from the bug records.
//!
//! It runs once causes, order and severities are settled, so a bug can name a finding and can
//! never make a root or change a severity.

mod by_failure;
mod by_text;
mod failure;
mod link;

use std::cmp::Reverse;

use crate::catalog::{Basis, Catalog, KnownBug, Standing};
use crate::cluster::world::World;
use crate::diagnose::eval::Candidate;
use crate::report::Finding;
use failure::Failure;

/// The findings are in their final order, and each was made from one of the candidates.
pub(crate) fn name(
    findings: &mut [Finding],
    candidates: &[Candidate],
    catalog: &Catalog,
    world: World,
) {
    let mut failures: Vec<Failure> = (findings.iter_mut())
        .filter_map(|finding| {
            let candidate = candidates.iter().find(|made| made.finding.id == finding.id)?;
            Some(Failure::of(finding, candidate, world))
        })
        .collect();
    failures.iter_mut().for_each(drop_idle_examples);
    failures.iter_mut().for_each(use_own_backports);
    by_text::claim(&mut failures, catalog, world);
    by_failure::relate(&mut failures, &catalog.bugs);
    for finding in findings {
        finding.bugs.sort_by_key(|bug| Reverse(bug.confidence));
    }
}

/// A built-in rule's mere example says nothing if it is fixed here, or is a backport of a bug
/// that the rule has already listed.
fn drop_idle_examples(failure: &mut Failure) {
    let rule = failure.candidate.rule;
    let is_idle = |(at, bug): &(usize, &KnownBug)| {
        bug.basis == Basis::Generic
            && rule.origin.is_built_in
            && bug.record().is_some_and(|record| {
                link::standing(record, failure) == Standing::Free
                    || rule.bugs[..*at].iter().any(|earlier| record.has_id(&earlier.id))
            })
    };
    let idle: Vec<_> = rule.bugs.iter().enumerate().filter(is_idle).collect();
    failure.finding.bugs.retain(|bug| idle.iter().all(|(_, idle)| idle.id != bug.id));
}

/// A built-in rule names one id for all streams, and the notes of each stream have another.
fn use_own_backports(failure: &mut Failure) {
    let (rule, bugs) = (failure.candidate.rule, &mut failure.finding.bugs);
    for linked in rule.bugs.iter().filter(|_| rule.origin.is_built_in) {
        let Some(record) = linked.record() else { continue };
        let own = link::own_id(record, &failure.world.snapshot.facts);
        let Some(own) = own.filter(|own| bugs.iter().all(|bug| bug.id != *own)) else { continue };
        if let Some(bug) = bugs.iter_mut().find(|bug| bug.id == linked.id) {
            bug.id = own.into();
            bug.url = record.url(own).unwrap_or_default();
            bug.aliases = record.ids_other_than(own);
        }
    }
}
