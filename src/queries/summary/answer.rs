//! What many reports say together, and how a batch of them went, as plain data.
//!
//! It imports no stage.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::report::{Fault, Problem, Stage, State};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub(crate) reports: usize,
    pub(crate) states: BTreeMap<State, usize>,
    /// `None` unless some report is of a CI job.
    pub(crate) jobs: Option<Jobs>,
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
    pub(crate) formerly: Vec<String>,
    pub(crate) rule: String,
    pub(crate) title: String,
    /// From the first example.
    pub(crate) message: String,
    /// Whether the baseline lacks it. `None` without a baseline.
    pub(crate) new: Option<bool>,
    /// The bugs that it claims in any report.
    pub(crate) bugs: Vec<String>,
    #[serde(flatten)]
    pub(crate) spread: Spread,
}

/// The maps count failed jobs.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Jobs {
    pub(crate) passed: usize,
    pub(crate) failed: usize,
    pub(crate) stages: BTreeMap<Stage, usize>,
    pub(crate) faults: BTreeMap<Fault, usize>,
    /// The commonest first. Their counts add up to `failed`.
    pub(crate) causes: Vec<JobCause>,
}

/// The jobs that failed at one stage for one reason.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct JobCause {
    pub(crate) stage: Option<Stage>,
    pub(crate) fault: Option<Fault>,
    /// `None` for the jobs whose reports have no cause.
    pub(crate) fingerprint: Option<String>,
    pub(crate) title: String,
    pub(crate) message: Option<String>,
    pub(crate) new: Option<bool>,
    pub(crate) count: usize,
    /// The first few jobs' links, or else their reports' files.
    pub(crate) examples: Vec<String>,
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
