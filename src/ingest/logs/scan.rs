//! Tallies the lines of a chunk that match each watch.

use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::fold::{count_second, keep_smallest_groups};
use super::lines::{CONTEXT_LINES, LONGEST_KEPT, View, header_of};
use crate::base::pattern::Pattern;
use crate::base::text::{excerpt, unescape};
use crate::catalog::plan::{FOLLOWING_LINES, Place, Plan, Watch, WatchFilter, WatchId};
use crate::cluster::snapshot::{Line, Origin, Tally, TallyKey};
use crate::formats::journal::{self, Header, Stamp};
use crate::formats::junit;

/// A tally whose lines are still offsets, so that a match costs no copy.
struct Marks {
    count: u64,
    first: Range<usize>,
    last: Range<usize>,
    seconds: Vec<(Stamp, u64)>,
}

pub(super) fn tally(
    view: &View,
    origin: &Origin,
    plan: &Plan,
    filter: &WatchFilter,
) -> BTreeMap<TallyKey, Tally<Stamp>> {
    let mut marks = FxHashMap::default();
    for candidates in candidates(view, filter).chunk_by(|a, b| a.0 == b.0) {
        let line = view.line_at(candidates[0].0);
        // Reading a line's header costs more than ruling it out.
        let cannot_match = |id: &WatchId| !plan.watches[*id].may_match(&view.bytes[line.clone()]);
        let watches = candidates.iter().map(|(_, watch)| *watch);
        let mut watches = watches.skip_while(cannot_match).peekable();
        if watches.peek().is_some() {
            mark_line(view, &line, origin, plan, watches, &mut marks);
        }
    }
    let mut marks: BTreeMap<_, _> = marks.into_iter().collect();
    keep_smallest_groups(&mut marks);
    let mut keeper = Keeper { view, in_context: FxHashMap::default() };
    let copy_out = |(key, marks): (TallyKey, Marks)| {
        let watch = &plan.watches[key.watch];
        let first = keeper.keep(&marks.first, watch);
        let last = if marks.count == 1 { first.clone() } else { keeper.keep(&marks.last, watch) };
        let last = Line { captures: with_body(view, &marks.last, |it| watch.captures(it)), ..last };
        (key, Tally { count: marks.count, first, last, seconds: marks.seconds })
    };
    marks.into_iter().map(copy_out).collect()
}

/// The start of each line that may match, with the watch that it may match, in order.
fn candidates(view: &View, filter: &WatchFilter) -> Vec<(usize, WatchId)> {
    let (mut candidates, mut line) = (Vec::new(), 0..0);
    filter.prefilter.search(&view.bytes[view.own.clone()], |offset, watch| {
        if !line.contains(&(view.own.start + offset)) {
            line = view.line_at(view.own.start + offset);
        }
        let mut on_this_line =
            candidates.iter().rev().take_while(|(start, _)| *start == line.start);
        if !on_this_line.any(|(_, known)| *known == watch) {
            candidates.push((line.start, watch));
        }
    });
    for watch in &filter.unfiltered {
        candidates.extend(view.own_lines().map(|line| (line.start, *watch)));
    }
    candidates.sort_unstable();
    candidates.dedup();
    candidates
}

fn mark_line(
    view: &View,
    line: &Range<usize>,
    origin: &Origin,
    plan: &Plan,
    watches: impl Iterator<Item = WatchId>,
    marks: &mut FxHashMap<TallyKey, Marks>,
) {
    let (text, entry) = (view.text(line), view.entry_of(line));
    let header = header_of(&text, entry.as_deref());
    let body = unescape(header.body);
    for id in watches {
        let watch = &plan.watches[id];
        if !is_from_watched_unit(watch, origin, &header) {
            continue;
        }
        let Some(pattern) = watch.matching(&body) else { continue };
        if !is_followed(view, line, watch) || !applies_where_pasted(watch, origin, &header, &body) {
            continue;
        }
        // One journal interleaves many nodes, so the node comes from the line.
        let host = header.host.filter(|_| !matches!(origin, Origin::Container(_)));
        let key = TallyKey {
            watch: id,
            host: host.map(Into::into),
            group: watch.group_of(pattern, &body),
        };
        let marks = marks.entry(key).or_insert_with(|| Marks {
            count: 0,
            first: line.clone(),
            last: line.clone(),
            seconds: Vec::new(),
        });
        marks.count += 1;
        marks.last = line.clone();
        if let Some(stamp) = header.stamp {
            count_second(&mut marks.seconds, stamp, 1);
        }
    }
}

fn is_from_watched_unit(watch: &Watch, origin: &Origin, header: &Header) -> bool {
    match (origin, header.identifier) {
        (Origin::Journal { unit: None, .. }, Some(identifier)) => watches_unit(watch, identifier),
        _ => true,
    }
}

/// A pasted line may be any program's. A pattern applies to it if the line shows that it is from
/// one of the pattern's places, or if the pattern is distinctive in itself.
fn applies_where_pasted(watch: &Watch, origin: &Origin, header: &Header, body: &str) -> bool {
    let is_in_place = match origin {
        _ if watch.is_users || !origin.is_pasted() => return true,
        Origin::Container(container) => watch
            .places
            .iter()
            .any(|place| matches!(place, Place::Logs(logs) if logs.covers(container))),
        _ => header.identifier.is_some_and(|identifier| watches_unit(watch, identifier)),
    };
    let is_distinctive = |pattern: &Pattern| pattern.is_distinctive() && pattern.is_match(body);
    !junit::names_a_test(body) && (is_in_place || watch.patterns.iter().any(is_distinctive))
}

fn watches_unit(watch: &Watch, identifier: &str) -> bool {
    // systemd reports on every unit under its own name.
    let is_systemd = matches!(identifier, "systemd" | "init.scope");
    watch.places.iter().any(|place| match place {
        Place::Unit { identifiers, .. } => {
            is_systemd
                || identifiers.is_empty()
                || identifiers.iter().any(|known| known == identifier)
        }
        _ => false,
    })
}

fn is_followed(view: &View, line: &Range<usize>, watch: &Watch) -> bool {
    watch.followed_by.is_none() || follower(view, line, watch).is_some()
}

/// How many lines after this one the `followed_by` pattern matches; 0 is the line itself.
fn follower(view: &View, line: &Range<usize>, watch: &Watch) -> Option<usize> {
    let pattern = watch.followed_by.as_ref()?;
    view.lines_from(line.start).take(1 + FOLLOWING_LINES).position(|later| {
        pattern.may_match(&view.bytes[later.clone()])
            && pattern.is_match(&unescape(journal::header(&view.text(&later)).body))
    })
}

/// Copies out the lines that may be quoted.
struct Keeper<'v> {
    view: &'v View<'v>,
    /// Several watches often match one line. These are by its start, and the lines kept after it.
    in_context: FxHashMap<(usize, usize), Line<Stamp>>,
}

impl Keeper<'_> {
    fn keep(&mut self, line: &Range<usize>, watch: &Watch) -> Line<Stamp> {
        let view = self.view;
        if watch.only_clears {
            return view.keep(line);
        }
        let lines_after = follower(view, line, watch).unwrap_or(0).max(CONTEXT_LINES);
        let known = self.in_context.entry((line.start, lines_after));
        let kept = known.or_insert_with(|| view.keep_in_context(line, lines_after)).clone();
        let text = with_body(view, line, |body| {
            match (body.len() > LONGEST_KEPT).then(|| watch.focus(body)).flatten() {
                Some(focus) => excerpt(body, focus, LONGEST_KEPT),
                None => body.to_owned(),
            }
        });
        Line { text, ..kept }
    }
}

/// The body is what a pattern is matched against.
fn with_body<T>(view: &View, line: &Range<usize>, read: impl FnOnce(&str) -> T) -> T {
    let (text, entry) = (view.text(line), view.entry_of(line));
    read(&unescape(header_of(&text, entry.as_deref()).body))
}
