//! The markups in which an answer can go into a ticket.

use super::ticket::{self, Ticket};
use super::{jira_adf, jira_wiki, markdown};

#[derive(Clone, Copy)]
pub(crate) enum Markup {
    Markdown,
    JiraWiki,
    JiraAdf,
}

impl Markup {
    pub(super) fn write(self, fill: impl Fn(&mut Ticket)) -> String {
        let write = match self {
            Self::Markdown => markdown::write,
            Self::JiraWiki => jira_wiki::write,
            Self::JiraAdf => jira_adf::write,
        };
        ticket::fit_any(write, fill)
    }
}
