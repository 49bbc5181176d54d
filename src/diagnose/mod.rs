//! Pure functions from a snapshot to the parts of a report.
//!
//! Nothing here opens a file, reads the clock or knows of the terminal.

pub(crate) mod bugs;
pub(crate) mod causes;
pub(crate) mod coverage;
pub(crate) mod eval;
pub(crate) mod job;
pub(crate) mod overview;
mod releases;
pub(crate) mod remedies;
pub(crate) mod timeline;
pub(crate) mod verdict;
