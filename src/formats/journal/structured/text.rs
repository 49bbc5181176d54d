//! Prints entries as `journalctl -o short-iso-precise` does.

use std::fmt::Write;
use std::io::{self, Read};

use super::entry::{Entry, Field, MAX_FIELD_BYTES};
use super::input::Input;
use super::parser::Parser;
use crate::base::time::Time;
use crate::formats::journal::cursor::Cursor;

/// For a host, an identifier or a boot's id.
const MAX_NAME_BYTES: usize = 255;
/// journalctl pads to the header's width, which a long name could make many times the message's.
const MAX_INDENT: usize = 64;
const MICROSECONDS: u64 = 1_000_000;

pub(super) struct Text<'a> {
    parser: Box<dyn Parser>,
    /// `None` once the parser has finished.
    input: Option<Input<'a>>,
    boot: Option<String>,
    message: Unread,
    indent: usize,
    line: Unread,
}

#[derive(Default)]
struct Unread {
    text: String,
    start: usize,
}

impl Unread {
    fn is_empty(&self) -> bool {
        self.start == self.text.len()
    }
}

impl<'a> Text<'a> {
    pub(super) fn new(parser: Box<dyn Parser>, input: Input<'a>) -> Self {
        let (message, line) = Default::default();
        Self { parser, input: Some(input), boot: None, message, indent: 0, line }
    }

    fn next_line(&mut self) -> Option<()> {
        self.line.text.clear();
        self.line.start = 0;
        if self.message.is_empty() {
            self.next_header()?;
        } else {
            self.line.text.extend(std::iter::repeat_n(' ', self.indent));
        }
        let rest = &self.message.text[self.message.start..];
        let line = rest.split_inclusive('\n').next().unwrap_or(rest);
        self.line.text.push_str(line);
        self.message.start += line.len();
        Some(())
    }

    fn next_header(&mut self) -> Option<()> {
        let input = self.input.as_mut()?;
        let entry = std::iter::from_fn(|| self.parser.next_entry(input))
            .find(|entry| entry.get(Field::Message).is_some())?;
        if entry.is_clipped {
            let limit = MAX_FIELD_BYTES >> 20;
            input.damaged(format_args!("a journal message was cut to its first {limit} MiB"));
        }
        let out = &mut self.line.text;
        if let Some(boot) = name(&entry, Field::Boot, |c| c.is_ascii_hexdigit())
            && self.boot.replace(boot.clone()).is_some_and(|previous| previous != boot)
        {
            out.extend(["-- Boot ", &boot, " --\n"]);
        }
        let header_start = out.len();
        write_header(&entry, out).expect("a string takes any text");
        self.indent = MAX_INDENT.min(out.len() - header_start);
        self.message = Unread { text: printable(entry.get(Field::Message)?), start: 0 };
        Some(())
    }
}

impl Read for Text<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.line.is_empty() && self.next_line().is_none() {
            return self.input.take().map_or(Ok(()), Input::finish).map(|()| 0);
        }
        let length = (&self.line.text.as_bytes()[self.line.start..]).read(buffer)?;
        self.line.start += length;
        Ok(length)
    }
}

fn write_header(entry: &Entry, out: &mut String) -> std::fmt::Result {
    let time = |field| {
        let micros = entry.number(field)?;
        let time = Time::from_seconds((micros / MICROSECONDS).try_into().ok()?)?;
        Some((time.utc(), micros % MICROSECONDS))
    };
    match time(Field::Sent).or_else(|| time(Field::Received)) {
        Some((civil, micros)) => write!(out, "{civil}.{micros:06}+0000 ")?,
        None => out.push_str("1970-01-01T00:00:00.000000+0000 "),
    }
    let is_host_char = |c: char| c.is_ascii_alphanumeric() || "-._".contains(c);
    if let Some(host) = name(entry, Field::Host, is_host_char) {
        write!(out, "{host} ")?;
    }
    let identifier = [Field::Identifier, Field::Command]
        .into_iter()
        .find_map(|field| name(entry, field, |c| !c.is_whitespace() && !c.is_control()));
    out.push_str(identifier.as_deref().unwrap_or("unknown"));
    if let Some(pid) = entry.number(Field::Pid).or_else(|| entry.number(Field::SyslogPid)) {
        write!(out, "[{pid}]")?;
    }
    out.write_str(": ")
}

/// A field as one word, so that no value can change the shape of the line.
fn name(entry: &Entry, field: Field, is_allowed: impl Fn(char) -> bool) -> Option<String> {
    let value = entry.get(field)?;
    let value = String::from_utf8_lossy(&value[..value.len().min(MAX_NAME_BYTES)]);
    Some(value.replace(|c| !is_allowed(c), "")).filter(|name| !name.is_empty())
}

/// Lines that each end in a newline, without colour codes. Where journalctl would print only
/// `[8B blob data]`, the readable parts are kept, since they may be the evidence.
fn printable(message: &[u8]) -> String {
    let message = String::from_utf8_lossy(message);
    let mut rest = Cursor(message.trim_end_matches(['\n', '\r']));
    let mut text = String::with_capacity(rest.0.len() + 1);
    loop {
        text.push_str(rest.ascii_while(|byte| !byte.is_ascii_control() || b"\n\t".contains(&byte)));
        if rest.attempt(colour_code).is_some() || rest.skip("\r") {
            continue;
        }
        let Some(c) = rest.0.chars().next() else { break };
        text.push(if c.is_control() { char::REPLACEMENT_CHARACTER } else { c });
        rest.0 = &rest.0[c.len_utf8()..];
    }
    text + "\n"
}

fn colour_code(text: &mut Cursor) -> Option<()> {
    text.expect("\x1b[")?;
    text.ascii_while(|byte| byte.is_ascii_digit() || byte == b';');
    text.expect("m")
}
