//! An error that a finding quotes, with what each of its words is worth in a match.

use std::ops::Range;

use super::common::{Common, Phrases};
use crate::base::redact::mask;
use crate::base::stack::crashed_function;
use crate::base::words::words;
use crate::catalog::Rule;
use crate::formats::journal::said;
use crate::report::Finding;

/// A word that tells one error from another.
pub(super) const TELLING: u32 = 6;
/// A word that is common, in a common phrase, or a name. All of them count as one telling word.
pub(super) const FILLER: u32 = 2;
/// What it takes to name an error.
pub(super) const ENOUGH: u32 = 3 * TELLING;
/// So that a set of words fits a `u128`.
const MOST_WORDS: usize = 128;
/// Of the lines of one status message.
const MOST_LINES: usize = 12;

#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct Quote {
    pub(super) text: String,
    pub(super) terms: Vec<Term>,
    /// Only all of its telling words will do, as with the name of a function.
    pub(super) is_exact: bool,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct Term {
    pub(super) key: u64,
    pub(super) at: Range<usize>,
    /// 0 for a filler.
    pub(super) weight: u32,
    /// Another cluster may have another word here.
    pub(super) is_name: bool,
    /// A wrapped error's parts are separated by `: `.
    pub(super) starts_part: bool,
    /// Text was left out before it, which a ticket may have.
    pub(super) follows_cut: bool,
}

/// The weight of some words, of which `fillers` tell nothing.
pub(super) fn worth(telling: u32, fillers: usize) -> u32 {
    telling + TELLING.min(FILLER * fillers as u32)
}

/// Each error of the finding that says enough to be recognised.
pub(super) fn all_of(finding: &Finding, rule: Option<&Rule>, common: &Common) -> Vec<Quote> {
    // A ticket that was filed from another report has the rule's prose too.
    let (prose, none) =
        (Phrases::of(rule.iter().flat_map(|rule| rule.message.wording())), Phrases::default());
    let subjects = finding.subjects.iter();
    let names = subjects.flat_map(|subject| subject.namespace.iter().chain([&subject.name]));
    let names = Phrases::of(names.map(String::as_str));
    let read = |text: &str, prose: &Phrases| Quote::of(text, prose, &names, common);
    let mut quotes = Vec::new();
    for evidence in &finding.evidence {
        // An object that is cited whole is described in the rule's words.
        let prose = if evidence.line.is_none() && evidence.time.is_none() { &prose } else { &none };
        for line in mask(&evidence.text).lines().take(MOST_LINES).map(said) {
            let quote = read(&line, prose);
            let function = crashed_function(&evidence.after).filter(|_| !quote.is_enough());
            quotes.push(match function {
                Some(function) => {
                    read(&format!("{line}: … {function}"), prose).with_function_from(line.len())
                }
                None => quote,
            });
        }
    }
    quotes.retain(Quote::is_enough);
    if quotes.is_empty() {
        let error = finding.message.split_once(": ").map(|(_, error)| said(&mask(error)));
        quotes.extend(error.map(|error| read(&error, &prose)).filter(Quote::is_enough));
    }
    quotes
}

impl Quote {
    fn of(text: &str, prose: &Phrases, names: &Phrases, common: &Common) -> Self {
        let (mut terms, mut end) = (Vec::new(), 0);
        for (key, at) in words(text).filter_map(|word| Some((word.key?, word.at))) {
            let between = &text[end..at.start];
            let weight = weight(text, &at, common);
            end = at.end;
            terms.push(Term {
                key,
                at,
                weight: weight.unwrap_or(0),
                is_name: weight.is_none(),
                starts_part: between.contains(": "),
                follows_cut: between.contains('…'),
            });
        }
        terms.drain(..terms.len().saturating_sub(MOST_WORDS));
        let keys: Vec<u64> = terms.iter().map(|term| term.key).collect();
        common.phrases.within(&keys).chain(prose.within(&keys)).for_each(|at| terms[at].weight = 0);
        names.within(&keys).for_each(|at| (terms[at].weight, terms[at].is_name) = (0, true));
        Self { text: text.into(), terms, is_exact: false }
    }

    /// Every part of a function's name counts, but every program has a `main`.
    fn with_function_from(mut self, start: usize) -> Self {
        let is_main = self.text[start..].contains("… main.");
        for term in self.terms.iter_mut().filter(|term| term.at.start > start && !is_main) {
            (term.weight, term.is_name) = (2 * TELLING, false);
        }
        Self { is_exact: true, ..self }
    }

    pub(super) fn weight(&self) -> u32 {
        self.terms.iter().map(|term| term.weight).sum()
    }

    fn is_enough(&self) -> bool {
        worth(self.weight(), self.terms.iter().filter(|term| term.weight == 0).count()) >= ENOUGH
    }

    /// Where the shortest ending that names the error begins. A wrapped error ends with its
    /// cause, and unrelated errors share all that comes before.
    pub(super) fn cause(&self) -> usize {
        let mut weight = 0;
        let is_start = |term: &Term| {
            weight += term.weight;
            term.starts_part && weight >= ENOUGH
        };
        self.terms.iter().rposition(is_start).unwrap_or(0)
    }

    /// Where the last part that is more than names begins.
    pub(super) fn last_part(&self) -> usize {
        let end = self.terms.iter().rposition(|term| !term.is_name).unwrap_or(0);
        self.terms[..=end].iter().rposition(|term| term.starts_part).unwrap_or(0)
    }
}

/// `None` for a name. An identifier from code counts as up to two words.
fn weight(text: &str, at: &Range<usize>, common: &Common) -> Option<u32> {
    let (before, word, after) = (&text[..at.start], &text[at.clone()], &text[at.end..]);
    let is_flag = before.ends_with(" --") || before.ends_with(" -");
    let is_code = is_flag || (humps(word).count() > 1 && !word.contains(['-', '/']));
    let is_quoted = before.ends_with(['"', '\'']) && after.starts_with(['"', '\'']);
    if common.has_word(word) {
        Some(0)
    } else if is_code {
        let parts = humps(word).flat_map(|hump| hump.split(['-', '.', '_']));
        Some(TELLING * parts.filter(|part| !common.has_word(part)).take(2).count() as u32)
    } else {
        (!is_quoted && !word.contains(['-', '.', '_', '/'])).then_some(TELLING)
    }
}

/// `Static`, `Pods` and `Degraded` of `StaticPodsDegraded`.
fn humps(word: &str) -> impl Iterator<Item = &str> {
    let is_start = |before: &u8, next: &u8| {
        next.is_ascii_uppercase() && (before.is_ascii_lowercase() || b"._".contains(before))
    };
    let humps = word.as_bytes().chunk_by(move |before, next| !is_start(before, next));
    humps.filter_map(|hump| str::from_utf8(hump).ok())
}
