//! The shapes of log lines and of journal files.
//!
//! Nothing here knows of rules or bundles, or opens a file.

mod calendar;
mod cursor;
mod inner;
mod line;
mod said;
mod stamp;
mod structured;
#[cfg(test)]
mod tests;

pub(crate) use self::{
    inner::{Level, level, message},
    line::{Header, Marker, header, is_text_journal, marker},
    said::said,
    stamp::Stamp,
    structured::{as_text, structured},
};
