//! States the cluster's condition in one word and one sentence. Pure.

use crate::base::text::{counted, listed};
use crate::base::time::span;
use crate::cluster::snapshot::Snapshot;
use crate::report::{Confidence, Finding, Phase, Severity, State, Verdict};

const EXPECTED: &str = "a must-gather, inspect, Insights, installer or sos archive, CI artifacts, \
                        `oc get` output or a journal";

pub(crate) fn of(
    snapshot: &Snapshot,
    findings: &[Finding],
    rules_run: usize,
    rules_left_out: usize,
) -> Verdict {
    let facts = &snapshot.facts;
    let active = |least| findings.iter().filter(move |it| it.is_active() && it.severity >= least);
    let warnings = match active(Severity::Warning).count() {
        0 => String::new(),
        count => format!(", with {}", counted(count, "warning")),
    };
    let since = snapshot
        .clock
        .age(facts.started)
        .map(|age| format!(" for {}", span(age)))
        .unwrap_or_default();
    let (state, summary) = if let (Some(_), Some(first)) =
        (active(Severity::Error).next(), findings.first())
    {
        (State::Unhealthy, format!("{}: {}.", trouble(snapshot), cause(first)))
    } else if snapshot.is_empty() {
        let reason =
            snapshot.problems.first().map_or("nothing was found", |problem| &problem.reason);
        let unusable =
            snapshot.problems.iter().find(|problem| problem.reason.starts_with("this is"));
        let reason = unusable.map_or(reason, |problem| &problem.reason);
        (
            State::Inconclusive,
            format!("Nothing usable in the input: {reason}; expected {EXPECTED}."),
        )
    } else if facts.is_installing() {
        (
            State::Installing,
            format!("{} has been under way{since}{warnings}.", the_change(snapshot)),
        )
    } else if facts.is_updating() {
        (
            State::Updating,
            format!(
                "{} has been under way{since}{}{warnings}.",
                the_change(snapshot),
                stage(snapshot)
            ),
        )
    } else if let Some(reason) = why_inconclusive(snapshot, rules_run) {
        (
            State::Inconclusive,
            format!(
                "No failure was found{warnings}, but {reason}, so the cluster's health is unknown."
            ),
        )
    } else if facts.is_update_requested() {
        (
            State::Updating,
            format!("{} has been requested and has not begun yet{warnings}.", the_change(snapshot)),
        )
    } else {
        let version = facts.version.as_ref().map(|it| format!(" on {it}")).unwrap_or_default();
        let operators = counted(snapshot.objects.of("ClusterOperator").len(), "operator");
        let nodes = if snapshot.objects.of("Node").is_empty() { ", but no nodes" } else { "" };
        let rolling = if facts.rolling { ", while nodes take a new configuration" } else { "" };
        (
            State::Healthy,
            format!(
                "The cluster is healthy{version} ({operators} checked{nodes}){warnings}{rolling}."
            ),
        )
    };
    let summary = match summary.strip_suffix('.') {
        Some(sentence) if rules_left_out > 0 && state != State::Unhealthy => {
            format!(
                "{sentence}, as far as can be told with {} left out.",
                counted(rules_left_out, "rule")
            )
        }
        _ => summary,
    };
    Verdict { state, phase: facts.phase, summary }
}

fn why_inconclusive(snapshot: &Snapshot, rules_run: usize) -> Option<&'static str> {
    let collected = &snapshot.collected;
    if rules_run == 0 {
        Some("no rule was run")
    } else if collected.cut {
        Some("the archive is cut short")
    } else if snapshot.objects.of("ClusterOperator").is_empty() {
        Some("the input has no cluster operators")
    } else if collected.damaged.iter().any(|it| it.plural == "clusteroperators") {
        Some("some cluster operators could not be read")
    } else {
        None
    }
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

fn trouble(snapshot: &Snapshot) -> String {
    let (change, facts) = (the_change(snapshot), &snapshot.facts);
    let age = snapshot.clock.age(facts.started).filter(|age| *age > 0);
    let after = age.map(|age| format!(" after {}", span(age))).unwrap_or_default();
    match facts.phase {
        None if snapshot.objects.all().next().is_none() => "The logs show a failure".into(),
        None => "The cluster is unhealthy".into(),
        Some(Phase::Install) => format!("{change} has not finished{after}"),
        Some(Phase::Requested) => format!("{change} was requested but has not begun"),
        Some(Phase::Refused) => format!("{change} was refused"),
        Some(Phase::WorkerNodes) => format!("{change} is in trouble at the worker nodes{after}"),
        Some(Phase::Operators | Phase::ControlPlaneNodes) => match blockers(snapshot).as_slice() {
            [] => format!("{change} is in trouble{after}"),
            names => format!("{change} is stuck on {}{after}", listed(names)),
        },
    }
}

/// The operators that ClusterVersion says it is failing on, or waiting for.
fn blockers(snapshot: &Snapshot) -> Vec<&str> {
    let Some(cluster_version) = snapshot.objects.cluster_version() else { return Vec::new() };
    let condition = if snapshot.facts.failing { "Failing" } else { "Progressing" };
    let message = cluster_version.condition(condition).and_then(|it| it.text("message"));
    let words: Vec<&str> = message.unwrap_or_default().split([' ', ',', '\n', ':']).collect();
    let operators = snapshot.objects.of("ClusterOperator").iter().map(|it| it.name.as_str());
    operators.filter(|name| words.contains(name)).collect()
}

fn cause(finding: &Finding) -> String {
    let title = &finding.title;
    match finding.claimed_bugs().next() {
        Some(bug) if bug.confidence == Confidence::Confirmed => format!("{title} ({})", bug.id),
        Some(bug) => format!("{title} (possibly {})", bug.id),
        None => finding.headline(),
    }
}
