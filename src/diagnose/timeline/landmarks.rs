//! The install, the updates and the onset of each finding.

use std::collections::BTreeSet;

use super::query::Query;
use crate::base::time::{Time, span};
use crate::base::value::Value;
use crate::cluster::filter::{Period, any_allows};
use crate::cluster::snapshot::Snapshot;
use crate::cluster::world::World;
use crate::report::{Finding, Moment, MomentKind, Phase, Severity};

/// The end of an older update is folded into its start.
const UPDATES_IN_FULL: usize = 2;

/// Updates concern every node and component.
pub(super) fn of(world: World, findings: &[Finding], query: &Query, period: Period) -> Vec<Moment> {
    let onsets = findings.iter().filter_map(|finding| {
        let moment = onset(finding, world)?;
        let filter = &query.filter;
        let is_wanted = period.overlaps(moment.time, finding.last_seen.unwrap_or(moment.time))
            && components(finding, world).any(|name| any_allows(&query.components, Some(name)))
            && (filter.nodes.is_empty()
                || moment.nodes.iter().any(|node| filter.admits_node(Some(node))));
        is_wanted.then_some(moment)
    });
    let mut moments = updates(world.snapshot);
    moments.retain(|moment| period.overlaps(moment.time, moment.until.unwrap_or(moment.time)));
    moments.extend(onsets);
    moments
}

/// Every name under which `--component` finds a finding.
pub(super) fn components<'a>(
    finding: &'a Finding,
    world: World<'a>,
) -> impl Iterator<Item = &'a str> {
    let namespaces = finding.subjects.iter().filter_map(|subject| subject.namespace.as_deref());
    [&*finding.component].into_iter().chain(operators(finding, world)).chain(namespaces)
}

fn operators<'a>(finding: &'a Finding, world: World<'a>) -> BTreeSet<&'a str> {
    finding.subjects.iter().filter_map(|subject| world.topology.operator_for(subject)).collect()
}

fn onset(finding: &Finding, world: World) -> Option<Moment> {
    let snapshot = world.snapshot;
    let time = finding.first_seen.or(finding.last_seen).or(snapshot.clock.now())?;
    let nodes = finding.subjects.iter().filter_map(|subject| match subject.kind.as_str() {
        "Node" => Some(subject.name.as_str()),
        _ => snapshot.objects.find(subject)?.node(),
    });
    let standing = if finding.is_active() { "" } else { " (recovered)" };
    let by_then = if finding.first_seen.is_some() { "" } else { " (by this time)" };
    Some(Moment {
        time,
        until: finding.last_seen.filter(|last| !finding.is_active() && *last > time),
        kind: MomentKind::Finding,
        severity: if finding.is_active() { finding.severity } else { Severity::Info },
        component: Some(finding.component.clone()),
        components: operators(finding, world).into_iter().map(Into::into).collect(),
        finding: Some(finding.id.clone()),
        nodes: nodes.collect::<BTreeSet<_>>().into_iter().map(Into::into).collect(),
        text: format!("{}{standing}{by_then}: {}", finding.title, finding.message),
        count: 1,
    })
}

fn updates(snapshot: &Snapshot) -> Vec<Moment> {
    let Some(cluster_version) = snapshot.objects.cluster_version() else { return Vec::new() };
    let history = cluster_version.value.at("status.history").items();
    let version =
        |entry: &'_ Value| entry.text("version").unwrap_or("an unnamed release").to_owned();
    let mut moments = Vec::new();
    for (age, entry) in history.iter().enumerate() {
        let time = |key| Time::parse(entry.text(key)?);
        let what = match history.get(age + 1) {
            Some(previous) => format!("Update from {} to {}", version(previous), version(entry)),
            None => format!("Install of {}", version(entry)),
        };
        let (started, ended) = (time("startedTime"), time("completionTime"));
        let after = started.zip(ended).map(|(a, b)| format!(" after {}", span(b.since(a))));
        let (severity, ending) = match entry.text("state") {
            Some("Completed") => (Severity::Info, "completed"),
            _ => (Severity::Warning, "was left unfinished"),
        };
        let ending = format!("{what} {ending}{}", after.unwrap_or_default());
        if let Some(started) = started.filter(|_| age >= UPDATES_IN_FULL) {
            moments.push(Moment { until: ended, ..update(started, severity, ending) });
        } else {
            moments
                .extend(started.map(|time| update(time, Severity::Info, format!("{what} began"))));
            moments.extend(ended.map(|time| update(time, severity, ending)));
        }
    }
    let facts = &snapshot.facts;
    if let (Some(Phase::Refused), Some(time)) = (facts.phase, facts.started) {
        let target = facts.target_version.as_deref().unwrap_or("an unnamed release");
        moments.push(update(time, Severity::Warning, format!("Update to {target} was refused")));
    }
    moments
}

fn update(time: Time, severity: Severity, text: String) -> Moment {
    let kind = MomentKind::Update;
    Moment {
        time,
        until: None,
        kind,
        severity,
        component: None,
        components: Vec::new(),
        finding: None,
        nodes: Vec::new(),
        text,
        count: 1,
    }
}
