//! Binds a signature: one hit for each subject about which its text was found.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::gaps::{self, Need};
use super::{log_hits, recovery};
use crate::base::redact::mask;
use crate::base::text::excerpt;
use crate::catalog::Signature;
use crate::catalog::expr::{Answer, Val};
use crate::catalog::plan::{Place, Plan, StatusPlace, Watch, allows};
use crate::cluster::hit::{Hit, LONGEST_QUOTE, LONGEST_TEXT};
use crate::cluster::model::Entity;
use crate::cluster::snapshot::{Container, Instance, Message, Source};
use crate::cluster::world::World;
use crate::report::{Scope, Subject};

pub(super) fn of<'a>(
    signature: &Signature,
    plan: &Plan,
    need: Need,
    world: World<'a>,
) -> Answer<'a> {
    let gap = gaps::of_places(&plan.watches[signature.watch].places, need, world).map(Rc::new);
    Ok(Val::list(found(signature, plan, world).into_iter().map(Val::hit), gap))
}

pub(crate) fn found(signature: &Signature, plan: &Plan, world: World) -> Vec<Hit> {
    let watch = &plan.watches[signature.watch];
    let mut hits = of_messages(signature, watch, world);
    if signature.skips_workloads {
        hits.retain(|hit| !is_from_workloads_program(hit, world));
    }
    hits.extend(log_hits::of(signature, world));
    hits
}

/// A user's own etcd logs the same errors as the platform's, and they say nothing of that one.
fn is_from_workloads_program(hit: &Hit, world: World) -> bool {
    let scope = |subject: &Subject| Entity::Object(subject.clone()).scope(world);
    matches!(hit.source, Some(Source::LastWords | Source::NewError))
        && hit.subject.as_ref().map(scope) == Some(Scope::Workload)
}

fn of_messages(signature: &Signature, watch: &Watch, world: World) -> Vec<Hit> {
    let mut by_subject: BTreeMap<(&Subject, String), Vec<(&Message, &str)>> = BTreeMap::new();
    let snapshot = world.snapshot;
    for message in snapshot.candidates[signature.watch].iter().map(|at| &snapshot.messages[*at]) {
        if !watch.places.iter().any(|place| covers(place, message)) {
            continue;
        }
        if let Some(line) = matching_line(watch, &message.text) {
            let group = watch
                .matching(line)
                .map(|pattern| watch.group_of(pattern, line))
                .unwrap_or_default();
            by_subject.entry((&message.subject, group)).or_default().push((message, line));
        }
    }
    by_subject.into_values().filter_map(|found| fold(found, signature, watch, world)).collect()
}

/// An operator's message has one line for each of its causes, so `unless` is judged by line.
fn matching_line<'t>(watch: &Watch, text: &'t str) -> Option<&'t str> {
    let is_followed = watch.followed_by.as_ref().is_none_or(|pattern| pattern.is_match(text));
    let mut candidates = text.lines().chain([text]);
    candidates.find(|line| is_followed && watch.matching(line).is_some())
}

fn covers(place: &Place, message: &Message) -> bool {
    match (place, message.source) {
        (Place::Status(_), Source::Termination) => false,
        // It tells of a past moment, and perhaps of another cluster, so a rule must ask for it.
        (Place::Status(place), Source::Output) => {
            place.is_of_a_job() && allows(&place.kind, &message.subject.kind)
        }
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
    // Insights says of an event only in which namespace it was, and most are about pods.
    let is_vague = message.source == Source::Event && message.subject.kind == "Namespace";
    (is_relayed || holds(&place.operator, &message.operator))
        && (allows(&place.kind, &message.subject.kind) || (is_vague && allows(&place.kind, "Pod")))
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
        let (focus, captures) = (watch.focus(line)?, watch.captures(line));
        let mut hit = Hit::of_message(message, &excerpt(line, focus.clone(), LONGEST_QUOTE));
        (hit.text, hit.captures) = (excerpt(line, focus, LONGEST_TEXT), captures);
        hit.uncut = (line.len() > LONGEST_TEXT).then(|| mask(line).into_owned());
        Some(hit)
    });
    let mut hit = Hit { count, first, last, ..hits.next()? };
    let others = hits.filter(|other| other.text != hit.text);
    hit.evidence.extend(others.flat_map(|other| other.evidence));
    hit.active = is_standing || recovery::is_active(&hit, None, signature, world);
    Some(hit)
}
