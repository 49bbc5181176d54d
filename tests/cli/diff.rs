//! `diff`, on archives and on saved reports.

use serde_json::{Value, json};

use crate::support::{
    Files, RULE_HEAD, Scratch, edited, gzip, report, run, run_with_stdin, sample,
};

const STUCK: &str = "testdata/stuck-update";
const RULE: &str = "etcd-member-ip-migration-failed";
const LISTS: [&str; 5] = ["new", "resolved", "persisting", "not_checked", "transient"];

fn diff(old: &str, new: &str) -> Value {
    run(["diff", "-f", "json", old, new]).json()
}

/// The one list that holds the etcd finding.
fn list_of(changes: &Value) -> String {
    let holds = |list: &&str| {
        changes[*list].as_array().unwrap().iter().any(|finding| finding["rule"] == RULE)
    };
    Vec::from_iter(LISTS.into_iter().filter(holds)).join(" ")
}

fn mended() -> Files {
    let error = "EtcdMemberIPMigratorDegraded: etcdserver: Peer URLs already exists";
    let reason = "EtcdMemberIPMigrator_Error\n    status: 'True'";
    let changes =
        [(error, "fine"), (reason, "AsExpected\n    status: 'False'"), ("Partial", "Completed")];
    edited(&sample("stuck-update"), &changes)
}

#[test]
fn a_fix_resolves_the_finding_and_shows_what_changed() {
    let scratch = Scratch::new();
    let fixed = scratch.folder("fixed", &mended());
    let changes = diff("testdata/stuck-update.tar.gz", &fixed);
    assert_eq!(list_of(&changes), "resolved");
    assert_eq!(changes["same_cluster"], true);
    assert_eq!(
        changes["versions"][0],
        json!({"field": "version", "before": "4.3.5", "after": "4.4.0-rc.0"})
    );
    assert_eq!(changes["operators"][0]["name"], "etcd");
    assert_eq!(changes["operators"][0]["after"]["degraded"], false);
    assert_eq!(list_of(&diff(&fixed, STUCK)), "new");
    assert!(run(["diff", STUCK, &fixed]).stdout.contains("Resolved ─"));
}

#[test]
fn a_finding_that_was_not_checked_again_is_not_resolved() {
    let scratch = Scratch::new();
    let only_nodes = format!("{STUCK}/cluster-scoped-resources/core");
    let skipped = scratch.file("skipped.json", report([STUCK, "--skip", RULE]).to_string());
    let mut broken = report([STUCK]);
    broken["findings"] = json!([]);
    broken["coverage"]["rules"] = json!([{"rule": RULE, "outcome": "broken", "reason": "typo"}]);
    let broken = scratch.file("broken.json", broken.to_string());
    for later in [only_nodes, skipped, broken, scratch.file("empty", "")] {
        assert_eq!(list_of(&diff(STUCK, &later)), "not_checked", "{later}");
    }
    assert_eq!(run(["diff", STUCK, &scratch.path("empty")]).code, 3);
}

#[test]
fn a_finding_from_a_journal_needs_that_journal_again() {
    let scratch = Scratch::new();
    let fixed = scratch.folder("fixed", &mended());
    let mut old = report([STUCK]);
    old["inputs"]
        .as_array_mut()
        .unwrap()
        .push(json!({"path": "logs/worker.journal", "kind": "journal"}));
    old["findings"][0]["evidence"] = json!([{"file": "worker.journal"}]);
    assert_eq!(list_of(&diff(&scratch.file("old.json", old.to_string()), &fixed)), "not_checked");
}

#[test]
fn recovery_counts_as_resolved_and_a_relapse_as_new() {
    let scratch = Scratch::new();
    let recovered = report([STUCK]).to_string().replace("\"active\"", "\"recovered\"");
    let recovered = scratch.file("recovered.json", recovered);
    assert_eq!(list_of(&diff(STUCK, &recovered)), "resolved");
    assert_eq!(list_of(&diff(&recovered, STUCK)), "new");
    assert_eq!(list_of(&diff(&scratch.folder("fixed", &mended()), &recovered)), "transient");
}

#[test]
fn a_report_opens_however_and_whenever_it_was_saved() {
    let scratch = Scratch::new();
    let text = report([STUCK]).to_string();
    let finding = &serde_json::from_str::<Value>(&text).unwrap()["findings"][0];
    let sparse = json!({"verdict": {"state": "unhealthy"}, "schema_version": 1, "findings": [
        {"fingerprint": finding["fingerprint"], "rule": RULE, "severity": "error", "status": "active"}]});
    let marked = format!("\u{feff}{text}");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [
        scratch.file("sparse.json", sparse.to_string()),
        scratch.file("marked", &marked),
        scratch.file("wide.txt", &utf16),
        scratch.file("packed.json.gz", gzip(text.as_bytes())),
    ] {
        assert_eq!(list_of(&diff(&saved, STUCK)), "persisting", "{saved}");
    }
    for piped in [utf16, std::fs::read("testdata/stuck-update.tar.gz").unwrap()] {
        assert_eq!(
            list_of(&run_with_stdin(["diff", "-f", "json", STUCK, "-"], &piped).json()),
            "persisting"
        );
    }
    let cut = run(["diff", STUCK, &scratch.file("cut.json", &text.as_bytes()[..300])]);
    assert!(cut.code == 2 && cut.stderr.contains("not a whole JSON report"));
}

#[test]
fn different_clusters_are_called_so() {
    assert_eq!(diff(STUCK, "testdata/healthy")["same_cluster"], false);
    assert!(run(["diff", STUCK, "testdata/healthy"]).stdout.contains("different clusters"));
}

#[test]
fn a_saved_report_is_masked_and_anonymized_too() {
    let scratch = Scratch::new();
    let mut saved = report([STUCK]);
    saved["findings"][0]["message"] = "worker-1 sent password=hunter2".into();
    let saved = scratch.file("saved.json", saved.to_string());
    let shown = run(["diff", "--anonymize", &saved, &saved]).stdout;
    assert!(
        shown.contains("[masked]") && !shown.contains("hunter2") && !shown.contains("worker-1")
    );
}

#[test]
fn another_nodes_journal_resolves_nothing() {
    let scratch = Scratch::new();
    let journal = |node: &str, text: &str| {
        scratch.file(node, format!("Mar 05 07:08:09 {node} kubelet[7]: {text}\n"))
    };
    let (old, new) =
        (journal("node-a", "unknown service runtime.v1.RuntimeService"), journal("node-b", "fine"));
    let changes = run(["diff", "--format", "json", &old, &new]).json();
    assert_eq!(changes["resolved"], serde_json::json!([]));
    assert!(changes["not_checked"].to_string().contains("no journal of node-a"));
}

#[test]
fn a_finding_is_resolved_only_if_its_logs_were_collected_again() {
    let scratch = Scratch::new();
    let rule = [
        RULE_HEAD,
        "signature: {pattern: boom, in: [{operator: etcd}, {logs: a}, {unit: agent}]}\n",
    ]
    .concat();
    let rule = scratch.file("mine.yaml", rule);
    let with_log = |name: &str, text: &str| {
        let mut files = sample("stuck-update");
        files.push(("namespaces/a/pods/p/c/c/logs/current.log".into(), text.into()));
        scratch.folder(name, &files)
    };
    let old = with_log("old", "boom\n");
    let is_resolved = |new: &str| {
        run(["diff", "-f", "json", "--rules", &rule, &old, new]).json()["resolved"][0]["rule"]
            == "mine"
    };
    assert!(is_resolved(&with_log("new", "fine\n")));
    assert!(!is_resolved(STUCK));
}
