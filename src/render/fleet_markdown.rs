//! A summary of many reports in Markdown, for a chat or a tracking issue.

use super::fleet::{BRIEF, job_facts, job_tally, marked, tally};
use super::markdown;
use super::text::{inert, is_web_link, shorten};
use super::ticket::{Block, Span};
use crate::queries::summary::answer::{Cause, JobCause, KnownBug, Summary};
use crate::report::Masked;

type Item = (usize, Vec<Span>);

/// Each list shows its first `top` entries.
pub(crate) fn summary(summary: &Masked<Summary>, top: usize) -> String {
    let mut blocks = vec![Block::Paragraph(vec![text(&tally(summary.reports, &summary.states))])];
    if let Some(jobs) = &summary.jobs {
        blocks.push(Block::Paragraph(vec![text(&job_tally(jobs))]));
        blocks.extend(section("Failed jobs", &jobs.causes, top, job_cause));
    }
    blocks.extend(section("Root causes", &summary.causes, top, cause));
    blocks.extend(section("Known bugs", &summary.bugs, top, bug));
    markdown::write(&blocks)
}

fn section<T>(title: &str, entries: &[T], top: usize, items: fn(&T) -> Vec<Item>) -> Vec<Block> {
    if entries.is_empty() {
        return Vec::new();
    }
    let mut list: Vec<Item> = entries.iter().take(top).flat_map(items).collect();
    if entries.len() > top {
        list.push((0, vec![text(&format!("and {} more", entries.len() - top))]));
    }
    vec![Block::Heading(2, vec![text(title)]), Block::List(list)]
}

fn job_cause(cause: &JobCause) -> Vec<Item> {
    let mut items = vec![headline(cause.count, &marked(&cause.title, cause.new))];
    items.extend(cause.message.iter().map(|message| (1, vec![text(message)])));
    items.push((1, vec![text(&job_facts(cause).join(", "))]));
    items.extend(cause.examples.iter().map(|example| (1, vec![place(example)])));
    items
}

fn cause(cause: &Cause) -> Vec<Item> {
    let title = headline(cause.spread.count, &marked(&cause.title, cause.new));
    let keys = [&cause.fingerprint].into_iter().chain(&cause.bugs).map(String::as_str);
    vec![
        title,
        (1, vec![text(&cause.message)]),
        (1, vec![text(&keys.collect::<Vec<_>>().join(", "))]),
    ]
}

fn bug(bug: &KnownBug) -> Vec<Item> {
    let title = headline(bug.spread.count, &format!("{}: {}", bug.id, bug.title));
    [title].into_iter().chain(bug.url.iter().map(|url| (1, vec![place(url)]))).collect()
}

fn headline(count: usize, title: &str) -> Item {
    (0, vec![Span::Strong(count.to_string()), text(&format!(" {title}"))])
}

/// A link or a file.
fn place(place: &str) -> Span {
    let shown = inert(place).into_owned();
    if is_web_link(place) {
        Span::Link { text: shown, url: place.into() }
    } else {
        Span::Code(shown)
    }
}

fn text(text: &str) -> Span {
    Span::Text(inert(&shorten(text, BRIEF)).into_owned())
}
