//! What a CI job's steps and tests need, and what an install needs of the cluster.
//!
//! These needs are known from the job's own records, so they replace the walk through the model.
//! What a step or a test printed explains nothing in the cluster: it is about a past moment.

use super::link::{Link, Strength};
use super::trouble::Trouble;
use crate::base::value::Value;
use crate::catalog::Role;
use crate::cluster::job::{INSTALL, KINDS, STEP, TEST_FAILURE};
use crate::cluster::model::Layer;
use crate::cluster::object::Object;
use crate::cluster::world::World;
use crate::report::{Finding, Scope, Severity};

/// So many of a root's consequences show how it failed the job.
const MOST_OUTCOMES: usize = 2;

/// The step, failure or install that a finding is about. Of several, the first to fail.
pub(super) fn part_of<'a>(trouble: &Trouble, world: World<'a>) -> Option<&'a Object> {
    let subjects =
        trouble.finding.subjects.iter().filter(|subject| KINDS.contains(&&*subject.kind));
    subjects
        .filter_map(|subject| world.snapshot.objects.find(subject))
        .min_by_key(|part| turn(part))
}

/// Orders what failed the job: the first step, then its install or its tests, then later steps.
pub(super) fn turn(part: &Object) -> (bool, bool, i64) {
    let turn = part.value.get("turn").as_int().unwrap_or(0);
    (part.kind == STEP && turn > 0, part.kind != STEP, turn)
}

pub(super) fn links(troubles: &[Trouble], world: World) -> Vec<Link> {
    let failed: Vec<Failed> = (troubles.iter().enumerate())
        .filter(|(_, trouble)| {
            trouble.finding.is_active() && trouble.finding.severity > Severity::Info
        })
        .map(|(position, trouble)| Failed {
            position,
            trouble,
            part: part_of(trouble, world),
            world,
        })
        .collect();
    let mut links = Vec::new();
    for waiter in failed.iter().filter(|waiter| waiter.part.is_some() || waiter.is_bootstrap()) {
        for other in failed.iter().filter(|other| other.position != waiter.position) {
            let link = |cause: &Failed, effect: &Failed, (strength, because)| Link {
                cause: cause.position,
                effect: effect.position,
                strength,
                distance: cause.distance(),
                because,
            };
            links.extend(waiter.needs(other).map(|need| link(other, waiter, need)));
            if waiter.is_bootstrap() && other.needs_control_plane() {
                let because = "the control plane never came up".to_owned();
                links.push(link(waiter, other, (Strength::LoggedNearby, because)));
            }
        }
    }
    links
}

/// A root also cites the lines in which the job or the install gave up because of it. A step
/// only repeats those, unless it ran out of time. The root is the first of the incident.
pub(super) fn cite_outcome(
    incident: &[usize],
    troubles: &[Trouble],
    findings: &mut [Finding],
    world: World,
) {
    let (root, own) = (incident[0], part_of(&troubles[incident[0]], world));
    let is_outcome = |member: &&usize| {
        part_of(&troubles[**member], world).is_some_and(|part| {
            own.is_none_or(|own| !std::ptr::eq(own, part))
                && (part.kind != STEP || part.value.get("timed_out").is_true())
        })
    };
    let outcomes = incident.iter().filter(is_outcome);
    let lines = outcomes.filter_map(|outcome| findings[*outcome].evidence.first());
    let cited = &findings[root].evidence;
    let lines = lines.filter(|line| cited.iter().all(|own| !own.text.contains(&line.text)));
    let lines: Vec<_> = lines.take(MOST_OUTCOMES).cloned().collect();
    findings[root].evidence.extend(lines);
}

struct Failed<'f, 'a> {
    position: usize,
    trouble: &'f Trouble<'a>,
    /// `None` for a finding about the cluster.
    part: Option<&'f Object>,
    world: World<'f>,
}

type Need = (Strength, String);

impl Failed<'_, '_> {
    fn needs(&self, other: &Self) -> Option<Need> {
        match (self.part, other.part) {
            (Some(own), Some(its)) if std::ptr::eq(own, its) => {
                let because = "both are about one failure".to_owned();
                other
                    .trouble
                    .says_more_than(self.trouble)
                    .then_some((Strength::SameEntity, because))
            }
            _ if self.trouble.role == Role::Cause => None,
            (Some(own), Some(its)) => {
                needs_within_job(own, its).map(|why| (Strength::Structural, why))
            }
            (_, None) if self.is_bootstrap() => self.bootstrap_needs(other),
            (Some(own), None) if own.kind != STEP => self.needs_of_cluster(own, other),
            _ => None,
        }
    }

    /// An install, an update or a test that waited for an operator or watched it.
    fn needs_of_cluster(&self, own: &Object, other: &Self) -> Option<Need> {
        let waits = own.text("stage") == Some("operators")
            || matches!(own.text("sort"), Some("install" | "update"));
        let awaited = own.value.get("operators").items().iter().filter(|_| waits);
        let mut named = awaited.chain([own.value.get("operator")]).filter_map(Value::as_str);
        let is_status = other.trouble.layer == Layer::Operator;
        let operators = &other.trouble.place.operators;
        if let Some(operator) =
            named.find(|name| operators.contains(*name) && (is_status || other.is_error()))
        {
            let verb = if waits { "waited for" } else { "watched" };
            return Some((Strength::Blamed, format!("it {verb} operator {operator}")));
        }
        if other.is_error()
            && other.trouble.error.is_some_and(|error| self.trouble.text.contains(error))
        {
            return Some((Strength::SameError, "it has the same error".into()));
        }
        let is_summary = other.trouble.layer >= Layer::Operator
            || other
                .trouble
                .finding
                .subjects
                .iter()
                .any(|subject| subject.kind == "MachineConfigPool");
        let names_none = own.value.get("operators").items().is_empty();
        let holds = waits
            && other.is_error()
            && (other.trouble.layer == Layer::ClusterVersion || (names_none && is_summary));
        holds.then(|| {
            (Strength::Circumstantial, "it waited for the cluster to reach its release".into())
        })
    }

    /// The installer waits for the bootstrap machine, and that for the control plane.
    fn bootstrap_needs(&self, other: &Self) -> Option<Need> {
        let because = |why: &str| why.to_owned();
        if other.is_bootstrap() {
            self.part
                .map(|_| (Strength::Structural, because("it waited for the bootstrap machine")))
        } else if other.trouble.finding.scope != Scope::Platform || other.trouble.place.only_in_logs
        {
            None
        } else {
            let is_beneath = other.is_error() || other.trouble.is_node_down;
            let strength = if other.trouble.layer <= Layer::Pod {
                Strength::Structural
            } else {
                Strength::Circumstantial
            };
            (is_beneath && other.is_of_control_plane())
                .then(|| (strength, because("the bootstrap waits for the control plane")))
        }
    }

    /// The installer's wait for the bootstrap, or the wait of the bootstrap machine's own unit.
    fn is_bootstrap(&self) -> bool {
        let topology = self.world.topology;
        match (self.part, &self.trouble.place.unit) {
            (Some(part), _) => part.kind == INSTALL && part.text("stage") == Some("bootstrap"),
            (None, Some(unit)) => {
                topology.identifiers_of(&topology.producers.bootstrap.unit).contains(unit)
            }
            (None, None) => false,
        }
    }

    /// No worker exists before the bootstrap ends, so any node is the control plane's.
    fn is_of_control_plane(&self) -> bool {
        let (needed, operators) =
            (&self.world.topology.producers.bootstrap.operators, &self.trouble.place.operators);
        let is_operators = needed.iter().any(|operator| operators.contains(operator));
        is_operators
            || (operators.is_empty() && self.trouble.layer < Layer::Operator)
            || self.trouble.layer == Layer::Node
    }

    fn needs_control_plane(&self) -> bool {
        self.part.is_none()
            && !self.is_bootstrap()
            && !self.is_of_control_plane()
            && self.trouble.role < Role::Cause
    }

    fn is_error(&self) -> bool {
        self.trouble.finding.severity >= Severity::Error
    }

    /// Among several things that are needed, the nearest is the likeliest cause: the first of the
    /// job's parts, or an operator with an error of its own that itself needs the least.
    fn distance(&self) -> usize {
        let topology = self.world.topology;
        if let Some(part) = self.part {
            return turn(part).2.unsigned_abs() as usize;
        }
        let needs =
            self.trouble.place.operators.iter().map(|operator| topology.needs(operator).len());
        let lacks = 2 * usize::from(!self.is_error()) + usize::from(!self.trouble.has_own_error());
        lacks * topology.operators.len() + needs.min().unwrap_or(0)
    }
}

fn needs_within_job(own: &Object, other: &Object) -> Option<String> {
    let ran_it = own.kind == STEP && other.text("step") == Some(&own.name);
    let ended_itself = own.value.get("ran").is_true() && !own.value.get("timed_out").is_true();
    let is_named = |field| own.text(field) == Some(&other.name);
    match other.kind.as_str() {
        INSTALL if ran_it => Some("it ran the installer".into()),
        INSTALL if own.text("sort") == Some("install") => Some("it reports on the install".into()),
        TEST_FAILURE if ran_it && (ended_itself || other.text("sort") == Some("update")) => {
            Some("it reported that failure".into())
        }
        TEST_FAILURE if is_named("during") => {
            Some("it failed while that operator was in a bad state".into())
        }
        TEST_FAILURE if is_named("after") => {
            Some("a run that fails there reaches no later test".into())
        }
        STEP if is_named("after") => {
            Some(format!("it ran after {} had failed to give it a cluster", other.name))
        }
        _ => None,
    }
}
