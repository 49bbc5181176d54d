//! Finds a node whose clock is off, and moves the times that it wrote onto the cluster's clock.
//!
//! A clock that is ahead makes the node's failures look new and everybody else's look long past.
//! One that is behind does the reverse. A ready node's heartbeat shows either. Without one, only
//! times from the future do: old lines may simply be old.

use std::collections::BTreeMap;

use crate::base::time::{DAY, MINUTE, Time};
use crate::base::value::Value;
use crate::cluster::object::{Object, transition_of};
use crate::cluster::snapshot::{Captured, Log, Objects, Origin};
use crate::formats::journal::Stamp;

/// A kubelet writes its heartbeat at least every five minutes.
const HEARTBEAT_SPREAD: i64 = 6 * MINUTE;
/// How far a node's times may run past all others' with no fault in its clock.
const LEEWAY: i64 = 10 * MINUTE;
/// A `timestamp` file is believed over the heartbeats, unless it is further from them than this.
const ABSURD: i64 = 30 * DAY;

/// The fields that a node dates by its own clock.
const OBSERVED: [&str; 10] = [
    "lastHeartbeatTime",
    "lastTransitionTime",
    "lastProbeTime",
    "startTime",
    "startedAt",
    "finishedAt",
    "firstTimestamp",
    "lastTimestamp",
    "eventTime",
    "lastObservedTime",
];

/// What the ready nodes' heartbeats say of the time.
pub(super) struct Heartbeats {
    by_node: BTreeMap<String, Time>,
    /// The middle one, if most nodes agree with it.
    pub(super) agreed: Option<Time>,
}

impl Heartbeats {
    pub(super) fn of(objects: &Objects) -> Self {
        let beat = |node: &Object| {
            // The old beat of a node that is not ready may be its last.
            let ready = node.condition("Ready").filter(|_| node.is_ready())?;
            let time = Time::parse(ready.text("lastHeartbeatTime")?)?;
            // A beat that only dates the last change says nothing of the present.
            (Some(time) != transition_of(ready)).then(|| (node.name.to_string(), time))
        };
        let by_node: BTreeMap<String, Time> = objects.nodes().filter_map(beat).collect();
        Self { agreed: majority(by_node.values().copied().collect()), by_node }
    }

    /// must-gather writes its `timestamp` on some node, which may be the one whose clock is off.
    pub(super) fn checked(&self, stamp: Time) -> Time {
        let is_a_nodes = self.by_node.values().any(|beat| beat.since(stamp).abs() <= LEEWAY);
        let agreed = self.agreed.filter(|agreed| is_a_nodes && agreed.since(stamp).abs() > ABSURD);
        agreed.unwrap_or(stamp)
    }

    /// Seconds by which the node's clock is ahead of most others', if it is off.
    fn offset_of(&self, node: &str, stated: Option<Time>) -> Option<i64> {
        let beat = *self.by_node.get(node)?;
        let offset = beat.since(self.agreed?);
        // Where the controllers are dead, it may be the others' beats that are stale.
        let fits_stamp = stated.is_some_and(|stated| beat.since(stated).abs() <= HEARTBEAT_SPREAD);
        (offset.abs() > LEEWAY && !fits_stamp).then_some(offset)
    }
}

fn majority(mut times: Vec<Time>) -> Option<Time> {
    times.sort();
    let middle = *times.get(times.len() / 2)?;
    let agreeing = times.iter().filter(|time| time.since(middle).abs() <= HEARTBEAT_SPREAD).count();
    (agreeing >= 2 && agreeing * 2 > times.len()).then_some(middle)
}

/// What a node dates. Each is judged apart, since a clock may have been wrong for only a while.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    Status,
    Pods,
    Events,
    ContainerLogs,
    Journal,
}

type Newest = BTreeMap<Source, Time>;

/// Corrects the times in place. Returns each such node with the seconds by which it was ahead.
pub(super) fn correct(
    objects: &mut Objects,
    logs: &mut [Log],
    stated: Option<Time>,
    beats: &Heartbeats,
) -> Vec<(String, i64)> {
    let newest = newest_by_node(objects, logs);
    let log_end = |own: &Newest| own.range(Source::ContainerLogs..).map(|(_, time)| *time).max();
    let by_logs = || majority(newest.values().filter_map(log_end).collect());
    let Some(now) = stated.or(beats.agreed).or_else(by_logs) else { return Vec::new() };
    let by_beat: BTreeMap<&String, i64> =
        newest.keys().filter_map(|node| Some((node, beats.offset_of(node, stated)?))).collect();
    let sound = newest.iter().filter(|(node, _)| !by_beat.contains_key(node));
    let mut ends: Vec<(Time, &String)> =
        sound.filter_map(|(node, own)| Some((*own.values().max()?, node))).collect();
    ends.sort();
    let runner_up = ends.iter().rev().nth(1).map_or(now, |(end, _)| now.max(*end));
    // With no second node to compare, late times may only mean that the gather was slow.
    let leader = ends.last().filter(|(end, _)| ends.len() > 1 && end.since(runner_up) > LEEWAY);
    let present =
        ends.last().filter(|_| leader.is_none()).map_or(runner_up, |(end, _)| now.max(*end));
    let by_lead = leader.map(|(end, node)| (*node, end.since(present)));
    let mut corrected = Vec::new();
    for (node, offset) in by_beat.into_iter().chain(by_lead) {
        let shift = Shift { offset, present };
        let is_off =
            |source| newest[node].get(&source).is_some_and(|time| shift.improves(source, *time));
        correct_objects(objects, node, shift, is_off);
        correct_logs(logs, objects, node, shift, is_off);
        corrected.push((node.clone(), offset));
    }
    corrected
}

#[derive(Clone, Copy)]
struct Shift {
    offset: i64,
    /// The newest time on the other nodes.
    present: Time,
}

impl Shift {
    fn is_future(self, time: Time) -> bool {
        time.since(self.present) > LEEWAY
    }

    /// Whether it brings a source's newest time nearer to the present.
    fn improves(self, source: Source, newest: Time) -> bool {
        let distance = |time: Time| time.since(self.present).abs();
        self.is_future(newest) || distance(self.apply(source, newest)) < distance(newest)
    }

    /// A time from before the clock went wrong would land in the future, or long before it was
    /// written, and is kept.
    fn apply(self, source: Source, time: Time) -> Time {
        // A journal's lines have no year, and were given the cluster's and not the node's.
        let in_nodes_year =
            || Stamp::without_year(time).resolve(Some(self.present.plus(self.offset)));
        let is_journal = source == Source::Journal && self.offset.abs() > DAY;
        let written = if is_journal { in_nodes_year().unwrap_or(time) } else { time };
        let moved = written.plus(-self.offset);
        let was_right = match self.offset > 0 {
            true => self.offset > DAY && !is_journal && !self.is_future(time),
            false => self.is_future(moved),
        };
        if was_right { time } else { moved }
    }
}

fn source_of(object: &Object) -> Option<Source> {
    match object.kind.as_str() {
        "Node" => Some(Source::Status),
        "Pod" => Some(Source::Pods),
        "Event" => Some(Source::Events),
        _ => None,
    }
}

/// The node that wrote a log, unless it is a journal of several.
fn writer_of<'a>(log: &'a Log, objects: &'a Objects) -> Option<(&'a str, Source)> {
    let only_host = log.digest.hosts.first().filter(|_| log.digest.hosts.len() == 1);
    match &log.origin {
        Origin::Container(own) => {
            let pod = objects.named("Pod", Some(&own.namespace), &own.pod).first()?;
            Some((pod.node()?, Source::ContainerLogs))
        }
        Origin::Journal { node, .. } => {
            Some((objects.node_name(node.as_ref().or(only_host)?), Source::Journal))
        }
        Origin::File(_) | Origin::Text => None,
    }
}

/// What was captured apart from the state may rightly be later than it.
fn is_with_state(log: &Log) -> bool {
    !log.loose && log.dating.captured == Captured::WithState
}

fn newest_by_node(objects: &Objects, logs: &[Log]) -> BTreeMap<String, Newest> {
    let mut newest: BTreeMap<&str, Newest> = BTreeMap::new();
    let mut note = |node, source, time: Option<Time>| {
        if let Some(time) = time {
            let known = newest.entry(node).or_default().entry(source).or_insert(time);
            *known = time.max(*known);
        }
    };
    for object in objects.all().filter(|object| object.pasted_at.is_none()) {
        if let Some((node, source)) = object.node().zip(source_of(object)) {
            let dated =
                if source == Source::Events { &object.value } else { object.value.get("status") };
            note(node, source, newest_in(dated));
        }
    }
    for log in logs.iter().filter(|log| is_with_state(log)) {
        match writer_of(log, objects) {
            Some((node, source)) => note(node, source, log.digest.last),
            None => {
                let lines = log.digest.tallies.values().map(|tally| &tally.last);
                for line in lines.filter(|_| matches!(log.origin, Origin::Journal { .. })) {
                    if let Some(host) = &line.host {
                        note(objects.node_name(host), Source::Journal, line.time);
                    }
                }
            }
        }
    }
    newest.into_iter().map(|(node, own)| (node.to_owned(), own)).collect()
}

fn newest_in(value: &Value) -> Option<Time> {
    let of_entry = |(key, inner): &(smol_str::SmolStr, Value)| match inner.as_str() {
        Some(text) => OBSERVED.contains(&key.as_str()).then(|| Time::parse(text))?,
        None => newest_in(inner),
    };
    value
        .entries()
        .iter()
        .filter_map(of_entry)
        .chain(value.items().iter().filter_map(newest_in))
        .max()
}

/// An operator that runs on the node dates its conditions by that clock too.
fn correct_objects(
    objects: &mut Objects,
    node: &str,
    shift: Shift,
    is_off: impl Fn(Source) -> bool,
) {
    for object in objects.0.values_mut().flatten() {
        let is_own = object.node() == Some(node) && source_of(object).is_some_and(&is_off);
        let correct = |key: &str, time: Time| {
            let is_observed = OBSERVED.contains(&key);
            let is_impossible =
                (is_observed || key == "creationTimestamp") && shift.is_future(time);
            ((is_own && is_observed) || (is_impossible && shift.offset > 0))
                .then(|| shift.apply(Source::Status, time))
        };
        object.value = with_times(&object.value, "", &correct);
    }
}

fn with_times(value: &Value, key: &str, correct: &impl Fn(&str, Time) -> Option<Time>) -> Value {
    match value {
        Value::Map(entries) => Value::map(
            entries.iter().map(|(key, inner)| (key.clone(), with_times(inner, key, correct))),
        ),
        Value::List(items) => Value::list(items.iter().map(|item| with_times(item, key, correct))),
        _ => {
            let time = value.as_str().and_then(Time::parse).and_then(|time| correct(key, time));
            time.map_or_else(|| value.clone(), |time| time.to_string().into())
        }
    }
}

fn correct_logs(
    logs: &mut [Log],
    objects: &Objects,
    node: &str,
    shift: Shift,
    is_off: impl Fn(Source) -> bool,
) {
    for log in logs.iter_mut().filter(|log| is_with_state(log)) {
        match writer_of(log, objects) {
            Some((writer, source)) if writer == node && is_off(source) => {
                log.digest.move_times(|_| true, |time| shift.apply(source, time));
            }
            Some(_) => {}
            None => {
                let is_own = |host: Option<&str>| {
                    is_off(Source::Journal)
                        && host.is_some_and(|host| objects.node_name(host) == node)
                };
                log.digest.move_times(is_own, |time| shift.apply(Source::Journal, time));
                log.digest.last = log.digest.last.min(Some(shift.present));
            }
        }
    }
}
