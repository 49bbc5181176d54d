//! Finds where any of hundreds of literals occurs, at several gigabytes a second.
//!
//! Aho-Corasick is that fast for a few dozen literals, and ten times slower for a catalog's
//! worth. But our literals are long. Whatever its alignment, a literal of 11 bytes covers an
//! 8-byte word that starts at a multiple of 4:
//!
//! ```text
//! text     ..layer not known..     words are read at 0, 4, 8, …
//! literal    layer not k           its words: "layer no" "ayer not" "yer not " "er not k"
//!              yer not             the word at 4 is one of them, 2 bytes into the literal
//! ```
//!
//! So one table look-up for every 4 bytes rules out nearly all text. Shorter literals are left to
//! a library. This knows nothing of rules or logs.

use regex::bytes::Regex;
use regex_automata::util::prefilter::Prefilter as AnyLiteral;
use regex_automata::{MatchKind, Span};
use rustc_hash::FxHashMap;

const WORD: usize = 8;
const STRIDE: usize = 4;
const LONG: usize = WORD + STRIDE - 1;
/// 64 KiB, in which a few thousand words leave most entries clear.
const TABLE_BITS: u32 = 16;

/// A long literal that holds a word.
struct Holder<'a> {
    word: u64,
    offset: usize,
    literal: &'a [u8],
    label: usize,
}

/// Each literal has a label, which is what a search reports.
pub(crate) struct Prefilter<'a> {
    table: Box<[bool; 1 << TABLE_BITS]>,
    /// Sorted by word.
    holders: Vec<Holder<'a>>,
    first_holder: FxHashMap<u64, usize>,
    short: Vec<(&'a [u8], usize)>,
    short_search: Option<AnyLiteral>,
    searches: Vec<(&'a Regex, usize)>,
}

impl<'a> Prefilter<'a> {
    pub(crate) fn new(literals: impl IntoIterator<Item = (&'a [u8], usize)>) -> Self {
        let (long, short): (Vec<_>, Vec<_>) =
            literals.into_iter().partition(|(literal, _)| literal.len() >= LONG);
        let mut distinct: Vec<&[u8]> = short.iter().map(|(literal, _)| *literal).collect();
        distinct.sort_unstable();
        distinct.dedup();
        let short_search = (!short.is_empty()).then(|| {
            AnyLiteral::new(MatchKind::LeftmostFirst, &distinct).expect("no literal is empty")
        });
        let mut holders = Vec::with_capacity(long.len() * STRIDE);
        for (literal, label) in long {
            let holder = |offset| Holder { word: word_at(literal, offset), offset, literal, label };
            holders.extend((rarest_window(literal)..).take(STRIDE).map(holder));
        }
        holders.sort_unstable_by_key(|holder| holder.word);
        let mut table: Box<[bool; _]> =
            vec![false; 1 << TABLE_BITS].try_into().expect("the lengths are equal");
        holders.iter().for_each(|holder| table[slot(holder.word)] = true);
        let first_holder = holders.iter().enumerate().rev().map(|(at, it)| (it.word, at)).collect();
        Self { table, holders, first_holder, short, short_search, searches: Vec::new() }
    }

    /// For literals that may be in any case. Each search is one more pass over the text.
    pub(crate) fn with_searches(self, searches: impl Iterator<Item = (&'a Regex, usize)>) -> Self {
        Self { searches: searches.collect(), ..self }
    }

    /// Reports the offset and label of every occurrence, in no particular order.
    pub(crate) fn search(&self, text: &[u8], mut found: impl FnMut(usize, usize)) {
        for (search, label) in &self.searches {
            search.find_iter(text).for_each(|literal| found(literal.start(), *label));
        }
        let mut at = 0;
        while let Some(next) = self.next_listed_word(text, at) {
            for Holder { literal, offset, label, .. } in self.holders_of(word_at(text, next)) {
                if let Some(start) =
                    next.checked_sub(*offset).filter(|start| text[*start..].starts_with(literal))
                {
                    found(start, *label);
                }
            }
            at = next + STRIDE;
        }
        let mut at = 0;
        let next_short = |at| self.short_search.as_ref()?.find(text, (at..text.len()).into());
        while let Some(Span { start, .. }) = next_short(at) {
            let here = self.short.iter().filter(|(literal, _)| text[start..].starts_with(literal));
            here.for_each(|(_, label)| found(start, *label));
            at = start + 1;
        }
    }

    fn holders_of(&self, word: u64) -> impl Iterator<Item = &Holder<'a>> {
        let from_first = self.first_holder.get(&word).map_or(&[][..], |at| &self.holders[*at..]);
        from_first.iter().take_while(move |holder| holder.word == word)
    }

    fn next_listed_word(&self, text: &[u8], mut at: usize) -> Option<usize> {
        const WORDS: usize = 8;
        const BLOCK: usize = (WORDS - 1) * STRIDE + WORD;
        let is_listed = |text: &[u8], at| self.table[slot(word_at(text, at))];
        // A block is tested without a branch for each word.
        while let Some(block) = text.get(at..).and_then(|rest| rest.first_chunk::<BLOCK>()) {
            if (0..WORDS).fold(false, |any, word| any | is_listed(block, word * STRIDE)) {
                break;
            }
            at += WORDS * STRIDE;
        }
        (at..text.len().saturating_sub(WORD - 1)).step_by(STRIDE).find(|at| is_listed(text, *at))
    }
}

fn word_at(bytes: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(*bytes[at..].first_chunk().expect("callers leave room for a word"))
}

fn slot(word: u64) -> usize {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    (word.wrapping_mul(GOLDEN_RATIO) >> (u64::BITS - TABLE_BITS)) as usize
}

/// A single word, such as "container", is all over a log. Parts of two words together are not, so
/// the window is laid with its middle on the last break between words that it can reach.
fn rarest_window(literal: &[u8]) -> usize {
    const MIDDLE: usize = LONG / 2;
    let middles = &literal[MIDDLE..literal.len() - MIDDLE];
    middles.iter().rposition(|byte| !byte.is_ascii_lowercase()).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(6),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn it_finds_exactly_what_a_plain_search_finds(
            text in "[ab ]{0,200}",
            cuts in prop::collection::vec((0..200_usize, 3..24_usize), 0..8),
        ) {
            let text = text.as_bytes();
            let literals: Vec<&[u8]> = cuts.iter().filter_map(|(at, length)| text.get(*at..at + length)).collect();
            let mut found = Vec::new();
            Prefilter::new(literals.iter().copied().zip(0..)).search(text, |at, label| found.push((at, label)));
            found.sort_unstable();
            let everywhere = (0..text.len()).flat_map(|at| (0..literals.len()).map(move |label| (at, label)));
            let plain: Vec<_> = everywhere.filter(|(at, label)| text[*at..].starts_with(literals[*label])).collect();
            prop_assert_eq!(found, plain);
        }
    }
}
