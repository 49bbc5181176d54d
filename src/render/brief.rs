//! The JSON report cut to its verdict and root causes, to fit a ticket's field or a prompt.
//!
//! It has the shape of the whole report, and says in `coverage.notes` what it leaves out.

use serde_json::Value;

use super::json::escape;
use super::outline::Outline;
use super::phrases;
use super::text::{counted, shorten};
use crate::report::{Coverage, Finding, Masked, Outcome, Report};

/// In bytes.
const LIMIT: usize = 8000;

/// Cut short, these would point at something else. One that is absurdly long is still cut.
const REFERENCES: [&str; 7] = ["id", "fingerprint", "rule", "url", "file", "object", "path"];

/// How much a brief report holds.
#[derive(Clone, Copy)]
struct Budget {
    roots: usize,
    /// The entries of any other list.
    items: usize,
    /// The characters of a text. A remedy or a reference gets three times as many.
    text: usize,
}

/// From the fullest to the barest, which fits even if every character must be escaped.
const BUDGETS: [Budget; 9] = [
    Budget { roots: 5, items: 5, text: 800 },
    Budget { roots: 5, items: 3, text: 500 },
    Budget { roots: 5, items: 2, text: 400 },
    Budget { roots: 5, items: 1, text: 300 },
    Budget { roots: 3, items: 1, text: 300 },
    Budget { roots: 2, items: 1, text: 300 },
    Budget { roots: 1, items: 1, text: 300 },
    Budget { roots: 1, items: 1, text: 100 },
    Budget { roots: 0, items: 0, text: 24 },
];

pub(crate) fn brief(report: &Masked<Report>) -> String {
    let outline = Outline::of(report);
    // With no cause to report, what remains to be said is the warnings.
    let trees = if outline.causes.is_empty() { &outline.lesser } else { &outline.causes };
    let roots: Vec<&Finding> =
        trees.iter().map(|tree| tree.root).filter(|root| root.is_active()).collect();
    let mut text = String::new();
    for budget in BUDGETS {
        text = escape(&within(budget, report, &roots).to_string(), |_| false) + "\n";
        if text.len() < LIMIT {
            break;
        }
    }
    text
}

fn within(budget: Budget, report: &Report, roots: &[&Finding]) -> Value {
    let kept = &roots[..roots.len().min(budget.roots)];
    let mut brief = Report {
        findings: Vec::new(),
        coverage: Coverage {
            rules: Vec::new(),
            journals: Vec::new(),
            outcomes: report.coverage.tally(),
            ..report.coverage.clone()
        },
        risks: phrases::open_risks(&report.risks).0.into_iter().cloned().collect(),
        operators: Vec::new(),
        nodes: Vec::new(),
        timeline: Vec::new(),
        ..report.clone()
    };
    // Part of a command must never be offered for running.
    brief.coverage.missing.retain(|missing| missing.collect.chars().count() <= budget.text);
    let mut brief = budget.cut(&brief);
    let fired = (report.coverage.rules.iter()).filter(|rule| {
        rule.outcome == Outcome::Found && kept.iter().any(|root| root.rule == rule.rule)
    });
    brief["coverage"]["rules"] = fired.map(|rule| budget.cut(rule)).collect();
    brief["findings"] = kept.iter().map(|root| budget.root(root)).collect();
    let crowded_out = match roots.len() - kept.len() {
        0 => String::new(),
        count => format!(", with {} among them", counted(count, "more root")),
    };
    let note = format!(
        "This report is brief. It leaves out {} of {}{crowded_out}. \
         Its other lists and its texts may be cut.",
        report.findings.len() - kept.len(),
        counted(report.findings.len(), "finding"),
    );
    if let Value::Array(notes) = &mut brief["coverage"]["notes"] {
        notes.push(note.into());
    }
    brief
}

impl Budget {
    fn root(self, root: &Finding) -> Value {
        let mut root = root.clone();
        for evidence in &mut root.evidence {
            (evidence.before, evidence.after) = Default::default();
        }
        let mut cut = self.cut(&root);
        cut["remediation"] = first_lines(&root.remediation, 3 * self.text).into();
        cut
    }

    /// It works on JSON, so that no field of the report can escape the limit.
    fn cut(self, part: &impl serde::Serialize) -> Value {
        let mut tree = serde_json::to_value(part).expect("our types have string keys");
        self.cut_in_place(&mut tree, "");
        tree
    }

    fn cut_in_place(self, tree: &mut Value, field: &str) {
        match tree {
            Value::String(text) => {
                let most = if REFERENCES.contains(&field) { 3 * self.text } else { self.text };
                *text = shorten(text, most).into_owned();
            }
            Value::Array(items) => {
                items.truncate(self.items);
                items.iter_mut().for_each(|item| self.cut_in_place(item, field));
            }
            Value::Object(fields) => {
                fields.iter_mut().for_each(|(name, value)| self.cut_in_place(value, name));
            }
            Value::Null | Value::Bool(_) | Value::Number(_) => {}
        }
    }
}

/// Whole lines only, and no command whose continuation is left out.
fn first_lines(text: &str, most: usize) -> String {
    if text.len() <= most {
        return text.into();
    }
    let ends = text.match_indices('\n').map(|(at, _)| at).take_while(|at| *at <= most);
    let end = ends.filter(|end| !text[..*end].ends_with('\\')).last().unwrap_or(0);
    format!("{}\n…", &text[..end])
}

#[cfg(test)]
mod tests {
    use super::super::samples;
    use super::*;

    fn read_back(report: Report) -> Report {
        let text = brief(&Masked::new(report));
        assert!(text.len() < LIMIT, "{} bytes", text.len());
        serde_json::from_str(&text).unwrap()
    }

    #[test]
    fn it_keeps_the_verdict_the_cause_and_the_count_of_unchecked_rules() {
        let whole = samples::stuck_update();
        for report in [whole.clone(), samples::crowded(whole.clone())] {
            let brief = read_back(report);
            assert_eq!(brief.verdict, whole.verdict);
            assert_eq!(brief.findings[0].remediation, whole.findings[0].remediation);
            assert_eq!(brief.findings[0].bugs[0], whole.findings[0].bugs[0]);
            assert!(brief.findings.iter().all(|finding| finding.caused_by.is_none()));
            assert_eq!(phrases::tally(&brief.coverage), phrases::tally(&whole.coverage));
        }
    }

    #[test]
    fn it_keeps_the_job_and_each_bugs_title_and_fix() {
        let mut whole = samples::crowded(samples::failed_job());
        let bug = &mut whole.findings[0].bugs[0];
        (bug.title, bug.fix) = (Some("Peer URLs collide".into()), Some("4.4.3".into()));
        let brief = read_back(whole.clone());
        assert_eq!(brief.findings[0].bugs[0], whole.findings[0].bugs[0]);
        let (job, mut whole_job) = (brief.job.unwrap(), whole.job.unwrap());
        whole_job.failed_tests.truncate(job.failed_tests.len().max(1));
        assert_eq!(job, whole_job);
    }

    #[test]
    fn text_that_grows_when_escaped_still_fits() {
        let long = ["\u{e0001}", "\"", "a\n"].map(|unit| samples::filled_with(&unit.repeat(3000)));
        for report in samples::hostile().chain(long) {
            assert_eq!(read_back(report.clone()).verdict.state, report.verdict.state);
        }
    }

    #[test]
    fn a_remedy_never_ends_within_a_command() {
        assert_eq!(first_lines("Look:\n$ oc delete \\\n  pod a --dry-run", 25), "Look:\n…");
    }
}
