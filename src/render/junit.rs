//! JUnit XML: one case for each rule, named by the rule's id, and one for the input.
//!
//! Prow shows a name that both passes and fails as flaky, and lets `<skipped>` hide a failure.
//! So names are unique and a case has at most one result.

use std::collections::BTreeMap;
use std::time::Duration;

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::outline::fails;
use super::phrases;
use super::text::{inert, inert_lines, shorten};
use crate::report::{Finding, Outcome, Report, RuleCoverage, State};

const SUITE: &str = "must-diagnose";
/// Rule ids have no spaces, so this is no rule's name.
const INPUT_CASE: &str = "the input is enough for a verdict";
const FINDINGS_PER_CASE: usize = 20;

pub(super) fn junit(report: &Report) -> String {
    let mut rules: BTreeMap<_, (Option<&RuleCoverage>, Vec<&Finding>)> = BTreeMap::new();
    for rule in &report.coverage.rules {
        rules.entry(inert(&rule.rule)).or_default().0 = Some(rule);
    }
    for finding in &report.findings {
        rules.entry(inert(&finding.rule)).or_default().1.push(finding);
    }
    let mut suite = TestSuite::new(SUITE);
    suite.set_time(Duration::ZERO).add_test_case(input_case(report));
    suite.add_test_cases(
        rules.iter().map(|(id, (rule, found))| rule_case(report, id, *rule, found)),
    );
    let mut document = quick_junit::Report::new(SUITE);
    document.add_test_suite(suite).to_string().expect("writing to memory cannot fail")
}

/// Fails when the verdict is inconclusive, which a file of skipped cases would not show.
fn input_case(report: &Report) -> TestCase {
    let (verdict, coverage) = (&report.verdict, &report.coverage);
    let mut lines = vec![format!("{}: {}", verdict.state, verdict.summary)];
    lines.push(phrases::tally(coverage));
    for missing in &coverage.missing {
        lines.extend([phrases::missing(missing), format!("$ {}", missing.collect)]);
    }
    lines.extend(phrases::problems(coverage).into_iter().take(50));
    lines.extend(coverage.notes.iter().cloned());
    let text = lines.join("\n");
    if verdict.state == State::Inconclusive {
        let error = TestCaseStatus::non_success(NonSuccessKind::Error);
        case(INPUT_CASE, explained(error, &verdict.summary, &text), "")
    } else {
        case(INPUT_CASE, TestCaseStatus::success(), &text)
    }
}

fn rule_case(
    report: &Report,
    id: &str,
    rule: Option<&RuleCoverage>,
    found: &[&Finding],
) -> TestCase {
    let (failing, lesser): (Vec<&Finding>, Vec<&Finding>) =
        found.iter().partition(|finding| fails(finding));
    let status = match (failing.first(), rule) {
        (Some(first), _) => {
            let failure = TestCaseStatus::non_success(NonSuccessKind::Failure);
            let message = format!("{}: {}", first.title, first.message);
            explained(failure, &message, &describe_all(report, &failing))
        }
        (None, Some(rule)) => {
            let status = match rule.outcome {
                Outcome::Found | Outcome::Clear => TestCaseStatus::success(),
                Outcome::NotApplicable | Outcome::NotChecked => TestCaseStatus::skipped(),
                Outcome::Broken => TestCaseStatus::non_success(NonSuccessKind::Error),
            };
            let reason = rule.reason.as_ref().map(|reason| format!(": {reason}"));
            let message = phrases::outcome(rule.outcome).to_owned() + &reason.unwrap_or_default();
            explained(status, &message, "")
        }
        (None, None) => TestCaseStatus::success(),
    };
    case(id, status, &describe_all(report, &lesser))
}

fn describe_all(report: &Report, findings: &[&Finding]) -> String {
    let shown = findings.iter().take(FINDINGS_PER_CASE);
    let mut parts: Vec<_> = shown.map(|finding| describe(report, finding)).collect();
    parts.extend(phrases::more(findings.len(), FINDINGS_PER_CASE));
    parts.join("\n\n")
}

fn describe(report: &Report, finding: &Finding) -> String {
    let mut lines = vec![format!("{}: {}", phrases::standing(finding), finding.title)];
    lines.push(finding.message.clone());
    lines.extend(phrases::acceptance(finding));
    let cause = report.findings.iter().find(|cause| Some(&cause.id) == finding.caused_by.as_ref());
    lines.extend(cause.map(|cause| format!("Caused by {}: {}", cause.rule, cause.message)));
    lines.extend(phrases::subjects(finding, 10).map(|subjects| format!("Affects {subjects}")));
    for evidence in finding.evidence.iter().take(5) {
        lines.push(format!("Evidence: {}", phrases::place(evidence)));
        lines.extend(shorten(&evidence.text, 2000).lines().map(|line| format!("  {line}")));
    }
    for bug in &finding.bugs {
        lines.push(format!(
            "{}: {}{} {}",
            phrases::claim(bug),
            bug.id,
            phrases::fate(bug),
            bug.url
        ));
        lines.extend(phrases::bug_remarks(bug).map(|remark| format!("  {remark}")));
    }
    for ticket in &finding.similar_tickets {
        lines.push(format!("{}: {}{}", phrases::SIMILAR, ticket.id, phrases::ticket_facts(ticket)));
        let remarks = ticket.url.iter().cloned().chain([phrases::in_common(ticket)]);
        lines.extend(remarks.map(|remark| format!("  {remark}")));
    }
    lines.push("Remedy:".into());
    lines.extend(finding.remediation.lines().map(|line| format!("  {line}")));
    lines.push(format!("Fingerprint: {}", finding.fingerprint));
    lines.join("\n")
}

fn case(name: &str, status: TestCaseStatus, output: &str) -> TestCase {
    let mut case = TestCase::new(name, status);
    case.set_classname(SUITE).set_time(Duration::ZERO);
    case.system_out = (!output.is_empty()).then(|| inert_lines(output).into());
    case
}

/// A passing status ignores both texts.
fn explained(mut status: TestCaseStatus, message: &str, details: &str) -> TestCaseStatus {
    status.set_message(inert(&shorten(message, 500))).set_description(inert_lines(details));
    status
}

#[cfg(test)]
mod tests {
    use super::super::samples;
    use super::*;

    /// The names of the elements in each case, by the case's name.
    fn results(report: &Report) -> BTreeMap<String, String> {
        let xml = junit(report);
        let document = roxmltree::Document::parse(&xml).unwrap();
        let mut results = BTreeMap::new();
        for case in document.descendants().filter(|node| node.has_tag_name("testcase")) {
            let inside = case.descendants().skip(1).filter(|node| node.is_element());
            let tags: Vec<_> = inside.map(|node| node.tag_name().name()).collect();
            let name = case.attribute("name").unwrap();
            assert_eq!(results.insert(name.to_owned(), tags.join(" ")), None, "{name} twice");
        }
        results
    }

    #[test]
    fn snapshot() {
        insta::assert_snapshot!(junit(&samples::stuck_update()));
    }

    #[test]
    fn only_active_errors_that_are_not_accepted_fail() {
        let mut report = samples::stuck_update();
        assert_eq!(results(&report)["operator-degraded"], "failure system-out");
        report.findings.remove(1);
        let results = results(&report);
        assert_eq!(results["operator-degraded"], "system-out");
        assert_eq!(results["etcd-slow-disk"], "system-out");
        assert_eq!(results["certificate-expires-soon"], "system-out");
        assert_eq!(results["cvo-local-apiserver-down"], "");
        assert_eq!(results["kubelet-runtime-mismatch"], "skipped");
        assert_eq!(results["ovn-database-split"], "skipped");
        assert_eq!(results["site-proxy-check"], "error");
    }

    #[test]
    fn an_inconclusive_report_is_not_green() {
        assert_eq!(results(&samples::inconclusive())[INPUT_CASE], "error");
        assert_eq!(results(&samples::healthy())[INPUT_CASE], "system-out");
    }

    #[test]
    fn hostile_text_adds_no_elements() {
        let expected: Vec<_> = results(&samples::stuck_update()).into_values().collect();
        for report in samples::hostile() {
            assert_eq!(results(&report).into_values().collect::<Vec<_>>(), expected);
        }
    }
}
