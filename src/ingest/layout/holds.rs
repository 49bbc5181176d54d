//! What a path can say about the content of its file.

use crate::cluster::snapshot::{Container, Instance, Origin};

#[derive(Debug, PartialEq)]
pub(crate) enum Holds {
    Objects(Resource),
    Log(Origin),
    /// The log of a cluster's container, of which only the name is known.
    NodeContainerLog(String),
    /// What the runtime says of the container whose log has the same stem.
    NodeContainerRecord,
    /// A copy of a container's log, which its node kept.
    KeptLog(Container),
    /// An API server's record of requests, which is not read.
    AuditLog,
    Alerts,
    /// etcdctl's output, by the kind that it becomes.
    Etcd(&'static str),
    /// Insights' summary of a namespace's events.
    EventSummaries,
    /// What Prow records of a job, or of one of its steps.
    ProwJob,
    /// What `oc adm must-gather` printed, with its summary of the cluster.
    GatherSummary,
    /// The `timestamp` file.
    CollectionTime,
    /// The output of `date`, in the host's zone or in UTC.
    Date {
        is_utc: bool,
    },
    /// must-gather-clean's watermark.
    Obfuscation,
    /// A file whose content was removed on purpose.
    Redacted(Resource),
    Nothing,
}

/// What a path says of the objects in a file. They may say more themselves.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Resource {
    pub(crate) group: String,
    pub(crate) plural: String,
    pub(crate) namespace: Option<String>,
    /// For objects that do not state their kind.
    pub(crate) kind: Option<&'static str>,
    /// This file, with its siblings, holds every such object of its namespace or cluster.
    pub(crate) is_exhaustive: bool,
}

/// The number of leading parts that make up the root, and what the file holds.
pub(super) type Found = Option<(usize, Holds)>;

pub(super) fn objects(
    group: &str,
    plural: &str,
    namespace: Option<&str>,
    is_exhaustive: bool,
) -> Resource {
    let namespace = namespace.map(Into::into);
    Resource { group: group.into(), plural: plural.into(), namespace, kind: None, is_exhaustive }
}

pub(super) fn container_log(namespace: &str, pod: &str, name: &str, instance: Instance) -> Holds {
    let (namespace, pod, name) = (namespace.into(), pod.into(), name.into());
    Holds::Log(Origin::Container(Container { namespace, pod, name, instance }))
}

pub(super) fn kept_log(namespace: &str, pod: &str, name: &str) -> Holds {
    let (namespace, pod, name) = (namespace.into(), pod.into(), name.into());
    Holds::KeptLog(Container { namespace, pod, name, instance: Instance::Rotated })
}

pub(super) fn journal(unit: Option<&str>, node: Option<&str>) -> Holds {
    Holds::Log(Origin::Journal { unit: unit.map(Into::into), node: node.map(Into::into) })
}
