//! The `timeline` command's answer, as plain data.

use serde::{Deserialize, Serialize};

use crate::base::time::Time;
use crate::report::{Moment, Problem};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Timeline {
    pub(crate) gathered_at: Option<Time>,
    /// Oldest first.
    pub(crate) moments: Vec<Moment>,
    /// Lesser moments that were left out to keep it short.
    pub(crate) omitted: usize,
    pub(crate) notes: Vec<String>,
    pub(crate) problems: Vec<Problem>,
}
