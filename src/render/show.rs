//! What `show` opened, for a terminal. Lines are never wrapped, so they can be piped and copied.

use super::console::{Paint, Style};
use super::text::{inert, inert_lines, short_path};
use crate::queries::show::answer::{Excerpt, Shown};
use crate::report::Masked;

pub(crate) fn excerpts(shown: &Masked<Shown>, style: &Style) -> String {
    let is_one_of_several = shown.excerpts.len() > 1;
    let text = |excerpt: &Excerpt| match &excerpt.object {
        Some(object) => yaml(excerpt, object, style),
        // A whole file is only its lines.
        None if excerpt.cited.is_none() && excerpt.first_line == 1 && !is_one_of_several => {
            plain(excerpt)
        }
        None => numbered(excerpt, style),
    };
    shown.excerpts.iter().map(text).collect::<Vec<_>>().join("\n")
}

/// Why nothing is shown, or what is left out of what is.
pub(crate) fn remarks(shown: &Masked<Shown>) -> String {
    let lead = if shown.candidates.is_empty() { "" } else { ". Candidates:" };
    let failure = shown.failure.iter().map(|failure| format!("{failure}{lead}"));
    let candidates = shown.candidates.iter().map(|candidate| format!("  {candidate}"));
    let problems = shown
        .problems
        .iter()
        .take(3)
        .map(|problem| format!("{}: {}", problem.file, problem.reason));
    let lines: Vec<_> =
        failure.chain(candidates).chain(shown.notes.clone()).chain(problems).collect();
    inert_lines(&lines.join("\n"))
}

fn place(Excerpt { input, file, .. }: &Excerpt) -> String {
    let input = input.as_ref().map(|input| format!("{input}: ")).unwrap_or_default();
    inert(&(input + &short_path(file))).into()
}

fn yaml(excerpt: &Excerpt, object: &str, style: &Style) -> String {
    let line = excerpt.cited.map(|(line, _)| format!(":{line}")).unwrap_or_default();
    let comment = format!("# {} in {}{line}", inert(object), place(excerpt));
    format!("---\n{}\n{}", style.paint(Paint::Dim, &comment), plain(excerpt))
}

fn plain(excerpt: &Excerpt) -> String {
    excerpt.lines.iter().map(|line| keeping_tabs(line) + "\n").collect()
}

fn numbered(excerpt: &Excerpt, style: &Style) -> String {
    let width = (excerpt.first_line + excerpt.lines.len() as u64).to_string().len();
    let mut out = style.paint(Paint::Cyan, &place(excerpt)) + "\n";
    for (number, line) in (excerpt.first_line..).zip(&excerpt.lines) {
        let is_cited = excerpt.cited.is_some_and(|(first, last)| (first..=last).contains(&number));
        let (pointer, paint) = if is_cited { (">", Paint::Bold) } else { (" ", Paint::Plain) };
        out += &style.paint(Paint::Dim, &format!("{pointer} {number:>width$} │ "));
        out += &style.paint(paint, &keeping_tabs(line));
        out.push('\n');
    }
    out
}

fn keeping_tabs(line: &str) -> String {
    line.split('\t').map(inert).collect::<Vec<_>>().join("\t")
}
