//! Everything that was read from the inputs, as plain data with look-ups.
//!
//! It imports no stage. Its lists are sorted, so nothing that reads it can depend on the
//! order of an archive's members or on the number of threads.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::object::Object;
use crate::report::{InputSummary, Phase, Problem, Subject};
use crate::time::Time;
use crate::value::Value;

/// Kinds that ingest makes from files that hold no Kubernetes objects.
pub(crate) const ALERT: &str = "Alert";
pub(crate) const ETCD_KINDS: [&str; 4] = ["EtcdMember", "EtcdEndpoint", "EtcdHealth", "EtcdAlarm"];

#[derive(Debug, Default)]
pub(crate) struct Snapshot {
    pub(crate) inputs: Vec<InputSummary>,
    pub(crate) clock: Clock,
    pub(crate) facts: Facts,
    pub(crate) objects: Objects,
    pub(crate) collected: Collected,
    /// Sorted by subject.
    pub(crate) messages: Vec<Message>,
    /// For each watch, the positions of the messages that hold its literal text.
    pub(crate) candidates: Vec<Vec<usize>>,
    /// Sorted by origin.
    pub(crate) logs: Vec<Log>,
    pub(crate) problems: Vec<Problem>,
}

impl Snapshot {
    pub(crate) fn is_empty(&self) -> bool {
        self.objects.0.is_empty() && self.logs.iter().all(|log| !log.is_recognised())
    }

    pub(crate) fn has_journal_of(&self, node: &str) -> bool {
        self.journals().iter().any(|log| match &log.origin {
            Origin::Journal { node: Some(own), .. } => own == node,
            _ => log.digest.hosts.contains(node) || log.digest.hosts.contains(short_host(node)),
        })
    }

    pub(crate) fn journals(&self) -> &[Log] {
        run_of(&self.logs, |log| match log.origin {
            Origin::Container(_) => std::cmp::Ordering::Less,
            Origin::Journal { .. } => std::cmp::Ordering::Equal,
            Origin::File(_) | Origin::Text => std::cmp::Ordering::Greater,
        })
    }

    pub(crate) fn messages_about(&self, subject: &Subject) -> &[Message] {
        run_of(&self.messages, |message| message.subject.cmp(subject))
    }

    /// The container logs of a namespace, or of one pod in it.
    pub(crate) fn container_logs(&self, namespace: &str, pod: Option<&str>) -> &[Log] {
        run_of(&self.logs, |log| match &log.origin {
            Origin::Container(it) => {
                (it.namespace.as_str(), pod.map(|_| it.pod.as_str())).cmp(&(namespace, pod))
            }
            _ => std::cmp::Ordering::Greater,
        })
    }
}

/// Journals may give a host's short name where the Node has its full one.
pub(crate) fn short_host(name: &str) -> &str {
    name.split('.').next().unwrap_or(name)
}

/// The part of a sorted slice that compares equal.
fn run_of<T>(sorted: &[T], compare: impl Fn(&T) -> std::cmp::Ordering) -> &[T] {
    let rest = &sorted[sorted.partition_point(|item| compare(item).is_lt())..];
    &rest[..rest.partition_point(|item| compare(item).is_eq())]
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Clock {
    /// The input holds no time at all.
    #[default]
    None,
    /// Log lines with no year. Spans between them are right, but no date may be shown.
    Yearless(Time),
    /// The newest thing that was observed. Collection was then or later.
    Inferred(Time),
    Stated(Time),
}

impl Clock {
    pub(crate) fn now(self) -> Option<Time> {
        match self {
            Self::None => None,
            Self::Yearless(now) | Self::Inferred(now) | Self::Stated(now) => Some(now),
        }
    }

    pub(crate) fn is_stated(self) -> bool {
        matches!(self, Self::Stated(_))
    }

    /// Seconds from `time` to collection.
    pub(crate) fn age(self, time: Option<Time>) -> Option<i64> {
        Some(self.now()?.since(time?))
    }

    /// The time, unless its year was made up.
    pub(crate) fn shown(self, time: Option<Time>) -> Option<Time> {
        time.filter(|_| !matches!(self, Self::Yearless(_)))
    }
}

#[derive(Debug, Default)]
pub(crate) struct Facts {
    pub(crate) id: Option<String>,
    pub(crate) platform: Option<String>,
    pub(crate) network_type: Option<String>,
    /// The last completed version.
    pub(crate) version: Option<String>,
    /// Requested or being applied.
    pub(crate) target_version: Option<String>,
    /// The version that the current or latest update came from.
    pub(crate) source_version: Option<String>,
    pub(crate) initial_version: Option<String>,
    pub(crate) phase: Option<Phase>,
    /// When the install or update that is under way began.
    pub(crate) started: Option<Time>,
    pub(crate) installed: Option<Time>,
    /// Some pool is rolling out a configuration, in an update or not.
    pub(crate) rolling: bool,
    pub(crate) failing: bool,
    pub(crate) single_node: bool,
    /// The control plane runs on a management cluster.
    pub(crate) hosted: bool,
}

impl Facts {
    pub(crate) fn is_installing(&self) -> bool {
        self.phase == Some(Phase::Install)
    }

    /// An update has been accepted and has not reached every node yet.
    pub(crate) fn is_updating(&self) -> bool {
        matches!(self.phase, Some(Phase::Operators | Phase::ControlPlaneNodes | Phase::WorkerNodes))
    }

    /// Nodes are expected to drain and reboot.
    pub(crate) fn is_changing(&self) -> bool {
        self.is_updating() || self.rolling
    }

    /// An update has been asked for and has not begun.
    pub(crate) fn is_update_requested(&self) -> bool {
        matches!(self.phase, Some(Phase::Requested | Phase::Refused))
    }
}

/// Objects by kind, each list sorted by namespace, name and group.
#[derive(Debug, Default)]
pub(crate) struct Objects(pub(crate) BTreeMap<SmolStr, Vec<Object>>);

impl Objects {
    pub(crate) fn of(&self, kind: &str) -> &[Object] {
        self.0.get(kind).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = &Object> {
        self.0.values().flatten()
    }

    pub(crate) fn within(&self, kind: &str, namespace: &str) -> &[Object] {
        run_of(self.of(kind), |object| object.namespace().cmp(&Some(namespace)))
    }

    /// Several groups may each have an object of this kind and name.
    pub(crate) fn named(&self, kind: &str, namespace: Option<&str>, name: &str) -> &[Object] {
        run_of(self.of(kind), |it| (it.namespace(), it.name.as_str()).cmp(&(namespace, name)))
    }

    pub(crate) fn find(&self, subject: &Subject) -> Option<&Object> {
        self.named(&subject.kind, subject.namespace.as_deref(), &subject.name).first()
    }

    pub(crate) fn nodes(&self) -> impl Iterator<Item = &Object> {
        self.of("Node").iter().filter(|node| node.group == "core")
    }

    /// The name of the Node that logs as `host`, or else the host itself.
    pub(crate) fn node_name<'a>(&'a self, host: &'a str) -> &'a str {
        let short = short_host(host);
        let nodes = self.of("Node");
        let alike = nodes[nodes.partition_point(|node| node.name.as_str() < short)..].iter();
        let mut alike = alike.take_while(|node| node.name.starts_with(short));
        let exact = self.named("Node", None, host).first();
        exact
            .or_else(|| alike.find(|node| short_host(&node.name) == short))
            .map_or(host, |it| &it.name)
    }

    pub(crate) fn cluster_version(&self) -> Option<&Object> {
        self.of("ClusterVersion").first()
    }
}

/// How far absence from the snapshot means absence from the cluster.
#[derive(Debug, Default)]
pub(crate) struct Collected {
    /// Resources that were read whole.
    pub(crate) whole: BTreeSet<Listing>,
    pub(crate) damaged: BTreeSet<Listing>,
    /// An archive ended early, so any file may be missing.
    pub(crate) cut: bool,
    /// A must-gather or CI gather swept the platform's namespaces.
    pub(crate) swept: bool,
    /// The gather failed and fell back to inspecting the operators.
    pub(crate) fallback: bool,
    pub(crate) obfuscated: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Listing {
    pub(crate) plural: String,
    /// `None` is the whole cluster.
    pub(crate) namespace: Option<String>,
}

/// A status text that says something is wrong, unescaped.
#[derive(Clone, Debug)]
pub(crate) struct Message {
    pub(crate) subject: Subject,
    pub(crate) node: Option<String>,
    pub(crate) operator: Option<String>,
    pub(crate) container: Option<String>,
    pub(crate) source: Source,
    /// The type of the condition that holds it.
    pub(crate) condition: Option<String>,
    /// Matched only by signatures that name its condition.
    pub(crate) advisory: bool,
    pub(crate) reason: String,
    pub(crate) text: String,
    pub(crate) file: Arc<str>,
    pub(crate) line: Option<u64>,
    pub(crate) first: Option<Time>,
    pub(crate) last: Option<Time>,
    pub(crate) count: u64,
    pub(crate) pasted: bool,
}

impl Message {
    /// When a condition changed, or else when the text was last seen.
    pub(crate) fn time(&self) -> Option<Time> {
        if self.condition.is_some() { self.first } else { self.last }
    }
}

/// Where a status text was captured.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Source {
    /// A status field or annotation, such as a node's machine-config reason.
    Field,
    /// Why a container is waiting.
    Container,
    /// The last lines of a container that is crashing.
    LastWords,
    /// A condition whose status is bad.
    Condition,
    /// A warning event.
    Event,
    /// An error that a failing component logs repeatedly, and that began with the failure.
    NewError,
    /// What a container left as its termination message, whenever that was.
    Termination,
    /// A firing alert's description.
    Alert,
}

impl Source {
    /// As rule files spell it.
    pub(crate) fn word(self) -> String {
        serde_json::to_value(self).unwrap_or_default().as_str().unwrap_or_default().to_owned()
    }

    /// Whether the text describes the state at collection, and not something that happened.
    pub(crate) fn is_standing(self) -> bool {
        !matches!(self, Self::Event | Self::Termination)
    }
}

/// What was kept of one log file.
#[derive(Debug)]
pub(crate) struct Log<T = Time> {
    pub(crate) origin: Origin,
    pub(crate) file: Arc<str>,
    /// Not part of a bundle, so it may have been captured at another time.
    pub(crate) loose: bool,
    pub(crate) damaged: bool,
    pub(crate) dating: Dating,
    pub(crate) digest: Digest<T>,
}

/// What gives a log's lines their year and zone, where they state neither.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Dating {
    /// About the latest that a line can have been written.
    pub(crate) anchor: Option<Time>,
    /// Seconds east of UTC.
    pub(crate) offset: i64,
}

impl<T> Log<T> {
    pub(crate) fn new(origin: Origin, file: Arc<str>, loose: bool, digest: Digest<T>) -> Self {
        Self { origin, file, loose, damaged: false, dating: Dating::default(), digest }
    }

    /// Text of unknown origin counts as input only if something in it was understood.
    pub(crate) fn is_recognised(&self) -> bool {
        self.origin != Origin::Text
            || self.digest.last.is_some()
            || !self.digest.tallies.is_empty()
            || !self.digest.identifiers.is_empty()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Origin {
    Container(Container),
    /// The unit and the node are those that the file's name gives.
    Journal {
        unit: Option<String>,
        node: Option<String>,
    },
    /// The name that the topology gives it, or else its path.
    File(String),
    /// Unknown, such as a pasted ticket.
    Text,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Container {
    pub(crate) namespace: String,
    pub(crate) pod: String,
    pub(crate) name: String,
    pub(crate) instance: Instance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Instance {
    Current,
    Previous,
    Rotated,
}

/// A log reduced to a bounded size. `T` is how far its times have been resolved.
#[derive(Debug, PartialEq)]
pub(crate) struct Digest<T> {
    pub(crate) lines: u64,
    pub(crate) first: Option<T>,
    pub(crate) last: Option<T>,
    /// It opens with line after line of stamped text, as a program writes and a person does not.
    pub(crate) is_machine_written: bool,
    /// The end that a journal's own header states.
    pub(crate) until: Option<Time>,
    pub(crate) tallies: BTreeMap<TallyKey, Tally<T>>,
    /// Hosts and identifiers among a sample of a journal's lines.
    pub(crate) hosts: BTreeSet<String>,
    pub(crate) identifiers: BTreeSet<String>,
    /// The first line of each boot after the first.
    pub(crate) boots: Vec<Line<T>>,
    /// A container's error lines, by template.
    pub(crate) errors: BTreeMap<String, Repeated<T>>,
    /// A container's last fatal line.
    pub(crate) fatal: Option<Line<T>>,
    pub(crate) tail: Vec<Line<T>>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct TallyKey {
    pub(crate) watch: usize,
    pub(crate) host: Option<SmolStr>,
    pub(crate) group: String,
}

/// The lines of one log that matched one watch, on one host.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tally<T> {
    pub(crate) count: u64,
    pub(crate) first: Line<T>,
    pub(crate) last: Line<T>,
    /// The newest seconds that had matches, each with how many, oldest first.
    pub(crate) seconds: Vec<(T, u64)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Repeated<T> {
    pub(crate) count: u64,
    pub(crate) first: Option<T>,
    pub(crate) last: Line<T>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Line<T = Time> {
    pub(crate) number: u64,
    pub(crate) time: Option<T>,
    pub(crate) host: Option<SmolStr>,
    pub(crate) identifier: Option<SmolStr>,
    /// Without its outer header, and shortened if it was very long.
    pub(crate) text: String,
    /// The named captures of the watch that it matched.
    pub(crate) captures: Value,
    pub(crate) before: Vec<String>,
    pub(crate) after: Vec<String>,
}
