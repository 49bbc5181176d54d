//! A position in block YAML, and how to move it over white space and comments.

use smol_str::SmolStr;

use crate::base::value::Value;
use crate::formats::document::build::{Entry, SkipKeys};

/// The column outside every collection, and that of the end of the text.
pub(super) const OUTSIDE: isize = -1;

/// Buffers on which collections and strings grow, so that each is then one exact allocation.
#[derive(Default)]
pub(crate) struct Scratch {
    pub(super) entries: Vec<Entry>,
    pub(super) items: Vec<Value>,
    pub(super) string: String,
}

/// Each method that reads a value leaves the reader at the content of the line after it.
pub(super) struct Reader<'a> {
    pub(super) text: &'a str,
    pub(super) at: usize,
    /// The column at which the current key or list item starts.
    pub(super) column: isize,
    pub(super) skip_keys: SkipKeys<'a>,
    /// The nearest key above the current value.
    pub(super) parent_key: SmolStr,
    pub(super) scratch: &'a mut Scratch,
}

impl Reader<'_> {
    /// Skips spaces. If only a comment or nothing follows, moves to the next content.
    pub(super) fn finish_line(&mut self) -> bool {
        self.at += self.spaces();
        let finished = matches!(self.byte(0), b'\n' | b'#');
        if finished {
            self.next_line();
            self.find_content();
        }
        finished
    }

    /// From the start of a line, skips indentation, empty lines and comments.
    pub(super) fn find_content(&mut self) {
        while self.at < self.text.len() {
            let indent = self.spaces();
            self.at += indent;
            if !matches!(self.byte(0), b'\n' | b'#') {
                self.column = indent as isize;
                return;
            }
            self.next_line();
        }
        self.column = OUTSIDE;
    }

    pub(super) fn next_line(&mut self) {
        self.at += match self.rest() {
            [b'\n', ..] => 1,
            rest => memchr::memchr(b'\n', rest).map_or(rest.len(), |end| end + 1),
        };
    }

    pub(super) fn at_indicator(&self, indicator: u8) -> bool {
        self.byte(0) == indicator && matches!(self.byte(1), b' ' | b'\n')
    }

    /// The end of the text reads as the end of a line.
    pub(super) fn byte(&self, ahead: usize) -> u8 {
        self.text.as_bytes().get(self.at + ahead).copied().unwrap_or(b'\n')
    }

    pub(super) fn spaces(&self) -> usize {
        self.rest().iter().take_while(|&&byte| byte == b' ').count()
    }

    pub(super) fn rest(&self) -> &[u8] {
        &self.text.as_bytes()[self.at..]
    }
}
