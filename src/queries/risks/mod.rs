//! Decides whether a cluster can take an update: what blocks it, and which known risks apply.
//!
//! The update service's graph data declares each risk with a PromQL query. Here that query runs
//! over metrics derived from a snapshot. Which metric comes from which field is in
//! `rules/metrics.yaml`, and nothing here knows a risk by name.

pub(crate) mod answer;
mod checklist;
mod edge;
mod graph;
mod inputs;
mod metrics;
mod promql;
pub(crate) mod readiness;
mod route;
mod series;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub(crate) use checklist::Checklist;
use edge::{Edge, MatchingRule};
pub(crate) use graph::Graph;
pub(crate) use metrics::Metrics;
use promql::Answer;
use route::Route;
pub(crate) use route::Target;

use crate::base::version::Version;
use crate::cluster::world::World;
use crate::diagnose::overview;
use crate::report::{Exposure, Risk};
use answer::{Outlook, Update};

/// The declared risks, and what it takes to evaluate their queries.
pub(crate) struct Published {
    pub(crate) graph: Graph,
    pub(crate) metrics: Metrics,
}

/// Without a target, it assesses the requested update, or else those that the cluster is offered.
pub(crate) fn assess(
    published: Option<&Published>,
    world: World,
    target: Option<&Target>,
) -> Outlook {
    let mut outlook = Outlook {
        cluster: overview::cluster(world.snapshot),
        updates: Vec::new(),
        risks: Vec::new(),
        notes: Vec::new(),
    };
    let routes = Route::all(world.snapshot, target);
    let Some(Published { graph, metrics }) = published else {
        let unchecked = |route: Route| Update::new(route.from, route.to, Exposure::Unknown, None);
        outlook.updates = routes.into_iter().map(unchecked).collect();
        outlook
            .notes
            .push("The published risks were not checked. Give --graph-data for them.".into());
        return outlook;
    };
    let mut judge = Judge { metrics, world, answers: BTreeMap::new() };
    for route in routes {
        let found = risks_of(&route, graph, &mut judge);
        let why_uncovered = graph.why_uncovered(&route.to);
        let is_partial = why_uncovered.is_some() || !graph.problems.is_empty();
        let doubt = is_partial.then_some(Exposure::Unknown);
        let worst = found.iter().map(|risk| risk.exposure).chain(doubt).min();
        let exposure = worst.unwrap_or(Exposure::NotExposed);
        let note = why_uncovered.or_else(|| graph.note_if_unlisted(&route.to));
        outlook.updates.push(Update::new(route.from, route.to, exposure, note));
        outlook.risks.extend(found);
    }
    outlook.notes = graph.problems.clone();
    outlook
}

/// The update to assess when none is requested or on offer. Risks are published for single
/// releases, so it has none.
pub(crate) fn next_minor(world: World) -> Option<Update> {
    let facts = &world.snapshot.facts;
    let from = facts.version.as_ref().or(facts.target_version.as_ref())?;
    let (major, minor) = Version::parse(from)?.stream;
    let note = "The cluster is offered no update, so this is about the next minor release. Its \
                published risks were not checked, since they need one release: name it with --to.";
    let to = format!("{major}.{}", minor.saturating_add(1));
    Some(Update::new(Some(from.clone()), to, Exposure::Unknown, Some(note.into())))
}

/// The worst first. A risk may be declared twice for one release, with different sources.
fn risks_of(route: &Route, graph: &Graph, judge: &mut Judge) -> Vec<Risk> {
    let declared = graph.edges_to(&route.to).map(|edge| (edge, None));
    let unfixed = graph.unfixed_before(&route.to).map(|edge| {
        let doubt = format!("it is declared with no fix up to {}, where the data ends", edge.to);
        (edge, Some(doubt))
    });
    let mut risks = Vec::new();
    for (edge, doubt) in declared.chain(unfixed) {
        let doubt = match route.takes(edge) {
            Ok(false) => continue,
            Ok(true) => doubt,
            Err(doubt) => Some(doubt.to_string()),
        };
        let (exposure, reason) = match (judge.exposure(edge), doubt) {
            ((Exposure::Exposed, _), Some(doubt)) => (Exposure::Unknown, doubt),
            ((Exposure::Unknown, reason), Some(doubt)) => {
                (Exposure::Unknown, format!("{reason}; {doubt}"))
            }
            (decided, _) => decided,
        };
        risks.push(Risk {
            name: edge.name().into(),
            url: edge.url.clone(),
            message: edge.message.clone(),
            exposure,
            to: Some(route.to.clone()),
            fixed_in: graph.fix_for(edge),
            reason: Some(reason).filter(|reason| !reason.is_empty()),
        });
    }
    risks.sort_by(|a, b| (&a.name, a.exposure).cmp(&(&b.name, b.exposure)));
    risks.dedup_by(|a, b| a.name == b.name && a.message == b.message);
    risks.sort_by_key(|risk| risk.exposure);
    risks
}

/// Says whether a cluster meets an edge's conditions. Many edges share one query.
struct Judge<'a> {
    metrics: &'a Metrics,
    world: World<'a>,
    answers: BTreeMap<String, Answer>,
}

impl Judge<'_> {
    /// As in the cluster-version operator, the first rule that has an answer decides.
    fn exposure(&mut self, edge: &Edge) -> (Exposure, String) {
        let mut failures = Vec::new();
        for rule in &edge.rules {
            match rule {
                MatchingRule::Always => {
                    let reason = "it is declared for this update with no condition to test";
                    return (Exposure::Exposed, reason.into());
                }
                MatchingRule::PromQl(query) => match self.answer(query) {
                    Answer::Yes(why) => return (Exposure::Exposed, why),
                    Answer::No(why) => return (Exposure::NotExposed, why),
                    Answer::Unknown(why) => return (Exposure::Unknown, why),
                    Answer::Fails(why) => failures.push(why),
                },
                MatchingRule::Other(kind) => {
                    failures.push(format!("rules of type `{kind}` are not understood"));
                }
            }
        }
        (Exposure::Unknown, failures.join("; "))
    }

    fn answer(&mut self, query: &str) -> Answer {
        let select = |name: &str, matchers: &[_]| self.metrics.select(name, matchers, self.world);
        self.answers.entry(query.into()).or_insert_with(|| promql::answer(query, &select)).clone()
    }
}
