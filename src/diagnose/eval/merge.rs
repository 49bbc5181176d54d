//! Merges a rule's instances by key: one problem on forty nodes is one finding.

use std::cmp::Reverse;
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use super::instance::Instance;
use crate::base::text::{counted, digest};
use crate::base::time::Time;
use crate::catalog::Rule;
use crate::catalog::expr::World;
use crate::report::{Evidence, Finding, Status, Subject};

/// More findings than this from one rule are not read, so the rest become one.
const MOST_FINDINGS: usize = 15;
const MOST_EVIDENCE: usize = 8;
const OVERFLOW_KEY: &str = "(others)";

/// A finding before ranking, with where it sits in the cluster.
#[derive(Debug)]
pub(crate) struct Candidate<'r> {
    pub(crate) rule: &'r Rule,
    pub(crate) finding: Finding,
    pub(crate) nodes: BTreeSet<String>,
    pub(crate) operators: BTreeSet<String>,
    /// When it began, if that is known and not merely "by then".
    pub(crate) onset: Option<Time>,
}

pub(super) struct Merger<'r> {
    rule: &'r Rule,
    /// Each with the number of subjects that its message speaks for.
    by_key: BTreeMap<String, (Instance, usize)>,
}

impl<'r> Merger<'r> {
    pub(super) fn new(rule: &'r Rule) -> Self {
        Self { rule, by_key: BTreeMap::new() }
    }

    pub(super) fn add(&mut self, instance: Instance) {
        let described = instance.subjects.len();
        match self.by_key.entry(instance.key.clone()) {
            Entry::Vacant(entry) => _ = entry.insert((instance, described)),
            Entry::Occupied(entry) => absorb(entry.into_mut(), (instance, described)),
        }
    }

    pub(super) fn finish(self, world: World) -> Vec<Candidate<'r>> {
        let mut all: Vec<_> = self.by_key.into_values().collect();
        all.sort_by_key(|(it, _)| Reverse((weight(it), it.subjects.len())));
        if all.len() > MOST_FINDINGS {
            let mut rest = all.split_off(MOST_FINDINGS - 1).into_iter();
            all.extend(rest.next().map(|mut others| {
                rest.for_each(|next| absorb(&mut others, next));
                others.0.key = OVERFLOW_KEY.into();
                others
            }));
        }
        all.into_iter().map(|(it, described)| candidate(self.rule, it, described, world)).collect()
    }
}

/// The weightiest instance speaks for the others. ClusterVersion only relays what they say.
fn weight(instance: &Instance) -> impl Ord + use<> {
    let confidence = instance.bugs.iter().map(|bug| bug.confidence).max();
    let is_relayed = instance.subjects.iter().all(|subject| subject.kind == "ClusterVersion");
    (instance.active, instance.severity, confidence, !is_relayed, !instance.nodes.is_empty())
}

fn absorb(kept: &mut (Instance, usize), mut other: (Instance, usize)) {
    if weight(&other.0) > weight(&kept.0) {
        std::mem::swap(kept, &mut other);
    }
    let (kept, mut other) = (&mut kept.0, other.0);
    if kept.active && !other.active {
        return;
    }
    // One text that is relayed by a node, its pool and its operator is one occurrence.
    let kind = |instance: &Instance| instance.subjects.first().map(|it| it.kind.clone());
    let is_relayed = other.subjects.is_subset(&kept.subjects) || kind(&other) != kind(kept);
    let is_repeat = is_relayed && other.count == 1;
    kept.count += if is_repeat { 0 } else { other.count };
    kept.subjects.extend(other.subjects);
    kept.nodes.extend(other.nodes);
    kept.operators.extend(other.operators);
    kept.first = kept.first.into_iter().chain(other.first).min();
    kept.onset = kept.onset.into_iter().chain(other.onset).min();
    kept.last = kept.last.max(other.last);
    other.evidence.truncate(MOST_EVIDENCE.saturating_sub(kept.evidence.len()).min(2));
    kept.evidence.extend(other.evidence);
}

fn candidate<'r>(rule: &'r Rule, it: Instance, described: usize, world: World) -> Candidate<'r> {
    let (clock, cluster) = (world.snapshot.clock, world.snapshot.facts.id.as_deref());
    let identity = [rule.id.as_str(), &it.key];
    let mut subjects: Vec<Subject> = it.subjects.into_iter().collect();
    subjects.sort_by_key(|subject| subject.kind == "ClusterVersion");
    let mut evidence: Vec<Evidence> = Vec::new();
    for item in it.evidence {
        let is_same_line = |kept: &Evidence| {
            item.line.is_some()
                && (&kept.file, kept.line, &kept.object) == (&item.file, item.line, &item.object)
                && kept.time == item.time
        };
        let is_new = |kept: &Evidence| {
            !is_same_line(kept) && (&kept.object, &kept.text) != (&item.object, &item.text)
        };
        if evidence.len() < MOST_EVIDENCE && evidence.iter().all(is_new) {
            evidence.push(Evidence { time: clock.shown(item.time), ..item });
        }
    }
    let mut bugs = it.bugs;
    bugs.sort_by_key(|bug| Reverse(bug.confidence));
    let finding = Finding {
        id: format!("md-{}", digest(identity.into_iter().chain([cluster.unwrap_or_default()]))),
        fingerprint: format!("mdfp-{}", digest(identity)),
        rule: rule.id.clone(),
        component: rule.component.clone(),
        severity: it.severity,
        status: if it.active { Status::Active } else { Status::Recovered },
        title: rule.title.clone(),
        explanation: rule.explanation.clone(),
        message: it.message + &others(&subjects, described),
        remediation: it.remediation,
        subjects,
        caused_by: None,
        first_seen: clock.shown(it.first),
        last_seen: clock.shown(it.last),
        count: it.count,
        bugs,
        evidence,
        accepted: None,
    };
    Candidate { rule, finding, nodes: it.nodes, operators: it.operators, onset: it.onset }
}

/// " (and 6 more nodes)", counting the commonest kind of subject.
fn others(subjects: &[Subject], described: usize) -> String {
    let mut by_kind: BTreeMap<&str, usize> = BTreeMap::new();
    for subject in subjects {
        *by_kind.entry(&subject.kind).or_default() += 1;
    }
    match by_kind.into_iter().max_by_key(|(_, count)| *count) {
        Some((kind, count)) if count > described.max(1) => {
            let noun = kind.strip_prefix("Cluster").filter(|it| *it == "Operator").unwrap_or(kind);
            let noun = if matches!(noun, "Node" | "Pod" | "Operator") {
                noun.to_lowercase()
            } else {
                noun.into()
            };
            format!(" (and {})", counted(count - described.max(1), &format!("more {noun}")))
        }
        _ => String::new(),
    }
}
