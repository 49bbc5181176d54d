//! What CI jobs and ticket systems build on.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::support::{BINARY, Scratch, report, run};

const STUCK: &str = "testdata/stuck-update.tar.gz";

fn crashing_cluster(id: &str, day: &str, pods: &[(&str, &str)]) -> String {
    let pod = |(name, node): &(&str, &str)| {
        format!(
            "---\napiVersion: v1\nkind: Pod\nspec: {{nodeName: {node}}}\n\
             metadata: {{name: {name}, namespace: openshift-console, creationTimestamp: '{day}T10:00:00Z'}}\n\
             status: {{containerStatuses: [{{name: c, restartCount: 9, state: {{waiting: {{reason: CrashLoopBackOff}}}}}}]}}\n"
        )
    };
    let version =
        "apiVersion: config.openshift.io/v1\nkind: ClusterVersion\nmetadata: {name: version}";
    format!("{version}\nspec: {{clusterID: {id}}}\n{}", pods.iter().map(pod).collect::<String>())
}

fn first_finding(dump: &str) -> Value {
    report([Scratch::new().file("dump", dump)])["findings"][0].clone()
}

#[test]
fn ids_survive_new_times_pod_hashes_and_node_names() {
    let later_pods = [("console-84bc7d9f6-m5n6p", "node-b"), ("console-84bc7d9f6-q7r8s", "node-c")];
    let monday = first_finding(&crashing_cluster(
        "one",
        "2024-03-04",
        &[("console-6d9f7c5b4-x2x4z", "node-a")],
    ));
    let friday = first_finding(&crashing_cluster("one", "2024-03-08", &later_pods));
    let elsewhere = first_finding(&crashing_cluster("two", "2025-01-01", &later_pods));
    let other_problem = first_finding(&crashing_cluster(
        "one",
        "2024-03-04",
        &[("downloads-6d9f7c5b4-x2x4z", "node-a")],
    ));

    assert_eq!(monday["rule"], "pod-crash-looping");
    assert_eq!((&monday["id"], &monday["fingerprint"]), (&friday["id"], &friday["fingerprint"]));
    assert_eq!(monday["fingerprint"], elsewhere["fingerprint"]);
    assert_ne!(monday["id"], elsewhere["id"]);
    assert_ne!(monday["fingerprint"], other_problem["fingerprint"]);
}

/// Tickets and accepted-issues files hold these, so they may never change.
#[test]
fn the_keys_of_a_known_finding_are_permanent() {
    let finding = &report([STUCK])["findings"][0];
    assert_eq!(
        (finding["id"].as_str(), finding["fingerprint"].as_str()),
        (Some("md-dc94c6d03980eee5"), Some("mdfp-5ee77545bf41e8f6"))
    );
}

fn with_accepted(entry: &str) -> (i32, Value) {
    let scratch = Scratch::new();
    let file =
        scratch.file("accepted.yaml", format!("accepted:\n  - {{{entry}, reason: Known.}}\n"));
    let ran = run(["-f", "json", "--fail-on", "error", "--accepted", &file, STUCK]);
    (ran.code, ran.json())
}

#[test]
fn an_accepted_cause_is_reported_and_fails_nothing() {
    for entry in ["rule: etcd-member-ip-migration-failed", "fingerprint: mdfp-5ee77545bf41e8f6"] {
        let (code, report) = with_accepted(entry);
        assert_eq!((code, &report["verdict"]["state"]), (0, &Value::from("unhealthy")));
        assert_eq!(report["findings"][0]["accepted"]["reason"], "Known.");
    }
}

#[test]
fn an_accepted_consequence_does_not_excuse_its_cause() {
    assert_eq!(with_accepted("rule: operator-degraded").0, 1);
}

#[test]
fn an_acceptance_expires_on_the_clock_of_the_archive() {
    assert_eq!(with_accepted("fingerprint: mdfp-5ee77545bf41e8f6, expires: 2020-03-12").0, 0);
    let (code, report) = with_accepted("fingerprint: mdfp-5ee77545bf41e8f6, expires: 2020-03-11");
    assert_eq!(code, 1);
    assert!(report["coverage"]["notes"].to_string().contains("had expired"));
}

#[test]
fn a_misspelt_key_in_accepted_issues_is_refused() {
    let scratch = Scratch::new();
    let file = scratch
        .file("accepted.yaml", "accepted:\n  - rule: a\n    reason: b\n    expiry: 2020-01-01\n");
    let ran = run(["--accepted", &file, STUCK]);
    assert_eq!(ran.code, 2);
    assert!(ran.stderr.contains("line 4") && ran.stderr.contains("expiry"), "{}", ran.stderr);
}

#[cfg(unix)]
fn prow_step(artifacts: &str, variables: &[(&str, &str)]) -> Option<i32> {
    let folder = Path::new(BINARY).parent().unwrap().display();
    let mut step = Command::new("bash");
    step.arg("contrib/prow/must-diagnose-commands.sh").env_remove("KUBECONFIG");
    step.env("PATH", format!("{folder}:{}", std::env::var("PATH").unwrap()));
    step.env("ARTIFACT_DIR", artifacts)
        .envs(variables.iter().copied())
        .output()
        .unwrap()
        .status
        .code()
}

#[cfg(unix)]
#[test]
fn the_prow_step_leaves_the_three_files_that_spyglass_shows() {
    let scratch = Scratch::new();
    scratch.file(
        "job/artifacts/e2e/gather-must-gather/artifacts/must-gather.tar",
        fs::read(STUCK).unwrap(),
    );
    let (job, out) = (scratch.path("job"), scratch.path("out"));

    assert_eq!(prow_step(&out, &[("MUST_DIAGNOSE_INPUT", &job)]), Some(0));
    for name in ["must-diagnose.json", "junit_must-diagnose.xml", "must-diagnose-summary.html"] {
        assert!(
            fs::read_to_string(format!("{out}/{name}")).unwrap().contains("BZ-1812860"),
            "{name}"
        );
    }
    assert_eq!(
        prow_step(&out, &[("MUST_DIAGNOSE_INPUT", &job), ("MUST_DIAGNOSE_FAIL_ON", "known-bug")]),
        Some(1)
    );
}

#[cfg(unix)]
#[test]
fn the_prow_step_survives_a_job_that_left_nothing() {
    let scratch = Scratch::new();
    let (empty, out) = (scratch.file("job/empty", ""), scratch.path("out"));
    assert_eq!(prow_step(&out, &[]), Some(0));
    assert_eq!(prow_step(&out, &[("MUST_DIAGNOSE_INPUT", &empty)]), Some(0));
    assert!(
        fs::read_to_string(format!("{out}/must-diagnose.json")).unwrap().contains("inconclusive")
    );
}

/// A stand-in for `oc` that gathers the sample, but only through the cluster's proxy.
#[cfg(unix)]
#[test]
fn the_prow_step_gathers_through_the_proxy_and_gates_only_if_asked() {
    use std::os::unix::fs::PermissionsExt;
    let scratch = Scratch::new();
    let script = format!("#!/bin/bash\n[[ $HTTPS_PROXY == squid ]] && cp {STUCK} \"${{3#*=}}\"\n");
    fs::set_permissions(scratch.file("bin/oc", script), fs::Permissions::from_mode(0o755)).unwrap();
    scratch.file("shared/proxy-conf.sh", "export HTTPS_PROXY=squid NO_PROXY=$NEVER_SET\n");
    let binaries = Path::new(BINARY).parent().unwrap().display();
    let path = format!("{}:{binaries}:{}", scratch.path("bin"), std::env::var("PATH").unwrap());
    let (shared, kubeconfig) = (scratch.path("shared"), scratch.file("shared/kubeconfig", ""));
    let step = |variable| {
        let job =
            [("PATH", &*path), ("SHARED_DIR", &shared), ("KUBECONFIG", &kubeconfig), variable];
        prow_step(&scratch.path("out"), &job)
    };
    assert_eq!(step(("MUST_DIAGNOSE_FAIL_ON", "error")), Some(1));
    assert_eq!(step(("MUST_DIAGNOSE_ACCEPTED", "no-such-file")), Some(0));
}

/// What `pkg/validation/test.go` in openshift/ci-tools asks of a step, and what would void its gate.
#[test]
fn the_prow_step_is_one_that_ci_operator_accepts() {
    let definition = fs::read_to_string("contrib/prow/must-diagnose-ref.yaml").unwrap();
    let step = &serde_yaml::from_str::<Value>(&definition).unwrap()["ref"];
    let commands =
        fs::read_to_string(Path::new("contrib/prow").join(step["commands"].as_str().unwrap()))
            .unwrap();
    assert!(!commands.contains("trap") || step["grace_period"].is_string());
    assert!(step["from"].is_string() && step["resources"]["requests"].is_object());
    assert!(step["best_effort"].is_null() && step["optional_on_success"].is_null());
    for variable in regex::Regex::new(r"MUST_DIAGNOSE_\w+").unwrap().find_iter(&commands) {
        let mut declared = step["env"].as_array().unwrap().iter();
        assert!(declared.any(|known| known["name"] == variable.as_str() && known["default"] == ""));
    }
}
