//! Says how a CI job ended, and whether the cluster, a test or the CI system failed. Pure.

use crate::base::glob::Glob;
use crate::cluster::job::{JOB, STEP, SUCCESS};
use crate::cluster::world::World;
use crate::report::{Fault, Finding, Job, Severity, Stage, Subject};

/// `None` unless the input holds a job. The findings are in order, so its root cause is first.
pub(crate) fn of(world: World, findings: &[Finding]) -> Option<Job> {
    let object = world.snapshot.objects.of(JOB).first()?;
    let job: Job = serde_json::to_value(&object.value).and_then(serde_json::from_value).ok()?;
    let root = findings.first().filter(|root| root.is_active() && root.severity >= Severity::Error);
    Some(Job { fault: job.stage.zip(root).map(|(stage, root)| fault(root, stage, world)), ..job })
}

fn fault(root: &Finding, stage: Stage, world: World) -> Fault {
    let known = &world.topology.producers.faults;
    let is_among = |rules: &[Glob]| rules.iter().any(|glob| glob.matches(&root.rule));
    let is_of_step = root.subjects.iter().any(|subject| subject.kind == STEP);
    let is_check = |step: &Subject| world.topology.producers.steps.checks.is_match(&step.name);
    match stage {
        _ if is_among(&known.ci) => Fault::Ci,
        _ if is_among(&known.test) => Fault::Test,
        Stage::Teardown if is_of_step && root.subjects.iter().any(is_check) => Fault::Test,
        Stage::Setup | Stage::Teardown if is_of_step => Fault::Ci,
        Stage::Test | Stage::Update if is_of_step => Fault::Test,
        _ => Fault::Cluster,
    }
}

/// "The job failed in setup, at step src, because the CI system failed", if it failed.
pub(super) fn failure(job: &Job) -> Option<String> {
    let stage = match job.stage? {
        Stage::Setup => "in setup",
        Stage::Install => "in the install",
        Stage::Update => "in the update",
        Stage::Test => "in its tests",
        Stage::Teardown => "in teardown",
    };
    let step = job.step.as_ref().map(|step| format!(", at step {step}")).unwrap_or_default();
    let because = match job.fault {
        Some(Fault::Ci) => ", because the CI system failed",
        Some(Fault::Cluster) if job.stage == Some(Stage::Install) => {
            ", because the cluster did not come up"
        }
        Some(Fault::Cluster) => ", because the cluster failed",
        Some(Fault::Test) if job.stage == Some(Stage::Test) => "",
        Some(Fault::Test) if job.stage == Some(Stage::Teardown) => ", because a check failed",
        Some(Fault::Test) if job.failed_tests.is_empty() => ", because the test run failed",
        Some(Fault::Test) => ", because a test failed",
        None => "",
    };
    Some(format!("The job failed {stage}{step}{because}"))
}

pub(super) fn has_passed(job: &Job) -> bool {
    job.result.as_deref() == Some(SUCCESS)
}
