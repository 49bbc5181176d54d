//! Whether an entity works, and since when it does not. Its state decides, and never its logs.

use super::entity::Entity;
use crate::base::time::{MINUTE, Time};
use crate::base::value::Value;
use crate::cluster::object::{Object, status_of};
use crate::cluster::topology::Meaning;
use crate::cluster::world::World;

/// The kubelet's longest back-off, and as long again for the container to run and die.
pub(crate) const CRASH_CYCLE: i64 = 10 * MINUTE;
const RESTARTS_OF_A_LOOP: i64 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Health {
    Working,
    Failing,
    /// It was not collected, or has no state.
    Unknown,
}

pub(crate) fn health(entity: &Entity, world: World) -> Health {
    let works = entity.object(world).and_then(|object| match entity.kind() {
        "NodeConfig" => config_works(object),
        "Node" => object.condition("Ready").map(|_| object.is_ready()),
        "Pod" => pod_works(object, world),
        _ => conditions_are_fine(object, world),
    });
    works.map_or(Health::Unknown, |works| if works { Health::Working } else { Health::Failing })
}

fn config_works(node: &Object) -> Option<bool> {
    let is_current = node.machine_config("currentConfig") == node.machine_config("desiredConfig");
    Some(node.machine_config("state")? == "Done" && is_current)
}

pub(super) fn pod_works(pod: &Object, world: World) -> Option<bool> {
    let is_steady = || !pod.containers().any(|status| is_between_crashes(status, world));
    (!pod.value.get("status").is_null())
        .then(|| pod.text("status.phase") == Some("Succeeded") || (pod.is_ready() && is_steady()))
}

fn conditions_are_fine(object: &Object, world: World) -> Option<bool> {
    let is_bad = |condition: &Value| {
        let name = condition.text("type").unwrap_or_default();
        world.topology.meaning(name, status_of(condition)) == Meaning::Bad
    };
    (!object.conditions().is_empty()).then(|| !object.conditions().iter().any(is_bad))
}

/// Whether this container of a pod works, as a sidecar may while the pod does not.
pub(crate) fn container_works(pod: &Object, name: &str, world: World) -> bool {
    let mut own = pod.containers().filter(|status| status.text("name") == Some(name));
    own.any(|status| status.get("ready").is_true() && !is_between_crashes(status, world))
}

/// A container with no readiness probe is ready for the moment that it runs.
fn is_between_crashes(status: &Value, world: World) -> bool {
    let death = status.at("lastState.terminated");
    let age = world.snapshot.clock.age(death.text("finishedAt").and_then(Time::parse));
    restarts(status) >= RESTARTS_OF_A_LOOP
        && death.get("exitCode").as_int().is_some_and(|code| code != 0)
        && age.is_some_and(|age| age <= CRASH_CYCLE)
}

fn restarts(status: &Value) -> i64 {
    status.get("restartCount").as_int().unwrap_or(0).clamp(0, i64::from(u16::MAX))
}

/// The time before which a failing pod or node provably still worked, or did not exist.
pub(crate) fn earliest_onset(entity: &Entity, world: World) -> Option<Time> {
    let object = entity.object(world).filter(|_| health(entity, world) == Health::Failing)?;
    match entity.kind() {
        "Node" => object.transition("Ready"),
        "Pod" => {
            // Each restart may have turned Ready again, so the loop can be that much older.
            let loop_length = object.containers().map(restarts).max().unwrap_or(0) * CRASH_CYCLE;
            let turned = object.transition("Ready").map(|time| time.plus(-loop_length));
            turned.max(object.time("metadata.creationTimestamp"))
        }
        _ => None,
    }
}
