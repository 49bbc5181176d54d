//! The part of a saved JSON report that comparing and counting need, as plain data.
//!
//! It asks for as little as it can, so that reports from other releases still open.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use crate::report::{
    Cluster, Confidence, InputSummary, Job, OperatorState, Report, RuleCoverage, SCHEMA_VERSION,
    Severity, State, Status, Subject,
};

/// Coverage is most of a report. With [`IgnoredAny`] for `C`, it is skipped.
#[derive(Debug, Deserialize)]
pub(crate) struct Saved<C = Coverage> {
    schema_version: u32,
    #[serde(default)]
    pub(crate) tool: Tool,
    #[serde(default)]
    pub(crate) inputs: Vec<InputSummary>,
    #[serde(default)]
    pub(crate) cluster: Cluster,
    #[serde(default)]
    pub(crate) job: Option<Job>,
    pub(crate) verdict: Verdict,
    pub(crate) findings: Vec<Finding>,
    #[serde(default)]
    pub(crate) coverage: C,
    #[serde(default)]
    pub(crate) operators: Vec<OperatorState>,
    #[serde(default)]
    nodes: Vec<Node>,
}

#[derive(Debug, Deserialize)]
struct Node {
    name: String,
}

#[derive(Debug, Default, Deserialize)]
pub(crate) struct Tool {
    pub(crate) catalog: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Verdict {
    pub(crate) state: State,
    #[serde(default)]
    pub(crate) summary: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Finding {
    pub(crate) id: Option<String>,
    pub(crate) fingerprint: String,
    #[serde(default)]
    pub(crate) formerly: Vec<String>,
    pub(crate) rule: String,
    #[serde(default)]
    pub(crate) component: String,
    pub(crate) severity: Severity,
    pub(crate) status: Status,
    #[serde(default)]
    pub(crate) title: String,
    #[serde(default)]
    pub(crate) message: String,
    #[serde(default)]
    pub(crate) subjects: Vec<Subject>,
    pub(crate) caused_by: Option<String>,
    #[serde(default)]
    pub(crate) bugs: Vec<Bug>,
    #[serde(default, skip_serializing)]
    pub(crate) evidence: Vec<Evidence>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Bug {
    pub(crate) id: String,
    pub(crate) url: Option<String>,
    pub(crate) confidence: Confidence,
    pub(crate) title: Option<String>,
    #[serde(default)]
    aliases: Vec<String>,
}

impl Bug {
    /// The one of its ids that is the same on every stream.
    pub(crate) fn common_id(&self) -> &str {
        self.aliases.iter().map(String::as_str).fold(&self.id, Ord::min)
    }
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Evidence {
    #[serde(default)]
    pub(crate) file: String,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Coverage {
    #[serde(default)]
    pub(crate) journals: Vec<String>,
    pub(crate) rules: Vec<RuleCoverage>,
    pub(crate) problems: Vec<IgnoredAny>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum UnreadableReport {
    #[error("not a whole JSON report: {0}")]
    Json(#[from] serde_json::Error),
    #[error("schema version {0} needs a newer release")]
    TooNew(u32),
}

impl<C: Default + DeserializeOwned> Saved<C> {
    pub(crate) fn parse(json: &str) -> Result<Self, UnreadableReport> {
        let saved: Self = serde_json::from_str(json.trim_start_matches('\u{feff}'))?;
        if saved.schema_version > SCHEMA_VERSION {
            return Err(UnreadableReport::TooNew(saved.schema_version));
        }
        Ok(saved)
    }
}

/// All of a saved report.
pub(crate) fn whole(json: &str) -> Result<Report, UnreadableReport> {
    // A newer schema may have any shape, and should be refused for its version.
    Saved::<IgnoredAny>::parse(json)?;
    Ok(serde_json::from_str(json.trim_start_matches('\u{feff}'))?)
}

impl Saved {
    /// The host names that the report lists.
    pub(crate) fn hosts(&self) -> impl Iterator<Item = &str> {
        let subjects = self.findings.iter().flat_map(|finding| &finding.subjects);
        let named = subjects
            .filter(|subject| matches!(&*subject.kind, "Node" | "Machine"))
            .map(|subject| &*subject.name);
        self.nodes.iter().map(|node| node.name.as_str()).chain(named)
    }
}

impl From<&Report> for Saved {
    fn from(report: &Report) -> Self {
        serde_json::to_value(report)
            .and_then(serde_json::from_value)
            .expect("it is part of a report")
    }
}

impl Finding {
    /// Whether the two are one problem, also where one has its fingerprint from before a split.
    pub(crate) fn is_same_problem(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint
            || self.formerly.contains(&other.fingerprint)
            || other.formerly.contains(&self.fingerprint)
    }

    pub(crate) fn is_active(&self) -> bool {
        self.status == Status::Active
    }

    /// The bugs that are confirmed or suspected.
    pub(crate) fn claimed_bugs(&self) -> impl Iterator<Item = &Bug> {
        self.bugs.iter().filter(|bug| bug.confidence >= Confidence::Suspected)
    }
}
