//! A journal's bytes, and a record of what was wrong with them.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use super::entry::MAX_FIELD_BYTES;

/// The longest line, or JSON entry. JSON spends up to four bytes on each byte of a binary value.
pub(super) const MAX_LINE_BYTES: usize = 4 * MAX_FIELD_BYTES;

/// To a parser a failed read looks like the end, so that it delivers what it has.
pub(super) struct Input<'a> {
    content: BufReader<&'a mut dyn Read>,
    read_error: Option<io::Error>,
    first_damage: Option<String>,
    later_damage: u64,
    lines_read: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    Lf,
    CrLf,
    Missing,
}

impl<'a> Input<'a> {
    pub(super) fn new(content: &'a mut dyn Read) -> Self {
        let content = BufReader::with_capacity(64 << 10, content);
        Self { content, read_error: None, first_damage: None, later_damage: 0, lines_read: 0 }
    }

    /// Replaces `line` with the next one, without its ending. A line that is too long is skipped.
    pub(super) fn line(&mut self, line: &mut Vec<u8>) -> Option<Ending> {
        loop {
            line.clear();
            if self.read(|content| content.take(MAX_LINE_BYTES as u64).read_until(b'\n', line))?
                == 0
            {
                return None;
            }
            self.lines_read += 1;
            if line.len() < MAX_LINE_BYTES || line.ends_with(b"\n") {
                break;
            }
            self.damaged_line(format_args!("is longer than {} MiB", MAX_LINE_BYTES >> 20));
            self.read(|content| content.skip_until(b'\n'))?;
        }
        let has_lf = line.pop_if(|byte| *byte == b'\n').is_some();
        let has_cr = line.pop_if(|byte| *byte == b'\r').is_some();
        Some(match (has_cr, has_lf) {
            (_, false) => Ending::Missing,
            (true, true) => Ending::CrLf,
            (false, true) => Ending::Lf,
        })
    }

    /// Consumes `length` bytes, of which `kept` receives at most `keep`. `None` if they run out.
    pub(super) fn bytes(&mut self, length: u64, keep: usize, kept: &mut Vec<u8>) -> Option<()> {
        kept.clear();
        let wanted = length.min(keep as u64);
        let read = self.read(|content| content.take(wanted).read_to_end(kept))? as u64;
        (read == wanted).then_some(())?;
        self.skip(length - wanted)
    }

    pub(super) fn skip(&mut self, length: u64) -> Option<()> {
        let skipped = length == 0
            || self.read(|content| io::copy(&mut content.take(length), &mut io::sink()))? == length;
        skipped.then_some(())
    }

    /// One byte of a file whose every LF was turned into CR LF.
    pub(super) fn byte_without_cr(&mut self) -> Option<u8> {
        self.read(|content| {
            let byte = content.bytes().next().transpose()?;
            if byte == Some(b'\r') && content.fill_buf()?.starts_with(b"\n") {
                return content.bytes().next().transpose();
            }
            Ok(byte)
        })?
    }

    fn read<T>(
        &mut self,
        read: impl FnOnce(&mut BufReader<&'a mut dyn Read>) -> io::Result<T>,
    ) -> Option<T> {
        if self.read_error.is_some() {
            return None;
        }
        read(&mut self.content).map_err(|error| self.read_error = Some(error)).ok()
    }

    pub(super) fn damaged(&mut self, cause: impl Display) {
        match self.first_damage {
            None => self.first_damage = Some(cause.to_string()),
            Some(_) => self.later_damage += 1,
        }
    }

    /// `fault` completes a sentence about the line that was read last.
    pub(super) fn damaged_line(&mut self, fault: impl Display) {
        let number = self.lines_read;
        self.damaged(format_args!("line {number} of the journal {fault}"));
    }

    /// What went wrong, if anything did.
    pub(super) fn finish(self) -> io::Result<()> {
        let cause = match (self.read_error, self.first_damage, self.later_damage) {
            (Some(error), ..) => return Err(error),
            (None, None, _) => return Ok(()),
            (None, Some(cause), 0) => cause,
            (None, Some(cause), later) => format!("{cause} (the first of {} faults)", later + 1),
        };
        Err(io::Error::new(ErrorKind::InvalidData, cause))
    }
}
