//! A search's matches for a terminal: each under its source, and then where most of them are.

use super::console::{Console, Paint, Style};
use super::phrases;
use super::text::{counted, short_path};
use crate::queries::search::answer::{Folded, Match, Matches, Place};
use crate::report::Masked;

const MOST_PLACES: usize = 10;

pub(crate) fn search(found: &Masked<Matches>, style: &Style) -> String {
    let mut console = Console::new(style);
    let out = &mut console;
    for run in found.matches.chunk_by(|a, b| (&a.file, &a.place) == (&b.file, &b.place)) {
        out.gap();
        source(out, &run[0]);
        let mut shown_after = 0;
        for (at, line) in run.iter().enumerate() {
            // Neighbours share the lines between them, which are shown once.
            let above = at.checked_sub(1).and_then(|at| lines_between(&run[at], line));
            let above = above.map_or(usize::MAX, |count| count.saturating_sub(shown_after));
            let below = run.get(at + 1).and_then(|next| lines_between(line, next));
            shown_after = line.after.len().min(below.unwrap_or(usize::MAX));
            quote(out, line, above, shown_after);
        }
    }
    found.templates.iter().for_each(|group| folded(out, group));
    if found.total_places > 1 {
        places(out, found);
    }
    out.gap();
    out.text(0, Paint::Bold, &summary(found));
    out.caveats(&found.notes, &found.problems);
    console.finish()
}

fn source(out: &mut Console, found: &Match) {
    place(&found.place)
        .iter()
        .for_each(|place| out.text(0, Paint::Cyan, place.trim_start_matches("on ")));
    out.whole(0, Paint::Dim, &short_path(&found.file));
}

fn place(Place { object, container, node, unit }: &Place) -> Option<String> {
    let container = container.as_ref().map(|name| format!("({name})"));
    let is_named = |node: &&String| object.as_ref().is_some_and(|object| object.ends_with(*node));
    let node = node.as_ref().filter(|node| !is_named(node)).map(|node| format!("on {node}"));
    let parts = [object.clone(), container, unit.clone(), node];
    parts.into_iter().flatten().reduce(|all, part| format!("{all} {part}"))
}

/// The texts of statuses have their own context, wherever they stand in their file.
fn lines_between(first: &Match, second: &Match) -> Option<usize> {
    let distance = second.line?.checked_sub(first.line?).filter(|_| first.source == "log")?;
    // Where nodes share a journal, the line numbers also count the lines of the others.
    let own_lines = first.after.iter().position(|line| *line == second.text);
    own_lines.into_iter().chain(usize::try_from(distance.checked_sub(1)?).ok()).min()
}

/// With at most so many lines of its context above and below.
fn quote(out: &mut Console, found: &Match, above: usize, below: usize) {
    let time = found.time.map(|time| time.utc().strftime("%Y-%m-%d %H:%M:%S").to_string());
    let line = found.line.map(|line| format!("line {line}"));
    let kind = (found.source != "log").then(|| found.source.clone());
    let (condition, reason) = (found.condition.clone(), found.reason.clone());
    let facts = [time.or(found.yearless_time.clone()), line, kind, condition, reason];
    out.facts(2, &facts.into_iter().flatten().collect::<Vec<_>>());
    let context = |out: &mut Console, lines: &[String]| {
        lines.iter().for_each(|line| out.hanging(("  ┆ ", "  ┆ "), Paint::Dim, Paint::Dim, line));
    };
    context(out, &found.before[found.before.len().saturating_sub(above)..]);
    out.hanging(("  │ ", "  │ "), Paint::Dim, Paint::Plain, &found.text);
    context(out, &found.after[..found.after.len().min(below)]);
}

fn folded(out: &mut Console, group: &Folded) {
    out.gap();
    out.labelled(&format!("{}× ", group.count), Paint::Yellow, Paint::Bold, &group.template);
    let since = group.first_seen.map(|first| format!(" since {}", phrases::minute(first)));
    if group.count > 1 {
        let places = counted(group.places, "place");
        out.text(0, Paint::Dim, &format!("In {places}{}. The newest:", since.unwrap_or_default()));
    }
    source(out, &group.newest);
    quote(out, &group.newest, usize::MAX, usize::MAX);
}

fn places(out: &mut Console, found: &Matches) {
    out.heading("Where");
    let shown = &found.places[..found.places.len().min(MOST_PLACES)];
    let width = shown.first().map_or(0, |most| most.count.to_string().len());
    for counted in shown {
        let name = counted
            .file
            .as_deref()
            .map(short_path)
            .or_else(|| place(&counted.place))
            .unwrap_or_default();
        out.labelled(&format!("{:>width$}  ", counted.count), Paint::Yellow, Paint::Plain, &name);
    }
    phrases::more(found.total_places, shown.len())
        .iter()
        .for_each(|more| out.text(0, Paint::Dim, more));
}

fn summary(found: &Matches) -> String {
    let total = match found.total {
        0 => {
            let logs = counted(found.searched_logs, "log");
            let objects = counted(found.searched_objects, "object");
            return format!("No match in {logs} and the statuses of {objects}.");
        }
        1 => return "1 match.".into(),
        total => format!("{total} matches in {}", counted(found.total_places, "place")),
    };
    let (matches, templates) = (found.matches.len(), found.templates.len());
    match found.total_templates {
        Some(all) if all > templates => format!(
            "{total}, with {all} templates. Shown: the commonest {templates}; --limit 0 shows all."
        ),
        Some(all) => format!("{total}, with {}.", counted(all, "template")),
        None if found.total > matches as u64 => format!(
            "{total}. Shown: the newest {matches}; --limit 0 shows all, and --fold groups them."
        ),
        None => format!("{total}."),
    }
}
