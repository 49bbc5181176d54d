//! Holds matching lines until the pass has ended.
//!
//! They are compressed and kept in memory up to a limit, and beyond it in a temporary file that
//! has no name, so a pattern that matches everything costs no more memory than any other.

use std::collections::HashMap;
use std::fmt::Write as _;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use tempfile::SpooledTempFile;

use crate::cluster::snapshot::Origin;

const MOST_IN_MEMORY: usize = 32 << 20;
/// Enough for any header.
const LONGEST_ENTRY: usize = 1024;

/// A matching line, before its time and place are known.
#[derive(Default)]
pub(super) struct Found<'a> {
    pub(super) number: u64,
    pub(super) text: &'a str,
    /// The entry that it continues.
    pub(super) entry: Option<&'a str>,
    pub(super) before: Vec<String>,
    pub(super) after: Vec<String>,
}

/// Each match as its number, the entry that it continues and its text, on a line each. The lines
/// before and after it follow, each group after its length.
#[derive(Default)]
pub(super) struct Lines(String);

impl Lines {
    pub(super) fn push(&mut self, Found { number, text, entry, before, after }: Found) {
        let entry = entry.map_or("", |entry| &entry[..entry.floor_char_boundary(LONGEST_ENTRY)]);
        let _ = writeln!(self.0, "{number}\n{entry}\n{text}");
        for group in [before, after] {
            let _ = writeln!(self.0, "{}", group.len());
            group.iter().for_each(|line| self.0.extend([line, "\n"]));
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Found<'_>> {
        let mut parts = self.0.split('\n');
        std::iter::from_fn(move || {
            let (number, entry, text) = (parts.next()?.parse().ok()?, parts.next()?, parts.next()?);
            let mut group = || {
                let length = parts.next()?.parse().ok()?;
                Some(parts.by_ref().take(length).map(Into::into).collect())
            };
            let entry = Some(entry).filter(|entry| !entry.is_empty());
            Some(Found { number, text, entry, before: group()?, after: group()? })
        })
    }
}

/// The matches of one chunk.
pub(super) struct Batch {
    pub(super) file: Arc<str>,
    pub(super) origin: Origin,
    pub(super) lines_before: u64,
    bytes: Range<u64>,
}

/// Tells a log from another of the same name.
pub(super) fn identity(file: &Arc<str>) -> usize {
    file.as_ptr().addr()
}

struct Scanned {
    file: Arc<str>,
    origin: Origin,
    /// Each with its index, its length in lines, and where its matches are.
    chunks: Vec<(usize, u64, Range<u64>)>,
}

struct State {
    store: SpooledTempFile,
    end: u64,
    logs: HashMap<usize, Scanned>,
    error: Option<io::Error>,
}

pub(super) struct Spool(Mutex<State>);

impl Spool {
    pub(super) fn new() -> Self {
        Self::with_memory(MOST_IN_MEMORY)
    }

    fn with_memory(bytes: usize) -> Self {
        let store = SpooledTempFile::new(bytes);
        Self(Mutex::new(State { store, end: 0, logs: HashMap::new(), error: None }))
    }

    /// Chunks without a match are added too, since their lengths number the later lines.
    pub(super) fn add(
        &self,
        file: &Arc<str>,
        origin: &Origin,
        (index, length): (usize, u64),
        found: &Lines,
    ) {
        let packed = match found.0.is_empty() {
            true => Vec::new(),
            false => lz4_flex::compress_prepend_size(found.0.as_bytes()),
        };
        let state = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if state.error.is_none() {
            state.error = state.store.write_all(&packed).err();
        }
        let bytes = state.end..state.end + packed.len() as u64;
        state.end = bytes.end;
        let new = || Scanned { file: file.clone(), origin: origin.clone(), chunks: Vec::new() };
        state.logs.entry(identity(file)).or_insert_with(new).chunks.push((index, length, bytes));
    }

    pub(super) fn finish(self) -> io::Result<Spooled> {
        let state = self.0.into_inner().unwrap_or_else(PoisonError::into_inner);
        state.error.map_or(Ok(()), Err)?;
        let mut logs: Vec<Scanned> = state.logs.into_values().collect();
        logs.iter_mut().for_each(|log| log.chunks.sort_by_key(|(index, ..)| *index));
        logs.sort_by_cached_key(|log| {
            let sizes =
                log.chunks.iter().map(|(_, lines, bytes)| (*lines, bytes.end - bytes.start));
            (log.file.clone(), sizes.collect::<Vec<_>>())
        });
        let mut batches = Vec::new();
        for Scanned { file, origin, chunks } in &logs {
            let mut lines_before = 0;
            for (_, length, bytes) in chunks.iter().cloned() {
                if !bytes.is_empty() {
                    batches.push(Batch {
                        file: file.clone(),
                        origin: origin.clone(),
                        lines_before,
                        bytes,
                    });
                }
                lines_before += length;
            }
        }
        Ok(Spooled { store: Mutex::new(state.store), batches, logs: logs.len() })
    }
}

pub(super) struct Spooled {
    store: Mutex<SpooledTempFile>,
    /// In an order that does not depend on which thread was faster.
    pub(super) batches: Vec<Batch>,
    pub(super) logs: usize,
}

impl Spooled {
    pub(super) fn read(&self, batch: &Batch) -> io::Result<Lines> {
        let mut packed = vec![0; (batch.bytes.end - batch.bytes.start) as usize];
        let mut store = self.store.lock().unwrap_or_else(PoisonError::into_inner);
        store.seek(SeekFrom::Start(batch.bytes.start))?;
        store.read_exact(&mut packed)?;
        drop(store);
        let bytes = lz4_flex::decompress_size_prepended(&packed).map_err(io::Error::other)?;
        String::from_utf8(bytes).map(Lines).map_err(io::Error::other)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_come_back_from_disk_in_the_order_of_their_log() {
        let (spool, file) = (Spool::with_memory(8), Arc::from("a.log"));
        for (index, text) in [(2, Some("third")), (0, Some("first")), (1, None)] {
            let mut found = Lines::default();
            text.into_iter()
                .for_each(|text| found.push(Found { number: 7, text, ..Found::default() }));
            spool.add(&file, &Origin::Text, (index, 100), &found);
        }
        let spooled = spool.finish().unwrap();
        assert!(spooled.store.lock().unwrap().is_rolled());
        let line = |batch: &Batch| {
            let lines = spooled.read(batch).unwrap();
            let Found { number, text, .. } = lines.iter().next().unwrap();
            format!("{}: {text}", batch.lines_before + number)
        };
        assert_eq!(
            spooled.batches.iter().map(line).collect::<Vec<_>>(),
            ["7: first", "207: third"]
        );
    }
}
