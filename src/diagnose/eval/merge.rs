//! Merges a rule's instances by key: one problem on forty nodes is one finding.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::instance::Instance;
use super::place::Place;
use super::{evidence, headline};
use crate::base::text::{counted, digest};
use crate::base::time::Time;
use crate::catalog::{Role, Rule};
use crate::cluster::model::{Entity, Layer};
use crate::cluster::world::World;
use crate::report::{Finding, Status, Subject};

/// More findings than this from one rule are not read, so the rest become one.
const MOST_FINDINGS: usize = 15;
/// What each further instance may add to the evidence.
const QUOTES_OF_OTHERS: usize = 2;
const OVERFLOW_KEY: &str = "(others)";

/// A finding whose cause has not been looked for yet.
#[derive(Clone, Debug)]
pub(crate) struct Candidate<'r> {
    pub(crate) rule: &'r Rule,
    pub(crate) finding: Finding,
    pub(crate) place: Place,
    /// When it began, if that is known and not merely "by then".
    pub(crate) onset: Option<Time>,
}

/// Instances of one key. The one with the highest `precedence` supplies the message.
struct Merged {
    instance: Instance,
    /// The subjects that the message is about.
    described: Vec<Subject>,
}

pub(super) struct Merger<'r> {
    rule: &'r Rule,
    /// By key, and then by split.
    by_key: BTreeMap<String, BTreeMap<String, Merged>>,
}

impl<'r> Merger<'r> {
    pub(super) fn new(rule: &'r Rule) -> Self {
        Self { rule, by_key: BTreeMap::new() }
    }

    pub(super) fn add(&mut self, instance: Instance) {
        let described = instance.place.subjects.iter().cloned().collect();
        match self.by_key.entry(instance.key.clone()).or_default().entry(instance.split.clone()) {
            Entry::Vacant(entry) => _ = entry.insert(Merged { instance, described }),
            Entry::Occupied(entry) => entry.into_mut().absorb(Merged { instance, described }),
        }
    }

    pub(super) fn finish(self, world: World) -> Vec<Candidate<'r>> {
        let mut all: Vec<_> = self.by_key.into_values().flat_map(problems).collect();
        all.sort_by_key(|Merged { instance, .. }| {
            Reverse((precedence(instance), instance.place.subjects.len()))
        });
        if all.len() > MOST_FINDINGS {
            let mut rest = all.split_off(MOST_FINDINGS - 1).into_iter();
            all.extend(rest.next().map(|mut others| {
                rest.for_each(|next| others.absorb(next));
                (others.instance.key, others.instance.split) = (OVERFLOW_KEY.into(), String::new());
                others
            }));
        }
        all.into_iter().map(|merged| merged.candidate(self.rule, world)).collect()
    }
}

/// The problems of one key. A replica whose error was not collected is no further problem, if the
/// others have only one.
fn problems(by_split: BTreeMap<String, Merged>) -> Vec<Merged> {
    match <[Merged; 2]>::try_from(Vec::from_iter(by_split.into_values())) {
        Ok([mut untold, mut told])
            if untold.instance.split.is_empty()
                && untold.instance.active <= told.instance.active =>
        {
            untold.instance.split.clone_from(&told.instance.split);
            told.absorb(untold);
            vec![told]
        }
        Ok(both) => both.into(),
        Err(all) => all,
    }
}

/// The most severe instance goes first, and of equals the one nearest to the fault.
fn precedence(instance: &Instance) -> impl Ord + use<> {
    let Instance { active, severity, scope, place, .. } = instance;
    let confidence = instance.bugs.iter().map(|bug| bug.confidence).max();
    let nearness = (Reverse(instance.layer), place.quotes_log && instance.layer == Layer::Pod);
    (*active, Reverse(*scope), !place.only_in_logs, *severity, confidence, nearness)
}

impl Merged {
    fn absorb(&mut self, mut other: Self) {
        if precedence(&other.instance) > precedence(&self.instance) {
            std::mem::swap(self, &mut other);
        }
        let (kept, other) = (&mut self.instance, other.instance);
        // A fault of the platform is not made larger by a workload that has the same error.
        if (kept.active && !other.active)
            || kept.scope < other.scope && kept.severity > other.severity
        {
            return;
        }
        // One text that is relayed by a node, its pool and its operator is one occurrence.
        let kind = |place: &Place| place.subjects.first().map(|subject| subject.kind.clone());
        let is_relayed = other.place.subjects.is_subset(&kept.place.subjects)
            || kind(&other.place) != kind(&kept.place);
        kept.count += if is_relayed && other.count == 1 { 0 } else { other.count };
        if kept.place.only_in_logs || !other.place.only_in_logs {
            kept.first = kept.first.into_iter().chain(other.first).min();
            kept.onset = kept.onset.into_iter().chain(other.onset).min();
        }
        kept.last = kept.last.max(other.last);
        kept.place.join(other.place);
        evidence::add_new(&mut kept.evidence, other.evidence.into_iter().take(QUOTES_OF_OTHERS));
    }

    fn candidate<'r>(self, rule: &'r Rule, world: World) -> Candidate<'r> {
        let Self { instance, described } = self;
        let (clock, cluster) = (world.snapshot.clock, world.snapshot.facts.id.as_deref());
        let whole = [rule.id.as_str(), &instance.key];
        let split = Some(instance.split.as_str()).filter(|split| !split.is_empty());
        let (id, fingerprint) = keys(&[&whole[..], split.as_slice()].concat(), cluster);
        let (former_ids, formerly) = split.map(|_| keys(&whole, cluster)).into_iter().unzip();
        let layer = |subject: &Subject| Entity::Object(subject.clone()).layer(world);
        let mut subjects: Vec<Subject> = instance.place.subjects.iter().cloned().collect();
        subjects.sort_by_cached_key(|subject| (!described.contains(subject), layer(subject)));
        let first_kind = subjects.first().map(|first| &first.kind);
        let alike: Vec<&Subject> =
            subjects.iter().filter(|subject| Some(&subject.kind) == first_kind).collect();
        let mut evidence = instance.evidence;
        evidence.iter_mut().for_each(|item| item.time = clock.shown(item.time));
        let is_operator = first_kind.is_some_and(|kind| kind == "ClusterOperator");
        let is_bare = (rule.role == Role::Symptom && (instance.place.quotes_log || is_operator))
            || (rule.role < Role::Class && instance.place.is_of_job());
        let quote = instance.message.split_once(": ").filter(|_| is_bare).map(|(_, quote)| quote);
        let mut bugs = instance.bugs;
        bugs.sort_by_key(|bug| Reverse(bug.confidence));
        let finding = Finding {
            id,
            fingerprint,
            formerly,
            former_ids,
            rule: rule.id.clone(),
            component: rule.component.clone(),
            severity: instance.severity,
            status: if instance.active { Status::Active } else { Status::Recovered },
            title: rule.title.clone(),
            explanation: rule.explanation.clone(),
            headline: headline::of(&rule.title, &alike, instance.culprit.as_deref(), quote),
            message: instance.message + &others(&alike, &described),
            scope: instance.scope,
            remediation: instance.remediation,
            subjects,
            caused_by: None,
            because: None,
            first_seen: clock.shown(instance.first),
            last_seen: clock.shown(instance.last),
            count: instance.count,
            bugs,
            similar_tickets: Vec::new(),
            evidence,
            accepted: None,
        };
        Candidate { rule, finding, place: instance.place, onset: instance.onset }
    }
}

/// A problem's id and its fingerprint.
fn keys(identity: &[&str], cluster: Option<&str>) -> (String, String) {
    let on_cluster = identity.iter().copied().chain([cluster.unwrap_or_default()]);
    (format!("md-{}", digest(on_cluster)), format!("mdfp-{}", digest(identity.iter().copied())))
}

/// " (and 6 more nodes)", for subjects of the message's kind that it does not describe.
fn others(alike: &[&Subject], described: &[Subject]) -> String {
    let more = alike.iter().filter(|subject| !described.contains(subject)).count();
    let noun = match alike.first().map(|subject| subject.kind.as_str()) {
        _ if more == 0 => return String::new(),
        Some("ClusterOperator") => "operator",
        Some("Node") => "node",
        Some("Pod") => "pod",
        other => other.unwrap_or_default(),
    };
    format!(" (and {})", counted(more, &format!("more {noun}")))
}
