//! Turns folders, archives and compressed streams into (path, bytes).
//!
//! It knows nothing of OpenShift, and never writes to the file system.

mod codec;
mod decoder;
mod describe;
mod folder;
mod format;
mod limits;
mod name;
mod sparse;
mod stored;
mod stream;
mod tar;
#[cfg(test)]
mod tests;
mod text;
mod walker;
mod zip;

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

pub(crate) use describe::describe;
use limits::Usage;
use stored::{Piped, Seekable};
use walker::Walker;

/// The name of a pipe's content among [`Input::Files`].
pub(crate) const PIPED: &str = "-";

/// Something to analyze.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Input {
    /// A folder, an archive or a single file.
    Path(PathBuf),
    Stdin,
    /// Files in memory, as (path, content), read as if they were a folder.
    Files(Vec<(String, Vec<u8>)>),
}

/// A count of bytes that another thread can watch.
pub(crate) type Meter = Arc<AtomicU64>;

/// Receives what [`walk`] finds.
///
/// Paths are relative to the input and use `/`. The members of a nested archive are below the
/// archive's own path. An input that is one plain or compressed file has the path `""`.
pub(crate) trait Visitor {
    /// Whether to open this file. It is asked before any byte of the file is decompressed,
    /// and never about the input itself.
    fn wants(&mut self, path: &str) -> bool;

    /// Reads as much of a file as it needs, decompressed and in UTF-8 if it was UTF-16.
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

/// Visits every file in the input once. It fails only if the input itself cannot be opened.
pub(crate) fn walk(input: &Input, visitor: &mut dyn Visitor) -> io::Result<()> {
    let usage = Usage::new(visitor.meter());
    let mut walker = Walker::new(visitor, &usage);
    match input {
        Input::Path(path) if path.is_dir() => folder::walk(&mut walker, path)?,
        Input::Path(path) => walker.file_on_disk("", File::open(path)?),
        Input::Stdin => walker.stored("", &mut Piped::new(io::stdin().lock(), &usage)),
        Input::Files(files) => {
            let mut files: Vec<_> =
                files.iter().map(|(path, content)| (name::normalize(path), content)).collect();
            files.sort_by(|(a, _), (b, _)| a.split('/').cmp(b.split('/')));
            for (path, content) in files {
                if walker.admits(&path) {
                    let reader = io::Cursor::new(content);
                    let size = content.len() as u64;
                    walker.stored(&path, &mut Seekable::new(reader, size, &usage));
                }
            }
        }
    }
    Ok(())
}

/// A small text file of the user's, however an editor encoded it.
pub(crate) fn read_text(path: &std::path::Path) -> io::Result<String> {
    text_of(&Input::Path(path.to_owned()))
}

/// The same, for an input that is one file.
pub(crate) fn text_of(input: &Input) -> io::Result<String> {
    struct Whole(Vec<u8>);
    impl Visitor for Whole {
        fn wants(&mut self, path: &str) -> bool {
            path == PIPED
        }
        fn file(&mut self, _: &str, content: &mut dyn Read) {
            let _ = content.read_to_end(&mut self.0);
        }
        fn damage(&mut self, _: Damage) {}
    }
    if matches!(input, Input::Path(path) if path.is_dir()) {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let mut whole = Whole(Vec::new());
    walk(input, &mut whole)?;
    Ok(String::from_utf8_lossy(&whole.0).into_owned())
}
