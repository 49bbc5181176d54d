//! What users kept from the first release still opens, and means what it did.

use std::fs;

use must_diagnose::report::Report;
use must_diagnose::{Format, render};

use crate::support::{report, run};

const REPORT: &str = "testdata/first-release/report.json";

#[test]
fn its_report_is_rendered_summarized_and_compared() {
    let saved: Report = serde_json::from_str(&fs::read_to_string(REPORT).unwrap()).unwrap();
    assert!(render(&saved, Format::Markdown).contains("BZ-1812860"));
    let fingerprint = saved.findings[0].fingerprint.as_str();
    let summary = run(["summarize", "-f", "json", REPORT]).json();
    assert_eq!(summary["causes"][0]["fingerprint"], fingerprint);
    let changes = run(["diff", "-f", "json", REPORT, "testdata/stuck-update"]).json();
    assert_eq!(changes["persisting"][0]["fingerprint"], fingerprint);
}

#[test]
fn its_rule_files_pass_their_cases() {
    let ran = run(["rules", "test", "testdata/first-release/rules"]);
    assert_eq!(ran.stdout, "rules: 2 passed, 0 failed\n", "{}", ran.stderr);
}

#[test]
fn its_accepted_issues_still_cover_their_finding() {
    let accepted = "testdata/first-release/accepted.yaml";
    let report = report(["--accepted", accepted, "testdata/stuck-update"]);
    assert_eq!(report["findings"][0]["accepted"]["reason"], "The member is being replaced");
}
