//! Decides whether a ticket quotes an error.
//!
//! The words that the two share are chained in order, across the names that differ and whatever
//! markup and line breaks add. A chain counts if it holds the error's cause, or if it holds much of
//! the error and the ticket's quotation ends there. So with
//!
//! ```text
//! cannot render the widget bundle for shop: checksum differs from the signed manifest
//! ```
//!
//! a ticket matches that has the second part or only the first, and none that has the first and
//! then another cause.

use std::ops::Range;

use super::index::Token;
use super::quote::{ENOUGH, FILLER, Quote, TELLING, Term, worth};
use crate::base::words::words;

/// How many words either side may have between two that they share.
const LONGEST_GAP: usize = 4;
/// The same for a ticket, where fields or a stack were left out of the quote.
const LONGEST_CUT: usize = 80;
/// Bounds the work on text that repeats one word.
const MOST_LINKS_TRIED: usize = 64;

pub(super) struct Overlap {
    pub(super) score: u32,
    /// In the quote's text and in the ticket's.
    ours: Range<usize>,
    theirs: Range<usize>,
}

pub(super) struct Comparison<'a> {
    pub(super) quote: &'a Quote,
    /// The places of the quote's words that very many tickets have.
    pub(super) widespread: u128,
    pub(super) text: &'a str,
    pub(super) tokens: &'a [Token],
}

/// The best chain that ends with one shared word.
#[derive(Clone, Copy)]
struct Chain {
    first: (usize, usize),
    last: (usize, usize),
    /// The places of its words in the quote.
    places: u128,
    score: u32,
    is_continued: bool,
}

impl Comparison<'_> {
    /// `same` holds every (token, term) that are the same word, in the ticket's order.
    pub(super) fn best(&self, same: &[(usize, usize)]) -> Option<Overlap> {
        let mut chains: Vec<Chain> = Vec::with_capacity(same.len());
        for &last in same {
            let term = &self.quote.terms[last.1];
            let reach = if term.follows_cut { LONGEST_CUT } else { 2 * LONGEST_GAP + 1 };
            let near = chains.iter().enumerate().rev().take(MOST_LINKS_TRIED);
            let near = near.take_while(|(_, chain)| last.0 - chain.last.0 <= reach);
            let links = near.filter_map(|(at, chain)| {
                Some((chain.score.checked_sub(self.cost(chain.last, last)?)?, at))
            });
            let (score, first, places) = match links.max() {
                Some((score, at)) => {
                    chains[at].is_continued = true;
                    (score, chains[at].first, chains[at].places)
                }
                None => (0, last, 0),
            };
            let (score, places) = (score + term.weight.max(FILLER), places | 1 << last.1);
            chains.push(Chain { first, last, places, score, is_continued: false });
        }
        let whole = chains.iter().filter(|chain| !chain.is_continued && chain.score >= ENOUGH);
        let best =
            whole.filter(|chain| self.names_the_error(chain)).max_by_key(|chain| chain.score)?;
        let terms = &self.quote.terms;
        Some(Overlap {
            score: best.score,
            ours: terms[best.first.1].at.start..terms[best.last.1].at.end,
            theirs: self.tokens[best.first.0].start..self.tokens[best.last.0].end,
        })
    }

    /// Of going from one shared word to the next. Names that differ cost nothing.
    fn cost(&self, from: (usize, usize), to: (usize, usize)) -> Option<u32> {
        let (theirs, ours) =
            (to.0.checked_sub(from.0 + 1)?, self.quote.terms.get(from.1 + 1..to.1)?);
        let names = ours.iter().filter(|term| term.is_name).count();
        let theirs = if self.quote.terms[to.1].follows_cut { 0 } else { theirs };
        let gap = theirs.saturating_sub(names).max(ours.len() - names);
        (gap <= LONGEST_GAP).then_some(gap as u32 * FILLER)
    }

    fn names_the_error(&self, chain: &Chain) -> bool {
        let quote = self.quote;
        let has = |at: usize| chain.places >> at & 1 == 1;
        // The shared part and the whole of what `measure` gives, from a place to the end.
        let share = |from: usize, measure: &dyn Fn(usize, &Term) -> u32| {
            let each = quote.terms.iter().enumerate().skip(from);
            each.map(|(at, term)| (has(at), measure(at, term)))
                .fold((0, 0), |(shared, all), (has, one)| {
                    (shared + u32::from(has) * one, all + one)
                })
        };
        let (shared, all) = share(0, &|_, term| term.weight);
        let rare = share(0, &|at, term| term.weight >> (self.widespread >> at & 1)).0;
        let fillers = share(0, &|_, term| u32::from(term.weight == 0)).0;
        // An error that is quoted whole stays the same error, however many tickets do so.
        let weight = if shared == all { shared } else { rare };
        if worth(weight, fillers as usize) < ENOUGH || (quote.is_exact && shared < all) {
            return false;
        }
        let cause = share(quote.cause(), &|_, term| term.weight);
        let ending = share(quote.last_part(), &|_, term| u32::from(!term.is_name));
        let has_cause = cause.0 * 3 >= cause.1 * 2 && ending.0 * 3 >= ending.1 * 2;
        has_cause
            || (rare >= ENOUGH + TELLING && shared * 2 >= all && self.ends_after(chain.last.0))
    }

    /// Whether the ticket's quotation ends with this token, or one name later.
    fn ends_after(&self, last: usize) -> bool {
        let mut tokens = self.tokens[last..].windows(2).take(2);
        let mut gaps = tokens.by_ref().map(|pair| &self.text[pair[0].end..pair[1].start]);
        let is_end =
            |gap: &str| ["\n", ". ", "...", "…", "`", "{", "}"].iter().any(|end| gap.contains(end));
        let is_pause = |gap: &&str| is_end(gap) || gap.contains(':');
        match gaps.find(is_pause) {
            Some(gap) => {
                !gap.contains(": ") && !gap.contains(":\n") && !gap.contains(":\r") && is_end(gap)
            }
            None => last + 2 >= self.tokens.len(),
        }
    }
}

impl Overlap {
    /// The quote's own words, so that nothing of another cluster gets into the report.
    pub(super) fn text(&self, quote: &Quote, ticket: &str) -> String {
        let plain = |text: &str| text.replace(['\\', '\r', '\n'], "").to_lowercase();
        let (ours, theirs) = (&quote.text[self.ours.clone()], plain(&ticket[self.theirs.clone()]));
        let (mut text, mut done) = (String::new(), 0);
        for word in words(ours).filter(|word| !theirs.contains(&plain(&ours[word.at.clone()]))) {
            let between = &ours[done..word.at.start];
            if done == 0 || between.contains(char::is_alphanumeric) {
                text.extend([between, "…"]);
            }
            done = word.at.end;
        }
        text + &ours[done..]
    }
}
