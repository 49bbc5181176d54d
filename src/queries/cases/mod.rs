//! Runs the cases that a rule carries, through the stages of a real analysis.

mod fault;
mod gather;
mod mutants;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroUsize;

use smol_str::SmolStr;

use crate::analysis::{Analysis, Options};
use crate::catalog::{Basis, Case, Catalog, Expectation, Rule};
use crate::cluster::world::World;
use crate::diagnose::causes;
use crate::diagnose::eval::{self, Candidate, Conclusion};
use crate::report::{Finding, Severity};
use fault::{CaseFault, RuleFault};
use mutants::Mutant;

/// What is wrong with a rule, by its own cases. Empty if nothing is.
///
/// With `is_strict`, each clause must also be one that some case would fail without.
pub(crate) fn test(catalog: &Catalog, rule: &Rule, is_strict: bool) -> Vec<RuleFault> {
    let cases = match rule.cases() {
        Ok(cases) => cases,
        Err(mistake) => return vec![RuleFault::Unreadable(mistake)],
    };
    let (mut resolved, mut faults) = (BTreeMap::new(), Vec::new());
    let mut survivors = if is_strict { mutants::of(rule) } else { Vec::new() };
    for case in &cases {
        if let Err(fault) = run(catalog, rule, case, &mut resolved, &mut survivors) {
            faults.push(RuleFault::Case(case.name.clone(), fault));
        }
    }
    // A case that fails anyway cannot show what it depends on.
    if faults.is_empty() {
        faults.extend(survivors.into_iter().map(RuleFault::from));
    }
    let expects = |wanted: &[Expectation]| cases.iter().any(|case| wanted.contains(&case.expect));
    if !expects(&[Expectation::Found]) {
        faults.push(RuleFault::NeverFound);
    }
    if !expects(&[Expectation::Clear, Expectation::NotApplicable, Expectation::Recovered]) {
        faults.push(RuleFault::NoNearMiss);
    }
    for bug in &rule.bugs {
        let can_be_suspected = bug.basis == Basis::Derived || !bug.confirmed_by.is_empty();
        if can_be_suspected && bug.to_confirm.is_none() {
            faults.push(RuleFault::NoAdvice(bug.id.clone()));
        }
    }
    // A misspelt field is silently absent, so each must be seen to exist.
    let fields: BTreeSet<&SmolStr> = rule.expressions().flat_map(|expr| expr.fields()).collect();
    // One that was read and absent may be all that kept the others from being read.
    let (absent, unread): (Vec<_>, Vec<_>) = (fields.into_iter())
        .filter(|path| resolved.get(*path) != Some(&true))
        .partition(|path| resolved.contains_key(*path));
    let suspects = if absent.is_empty() { unread } else { absent };
    faults.extend(suspects.into_iter().cloned().map(RuleFault::AbsentField));
    faults
}

/// Notes in `resolved` which fields had a value, and drops the mutants that this case catches.
fn run(
    catalog: &Catalog,
    rule: &Rule,
    case: &Case,
    resolved: &mut BTreeMap<SmolStr, bool>,
    survivors: &mut Vec<Mutant>,
) -> Result<(), CaseFault> {
    let options = Options { jobs: NonZeroUsize::new(1), ..Options::default() };
    let analysis = Analysis::read(catalog, &gather::inputs(case)?, &options)?;
    let (plan, world) = (&catalog.plan, analysis.world());
    // A finding's severity depends on what else it explains, and nothing else of it does.
    let others =
        catalog.rules.iter().filter(|other| case.severity.is_some() && other.id != rule.id);
    let others: Vec<Candidate> = others
        .flat_map(|other| {
            eval::conclude(other, plan, &mut eval::environment(other, plan, world)).candidates()
        })
        .collect();
    let mut env = eval::environment(rule, plan, world);
    env.resolved = Some(RefCell::default());
    let conclusion = eval::conclude(rule, plan, &mut env);
    for (path, has_value) in env.resolved.take().into_iter().flat_map(RefCell::into_inner) {
        *resolved.entry(path).or_default() |= has_value;
    }
    // What a finding explains can lead to the same severity, and so hide that a clause is gone.
    let stated = case.severity.filter(|stated| declared(&conclusion) == Some(*stated));
    survivors.retain(|mutant| {
        let mut env = eval::environment(rule, plan, world);
        env.forced = Some((mutant.clause, mutant.forced));
        let mutated = eval::conclude(rule, plan, &mut env);
        (stated.is_none() || declared(&mutated) == stated)
            && check_outcome(&mutated, &others, world, case).is_ok()
    });
    check_outcome(&conclusion, &others, world, case)
}

/// The severity of the rule's first finding, before it is weighed beside the others.
fn declared(conclusion: &Conclusion) -> Option<Severity> {
    let Conclusion::Found(own) = conclusion else { return None };
    Some(own.first()?.finding.severity)
}

/// The rule's first finding, as a report would have it.
fn reported(own: &[Candidate], others: &[Candidate], world: World) -> Option<Finding> {
    let id = &own.first()?.finding.id;
    causes::arrange(&[own, others].concat(), world).into_iter().find(|finding| finding.id == *id)
}

fn check_outcome(
    conclusion: &Conclusion,
    others: &[Candidate],
    world: World,
    case: &Case,
) -> Result<(), CaseFault> {
    let (outcome, finding) = match conclusion {
        Conclusion::Found(own) => match reported(own, others, world) {
            Some(first) if first.is_active() => (Expectation::Found, Some(first)),
            first => (Expectation::Recovered, first),
        },
        Conclusion::Clear => (Expectation::Clear, None),
        // A near miss need not fill every sort of place that the rule searches.
        Conclusion::PartlyClear(_) if case.expect == Expectation::Clear => (case.expect, None),
        Conclusion::NotApplicable(_) => (Expectation::NotApplicable, None),
        Conclusion::NotChecked(_) | Conclusion::PartlyClear(_) => (Expectation::NotChecked, None),
        Conclusion::Broken(reason) => return Err(CaseFault::Broken(reason.clone())),
    };
    if outcome != case.expect {
        let detail = finding.map(|finding| finding.message).or(conclusion.reason());
        let detail = detail.map(|detail| format!(" ({detail})")).unwrap_or_default();
        return Err(CaseFault::Outcome { expected: case.expect, got: outcome, detail });
    }
    finding.map_or(Ok(()), |finding| check_finding(&finding, case))
}

fn check_finding(finding: &Finding, case: &Case) -> Result<(), CaseFault> {
    if let Some(severity) = case.severity.filter(|severity| *severity != finding.severity) {
        return Err(CaseFault::Severity { expected: severity, got: finding.severity });
    }
    let texts = || {
        [&finding.message, &finding.remediation]
            .into_iter()
            .chain(finding.evidence.iter().map(|evidence| &evidence.text))
    };
    if let Some(wanted) =
        case.says.as_ref().filter(|wanted| !texts().any(|text| text.contains(*wanted)))
    {
        return Err(CaseFault::Text { expected: wanted.clone(), message: finding.message.clone() });
    }
    if finding.evidence.is_empty() {
        return Err(CaseFault::NoEvidence);
    }
    for (id, wanted) in &case.bugs {
        let bug = finding.bugs.iter().find(|bug| bug.id == *id);
        let bug = bug.or_else(|| finding.bugs.iter().find(|bug| bug.aliases.contains(id)));
        let bug = bug.ok_or_else(|| CaseFault::NoBug(id.clone()))?;
        if bug.confidence != *wanted {
            let (id, note) = (id.clone(), bug.note.clone().unwrap_or_default());
            return Err(CaseFault::Confidence { id, expected: *wanted, got: bug.confidence, note });
        }
    }
    Ok(())
}
