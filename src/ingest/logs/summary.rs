//! Keeps what a log says about itself, whatever the rules watch for: its span, its hosts, its
//! boots and, for a container, its errors and last lines.
//!
//! The pass cannot yet know which components are failing, so this is kept for all of them.

use std::collections::BTreeMap;
use std::ops::Range;

use memchr::memmem;

use super::fold::keep_newest_errors;
use super::lines::View;
use crate::base::text::template;
use crate::cluster::snapshot::{Digest, Origin, Repeated};
use crate::formats::journal::{self, Level, Marker, Stamp};

/// How many lines at each end of a chunk are sampled.
const SAMPLED_LINES: usize = 40;
const TAIL_LINES: usize = 8;
/// Enough to reach the function that crashed, below the handlers that passed its panic on.
const LINES_AFTER_FATAL: usize = 24;
/// Headers and levels are at the start of a line.
const HEADER_BYTES: usize = 200;
const KUBELETS_TIME: usize = "2024-03-05T07:08:09.123456789Z ".len();

pub(super) fn summarize(view: &View, origin: &Origin) -> Digest<Stamp> {
    let mut digest = Digest { lines: view.line_count(), ..Digest::empty() };
    sample(view, origin, &mut digest);
    match origin {
        Origin::Container(_) => {
            note_errors(view, &mut digest);
            note_tail(view, &mut digest);
        }
        Origin::Journal { .. } => note_markers(view, &mut digest),
        Origin::File(_) | Origin::Text => {}
    }
    digest
}

fn last_lines<'v>(view: &'v View) -> impl Iterator<Item = Range<usize>> + 'v {
    let lines = view.lines_before(view.own.end);
    lines.take_while(|line| line.start >= view.own.start).filter(|line| !line.is_empty())
}

fn sample(view: &View, origin: &Origin, digest: &mut Digest<Stamp>) {
    let stamp = |line: Range<usize>| journal::header(&view.text(&line)).stamp;
    // Pasted text may have its only log lines anywhere.
    let reach = if *origin == Origin::Text { usize::MAX } else { SAMPLED_LINES };
    digest.first = view.own_lines().take(reach).find_map(stamp);
    digest.last = last_lines(view).take(reach).find_map(stamp).or(digest.first);
    if matches!(origin, Origin::Container(_)) {
        return;
    }
    let stamped = view.own_lines().take(SAMPLED_LINES).filter_map(stamp).count();
    digest.is_machine_written = stamped * 4 >= SAMPLED_LINES * 3;
    for line in view.own_lines().take(SAMPLED_LINES).chain(last_lines(view).take(SAMPLED_LINES)) {
        let text = view.text(&line);
        let header = journal::header(&text);
        for (seen, name) in
            [(&mut digest.hosts, header.host), (&mut digest.identifiers, header.identifier)]
        {
            if let Some(name) = name.filter(|name| !seen.contains(*name)) {
                seen.insert(name.to_owned());
            }
        }
    }
}

fn note_markers(view: &View, digest: &mut Digest<Stamp>) {
    let own = &view.bytes[view.own.clone()];
    let at_start = own.starts_with(b"-- ").then_some(0);
    for offset in at_start.into_iter().chain(memmem::find_iter(own, b"\n-- ").map(|at| at + 1)) {
        let line = view.line_at(view.own.start + offset);
        match journal::marker(&view.text(&line)) {
            Some(Marker::Range { end, offset }) => {
                (digest.until, digest.offset) = (digest.until.max(end), digest.offset.or(offset));
            }
            Some(Marker::Boot) => {
                digest.boots.extend(first_of_boot(view, &line).map(|first| view.keep(&first)));
            }
            _ => {}
        }
    }
}

/// Where several nodes' journals were merged by time, a marker stays behind its own node's last
/// line, and the line after it may be any node's. If that node is not heard from again soon, its
/// last line stands for the boot.
fn first_of_boot(view: &View, marker: &Range<usize>) -> Option<Range<usize>> {
    const REACH: usize = 2000;
    let host = |line: &Range<usize>| journal::header(&view.text(line)).host.map(str::to_owned);
    let mut earlier = view.lines_before(marker.start).take(SAMPLED_LINES);
    let mut later = view.lines_from(marker.end + 1).take(REACH);
    match earlier.find_map(|line| Some((host(&line)?, line))) {
        Some((own, last)) if !own.starts_with("localhost") => {
            later.find(|line| host(line).as_ref() == Some(&own)).or(Some(last))
        }
        _ => later.next(),
    }
}

fn note_errors(view: &View, digest: &mut Digest<Stamp>) {
    let mut errors: BTreeMap<String, (u64, Option<Stamp>, Range<usize>)> = BTreeMap::new();
    let mut fatal = None;
    for line in view.own_lines().filter(|line| !is_mild_klog(&view.bytes[line.clone()])) {
        let opening = view.text(&(line.start..line.end.min(line.start + HEADER_BYTES)));
        if after_kubelets_time(opening.as_bytes()).is_some_and(|body| {
            !body.starts_with(b"std") && journal::level(&opening[KUBELETS_TIME..]) < Level::Error
        }) {
            continue;
        }
        let header = journal::header(&opening);
        match journal::level(header.body) {
            Level::Info | Level::Other => continue,
            Level::Error => {}
            Level::Fatal => fatal = Some(line.clone()),
        }
        let shape = template(&journal::message(journal::header(&view.text(&line)).body));
        let error = errors.entry(shape).or_insert((0, header.stamp, 0..0));
        (error.0, error.2) = (error.0 + 1, line);
    }
    keep_newest_errors(&mut errors, |(_, _, line)| line.start as u64);
    let repeated = |(count, first, last)| Repeated { count, first, last: view.keep(&last) };
    digest.errors = errors.into_iter().map(|(shape, error)| (shape, repeated(error))).collect();
    digest.fatal = fatal.map(|line| view.keep_in_context(&line, LINES_AFTER_FATAL).into());
}

/// Nearly every line has this time, and few are errors, whose time is worth reading.
fn after_kubelets_time(line: &[u8]) -> Option<&[u8]> {
    let (time, rest) = line.split_at_checked(KUBELETS_TIME)?;
    (time[10] == b'T' && time.ends_with(b"Z ")).then_some(rest)
}

/// `I0305 ` or `W0305 `, which most lines are.
fn is_mild_klog(line: &[u8]) -> bool {
    matches!(after_kubelets_time(line), Some([b'I' | b'W', b'0' | b'1', _, _, _, b' ', ..]))
}

fn note_tail(view: &View, digest: &mut Digest<Stamp>) {
    if view.is_last {
        let lines: Vec<_> = last_lines(view).take(TAIL_LINES).collect();
        digest.tail = lines.iter().rev().map(|line| view.keep(line).into()).collect();
    }
}
