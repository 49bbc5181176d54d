//! What the commands beside `analyze` answer, as plain data. Each is its command's JSON form.
//!
//! It imports no stage.

pub(crate) mod changes;
pub(crate) mod explanation;
pub(crate) mod fleet;
pub(crate) mod matches;
pub(crate) mod outlook;

use serde::{Deserialize, Serialize};

use crate::report::{Moment, Problem};
use crate::time::Time;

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
