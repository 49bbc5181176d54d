//! Jira's CSV, as exported or as a spreadsheet saves it again.
//!
//! Jira repeats a column for each comment or label, so columns are told apart by position.

use std::io::{self, Read};

use csv::{Reader, ReaderBuilder, StringRecord};

use super::ticket::{Fault, Ticket, bugzilla_id, filled};

const DELIMITERS: [u8; 5] = *b",;\t|^";
/// A title, a filter's name or Excel's `sep=;` may stand above the header.
const ROWS_ABOVE_HEADER: usize = 20;
/// Read as a last row. If it ends up inside a cell, a quote was never closed.
const END: &str = "\0";

/// Names of columns, the likeliest first.
const IDS: [&str; 6] = ["issuekey", "workitemkey", "key", "bugid", "id", "number"];
const TITLES: [&str; 2] = ["summary", "title"];
const STATUSES: [&str; 2] = ["status", "state"];
const LINKS: [&str; 2] = ["url", "link"];
/// Columns that hold the summary of another ticket.
const BORROWED: [&str; 2] = ["parentsummary", "epiclinksummary"];

pub(super) fn parse(text: &str) -> Result<Vec<Ticket>, Fault> {
    let has_header = |delimiter: &u8| {
        let rows = reader(text, *delimiter).into_records().take(ROWS_ABOVE_HEADER);
        rows.flatten().any(|row| Columns::of(&row).is_some())
    };
    let delimiter = DELIMITERS.into_iter().find(has_header).ok_or(Fault::NoHeader)?;
    let (mut reader, mut row) = (reader(text, delimiter), StringRecord::new());
    let (mut tickets, mut header) = (Vec::<Ticket>::new(), None::<Columns>);
    while reader.read_record(&mut row).map_err(io::Error::from)? && &row[0] != END {
        let fault = |reason| Fault::Row { line: row.position().map_or(0, |at| at.line()), reason };
        if row.as_slice().ends_with(END) {
            return Err(fault("a quote is never closed, so the file may be cut short"));
        }
        // Jira exports a thousand tickets at a time, and each part has its own columns.
        let has_id = |columns: &Columns| cell(&row, columns.id).ends_with(char::is_numeric);
        if !header.as_ref().is_some_and(has_id)
            && let Some(columns) = Columns::of(&row)
        {
            header = Some(columns);
        } else if let Some(columns) = &header {
            if row.iter().skip(columns.width).any(|cell| !cell.trim().is_empty()) {
                return Err(fault("the row has more cells than the header"));
            }
            match (columns.ticket(&row), tickets.last_mut()) {
                (Some(ticket), _) => tickets.push(ticket),
                // A cell that is too long for Excel spills into the next rows.
                (None, Some(last)) => row.iter().for_each(|cell| last.add(cell)),
                (None, None) => {}
            }
        }
    }
    Ok(tickets)
}

/// A spreadsheet may leave out the empty cells that end a row.
fn cell(row: &StringRecord, column: impl Into<Option<usize>>) -> &str {
    column.into().and_then(|column| row.get(column)).unwrap_or_default().trim()
}

fn reader(text: &str, delimiter: u8) -> Reader<impl Read> {
    let bytes = text.as_bytes().chain(&b"\n"[..]).chain(END.as_bytes());
    ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(bytes)
}

struct Columns {
    width: usize,
    id: usize,
    is_bugzilla: bool,
    title: usize,
    status: Option<usize>,
    link: Option<usize>,
    text: Vec<usize>,
}

impl Columns {
    fn of(row: &StringRecord) -> Option<Self> {
        let plain = |name: &str| name.replace(|c: char| !c.is_alphabetic(), "").to_lowercase();
        let names: Vec<String> = row.iter().map(plain).collect();
        let find = |wanted: &[&str]| {
            wanted.iter().find_map(|wanted| names.iter().position(|name| name == wanted))
        };
        let (id, title, status) = (find(&IDS)?, find(&TITLES)?, find(&STATUSES));
        let is_text = |at: &usize| {
            ![Some(id), Some(title), status].contains(&Some(*at))
                && !BORROWED.contains(&names[*at].as_str())
        };
        Some(Self {
            width: names.len(),
            id,
            is_bugzilla: names[id] == "bugid",
            title,
            status,
            link: find(&LINKS),
            text: (0..names.len()).filter(is_text).collect(),
        })
    }

    fn ticket(&self, row: &StringRecord) -> Option<Ticket> {
        let id = cell(row, self.id);
        if id.is_empty() || id.contains(char::is_whitespace) {
            return None;
        }
        // A "URL" may as well be the page that the ticket is about.
        let is_own = |url: &String| url.rsplit(['/', '=']).next() == Some(id);
        let mut ticket = Ticket {
            id: if self.is_bugzilla { bugzilla_id(id) } else { id.into() },
            url: filled(cell(row, self.link)).filter(is_own),
            title: cell(row, self.title).into(),
            status: filled(cell(row, self.status)),
            text: String::new(),
        };
        self.text.iter().for_each(|&column| ticket.add(cell(row, column)));
        Some(ticket)
    }
}
