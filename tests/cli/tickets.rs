//! `--known`: the user's own tickets, from the export to each format.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Scratch, report, run};

const STUCK: &str = "testdata/stuck-update";
const ERROR: &str = "etcdserver: Peer URLs already exists";

#[test]
fn tickets_add_links_and_change_nothing_else() {
    let exports = ["jira.csv", "bugzilla.xml", "github.json"]
        .map(|name| format!("--known=testdata/tickets/{name}"));
    let mut known = report(exports.iter().map(String::as_str).chain([STUCK]));
    let title = "Update hangs at the café site";
    let expected = json!([
        {"id": "OPS-12", "url": null, "title": title, "status": "Open",
         "matched": format!("EtcdMemberIPMigratorDegraded: {ERROR}")},
        {"id": "BZ-12", "url": "https://bugs.example.com/show_bug.cgi?id=12", "title": title,
         "status": "NEW", "matched": ERROR},
        {"id": "example/clusters#12", "url": "https://github.com/example/clusters/issues/12",
         "title": title, "status": "OPEN", "matched": ERROR},
    ]);
    assert_eq!(known["findings"][0]["similar_tickets"], expected);
    for finding in known["findings"].as_array_mut().unwrap() {
        let is_quoting = finding["evidence"].to_string().contains(ERROR);
        let tickets = std::mem::replace(&mut finding["similar_tickets"], json!([]));
        assert_eq!(tickets != json!([]), is_quoting, "{finding}");
    }
    assert_eq!(known, report([STUCK]));
}

#[test]
fn a_tickets_text_is_masked_and_anonymized_in_every_format() {
    let scratch = Scratch::new();
    let note = format!(
        "---\nurl: https://jira.corp.example/browse/1\nstatus: on master-0\n---\n\
         # <b>db.corp.example\x1b[2J fails with password=hunter2\n{ERROR}"
    );
    let (note, out) = (scratch.file("master-0-outage.md", note), scratch.path("out"));
    let table = run(["--known", &note, "--anonymize", "--out-dir", &out, STUCK]).stdout;
    let files = ["must-diagnose.json", "junit_must-diagnose.xml", "must-diagnose-summary.html"];
    let files = files.map(|name| fs::read_to_string(format!("{out}/{name}")).unwrap());
    for text in files.iter().chain([&table]) {
        assert!(text.contains("-outage") && text.contains("password=[masked]"), "{text}");
        for private in ["hunter2", "corp.example", "master-0", "\x1b"] {
            assert!(!text.contains(private), "{private} in {text}");
        }
    }
    let report: Value = serde_json::from_str(&files[0]).unwrap();
    assert_eq!(report["findings"][0]["similar_tickets"][0]["url"], Value::Null);
}

#[test]
fn colours_and_old_line_ends_in_a_note_change_nothing() {
    let note = "---\rstatus: Open\r---\r# \x1b[1mStuck\x1b[0m\retcdserver: \x1b[31mPeer \x1b[1mURLs already exists\x1b[0m";
    let similar = &report(["--known", &Scratch::new().file("OPS-1.md", note), STUCK])["findings"]
        [0]["similar_tickets"];
    assert_eq!(
        similar,
        &json!([{"id": "OPS-1", "url": null, "title": "Stuck", "status": "Open", "matched": ERROR}])
    );
}

#[test]
fn an_export_that_cannot_be_read_stops_the_run_and_none_is_written_over() {
    let scratch = Scratch::new();
    let cut = scratch.file("cut.json", r#"{"issues": [{"key": "#);
    let ran = run(["--known", &cut, STUCK]);
    assert_eq!((ran.code, ran.stdout.as_str()), (2, ""));
    assert!(ran.stderr.contains("cut.json") && ran.stderr.contains("line 1"), "{}", ran.stderr);

    let empty = scratch.file("empty.json", "[]");
    assert_eq!(run(["--known", &empty, "-o", &empty, STUCK]).code, 2);
}
