//! States the cluster's condition in one word and one sentence. Pure.

use std::collections::BTreeSet;

use super::job;
use crate::base::text::{counted, listed};
use crate::base::time::span;
use crate::cluster::snapshot::Snapshot;
use crate::cluster::vitals::{Completeness, VITALS};
use crate::cluster::world::World;
use crate::report::{Confidence, Finding, Job, Phase, Severity, State, Verdict};

const EXPECTED: &str = "a must-gather, inspect, Insights, installer or sos archive, CI artifacts, \
                        `oc get` output or a journal";

/// How many rules ran, and how many the user left out.
#[derive(Clone, Copy)]
pub(crate) struct RulesRun {
    pub(crate) run: usize,
    pub(crate) left_out: usize,
}

pub(crate) fn of(
    world: World,
    findings: &[Finding],
    job: Option<&Job>,
    rules: RulesRun,
) -> Verdict {
    let snapshot = world.snapshot;
    let (state, sentence) = if findings.iter().any(is_active_error) {
        (State::Unhealthy, failure(world, findings, job))
    } else if let Some(failure) = job.and_then(job::failure) {
        (State::Unhealthy, format!("{failure}, and no rule that ran says why"))
    } else if snapshot.is_empty() {
        (State::Inconclusive, nothing_usable(snapshot))
    } else {
        let (state, sentence) = no_failure(snapshot, findings, rules);
        let left_out = counted(rules.left_out, "rule");
        match rules.left_out {
            0 => (state, sentence),
            _ => (state, format!("{sentence}, as far as can be told with {left_out} left out")),
        }
    };
    let stop = if sentence.ends_with(['.', '…']) { "" } else { "." };
    let passed = if job.is_some_and(job::has_passed) { "The job passed. " } else { "" };
    Verdict { state, phase: snapshot.facts.phase, summary: format!("{passed}{sentence}{stop}") }
}

fn is_active_error(finding: &Finding) -> bool {
    finding.is_active() && finding.severity >= Severity::Error
}

fn nothing_usable(snapshot: &Snapshot) -> String {
    let unusable = snapshot.problems.iter().find(|problem| problem.reason.starts_with("this is"));
    let problem = unusable.or(snapshot.problems.first());
    let reason = problem.map_or("nothing was found", |problem| &problem.reason);
    format!("Nothing usable in the input: {reason}; expected {EXPECTED}")
}

fn no_failure(snapshot: &Snapshot, findings: &[Finding], rules: RulesRun) -> (State, String) {
    let (facts, change) = (&snapshot.facts, the_change(snapshot));
    let is_warning = |finding: &&Finding| {
        finding.is_active() && finding.severity > Severity::Info && finding.caused_by.is_none()
    };
    let warnings = match findings.iter().filter(is_warning).count() {
        0 => String::new(),
        count => format!(", with {}", counted(count, "warning")),
    };
    let age = snapshot.clock.age(facts.started);
    let since = age.map(|age| format!(" for {}", span(age))).unwrap_or_default();
    if facts.is_installing() {
        (State::Installing, format!("{change} has been under way{since}{warnings}"))
    } else if facts.is_updating() {
        let stage = stage(snapshot);
        (State::Updating, format!("{change} has been under way{since}{stage}{warnings}"))
    } else if let Some(reason) = why_inconclusive(snapshot, rules) {
        let fine = what_was_read(snapshot).map(|read| format!(" in {read}")).unwrap_or_default();
        let unknown = "so the cluster's health is unknown";
        (
            State::Inconclusive,
            format!("No failure was found{fine}{warnings}, but {reason}, {unknown}"),
        )
    } else if facts.is_update_requested() {
        (State::Updating, format!("{change} has been requested and has not begun yet{warnings}"))
    } else {
        let version = facts.version.as_ref().map(|own| format!(" on {own}")).unwrap_or_default();
        let operators = counted(snapshot.objects.of("ClusterOperator").len(), "operator");
        let nodes = if snapshot.objects.nodes().next().is_none() { ", but no nodes" } else { "" };
        let rolling = if facts.rolling { ", while nodes take a new configuration" } else { "" };
        let checked = format!("({operators} checked{nodes})");
        (State::Healthy, format!("The cluster is healthy{version} {checked}{warnings}{rolling}"))
    }
}

/// "31 operators, 6 nodes and 214 pods".
fn what_was_read(snapshot: &Snapshot) -> Option<String> {
    let objects = &snapshot.objects;
    let counts = [
        (objects.of("ClusterOperator").len(), "operator"),
        (objects.nodes().count(), "node"),
        (objects.of("Pod").len(), "pod"),
        (snapshot.logs.len(), "log"),
    ];
    let read: Vec<String> = counts
        .into_iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, noun)| counted(count, noun))
        .collect();
    (!read.is_empty()).then(|| listed(&read))
}

/// Health is claimed only from whole lists of the things that would show its lack.
fn why_inconclusive(snapshot: &Snapshot, rules: RulesRun) -> Option<String> {
    if rules.run == 0 {
        return Some("no rule was run".into());
    } else if snapshot.collected.cut {
        return Some("the archive is cut short".into());
    }
    let nouns = |wanted| -> Vec<&str> {
        let needed = VITALS.iter().filter(|vital| vital.is_needed(snapshot));
        needed
            .filter(|vital| vital.completeness(snapshot) == wanted)
            .map(|vital| vital.noun)
            .collect()
    };
    let (absent, partial) = (nouns(Completeness::Absent), nouns(Completeness::Partial));
    let reasons = [
        (!absent.is_empty()).then(|| format!("the input lacks the {}", listed(&absent))),
        (!partial.is_empty()).then(|| format!("the {} could not be read whole", listed(&partial))),
    ];
    reasons.into_iter().flatten().reduce(|first, second| format!("{first}, and {second}"))
}

fn the_change(snapshot: &Snapshot) -> String {
    let facts = &snapshot.facts;
    let target =
        facts.target_version.as_ref().or(facts.version.as_ref().filter(|_| facts.is_updating()));
    match (facts.is_installing(), target) {
        (true, Some(version)) => format!("The install of {version}"),
        (true, None) => "The install".into(),
        (false, Some(version)) => format!("The update to {version}"),
        (false, None) => "The update".into(),
    }
}

fn stage(snapshot: &Snapshot) -> &'static str {
    match snapshot.facts.phase {
        Some(Phase::ControlPlaneNodes) => " and is at the control-plane nodes",
        Some(Phase::WorkerNodes) => " and is at the worker nodes",
        _ => "",
    }
}

/// The findings are in order, so the first incident runs up to the next root.
fn failure(world: World, findings: &[Finding], job: Option<&Job>) -> String {
    let mut incidents = findings.chunk_by(|_, next| next.caused_by.is_some());
    let first = incidents.next().unwrap_or_default();
    let others = match incidents.filter(|incident| incident.iter().any(is_active_error)).count() {
        0 => String::new(),
        count => format!("; and {}", counted(count, "more root cause")),
    };
    let cause = first.first().map(cause).unwrap_or_default();
    let cause = if others.is_empty() { &cause } else { cause.trim_end_matches('.') };
    let trouble = job.and_then(job::failure).unwrap_or_else(|| trouble(world, first));
    format!("{trouble}: {cause}{others}")
}

fn trouble(world: World, incident: &[Finding]) -> String {
    let snapshot = world.snapshot;
    let (change, facts) = (the_change(snapshot), &snapshot.facts);
    let age = snapshot.clock.age(facts.started).filter(|age| *age > 0);
    let after = age.map(|age| format!(" after {}", span(age))).unwrap_or_default();
    match facts.phase {
        None if snapshot.objects.all().next().is_none() => "The logs show a failure".into(),
        None if facts.install_failed => "The installer failed".into(),
        None => "The cluster is unhealthy".into(),
        Some(Phase::Install) if facts.install_failed => format!("{change} failed"),
        Some(Phase::Install) => format!("{change} has not finished{after}"),
        Some(Phase::Requested) => format!("{change} was requested but has not begun"),
        Some(Phase::Refused) => format!("{change} was refused"),
        Some(Phase::WorkerNodes) => format!("{change} is in trouble at the worker nodes{after}"),
        Some(Phase::Operators | Phase::ControlPlaneNodes) => match &blockers(world, incident)[..] {
            [] => format!("{change} is in trouble{after}"),
            names => format!("{change} is stuck on {}{after}", listed(names)),
        },
    }
}

/// The operators that ClusterVersion fails on or waits for, as far as this incident fails them.
/// Any others only wait their turn, or are words in a quoted error.
fn blockers<'a>(world: World<'a>, incident: &'a [Finding]) -> Vec<&'a str> {
    let snapshot = world.snapshot;
    let Some(cluster_version) = snapshot.objects.cluster_version() else { return Vec::new() };
    let condition = if snapshot.facts.failing { "Failing" } else { "Progressing" };
    let message = cluster_version.condition(condition).and_then(|own| own.text("message"));
    let words: Vec<&str> = message.unwrap_or_default().split([' ', ',', '\n', ':']).collect();
    let components = incident.iter().map(|finding| finding.component.as_str());
    let components = components.filter(|name| world.topology.operators.contains_key(*name));
    let subjects = incident.iter().flat_map(|finding| &finding.subjects);
    let failing: BTreeSet<&str> = subjects
        .filter_map(|subject| world.topology.operator_for(subject))
        .chain(components)
        .collect();
    failing.into_iter().filter(|name| words.contains(name)).collect()
}

fn cause(finding: &Finding) -> String {
    let title = &finding.title;
    match finding.claimed_bugs().next() {
        Some(bug) if bug.confidence == Confidence::Confirmed => format!("{title} ({})", bug.id),
        Some(bug) => format!("{title} (possibly {})", bug.id),
        None => finding.headline.clone(),
    }
}
