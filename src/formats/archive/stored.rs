//! The outermost layer: bytes as they are stored, counted for the progress display.

use std::io::{self, Read, Seek};

use super::limits::Usage;
use super::stream::{Fault, Source};

/// Input that can only be read in order, such as standard input or a FIFO.
pub(super) struct Piped<'a, R> {
    reader: R,
    usage: &'a Usage,
}

impl<'a, R> Piped<'a, R> {
    pub(super) fn new(reader: R, usage: &'a Usage) -> Self {
        Self { reader, usage }
    }
}

impl<R: Read> Source for Piped<'_, R> {}

impl<R: Read> Read for Piped<'_, R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        self.reader.read(out).inspect(|&count| self.usage.count_stored(count as u64))
    }
}

/// Input in which unwanted members are passed over without being read.
pub(super) struct Seekable<'a, R> {
    piped: Piped<'a, R>,
    /// Seeking past the end succeeds, which would hide a cut.
    left: u64,
}

impl<'a, R> Seekable<'a, R> {
    pub(super) fn new(reader: R, size: u64, usage: &'a Usage) -> Self {
        Self { piped: Piped::new(reader, usage), left: size }
    }
}

impl<R: Read> Read for Seekable<'_, R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        self.piped.read(out).inspect(|&count| self.left = self.left.saturating_sub(count as u64))
    }
}

impl<R: Read + Seek> Source for Seekable<'_, R> {
    fn jump(&mut self, most: u64) -> Result<u64, Fault> {
        let count = most.min(self.left);
        let Ok(offset @ 1..) = i64::try_from(count) else {
            return Ok(0);
        };
        self.piped.reader.seek_relative(offset)?;
        self.piped.usage.count_stored(count);
        self.left -= count;
        Ok(count)
    }
}
