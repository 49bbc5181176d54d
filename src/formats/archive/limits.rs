//! What an input may cost. Each limit is far above what real bundles need.

use std::cell::Cell;
use std::sync::atomic::Ordering::Relaxed;

use super::Meter;
use super::stream::Fault;

pub(super) const MIB: u64 = 1 << 20;

/// Layers of archive and compression around one file. A `.tar.gz` is two.
pub(super) const MAX_NESTING: usize = 20;

/// Memory for the xz dictionaries and zstd windows of all open layers together.
/// `xz -9` needs 65 MiB, and `zstd --ultra -22` or `--long` needs 129 MiB.
pub(super) const MAX_DECODER_MEMORY: u64 = 300 * MIB;

/// One pax header, GNU long name or map of a sparse file.
pub(super) const MAX_TAR_HEADER: u64 = 4 * MIB;

/// Bytes in the name of one member of an archive.
pub(super) const MAX_NAME: usize = 8192;

/// An input may unpack to [`FREE_EXPANSION`] bytes plus this many times its stored size.
/// Real bundles shrink by a factor below 100, so only a bomb gets there.
pub(super) const MAX_EXPANSION: u64 = 10_000;
pub(super) const FREE_EXPANSION: u64 = 16 << 30;

/// What the layers of one walk have used between them.
#[derive(Default)]
pub(super) struct Usage {
    meter: Meter,
    stored: Cell<u64>,
    unpacked: Cell<u64>,
    memory: Cell<u64>,
}

impl Usage {
    pub(super) fn new(meter: Meter) -> Self {
        Self { meter, ..Self::default() }
    }

    fn stored(&self) -> u64 {
        self.stored.get()
    }

    pub(super) fn count_stored(&self, bytes: u64) {
        self.meter.fetch_add(bytes, Relaxed);
        self.stored.set(self.stored().saturating_add(bytes));
    }

    pub(super) fn count_unpacked(&self, bytes: usize) -> Result<(), Fault> {
        let unpacked = self.unpacked.get().saturating_add(bytes as u64);
        self.unpacked.set(unpacked);
        if unpacked.saturating_sub(FREE_EXPANSION) / MAX_EXPANSION > self.stored() {
            return Err(Fault::Unreadable(format!(
                "the input unpacks to more than {MAX_EXPANSION} times its size, which is the limit"
            )));
        }
        Ok(())
    }

    pub(super) fn lease(&self) -> Lease<'_> {
        Lease { total: &self.memory, held: 0 }
    }
}

/// One decoder's share of [`MAX_DECODER_MEMORY`], returned when it is dropped.
pub(super) struct Lease<'a> {
    total: &'a Cell<u64>,
    held: u64,
}

impl Lease<'_> {
    /// The most that this decoder may hold, given what the others do.
    pub(super) fn ceiling(&self) -> u64 {
        MAX_DECODER_MEMORY.saturating_sub(self.total.get() - self.held)
    }

    pub(super) fn hold(&mut self, bytes: u64) {
        self.total.set(self.total.get() - self.held + bytes);
        self.held = bytes;
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        self.hold(0);
    }
}
