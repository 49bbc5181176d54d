//! What the parsers of all structured forms share.

use super::entry::{Entry, Field};
use super::input::Input;
use crate::formats::journal::line::marker;

pub(super) const CUT_SHORT: &str = "the journal is cut short in its last entry";

pub(super) trait Parser {
    /// The next entry that can be read. Damage is noted in `input`. Not called again after `None`.
    fn next_entry(&mut self, input: &mut Input) -> Option<Entry>;
}

/// An entry that the file's end closed. Only a missing message shows that there was more of it.
pub(super) fn last_entry(entry: Entry, input: &mut Input) -> Option<Entry> {
    if entry.get(Field::Message).is_none() {
        input.damaged(CUT_SHORT);
        return None;
    }
    Some(entry)
}

pub(super) fn is_filler(line: &str) -> bool {
    line.trim().is_empty() || line.starts_with("```") || marker(line).is_some()
}
