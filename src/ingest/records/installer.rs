//! Follows the installer's lines through its runs, and keeps how the last one went.
//!
//! `.openshift_install.log` grows with every command. A run that only gathers logs, or that
//! destroys the cluster without trouble, says nothing of the install and does not count.

use std::collections::VecDeque;

use super::quote::{Condition, Position, Quote, distinct};
use crate::base::stack::crashed_function;
use crate::base::text::template;
use crate::cluster::producers::{InstallStage, Installer, Milestone, Producers};
use crate::formats::journal::Level;
use crate::formats::logrus::{self, Entry};

/// The newest errors that are kept of a run.
const MOST_KEPT: usize = 6;
/// A few dozen operators have a few conditions each.
const MOST_CONDITIONS: usize = 400;
const LONGEST_MESSAGE: usize = 16 << 10;
/// The lines after a panic in which a frame of the installer is looked for.
const LONGEST_STACK: usize = 80;

#[derive(Debug, Default)]
pub(crate) struct Runs {
    /// Other programs log in the same form, so some line must be plainly the installer's.
    is_recognised: bool,
    counted: Option<Run>,
    current: Run,
    /// A panic that may yet prove to be the installer's, with the lines after it.
    panic: Option<(Quote, Vec<String>)>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Run {
    pub(crate) version: Option<String>,
    pub(crate) stage: Option<InstallStage>,
    pub(crate) is_complete: bool,
    pub(crate) conditions: Vec<Condition>,
    /// Its first line.
    pub(crate) at: Option<Position>,
    /// The line with which the installer gave up.
    ending: Option<Quote>,
    has_timed_out: bool,
    cause: Option<Quote>,
    errors: VecDeque<Quote>,
    /// Errors of the controllers that make the infrastructure, which try again.
    retried: VecDeque<Quote>,
    /// Only the newest, since what the installer waited for earlier has passed.
    clue: Option<Quote>,
    /// What it warned of while it waited, such as a host that fails a validation.
    warnings: VecDeque<Quote>,
    is_gathering: bool,
    previous: Previous,
}

/// What the last line was, since a message goes on over further lines.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Previous {
    #[default]
    Other,
    Condition(Level),
    Ending,
    Cause,
    Error,
    Retried,
}

impl Runs {
    pub(crate) fn add(&mut self, line: &str, at: &Position, producers: &Producers) {
        let known = &producers.installer;
        let Some(entry) = logrus::levelled(line) else {
            self.follow_panic(line, at, producers);
            if known.continuation.is_match(line) {
                self.current.continue_condition(line);
            }
            return;
        };
        self.is_recognised = self.is_recognised || known.marks.is_match(&entry.text);
        let version = known.run_begins.group(&entry.text);
        let progress =
            Milestone::stage_of(&known.progress, &entry.text).filter(|_| !entry.is_debug);
        // Console output has no line that opens a run.
        if version.is_some() || (progress.is_some() && self.current.ending.is_some()) {
            let ended = std::mem::take(&mut self.current);
            self.current.version = version.map(Into::into).or_else(|| ended.version.clone());
            self.counted = Some(ended).filter(Run::counts).or(self.counted.take());
        }
        let run = &mut self.current;
        let at = Position { time: entry.time, ..at.clone() };
        run.at.get_or_insert_with(|| at.clone());
        if progress.is_some() {
            (run.stage, run.previous) = (progress, Previous::Other);
            (run.cause, run.clue) = (None, None);
            run.errors.clear();
            run.retried.clear();
            run.warnings.clear();
        } else {
            run.add(&entry, &at, known);
        }
    }

    /// A panic bypasses the logger, and only its stack tells it from another program's.
    fn follow_panic(&mut self, line: &str, at: &Position, known: &Producers) {
        if known.output.crash.is_match(line) {
            self.panic = Some((at.quote(line), Vec::new()));
        }
        let Some((mut panic, mut stack)) = self.panic.take() else { return };
        stack.push(line.into());
        match crashed_function(&stack).filter(|_| known.installer.marks.is_match(line)) {
            Some(function) => {
                panic.extend(&format!("… {function}"));
                self.is_recognised = true;
                self.current.crash(panic);
            }
            None => self.panic = (stack.len() < LONGEST_STACK).then_some((panic, stack)),
        }
    }

    pub(crate) fn last(&self) -> Option<&Run> {
        let last = Some(&self.current).filter(|run| run.counts()).or(self.counted.as_ref());
        last.filter(|_| self.is_recognised)
    }

    /// Adds what another part of the same output says.
    pub(crate) fn complete_with(&mut self, other: &Self) {
        let parts = self.last().into_iter().chain(other.last()).cloned();
        if let Some(current) = parts.reduce(Run::completed_by) {
            *self = Self { is_recognised: true, counted: None, current, panic: None };
        }
    }
}

impl Run {
    /// A run of which only the stage that it failed in is known.
    pub(crate) fn ended_with(ending: Quote, stage: InstallStage) -> Self {
        Self {
            stage: Some(stage),
            at: Some(ending.at.clone()),
            ending: Some(ending),
            ..Self::default()
        }
    }

    /// One run, from two accounts that may each lack a part of it.
    pub(crate) fn completed_by(self, other: Self) -> Self {
        let has_ended = self.ending.is_some() || self.is_complete;
        let (mut run, rest) =
            if has_ended || other.ending.is_none() { (self, other) } else { (other, self) };
        if !run.is_complete {
            run.conditions.splice(..0, rest.conditions);
            run.errors = rest.errors.into_iter().chain(run.errors).collect();
            (run.cause, run.clue) = (run.cause.or(rest.cause), run.clue.or(rest.clue));
        }
        run
    }

    fn add(&mut self, entry: &Entry, at: &Position, known: &Installer) {
        let (text, is_error) = (entry.text.trim_start(), entry.level >= Level::Error);
        let failure = Milestone::stage_of(&known.failures, text).filter(|_| is_error);
        if let Some(groups) = known.condition.captures(text) {
            if self.conditions.len() < MOST_CONDITIONS {
                self.conditions.push(Condition::captured(&groups["operator"], &groups, at));
                self.previous = Previous::Condition(entry.level);
            }
        } else if known.gathering.is_match(text) {
            (self.is_gathering, self.previous) = (true, Previous::Other);
        } else if self.ending.is_none() && (failure.is_some() || entry.level == Level::Fatal) {
            self.end(at.quote(text), failure, known);
        } else if known.asides.is_match(text) || (self.is_gathering && entry.is_debug) {
        } else if known.causes.is_match(text) {
            self.errors.extend(self.cause.replace(at.quote(text)));
            self.errors.drain(..self.errors.len().saturating_sub(MOST_KEPT));
            self.previous = if is_error { Previous::Cause } else { Previous::Other };
        } else if known.continuation.is_match(text)
            || (is_error && self.previous == Previous::Condition(entry.level))
        {
            self.continue_condition(text);
        } else if is_error {
            self.add_error(text, at);
        } else {
            self.add_remark(entry, at, known);
        }
    }

    fn end(&mut self, ending: Quote, failure: Option<InstallStage>, known: &Installer) {
        self.has_timed_out = known.timeouts.is_match(&ending.text);
        // An unknown error while the installer waits is not the end of that wait.
        let is_of_stage = self.has_timed_out || self.stage == Some(InstallStage::Infrastructure);
        let current = self.stage.map(|stage| if is_of_stage { stage } else { InstallStage::Other });
        (self.stage, self.ending, self.previous) =
            (failure.or(current), Some(ending), Previous::Ending);
    }

    /// A panic after the installer has given up is not why it did.
    fn crash(&mut self, panic: Quote) {
        if self.ending.is_none() {
            let stage = self.stage.filter(|stage| *stage == InstallStage::Destroy);
            self.at.get_or_insert_with(|| panic.at.clone());
            (self.stage, self.cause) = (stage.or(Some(InstallStage::Other)), None);
            (self.ending, self.previous) = (Some(panic), Previous::Other);
        }
    }

    fn add_error(&mut self, text: &str, at: &Position) {
        // After a wait come further messages. Any other ending is the last, over however many lines.
        let has_waited =
            matches!(self.stage, Some(InstallStage::Bootstrap | InstallStage::Operators));
        match (self.previous, &mut self.ending, &mut self.cause) {
            (Previous::Ending, Some(ending), _) if !has_waited || text.starts_with("* ") => {
                ending.extend(text)
            }
            (Previous::Cause, _, Some(cause)) if cause.text.ends_with(':') => cause.extend(text),
            _ => {
                remember(&mut self.errors, at.quote(text));
                self.previous = Previous::Error;
            }
        }
    }

    /// A line below the level of an error.
    fn add_remark(
        &mut self,
        Entry { text, is_debug, is_warning, .. }: &Entry,
        at: &Position,
        known: &Installer,
    ) {
        let continued = self.retried.back_mut().filter(|_| self.previous == Previous::Retried);
        if let Some(retried) = continued.filter(|_| text.starts_with('\t')) {
            retried.extend(text);
        } else if known.retried.is_match(text) {
            remember(&mut self.retried, at.quote(text));
            self.previous = Previous::Retried;
        } else if known.clues.is_match(text) {
            self.clue = Some(at.quote(text));
        } else if !is_debug || self.previous == Previous::Retried {
            self.is_complete |= known.complete.is_match(text);
            if *is_warning && self.ending.is_none() {
                remember(&mut self.warnings, at.quote(text));
            }
            self.previous = Previous::Other;
        }
    }

    fn continue_condition(&mut self, text: &str) {
        if let (Previous::Condition(_), Some(last)) = (self.previous, self.conditions.last_mut())
            && last.message.len() < LONGEST_MESSAGE
        {
            last.message.extend(["\n", text.trim()]);
        }
    }

    fn counts(&self) -> bool {
        self.stage.is_some() || self.is_complete || (self.has_failed() && !self.is_gathering)
    }

    /// Newer installers log their last error at no special level, and exit. A paste may also stop
    /// at the operators' conditions, which are listed only after a failure.
    pub(crate) fn has_failed(&self) -> bool {
        let is_listing = self.conditions.iter().any(Condition::is_failing);
        !self.is_complete
            && (self.ending.is_some()
                || matches!(self.previous, Previous::Cause | Previous::Error)
                || is_listing)
    }

    pub(crate) fn has_failed_install(&self) -> bool {
        self.has_failed() && self.stage != Some(InstallStage::Destroy)
    }

    pub(crate) fn ending(&self) -> Option<&Quote> {
        self.ending.as_ref()
    }

    /// What it last said that it was waiting for, if its lines stop before the end of the run.
    pub(crate) fn awaited(&self) -> Option<&Quote> {
        self.clue.as_ref().filter(|_| !self.is_complete && !self.has_failed())
    }

    /// The most telling first. Empty unless the run failed.
    pub(crate) fn quotes(&self) -> Vec<Quote> {
        // An error that was retried explains only a wait for the infrastructure that ran out.
        let was_stuck = self.has_timed_out && self.stage == Some(InstallStage::Infrastructure);
        let retried = self.retried.iter().rev().take(if was_stuck { 2 } else { 0 });
        let cause = self.cause.iter().filter(|_| self.stage != Some(InstallStage::Operators));
        let warnings = self.warnings.iter().rev().take(if self.has_timed_out { 2 } else { 0 });
        let rest = self.clue.iter().chain(self.errors.iter().rev()).chain(warnings);
        let all =
            cause.chain(retried).chain(&self.ending).chain(rest).filter(|_| self.has_failed());
        distinct(all.cloned())
    }
}

/// A retry that fails in the same way replaces the earlier line.
fn remember(kept: &mut VecDeque<Quote>, quote: Quote) {
    let shape = template(&quote.text);
    kept.retain(|earlier| template(&earlier.text) != shape);
    kept.push_back(quote);
    if kept.len() > MOST_KEPT {
        kept.pop_front();
    }
}
