//! What a walk tells its caller: files, and damage.

use std::io::Read;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use super::stream::Fault;

/// A count of bytes that another thread can watch.
pub(crate) type Meter = Arc<AtomicU64>;

/// Receives what a walk finds.
///
/// Paths are relative to the input and use `/`. The members of a nested archive are below the
/// archive's own path. An input that is one plain or compressed file has the path `""`.
pub(crate) trait Visitor {
    /// Whether to open this file. It is asked before any byte of the file is decompressed,
    /// and never about the input itself.
    fn wants(&mut self, path: &str) -> bool;

    /// Reads as much of a file as it needs, decompressed and decoded by its byte-order mark.
    /// A read error ends the file; the walk itself reports it through [`Self::damage`].
    fn file(&mut self, path: &str, content: &mut dyn Read);

    fn damage(&mut self, damage: Damage);

    /// Where to count the input's bytes, as stored, while they are read.
    fn meter(&self) -> Meter {
        Meter::default()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Damage {
    pub(crate) path: String,
    pub(crate) reason: String,
    /// Files beyond this one may be lost, so absence proves nothing.
    pub(crate) hides_files: bool,
}

impl Damage {
    pub(super) fn hiding(path: &str, reason: impl ToString) -> Self {
        Self { path: path.to_owned(), reason: reason.to_string(), hides_files: true }
    }

    pub(super) fn between_members(archive: &str, fault: Fault) -> Self {
        match fault {
            Fault::Cut => Self::hiding(archive, "archive ends too early, so files may be missing"),
            Fault::Unreadable(reason) => Self::hiding(archive, reason),
        }
    }

    pub(super) fn in_member(path: &str, fault: Fault) -> Self {
        match fault {
            Fault::Cut => Self::hiding(path, "archive ends in the middle of this file"),
            Fault::Unreadable(reason) => Self::hiding(path, reason),
        }
    }
}
