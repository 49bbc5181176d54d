//! Peels layers off a stream until files remain, and decides whose fault damage is.
//!
//! A cut breaks every layer inside it at once. So a layer returns its damage, and the
//! archive around it either reports that and goes on, or is broken too and passes it on.

use std::fs::File;

use super::decoder::Decoder;
use super::format::{self, Format};
use super::limits::{MAX_NAME, MAX_NESTING, Usage};
use super::stored::{Piped, Seekable};
use super::stream::{Fault, Source, Stream};
use super::{Damage, Visitor, name, tar, text, zip};

pub(super) struct Walker<'a> {
    visitor: &'a mut dyn Visitor,
    pub(super) usage: &'a Usage,
    depth: usize,
}

impl<'a> Walker<'a> {
    pub(super) fn new(visitor: &'a mut dyn Visitor, usage: &'a Usage) -> Self {
        Self { visitor, usage, depth: 0 }
    }

    pub(super) fn admits(&mut self, path: &str) -> bool {
        !name::is_macos_metadata(path) && self.visitor.wants(path)
    }

    /// Names a member of an archive, and says whether to open it.
    pub(super) fn admits_member(&mut self, archive: &str, name: &str) -> (String, bool) {
        if name.len() > MAX_NAME {
            let path = name::of_member(archive, &name[..name.floor_char_boundary(100)]);
            let reason = format!("name is longer than the limit of {MAX_NAME} bytes");
            self.report(Damage::hiding(&path, reason));
            return (path, false);
        }
        let path = name::of_member(archive, name);
        let is_wanted = self.admits(&path);
        (path, is_wanted)
    }

    pub(super) fn report(&mut self, damage: Damage) {
        self.visitor.damage(damage);
    }

    pub(super) fn file_on_disk(&mut self, path: &str, file: File) {
        match file.metadata() {
            Ok(about) if about.is_file() => {
                self.stored(path, &mut Seekable::new(file, about.len(), self.usage));
            }
            _ => self.stored(path, &mut Piped::new(file, self.usage)),
        }
    }

    /// Visits a file that is in no archive.
    pub(super) fn stored(&mut self, path: &str, source: &mut dyn Source) {
        if let Err(damage) = self.open(path, &mut Stream::new(source)) {
            self.report(damage);
        }
    }

    pub(super) fn open(&mut self, path: &str, stream: &mut Stream) -> Result<(), Damage> {
        let Some(format) = Format::of(stream.peek(format::HEAD)) else {
            return self.deliver(path, stream);
        };
        if self.depth == MAX_NESTING {
            let reason = format!(
                "archives and compression are nested deeper than the limit of {MAX_NESTING} layers"
            );
            return Err(Damage::hiding(path, reason));
        }
        self.depth += 1;
        let outcome = match format {
            Format::Tar => tar::walk(self, path, stream),
            Format::Zip => zip::walk(self, path, stream),
            Format::Compressed(compression) => {
                let mut decoder = Decoder::new(stream, compression, self.usage);
                self.open(path, &mut Stream::new(&mut decoder))
            }
        };
        self.depth -= 1;
        outcome
    }

    /// Moves an archive past a member, given how reading the member went.
    /// It fails only if the archive itself cannot go on.
    pub(super) fn close_member(
        &mut self,
        path: &str,
        member: &mut Stream,
        outcome: Result<(), Damage>,
    ) -> Result<(), Damage> {
        match (outcome, member.check()) {
            (Err(inner), Err(fault)) => return Err(Damage::in_member(&inner.path, fault)),
            (Err(inner), Ok(())) => self.report(inner),
            (Ok(()), _) => {}
        }
        let rest = member.drain();
        rest.map_err(|fault| Damage::in_member(path, fault))
    }

    fn deliver(&mut self, path: &str, stream: &mut Stream) -> Result<(), Damage> {
        // With so little of it to see, a broken file may have been an archive.
        let head = stream.peek(format::HEAD);
        let may_be_archive = head.len() < format::HEAD && !head.contains(&b'\n');
        text::as_utf8(stream, |content| self.visitor.file(path, content));
        stream.check().map_err(|fault| Damage {
            path: path.to_owned(),
            reason: fault.to_string(),
            hides_files: may_be_archive,
        })
    }
}

impl Damage {
    pub(super) fn hiding(path: &str, reason: impl ToString) -> Self {
        Self { path: path.to_owned(), reason: reason.to_string(), hides_files: true }
    }

    pub(super) fn between_members(archive: &str, fault: Fault) -> Self {
        match fault {
            Fault::Cut => Self::hiding(archive, "archive ends too early, so files may be missing"),
            Fault::Unreadable(reason) => Self::hiding(archive, reason),
        }
    }

    fn in_member(path: &str, fault: Fault) -> Self {
        match fault {
            Fault::Cut => Self::hiding(path, "archive ends in the middle of this file"),
            Fault::Unreadable(reason) => Self::hiding(path, reason),
        }
    }
}
