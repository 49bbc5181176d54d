//! Reduces what a step or a build printed to its decisive error.
//!
//! That is seldom the last line: wrappers repeat the exit code, and scripts clean up after they
//! have given up, with errors of their own.

use std::collections::VecDeque;

use super::installer::{Run, Runs};
use super::quote::{Position, Quote, distinct};
use super::test_lines::LoggedTests;
use crate::cluster::producers::{Producers, StepOutput};
use crate::formats::journal;

const KEPT_LINES: usize = 400;
/// A script that printed more than this after an exit went on with its work.
const LONGEST_CLEAN_UP: usize = 100;
/// An error further back than this yields to a complaint in the last few lines.
const NEAR_THE_END: usize = 60;
const LAST_FEW: usize = 12;
/// Lines after an error that may continue it.
const LONGEST_ERROR: usize = 5;

#[derive(Debug, Default)]
pub(crate) struct Output {
    /// Without noise. `true` marks a line with which a script gave up.
    recent: VecDeque<(Line, bool)>,
    pub(crate) crash: Option<Quote>,
    pub(crate) timeout: Option<Quote>,
    /// The wrapper in which Prow runs a step said that the step failed.
    pub(crate) has_exited: bool,
    /// A test runner said that some of its tests failed.
    pub(crate) blames_tests: bool,
    pub(crate) tests: LoggedTests,
    installer: Runs,
}

#[derive(Debug)]
struct Line {
    quote: Quote,
    is_indented: bool,
}

impl Output {
    /// From text that is embedded in one line of a file.
    pub(crate) fn of_text(text: &str, at: &Position, known: &Producers) -> Self {
        let mut output = Self::default();
        for line in text.lines() {
            output.add(&anstream::adapter::strip_str(line).to_string(), at, known);
        }
        output
    }

    pub(crate) fn add(&mut self, line: &str, at: &Position, producers: &Producers) {
        let known = &producers.output;
        self.installer.add(line, at, &producers.installer);
        self.tests.add(line, at, &producers.tests);
        self.has_exited |= known.exited.is_match(line);
        self.blames_tests |= known.tests_failed.is_match(line);
        if let Some(groups) = known.timeout.captures(line) {
            self.timeout.get_or_insert_with(|| at.quote(&groups[0]));
        }
        let gives_up = known.gives_up.is_match(line);
        // After a timeout, the rest is the noise of being killed.
        if self.timeout.is_some() || (!gives_up && known.noise.is_match(line)) {
            return;
        }
        match &mut self.crash {
            None if known.crash.is_match(line) => self.crash = Some(at.quote(line)),
            Some(crash) if line.starts_with("[signal ") && at.line <= crash.at.line + 1 => {
                crash.extend(line);
            }
            _ => {}
        }
        let is_indented = line.starts_with([' ', '\t']);
        self.recent.push_back((Line { quote: at.quote(line), is_indented }, gives_up));
        if self.recent.len() > KEPT_LINES {
            self.recent.pop_front();
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.recent.is_empty() && self.timeout.is_none()
    }

    pub(crate) fn install(&self) -> Option<&Run> {
        self.installer.last()
    }

    /// The decisive error, and then what else is worth reading. Empty if nothing was printed.
    pub(crate) fn quotes(&self, known: &StepOutput) -> Vec<Quote> {
        let clean_up = self.recent.len().saturating_sub(LONGEST_CLEAN_UP);
        let exit = (clean_up..self.recent.len()).find(|index| self.recent[*index].1);
        let work = self.recent.iter().take(exit.unwrap_or(usize::MAX));
        let work: Vec<&Line> =
            work.filter(|(_, gives_up)| !gives_up).map(|(line, _)| line).collect();
        let newest = |reach: usize| (0..work.len()).rev().take(reach);
        let errors =
            |reach| newest(reach).filter(|index| known.errors.is_match(&work[*index].quote.text));
        let complaints =
            newest(LAST_FEW).filter(|index| known.complaints.is_match(&work[*index].quote.text));
        // A complaint after the last error may be the script's account of it, so both are kept.
        let ranked = (errors(NEAR_THE_END).take(1))
            .chain(complaints.take(1))
            .chain(errors(KEPT_LINES).take(2))
            .chain(newest(1));
        let exit = exit.map(|index| self.recent[index].0.quote.clone());
        distinct(
            (self.timeout.iter().cloned())
                .chain(self.install().into_iter().flat_map(Run::quotes))
                .chain(self.crash.clone())
                .chain(ranked.map(|index| whole_error(&work[index..])))
                .chain(exit.filter(|exit| !exit.text.starts_with('+'))),
        )
    }

    /// Whether some line is plainly an error, and not merely the last.
    pub(crate) fn has_error(&self, known: &StepOutput) -> bool {
        let is_error = |(line, _): &(Line, bool)| known.errors.is_match(&line.quote.text);
        self.crash.is_some() || self.recent.iter().any(is_error)
    }
}

/// The first line without its log header, and the lines that continue it.
fn whole_error(lines: &[&Line]) -> Quote {
    let first = &lines[0].quote;
    let mut error = match first.text.contains("msg=\"") || !first.text.contains("level=") {
        true => first.at.quote(&journal::message(&first.text)),
        false => first.clone(),
    };
    for line in lines.iter().skip(1).take(LONGEST_ERROR) {
        if !error.text.ends_with(':') && (!line.is_indented || lines[0].is_indented) {
            break;
        }
        error.extend(&line.quote.text);
    }
    error
}
