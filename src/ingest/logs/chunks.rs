//! Cuts a stream into chunks of whole lines that can be scanned independently.

use std::io::{self, Read};
use std::ops::Range;

use memchr::{memchr, memrchr, memrchr_iter};

use crate::catalog::plan::FOLLOWING_LINES;
use crate::ingest::buffer;

const CHUNK_BYTES: usize = 1 << 20;
/// Real logs have lines of a few megabytes.
const LONGEST_LINE: usize = 32 << 20;

/// The lines in `own` belong to this chunk alone. Those around them repeat its neighbours',
/// so that context, a continued entry's header and `followed_by` reach across the cut.
#[derive(Debug)]
pub(crate) struct Chunk {
    pub(crate) bytes: Vec<u8>,
    pub(crate) own: Range<usize>,
    pub(crate) index: usize,
    pub(crate) is_last: bool,
}

/// Yields at least one chunk. An error ends the stream, and is kept in `error`.
pub(crate) struct Chunks<R> {
    reader: R,
    size: usize,
    /// The start of the next chunk, or `None` after the last.
    carried: Option<Vec<u8>>,
    own_start: usize,
    index: usize,
    pub(crate) error: Option<io::Error>,
}

impl<R: Read> Chunks<R> {
    pub(crate) fn new(reader: R) -> Self {
        Self::with_size(reader, CHUNK_BYTES)
    }

    pub(crate) fn with_size(reader: R, size: usize) -> Self {
        Self { reader, size, carried: Some(Vec::new()), own_start: 0, index: 0, error: None }
    }

    /// Reads until a line has ended, and says whether more may follow.
    fn fill(&mut self, bytes: &mut Vec<u8>) -> io::Result<bool> {
        let line_start = memrchr(b'\n', bytes).map_or(0, |at| at + 1);
        loop {
            let before = bytes.len();
            if buffer::read_into(bytes, &mut self.reader, self.size)? < self.size {
                return Ok(false);
            }
            if memchr(b'\n', &bytes[before..]).is_some() {
                return Ok(true);
            }
            if bytes.len() - line_start > LONGEST_LINE {
                bytes.truncate(line_start);
                let limit = LONGEST_LINE >> 20;
                let reason = format!("a line is longer than {limit} MiB; the rest was not read");
                return Err(io::Error::new(io::ErrorKind::FileTooLarge, reason));
            }
        }
    }
}

impl<R: Read> Iterator for Chunks<R> {
    type Item = Chunk;

    fn next(&mut self) -> Option<Chunk> {
        let mut bytes = self.carried.take()?;
        let has_more = self.fill(&mut bytes).unwrap_or_else(|error| {
            self.error = Some(error);
            false
        });
        let mut own = self.own_start..bytes.len();
        if has_more {
            let end = memrchr(b'\n', &bytes).map_or(0, |at| at + 1);
            own.end = lines_back(&bytes[..end], FOLLOWING_LINES).max(own.start);
            let context = lines_back(&bytes[..own.end], FOLLOWING_LINES);
            let mut carried =
                Vec::with_capacity(buffer::LARGE.max(bytes.len() - context + self.size));
            carried.extend_from_slice(&bytes[context..]);
            (self.carried, self.own_start) = (Some(carried), own.end - context);
            bytes.truncate(end);
        }
        self.index += 1;
        Some(Chunk { bytes, own, index: self.index - 1, is_last: !has_more })
    }
}

/// Where the last `count` lines begin, going back no further than a chunk's length.
fn lines_back(whole_lines: &[u8], count: usize) -> usize {
    let floor = whole_lines.len().saturating_sub(CHUNK_BYTES);
    let mut starts = memrchr_iter(b'\n', &whole_lines[floor..]).map(|at| floor + at + 1);
    let furthest = if floor == 0 { Some(0) } else { starts.clone().next_back() };
    starts.nth(count).or(furthest).unwrap_or(whole_lines.len())
}
