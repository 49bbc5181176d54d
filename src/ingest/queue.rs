//! Bounds the bytes that wait for a worker, so that a fast reader cannot fill memory.

use std::sync::{Condvar, Mutex, PoisonError};

const MOST_BYTES: usize = 6 << 20;

#[derive(Default)]
pub(super) struct QueueBytes {
    in_flight: Mutex<usize>,
    freed: Condvar,
}

/// Gives its bytes back when dropped.
pub(super) struct Reservation<'a> {
    queue: &'a QueueBytes,
    bytes: usize,
}

impl QueueBytes {
    /// Waits for room. A file bigger than the whole queue waits until it is alone.
    pub(super) fn reserve(&self, bytes: usize) -> Reservation<'_> {
        let in_flight = self.in_flight.lock().unwrap_or_else(PoisonError::into_inner);
        let waited =
            self.freed.wait_while(in_flight, |queued| *queued > 0 && *queued + bytes > MOST_BYTES);
        *waited.unwrap_or_else(PoisonError::into_inner) += bytes;
        Reservation { queue: self, bytes }
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        *self.queue.in_flight.lock().unwrap_or_else(PoisonError::into_inner) -= self.bytes;
        self.queue.freed.notify_one();
    }
}
