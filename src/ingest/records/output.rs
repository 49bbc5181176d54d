//! Reduces what a step or a build printed to its decisive error.
//!
//! That is seldom the last line: wrappers repeat the exit code, and scripts clean up after they
//! have given up, with errors of their own.

use std::collections::{BTreeSet, VecDeque};

use super::installer::{Run, Runs};
use super::quote::{Position, Quote, distinct};
use super::test_lines::LoggedTests;
use crate::base::text::template;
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
/// As many lines as a finding cites of one list.
const MOST_QUOTES: usize = 4;
/// A traced command of more lines than this has lost its end to an excerpt.
const LONGEST_COMMAND: usize = 40;

#[derive(Debug, Default)]
pub(crate) struct Output {
    /// Without noise. `true` marks a line with which a script gave up.
    recent: VecDeque<(Line, bool)>,
    /// Errors from an excerpt of what came before `recent`, the newest first.
    earlier: Vec<Quote>,
    /// How many more lines may belong to a traced command whose quotation is still open.
    open_command: usize,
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
        self.installer.add(line, at, producers);
        self.tests.add(line, at, &producers.tests);
        self.has_exited |= known.exited.is_match(line);
        self.blames_tests |= known.tests_failed.is_match(line);
        if let Some(groups) = known.timeout.captures(line) {
            self.timeout.get_or_insert_with(|| at.quote(&groups[0]));
        }
        let gives_up = known.gives_up.is_match(line);
        let is_noise = (self.continues_command(line) && !known.errors.is_match(line))
            || known.noise.is_match(line);
        // After a timeout, the rest is the noise of being killed.
        if self.timeout.is_some() || (is_noise && !gives_up) {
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

    /// The shell marks only the first line of a command that it traces.
    fn continues_command(&mut self, line: &str) -> bool {
        let is_unbalanced = (line.matches('\'').count() - line.matches("\\'").count()) % 2 == 1;
        let continues = self.open_command > 0;
        self.open_command = match (line.starts_with('+'), is_unbalanced) {
            (true, true) => LONGEST_COMMAND,
            (false, false) => self.open_command.saturating_sub(1),
            _ => 0,
        };
        continues
    }

    /// Adds what another copy of the same output says. Each may be only a part of it.
    pub(crate) fn complete_with(&mut self, other: Self, known: &StepOutput) {
        let errors = other.work().0.into_iter().rev().filter(|line| line.is_error(known));
        self.earlier.extend(errors.take(MOST_QUOTES).map(|line| whole_error(&[line])));
        self.installer.complete_with(&other.installer);
        self.tests.complete_with(other.tests);
        self.crash = self.crash.take().or(other.crash);
        self.timeout = self.timeout.take().or(other.timeout);
        self.blames_tests |= other.blames_tests;
        if self.recent.is_empty() {
            self.recent = other.recent;
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.recent.is_empty() && self.timeout.is_none()
    }

    pub(crate) fn install(&self) -> Option<&Run> {
        self.installer.last()
    }

    /// The lines before the script gave up, and the one with which it did.
    fn work(&self) -> (Vec<&Line>, Option<&Quote>) {
        let clean_up = self.recent.len().saturating_sub(LONGEST_CLEAN_UP);
        let exit = (clean_up..self.recent.len()).find(|index| self.recent[*index].1);
        let work = self.recent.iter().take(exit.unwrap_or(usize::MAX));
        let work = work.filter(|(_, gives_up)| !gives_up).map(|(line, _)| line).collect();
        (work, exit.map(|index| &self.recent[index].0.quote))
    }

    /// The decisive error, and then what else is worth reading. Empty if nothing was printed.
    pub(crate) fn quotes(&self, known: &StepOutput) -> Vec<Quote> {
        let (work, exit) = self.work();
        let newest = |reach: usize| (0..work.len()).rev().take(reach);
        let whole = |index: usize| whole_error(&work[index..]);
        let errors = |reach| newest(reach).filter(|index| work[*index].is_error(known)).map(whole);
        let complains = |index: &usize| known.complaints.is_match(&work[*index].quote.text);
        let complaints = || newest(LAST_FEW).filter(complains).map(whole);
        let awaited = self.install().and_then(Run::awaited).filter(|_| self.timeout.is_some());
        // A complaint after the last error may be the script's account of it, so both are kept.
        let mut ranked = distinct(
            (self.timeout.iter().chain(awaited).cloned())
                .chain(self.install().into_iter().flat_map(Run::quotes))
                .chain(self.crash.clone())
                .chain(errors(NEAR_THE_END).take(1))
                .chain(complaints().take(1))
                .chain(errors(KEPT_LINES).chain(self.earlier.iter().cloned()).take(1))
                .chain(newest(1).map(whole))
                .chain(
                    errors(NEAR_THE_END).chain(complaints()).chain(self.earlier.iter().cloned()),
                ),
        );
        // A retry repeats an error, with other times and ids.
        let mut shapes = BTreeSet::new();
        ranked.retain(|quote| shapes.insert(template(&quote.text)));
        let exit = exit.filter(|exit| !exit.text.starts_with('+'));
        ranked.truncate(MOST_QUOTES - usize::from(exit.is_some()));
        distinct(ranked.into_iter().chain(exit.cloned()))
    }

    /// Whether some line is plainly an error, and not merely the last.
    pub(crate) fn has_error(&self, known: &StepOutput) -> bool {
        self.crash.is_some() || self.recent.iter().any(|(line, _)| line.is_error(known))
    }
}

impl Line {
    fn is_error(&self, known: &StepOutput) -> bool {
        known.errors.is_match(&self.quote.text)
    }
}

/// The first line without its log header, and the lines that continue it.
fn whole_error(lines: &[&Line]) -> Quote {
    let first = &lines[0].quote;
    // A program that fails with one message for everything has the reason in a field beside it.
    let is_quoted = first.text.contains("msg=\"") && !first.text.contains(" error=");
    let mut error = match is_quoted || !first.text.contains("level=") {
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
