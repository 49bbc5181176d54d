//! Finds the line on which an object says what was quoted from it.
//!
//! Parsed values keep no positions, which would cost time and memory for millions of them. Each
//! object keeps its file's text instead, compressed, and only the few that are cited are searched.

use std::cmp::Reverse;
use std::iter::repeat_n;
use std::ops::Range;
use std::sync::Arc;

use memchr::{memchr_iter, memmem};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::packed::PackedText;
use crate::base::time::Time;
use crate::cluster::object::Object;
use crate::cluster::snapshot::Snapshot;
use crate::formats::document::outline::{Outline, entry};
use crate::report::Evidence;

/// The keys under which an object gives its own name, and an event the name of its subject.
const NAMING_KEYS: [&str; 3] = ["metadata", "involvedObject", "regarding"];
/// This many words in a row are no coincidence.
const CONVINCING_RUN: usize = 3;

/// `kept` says of each object that the file had whether it is still among these.
pub(super) fn keep_text(file: &[u8], objects: &mut [Object], kept: &[bool]) {
    let pack = || PackedText::new(only_kept_items(file, kept).as_deref().unwrap_or(file));
    let text = (!objects.is_empty()).then(|| Arc::new(pack()));
    objects.iter_mut().for_each(|object| object.file_text = text.clone());
}

/// A list as `oc` writes it, with empty lines in place of the items that were not kept. The last
/// item stays, since the list's own keys follow it.
fn only_kept_items(file: &[u8], kept: &[bool]) -> Option<Vec<u8>> {
    kept.contains(&false).then_some(())?;
    let starts: Vec<usize> = memmem::find_iter(file, b"\n- ").map(|newline| newline + 1).collect();
    (starts.len() == kept.len()).then_some(())?;
    let (mut text, mut done) = (Vec::new(), 0);
    for (item, _) in starts.windows(2).zip(kept).filter(|(_, is_kept)| !**is_kept) {
        text.extend_from_slice(&file[done..item[0]]);
        text.extend(repeat_n(b'\n', memchr_iter(b'\n', &file[item[0]..item[1]]).count()));
        done = item[1];
    }
    text.extend_from_slice(&file[done..]);
    Some(text)
}

/// Text from an object, with a place for its line.
pub(crate) struct Quote<'a> {
    pub(crate) file: &'a str,
    /// `Kind/name` or `Kind/namespace/name`.
    pub(crate) object: Option<&'a str>,
    pub(crate) text: &'a str,
    pub(crate) time: Option<Time>,
    pub(crate) line: &'a mut Option<u64>,
}

impl<'a> From<&'a mut Evidence> for Quote<'a> {
    fn from(Evidence { file, line, object, time, text, .. }: &'a mut Evidence) -> Self {
        Self { file, object: object.as_deref(), text, time: *time, line }
    }
}

/// Gives a line to each quote that has none: where its text begins, or else where its object is
/// named.
pub(crate) fn add_lines<'a>(snapshot: &Snapshot, quotes: impl Iterator<Item = Quote<'a>>) {
    let mut by_file: FxHashMap<&str, Vec<Quote>> = FxHashMap::default();
    for quote in quotes.filter(|quote| quote.line.is_none()) {
        by_file.entry(quote.file).or_default().push(quote);
    }
    for object in snapshot.objects.all() {
        if let Some(packed) = &object.file_text
            && let Some(quotes) = by_file.remove(&*object.file)
        {
            let text = packed.unpack();
            let document = Document::new(&text);
            for quote in quotes {
                *quote.line = document.line_of(&quote).map(|line| line as u64 + 1);
            }
        }
    }
}

struct Document<'t> {
    outline: Outline<'t>,
    /// The lines that say `name:`, by the name.
    names: FxHashMap<&'t str, Vec<usize>>,
}

/// How well a line fits a quote. Better is greater.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// Words of the quote in a row, from this line on.
    run: usize,
    /// Conditions often share a message, and differ only in what stands around it.
    words_nearby: usize,
    line: Reverse<usize>,
}

impl<'t> Document<'t> {
    fn new(text: &'t str) -> Self {
        let outline = Outline::of(text);
        let mut names: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for (index, line) in outline.lines().iter().enumerate() {
            if let Some(("name", name)) = entry(line) {
                names.entry(name).or_default().push(index);
            }
        }
        Self { outline, names }
    }

    fn line_of(&self, quote: &Quote) -> Option<usize> {
        if self.outline.lines().len() == 1 {
            return Some(0);
        }
        let objects = self.objects_called(quote.object?);
        let whole = objects.is_empty().then(|| 0..self.outline.lines().len());
        let spans = objects.iter().map(|(_, span)| span.clone()).chain(whole);
        let best = spans.filter_map(|span| self.best_fit(quote, span)).max();
        best.map(|fit| fit.line.0).or(objects.first().map(|(named_at, _)| *named_at))
    }

    /// The line that names each, and all of its lines.
    fn objects_called(&self, subject: &str) -> Vec<(usize, Range<usize>)> {
        let mut parts = subject.split('/');
        let (kind, name, namespace) = (parts.next(), parts.next_back(), parts.next());
        let mentions = name.and_then(|name| self.names.get(name)).into_iter().flatten();
        let mut objects: Vec<_> = (mentions.copied())
            .filter_map(|line| {
                let (parent, key) = self.outline.parent_of(line)?;
                NAMING_KEYS.contains(&key).then(|| (line, self.outline.item_around(parent)))
            })
            .collect();
        // A list may leave either of these off its items.
        for wanted in [Some("namespace").zip(namespace), Some("kind").zip(kind)] {
            let states_it = |(_, span): &(usize, Range<usize>)| {
                self.outline.lines()[span.clone()].iter().any(|line| entry(line) == wanted)
            };
            if wanted.is_some() && objects.iter().any(states_it) {
                objects.retain(states_it);
            }
        }
        objects
    }

    fn best_fit(&self, quote: &Quote, span: Range<usize>) -> Option<Fit> {
        let quoted: Vec<&str> = words(quote.text).collect();
        let distinct: FxHashSet<&str> = quoted.iter().copied().collect();
        let time = quote.time.map(|time| time.to_string());
        let (run, starts) = longest_runs(&quoted, &self.words_in(span));
        let fits = starts.into_iter().filter_map(|line| {
            let item = self.outline.item_around(line);
            let nearby: FxHashSet<&str> =
                self.words_in(item.clone()).into_iter().map(|(word, _)| word).collect();
            let shared = distinct.intersection(&nearby).count();
            let is_dated = time.as_ref().is_some_and(|time| {
                self.outline.lines()[item].iter().any(|line| line.contains(time.as_str()))
            });
            let fit =
                Fit { run, words_nearby: shared + usize::from(is_dated), line: Reverse(line) };
            (run >= CONVINCING_RUN || shared == distinct.len()).then_some(fit)
        });
        fits.max()
    }

    /// Each with its line.
    fn words_in(&self, span: Range<usize>) -> Vec<(&'t str, usize)> {
        let lines = self.outline.lines()[span.clone()].iter().zip(span);
        lines.flat_map(|(text, line)| words(text).map(move |word| (word, line))).collect()
    }
}

/// Words survive the quoting, escaping and folding that differ between a file and a report.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let pieces =
        text.split("\\n").flat_map(|piece| piece.split(|c: char| !c.is_alphanumeric() && c != '-'));
    pieces.filter(|word| !matches!(*word, "" | "-"))
}

/// The most words in a row that both have, and the lines on which such a run begins.
fn longest_runs(quoted: &[&str], written: &[(&str, usize)]) -> (usize, Vec<usize>) {
    let (mut longest, mut starts) = (0, Vec::new());
    // `runs[i]` is the length of the run that ends just before `quoted[i]`.
    let mut runs = vec![0; quoted.len() + 1];
    for (end, (word, _)) in written.iter().enumerate() {
        for index in (0..quoted.len()).rev() {
            let run = if quoted[index] == *word { runs[index] + 1 } else { 0 };
            runs[index + 1] = run;
            if run > longest {
                (longest, starts) = (run, Vec::new());
            }
            if run > 0 && run == longest {
                starts.push(written[end + 1 - run].1);
            }
        }
    }
    starts.dedup();
    (longest, starts)
}

#[cfg(test)]
mod tests {
    use super::*;

    const NODES: &str = r#"
        items:
        - metadata:
            name: a
            ownerReferences:
            - name: b
          status:
            conditions:
            - message: Kubelet stopped posting node status.
              type: Ready
        - metadata:
            name: b
          spec:
            unschedulable: true
          status:
            conditions:
            - message: Kubelet stopped posting node status.
              status: Unknown
              type: DiskPressure
            - message: 'Kubelet stopped
                posting node status.'
              status: Unknown
              type: Ready
        - involvedObject:
            name: c
          message: "first line\nfailed to pull \"a/b\" from the mirror"
    "#;

    fn line(text: &str, object: &str, quoted: &str) -> Option<usize> {
        let quote =
            Quote { file: "", object: Some(object), text: quoted, time: None, line: &mut None };
        Document::new(text).line_of(&quote)
    }

    #[test]
    fn a_quote_is_found_in_its_own_object_and_condition() {
        let not_ready = "Ready=Unknown: Kubelet stopped posting node status.";
        assert_eq!(line(NODES, "Node/b", not_ready), Some(19));
        assert_eq!(line(NODES, "Node/a", not_ready), Some(8));
        assert_eq!(line(NODES, "Node/b", "unschedulable: true"), Some(13));
        assert_eq!(line(NODES, "Pod/x/c", r#"failed to pull "a/b""#), Some(25));
    }

    #[test]
    fn the_items_that_are_kept_stay_on_their_lines() {
        let list = b"items:\n- a: 1\n  b: 2\n- a: 3\n- a: 4\nkind: List\n";
        let kept = only_kept_items(list, &[false, true, false]).unwrap();
        assert_eq!(kept, b"items:\n\n\n- a: 3\n- a: 4\nkind: List\n");
        // Where an item made no object, nothing tells which is which.
        assert_eq!(only_kept_items(list, &[false, true]), None);
    }

    #[test]
    fn words_of_our_own_point_at_the_objects_name() {
        assert_eq!(line(NODES, "Node/b", "This node has no machine"), Some(11));
        assert_eq!(line(NODES, "Node/absent", "This node has no machine"), None);
    }

    #[test]
    fn namesakes_are_told_apart_in_indented_json() {
        let pod = |namespace| serde_json::json!({"metadata": {"name": "a", "namespace": namespace}, "status": {"phase": "Failed"}});
        let list = serde_json::json!({"items": [pod("x"), pod("y")]});
        assert_eq!(line(&format!("{list:#}"), "Pod/y/a", "phase: Failed"), Some(17));
        assert_eq!(line(&list.to_string(), "Pod/y/a", "phase: Failed"), Some(0));
    }
}
