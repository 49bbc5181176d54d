//! Writes a [`Report`] in each format.
//!
//! Renderers decide nothing: order, causes and confidence come from the report. They trust none
//! of its strings, since any of them may have come from an archive. From outside this folder they
//! take only what is [`Masked`].

mod brief;
pub(crate) mod bugs;
mod consequences;
pub(crate) mod console;
pub(crate) mod diff;
mod explain;
pub(crate) mod fleet;
pub(crate) mod fleet_markdown;
mod html;
mod jira_adf;
mod jira_wiki;
mod json;
mod junit;
mod markdown;
mod markup;
mod outline;
#[cfg(test)]
mod outside_tests;
mod phrases;
pub(crate) mod risks;
#[cfg(test)]
mod samples;
mod search;
pub(crate) mod show;
mod terminal;
pub(crate) mod text;
mod ticket;
mod timeline;
mod unchecked;

pub(crate) use brief::brief;
pub(crate) use console::Style;
pub(crate) use explain::explain;
pub(crate) use json::{SafeToPrint, json};
pub(crate) use markup::Markup;
pub(crate) use search::search;
pub(crate) use timeline::timeline;

use crate::report::{Masked, Report};

/// A way to write a report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum Format {
    /// Text for a terminal
    Table,
    /// The whole report, for scripts
    Json,
    /// One test case for each rule, for CI
    Junit,
    /// One self-contained page
    Html,
    /// A ticket or comment in Markdown
    Markdown,
    /// A ticket for Jira Data Center, or Jira Cloud's REST API v2
    JiraWiki,
    /// A ticket for Jira Cloud's REST API v3
    JiraAdf,
}

/// Writes the report, with any credential in it masked. [`Format::Table`] is 80 columns wide and
/// has no colour.
pub fn render(report: &Report, format: Format) -> String {
    write(&Masked::new(report.clone()), format, &Style::PLAIN)
}

pub(crate) fn write(report: &Masked<Report>, format: Format, style: &Style) -> String {
    match format {
        Format::Table => terminal::terminal(report, style),
        Format::Json => json(report),
        Format::Junit => junit::junit(report),
        Format::Html => html::html(report),
        Format::Markdown => ticket::fit(report, markdown::write),
        Format::JiraWiki => ticket::fit(report, jira_wiki::write),
        Format::JiraAdf => ticket::fit(report, jira_adf::write),
    }
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;

    use super::*;

    #[test]
    fn a_page_or_a_ticket_names_and_links_its_job() {
        for format in [Format::Html, Format::Markdown, Format::JiraWiki, Format::JiraAdf] {
            let text = render(&samples::failed_job(), format);
            for shown in ["e2eupdate", "https://ci.example.com/1", "stage update", "step runupdate"]
            {
                assert!(text.contains(shown), "{format:?} lacks {shown}:\n{text}");
            }
        }
    }

    #[test]
    fn every_format_shows_similar_tickets() {
        let (report, link) = (samples::with_tickets(), "https://tracker.example.com/0");
        for &format in Format::value_variants() {
            let text = render(&report, format);
            for shown in ["OPS0", link, "Update hangs", "Open", "the words of both", "OPS1", "OPS8"]
            {
                assert!(text.contains(shown), "{format:?} lacks {shown}:\n{text}");
            }
        }
    }
}
