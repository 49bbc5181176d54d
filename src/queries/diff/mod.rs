//! Compares two diagnoses. Pure: it sees only what a saved report holds.
//!
//! Findings are paired by fingerprint, since an id also depends on the cluster's, which one side
//! may lack.

pub(crate) mod answer;

use std::collections::BTreeSet;

use crate::base::text::counted;
use crate::report::saved::{Finding, Saved};
use crate::report::{Outcome, RuleCoverage, Subject};
use answer::{Changes, Entry, OperatorChange, Side, VersionChange};

pub(crate) fn compare(before: &Saved, after: &Saved) -> Changes {
    let side =
        |report: &Saved| Side { cluster: report.cluster.clone(), verdict: report.verdict.clone() };
    let ids = before.cluster.id.as_ref().zip(after.cluster.id.as_ref());
    let mut changes = Changes {
        before: side(before),
        after: side(after),
        same_cluster: ids.map(|(a, b)| a == b),
        new: Vec::new(),
        resolved: Vec::new(),
        persisting: Vec::new(),
        not_checked: Vec::new(),
        transient: Vec::new(),
        versions: versions(before, after),
        operators: operators(before, after),
        notes: notes(before, after),
    };
    let entry = |finding: &Finding, reason| Entry { finding: finding.clone(), reason };
    for now in &after.findings {
        let then = counterpart(now, before);
        let (list, reason) = match (then.map(|then| (then, then.is_active())), now.is_active()) {
            (Some((then, true)), true) => (&mut changes.persisting, drift(then, now)),
            (Some((_, true)), false) => (&mut changes.resolved, Some("it has recovered".into())),
            (Some((_, false)), true) => (&mut changes.new, Some("it had recovered before".into())),
            (Some((_, false)), false) => continue,
            (None, true) => {
                let doubt = why_unchecked(now, after, before);
                (
                    &mut changes.new,
                    doubt.map(|why| format!("it may be older: the first time, {why}")),
                )
            }
            (None, false) => (&mut changes.transient, None),
        };
        list.push(entry(now, reason));
    }
    let is_gone = |finding: &&Finding| finding.is_active() && counterpart(finding, after).is_none();
    for gone in before.findings.iter().filter(is_gone) {
        match why_unchecked(gone, before, after).or_else(|| why_unseen(gone, before, after)) {
            Some(why) => changes.not_checked.push(entry(gone, Some(why))),
            None => changes.resolved.push(entry(gone, how_resolved(gone, after))),
        }
    }
    changes
}

/// Of several that a split fingerprint leads to, the active one.
fn counterpart<'a>(finding: &Finding, report: &'a Saved) -> Option<&'a Finding> {
    let same = report.findings.iter().filter(|other| finding.is_same_problem(other));
    same.max_by_key(|other| (other.fingerprint == finding.fingerprint, other.is_active()))
}

fn coverage<'a>(finding: &Finding, report: &'a Saved) -> Option<&'a RuleCoverage> {
    report.coverage.rules.iter().find(|coverage| coverage.rule == finding.rule)
}

/// Why a report that lacks this finding does not rule it out.
fn why_unchecked(finding: &Finding, found_in: &Saved, report: &Saved) -> Option<String> {
    let Some(rule) = coverage(finding, report) else { return Some("its rule was not run".into()) };
    let reason = rule.reason.as_deref().unwrap_or("no reason is recorded");
    let never_read = coverage(finding, found_in).map_or(&[][..], |coverage| &coverage.unread);
    if let Some(lost) = rule.unread.iter().find(|place| !never_read.contains(place)) {
        return Some(format!("its rule had less to search: {lost}"));
    }
    match rule.outcome {
        // It searched all the places that the finding can have come from.
        Outcome::NotChecked if !rule.unread.is_empty() => None,
        Outcome::NotChecked => Some(format!("its rule was not checked: {reason}")),
        Outcome::Broken => Some(format!("its rule was broken: {reason}")),
        Outcome::Found | Outcome::Clear | Outcome::NotApplicable => None,
    }
}

/// A rule may have run, and yet not on the data that showed this finding.
fn why_unseen(finding: &Finding, before: &Saved, after: &Saved) -> Option<String> {
    let journals = |report: &Saved| -> Vec<String> {
        report
            .inputs
            .iter()
            .filter(|input| input.kind == "journal")
            .map(|input| input.path.clone())
            .collect()
    };
    let (had, has) = (journals(before), journals(after));
    let is_journal = |file: &str| {
        had.len() == before.inputs.len() || had.iter().any(|path| path.ends_with(file))
    };
    if has.len() < had.len() && finding.evidence.iter().any(|evidence| is_journal(&evidence.file)) {
        return Some("it was found in a journal that was not given again".into());
    }
    let is_silent_now = |node: &&Subject| {
        before.coverage.journals.contains(&node.name)
            && !after.coverage.journals.contains(&node.name)
    };
    let is_from_journal = finding
        .evidence
        .iter()
        .any(|evidence| !evidence.file.ends_with(".yaml") && !evidence.file.ends_with(".json"));
    if let Some(node) = finding.subjects.iter().find(is_silent_now).filter(|_| is_from_journal) {
        return Some(format!("there is no journal of {} this time", node.name));
    }
    // A rule that finds one thing does not record which objects it lacked.
    if coverage(finding, after)?.outcome != Outcome::Found {
        return None;
    }
    let is_absent = |subject: &&Subject| {
        subject.kind == "ClusterOperator"
            && after.operators.iter().all(|operator| operator.name != subject.name)
    };
    let is_fragment = |report: &Saved| report.inputs.iter().all(|input| input.kind == "text");
    if !after.coverage.problems.is_empty() || is_fragment(after) {
        return Some("its rule found something else, in input that is not whole".into());
    }
    let absent = finding.subjects.iter().find(is_absent).filter(|_| !after.operators.is_empty());
    absent.map(|subject| format!("{subject} was not collected"))
}

fn how_resolved(finding: &Finding, after: &Saved) -> Option<String> {
    match coverage(finding, after)?.outcome {
        Outcome::NotApplicable => Some("its rule no longer applies".into()),
        Outcome::Found => Some("its rule still finds something else".into()),
        Outcome::Clear | Outcome::NotChecked | Outcome::Broken => None,
    }
}

fn drift(then: &Finding, now: &Finding) -> Option<String> {
    let severity = (then.severity != now.severity).then(|| format!("it was {}", then.severity));
    let (had, has) = (then.subjects.len(), now.subjects.len());
    let reach = (had != has).then(|| format!("it went from {} to {has}", counted(had, "subject")));
    severity.into_iter().chain(reach).reduce(|a, b| format!("{a}; {b}"))
}

/// A side that shows no version at all was not collected, and has not changed.
fn versions(before: &Saved, after: &Saved) -> Vec<VersionChange> {
    let of =
        |report: &Saved| [report.cluster.version.clone(), report.cluster.target_version.clone()];
    let (before, after) = (of(before), of(after));
    if before == [None, None] || after == [None, None] {
        return Vec::new();
    }
    let pairs = ["version", "target_version"].into_iter().zip(before.into_iter().zip(after));
    let changed = pairs.filter(|(_, (before, after))| before != after);
    changed
        .map(|(field, (before, after))| VersionChange { field: field.into(), before, after })
        .collect()
}

fn operators(before: &Saved, after: &Saved) -> Vec<OperatorChange> {
    if before.operators.is_empty() || after.operators.is_empty() {
        return Vec::new();
    }
    let names: BTreeSet<_> =
        before.operators.iter().chain(&after.operators).map(|operator| &operator.name).collect();
    let change = |name: &String| {
        let state = |report: &Saved| {
            report.operators.iter().find(|operator| operator.name == *name).cloned()
        };
        OperatorChange { name: name.clone(), before: state(before), after: state(after) }
    };
    names.into_iter().map(change).filter(|change| change.before != change.after).collect()
}

fn notes(before: &Saved, after: &Saved) -> Vec<String> {
    let (then, now) = (&before.cluster, &after.cluster);
    let ids = then.id.as_ref().zip(now.id.as_ref()).filter(|(a, b)| a != b);
    let clusters = ids.map(|(a, b)| {
        format!("These are different clusters ({a} and {b}), so a change is no sign of a fix.")
    });
    let catalogs = before.tool.catalog.as_ref().zip(after.tool.catalog.as_ref());
    let flagged = [
        (
            ids.is_none() && then.gathered_at.zip(now.gathered_at).is_some_and(|(a, b)| a > b),
            "The second side seems older than the first. The order is OLD NEW.",
        ),
        (
            catalogs.is_some_and(|(a, b)| a != b),
            "The sides were diagnosed with different rules, which may explain a change.",
        ),
        (
            before.operators.is_empty() != after.operators.is_empty(),
            "Only one side lists cluster operators, so they are not compared.",
        ),
    ];
    let flagged = flagged.into_iter().filter(|(holds, _)| *holds).map(|(_, note)| note.into());
    clusters.into_iter().chain(flagged).collect()
}
