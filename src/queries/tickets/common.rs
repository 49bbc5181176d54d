//! The words and phrases that say nothing of which error a text is about.

use rustc_hash::FxHashSet;

use crate::base::words::keys;
use crate::catalog::{COMMON_PHRASES, Catalog};

/// Phrases, each as the keys of its words.
#[derive(Default)]
pub(super) struct Phrases(Vec<Vec<u64>>);

impl Phrases {
    pub(super) fn of<'a>(phrases: impl Iterator<Item = &'a str>) -> Self {
        let phrases = phrases.map(|phrase| keys(phrase).collect::<Vec<_>>());
        Self(phrases.filter(|phrase| !phrase.is_empty()).collect())
    }

    /// The positions of the words that are within one of the phrases.
    pub(super) fn within<'a>(&'a self, words: &'a [u64]) -> impl Iterator<Item = usize> + 'a {
        self.0.iter().flat_map(move |phrase| {
            let starts = (0..words.len()).filter(|&at| words[at..].starts_with(phrase));
            starts.flat_map(|at| at..at + phrase.len())
        })
    }
}

pub(super) struct Common {
    pub(super) phrases: Phrases,
    /// Those of the list, and those that the names of components are made of.
    words: FxHashSet<u64>,
}

impl Common {
    pub(super) fn of(catalog: &Catalog) -> Self {
        let lines = COMMON_PHRASES.lines().filter(|line| !line.starts_with('#'));
        let mut phrases = Phrases::of(lines.flat_map(|line| line.split(',')));
        let single = phrases.0.extract_if(.., |phrase| phrase.len() == 1).flatten();
        let components = catalog.rules.iter().map(|rule| &rule.component);
        let names = catalog.topology.operators.keys().chain(components);
        let words = single.chain(names.flat_map(|name| name.split('-')).flat_map(keys)).collect();
        Self { phrases, words }
    }

    pub(super) fn has_word(&self, word: &str) -> bool {
        keys(word).all(|key| self.words.contains(&key))
    }
}
