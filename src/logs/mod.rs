//! Reduces a log of any size to a bounded [`Digest`], in one pass for all rules.
//!
//! It knows the plan's watches, and nothing of rules, bundles or the cluster. Times stay
//! unresolved, because the year may be in a file that has not been read yet.

mod chunks;
mod fold;
mod lines;
mod matcher;
mod scan;
mod summary;
#[cfg(test)]
mod tests;

pub(crate) use chunks::{Chunk, Chunks};
pub(crate) use fold::{Folder, resolve_times};
pub(crate) use matcher::Matchers;

use crate::journal::Stamp;
use crate::snapshot::{Digest, Origin};

/// Digests one chunk. Its line numbers count from the chunk's first own line.
pub(crate) fn digest(chunk: &Chunk, origin: &Origin, matchers: &Matchers) -> Digest<Stamp> {
    let text = lines::joined_fragments(chunk);
    let view = lines::View::new(text.as_ref().unwrap_or(chunk));
    let mut digest = summary::summarize(&view, origin);
    digest.tallies = scan::tally(&view, origin, matchers.plan, &matchers.for_origin(origin));
    digest
}
