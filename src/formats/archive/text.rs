//! Undoes what Windows does to text: byte-order marks and UTF-16. Other bytes pass untouched.

use std::io::Read;

use super::format::HEAD;
use super::stream::{Fault, Source, Stream};

type Endianness = fn([u8; 2]) -> u16;

pub(super) fn as_utf8(stream: &mut Stream, read: impl FnOnce(&mut dyn Read)) {
    let head = stream.peek(HEAD);
    let (mark, utf16): (_, Option<Endianness>) = match head {
        [0xef, 0xbb, 0xbf, ..] => (3, None),
        // This is UTF-32.
        [0xff, 0xfe, 0, 0, ..] => (0, None),
        [0xff, 0xfe, ..] => (2, Some(u16::from_le_bytes)),
        [0xfe, 0xff, ..] => (2, Some(u16::from_be_bytes)),
        _ if is_plainly_utf16(head, u16::from_le_bytes) => (0, Some(u16::from_le_bytes)),
        _ if is_plainly_utf16(head, u16::from_be_bytes) => (0, Some(u16::from_be_bytes)),
        _ => (0, None),
    };
    stream.consume(mark);
    match utf16 {
        Some(unit) => read(&mut Stream::new(&mut Utf16 {
            input: stream,
            unit,
            decoded: String::new(),
            delivered: 0,
        })),
        None => read(stream),
    }
}

/// Mostly ASCII, each with a zero byte, and none of the small numbers that fill binary files.
fn is_plainly_utf16(head: &[u8], unit: Endianness) -> bool {
    let (pairs, _) = head[..head.len().min(HEAD)].as_chunks();
    let mut ascii = 0;
    for &pair in pairs {
        match unit(pair) {
            0x09..=0x0d | 0x1b | 0x20..=0x7e => ascii += 1,
            0..0x20 => return false,
            _ => {}
        }
    }
    ascii >= 2 && ascii * 2 > pairs.len()
}

struct Utf16<'a, 's> {
    input: &'a mut Stream<'s>,
    unit: Endianness,
    decoded: String,
    delivered: usize,
}

impl Utf16<'_, '_> {
    fn decode_more(&mut self) -> Result<(), Fault> {
        const SURROGATE_PAIR: usize = 4;
        self.decoded.clear();
        self.delivered = 0;
        let bytes = self.input.peek(SURROGATE_PAIR);
        let (mut pairs, _) = bytes.as_chunks();
        // The other half of a final high surrogate may come with the next read.
        if let [before @ .., last] = pairs
            && !before.is_empty()
            && (0xd800..0xdc00).contains(&(self.unit)(*last))
        {
            pairs = before;
        }
        let characters = char::decode_utf16(pairs.iter().map(|&pair| (self.unit)(pair)));
        self.decoded
            .extend(characters.map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER)));
        match (pairs.len(), bytes.len()) {
            (0, odd_bytes) => {
                self.input.check()?;
                self.input.consume(odd_bytes);
                if odd_bytes > 0 {
                    self.decoded.push(char::REPLACEMENT_CHARACTER);
                }
            }
            (units, _) => self.input.consume(2 * units),
        }
        Ok(())
    }
}

impl Source for Utf16<'_, '_> {
    fn pull(&mut self, out: &mut [u8]) -> Result<usize, Fault> {
        if self.delivered == self.decoded.len() {
            self.decode_more()?;
        }
        let ready = &self.decoded.as_bytes()[self.delivered..];
        let count = ready.len().min(out.len());
        out[..count].copy_from_slice(&ready[..count]);
        self.delivered += count;
        Ok(count)
    }
}
