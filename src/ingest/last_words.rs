//! Picks the lines that say why a pod's containers died.

use crate::base::text::{root_error, template};
use crate::base::time::Time;
use crate::base::value::Value;
use crate::cluster::model::CRASH_CYCLE;
use crate::cluster::object::{Object, is_crashing};
use crate::cluster::snapshot::{Instance, Line, Log, Origin};
use crate::cluster::topology::Topology;
use crate::formats::journal::{self, Level};

const MOST_LINES: usize = 3;
const FEWEST_REPEATS: usize = 3;

/// The lines of one container, the most telling first.
pub(super) struct LastWords<'a> {
    pub(super) container: &'a str,
    pub(super) lines: Vec<Quote<'a>>,
    has_failed: bool,
}

pub(super) enum Quote<'a> {
    Logged(&'a Log, Line),
    /// From the termination message, which is the log's end if the container asked for that.
    Left {
        text: &'a str,
        rest: &'a str,
    },
}

impl Quote<'_> {
    pub(super) fn text(&self) -> &str {
        match self {
            Self::Logged(_, line) => &line.text,
            Self::Left { text, .. } => text,
        }
    }
}

/// The container that failed by itself speaks, and not a sidecar that died for want of it.
pub(super) fn of<'a>(pod: &'a Object, logs: &'a [Log], topology: &Topology) -> Vec<LastWords<'a>> {
    let is_dead = |status: &&Value| match pod.text("status.phase") {
        Some("Succeeded") => false,
        Some("Failed") => exit_code(status).is_some_and(|code| code != 0),
        _ => is_crashing(status),
    };
    let mut all: Vec<LastWords> = pod
        .containers()
        .filter(is_dead)
        .map(|status| of_container(status, logs, topology))
        .collect();
    let is_own_failure = |words: &LastWords| {
        let passes_blame = |quote: &Quote| topology.dependencies.no_answer.is_match(quote.text());
        words.has_failed && !words.lines.first().is_some_and(passes_blame)
    };
    if all.iter().any(|words| is_own_failure(words) && !words.lines.is_empty()) {
        all.retain(is_own_failure);
    }
    all
}

fn exit_code(status: &Value) -> Option<i64> {
    let code = |state| status.at(state).get("exitCode").as_int();
    code("state.terminated").or(code("lastState.terminated"))
}

fn of_container<'a>(status: &'a Value, logs: &'a [Log], topology: &Topology) -> LastWords<'a> {
    let container = status.text("name").unwrap_or_default();
    let has_failed = exit_code(status) != Some(0);
    let left = termination_line(status, has_failed);
    let log = log_of_death(status, container, logs);
    let mut lines = Vec::new();
    if let Some(log) = log.filter(|log| left.is_none() || !is_of_earlier_instance(log, status)) {
        let mut telling = telling_lines(log, has_failed);
        let says_no_more = |line: &Line| only_passes_blame(&line.text, topology);
        if !telling.is_empty() && telling.iter().all(says_no_more) {
            telling.splice(1..1, repeated_reason(log, topology));
        }
        lines.extend(telling.into_iter().map(|line| Quote::Logged(log, line)));
    }
    if lines.is_empty() {
        lines.extend(left);
    }
    LastWords { container, lines, has_failed }
}

/// A status and a log may come from different collections, and the status dates its own death.
fn is_of_earlier_instance(log: &Log, status: &Value) -> bool {
    let paths = ["state.terminated.startedAt", "lastState.terminated.startedAt"];
    let started = paths.into_iter().find_map(|path| Time::parse(status.text(path)?));
    started.zip(log.digest.first).is_some_and(|(started, first)| started.since(first) > CRASH_CYCLE)
}

fn log_of_death<'a>(status: &Value, container: &str, logs: &'a [Log]) -> Option<&'a Log> {
    // Between restarts, the kubelet serves the dead instance as the current log.
    let is_running = !status.at("state.running").is_null();
    let dead = if is_running { Instance::Previous } else { Instance::Current };
    let own = logs.iter().filter_map(|log| match &log.origin {
        Origin::Container(origin) if origin.name == container => Some((origin.instance, log)),
        _ => None,
    });
    let has_errors = |log: &Log| log.digest.fatal.is_some() || !log.digest.errors.is_empty();
    let recent = own.filter(|(instance, _)| *instance != Instance::Rotated);
    recent.max_by_key(|(instance, log)| (has_errors(log), *instance == dead)).map(|(_, log)| log)
}

fn telling_lines(log: &Log, has_failed: bool) -> Vec<Line> {
    let digest = &log.digest;
    let tail: Vec<Line> = digest.tail.iter().map(Line::from).collect();
    let ends_in_stack = tail.iter().any(|line| is_stack_frame(&line.text));
    let prose = || tail.iter().rev().filter(|line| !is_stack_frame(&line.text));
    let is_info = |line: &Line| journal::level(&line.text) == Level::Info;
    let mut complaints = prose().filter(|line| !ends_in_stack && sounds_like_failure(&line.text));
    let complaint = complaints.clone().find(|line| !is_info(line));
    let last_error = digest.errors.values().map(|error| &error.last).max_by_key(|line| line.number);
    // A container that exits with 0 has not failed at whatever it said last.
    let is_guessing = has_failed && digest.fatal.is_none();
    let quiet_complaint = complaints.next().filter(|_| is_guessing);
    let last = prose().next().filter(|line| is_guessing && !is_info(line));
    let mut lines: Vec<Line> = Vec::new();
    let choices = [complaint, digest.fatal.as_deref(), last_error, quiet_complaint, last];
    for line in choices.into_iter().flatten() {
        if lines.len() < MOST_LINES && lines.iter().all(|kept| kept.number != line.number) {
            lines.push(line.clone());
        }
    }
    lines
}

fn only_passes_blame(text: &str, topology: &Topology) -> bool {
    topology.dependencies.no_answer.is_match(root_error(text))
}

/// A program that gives up with a timeout has often been warning why, until the very end.
fn repeated_reason(log: &Log, topology: &Topology) -> Option<Line> {
    let complaints = log.digest.tail.iter().rev().filter(|line| {
        journal::level(&line.text) != Level::Info
            && sounds_like_failure(&line.text)
            && !only_passes_blame(&line.text, topology)
    });
    let shapes: Vec<_> = complaints.map(|line| (template(root_error(&line.text)), line)).collect();
    let repeats = |shape| shapes.iter().filter(|(other, _)| other == shape).count();
    shapes
        .iter()
        .find(|(shape, _)| repeats(shape) >= FEWEST_REPEATS)
        .map(|(_, line)| Line::from(*line))
}

fn termination_line(status: &Value, has_failed: bool) -> Option<Quote<'_>> {
    let paths = ["state.terminated.message", "lastState.terminated.message"];
    let text = paths.into_iter().find_map(|path| status.text(path))?;
    let lines =
        || text.lines().rev().filter(|line| !line.trim().is_empty() && !is_stack_frame(line));
    let said = || lines().filter(|line| journal::level(line) != Level::Info);
    let line = (lines().find(|line| journal::level(line) == Level::Fatal))
        .or_else(|| said().find(|line| sounds_like_failure(line)))
        .or_else(|| said().next().filter(|_| has_failed))?;
    Some(Quote::Left { text: line, rest: &text[text.rfind(line)?..] })
}

fn is_stack_frame(text: &str) -> bool {
    text.starts_with('\t')
        || text.starts_with("goroutine ")
        || text.starts_with("created by ")
        || (text.ends_with(')')
            && text.split_once('(').is_some_and(|(call, _)| !call.contains(' ')))
}

/// Many programs print their last error with no level at all.
fn sounds_like_failure(text: &str) -> bool {
    const WORDS: [&str; 7] = ["error", "fail", "fatal", "unable", "cannot", "could not", "invalid"];
    let lower = text.to_ascii_lowercase();
    journal::level(text) >= Level::Error || WORDS.iter().any(|word| lower.contains(word))
}
