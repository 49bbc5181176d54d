//! A fast reader for the block YAML that go-yaml and PyYAML write.
//!
//! It reports no errors. `None` means "ask the reference parser", and is the answer to damage
//! and to anchors, tags, folded blocks and flow collections alike.

mod reader;
mod resolve;
mod scalar;

use std::mem;

use smol_str::SmolStr;

pub(super) use self::reader::Scratch;
use self::reader::{OUTSIDE, Reader};
use super::build::{self, SkipKeys};
use super::limits::MAX_DEPTH;
use super::share;
use super::split::UNICODE_BREAKS;
use crate::base::value::Value;

/// Reads one document, without markers, that lies within `depth` collections.
pub(super) fn read(
    text: &str,
    skip_keys: SkipKeys,
    depth: usize,
    scratch: &mut Scratch,
) -> Option<Value> {
    let unicode_break = |at| text[at..].starts_with(UNICODE_BREAKS);
    let has_marker = text.starts_with("---") || text.starts_with("...");
    if has_marker || memchr::memchr_iter(0xe2, text.as_bytes()).any(unicode_break) {
        return None;
    }
    scratch.entries.clear();
    scratch.items.clear();
    let mut reader =
        Reader { text, at: 0, column: 0, skip_keys, parent_key: SmolStr::default(), scratch };
    reader.find_content();
    let value = reader.value_below(OUTSIDE, depth)?;
    (reader.column == OUTSIDE).then_some(value)
}

impl Reader<'_> {
    /// The value that starts the current line, if that is indented beyond `parent`.
    fn value_below(&mut self, parent: isize, depth: usize) -> Option<Value> {
        if self.column <= parent {
            Some(Value::Null)
        } else if self.at_indicator(b'-') {
            self.list(depth)
        } else if self.at_indicator(b'?') {
            self.map(None, depth)
        } else if let Some(key) = self.key() {
            self.map(Some(key), depth)
        } else {
            self.scalar(parent, depth)
        }
    }

    /// The value after a `-`, `?` or `:` that leads its line.
    fn value_after_indicator(&mut self, depth: usize) -> Option<Value> {
        let (parent, start) = (self.column, self.at);
        self.at += 1;
        if !self.finish_line() {
            self.column += (self.at - start) as isize;
        }
        self.value_below(parent, depth)
    }

    fn list(&mut self, depth: usize) -> Option<Value> {
        if depth >= MAX_DEPTH {
            return None;
        }
        let (column, start) = (self.column, self.scratch.items.len());
        while self.column == column && self.at_indicator(b'-') {
            let item = self.value_after_indicator(depth + 1)?;
            self.scratch.items.push(item);
        }
        (self.column <= column).then(|| share::list(self.scratch.items.drain(start..)))
    }

    fn map(&mut self, mut first_key: Option<SmolStr>, depth: usize) -> Option<Value> {
        if depth >= MAX_DEPTH {
            return None;
        }
        let (column, start) = (self.column, self.scratch.entries.len());
        let skipped = build::skipped_within(&self.parent_key, self.skip_keys);
        while self.column == column {
            match first_key.take().or_else(|| self.key()) {
                Some(key) if skipped.contains(&key.as_str()) => self.skip_value(depth + 1)?,
                Some(key) => {
                    let outer = mem::replace(&mut self.parent_key, key);
                    let value = self.value_after_key(depth + 1)?;
                    let key = mem::replace(&mut self.parent_key, outer);
                    self.scratch.entries.push((key, value));
                }
                None => self.explicit_entry(depth + 1)?,
            }
        }
        (self.column < column).then(|| build::take_map(&mut self.scratch.entries, start))
    }

    fn value_after_key(&mut self, depth: usize) -> Option<Value> {
        let parent = self.column;
        if !self.finish_line() {
            self.scalar(parent, depth)
        } else if self.column == parent && self.at_indicator(b'-') {
            self.list(depth)
        } else {
            self.value_below(parent, depth)
        }
    }

    /// Long keys are written as `? key`, with `: value` on the next line.
    fn explicit_entry(&mut self, depth: usize) -> Option<()> {
        let column = self.column;
        let mut after = |indicator| {
            let found = self.column == column && self.at_indicator(indicator);
            found.then(|| self.value_after_indicator(depth))?
        };
        let entry = (build::key_text(after(b'?')?), after(b':')?);
        if !build::skipped_within(&self.parent_key, self.skip_keys).contains(&entry.0.as_str()) {
            self.scratch.entries.push(entry);
        }
        Some(())
    }

    /// Passes over a scalar such as an id or a path, which can hide no mistake, or stays in place.
    fn skip_word(&mut self) -> Option<()> {
        let (start, parent) = (self.at, self.column);
        let line = &self.rest()[..memchr::memchr(b'\n', self.rest())?];
        let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() | matches!(byte, b'-'..=b'/');
        if line.iter().fold(line[0] != b'-', |all, byte| all & is_in_word(byte)) {
            self.at += line.len() + 1;
            self.find_content();
            if self.column <= parent {
                return Some(());
            }
        }
        (self.at, self.column) = (start, parent);
        None
    }

    /// Passes over a key's value, by indentation alone if it is a collection.
    fn skip_value(&mut self, depth: usize) -> Option<()> {
        let parent = self.column;
        if !self.finish_line() {
            return self.skip_word().or_else(|| self.scalar(parent, depth).map(drop));
        }
        while self.column > parent || (self.column == parent && self.at_indicator(b'-')) {
            // A last line without its end may be a cut, which is for the reference to judge.
            self.at += memchr::memchr(b'\n', self.rest())? + 1;
            self.find_content();
        }
        Some(())
    }
}
