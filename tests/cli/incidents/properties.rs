//! What must hold for any incident, whatever is added to it or taken from it.
//!
//! The seed is fixed. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` ask for more cases, or for others.

use std::collections::BTreeSet;

use must_diagnose::Catalog;
use must_diagnose::report::{Finding, Report, State};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed, contextualize_config};
use serde_json::{Value, json};

use super::expectation::{is_error, roots};
use super::overlay::{HEALTHY, INCIDENTS, Overlay, diagnose, diagnose_with};
use crate::support::{RULE_HEAD, Scratch, edited};

fn config() -> Config {
    contextualize_config(Config {
        cases: 12,
        rng_seed: RngSeed::Fixed(1),
        max_shrink_iters: 0,
        failure_persistence: None,
        ..Config::default()
    })
}

/// By name, which is what a failure prints.
fn incidents() -> impl Strategy<Value = String> {
    select(Vec::from_iter(INCIDENTS.iter().map(|incident| incident.name.clone())))
}

fn cluster(incident: &str) -> Overlay {
    HEALTHY.under(&Overlay::read(incident))
}

/// Each error's rule, with the rule of its root.
fn story(report: &Report) -> BTreeSet<(&str, &str)> {
    let cause = |effect: &&Finding| {
        report.findings.iter().find(|cause| Some(&cause.id) == effect.caused_by.as_ref())
    };
    let root = |finding| std::iter::successors(Some(finding), cause).last().unwrap();
    let errors = report.findings.iter().filter(|finding| is_error(finding));
    errors.map(|finding| (&*finding.rule, &*root(finding).rule)).collect()
}

fn first_rule(report: &Report) -> Option<&str> {
    roots(report).first().map(|root| &*root.rule)
}

fn condition(name: &str, status: &str, minutes_ago: i32, message: &str) -> Value {
    let minute = 12 * 60 - minutes_ago;
    let since = format!("2026-03-10T{:02}:{:02}:00Z", minute / 60, minute % 60);
    json!({"type": name, "status": status, "lastTransitionTime": since, "message": message})
}

fn with_condition(kind: &str, name: &str, condition: Value) -> Value {
    json!({"kind": kind, "metadata": {"name": name}, "status": {"conditions": [condition]}})
}

/// The pods and logs of an incident, as a customer's copies of the same programs.
fn as_workload(incident: &Overlay) -> Overlay {
    let is_hit = |pod: &&Value| {
        incident.objects.iter().any(|own| own["metadata"]["name"] == pod["metadata"]["name"])
    };
    let whole = HEALTHY.under(incident);
    let pods = whole.objects.iter().filter(|object| object["kind"] == "Pod").filter(is_hit);
    let mut workload = Overlay::of(pods.cloned());
    for pod in &mut workload.objects {
        pod["metadata"]["namespace"] = "shop".into();
    }
    for (name, text) in &incident.logs {
        workload.logs.insert(format!("shop/{}", name.split_once('/').unwrap().1), text.clone());
    }
    workload
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_noise_of_a_healthy_cluster_changes_no_story(incident in incidents()) {
        let noisy = HEALTHY.under(&Overlay::read("noise")).under(&Overlay::read(&incident));
        let (before, after) = (cluster(&incident).diagnose(), noisy.diagnose());
        prop_assert_eq!(story(&before), story(&after));
        prop_assert_eq!(first_rule(&before), first_rule(&after));
    }

    #[test]
    fn an_unrelated_fault_is_one_more_root(incident in incidents(), minutes_ago in 45..700) {
        let error = "the ledger holds seven shards, and the eighth has a bad checksum";
        let fault = condition("Degraded", "True", minutes_ago, error);
        let fault = Overlay::of([with_condition("ClusterOperator", "cloud-credential", fault)]);
        let (before, after) = (cluster(&incident), cluster(&incident).under(&fault));
        let (before, after) = (before.diagnose(), after.diagnose());
        prop_assert_eq!(roots(&after).len(), roots(&before).len() + 1);
        prop_assert!(roots(&after).iter().any(|root| root.message.contains(error)));
        prop_assert!(story(&after).is_superset(&story(&before)));
    }

    #[test]
    fn a_cause_explains_only_what_began_about_when_it_did_or_later(
        operator in select(vec!["etcd", "kube-apiserver", "kube-scheduler", "dns", "network"]),
        effect_ago in 180..700,
        lead in 0..10,
        delay in 60..150,
    ) {
        let roots_with_node_lost = |minutes_ago| {
            let lost = condition("Ready", "Unknown", minutes_ago, "Kubelet stopped posting node status.");
            let waiting = condition("Degraded", "True", effect_ago, "1 of 3 pods is not ready");
            let incident = Overlay::of([
                with_condition("Node", "master-1", lost),
                with_condition("ClusterOperator", operator, waiting),
            ]);
            roots(&HEALTHY.under(&incident).diagnose()).len()
        };
        prop_assert_eq!(roots_with_node_lost(effect_ago + lead), 1);
        prop_assert_eq!(roots_with_node_lost(effect_ago - delay), 2);
    }

    #[test]
    fn a_customers_failing_pods_change_no_verdict(
        incident in prop_oneof![Just("noise".to_owned()), incidents()],
        copied in incidents(),
    ) {
        let crowded = cluster(&incident).under(&as_workload(&Overlay::read(&copied)));
        let (before, after) = (cluster(&incident).diagnose(), crowded.diagnose());
        prop_assert_eq!(before.verdict.state, after.verdict.state);
        prop_assert_eq!(story(&before), story(&after));
    }

    #[test]
    fn a_cluster_is_never_healthy_without_its_main_lists(
        lost in subsequence(
            vec!["clusterversions", "clusteroperators", "nodes", "machineconfigpools"],
            1..=2,
        ),
        tenths_kept in proptest::option::of(prop_oneof![Just(0_usize), 1_usize..10]),
    ) {
        let files = HEALTHY.gather().into_iter().filter_map(|(path, mut content)| {
            if lost.iter().any(|list| path.ends_with(&format!("/{list}.yaml"))) {
                content.truncate(content.len() * tenths_kept? / 10);
            }
            Some((path, content))
        });
        prop_assert_ne!(diagnose(files.collect()).verdict.state, State::Healthy);
    }

    #[test]
    fn other_names_and_another_order_change_only_the_names(
        incident in incidents(),
        names in Just(vec!["node-a", "ip-10-0-7-9", "rack2-u14", "b", "zz-9", "ocp-4x-m1"]).prop_shuffle(),
        turn in 0_usize..100,
    ) {
        let mut turned = cluster(&incident);
        turned.objects.rotate_left(turn);
        turned.objects.reverse();
        let old = ["master-0", "master-1", "master-2", "worker-0", "worker-1", "worker-2"];
        // A rendered config's name, such as rendered-master-0a1b, is not a node's.
        let kept = [("rendered-master-", "\0m"), ("rendered-worker-", "\0w")];
        let names: Vec<String> = names.iter().map(|name| format!("{name}-host")).collect();
        let renamed = old.into_iter().zip(names.iter().map(String::as_str));
        let changes = Vec::from_iter(kept.into_iter().chain(renamed).chain(kept.map(|(a, b)| (b, a))));
        let mut files = edited(&turned.gather(), &changes);
        files.reverse();
        let (before, after) = (cluster(&incident).diagnose(), diagnose(files));
        prop_assert_eq!(story(&before), story(&after));
        let prints = |report| Vec::from_iter(roots(report).iter().map(|root| root.fingerprint.clone()));
        prop_assert_eq!(prints(&before), prints(&after));
    }
}

#[test]
fn a_text_rule_renames_a_root_and_makes_no_new_one() {
    let scratch = Scratch::new();
    let with_one_line = INCIDENTS.iter().filter(|incident| !incident.expect.evidence.is_empty());
    let some = with_one_line.step_by(INCIDENTS.len() / config().cases as usize + 1);
    // Its root is a line in the log of nodes that work.
    for incident in some.chain([&Overlay::read("faults/conntrack-table-full")]) {
        let patterns = Vec::from_iter(incident.expect.evidence.iter().map(|it| regex::escape(it)));
        let places = json!([{"kind": "*"}, {"logs": "*"}, {"unit": "*"}]);
        let rule = format!("{RULE_HEAD}signature: {}", json!({"pattern": patterns, "in": places}));
        let catalog = Catalog::load(&[scratch.file("mine.yaml", rule).into()]).unwrap();
        let cluster = HEALTHY.under(incident);
        let (before, after) = (cluster.diagnose(), diagnose_with(&catalog, cluster.gather()));
        assert!(roots(&after).len() <= roots(&before).len().max(1), "{}", incident.name);
    }
}
