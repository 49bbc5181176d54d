//! Reads inputs into a [`Snapshot`], in one streaming pass.
//!
//! It knows where each bundle keeps things and what the plan asks for. It knows no rule, and
//! draws no conclusion about the cluster's health.

mod assemble;
mod budget;
mod clock;
mod clusters;
mod facts;
#[cfg(fuzzing)]
pub mod fuzzing;
mod layout;
mod log_messages;
pub(crate) mod logs;
mod messages;
mod objects;
mod pass;
mod piece;
mod replies;
mod retyped;
mod roots;
mod sniff;

use std::io;
use std::sync::Arc;

use rayon::ThreadPool;

pub(crate) use layout::OPTIONAL_LOGS;
pub(crate) use messages::all_of as status_texts;
pub(crate) use sniff::is_own_report;

use crate::base::time::Time;
use crate::catalog::plan::Plan;
use crate::cluster::snapshot::{Origin, Snapshot};
use crate::cluster::topology::Topology;
use crate::formats::source::{Input, Meter};
use crate::ingest::logs::Chunk;

pub(crate) struct Reading<'a> {
    pub(crate) plan: &'a Plan,
    pub(crate) topology: &'a Topology,
    pub(crate) pool: &'a ThreadPool,
    /// The collection time, if the user knows it.
    pub(crate) at: Option<Time>,
    pub(crate) meter: Meter,
    pub(crate) tap: &'a Tap<'a>,
}

/// Is shown every chunk of every log, on any thread and in any order. The path is the very
/// allocation that the log has in the snapshot, which tells two files of one name apart.
pub(crate) type Tap<'a> = dyn Fn(&Arc<str>, &Origin, &Chunk) + Sync + 'a;

/// An input that cannot be opened at all.
#[derive(Debug, thiserror::Error)]
#[error("cannot open {path}: {cause}")]
pub struct OpenError {
    path: String,
    cause: io::Error,
}

/// The calling thread decompresses while the pool parses, so it must not be one of the pool's.
pub(crate) fn read(inputs: &[Input], reading: &Reading) -> Result<Snapshot, OpenError> {
    let pieces = pass::run(inputs, reading)?;
    Ok(reading.pool.install(|| assemble::snapshot(inputs, pieces, reading)))
}

pub(crate) fn name_of(input: &Input) -> String {
    match input {
        Input::Path(path) => path.display().to_string(),
        Input::Stdin => "-".into(),
        Input::Files(_) => "(memory)".into(),
    }
}
