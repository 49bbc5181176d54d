//! `journalctl -o verbose`: a line with the time and cursor, then indented `NAME=value` lines.

use super::entry::{Entry, Field, split_field};
use super::input::Input;
use super::parser::{Parser, is_filler, last_entry};
use crate::formats::journal::cursor::Cursor;
use crate::formats::journal::stamp;

const FIELD_INDENT: &[u8] = b"    ";

pub(super) fn begins(line: &str) -> bool {
    heading(line).is_some()
}

/// `Tue 2024-03-05 07:08:09.123456 UTC [s=..;i=..;b=..;m=..;t=..;x=..]`
fn heading(line: &str) -> Option<Entry> {
    let mut line = Cursor(line);
    let printed = stamp::full(&mut line)?;
    line.expect(" [s=")?;
    let part = |key| line.0.split([';', ']']).find_map(|part: &str| part.strip_prefix(key));
    // The cursor's time is in UTC, where the printed zone may be ambiguous.
    let micros = part("t=").and_then(|hex| i64::from_str_radix(hex, 16).ok());
    let mut entry = Entry::default();
    if let Some(micros) = micros.or(printed.map(|time| time.seconds() * 1_000_000)) {
        entry.add(Field::Received, micros.to_string().as_bytes());
    }
    if let Some(boot) = part("b=") {
        entry.add(Field::Boot, boot.as_bytes());
    }
    Some(entry)
}

#[derive(Default)]
pub(super) struct Verbose {
    line: Vec<u8>,
    /// Only the next heading, or the end, shows that an entry is complete.
    open: Option<Entry>,
}

impl Parser for Verbose {
    fn next_entry(&mut self, input: &mut Input) -> Option<Entry> {
        let mut is_in_message = false;
        while input.line(&mut self.line).is_some() {
            if let Some(entry) = &mut self.open
                && let Some(indented) = self.line.strip_prefix(FIELD_INDENT)
            {
                if let Some((name, value)) = split_field(indented) {
                    is_in_message = name == b"MESSAGE";
                    if let Some(field) = Field::named(name) {
                        entry.add(field, value);
                    }
                } else if is_in_message {
                    let padding =
                        indented.iter().take("MESSAGE=".len()).take_while(|b| **b == b' ');
                    entry.add(Field::Message, &indented[padding.count()..]);
                }
                continue;
            }
            let line = String::from_utf8_lossy(&self.line);
            if let Some(entry) = heading(&line) {
                if let Some(complete) = self.open.replace(entry) {
                    return Some(complete);
                }
            } else if !is_filler(&line) {
                input.damaged_line("is neither an entry's heading nor a field");
            }
        }
        last_entry(self.open.take()?, input)
    }
}
