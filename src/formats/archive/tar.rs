//! Visits the regular files of a tar archive.
//!
//! The `tar` crate reads each member. Finding the next one is ours, because the crate stops at a
//! corrupt header, and takes a cut between two members for the end of the archive.

use std::cell::Cell;
use std::io::{BufRead, Read};

use ::tar::{Archive, Entry, EntryType, Header};

use super::limits::{MAX_TAR_HEADER, MIB};
use super::stream::{Fault, Slice, Source, Stream};
use super::visitor::Damage;
use super::walker::{Open, Walker};

const CORRUPT: &str = "archive has a corrupt header, so files may be missing";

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

pub(super) fn walk(
    walker: &mut Walker,
    path: &str,
    stream: &mut Stream,
    open: Open,
) -> Result<(), Damage> {
    let mut members = Members { path, stream, open, flaw: None };
    let outcome = members.visit_all(walker);
    let Some(flaw) = members.flaw else { return outcome };
    // A checksum that fails further on has the same cause.
    if let Some(damage) = outcome.err().filter(|damage| damage.path != path) {
        walker.report(damage);
    }
    Err(Damage::hiding(path, flaw))
}

struct Members<'a, 's> {
    path: &'a str,
    stream: &'a mut Stream<'s>,
    open: Open,
    /// Why the first header that could not be read was passed over.
    flaw: Option<String>,
}

impl<R: Read> Source for Entry<'_, R> {}

impl Members<'_, '_> {
    fn visit_all(&mut self, walker: &mut Walker) -> Result<(), Damage> {
        while self.finds_header().map_err(|fault| Damage::between_members(self.path, fault))? {
            self.visit_next(walker)?;
        }
        Ok(())
    }

    fn visit_next(&mut self, walker: &mut Walker) -> Result<(), Damage> {
        // The crate would load extended headers of any size.
        let left = Cell::new(MAX_TAR_HEADER);
        let mut archive = Archive::new(Slice::new(self.stream, &left));
        let Ok(Some(Ok(mut entry))) = archive.entries().map(|mut entries| entries.next()) else {
            if left.get() == 0 {
                let limit = MAX_TAR_HEADER / MIB;
                self.flaw = Some(format!("tar header is larger than the limit of {limit} MiB"));
            } else if !self.stream.peek(1).is_empty() {
                self.flaw.get_or_insert_with(|| CORRUPT.into());
            }
            return Ok(());
        };
        let kind = entry.header().entry_type();
        let size = match kind {
            // These have no content, whatever size they state.
            EntryType::Directory | EntryType::Symlink | EntryType::Link => 0,
            EntryType::Fifo | EntryType::Char | EntryType::Block => 0,
            EntryType::GNUSparse => entry.header().entry_size().unwrap_or(0),
            _ => entry.size(),
        };
        left.set(size);
        let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
        let between_members = |fault| Damage::between_members(self.path, fault);
        // Old archives mark a folder only by its final slash.
        if !(kind.is_file() || kind.is_contiguous() || kind.is_gnu_sparse()) || name.ends_with('/')
        {
            self.stream.skip(size).map_err(between_members)?;
        } else {
            let (path, is_wanted) = walker.admits_member(self.path, &name);
            if is_wanted {
                let holes = check_holes(&mut entry, size, walker);
                let mut member = Stream::new(&mut entry);
                let outcome = (holes.map_err(|fault| Damage::hiding(&path, fault)))
                    .and_then(|()| (self.open)(walker, &path, &mut member));
                walker.close_member(outcome, member.check())?;
            }
            self.stream.skip(left.get()).map_err(|fault| Damage::in_member(&path, fault))?;
        }
        self.stream.skip(size.wrapping_neg() % BLOCK as u64).map_err(between_members)
    }

    /// Looks past end markers, since archives get concatenated, and past corrupt blocks.
    fn finds_header(&mut self) -> Result<bool, Fault> {
        let (mut zero_blocks, mut met_garbage) = (0_u64, false);
        while let Some(block) = self.stream.peek(BLOCK).get(..BLOCK) {
            let (is_zero, is_header) = (block == [0; BLOCK], is_header(block));
            zero_blocks += u64::from(is_zero);
            met_garbage |= !is_zero && !is_header;
            // What trails a complete end marker is harmless, unless members follow it.
            if met_garbage && (is_header || zero_blocks < 2) {
                self.flaw.get_or_insert_with(|| CORRUPT.into());
            }
            if is_header {
                return Ok(true);
            }
            self.stream.consume(BLOCK);
        }
        let starts_another = !met_garbage && has_signature(self.stream.peek(BLOCK));
        if zero_blocks == 0 || starts_another {
            return Err(self.stream.shortfall());
        }
        self.stream.drain().map(|()| false)
    }
}

/// The crate fills the holes of a sparse file in GNU's format, and would misread one in pax's.
fn check_holes(entry: &mut Entry<impl Read>, stored: u64, walker: &Walker) -> Result<(), Fault> {
    let mut records = entry.pax_extensions()?.into_iter().flatten().flatten();
    if records.any(|record| record.key_bytes().starts_with(b"GNU.sparse.")) {
        let reason = "sparse file in pax format was not read; unpack the archive first";
        return Err(Fault::Unreadable(reason.into()));
    }
    walker.usage.count_unpacked(entry.size().saturating_sub(stored))
}
