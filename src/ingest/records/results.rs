//! Reads one JUnit file as what it is: ci-operator's steps, a suite of tests, or an aggregation.

use std::collections::BTreeSet;
use std::io::Read;
use std::sync::Arc;

use super::installer::Run;
use super::quote::{Condition, Position};
use super::test_error::FailedTest;
use crate::base::time::Time;
use crate::cluster::producers::{Milestone, Producers};
use crate::formats::junit::{self, Case, Failure};

/// An aggregation can fail every test that it knows, which is some ten thousand.
const MOST_FAILURES: usize = 50_000;

#[derive(Debug, Default)]
pub(crate) struct Results {
    /// ci-operator's cases, passed and failed.
    pub(crate) steps: Vec<StepCase>,
    /// Without flakes and informing tests.
    pub(crate) failed: Vec<FailedTest>,
    /// Failed checks of the cluster's state at the end of the job.
    pub(crate) surveyed: Vec<FailedTest>,
    /// What any case, flaky or not, says of an operator. The newest is last.
    pub(crate) conditions: Vec<Condition>,
    pub(crate) has_failed_install: bool,
    /// The wait in which it failed, for when the installer's own lines are missing.
    pub(crate) install: Option<Run>,
    pub(crate) is_aggregated: bool,
}

#[derive(Debug)]
pub(crate) struct StepCase {
    pub(crate) name: String,
    pub(crate) failure: Option<String>,
    pub(crate) at: Position,
}

impl Results {
    /// Also returns what ended the reading early.
    pub(crate) fn read(
        content: impl Read,
        file: &Arc<str>,
        known: &Producers,
    ) -> (Self, Option<junit::Error>) {
        let (mut results, mut passed, mut failed) = (Self::default(), BTreeSet::new(), Vec::new());
        let ending = junit::read(content, |case| {
            let at = Position { file: file.clone(), line: case.line, time: None };
            let identity = (case.suite.clone(), case.class.clone(), case.name.clone());
            match &case.failure {
                _ if case.is_skipped => {}
                None if !known.ci_operator.suites.contains(&case.suite) => {
                    _ = passed.insert(identity)
                }
                Some(_) if failed.len() >= MOST_FAILURES => {}
                _ => failed.extend(results.add(case, at, known).map(|test| (identity, test))),
            }
        });
        // One name that both fails and passes is a flake, and one that fails twice was retried.
        for (identity, test) in failed {
            let tests = &known.tests;
            let is_survey = !test.is_aggregated
                && (tests.surveys.is_match(&test.name)
                    || tests.survey_suites.contains(&test.suite));
            results.is_aggregated |= test.is_aggregated;
            if passed.insert(identity) {
                if is_survey { &mut results.surveyed } else { &mut results.failed }.push(test);
            }
        }
        // An aggregation has suites for the steps of the runs that it compared.
        if results.is_aggregated {
            results.steps.clear();
        }
        (results, ending.err())
    }

    /// The case as a failed test, if that is what it is.
    fn add(&mut self, case: Case, at: Position, known: &Producers) -> Option<FailedTest> {
        let tests = &known.tests;
        // A step's output may quote the aggregator, but ci-operator gives a failure no message.
        let stated = case.failure.as_ref().filter(|failure| !failure.message.is_empty());
        let is_aggregated =
            stated.is_some_and(|failure| tests.is_aggregated(&failure.message, &failure.text));
        if known.ci_operator.suites.contains(&case.suite) && !is_aggregated {
            let failure = case.failure.map(|failure| failure.message + &failure.text);
            self.steps.push(StepCase { name: case.name, failure, at });
            return None;
        }
        let Failure { message, text } = case.failure?;
        if tests.install_suites.contains(&case.suite) && !is_aggregated {
            self.has_failed_install = true;
            let stage = Milestone::stage_of(&tests.install_parts, &case.name);
            let ended = stage.map(|stage| Run::ended_with(at.quote(&(message + &text)), stage));
            self.install = self.install.take().or(ended);
            return None;
        }
        if let Some(operator) = tests.operator_in_name.group(&case.name) {
            // Each line starts with its time, and the monitor lists the excused ones last.
            let mut lines: Vec<&str> = text.lines().collect();
            lines.sort_by_key(|line| line.split(" clusteroperator/").next());
            let mut transitions =
                lines.into_iter().filter_map(|line| tests.transition.captures(line));
            let stated = transitions.next_back().or_else(|| tests.surveyed.captures(&text));
            let is_final = tests.surveys.is_match(&case.name);
            let stated = stated.map(|groups| Condition::captured(operator, &groups, &at));
            self.conditions.extend(stated.map(|condition| Condition { is_final, ..condition }));
        }
        let says_informing = [&message, &text].iter().any(|part| tests.informing.is_match(part));
        (case.lifecycle != "informing" && !says_informing).then(|| FailedTest {
            started: Time::parse(&case.started),
            suite: case.suite,
            ..FailedTest::new(&case.name, &message, &text, &at, known)
        })
    }
}
