//! Collects every status text that says something is wrong into one list.
//!
//! One error surfaces in many places, and a signature should find it wherever it was captured.

use std::mem;

use rayon::prelude::*;

use super::events;
use super::logs::Matchers;
use super::reading::Reading;
use crate::base::order::sort_in_place;
use crate::base::text::unescape;
use crate::base::time::Time;
use crate::base::value::Value;
use crate::cluster::job;
use crate::cluster::object::{Object, line_of, status_of, transition_of};
use crate::cluster::snapshot::{ALERT, Message, Snapshot, Source};
use crate::cluster::topology::{Meaning, StatusField, Topology};
use crate::report::Subject;

/// The objects' messages and those `of_logs`, sorted by subject. A large cluster has tens of
/// megabytes of them, so no step holds a second copy of them all.
pub(super) fn of(
    snapshot: &mut Snapshot,
    reading: &Reading,
    of_logs: Vec<Message>,
) -> Vec<Message> {
    const AT_ONCE: usize = 4096;
    let Reading { plan, topology, .. } = *reading;
    let mut messages = Vec::with_capacity(snapshot.objects.all().count() + of_logs.len());
    let events = snapshot.objects.0.get_mut(events::KIND).map(mem::take).unwrap_or_default();
    let mut add = |objects: &[Object]| {
        let snapshot = &*snapshot;
        let read = |object| Reader { object, snapshot, topology, keeps_all: false }.read();
        messages.par_extend(objects.par_iter().flat_map_iter(read));
    };
    snapshot.objects.0.values().flat_map(|of_kind| of_kind.chunks(AT_ONCE)).for_each(&mut add);
    let events = events::spend(events, plan, &topology.history, add);
    snapshot.objects.0.entry(events::KIND.into()).and_modify(|place| *place = events);
    messages.extend(of_logs);
    sort_in_place(&mut messages, |a, b| (&a.subject, a.source).cmp(&(&b.subject, b.source)));
    messages
}

/// An object's status texts, those that say all is well included.
pub(crate) fn all_of(object: &Object, snapshot: &Snapshot, topology: &Topology) -> Vec<Message> {
    let reader = Reader { object, snapshot, topology, keeps_all: true };
    let mut messages = reader.read();
    let summary = reader.message(Source::Field, object.value.get("status"));
    let summary = summary.filter(|summary| messages.iter().all(|other| other.text != summary.text));
    messages.extend(summary);
    messages
}

/// For each watch, the messages that hold its literal text. Each is searched once for all watches.
pub(super) fn candidates(messages: &[Message], matchers: &Matchers) -> Vec<Vec<usize>> {
    let filter = matchers.for_messages();
    let mut by_watch = vec![Vec::new(); matchers.plan.watches.len()];
    for (position, message) in messages.iter().enumerate() {
        let mut add = |watch: usize| {
            if by_watch[watch].last() != Some(&position) {
                by_watch[watch].push(position);
            }
        };
        filter.prefilter.search(message.text.as_bytes(), |_, watch| add(watch));
        filter.unfiltered.iter().copied().for_each(add);
    }
    by_watch
}

/// A message about an object, at the collection time and with no onset.
pub(super) fn about(
    object: &Object,
    source: Source,
    text: &str,
    snapshot: &Snapshot,
    topology: &Topology,
) -> Message {
    let subject = object.subject();
    Message {
        stack: Vec::new(),
        node: object.node().map(Into::into),
        operator: topology.operator_for(&subject).map(Into::into),
        subject,
        container: None,
        source,
        condition: None,
        advisory: false,
        reason: String::new(),
        text: unescape(text).into_owned(),
        file: object.file.clone(),
        line: object.pasted_at,
        first: None,
        last: snapshot.clock.now(),
        count: 1,
        pasted: object.pasted_at.is_some(),
    }
}

struct Reader<'a> {
    object: &'a Object,
    snapshot: &'a Snapshot,
    topology: &'a Topology,
    /// Texts that tell of nothing wrong are wanted too.
    keeps_all: bool,
}

impl Reader<'_> {
    fn read(&self) -> Vec<Message> {
        match self.object.kind.as_str() {
            events::KIND => self.event().into_iter().collect(),
            ALERT => self.alert().into_iter().collect(),
            "Pod" => self.pod(),
            kind if job::KINDS.contains(&kind) => self.output(),
            _ => self.conditions().chain(self.fields()).collect(),
        }
    }

    fn keeps(&self, is_wrong: bool) -> bool {
        is_wrong || self.keeps_all
    }

    /// From a map with a `message` and a `reason`.
    fn message(&self, source: Source, status: &Value) -> Option<Message> {
        let text = status.text("message").or_else(|| status.text("reason"))?;
        let message = about(self.object, source, text, self.snapshot, self.topology);
        Some(Message { reason: status.text("reason").unwrap_or_default().into(), ..message })
    }

    fn conditions(&self) -> impl Iterator<Item = Message> {
        let value = &self.object.value;
        let nested = self.topology.condition_lists.iter().flat_map(|list| {
            let each = list.each.as_ref().map(|each| value.at(each).items());
            let holders = each.unwrap_or(std::slice::from_ref(value));
            holders.iter().flat_map(|holder| holder.at(&list.path).items())
        });
        self.object.conditions().iter().chain(nested).filter_map(|condition| {
            let (name, status) = (condition.text("type")?, status_of(condition));
            let first = transition_of(condition);
            let meaning = match (name, status) {
                ("Progressing", "True") => self.meaning_of_progress(first),
                ("Progressing", "False") if self.object.kind == "Deployment" => Meaning::Bad,
                _ => self.topology.meaning(name, status),
            };
            let message = self.message(Source::Condition, condition)?;
            let line = line_of(condition).or(message.line);
            let (condition, advisory) = (Some(name.into()), meaning == Meaning::Advisory);
            self.keeps(meaning != Meaning::Fine).then_some(Message {
                condition,
                advisory,
                first,
                line,
                ..message
            })
        })
    }

    fn meaning_of_progress(&self, since: Option<Time>) -> Meaning {
        let is_long = |age| age >= self.topology.grace.progressing.0;
        match self.object.kind.as_str() {
            // A deployment is Progressing when it has finished, too.
            "Deployment" | "DeploymentConfig" => Meaning::Fine,
            _ if self.snapshot.clock.age(since).is_none_or(is_long) => Meaning::Bad,
            _ => Meaning::Advisory,
        }
    }

    fn fields(&self) -> impl Iterator<Item = Message> {
        let at = |path: &[String]| {
            path.iter().fold(&self.object.value, |value, key| value.get(key)).as_str()
        };
        let is_healthy = move |field: &StatusField| {
            let unless = field.unless.as_ref();
            unless.is_some_and(|unless| {
                at(&unless.path).is_some_and(|value| unless.is.iter().any(|is| is == value))
            })
        };
        let fields = self.topology.status_fields.iter();
        fields
            .filter(move |field| field.kind == self.object.kind && self.keeps(!is_healthy(field)))
            .filter_map(move |field| {
                let text = at(&field.path).filter(|text| !text.is_empty())?;
                let message = about(self.object, Source::Field, text, self.snapshot, self.topology);
                Some(Message {
                    operator: field.operator.clone().or(message.operator.clone()),
                    ..message
                })
            })
    }

    fn pod(&self) -> Vec<Message> {
        let mut messages = Vec::new();
        if self.keeps(!self.object.has_ended()) {
            messages.extend(self.conditions());
        }
        for container in self.object.containers() {
            let name = container.text("name").map(str::to_owned);
            let waiting = self.message(Source::Container, container.at("state.waiting"));
            let waiting = waiting.filter(|_| self.keeps(!self.object.has_ended()));
            let first =
                self.object.transition("Ready").or(self.object.time("metadata.creationTimestamp"));
            messages.extend(waiting.map(|message| Message {
                container: name.clone(),
                first,
                ..message
            }));
            for state in [container.at("state.terminated"), container.at("lastState.terminated")] {
                let is_kept = self.keeps(state.get("exitCode").as_int() != Some(0));
                let time = state.text("finishedAt").and_then(Time::parse);
                let message = self.message(Source::Termination, state).filter(|_| is_kept);
                let container = name.clone();
                messages.extend(message.map(|message| Message {
                    container,
                    first: time,
                    last: time,
                    ..message
                }));
            }
        }
        messages
    }

    fn output(&self) -> Vec<Message> {
        let mut messages: Vec<Message> = Vec::new();
        for quote in self.object.value.get("quotes").items() {
            let text = quote.text("text").unwrap_or_default();
            let message = about(self.object, Source::Output, text, self.snapshot, self.topology);
            let file = quote.text("file").map_or(message.file.clone(), Into::into);
            // One line of JUnit can hold many of output, and a line is cited only once.
            let is_new = |line: &u64| {
                messages.iter().all(|other| (&other.file, other.line) != (&file, Some(*line)))
            };
            let line = line_of(quote).filter(is_new);
            let time = quote.text("time").and_then(Time::parse);
            messages.push(Message { file, line, first: time, last: time, ..message });
        }
        messages
    }

    fn event(&self) -> Option<Message> {
        let event = self.object;
        if !self.keeps(event.text("type") == Some("Warning")) {
            return None;
        }
        let involved = [event.value.get("involvedObject"), event.value.get("regarding")];
        let involved = involved.into_iter().find(|involved| !involved.is_null())?;
        let kind = involved.text("kind")?;
        let namespace = involved.text("namespace").filter(|_| kind != "Node");
        let subject = Subject::new(kind, namespace, involved.text("name")?);
        let known_node = self.snapshot.objects.find(&subject).and_then(Object::node);
        let node = known_node.or(event.node()).or((kind == "Node").then_some(&subject.name));
        let time = |paths: &[&str]| paths.iter().find_map(|path| event.time(path));
        let last = time(&["series.lastObservedTime", "lastTimestamp"]);
        let first = time(&["firstTimestamp", "eventTime", "metadata.creationTimestamp"]).or(last);
        let count = event.value.get("count").as_int().or(event.value.at("series.count").as_int());
        let text = event.text("message").or_else(|| event.text("note"))?;
        Some(Message {
            node: node.map(Into::into),
            operator: self.topology.operator_for(&subject).map(Into::into),
            reason: event.text("reason").unwrap_or_default().into(),
            first,
            last: last.or(first),
            count: count.unwrap_or(1).clamp(1, i64::from(u32::MAX)).unsigned_abs(),
            subject,
            ..about(event, Source::Event, text, self.snapshot, self.topology)
        })
    }

    fn alert(&self) -> Option<Message> {
        let alert = self.object;
        let is_serious = matches!(alert.text("labels.severity"), Some("warning" | "critical"));
        let text = alert.text("annotations.description").or(alert.text("annotations.message"))?;
        self.keeps(is_serious && alert.text("state") == Some("firing")).then(|| Message {
            reason: alert.name.to_string(),
            first: alert.time("activeAt"),
            ..about(alert, Source::Alert, text, self.snapshot, self.topology)
        })
    }
}
