//! A ticket from any tracker, and why an export may not be readable.

use std::io;

use rustc_hash::FxHashMap;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Ticket {
    pub(crate) id: String,
    /// Only where the export says which tracker it is from.
    pub(crate) url: Option<String>,
    pub(crate) title: String,
    pub(crate) status: Option<String>,
    /// All else that people wrote: the description, comments, labels and other fields.
    pub(crate) text: String,
}

impl Ticket {
    pub(super) fn add(&mut self, text: &str) {
        if !text.is_empty() {
            self.text.extend([text, "\n"]);
        }
    }

    /// Trackers number their tickets alike, so a bare number is not enough.
    fn is_same_as(&self, other: &Self) -> bool {
        match self.url.as_ref().zip(other.url.as_ref()) {
            Some((own, theirs)) => own == theirs,
            None => is_key(&self.id) || self.title == other.title,
        }
    }
}

/// Such as `OPS-12`.
pub(super) fn is_key(id: &str) -> bool {
    id.rsplit_once('-').is_some_and(|(project, number)| {
        project.starts_with(|c: char| c.is_ascii_uppercase())
            && project.chars().all(|c| matches!(c, 'A'..='Z' | '0'..='9' | '_'))
            && number.parse::<u64>().is_ok()
    })
}

pub(super) fn bugzilla_id(number: &str) -> String {
    format!("BZ-{number}")
}

pub(super) fn filled(text: &str) -> Option<String> {
    Some(text.trim()).filter(|text| !text.is_empty()).map(Into::into)
}

/// Joins the copies of a ticket: exports overlap, and Bugzilla's has the comments apart.
pub(crate) fn merged(all: Vec<Ticket>) -> Vec<Ticket> {
    let mut tickets: Vec<Ticket> = Vec::with_capacity(all.len());
    let mut places = FxHashMap::default();
    for ticket in all {
        let at = *places.entry(ticket.id.clone()).or_insert(tickets.len());
        let Some(first) = tickets.get_mut(at).filter(|first| first.is_same_as(&ticket)) else {
            tickets.push(ticket);
            continue;
        };
        first.add(&ticket.text);
        first.url = first.url.take().or(ticket.url);
        first.status = first.status.take().or(ticket.status);
        if first.title.is_empty() {
            first.title = ticket.title;
        }
    }
    tickets
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is {0}")]
    NotText(&'static str),
    #[error("it is an Office document; save the sheet as CSV")]
    Workbook,
    #[error("it is larger than the limit of 1 GiB; export it in parts")]
    TooLarge,
    #[error("it holds no export, and no text or Markdown file")]
    NoFiles,
    #[error("it is neither JSON nor XML, and no row names the columns `Issue key` and `Summary`")]
    NoHeader,
    #[error("it is no export of tickets: {0}")]
    NoExport(&'static str),
    #[error("it is the tracker's error, and no export: {0}")]
    Refusal(String),
    #[error("its tickets have no {0}")]
    Lacks(&'static str),
    #[error("its JSON is damaged or of another shape: {0}")]
    Json(#[from] serde_json::Error),
    #[error("its XML is damaged: line {line}: {reason}")]
    Xml { line: usize, reason: String },
    #[error("line {line}: {reason}")]
    Row { line: u64, reason: &'static str },
}
