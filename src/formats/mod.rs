//! Turns bytes into records: archives, YAML and JSON, journals, JUnit and pasted `oc` output.
//!
//! Nothing here knows of rules, or of what a record means.

pub(crate) mod archive;
pub(crate) mod document;
pub(crate) mod journal;
pub(crate) mod junit;
pub(crate) mod logrus;
pub(crate) mod paste;
pub(crate) mod tickets;
