//! `healthy` rests on whole lists, and the requests for more data fit the cluster.

use must_diagnose::report::State;
use must_diagnose::{Format, render};
use serde_json::json;

use crate::gather::{Gather, alarms};
use crate::support::run;

/// A part of the paths of each vital list, and how the summary names the list.
const VITAL: [(&str, &str); 4] = [
    ("/clusterversions/", "ClusterVersion"),
    ("/clusteroperators/", "cluster operators"),
    ("/nodes/", "nodes"),
    ("/machineconfigpools/", "pools"),
];

fn assert_inconclusive(gather: &Gather, noun: &str, harm: &str) {
    let report = gather.report();
    let summary = &report.verdict.summary;
    assert_eq!(report.verdict.state, State::Inconclusive, "{noun}, {harm}: {summary}");
    let (fine, missing) = summary.split_once(", but ").unwrap();
    assert!(fine.starts_with("No failure was found in ") && missing.contains(noun), "{summary}");
    assert_eq!(alarms(&report), [""; 0], "{noun}, {harm}");
}

#[test]
fn one_spoilt_file_of_a_vital_list_is_never_healthy() {
    type Harm = (&'static str, fn(&str) -> String);
    let harms: [Harm; 6] = [
        ("emptied", |_| String::new()),
        ("only a marker", |_| "---\n".into()),
        ("zeroed", |text| "\0".repeat(text.len())),
        ("an error page", |_| "Error from server (Timeout): the request timed out\n".into()),
        ("cut before its status", |text| text[..text.find("\nstatus:").unwrap()].into()),
        ("cut in a condition", |text| text[..text.find("    type:").unwrap()].into()),
    ];
    let healthy = Gather::healthy();
    assert_eq!(healthy.report().verdict.state, State::Healthy);
    for (part, noun) in VITAL {
        let (path, content) = healthy.0.iter().rfind(|(path, _)| path.contains(part)).unwrap();
        for (name, harm) in harms {
            let spoilt = healthy.clone().with(path, harm(str::from_utf8(content).unwrap()));
            assert_inconclusive(&spoilt, noun, name);
        }
        assert_inconclusive(&healthy.clone().without(part), noun, "all dropped");
    }
}

#[test]
fn nodes_and_pools_show_that_a_file_of_the_other_was_dropped() {
    for (file, noun, note) in [
        ("nodes/worker-1.yaml", "nodes", "The pools count 5 nodes, and the input holds 4."),
        ("pools/worker.yaml", "pools", "Nodes are in the pool worker, which the input lacks."),
    ] {
        let gather = Gather::healthy().without(file);
        assert_inconclusive(&gather, noun, "one dropped");
        assert!(gather.report().coverage.notes.iter().any(|own| own == note));
    }
}

#[test]
fn the_configurations_nodes_do_not_stand_in_for_the_real_ones() {
    let config = json!({"apiVersion": "config.openshift.io/v1", "kind": "Node", "metadata": {"name": "cluster"}});
    let path = "cluster-scoped-resources/config.openshift.io/nodes.yaml";
    let gather = Gather::healthy().with(path, json!({"items": [config]}).to_string());
    assert_eq!(gather.report().verdict.state, State::Healthy);
    assert_inconclusive(&gather.without("core/nodes/"), "lacks the nodes", "all dropped");
}

#[test]
fn only_this_clusters_network_plugin_is_asked_for() {
    for (own, wanted, other) in [
        ("OVNKubernetes", "openshift-ovn-kubernetes", "openshift-sdn"),
        ("OpenShiftSDN", "openshift-sdn", "openshift-ovn-kubernetes"),
    ] {
        let gather = Gather::healthy().edit("networks/", |network| {
            network["spec"]["networkType"] = own.into();
            network["status"]["networkType"] = own.into();
        });
        let requests = format!("{:?}", gather.report().coverage.missing);
        assert!(requests.contains(wanted) && !requests.contains(other), "{requests}");
        assert!(!requests.contains("openshift-logging"), "no add-on is in sight: {requests}");
    }
}

#[test]
fn what_was_not_checked_takes_five_lines_unless_asked_for() {
    let below_heading = |text: &str| text.split_once("Not checked").unwrap().1.lines().count() - 1;
    let damaged = Gather::healthy().edit("/nodes/", |node| *node = "junk".into());
    for gather in [Gather::healthy(), damaged] {
        let text = render(&gather.report(), Format::Table);
        assert!(below_heading(&text) <= 5 && text.contains("more with --verbose"), "{text}");
    }
    let all = run(["--verbose", "testdata/healthy"]).stdout;
    assert!(below_heading(&all) > 5 && all.contains("ns/openshift-etcd"), "{all}");
}
