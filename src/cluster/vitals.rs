//! The four lists that a claim of health rests on, and whether each was read whole.

use super::object::{Object, status_of};
use super::snapshot::Snapshot;

pub(crate) struct Vital {
    pub(crate) kind: &'static str,
    pub(crate) plural: &'static str,
    /// As a sentence names the list.
    pub(crate) noun: &'static str,
    /// It is needed only from an input that swept the cluster, as a must-gather does.
    only_if_swept: bool,
    /// The conditions that tell its health. Of each group, one is enough.
    conditions: &'static [&'static [&'static str]],
    /// A field near the end of every object that the API server returns. YAML that was cut at a
    /// line's end is still valid, and only this shows it.
    late_field: &'static str,
}

pub(crate) const VITALS: [Vital; 4] = [
    Vital {
        kind: "ClusterVersion",
        plural: "clusterversions",
        noun: "ClusterVersion",
        only_if_swept: false,
        conditions: &[&["Available", "Failing", "Progressing"]],
        late_field: "status.observedGeneration",
    },
    Vital {
        kind: "ClusterOperator",
        plural: "clusteroperators",
        noun: "cluster operators",
        only_if_swept: false,
        conditions: &[&["Available"], &["Degraded", "Failing"]],
        late_field: "status.versions",
    },
    Vital {
        kind: "Node",
        plural: "nodes",
        noun: "nodes",
        only_if_swept: true,
        conditions: &[&["Ready"]],
        late_field: "status.nodeInfo",
    },
    Vital {
        kind: "MachineConfigPool",
        plural: "machineconfigpools",
        noun: "pools",
        only_if_swept: true,
        conditions: &[&["Updated", "Updating", "Degraded"]],
        late_field: "status.updatedMachineCount",
    },
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Completeness {
    Whole,
    Partial,
    Absent,
}

impl Vital {
    pub(crate) fn of_plural(plural: &str) -> Option<&'static Self> {
        VITALS.iter().find(|vital| vital.plural == plural)
    }

    /// What an object lacks to be evidence of health, if it is of a vital kind.
    pub(crate) fn lacked_by(object: &Object) -> Option<String> {
        let vital = VITALS.iter().find(|vital| vital.includes(object))?;
        let has =
            |name: &&str| object.condition(name).is_some_and(|own| !status_of(own).is_empty());
        let condition = vital.conditions.iter().find(|group| !group.iter().any(has));
        let is_served = object.text("metadata.uid").is_some() && object.pasted_at.is_none();
        let field = (is_served && object.value.at(vital.late_field).is_null())
            .then(|| vital.late_field.to_owned());
        condition.map(|group| format!("{} condition", group[0])).or(field)
    }

    /// The cluster's configuration has a kind `Node` too.
    fn includes(&self, object: &Object) -> bool {
        object.kind == self.kind && (self.kind != "Node" || object.group == "core")
    }

    pub(crate) fn objects<'a>(&self, snapshot: &'a Snapshot) -> impl Iterator<Item = &'a Object> {
        snapshot.objects.of(self.kind).iter().filter(|object| self.includes(object))
    }

    pub(crate) fn is_needed(&self, snapshot: &Snapshot) -> bool {
        let is_elsewhere = self.kind == "MachineConfigPool" && snapshot.facts.hosted;
        !self.only_if_swept || (snapshot.collected.swept && !is_elsewhere)
    }

    pub(crate) fn completeness(&self, snapshot: &Snapshot) -> Completeness {
        let collected = &snapshot.collected;
        let is_damaged = collected.damaged.iter().any(|listing| listing.plural == self.plural);
        // There is only one ClusterVersion, so it needs no list.
        let is_listed = self.kind == "ClusterVersion"
            || collected.whole.iter().any(|listing| listing.plural == self.plural);
        if !is_damaged && self.objects(snapshot).next().is_none() {
            Completeness::Absent
        } else if is_damaged
            || !is_listed
            || self.objects(snapshot).any(|object| Self::lacked_by(object).is_some())
            || self.shortfall(snapshot).is_some()
        {
            Completeness::Partial
        } else {
            Completeness::Whole
        }
    }

    /// A file that was dropped leaves no trace, but nodes and pools account for each other.
    pub(crate) fn shortfall(&self, snapshot: &Snapshot) -> Option<String> {
        let (objects, pools) = (&snapshot.objects, snapshot.objects.of("MachineConfigPool"));
        let read = self.objects(snapshot).count();
        match self.kind {
            _ if read == 0 || !self.is_needed(snapshot) => None,
            "Node" => {
                let counts =
                    pools.iter().filter_map(|pool| pool.value.at("status.machineCount").as_int());
                let counted = counts.fold(0, i64::saturating_add);
                (counted > read as i64).then(|| {
                    format!("The pools count {counted} nodes, and the input holds {read}.")
                })
            }
            "MachineConfigPool" => {
                let mut named = objects.nodes().filter_map(Object::pool);
                let lost = named.find(|name| pools.iter().all(|pool| pool.name != *name))?;
                Some(format!("Nodes are in the pool {lost}, which the input lacks."))
            }
            _ => None,
        }
    }
}
