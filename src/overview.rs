//! The cluster, its operators and its nodes at a glance. Pure.

use crate::object::Object;
use crate::report::{Cluster, NodeState, OperatorState};
use crate::snapshot::Snapshot;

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
    let named = objects.nodes().chain(objects.of("Machine")).map(|it| it.name.as_str());
    let placed = objects.of("Pod").iter().chain(objects.of("Event")).filter_map(Object::node);
    let placed = placed.chain(snapshot.messages.iter().filter_map(|it| it.node.as_deref()));
    let logging = snapshot.logs.iter().flat_map(|log| {
        let hosts = log.digest.tallies.keys().filter_map(|key| key.host.as_deref());
        let booted = log.digest.boots.iter().filter_map(|line| line.host.as_deref());
        hosts.chain(booted).chain(log.digest.hosts.iter().map(String::as_str))
    });
    let infrastructure =
        objects.of("Infrastructure").iter().filter_map(|it| it.text("status.infrastructureName"));
    let hosts: Vec<String> =
        named.chain(placed).chain(logging).chain(infrastructure).map(Into::into).collect();
    let domains = objects.of("DNS").iter().filter_map(|dns| dns.text("spec.baseDomain"));
    (hosts, domains.map(Into::into).collect())
}
