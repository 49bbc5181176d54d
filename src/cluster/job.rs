//! The kinds of object that stand for a CI job and for an install.
//!
//! Plain data. Ingest makes them from logs and JUnit, and `docs/ci.md` lists their fields.

use serde::Serialize;

pub(crate) const JOB: &str = "CIJob";
/// Only a step that failed is an object.
pub(crate) const STEP: &str = "CIStep";
/// The tests that failed with one error. It has the name of the first.
pub(crate) const TEST_FAILURE: &str = "TestFailure";
/// The installer's last run.
pub(crate) const INSTALL: &str = "Install";
pub(crate) const KINDS: [&str; 4] = [JOB, STEP, TEST_FAILURE, INSTALL];

/// A job's results, as Prow spells them.
pub(crate) const SUCCESS: &str = "success";
pub(crate) const FAILURE: &str = "failure";

/// Among failures of as many tests, the earlier sort is the likelier cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum FailureSort {
    Install,
    Update,
    /// The monitor saw an operator become unavailable or degraded.
    Operator,
    Test,
    /// The aggregator found that it passes less often than it did.
    Regression,
    TooFewRuns,
    /// All that are past the limit, whatever their errors.
    Others,
}
