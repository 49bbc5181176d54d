//! Bug records for a terminal.

use super::console::{Console, Paint, Style};
use super::json::SafeToPrint;
use super::text::counted;
use crate::queries::bugs::answer::KnownBug;

impl SafeToPrint for KnownBug {}

pub(crate) fn list(bugs: &[KnownBug], style: &Style) -> String {
    let mut out = Console::new(style);
    for bugs in bugs.chunk_by(|a, b| a.component == b.component) {
        out.heading(&bugs[0].component);
        for bug in bugs {
            out.labelled(&format!("{} ", bug.id), Paint::Bold, Paint::Plain, &bug.title);
            if !bug.fixed_in.is_empty() {
                let indent = bug.id.chars().count() + 1;
                out.text(indent, Paint::Dim, &format!("fixed in {}", bug.fixed_in.join(", ")));
            }
        }
    }
    out.gap();
    out.text(0, Paint::Plain, &counted(bugs.len(), "bug"));
    out.finish()
}

pub(crate) fn show(bug: &KnownBug, style: &Style) -> String {
    let mut out = Console::new(style);
    out.text(0, Paint::Bold, &bug.title);
    out.facts(0, &[bug.id.clone(), bug.component.clone()]);
    bug.url.iter().for_each(|url| out.text(0, Paint::Plain, url));
    if let Some(seen) = &bug.seen {
        out.gap();
        out.text(0, Paint::Plain, seen);
    }
    let fixes = bug.fixes.iter().map(|fix| match &fix.id {
        Some(id) => format!("{} ({id})", fix.release),
        None => fix.release.clone(),
    });
    let sections = [
        ("Conditions", &bug.conditions[..]),
        ("Affects", bug.affects.as_slice()),
        ("Known issue of", &bug.known_in),
        ("Fixed in", &fixes.collect::<Vec<_>>()),
        ("Workaround", bug.workaround.as_slice()),
        ("Other ids", &bug.aliases),
        ("Rules that link it", &bug.rules),
        ("Sources", &bug.source),
    ];
    for (heading, lines) in sections.into_iter().filter(|(_, lines)| !lines.is_empty()) {
        out.heading(heading);
        lines.iter().for_each(|line| out.text(2, Paint::Plain, line));
    }
    out.finish()
}
