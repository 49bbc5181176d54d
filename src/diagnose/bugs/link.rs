//! Judges a record against the cluster's releases and conditions, and words the link to it.

use super::failure::Failure;
use crate::base::text::listed;
use crate::base::version::{self, Version};
use crate::catalog::{ControlPlane, Record, Standing};
use crate::cluster::model::Entity;
use crate::cluster::snapshot::Facts;
use crate::diagnose::releases;
use crate::report::{Bug, Confidence, Scope};

/// Of the releases whose code may be failing, the one that is surest to have the bug.
pub(super) fn standing(record: &Record, failure: &Failure) -> Standing {
    let versions = versions(record, failure).into_iter().filter_map(Version::parse);
    versions.map(|version| record.standing(&version)).min().unwrap_or(Standing::Unplaced)
}

/// An operator that has finished its part of an update runs only the new release.
fn versions<'a>(record: &Record, failure: &Failure<'a>) -> Vec<&'a str> {
    let running = releases::running(&failure.world.snapshot.facts);
    let operator = Entity::operator(&record.component).object(failure.world);
    let is_on_nodes = failure
        .candidate
        .place
        .entities
        .iter()
        .any(|entity| matches!(entity.kind(), "Node" | "NodeConfig" | "MachineConfigPool"));
    match operator.and_then(|operator| operator.operator_version()) {
        Some(own) if running.last() == Some(&own) && !is_on_nodes => vec![own],
        _ => running,
    }
}

/// `None` if the input does not say.
pub(super) fn meets_conditions(record: &Record, facts: &Facts) -> Option<bool> {
    let is_among = |wanted: &[String], actual: &Option<String>| match wanted {
        [] => Some(true),
        _ => actual.as_ref().map(|actual| wanted.contains(actual)),
    };
    let topology = record.topology.map_or(Some(true), |wanted| {
        // The topology is read from the object that names the platform.
        facts.platform.as_ref().map(|_| match wanted {
            ControlPlane::SingleNode => facts.single_node,
            ControlPlane::Hosted => facts.hosted,
        })
    });
    version::all([
        is_among(&record.platform, &facts.platform),
        is_among(record.network_type.as_slice(), &facts.network_type),
        topology,
    ])
}

/// Add-ons and hosted control planes are updated apart from the cluster that runs them.
pub(super) fn has_own_release(failure: &Failure) -> bool {
    matches!(failure.finding.scope, Scope::AddOn | Scope::Workload)
}

/// The id of the backport to the cluster's stream, or else to its target's.
pub(super) fn own_id<'r>(record: &'r Record, facts: &Facts) -> Option<&'r str> {
    let versions = facts.version.iter().chain(&facts.target_version);
    let mut versions = versions.filter_map(|version| Version::parse(version));
    versions.find_map(|version| record.id_in_stream_of(&version))
}

pub(super) fn to(record: &Record, confidence: Confidence, failure: &Failure) -> Bug {
    let facts = &failure.world.snapshot.facts;
    let id = own_id(record, facts).unwrap_or(&record.id);
    let fixed_in = record.fixed_in();
    let needs = record.feature.as_ref().map(|feature| format!("Condition: {feature}."));
    let workaround = record.workaround.as_ref().filter(|_| confidence >= Confidence::Suspected);
    let workaround = workaround.map(|workaround| format!("Workaround: {workaround}"));
    let note = [advice(record, failure), needs, workaround];
    let note = note.into_iter().flatten().collect::<Vec<_>>().join(" ");
    let to_confirm = match &record.seen {
        Some(seen) => format!("Compare with what is known of the bug. {seen}"),
        None => "Compare with the bug's report.".into(),
    };
    Bug {
        id: id.into(),
        url: record.url(id).unwrap_or_default(),
        title: Some(record.title.clone()),
        aliases: record.ids_other_than(id),
        confidence,
        resolution: None,
        duplicate_of: None,
        fix: releases::first_fix(&fixed_in, facts),
        fixed_in,
        to_confirm: (confidence == Confidence::Suspected).then_some(to_confirm),
        note: Some(note).filter(|note| !note.is_empty()),
    }
}

fn advice(record: &Record, failure: &Failure) -> Option<String> {
    let (fixed_in, facts) = (record.fixed_in(), &failure.world.snapshot.facts);
    if fixed_in.is_empty() {
        let streams: Vec<&str> = record.known_in.iter().map(|stream| &*stream.0).collect();
        return (!streams.is_empty())
            .then(|| format!("It is a known issue of {}, with no fix listed.", listed(&streams)));
    }
    if has_own_release(failure) {
        let own = "This program may be of another release than the cluster";
        return Some(format!("{own}; the bug is fixed in {}.", fixed_in.join(" and ")));
    }
    let caveat = match standing(record, failure) {
        Standing::Older(_) | Standing::Unlisted => " No fix is listed for your own stream.",
        Standing::Unplaced => " Whether your build has the fix is not known.",
        Standing::Affected | Standing::Free => "",
    };
    Some(releases::way_out(&fixed_in, false, facts)? + caveat)
}
