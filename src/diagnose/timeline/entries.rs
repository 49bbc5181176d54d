//! Lists everything in a snapshot that happened at a known time.
//!
//! A broken cluster has tens of thousands of these, so they borrow their text.

use std::collections::BTreeMap;

use crate::base::time::{MINUTE, Time};
use crate::cluster::object::{Object, is_crashing, status_of, transition_of};
use crate::cluster::snapshot::{Message, Origin, Source};
use crate::cluster::topology::Meaning;
use crate::cluster::world::World;

/// Two records of one change are at most this far apart.
const SAME_CHANGE: i64 = MINUTE;
/// A unit's first line, or the kubelet's event, comes this long after the boot at most.
const SAME_BOOT: i64 = 10 * MINUTE;

#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub(super) what: What<'a>,
    pub(super) first: Time,
    pub(super) last: Time,
    pub(super) count: u64,
    /// The object that it happened to.
    pub(super) kind: &'a str,
    pub(super) name: &'a str,
    /// The operator that answers for it, or else its namespace.
    pub(super) component: Option<&'a str>,
    pub(super) node: Option<&'a str>,
    pub(super) detail: &'a str,
    pub(super) is_bad: bool,
    /// It is bad, and still so at collection.
    pub(super) is_ongoing: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum What<'a> {
    Condition { name: &'a str, status: &'a str },
    Reboot,
    Crash { code: i64, reason: &'a str },
    Event { reason: &'a str },
}

pub(super) fn of(world: World) -> Vec<Entry> {
    let (snapshot, history) = (world.snapshot, &world.topology.history);
    let mut entries = Vec::new();
    for object in history.kinds.keys().flat_map(|kind| snapshot.objects.of(kind)) {
        entries.extend(conditions(object, world));
    }
    for event in snapshot.objects.of("Event") {
        entries.extend(past_conditions(event, world));
    }
    for pods in snapshot.objects.of("Pod").chunk_by(|a, b| a.namespace == b.namespace) {
        let component = component(("Pod", pods[0].namespace(), ""), world);
        entries.extend(pods.iter().flat_map(crashes).map(|crash| Entry { component, ..crash }));
    }
    let reboots = reboots(world);
    entries.reserve_exact(snapshot.messages.len() + reboots.len());
    entries.extend(snapshot.messages.iter().filter_map(|message| warning(message, world)));
    entries.extend(reboots);
    entries
}

/// Something bad that happened once.
fn entry<'a>(what: What<'a>, time: Time, kind: &'a str, name: &'a str) -> Entry<'a> {
    Entry {
        what,
        first: time,
        last: time,
        count: 1,
        kind,
        name,
        component: None,
        node: None,
        detail: "",
        is_bad: true,
        is_ongoing: false,
    }
}

fn component<'a>(
    (kind, namespace, name): (&str, Option<&'a str>, &'a str),
    world: World<'a>,
) -> Option<&'a str> {
    let topology = world.topology;
    match (kind, topology.history.kinds.get(kind)) {
        (_, Some(Some(stated))) => Some(stated),
        ("ClusterOperator", _) => Some(name),
        ("Namespace", _) => topology.operator_of("", Some(name)).or(Some(name)),
        _ => topology.operator_of(kind, namespace).or(namespace),
    }
}

/// `None` for a condition that is not worth following.
fn change<'a>(
    (kind, name): (&'a str, &'a str),
    (condition, status): (&'a str, &'a str),
    time: Time,
    world: World<'a>,
) -> Option<Entry<'a>> {
    let is_bad = world.topology.meaning(condition, status) == Meaning::Bad;
    (is_bad || world.topology.history.conditions.iter().any(|followed| followed == condition)).then(
        || Entry {
            component: component((kind, None, name), world),
            node: (kind == "Node").then_some(name),
            is_bad,
            ..entry(What::Condition { name: condition, status }, time, kind, name)
        },
    )
}

fn conditions<'a>(object: &'a Object, world: World<'a>) -> impl Iterator<Item = Entry<'a>> {
    object.conditions().iter().filter_map(move |condition| {
        let state = (condition.text("type")?, status_of(condition));
        let entry = change((&object.kind, &object.name), state, transition_of(condition)?, world)?;
        let detail = condition.text("message").filter(|_| entry.is_bad || state.1 == "True");
        Some(Entry { detail: detail.unwrap_or_default(), is_ongoing: entry.is_bad, ..entry })
    })
}

/// The changes that an event tells of, but for those that the object itself still shows.
fn past_conditions<'a>(event: &'a Object, world: World<'a>) -> Vec<Entry<'a>> {
    let history = &world.topology.history;
    let (text, mut changes) = (event.text("message").unwrap_or_default(), Vec::new());
    let involved = event.text("involvedObject.kind").zip(event.text("involvedObject.name"));
    let stated = event.text("reason").and_then(|reason| history.condition_events.get(reason));
    if let Some((object, (name, status))) = involved.filter(|(kind, _)| *kind == "Node").zip(stated)
    {
        changes.push((object, (name.as_str(), status.as_str()), ""));
    } else if let Some(operator) =
        history.operator_event.captures(text).and_then(|groups| groups.get(1))
    {
        for found in history.operator_change.regex_for(text).captures_iter(text) {
            let part = |index| found.get(index).map_or("", |part| part.as_str());
            changes.push((("ClusterOperator", operator.as_str()), (part(1), part(2)), part(3)));
        }
    }
    let past = |((kind, name), (condition, status), detail): ((_, _), (_, _), &'a str)| {
        let last = event.time("lastTimestamp").or_else(|| event.time("eventTime"))?;
        let first = event.time("firstTimestamp").unwrap_or(last).min(last);
        let object = world.snapshot.objects.named(kind, None, name).first();
        let current = object.and_then(|object| object.condition(condition));
        let current = current.filter(|shown| status_of(shown) == status).and_then(transition_of);
        let is_shown =
            |time: Time| current.is_some_and(|since| since.since(time).abs() <= SAME_CHANGE);
        // An event that repeats gives only its first and last times.
        let times = [Some(first), (last > first).then_some(last)].into_iter().flatten();
        let changes = times.filter(|time| !is_shown(*time)).filter_map(|time| {
            let entry = change((kind, name), (condition, status), time, world)?;
            Some(Entry { detail: if entry.is_bad { detail } else { "" }, ..entry })
        });
        Some(changes.collect::<Vec<_>>())
    };
    changes.into_iter().filter_map(past).flatten().collect()
}

/// A pod keeps only each container's last two endings.
fn crashes(pod: &Object) -> impl Iterator<Item = Entry<'_>> {
    let endings = pod.containers().flat_map(|container| {
        ["lastState", "state"].map(|state| (container, container.get(state).get("terminated")))
    });
    endings.filter_map(move |(container, ending)| {
        let code = ending.get("exitCode").as_int().filter(|code| *code != 0)?;
        let what = What::Crash { code, reason: ending.text("reason").unwrap_or_default() };
        Some(Entry {
            node: pod.node(),
            detail: container.text("name").unwrap_or_default(),
            is_ongoing: is_crashing(container) && !pod.has_ended(),
            ..entry(what, Time::parse(ending.text("finishedAt")?)?, "Pod", &pod.name)
        })
    })
}

/// A warning event, or a bad condition of a kind whose every change is not followed.
fn warning<'a>(message: &'a Message, world: World<'a>) -> Option<Entry<'a>> {
    let (subject, history) = (&message.subject, &world.topology.history);
    let first = message.first.or(message.last.filter(|_| message.source == Source::Event))?;
    let (what, last) = match (message.source, message.condition.as_deref()) {
        (Source::Event, _) if !history.reboot_events.contains(&message.reason) => {
            (What::Event { reason: &message.reason }, message.last.unwrap_or(first).max(first))
        }
        (Source::Condition, Some(name))
            if !message.advisory && adds_information(&subject.kind, name, world) =>
        {
            let status = status_of(world.snapshot.objects.find(subject)?.condition(name)?);
            (What::Condition { name, status }, first)
        }
        _ => return None,
    };
    let owner = (subject.kind.as_str(), subject.namespace.as_deref(), subject.name.as_str());
    Some(Entry {
        last,
        count: message.count,
        component: message.operator.as_deref().or(owner.1).or_else(|| component(owner, world)),
        node: message.node.as_deref(),
        detail: &message.text,
        is_ongoing: message.source == Source::Condition,
        ..entry(what, first, &subject.kind, &subject.name)
    })
}

/// `ContainersReady` and an operator's dozens of `…Degraded` only repeat the plain condition.
fn adds_information(kind: &str, condition: &str, world: World) -> bool {
    let history = &world.topology.history;
    let repeats = |plain: &String| condition != plain && condition.ends_with(plain);
    !history.kinds.contains_key(kind) && !history.conditions.iter().any(repeats)
}

/// One boot shows in each unit's journal and in an event, but never twice in one of them.
fn reboots(world: World) -> Vec<Entry> {
    let (snapshot, history) = (world.snapshot, &world.topology.history);
    let mut by_node: BTreeMap<&str, Vec<(Time, &str)>> = BTreeMap::new();
    for log in snapshot.journals() {
        let Origin::Journal { node: own, .. } = &log.origin else { continue };
        for line in &log.digest.boots {
            if let Some((host, time)) = own.as_deref().or(line.host.as_deref()).zip(line.time) {
                by_node
                    .entry(snapshot.objects.node_name(host))
                    .or_default()
                    .push((time, &log.file));
            }
        }
    }
    let is_reboot = |message: &&Message| {
        message.source == Source::Event && history.reboot_events.contains(&message.reason)
    };
    for event in snapshot.messages.iter().filter(is_reboot) {
        let node = event.node.as_deref().unwrap_or(&event.subject.name);
        by_node.entry(node).or_default().extend(event.first.map(|time| (time, &*event.file)));
    }
    let mut entries: Vec<Entry> = Vec::new();
    for (node, mut sightings) in by_node {
        sightings.sort_unstable();
        sightings.dedup();
        let (mut boot, mut files) = (None, Vec::new());
        for (time, file) in sightings {
            if boot.is_none_or(|boot| time.since(boot) > SAME_BOOT) || files.contains(&file) {
                (boot, files) = (Some(time), Vec::new());
                entries.push(Entry {
                    component: component(("Node", None, node), world),
                    node: Some(node),
                    is_bad: false,
                    ..entry(What::Reboot, time, "Node", node)
                });
            }
            files.push(file);
        }
    }
    entries
}
