//! `.journal` files, as systemd's `JOURNAL_FILE_FORMAT.md` describes them.
//!
//! The file is a header and then objects. An entry lists the offsets of its data objects, which
//! are always written before it. So one pass reads a stream, if it remembers the data that is
//! wanted. Hash tables and entry arrays are only indexes, and are skipped.

use std::borrow::Cow;
use std::io::{self, Read};

use super::entry::{Entry, Field, MAX_FIELD_BYTES, split_field};
use super::input::Input;
use super::parser::Parser;

pub(super) const SIGNATURE: &[u8] = b"LPKSHHRH";

/// Memory for the data that later entries may refer to. journald ends a file at 128 MiB by default.
const MAX_REMEMBERED_BYTES: usize = 256 << 20;
/// What a data object costs beyond its value, with room for the list to grow.
const BYTES_PER_DATA: usize = 64;
/// Compression and shared data may expand a file to this much, plus [`MAX_EXPANSION`] times its size.
const FREE_EXPANSION_BYTES: u64 = 256 << 20;
const MAX_EXPANSION: u64 = 100;
/// Room for a name beside a value that is too long, so that the entry notices the excess.
const MAX_PAYLOAD_BYTES: usize = MAX_FIELD_BYTES + 128;
/// Enough for `xz -9`.
const MAX_XZ_MEMORY_BYTES: u64 = 80 << 20;

/// Offsets in the file's header, and its flags.
mod file {
    pub const INCOMPATIBLE_FLAGS: usize = 12;
    pub const HEADER_SIZE: usize = 88;
    pub const TAIL_OBJECT: usize = 136;
    pub const SMALLEST_HEADER: u64 = 208;

    pub const COMPACT: u32 = 16;
    /// xz, lz4, keyed hash, zstd and compact.
    pub const KNOWN_FLAGS: u32 = 1 | 2 | 4 | 8 | COMPACT;
}

/// Types and flags of objects, and offsets from the end of the header that they all share.
mod object {
    pub const HEADER_BYTES: u64 = 16;
    pub const ALIGNMENT: u64 = 8;

    pub const DATA: u8 = 1;
    pub const ENTRY: u8 = 3;

    pub const XZ: u8 = 1;
    pub const LZ4: u8 = 2;
    pub const ZSTD: u8 = 4;

    pub const PAYLOAD: usize = 48;
    pub const COMPACT_PAYLOAD: usize = 56;
    pub const REALTIME: usize = 8;
    pub const BOOT_ID: usize = 24;
    pub const ITEMS: usize = 48;
}

/// Why the rest of the file cannot be read.
#[derive(Debug, thiserror::Error)]
enum Stop {
    #[error("the journal file is cut short")]
    Cut,
    #[error("the journal file's header is damaged")]
    Header,
    #[error("the journal file is damaged at byte {0}")]
    Object(u64),
    #[error("the journal file has unknown features (flags {0:#x}); {CONVERT}")]
    Flags(u32),
    #[error("the journal file has over {} MiB of distinct text; {CONVERT}", MAX_REMEMBERED_BYTES >> 20)]
    TooLarge,
    #[error("the journal file expands to over {MAX_EXPANSION} times its size; {CONVERT}")]
    Expands,
}

const CONVERT: &str = "convert it with `journalctl --file FILE -o export`";

#[derive(Default)]
pub(super) struct Native {
    is_compact: bool,
    /// Where the last object that was read ends, without its padding.
    position: u64,
    /// Where the file's last object begins. Zeros follow it.
    tail: u64,
    /// In order of offset.
    data: Vec<Data>,
    remembered_bytes: usize,
    expanded_bytes: u64,
}

struct Data {
    offset: u64,
    wanted: Option<(Field, Box<[u8]>)>,
}

impl Parser for Native {
    fn next_entry(&mut self, input: &mut Input) -> Option<Entry> {
        self.walk(input).map_err(|stop| input.damaged(stop)).ok()?
    }
}

impl Native {
    fn walk(&mut self, input: &mut Input) -> Result<Option<Entry>, Stop> {
        if self.position == 0 {
            self.read_header(input)?;
        }
        let mut bytes = Vec::new();
        while self.position <= self.tail {
            let damaged = Stop::Object(self.position);
            let offset =
                self.position.checked_next_multiple_of(object::ALIGNMENT).ok_or(damaged)?;
            input.skip(offset - self.position).ok_or(Stop::Cut)?;
            input.bytes(object::HEADER_BYTES, usize::MAX, &mut bytes).ok_or(Stop::Cut)?;
            let (kind, flags) = (bytes[0], bytes[1]);
            // An object must end by the start of the last one, unless it is the last one.
            let end = u64_at(&bytes, 8)
                .filter(|&size| size >= object::HEADER_BYTES)
                .and_then(|size| offset.checked_add(size))
                .filter(|&end| offset == self.tail || end <= self.tail);
            self.position = end.ok_or(Stop::Object(offset))?;
            let length = self.position - offset - object::HEADER_BYTES;
            let is_wanted = matches!(kind, object::DATA | object::ENTRY);
            let keep = if is_wanted { object::COMPACT_PAYLOAD + MAX_PAYLOAD_BYTES } else { 0 };
            input.bytes(length, keep, &mut bytes).ok_or(Stop::Cut)?;
            match kind {
                object::DATA => self.remember(offset, flags, &bytes, input)?,
                object::ENTRY => return self.entry(offset, &bytes, input).map(Some),
                _ => {}
            }
        }
        Ok(None)
    }

    fn read_header(&mut self, input: &mut Input) -> Result<(), Stop> {
        let mut header = Vec::new();
        input.bytes(file::SMALLEST_HEADER, usize::MAX, &mut header).ok_or(Stop::Cut)?;
        let flags = u32_at(&header, file::INCOMPATIBLE_FLAGS).ok_or(Stop::Header)?;
        if flags & !file::KNOWN_FLAGS != 0 {
            return Err(Stop::Flags(flags & !file::KNOWN_FLAGS));
        }
        self.is_compact = flags & file::COMPACT != 0;
        self.position = u64_at(&header, file::HEADER_SIZE).ok_or(Stop::Header)?;
        self.tail = u64_at(&header, file::TAIL_OBJECT).ok_or(Stop::Header)?;
        let is_sound = header.starts_with(SIGNATURE)
            && self.position >= file::SMALLEST_HEADER
            && (self.tail == 0 || self.tail >= self.position)
            && self.tail.is_multiple_of(object::ALIGNMENT);
        if !is_sound {
            return Err(Stop::Header);
        }
        input.skip(self.position - file::SMALLEST_HEADER).ok_or(Stop::Cut)
    }

    fn remember(
        &mut self,
        offset: u64,
        flags: u8,
        bytes: &[u8],
        input: &mut Input,
    ) -> Result<(), Stop> {
        let start = if self.is_compact { object::COMPACT_PAYLOAD } else { object::PAYLOAD };
        let stored = bytes.get(start..).ok_or(Stop::Object(offset))?;
        let mut payload = Cow::Borrowed(stored);
        if flags != 0 {
            let mut plain = Vec::new();
            let outcome = decompress(flags, stored, &mut plain);
            self.expand(plain.len())?;
            if let Err(error) = outcome {
                input.damaged(format_args!(
                    "the journal file's field at byte {offset} does not decompress: {error}"
                ));
                plain.clear();
            }
            payload = plain.into();
        }
        let wanted = split_field(&payload)
            .and_then(|(name, value)| Some((Field::named(name)?, Box::<[u8]>::from(value))));
        self.remembered_bytes +=
            BYTES_PER_DATA + wanted.as_ref().map_or(0, |(_, value)| value.len());
        if self.remembered_bytes > MAX_REMEMBERED_BYTES {
            return Err(Stop::TooLarge);
        }
        self.data.push(Data { offset, wanted });
        Ok(())
    }

    fn entry(&mut self, offset: u64, bytes: &[u8], input: &mut Input) -> Result<Entry, Stop> {
        let damaged = || Stop::Object(offset);
        let items = bytes.get(object::ITEMS..).ok_or_else(damaged)?;
        let realtime = u64_at(bytes, object::REALTIME).ok_or_else(damaged)?;
        let boot = u128::from_be_bytes(array_at(bytes, object::BOOT_ID).ok_or_else(damaged)?);
        let mut entry = Entry::default();
        entry.add(Field::Received, realtime.to_string().as_bytes());
        entry.add(Field::Boot, format!("{boot:032x}").as_bytes());
        // A full item is an offset and a hash.
        for item in items.chunks(if self.is_compact { 4 } else { 16 }) {
            let target =
                if self.is_compact { u32_at(item, 0).map(u64::from) } else { u64_at(item, 0) };
            let index = self.data.binary_search_by_key(&target, |data| Some(data.offset));
            match index.map(|index| &self.data[index].wanted) {
                Ok(Some((field, value))) => entry.add(*field, value),
                Ok(None) => {}
                Err(_) => input.damaged(format_args!(
                    "the journal file's entry at byte {offset} refers to a field that is not there"
                )),
            }
        }
        self.expand(entry.size())?;
        Ok(entry)
    }

    fn expand(&mut self, bytes: usize) -> Result<(), Stop> {
        self.expanded_bytes += bytes as u64;
        let excess = self.expanded_bytes.saturating_sub(FREE_EXPANSION_BYTES);
        if excess / MAX_EXPANSION > self.position { Err(Stop::Expands) } else { Ok(()) }
    }
}

/// Fills `plain` with at most [`MAX_PAYLOAD_BYTES`].
fn decompress(flags: u8, stored: &[u8], plain: &mut Vec<u8>) -> io::Result<usize> {
    let limit = MAX_PAYLOAD_BYTES as u64;
    match flags {
        object::XZ => {
            let stream = liblzma::stream::Stream::new_stream_decoder(MAX_XZ_MEMORY_BYTES, 0)?;
            liblzma::bufread::XzDecoder::new_stream(stored, stream).take(limit).read_to_end(plain)
        }
        object::ZSTD => zstd::Decoder::with_buffer(stored)?.take(limit).read_to_end(plain),
        object::LZ4 => {
            let size = u64_at(stored, 0).filter(|&size| size <= limit).ok_or_else(|| {
                io::Error::other(format!("its size is missing or over {} MiB", limit >> 20))
            })?;
            plain.resize(size as usize, 0);
            let written = lz4_flex::block::decompress_into(&stored[8..], plain);
            written
                .ok()
                .filter(|&written| written == plain.len())
                .ok_or_else(|| io::Error::other("the lz4 block is damaged"))
        }
        _ => Err(io::Error::other(format!("unknown compression {flags:#x}"))),
    }
}

fn array_at<const N: usize>(bytes: &[u8], offset: usize) -> Option<[u8; N]> {
    bytes.get(offset..)?.first_chunk().copied()
}

fn u32_at(bytes: &[u8], offset: usize) -> Option<u32> {
    array_at(bytes, offset).map(u32::from_le_bytes)
}

fn u64_at(bytes: &[u8], offset: usize) -> Option<u64> {
    array_at(bytes, offset).map(u64::from_le_bytes)
}
