//! `journalctl -o export`: `NAME=value` lines, and an empty line after each entry.
//!
//! A value with a newline or binary data is `NAME`, a newline, a 64-bit little-endian length,
//! the bytes and a newline.

use super::entry::{Entry, Field, MAX_FIELD_BYTES, is_field_name, split_field};
use super::input::{Ending, Input};
use super::parser::{CUT_SHORT, Parser, is_filler, last_entry};

/// One more than an entry keeps, so that it notices the excess.
const KEPT_BYTES: usize = MAX_FIELD_BYTES + 1;

pub(super) fn begins(line: &str) -> bool {
    line.starts_with("__CURSOR=") || line.starts_with("__REALTIME_TIMESTAMP=")
}

#[derive(Default)]
pub(super) struct Export {
    line: Vec<u8>,
    value: Vec<u8>,
}

impl Parser for Export {
    fn next_entry(&mut self, input: &mut Input) -> Option<Entry> {
        let mut entry = Entry::default();
        while let Some(ending) = input.line(&mut self.line) {
            let (name, value) = if let Some(field) = split_field(&self.line) {
                field
            } else if is_field_name(&self.line) {
                if binary_value(input, ending, &mut self.value).is_none() {
                    input.damaged(CUT_SHORT);
                    return None;
                }
                (&*self.line, &*self.value)
            } else if self.line.is_empty() && !entry.is_empty() {
                return Some(entry);
            } else {
                if !str::from_utf8(&self.line).is_ok_and(is_filler) {
                    input.damaged("the exported journal has a line that is not a field");
                }
                continue;
            };
            if let Some(field) = Field::named(name) {
                entry.add(field, value);
            }
        }
        if entry.is_empty() { None } else { last_entry(entry, input) }
    }
}

fn binary_value(input: &mut Input, ending: Ending, value: &mut Vec<u8>) -> Option<()> {
    let mut read = |length: u64, value: &mut Vec<u8>| {
        if ending != Ending::CrLf {
            return input.bytes(length, KEPT_BYTES, value);
        }
        // Whatever gave the name its CR LF did the same inside the length and the value.
        value.clear();
        for _ in 0..length {
            let byte = input.byte_without_cr()?;
            value.extend((value.len() < KEPT_BYTES).then_some(byte));
        }
        Some(())
    };
    read(8, value)?;
    read(u64::from_le_bytes(*value.first_chunk()?), value)?;
    let mut excess = Vec::new();
    if input.line(&mut excess).is_some() && !excess.is_empty() {
        input.damaged("the exported journal has a binary field of the wrong length");
    }
    Some(())
}
