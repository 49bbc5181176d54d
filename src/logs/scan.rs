//! Tallies the lines of a chunk that match each watch.

use std::collections::BTreeMap;
use std::ops::Range;

use super::fold::{count_second, keep_smallest_groups};
use super::lines::{CONTEXT_LINES, LONGEST_KEPT, View, header_of};
use super::matcher::Matcher;
use crate::journal::{self, Header, Stamp};
use crate::plan::{FOLLOWING_LINES, Place, Plan, Watch};
use crate::snapshot::{Line, Origin, Tally, TallyKey};
use crate::text::{excerpt, unescape};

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
    matcher: &Matcher,
) -> BTreeMap<TallyKey, Tally<Stamp>> {
    let mut marks = BTreeMap::new();
    let mut from = view.own.start;
    while let Some(found) =
        view.bytes.get(from..view.own.end).and_then(|rest| matcher.next_candidate(plan, rest))
    {
        let line = view.line_at(from + found);
        from = line.end + 1;
        mark_line(view, &line, origin, plan, matcher, &mut marks);
    }
    keep_smallest_groups(&mut marks);
    let copy_out = |(key, marks): (TallyKey, Marks)| {
        let watch = &plan.watches[key.watch];
        let (first, last) = (keep(view, &marks.first, watch), keep(view, &marks.last, watch));
        (key, Tally { count: marks.count, first, last, seconds: marks.seconds })
    };
    marks.into_iter().map(copy_out).collect()
}

fn mark_line(
    view: &View,
    line: &Range<usize>,
    origin: &Origin,
    plan: &Plan,
    matcher: &Matcher,
    marks: &mut BTreeMap<TallyKey, Marks>,
) {
    let (text, entry) = (view.text(line), view.entry_of(line));
    let header = header_of(&text, entry.as_deref());
    let body = unescape(header.body);
    for &id in &matcher.watches {
        let watch = &plan.watches[id];
        let Some(pattern) = watch.matching(&body) else { continue };
        if !is_from_watched_unit(watch, origin, &header) || !is_followed(view, line, watch) {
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
    let (Origin::Journal { unit: None, .. }, Some(identifier)) = (origin, header.identifier) else {
        return true;
    };
    // systemd reports on every unit under its own name.
    let is_systemd = matches!(identifier, "systemd" | "init.scope");
    watch.places.iter().any(|place| match place {
        Place::Unit { identifiers, .. } => {
            is_systemd || identifiers.is_empty() || identifiers.iter().any(|it| it == identifier)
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

fn keep(view: &View, line: &Range<usize>, watch: &Watch) -> Line<Stamp> {
    let lines_after = follower(view, line, watch).unwrap_or(0).max(CONTEXT_LINES);
    let mut kept = view.keep_in_context(line, lines_after);
    let (text, entry) = (view.text(line), view.entry_of(line));
    let body = unescape(header_of(&text, entry.as_deref()).body);
    if let Some((focus, captures)) = watch.details(&body) {
        kept.captures = captures;
        let is_short = body.len() <= LONGEST_KEPT;
        kept.text = if is_short { body.into_owned() } else { excerpt(&body, focus, LONGEST_KEPT) };
    }
    kept
}
