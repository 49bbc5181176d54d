//! Reduces a log of any size to a bounded [`Digest`], in one pass for all rules.
//!
//! It knows the plan's watches, and nothing of rules, bundles or the cluster. Times stay
//! unresolved, because the year may be in a file that has not been read yet.

mod chunks;
mod fold;
mod lines;
mod matcher;
mod plain;
mod scan;
mod summary;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub(crate) use chunks::{Chunk, Chunks};
pub(crate) use fold::{DigestMerger, resolve_times};
pub(crate) use lines::header_of;
pub(crate) use matcher::Matchers;

use crate::base::time::Time;
use crate::cluster::snapshot::{Dating, Digest, Origin};
use crate::formats::journal::Stamp;

/// Digests one chunk. Its line numbers count from the chunk's first own line.
pub(crate) fn digest(chunk: &Chunk, origin: &Origin, matchers: &Matchers) -> Digest<Stamp> {
    let text = plain::of(chunk);
    let view = lines::View::new(text.as_ref().unwrap_or(chunk));
    let mut digest = summary::summarize(&view, origin);
    digest.tallies = scan::tally(&view, origin, matchers.plan, &matchers.filter_for(origin));
    digest
}

/// A line of a chunk, as [`visit_lines`] meets it.
pub(crate) struct Visited<'a> {
    /// Within the chunk.
    pub(crate) number: u64,
    pub(crate) text: &'a str,
    /// The entry that it continues.
    pub(crate) entry: Option<&'a str>,
    view: &'a lines::View<'a>,
    span: Range<usize>,
}

impl Visited<'_> {
    /// Up to `count` of the same host's lines before it, and as many after it.
    pub(crate) fn context(&self, count: usize) -> (Vec<String>, Vec<String>) {
        match count {
            0 => Default::default(),
            _ => self.view.context(&self.span, (count, count), lines::LONGEST_KEPT),
        }
    }
}

/// Visits each line in which `find` points at something. Returns how many lines the chunk has.
pub(crate) fn visit_lines(
    chunk: &Chunk,
    find: impl Fn(&[u8]) -> Option<usize>,
    mut visit: impl FnMut(&Visited),
) -> u64 {
    let text = plain::of(chunk);
    let view = lines::View::new(text.as_ref().unwrap_or(chunk));
    let mut from = view.own.start;
    while let Some(found) =
        view.bytes.get(from..view.own.end).filter(|rest| !rest.is_empty()).and_then(&find)
    {
        let span = view.line_at(from + found);
        from = span.end + 1;
        let (number, text, entry) =
            (view.number(span.start), view.text(&span), view.entry_of(&span));
        visit(&Visited { number, text: &text, entry: entry.as_deref(), view: &view, span });
    }
    view.line_count()
}

pub(crate) fn time_of(stamp: Stamp, dating: Dating) -> Option<Time> {
    match stamp {
        Stamp::Exact(time) => Some(time),
        Stamp::Yearless { .. } => Some(stamp.resolve(dating.anchor)?.plus(-dating.offset)),
    }
}
