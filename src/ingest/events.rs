//! Folds events as they arrive, since a large cluster has more of them than of anything else.
//!
//! A warning becomes a message, and a few other events tell of a condition's past. Those are kept,
//! without the fields that nothing reads, and a warning only until its message is made. The rest are
//! routine, and say only that a namespace is in use and how late a node's clock ran. Whoever asks
//! the plan for events gets them all, and whole.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use smol_str::SmolStr;

use crate::base::time::Time;
use crate::base::value::Value;
use crate::catalog::plan::Plan;
use crate::cluster::object::Object;
use crate::cluster::topology::History;

pub(super) const KIND: &str = "Event";

/// What is left of routine events: the newest times of each node, which may have the empty name.
#[derive(Debug)]
pub(super) struct Routine(Box<[(SmolStr, Newest)]>);

/// Both the collection time and a node's skew are judged by when events were `seen`. The first is
/// also judged by when they were `created`, and the second by a node's `other` times.
#[derive(Clone, Copy, Debug, Default)]
struct Newest {
    seen: Option<Time>,
    created: Option<Time>,
    other: Option<Time>,
}

impl Newest {
    fn of(event: &Object) -> Self {
        Self {
            seen: event.time("lastTimestamp").max(event.time("eventTime")),
            created: event.time("metadata.creationTimestamp"),
            other: event.time("firstTimestamp").max(event.time("series.lastObservedTime")),
        }
    }

    fn add(&mut self, later: Self) {
        self.seen = self.seen.max(later.seen);
        self.created = self.created.max(later.created);
        self.other = self.other.max(later.other);
    }
}

/// Takes the routine events out of one file's objects, but for the newest of each namespace. Also
/// says of each object whether it was kept.
pub(super) fn fold(
    objects: &mut Vec<Object>,
    plan: &Plan,
    history: &History,
) -> (Option<Routine>, Vec<bool>) {
    let (mut kept, mut by_namespace) = (vec![true; objects.len()], BTreeMap::new());
    let mut by_node: BTreeMap<SmolStr, Newest> = BTreeMap::new();
    let is_routine = |event: &Object| {
        may_fold(event, plan) && !is_warning(event) && !tells_of_condition(event, history)
    };
    for (position, event) in objects.iter().enumerate().filter(|(_, event)| is_routine(event)) {
        kept[position] = false;
        let own = Newest::of(event);
        by_node.entry(event.node().unwrap_or_default().into()).or_default().add(own);
        let newest = by_namespace.entry(event.namespace()).or_insert((None, position));
        if own.seen.max(own.created) > newest.0 {
            *newest = (own.seen.max(own.created), position);
        }
    }
    by_namespace.into_values().for_each(|(_, position)| kept[position] = true);
    let mut is_kept = kept.iter();
    objects.retain(|_| is_kept.next() == Some(&true));
    objects.shrink_to_fit();
    for event in objects.iter_mut().filter(|event| may_fold(event, plan)) {
        event.value = trimmed(&event.value);
    }
    ((!by_node.is_empty()).then(|| Routine(by_node.into_iter().collect())), kept)
}

/// Hands the events to `read`, some at a time, and returns those that are still needed then.
///
/// A warning adds nothing to its message, but the first of each file and namespace holds the text
/// to cite and shows the namespace in use, and the first of each node names the node.
pub(super) fn spend(
    events: Vec<Object>,
    plan: &Plan,
    history: &History,
    mut read: impl FnMut(&[Object]),
) -> Vec<Object> {
    const AT_ONCE: usize = 4096;
    let (mut places, mut nodes) = (FxHashSet::default(), FxHashSet::default());
    let mut is_needed = |event: &Object| {
        let is_first = places.insert((event.file.clone(), event.namespace.clone()))
            | nodes.insert(event.node().map(SmolStr::from));
        is_first
            || !may_fold(event, plan)
            || !is_warning(event)
            || tells_of_condition(event, history)
    };
    // Left where it is, each would keep the allocator from freeing the page around it.
    let moved =
        |event: Object| Object { value: Value::map(event.value.entries().to_vec()), ..event };
    let (mut rest, mut needed) = (events.into_iter(), Vec::new());
    loop {
        let some: Vec<Object> = rest.by_ref().take(AT_ONCE).collect();
        read(&some);
        needed.extend(some.into_iter().filter(&mut is_needed).map(moved));
        if rest.as_slice().is_empty() {
            return needed;
        }
        // Else free pages are held for a second, while the messages grow.
        mimalloc::collect(true);
    }
}

fn may_fold(object: &Object, plan: &Plan) -> bool {
    object.kind == KIND
        && object.pasted_at.is_none()
        && !plan.wants_whole_events(object.namespace().unwrap_or_default())
}

/// One event for each node, in no namespace and about nothing, which has its newest times.
pub(super) fn stand_ins<'a>(all: impl Iterator<Item = &'a Routine>) -> Vec<Object> {
    let mut by_node: BTreeMap<SmolStr, Newest> = BTreeMap::new();
    for (node, newest) in all.flat_map(|routine| &routine.0) {
        by_node.entry(node.clone()).or_default().add(*newest);
    }
    let text = |time: Option<Time>| Value::from(time.map(|time| time.to_string()));
    let stand_in = |(node, Newest { seen, created, other }): (SmolStr, Newest)| Object {
        group: "core".into(),
        kind: KIND.into(),
        namespace: None,
        value: Value::map([
            ("firstTimestamp", text(other)),
            ("lastTimestamp", text(seen)),
            ("metadata", Value::map([("creationTimestamp", text(created))])),
            ("source", Value::map([("host", node.clone().into())])),
        ]),
        name: node,
        file: Arc::default(),
        file_text: None,
        pasted_at: None,
    };
    by_node.into_iter().map(stand_in).collect()
}

fn is_warning(event: &Object) -> bool {
    event.text("type") == Some("Warning")
}

fn tells_of_condition(event: &Object, history: &History) -> bool {
    event.text("reason").is_some_and(|reason| history.condition_events.contains_key(reason))
        || event.text("message").is_some_and(|message| history.operator_event.is_match(message))
}

fn trimmed(event: &Value) -> Value {
    let entries = event.entries().iter().filter(|(_, value)| !value.is_null());
    Value::map(entries.filter_map(|(key, value)| {
        let kept = match key.as_str() {
            "metadata" => only(value, &["creationTimestamp", "resourceVersion"]),
            "involvedObject" | "regarding" => only(value, &["kind", "namespace", "name"]),
            "source" => only(value, &["host"]),
            "type" | "reason" | "message" | "note" | "count" | "series" | "firstTimestamp"
            | "lastTimestamp" | "eventTime" => value.clone(),
            _ => return None,
        };
        Some((key.clone(), kept))
    }))
}

fn only(map: &Value, keys: &[&str]) -> Value {
    Value::map(map.entries().iter().filter(|(key, _)| keys.contains(&key.as_str())).cloned())
}
