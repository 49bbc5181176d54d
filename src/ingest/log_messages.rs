//! Picks the lines that matter from the logs of what turned out to be failing.
//!
//! Healthy containers log errors all day. Only a crashing container's last words, and errors
//! that began with a failure, become messages.

use std::collections::BTreeMap;

use super::last_words::{self, Quote};
use super::messages::about;
use crate::base::stack;
use crate::base::time::{MINUTE, Time};
use crate::cluster::object::Object;
use crate::cluster::snapshot::{Instance, Line, Log, Message, Origin, Repeated, Snapshot, Source};
use crate::cluster::topology::Topology;
use crate::formats::journal;

const MOST_NEW_ERRORS: usize = 3;
/// An error must repeat this often to count, unless the log ends with it.
const FEWEST_REPEATS: u64 = 3;
/// The repeats must last this long, which leaves out a burst at start-up.
const SHORTEST_SPAN: i64 = 2 * MINUTE;

pub(super) fn of(snapshot: &Snapshot, topology: &Topology) -> Vec<Message> {
    let failing = failing_operators(snapshot);
    let mut messages = Vec::new();
    for pod in snapshot.objects.of("Pod") {
        let logs = snapshot.container_logs(pod.namespace().unwrap_or_default(), Some(&pod.name));
        let quote = |source, log: &Log, line: &Line| Message {
            container: container_of(log).map(|container| container.name.clone()),
            file: log.file.clone(),
            line: Some(line.number),
            last: line.time,
            stack: stack::down_to_crash(line.after.iter().map(String::as_str)),
            ..about(pod, source, &journal::message(&line.text), snapshot, topology)
        };
        let dead = last_words::of(pod, logs, topology);
        for words in &dead {
            messages.extend(words.lines.iter().map(|line| match line {
                Quote::Logged(log, line) => quote(Source::LastWords, log, line),
                Quote::Left { text, rest } => Message {
                    stack: stack::down_to_crash(rest.lines().skip(1)),
                    container: Some(words.container.into()),
                    ..about(pod, Source::LastWords, &journal::message(text), snapshot, topology)
                },
            }));
        }
        let operator = topology.operator_of("", pod.namespace());
        let onset = match operator.and_then(|operator| failing.get(operator)) {
            // What a dead container's neighbours log is about its absence.
            _ if pod.has_ended() || !dead.is_empty() => continue,
            Some(onset) => *onset,
            None if !pod.is_ready() => pod.transition("Ready"),
            None => continue,
        };
        messages.extend(new_errors(logs, onset, snapshot, topology).into_iter().map(
            |(log, error)| {
                let message = quote(Source::NewError, log, &error.last);
                Message { first: error.first, count: error.count, ..message }
            },
        ));
    }
    messages
}

fn container_of(log: &Log) -> Option<&crate::cluster::snapshot::Container> {
    match &log.origin {
        Origin::Container(container) => Some(container),
        _ => None,
    }
}

/// Each operator that is degraded or unavailable, with when that began.
fn failing_operators(snapshot: &Snapshot) -> BTreeMap<&str, Option<Time>> {
    let onset = |operator: &Object, bad: &[(&str, bool)]| {
        let held = bad.iter().filter(|(name, is)| operator.is(name) == Some(*is));
        held.map(|(name, _)| operator.transition(name)).min()
    };
    let operators = snapshot.objects.of("ClusterOperator").iter();
    let bad = [("Degraded", true), ("Available", false)];
    operators
        .filter_map(|operator| Some((operator.name.as_str(), onset(operator, &bad)?)))
        .collect()
}

/// Errors that are still being logged, and were not before `onset`. The commonest come first.
fn new_errors<'a>(
    logs: &'a [Log],
    onset: Option<Time>,
    snapshot: &Snapshot,
    topology: &Topology,
) -> Vec<(&'a Log, &'a Repeated<Time>)> {
    let grace = &topology.grace;
    let is_new = |log: &Log, error: &Repeated<Time>| {
        let lead = onset.zip(error.first).map(|(onset, first)| onset.since(first));
        let span = error.first.zip(error.last.time).map(|(first, last)| last.since(first));
        let recurs = error.count >= FEWEST_REPEATS && span.is_none_or(|span| span >= SHORTEST_SPAN);
        (recurs || error.last.number >= log.digest.lines)
            && lead.is_none_or(|lead| lead <= grace.reporting_delay.0)
            && snapshot.clock.age(error.last.time).is_none_or(|age| age <= grace.quiet_after.0)
    };
    let current = logs
        .iter()
        .filter(|log| container_of(log).is_some_and(|origin| origin.instance == Instance::Current));
    let all = current.flat_map(|log| log.digest.errors.values().map(move |error| (log, error)));
    let mut errors: Vec<_> = all.filter(|(log, error)| is_new(log, error)).collect();
    errors.sort_by_key(|(_, error)| std::cmp::Reverse(error.count));
    errors.truncate(MOST_NEW_ERRORS);
    errors
}
