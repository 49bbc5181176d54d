//! Finds Kubernetes objects in text as it is pasted into a ticket.
//!
//! It knows how `oc` prints, and nothing of rules. An object holds only what the text says, so
//! it may lack fields that the API always sets, and a piece that is in doubt yields nothing.

mod clean;
mod command;
mod describe;
mod json;
mod object;
mod table;
#[cfg(test)]
mod tests;
mod yaml;

use std::ops::Range;

use crate::value::Value;

#[derive(Debug, PartialEq)]
pub(crate) struct Pasted {
    /// Where the object starts, counting from 1.
    pub line: u64,
    /// Has `apiVersion`, `kind` and `metadata.name`.
    pub object: Value,
}

/// An object and the byte at which it starts.
type Found = (usize, Value);

/// The objects in `text`, in order of appearance. One that is shown twice is returned twice.
pub(crate) fn objects(text: &str) -> Vec<Pasted> {
    let mut text = clean::without_markup(text);
    let mut found = Vec::new();
    // A message or script inside a document can look like anything, so documents go first.
    for find_documents in [yaml::find, json::find] {
        let documents = find_documents(&text, &mut found);
        text = blanked(&text, &documents);
    }
    for block in command::blocks(&text) {
        let in_block = table::find(&block).into_iter().chain(describe::find(&block));
        found.extend(in_block.map(|(at, object)| (block.offset + at, object)));
    }
    found.sort_by_key(|(at, _)| *at);

    let (mut line, mut counted) = (1, 0);
    let locate = |(at, object): Found| {
        line += memchr::memchr_iter(b'\n', &text.as_bytes()[counted..at]).count() as u64;
        counted = at;
        Some(Pasted { line, object: object::checked(object)? })
    };
    found.into_iter().filter_map(locate).collect()
}

/// Overwrites the ascending `spans` with spaces, keeping every offset and line end.
fn blanked(text: &str, spans: &[Range<usize>]) -> String {
    let mut result = String::with_capacity(text.len());
    for span in spans {
        result.push_str(&text[result.len()..span.start]);
        result.extend(text[span.clone()].bytes().map(|b| if b == b'\n' { '\n' } else { ' ' }));
    }
    result.push_str(&text[result.len()..]);
    result
}

/// The byte at which `part`, a slice of `text`, starts.
fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The stretch of `text` from the first of its `words` to the last.
fn stretch<'a>(text: &'a str, words: &[&str]) -> &'a str {
    match (words.first(), words.last()) {
        (Some(first), Some(last)) => {
            &text[offset_in(text, first)..offset_in(text, last) + last.len()]
        }
        _ => "",
    }
}
