//! The questions beside "what is wrong?", each with the types of its answer.
//!
//! Nothing here knows of the terminal.

pub(crate) mod accepted;
pub(crate) mod bugs;
pub(crate) mod cases;
pub(crate) mod diff;
pub(crate) mod explain;
pub(crate) mod risks;
pub(crate) mod search;
pub(crate) mod show;
pub(crate) mod summary;
pub(crate) mod tickets;
