//! Picks the lines that matter from the logs of what turned out to be failing.
//!
//! Healthy containers log errors all day. Only a crashing container's last words, and errors
//! that began with a failure, become messages.

use std::collections::BTreeMap;

use super::messages::about;
use crate::base::time::{MINUTE, Time};
use crate::base::value::Value;
use crate::cluster::object::{Object, is_crashing};
use crate::cluster::snapshot::{Instance, Line, Log, Message, Origin, Repeated, Snapshot, Source};
use crate::cluster::topology::Topology;
use crate::formats::journal::{self, Level};

const MOST_LAST_WORDS: usize = 3;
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
            ..about(pod, source, &journal::message(&line.text), snapshot, topology)
        };
        for container in pod.containers().filter(|status| is_crashing(status) && !pod.has_ended()) {
            let words = last_words(container, logs);
            if words.is_empty() {
                messages.extend(termination_message(pod, container, snapshot, topology));
            }
            messages
                .extend(words.into_iter().map(|(log, line)| quote(Source::LastWords, log, line)));
        }
        let operator = topology.operator_of("", pod.namespace());
        let onset = match operator.and_then(|operator| failing.get(operator)) {
            _ if pod.has_ended() => continue,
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

/// The lines that best say why a container died, the most telling first.
fn last_words<'a>(container: &Value, logs: &'a [Log]) -> Vec<(&'a Log, &'a Line)> {
    // Between restarts, the kubelet serves the dead instance as the current log.
    let is_running = !container.at("state.running").is_null();
    let dead = if is_running { Instance::Previous } else { Instance::Current };
    let own = logs.iter().filter_map(|log| Some((container_of(log)?, log)));
    let own = own.filter(|(origin, _)| Some(origin.name.as_str()) == container.text("name"));
    let has_errors = |log: &Log| log.digest.fatal.is_some() || !log.digest.errors.is_empty();
    let best = own.filter(|(origin, _)| origin.instance != Instance::Rotated);
    let Some((_, log)) =
        best.max_by_key(|(origin, log)| (has_errors(log), origin.instance == dead))
    else {
        return Vec::new();
    };
    let digest = &log.digest;
    let last = digest.tail.iter().rfind(|line| !is_stack_frame(&line.text));
    let last_error = digest.errors.values().map(|error| &error.last).max_by_key(|line| line.number);
    let ends_in_stack = digest.tail.iter().any(|line| is_stack_frame(&line.text));
    let complaint =
        digest.tail.iter().rfind(|line| !ends_in_stack && sounds_like_failure(&line.text));
    let mut lines: Vec<&Line> = Vec::new();
    let last = last.filter(|_| digest.fatal.is_none());
    for line in [complaint, digest.fatal.as_ref(), last_error, last].into_iter().flatten() {
        if lines.iter().all(|kept| kept.number != line.number) {
            lines.push(line);
        }
    }
    lines.into_iter().take(MOST_LAST_WORDS).map(|line| (log, line)).collect()
}

/// With no log, the termination message is the log's end, if the container asked for that.
fn termination_message(
    pod: &Object,
    container: &Value,
    snapshot: &Snapshot,
    topology: &Topology,
) -> Option<Message> {
    let paths = ["state.terminated.message", "lastState.terminated.message"];
    let text = paths.into_iter().find_map(|path| container.text(path))?;
    let lines =
        || text.lines().rev().filter(|line| !line.trim().is_empty() && !is_stack_frame(line));
    let line = (lines().find(|line| journal::level(line) == Level::Fatal))
        .or_else(|| lines().find(|line| sounds_like_failure(line)))
        .or_else(|| lines().next())?;
    let message = about(pod, Source::LastWords, &journal::message(line), snapshot, topology);
    Some(Message { container: container.text("name").map(Into::into), ..message })
}

fn is_stack_frame(text: &str) -> bool {
    text.starts_with('\t')
        || text.starts_with("goroutine ")
        || text.starts_with("created by ")
        || (text.ends_with(')')
            && text.split_once('(').is_some_and(|(call, _)| !call.contains(' ')))
}

/// Many programs print their last error with no level at all.
fn sounds_like_failure(text: &str) -> bool {
    const WORDS: [&str; 7] = ["error", "fail", "fatal", "unable", "cannot", "could not", "invalid"];
    let lower = text.to_ascii_lowercase();
    journal::level(text) != Level::Other || WORDS.iter().any(|word| lower.contains(word))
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
