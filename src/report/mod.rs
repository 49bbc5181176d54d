//! The report, as plain data. Its JSON form is a promise to users' scripts.
//!
//! It imports no stage. Fields may be added, with `#[serde(default)]` so that saved
//! reports still open, but never renamed or removed.

mod empty_as_null;
mod masked;
pub(crate) mod saved;
pub(crate) mod timeline;

use std::collections::BTreeMap;
use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::base::time::Time;
pub(crate) use masked::Masked;

pub(crate) const SCHEMA_VERSION: u32 = 1;

/// Declares an enum whose variants have one spelling in JSON, rule files and prose.
macro_rules! words {
    ($(#[$meta:meta])* $name:ident { $($(#[$doc:meta])* $variant:ident = $word:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize, JsonSchema)]
        pub enum $name { $($(#[$doc])* #[serde(rename = $word)] $variant,)+ }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(match self { $(Self::$variant => $word,)+ })
            }
        }
    };
}

/// The diagnosis of one cluster.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Report {
    pub schema_version: u32,
    pub tool: Tool,
    pub inputs: Vec<InputSummary>,
    pub cluster: Cluster,
    /// `None` unless the input holds a CI job's artifacts.
    #[serde(default)]
    pub job: Option<Job>,
    pub verdict: Verdict,
    /// The likeliest root cause first. Each cause is followed by its consequences.
    pub findings: Vec<Finding>,
    pub coverage: Coverage,
    /// Known risks of an update. Empty unless update graph data was given.
    #[serde(default)]
    pub risks: Vec<Risk>,
    #[serde(default)]
    pub operators: Vec<OperatorState>,
    #[serde(default)]
    pub nodes: Vec<NodeState>,
    /// The main events, oldest first.
    #[serde(default)]
    pub timeline: Vec<Moment>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Tool {
    pub name: String,
    pub version: String,
    /// A digest of the loaded rules.
    pub catalog: String,
    /// The month of the catalog's newest facts.
    pub catalog_date: Option<String>,
    /// The newest release that the catalog knows.
    pub newest_release: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct InputSummary {
    pub path: String,
    /// What the input turned out to be, such as `must-gather` or `journal`.
    pub kind: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Cluster {
    pub id: Option<String>,
    pub platform: Option<String>,
    pub network_type: Option<String>,
    pub gathered_at: Option<Time>,
    /// The last completed version.
    pub version: Option<String>,
    /// The version that is requested or being applied.
    pub target_version: Option<String>,
}

/// How a CI job ended.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Job {
    /// These two are known only from `prowjob.json`.
    pub name: Option<String>,
    pub url: Option<String>,
    /// `success`, `failure`, `aborted` or `error`.
    pub result: Option<String>,
    /// Where it first went wrong.
    pub stage: Option<Stage>,
    /// The failed step without its test's name, or ci-operator's name for the import or build.
    pub step: Option<String>,
    /// Without flakes, informing tests and those that only repeat another failure.
    pub failed_tests: Vec<String>,
    /// What failed, going by the job's root cause.
    pub fault: Option<Fault>,
}

words! {
    /// The stages of a CI job, in their order.
    Stage {
        /// All that precedes the installer.
        Setup = "setup",
        Install = "install",
        Update = "update",
        Test = "test",
        Teardown = "teardown",
    }
}

words! {
    Fault {
        /// The CI system itself, so the job says nothing of the product.
        Ci = "ci",
        Cluster = "cluster",
        Test = "test",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Verdict {
    pub state: State,
    pub phase: Option<Phase>,
    /// One sentence.
    pub summary: String,
}

words! {
    State {
        Healthy = "healthy",
        Updating = "updating",
        Installing = "installing",
        Unhealthy = "unhealthy",
        Inconclusive = "inconclusive",
    }
}

words! {
    /// How far an install or update has come.
    Phase {
        Install = "install",
        Requested = "requested",
        Refused = "refused",
        Operators = "operators",
        ControlPlaneNodes = "control-plane-nodes",
        WorkerNodes = "worker-nodes",
    }
}

/// One problem, however many nodes or pods it hits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Finding {
    /// This problem on this cluster; the same in a later gather. A valid Jira label.
    pub id: String,
    /// This problem on any cluster. A valid Jira label.
    pub fingerprint: String,
    /// The fingerprints that earlier releases gave this problem, together with others like it.
    #[serde(default)]
    pub formerly: Vec<String>,
    /// The ids that went with them, which an accepted-issues file may hold.
    #[serde(skip)]
    pub(crate) former_ids: Vec<String>,
    pub rule: String,
    pub component: String,
    pub severity: Severity,
    pub status: Status,
    pub title: String,
    /// The rule's own prose, the same for every cluster.
    pub explanation: String,
    /// This instance of the problem.
    pub message: String,
    /// This instance in at most 120 characters, fit for a ticket's title.
    #[serde(default)]
    pub headline: String,
    #[serde(default = "platform")]
    pub scope: Scope,
    /// Lines of prose. A line that starts with `$ ` is a command, and one that starts with
    /// `DANGER:` is a step that can lose data.
    pub remediation: String,
    pub subjects: Vec<Subject>,
    /// The id of the finding that explains this one.
    pub caused_by: Option<String>,
    /// Why that finding explains this one.
    #[serde(default)]
    pub because: Option<String>,
    pub first_seen: Option<Time>,
    pub last_seen: Option<Time>,
    pub count: u64,
    /// The most confident first.
    pub bugs: Vec<Bug>,
    /// The user's own tickets that quote the same error: at most three, the closest first.
    #[serde(default)]
    pub similar_tickets: Vec<SimilarTicket>,
    pub evidence: Vec<Evidence>,
    /// Set when an accepted-issues file covers this finding.
    pub accepted: Option<Acceptance>,
}

impl Finding {
    /// A report of the first release has no headline.
    pub(crate) fn headline_or_title(&self) -> &str {
        if self.headline.is_empty() { &self.title } else { &self.headline }
    }

    pub(crate) fn is_active(&self) -> bool {
        self.status == Status::Active
    }

    /// The bugs that are confirmed or suspected.
    pub(crate) fn claimed_bugs(&self) -> impl Iterator<Item = &Bug> {
        self.bugs.iter().filter(|bug| bug.confidence >= Confidence::Suspected)
    }
}

words! {
    /// Ordered from the least to the most severe.
    Severity {
        Info = "info",
        Warning = "warning",
        Error = "error",
        Critical = "critical",
    }
}

words! {
    /// Whose problem a finding is.
    Scope {
        Platform = "platform",
        /// A product or operator that was installed on top of the platform.
        AddOn = "add-on",
        /// The user's own applications.
        Workload = "workload",
        /// A CI job, its steps and its tests.
        Job = "job",
    }
}

fn platform() -> Scope {
    Scope::Platform
}

words! {
    Status {
        Active = "active",
        Recovered = "recovered",
    }
}

#[derive(
    Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[non_exhaustive]
pub struct Subject {
    pub kind: String,
    pub namespace: Option<String>,
    pub name: String,
}

impl Subject {
    pub(crate) fn new(kind: &str, namespace: Option<&str>, name: &str) -> Self {
        Self { kind: kind.into(), namespace: namespace.map(Into::into), name: name.into() }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.namespace {
            Some(namespace) => write!(f, "{}/{namespace}/{}", self.kind, self.name),
            None => write!(f, "{}/{}", self.kind, self.name),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Bug {
    /// `BZ-<n>`, a Jira key, or `owner/repo#<n>`.
    pub id: String,
    /// Empty, and null in JSON, if the bug's tracker is not known.
    #[serde(with = "empty_as_null")]
    #[schemars(with = "Option<String>")]
    pub url: String,
    #[serde(default)]
    pub title: Option<String>,
    /// Its other ids. Each stream's backport has one.
    #[serde(default)]
    pub aliases: Vec<String>,
    pub confidence: Confidence,
    pub resolution: Option<String>,
    pub duplicate_of: Option<String>,
    pub fixed_in: Vec<String>,
    /// The first release of this cluster's stream, or of its target's, that has the fix.
    #[serde(default)]
    pub fix: Option<String>,
    /// For a suspected bug: what to collect or check.
    pub to_confirm: Option<String>,
    /// Where this cluster's versions stand against the fix, or why the bug is only related.
    pub note: Option<String>,
}

impl Bug {
    pub(crate) fn link(&self) -> Option<&str> {
        Some(self.url.as_str()).filter(|url| !url.is_empty())
    }
}

/// A ticket from an export of the user's tracker. It is a lead, and no part of the diagnosis.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct SimilarTicket {
    pub id: String,
    /// Null where the export does not say which tracker it is from, and in an anonymized report.
    pub url: Option<String>,
    pub title: String,
    pub status: Option<String>,
    /// The text in common, with `…` for what differs.
    pub matched: String,
}

words! {
    /// Ordered from the weakest claim to the strongest.
    Confidence {
        Related = "related",
        Suspected = "suspected",
        Confirmed = "confirmed",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Evidence {
    /// The path inside the input.
    pub file: String,
    pub line: Option<u64>,
    pub object: Option<String>,
    pub time: Option<Time>,
    pub text: String,
    /// The log lines just before `text`.
    #[serde(default)]
    pub before: Vec<String>,
    /// The log lines just after `text`.
    #[serde(default)]
    pub after: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Acceptance {
    pub reason: String,
    pub expires: Option<Time>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Coverage {
    /// Every rule that ran, by id.
    pub rules: Vec<RuleCoverage>,
    /// Files that could not be read whole, and inputs that were set aside.
    pub problems: Vec<Problem>,
    /// The data whose absence left rules unchecked, the most needed first.
    #[serde(default)]
    pub missing: Vec<Missing>,
    /// Other limits of this analysis, such as a cluster that is newer than the catalog.
    #[serde(default)]
    pub notes: Vec<String>,
    /// The nodes whose journals were read.
    #[serde(default)]
    pub journals: Vec<String>,
    /// Only in a brief report, which lists few rules: how many of all had each outcome.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub outcomes: BTreeMap<Outcome, usize>,
}

impl Coverage {
    /// How many rules had each outcome.
    pub(crate) fn tally(&self) -> BTreeMap<Outcome, usize> {
        let mut counts = self.outcomes.clone();
        if counts.is_empty() {
            self.rules.iter().for_each(|rule| *counts.entry(rule.outcome).or_default() += 1);
        }
        counts
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct RuleCoverage {
    pub rule: String,
    #[serde(default)]
    pub component: String,
    pub outcome: Outcome,
    pub reason: Option<String>,
    /// Of a rule that could search only some of its places: what the others lack.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unread: Vec<String>,
}

words! {
    Outcome {
        Found = "found",
        /// The data that was gathered rules the problem out.
        Clear = "clear",
        /// The rule is about another platform or release.
        NotApplicable = "not_applicable",
        /// The answer depends on data that is absent or damaged.
        NotChecked = "not_checked",
        /// The rule is at fault, and the cluster may be fine.
        Broken = "broken",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Problem {
    pub file: String,
    pub reason: String,
}

/// Data that one command would collect.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Missing {
    pub what: String,
    pub collect: String,
    /// How many rules went unchecked for want of it.
    pub rules: usize,
}

/// A known risk of updating to one release. It is no fault that has occurred.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Risk {
    pub name: String,
    pub url: Option<String>,
    pub message: String,
    pub exposure: Exposure,
    /// The release that the update would go to.
    pub to: Option<String>,
    pub fixed_in: Option<String>,
    /// What decided the exposure, or what is missing to decide it.
    pub reason: Option<String>,
}

words! {
    Exposure {
        Exposed = "exposed",
        Unknown = "unknown",
        NotExposed = "not_exposed",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct OperatorState {
    pub name: String,
    pub version: Option<String>,
    pub available: Option<bool>,
    pub progressing: Option<bool>,
    pub degraded: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct NodeState {
    pub name: String,
    pub roles: Vec<String>,
    pub ready: Option<bool>,
    pub schedulable: bool,
    pub kubelet_version: Option<String>,
    /// The machine-config daemon's state, such as `Done` or `Degraded`.
    pub config_state: Option<String>,
}

/// One entry of the timeline. Repeats are folded into `count` and `until`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Moment {
    pub time: Time,
    pub until: Option<Time>,
    pub kind: MomentKind,
    pub severity: Severity,
    pub component: Option<String>,
    /// Every operator, or add-on's namespace, that it happened to.
    #[serde(default)]
    pub components: Vec<String>,
    /// The id of the finding that began.
    #[serde(default)]
    pub finding: Option<String>,
    pub nodes: Vec<String>,
    pub text: String,
    pub count: u64,
}

words! {
    MomentKind {
        Update = "update",
        Condition = "condition",
        Reboot = "reboot",
        Crash = "crash",
        Events = "events",
        Finding = "finding",
    }
}
