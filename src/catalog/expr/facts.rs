//! The fields of `cluster`.
//!
//! A value that was not collected is unknown. A flag that was not collected is false, so that
//! one pasted object can still be judged.

use std::rc::Rc;

use super::val::{Answer, Fault, Val};
use crate::cluster::hit::Gap;
use crate::cluster::snapshot::Facts;
use crate::cluster::world::World;

pub(super) const ROOT: &str = "cluster";

#[derive(Debug)]
pub(super) struct Fact {
    pub(super) name: &'static str,
    pub(super) read: for<'a> fn(World<'a>) -> Answer<'a>,
}

const fn fact(name: &'static str, read: for<'a> fn(World<'a>) -> Answer<'a>) -> Fact {
    Fact { name, read }
}

pub(super) static ALL: &[Fact] = &[
    fact("platform", |world| known(world, &facts(world).platform, "Infrastructure")),
    fact("network_type", |world| known(world, &facts(world).network_type, "Network")),
    fact("version", |world| of_history(world, &facts(world).version)),
    fact("target_version", |world| of_history(world, &facts(world).target_version)),
    fact("source_version", |world| of_history(world, &facts(world).source_version)),
    fact("initial_version", |world| of_history(world, &facts(world).initial_version)),
    fact("phase", |world| Ok(Val::of(facts(world).phase.map(|phase| phase.to_string())))),
    fact("started", |world| Ok(Val::of(facts(world).started.map(|time| time.to_string())))),
    fact("installed", |world| Ok(Val::of(facts(world).installed.map(|time| time.to_string())))),
    fact("installing", |world| Ok(Val::of(facts(world).is_installing()))),
    fact("updating", |world| Ok(Val::of(facts(world).is_updating()))),
    fact("update_requested", |world| Ok(Val::of(facts(world).is_update_requested()))),
    fact("changing", |world| Ok(Val::of(facts(world).is_changing()))),
    fact("failing", |world| Ok(Val::of(facts(world).failing))),
    fact("single_node", |world| Ok(Val::of(facts(world).single_node))),
    fact("hosted", |world| Ok(Val::of(facts(world).hosted))),
    fact("job_failed", |world| Ok(Val::of(facts(world).job_failed))),
    fact("install_failed", |world| Ok(Val::of(facts(world).install_failed))),
    fact("clock_stated", |world| Ok(Val::of(world.snapshot.clock.is_stated()))),
];

fn facts<'a>(world: World<'a>) -> &'a Facts {
    &world.snapshot.facts
}

fn known<'a>(world: World<'a>, value: &Option<String>, from: &str) -> Answer<'a> {
    value.as_deref().map(Val::of).ok_or_else(|| {
        let (reason, collector) =
            (format!("no {from} was collected"), &world.topology.collect.objects);
        Fault::Unknown(Rc::new(Gap { reason, collector: Some(collector.clone()), argument: None }))
    })
}

/// With a ClusterVersion at hand, "none" is an answer.
fn of_history<'a>(world: World<'a>, value: &Option<String>) -> Answer<'a> {
    match world.snapshot.objects.cluster_version() {
        Some(_) => Ok(Val::of(value.as_deref())),
        None => known(world, value, "ClusterVersion"),
    }
}
