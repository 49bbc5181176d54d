//! Why one rule concluded what it did.

use serde::{Deserialize, Serialize};

use crate::base::time::Time;
use crate::report::{Confidence, Evidence, Finding, Outcome, Problem};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Explanation {
    pub(crate) rule: String,
    pub(crate) title: String,
    pub(crate) outcome: Outcome,
    pub(crate) why: String,
    /// What left the rule unchecked.
    pub(crate) missing: Vec<MissingData>,
    pub(crate) findings: Vec<Ranked>,
    pub(crate) applies: Vec<Clause>,
    pub(crate) inputs: Vec<Binding>,
    /// Combinations of the `for_each` items. A rule without any has one.
    pub(crate) items_judged: usize,
    pub(crate) items_fired: usize,
    /// Each clause of `when`, over all items.
    pub(crate) when: Vec<ClauseTally>,
    /// The first few that fired, and then the nearest misses.
    pub(crate) items: Vec<Item>,
    pub(crate) problems: Vec<Problem>,
}

/// A finding, and its place in the report.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Ranked {
    /// From 1.
    pub(crate) rank: usize,
    /// The rule of the finding that explains this one.
    pub(crate) caused_by_rule: Option<String>,
    #[serde(flatten)]
    pub(crate) finding: Finding,
}

/// Data that was not collected, or not whole.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct MissingData {
    pub(crate) reason: String,
    pub(crate) collect: Option<String>,
}

/// One of the rule's inputs.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Binding {
    pub(crate) name: String,
    /// What it selects, or where it looks and what it demands.
    pub(crate) asks: Vec<String>,
    /// Empty for an input of objects.
    pub(crate) patterns: Vec<String>,
    /// `None` if the input must be complete and is not.
    pub(crate) count: Option<usize>,
    pub(crate) recovered: usize,
    /// Places where the text matched and made no hit.
    pub(crate) fell_short: usize,
    /// The first few of each sort.
    pub(crate) samples: Vec<Sample>,
    pub(crate) partial: Option<MissingData>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Sample {
    pub(crate) status: SampleStatus,
    /// Why it is recovered, or what it fell short of.
    pub(crate) why: Option<String>,
    /// Lines or events.
    pub(crate) count: Option<u64>,
    pub(crate) first_seen: Option<Time>,
    pub(crate) last_seen: Option<Time>,
    #[serde(flatten)]
    pub(crate) evidence: Evidence,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SampleStatus {
    /// An object.
    Selected,
    Active,
    Recovered,
    FellShort,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct ClauseTally {
    pub(crate) clause: String,
    pub(crate) holds: usize,
    pub(crate) fails: usize,
    pub(crate) undecided: usize,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Item {
    /// The names of `for_each`, with their values.
    pub(crate) names: Vec<NamedValue>,
    pub(crate) fired: bool,
    pub(crate) why: String,
    pub(crate) clauses: Vec<Clause>,
    /// Only for an item whose `when` holds.
    pub(crate) bugs: Vec<Claim>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Clause {
    /// The key of the rule file that holds it.
    pub(crate) key: String,
    pub(crate) clause: String,
    pub(crate) value: Truth,
    /// Why it is unknown or broken.
    pub(crate) reason: Option<String>,
    pub(crate) data: Vec<NamedValue>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Truth {
    True,
    False,
    Unknown,
    Broken,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct NamedValue {
    pub(crate) expression: String,
    /// Of a `let`.
    pub(crate) definition: Option<String>,
    /// Inside a loop, the last few.
    pub(crate) values: Vec<String>,
    /// How often it was evaluated.
    pub(crate) times: usize,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Claim {
    pub(crate) id: String,
    pub(crate) confidence: Confidence,
    pub(crate) why: String,
    pub(crate) clauses: Vec<Clause>,
}
