//! Two diagnoses compared, for a terminal or a ticket.

use indexmap::IndexMap;

use super::console::{Console, Paint, Style};
use super::markup::Markup;
use super::phrases;
use super::text::{listed, shorten};
use super::ticket::{Span, Ticket};
use crate::queries::diff::answer::{Changes, Entry, OperatorChange, Side};
use crate::report::{Masked, OperatorState};

const BRIEF: usize = 230;
const NAMES: usize = 4;

pub(crate) fn changes(changes: &Masked<Changes>, style: &Style) -> String {
    let mut out = Console::new(style);
    let label = format!("{}  ", states(changes).to_uppercase());
    out.labelled(&label, Paint::Bold, Paint::Bold, &tally(changes));
    changes.notes.iter().for_each(|note| out.text(0, Paint::Yellow, &shorten(note, BRIEF)));
    out.gap();
    for (label, side) in [("Before: ", &changes.before), ("After:  ", &changes.after)] {
        out.labelled(label, Paint::Dim, Paint::Plain, &shorten(&side.verdict.summary, BRIEF));
        out.facts(label.len(), &facts(side));
    }
    for (title, list) in lists(changes) {
        out.heading(title);
        list.iter().for_each(|change| entry(&mut out, change));
    }
    let operators = operator_rows(&changes.operators);
    if !operators.is_empty() {
        out.heading("Operators");
        let rows = operators.into_iter().map(|row| (Paint::Plain, row.into()));
        out.table(&["Operator", "Before", "After"], rows);
    }
    out.finish()
}

pub(crate) fn ticket(changes: &Masked<Changes>, markup: Markup) -> String {
    markup.write(|ticket| {
        ticket.verdict(&states(changes), &tally(changes));
        changes.notes.iter().for_each(|note| ticket.paragraph(note));
        ticket.list(
            &[("Before", &changes.before), ("After", &changes.after)],
            |ticket, (label, side)| {
                let parts = [vec![side.verdict.summary.clone()], facts(side)].concat();
                (0, ticket.labelled(label, &parts.join(" · ")))
            },
        );
        for (title, list) in lists(changes) {
            ticket.heading(2, title);
            ticket.list(list, |ticket, entry| (0, ticket_entry(ticket, entry)));
        }
        let operators = operator_rows(&changes.operators);
        if !operators.is_empty() {
            ticket.heading(2, "Operators");
            ticket.list(&operators, |ticket, [names, before, after]| {
                (0, ticket.prose(&format!("{names}: {before} → {after}")))
            });
        }
    })
}

fn ticket_entry(ticket: &mut Ticket, Entry { finding, reason }: &Entry) -> Vec<Span> {
    let parts = [&finding.title, &finding.message].into_iter().chain(reason);
    let text = parts.cloned().collect::<Vec<_>>().join(" · ");
    let mut spans = ticket.labelled(&finding.severity.to_string(), &text);
    for bug in finding.claimed_bugs() {
        spans.extend([Span::Text(" · ".into()), ticket.link(&bug.id, bug.url.as_deref())]);
        spans.push(Span::Text(format!(" ({})", bug.confidence)));
    }
    spans
}

/// Those that are not empty, with their titles.
fn lists(changes: &Changes) -> impl Iterator<Item = (&str, &Vec<Entry>)> {
    let lists = [
        ("New", &changes.new),
        ("Persisting", &changes.persisting),
        ("Not checked again", &changes.not_checked),
        ("Resolved", &changes.resolved),
        ("Came and went", &changes.transient),
    ];
    lists.into_iter().filter(|(_, list)| !list.is_empty())
}

fn states(changes: &Changes) -> String {
    format!("{} → {}", changes.before.verdict.state, changes.after.verdict.state)
}

fn tally(changes: &Changes) -> String {
    let counts =
        lists(changes).map(|(title, list)| format!("{} {}", list.len(), title.to_lowercase()));
    counts.reduce(|all, next| format!("{all}, {next}")).unwrap_or("no active findings".into())
}

fn facts(Side { cluster, .. }: &Side) -> Vec<String> {
    let target = cluster.target_version.as_ref().map(|version| format!("target {version}"));
    let facts = [cluster.version.clone(), target, cluster.gathered_at.map(phrases::minute)];
    facts.into_iter().flatten().collect()
}

fn entry(out: &mut Console, Entry { finding, reason }: &Entry) {
    let bugs = finding.claimed_bugs().map(|bug| format!(" [{}]", bug.id));
    let title = format!("{}{}", shorten(&finding.title, BRIEF), String::from_iter(bugs));
    out.labelled(&format!("{}: ", finding.severity), finding.severity.into(), Paint::Bold, &title);
    out.text(2, Paint::Plain, &shorten(&finding.message, BRIEF));
    let rule = reason
        .as_ref()
        .map_or(finding.rule.clone(), |reason| format!("{}: {reason}", finding.rule));
    out.text(2, Paint::Dim, &shorten(&rule, BRIEF));
}

/// An update moves thirty operators alike, so those that changed alike share a row.
fn operator_rows(changes: &[OperatorChange]) -> Vec<[String; 3]> {
    let mut alike: IndexMap<_, Vec<&str>> = IndexMap::new();
    for OperatorChange { name, before, after } in changes {
        let has_moved = before.as_ref().map(|operator| &operator.version)
            != after.as_ref().map(|operator| &operator.version);
        let states = [before, after].map(|side| state(side.as_ref(), has_moved));
        alike.entry(states).or_default().push(name);
    }
    alike.sort_by_cached_key(|_, names| names.len());
    alike
        .into_iter()
        .map(|([before, after], names)| [listed(&names, NAMES), before, after])
        .collect()
}

fn state(operator: Option<&OperatorState>, with_version: bool) -> String {
    let Some(operator) = operator else { return "not seen".into() };
    let availability = match operator.available {
        Some(true) => "available",
        Some(false) => "unavailable",
        None => "availability unknown",
    };
    let words = [
        operator.version.as_deref().filter(|_| with_version),
        Some(availability),
        (operator.progressing == Some(true)).then_some("progressing"),
        (operator.degraded == Some(true)).then_some("degraded"),
    ];
    Vec::from_iter(words.into_iter().flatten()).join(", ")
}
