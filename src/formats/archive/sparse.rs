//! Puts the holes back into a file that `tar --sparse` stored, in any of its four formats.

use ::tar::{GnuExtSparseHeader, GnuSparseHeader, Header};

use super::limits::{MAX_TAR_HEADER, Usage};
use super::stream::{Fault, Source, Stream, at_most};
use super::tar::{BLOCK, decimal, padding, text_of};

/// Two numbers describe each run of data.
const MAX_NUMBERS: usize = MAX_TAR_HEADER as usize / size_of::<u64>();

/// What the headers say about a sparse member.
#[derive(Default)]
pub(super) struct Layout {
    /// The real name. The header has another, for programs that know nothing of holes.
    pub(super) name: Option<String>,
    size: Option<u64>,
    /// The offset and the length of each run of data, in turn.
    map: Vec<u64>,
    map_is_in_content: bool,
}

impl Layout {
    pub(super) fn is_sparse(&self) -> bool {
        self.size.is_some()
    }

    pub(super) fn read_pax(&mut self, key: &[u8], value: &[u8]) -> Option<()> {
        match key.strip_prefix(b"GNU.sparse.").unwrap_or_default() {
            b"name" => self.name = Some(text_of(value)),
            b"size" | b"realsize" => self.size = Some(decimal(value)?),
            b"major" => self.map_is_in_content = value == b"1",
            b"map" | b"offset" | b"numbytes" => {
                for number in value.split(|&byte| byte == b',') {
                    self.push(decimal(number)?)?;
                }
            }
            _ => {}
        }
        Some(())
    }

    /// Reads the map in a GNU header and in the blocks after it, and says whether it fitted.
    pub(super) fn read_gnu(&mut self, header: &Header, stream: &mut Stream) -> Result<bool, Fault> {
        let Some(header) = header.as_gnu() else {
            return Ok(true);
        };
        self.size = header.real_size().ok();
        let mut fits = self.push_runs(&header.sparse);
        let mut continues = header.is_extended();
        while continues {
            let mut block = GnuExtSparseHeader::new();
            block.as_mut_bytes().copy_from_slice(stream.take(BLOCK)?);
            fits &= self.push_runs(block.sparse());
            continues = block.is_extended();
        }
        Ok(fits)
    }

    fn push_runs(&mut self, runs: &[GnuSparseHeader]) -> bool {
        runs.iter()
            .filter_map(|run| Some([run.offset().ok()?, run.length().ok()?]))
            .flatten()
            .all(|number| self.push(number).is_some())
    }

    /// The content starts with a count of runs and then the map, one number to a line.
    fn read_map(&mut self, content: &mut Stream) -> Option<()> {
        const LONGEST_LINE: usize = 21;
        let mut read = 0;
        let mut next = || {
            let ahead = content.peek(LONGEST_LINE);
            let length = ahead.iter().take(LONGEST_LINE).position(|&b| b == b'\n')?;
            let number = decimal(&ahead[..length]);
            content.consume(length + 1);
            read += length as u64 + 1;
            number
        };
        for _ in 0..next()?.checked_mul(2)? {
            self.push(next()?)?;
        }
        content.skip(padding(read)).ok()
    }

    fn push(&mut self, number: u64) -> Option<()> {
        (self.map.len() < MAX_NUMBERS).then(|| self.map.push(number))
    }
}

pub(super) struct Sparse<'a, 's> {
    data: &'a mut Stream<'s>,
    usage: &'a Usage,
    map: std::vec::IntoIter<u64>,
    position: u64,
    run: std::ops::Range<u64>,
}

impl<'a, 's> Sparse<'a, 's> {
    pub(super) fn new(
        data: &'a mut Stream<'s>,
        mut layout: Layout,
        usage: &'a Usage,
    ) -> Result<Self, Fault> {
        if layout.map_is_in_content {
            layout.read_map(data).ok_or_else(bad_map)?;
        }
        // An empty run at the end stands for a final hole.
        layout.map.extend([layout.size.unwrap_or(0), 0]);
        Ok(Self { data, usage, map: layout.map.into_iter(), position: 0, run: 0..0 })
    }
}

impl Source for Sparse<'_, '_> {
    fn pull(&mut self, out: &mut [u8]) -> Result<usize, Fault> {
        while self.position == self.run.end {
            let Some(start) = self.map.next() else {
                return Ok(0);
            };
            let end = self.map.next().and_then(|size| start.checked_add(size));
            self.run = start..end.filter(|_| start >= self.position).ok_or_else(bad_map)?;
        }
        let count = if self.position < self.run.start {
            let count = at_most(out.len(), self.run.start - self.position);
            self.usage.count_unpacked(count)?;
            out[..count].fill(0);
            count
        } else {
            let most = at_most(out.len(), self.run.end - self.position);
            match self.data.pull(&mut out[..most])? {
                0 => return Err(bad_map()),
                count => count,
            }
        };
        self.position += count as u64;
        Ok(count)
    }
}

fn bad_map() -> Fault {
    Fault::Unreadable("map of this sparse file is corrupt or too large".to_owned())
}
