//! Reads files into buffers of just three sizes.
//!
//! A buffer that doubles as it fills leaves a freed block of every size behind, and the allocator
//! keeps pages for each size. Blocks of one size are used again at once.

use std::io::{self, Read};

const TINY: usize = 4 << 10;
const SMALL: usize = 64 << 10;
/// A chunk of a log, with the lines that it repeats of the one before.
pub(super) const LARGE: usize = (1 << 20) + SMALL;

/// Appends `most` bytes, or fewer if the reader ends, and returns how many.
pub(super) fn read_into(bytes: &mut Vec<u8>, reader: impl Read, most: usize) -> io::Result<usize> {
    let (before, mut reader) = (bytes.len(), reader.take(most as u64));
    for size in [TINY, SMALL, LARGE] {
        let room = size.saturating_sub(bytes.len());
        bytes.reserve_exact(room);
        if (&mut reader).take(room as u64).read_to_end(bytes)? < room || reader.limit() == 0 {
            return Ok(bytes.len() - before);
        }
    }
    reader.read_to_end(bytes).map(|_| bytes.len() - before)
}
