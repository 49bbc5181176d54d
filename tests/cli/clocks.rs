//! Inputs that were taken at different times, and nodes that disagree about the time.

use must_diagnose::report::{State, Status};
use serde_json::json;

use crate::gather::{Gather, NODES, alarms, at, found, report_of_all};
use crate::inputs::{KUBELET, below, file};
use crate::support::Files;

const FAILURE: &str = "failed to run Kubelet: unknown service runtime.v1.RuntimeService";

fn journal(host: &str, times: &[&str], text: &str) -> String {
    times.iter().map(|time| format!("May 23 {time}:00 {host} kubenswrapper[7]: {text}\n")).collect()
}

fn sosreport(time: &str, journal: &str) -> Files {
    vec![
        file("sos_commands/date/date_--utc", format!("Thu May 23 {time}:00 UTC 2019\n")),
        file("sos_commands/logs/journalctl_--no-pager", journal),
    ]
}

#[test]
fn a_later_sosreport_does_not_make_a_log_bundles_failure_recovered() {
    let lines = journal("master-0", &["13:58", "13:59", "14:00"], FAILURE);
    let bundle = vec![file("log-bundle-1/control-plane/192.0.2.4/journals/kubelet.log", lines)];
    let sosreport = sosreport("14:13", &journal("master-1", &["14:12"], "Started a session."));
    let together = [bundle.clone(), below("sos", &sosreport)].concat();
    for inputs in [&[&bundle, &sosreport][..], &[&sosreport, &bundle], &[&together]] {
        let report = report_of_all(inputs);
        assert_eq!(found(&report, KUBELET).status, Status::Active);
        assert_eq!(report.verdict.state, State::Unhealthy);
    }
}

#[test]
fn the_newest_gather_gives_the_state_and_the_older_only_history() {
    let broken = Gather::healthy().node_lost("worker-0", "13:00").pod(
        "openshift-dns/dns-default-x2x4z/dns",
        "worker-1",
        Some("panic: zone table is empty"),
    );
    let healthy = Gather::healthy();
    for (older, newer, state) in
        [(&broken, &healthy, State::Healthy), (&healthy, &broken, State::Unhealthy)]
    {
        let newer = newer.clone().taken_at("14:05");
        let alone = newer.report();
        let together = [below("a", &newer.0), below("b", &older.0)].concat();
        for inputs in [&[&older.0, &newer.0][..], &[&newer.0, &older.0], &[&together]] {
            let report = report_of_all(inputs);
            assert_eq!((report.verdict.state, alarms(&report)), (state, alarms(&alone)));
            assert_eq!(report.cluster.gathered_at, alone.cluster.gathered_at);
            let [problem] = &report.coverage.problems[..] else { panic!("{report:?}") };
            assert!(problem.reason.contains("5 minutes older"), "{problem:?}");
        }
    }
}

#[test]
fn the_later_of_a_gather_and_a_sosreport_has_the_last_word_on_its_node() {
    let failing = |times: &[&str]| sosreport(times[2], &journal("worker-0", times, FAILURE));
    let healthy = Gather::healthy();
    let before = report_of_all(&[&healthy.0, &failing(&["10:58", "10:59", "11:00"])]);
    assert_eq!(found(&before, KUBELET).status, Status::Recovered);
    assert_eq!(before.verdict.state, State::Healthy);

    let after = report_of_all(&[&healthy.0, &failing(&["16:58", "16:59", "17:00"])]);
    assert_eq!(found(&after, KUBELET).status, Status::Active);
    assert_eq!(after.verdict.state, State::Unhealthy);
}

/// Each node has a heartbeat, and one's is given.
fn beating(node: &str, beat: &str) -> Gather {
    NODES.into_iter().fold(Gather::healthy(), |gather, name| {
        gather.edit(&format!("nodes/{name}.yaml"), |object| {
            let beat = if name == node { beat.to_owned() } else { at("13:59") };
            object["status"]["conditions"][1]["lastHeartbeatTime"] = beat.into();
        })
    })
}

fn with_starting_pod(gather: Gather, node: &str, since: &str) -> Gather {
    let gather = gather.pod(&format!("openshift-dns/dns-{node}/dns"), node, None);
    gather.edit(&format!("dns-{node}.yaml"), |pod| {
        let ready = json!({"type": "Ready", "status": "False", "lastTransitionTime": since});
        pod["status"]["conditions"] = json!([ready]);
        pod["status"]["containerStatuses"][0]["ready"] = false.into();
    })
}

#[test]
fn one_wrong_clock_raises_no_alarm_and_is_named() {
    for (beat, direction) in [
        (at("19:59"), "6 hours ahead of"),
        (at("07:59"), "6 hours behind"),
        ("2031-05-23T13:59:00Z".into(), "ahead of"),
    ] {
        let gather = with_starting_pod(beating("worker-0", &beat), "worker-0", &beat);
        let gather = with_starting_pod(gather, "worker-1", &at("13:59"));
        for gather in [gather.clone(), gather.without("timestamp")] {
            let report = gather.report();
            assert_eq!((report.verdict.state, alarms(&report)), (State::Healthy, vec![]), "{beat}");
            let notes = report.coverage.notes.join("\n");
            assert!(notes.contains("worker-0") && notes.contains(direction), "{notes}");
        }
    }
}

#[test]
fn a_clock_that_is_ahead_does_not_make_another_nodes_failure_recovered() {
    let lines = journal("master-0", &["13:57", "13:58", "13:59"], FAILURE)
        + &journal("master-1", &["19:59"], "Started a session.");
    let gather = beating("master-1", &at("19:59"))
        .without("timestamp")
        .with("host_service_logs/masters/kubelet_service.log", lines);
    assert_eq!(found(&gather.report(), KUBELET).status, Status::Active);
}

#[test]
fn a_slow_gather_is_not_a_wrong_clock() {
    let all_late = beating("", "").taken_at("13:20");
    let single_node = beating("", "").taken_at("13:20").without("master-1").without("master-2");
    for gather in [all_late, single_node.without("worker").without("core/pods.yaml")] {
        let notes = gather.report().coverage.notes.join("\n");
        assert!(!notes.contains("clock"), "{notes}");
    }
}
