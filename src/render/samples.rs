//! Invented reports for the tests of each format.

use serde_json::Value;

use crate::report::{Job, NodeState, Report, SimilarTicket, Stage, Subject};

pub(super) fn stuck_update() -> Report {
    serde_json::from_str(include_str!("../../testdata/reports/stuck-update.json")).unwrap()
}

/// The stuck update, with a ticket for its cause, for a consequence and for a lesser finding.
pub(super) fn with_tickets() -> Report {
    let mut report = stuck_update();
    let last = report.findings.len() - 1;
    for at in [0, 1, last] {
        report.findings[at].similar_tickets.push(SimilarTicket {
            id: format!("OPS{at}"),
            url: Some(format!("https://tracker.example.com/{at}")),
            title: "Update hangs".into(),
            status: Some("Open".into()),
            matched: "the words of both".into(),
        });
    }
    report
}

/// The same, as a CI job with many failed tests met it.
pub(super) fn failed_job() -> Report {
    let job = Job {
        name: Some("e2eupdate".into()),
        url: Some("https://ci.example.com/1".into()),
        result: Some("failure".into()),
        stage: Some(Stage::Update),
        step: Some("runupdate".into()),
        failed_tests: (0..40).map(|number| format!("test {number}")).collect(),
        fault: None,
    };
    Report { job: Some(job), ..with_tickets() }
}

pub(super) fn healthy() -> Report {
    serde_json::from_str(include_str!("../../testdata/reports/healthy.json")).unwrap()
}

pub(super) fn inconclusive() -> Report {
    serde_json::from_str(include_str!("../../testdata/reports/inconclusive.json")).unwrap()
}

/// Text that would be more than text in a terminal, XML, HTML, Markdown or wiki markup.
pub(super) const HOSTILE: &[&str] = &[
    "\x1b[2J\x1b]0;x\x07\u{9b}31m\r\0\x7f\u{202e}\u{2066}\u{2028}\u{ffff}",
    "</script><script>document.title='x'</script><img src=x onerror=alert(1)><!--]]>\"'",
    "&lt;img src=x onerror=alert(1)&gt;&quot;&amp;lt;b&amp;gt;&#60;b&#62;",
    "javascript:alert(1)",
    "https://example.com/\"><b>)|x]![a](b)",
    "# h\n```\n![i](//example.com/i) [l](x) @all #12 www.example.com ~~s~~ *e* _e_ $m$\n===",
    "1. a `` ` `b`@c\n- d\n> e\n$ ```\n    f\n---\n|a|b|\n|-|-|\\",
    "h1. x\n{noformat}{NoFormat:a}{code}{color:red}!i.png! [~u] [a|b] -s- +u+ ^s^ ??c?? {{m}}",
    "bq. (x) (/) :) ;) :D \\\\ ---- http://example.com mailto:a@example.com\n# n\n||h||\\",
    "日本語の長い行日本語の長い行日本語の長い行日本語の長い行日本語の長い行日本語の長い行❤️👩‍👩‍👧x\u{301}",
    "",
];

/// The stuck update, with `text` in every field that takes free text.
pub(super) fn filled_with(text: &str) -> Report {
    fn fill(tree: &mut Value, field: &str, text: &str) {
        const WORDS: &[&str] = &["state", "phase", "severity", "status", "confidence", "outcome"];
        let is_word = WORDS.contains(&field) || matches!(field, "exposure" | "scope" | "stage");
        match tree {
            Value::Array(items) => items.iter_mut().for_each(|item| fill(item, field, text)),
            Value::Object(map) => {
                let is_moment = map.contains_key("until");
                let free = map.iter_mut().filter(|(name, _)| !(is_moment && *name == "kind"));
                free.for_each(|(name, value)| fill(value, name, text));
            }
            Value::String(old) if matches!(field, "id" | "caused_by" | "rule") => *old += text,
            Value::String(old) if !is_word && crate::Time::parse(old).is_none() => {
                *old = text.into()
            }
            _ => {}
        }
    }
    let mut tree = serde_json::to_value(failed_job()).unwrap();
    fill(&mut tree, "", text);
    serde_json::from_value(tree).unwrap()
}

/// One report for each hostile text, and one with a very long word everywhere.
pub(super) fn hostile() -> impl Iterator<Item = Report> {
    HOSTILE.iter().map(|text| filled_with(text)).chain([filled_with(&"w".repeat(700))])
}

/// A report with 900 findings, 500 nodes and 500 subjects.
pub(super) fn crowded(mut report: Report) -> Report {
    let (findings, node) = (report.findings.clone(), report.nodes[3].clone());
    for copy in 1..100 {
        report.findings.extend(findings.iter().cloned().map(|mut finding| {
            finding.id += &format!("-{copy}");
            if let Some(cause) = finding.caused_by.as_mut().filter(|_| copy % 2 == 0) {
                *cause += &format!("-{copy}");
            }
            finding
        }));
    }
    let names = (report.nodes.len()..500).map(|index| format!("worker-{index}.example.com"));
    report.nodes.extend(names.map(|name| NodeState { name, ..node.clone() }));
    report.findings[0].subjects =
        report.nodes.iter().map(|node| Subject::new("Node", None, &node.name)).collect();
    report
}
