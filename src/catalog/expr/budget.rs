//! Bounds the work of one rule on one cluster.
//!
//! Work is counted in steps and never in seconds, so a rule is stopped on every machine or on none.
//! A step is one operator, one item of a list or eight bytes of text.

use std::cell::Cell;

use super::val::Fault;

/// About a second's work.
const BASE_STEPS: u64 = 20_000_000;
/// With these, a rule whose work grows in line with its inputs runs on a cluster of any size.
const STEPS_PER_ITEM: u64 = 2_000;

pub(crate) struct Budget {
    whole: u64,
    spent: Cell<u64>,
}

impl Budget {
    /// For a rule whose inputs hold this many objects and hits.
    pub(super) fn for_items(items: usize) -> Self {
        Self { whole: BASE_STEPS + STEPS_PER_ITEM * items as u64, spent: Cell::new(0) }
    }

    pub(crate) fn spend(&self, steps: u64) -> Result<(), Fault> {
        self.spent.update(|spent| spent.saturating_add(steps));
        if self.spent.get() > self.whole { Err(self.exceeded()) } else { Ok(()) }
    }

    #[cfg(test)]
    pub(crate) fn spent(&self) -> u64 {
        self.spent.get()
    }

    #[cold]
    fn exceeded(&self) -> Fault {
        Fault::Broken(format!(
            "it exceeds its budget of {} steps on this input; \
             join lists with `where`, `on` or `named` instead of nesting loops over them",
            self.whole
        ))
    }
}
