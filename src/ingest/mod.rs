//! Reads inputs into a [`Snapshot`], in one streaming pass.
//!
//! It knows where each bundle keeps things and what the plan asks for. It knows no rule, and
//! draws no conclusion about the cluster's health.

mod assemble;
mod browse;
mod buffer;
mod captures;
pub(crate) mod citation;
mod clock;
mod clusters;
mod events;
mod facts;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod jobs;
mod last_words;
mod layout;
mod log_messages;
pub(crate) mod logs;
mod messages;
mod objects;
mod open_logs;
mod owners;
mod pass;
mod piece;
mod producers;
mod queue;
mod reading;
mod records;
mod replies;
mod retyped;
mod roots;
mod skew;
mod sniff;

pub(crate) use browse::{Member, browse};
pub(crate) use messages::all_of as status_texts;
pub use reading::OpenError;
pub(crate) use reading::{Reading, Tap};
pub(crate) use sniff::is_own_report;

use crate::cluster::snapshot::Snapshot;
use crate::formats::archive::Input;

/// The calling thread decompresses while the pool parses, so it must not be one of the pool's.
pub(crate) fn read(inputs: &[Input], reading: &Reading) -> Result<Snapshot, OpenError> {
    let matchers = logs::Matchers::new(reading.plan);
    let pieces = pass::run(inputs, reading, &matchers)?;
    Ok(reading.pool.install(|| assemble::snapshot(inputs, pieces, reading, &matchers)))
}
