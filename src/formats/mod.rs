//! Turns bytes into records: archives, YAML and JSON, journals and pasted `oc` output.
//!
//! Nothing here knows of rules, or of what a record means.

pub(crate) mod archive;
pub(crate) mod document;
pub(crate) mod journal;
pub(crate) mod paste;
