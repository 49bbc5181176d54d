//! What an input may cost. Each limit is far above what real bundles need.

use std::cell::Cell;
use std::sync::atomic::Ordering::Relaxed;

use super::stream::Fault;
use super::visitor::Meter;

pub(super) const MIB: u64 = 1 << 20;

/// Layers of archive and compression around one file. A `.tar.gz` is two.
pub(super) const MAX_NESTING: usize = 20;

/// The largest xz dictionary or zstd window, as a power of two, with `depth` layers open.
/// It is 256 MiB for a file, and halves with each `.tar.gz` around it, down to 16 MiB.
/// `xz -9` needs 64 MiB, and `zstd --ultra -22` or `--long` needs 128 MiB.
pub(super) fn window_bits(depth: usize) -> u32 {
    28 - (depth / 2).min(4) as u32
}

/// The pax headers, GNU long name and sparse map of one member.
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
}

impl Usage {
    pub(super) fn new(meter: Meter) -> Self {
        Self { meter, ..Self::default() }
    }

    pub(super) fn count_stored(&self, bytes: u64) {
        self.meter.fetch_add(bytes, Relaxed);
        self.stored.set(self.stored.get().saturating_add(bytes));
    }

    pub(super) fn count_unpacked(&self, bytes: u64) -> Result<(), Fault> {
        let unpacked = self.unpacked.get().saturating_add(bytes);
        self.unpacked.set(unpacked);
        if unpacked.saturating_sub(FREE_EXPANSION) / MAX_EXPANSION > self.stored.get() {
            return Err(Fault::Unreadable(format!(
                "the input unpacks to more than {MAX_EXPANSION} times its size, which is the limit"
            )));
        }
        Ok(())
    }
}
