//! The buffered reader that joins one layer of wrapping to the next.
//!
//! It knows no format. A layer delivers every byte that it has before it fails, and a
//! [`Stream`] remembers the failure, so the walk can ask afterwards which layer broke.

use std::cell::Cell;
use std::io::{self, BufRead, ErrorKind, Read};

/// Most streams are only sniffed and then read in bulk, so buffers start small and grow with use.
const FIRST_BUFFER: usize = 1024;
const LARGEST_BUFFER: usize = 256 * 1024;

/// A read of this size skips even the largest buffer.
const DIRECT_READ: usize = 64 * 1024;

/// Why a stream stops before its proper end.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(super) enum Fault {
    #[error("compressed data ends in the middle of this file")]
    Cut,
    #[error("{0}")]
    Unreadable(String),
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        error
            .downcast()
            .unwrap_or_else(|error| Self::Unreadable(format!("cannot be read: {error}")))
    }
}

impl From<Fault> for io::Error {
    fn from(fault: Fault) -> Self {
        Self::other(fault)
    }
}

/// One layer: a file, a decompressor, or a member of an archive.
pub(super) trait Source: Read {
    /// Passes over at most this many bytes, or none if that is no cheaper than reading them.
    fn jump(&mut self, _most: u64) -> Result<u64, Fault> {
        Ok(0)
    }
}

pub(super) struct Stream<'a> {
    source: &'a mut dyn Source,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// How the source ended, once it has. It is not called again.
    ending: Option<Result<(), Fault>>,
}

impl<'a> Stream<'a> {
    pub(super) fn new(source: &'a mut dyn Source) -> Self {
        Self { source, buffer: Vec::new(), start: 0, end: 0, ending: None }
    }

    /// The fault that the source has met, which may lie beyond bytes that are still buffered.
    pub(super) fn check(&self) -> Result<(), Fault> {
        self.ending.clone().unwrap_or(Ok(()))
    }

    /// The fault to give when the stream ended although more was due.
    pub(super) fn shortfall(&self) -> Fault {
        self.check().err().unwrap_or(Fault::Cut)
    }

    /// All buffered bytes: at least `least` of them, unless the stream ends or fails sooner.
    pub(super) fn peek(&mut self, least: usize) -> &[u8] {
        while self.end - self.start < least && self.ending.is_none() {
            self.make_room(least);
            let pulled = self.source.read(&mut self.buffer[self.end..]);
            self.end += self.note(pulled);
        }
        &self.buffer[self.start..self.end]
    }

    pub(super) fn next_bytes(&mut self, count: usize) -> Result<&[u8], Fault> {
        if self.peek(count).len() < count {
            return Err(self.shortfall());
        }
        self.consume(count);
        Ok(&self.buffer[self.start - count..self.start])
    }

    pub(super) fn skip(&mut self, count: u64) -> Result<(), Fault> {
        if self.skip_at_most(count) < count {
            return Err(self.shortfall());
        }
        Ok(())
    }

    /// Goes to the end, where compressed streams keep their checksums.
    pub(super) fn drain(&mut self) -> Result<(), Fault> {
        self.skip_at_most(u64::MAX);
        self.check()
    }

    fn skip_at_most(&mut self, count: u64) -> u64 {
        let mut left = count;
        while left > 0 {
            if self.start == self.end && self.ending.is_none() {
                match self.source.jump(left) {
                    Ok(0) => {}
                    Ok(jumped) => {
                        left -= jumped;
                        continue;
                    }
                    Err(fault) => self.ending = Some(Err(fault)),
                }
            }
            let step = at_most(self.peek(1).len(), left);
            if step == 0 {
                break;
            }
            self.consume(step);
            left -= step as u64;
        }
        count - left
    }

    fn make_room(&mut self, least: usize) {
        let mut size = self.buffer.len();
        if self.end == size {
            size = (size * 16).clamp(FIRST_BUFFER, LARGEST_BUFFER);
        }
        self.buffer.copy_within(self.start..self.end, 0);
        self.end -= self.start;
        self.start = 0;
        self.buffer.resize(size.max(least), 0);
    }

    fn note(&mut self, pulled: io::Result<usize>) -> usize {
        match pulled {
            Ok(count @ 1..) => return count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            ending => self.ending = Some(ending.map(drop).map_err(Fault::from)),
        }
        0
    }
}

impl Source for Stream<'_> {}

impl Read for Stream<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let is_bulk = out.len() >= self.buffer.len().clamp(1, DIRECT_READ);
        if is_bulk && self.start == self.end && self.ending.is_none() {
            let pulled = self.source.read(out);
            if let count @ 1.. = self.note(pulled) {
                return Ok(count);
            }
        }
        if self.peek(1).is_empty() {
            self.check()?;
        }
        let count = self.peek(1).read(out)?;
        self.consume(count);
        Ok(count)
    }
}

/// For decompressors. A fault looks like the end, so that they hand over what they still hold.
impl BufRead for Stream<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        // libzstd drops the output of a call that meets a wrong checksum, so that comes alone.
        const CHECKSUM: usize = 4;
        let ready = self.peek(CHECKSUM + 1);
        Ok(if ready.len() > CHECKSUM { &ready[..ready.len() - CHECKSUM] } else { ready })
    }

    fn consume(&mut self, count: usize) {
        self.start += count;
    }
}

/// The next bytes of an archive, which hold one member. It fails if they are not all there.
pub(super) struct Slice<'a, 's> {
    archive: &'a mut Stream<'s>,
    left: &'a Cell<u64>,
}

impl<'a, 's> Slice<'a, 's> {
    pub(super) fn new(archive: &'a mut Stream<'s>, left: &'a Cell<u64>) -> Self {
        Self { archive, left }
    }
}

impl Read for Slice<'_, '_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let most = at_most(out.len(), self.left.get());
        let count = if most > 0 { self.archive.read(&mut out[..most])? } else { 0 };
        self.left.update(|left| left - count as u64);
        if count == 0 && most > 0 { Err(Fault::Cut.into()) } else { Ok(count) }
    }
}

impl Source for Slice<'_, '_> {
    fn jump(&mut self, most: u64) -> Result<u64, Fault> {
        let count = most.min(self.left.get());
        self.archive.skip(count)?;
        self.left.update(|left| left - count);
        Ok(count)
    }
}

pub(super) fn at_most(length: usize, limit: u64) -> usize {
    usize::try_from(limit).map_or(length, |limit| length.min(limit))
}
