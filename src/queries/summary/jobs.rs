//! Counts the CI jobs among many reports. Every failed job counts once, under its first root cause.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::answer::{JobCause, Jobs};
use super::case::{Case, EXAMPLES};
use crate::cluster::job::SUCCESS;
use crate::report::Job;

/// `None` if no report is of a job. `is_new` judges a cause against the baseline, if there is one.
pub(super) fn of(cases: &[Case], is_new: impl Fn(&Case) -> Option<bool>) -> Option<Jobs> {
    let all: Vec<(&Case, &Job)> =
        cases.iter().filter_map(|case| Some((case, case.job.as_ref()?))).collect();
    let has_passed = |job: &Job| job.result.as_deref() == Some(SUCCESS);
    let mut jobs =
        Jobs { passed: all.iter().filter(|(_, job)| has_passed(job)).count(), ..Jobs::default() };
    let mut causes: BTreeMap<_, JobCause> = BTreeMap::new();
    for (case, job) in all.iter().filter(|(_, job)| job.result.is_some() && !has_passed(job)) {
        let root = case.causes.first();
        jobs.failed += 1;
        job.stage.iter().for_each(|stage| *jobs.stages.entry(*stage).or_default() += 1);
        job.fault.iter().for_each(|fault| *jobs.faults.entry(*fault).or_default() += 1);
        let fingerprint = root.map(|root| &root.fingerprint);
        let cause = causes.entry((job.stage, fingerprint)).or_insert_with(|| JobCause {
            stage: job.stage,
            fault: job.fault,
            fingerprint: fingerprint.cloned(),
            title: root.map_or("No cause was found", |root| &root.title).into(),
            message: root.map(|root| root.message.clone()),
            new: is_new(case),
            count: 0,
            examples: Vec::new(),
        });
        cause.count += 1;
        if cause.examples.len() < EXAMPLES {
            cause.examples.push(job.url.as_ref().unwrap_or(&case.file).clone());
        }
    }
    jobs.causes = causes.into_values().collect();
    jobs.causes.sort_by_key(|cause| Reverse(cause.count));
    (!all.is_empty()).then_some(jobs)
}
