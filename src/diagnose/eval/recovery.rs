//! Decides whether lines or events describe something that is still going on.
//!
//! Recovery needs evidence. With no usable time, a hit is active.

use crate::base::time::Time;
use crate::catalog::Signature;
use crate::cluster::hit::Hit;
use crate::cluster::object::Object;
use crate::cluster::snapshot::Source;
use crate::cluster::world::World;

/// `end` is when the source was captured, if that was not with the rest.
pub(super) fn is_active(hit: &Hit, end: Option<Time>, signature: &Signature, world: World) -> bool {
    let (snapshot, grace) = (world.snapshot, &world.topology.grace);
    let Some((last, end)) = hit.last.zip(end.or(snapshot.clock.now())) else { return true };
    let subject = hit.subject.as_ref().and_then(|subject| snapshot.objects.find(subject));
    let pod = subject.filter(|subject| subject.kind == "Pod" && hit.source.is_some());
    let ended_with_install = snapshot.facts.installed.is_some_and(|installed| last <= installed);
    if ended_with_install || pod.is_some_and(|pod| has_moved_on(pod, hit, last)) {
        return false;
    }
    // Events are throttled and a dead node logs nothing, so silence alone is no recovery while
    // the subject is in the trouble that began then.
    let is_pod_event = pod.is_some() && hit.source == Some(Source::Event);
    let lead = if is_pod_event { 0 } else { grace.reporting_delay.0 };
    // A journal that runs on well past the gather knows better than the gather's state.
    let is_state_stale = hit.unit.is_some()
        && snapshot.clock.age(Some(end)).is_some_and(|age| -age > grace.quiet_after.0);
    let is_unresolved =
        subject.filter(|subject| is_down(subject) && !is_state_stale).is_some_and(|subject| {
            subject.transition("Ready").is_none_or(|onset| onset.since(last) <= lead)
        });
    is_unresolved || end.since(last) <= signature.quiet_after.unwrap_or(grace.quiet_after.0)
}

/// The pod has since succeeded or become ready, or has got past the step that failed.
fn has_moved_on(pod: &Object, hit: &Hit, last: Time) -> bool {
    const STARTS: [&str; 3] =
        ["state.running.startedAt", "state.terminated.startedAt", "lastState.terminated.startedAt"];
    let is_later = |time: Option<Time>| time.is_some_and(|time| time >= last);
    let has_started = |container: &crate::base::value::Value| {
        STARTS.iter().any(|path| is_later(container.text(path).and_then(Time::parse)))
    };
    let was_before_start = hit.source == Some(Source::Event) && hit.reason.starts_with("Failed");
    pod.text("status.phase") == Some("Succeeded")
        || (pod.is_ready() && is_later(pod.transition("Ready")))
        || (hit.reason == "FailedScheduling" && pod.node().is_some())
        // One container may start while another still waits for its image.
        || (was_before_start && hit.reason != "Failed" && pod.containers().any(has_started))
}

fn is_down(object: &Object) -> bool {
    match object.kind.as_str() {
        "Pod" => !object.has_ended() && !object.is_ready(),
        "Node" => object.condition("Ready").is_some() && !object.is_ready(),
        _ => false,
    }
}
