//! Turns a chunk into the lines that a reader would see, with their numbers unchanged.

use std::borrow::Cow;
use std::sync::LazyLock;

use memchr::{memchr, memchr_iter, memmem};
use regex::bytes::Regex;

use super::chunks::Chunk;

static COLOUR: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\x1b\[[0-9;]*[mK]").expect("the pattern is valid"));

/// `None` if it is plain already, as nearly all are.
pub(super) fn of(chunk: &Chunk) -> Option<Chunk> {
    // A line may have been cut into fragments in the middle of a colour code.
    let joined = joined_fragments(chunk);
    uncoloured(joined.as_ref().unwrap_or(chunk)).or(joined)
}

fn uncoloured(chunk: &Chunk) -> Option<Chunk> {
    memchr(0x1b, &chunk.bytes)?;
    let (bytes, own) = (&chunk.bytes, &chunk.own);
    let parts = [&bytes[..own.start], &bytes[own.clone()], &bytes[own.end..]]
        .map(|part| COLOUR.replace_all(part, b""));
    let own = parts[0].len()..parts[0].len() + parts[1].len();
    Some(Chunk { bytes: parts.concat(), own, ..*chunk })
}

/// The chunk with CRI's partial lines joined, if it has any. Blank lines take the place of the
/// fragments, so that line numbers hold.
fn joined_fragments(chunk: &Chunk) -> Option<Chunk> {
    tag(&chunk.bytes)?;
    memmem::find(&chunk.bytes, b"out P").or_else(|| memmem::find(&chunk.bytes, b"err P"))?;

    let mut lines: Vec<Cow<[u8]>> = Vec::new();
    // A line of one stream may come between the fragments of the other.
    let mut unfinished: [Option<usize>; 2] = [None; 2];
    for line in chunk.bytes.split(|byte| *byte == b'\n') {
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        let Some(Tag { stream, is_partial, text }) = tag(line) else {
            lines.push(line.into());
            continue;
        };
        let first = unfinished[stream].unwrap_or(lines.len());
        lines.push(Cow::default());
        match lines[first].is_empty() {
            true => lines[first] = line.into(),
            false => lines[first].to_mut().extend_from_slice(text),
        }
        unfinished[stream] = is_partial.then_some(first);
    }
    let bytes = lines.join(&b'\n');
    let moved = |offset: usize| match memchr_iter(b'\n', &chunk.bytes[..offset]).count() {
        _ if offset == chunk.bytes.len() => bytes.len(),
        0 => 0,
        lines => memchr_iter(b'\n', &bytes).nth(lines - 1).map_or(bytes.len(), |at| at + 1),
    };
    let own = moved(chunk.own.start)..moved(chunk.own.end);
    Some(Chunk { bytes, own, ..*chunk })
}

/// What follows the time in a line of a CRI log: `stderr P text`.
struct Tag<'a> {
    stream: usize,
    is_partial: bool,
    text: &'a [u8],
}

fn tag(line: &[u8]) -> Option<Tag<'_>> {
    const LONGEST_TIME: usize = 48;
    let rest = &line[memchr(b' ', &line[..line.len().min(LONGEST_TIME)])?..];
    let stream = [b" stdout ", b" stderr "].iter().position(|name| rest.starts_with(*name))?;
    let rest = &rest[" stdout ".len()..];
    let text = memchr(b' ', rest).map_or(&[][..], |at| &rest[at + 1..]);
    Some(Tag { stream, is_partial: rest.starts_with(b"P"), text })
}
