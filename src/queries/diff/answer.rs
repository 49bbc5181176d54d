//! What changed between two diagnoses, as plain data. It imports no stage.

use serde::{Deserialize, Serialize};

use crate::report::saved::{Finding, Verdict};
use crate::report::{Cluster, OperatorState};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Changes {
    pub(crate) before: Side,
    pub(crate) after: Side,
    /// Unknown if either side lacks a cluster id.
    pub(crate) same_cluster: Option<bool>,
    pub(crate) new: Vec<Entry>,
    pub(crate) resolved: Vec<Entry>,
    pub(crate) persisting: Vec<Entry>,
    /// Active before, and neither found nor ruled out after.
    pub(crate) not_checked: Vec<Entry>,
    /// Not found before, and already recovered after.
    pub(crate) transient: Vec<Entry>,
    pub(crate) versions: Vec<VersionChange>,
    pub(crate) operators: Vec<OperatorChange>,
    /// Reasons to distrust the comparison.
    pub(crate) notes: Vec<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Side {
    pub(crate) cluster: Cluster,
    pub(crate) verdict: Verdict,
}

/// A finding as it was last seen.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Entry {
    #[serde(flatten)]
    pub(crate) finding: Finding,
    /// Why it is in this list, or how it changed, where that is not plain.
    pub(crate) reason: Option<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct VersionChange {
    /// `version` or `target_version`.
    pub(crate) field: String,
    pub(crate) before: Option<String>,
    pub(crate) after: Option<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct OperatorChange {
    pub(crate) name: String,
    /// `None` if that side's input does not have it.
    pub(crate) before: Option<OperatorState>,
    pub(crate) after: Option<OperatorState>,
}
