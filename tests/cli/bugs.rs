//! Bug records: how they name findings, and `bugs list` and `bugs show`.

use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Scratch, report, run};

const RECORDS: &str = r"
- id: DEMO-1
  title: The DNS operator panics on an empty zone
  component: dns
  seen: It reads a zone that is not there.
  workaround: Name a zone.
  fixes: [{id: DEMO-2, release: 4.16.30}, {id: DEMO-1, release: 4.18.13}]
  failure: [crash]
  in: [{logs: openshift-dns-operator, pod: zone-keeper-*}]
  platform: [AWS]
  words: [zone]
  text:
    pattern: 'nil pointer dereference'
    followed_by: 'zones\.First'
    basis: quoted
    sample: 'nil pointer dereference in zones.First'
  source: [a test]
- id: DEMO-3
  title: The DNS operator crashes on a long forwarder list
  component: dns
  fixes: [{release: 4.18.20}]
  failure: [crash]
  in: [{logs: openshift-dns-operator, pod: zone-keeper-*}]
  words: [forwarder]
  source: [a test]
";
const ITS_FRAME: &str = "example.com/zones.First(0x0)";

/// A cluster with one pod, whose log ends in a panic.
struct Gather<'a> {
    version: &'a str,
    target: Option<&'a str>,
    platform: &'a str,
    frame: &'a str,
    is_crashing: bool,
}

const CRASH: Gather = Gather {
    version: "4.18.9",
    target: None,
    platform: "AWS",
    frame: ITS_FRAME,
    is_crashing: true,
};

impl Gather<'_> {
    /// The arguments that analyze it with the test's records.
    fn write(&self, scratch: &Scratch) -> [String; 3] {
        let object = |kind: &str, name: &str, status: Value| {
            let metadata = json!({"name": name});
            json!({"apiVersion": "config.openshift.io/v1", "kind": kind, "metadata": metadata, "status": status})
        };
        let history = (self.target.iter().map(|to| json!({"state": "Partial", "version": to})))
            .chain([json!({"state": "Completed", "version": self.version})]);
        let desired = json!({"version": self.target.unwrap_or(self.version)});
        let versions = json!({"desired": desired, "history": Value::from_iter(history)});
        let platform = json!({"platformStatus": {"type": self.platform}});
        let container = match self.is_crashing {
            true => {
                json!({"name": "main", "restartCount": 9, "state": {"waiting": {"reason": "CrashLoopBackOff"}}})
            }
            false => json!({"name": "main", "ready": true, "state": {"running": {}}}),
        };
        let pod = json!({
            "apiVersion": "v1", "kind": "Pod",
            "metadata": {"name": "zone-keeper-1", "namespace": "openshift-dns-operator"},
            "status": {"phase": "Running", "containerStatuses": [container]},
        });
        let config = "g/cluster-scoped-resources/config.openshift.io";
        let pods = "g/namespaces/openshift-dns-operator/pods/zone-keeper-1";
        let cluster_version = object("ClusterVersion", "version", versions);
        let infrastructure = object("Infrastructure", "cluster", platform);
        scratch
            .file(&format!("{config}/clusterversions/version.yaml"), cluster_version.to_string());
        scratch.file(&format!("{config}/infrastructures/cluster.yaml"), infrastructure.to_string());
        scratch.file(&format!("{pods}/zone-keeper-1.yaml"), pod.to_string());
        let panic = "panic: runtime error: invalid memory address or nil pointer dereference";
        let log = format!("{panic}\n\ngoroutine 7 [running]:\n{}\n", self.frame);
        scratch.file(&format!("{pods}/main/main/logs/current.log"), log);
        ["--rules".into(), scratch.file("bugs.yaml", RECORDS), scratch.path("g")]
    }

    fn report(&self) -> Value {
        report(self.write(&Scratch::new()))
    }

    /// "id confidence" for each of the test's bugs, on any finding.
    fn bugs(&self) -> Vec<String> {
        let report = self.report();
        let findings = report["findings"].as_array().unwrap().iter();
        let bugs = findings.flat_map(|finding| finding["bugs"].as_array().unwrap());
        let shown = bugs.map(|bug| format!("{} {}", bug["id"], bug["confidence"]).replace('"', ""));
        shown.filter(|bug| bug.starts_with("DEMO")).collect()
    }
}

fn listed(filters: &[&str]) -> Vec<Value> {
    run([&["bugs", "list", "-f", "json"], filters].concat()).json().as_array().unwrap().clone()
}

#[test]
fn distinctive_text_confirms_a_bug_and_every_format_says_what_to_do() {
    let (gather, scratch) = (Gather { target: Some("4.18.11"), ..CRASH }, Scratch::new());
    assert_eq!(gather.bugs(), ["DEMO-1 confirmed"]);
    let bug = &gather.report()["findings"][0]["bugs"][0];
    assert_eq!((&bug["fix"], &bug["aliases"]), (&json!("4.18.13"), &json!(["DEMO-2"])));
    for format in ["table", "json", "junit", "html", "markdown", "jira-wiki", "jira-adf"] {
        let arguments = gather.write(&scratch).into_iter().chain(["-f".into(), format.into()]);
        let shown = run(arguments).stdout.replace('\\', "");
        let shown = shown.split_whitespace().collect::<Vec<_>>().join(" ");
        let advice =
            "You run 4.18.9; this is fixed in 4.18.13; your target 4.18.11 is still affected";
        for wanted in ["panics on an empty zone", advice, "Workaround: Name a zone"] {
            assert!(shown.contains(wanted), "{format} lacks {wanted:?}:\n{shown}");
        }
    }
}

#[test]
fn a_stream_is_given_the_id_of_its_own_backport() {
    assert_eq!(Gather { version: "4.16.29", ..CRASH }.bugs(), ["DEMO-2 confirmed"]);
}

#[test]
fn a_bug_that_a_rule_links_also_has_the_id_of_the_streams_backport() {
    let scratch = Scratch::new();
    let arguments = Gather { version: "4.19.27", ..CRASH }.write(&scratch);
    let pod = "g/namespaces/openshift-operator-lifecycle-manager/pods/catalog-operator-1";
    let log = "panic: runtime error: invalid memory address or nil pointer dereference\n\n\
               goroutine 7 [running]:\nexample.com/bundle.sortUnpackJobs.func1(0x1)\n";
    scratch.file(&format!("{pod}/catalog-operator/catalog-operator/logs/current.log"), log);
    let report = report(arguments);
    let mut findings = report["findings"].as_array().unwrap().iter();
    let panic = findings.find(|finding| finding["rule"] == "catalog-operator-unpack-jobs-panic");
    let bug = &panic.unwrap()["bugs"][0];
    assert_eq!((&bug["id"], &bug["fix"]), (&json!("OCPBUGS-79700"), &json!("4.19.28")));
    assert!(bug["url"].as_str().unwrap().ends_with("/OCPBUGS-79700"));
    assert!(bug["aliases"].as_array().unwrap().contains(&json!("OCPBUGS-79400")));
}

#[test]
fn a_key_of_another_jira_links_to_its_own_tracker_or_to_none() {
    let scratch = Scratch::new();
    let arguments = Gather { version: "4.16.29", ..CRASH }.write(&scratch);
    let unlinked = report(arguments.clone());
    assert_eq!(unlinked["findings"][0]["bugs"][0]["url"], Value::Null);
    let shown = run(["render", &scratch.file("report.json", unlinked.to_string())]).stdout;
    assert!(shown.contains("DEMO-2") && !shown.contains("browse/DEMO"), "{shown}");

    scratch.file(
        "bugs.yaml",
        RECORDS.replacen("  seen:", "  url: https://jira.example.com/browse/DEMO-1\n  seen:", 1),
    );
    let linked = report(arguments);
    assert_eq!(linked["findings"][0]["bugs"][0]["url"], "https://jira.example.com/browse/DEMO-2");

    let rule = "{id: own, title: Own, component: etcd, severity: error, explanation: E., remediation: R., \
                signature: {pattern: the widget is gone, in: [{logs: shop}]}, bugs: [{id: OPS-1}, {id: OCPBUGS-1}]}";
    let paste = scratch.file("paste", "the widget is gone");
    let bugs = &report(["--rules", &scratch.file("own.yaml", rule), &paste])["findings"][0]["bugs"];
    assert_eq!(
        json!([bugs[0]["url"], bugs[1]["url"]]),
        json!([null, "https://issues.redhat.com/browse/OCPBUGS-1"])
    );
}

#[test]
fn a_cluster_that_has_the_fix_is_never_told_of_the_bug() {
    for version in ["4.16.30", "4.18.20", "4.19.0"] {
        assert_eq!(Gather { version, ..CRASH }.bugs(), [""; 0], "{version}");
    }
}

#[test]
fn a_release_that_may_have_the_fix_is_not_confirmed() {
    let first = |version| Gather { version, ..CRASH }.bugs().remove(0);
    assert_eq!(first("4.17.5"), "DEMO-1 related");
    assert_eq!(first("4.15.5"), "DEMO-1 suspected");
    assert_eq!(first("4.18.0-0.nightly-2025-01-01-000000"), "DEMO-1 suspected");
}

#[test]
fn another_platform_rules_a_bug_out() {
    assert_eq!(Gather { platform: "GCP", ..CRASH }.bugs(), ["DEMO-3 related"]);
}

#[test]
fn without_its_text_a_bug_is_related_and_the_stack_orders_them() {
    let bugs = |frame| Gather { frame, ..CRASH }.bugs();
    assert_eq!(bugs("example.com/forwarders.Sort(0x0)"), ["DEMO-3 related", "DEMO-1 related"]);
    assert_eq!(bugs("example.com/main.run(0x0)"), ["DEMO-1 related", "DEMO-3 related"]);
}

#[test]
fn a_pod_that_works_has_no_bug_whatever_it_once_logged() {
    assert_eq!(Gather { is_crashing: false, ..CRASH }.bugs(), [""; 0]);
}

#[test]
fn a_bug_changes_nothing_else_about_a_finding() {
    let findings = |version| {
        let mut findings = Gather { version, ..CRASH }.report()["findings"].take();
        for finding in findings.as_array_mut().unwrap() {
            finding["bugs"].take();
        }
        findings
    };
    assert_eq!(findings("4.18.9"), findings("4.19.0"));
}

#[test]
fn the_built_in_records_pass_their_checks_and_each_is_listed() {
    let (checked, all) = (run(["rules", "check"]), listed(&[]));
    let wanted = format!("{} bug records loaded", all.len());
    assert!(checked.stdout.contains(&wanted), "{}{}", checked.stdout, checked.stderr);
    assert!(all.len() >= 450);
}

#[test]
fn every_bug_of_a_built_in_rule_has_a_record() {
    let all = listed(&[]);
    let has_record = |id: &&Value| {
        all.iter().any(|bug| bug["id"] == **id || bug["aliases"].as_array().unwrap().contains(id))
    };
    let rules = run(["rules", "list", "-f", "json"]).json();
    let ids = rules.as_array().unwrap().iter().flat_map(|rule| rule["bugs"].as_array().unwrap());
    let missing: Vec<_> = ids.filter(|id| !has_record(id)).collect();
    assert!(missing.is_empty(), "add records to rules/bugs/ for {missing:?}");
}

#[test]
fn a_bug_is_found_by_any_id_and_rules_show_points_to_it() {
    let link = "https://issues.redhat.com/browse/OCPBUGS-39108";
    for id in ["OCPBUGS-60090", "ocpbugs-60183", "39108", link] {
        assert_eq!(run(["bugs", "show", "-f", "json", id]).json()["id"], "OCPBUGS-60090", "{id}");
    }
    assert_eq!(listed(&["OCPBUGS-60183", "OCPBUGS-39108"]).len(), 1);
    assert!(run(["bugs", "show", "OCPBUGS-60183"]).stdout.contains("4.16.48 (OCPBUGS-60183)"));
    assert!(run(["rules", "show", "BZ-1812584"]).stderr.contains("bugs show BZ-1812584"));
    let unknown = run(["bugs", "show", "OCPBUGS-1"]);
    assert!(unknown.code == 2 && unknown.stderr.contains("no record of `OCPBUGS-1`"));
}

#[test]
fn the_list_is_filtered_by_component_and_release() {
    let has_it = |component, release| {
        let bugs = listed(&["--component", component, "--affects", release]);
        bugs.iter().any(|bug| bug["id"] == "OCPBUGS-60090")
    };
    assert!(has_it("image-*", "4.17.37") && has_it("image-registry", "4.17"));
    assert!(!has_it("etcd", "4.17.37") && !has_it("*", "4.17.38") && !has_it("*", "4.18"));
}

#[test]
fn each_mistake_in_a_record_is_reported() {
    let scratch = Scratch::new();
    let broken = RECORDS.replace("4.18.20", "soon").replace("in zones.First", "elsewhere");
    let broken = broken.replace("DEMO-3", "DEMO-2").replace("[zone]", "[Zone]");
    let checked = run(["rules", "check", &scratch.file("bugs.yaml", broken)]);
    assert_eq!(checked.code, 2);
    for wanted in ["`soon` is no release", "sample does not match", "also has a record", "`Zone`"] {
        assert!(checked.stderr.contains(wanted), "{wanted}: {}", checked.stderr);
    }
}

#[test]
fn the_record_in_the_manual_loads() {
    let (manual, scratch) = (std::fs::read_to_string("docs/bugs.md").unwrap(), Scratch::new());
    let example = manual.split("```yaml\n").nth(1).unwrap().split("```").next().unwrap();
    let checked = run(["rules", "check", &scratch.file("bugs.yaml", example)]);
    assert!(checked.stdout.contains("1 bug record loaded"), "{}", checked.stderr);
}

#[test]
#[ignore = "needs python3"]
fn the_script_lists_only_ids_that_are_new() {
    let scratch = Scratch::new();
    let notes = "## RHBA-2026:1 - Platform 4.2.5 update\n### Fixed issues\n\
                 * Recorded. (OCPBUGS-60090)\n* Set aside. (OCPBUGS-385)\n* New. (OCPBUGS-9999999)\n";
    let notes = scratch.file("4.20.txt", notes);
    let output = Command::new("python3").args(["scripts/new_bugs.py", &notes]).output().unwrap();
    let listed = String::from_utf8(output.stdout).unwrap();
    assert_eq!(listed, format!("OCPBUGS-9999999\t4.20.5\tFixed issues\t{notes}:5\n"));
    assert_eq!(output.status.code(), Some(1));
}
