//! Two diagnoses compared, for a terminal.

use indexmap::IndexMap;

use super::console::{Console, Paint, Style};
use super::phrases;
use super::text::{listed, shorten};
use crate::queries::diff::answer::{Changes, Entry, OperatorChange, Side};
use crate::report::{Masked, OperatorState};

const BRIEF: usize = 230;
const NAMES: usize = 4;

pub(crate) fn changes(changes: &Masked<Changes>, style: &Style) -> String {
    let mut out = Console::new(style);
    let lists = [
        ("New", &changes.new),
        ("Persisting", &changes.persisting),
        ("Not checked again", &changes.not_checked),
        ("Resolved", &changes.resolved),
        ("Came and went", &changes.transient),
    ];
    let lists: Vec<_> = lists.into_iter().filter(|(_, list)| !list.is_empty()).collect();
    let tally =
        lists.iter().map(|(title, list)| format!("{} {}", list.len(), title.to_lowercase()));
    let tally = tally.reduce(|a, b| format!("{a}, {b}")).unwrap_or("no active findings".into());
    let states = format!("{} → {}", changes.before.verdict.state, changes.after.verdict.state);
    out.labelled(&format!("{}  ", states.to_uppercase()), Paint::Bold, Paint::Bold, &tally);
    changes.notes.iter().for_each(|note| out.text(0, Paint::Yellow, &shorten(note, BRIEF)));
    out.gap();
    side(&mut out, "Before: ", &changes.before);
    side(&mut out, "After:  ", &changes.after);
    for (title, list) in lists {
        out.heading(title);
        list.iter().for_each(|change| entry(&mut out, change));
    }
    operators(&mut out, &changes.operators);
    out.finish()
}

fn side(out: &mut Console, label: &str, Side { cluster, verdict }: &Side) {
    out.labelled(label, Paint::Dim, Paint::Plain, &shorten(&verdict.summary, BRIEF));
    let target = cluster.target_version.as_ref().map(|version| format!("target {version}"));
    let facts = [cluster.version.clone(), target, cluster.gathered_at.map(phrases::minute)];
    out.facts(label.len(), &Vec::from_iter(facts.into_iter().flatten()));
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
fn operators(out: &mut Console, changes: &[OperatorChange]) {
    let mut alike: IndexMap<_, Vec<&str>> = IndexMap::new();
    for OperatorChange { name, before, after } in changes {
        let has_moved = before.as_ref().map(|operator| &operator.version)
            != after.as_ref().map(|operator| &operator.version);
        let states = [before, after].map(|side| state(side.as_ref(), has_moved));
        alike.entry(states).or_default().push(name);
    }
    if alike.is_empty() {
        return;
    }
    alike.sort_by_cached_key(|_, names| names.len());
    out.heading("Operators");
    let rows =
        alike.into_iter().map(|([a, b], names)| (Paint::Plain, vec![listed(&names, NAMES), a, b]));
    out.table(&["Operator", "Before", "After"], rows);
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
