//! Reads the tables of `oc get`.
//!
//! A row that still lines up with its header is cut at the header's offsets, which shows empty
//! cells. Any other is read word by word, by what each column can hold, which also works where
//! spaces were collapsed or the whole table was joined into one line.

mod layout;
mod objects;
mod pod;
mod row;

use self::layout::{Column, Fill, LAYOUTS, Layout, NAMESPACE};
use self::row::Row;
use super::clean;
use super::command::{Block, Command};
use super::span::{Found, offset_in, stretch};

/// How many lines of other text, such as warnings, may part a command from its table.
const MAX_STRAY_LINES: usize = 2;

pub(super) fn find(block: &Block) -> Vec<Found> {
    let mut command = block.command;
    let mut table = Table::announced_by(&command);
    let unannounced: Vec<_> =
        LAYOUTS.iter().filter(|layout| layout.distinctive).map(Table::of).collect();
    let (mut found, mut strays) = (Vec::new(), 0);
    let mut keep = |rows: Vec<Row>| {
        let object = |row: &Row| Some((offset_in(block.text, row.get("NAME")), objects::of(row)?));
        found.extend(rows.iter().filter_map(object));
    };
    let mut lines = block.text.lines().peekable();
    while let Some(line) = lines.next() {
        if line.trim_ascii().is_empty() || clean::is_cut(line) {
            continue;
        }
        let words: Vec<_> = line.split_ascii_whitespace().collect();
        let mut headers = (0..words.len())
            .filter(|&at| at == 0 || words[at - 1] != NAMESPACE.header)
            .filter_map(|at| Some((at, Table::from_header(line, &words[at..])?)))
            .peekable();
        let is_first_line = offset_in(block.text, line) == 0 && !block.command.verb.is_empty();
        if headers.peek().is_none() && !is_first_line {
            let rows =
                table.as_ref().map(|table| table.rows_of_line(line, &words, lines.peek().copied()));
            let mut rows = rows.unwrap_or_default();
            strays = if rows.is_empty() { strays + 1 } else { 0 };
            if rows.is_empty() {
                rows.extend(unannounced.iter().flat_map(|table| table.leading_rows(line, &words)));
            }
            keep(rows);
            if strays > MAX_STRAY_LINES {
                command = Command::default();
            }
            if strays > 0 {
                // Rows that go on after a remark may be from another namespace.
                table = table.map(|table| Table { namespace: None, ..table });
                table = table.filter(|table| strays <= MAX_STRAY_LINES || table.layout.distinctive);
            }
            continue;
        }
        let mut start = 0;
        for (at, (mut next, length)) in headers {
            keep(
                table.map(|table| table.rows(line, &words[start.min(at)..at])).unwrap_or_default(),
            );
            if command.verb == "get" && command.kind.is_none_or(|kind| kind == next.layout.kind) {
                next.namespace = command.namespace.take();
            }
            (table, start, strays) = (Some(next), at + length, 0);
        }
        keep(table.as_ref().map(|table| table.rows(line, &words[start..])).unwrap_or_default());
    }
    found
}

struct Table<'a> {
    layout: &'static Layout,
    columns: Vec<&'static Column>,
    /// Where each column starts. Empty unless a header kept its spacing.
    offsets: Vec<usize>,
    namespace: Option<&'a str>,
}

impl<'a> Table<'a> {
    fn of(layout: &'static Layout) -> Self {
        let columns = layout.columns.iter().collect();
        Self { layout, columns, offsets: Vec::new(), namespace: None }
    }

    /// The table to expect if the header was filtered out.
    fn announced_by(command: &Command<'a>) -> Option<Self> {
        let layout = LAYOUTS.iter().find(|layout| Some(layout.kind) == command.kind)?;
        let mut table = Self { namespace: command.namespace, ..Self::of(layout) };
        if command.all_namespaces && layout.kind.is_namespaced() {
            table.columns.insert(0, &NAMESPACE);
        }
        (command.verb == "get").then_some(table)
    }

    /// The table whose header starts `words`, and the number of words in that header.
    fn from_header(line: &str, words: &[&str]) -> Option<(Self, usize)> {
        matches!(words, ["NAME", ..] | ["NAMESPACE", "NAME", ..]).then_some(())?;
        LAYOUTS.iter().find_map(|layout| {
            let mut table = Self { columns: Vec::new(), ..Self::of(layout) };
            let mut length = 0;
            let namespace = (words[0] == NAMESPACE.header).then_some(&NAMESPACE);
            for column in namespace.into_iter().chain(layout.columns) {
                let header = column.header.split(' ');
                let count = header.clone().count();
                if header.eq(words[length..].iter().copied().take(count)) {
                    table.columns.push(column);
                    table.offsets.push(offset_in(line, words[length]));
                    length += count;
                } else if column.fill == Fill::Always {
                    return None;
                }
            }
            if !stretch(line, &words[..length]).contains("  ") {
                table.offsets.clear();
            }
            Some((table, length))
        })
    }

    fn rows_of_line(&self, line: &'a str, words: &[&'a str], next: Option<&str>) -> Vec<Row<'a>> {
        match self.aligned_row(line) {
            // An object without status is a bare name, but so is a closing "thanks".
            Some(_) if words.len() == 1 && !self.continues(next) => Vec::new(),
            Some(row) => vec![row],
            None => self.leading_rows(line, words),
        }
    }

    fn continues(&self, next: Option<&str>) -> bool {
        next.is_some_and(|line| line.trim_ascii().contains(' ') && self.aligned_row(line).is_some())
    }

    fn aligned_row(&self, line: &'a str) -> Option<Row<'a>> {
        line.get(..*self.offsets.first()?).filter(|margin| margin.trim_ascii().is_empty())?;
        let ends = self.offsets.iter().skip(1).copied().chain([line.len()]);
        let mut row = self.empty_row();
        for ((column, &start), end) in self.columns.iter().zip(&self.offsets).zip(ends) {
            let padded = line.get(start.min(line.len())..end.min(line.len()))?;
            let cell = padded.trim_ascii_end();
            if cell.is_empty() {
                continue;
            }
            let fits = !cell.starts_with(' ') && (end >= line.len() || cell.len() < padded.len());
            let words: Vec<_> = line[start..].split_ascii_whitespace().collect();
            let expected = || (column.reads)(&words).map(|count| stretch(line, &words[..count]));
            (fits && (column.fill == Fill::Rest || expected() == Some(cell))).then_some(())?;
            row.cells.push((column.header, cell));
        }
        (!row.get("NAME").is_empty()).then_some(row)
    }

    fn leading_rows(&self, line: &'a str, words: &[&'a str]) -> Vec<Row<'a>> {
        if self.row(line, words).is_some() { self.rows(line, words) } else { Vec::new() }
    }

    /// The rows anywhere among `words`. A free last column runs up to the next row.
    fn rows(&self, line: &'a str, words: &[&'a str]) -> Vec<Row<'a>> {
        let free = self.columns.last().filter(|column| column.fill == Fill::Rest);
        let mut rows: Vec<Row> = Vec::new();
        let mut rest = words;
        loop {
            let next = (0..rest.len()).find_map(|at| Some((at, self.row(line, &rest[at..])?)));
            let between = &rest[..next.as_ref().map_or(rest.len(), |(at, _)| *at)];
            if let (Some(column), Some(row)) = (free, rows.last_mut()) {
                let text = between.split(|word| clean::is_cut(word)).next().unwrap_or_default();
                row.cells.push((column.header, stretch(line, text)));
            }
            let Some((at, (row, length))) = next else { return rows };
            rows.push(row);
            rest = &rest[at + length..];
        }
    }

    /// The row that starts `words`, without a free last column, and its number of words.
    fn row(&self, line: &'a str, words: &[&'a str]) -> Option<(Row<'a>, usize)> {
        let (mut row, mut length) = (self.empty_row(), 0);
        for column in &self.columns {
            match ((column.reads)(&words[length..]), column.fill) {
                (Some(count), _) => {
                    row.cells.push((column.header, stretch(line, &words[length..length + count])));
                    length += count;
                }
                (None, Fill::Always) => return None,
                (None, Fill::Sometimes) => {}
                (None, Fill::Extra | Fill::Rest) => break,
            }
        }
        Some((row, length))
    }

    fn empty_row(&self) -> Row<'a> {
        let namespace = self.namespace.filter(|_| self.layout.kind.is_namespaced());
        Row { kind: self.layout.kind, namespace, cells: Vec::new() }
    }
}
