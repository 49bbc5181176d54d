//! The ways in which an entity can be needed: as a part of something, or under a name.

use super::entity::{Entity, Layer};
use super::health::{Health, health, pod_works};
use crate::cluster::object::{Object, without_generated_parts};
use crate::cluster::world::World;

/// What is at the far end of a need. Any member's failure can fail it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Group {
    Itself(Entity),
    /// What a workload or other owner has made, by the owner's namespace and name.
    OwnedBy(Option<String>, String),
    /// All that an operator answers for.
    Operand(String),
    /// What an operator offers to others.
    Service(String),
    /// An operator's workloads that have lost most of their replicas.
    Outage(String),
    /// An operator's pods on one node that work for that node.
    Agent {
        operator: String,
        node: String,
    },
    /// All that takes this node down.
    Node(String),
    /// The nodes of a pool that are down or stuck.
    Pool(String),
    /// Control-plane nodes that are down or drained.
    ControlPlane,
    /// Nodes that are down, drained or never came to be.
    Capacity,
    /// What an error means by this name.
    Called(String),
    /// What serves this address, `host:port` or `namespace.svc`.
    At(String),
    /// What a rule says can break anything.
    Cluster,
}

pub(crate) fn groups_of(entity: &Entity, world: World) -> Vec<Group> {
    let object = entity.object(world);
    let mut groups = vec![Group::Itself(entity.clone())];
    groups.extend(entity.owner(world).map(|operator| Group::Operand(operator.into())));
    match entity.kind() {
        "Node" if health(entity, world) == Health::Failing => {
            groups.extend(groups_of_lost_node(entity.name(), world));
        }
        "Node" => groups.extend(object.into_iter().flat_map(of_drained_node)),
        "NodeConfig" => {
            groups.push(Group::Called(entity.name().into()));
            groups.extend(object.into_iter().flat_map(pools_of));
            groups.extend(object.into_iter().flat_map(of_drained_node));
        }
        _ => groups.extend(of_object(entity, object, world)),
    }
    groups
}

/// For a node that its state shows to be down, or that a rule says is.
pub(crate) fn groups_of_lost_node(name: &str, world: World) -> Vec<Group> {
    let node = Entity::node(name).object(world);
    let mut groups = vec![Group::Node(name.into()), Group::Called(name.into()), Group::Capacity];
    // A node that was not collected is known only from the control plane's complaints.
    groups.extend(node.is_none_or(Object::is_control_plane).then_some(Group::ControlPlane));
    if let Some(node) = node {
        let addresses = node.value.at("status.addresses").items().iter();
        let addresses = addresses.filter_map(|entry| entry.text("address"));
        groups.extend(addresses.map(|address| Group::At(address.into())).chain(pools_of(node)));
    }
    groups
}

fn of_drained_node(node: &Object) -> Vec<Group> {
    match (node.value.at("spec.unschedulable").is_true(), node.is_control_plane()) {
        (false, _) => Vec::new(),
        (true, false) => vec![Group::Capacity],
        (true, true) => vec![Group::Capacity, Group::ControlPlane],
    }
}

/// A node with no configuration yet is in the pool of its role.
fn pools_of(node: &Object) -> Vec<Group> {
    match node.pool() {
        Some(pool) => vec![Group::Pool(pool.into())],
        None => node.roles().map(|role| Group::Pool(role.into())).collect(),
    }
}

fn of_object(entity: &Entity, object: Option<&Object>, world: World) -> Vec<Group> {
    let (namespace, name) = (entity.namespace(), entity.name());
    let workload = match entity.kind() {
        "Pod" => object.map_or_else(|| without_generated_parts(name), Object::workload),
        "ReplicaSet" => name.rsplit_once('-').map_or(name, |(deployment, _)| deployment),
        _ => name,
    };
    let references = object.iter().flat_map(|own| own.value.at("metadata.ownerReferences").items());
    let owners = references.filter_map(|owner| owner.text("name"));
    let owners = owners.chain((workload != name).then_some(workload));
    let mut groups: Vec<Group> =
        owners.map(|owner| Group::OwnedBy(namespace.map(Into::into), owner.into())).collect();
    groups.extend(is_distinctive(name).then(|| Group::Called(name.into())));
    if let Some(namespace) = namespace {
        let spellings = [format!("{namespace}/{workload}"), format!("{workload}.{namespace}")];
        groups.extend(spellings.map(Group::Called));
    }
    if entity.kind() == "Machine" && object.and_then(Object::node).is_none() {
        groups.push(Group::Capacity);
    }
    if entity.kind() == "Pod" {
        groups.extend(namespace.map(|namespace| Group::At(format!("{namespace}.svc"))));
        groups.extend(object.into_iter().flat_map(addresses_of).map(Group::At));
    }
    if let Some(operator) = entity.owner(world) {
        groups.extend(of_operand(entity, operator, object, world));
    }
    groups
}

fn of_operand(
    entity: &Entity,
    operator: &str,
    object: Option<&Object>,
    world: World,
) -> Vec<Group> {
    let pod = object.filter(|object| object.kind == "Pod");
    let is_outage = pod.is_some_and(|pod| are_most_replicas_down(pod, world));
    let is_service_hit = match entity.layer(world) {
        Layer::ClusterVersion => false,
        Layer::Operator => true,
        _ => is_outage || health(&Entity::operator(operator), world) != Health::Working,
    };
    let agents = &world.topology.dependencies.agent_namespaces;
    let is_agent = |pod: &&Object| agents.iter().any(|own| Some(own.as_str()) == pod.namespace());
    let node = pod.filter(is_agent).and_then(Object::node);
    let groups = [
        is_service_hit.then(|| Group::Service(operator.into())),
        is_outage.then(|| Group::Outage(operator.into())),
        node.map(|node| Group::Agent { operator: operator.into(), node: node.into() }),
    ];
    groups.into_iter().flatten().collect()
}

fn are_most_replicas_down(pod: &Object, world: World) -> bool {
    let (namespace, workload) = (pod.namespace().unwrap_or_default(), pod.workload());
    let neighbours = world.snapshot.objects.within("Pod", namespace);
    // Replicas share the start of their names, and the list is sorted.
    let from = neighbours.partition_point(|other| other.name.as_str() < workload);
    let alike = neighbours[from..].iter().take_while(|other| other.name.starts_with(workload));
    let (mut up, mut down) = (0, 0);
    for replica in alike.filter(|other| !other.has_ended() && other.workload() == workload) {
        if pod_works(replica, world) == Some(false) { down += 1 } else { up += 1 }
    }
    down > up
}

/// A pod on the host's network shares its node's address, so only its ports are its own.
fn addresses_of(pod: &Object) -> Vec<String> {
    let Some(address) = pod.text("status.podIP") else { return Vec::new() };
    if pod.text("status.hostIP") != Some(address) {
        return vec![address.to_owned()];
    }
    let containers = pod.value.at("spec.containers").items().iter();
    let ports = containers.flat_map(|container| container.get("ports").items());
    ports.map(|port| format!("{address}:{}", port.get("containerPort"))).collect()
}

/// Not `cluster`, `default` or `worker`, which any message may hold.
fn is_distinctive(name: &str) -> bool {
    name.contains(['-', '.']) && name.len() > 12
}
