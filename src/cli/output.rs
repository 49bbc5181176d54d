//! Writes to the terminal and to files: whole or not at all, and never over an input.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::outcome::Failure;
use crate::formats::archive;
use crate::render::text::inert_lines;
use crate::render::{self, Markup, Style};
use crate::report::Masked;

/// The formats that every command has.
#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub(super) enum Form {
    #[default]
    Table,
    Json,
}

impl Form {
    pub(super) fn print<T: serde::Serialize>(
        self,
        answer: &Masked<T>,
        table: impl Fn(&Masked<T>, &Style) -> String,
    ) -> Result<(), Failure> {
        print(&match self {
            Self::Table => table(answer, &style()),
            Self::Json => render::json(answer),
        })
    }
}

/// The formats of an answer that may go into a ticket.
#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum TicketForm {
    Table,
    Json,
    Markdown,
    JiraWiki,
    JiraAdf,
}

impl TicketForm {
    pub(super) fn print<T: serde::Serialize>(
        self,
        answer: &Masked<T>,
        table: fn(&Masked<T>, &Style) -> String,
        ticket: fn(&Masked<T>, Markup) -> String,
    ) -> Result<(), Failure> {
        match self {
            Self::Table => Form::Table.print(answer, table),
            Self::Json => Form::Json.print(answer, table),
            Self::Markdown => print(&ticket(answer, Markup::Markdown)),
            Self::JiraWiki => print(&ticket(answer, Markup::JiraWiki)),
            Self::JiraAdf => print(&ticket(answer, Markup::JiraAdf)),
        }
    }
}

/// Colour only on a terminal, and never with `NO_COLOR`.
pub(super) fn style() -> Style {
    let is_refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
        || std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    Style { color: io::stdout().is_terminal() && !is_refused, ..Style::PLAIN }
}

/// A closed pipe is no error: the reader has seen enough.
pub(super) fn print(text: &str) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure(format!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}

pub(super) fn complain(level: &str, message: &str) {
    let _ = writeln!(io::stderr(), "{level}: {}", inert_lines(message));
}

/// A text file of the user's, as an editor may have saved it.
pub(super) fn read_text(path: &Path) -> Result<String, Failure> {
    archive::read_text(path)
        .map_err(|error| Failure(format!("cannot open {}: {error}", path.display())))
}

/// Refuses a target that is an input, or an existing file in an input folder that is not a
/// report of ours. CI writes its reports into the very folder that it analyzes.
pub(super) fn guard(target: &Path, inputs: &[PathBuf]) -> Result<(), Failure> {
    let Ok(real) = target.canonicalize() else { return Ok(()) };
    let is_input = |input: &PathBuf| {
        let input = if input == Path::new("-") { Path::new("/dev/stdin") } else { input };
        input.canonicalize().is_ok_and(|input| {
            (real == input && real.is_file())
                || (real.is_file() && real.starts_with(&input) && !is_report(&real))
        })
    };
    match inputs.iter().find(|input| is_input(input)) {
        Some(input) => Err(Failure(format!(
            "will not write {}: it is part of the input {}",
            target.display(),
            input.display()
        ))),
        None => Ok(()),
    }
}

fn is_report(path: &Path) -> bool {
    let mut head = Vec::new();
    let read = fs::File::open(path)
        .and_then(|file| io::Read::read_to_end(&mut io::Read::take(file, 8192), &mut head));
    read.is_ok() && crate::ingest::is_own_report(&head)
}

pub(super) fn write(target: &Path, text: &str) -> Result<(), Failure> {
    replace(target, text)
        .map_err(|error| Failure(format!("cannot write {}: {error}", target.display())))
}

pub(super) fn create_folder(folder: &Path) -> Result<(), Failure> {
    fs::create_dir_all(folder)
        .map_err(|error| Failure(format!("cannot create {}: {error}", folder.display())))
}

fn replace(target: &Path, text: &str) -> io::Result<()> {
    let existing = fs::metadata(target).ok();
    // A device or a pipe must be written to, and not replaced.
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return fs::write(target, text);
    }
    let target = target.canonicalize().unwrap_or_else(|_| target.to_owned());
    let folder =
        target.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Created as any file is, so that the user's umask decides who may read it.
    let mut draft = tempfile::Builder::new()
        .prefix(".must-diagnose")
        .make_in(folder, |path| fs::File::create_new(path))?;
    draft.write_all(text.as_bytes())?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.persist(&target).map(drop).map_err(|error| error.error)
}
