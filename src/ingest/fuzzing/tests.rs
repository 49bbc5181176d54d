//! Drives each fuzz target with seeded mutations of its samples. `PROPTEST_CASES` makes that longer.

use std::fs;
use std::path::PathBuf;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const TOKENS: &[&str] = &[
    "\n",
    "\r",
    "\r\n",
    " ",
    "\t",
    "\0",
    "\"",
    "'",
    "\\",
    "é",
    "\u{feff}",
    "\x1b[",
    ": ",
    "/",
    ",",
    "<",
    ">",
    "&",
    "{",
    "}",
    "[",
    "]",
    "(",
    ")",
    "- ",
    "```",
    "-1",
    "99999999999999999999",
];

#[derive(Clone, Debug)]
enum Mutation {
    Cut,
    Remove(usize),
    Replace(u8),
    Insert(&'static str),
    /// A stretch from elsewhere in the sample.
    Copy(Index, usize),
}

impl Mutation {
    fn apply(&self, bytes: &mut Vec<u8>, at: usize) {
        let stretch = |start: usize, length: usize| start..bytes.len().min(start + length);
        let (span, new) = match self {
            Self::Cut => (at..bytes.len(), Vec::new()),
            Self::Remove(length) => (stretch(at, *length), Vec::new()),
            Self::Replace(byte) => (stretch(at, 1), vec![*byte]),
            Self::Insert(token) => (at..at, token.as_bytes().to_vec()),
            Self::Copy(from, length) => {
                (at..at, bytes[stretch(from.index(bytes.len() + 1), *length)].to_vec())
            }
        };
        bytes.splice(span, new);
    }
}

fn drive(target: fn(&[u8]), samples: impl IntoIterator<Item = PathBuf>) {
    let samples: Vec<PathBuf> = samples.into_iter().filter(|path| path.is_file()).collect();
    let mutation = prop_oneof![
        1 => Just(Mutation::Cut),
        3 => (1..80_usize).prop_map(Mutation::Remove),
        2 => any::<u8>().prop_map(Mutation::Replace),
        5 => select(TOKENS).prop_map(Mutation::Insert),
        3 => (any::<Index>(), 1..300_usize).prop_map(|(from, length)| Mutation::Copy(from, length)),
    ];
    let mutations = prop::collection::vec((mutation, any::<Index>()), 0..12);
    let rng_seed = RngSeed::Fixed(8);
    let config = ProptestConfig { rng_seed, failure_persistence: None, ..Default::default() };
    proptest!(config, |(sample in select(samples), mutations in mutations)| {
        let mut bytes = fs::read(sample).unwrap();
        for (mutation, at) in mutations {
            let at = at.index(bytes.len() + 1);
            mutation.apply(&mut bytes, at);
        }
        target(&bytes);
    });
}

fn files_in(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(format!("testdata/{folder}")).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

#[test]
fn archives_whole_and_in_parts() {
    for target in [super::archive, super::parts] {
        drive(target, ["testdata/stuck-update.tar.gz".into()]);
    }
}

#[test]
fn documents() {
    drive(super::document, files_in("first-release"));
}

#[test]
fn journals_and_logs() {
    for target in [super::journal, super::log] {
        drive(target, files_in("journals"));
    }
}

#[test]
fn junit_files() {
    drive(super::junit, files_in("seeds/junit"));
}

#[test]
fn transcripts() {
    drive(super::transcript, files_in("seeds/transcript"));
}

#[test]
fn pasted_texts() {
    for target in [super::paste, super::text] {
        drive(target, files_in("seeds/text"));
    }
}

#[test]
fn exports_of_tickets() {
    drive(super::tickets, files_in("tickets"));
}
