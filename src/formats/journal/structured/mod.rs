//! Turns journals that are made of fields into lines of text, so that one scanner reads them all.

mod entry;
mod export;
mod input;
mod json;
mod native;
mod parser;
mod text;
mod verbose;

use std::io::Read;

use self::input::Input;
use self::parser::{Parser, is_filler};
use self::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Structured {
    /// `json`, `json-pretty`, `json-seq` and `json-sse`.
    Json,
    Verbose,
    Export,
    /// A `.journal` file.
    Native,
}

/// The form of the journal that begins with `head`, if it is a structured one.
pub(crate) fn structured(head: &[u8]) -> Option<Structured> {
    if head.starts_with(native::SIGNATURE) {
        return Some(Structured::Native);
    }
    let head = String::from_utf8_lossy(head);
    let lines: Vec<_> = head.lines().filter(|line| !is_filler(line)).collect();
    let form = |lines: &[&str]| {
        let first = lines.first()?;
        (export::begins(first).then_some(Structured::Export))
            .or_else(|| verbose::begins(first).then_some(Structured::Verbose))
            .or_else(|| json::begins(lines).then_some(Structured::Json))
    };
    // The first line may be the command, or the end of a line that `tail` cut.
    form(&lines).or_else(|| form(lines.get(1..)?))
}

/// Streams a structured journal as `journalctl -o short-iso-precise` would print it.
///
/// Every entry that can be read is delivered. If any could not, an error that names the first
/// cause then takes the place of the end of the file. An error from `content` is passed on as it is.
pub(crate) fn as_text<'a>(form: Structured, content: &'a mut dyn Read) -> Box<dyn Read + 'a> {
    let parser: Box<dyn Parser> = match form {
        Structured::Json => Box::<json::Json>::default(),
        Structured::Verbose => Box::<verbose::Verbose>::default(),
        Structured::Export => Box::<export::Export>::default(),
        Structured::Native => Box::<native::Native>::default(),
    };
    Box::new(Text::new(parser, Input::new(content)))
}
