//! What the readers of a job's files keep: lines to cite, and operators' conditions.

use std::sync::Arc;

use regex::Captures;
use serde::Serialize;

use crate::base::text::shorten;
use crate::base::time::Time;
use crate::cluster::hit::LONGEST_EVIDENCE;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Quote {
    pub(crate) text: String,
    #[serde(flatten)]
    pub(crate) at: Position,
}

#[derive(Clone, Debug)]
pub(crate) struct Position {
    pub(crate) file: Arc<str>,
    pub(crate) line: u64,
    pub(crate) time: Option<Time>,
}

impl Serialize for Position {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_json::json!({"file": &*self.file, "line": self.line, "time": self.time})
            .serialize(serializer)
    }
}

impl Position {
    pub(crate) fn quote(&self, text: &str) -> Quote {
        Quote { text: bounded(text.trim()), at: self.clone() }
    }
}

impl Quote {
    /// Adds a line that continues the text.
    pub(crate) fn extend(&mut self, more: &str) {
        self.text = bounded(&format!("{} {}", self.text, more.trim()));
    }
}

/// Short text is masked later, if it is ever shown.
fn bounded(text: &str) -> String {
    if text.len() <= LONGEST_EVIDENCE { text.to_owned() } else { shorten(text, LONGEST_EVIDENCE) }
}

/// In their order, without those that an earlier one already holds.
pub(crate) fn distinct(quotes: impl IntoIterator<Item = Quote>) -> Vec<Quote> {
    let mut kept: Vec<Quote> = Vec::new();
    for quote in quotes {
        if !quote.text.is_empty() && kept.iter().all(|other| !other.text.contains(&quote.text)) {
            kept.push(quote);
        }
    }
    kept
}

/// A cluster operator's condition, as the installer or a test relayed it.
#[derive(Clone, Debug)]
pub(crate) struct Condition {
    pub(crate) operator: String,
    pub(crate) name: String,
    pub(crate) status: String,
    pub(crate) reason: String,
    pub(crate) message: String,
    /// The line that relayed it.
    pub(crate) quote: Quote,
    /// It is how the operator was when the job ended, and not a change during the tests.
    pub(crate) is_final: bool,
}

impl Condition {
    /// From groups named `type`, `status`, `reason` and `message`.
    pub(crate) fn captured(operator: &str, groups: &Captures, at: &Position) -> Self {
        let group = |name| groups.name(name).map_or("", |found| found.as_str()).trim().to_owned();
        Self {
            operator: operator.into(),
            name: group("type"),
            status: group("status"),
            reason: group("reason"),
            message: group("message"),
            quote: at.quote(&groups[0]),
            is_final: false,
        }
    }

    pub(crate) fn is_failing(&self) -> bool {
        matches!((&*self.name, &*self.status), ("Available", "False") | ("Degraded", "True"))
    }

    pub(crate) fn is_unsettled(&self) -> bool {
        self.is_failing() || (self.name == "Progressing" && self.status == "True")
    }
}
