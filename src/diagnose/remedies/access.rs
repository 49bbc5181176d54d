//! What the reader can still reach: the API, and each node's kubelet.

use std::collections::BTreeSet;

use crate::base::glob::Glob;
use crate::catalog::remedies::{Remedies, Replicas, Share};
use crate::catalog::{Catalog, Reach};
use crate::cluster::model::container_works;
use crate::cluster::object::{Object, status_of};
use crate::cluster::snapshot::Log;
use crate::cluster::world::World;
use crate::report::{Finding, Scope, Severity};

pub(super) struct Access<'a> {
    pub(super) known: &'a Remedies,
    pub(super) is_api_down: bool,
    silent_nodes: BTreeSet<String>,
}

impl<'a> Access<'a> {
    pub(super) fn of(findings: &[Finding], catalog: &'a Catalog, world: World) -> Self {
        let known = &catalog.remedies;
        let errors = || {
            let active = findings.iter().filter(|finding| finding.is_active());
            active.filter(|own| own.severity >= Severity::Error && own.scope == Scope::Platform)
        };
        let errors_of = |rules: &'a [Glob]| {
            errors().filter(move |finding| rules.iter().any(|rule| rule.matches(&finding.rule)))
        };
        let (objects, outage) = (&world.snapshot.objects, &known.api_is_down);
        let has_state = objects.cluster_version().is_some()
            || !objects.of("ClusterOperator").is_empty()
            || objects.nodes().next().is_some();
        let is_bootstraps = |log: &Log| {
            outage.programs_without_state.iter().any(|own| log.digest.identifiers.contains(own))
        };
        // An installer's bundle lists the cluster's objects if the API ever came up.
        let is_down_without_state = world.snapshot.facts.is_installing()
            && objects.all().next().is_none()
            || world.snapshot.journals().iter().any(is_bootstraps)
            || errors_of(&outage.rules_without_state).next().is_some();
        let is_api_down = outage.pods.iter().any(|replicas| are_down(replicas, world))
            || errors_of(&outage.rules).next().is_some()
            || (!has_state && is_down_without_state);

        let takes_nodes_down =
            |own: &&Finding| catalog.rule(&own.rule).is_ok_and(|rule| rule.reach == Reach::Node);
        let felled = errors().filter(takes_nodes_down).flat_map(|own| &own.subjects);
        let said_silent = (errors_of(&known.kubelet_is_silent).flat_map(|own| &own.subjects))
            .chain(felled.filter(|subject| objects.find(subject).is_none()))
            .filter(|subject| subject.kind == "Node");
        let unheard = objects.nodes().filter(|node| is_unheard(node));
        let silent_nodes = (said_silent.map(|node| node.name.clone()))
            .chain(unheard.map(|node| node.name.to_string()))
            .collect();
        Self { known, is_api_down, silent_nodes }
    }

    pub(super) fn lacks_api_for(&self, command: &str) -> bool {
        self.is_api_down && self.known.needs_api(command)
    }

    pub(super) fn is_silent(&self, node: &str) -> bool {
        self.silent_nodes.contains(node)
    }
}

fn is_unheard(node: &Object) -> bool {
    node.condition("Ready").is_some_and(|ready| status_of(ready) == "Unknown")
}

/// A ticket or an Insights archive holds only the pods that fail, and says nothing of the rest.
fn are_down(replicas: &Replicas, world: World) -> bool {
    let objects = &world.snapshot.objects;
    let pods = objects.within("Pod", &replicas.namespace).iter();
    let pods = pods.filter(|pod| pod.pasted_at.is_none() && pod.has_container(&replicas.container));
    let (up, down): (Vec<&Object>, Vec<&Object>) =
        pods.partition(|pod| container_works(pod, &replicas.container, world));
    let nodes = objects.nodes().filter(|node| node.is_control_plane()).count();
    let total = nodes.max(up.len() + down.len());
    match replicas.down {
        _ if down.is_empty() => false,
        Share::All => down.len() == total,
        // One member that was collected alone is no quorum's worth.
        Share::Half => down.len() * 2 >= total && (total > 2 || nodes == total),
    }
}
