//! What a caller gives to the pass, and the one way in which the pass can fail.

use std::io;
use std::sync::Arc;

use rayon::ThreadPool;

use crate::base::time::Time;
use crate::catalog::plan::Plan;
use crate::cluster::snapshot::Origin;
use crate::cluster::topology::Topology;
use crate::formats::archive::{Input, Meter};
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
    pub(super) path: String,
    pub(super) cause: io::Error,
}

/// A file's path as evidence gives it. An input that is one file has the path `""`.
pub(super) fn shown_path(input: &Input, path: &str) -> Arc<str> {
    match input {
        Input::Path(whole) if path.is_empty() => {
            whole.file_name().unwrap_or(whole.as_os_str()).to_string_lossy().into()
        }
        _ if path.is_empty() => name_of(input).into(),
        _ => path.into(),
    }
}

pub(crate) fn name_of(input: &Input) -> String {
    match input {
        Input::Path(path) => path.display().to_string(),
        Input::Stdin => "-".into(),
        Input::Files(_) => "(memory)".into(),
    }
}
