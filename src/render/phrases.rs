//! The wording that the formats share, so that they never disagree. It is plain text, which
//! each format must still escape.

use std::collections::BTreeMap;

use super::text::{counted, listed};
use crate::base::time::Time;
use crate::report::{
    Bug, Confidence, Coverage, Evidence, Exposure, Finding, Job, Missing, Outcome, Report, Risk,
    SimilarTicket,
};

/// "2020-03-12 11:06 UTC".
pub(super) fn minute(time: Time) -> String {
    time.utc().strftime("%Y-%m-%d %H:%M UTC").to_string()
}

/// What is known of the cluster. It may be nothing.
pub(super) fn cluster_facts(report: &Report) -> Vec<String> {
    let cluster = &report.cluster;
    let versions = match (&cluster.version, &cluster.target_version) {
        (Some(from), Some(to)) => Some(format!("{from} → {to}")),
        (None, Some(to)) => Some(format!("→ {to}")),
        (from, None) => from.clone(),
    };
    let nodes = (!report.nodes.is_empty()).then(|| counted(report.nodes.len(), "node"));
    let gathered = cluster.gathered_at.map(minute);
    let platform = match cluster.platform.as_deref() {
        Some("None") => Some("platform None".into()),
        other => other.map(Into::into),
    };
    let facts = [versions, platform, cluster.network_type.clone(), nodes, gathered];
    facts.into_iter().flatten().collect()
}

pub(super) fn job_name(job: &Job) -> &str {
    job.name.as_deref().unwrap_or("A CI job")
}

/// How a CI job ended, and where it first went wrong.
pub(super) fn job_facts(job: &Job) -> Vec<String> {
    let stage = job.stage.map(|stage| format!("stage {stage}"));
    let step = job.step.as_ref().map(|step| format!("step {step}"));
    [job.result.clone(), stage, step].into_iter().flatten().collect()
}

/// The one word that says how much a finding matters now.
pub(super) fn standing(finding: &Finding) -> String {
    match finding.accepted {
        _ if !finding.is_active() => finding.status.to_string(),
        Some(_) => "accepted".into(),
        None => finding.severity.to_string(),
    }
}

/// When and how often a finding was seen.
pub(super) fn seen(finding: &Finding) -> Option<String> {
    let when = match (finding.is_active(), finding.first_seen, finding.last_seen) {
        (true, Some(first), _) => Some(format!("since {}", minute(first))),
        (_, _, Some(last)) => Some(format!("last seen {}", minute(last))),
        _ => None,
    };
    let times = (finding.count > 1).then(|| format!("{} times", finding.count));
    [times, when].into_iter().flatten().reduce(|times, when| format!("{times}, {when}"))
}

pub(super) fn subjects(finding: &Finding, max: usize) -> Option<String> {
    (!finding.subjects.is_empty()).then(|| listed(&finding.subjects, max))
}

pub(super) fn acceptance(finding: &Finding) -> Option<String> {
    let accepted = finding.accepted.as_ref()?;
    let until = accepted.expires.map(|time| format!(" until {}", time.utc().date()));
    Some(format!("Accepted{}: {}", until.unwrap_or_default(), accepted.reason))
}

/// "file:line", or the object and the file that holds it.
pub(super) fn place(evidence: &Evidence) -> String {
    let line = evidence.line.map(|line| format!(":{line}")).unwrap_or_default();
    match &evidence.object {
        Some(object) if evidence.file.is_empty() => object.clone(),
        Some(object) => format!("{object} in {}{line}", evidence.file),
        None => format!("{}{line}", evidence.file),
    }
}

/// What comes before a bug's id. A related bug must not read as the diagnosis.
pub(super) fn claim(bug: &Bug) -> &'static str {
    match bug.confidence {
        Confidence::Confirmed => "Known bug, confirmed",
        Confidence::Suspected => "Suspected bug, not confirmed",
        Confidence::Related => "Related only, not the diagnosis",
    }
}

/// What comes after a bug's id: " · Its title (duplicate of BZ-1; fixed in 4.4.3)", or nothing.
pub(super) fn fate(bug: &Bug) -> String {
    let closed = match (&bug.duplicate_of, &bug.resolution) {
        (Some(other), _) => Some(format!("duplicate of {other}")),
        (None, Some(resolution)) if bug.fixed_in.is_empty() => {
            Some(format!("resolution: {resolution}"))
        }
        _ => None,
    };
    let fixed =
        (!bug.fixed_in.is_empty()).then(|| format!("fixed in {}", listed(&bug.fixed_in, 8)));
    let parts: Vec<_> = [closed, fixed].into_iter().flatten().collect();
    let title = bug.title.as_ref().map(|title| format!(" · {title}")).unwrap_or_default();
    if parts.is_empty() { title } else { format!("{title} ({})", parts.join("; ")) }
}

/// A bug's note, and what would confirm it.
pub(super) fn bug_remarks(bug: &Bug) -> impl Iterator<Item = String> {
    let to_confirm = bug.to_confirm.as_ref().map(|check| format!("To confirm: {check}"));
    bug.note.clone().into_iter().chain(to_confirm)
}

/// What comes before a ticket's id. It must not read as the diagnosis.
pub(super) const SIMILAR: &str = "Similar ticket";

/// What comes after a ticket's id: " · Its title (Open)".
pub(super) fn ticket_facts(ticket: &SimilarTicket) -> String {
    let title = Some(&ticket.title).filter(|title| !title.is_empty());
    let title = title.map(|title| format!(" · {title}"));
    title.into_iter().chain(ticket.status.as_ref().map(|status| format!(" ({status})"))).collect()
}

pub(super) fn in_common(ticket: &SimilarTicket) -> String {
    format!("In common: {}", ticket.matched)
}

/// "Similar tickets: OPS-1, OPS-7", for a finding that gets one line. Those of its root are left out.
pub(super) fn tickets_in_brief(finding: &Finding, root: Option<&Finding>) -> Option<String> {
    let shown = || root.iter().flat_map(|root| &root.similar_tickets).map(|ticket| &ticket.id);
    let ids = finding.similar_tickets.iter().map(|ticket| &ticket.id);
    let ids: Vec<_> = ids.filter(|id| shown().all(|shown| shown != *id)).collect();
    let plural = if ids.len() == 1 { "" } else { "s" };
    (!ids.is_empty()).then(|| format!("{SIMILAR}{plural}: {}", listed(&ids, ids.len())))
}

pub(super) fn exposure(risk: &Risk) -> &'static str {
    match risk.exposure {
        Exposure::Exposed => "exposed",
        Exposure::Unknown => "unknown",
        Exposure::NotExposed => "not exposed",
    }
}

/// What comes after a risk's name: " (update to 4.4.0; fixed in 4.4.3)", or nothing.
pub(super) fn risk_versions(risk: &Risk) -> String {
    let to = risk.to.as_ref().map(|to| format!("update to {to}"));
    let fixed = risk.fixed_in.as_ref().map(|fixed| format!("fixed in {fixed}"));
    let parts: Vec<_> = [to, fixed].into_iter().flatten().collect();
    if parts.is_empty() { String::new() } else { format!(" ({})", parts.join("; ")) }
}

/// The risks that may apply, the certain ones first, and a sentence on the rest.
pub(super) fn open_risks(risks: &[Risk]) -> (Vec<&Risk>, Option<String>) {
    let mut open: Vec<_> =
        risks.iter().filter(|risk| risk.exposure != Exposure::NotExposed).collect();
    open.sort_by_key(|risk| risk.exposure);
    let rest = risks.len() - open.len();
    let other = if open.is_empty() { "known risk" } else { "other known risk" };
    (open, (rest > 0).then(|| format!("Not exposed to {}.", counted(rest, other))))
}

pub(super) fn missing(missing: &Missing) -> String {
    format!("Missing for {}: {}", counted(missing.rules, "rule"), missing.what)
}

pub(super) fn problems(coverage: &Coverage) -> Vec<String> {
    coverage
        .problems
        .iter()
        .map(|problem| format!("{}: {}", problem.file, problem.reason))
        .collect()
}

pub(super) fn broken_rules(coverage: &Coverage) -> Vec<String> {
    let broken = coverage.rules.iter().filter(|rule| rule.outcome == Outcome::Broken);
    broken
        .map(|rule| match &rule.reason {
            Some(reason) => format!("Rule {} is broken: {reason}", rule.rule),
            None => format!("Rule {} is broken", rule.rule),
        })
        .collect()
}

/// Every limit of the analysis but missing data. Damaged files can be many, so they come last.
pub(super) fn gaps(coverage: &Coverage) -> Vec<String> {
    [broken_rules(coverage), coverage.notes.clone(), problems(coverage)].concat()
}

pub(super) fn outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Found => "found",
        Outcome::Clear => "clear",
        Outcome::NotApplicable => "not applicable",
        Outcome::NotChecked => "not checked",
        Outcome::Broken => "broken",
    }
}

/// "12 rules: 1 found, 9 clear, 2 not checked."
pub(super) fn tally(coverage: &Coverage) -> String {
    let tally = coverage.tally();
    if tally.is_empty() {
        return "No rule was run.".into();
    }
    let counts: Vec<_> =
        tally.iter().map(|(kind, count)| format!("{count} {}", outcome(*kind))).collect();
    format!("{}: {}.", counted(total(&tally), "rule"), counts.join(", "))
}

/// "120 of 439 rules could not be checked.", if any could not.
pub(super) fn unchecked(coverage: &Coverage) -> Option<String> {
    let mut tally = coverage.tally();
    let all = counted(total(&tally), "rule");
    tally.retain(|outcome, _| matches!(outcome, Outcome::NotChecked | Outcome::Broken));
    (!tally.is_empty()).then(|| format!("{} of {all} could not be checked.", total(&tally)))
}

fn total(tally: &BTreeMap<Outcome, usize>) -> usize {
    tally.values().fold(0, |sum, count| sum.saturating_add(*count))
}

/// "and 37 more", if a list was cut.
pub(super) fn more(total: usize, shown: usize) -> Option<String> {
    (total > shown).then(|| format!("and {} more", total - shown))
}

/// A consequence in one line, with its standing if it no longer matters.
pub(super) fn consequence(finding: &Finding, text: &str) -> String {
    match finding.is_active() && finding.accepted.is_none() {
        true => text.to_owned(),
        false => format!("{text} ({})", standing(finding)),
    }
}

/// "linked because it runs on node master-2".
pub(super) fn because(finding: &Finding) -> Option<String> {
    finding.because.as_ref().map(|reason| format!("linked because {reason}"))
}

pub(super) const RISKS_TITLE: &str = "Update risks (not faults that have occurred)";

/// Which tool and rules made the report.
pub(super) fn provenance(report: &Report) -> String {
    let tool = &report.tool;
    let date = tool.catalog_date.as_ref().map(|date| format!(" of {date}")).unwrap_or_default();
    format!("{} {}, catalog {}{date}", tool.name, tool.version, tool.catalog)
}
