//! What an incident's report must say. `testdata/incidents/README.md` describes the keys.

use must_diagnose::report::{Confidence, Finding, Report, Severity, Status};
use regex::Regex;
use serde::Deserialize;

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Expectation {
    states: Vec<String>,
    quiet: bool,
    no_bug_claimed: bool,
    pub evidence: Vec<String>,
    cause_words: Option<String>,
    consequences: Vec<String>,
    max_causes: Option<usize>,
    separate: Option<String>,
    unrelated: Option<String>,
    headline: Option<String>,
    never_says: Option<String>,
}

pub fn is_error(finding: &Finding) -> bool {
    finding.status == Status::Active && finding.severity >= Severity::Error
}

pub fn roots(report: &Report) -> Vec<&Finding> {
    let errors = report.findings.iter().filter(|finding| is_error(finding));
    errors.filter(|finding| finding.caused_by.is_none()).collect()
}

/// None if nothing is expected.
fn matches(pattern: &Option<String>, text: &str) -> Option<bool> {
    Some(Regex::new(&format!("(?i){}", pattern.as_ref()?)).unwrap().is_match(text))
}

impl Expectation {
    /// The keys that the report does not meet.
    pub fn misses(&self, report: &Report) -> Vec<&'static str> {
        let state = serde_json::to_value(report.verdict.state).unwrap();
        let (roots, first) = (roots(report), report.findings.first());
        let active = || report.findings.iter().filter(|finding| finding.status == Status::Active);
        let effects = || active().filter(|finding| finding.caused_by.is_some());
        let is_claimed =
            active().flat_map(|it| &it.bugs).any(|bug| bug.confidence >= Confidence::Suspected);
        let quotes = |finding: &Finding, text: &String| {
            finding.message.contains(text)
                || finding.evidence.iter().any(|evidence| evidence.text.contains(text))
        };
        let is_quoted = first.is_some_and(|it| self.evidence.iter().any(|text| quotes(it, text)));
        let prose = first.map(|it| format!("{}\n{}", it.title, it.explanation)).unwrap_or_default();
        let remedy = first.map_or("", |finding| &finding.remediation);
        let said = [&report.verdict.summary, &prose, remedy].join("\n");
        let mut others = roots.iter().skip(1).flat_map(|finding| &finding.subjects);
        let is_about =
            |pattern, finding: &Finding| matches(pattern, &finding.message) == Some(true);
        let mut blamed = active().filter(|finding| is_error(finding)).chain(effects());
        let checks = [
            ("states", self.states.is_empty() || self.states.iter().any(|own| state == **own)),
            ("quiet", !self.quiet || !(is_claimed || active().any(is_error))),
            ("no_bug_claimed", !(self.no_bug_claimed && is_claimed)),
            ("evidence", self.evidence.is_empty() || is_quoted),
            ("cause_words", matches(&self.cause_words, &prose) != Some(false)),
            ("consequences", !others.any(|subject| self.consequences.contains(&subject.name))),
            ("max_causes", self.max_causes.is_none_or(|most| roots.len() <= most)),
            ("separate", !effects().any(|finding| is_about(&self.separate, finding))),
            ("unrelated", !blamed.any(|finding| is_about(&self.unrelated, finding))),
            ("headline", matches(&self.headline, &report.verdict.summary) != Some(false)),
            ("never_says", matches(&self.never_says, &said) != Some(true)),
        ];
        checks.into_iter().filter(|(_, holds)| !holds).map(|(key, _)| key).collect()
    }
}
