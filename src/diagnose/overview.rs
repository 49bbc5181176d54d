//! The cluster, its operators and its nodes at a glance. Pure.

use crate::cluster::object::Object;
use crate::cluster::snapshot::Snapshot;
use crate::report::{Cluster, NodeState, OperatorState};

pub(crate) fn cluster(snapshot: &Snapshot) -> Cluster {
    let facts = &snapshot.facts;
    Cluster {
        id: facts.id.clone(),
        platform: facts.platform.clone(),
        network_type: facts.network_type.clone(),
        gathered_at: snapshot.clock.shown(snapshot.clock.now()),
        version: facts.version.clone(),
        target_version: facts.target_version.clone(),
    }
}

pub(crate) fn operators(snapshot: &Snapshot) -> Vec<OperatorState> {
    let state = |operator: &Object| OperatorState {
        name: operator.name.to_string(),
        version: operator.operator_version().map(Into::into),
        available: operator.is("Available"),
        progressing: operator.is("Progressing"),
        degraded: operator.is("Degraded"),
    };
    snapshot.objects.of("ClusterOperator").iter().map(state).collect()
}

pub(crate) fn nodes(snapshot: &Snapshot) -> Vec<NodeState> {
    let state = |node: &Object| NodeState {
        name: node.name.to_string(),
        roles: node.roles().map(Into::into).collect(),
        ready: node.condition("Ready").map(|_| node.is_ready()),
        schedulable: !node.value.at("spec.unschedulable").is_true(),
        kubelet_version: node.text("status.nodeInfo.kubeletVersion").map(Into::into),
        config_state: node.machine_config("state").map(Into::into),
    };
    snapshot.objects.nodes().map(state).collect()
}

/// The host names and the domains that identify this cluster.
pub(crate) fn identifying_names(snapshot: &Snapshot) -> (Vec<String>, Vec<String>) {
    let objects = &snapshot.objects;
    let field = |kind, path| objects.of(kind).iter().filter_map(move |object| object.text(path));
    let named = objects.nodes().chain(objects.of("Machine")).map(|host| host.name.as_str());
    let logging = snapshot.logs.iter().flat_map(|log| {
        let hosts = log.digest.tallies.keys().filter_map(|key| key.host.as_deref());
        let booted = log.digest.boots.iter().filter_map(|line| line.host.as_deref());
        hosts.chain(booted).chain(log.digest.hosts.iter().map(String::as_str))
    });
    // The domain's first label is the cluster's name, which survives where a host name is cut short.
    let labels = field("DNS", "spec.baseDomain").filter_map(|domain| domain.split('.').next());
    let hosts = named
        .chain(objects.of("Pod").iter().chain(objects.of("Event")).filter_map(Object::node))
        .chain(snapshot.messages.iter().filter_map(|message| message.node.as_deref()))
        .chain(logging)
        .chain(field("Infrastructure", "status.infrastructureName"))
        .chain(labels.filter(|label| label.contains(|c: char| !c.is_alphabetic())));
    (hosts.map(Into::into).collect(), field("DNS", "spec.baseDomain").map(Into::into).collect())
}
