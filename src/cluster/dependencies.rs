//! What `rules/topology.yaml` says of how failures spread. Plain data.

use serde::Deserialize;

use crate::base::glob::Glob;
use crate::base::pattern::Pattern;
use crate::base::time::Span;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Dependencies {
    /// How a client words the failure of a server.
    pub(crate) no_answer: Pattern,
    /// How a controller words the failure of what it runs.
    pub(crate) waiting: Pattern,
    /// How the scheduler words a lack of nodes.
    pub(crate) too_few_nodes: Pattern,
    /// How ClusterVersion blames operators without naming them.
    pub(crate) unnamed_operators: Pattern,
    pub(crate) targets: Vec<Target>,
    pub(crate) references: Vec<Reference>,
    /// The operator that writes ClusterVersion.
    pub(crate) updater: String,
    /// The operators that keep the API up.
    pub(crate) api: Vec<String>,
    /// The API's own service, as `name.namespace`. No pod of that namespace is behind it.
    pub(crate) api_service: String,
    /// The operators without which no new pod starts.
    pub(crate) pod_makers: Vec<String>,
    /// The operator that a node needs a pod of.
    pub(crate) pod_network: String,
    /// The namespaces of the pods that an operator runs on each node, for that node.
    pub(crate) agent_namespaces: Vec<String>,
    /// A node's units in the order in which they start, after all those that are not named.
    pub(crate) last_units: Vec<String>,
    pub(crate) add_on_namespaces: Vec<Glob>,
    pub(crate) add_on_kinds: Vec<String>,
    /// How much younger than an old failure the pod may be that shows it now.
    pub(crate) replaced_within: Span,
}

/// Error text that points at an operator's service without naming a pod.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Target {
    pub(crate) pattern: Pattern,
    pub(crate) operator: String,
}

/// A field in which one object names another that it needs.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Reference {
    pub(crate) kind: String,
    pub(crate) needs: String,
    /// The list in each of whose items `name` is looked up, if there are several.
    pub(crate) each: Option<String>,
    pub(crate) name: String,
    /// The default is the object's own namespace.
    pub(crate) namespace: Option<String>,
    pub(crate) why: String,
}
