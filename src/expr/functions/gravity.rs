//! How seriously to take an error, given where it surfaced and for how long.
//!
//! Healthy clusters emit every kind of error text. What matters is whether the thing that emits
//! it is in trouble, and has been for longer than a rollout takes.

use crate::expr::{Row, World};
use crate::hit::Hit;
use crate::object::{Object, is_crashing};
use crate::report::Severity;
use crate::snapshot::Source;
use crate::time::Time;

/// `None` if it is not worth a finding.
type Gravity = Option<Severity>;

pub(super) fn of(row: &Row, world: World) -> Gravity {
    let gravity = match row {
        Row::Hit(hit) => of_hit(hit, world),
        Row::Object(object) if object.kind == "Pod" => of_pod(object, world),
        Row::Object(object) => of_operator(&object.name, world),
    };
    let subject = row.subject();
    let namespace = subject.as_ref().and_then(|subject| subject.namespace.as_deref());
    let is_optional =
        namespace.is_some_and(|it| world.topology.optional_namespaces.iter().any(|own| own == it));
    let operator = world.topology.operator_of("", namespace).and_then(|it| of_operator(it, world));
    if is_optional { gravity.min(operator.max(Some(Severity::Warning))) } else { gravity }
}

fn of_hit(hit: &Hit, world: World) -> Gravity {
    let Some(subject) = hit.subject.as_ref().filter(|_| !hit.pasted) else {
        return Some(Severity::Error);
    };
    let objects = &world.snapshot.objects;
    let object = objects.find(subject);
    let known_operator =
        hit.operator.as_deref().filter(|it| !objects.named("ClusterOperator", None, it).is_empty());
    let operator = known_operator.and_then(|name| of_operator(name, world));
    match (subject.kind.as_str(), hit.source) {
        (_, Some(Source::Alert)) => Some(Severity::Warning),
        // An event that is about a ready pod, or one that is gone, is history.
        ("Pod", Some(Source::Event))
            if object.is_none()
                && !objects.of("Pod").is_empty()
                && subject
                    .namespace
                    .as_deref()
                    .is_some_and(|it| !objects.within("Pod", it).is_empty()) =>
        {
            None
        }
        ("Pod", Some(Source::NewError) | None) => {
            object.and_then(|pod| of_pod(pod, world)).max(operator)
        }
        ("Pod", _) if object.is_some() => object.and_then(|pod| of_pod(pod, world)),
        ("ClusterOperator", _) => operator.or(of_duration(hit.first, world)
            .min(Some(Severity::Warning))
            .filter(|_| hit.knows_onset)),
        // An operator's own resource is summed up, with some delay, by its ClusterOperator.
        (_, Some(Source::Condition))
            if known_operator.is_some()
                && object.is_some_and(|it| it.group.ends_with("operator.openshift.io")) =>
        {
            operator
        }
        (_, Some(Source::Event)) if hit.reason.starts_with("Failed") => {
            of_duration(hit.first, world).filter(|_| hit.count > 1)
        }
        (_, Some(Source::Event)) => operator,
        (_, None) => of_duration(hit.first, world)
            .min(Some(Severity::Warning))
            .max(object.filter(|it| it.kind == "Node" && !it.is_ready()).map(|_| Severity::Error)),
        _ => of_duration(hit.first, world),
    }
}

fn of_operator(name: &str, world: World) -> Gravity {
    let operator = world.snapshot.objects.named("ClusterOperator", None, name).first()?;
    let bad = [("Degraded", true), ("Available", false)]
        .into_iter()
        .filter(|(it, is)| operator.is(it) == Some(*is));
    bad.map(|(condition, _)| of_duration(operator.transition(condition), world)).max()?
}

fn of_pod(pod: &Object, world: World) -> Gravity {
    /// Containers crash a few times while the API servers or their node restart.
    const RESTARTS_OF_A_ROLLOUT: i64 = 6;
    let is_leaving = pod.has_ended() || pod.text("metadata.deletionTimestamp").is_some();
    if is_leaving || pod.is_ready() {
        return None;
    }
    let facts = &world.snapshot.facts;
    let restarts = pod
        .containers()
        .filter(|it| is_crashing(it))
        .filter_map(|it| it.get("restartCount").as_int())
        .max();
    let since = pod.transition("Ready").or(pod.time("metadata.creationTimestamp"));
    match restarts {
        Some(restarts) if restarts >= RESTARTS_OF_A_ROLLOUT => Some(Severity::Error),
        Some(restarts) if restarts >= 3 && !facts.is_changing() => Some(Severity::Error),
        Some(restarts) if restarts >= 3 => of_duration(since, world).max(Some(Severity::Warning)),
        // Pods come and go on a healthy cluster, and each is unready at first.
        _ if world
            .snapshot
            .clock
            .age(since)
            .is_some_and(|age| age < world.topology.grace.warning.0) =>
        {
            None
        }
        _ => of_duration(since, world),
    }
}

/// Of a bad state that began then. With no usable time, it is an error.
fn of_duration(since: Option<Time>, world: World) -> Gravity {
    let (snapshot, grace) = (world.snapshot, &world.topology.grace);
    let Some(age) = snapshot.clock.age(since) else { return Some(Severity::Error) };
    match (snapshot.facts.is_changing() || snapshot.facts.is_installing(), snapshot.facts.failing) {
        (_, true) => Some(Severity::Error),
        (true, _) if age < grace.warning.0 => None,
        (true, _) if age < grace.error.0 => Some(Severity::Warning),
        (false, _) if age < grace.warning.0 && snapshot.clock.is_stated() => {
            Some(Severity::Warning)
        }
        _ => Some(Severity::Error),
    }
}
