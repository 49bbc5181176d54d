//! Bounds the bytes that wait for a worker, so that a fast reader cannot fill memory.

use std::sync::{Condvar, Mutex, PoisonError};

const MOST_BYTES: usize = 12 << 20;

#[derive(Default)]
pub(super) struct Budget {
    in_flight: Mutex<usize>,
    freed: Condvar,
}

/// Gives its bytes back when dropped.
pub(super) struct Share<'a> {
    budget: &'a Budget,
    bytes: usize,
}

impl Budget {
    /// Waits for room. A file bigger than the whole budget waits until it is alone.
    pub(super) fn take(&self, bytes: usize) -> Share<'_> {
        let in_flight = self.in_flight.lock().unwrap_or_else(PoisonError::into_inner);
        let waited = self.freed.wait_while(in_flight, |it| *it > 0 && *it + bytes > MOST_BYTES);
        *waited.unwrap_or_else(PoisonError::into_inner) += bytes;
        Share { budget: self, bytes }
    }
}

impl Drop for Share<'_> {
    fn drop(&mut self) {
        *self.budget.in_flight.lock().unwrap_or_else(PoisonError::into_inner) -= self.bytes;
        self.budget.freed.notify_one();
    }
}
