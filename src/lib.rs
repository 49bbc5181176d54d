//! Names the root cause of a broken OpenShift cluster or failed update, offline.
#![allow(dead_code)]

mod document;
mod journal;
mod paste;
mod redact;
mod render;
pub mod report;
mod source;
mod time;
mod value;

pub use source::Input;
pub use time::Time;
