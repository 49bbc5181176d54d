//! Status texts, in one form wherever they were captured.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::base::time::Time;
use crate::report::Subject;

/// A status text that says something is wrong, unescaped.
#[derive(Clone, Debug)]
pub(crate) struct Message {
    pub(crate) subject: Subject,
    pub(crate) node: Option<String>,
    pub(crate) operator: Option<String>,
    pub(crate) container: Option<String>,
    pub(crate) source: Source,
    /// The type of the condition that holds it.
    pub(crate) condition: Option<String>,
    /// Matched only by signatures that name its condition.
    pub(crate) advisory: bool,
    pub(crate) reason: String,
    pub(crate) text: String,
    /// Of a panic: the lines after it, up to the function that crashed.
    pub(crate) stack: Vec<String>,
    pub(crate) file: Arc<str>,
    pub(crate) line: Option<u64>,
    pub(crate) first: Option<Time>,
    pub(crate) last: Option<Time>,
    pub(crate) count: u64,
    pub(crate) pasted: bool,
}

impl Message {
    /// When a condition changed, or else when the text was last seen.
    pub(crate) fn time(&self) -> Option<Time> {
        if self.condition.is_some() { self.first } else { self.last }
    }
}

/// Where a status text was captured.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Source {
    /// A status field or annotation, such as a node's machine-config reason.
    Field,
    /// Why a container is waiting.
    Container,
    /// The last lines of a container that is crashing.
    LastWords,
    /// A condition whose status is bad.
    Condition,
    /// A warning event.
    Event,
    /// An error that a failing component logs repeatedly, and that began with the failure.
    NewError,
    /// What a container left as its termination message, whenever that was.
    Termination,
    /// A firing alert's description.
    Alert,
    /// What a CI step, a test or the installer printed as it failed.
    Output,
}

impl Source {
    /// As rule files spell it.
    pub(crate) fn word(self) -> String {
        serde_json::to_value(self).unwrap_or_default().as_str().unwrap_or_default().to_owned()
    }

    /// Whether the text describes the state at collection, and not something that happened.
    pub(crate) fn is_standing(self) -> bool {
        !matches!(self, Self::Event | Self::Termination)
    }
}
