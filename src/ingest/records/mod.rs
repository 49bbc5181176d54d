//! Reduces one file of a CI job or an install to what it says of failure, as the file streams by.
//!
//! It finds decisive errors by the patterns of `rules/producers.yaml`. It knows no rule, and
//! nothing of the job's other files.

mod installer;
mod output;
mod quote;
mod results;
mod test_error;
mod test_lines;
mod transcript;

pub(super) use installer::Run;
pub(super) use output::Output;
pub(super) use quote::{Condition, Position, Quote, distinct};
pub(super) use results::{Results, StepCase};
pub(super) use test_error::FailedTest;
pub(super) use transcript::{Overheard, PodRun, Statement, Transcript, is_named_as_one};

use crate::base::value::Value;

/// What one file says of a job or an install.
#[derive(Debug)]
pub(super) enum Record {
    Transcript(Box<Transcript>),
    Results(Box<Results>),
    /// Prow's `prowjob.json` or `finished.json`.
    Prow(Value),
}

impl Record {
    pub(super) fn is_of_a_job(&self) -> bool {
        match self {
            Self::Transcript(log) => log.is_ci_operators || log.unowned.has_exited,
            Self::Results(_) => true,
            Self::Prow(document) => document.text("spec.job").is_some(),
        }
    }

    pub(super) fn is_usable(&self) -> bool {
        self.is_of_a_job()
            || matches!(self, Self::Transcript(log) if log.unowned.install().is_some())
    }
}
