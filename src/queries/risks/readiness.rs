//! Decides whether an update can go ahead, from the cluster's findings, its state and the risks.
//!
//! What blocks which update is in the [`Checklist`], and nothing here knows a rule by name.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::answer::{Blocker, Outlook, Readiness, Update};
use super::checklist::{Check, Checklist};
use crate::base::value::Value;
use crate::base::version::Version;
use crate::catalog::expr::{Env, Fault, Row, Val};
use crate::cluster::snapshot::Facts;
use crate::cluster::world::World;
use crate::diagnose::eval::selected_objects;
use crate::report::{Exposure, Finding, Report, Severity, State};

/// `unchecked` holds the caller's own reasons to doubt that every blocker was found.
pub(crate) fn decide(
    outlook: &mut Outlook,
    checklist: &Checklist,
    report: &Report,
    unchecked: Option<&str>,
    world: World,
) {
    for update in &mut outlook.updates {
        let step = Step::of(update, &world.snapshot.facts);
        let findings = blocking_findings(&report.findings, checklist, &step);
        let mut doubts: BTreeSet<String> = unchecked.into_iter().map(Into::into).collect();
        if update.from.is_none() {
            doubts.insert("the input does not give the version to update from".into());
        }
        if report.verdict.state == State::Inconclusive {
            doubts.insert(report.verdict.summary.clone());
        }
        let mut blockers: Vec<Blocker> = findings.iter().copied().map(Blocker::from).collect();
        for check in &checklist.checks {
            let inputs = checklist.inputs.iter().map(|input| selected_objects(input, world));
            let inputs = inputs.chain([Ok(Val::of(step.as_value(update)))]).collect();
            for outcome in run(check, &findings, &mut Env::new(world, inputs, &check.lets)) {
                match outcome {
                    Ok(blocker) => blockers.push(blocker),
                    Err(Fault::Unknown(gap)) => _ = doubts.insert(gap.reason.clone()),
                    Err(Fault::Broken(why)) => _ = doubts.insert(format!("{}: {why}", check.rule)),
                }
            }
        }
        update.readiness = match update.exposure {
            _ if !blockers.is_empty() => Readiness::NoGo,
            Exposure::Exposed => Readiness::NoGo,
            Exposure::NotExposed if doubts.is_empty() => Readiness::Go,
            Exposure::NotExposed | Exposure::Unknown => Readiness::Unknown,
        };
        (update.blockers, update.unchecked) = (blockers, Vec::from_iter(doubts));
    }
    if !outlook.updates.is_empty() {
        outlook.notes.extend(checklist.notes.iter().cloned());
    }
}

/// What kind of update it is.
struct Step {
    changes_minor: bool,
    goes_back: bool,
    is_requested: bool,
    under_way: bool,
}

impl Step {
    fn of(update: &Update, facts: &Facts) -> Self {
        let ends = update.from.as_deref().and_then(Version::parse).zip(Version::parse(&update.to));
        let is_requested = facts.target_version.as_ref() == Some(&update.to);
        Self {
            changes_minor: ends.as_ref().is_some_and(|(from, to)| to.stream > from.stream),
            goes_back: ends.is_some_and(|(from, to)| to.compare(&from) == Some(Ordering::Less)),
            is_requested,
            under_way: is_requested && facts.is_updating(),
        }
    }

    /// As a check's expressions see it.
    fn as_value(&self, update: &Update) -> Value {
        Value::map([
            ("from", update.from.as_deref().into()),
            ("to", update.to.as_str().into()),
            ("changes_minor", self.changes_minor.into()),
            ("goes_back", self.goes_back.into()),
            ("under_way", self.under_way.into()),
        ])
    }
}

/// Without those that another of them explains.
fn blocking_findings<'f>(
    all: &'f [Finding],
    checklist: &Checklist,
    step: &Step,
) -> Vec<&'f Finding> {
    let rules = &checklist.findings;
    let as_listed = |finding: &Finding| match &finding.rule {
        rule if rules.every_update.contains(rule) => Some(true),
        rule if rules.minor_update.contains(rule) => Some(step.changes_minor && !step.under_way),
        rule if rules.requested_update.contains(rule) => Some(step.is_requested),
        _ => None,
    };
    let cause_of = |finding: &&'f Finding| {
        all.iter().find(|cause| Some(&cause.id) == finding.caused_by.as_ref())
    };
    let with_causes =
        |finding: &'f Finding| std::iter::successors(Some(finding), cause_of).take(all.len());
    let blocks = |finding: &'f Finding| {
        let is_error = finding.severity >= Severity::Error;
        let inherited = || with_causes(finding).find_map(as_listed).unwrap_or(true);
        finding.is_active() && as_listed(finding).unwrap_or_else(|| is_error && inherited())
    };
    all.iter()
        .filter(|finding| blocks(finding) && !with_causes(finding).skip(1).any(blocks))
        .collect()
}

/// Each blocker that no finding has named, and each reason why there may be more.
fn run<'a>(
    check: &'a Check,
    findings: &[&Finding],
    env: &mut Env<'a>,
) -> Vec<Result<Blocker, Fault>> {
    let items = match env.test(&check.applies) {
        Ok(false) => return Vec::new(),
        applies => applies.and_then(|_| env.value(&check.items)),
    };
    let items = match items {
        Ok(items) => items.as_list(),
        Err(fault) => return vec![Err(fault)],
    };
    let is_named = |item: &Val| {
        let subject = item.row().and_then(Row::subject);
        findings.iter().any(|finding| {
            (finding.rule == check.rule || check.also_found_by.contains(&finding.rule))
                && subject.as_ref().is_none_or(|subject| finding.subjects.contains(subject))
        })
    };
    let judge = |item: &Val<'a>| {
        env.bind(0, item.clone());
        if !env.all(&check.when)? || is_named(item) {
            return Ok(None);
        }
        let (message, remediation) = (check.message.render(env)?, check.remediation.render(env)?);
        Ok(Some(Blocker { rule: check.rule.clone(), message, remediation }))
    };
    let judged = items.items.iter().map(judge).filter_map(Result::transpose);
    judged.chain(items.gap.clone().map(|gap| Err(Fault::Unknown(gap)))).collect()
}

impl From<&Finding> for Blocker {
    fn from(finding: &Finding) -> Self {
        let Finding { rule, title, message, remediation, .. } = finding.clone();
        Self { rule, message: format!("{title}. {message}"), remediation }
    }
}
