//! Keeps a consequence from saying again what one of its causes has said.

use std::collections::HashMap;

use super::link::{Link, quote_one_line};
use crate::base::quotes::Quotes;
use crate::diagnose::eval::Candidate;
use crate::report::Finding;

/// Its evidence keeps the whole text. A user's rule keeps the message that it declares.
pub(super) fn own_message(at: usize, causes: &[Option<Link>], all: &[Candidate]) -> String {
    let Candidate { finding, place, rule, .. } = &all[at];
    let mut quotes = Quotes::default();
    let cause_of = |effect: &usize| causes[*effect].as_ref().map(|link| link.cause);
    for cause in std::iter::successors(cause_of(&at), cause_of).map(|at| &all[at].finding) {
        quotes.add(&cause.message);
        cause.evidence.iter().take(1).for_each(|decisive| quotes.add(&decisive.text));
    }
    match quotes.without_shown(&finding.message) {
        rest if rest == finding.message || !rule.origin.is_built_in => finding.message.clone(),
        // Such a message only leads up to its quote.
        rest if place.matches_text || rest.is_empty() || rest.starts_with('(') => {
            finding.headline.clone()
        }
        rest => rest,
    }
}

/// Drops each finding that is only a less exact name for the line that its cause quotes. What it
/// explained passes to that cause. A cause comes before its consequences in `findings`.
pub(crate) fn drop_restatements(findings: &mut Vec<Finding>, candidates: &[Candidate]) {
    let by_id: HashMap<&str, &Candidate> =
        candidates.iter().map(|candidate| (candidate.finding.id.as_str(), candidate)).collect();
    let mut kept: Vec<Finding> = Vec::new();
    let mut place_of: HashMap<String, usize> = HashMap::new();
    for mut finding in findings.drain(..) {
        let cause = finding.caused_by.as_ref().and_then(|id| place_of.get(id)).copied();
        finding.caused_by = cause.map(|at| kept[at].id.clone());
        let Candidate { rule, place, .. } = by_id[finding.id.as_str()];
        let is_a_name = rule.origin.is_built_in && place.matches_text;
        let restated = cause.filter(|at| is_a_name && restates(&finding, &kept[*at]));
        place_of.insert(finding.id.clone(), restated.unwrap_or(kept.len()));
        kept.extend(restated.is_none().then_some(finding));
    }
    *findings = kept;
}

fn restates(finding: &Finding, cause: &Finding) -> bool {
    quote_one_line(finding, cause)
        && finding.severity <= cause.severity
        && finding.subjects.iter().all(|subject| cause.subjects.contains(subject))
        && finding.claimed_bugs().next().is_none()
}
