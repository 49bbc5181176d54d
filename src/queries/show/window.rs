//! Keeps the wanted lines of a file of any length, and masks them together.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::secrets::{Role, SecretWatch};
use crate::base::redact::mask_lines;

/// Lines kept beyond the wanted ones, since a private key is known by its first line.
const MARGIN: u64 = 60;

pub(super) struct Window {
    wanted: RangeInclusive<u64>,
    /// Of more wanted lines than this, the last ones are kept.
    most: usize,
    kept: VecDeque<(u64, Role, String)>,
    secrets: SecretWatch,
    pub(super) total_lines: u64,
}

impl Window {
    pub(super) fn new(path: &str, wanted: RangeInclusive<u64>, most: usize) -> Self {
        Self { wanted, most, kept: VecDeque::new(), secrets: SecretWatch::of(path), total_lines: 0 }
    }

    pub(super) fn add(&mut self, number: u64, line: &str) {
        self.total_lines = number;
        let role = self.secrets.read(line);
        if number + MARGIN >= *self.wanted.start()
            && number.saturating_sub(MARGIN) <= *self.wanted.end()
        {
            self.kept.push_back((number, role, line.to_owned()));
        }
        if self.kept.len() > self.most.saturating_add(2 * MARGIN as usize) {
            self.kept.pop_front();
        }
    }

    /// The number of the first line, and the lines.
    pub(super) fn finish(self) -> (u64, Vec<String>) {
        let (numbers, lines): (Vec<u64>, Vec<String>) = (self.kept.into_iter())
            .map(|(number, role, line)| (number, self.secrets.masked(role, line)))
            .unzip();
        let mut lines: Vec<_> = numbers.into_iter().zip(mask_lines(&lines)).collect();
        lines.retain(|(number, _)| self.wanted.contains(number));
        lines.drain(..lines.len().saturating_sub(self.most));
        let first = lines.first().map_or(1, |(number, _)| *number);
        (first, lines.into_iter().map(|(_, line)| line).collect())
    }
}
