//! `timeline`: what happened first?

use serde_json::{Value, json};

use crate::support::{Scratch, report, run, run_with_stdin};

const STUCK: &str = "testdata/stuck-update";

fn at(clock: &str) -> String {
    format!("2024-03-05T{clock}:00Z")
}

fn event(
    name: &str,
    (kind, about): (&str, &str),
    reason: &str,
    message: &str,
    clock: &str,
) -> Value {
    json!({"kind": "Event", "metadata": {"name": name, "namespace": "shop"}, "type": "Warning",
        "reason": reason, "message": message, "count": 5, "firstTimestamp": at(clock), "lastTimestamp": at(clock),
        "involvedObject": {"kind": kind, "namespace": "shop", "name": about}})
}

fn crashed_pod(index: usize, clock: &str) -> Value {
    json!({"kind": "Pod", "metadata": {"name": format!("web-{index}"), "namespace": "shop"},
        "spec": {"nodeName": format!("node-{}", index % 2)},
        "status": {"containerStatuses": [{"name": "web", "ready": true, "restartCount": 1,
            "lastState": {"terminated": {"exitCode": 137, "reason": "Killed", "finishedAt": at(clock)}}}]}})
}

/// The install ran from 08:00 to 08:40.
fn timeline(objects: Vec<Value>, journal: &str, arguments: &[&str]) -> Value {
    let installed = json!({"kind": "ClusterVersion", "metadata": {"name": "version"}, "status": {"history": [
        {"state": "Completed", "version": "4.14.3", "startedTime": at("08:00"), "completionTime": at("08:40")}]}});
    let items = [vec![installed], objects].concat();
    let scratch = Scratch::new();
    scratch.file("in/objects.json", json!({"kind": "List", "items": items}).to_string());
    scratch.file("in/node.journal", journal);
    let fixed = [
        "timeline",
        "-f",
        "json",
        "--at",
        &at("12:00"),
        "--only",
        "node-not-ready",
        &scratch.path("in"),
    ];
    run([&fixed[..], arguments].concat()).json()
}

/// All but the install's own two moments.
fn lines(timeline: &Value) -> Vec<String> {
    let line = |moment: &Value| {
        let (time, text) = (moment["time"].as_str().unwrap(), moment["text"].as_str().unwrap());
        format!("{} {text} x{}", &time[11..16], moment["count"])
    };
    let moments = timeline["moments"].as_array().unwrap().iter();
    moments.filter(|moment| moment["kind"] != "update").map(line).collect()
}

#[test]
fn the_report_carries_the_default_timeline() {
    let moments = run(["timeline", "-f", "json", STUCK]).json()["moments"].clone();
    let report = report([STUCK]);
    assert_eq!(report["timeline"], moments);
    let moments = moments.as_array().unwrap();
    assert!(moments.is_sorted_by_key(|moment| moment["time"].as_str()));
    let findings = moments.iter().filter(|moment| moment["kind"] == "finding");
    assert_eq!(findings.count(), report["findings"].as_array().unwrap().len());
    let table = run(["timeline", STUCK]).stdout;
    assert!(
        table.find("update    Update from").unwrap() < table.find("finding").unwrap(),
        "{table}"
    );
}

#[test]
fn repeats_fold_and_a_later_outbreak_stands_apart() {
    let pods =
        (0..300).map(|index| crashed_pod(index, if index < 299 { "10:00" } else { "11:30" }));
    assert_eq!(
        lines(&timeline(pods.collect(), "", &[])),
        [
            "10:00 Exit code 137 (Killed) from web in 299 pods of shop x299",
            "11:30 Exit code 137 (Killed) from web in pod web-299 x1"
        ]
    );
}

#[test]
fn filters_narrow_by_time_node_and_component() {
    let objects = || {
        let late = event("e", ("Node", "node-1"), "DiskSlow", "it is slow", "11:00");
        vec![crashed_pod(0, "09:00"), crashed_pod(1, "10:00"), late]
    };
    let times = |arguments: &[&str]| {
        let lines = lines(&timeline(objects(), "", arguments));
        lines.iter().map(|line| &line[..5]).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(times(&["--since", "2h"]), "10:00 11:00");
    assert_eq!(times(&["--until", &at("10:00")]), "09:00 10:00");
    assert_eq!(times(&["--node", "node-1"]), "10:00 11:00");
    assert_eq!(times(&["--component", "shop"]), "09:00 10:00");
}

#[test]
fn a_crowded_timeline_folds_the_install_and_says_what_it_left_out() {
    let objects = || {
        let noise = |index: usize| {
            let clock = if index < 50 { "08:20" } else { "10:00" };
            event(&format!("e{index}"), ("Pod", "web-0"), &format!("Reason{index}"), "no", clock)
        };
        (0..100).map(noise).collect()
    };
    let short = timeline(objects(), "", &[]);
    let shown = lines(&short);
    assert!(shown[0].starts_with("08:20 During the install") && shown[0].ends_with("x250"));
    assert!(shown.len() < 30);
    assert_eq!(short["omitted"], 51 - shown.len());
    let all = timeline(objects(), "", &["--all"]);
    assert_eq!((lines(&all).len(), &all["omitted"]), (100, &json!(0)));
}

#[test]
fn a_boot_in_a_merged_journal_is_its_own_nodes_and_counts_once() {
    let journal = "\
Mar 05 09:58:00 node-0 systemd[1]: Stopped the kubelet.
-- Boot 0123456789abcdef0123456789abcdef --
Mar 05 09:59:00 node-1 kubelet[7]: still here
Mar 05 10:00:00 node-0 systemd[1]: Starting the kubelet.
";
    let rebooted = event("e", ("Node", "node-0"), "Rebooted", "it has been rebooted", "10:01");
    assert_eq!(lines(&timeline(vec![rebooted], journal, &[])), ["10:00 Reboot of node node-0 x1"]);
}

#[test]
fn events_tell_of_changes_that_the_operator_no_longer_shows() {
    let changed = |name, change: &str, clock| {
        let message = format!("Status for clusteroperator/dns changed: Degraded changed {change}");
        let mut event =
            event(name, ("Deployment", "dns"), "OperatorStatusChanged", &message, clock);
        event["type"] = "Normal".into();
        event
    };
    let objects = vec![
        changed("a", "from False to True (\"no pods\")", "10:00"),
        changed("b", "from True to False (\"All is well\")", "10:30"),
        json!({"kind": "ClusterOperator", "metadata": {"name": "dns"}, "status": {"conditions": [
            {"type": "Degraded", "status": "False", "lastTransitionTime": at("10:30")}]}}),
    ];
    assert_eq!(
        lines(&timeline(objects, "", &[])),
        [
            "10:00 Degraded=True on operator dns: no pods x1",
            "10:30 Degraded=False on operator dns x1"
        ]
    );
}

#[test]
fn no_year_is_made_up() {
    let journal = b"Mar 05 09:58:00 a crio[1]: x\n-- Reboot --\nMar 05 10:00:00 a crio[1]: y\n";
    let undated = run_with_stdin(["timeline", "-"], journal);
    assert!(undated.code == 0 && undated.stdout.contains("--at"), "{}", undated.stdout);
    let dated = run_with_stdin(["timeline", "--at", "2024-03-06", "-"], journal).stdout;
    assert!(dated.contains("10:00:00 reboot    Reboot of node a"), "{dated}");
}

#[test]
fn a_misspelt_filter_is_pointed_out_and_unusable_input_exits_3() {
    let text = run(["timeline", "--node", "mastr-0", "--component", "ectd", STUCK]).stdout;
    assert!(text.contains("--node mastr-0 matches no node in the input. Similar: master-0."));
    assert!(text.contains("--component ectd matches no component in the input."), "{text}");
    assert_eq!(run_with_stdin(["timeline", "-"], b"").code, 3);
}
