//! A finding, described as a bug record describes a failure: what fails, how, and in which words.

use crate::base::value::Value;
use crate::catalog::plan::allows;
use crate::catalog::{FailureKind, Record, Site};
use crate::cluster::model::{Entity, Health, health};
use crate::cluster::object::{Object, is_crashing};
use crate::cluster::snapshot::{ALERT, Line, Log, Origin};
use crate::cluster::world::World;
use crate::diagnose::eval::Candidate;
use crate::report::{Finding, Severity, Subject};

/// Of a finding about thousands of pods, so many stand for all.
const MOST_PODS: usize = 8;

pub(super) struct Failure<'a> {
    pub(super) finding: &'a mut Finding,
    pub(super) candidate: &'a Candidate<'a>,
    pub(super) world: World<'a>,
    /// Empty if nothing is failing.
    pub(super) kinds: Vec<FailureKind>,
    pods: Vec<&'a Object>,
}

/// How well a record's place fits what fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// Another program of the same component, or any object of the same kind.
    Loose,
    /// The same pod, and another of its containers.
    Pod,
    /// The same container, unit or operator.
    Exact,
}

impl<'a> Failure<'a> {
    pub(super) fn of(
        finding: &'a mut Finding,
        candidate: &'a Candidate<'a>,
        world: World<'a>,
    ) -> Self {
        let pods = finding.subjects.iter().filter(|subject| subject.kind == "Pod").take(MOST_PODS);
        let pods = pods.filter_map(|pod| world.snapshot.objects.find(pod)).collect();
        let mut failure = Self { finding, candidate, world, kinds: Vec::new(), pods };
        failure.kinds = failure.kinds();
        failure
    }

    fn kinds(&self) -> Vec<FailureKind> {
        let (place, facts) = (&self.candidate.place, &self.world.snapshot.facts);
        let is_failing = |entity: &Entity| health(entity, self.world) == Health::Failing;
        let is_broken = self.finding.severity >= Severity::Error
            || (self.finding.severity == Severity::Warning
                && !place.only_in_logs
                && place.entities.iter().any(is_failing));
        if !is_broken || !self.finding.is_active() {
            return Vec::new();
        }
        let dead = || self.pods.iter().flat_map(|pod| dead_containers(pod));
        let is_out_of_memory = |status: &Value| {
            let reasons = ["state.terminated.reason", "lastState.terminated.reason"];
            reasons.iter().any(|reason| status.text(reason) == Some("OOMKilled"))
        };
        let is_about = |kind: &str| place.subjects.iter().any(|subject| subject.kind == kind);
        let kinds = match dead().next() {
            Some(_) if dead().any(is_out_of_memory) => vec![FailureKind::Oom],
            Some(_) => vec![FailureKind::Crash],
            None if place.unit.is_some() => vec![FailureKind::Crash, FailureKind::NotReady],
            None if is_about(ALERT) => vec![FailureKind::Alert],
            None => vec![FailureKind::NotReady, FailureKind::Degraded],
        };
        let updating = facts.is_updating() || facts.is_update_requested();
        (kinds.into_iter())
            .chain(updating.then_some(FailureKind::UpdateStuck))
            .chain(facts.is_installing().then_some(FailureKind::InstallFails))
            .collect()
    }

    pub(super) fn has_dead_container(&self) -> bool {
        self.pods.iter().any(|pod| dead_containers(pod).next().is_some())
    }

    /// Whether it fails in the very way that the record says.
    pub(super) fn fails_like(&self, record: &Record) -> bool {
        self.kinds.iter().any(|kind| record.failure.contains(kind))
    }

    pub(super) fn lists(&self, record: &Record) -> bool {
        self.finding.bugs.iter().any(|bug| record.has_id(&bug.id))
    }

    pub(super) fn claims(&self, record: &Record) -> bool {
        self.finding.claimed_bugs().any(|bug| record.has_id(&bug.id))
    }

    pub(super) fn fit(&self, record: &Record) -> Option<Fit> {
        let is_own = self.candidate.place.operators.contains(&record.component);
        let of_sites = record.sites.iter().map(|site| self.fit_of_site(site));
        of_sites.max()?.or(is_own.then_some(Fit::Loose))
    }

    fn fit_of_site(&self, site: &Site) -> Option<Fit> {
        let (place, topology) = (&self.candidate.place, self.world.topology);
        let fit = |subject: &Subject| match site {
            Site::Logs(logs) => {
                let namespace = subject.namespace.as_deref().filter(|_| subject.kind == "Pod")?;
                // A hosted control plane has pods of the platform's names, in any other namespace.
                let is_hosted = logs.namespace.as_str() == "*";
                if !logs.namespace.matches(namespace)
                    || is_hosted && topology.is_platform(namespace)
                {
                    return None;
                }
                let pod = self.world.snapshot.objects.find(subject);
                let mut dead = pod.into_iter().flat_map(dead_containers).peekable();
                let is_named = |status: &Value| {
                    allows(&logs.container, status.text("name").unwrap_or_default())
                };
                let has_no_dead = dead.peek().is_none();
                match (allows(&logs.pod, &subject.name), dead.any(is_named)) {
                    (true, true) => Some(Fit::Exact),
                    _ if is_hosted && logs.pod.is_none() => None,
                    (true, false) => Some(if has_no_dead { Fit::Exact } else { Fit::Pod }),
                    (false, _) => (!is_hosted).then_some(Fit::Loose),
                }
            }
            Site::Status(status) => match &status.operator {
                Some(operator) => {
                    let is_it =
                        subject.kind == "ClusterOperator" && operator.matches(&subject.name);
                    is_it.then_some(Fit::Exact)
                }
                None => (allows(&status.kind, &subject.kind)
                    && allows(&status.namespace, subject.namespace.as_deref().unwrap_or_default()))
                .then_some(Fit::Loose),
            },
            Site::Unit(_) => None,
        };
        match (site, &place.unit) {
            (Site::Unit(name), Some(unit)) => {
                topology.identifiers_of(name).contains(unit).then_some(Fit::Exact)
            }
            _ => self.finding.subjects.iter().take(MOST_PODS).filter_map(fit).max(),
        }
    }

    /// Its errors, with the stack and the last lines of its dead containers.
    pub(super) fn text(&self) -> String {
        let mut lines: Vec<&str> = Vec::new();
        for quote in &self.finding.evidence {
            let context = quote.before.iter().chain(&quote.after);
            lines.extend([&quote.text].into_iter().chain(context).map(String::as_str));
        }
        for log in self.pods.iter().flat_map(|pod| self.logs_of_dead(pod)) {
            let digest = &log.digest;
            let errors = digest.errors.values().map(|error| &error.last);
            if let Some(Line { before, text, after, .. }) = digest.fatal.as_deref() {
                lines.extend(before.iter().chain([text]).chain(after).map(String::as_str));
            }
            lines.extend(digest.tail.iter().map(|line| &*line.text));
            lines.extend(errors.map(|line| line.text.as_str()));
        }
        lines.join("\n")
    }

    fn logs_of_dead(&self, pod: &'a Object) -> impl Iterator<Item = &'a Log> + use<'a> {
        let namespace = pod.namespace().unwrap_or_default();
        let logs = self.world.snapshot.container_logs(namespace, Some(&pod.name));
        logs.iter().filter(|log| match &log.origin {
            Origin::Container(container) => {
                dead_containers(pod).any(|status| status.text("name") == Some(&container.name))
            }
            _ => false,
        })
    }
}

/// Those that have crashed, even if they run again for the moment.
fn dead_containers(pod: &Object) -> impl Iterator<Item = &Value> {
    let has_died = |status: &Value| {
        let codes = ["state.terminated.exitCode", "lastState.terminated.exitCode"];
        codes.iter().any(|code| status.at(code).as_int().is_some_and(|code| code != 0))
    };
    // Beside a container that is down now, one that died once and came back does not count.
    let is_any_down = pod.containers().any(is_crashing);
    pod.containers()
        .filter(move |status| if is_any_down { is_crashing(status) } else { has_died(status) })
}
