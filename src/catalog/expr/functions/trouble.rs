//! How seriously to take an error, given where it surfaced and for how long.
//!
//! Healthy clusters emit every kind of error text. What matters is whether the thing that emits
//! it is in trouble, and has been for longer than a rollout takes.

use crate::base::time::Time;
use crate::catalog::expr::val::Row;
use crate::cluster::hit::Hit;
use crate::cluster::object::{Object, is_crashing};
use crate::cluster::snapshot::Source;
use crate::cluster::world::World;
use crate::report::Severity;

/// `None` if it is not worth a finding.
type Trouble = Option<Severity>;

pub(super) fn of(row: &Row, world: World) -> Trouble {
    let trouble = match row {
        Row::Hit(hit) if !hit.active => None,
        Row::Hit(hit) => of_hit(hit, world),
        Row::Object(object) if object.kind == "Pod" => of_pod(object, world),
        Row::Object(object) => of_operator(&object.name, world),
    };
    let subject = row.subject();
    let namespace = subject.as_ref().and_then(|subject| subject.namespace.as_deref());
    let is_optional = namespace
        .is_some_and(|name| world.topology.optional_namespaces.iter().any(|own| own == name));
    let operator =
        world.topology.operator_of("", namespace).and_then(|name| of_operator(name, world));
    if is_optional { trouble.min(operator.max(Some(Severity::Warning))) } else { trouble }
}

fn of_hit(hit: &Hit, world: World) -> Trouble {
    let Some(subject) = hit.subject.as_ref().filter(|_| !hit.pasted) else {
        return if hit.source.is_some() {
            Some(Severity::Error)
        } else {
            of_log(hit, None, None, world)
        };
    };
    let objects = &world.snapshot.objects;
    let object = objects.find(subject);
    let is_collected = |name: &&str| !objects.named("ClusterOperator", None, name).is_empty();
    let known_operator = hit.operator.as_deref().filter(is_collected);
    let operator = known_operator.and_then(|name| of_operator(name, world));
    let own = of_duration(hit.first, world);
    let at_most_warning = own.min(Some(Severity::Warning));
    let is_listed = |namespace: &str| !objects.within("Pod", namespace).is_empty();
    match (subject.kind.as_str(), hit.source, object) {
        (_, None | Some(Source::Termination), _) => of_log(hit, object, operator, world),
        (_, Some(Source::Alert), _) => Some(Severity::Warning),
        ("Pod", Some(Source::NewError), Some(pod)) => of_pod(pod, world).max(operator),
        ("Pod", _, Some(pod)) => of_pod(pod, world),
        // Its neighbours were collected, so this pod is gone.
        ("Pod", Some(Source::Event), None)
            if subject.namespace.as_deref().is_some_and(is_listed) =>
        {
            None
        }
        ("ClusterOperator", ..) => operator.or(at_most_warning.filter(|_| hit.knows_onset)),
        // An operator's own resource is summed up, with some delay, by its ClusterOperator.
        (_, Some(Source::Condition), Some(resource))
            if known_operator.is_some() && resource.group.ends_with("operator.openshift.io") =>
        {
            operator
        }
        (_, Some(Source::Event), _) if hit.reason.starts_with("Failed") && hit.count > 1 => own,
        (_, Some(Source::Event), _) => operator,
        _ => own,
    }
}

/// Every log has errors in it. They count if they keep coming, or if they are much of what it says.
fn of_log(hit: &Hit, object: Option<&Object>, operator: Trouble, world: World) -> Trouble {
    const FEWEST_LINES: u64 = 10;
    const FEWEST_ON_DEAD_NODE: u64 = 3;
    let grace = &world.topology.grace;
    let is_steady = |span: i64| span >= grace.error.0 && hit.count as i64 >= span / grace.warning.0;
    let span = hit.first.zip(hit.last).map(|(first, last)| last.since(first));
    let persists = hit.count >= FEWEST_LINES && span.is_some_and(is_steady);
    let is_alone = world.snapshot.objects.of("ClusterOperator").is_empty() && object.is_none();
    let is_failing = is_alone || operator == Some(Severity::Error);
    // The state does not speak for what a node logged well after it was gathered.
    let is_after_state =
        world.snapshot.clock.age(hit.last).is_some_and(|age| -age > grace.quiet_after.0);
    match object {
        Some(node) if node.kind == "Node" => match node.is_ready() && !is_after_state {
            // Insights keeps only a journal's errors, so their share of it means nothing.
            true => persists.then_some(Severity::Warning),
            false => {
                (hit.is_prevalent || hit.count >= FEWEST_ON_DEAD_NODE).then_some(Severity::Error)
            }
        },
        Some(pod) if pod.has_ended() => None,
        Some(pod) if hit.is_prevalent && of_pod(pod, world) == Some(Severity::Error) => {
            Some(Severity::Error)
        }
        _ if hit.is_prevalent && is_failing => Some(Severity::Error),
        // Somebody chose these lines to explain the failure that is shown beside them.
        _ if hit.pasted && has_failing_operator(world) => Some(Severity::Error),
        _ => (hit.is_prevalent || persists || hit.pasted).then_some(Severity::Warning),
    }
}

fn has_failing_operator(world: World) -> bool {
    let mut operators = world.snapshot.objects.of("ClusterOperator").iter();
    operators.any(|own| {
        own.pasted_at.is_some() && of_operator(&own.name, world) == Some(Severity::Error)
    })
}

fn of_operator(name: &str, world: World) -> Trouble {
    let operator = world.snapshot.objects.named("ClusterOperator", None, name).first()?;
    let grace = &world.topology.grace;
    let bad = [("Degraded", true, grace.degraded.0), ("Available", false, grace.error.0)];
    let held = bad.into_iter().filter(|(condition, is, _)| operator.is(condition) == Some(*is));
    held.map(|(condition, _, patience)| of_wait(operator.transition(condition), patience, world))
        .max()?
}

fn of_pod(pod: &Object, world: World) -> Trouble {
    /// Containers crash a few times while the API servers or their node restart.
    const RESTARTS_OF_A_ROLLOUT: i64 = 6;
    let is_leaving = pod.has_ended() || pod.text("metadata.deletionTimestamp").is_some();
    if is_leaving || pod.is_ready() {
        return None;
    }
    let facts = &world.snapshot.facts;
    let restarts = pod
        .containers()
        .filter(|status| is_crashing(status))
        .filter_map(|status| status.get("restartCount").as_int())
        .max();
    let is_calm = !facts.is_changing() && !facts.is_installing();
    // A crash counts from its start unless a working operator says that it does not matter yet.
    let is_all_there_is = world.snapshot.objects.of("ClusterOperator").is_empty();
    let operator = world.topology.operator_of("", pod.namespace());
    let is_felt = operator.and_then(|name| of_operator(name, world)) == Some(Severity::Error);
    let since = pod.transition("Ready").or(pod.time("metadata.creationTimestamp"));
    match restarts {
        Some(restarts) if restarts >= RESTARTS_OF_A_ROLLOUT => Some(Severity::Error),
        Some(restarts) if restarts >= 3 && !facts.is_changing() => Some(Severity::Error),
        Some(restarts) if restarts >= 3 => of_duration(since, world).max(Some(Severity::Warning)),
        Some(_) if is_calm && (is_all_there_is || is_felt) => Some(Severity::Error),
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
fn of_duration(since: Option<Time>, world: World) -> Trouble {
    of_wait(since, world.topology.grace.error.0, world)
}

fn of_wait(since: Option<Time>, patience: i64, world: World) -> Trouble {
    let (snapshot, grace) = (world.snapshot, &world.topology.grace);
    let Some(age) = snapshot.clock.age(since) else { return Some(Severity::Error) };
    let facts = &snapshot.facts;
    // ClusterVersion is Failing for most of a normal install.
    let has_given_up = facts.failing && !facts.is_installing();
    match (facts.is_changing() || facts.is_installing(), has_given_up) {
        (_, true) => Some(Severity::Error),
        _ if facts.is_installing() && age < grace.error.0 => None,
        (true, _) if age < grace.warning.0 => None,
        (true, _) if age < patience => Some(Severity::Warning),
        (false, _) if age < grace.warning.0 && snapshot.clock.is_stated() => {
            Some(Severity::Warning)
        }
        _ => Some(Severity::Error),
    }
}
