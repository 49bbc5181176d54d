//! Finds Kubernetes objects in text as it is pasted into a ticket.
//!
//! It knows how `oc` prints, and nothing of rules. An object holds only what the text says, so
//! it may lack fields that the API always sets, and a piece that is in doubt yields nothing.

mod clean;
mod command;
mod describe;
mod json;
mod logs;
mod object;
mod span;
mod summary;
mod table;
#[cfg(test)]
mod tests;
mod yaml;

use std::ops::RangeInclusive;

pub(crate) use self::logs::{PodLog, commanded_logs, divide_dump, dumped_logs, starts_dumped_log};
use self::span::{Document, Found};
use crate::base::value::Value;

#[derive(Debug, PartialEq)]
pub(crate) struct Pasted {
    /// Where the object starts, counting from 1.
    pub line: u64,
    /// Has `apiVersion`, `kind` and `metadata.name`.
    pub object: Value,
}

#[derive(Debug)]
pub(crate) struct Paste {
    /// In order of appearance. One that is shown twice is here twice.
    pub objects: Vec<Pasted>,
    /// The lines of the objects that were read without loss, ascending and counting from 1.
    understood: Vec<RangeInclusive<u64>>,
}

impl Paste {
    pub(crate) fn is_understood(&self, line: u64) -> bool {
        let next = self.understood.partition_point(|lines| *lines.end() < line);
        self.understood.get(next).is_some_and(|lines| lines.contains(&line))
    }
}

pub(crate) fn read(text: &str) -> Paste {
    let mut text = clean::without_markup(text);
    let (mut found, mut understood) = (Vec::new(), Vec::new());
    // A message or script inside a document can look like anything, so documents go first.
    for find_documents in [yaml::find, json::find, summary::find] {
        let documents = find_documents(&text, &mut found);
        understood.extend(
            documents
                .iter()
                .filter(|document| document.is_understood)
                .map(|document| document.span.clone()),
        );
        text = blanked(&text, &documents);
    }
    for block in command::blocks(&text) {
        let in_block = table::find(&block).into_iter().chain(describe::find(&block));
        found.extend(in_block.map(|(at, object)| (block.offset + at, object)));
    }
    found.sort_by_key(|(at, _)| *at);
    understood.sort_by_key(|span| span.start);

    let line_ends: Vec<usize> = memchr::memchr_iter(b'\n', text.as_bytes()).collect();
    let line = |at: usize| line_ends.partition_point(|end| *end < at) as u64 + 1;
    let locate =
        |(at, object): Found| Some(Pasted { line: line(at), object: object::checked(object)? });
    Paste {
        objects: found.into_iter().filter_map(locate).collect(),
        understood: understood.iter().map(|span| line(span.start)..=line(span.end)).collect(),
    }
}

/// Overwrites the ascending `documents` with spaces, keeping every offset and line end.
fn blanked(text: &str, documents: &[Document]) -> String {
    let mut result = String::with_capacity(text.len());
    for Document { span, .. } in documents {
        result.push_str(&text[result.len()..span.start]);
        result.extend(text[span.clone()].bytes().map(|b| if b == b'\n' { '\n' } else { ' ' }));
    }
    result.push_str(&text[result.len()..]);
    result
}
