//! A batch's outcome and a summary of many reports, for a terminal.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Display;

use super::console::{Console, Paint, Style};
use super::text::{counted, listed, shorten};
use crate::queries::summary::answer::{Batch, Cause, JobCause, Jobs, KnownBug, Spread, Summary};
use crate::report::{Masked, State};

pub(super) const BRIEF: usize = 200;
const VALUES: usize = 4;

/// Each list shows its first `top` entries.
pub(crate) fn summary(summary: &Masked<Summary>, top: usize, style: &Style) -> String {
    let mut out = Console::new(style);
    out.text(0, Paint::Bold, &tally(summary.reports, &summary.states));
    if !summary.skipped.is_empty() {
        out.text(0, Paint::Yellow, &format!("Skipped {}.", counted(summary.skipped.len(), "file")));
    }
    summary.jobs.iter().for_each(|jobs| out.text(0, Paint::Plain, &job_tally(jobs)));
    let mut list = List { out, top, digits: summary.reports.to_string().len() };
    summary.jobs.iter().for_each(|jobs| list.section("Failed jobs", &jobs.causes, List::job_cause));
    list.section("Root causes", &summary.causes, List::cause);
    list.section("Known bugs", &summary.bugs, List::bug);
    list.section("Causes with no known bug", &summary.without_known_bug, List::unexplained);
    list.out.finish()
}

pub(crate) fn batch(batch: &Masked<Batch>, style: &Style) -> String {
    let mut out = Console::new(style);
    let mut states = BTreeMap::new();
    batch
        .analyzed
        .iter()
        .chain(&batch.kept)
        .for_each(|written| *states.entry(written.state).or_default() += 1);
    let (analyzed, kept, failed) = (batch.analyzed.len(), batch.kept.len(), batch.failed.len());
    out.text(0, Paint::Bold, &tally(analyzed + kept, &states));
    out.text(0, Paint::Plain, &format!("{analyzed} analyzed, {kept} up to date, {failed} failed."));
    for problem in &batch.failed {
        out.labelled("- ", Paint::Red, Paint::Plain, &problem.reason);
    }
    out.finish()
}

pub(super) fn tally(reports: usize, states: &BTreeMap<State, usize>) -> String {
    let mut states: Vec<_> = states.iter().collect();
    states.sort_by_key(|(_, count)| Reverse(**count));
    let states: Vec<_> = states.iter().map(|(state, count)| format!("{count} {state}")).collect();
    let colon = if states.is_empty() { "" } else { ": " };
    format!("{}{colon}{}.", counted(reports, "report"), states.join(", "))
}

/// "3 jobs failed and 1 passed. By stage: 2 setup, 1 test. What failed: 2 ci, 1 test."
pub(super) fn job_tally(jobs: &Jobs) -> String {
    fn part<T: Display>(label: &str, counts: &BTreeMap<T, usize>) -> String {
        let counts: Vec<_> = counts.iter().map(|(name, count)| format!("{count} {name}")).collect();
        if counts.is_empty() { String::new() } else { format!(" {label}: {}.", counts.join(", ")) }
    }
    let (stages, faults) = (part("By stage", &jobs.stages), part("What failed", &jobs.faults));
    format!("{} failed and {} passed.{stages}{faults}", counted(jobs.failed, "job"), jobs.passed)
}

pub(super) fn job_facts(cause: &JobCause) -> Vec<String> {
    let stage = cause.stage.map(|stage| format!("in {stage}"));
    [stage, cause.fingerprint.clone()].into_iter().flatten().collect()
}

pub(super) fn marked(title: &str, is_new: Option<bool>) -> String {
    if is_new == Some(true) { format!("NEW: {title}") } else { title.into() }
}

/// Entries that hang beside their counts.
struct List {
    out: Console,
    top: usize,
    digits: usize,
}

impl List {
    fn section<T>(&mut self, title: &str, entries: &[T], write: fn(&mut Self, &T)) {
        if !entries.is_empty() {
            self.out.heading(title);
        }
        entries.iter().take(self.top).for_each(|entry| write(self, entry));
        if entries.len() > self.top {
            self.detail(Paint::Dim, &format!("and {} more; see --top", entries.len() - self.top));
        }
    }

    fn job_cause(&mut self, cause: &JobCause) {
        self.headline(cause.count, &marked(&cause.title, cause.new));
        cause.message.iter().for_each(|message| self.detail(Paint::Plain, message));
        self.out.facts(self.digits + 2, &job_facts(cause));
        cause
            .examples
            .first()
            .iter()
            .for_each(|job| self.detail(Paint::Dim, &format!("as in {job}")));
    }

    fn cause(&mut self, cause: &Cause) {
        let bugs = cause.bugs.iter().map(|bug| format!(" [{bug}]"));
        self.headline(
            cause.spread.count,
            &(marked(&cause.title, cause.new) + &String::from_iter(bugs)),
        );
        self.detail(Paint::Plain, &cause.message);
        self.spread(&cause.spread, &cause.fingerprint);
    }

    fn bug(&mut self, bug: &KnownBug) {
        self.headline(bug.spread.count, &format!("{}: {}", bug.id, bug.title));
        let suspected = bug.spread.count - bug.confirmed;
        self.spread(&bug.spread, &format!("{} confirmed, {suspected} suspected", bug.confirmed));
        bug.url.iter().for_each(|url| self.detail(Paint::Dim, url));
    }

    fn unexplained(&mut self, cause: &Cause) {
        self.headline(cause.spread.count, &format!("{} ({})", cause.title, cause.fingerprint));
        let example = cause.spread.examples.first();
        example.iter().for_each(|file| self.detail(Paint::Dim, &format!("as in {file}")));
    }

    fn headline(&mut self, count: usize, text: &str) {
        let count = format!("{count:>0$}  ", self.digits);
        self.out.labelled(&count, Paint::Cyan, Paint::Bold, &shorten(text, BRIEF));
    }

    fn detail(&mut self, paint: Paint, text: &str) {
        self.out.text(self.digits + 2, paint, &shorten(text, BRIEF));
    }

    fn spread(&mut self, spread: &Spread, first: &str) {
        let facts = [
            Some(first.into()),
            Some(counted(spread.clusters, "cluster")),
            commonest(&spread.versions, stream).map(|streams| format!("on {streams}")),
            commonest(&spread.target_versions, stream).map(|streams| format!("to {streams}")),
            commonest(&spread.platforms, |platform| platform),
        ];
        self.out.facts(self.digits + 2, &Vec::from_iter(facts.into_iter().flatten()));
    }
}

/// Every CI build has a version of its own, so only streams can be counted by eye.
fn stream(version: &str) -> &str {
    version.match_indices('.').nth(1).map_or(version, |(at, _)| &version[..at])
}

fn commonest(counts: &BTreeMap<String, usize>, class: fn(&str) -> &str) -> Option<String> {
    let mut classes: BTreeMap<&str, usize> = BTreeMap::new();
    counts.iter().for_each(|(value, count)| *classes.entry(class(value)).or_default() += count);
    let mut classes = Vec::from_iter(classes);
    classes.sort_by_key(|(_, count)| Reverse(*count));
    let named: Vec<_> = classes.iter().map(|(name, count)| format!("{name} ({count})")).collect();
    (!named.is_empty()).then(|| listed(&named, VALUES))
}
