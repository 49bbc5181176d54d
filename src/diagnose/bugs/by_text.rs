//! Claims a bug where its distinctive text was found.

use super::failure::Failure;
use super::link;
use crate::catalog::{Basis, Catalog, FailureKind, Record, Standing};
use crate::cluster::hit::Hit;
use crate::cluster::world::World;
use crate::diagnose::eval;
use crate::report::{Confidence, Evidence};

pub(super) fn claim(failures: &mut [Failure], catalog: &Catalog, world: World) {
    if failures.is_empty() {
        return;
    }
    for (id, signature) in &catalog.bug_texts {
        let hits = eval::hits(signature, &catalog.plan, world);
        let Some(record) = hits.first().and_then(|_| catalog.bugs.get(id)) else { continue };
        // A rule knows more of the circumstances than a record does.
        if failures.iter().any(|failure| failure.claims(record)) {
            continue;
        }
        for hit in &hits {
            if let Some(at) = finding_for(hit, record, failures) {
                attach(record, hit, &mut failures[at]);
            }
        }
    }
}

/// The first finding that quotes the text or is about what logged it, or else about its operator.
fn finding_for(hit: &Hit, record: &Record, failures: &[Failure]) -> Option<usize> {
    let is_near =
        |failure: &Failure| quotes(failure, hit, record) || is_about(failure, hit, record);
    let is_about_operator = |failure: &Failure| {
        let mut subjects = failure.finding.subjects.iter();
        hit.active
            && failure.fails_like(record)
            && subjects.any(|subject| {
                subject.kind == "ClusterOperator" && Some(&subject.name) == hit.operator.as_ref()
            })
    };
    failures.iter().position(is_near).or_else(|| failures.iter().position(is_about_operator))
}

fn quotes(failure: &Failure, hit: &Hit, record: &Record) -> bool {
    let is_it = |quote: &Evidence| {
        let is_same_place = |own: &Evidence| own.file == quote.file && own.object == quote.object;
        hit.evidence.iter().any(is_same_place)
            && record.text.as_ref().is_some_and(|text| text.pattern.is_match(&quote.text))
    };
    failure.finding.evidence.iter().any(is_it)
}

fn is_about(failure: &Failure, hit: &Hit, record: &Record) -> bool {
    let place = &failure.candidate.place;
    // A container's log ends with its crash, however long ago that was.
    let is_death = failure.has_dead_container() && record.failure.contains(&FailureKind::Crash);
    let is_same_unit = place.unit.is_none() || hit.unit.is_none() || place.unit == hit.unit;
    hit.subject.as_ref().is_some_and(|subject| place.subjects.contains(subject))
        && is_same_unit
        && !failure.kinds.is_empty()
        && (is_death || (hit.active && record.failure != [FailureKind::Log]))
}

fn attach(record: &Record, hit: &Hit, failure: &mut Failure) {
    let rule_links = failure.candidate.rule.bugs.iter();
    let mut judged = rule_links.filter(|bug| bug.basis != Basis::Generic);
    if failure.claims(record) || judged.any(|bug| record.has_id(&bug.id)) {
        return;
    }
    let Some(confidence) = confidence(record, hit, failure) else { return };
    let bug = link::to(record, confidence, failure);
    let finding = &mut *failure.finding;
    finding.bugs.retain(|example| !record.has_id(&example.id));
    finding.bugs.push(bug);
    // No claim without its evidence.
    let is_new = |quote: &&Evidence| {
        finding.evidence.iter().all(|known| {
            (&known.file, known.line) != (&quote.file, quote.line) && known.text != quote.text
        })
    };
    let quote = hit.evidence.first().filter(is_new).cloned();
    let clock = failure.world.snapshot.clock;
    finding.evidence.extend(quote.map(|quote| Evidence { time: clock.shown(quote.time), ..quote }));
}

fn confidence(record: &Record, hit: &Hit, failure: &Failure) -> Option<Confidence> {
    let conditions = link::meets_conditions(record, &failure.world.snapshot.facts);
    let is_certain = record.text.as_ref()?.basis == Basis::Quoted
        && conditions == Some(true)
        && !link::has_own_release(failure)
        && !hit.pasted;
    match link::standing(record, failure) {
        _ if conditions == Some(false) => None,
        Standing::Affected if is_certain => Some(Confidence::Confirmed),
        Standing::Affected | Standing::Older(_) | Standing::Unplaced => Some(Confidence::Suspected),
        Standing::Unlisted => Some(Confidence::Related),
        Standing::Free => None,
    }
}
