//! Binds a signature: one hit for each subject about which its text was found.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{gaps, log_hits};
use crate::catalog::Signature;
use crate::expr::{Answer, Val, World};
use crate::hit::{Hit, LONGEST_EVIDENCE};
use crate::object::Object;
use crate::plan::{Place, Plan, StatusPlace, Watch, allows};
use crate::report::Subject;
use crate::snapshot::{Container, Instance, Message, Source};
use crate::text::excerpt;
use crate::time::Time;

pub(super) fn of<'a>(signature: &Signature, plan: &Plan, world: World<'a>) -> Answer<'a> {
    let watch = &plan.watches[signature.watch];
    let mut hits = of_messages(signature, watch, world);
    hits.extend(log_hits::of(signature, world));
    let gap = gaps::of_places(&watch.places, world).map(Rc::new);
    Ok(Val::list(hits.into_iter().map(Val::hit), gap))
}

fn of_messages(signature: &Signature, watch: &Watch, world: World) -> Vec<Hit> {
    let mut by_subject: BTreeMap<(&Subject, String), Vec<(&Message, &str)>> = BTreeMap::new();
    for message in &world.snapshot.messages {
        if !watch.places.iter().any(|place| covers(place, message)) {
            continue;
        }
        if let Some(line) = matching_line(watch, &message.text) {
            let group = watch.matching(line).map(|it| watch.group_of(it, line)).unwrap_or_default();
            by_subject.entry((&message.subject, group)).or_default().push((message, line));
        }
    }
    by_subject.into_values().filter_map(|found| fold(found, signature, watch, world)).collect()
}

/// An operator's message has one line for each of its causes, so `unless` is judged by line.
fn matching_line<'t>(watch: &Watch, text: &'t str) -> Option<&'t str> {
    if !watch.may_match(text.as_bytes()) {
        return None;
    }
    let is_followed = watch.followed_by.as_ref().is_none_or(|pattern| pattern.is_match(text));
    let mut candidates = text.lines().chain([text]);
    candidates.find(|line| is_followed && watch.matching(line).is_some())
}

fn covers(place: &Place, message: &Message) -> bool {
    match (place, message.source) {
        (Place::Status(_), Source::Termination) => false,
        (Place::Status(place), _) => covers_status(place, message),
        // A termination message is the end of a log that may not have been collected.
        (Place::Logs(place), Source::Termination) => place.covers(&Container {
            namespace: message.subject.namespace.clone().unwrap_or_default(),
            pod: message.subject.name.clone(),
            name: message.container.clone().unwrap_or_default(),
            instance: Instance::Previous,
        }),
        _ => false,
    }
}

fn covers_status(place: &StatusPlace, message: &Message) -> bool {
    let holds = |glob: &Option<_>, value: &Option<String>| {
        glob.is_none() || value.as_ref().is_some_and(|value| allows(glob, value))
    };
    // ClusterVersion relays what the operators say.
    let is_relayed = message.subject.kind == "ClusterVersion";
    (is_relayed || holds(&place.operator, &message.operator))
        && allows(&place.kind, &message.subject.kind)
        && holds(&place.namespace, &message.subject.namespace)
        && holds(&place.condition, &message.condition)
        && place.source.is_none_or(|source| source == message.source)
        && (!message.advisory || place.condition.is_some())
}

/// The messages are about one subject, and sorted with the most direct source first.
fn fold(
    found: Vec<(&Message, &str)>,
    signature: &Signature,
    watch: &Watch,
    world: World,
) -> Option<Hit> {
    const MOST_QUOTED: usize = 2;
    let messages = || found.iter().map(|(message, _)| *message);
    let count = messages().map(|message| message.count).sum();
    let first = messages().filter_map(|message| message.first).min();
    let last = messages().filter_map(|message| message.last).max();
    let is_standing = messages().any(|message| message.source.is_standing());
    let has_lasted =
        first.zip(last).is_none_or(|(first, last)| last.since(first) >= signature.lasting);
    if !has_lasted || (!is_standing && count < signature.at_least) {
        return None;
    }
    let mut quoted = found.clone();
    quoted.sort_by_key(|(message, _)| {
        (!message.source.is_standing(), message.source, std::cmp::Reverse(message.last))
    });
    let mut hits = quoted.into_iter().take(MOST_QUOTED).filter_map(|(message, line)| {
        let (focus, captures) = watch.details(line)?;
        Some(Hit { captures, ..Hit::of_message(message, &excerpt(line, focus, LONGEST_EVIDENCE)) })
    });
    let mut hit = Hit { count, first, last, ..hits.next()? };
    hit.evidence
        .extend(hits.filter(|other| other.text != hit.text).flat_map(|other| other.evidence));
    hit.active = is_standing || is_still_happening(&hit, None, signature, world);
    if hit.active && !is_standing && has_moved_on(&hit, world) {
        hit.active = false;
    }
    Some(hit)
}

/// Events outlive what they were about: the pod is gone, or has since become ready.
fn has_moved_on(hit: &Hit, world: World) -> bool {
    let Some(subject) = hit.subject.as_ref().filter(|subject| subject.kind == "Pod") else {
        return false;
    };
    match world.snapshot.objects.find(subject) {
        Some(pod) if pod.text("status.phase") == Some("Succeeded") => true,
        Some(pod) => {
            pod.is_ready()
                && pod.transition("Ready").zip(hit.last).is_some_and(|(ready, last)| ready >= last)
        }
        None => false,
    }
}

/// Recovery needs evidence: the text stopped well before `end`, or stopped with the install,
/// and its subject is not still in the trouble that began then.
pub(super) fn is_still_happening(
    hit: &Hit,
    end: Option<Time>,
    signature: &Signature,
    world: World,
) -> bool {
    let (snapshot, grace) = (world.snapshot, &world.topology.grace);
    let Some((last, end)) = hit.last.zip(end.or(snapshot.clock.now())) else { return true };
    let is_recent = end.since(last) <= signature.quiet_after.unwrap_or(grace.quiet_after.0);
    let ended_with_install = snapshot.facts.installed.is_some_and(|installed| last <= installed);
    let subject = hit.subject.as_ref().and_then(|subject| snapshot.objects.find(subject));
    let is_unresolved = subject.and_then(trouble_onset).is_some_and(|onset| {
        onset.is_none_or(|onset| onset.since(last) <= grace.reporting_delay.0)
    });
    (is_recent && !ended_with_install) || is_unresolved
}

/// `Some` if a pod or node is in trouble, with when that began.
fn trouble_onset(object: &Object) -> Option<Option<Time>> {
    let is_down = match object.kind.as_str() {
        "Pod" => !object.has_ended() && !object.is_ready(),
        "Node" => object.condition("Ready").is_some() && !object.is_ready(),
        _ => false,
    };
    is_down.then(|| object.transition("Ready"))
}
