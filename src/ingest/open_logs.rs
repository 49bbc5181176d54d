//! Holds each log until the pool has digested all of its chunks.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use super::logs::DigestMerger;
use super::piece::{Content, File, Piece};
use crate::cluster::snapshot::{Log, Origin};

/// In the order in which they were read, whichever the pool finishes first.
#[derive(Default)]
pub(super) struct Logs {
    finished: Vec<Piece>,
    open: VecDeque<OpenLog>,
}

pub(super) struct OpenLog {
    pub(super) file: File,
    pub(super) origin: Origin,
    pub(super) damaged: bool,
    /// Shared with each chunk that is still with the pool.
    pub(super) merger: Arc<Mutex<DigestMerger>>,
}

impl Logs {
    pub(super) fn add(&mut self, log: OpenLog) {
        self.open.push_back(log);
        while let Some(log) = self.open.pop_front_if(|log| Arc::strong_count(&log.merger) == 1) {
            self.finished.push(log.finish());
        }
    }

    /// For when the pool is done.
    pub(super) fn finish(mut self) -> Vec<Piece> {
        self.finished.extend(self.open.into_iter().map(OpenLog::finish));
        self.finished
    }
}

impl OpenLog {
    fn finish(self) -> Piece {
        let digest = self.merger.lock().unwrap_or_else(PoisonError::into_inner).finish();
        let (file, loose) = (self.file.path.clone(), self.file.bundle.is_none());
        let log = Log { damaged: self.damaged, ..Log::new(self.origin, file, loose, digest) };
        Piece { file: self.file, content: Content::Log(Box::new(log)) }
    }
}
