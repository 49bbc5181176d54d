//! What `show` opened, as plain data.

use serde::{Deserialize, Serialize};

use crate::report::Problem;

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Shown {
    pub(crate) excerpts: Vec<Excerpt>,
    /// Why there is no excerpt, if there is none.
    pub(crate) failure: Option<String>,
    /// What the target may have meant.
    pub(crate) candidates: Vec<String>,
    pub(crate) notes: Vec<String>,
    pub(crate) problems: Vec<Problem>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Excerpt {
    /// The path that the user gave, if another input has the same file.
    pub(crate) input: Option<String>,
    pub(crate) file: String,
    /// Set if the lines are one object, written anew as YAML, and not the file's own.
    pub(crate) object: Option<String>,
    /// The first and last line that were asked for, or the object's line in its file.
    pub(crate) cited: Option<(u64, u64)>,
    /// The number of the first of `lines`.
    pub(crate) first_line: u64,
    pub(crate) lines: Vec<String>,
}

impl Shown {
    pub(super) fn failed(failure: String, mut candidates: Vec<String>) -> Self {
        const MOST_CANDIDATES: usize = 40;
        candidates.sort();
        candidates.dedup();
        let rest = candidates.len().saturating_sub(MOST_CANDIDATES);
        candidates.truncate(MOST_CANDIDATES);
        let notes = (rest > 0).then(|| format!("and {rest} more")).into_iter().collect();
        Self { failure: Some(failure), candidates, notes, ..Self::default() }
    }
}
