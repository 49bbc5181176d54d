//! A rule file as its author wrote it, before anything is checked.
//!
//! Users' files must open in every later release, so keys may be added but never changed.
//! The comments here become the descriptions in `schema rule`.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::scalars::{Clause, Quoted, Several};
use crate::base::glob::Glob;
use crate::base::time::{Span, Time};
use crate::base::value::Value;
use crate::cluster::snapshot::Source;
use crate::report::{Confidence, Severity};

/// One problem, how to recognise it, and what to do about it.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "must-diagnose rule")]
pub(crate) struct RuleFile {
    /// Permanent. Lower-case words joined by hyphens.
    pub(crate) id: String,
    /// The ids of retired rules that this one has taken over from.
    #[serde(default)]
    pub(crate) aliases: Vec<String>,
    pub(crate) title: String,
    pub(crate) component: String,
    pub(crate) severity: Severity,
    #[serde(default)]
    pub(crate) role: Role,
    #[serde(default)]
    pub(crate) reach: Reach,
    /// Its text shows harm even while the thing that logs it looks well.
    #[serde(default)]
    pub(crate) proves_harm: bool,
    pub(crate) explanation: String,
    /// A template. Lines that start with `$ ` are commands.
    pub(crate) remediation: String,
    /// Clauses about the cluster. If one is false, the rule is not applicable.
    #[serde(default)]
    pub(crate) applies: Several<Clause>,
    /// Text to find. It defines the input `hits` and, without `for_each`, the item `hit`.
    pub(crate) signature: Option<InputFile>,
    #[serde(default)]
    pub(crate) inputs: IndexMap<String, InputFile>,
    /// Named constants: lists and maps that every expression can read.
    #[serde(default)]
    #[schemars(with = "serde_json::Map<String, serde_json::Value>")]
    pub(crate) tables: IndexMap<String, Value>,
    /// Names for the items of lists. Later ones nest within earlier ones.
    #[serde(default)]
    pub(crate) for_each: IndexMap<String, Clause>,
    #[serde(default, rename = "let")]
    pub(crate) lets: IndexMap<String, Clause>,
    /// Fire only while the outermost item's pod or operator is in trouble, and at most as a warning
    /// for as long as a rollout could explain that.
    #[serde(default)]
    pub(crate) only_if_failing: bool,
    /// Clauses that must all hold.
    #[serde(default)]
    pub(crate) when: Several<Clause>,
    pub(crate) recovered_when: Option<Clause>,
    /// The first severity whose clause holds replaces the rule's own.
    #[serde(default)]
    pub(crate) severity_when: IndexMap<Severity, Clause>,
    /// A template. Instances with the same key are one finding.
    pub(crate) key: Option<String>,
    /// Values that tell apart the problems of one key, such as an error's `gist()`. The key's own
    /// fingerprint stays in each finding's `formerly`.
    #[serde(default)]
    pub(crate) split_by: Several<Clause>,
    /// A template that describes one instance.
    pub(crate) message: Option<String>,
    #[serde(default)]
    pub(crate) subjects: Several<Clause>,
    #[serde(default)]
    pub(crate) evidence: Several<Clause>,
    /// When the problem began.
    pub(crate) since: Option<Clause>,
    /// What is at fault, for the headline, where the subjects only report it.
    pub(crate) culprit: Option<Clause>,
    #[serde(default)]
    pub(crate) bugs: Vec<BugFile>,
    /// Fire only if some bug is confirmed or suspected, and leave the rest to general rules.
    #[serde(default)]
    pub(crate) only_if_claimed: bool,
    /// Rules whose findings are consequences of this one's. Globs are allowed.
    #[serde(default)]
    pub(crate) explains: Vec<Glob>,
    /// Rules whose findings cause this one's. Globs are allowed.
    #[serde(default)]
    pub(crate) explained_by: Vec<Glob>,
    /// Where the text of the patterns comes from.
    #[serde(default)]
    #[cfg_attr(not(test), expect(dead_code, reason = "it is for the check against clones"))]
    pub(super) sources: Vec<Citation>,
    #[serde(default)]
    pub(crate) cases: Vec<Case>,
}

/// The place in a program's source that emits a message.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[expect(dead_code, reason = "it is for the reader, and for the check against clones")]
pub(super) struct Citation {
    /// `owner/name` on GitHub.
    repo: String,
    /// A branch or a tag.
    release: String,
    file: String,
    /// A piece of the message, exactly as it stands in the file.
    text: String,
}

/// How much a finding explains, from least to most.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Role {
    /// Something is unwell, and the rule cannot say why.
    Symptom,
    /// A named failure that has many causes.
    Failure,
    /// A class of error that is a cause wherever it appears.
    Class,
    /// One specific cause.
    #[default]
    Cause,
}

/// What else a problem breaks.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Reach {
    /// Its subjects, and what owns or needs them.
    #[default]
    Subject,
    /// Everything on its nodes.
    Node,
    /// Anything in the cluster.
    Cluster,
}

/// Either `objects`, or a `pattern` with the places to look `in`.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct InputFile {
    /// A kind, with its API group after a dot where the name is ambiguous.
    pub(crate) objects: Option<String>,
    pub(crate) namespace: Option<Glob>,
    pub(crate) name: Option<Glob>,
    #[serde(default)]
    pub(crate) labels: BTreeMap<String, Glob>,
    /// Treat the whole input as unknown unless every such object was collected.
    #[serde(default)]
    pub(crate) complete: bool,
    /// Regular expressions, of which one must match.
    #[serde(default)]
    pub(crate) pattern: Several<String>,
    #[serde(default, rename = "in")]
    pub(crate) places: Vec<PlaceFile>,
    /// Ignore text that also matches this.
    pub(crate) unless: Option<String>,
    /// Must match within the next 60 lines.
    pub(crate) followed_by: Option<String>,
    /// A later line that matches this means recovery.
    pub(crate) cleared_by: Option<String>,
    /// Captures whose values keep hits apart.
    #[serde(default)]
    pub(crate) per: Vec<String>,
    /// Lines or events that it takes. A standing status always counts.
    pub(crate) at_least: Option<u64>,
    pub(crate) within: Option<Span>,
    /// From the first line to the last.
    pub(crate) lasting: Option<Span>,
    /// Silence for this long before collection means recovery.
    pub(crate) quiet_after: Option<Span>,
}

/// Status messages, container `logs`, a journal's `unit`, or a `file`.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct PlaceFile {
    /// Status messages of this operator and of everything that it owns.
    pub(crate) operator: Option<Glob>,
    /// Status messages about objects of this kind.
    pub(crate) kind: Option<Glob>,
    /// Status messages about objects in this namespace.
    pub(crate) namespace: Option<Glob>,
    pub(crate) condition: Option<Glob>,
    pub(crate) source: Option<Source>,
    /// Container logs in this namespace.
    pub(crate) logs: Option<Glob>,
    pub(crate) pod: Option<Glob>,
    pub(crate) container: Option<Glob>,
    /// A systemd unit, `kernel`, or `*`.
    pub(crate) unit: Option<String>,
    pub(crate) file: Option<Glob>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct BugFile {
    /// `BZ-<n>`, a Jira key, or `owner/repo#<n>`.
    pub(crate) id: String,
    /// Made from the id if absent.
    pub(crate) url: Option<String>,
    #[serde(default)]
    pub(crate) evidence: Basis,
    pub(crate) resolution: Option<String>,
    pub(crate) duplicate_of: Option<String>,
    /// Releases, or branches as `release-4.12`.
    #[serde(default)]
    pub(crate) fixed_in: Vec<Quoted>,
    #[serde(default)]
    pub(crate) affects: AffectsFile,
    /// Unless these all hold, the bug is only related.
    #[serde(default)]
    pub(crate) suspected_by: Several<Clause>,
    /// If any of these holds, the bug is only related.
    #[serde(default)]
    pub(crate) ruled_out_by: Several<Clause>,
    /// Unless these all hold, the bug is at most suspected.
    #[serde(default)]
    pub(crate) confirmed_by: Several<Clause>,
    /// A template: what would settle a suspicion.
    pub(crate) to_confirm: Option<String>,
}

/// How firmly the sources tie the rule's text to the bug.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Basis {
    /// A source shows this text with this bug.
    #[default]
    Quoted,
    /// The pairing is an inference, so only `confirmed_by` can confirm it.
    Derived,
    /// The bug is an example or a relative, and is never claimed.
    Generic,
}

/// Version ranges.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct AffectsFile {
    /// The version that the update came from.
    pub(crate) source: Option<Quoted>,
    /// The version that the update goes to, or went to.
    pub(crate) target: Option<Quoted>,
    /// Any version whose code is running.
    pub(crate) running: Option<Quoted>,
}

/// A small incident, and what the rule must make of it.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Case {
    pub(crate) name: String,
    #[serde(default)]
    #[expect(dead_code, reason = "it is for whoever reads the case")]
    origin: CaseOrigin,
    /// The collection time. The default is 2024-03-05T12:00:00Z.
    pub(crate) at: Option<Time>,
    pub(crate) cluster: Option<CaseCluster>,
    /// Each is filed where a must-gather would keep it.
    #[serde(default)]
    #[schemars(with = "Vec<serde_json::Map<String, serde_json::Value>>")]
    pub(crate) objects: Vec<Value>,
    /// Container logs, by `namespace/pod/container`, with `/previous` for the previous instance.
    #[serde(default)]
    pub(crate) logs: IndexMap<String, String>,
    /// Any other files, by path.
    #[serde(default)]
    pub(crate) files: IndexMap<String, String>,
    /// Text of unknown origin that is piped in beside all that.
    pub(crate) pasted: Option<String>,
    pub(crate) expect: Expectation,
    pub(crate) severity: Option<Severity>,
    /// Text that the finding's message, remedy or evidence must hold.
    pub(crate) says: Option<String>,
    #[serde(default)]
    pub(crate) bugs: BTreeMap<String, Confidence>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum CaseOrigin {
    /// The text is as a report shows it.
    Quoted,
    /// The text has the form that the software emits, and the rest is made up.
    #[default]
    Reconstructed,
    Invented,
}

/// Shorthand for a ClusterVersion, an Infrastructure and a Network.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct CaseCluster {
    /// The last completed version. Without it, `target` is being installed.
    pub(crate) version: Option<Quoted>,
    /// An update to this began two hours before collection.
    pub(crate) target: Option<Quoted>,
    /// The version that was installed first.
    pub(crate) initial: Option<Quoted>,
    pub(crate) platform: Option<String>,
    pub(crate) network_type: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Expectation {
    Found,
    Recovered,
    Clear,
    NotApplicable,
    NotChecked,
}
