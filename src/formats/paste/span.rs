//! Where things lie in a pasted text.

use std::ops::Range;

use crate::base::value::Value;

/// An object and the byte at which it starts.
pub(super) type Found = (usize, Value);

/// A stretch of YAML or JSON.
pub(super) struct Document {
    pub(super) span: Range<usize>,
    /// It names its object, and none of it was given up.
    pub(super) is_understood: bool,
}

/// The byte at which `part`, a slice of `text`, starts.
pub(super) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The stretch of `text` from the first of its `words` to the last.
pub(super) fn stretch<'a>(text: &'a str, words: &[&str]) -> &'a str {
    match (words.first(), words.last()) {
        (Some(first), Some(last)) => {
            &text[offset_in(text, first)..offset_in(text, last) + last.len()]
        }
        _ => "",
    }
}
