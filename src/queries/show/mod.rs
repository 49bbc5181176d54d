//! Opens what a report cites, straight from the input: a file, a line, an object or a pod's logs.
//!
//! A target is only ever compared with the names that an input holds. It never becomes a path
//! to open, so nothing outside the inputs can be reached through it.

pub(crate) mod answer;
pub(crate) mod files;
pub(crate) mod objects;
mod secrets;
mod target;
mod window;

pub(crate) use target::{FileTarget, ObjectTarget};
