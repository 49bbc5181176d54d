//! Visits the regular files of a tar archive.
//!
//! The `tar` crate decodes each header. Its iterator is not used, because that loads extended
//! headers of any size and takes a cut between two members for the end of the archive.

use ::tar::{EntryType, Header};

use super::Damage;
use super::limits::{MAX_TAR_HEADER, MIB};
use super::sparse::{self, Sparse};
use super::stream::{Fault, Slice, Stream};
use super::walker::Walker;

pub(super) const BLOCK: usize = 512;

pub(super) fn is_header(bytes: &[u8]) -> bool {
    const CHECKSUM: std::ops::Range<usize> = 148..156;
    let Some(block) = bytes.get(..BLOCK).filter(|block| block.contains(&0)) else {
        return false;
    };
    let Ok(stated) = Header::from_byte_slice(block).cksum() else {
        return false;
    };
    let sum = |value: fn(u8) -> i32| {
        let total = |bytes: &[u8]| bytes.iter().map(|&byte| value(byte)).sum::<i32>();
        total(block) - total(&block[CHECKSUM]) + total(&[b' '; 8])
    };
    // Some old programs added up signed bytes.
    stated.cast_signed() == sum(i32::from)
        || stated.cast_signed() == sum(|byte| byte.cast_signed().into())
}

pub(super) fn has_signature(bytes: &[u8]) -> bool {
    let field = bytes.get(257..).unwrap_or_default();
    field.starts_with(b"ustar\0") || field.starts_with(b"ustar  \0")
}

pub(super) fn walk(walker: &mut Walker, path: &str, stream: &mut Stream) -> Result<(), Damage> {
    let mut archive = Archive { path, stream, is_corrupt: false };
    let outcome = archive.visit_members(walker);
    if archive.is_corrupt {
        // A checksum that fails further on has the same cause.
        let reason = "archive has a corrupt header, so files may be missing";
        match outcome {
            Err(damage) if damage.path != path => walker.report(damage),
            _ => {}
        }
        return Err(Damage::hiding(path, reason));
    }
    outcome
}

struct Archive<'a, 's> {
    path: &'a str,
    stream: &'a mut Stream<'s>,
    is_corrupt: bool,
}

/// What extended headers say about the member that follows them.
#[derive(Default)]
struct Extensions {
    name: Option<String>,
    size: Option<u64>,
    sparse: sparse::Layout,
    is_oversized: bool,
}

impl Archive<'_, '_> {
    fn visit_members(&mut self, walker: &mut Walker) -> Result<(), Damage> {
        let path = self.path;
        let broken = |fault| Damage::between_members(path, fault);
        while let Some((header, mut extensions)) = self.next_member().map_err(broken)? {
            let Some(size) = extensions.size.or(header.entry_size().ok()) else {
                self.is_corrupt = true;
                continue;
            };
            let name = (extensions.sparse.name.take())
                .or(extensions.name.take())
                .unwrap_or_else(|| text_of(&header.path_bytes()));
            let size = match header.entry_type() {
                // These have no content, whatever size they state.
                EntryType::Directory | EntryType::Symlink | EntryType::Fifo => 0,
                EntryType::Char | EntryType::Block => 0,
                EntryType::Link if extensions.size.is_none() => 0,
                _ => size,
            };
            let is_file = matches!(
                header.entry_type(),
                EntryType::Regular | EntryType::Continuous | EntryType::GNUSparse
            );
            // Old archives mark a folder only by its final slash.
            if !is_file || name.ends_with('/') {
                self.stream.skip(size).map_err(broken)?;
            } else {
                self.visit_file(walker, &name, size, extensions)?;
            }
            self.stream.skip(padding(size)).map_err(broken)?;
        }
        Ok(())
    }

    fn visit_file(
        &mut self,
        walker: &mut Walker,
        name: &str,
        size: u64,
        extensions: Extensions,
    ) -> Result<(), Damage> {
        let (path, is_wanted) = walker.admits_member(self.path, name);
        let mut slice = Slice::new(self.stream, size);
        let mut member = Stream::new(&mut slice);
        let outcome = if extensions.is_oversized {
            let limit = MAX_TAR_HEADER / MIB;
            let reason = format!("tar header is larger than the limit of {limit} MiB");
            Err(Damage::hiding(&path, reason))
        } else if !is_wanted {
            Ok(())
        } else if extensions.sparse.is_sparse() {
            match Sparse::new(&mut member, extensions.sparse, walker.usage) {
                Ok(mut sparse) => walker.open(&path, &mut Stream::new(&mut sparse)),
                Err(fault) => Err(Damage::hiding(&path, fault)),
            }
        } else {
            walker.open(&path, &mut member)
        };
        walker.close_member(&path, &mut member, outcome)
    }

    fn next_member(&mut self) -> Result<Option<(Header, Extensions)>, Fault> {
        let mut extensions = Extensions::default();
        while let Some(header) = self.next_header()? {
            let kind = header.entry_type();
            if kind.is_gnu_sparse() {
                extensions.is_oversized |= !extensions.sparse.read_gnu(&header, self.stream)?;
            }
            let is_kept = kind.is_gnu_longname() || kind.is_pax_local_extensions();
            if !(is_kept || kind.is_gnu_longlink() || kind.is_pax_global_extensions()) {
                return Ok(Some((header, extensions)));
            }
            let Ok(size) = header.entry_size() else {
                self.is_corrupt = true;
                continue;
            };
            if !is_kept || size > MAX_TAR_HEADER {
                extensions.is_oversized |= is_kept;
                self.stream.skip(size)?;
            } else if kind.is_gnu_longname() {
                extensions.name = Some(text_of(self.stream.take(size as usize)?));
            } else {
                self.is_corrupt |= extensions.read_pax(self.stream.take(size as usize)?).is_none();
            }
            self.stream.skip(padding(size))?;
        }
        Ok(None)
    }

    /// Looks past end markers, since archives get concatenated, and past corrupt blocks.
    fn next_header(&mut self) -> Result<Option<Header>, Fault> {
        let mut zero_blocks = 0_u64;
        let mut met_garbage = false;
        while let Some(block) = self.stream.peek(BLOCK).get(..BLOCK) {
            if block == [0; BLOCK] {
                zero_blocks += 1;
            } else if is_header(block) {
                let header = Header::from_byte_slice(block).clone();
                self.stream.consume(BLOCK);
                self.is_corrupt |= met_garbage;
                return Ok(Some(header));
            } else {
                // What trails a complete end marker is harmless, unless members follow it.
                self.is_corrupt |= zero_blocks < 2;
                met_garbage = true;
            }
            self.stream.consume(BLOCK);
        }
        let starts_another = !met_garbage && has_signature(self.stream.peek(BLOCK));
        if zero_blocks == 0 || starts_another {
            return Err(self.stream.shortfall());
        }
        self.stream.drain().map(|()| None)
    }
}

impl Extensions {
    /// Each record is `<length> <key>=<value>\n`. A value may itself hold line ends, as the
    /// binary attributes of macOS do.
    fn read_pax(&mut self, mut records: &[u8]) -> Option<()> {
        while records.first().is_some_and(|&byte| byte != 0) {
            let space = memchr::memchr(b' ', records)?;
            let length = usize::try_from(decimal(&records[..space])?).ok()?;
            let (record, rest) = records.split_at_checked(length)?;
            let pair = record.get(space + 1..)?.strip_suffix(b"\n")?;
            let equals = memchr::memchr(b'=', pair)?;
            match (&pair[..equals], &pair[equals + 1..]) {
                (_, []) => {}
                (b"path", value) => self.name = Some(text_of(value)),
                (b"size", value) => self.size = Some(decimal(value)?),
                (key, value) => self.sparse.read_pax(key, value)?,
            }
            records = rest;
        }
        Some(())
    }
}

pub(super) fn padding(size: u64) -> u64 {
    size.wrapping_neg() % BLOCK as u64
}

pub(super) fn decimal(digits: &[u8]) -> Option<u64> {
    str::from_utf8(digits).ok()?.parse().ok()
}

pub(super) fn text_of(field: &[u8]) -> String {
    let length = memchr::memchr(0, field).unwrap_or(field.len());
    String::from_utf8_lossy(&field[..length]).into_owned()
}
