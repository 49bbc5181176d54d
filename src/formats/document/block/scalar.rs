//! Keys, and plain, quoted and literal scalars, read as libyaml reads them.

use std::iter::repeat_n;

use smol_str::SmolStr;

use super::reader::Reader;
use super::resolve;
use crate::base::value::Value;
use crate::formats::document::limits::MAX_DEPTH;
use crate::formats::document::{build, share};

/// libyaml gives up looking for a key's colon a little further on.
const LONGEST_KEY: usize = 1000;

impl<'a> Reader<'a> {
    /// Reads `key:`, or stays in place.
    pub(super) fn key(&mut self) -> Option<SmolStr> {
        if let Some(key) = self.one_word_key() {
            return Some(key);
        }
        let start = self.at;
        let key = if matches!(self.byte(0), b'"' | b'\'') {
            self.quoted().filter(|_| !self.text[start..self.at].contains('\n'))
        } else {
            self.plain_key()
        };
        if key.is_some() && self.at_indicator(b':') && self.at - start <= LONGEST_KEY {
            self.at += 1;
            return key;
        }
        self.at = start;
        None
    }

    /// Nearly every key is a short word, which needs none of the care that others do.
    fn one_word_key(&mut self) -> Option<SmolStr> {
        let length = self.rest().iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        let word = &self.text[self.at..self.at + length];
        let is_key = self.byte(length) == b':' && matches!(self.byte(length + 1), b' ' | b'\n');
        (is_key && length <= share::LONGEST_INLINE && resolve::typed(word).is_none()).then(|| {
            self.at += length + 1;
            SmolStr::new_inline(word)
        })
    }

    fn plain_key(&mut self) -> Option<SmolStr> {
        let text = self.starts_plain().then(|| self.plain_line())??;
        Some(resolve::typed(text).map_or_else(|| share::text(text), build::key_text))
    }

    pub(super) fn scalar(&mut self, parent: isize, depth: usize) -> Option<Value> {
        let value = match (self.byte(0), self.byte(1)) {
            (b'|', _) => return self.literal(parent),
            (b'"' | b'\'', _) => Value::Str(self.quoted()?),
            (b'{', b'}') | (b'[', b']') if depth < MAX_DEPTH => {
                let is_map = self.byte(0) == b'{';
                self.at += 2;
                if is_map { share::map(vec![].drain(..)) } else { share::list(vec![].drain(..)) }
            }
            _ => return self.plain(parent),
        };
        self.finish_line().then_some(value)
    }

    fn starts_plain(&self) -> bool {
        match self.byte(0) {
            b'-' | b'?' | b':' => !matches!(self.byte(1), b' ' | b'\t' | b'\n'),
            b',' | b'[' | b']' | b'{' | b'}' | b'#' | b'&' | b'*' | b'!' | b'|' | b'>' => false,
            b'\'' | b'"' | b'%' | b'@' | b'`' | b'\t' => false,
            _ => true,
        }
    }

    fn plain(&mut self, parent: isize) -> Option<Value> {
        let mut line = self.starts_plain().then(|| self.plain_line())??;
        self.scratch.string.clear();
        loop {
            let end = self.at;
            if !self.finish_line() {
                return None;
            }
            if self.column <= parent {
                break;
            }
            let gap = &self.text[end..self.at];
            if gap.contains('#') || self.byte(0) == b'\t' {
                return None;
            }
            self.scratch.string.push_str(line);
            fold(&mut self.scratch.string, gap.bytes().filter(|&byte| byte == b'\n').count());
            line = self.plain_line()?;
        }
        if self.scratch.string.is_empty() {
            return Some(resolve::typed(line).unwrap_or_else(|| share::text(line).into()));
        }
        self.scratch.string.push_str(line);
        Some(share::text(&self.scratch.string).into())
    }

    /// Reads up to the end of the line, a comment, or a key's colon.
    fn plain_line(&mut self) -> Option<&'a str> {
        let (start, bytes) = (self.at, self.text.as_bytes());
        loop {
            let rest = self.rest();
            self.at += memchr::memchr3(b'\n', b':', b'#', rest).unwrap_or(rest.len());
            match self.byte(0) {
                b':' if !matches!(self.byte(1), b' ' | b'\t' | b'\n') => self.at += 1,
                b'#' if !matches!(bytes[..self.at], [.., b' ' | b'\t']) => self.at += 1,
                _ => break,
            }
        }
        let line = &self.text[start..self.at];
        let trimmed = line.trim_ascii_end();
        (!line.as_bytes()[trimmed.len()..].contains(&b'\t')).then_some(trimmed)
    }

    fn quoted(&mut self) -> Option<SmolStr> {
        let quote = self.byte(0);
        let escape = if quote == b'"' { b'\\' } else { quote };
        self.at += 1;
        self.scratch.string.clear();
        loop {
            let end = self.at + memchr::memchr3(quote, escape, b'\n', self.rest())?;
            let run = &self.text[self.at..end];
            self.at = end;
            match (self.byte(0), self.byte(1)) {
                (b'\n', _) => {
                    self.scratch.string.push_str(run.trim_ascii_end());
                    let breaks = self.skip_white_space();
                    fold(&mut self.scratch.string, breaks);
                }
                (b'\'', b'\'') => {
                    self.scratch.string.extend([run, "'"]);
                    self.at += 2;
                }
                (b'\\', _) => {
                    self.scratch.string.push_str(run);
                    self.at += 1;
                    self.escape()?;
                }
                _ => {
                    self.at += 1;
                    if self.scratch.string.is_empty() {
                        return Some(share::text(run));
                    }
                    self.scratch.string.push_str(run);
                    return Some(share::text(&self.scratch.string));
                }
            }
        }
    }

    /// Reads what follows a backslash.
    fn escape(&mut self) -> Option<()> {
        let letter = *self.rest().first()?;
        if letter == b'\n' {
            let breaks = self.skip_white_space();
            self.scratch.string.extend(repeat_n('\n', breaks - 1));
            return Some(());
        }
        self.at += 1;
        let meant = match letter {
            b'"' | b'\\' | b'/' | b' ' | b'\t' => char::from(letter),
            b'n' => '\n',
            b't' => '\t',
            b'r' => '\r',
            b'0' => '\0',
            b'a' => '\x07',
            b'b' => '\x08',
            b'v' => '\x0b',
            b'f' => '\x0c',
            b'e' => '\x1b',
            b'N' => '\u{85}',
            b'_' => '\u{a0}',
            b'L' => '\u{2028}',
            b'P' => '\u{2029}',
            b'x' => self.code_point(2)?,
            b'u' => self.code_point(4)?,
            b'U' => self.code_point(8)?,
            _ => return None,
        };
        self.scratch.string.push(meant);
        Some(())
    }

    fn code_point(&mut self, digits: usize) -> Option<char> {
        let hex = self.text.get(self.at..self.at + digits).filter(|hex| !hex.starts_with('+'))?;
        self.at += digits;
        char::from_u32(u32::from_str_radix(hex, 16).ok()?)
    }

    /// Returns how many line ends it passed.
    fn skip_white_space(&mut self) -> usize {
        let rest = self.rest();
        let gap = &rest[..rest.len() - rest.trim_ascii_start().len()];
        let breaks = gap.iter().filter(|&&byte| byte == b'\n').count();
        self.at += gap.len();
        breaks
    }

    fn literal(&mut self, parent: isize) -> Option<Value> {
        let (mut chomping, mut indent) = (None, None);
        loop {
            self.at += 1;
            match self.byte(0) {
                sign @ (b'+' | b'-') if chomping.is_none() => chomping = Some(sign),
                digit @ b'1'..=b'9' if indent.is_none() => {
                    indent = Some(parent.max(0) as usize + usize::from(digit - b'0'));
                }
                b'\n' => break,
                _ => return None,
            }
        }
        self.next_line();
        let indent = indent.or_else(|| self.literal_indent(parent))?;
        self.scratch.string.clear();
        while !self.rest().is_empty() {
            let spaces = self.rest().iter().take(indent).take_while(|&&byte| byte == b' ').count();
            match self.byte(spaces) {
                b'\t' if spaces < indent => return None,
                first if spaces < indent && first != b'\n' => break,
                _ => self.at += spaces,
            }
            let start = self.at;
            self.next_line();
            self.scratch.string.push_str(&self.text[start..self.at]);
        }
        self.find_content();
        let kept = self.scratch.string.as_str();
        let stripped = kept.trim_end_matches('\n');
        Some(Value::from(share::text(match chomping {
            Some(b'+') => kept,
            None if !stripped.is_empty() => kept.get(..=stripped.len()).unwrap_or(kept),
            _ => stripped,
        })))
    }

    /// The deepest indentation up to the first line with text.
    fn literal_indent(&self, parent: isize) -> Option<usize> {
        let mut indent = parent.max(0) as usize + 1;
        for line in self.rest().split(|&byte| byte == b'\n') {
            let spaces = line.iter().take_while(|&&byte| byte == b' ').count();
            indent = indent.max(spaces);
            if let Some(&first) = line.get(spaces) {
                return (first != b'\t').then_some(indent);
            }
        }
        Some(indent)
    }
}

/// One line end reads as a space, and each further one as itself.
fn fold(string: &mut String, breaks: usize) {
    match breaks {
        0 | 1 => string.push(' '),
        _ => string.extend(repeat_n('\n', breaks - 1)),
    }
}
