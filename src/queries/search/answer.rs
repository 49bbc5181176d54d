//! What a search found.

use serde::{Deserialize, Serialize};

use crate::base::time::Time;
use crate::report::Problem;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Matches {
    /// Every match that passed the filters, shown or not.
    pub(crate) total: u64,
    /// The newest, oldest first. Empty if they were folded.
    pub(crate) matches: Vec<Match>,
    /// The commonest first. Empty unless the matches were folded.
    pub(crate) templates: Vec<Folded>,
    pub(crate) total_templates: Option<usize>,
    /// Those with the most matches first.
    pub(crate) places: Vec<Counted>,
    pub(crate) total_places: usize,
    pub(crate) searched_logs: usize,
    pub(crate) searched_objects: usize,
    pub(crate) notes: Vec<String>,
    pub(crate) problems: Vec<Problem>,
}

/// The order of the fields is the order of the matches.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Match {
    pub(crate) time: Option<Time>,
    /// In place of `time` where nothing in the input gives a year: `Mar 05 07:08:09`.
    pub(crate) yearless_time: Option<String>,
    pub(crate) file: String,
    pub(crate) line: Option<u64>,
    #[serde(flatten)]
    pub(crate) place: Place,
    /// `log`, or where a status text was captured.
    pub(crate) source: String,
    pub(crate) condition: Option<String>,
    pub(crate) reason: Option<String>,
    pub(crate) text: String,
    /// The same node's lines around it, or those of the same status text.
    pub(crate) before: Vec<String>,
    pub(crate) after: Vec<String>,
}

/// What wrote the text. Any of these may be unknown.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Place {
    pub(crate) object: Option<String>,
    pub(crate) container: Option<String>,
    pub(crate) node: Option<String>,
    pub(crate) unit: Option<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Counted {
    #[serde(flatten)]
    pub(crate) place: Place,
    /// Only where no object or unit is known.
    pub(crate) file: Option<String>,
    pub(crate) count: u64,
}

/// Matches that differ only in ids, addresses and numbers.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Folded {
    pub(crate) template: String,
    pub(crate) count: u64,
    pub(crate) places: usize,
    pub(crate) first_seen: Option<Time>,
    pub(crate) newest: Match,
}
