//! The failed tests that a step's output names, for when their JUnit is not at hand.

use std::collections::BTreeMap;

use super::quote::Position;
use super::test_error::{FailedTest, go_place};
use crate::cluster::producers::{Producers, Tests};

const MOST_TESTS: usize = 2000;
const LONGEST_LOG: usize = 32 << 10;
/// openshift-tests prints an error shortly before the line that says whose it was.
const LONGEST_GINKGO_ERROR: usize = 4 << 10;

#[derive(Debug, Default)]
pub(crate) struct LoggedTests {
    /// What each test printed, until it passes.
    logs: BTreeMap<String, String>,
    /// Tests that failed for good, with where that was said.
    failed: BTreeMap<String, Position>,
    /// Ginkgo's errors, by the place in the source through which its summary refers to them.
    errors_at: BTreeMap<String, String>,
    has_specs: bool,
    reading: Reading,
}

#[derive(Debug, Default)]
enum Reading {
    #[default]
    Other,
    GoTest(String),
    GinkgoError(String),
    /// Ginkgo's summary has named a spec, and gives the place of its error on the next line.
    Spec(String),
    /// The aggregator has named a test, and gives its verdict on the next line.
    Aggregated(String),
    /// The list of failed tests, and whether it has had an entry yet.
    List(bool),
}

impl LoggedTests {
    pub(crate) fn add(&mut self, line: &str, at: &Position, known: &Tests) {
        let content = line.trim();
        if let Some((event, name)) = go_event(content) {
            match event {
                "PASS:" | "SKIP:" => drop((self.logs.remove(name), self.failed.remove(name))),
                "FAIL:" => self.fail(name, at),
                _ => {}
            }
            self.reading = Reading::GoTest(name.into());
        } else if known.list_begins.is_match(content) {
            self.reading = Reading::List(false);
        } else if let Some(name) = known.aggregated_name.group(content) {
            self.reading = Reading::Aggregated(name.into());
        } else if let Some(name) = known.failed_spec.group(content) {
            self.fail(name, at);
            (self.has_specs, self.reading) = (true, Reading::Spec(name.into()));
        } else if let Some(error) = known.error_begins.group(content) {
            self.reading = Reading::GinkgoError(format!("{error}\n"));
        } else {
            self.continue_reading(line, at, known);
        }
    }

    fn continue_reading(&mut self, line: &str, at: &Position, known: &Tests) {
        let (content, has_room) = (line.trim(), self.logs.len() < MOST_TESTS);
        match &mut self.reading {
            Reading::List(false) if content.is_empty() => {}
            Reading::List(has_entries)
                if line.starts_with(['[', '\t', ' ']) && !content.is_empty() =>
            {
                *has_entries = true;
                self.fail(content.trim_start_matches("* "), at);
            }
            Reading::List(_) => self.reading = Reading::Other,
            Reading::GinkgoError(error) => {
                let named = known.failed_line.group(content).map(|name| (&mut self.logs, name));
                let placed = known.error_place.group(content).map(|at| (&mut self.errors_at, at));
                match named.or(placed) {
                    Some((kept, key)) if kept.len() < MOST_TESTS => {
                        kept.insert(key.into(), std::mem::take(error));
                        self.reading = Reading::Other;
                    }
                    None if error.len() < LONGEST_GINKGO_ERROR => error.extend([line, "\n"]),
                    _ => {}
                }
            }
            Reading::Spec(name) => {
                if let Some(error) = self.errors_at.get(content).filter(|_| has_room) {
                    self.logs.insert(std::mem::take(name), error.clone());
                }
                self.reading = Reading::Other;
            }
            Reading::Aggregated(name) => {
                let name = std::mem::take(name);
                if let Some(verdict) = known.aggregated_message.group(content).filter(|_| has_room)
                {
                    self.fail(&name, at);
                    self.logs.insert(name, verdict.into());
                }
                self.reading = Reading::Other;
            }
            Reading::GoTest(name) if has_room && line.starts_with([' ', '\t']) => {
                let log = self.logs.entry(name.clone()).or_default();
                // The end of a log has its error.
                if log.len() > LONGEST_LOG && go_place(content).is_some() {
                    log.clear();
                }
                if log.len() <= 2 * LONGEST_LOG {
                    log.extend([line, "\n"]);
                }
            }
            Reading::GoTest(_) | Reading::Other => {}
        }
    }

    fn fail(&mut self, name: &str, at: &Position) {
        if self.failed.len() < MOST_TESTS {
            self.failed.entry(name.into()).or_insert_with(|| at.clone());
        }
    }

    /// Adds what another part of the same output says.
    pub(crate) fn complete_with(&mut self, mut other: Self) {
        other.failed.append(&mut self.failed);
        other.logs.append(&mut self.logs);
        (self.failed, self.logs) = (other.failed, other.logs);
        self.has_specs |= other.has_specs;
    }

    pub(crate) fn failed(&self, known: &Producers) -> Vec<FailedTest> {
        let test = |(name, at): (&String, &Position)| {
            let log = self.logs.get(name).map_or("", String::as_str);
            let mut test = FailedTest::new(name, "", log, at, known);
            test.quotes.push(at.quote(name));
            test
        };
        // One Go test runs a whole suite of specs, and fails with any of them.
        let runs_specs =
            |name: &str| self.has_specs && name.starts_with("Test") && !name.contains(' ');
        self.failed.iter().filter(|(name, _)| !runs_specs(name)).map(test).collect()
    }
}

/// `=== RUN   TestA` or `--- FAIL: TestA (1.00s)`.
fn go_event(line: &str) -> Option<(&str, &str)> {
    let mut words = line.strip_prefix("=== ").or(line.strip_prefix("--- "))?.split_whitespace();
    let event = words.next()?;
    // gotestsum's summary puts the package before the name.
    Some((event, words.find(|word| word.starts_with("Test"))?))
}
