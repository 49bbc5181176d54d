//! Peels layers of archive and compression off a stream until files remain.

use std::fs::File;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::decoder::Decoder;
use super::format::{self, Format};
use super::limits::MAX_NESTING;
use super::stored::{Piped, Seekable};
use super::stream::{Source, Stream};
use super::visitor::Damage;
use super::walker::Walker;
use super::{tar, zip};

pub(super) fn open_file(walker: &mut Walker, path: &str, file: File) {
    match file.metadata() {
        Ok(about) if about.is_file() => {
            open_stored(walker, path, &mut Seekable::new(file, about.len(), walker.usage));
        }
        _ => open_stored(walker, path, &mut Piped::new(file, walker.usage)),
    }
}

/// Visits a file that is in no archive.
pub(super) fn open_stored(walker: &mut Walker, path: &str, source: &mut dyn Source) {
    if let Err(damage) = open(walker, path, &mut Stream::new(source)) {
        walker.report(damage);
    }
}

pub(super) fn open(walker: &mut Walker, path: &str, stream: &mut Stream) -> Result<(), Damage> {
    let Some(format) = Format::of(stream.peek(format::HEAD)) else {
        return deliver(walker, path, stream);
    };
    if walker.depth == MAX_NESTING {
        let reason = format!(
            "archives and compression are nested deeper than the limit of {MAX_NESTING} layers"
        );
        return Err(Damage::hiding(path, reason));
    }
    walker.depth += 1;
    let outcome = match format {
        Format::Tar => tar::walk(walker, path, stream, open),
        Format::Zip => zip::walk(walker, path, stream, open),
        Format::Compressed(compression) => {
            let mut decoder = Decoder::new(stream, compression, walker.usage, walker.depth);
            open(walker, path, &mut Stream::new(&mut decoder))
        }
    };
    walker.depth -= 1;
    outcome
}

fn deliver(walker: &mut Walker, path: &str, stream: &mut Stream) -> Result<(), Damage> {
    // With so little of it to see, a broken file may have been an archive.
    let head = stream.peek(format::HEAD);
    let hides_files = head.len() < format::HEAD && !head.contains(&b'\n');
    let mut text =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(&mut *stream);
    walker.visitor.file(path, &mut text);
    stream.check().map_err(|fault| Damage { hides_files, ..Damage::hiding(path, fault) })
}
