//! Runs the cases that a rule carries, through the real ingest.

mod gather;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroUsize;

use smol_str::SmolStr;

use crate::analysis::{Analysis, Options};
use crate::catalog::{Basis, Case, Catalog, Expectation, Rule};
use crate::diagnose::eval::{self, Conclusion};
use crate::formats::archive::Input;
use crate::report::Finding;

/// What is wrong with a rule, by its own cases. Empty if nothing is.
pub(crate) fn test(catalog: &Catalog, rule: &Rule) -> Vec<String> {
    let mut resolved = BTreeMap::new();
    let mut faults = Vec::new();
    let cases = match rule.cases() {
        Ok(cases) => cases,
        Err(mistake) => return vec![mistake],
    };
    for case in &cases {
        faults.extend(
            run(catalog, rule, case, &mut resolved)
                .err()
                .map(|it| format!("\"{}\": {it}", case.name)),
        );
    }
    let expects = |wanted: &[Expectation]| cases.iter().any(|case| wanted.contains(&case.expect));
    if !expects(&[Expectation::Found]) {
        faults.push("no case expects `found`".into());
    }
    if !expects(&[Expectation::Clear, Expectation::NotApplicable, Expectation::Recovered]) {
        faults.push("no near miss: add a case that expects `clear`".into());
    }
    for bug in &rule.bugs {
        let can_be_suspected = bug.basis == Basis::Derived || !bug.confirmed_by.is_empty();
        if can_be_suspected && bug.to_confirm.is_none() {
            faults.push(format!("{} can be suspected, so it needs `to_confirm`", bug.id));
        }
    }
    // A misspelt field is silently absent, so each must be seen to exist.
    let fields: BTreeSet<&SmolStr> = rule.expressions().flat_map(|expr| &expr.fields).collect();
    // One that was read and absent may be all that kept the others from being read.
    let (absent, unread): (Vec<_>, Vec<_>) = (fields.into_iter())
        .filter(|path| resolved.get(*path) != Some(&true))
        .partition(|path| resolved.contains_key(*path));
    let suspects = if absent.is_empty() { unread } else { absent };
    faults.extend(
        suspects.iter().map(|path| format!("no case has a value at `{path}`; is it misspelt?")),
    );
    faults
}

fn run(
    catalog: &Catalog,
    rule: &Rule,
    case: &Case,
    resolved: &mut BTreeMap<SmolStr, bool>,
) -> Result<(), String> {
    let options = Options { jobs: NonZeroUsize::new(1), ..Options::default() };
    let input = Input::Files(gather::files(case)?);
    let analysis = Analysis::read(catalog, &[input], &options).map_err(|it| it.to_string())?;
    let mut env = eval::environment(rule, &catalog.plan, analysis.world());
    env.resolved = Some(RefCell::default());
    let conclusion = eval::judge(rule, &mut env);
    for (path, has_value) in env.resolved.take().into_iter().flat_map(RefCell::into_inner) {
        *resolved.entry(path).or_default() |= has_value;
    }
    let (outcome, finding) = match &conclusion {
        Conclusion::Found(all) => {
            let first = all.first().map(|candidate| &candidate.finding);
            (
                if first.is_some_and(Finding::is_active) {
                    Expectation::Found
                } else {
                    Expectation::Recovered
                },
                first,
            )
        }
        Conclusion::Clear => (Expectation::Clear, None),
        Conclusion::NotApplicable(_) => (Expectation::NotApplicable, None),
        Conclusion::NotChecked(_) | Conclusion::PartlyClear(_) => (Expectation::NotChecked, None),
        Conclusion::Broken(reason) => return Err(format!("the rule is broken: {reason}")),
    };
    if outcome != case.expect {
        let detail = finding.map(|it| it.message.clone()).or(conclusion.reason());
        let word = |outcome| serde_json::to_value(outcome).unwrap_or_default();
        let detail = detail.map(|detail| format!(" ({detail})")).unwrap_or_default();
        return Err(format!("expected {}, and got {}{detail}", word(case.expect), word(outcome)));
    }
    finding.map_or(Ok(()), |finding| check(finding, case))
}

fn check(finding: &Finding, case: &Case) -> Result<(), String> {
    if let Some(severity) = case.severity.filter(|severity| *severity != finding.severity) {
        return Err(format!("expected {severity}, and got {}", finding.severity));
    }
    let texts = || {
        [&finding.message, &finding.remediation]
            .into_iter()
            .chain(finding.evidence.iter().map(|it| &it.text))
    };
    if let Some(wanted) =
        case.says.as_ref().filter(|wanted| !texts().any(|text| text.contains(*wanted)))
    {
        return Err(format!("`{wanted}` is not in the finding, which says: {}", finding.message));
    }
    if finding.evidence.is_empty() {
        return Err("the finding cites nothing; add `evidence`".into());
    }
    for (id, wanted) in &case.bugs {
        let found = finding
            .bugs
            .iter()
            .find(|bug| bug.id == *id)
            .ok_or(format!("the rule has no bug {id}"))?;
        if found.confidence != *wanted {
            let note = found.note.as_deref().unwrap_or_default();
            return Err(format!(
                "expected {id} to be {wanted}, and it is {}. {note}",
                found.confidence
            ));
        }
    }
    Ok(())
}
