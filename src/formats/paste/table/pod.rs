//! Undoes the summary that `oc get pods` makes of a pod's status.
//!
//! A row names no containers, so their names are empty. The first one that is not ready gets
//! the row's reason and all of its restarts.

use super::row::Row;
use crate::base::value::Value;
use crate::formats::paste::object::{condition, list, map, text};

/// Reasons for which the kubelet or scheduler ends a whole pod. `OutOf<resource>` is another.
const POD_FAILURES: [&str; 8] = [
    "Evicted",
    "NodeAffinity",
    "NodePorts",
    "UnexpectedAdmissionError",
    "Preempting",
    "DeadlineExceeded",
    "Shutdown",
    "Terminated",
];

const ENDINGS: [&str; 6] = [
    "Completed",
    "Error",
    "OOMKilled",
    "ContainerStatusUnknown",
    "ContainerCannotRun",
    "StartError",
];

/// Words that say nothing about any one container.
const POD_STATES: [&str; 9] = [
    "Running",
    "NotReady",
    "Pending",
    "SchedulingGated",
    "Terminating",
    "Unknown",
    "NodeLost",
    "Succeeded",
    "Failed",
];

pub(super) fn status(row: &Row) -> Option<Value> {
    let (ready, all) = row.get("READY").split_once('/')?;
    let (ready, all) = (ready.parse::<u8>().ok()?, all.parse::<u8>().ok()?);
    let restarts: i64 = row.get("RESTARTS").split(' ').next()?.parse().ok()?;
    let word = row.get("STATUS");
    let pod_failed = POD_FAILURES.contains(&word) || word.starts_with("OutOf");
    let has_run = ready > 0 || restarts > 0;
    let phase = match word {
        "Running" | "Pending" | "Succeeded" | "Failed" => word,
        "SchedulingGated" | "PodInitializing" => "Pending",
        _ if pod_failed => "Failed",
        _ if word.starts_with("Init:") => "Pending",
        "Completed" if ready == 0 => "Succeeded",
        "Terminating" | "Unknown" | "NodeLost" if ready == 0 => "",
        _ if has_run || matches!(word, "NotReady" | "CrashLoopBackOff") => "Running",
        _ if is_ending(word) => "Failed",
        _ => "Pending",
    };
    let (mut init, mut containers) = (Value::Null, Value::Null);
    if let Some(reason) = word.strip_prefix("Init:") {
        // `Init:1/3` is progress, and no reason.
        let state = if reason.contains('/') { Value::Null } else { state(reason) };
        init = list([container(false, restarts, state)]);
    } else if !pod_failed && !matches!(word, "Pending" | "SchedulingGated") {
        let summarised = if ready < all { ready } else { 0 };
        containers = list((0..all).map(|index| {
            let state = match (index < ready, index == summarised) {
                (true, _) => state("Running"),
                (_, true) if !POD_STATES.contains(&word) => state(word),
                _ => Value::Null,
            };
            container(index < ready, if index == summarised { restarts } else { 0 }, state)
        }));
    }
    let is_ready = match word {
        _ if ready < all => "False",
        "Running" => "True",
        _ => "",
    };
    Some(map([
        ("phase", text(phase)),
        ("reason", (pod_failed || word == "NodeLost").then_some(word).into()),
        ("conditions", list([condition("Ready", is_ready, "")])),
        ("podIP", text(row.get("IP"))),
        ("initContainerStatuses", init),
        ("containerStatuses", containers),
    ]))
}

fn is_ending(word: &str) -> bool {
    ENDINGS.contains(&word) || word.starts_with("ExitCode:") || word.starts_with("Signal:")
}

fn state(word: &str) -> Value {
    let reason = map([("reason", word.into())]);
    map([match word {
        "Running" => ("running", Value::Map([].into())),
        "Completed" => ("terminated", reason.with("exitCode", 0_i64)),
        _ if is_ending(word) => ("terminated", reason),
        _ => ("waiting", reason),
    }])
}

fn container(ready: bool, restarts: i64, state: Value) -> Value {
    let state = if state.is_null() { Value::Map([].into()) } else { state };
    map([
        ("name", "".into()),
        ("ready", ready.into()),
        ("restartCount", restarts.into()),
        ("state", state),
    ])
}
