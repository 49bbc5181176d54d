//! The things in a cluster that can fail.

use std::fmt;

use crate::cluster::job::{JOB, STEP, TEST_FAILURE};
use crate::cluster::object::Object;
use crate::cluster::world::World;
use crate::report::{Scope, Subject};

/// The kind of the entity that stands for a text which names no node or object.
const FILE: &str = "File";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Entity {
    /// It need not have been collected. A node includes its units.
    Object(Subject),
    /// A node's machine configuration, which can be stuck while the node is ready.
    NodeConfig(String),
}

/// Each layer is built on the ones before it, and repeats their errors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Layer {
    Node,
    Pod,
    /// Workloads, pools and every other kind.
    Resource,
    /// The resource in which an operator keeps its detailed status.
    OperatorResource,
    Operator,
    ClusterVersion,
}

impl Entity {
    pub(crate) fn node(name: &str) -> Self {
        Self::Object(Subject::new("Node", None, name))
    }

    pub(crate) fn operator(name: &str) -> Self {
        Self::Object(Subject::new("ClusterOperator", None, name))
    }

    pub(crate) fn file(path: &str) -> Self {
        Self::Object(Subject::new(FILE, None, path))
    }

    pub(crate) fn kind(&self) -> &str {
        match self {
            Self::Object(subject) => &subject.kind,
            Self::NodeConfig(_) => "NodeConfig",
        }
    }

    /// Its kind, as a sentence says it.
    pub(crate) fn noun(&self) -> &str {
        match self.kind() {
            "ClusterOperator" => "operator",
            "MachineConfigPool" => "pool",
            "Node" | "NodeConfig" => "node",
            "Pod" => "pod",
            FILE => "file",
            kind => kind,
        }
    }

    pub(crate) fn name(&self) -> &str {
        match self {
            Self::Object(subject) => &subject.name,
            Self::NodeConfig(node) => node,
        }
    }

    pub(crate) fn namespace(&self) -> Option<&str> {
        match self {
            Self::Object(subject) => subject.namespace.as_deref(),
            Self::NodeConfig(_) => None,
        }
    }

    pub(crate) fn object<'a>(&self, world: World<'a>) -> Option<&'a Object> {
        let objects = &world.snapshot.objects;
        match self {
            Self::Object(subject) => objects.find(subject),
            Self::NodeConfig(node) => objects.named("Node", None, node).first(),
        }
    }

    /// The operator that answers for it.
    pub(crate) fn owner<'a>(&'a self, world: World<'a>) -> Option<&'a str> {
        match self {
            Self::Object(subject) if subject.kind == "ClusterVersion" => {
                Some(&world.topology.dependencies.updater)
            }
            Self::Object(subject) => world.topology.operator_for(subject),
            Self::NodeConfig(_) => world.topology.operator_of("MachineConfigPool", None),
        }
    }

    pub(crate) fn layer(&self, world: World) -> Layer {
        let is_operators = |object: &Object| object.group.ends_with("operator.openshift.io");
        match self.kind() {
            "Node" | "NodeConfig" | "Machine" | "BareMetalHost" => Layer::Node,
            "Pod" => Layer::Pod,
            "ClusterOperator" => Layer::Operator,
            "ClusterVersion" => Layer::ClusterVersion,
            _ if self.object(world).is_some_and(is_operators) => Layer::OperatorResource,
            _ => Layer::Resource,
        }
    }

    pub(crate) fn scope(&self, world: World) -> Scope {
        let (topology, known) = (world.topology, &world.topology.dependencies);
        if matches!(self.kind(), JOB | STEP | TEST_FAILURE) {
            return Scope::Job;
        }
        let own_name = (self.kind() == "Namespace").then(|| self.name());
        let Some(namespace) = self.namespace().or(own_name) else { return Scope::Platform };
        let has_operator = || !world.snapshot.objects.within("Subscription", namespace).is_empty();
        if topology.is_platform(namespace) {
            Scope::Platform
        } else if topology.products.contains_key(namespace)
            || known.add_on_namespaces.iter().any(|glob| glob.matches(namespace))
            || known.add_on_kinds.iter().any(|kind| kind == self.kind())
            || has_operator()
        {
            Scope::AddOn
        } else {
            Scope::Workload
        }
    }
}

/// As a sentence names it: "node master-2", "pod openshift-dns/dns-default-x2x4z".
impl fmt::Display for Entity {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.name();
        let noun = self.noun();
        match self.namespace() {
            Some(namespace) => write!(out, "{noun} {namespace}/{name}"),
            None => write!(out, "{noun} {name}"),
        }
    }
}
