//! Reads JSON values that follow one another, and what is whole of a damaged list.
//!
//! serde_json builds every value. This file only finds where values start and end.

use std::ops::Range;

use rayon::prelude::*;
use serde::de::DeserializeSeed;

use super::build::{self, Builder, SkipKeys};
use super::limits::BIG_DOCUMENT_BYTES;
use super::outcome::{Damage, Mistake, Parsed};
use super::split::ITEMS;
use crate::base::value::Value;

/// Each fresh start after damage may scan to the end of the text, so their number is limited.
const MAX_RESTARTS: usize = 16;

pub(super) fn parse(text: &str, skip_keys: SkipKeys) -> Parsed {
    let mut reader = Reader { text, skip_keys, at: 0, restarts: 0, damage: Damage::default() };
    let documents = reader.documents();
    Parsed { documents, error: reader.damage.describe("JSON", text) }
}

struct Reader<'a> {
    text: &'a str,
    skip_keys: SkipKeys<'a>,
    at: usize,
    restarts: usize,
    damage: Damage,
}

impl Reader<'_> {
    fn documents(&mut self) -> Vec<Value> {
        if self.text.len() < BIG_DOCUMENT_BYTES
            && let Ok(only) = self.build(0..self.text.len(), 0)
        {
            return vec![only];
        }
        let mut documents = Vec::new();
        while let Some(first) = self.peek() {
            let start = self.at;
            let (document, whole) = match first {
                b'{' => self.object(),
                b'[' => self.value(0).map_or((None, false), |list| (Some(list), true)),
                _ => (None, self.expect(b'{').is_some()),
            };
            documents.extend(document);
            if !whole {
                // A cut line of newline-delimited JSON takes the next line with it.
                let listed = documents.last().is_some_and(|last| !last.get(ITEMS).is_null());
                if self.restart(if listed { self.at } else { start }, "\n{").is_none() {
                    break;
                }
            }
        }
        documents
    }

    /// A top-level object, and whether its end was found. Only a list is of use without its end.
    fn object(&mut self) -> (Option<Value>, bool) {
        let mut entries = Vec::new();
        let whole = self.members(&mut entries).is_some();
        let object = build::take_map(&mut entries, 0);
        ((whole || !object.get(ITEMS).is_null()).then_some(object), whole)
    }

    fn members(&mut self, entries: &mut Vec<build::Entry>) -> Option<()> {
        self.expect(b'{')?;
        if self.take(b'}') {
            return Some(());
        }
        loop {
            if self.peek() != Some(b'"') {
                return self.expect(b'"');
            }
            let key = build::key_text(self.value(1)?);
            self.expect(b':')?;
            if key == ITEMS && self.take(b'[') {
                let mut items = Vec::new();
                let end = self.items(&mut items);
                entries.push((key, Value::List(items.into())));
                end?;
            } else {
                entries.push((key, self.value(1)?));
            }
            if !self.take(b',') {
                return self.expect(b'}');
            }
        }
    }

    fn items(&mut self, items: &mut Vec<Value>) -> Option<()> {
        if self.take(b']') {
            return Some(());
        }
        let first = self.at;
        let indent = &self.text[self.text[..first].trim_end_matches([' ', '\t']).len()..first];
        let starts_line = !indent.is_empty() && self.text[..first - indent.len()].ends_with('\n');
        let next_item = format!("\n{indent}{{");
        'restart: loop {
            let mut spans = vec![self.span()];
            let mut end = self.at;
            while self.take(b',') {
                spans.push(self.span());
                end = self.at;
            }
            let build = |span: &Range<usize>| self.build(span.clone(), 2).ok();
            let built: Vec<_> = if end.saturating_sub(first) < BIG_DOCUMENT_BYTES {
                spans.iter().map(build).collect()
            } else {
                spans.par_iter().map(build).collect()
            };
            for (span, item) in spans.into_iter().zip(built) {
                if let Some(item) = item {
                    items.push(item);
                    continue;
                }
                if self.damage.0.is_none() {
                    self.build_or_note(span.clone(), 2);
                }
                // Brackets no longer say where the next item is, but indentation does.
                if starts_line && self.restart(span.start, &next_item).is_some() {
                    continue 'restart;
                }
            }
            let closed = self.expect(b']');
            if closed.is_some() || !starts_line || self.restart(end, &next_item).is_none() {
                return closed;
            }
        }
    }

    /// Moves to the last byte of the first `marker` after `from`.
    fn restart(&mut self, from: usize, marker: &str) -> Option<()> {
        self.restarts += 1;
        let rest = (self.restarts <= MAX_RESTARTS).then(|| &self.text[from..])?;
        self.at = from + rest.find(marker)? + marker.len() - 1;
        Some(())
    }

    fn value(&mut self, depth: usize) -> Option<Value> {
        let span = self.span();
        self.build_or_note(span, depth)
    }

    fn build_or_note(&mut self, span: Range<usize>, depth: usize) -> Option<Value> {
        let start = span.start;
        self.build(span, depth).map_err(|mistake| self.damage.note(start, mistake)).ok()
    }

    fn build(&self, span: Range<usize>, depth: usize) -> Result<Value, Mistake> {
        let mut parser = serde_json::Deserializer::from_str(&self.text[span]);
        Builder { skip_keys: self.skip_keys, depth, ..Builder::default() }
            .deserialize(&mut parser)
            .and_then(|value| parser.end().map(|()| value))
            .map_err(|error| {
                let message = error.to_string().replace("EOF", "the text ends");
                // Column 0 stands for the line end before it.
                let line = error.line().saturating_sub(usize::from(error.column() == 0)).max(1);
                Mistake::new(&message, Some((line, error.column())))
            })
    }

    /// Steps over one value, judging by quotes and brackets alone.
    fn span(&mut self) -> Range<usize> {
        self.peek();
        let (start, bytes) = (self.at, self.text.as_bytes());
        let mut depth = 0_usize;
        while let Some(&byte) = bytes.get(self.at) {
            if depth == 0 && matches!(byte, b',' | b']' | b'}') {
                break;
            }
            self.at += 1;
            match byte {
                b'"' => self.skip_string(),
                b'[' | b'{' => depth += 1,
                b']' | b'}' => depth -= 1,
                _ => continue,
            }
            if depth == 0 {
                break;
            }
        }
        start..self.at
    }

    fn skip_string(&mut self) {
        let bytes = self.text.as_bytes();
        while let Some(found) = bytes.get(self.at..).and_then(|s| memchr::memchr2(b'"', b'\\', s)) {
            self.at += found + 1;
            if bytes[self.at - 1] == b'"' {
                return;
            }
            self.at += 1;
        }
        self.at = bytes.len();
    }

    /// Skips white space and returns the byte after it.
    fn peek(&mut self) -> Option<u8> {
        let rest = self.text[self.at..].trim_ascii_start();
        self.at = self.text.len() - rest.len();
        rest.bytes().next()
    }

    fn take(&mut self, byte: u8) -> bool {
        let found = self.peek() == Some(byte);
        self.at += usize::from(found);
        found
    }

    fn expect(&mut self, byte: u8) -> Option<()> {
        if self.take(byte) {
            return Some(());
        }
        let message = match self.peek() {
            Some(_) => format!("expected `{}`", char::from(byte)),
            None => "the text ends in the middle of a value".to_owned(),
        };
        self.damage.note(self.at, Mistake::new(&message, None));
        None
    }
}
