//! Reads what the cluster is, and how far its install or update has come.

use crate::base::time::Time;
use crate::base::value::Value;
use crate::base::version::Version;
use crate::cluster::job::{INSTALL, JOB};
use crate::cluster::object::Object;
use crate::cluster::snapshot::{Facts, Objects};
use crate::cluster::topology::Topology;
use crate::report::Phase;

/// `is_install` says that the input is an installer's bundle, whatever its objects say.
pub(super) fn of(objects: &Objects, is_install: bool, topology: &Topology) -> Facts {
    let infrastructure = objects.of("Infrastructure").first();
    let from_infrastructure = |path| infrastructure?.text(path);
    let platform = ["status.platformStatus.type", "status.platform", "spec.platformSpec.type"];
    let network_type = ["status.networkType", "spec.networkType", "spec.defaultNetwork.type"];
    let from_network = |path| objects.of("Network").iter().find_map(|network| network.text(path));
    let control_plane = from_infrastructure("status.controlPlaneTopology");
    let install = objects.of(INSTALL).first();
    let mut facts = Facts {
        platform: platform.into_iter().find_map(from_infrastructure).map(Into::into),
        network_type: network_type.into_iter().find_map(from_network).map(Into::into),
        single_node: control_plane == Some("SingleReplica"),
        hosted: control_plane == Some("External"),
        rolling: rolling_pools(objects).next().is_some(),
        job_failed: objects.of(JOB).iter().any(|job| job.text("stage").is_some()),
        install_failed: install.is_some_and(|install| install.value.get("failed").is_true()),
        ..Facts::default()
    };
    match objects.cluster_version() {
        Some(cluster_version) => {
            read_history(cluster_version, objects, &mut facts);
            let reason =
                cluster_version.condition("Failing").and_then(|failing| failing.text("reason"));
            if facts.failing
                && facts.is_updating()
                && topology.refusals.iter().any(|refusal| Some(&**refusal) == reason)
            {
                facts.phase = Some(Phase::Refused);
            }
        }
        None if is_install || install.is_some_and(is_unfinished) => {
            facts.phase = Some(Phase::Install);
            let version = install.and_then(|install| install.text("version"));
            let version = version.map(|version| version.trim_start_matches('v'));
            facts.target_version =
                version.filter(|version| Version::parse(version).is_some()).map(Into::into);
        }
        None => {}
    }
    facts
}

fn is_unfinished(install: &Object) -> bool {
    let has_begun =
        install.value.get("failed").is_true() || install.text("stage") != Some("configuration");
    has_begun
        && !install.value.get("complete").is_true()
        && install.text("stage") != Some("destroy")
}

fn read_history(cluster_version: &Object, objects: &Objects, facts: &mut Facts) {
    let history = cluster_version.value.at("status.history").items();
    let is_completed = |entry: &&Value| entry.text("state") == Some("Completed");
    let version = |entry: &Value| entry.text("version").map(str::to_owned);
    let time = |entry: &Value, key| Time::parse(entry.text(key)?);
    let completed = history.iter().find(is_completed);

    facts.id = cluster_version.text("spec.clusterID").map(Into::into);
    facts.failing = cluster_version.is("Failing") == Some(true);
    facts.version = completed.and_then(version);
    facts.initial_version = history.last().and_then(version);
    facts.installed =
        history.iter().rfind(is_completed).and_then(|entry| time(entry, "completionTime"));
    facts.source_version = history.iter().skip(1).find(is_completed).and_then(version);

    let Some(newest) = history.first() else { return };
    let desired = cluster_version.text("status.desired.version").map(str::to_owned);
    if !is_completed(&newest) {
        facts.target_version = version(newest).or(desired);
        facts.started = time(newest, "startedTime");
        facts.phase = Some(match completed {
            None => Phase::Install,
            Some(_) if !have_operators_finished(objects, facts) => Phase::Operators,
            Some(_) if are_only_workers_left(objects, facts.started) => Phase::WorkerNodes,
            Some(_) => Phase::ControlPlaneNodes,
        });
    } else if is_requested(cluster_version) {
        let refusal = refusal(cluster_version);
        facts.source_version.clone_from(&facts.version);
        facts.target_version = requested_version(cluster_version, refusal);
        facts.started = refusal.and_then(|condition| time(condition, "lastTransitionTime"));
        facts.phase = Some(if refusal.is_some() { Phase::Refused } else { Phase::Requested });
    } else if history.len() > 1 && are_workers_catching_up(objects, time(newest, "completionTime"))
    {
        facts.started = time(newest, "startedTime");
        facts.phase = Some(Phase::WorkerNodes);
    }
}

/// A request that was refused, or never noticed, changes neither `desired` nor the history.
fn is_requested(cluster_version: &Object) -> bool {
    let differs = |field: &str| {
        let wanted = cluster_version.value.at("spec.desiredUpdate").text(field)?;
        Some(wanted != cluster_version.value.at("status.desired").text(field)?)
    };
    differs("version").or_else(|| differs("image")).unwrap_or(false)
        || cluster_version.is("ReleaseAccepted") == Some(false)
}

fn refusal(cluster_version: &Object) -> Option<&Value> {
    let refusing = [("ReleaseAccepted", false), ("Failing", true)];
    let (name, _) =
        refusing.into_iter().find(|(name, is)| cluster_version.is(name) == Some(*is))?;
    cluster_version.condition(name)
}

/// A request by image names its version only in the refusal, as `version="4.11.0"`.
fn requested_version(cluster_version: &Object, refusal: Option<&Value>) -> Option<String> {
    let from_message = || refusal?.text("message")?.split_once("version=\"")?.1.split('"').next();
    let version = cluster_version.text("spec.desiredUpdate.version").or_else(from_message);
    version.filter(|version| !version.is_empty()).map(Into::into)
}

/// Only the operator that updates the nodes is still on the old version.
fn have_operators_finished(objects: &Objects, facts: &Facts) -> bool {
    let operators = objects.of("ClusterOperator");
    let is_behind =
        |operator: &&Object| operator.operator_version() != facts.target_version.as_deref();
    let mut behind = operators.iter().filter(is_behind).peekable();
    let is_rolling_masters = || rolling_pools(objects).any(|pool| pool.name == "master");
    match behind.peek() {
        Some(_) => operators.len() > 1 && behind.all(|operator| operator.name == "machine-config"),
        None => is_rolling_masters(),
    }
}

fn are_only_workers_left(objects: &Objects, started: Option<Time>) -> bool {
    let is_done =
        |pool: &Object| pool.is("Updated") == Some(true) && pool.transition("Updated") >= started;
    objects.of("MachineConfigPool").iter().any(|pool| pool.name == "master" && is_done(pool))
        && rolling_pools(objects).next().is_some()
}

fn rolling_pools(objects: &Objects) -> impl Iterator<Item = &Object> {
    objects.of("MachineConfigPool").iter().filter(|pool| pool.is("Updating") == Some(true))
}

/// An update is recorded as complete once the control plane is. A pool that began to roll by
/// then is finishing that update; one that began later is applying some other change.
fn are_workers_catching_up(objects: &Objects, completed: Option<Time>) -> bool {
    const HANDOVER: i64 = 5 * crate::base::time::MINUTE;
    let by = completed.map(|completed| completed.plus(HANDOVER));
    rolling_pools(objects)
        .any(|pool| pool.transition("Updating").zip(by).is_some_and(|(a, b)| a <= b))
}
