//! Finds where the data of a zip member ends, and checks it against its checksum.

use std::cell::Cell;
use std::io::{self, Read};

use memchr::memmem;

use crate::formats::archive::stream::{Fault, Source, Stream, at_most};

pub(super) const MEMBER: [u8; 4] = *b"PK\x03\x04";
pub(super) const DESCRIPTOR: [u8; 4] = *b"PK\x07\x08";
pub(super) const INDEX_ENTRY: [u8; 4] = *b"PK\x01\x02";

/// The longest descriptor: signature, checksum and two sizes of eight bytes.
const LONGEST_DESCRIPTOR: usize = 24;

/// Data that ends at the first descriptor which states the distance to itself.
///
/// The search works for every kind of compression and needs no decompressing. The descriptors
/// of a zip stored inside state shorter distances, so they are passed over.
pub(super) struct Unsized<'a, 's> {
    archive: &'a mut Stream<'s>,
    checksum: &'a Cell<u32>,
    read: u64,
    /// How many of the archive's buffered bytes are known to be data.
    data_ahead: usize,
    /// The length of the descriptor after them, once it is found.
    descriptor: Option<u64>,
}

impl<'a, 's> Unsized<'a, 's> {
    pub(super) fn new(archive: &'a mut Stream<'s>, checksum: &'a Cell<u32>) -> Self {
        Self { archive, checksum, read: 0, data_ahead: 0, descriptor: None }
    }

    /// Takes up to `most` bytes of data, and none only at the end.
    fn advance(&mut self, most: u64) -> Result<&[u8], Fault> {
        if self.data_ahead == 0 && self.descriptor.is_none() {
            self.search()?;
        }
        if let (0, Some(length)) = (self.data_ahead, &mut self.descriptor) {
            self.archive.skip(std::mem::take(length))?;
        }
        let count = at_most(self.data_ahead, most);
        self.data_ahead -= count;
        self.read += count as u64;
        self.archive.next_bytes(count)
    }

    fn search(&mut self) -> Result<(), Fault> {
        let window = self.archive.peek(2 * LONGEST_DESCRIPTOR);
        if window.is_empty() {
            return Err(self.archive.shortfall());
        }
        // Near the end of the window, a descriptor would be seen only in part.
        let is_last = window.len() < 2 * LONGEST_DESCRIPTOR;
        self.data_ahead = window.len() - if is_last { 0 } else { LONGEST_DESCRIPTOR };
        let found = memmem::find_iter(window, b"PK")
            .find_map(|at| descriptor_near(window, at, self.read))
            .filter(|found| found.start < self.data_ahead);
        if let Some(found) = found {
            self.data_ahead = found.start;
            self.descriptor = Some(found.length);
            self.checksum.set(found.checksum);
        }
        Ok(())
    }
}

struct Descriptor {
    start: usize,
    length: u64,
    checksum: u32,
}

/// The descriptor that starts with the signature at `at`, or, lacking one, ends there.
fn descriptor_near(window: &[u8], at: usize, offset: u64) -> Option<Descriptor> {
    let has = |at: usize, signature: [u8; 4]| window.get(at..at + 4) == Some(&signature);
    let is_header = |at| has(at, MEMBER) || has(at, INDEX_ENTRY);
    let (start, fields, length) = if has(at, DESCRIPTOR) {
        // Writers disagree on when the sizes take eight bytes, so what follows decides.
        let is_short = is_header(at + 16) || window.len() < at + LONGEST_DESCRIPTOR;
        (at, at + 4, if is_short { 16 } else { 24 })
    } else if is_header(at) {
        let start = at.checked_sub(12)?;
        (start, start, 12)
    } else {
        return None;
    };
    let (checksum, size) = window.get(fields..fields + 8)?.split_at(4);
    (number(size) == (offset + start as u64) & 0xffff_ffff).then(|| Descriptor {
        start,
        length,
        checksum: number(checksum) as u32,
    })
}

impl Read for Unsized<'_, '_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        self.advance(out.len() as u64)?.read(out)
    }
}

impl Source for Unsized<'_, '_> {
    fn jump(&mut self, most: u64) -> Result<u64, Fault> {
        Ok(self.advance(most)?.len() as u64)
    }
}

/// Content that fails at its end if its checksum is not the expected one.
pub(super) struct Checked<'a> {
    content: &'a mut dyn Source,
    actual: flate2::Crc,
    expected: &'a Cell<u32>,
}

impl<'a> Checked<'a> {
    pub(super) fn new(content: &'a mut dyn Source, expected: &'a Cell<u32>) -> Self {
        Self { content, actual: flate2::Crc::new(), expected }
    }
}

impl Source for Checked<'_> {}

impl Read for Checked<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let count = self.content.read(out)?;
        self.actual.update(&out[..count]);
        if count == 0 && self.actual.sum() != self.expected.get() {
            return Err(Fault::Unreadable("zip data fails its checksum".to_owned()).into());
        }
        Ok(count)
    }
}

/// A little-endian number of at most eight bytes.
pub(super) fn number(bytes: &[u8]) -> u64 {
    let digits = bytes.iter().rev();
    digits.fold(0, |number, &byte| number << 8 | u64::from(byte))
}
