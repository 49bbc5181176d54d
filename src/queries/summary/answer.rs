//! What many reports say together, and how a batch of them went, as plain data.
//!
//! It imports no stage.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::report::{Problem, State};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub(crate) reports: usize,
    pub(crate) states: BTreeMap<State, usize>,
    /// The commonest first, as in the next two lists.
    pub(crate) causes: Vec<Cause>,
    pub(crate) bugs: Vec<KnownBug>,
    /// The causes, counting only the reports in which they claim no bug.
    pub(crate) without_known_bug: Vec<Cause>,
    /// Files that are no readable report.
    pub(crate) skipped: Vec<Problem>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Cause {
    pub(crate) fingerprint: String,
    pub(crate) rule: String,
    pub(crate) title: String,
    /// From the first example.
    pub(crate) message: String,
    /// The bugs that it claims in any report.
    pub(crate) bugs: Vec<String>,
    #[serde(flatten)]
    pub(crate) spread: Spread,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct KnownBug {
    pub(crate) id: String,
    pub(crate) url: Option<String>,
    /// Of a finding that claims it.
    pub(crate) title: String,
    /// In how many reports it is confirmed. In the others it is suspected.
    pub(crate) confirmed: usize,
    #[serde(flatten)]
    pub(crate) spread: Spread,
}

/// The reports that have something in common. The maps count reports.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Spread {
    pub(crate) count: usize,
    /// Distinct clusters. A report with no cluster id counts as one.
    pub(crate) clusters: usize,
    pub(crate) versions: BTreeMap<String, usize>,
    pub(crate) target_versions: BTreeMap<String, usize>,
    pub(crate) platforms: BTreeMap<String, usize>,
    /// The first few reports' files.
    pub(crate) examples: Vec<String>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Batch {
    pub(crate) analyzed: Vec<Written>,
    /// Their reports were up to date.
    pub(crate) kept: Vec<Written>,
    /// Inputs that have no report.
    pub(crate) failed: Vec<Problem>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Written {
    pub(crate) input: String,
    pub(crate) report: String,
    pub(crate) state: State,
}
