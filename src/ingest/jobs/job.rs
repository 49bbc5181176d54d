//! Puts a job's records together: how it ended, which step failed first, and what failed in it.

use super::failures::{self, Failure};
use super::sorting::{Records, step_of};
use super::steps::{self, Step, Steps};
use crate::base::value::Value;
use crate::cluster::job::{FAILURE, SUCCESS};
use crate::cluster::producers::Producers;
use crate::ingest::records::{Condition, FailedTest, Output, Position, Run};
use crate::report::Stage;

/// The name of a failed step that the input does not name.
const UNNAMED: &str = "unnamed";

#[derive(Default)]
pub(super) struct Outcome {
    pub(super) job: Option<Job>,
    /// The first to go wrong is first.
    pub(super) steps: Vec<Step>,
    /// The position among `steps` of the one that ran the tests.
    pub(super) test_step: Option<usize>,
    pub(super) failures: Vec<Failure>,
    pub(super) install: Option<Run>,
    /// What the tests say of operators, the newest last.
    pub(super) conditions: Vec<Condition>,
}

pub(super) struct Job {
    pub(super) name: Option<String>,
    pub(super) url: Option<String>,
    pub(super) result: Option<String>,
    pub(super) at: Position,
}

impl Outcome {
    pub(super) fn stage(&self) -> Option<Stage> {
        let of_tests = || self.failures.first().map(|_| Stage::Test);
        self.steps.first().map(|step| step.stage).or_else(of_tests)
    }

    pub(super) fn step(&self) -> Option<&str> {
        self.steps.first().map(|step| step.name.as_str()).filter(|name| *name != UNNAMED)
    }
}

pub(super) fn outcome(mut records: Records, known: &Producers) -> Outcome {
    let mut installs: Vec<Run> =
        records.other_logs.iter().filter_map(Output::install).cloned().collect();
    installs.sort_by_key(|run| run.at.as_ref().and_then(|at| at.time));
    let Some(at) = records.job_file.take() else {
        return Outcome { install: installs.pop(), ..Outcome::default() };
    };
    let from_prow =
        |path| records.prow.iter().find_map(|document| document.text(path)).map(str::to_owned);
    let (name, url) = (from_prow("spec.job"), from_prow("status.url"));
    let stated = stated_result(&records);
    let mut job = Job { name, url, result: stated.clone(), at: at.clone() };
    if stated.as_deref() == Some(SUCCESS) {
        return Outcome { job: Some(job), ..Outcome::default() };
    }
    let (has_steps, interruption) =
        (!records.step_cases.is_empty(), records.log.interruption.clone());
    let Steps { failed: mut steps, passed, unowned } =
        steps::of(records.log, records.step_cases, records.step_logs, known);
    if !steps.first().is_some_and(|step| step.fails_job) {
        steps.clear();
        let is_unexplained = stated.is_some() && records.failed.is_empty();
        if is_unexplained
            || interruption.is_some()
            || unowned.as_ref().is_some_and(|output| output.has_exited)
        {
            let statement = interruption.map(|said| said.at.quote(&said.text));
            steps.push(Step::unnamed(UNNAMED, statement, unowned.unwrap_or_default(), at, known));
        } else if has_steps && stated.is_none() {
            // ci-operator writes its steps when it ends, and none of them failed the job.
            job.result = Some(SUCCESS.into());
            return Outcome { job: Some(job), ..Outcome::default() };
        }
    }
    // A step that need not pass matters only as one that found no cluster.
    let has_no_cluster = steps.first().is_some_and(|first| first.stage <= Stage::Install);
    steps.retain(|step| step.fails_job || has_no_cluster);
    if let Some(first) = steps.first_mut()
        && first.stage == Stage::Setup
        && first.is_registered
        && !known.steps.configures.is_match(&first.name)
        && records.has_failed_install
    {
        first.stage = Stage::Install;
    }
    let is_of_passed =
        |test: &FailedTest| step_of(&test.file).is_some_and(|step| passed.contains(step));
    let (test_step, tests) =
        failed_tests(&steps, records.failed, records.surveyed, is_of_passed, known);
    let failures = failures::of(tests, &known.tests);
    if failures.first().is_some_and(|first| first.is_in_update(&known.tests))
        && let Some(step) =
            test_step.map(|index| &mut steps[index]).filter(|step| step.stage == Stage::Test)
    {
        step.stage = Stage::Update;
    }
    let install = steps.first().filter(|first| first.stage == Stage::Install).and_then(|first| {
        let printed = first.output.install().cloned().filter(Run::has_failed);
        // The installer's own file also has its debug lines.
        let logged = installs.into_iter().rfind(Run::has_failed_install).or(printed);
        logged.into_iter().chain(records.reported_install).reduce(Run::completed_by)
    });
    if !steps.is_empty() || !failures.is_empty() {
        job.result.get_or_insert(FAILURE.into());
    }
    Outcome { job: Some(job), steps, test_step, failures, install, conditions: records.conditions }
}

/// Prow knows best, since ci-operator can be killed before it reports.
fn stated_result(records: &Records) -> Option<String> {
    let of_prow = |document: &Value| {
        let result = document.text("result").or(document.text("status.state"))?.to_lowercase();
        [SUCCESS, FAILURE, "aborted", "error"].contains(&result.as_str()).then_some(result)
    };
    let of_log = records
        .log
        .state
        .as_ref()
        .map(|state| if state == "succeeded" { SUCCESS } else { FAILURE });
    records.prow.iter().find_map(of_prow).or(of_log.map(Into::into))
}

/// The step that ran the tests, and those of them that failed it.
fn failed_tests(
    steps: &[Step],
    mut failed: Vec<FailedTest>,
    surveyed: Vec<FailedTest>,
    is_of_passed_step: impl Fn(&FailedTest) -> bool,
    known: &Producers,
) -> (Option<usize>, Vec<FailedTest>) {
    let Some(first) = steps.first() else { return (None, failed) };
    let is_in_folder = |test: &FailedTest| step_of(&test.file) == Some(&first.name);
    // Folders can be renamed or flattened, so any that is not known to be another step's will do.
    let may_be_its = |test: &FailedTest| match first.stage {
        Stage::Test | Stage::Update => first.output.blames_tests || !is_of_passed_step(test),
        Stage::Install => known.tests.installs.is_match(&test.name),
        Stage::Setup | Stage::Teardown => false,
    };
    let has_own = failed.iter().any(is_in_folder);
    failed.retain(|test| is_in_folder(test) || (!has_own && may_be_its(test)));
    if failed.is_empty() {
        failed = first.output.tests.failed(known);
    }
    if failed.is_empty() && (first.output.blames_tests || !first.output.has_error(&known.output)) {
        failed = surveyed.into_iter().filter(is_in_folder).collect();
    }
    (Some(0), failed)
}
