//! JUnit XML: one case for each rule, named by the rule's id, and one for the input.
//!
//! Prow shows a name that both passes and fails as flaky, and lets `<skipped>` hide a failure.
//! So names are unique and a case has at most one result.

use std::collections::BTreeMap;

use super::outline::fails;
use super::phrases;
use super::text::{inert, shorten};
use crate::report::{Finding, Outcome, Report, RuleCoverage, State};

const SUITE: &str = "must-diagnose";
/// Rule ids have no spaces, so this is no rule's name.
const INPUT_CASE: &str = "the input is enough for a verdict";
const FINDINGS_PER_CASE: usize = 20;

struct Case {
    name: String,
    /// The element that says why the case did not pass, and its message.
    result: Option<(&'static str, String)>,
    details: String,
    output: String,
}

pub(super) fn junit(report: &Report) -> String {
    let mut rules: BTreeMap<_, (Option<&RuleCoverage>, Vec<&Finding>)> = BTreeMap::new();
    for rule in &report.coverage.rules {
        rules.entry(inert(&rule.rule)).or_default().0 = Some(rule);
    }
    for finding in &report.findings {
        rules.entry(inert(&finding.rule)).or_default().1.push(finding);
    }
    let mut cases = vec![input_case(report)];
    cases.extend(rules.iter().map(|(id, (rule, found))| rule_case(report, id, *rule, found)));

    let count =
        |tag| cases.iter().filter(|c| c.result.as_ref().is_some_and(|r| r.0 == tag)).count();
    let totals = format!(
        r#"name="{SUITE}" tests="{}" failures="{}" errors="{}" skipped="{}" time="0""#,
        cases.len(),
        count("failure"),
        count("error"),
        count("skipped"),
    );
    let cases: String = cases.iter().map(element).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  \
         <testsuite {totals}>\n{cases}  </testsuite>\n</testsuites>\n"
    )
}

/// Fails when the verdict is inconclusive, which a file of skipped cases would not show.
fn input_case(report: &Report) -> Case {
    let (verdict, coverage) = (&report.verdict, &report.coverage);
    let mut lines = vec![format!("{}: {}", verdict.state, verdict.summary)];
    lines.push(phrases::tally(coverage));
    for missing in &coverage.missing {
        lines.extend([phrases::missing(missing), format!("$ {}", missing.collect)]);
    }
    lines.extend(phrases::problems(coverage).into_iter().take(50));
    lines.extend(coverage.notes.iter().cloned());
    let (name, text) = (INPUT_CASE.into(), lines.join("\n"));
    if verdict.state == State::Inconclusive {
        let result = Some(("error", verdict.summary.clone()));
        Case { name, result, details: text, output: String::new() }
    } else {
        Case { name, result: None, details: String::new(), output: text }
    }
}

fn rule_case(report: &Report, id: &str, rule: Option<&RuleCoverage>, found: &[&Finding]) -> Case {
    let (failing, lesser): (Vec<&Finding>, Vec<&Finding>) =
        found.iter().partition(|finding| fails(finding));
    let result = match (failing.first(), rule) {
        (Some(first), _) => Some(("failure", format!("{}: {}", first.title, first.message))),
        (None, Some(rule)) => {
            let reason = rule.reason.as_ref().map(|reason| format!(": {reason}"));
            let message = phrases::outcome(rule.outcome).to_owned() + &reason.unwrap_or_default();
            match rule.outcome {
                Outcome::Found | Outcome::Clear => None,
                Outcome::NotApplicable | Outcome::NotChecked => Some(("skipped", message)),
                Outcome::Broken => Some(("error", message)),
            }
        }
        (None, None) => None,
    };
    let (details, output) = (describe_all(report, &failing), describe_all(report, &lesser));
    Case { name: id.into(), result, details, output }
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
    let cause = report.findings.iter().find(|f| Some(&f.id) == finding.caused_by.as_ref());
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
    lines.push("Remedy:".into());
    lines.extend(finding.remediation.lines().map(|line| format!("  {line}")));
    lines.push(format!("Fingerprint: {}", finding.fingerprint));
    lines.join("\n")
}

fn element(case: &Case) -> String {
    let mut inside = String::new();
    if let Some((tag, message)) = &case.result {
        let (message, details) = (attribute(&shorten(message, 500)), content(&case.details));
        inside += &format!("      <{tag} message=\"{message}\">{details}</{tag}>\n");
    }
    if !case.output.is_empty() {
        inside += &format!("      <system-out>{}</system-out>\n", content(&case.output));
    }
    let name = attribute(&case.name);
    let start = format!(r#"    <testcase classname="{SUITE}" name="{name}" time="0""#);
    if inside.is_empty() { start + "/>\n" } else { format!("{start}>\n{inside}    </testcase>\n") }
}

fn attribute(text: &str) -> String {
    content(&inert(text)).replace('"', "&quot;")
}

fn content(text: &str) -> String {
    let text = text.lines().map(inert).collect::<Vec<_>>().join("\n");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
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
