//! What each entity needs in order to work, by the cluster's structure.

use super::entity::{Entity, Layer};
use super::groups::Group;
use super::health::{Health, health};
use crate::base::value::Value;
use crate::cluster::dependencies::Reference;
use crate::cluster::object::Object;
use crate::cluster::world::World;
use crate::report::Subject;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Need {
    pub(crate) on: Group,
    pub(crate) tie: Tie,
    /// A clause that the needed entity's name completes: "it runs on".
    pub(crate) why: String,
}

/// How surely a failure of the needed thing shows in the one that needs it, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Tie {
    /// The two have the same operator.
    Sibling,
    /// Through replicas or services that may absorb it.
    Distant,
    /// It sums up many parts, of which this is one.
    Part,
    /// It runs on the thing, owns it or mounts it.
    Direct,
    /// Its error names the thing.
    Name,
    /// Its error is about calling the thing.
    Target,
}

/// The nearest come first.
pub(crate) fn needs_of(entity: &Entity, world: World) -> Vec<Need> {
    let object = entity.object(world);
    let mut needs = Needs(object.map(|object| references(object, world)).unwrap_or_default());
    let (name, known) = (entity.name(), &world.topology.dependencies);
    match entity.kind() {
        "Node" => {
            let machines = world.snapshot.objects.of("Machine").iter();
            for machine in machines.filter(|machine| machine.node() == Some(name)) {
                needs.add(
                    Group::Itself(Entity::Object(machine.subject())),
                    Tie::Direct,
                    "it is made from",
                );
            }
            let network = Group::Agent { operator: known.pod_network.clone(), node: name.into() };
            needs.add(network, Tie::Direct, "its pod network comes from");
            for operator in &known.api {
                needs.add(Group::Outage(operator.clone()), Tie::Distant, "the API needs");
            }
        }
        "NodeConfig" => needs.add(Group::Node(name.into()), Tie::Direct, "it needs"),
        "Pod" => {
            if let Some(node) = object.and_then(Object::node) {
                needs.add(Group::Node(node.into()), Tie::Direct, "it runs on");
            }
        }
        "MachineConfigPool" => needs.add(Group::Pool(name.into()), Tie::Direct, "it waits for"),
        _ => {
            let own = Group::OwnedBy(entity.namespace().map(Into::into), name.into());
            needs.add(own, Tie::Direct, "it owns");
        }
    }
    if let Some(operator) = entity.owner(world) {
        needs.add_of_operand(entity, operator, world);
    }
    needs.add(Group::Cluster, Tie::Distant, "the whole cluster depends on");
    needs.0
}

struct Needs(Vec<Need>);

impl Needs {
    fn add(&mut self, on: Group, tie: Tie, why: &str) {
        self.0.push(Need { on, tie, why: why.into() });
    }

    fn add_of_operand(&mut self, entity: &Entity, operator: &str, world: World) {
        let layer = entity.layer(world);
        match layer {
            Layer::Node => {}
            // A pod notices another operator only when that one's service is out.
            Layer::Pod => {
                for needed in needed_operators(operator, world) {
                    self.add(Group::Outage(needed.into()), Tie::Distant, "it depends on");
                }
            }
            _ => {
                self.add(Group::ControlPlane, Tie::Distant, "the control plane has to do without");
                for needed in needed_operators(operator, world) {
                    self.add(Group::Service(needed.into()), Tie::Distant, "it depends on");
                }
                if world.topology.operators.get(operator).is_some_and(|own| own.on_every_node) {
                    self.add(
                        Group::Capacity,
                        Tie::Distant,
                        "it has pods on every node, and cannot use",
                    );
                }
            }
        }
        let operand = Group::Operand(operator.into());
        match layer >= Layer::OperatorResource {
            true => self.add(operand, Tie::Part, "it answers for"),
            false => self.add(operand, Tie::Sibling, "it is part of the same component as"),
        }
    }
}

/// An operator that works shields its dependents from what it needs, except from the API and the
/// pod network, which each of them uses by itself.
fn needed_operators<'a>(operator: &str, world: World<'a>) -> Vec<&'a str> {
    let (topology, known) = (world.topology, &world.topology.dependencies);
    let may_fail = |name: &str| health(&Entity::operator(name), world) != Health::Working;
    let reached = topology.needs_through(operator, may_fail);
    let is_shared = |name: &str| known.pod_network == name || known.api.iter().any(|it| it == name);
    let all = topology.needs(operator).into_iter();
    all.filter(|name| reached.contains(name) || is_shared(name)).collect()
}

fn references(object: &Object, world: World) -> Vec<Need> {
    let known = world.topology.dependencies.references.iter();
    let of_kind = known.filter(|reference| reference.kind == object.kind);
    of_kind.flat_map(|reference| referred(object, reference)).collect()
}

fn referred(object: &Object, reference: &Reference) -> Vec<Need> {
    let holders = match &reference.each {
        Some(list) => object.value.at(list).items(),
        None => std::slice::from_ref(&object.value),
    };
    let need = |holder: &Value| {
        let name = holder.text(&reference.name)?;
        let stated = reference.namespace.as_ref().and_then(|path| holder.text(path));
        let namespace = stated.or(object.namespace());
        let on = match reference.needs.as_str() {
            "Service" => Group::At(format!("{}.svc", namespace?)),
            kind => Group::Itself(Entity::Object(Subject::new(kind, namespace, name))),
        };
        Some(Need { on, tie: Tie::Direct, why: reference.why.clone() })
    };
    holders.iter().filter_map(need).collect()
}
