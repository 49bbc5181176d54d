//! `show`: what exactly does the input say there?

use serde_json::{Value, json};

use crate::support::{Files, Run, Scratch, gzip, report, run, run_with_stdin, sample, tar};

const STUCK: &str = "testdata/stuck-update.tar.gz";

const SECRETS: &str = "\
items:
- data:
    colour: Ymx1ZQ==
  kind: Secret
  metadata:
    name: theme
    namespace: shop
kind: SecretList
";

fn gather() -> Files {
    let pod = |name| json!({"kind": "Pod", "metadata": {"name": name, "namespace": "shop"}});
    let pods = json!({"kind": "PodList", "items": [pod("web-1"), pod("db-1")]});
    let numbered: String = (1..=50).map(|number| format!("line {number}\n")).collect();
    let key = "-----BEGIN RSA PRIVATE KEY-----\nfirstsecretaaaaaaaa\nsecondsecretaaaaaaaa\n-----END RSA PRIVATE KEY-----";
    let files = [
        ("namespaces/shop/core/pods.yaml", format!("{pods:#}").into()),
        ("namespaces/shop/core/secrets.yaml", SECRETS.into()),
        ("namespaces/shop/pods/web-1/web/web/logs/current.log", numbered.clone().into()),
        ("namespaces/shop/pods/web-1/proxy/proxy/logs/current.log", "listening \x1b[2J\n".into()),
        (
            "namespaces/shop/pods/db-1/db/db/logs/current.log",
            format!("{key}\npassword=hunter2hunter2\n").into(),
        ),
        ("host_service_logs/masters/all.log.gz", gzip(numbered.as_bytes())),
    ];
    files.into_iter().map(|(path, content)| (format!("gather/{path}"), content)).collect()
}

fn show(arguments: &[&str]) -> Run {
    run_with_stdin([&["show"], arguments, &["-"]].concat(), &gzip(&tar(&gather())))
}

#[test]
fn each_piece_of_evidence_opens_at_its_line() {
    let report = report([STUCK]);
    let findings = report["findings"].as_array().unwrap();
    let all = Vec::from_iter(findings.iter().flat_map(|one| one["evidence"].as_array().unwrap()));
    let cited_line = |evidence: &&Value| {
        let target = format!("{}:{}", evidence["file"].as_str().unwrap(), evidence["line"]);
        let shown = run(["show", "-f", "json", "-C", "0", &target, STUCK]).json();
        shown["excerpts"][0]["lines"][0].as_str().unwrap().trim().to_owned()
    };
    let lines = Vec::from_iter(all.iter().map(cited_line));
    assert_eq!(
        lines[0],
        "message: 'EtcdMemberIPMigratorDegraded: etcdserver: Peer URLs already exists'"
    );
    assert!(lines.iter().all(|line| line.starts_with("message:")), "{lines:#?}");
}

#[test]
fn a_line_comes_with_its_context_also_from_a_packed_log() {
    let shown = show(&["-C", "1", "masters/all.log.gz:20"]);
    let lines = Vec::from_iter(shown.stdout.lines().skip(1));
    assert_eq!(lines, ["  19 │ line 19", "> 20 │ line 20", "  21 │ line 21"], "{}", shown.stderr);
    let beyond = show(&["web/logs/current.log:51"]);
    assert!(beyond.code == 2 && beyond.stderr.contains("only 50 lines"), "{}", beyond.stderr);
}

#[test]
fn a_whole_file_is_printed_as_it_is() {
    let (_, content) =
        sample("stuck-update").into_iter().find(|(path, _)| path.ends_with("etcd.yaml")).unwrap();
    assert_eq!(run(["show", "etcd.yaml", STUCK]).stdout.as_bytes(), content);
}

#[test]
fn an_unclear_target_lists_its_candidates() {
    let ambiguous = show(&["current.log"]);
    assert_eq!((ambiguous.code, ambiguous.stdout.as_str()), (2, ""));
    assert_eq!(ambiguous.stderr.matches("/logs/current.log").count(), 3, "{}", ambiguous.stderr);
    let absent = show(&["Pod/shop/web"]);
    assert!(absent.code == 2 && absent.stderr.contains("Pod/shop/web-1"), "{}", absent.stderr);
}

#[test]
fn a_citation_can_be_pasted_whole() {
    for object in ["ClusterOperator/etcd", "Pod/shop/web-1"] {
        let shown = run(["show", &format!("{object} in etcd.yaml:10"), STUCK]);
        assert!(shown.stdout.contains("> 10 │"), "{}", shown.stderr);
    }
}

#[test]
fn a_failed_test_opens_by_its_name_whatever_that_holds() {
    let scratch = Scratch::new();
    for name in ["TestA/b", "TestA/b/c", "[sig-x] node/a stays in service"] {
        let case = format!(r#"<testcase name="{name}"><failure>it timed out</failure></testcase>"#);
        let results = scratch.file("junit.xml", format!("<testsuite>{case}</testsuite>"));
        let shown = run(["show", &format!("TestFailure/{name}"), &results]);
        assert!(shown.stdout.contains("it timed out"), "{name}: {}", shown.stderr);
    }
}

#[test]
fn a_kind_alone_gives_its_one_object_or_lists_them() {
    assert!(run(["show", "clusterversion", STUCK]).stdout.contains("\nkind: ClusterVersion\n"));
    let nodes = run(["show", "nodes", STUCK]).stderr;
    assert!(nodes.contains("5 objects match") && nodes.contains("Node/worker-1"), "{nodes}");
    assert!(run(["show", "timestamp", STUCK]).stdout.starts_with("2020-03-12"));
}

#[test]
fn an_absent_object_is_told_from_a_kind_that_was_not_collected() {
    let may_exist = |target| show(&[target]).stderr.contains("may not have been collected");
    assert!(may_exist("svc/shop/web") && may_exist("Pod/bank/web-1"));
    assert!(!may_exist("Pod/shop/cache-1"));
}

#[test]
fn an_object_is_taken_out_of_its_list_and_a_pod_has_logs() {
    let pod = show(&["Pod/shop/web-1"]);
    assert!(pod.stdout.contains("\n  name: web-1\n") && !pod.stdout.contains("db-1"));
    assert!(pod.stderr.contains("--logs"), "{}", pod.stderr);
    let logs = show(&["--logs", "--limit", "2", "po/web-1"]).stdout;
    assert!(logs.contains("50 │ line 50") && !logs.contains("line 48"), "{logs}");
    assert!(logs.contains(r"listening \u{1b}[2J"), "{logs}");
}

#[test]
fn credentials_are_masked_even_where_only_other_lines_give_them_away() {
    for (arguments, kept) in [
        (&["-C", "0", "db/logs/current.log:3"][..], "3 │ [masked]"),
        (&["db/logs/current.log"], "password=[masked]"),
        (&["-C", "0", "secrets.yaml:3"], "colour: [masked]"),
        (&["Secret/shop/theme"], "colour: [masked]"),
    ] {
        let shown = show(arguments).stdout;
        assert!(shown.contains(kept), "{arguments:?}: {shown}");
        for secret in ["firstsecret", "secondsecret", "hunter2", "Ymx1ZQ"] {
            assert!(!shown.contains(secret), "{arguments:?}: {shown}");
        }
    }
}

#[test]
fn nothing_outside_the_input_is_opened() {
    let scratch = Scratch::new();
    let (folder, outside) =
        (scratch.folder("in", &gather()), scratch.file("outside.txt", "private"));
    #[cfg(unix)]
    std::os::unix::fs::symlink(&outside, scratch.path("in/link.txt")).unwrap();
    for target in [&outside, "../outside.txt", "link.txt"] {
        let shown = run(["show", target, &folder]);
        assert_eq!((shown.code, shown.stdout.as_str()), (2, ""), "{target}");
    }
}
