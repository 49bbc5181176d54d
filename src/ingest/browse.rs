//! Offers each file of the inputs as lines, with the paths and numbers that evidence gives them.

use std::io::{self, Cursor, Read};

use super::layout::{self, Holds};
use super::logs::{self, Chunks};
use super::reading::{OpenError, name_of, shown_path};
use super::retyped::Retyped;
use super::sniff::HEAD_BYTES;
use crate::cluster::snapshot::{Container, Origin};
use crate::formats::archive::{self, Damage, Input, Meter, Visitor};
use crate::formats::journal;
use crate::report::Problem;

/// A file that has not been read yet.
pub(crate) struct Member<'a> {
    /// The input that holds it, as the user named that.
    pub(crate) input: &'a str,
    pub(crate) path: &'a str,
    content: &'a mut dyn Read,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error("it is {0}")]
    NotText(&'static str),
    #[error(transparent)]
    Damaged(#[from] io::Error),
}

impl Member<'_> {
    /// The container whose log it is.
    pub(crate) fn container(&self) -> Option<Container> {
        match layout::place(self.path)?.holds {
            Holds::Log(Origin::Container(container)) => Some(container),
            _ => None,
        }
    }

    /// Visits each line with its number. A binary or JSON journal is made text first.
    pub(crate) fn read_lines(
        &mut self,
        mut visit: impl FnMut(u64, &str),
    ) -> Result<(), Unreadable> {
        let mut head = Vec::new();
        self.content.take(HEAD_BYTES as u64).read_to_end(&mut head)?;
        let mut bytes = Cursor::new(&head).chain(&mut self.content);
        let text: Box<dyn Read> = match (journal::structured(&head), archive::describe(&head)) {
            (Some(form), _) => Box::new(journal::as_text(form, &mut bytes)),
            // Markup is of no use to a rule, but a person can read it.
            (None, Some(what)) if !head.trim_ascii_start().starts_with(b"<") => {
                return Err(Unreadable::NotText(what));
            }
            (None, _) => Box::new(Retyped::new(&head, &mut bytes)),
        };
        let (mut chunks, mut earlier) = (Chunks::new(text), 0);
        for chunk in chunks.by_ref() {
            earlier += logs::visit_lines(
                &chunk,
                |_| Some(0),
                |line| visit(earlier + line.number, line.text),
            );
        }
        chunks.error.map_or(Ok(()), |error| Err(error.into()))
    }
}

/// Returns the damage that may have hidden files.
pub(crate) fn browse(
    inputs: &[Input],
    meter: &Meter,
    visit: &mut dyn FnMut(Member),
) -> Result<Vec<Problem>, OpenError> {
    let mut problems = Vec::new();
    for whole in archive::wholes(inputs) {
        let (input, name) = (whole.input, name_of(whole.input));
        let mut browser = Browser { input, name: &name, meter, visit, problems: &mut problems };
        whole.walk(&mut browser).map_err(|cause| OpenError { path: name, cause })?;
    }
    Ok(problems)
}

struct Browser<'a> {
    input: &'a Input,
    name: &'a str,
    meter: &'a Meter,
    visit: &'a mut dyn FnMut(Member),
    problems: &'a mut Vec<Problem>,
}

impl Visitor for Browser<'_> {
    /// Any file may be an archive that holds the wanted one.
    fn wants(&mut self, _: &str) -> bool {
        true
    }

    fn file(&mut self, path: &str, content: &mut dyn Read) {
        (self.visit)(Member { input: self.name, path: &shown_path(self.input, path), content });
    }

    fn damage(&mut self, Damage { path, reason, hides_files }: Damage) {
        if hides_files {
            self.problems.push(Problem { file: shown_path(self.input, &path).to_string(), reason });
        }
    }

    fn meter(&self) -> Meter {
        self.meter.clone()
    }
}
