//! Sorts what was read into one job's records, and sets aside those of any other job.

use std::collections::BTreeMap;

use crate::base::value::Value;
use crate::ingest::piece::File;
use crate::ingest::records::{
    Condition, FailedTest, Output, Position, Record, Run, StepCase, Transcript,
};

#[derive(Default)]
pub(super) struct Records {
    /// ci-operator's log, or else the only step's.
    pub(super) log: Transcript,
    pub(super) step_cases: Vec<StepCase>,
    /// By the step that their folder names.
    pub(super) step_logs: BTreeMap<String, Output>,
    /// Logs of the installer that are no step's.
    pub(super) other_logs: Vec<Output>,
    pub(super) failed: Vec<FailedTest>,
    pub(super) surveyed: Vec<FailedTest>,
    /// The newest last.
    pub(super) conditions: Vec<Condition>,
    pub(super) has_failed_install: bool,
    pub(super) reported_install: Option<Run>,
    pub(super) prow: Vec<Value>,
    /// The first file that only a CI job has.
    pub(super) job_file: Option<Position>,
}

/// ci-operator writes one log and one file of steps for each job.
fn anchor(record: &Record) -> Option<&'static str> {
    match record {
        Record::Transcript(log) if log.is_ci_operators => Some("log"),
        Record::Results(results) if !results.steps.is_empty() => Some("steps"),
        _ => None,
    }
}

/// The folder that holds a job's `build-log.txt` and `artifacts`.
fn job_root(file: &File) -> &str {
    let root =
        file.root.strip_suffix("artifacts").filter(|rest| rest.is_empty() || rest.ends_with('/'));
    root.map_or(&file.root, |rest| rest.trim_end_matches('/'))
}

/// The step in whose folder a file lies: `<test>/<step>/build-log.txt`, `<step>/artifacts/…`.
pub(super) fn step_of(path: &str) -> Option<&str> {
    let folders: Vec<&str> = path.split('/').rev().skip(1).collect();
    let below = folders.iter().position(|folder| *folder == "artifacts");
    match below {
        _ if path.ends_with("/build-log.txt") => folders.first().copied(),
        Some(at) => folders.get(at + 1).copied(),
        None => None,
    }
}

/// Also returns a file of each job that was set aside.
pub(super) fn sort(mut all: Vec<(File, Record)>) -> (Records, Vec<File>) {
    all.sort_by_key(|(file, _)| {
        (file.input, job_root(file).matches('/').count(), !job_root(file).is_empty())
    });
    let (mut firsts, mut others) = (BTreeMap::<&str, &File>::new(), Vec::<File>::new());
    let is_beside = |a: &File, b: &File| a.input == b.input && job_root(a) == job_root(b);
    for (file, record) in &all {
        let first = anchor(record).map(|anchor| *firsts.entry(anchor).or_insert(file));
        if first.is_some_and(|first| !is_beside(first, file))
            && !others.iter().any(|other| is_beside(other, file))
        {
            others.push(file.clone());
        }
    }
    let own: Vec<File> = firsts.into_values().cloned().collect();
    all.retain(|(file, record)| match record {
        // Each step has a `finished.json` of its own.
        Record::Prow(_) if !own.is_empty() => {
            own.iter().any(|anchor| job_root(anchor) == file.root)
        }
        _ => !others.iter().any(|other| file.is_under(other.input, job_root(other))),
    });
    // What was surveyed at the end of the job is newer than what the tests saw.
    all.sort_by_key(
        |(_, record)| matches!(record, Record::Results(results) if !results.surveyed.is_empty()),
    );
    let mut records = Records::default();
    all.into_iter().for_each(|(file, record)| records.add(&file, record, own.is_empty()));
    if records.failed.iter().any(|test| test.is_aggregated) {
        // The aggregator also saves the results of the runs that it compared.
        records.failed.retain(|test| test.is_aggregated);
    }
    (records, others)
}

impl Records {
    fn add(&mut self, file: &File, record: Record, is_alone: bool) {
        if record.is_of_a_job() && self.job_file.is_none() {
            self.job_file = Some(Position { file: file.path.clone(), line: 1, time: None });
        }
        match record {
            Record::Transcript(log)
                if log.is_ci_operators || (is_alone && log.unowned.has_exited) =>
            {
                self.log = *log
            }
            Record::Transcript(log) => match step_of(&file.path) {
                Some(step) if file.path.ends_with("build-log.txt") && !is_alone => {
                    self.step_logs.insert(step.into(), log.unowned);
                }
                _ => self.other_logs.push(log.unowned),
            },
            Record::Results(results) => {
                self.step_cases.extend(results.steps);
                self.failed.extend(results.failed);
                self.surveyed.extend(results.surveyed);
                self.conditions.extend(results.conditions);
                self.reported_install = self.reported_install.take().or(results.install);
                self.has_failed_install |= results.has_failed_install;
            }
            Record::Prow(document) => self.prow.push(document),
        }
    }
}
