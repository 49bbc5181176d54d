//! What one file contributed, before the files are put together.

use std::ops::Range;
use std::sync::Arc;

use jiff::civil::DateTime;
use smol_str::SmolStr;

use super::events::Routine;
use super::layout::Bundle;
use super::records::Record;
use crate::base::time::Time;
use crate::cluster::object::Object;
use crate::cluster::snapshot::{Container, Listing, Log};
use crate::formats::journal::Stamp;

#[derive(Debug)]
pub(super) struct Piece {
    pub(super) file: File,
    pub(super) content: Content,
}

impl Piece {
    pub(super) fn is_usable(&self) -> bool {
        match &self.content {
            Content::Objects { objects, .. } => !objects.is_empty(),
            Content::RoutineEvents(_) => true,
            Content::Log(log) => log.is_recognised(),
            Content::Job(record) => record.is_usable(),
            _ => false,
        }
    }

    pub(super) fn objects(&self) -> &[Object] {
        match &self.content {
            Content::Objects { objects, .. } => objects,
            _ => &[],
        }
    }

    pub(super) fn is_audit_log(&self) -> bool {
        matches!(self.content, Content::AuditLog)
    }

    /// Whether it says that an archive ended early, which matters whatever file it ended in.
    pub(super) fn is_cut(&self) -> bool {
        matches!(self.content, Content::Problem { loses: Loss::AnyFile, .. })
    }
}

#[derive(Clone, Debug)]
pub(super) struct File {
    /// The position of its input among the arguments.
    pub(super) input: usize,
    /// As evidence shows it.
    pub(super) path: Arc<str>,
    /// The bundle's root, or the folder of a file that belongs to none.
    pub(super) root: SmolStr,
    pub(super) bundle: Option<Bundle>,
}

impl File {
    /// A Prow job keeps its logs, and all that its steps saved, under these names.
    pub(super) fn is_among_artifacts(&self) -> bool {
        self.path.split('/').any(|part| matches!(part, "build-log.txt" | "artifacts"))
    }

    pub(super) fn has_same_root(&self, other: &Self) -> bool {
        (self.input, &self.root, self.bundle) == (other.input, &other.root, other.bundle)
    }

    pub(super) fn is_under(&self, input: usize, root: &str) -> bool {
        let below = self.root.strip_prefix(root);
        self.input == input
            && (root.is_empty()
                || below.is_some_and(|rest| rest.is_empty() || rest.starts_with('/')))
    }
}

#[derive(Debug)]
pub(super) enum Content {
    Objects {
        objects: Vec<Object>,
        whole: Vec<Listing>,
    },
    RoutineEvents(Routine),
    Log(Box<Log<Stamp>>),
    /// These lines of a text are also a log of their own.
    Claimed(Range<u64>),
    /// A text, read as the log of a container that is not yet known.
    PossibleLog(Box<Log<Stamp>>),
    /// Whose log lies beside this file, and how often it had been restarted.
    Inspected {
        container: Container,
        attempt: Option<i64>,
    },
    Job(Record),
    CollectionTime(Time),
    Date {
        civil: DateTime,
        is_utc: bool,
    },
    Obfuscation,
    /// A log of an API server's requests, which was left unread.
    AuditLog,
    Problem {
        reason: String,
        loses: Loss,
    },
    /// Content of no use, by what it seems to be.
    Unusable(&'static str),
}

/// What can no longer be concluded from absence.
#[derive(Debug)]
pub(super) enum Loss {
    Nothing,
    Resource(Listing),
    AnyFile,
}
