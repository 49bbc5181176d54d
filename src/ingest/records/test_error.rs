//! Finds the error in what a failed test printed, for each of the runners' styles.

use std::sync::Arc;

use super::quote::{Position, Quote, distinct};
use crate::base::text::{one_line, root_error, template};
use crate::base::time::Time;
use crate::cluster::object::without_generated_parts;
use crate::cluster::producers::Producers;

/// Lines of a failure that are read as its error. The rest is a dump, or more of the same.
const MOST_LINES: usize = 24;
const MOST_DETAILS: usize = 3;
/// The key of each entry in the aggregator's lists of runs.
const RUN: &str = "jobrunid";

#[derive(Clone, Debug)]
pub(crate) struct FailedTest {
    pub(crate) name: String,
    pub(crate) suite: String,
    pub(crate) file: Arc<str>,
    pub(crate) started: Option<Time>,
    /// Its error first.
    pub(crate) quotes: Vec<Quote>,
    /// Equal for tests that failed for one reason.
    pub(crate) cause: String,
    pub(crate) is_aggregated: bool,
    /// How many runs it failed in: one, unless it is aggregated.
    pub(crate) runs: usize,
    /// The names of other tests that failed while the fault that this one saw lasted.
    pub(crate) meanwhile: String,
}

impl FailedTest {
    /// `message` and `text` are the two parts of a JUnit failure.
    pub(crate) fn new(
        name: &str,
        message: &str,
        text: &str,
        at: &Position,
        known: &Producers,
    ) -> Self {
        let tests = &known.tests;
        let is_aggregated = tests.is_aggregated(message, text);
        let transition = text.lines().find_map(|line| tests.transition.captures(line));
        let watched = tests.operator_in_name.group(name).zip(transition);
        let runs = tests.failed_runs.group(text).filter(|runs| runs.contains(RUN));
        let (errors, cause) = if is_aggregated {
            let has_too_few = [message, text].iter().any(|part| tests.too_few_runs.is_match(part));
            let cause = if has_too_few { Some("") } else { runs };
            (
                vec![one_line(if message.is_empty() { text } else { message })],
                sorted_lines(cause.unwrap_or(name)),
            )
        } else if let Some((operator, transition)) = watched {
            (vec![transition[0].to_owned()], operator.to_owned())
        } else {
            let (place, errors) = ginkgo(text)
                .or_else(|| go_test(text, known))
                .unwrap_or_else(|| ("", vec![opening(message, text)]));
            let cause = match errors.first().filter(|error| !error.is_empty()) {
                Some(error) if tests.vague.is_match(error) => format!("{place} {}", shape(error)),
                Some(error) => shape(root_error(error)),
                None => name.to_owned(),
            };
            (errors, cause)
        };
        let meanwhile = text.lines().filter_map(|line| tests.failed_meanwhile.group(line));
        Self {
            name: name.into(),
            suite: String::new(),
            file: at.file.clone(),
            started: None,
            quotes: distinct(errors.iter().map(|error| at.quote(error))),
            cause,
            is_aggregated,
            runs: runs.map_or(1, |runs| runs.matches(RUN).count()),
            meanwhile: meanwhile.take(MOST_LINES).collect::<Vec<_>>().join("\n"),
        }
    }

    pub(crate) fn error(&self) -> &str {
        self.quotes.first().map_or("", |quote| &quote.text)
    }
}

fn sorted_lines(text: &str) -> String {
    let mut lines: Vec<&str> = text.lines().collect();
    lines.sort_unstable();
    lines.join("\n")
}

/// The error without the names, ids and addresses that differ from test to test.
fn shape(error: &str) -> String {
    let words = error.split([' ', '/', '"']).map(|word| match without_generated_parts(word) {
        stem if stem.len() < word.len() => "#",
        _ => word,
    });
    template(&words.collect::<Vec<_>>().join(" "))
}

/// `fail [file.go:12]: Unexpected error:`, then the error, and then a dump of its Go value.
fn ginkgo(text: &str) -> Option<(&str, Vec<String>)> {
    let (place, rest) = text[text.rfind("fail [")? + "fail [".len()..].split_once("]: ")?;
    let is_dump = |line: &&str| matches!(line.trim(), "{" | "occurred");
    let lines = rest.lines().take_while(|line| !is_dump(line)).take(MOST_LINES);
    let error = one_line(&lines.map(without_go_type).collect::<Vec<_>>().join(" "));
    (!place.contains('\n')).then(|| (place, vec![error]))
}

/// Gomega puts `<*fmt.wrapError | 0xc000123456>: ` before a value.
fn without_go_type(line: &str) -> &str {
    let typed = line.trim_start().strip_prefix('<').and_then(|rest| rest.split_once(">:"));
    typed.map_or(line, |(_, value)| value)
}

/// A Go test's log does not say which entry failed it. Retries come before the real error, and
/// cleaning up after it.
fn go_test<'t>(text: &'t str, known: &Producers) -> Option<(&'t str, Vec<String>)> {
    let mut entries: Vec<(&str, Vec<&str>)> = Vec::new();
    let is_framing = |line: &str| line.starts_with("=== ") || line.starts_with("--- ");
    for line in text.lines().map(str::trim).filter(|line| !is_framing(line)) {
        match (go_place(line), entries.last_mut()) {
            (Some(place), _) => entries.push((place, vec![line])),
            (None, _) if known.output.crash.is_match(line) => entries.push(("", vec![line])),
            (None, Some((_, lines))) if lines.len() < MOST_LINES => {
                lines.push(without_go_type(line))
            }
            (None, _) => {}
        }
    }
    let is_go =
        text.contains("--- FAIL") || text.trim_start().lines().next().and_then(go_place).is_some();
    // An assertion starts its message on the line after its place.
    let is_assertion = |(place, lines): &(&str, Vec<&str>)| lines[0].len() <= place.len() + 1;
    let texts: Vec<String> = entries.iter().map(|(_, lines)| one_line(&lines.join(" "))).collect();
    let complains = |index: &usize| known.output.complaints.is_match(&texts[*index]);
    let decisive = (texts.iter().position(|text| known.output.crash.is_match(text)))
        .or_else(|| entries.iter().position(is_assertion))
        .or_else(|| texts.iter().position(|text| known.tests.go_verdicts.is_match(text)))
        .or_else(|| (0..texts.len()).rfind(complains))
        .or(texts.len().checked_sub(1))
        .filter(|_| is_go)?;
    let before = decisive.checked_sub(1).filter(complains);
    let after = (decisive + 1..texts.len())
        .filter(complains)
        .take(MOST_DETAILS - usize::from(before.is_some()));
    let chosen = [decisive].into_iter().chain(before).chain(after);
    Some((entries[decisive].0, chosen.map(|index| texts[index].clone()).collect()))
}

/// `file.go:12` of a line that starts `file.go:12:`.
pub(crate) fn go_place(line: &str) -> Option<&str> {
    let place = line.split(' ').next()?.strip_suffix(':')?;
    let (_, number) = place.split_once(".go:")?;
    number.bytes().all(|byte| byte.is_ascii_digit()).then_some(place)
}

fn opening(message: &str, text: &str) -> String {
    let lines = text.lines().filter(|line| !line.trim().is_empty()).take(MOST_LINES);
    let text = one_line(&lines.map(without_go_type).collect::<Vec<_>>().join(" "));
    // Go's converters give every failure the message "Failed".
    match one_line(message) {
        message if text.is_empty() => message,
        message if text.contains(&message) || !message.contains(' ') => text,
        message => format!("{message}: {text}"),
    }
}
