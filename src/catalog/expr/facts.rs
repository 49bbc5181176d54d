//! The fields of `cluster`.
//!
//! A value that was not collected is unknown. A flag that was not collected is false, so that
//! one pasted object can still be judged.

use std::rc::Rc;

use super::run::World;
use super::val::{Answer, Fault, Val};
use crate::cluster::hit::Gap;
use crate::cluster::snapshot::Facts;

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
    fact("platform", |w| known(w, &facts(w).platform, "Infrastructure")),
    fact("network_type", |w| known(w, &facts(w).network_type, "Network")),
    fact("version", |w| of_history(w, &facts(w).version)),
    fact("target_version", |w| of_history(w, &facts(w).target_version)),
    fact("source_version", |w| of_history(w, &facts(w).source_version)),
    fact("initial_version", |w| of_history(w, &facts(w).initial_version)),
    fact("phase", |w| Ok(Val::of(facts(w).phase.map(|phase| phase.to_string())))),
    fact("started", |w| Ok(Val::of(facts(w).started.map(|time| time.to_string())))),
    fact("installed", |w| Ok(Val::of(facts(w).installed.map(|time| time.to_string())))),
    fact("installing", |w| Ok(Val::of(facts(w).is_installing()))),
    fact("updating", |w| Ok(Val::of(facts(w).is_updating()))),
    fact("update_requested", |w| Ok(Val::of(facts(w).is_update_requested()))),
    fact("changing", |w| Ok(Val::of(facts(w).is_changing()))),
    fact("failing", |w| Ok(Val::of(facts(w).failing))),
    fact("single_node", |w| Ok(Val::of(facts(w).single_node))),
    fact("hosted", |w| Ok(Val::of(facts(w).hosted))),
    fact("clock_stated", |w| Ok(Val::of(w.snapshot.clock.is_stated()))),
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
