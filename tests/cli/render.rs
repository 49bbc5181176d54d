//! `render` and `--brief`: a report, handed on.

use crate::support::{Scratch, run, run_with_stdin, valid};

const STUCK: &str = "testdata/stuck-update";
const FIRST_RELEASE: &str = "testdata/first-release/report.json";

#[test]
fn a_saved_report_gives_what_the_analysis_gave() {
    let scratch = Scratch::new();
    let table = run(["--out-dir", &scratch.path(""), STUCK]).stdout;
    let read = |name| std::fs::read_to_string(scratch.path(name)).unwrap();
    let saved = read("must-diagnose.json");
    for (format, expected) in [
        ("table", table),
        ("json", saved.clone()),
        ("junit", read("junit_must-diagnose.xml")),
        ("html", read("must-diagnose-summary.html")),
    ] {
        assert_eq!(
            run_with_stdin(["render", "-f", format, "-"], saved.as_bytes()).stdout,
            expected
        );
    }
}

#[test]
fn a_report_of_the_first_release_opens_in_every_format_however_it_was_saved() {
    for format in ["table", "json", "junit", "html", "markdown", "jira-wiki", "jira-adf"] {
        let rendered = run(["render", "-f", format, FIRST_RELEASE]);
        assert!(rendered.stdout.contains("1812860"), "{format}: {}", rendered.stderr);
    }
    let text = std::fs::read_to_string(FIRST_RELEASE).unwrap().replace('\n', "\r\n");
    let utf16 = Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(
        run_with_stdin(["render", "-"], &utf16).stdout,
        run(["render", FIRST_RELEASE]).stdout
    );
}

#[test]
fn what_is_no_report_is_refused_with_the_reason() {
    let saved = std::fs::read_to_string(FIRST_RELEASE).unwrap();
    let newer = saved.replacen(r#""schema_version": 1"#, r#""schema_version": 2"#, 1);
    for (text, reason) in [(&saved[..200], "not a whole JSON report"), (&newer, "a newer release")]
    {
        let refused = run_with_stdin(["render", "-"], text.as_bytes());
        assert!(refused.code == 2 && refused.stderr.contains(reason), "{}", refused.stderr);
    }
}

#[test]
fn a_brief_report_is_a_valid_report_with_only_the_root() {
    let brief = run(["--brief", STUCK]);
    assert!(brief.stdout.len() < 8000);
    let report = valid(brief.json());
    assert_eq!(report["findings"].as_array().unwrap().len(), 1);
    assert_eq!(report["findings"][0]["bugs"][0]["id"], "BZ-1812860");
    assert!(report["coverage"]["outcomes"]["not_checked"].as_u64().unwrap() > 0);
    assert_eq!(run(["--brief", "-f", "html", STUCK]).code, 2);
}

#[test]
fn a_comparison_can_go_into_a_ticket() {
    let text =
        run(["diff", "-f", "markdown", FIRST_RELEASE, "testdata/reports/healthy.json"]).stdout;
    assert!(text.starts_with("**UNHEALTHY → HEALTHY**"), "{text}");
    assert!(text.contains("[BZ-1812860](https://bugzilla.redhat.com/"), "{text}");
}
