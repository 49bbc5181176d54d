//! Remedies hold this cluster's names, and can be run in its state.

use must_diagnose::report::Report;

use crate::gather::{Gather, found, report_of_all};
use crate::inputs::file;

const PANIC: &str = "panic: zone table is empty";

fn commands<'a>(report: &'a Report, rule: &str) -> Vec<&'a str> {
    let lines = found(report, rule).remediation.lines();
    lines.filter_map(|line| line.strip_prefix("$ ")).collect()
}

fn with_etcd(last_words: [Option<&str>; 3]) -> Gather {
    last_words.into_iter().enumerate().fold(Gather::healthy(), |gather, (number, words)| {
        let node = format!("master-{number}");
        gather.pod(&format!("openshift-etcd/etcd-{node}/etcd"), &node, words)
    })
}

/// An operator cannot resolve a name.
fn unresolved() -> Gather {
    Gather::healthy().edit("clusteroperators/dns.yaml", |operator| {
        let degraded = &mut operator["status"]["conditions"][0];
        degraded["status"] = "True".into();
        degraded["message"] = "dial tcp: lookup db.example.com: no such host".into();
    })
}

#[test]
fn a_command_for_any_node_gets_one_that_is_ready() {
    let report = unresolved().node_lost("master-0", "13:00").report();
    let own = commands(&report, "name-not-resolved");
    assert!(own[0].starts_with("oc debug node/master-1 "), "{own:?}");
}

#[test]
fn with_the_api_down_every_command_runs_on_a_node_or_is_said_to_wait() {
    let report = with_etcd([Some(PANIC), Some(PANIC), None]).report();
    let logs = "sudo sh -c 'tail -n 200 /var/log/pods/openshift-etcd_etcd-master-0*/etcd/*.log'";
    let own = commands(&report, "container-panics");
    assert_eq!(own[0], format!("ssh core@master-0 \"{logs}\""));
    for finding in &report.findings {
        let first_oc = finding.remediation.find("$ oc ").map(|at| &finding.remediation[..at]);
        assert!(first_oc.is_none_or(|before| before.contains("the API answers")), "{finding:#?}");
    }
    for request in &report.coverage.missing {
        let waits = request.what.ends_with("once the API answers");
        assert!(waits || request.collect.starts_with("ssh "), "{request:?}");
    }
}

#[test]
fn a_silent_kubelet_is_reached_over_ssh_and_the_api_is_still_used() {
    let report = Gather::healthy().node_lost("worker-0", "13:00").report();
    assert_eq!(
        commands(&report, "node-not-ready"),
        [
            "oc describe node worker-0",
            "ssh core@worker-0 sudo journalctl --no-pager -u kubelet -u crio --lines=200",
        ]
    );
    let journals = report.coverage.missing.iter().find(|own| own.what == "node journals");
    assert_eq!(
        journals.unwrap().collect,
        "ssh core@worker-0 sudo journalctl --no-pager > node.journal"
    );
}

#[test]
fn a_journal_alone_can_show_that_a_kubelet_is_silent() {
    let line = "systemd[1]: crio.service: Failed with result 'exit-code'.";
    let lines = (0..9).map(|minute| format!("May 23 13:5{minute}:00 worker-0 {line}\n"));
    let report = report_of_all(&[&vec![file("node.log", lines.collect::<String>())]]);
    let own = commands(&report, "crio-not-running");
    assert!(own[0].starts_with("ssh core@worker-0 sudo journalctl"), "{own:?}");
}

#[test]
fn a_name_that_a_shell_would_interpret_stays_a_placeholder() {
    let gather =
        unresolved().edit("nodes/master-0", |node| node["metadata"]["name"] = "a;b".into());
    let report = gather.report();
    assert!(commands(&report, "name-not-resolved")[0].starts_with("oc debug node/<any-node> "));
}

#[test]
fn a_bootstrap_host_is_no_node_of_a_cluster() {
    let line = "bootstrap release-image-download.sh[7]: Error: initializing source \
                docker://registry.example.com/a:1: manifest unknown";
    let lines = (0..9).map(|minute| format!("May 23 13:5{minute}:00 {line}\n"));
    let report = report_of_all(&[&vec![file("node.log", lines.collect::<String>())]]);
    let own = commands(&report, "image-not-found");
    assert!(own[0].starts_with("ssh core@bootstrap sudo journalctl"), "{own:?}");
    let headline = &found(&report, "image-not-found").headline;
    assert!(headline.ends_with("(registry.example.com, seen by bootstrap)"), "{headline}");
}
