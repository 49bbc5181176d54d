//! What is collected while one rule file is checked: its names, its watches and its mistakes.

use super::error::RuleError;
use super::expr::Names;
use super::plan::Watch;
use super::prepared::Outlines;
use super::rule::RuleSource;
use crate::cluster::topology::Topology;

pub(super) struct Checker<'a> {
    pub(super) source: &'a RuleSource,
    pub(super) topology: &'a Topology,
    /// Of the patterns that were parsed at build time.
    pub(super) outlines: Outlines,
    pub(super) names: Names,
    pub(super) errors: Vec<RuleError>,
    pub(super) watches: Vec<Watch>,
}

impl Checker<'_> {
    pub(super) fn fail<T>(
        &mut self,
        key: &str,
        culprit: &str,
        message: &str,
        help: &str,
    ) -> Option<T> {
        self.errors.push(RuleError::at_key(self.source, key, &[culprit], message, help));
        None
    }
}
