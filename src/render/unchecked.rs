//! The end of the terminal report: what could not be checked, and how to collect it.

use super::console::{Console, Paint, Style};
use super::phrases;
use super::text::shorten;
use crate::report::{Coverage, Missing, Problem};

/// The lines below the heading, unless all was asked for. The last is the tally of rules.
const MOST_LINES: usize = 5;
const LONGEST_ITEM: usize = 420;

enum Item<'a> {
    Remark(String),
    Request(&'a Missing),
}

pub(super) fn unchecked(out: &mut Console, coverage: &Coverage, style: &Style) {
    let tally = |out: &mut Console| out.text(0, Paint::Dim, &phrases::tally(coverage));
    let all = items(coverage, style);
    let mut room = MOST_LINES.saturating_sub(height(style, tally));
    let fits = |item: &&Item| {
        let left = room.checked_sub(height(style, |out| item.write(out)));
        left.inspect(|left| room = *left).is_some()
    };
    let shown: Vec<&Item> = match style.verbose {
        true => all.iter().collect(),
        false => all.iter().take(2 * MOST_LINES).filter(fits).collect(),
    };
    match all.len() - shown.len() {
        _ if all.is_empty() => out.gap(),
        0 => out.heading("Not checked"),
        more => out.heading(&format!("Not checked ({more} more with --verbose)")),
    }
    shown.iter().for_each(|item| item.write(out));
    tally(out);
}

/// In brief, the first of each sort goes before the second of any.
fn items<'a>(coverage: &'a Coverage, style: &Style) -> Vec<Item<'a>> {
    let longest = if style.verbose { usize::MAX } else { 3 * style.width };
    let remarks = |texts: Vec<String>| {
        let remark = |text: &String| Item::Remark(shorten(text, longest.min(LONGEST_ITEM)).into());
        texts.iter().map(remark).collect::<Vec<_>>()
    };
    let problems = match style.verbose {
        true => phrases::problems(coverage),
        false => coverage.problems.iter().map(in_brief).collect(),
    };
    let sorts = [
        remarks(phrases::broken_rules(coverage)),
        remarks(problems),
        remarks(coverage.notes.clone()),
        coverage.missing.iter().map(Item::Request).collect(),
    ];
    let mut items: Vec<_> =
        sorts.into_iter().flat_map(|sort| sort.into_iter().enumerate()).collect();
    if !style.verbose {
        items.sort_by_key(|(position, _)| *position);
    }
    items.into_iter().map(|(_, item)| item).collect()
}

/// A gather's paths run to several lines, and their last two parts say which file is meant.
fn in_brief(Problem { file, reason }: &Problem) -> String {
    match file.rmatch_indices('/').nth(1) {
        Some((at, _)) => format!("…{}: {reason}", &file[at..]),
        None => format!("{file}: {reason}"),
    }
}

impl Item<'_> {
    fn write(&self, out: &mut Console) {
        let mut bullet = |text: &str| out.labelled("- ", Paint::Dim, Paint::Plain, text);
        match self {
            Self::Remark(text) => bullet(text),
            Self::Request(missing) => {
                bullet(&shorten(&phrases::missing(missing), LONGEST_ITEM));
                if !missing.collect.is_empty() {
                    out.command(2, &missing.collect);
                }
            }
        }
    }
}

/// A command is not folded, but takes as many lines on the screen.
fn height(style: &Style, write: impl Fn(&mut Console)) -> usize {
    let mut draft = Console::new(style);
    write(&mut draft);
    draft.finish().lines().map(|line| line.chars().count().div_ceil(style.width).max(1)).sum()
}
