//! Finds, in one pass over a ticket, the quotes that it may share.
//!
//! Most tickets share no two neighbouring words with any quote, and are never looked at again.

use rustc_hash::FxHashMap;

use super::quote::{ENOUGH, Quote, TELLING};
use crate::base::words::{Word, keys, words};

/// A pair that this many tickets have, and one in `COMMON_SHARE`, is a common phrase of the team's.
const FEWEST_FOR_COMMON: usize = 50;
const COMMON_SHARE: usize = 20;

type Pair = (u64, u64);

/// A word of a ticket.
pub(super) struct Token {
    pub(super) key: u64,
    pub(super) start: usize,
    pub(super) end: usize,
}

pub(super) struct Index<'a> {
    quotes: &'a [Quote],
    /// For each word, the quotes that have it and its place in them.
    places: FxHashMap<u64, Vec<(usize, usize)>>,
    /// The neighbours of which one is telling, with the quotes and places of the first.
    pairs: FxHashMap<Pair, Vec<(usize, usize)>>,
}

impl<'a> Index<'a> {
    pub(super) fn of(quotes: &'a [Quote]) -> Self {
        let mut index = Self { quotes, places: FxHashMap::default(), pairs: FxHashMap::default() };
        for (number, quote) in quotes.iter().enumerate() {
            for (at, term) in quote.terms.iter().enumerate() {
                index.places.entry(term.key).or_default().push((number, at));
                let next = quote.terms.get(at + 1).filter(|next| term.weight + next.weight > 0);
                if let Some(next) = next {
                    index.pairs.entry((term.key, next.key)).or_default().push((number, at));
                }
            }
        }
        index
    }

    /// A word that a terminal broke at the end of a line is joined again.
    pub(super) fn tokens(&self, text: &str) -> Vec<Token> {
        let (mut tokens, mut last) = (Vec::<Token>::new(), None::<Word>);
        for word in words(text) {
            let joined =
                last.take().and_then(|last| Some((self.joined(text, &last, &word)?, last)));
            match joined {
                Some((key, first)) => {
                    tokens.pop_if(|token| token.start == first.at.start);
                    tokens.push(Token { key, start: first.at.start, end: word.at.end });
                }
                None => {
                    let (start, end) = (word.at.start, word.at.end);
                    tokens.extend(word.key.map(|key| Token { key, start, end }));
                    last = Some(word);
                }
            }
        }
        tokens
    }

    fn joined(&self, text: &str, first: &Word, second: &Word) -> Option<u64> {
        let between = &text[first.at.end..second.at.start];
        if !between.as_bytes().contains(&b'\n') {
            return None;
        }
        let (before, after) = between.split_once('\n')?;
        let is_known = |word: &Word| word.key.is_some_and(|key| self.places.contains_key(&key));
        if is_known(first) && is_known(second) {
            return None;
        }
        let pieces = [&text[first.at.clone()], before.trim_end_matches('\r'), after];
        let whole = pieces.concat() + &text[second.at.clone()];
        let is_one_word = words(&whole).nth(1).is_none();
        keys(&whole).next().filter(|key| is_one_word && self.places.contains_key(key))
    }

    /// The quotes' pairs that are among these tokens, each once.
    pub(super) fn pairs_in(&self, tokens: &[Token]) -> Vec<Pair> {
        let all = tokens.windows(2).map(|pair| (pair[0].key, pair[1].key));
        let mut pairs: Vec<_> = all.filter(|pair| self.pairs.contains_key(pair)).collect();
        pairs.sort_unstable();
        pairs.dedup();
        pairs
    }

    /// The quotes that these pairs hold so much of that they are worth comparing.
    pub(super) fn candidates(&self, pairs: &[Pair]) -> Vec<usize> {
        let mut covered: FxHashMap<usize, u128> = FxHashMap::default();
        for &(quote, at) in pairs.iter().flat_map(|pair| &self.pairs[pair]) {
            *covered.entry(quote).or_default() |= 0b11 << at;
        }
        let is_enough = |(quote, words): &(usize, u128)| {
            let terms = self.quotes[*quote].terms.iter().enumerate();
            let weights = terms.filter(|(at, _)| words >> at & 1 == 1).map(|(_, term)| term.weight);
            weights.sum::<u32>() >= ENOUGH - TELLING
        };
        let mut quotes: Vec<_> =
            covered.into_iter().filter(is_enough).map(|found| found.0).collect();
        quotes.sort_unstable();
        quotes
    }

    /// For each of these quotes, every (token, term) that are the same word, in the ticket's order.
    pub(super) fn same_words(
        &self,
        tokens: &[Token],
        quotes: &[usize],
    ) -> Vec<Vec<(usize, usize)>> {
        let mut same = vec![Vec::new(); quotes.len()];
        for (position, token) in tokens.iter().enumerate() {
            for (quote, at) in self.places.get(&token.key).into_iter().flatten() {
                if let Ok(slot) = quotes.binary_search(quote) {
                    same[slot].push((position, *at));
                }
            }
        }
        same
    }

    /// For each quote, the words that very many of the tickets have, as a set of places.
    pub(super) fn widespread(&self, pairs_by_ticket: &[Vec<Pair>]) -> Vec<u128> {
        let mut counts: FxHashMap<&Pair, usize> = FxHashMap::default();
        pairs_by_ticket.iter().flatten().for_each(|pair| *counts.entry(pair).or_default() += 1);
        counts.retain(|_, count| {
            *count >= FEWEST_FOR_COMMON.max(pairs_by_ticket.len() / COMMON_SHARE)
        });
        let mut words = vec![0; self.quotes.len()];
        for &(quote, at) in counts.keys().flat_map(|pair| &self.pairs[*pair]) {
            words[quote] |= 0b11 << at;
        }
        words
    }
}
