//! Takes out of a consequence's message the error that one of its causes has already quoted.

use super::link::Link;
use crate::base::quotes::Quotes;
use crate::diagnose::eval::Candidate;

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
