//! Turns a job's failed tests into failures: tests that share one error are one, and those that
//! only repeat another are none.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::cluster::job::FailureSort;
use crate::cluster::producers::Tests;
use crate::ingest::records::FailedTest;

/// Further failures are taken as one. A report shows far fewer.
const MOST_FAILURES: usize = 200;
/// When runs are lost, every test lacks attempts. If fewer do, they are only new or often skipped.
const FEWEST_OF_LOST_RUNS: usize = 100;

#[derive(Debug)]
pub(super) struct Failure {
    pub(super) sort: FailureSort,
    /// Never empty, and sorted by name.
    pub(super) tests: Vec<FailedTest>,
}

impl Failure {
    pub(super) fn first(&self) -> &FailedTest {
        &self.tests[0]
    }

    /// The same in every job. The aggregator's records have no error to go by.
    pub(super) fn identity(&self, known: &Tests) -> String {
        match (self.sort, &self.tests[..]) {
            (FailureSort::Regression, [test, ..]) | (_, [test]) => {
                known.tags.regex().replace_all(&test.name, "").trim().to_owned()
            }
            _ => self.first().cause.clone(),
        }
    }

    pub(super) fn is_in_update(&self, known: &Tests) -> bool {
        let test = self.first();
        self.sort == FailureSort::Update
            || (!test.is_aggregated
                && (known.update_suites.contains(&test.suite)
                    || known.updates.is_match(&test.name)))
    }

    /// In an aggregation, the runs that did not install or update, and so reached no later test.
    pub(super) fn ends_runs(&self, known: &Tests) -> bool {
        let ends_run = |name| known.installs.is_match(name) || known.updates.is_match(name);
        self.sort == FailureSort::Regression && self.tests.iter().any(|test| ends_run(&test.name))
    }
}

/// The likeliest cause of the job's failure is first.
pub(super) fn of(mut tests: Vec<FailedTest>, known: &Tests) -> Vec<Failure> {
    drop_repeats(&mut tests, known);
    tests.sort_by(|a, b| a.name.cmp(&b.name));
    let mut groups: BTreeMap<(FailureSort, String), Vec<FailedTest>> = BTreeMap::new();
    for test in tests {
        let sort = sort_of(&test, known);
        // Several tests report one failed update, each in its own wrapping.
        let cause = if sort == FailureSort::Update { String::new() } else { test.cause.clone() };
        groups.entry((sort, cause)).or_default().push(test);
    }
    let mut failures: Vec<Failure> =
        groups.into_iter().map(|((sort, _), tests)| Failure { sort, tests }).collect();
    failures.sort_by_cached_key(|failure| precedence(failure, known));
    if failures.len() > MOST_FAILURES {
        let tests = failures.drain(MOST_FAILURES - 1..).flat_map(|failure| failure.tests).collect();
        failures.push(Failure { sort: FailureSort::Others, tests });
    }
    failures
}

/// Every parent of a failed Go subtest fails too.
fn drop_repeats(tests: &mut Vec<FailedTest>, known: &Tests) {
    let subtests = tests.iter().map(|test| &test.name).filter(|name| name.starts_with("Test"));
    let parents = subtests.flat_map(|name| name.match_indices('/').map(|(at, _)| &name[..at]));
    let parents: BTreeSet<String> = parents.map(Into::into).collect();
    // A parent can fail first, and then its teardown for want of what it should have made.
    let has_own_error = |test: &FailedTest| known.go_verdicts.is_match(test.error());
    tests.retain(|test| !parents.contains(&test.name) || has_own_error(test));
    let is_at_fault = |test: &FailedTest| sort_of(test, known) != FailureSort::TooFewRuns;
    if tests.iter().any(|test| is_at_fault(test) && !known.repeats.is_match(&test.name)) {
        tests.retain(|test| !known.repeats.is_match(&test.name));
    }
}

fn sort_of(test: &FailedTest, known: &Tests) -> FailureSort {
    match test.is_aggregated {
        true if known.too_few_runs.is_match(test.error()) => FailureSort::TooFewRuns,
        true => FailureSort::Regression,
        false if known.update_failed.is_match(test.error()) => FailureSort::Update,
        false if known.installs.is_match(&test.name) => FailureSort::Install,
        false if known.transition.is_match(test.error()) => FailureSort::Operator,
        false => FailureSort::Test,
    }
}

/// Smaller comes first: what stopped the job, then what failed during the update, which precedes
/// the other tests, then what failed most often, then the earliest.
fn precedence(failure: &Failure, known: &Tests) -> impl Ord + use<> {
    let test = failure.first();
    let stops_the_rest = matches!(failure.sort, FailureSort::Install | FailureSort::Update)
        || failure.ends_runs(known);
    let (is_unjudged, count) = (failure.sort == FailureSort::TooFewRuns, failure.tests.len());
    let started = failure.tests.iter().filter_map(|test| test.started).min();
    (
        !stops_the_rest,
        failure.tests.iter().all(|test| known.last.is_match(&test.name)),
        !failure.is_in_update(known),
        is_unjudged && count < FEWEST_OF_LOST_RUNS,
        Reverse(failure.tests.iter().map(|test| test.runs).sum::<usize>()),
        failure.sort,
        (started.is_none(), started, test.name.clone()),
    )
}
