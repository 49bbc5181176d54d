//! Whether a cluster can take its next update, as plain data. It imports no stage.

use serde::{Deserialize, Serialize};

use crate::report::{Cluster, Exposure, Risk};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Outlook {
    pub(crate) cluster: Cluster,
    /// The newest target first.
    pub(crate) updates: Vec<Update>,
    /// One for each risk of each update.
    pub(crate) risks: Vec<Risk>,
    /// Limits that apply to every update.
    pub(crate) notes: Vec<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Update {
    pub(crate) from: Option<String>,
    /// A release, or only a minor version where the cluster is offered none.
    pub(crate) to: String,
    pub(crate) readiness: Readiness,
    /// What in the cluster stands in the way.
    pub(crate) blockers: Vec<Blocker>,
    /// Why there may be more blockers.
    pub(crate) unchecked: Vec<String>,
    /// The worst of its risks, or unknown if the graph data may lack some.
    pub(crate) exposure: Exposure,
    /// What the graph data cannot say about it.
    pub(crate) note: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Readiness {
    /// Nothing blocks it, no risk applies, and all of that could be checked.
    Go,
    /// Something blocks it, or the cluster is exposed to a risk.
    NoGo,
    Unknown,
}

#[derive(Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Blocker {
    pub(crate) rule: String,
    pub(crate) message: String,
    pub(crate) remediation: String,
}

impl Update {
    /// Until its blockers have been looked for, its readiness is unknown.
    pub(super) fn new(
        from: Option<String>,
        to: String,
        exposure: Exposure,
        note: Option<String>,
    ) -> Self {
        let (readiness, blockers, unchecked) = (Readiness::Unknown, Vec::new(), Vec::new());
        Self { from, to, readiness, blockers, unchecked, exposure, note }
    }
}
