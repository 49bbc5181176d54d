//! Finds lines in a chunk by their byte offsets, and copies out the few that are kept.

use std::borrow::Cow;
use std::ops::Range;

use memchr::{memchr, memchr_iter, memmem, memrchr};

use super::chunks::Chunk;
use crate::base::text::shorten;
use crate::base::value::Value;
use crate::catalog::plan::FOLLOWING_LINES;
use crate::cluster::snapshot::Line;
use crate::formats::journal::{self, Header, Stamp};

pub(super) const CONTEXT_LINES: usize = 2;
pub(super) const LONGEST_KEPT: usize = 1200;
const LONGEST_CONTEXT: usize = 300;
/// Lines are numbered in any order, so newlines are counted ahead in blocks of this size.
const BLOCK: usize = 2048;

pub(super) struct View<'a> {
    pub(super) bytes: &'a [u8],
    pub(super) own: Range<usize>,
    pub(super) is_last: bool,
    /// The number of the line at the start of each block of `own`.
    numbers: Vec<u64>,
}

impl<'a> View<'a> {
    pub(super) fn new(chunk: &'a Chunk) -> Self {
        let mut numbers = vec![1];
        for block in chunk.bytes[chunk.own.clone()].chunks(BLOCK) {
            numbers.push(numbers[numbers.len() - 1] + newlines(block));
        }
        Self { bytes: &chunk.bytes, own: chunk.own.clone(), is_last: chunk.is_last, numbers }
    }

    /// The line that holds this offset, without its newline.
    pub(super) fn line_at(&self, offset: usize) -> Range<usize> {
        let start = memrchr(b'\n', &self.bytes[..offset]).map_or(0, |at| at + 1);
        start..memchr(b'\n', &self.bytes[offset..]).map_or(self.bytes.len(), |at| offset + at)
    }

    pub(super) fn lines_from(&self, start: usize) -> impl Iterator<Item = Range<usize>> + use<'a> {
        let (bytes, mut start) = (self.bytes, start);
        std::iter::from_fn(move || {
            let rest = bytes.get(start..).filter(|rest| !rest.is_empty())?;
            let line = start..start + memchr(b'\n', rest).unwrap_or(rest.len());
            start = line.end + 1;
            Some(line)
        })
    }

    pub(super) fn own_lines(&self) -> impl Iterator<Item = Range<usize>> + use<'a> {
        let end = self.own.end;
        self.lines_from(self.own.start).take_while(move |line| line.start < end)
    }

    /// The lines that end before this offset, nearest first.
    pub(super) fn lines_before(&self, offset: usize) -> impl Iterator<Item = Range<usize>> {
        let previous = |start: usize| Some(self.line_at(start.checked_sub(1)?));
        std::iter::successors(previous(offset), move |line| previous(line.start))
    }

    pub(super) fn text(&self, line: &Range<usize>) -> Cow<'a, str> {
        let bytes = &self.bytes[line.clone()];
        let bytes = bytes.strip_suffix(b"\r").unwrap_or(bytes);
        // The strict check is several times faster than the lossy one.
        str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed)
    }

    /// The text of the entry that an indented line continues.
    pub(super) fn entry_of(&self, line: &Range<usize>) -> Option<Cow<'a, str>> {
        let is_indented = |line: &Range<usize>| self.bytes.get(line.start) == Some(&b' ');
        let mut earlier = self.lines_before(line.start).take(FOLLOWING_LINES);
        is_indented(line)
            .then(|| earlier.find(|above| !is_indented(above)))?
            .map(|above| self.text(&above))
    }

    pub(super) fn line_count(&self) -> u64 {
        self.numbers[self.numbers.len() - 1] - 1
    }

    /// A line before the chunk's own gets the number 0, which is that of the last of them.
    pub(super) fn number(&self, start: usize) -> u64 {
        if start < self.own.start {
            return 0;
        }
        let block = (start.min(self.own.end) - self.own.start) / BLOCK;
        self.numbers[block] + newlines(&self.bytes[self.own.start + block * BLOCK..start])
    }

    /// Copies a line out, with no context.
    pub(super) fn keep(&self, line: &Range<usize>) -> Line<Stamp> {
        let (text, entry) = (self.text(line), self.entry_of(line));
        let header = header_of(&text, entry.as_deref());
        Line {
            number: self.number(line.start),
            time: header.stamp,
            host: header.host.map(Into::into),
            identifier: header.identifier.map(Into::into),
            text: bounded(header.body, LONGEST_KEPT),
            captures: Value::Null,
            before: Vec::new(),
            after: Vec::new(),
        }
    }

    pub(super) fn keep_in_context(&self, line: &Range<usize>, lines_after: usize) -> Line<Stamp> {
        let (before, after) = self.context(line, (CONTEXT_LINES, lines_after), LONGEST_CONTEXT);
        Line { before, after, ..self.keep(line) }
    }

    /// The lines before and after, without their headers. One journal may interleave many nodes,
    /// and without its header another node's line would pass for this one's.
    pub(super) fn context(
        &self,
        line: &Range<usize>,
        (lines_before, lines_after): (usize, usize),
        longest: usize,
    ) -> (Vec<String>, Vec<String>) {
        let (text, entry) = (self.text(line), self.entry_of(line));
        let host = header_of(&text, entry.as_deref()).host;
        // Among hundreds of nodes nearly every neighbour is foreign, and headers are slow to read.
        let (name, stamp) = (host.map(memmem::Finder::new), text.as_bytes().first_chunk::<4>());
        let is_plainly_foreign = |other: &[u8]| {
            let lacks_name = || name.as_ref().is_some_and(|name| name.find(other).is_none());
            entry.is_none() && other.first_chunk() == stamp && lacks_name()
        };
        let body = |other: Range<usize>| {
            if is_plainly_foreign(&self.bytes[other.clone()]) {
                return None;
            }
            let (text, entry) = (self.text(&other), self.entry_of(&other));
            let other_host = header_of(&text, entry.as_deref()).host;
            let is_foreign = host.zip(other_host).is_some_and(|(own, other)| own != other);
            (!is_foreign).then(|| bounded(journal::header(&text).body, longest))
        };
        let above = self.lines_before(line.start).take(FOLLOWING_LINES);
        let below = self.lines_from(line.end + 1).take(FOLLOWING_LINES);
        let mut before: Vec<_> = above.filter_map(body).take(lines_before).collect();
        before.reverse();
        (before, below.filter_map(body).take(lines_after).collect())
    }
}

fn newlines(bytes: &[u8]) -> u64 {
    memchr_iter(b'\n', bytes).count() as u64
}

/// A continuation line takes the header of its entry.
pub(crate) fn header_of<'t>(text: &'t str, entry: Option<&'t str>) -> Header<'t> {
    let own = journal::header(text);
    match entry.filter(|_| own.host.is_none()).map(journal::header) {
        Some(inherited) if inherited.host.is_some() => Header { body: text.trim(), ..inherited },
        _ => own,
    }
}

/// Short lines are masked later, if they are ever shown.
fn bounded(text: &str, limit: usize) -> String {
    if text.len() <= limit { text.to_owned() } else { shorten(text, limit) }
}
