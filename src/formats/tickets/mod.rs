//! Reads what people export from their trackers: Jira's CSV, JSON and XML, Bugzilla's XML and
//! JSON, `gh issue list --json`, and notes in text or Markdown.
//!
//! It knows nothing of findings, or of what a ticket's text means.

mod html;
mod json;
mod json_text;
mod note;
mod table;
#[cfg(test)]
mod tests;
mod ticket;
mod xml;

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use encoding_rs::WINDOWS_1252;

use super::archive::{self, Damage, Input, Visitor};
use ticket::Fault;
pub(crate) use ticket::{Ticket, merged};

const LARGEST_FILE: u64 = 1 << 30;
/// Enough of a file to tell text from anything else.
const HEAD_BYTES: usize = 4096;
const MARKDOWN: [&str; 2] = ["md", "markdown"];
const TEXT: [&str; 3] = ["txt", "text", ""];
const EXPORTS: [&str; 6] = ["csv", "tsv", "json", "jsonl", "ndjson", "xml"];

#[derive(Debug, Default)]
pub(crate) struct Export {
    pub(crate) tickets: Vec<Ticket>,
    /// The files of a folder that are of another kind, such as attachments.
    pub(crate) passed_over: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
#[error("cannot read tickets from {}: {fault}", .file.display())]
pub(crate) struct UnreadableExport {
    file: PathBuf,
    fault: Fault,
}

/// Reads one export, or a folder or an archive of exports and notes.
pub(crate) fn read(path: &Path) -> Result<Export, UnreadableExport> {
    let mut reader = Reader { root: path, export: Export::default(), files: 0, error: None };
    if let Err(error) = archive::walk(&Input::Path(path.to_owned()), &mut reader) {
        reader.fail("", error.into());
    }
    if reader.files == 0 {
        reader.fail("", Fault::NoFiles);
    }
    reader.error.map_or(Ok(reader.export), Err)
}

#[cfg(any(test, fuzzing))]
pub(crate) fn of_export(mut bytes: &[u8]) -> Option<Vec<Ticket>> {
    text_of(&mut bytes).and_then(|text| parse(&text, "export", false)).ok()
}

struct Reader<'a> {
    root: &'a Path,
    export: Export,
    /// How many were read.
    files: usize,
    error: Option<UnreadableExport>,
}

impl Reader<'_> {
    fn fail(&mut self, member: &str, fault: Fault) {
        let file = if member.is_empty() { self.root.to_owned() } else { self.root.join(member) };
        self.error.get_or_insert(UnreadableExport { file, fault });
    }
}

impl Visitor for Reader<'_> {
    fn wants(&mut self, path: &str) -> bool {
        // An Office document is a zip of XML files, and this is its table of contents.
        if path == "[Content_Types].xml" {
            self.fail("", Fault::Workbook);
        }
        let is_hidden = path.split('/').any(|part| part.starts_with('.'));
        let kind = extension(path);
        let is_wanted = is_note(&kind) || EXPORTS.contains(&kind.as_str());
        if !is_wanted && !is_hidden {
            self.export.passed_over.push(path.into());
        }
        is_wanted && !is_hidden && self.error.is_none()
    }

    fn file(&mut self, path: &str, content: &mut dyn Read) {
        let is_member = !path.is_empty();
        let own_name = self.root.file_name().unwrap_or_default().to_string_lossy();
        let name = if is_member { path } else { &own_name };
        match text_of(content).and_then(|text| parse(&text, name, is_member)) {
            Ok(tickets) => {
                self.files += 1;
                self.export.tickets.extend(tickets);
            }
            Err(Fault::NoExport(_)) if is_member => self.export.passed_over.push(path.into()),
            Err(Fault::NotText(_)) if is_member && is_note(&extension(path)) => {
                self.export.passed_over.push(path.into());
            }
            Err(fault) => self.fail(path, fault),
        }
    }

    fn damage(&mut self, damage: Damage) {
        self.fail(&damage.path, io::Error::other(damage.reason).into());
    }
}

/// In lower case, and under any `.gz`.
fn extension(name: &str) -> String {
    let extension = Path::new(name.trim_end_matches(".gz")).extension();
    extension.unwrap_or_default().to_string_lossy().to_lowercase()
}

fn is_note(extension: &str) -> bool {
    MARKDOWN.contains(&extension) || TEXT.contains(&extension)
}

/// Excel's plain "CSV" is in Windows-1252, with nothing to say so.
fn text_of(content: &mut dyn Read) -> Result<String, Fault> {
    let mut bytes = Vec::new();
    if content.take(LARGEST_FILE + 1).read_to_end(&mut bytes)? as u64 > LARGEST_FILE {
        return Err(Fault::TooLarge);
    }
    let head = &bytes[..bytes.len().min(HEAD_BYTES)];
    archive::check_text(head).map_err(io::Error::other)?;
    if let Some(what) = archive::describe(head).filter(|_| !xml::is_export(head)) {
        return Err(Fault::NotText(what));
    }
    Ok(String::from_utf8(bytes)
        .unwrap_or_else(|other| WINDOWS_1252.decode(other.as_bytes()).0.into_owned()))
}

/// Content decides the format, since a pipe has no name and Excel calls a table `.txt`.
fn parse(text: &str, name: &str, is_member: bool) -> Result<Vec<Ticket>, Fault> {
    let kind = extension(name);
    let export = match text.trim_start().bytes().next() {
        _ if MARKDOWN.contains(&kind.as_str()) => return Ok(vec![note::parse(text, name)]),
        Some(b'{' | b'[') => json::parse(text),
        Some(b'<') => xml::parse(text),
        _ => table::parse(text),
    };
    let may_be_note = is_note(&kind) && (is_member || !kind.is_empty());
    match export {
        // A note may well begin with a line of JSON, or with markup.
        Err(Fault::NoHeader | Fault::NoExport(_) | Fault::Json(_) | Fault::Xml { .. })
            if may_be_note =>
        {
            Ok(vec![note::parse(text, name)])
        }
        export => export,
    }
}
