//! A timeline for a terminal: a heading for each day, and a line or two for each moment.

use super::console::{Console, Paint, Style};
use super::phrases;
use super::text::{counted, shorten};
use crate::base::time::span;
use crate::report::timeline::Timeline;
use crate::report::{Masked, Moment, MomentKind, Severity};

/// The most characters of a moment that matters, and of any other.
const LANDMARK: usize = 220;
const LESSER: usize = 112;
const SHORTEST_QUOTATION: usize = 56;

pub(crate) fn timeline(timeline: &Masked<Timeline>, style: &Style) -> String {
    let mut console = Console::new(style);
    let out = &mut console;
    for day in timeline.moments.chunk_by(|a, b| a.time.utc().date() == b.time.utc().date()) {
        out.heading(&format!("{} UTC", day[0].time.utc().date()));
        day.iter().for_each(|entry| moment(out, entry));
    }
    if timeline.moments.is_empty() {
        out.text(0, Paint::Bold, "Nothing with a known time was found.");
    }
    out.gap();
    let gathered = timeline.gathered_at.map(|time| format!("Collected {}.", phrases::minute(time)));
    let omitted = (timeline.omitted > 0).then(|| {
        format!(
            "Left out: {}. See them with --all, or narrow with --since, --until, --node or --component.",
            counted(timeline.omitted, "lesser moment")
        )
    });
    gathered.into_iter().chain(omitted).for_each(|line| out.text(0, Paint::Dim, &line));
    out.caveats(&timeline.notes, &timeline.problems);
    console.finish()
}

fn moment(out: &mut Console, moment: &Moment) {
    let (edge, body, most) = match (moment.kind, moment.severity) {
        (MomentKind::Update, _) => (Paint::Green, Paint::Bold, LANDMARK),
        (MomentKind::Finding, severity) => (severity.into(), Paint::Bold, LANDMARK),
        (_, Severity::Info) => (Paint::Dim, Paint::Plain, LESSER),
        (_, severity) => (severity.into(), Paint::Plain, LESSER),
    };
    let lasted = moment.until.map(|until| span(until.since(moment.time)));
    let repeats = match (moment.count, lasted) {
        (0 | 1, _) => String::new(),
        (count, Some(lasted)) => format!(" [×{count} in {lasted}]"),
        (count, None) => format!(" [×{count}]"),
    };
    let label = format!("{} {:<9} ", moment.time.utc().strftime("%H:%M:%S"), moment.kind);
    // Only the quotation is cut to fit, never what happened and to which object.
    let (head, quoted) = moment.text.split_once(": ").unwrap_or((&moment.text, ""));
    let head = format!("{}{repeats}", shorten(head, LANDMARK));
    let room = most.saturating_sub(head.chars().count()).max(SHORTEST_QUOTATION);
    let colon = if quoted.is_empty() { "" } else { ": " };
    out.labelled(&label, edge, body, &format!("{head}{colon}{}", shorten(quoted, room)));
}
