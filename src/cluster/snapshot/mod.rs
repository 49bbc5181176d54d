//! Everything that was read from the inputs, as plain data with look-ups.
//!
//! It imports no stage. Its lists are sorted, so nothing that reads it can depend on the
//! order of an archive's members or on the number of threads.

mod clock;
mod facts;
mod log;
mod message;
mod objects;

use std::collections::BTreeSet;

pub(crate) use clock::Clock;
pub(crate) use facts::Facts;
pub(crate) use log::{
    Captured, Container, Dating, Digest, Instance, LastLine, Line, Log, Origin, Repeated, Tally,
    TallyKey,
};
pub(crate) use message::{Message, Source};
use objects::run_of;
pub(crate) use objects::{Objects, short_host};

use crate::report::{InputSummary, Problem, Subject};

/// Kinds that ingest makes from files that hold no Kubernetes objects.
pub(crate) const ALERT: &str = "Alert";
pub(crate) const ETCD_KINDS: [&str; 4] = ["EtcdMember", "EtcdEndpoint", "EtcdHealth", "EtcdAlarm"];

#[derive(Debug, Default)]
pub(crate) struct Snapshot {
    pub(crate) inputs: Vec<InputSummary>,
    pub(crate) clock: Clock,
    /// Nodes whose times were corrected, with the seconds by which their clocks were ahead.
    pub(crate) clock_offsets: Vec<(String, i64)>,
    pub(crate) facts: Facts,
    pub(crate) objects: Objects,
    pub(crate) collected: Collected,
    /// Sorted by subject.
    pub(crate) messages: Vec<Message>,
    /// For each watch, the positions of the messages that hold its literal text.
    pub(crate) candidates: Vec<Vec<usize>>,
    /// Sorted by origin.
    pub(crate) logs: Vec<Log>,
    /// For each watch, the positions of the logs in which it matched.
    pub(crate) tallied: Vec<Vec<usize>>,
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
            Origin::Container(container) => {
                (container.namespace.as_str(), pod.map(|_| container.pod.as_str()))
                    .cmp(&(namespace, pod))
            }
            _ => std::cmp::Ordering::Greater,
        })
    }
}

/// What was collected completely, which decides whether a missing object proves anything.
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
    /// How many there were. None is read.
    pub(crate) audit_logs: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Listing {
    pub(crate) plural: String,
    /// `None` is the whole cluster.
    pub(crate) namespace: Option<String>,
}

impl Listing {
    /// The cluster's configuration has `nodes` too, whose list says nothing of the real ones.
    pub(crate) fn new(group: &str, plural: &str, namespace: Option<&str>) -> Self {
        let plural = match (plural, group) {
            ("nodes", "" | "core") => plural.to_owned(),
            ("nodes", _) => format!("{plural}.{group}"),
            _ => plural.to_owned(),
        };
        Self { plural, namespace: namespace.map(Into::into) }
    }
}
