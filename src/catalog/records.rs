//! Every bug record. A built-in one is parsed when it is first needed.
//!
//! Parsing them all takes about as long as loading the rules, and a healthy cluster needs only
//! the few that have text to look for.

use std::sync::OnceLock;

use include_dir::Dir;
use rayon::prelude::*;

use super::record::Record;
use crate::formats::document::read_typed;

/// Each built-in record opens with this. The tests hold the files to that layout.
const OPENING: &str = "\n- id: ";
const TEXT_KEY: &str = "\n  text:";

#[derive(Debug)]
pub(crate) struct Records {
    /// The user's own, each of which replaces a built-in one that has its id.
    added: Vec<Record>,
    built_in: Vec<Unparsed>,
}

#[derive(Debug)]
struct Unparsed {
    /// A list of one record.
    yaml: &'static str,
    record: OnceLock<Box<Record>>,
}

impl Unparsed {
    fn record(&self) -> &Record {
        self.record.get_or_init(|| {
            let parsed = read_typed::<[Box<Record>; 1]>(self.yaml);
            let [record] =
                parsed.unwrap_or_else(|error| panic!("{}\n{}", error.message, self.yaml));
            record
        })
    }
}

impl Records {
    pub(super) fn new(folder: &'static Dir, added: Vec<Record>) -> Self {
        let pieces = files(folder).flat_map(|(_, text)| split(text));
        let built_in = pieces.map(|yaml| Unparsed { yaml, record: OnceLock::new() }).collect();
        Self { added, built_in }
    }

    /// How many are the user's.
    pub(crate) fn added(&self) -> usize {
        self.added.len()
    }

    pub(crate) fn all(&self) -> Vec<&Record> {
        self.holding("")
    }

    pub(super) fn with_text(&self) -> Vec<&Record> {
        self.holding(TEXT_KEY).into_iter().filter(|record| record.text.is_some()).collect()
    }

    /// By its own id, or any alias.
    pub(crate) fn get(&self, id: &str) -> Option<&Record> {
        let built_in = self.built_in.iter().filter(|unparsed| unparsed.yaml.contains(id));
        self.added.iter().chain(built_in.map(Unparsed::record)).find(|record| record.has_id(id))
    }

    /// The user's records, and the built-in ones whose YAML holds this text.
    fn holding(&self, text: &str) -> Vec<&Record> {
        let is_kept = |record: &&Record| !self.added.iter().any(|own| record.has_id(&own.id));
        let holding = self.built_in.par_iter().filter(|unparsed| unparsed.yaml.contains(text));
        self.added.par_iter().chain(holding.map(Unparsed::record).filter(is_kept)).collect()
    }
}

/// The path and the text of each file of records.
pub(super) fn files(folder: &'static Dir) -> impl Iterator<Item = (String, &'static str)> {
    let yaml = folder.files().filter(|file| file.path().extension() == Some("yaml".as_ref()));
    yaml.map(|file| {
        let text = file.contents_utf8().expect("built-in records are UTF-8");
        (format!("rules/{}", file.path().display()), text)
    })
}

fn split(text: &str) -> Vec<&str> {
    let later = memchr::memmem::find_iter(text.as_bytes(), OPENING).map(|newline| newline + 1);
    let cuts: Vec<usize> = [0].into_iter().chain(later).chain([text.len()]).collect();
    let pieces = cuts.windows(2).map(|cut| &text[cut[0]..cut[1]]);
    pieces.filter(|piece| piece.starts_with(OPENING.trim_start())).collect()
}
