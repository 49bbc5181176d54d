//! What is known of one cluster: the snapshot, its objects and its structure.
//!
//! Nothing here knows of files or rules.

pub(crate) mod dependencies;
pub(crate) mod filter;
pub(crate) mod hit;
pub(crate) mod job;
pub(crate) mod model;
pub(crate) mod object;
pub(crate) mod optional;
pub(crate) mod producers;
pub(crate) mod snapshot;
pub(crate) mod topology;
pub(crate) mod vitals;
pub(crate) mod world;
