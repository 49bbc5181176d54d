//! The inner layer of a line: what a program's logging library puts around its message.

use std::borrow::Cow;

use memchr::memchr_iter;
use serde_json::Value;

use super::cursor::Cursor;
use super::stamp::{self, Stamp};

/// In bytes, for klog's `file.go:88]`.
const LONGEST_SOURCE: usize = 256;
const TIME_KEYS: [&str; 3] = ["time", "ts", "t"];
const LEVEL_KEYS: [&str; 2] = ["level", "lvl"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Level {
    /// It says that it is only information, or for debugging.
    Info,
    Other,
    Error,
    Fatal,
}

/// How bad a line's body says that it is.
pub(crate) fn level(body: &str) -> Level {
    if let Some(prefixed) = prefixed(body) {
        prefixed.level
    } else if body.starts_with('{') {
        let name = json_value(body, "\"level\":").or_else(|| json_value(body, "\"severity\":"));
        name.map_or(Level::Other, |mut name| named_level(letters(&mut name)))
    } else if let Some(name) = logfmt_value(body, &LEVEL_KEYS) {
        named_level(name)
    } else {
        plain_level(Cursor(body))
    }
}

/// The body without its time, level and source position.
pub(crate) fn message(body: &str) -> Cow<'_, str> {
    match prefixed(body) {
        Some(prefixed) => prefixed.message.into(),
        None => json_message(body).or_else(|| logfmt_message(body)).map_or(body.into(), Cow::Owned),
    }
}

pub(super) fn stamp(body: &str) -> Option<Stamp> {
    if let Some(prefixed) = prefixed(body) {
        return prefixed.stamp;
    }
    let mut text = if body.starts_with('{') {
        json_value(body, "\"ts\":").or_else(|| json_value(body, "\"time\":"))?
    } else {
        Cursor(logfmt_value(body, &TIME_KEYS).unwrap_or(body))
    };
    let is_field = text.0.len() < body.len();
    let time = match text.attempt(stamp::dated) {
        Some(dated) => dated.time,
        None if is_field => stamp::epoch(&mut text),
        None => None,
    };
    time.map(Stamp::Exact)
}

/// A line of a format whose header is a fixed prefix.
struct Prefixed<'a> {
    stamp: Option<Stamp>,
    level: Level,
    message: &'a str,
}

fn prefixed(body: &str) -> Option<Prefixed<'_>> {
    let mut body = Cursor(body);
    match body.peek()? {
        b'I' | b'W' | b'E' | b'F' => klog(body),
        b'o' => body.expect("ovs").and_then(|()| ovs(None, body)),
        b'0'..=b'9' => {
            let stamp = stamp::dated(&mut body)?.time.map(Stamp::Exact);
            ovs(stamp, body).or_else(|| capnslog(stamp, body))
        }
        _ => None,
    }
}

/// `E0305 07:08:09.123456    2101 sync.go:88] sync failed`
fn klog(mut body: Cursor<'_>) -> Option<Prefixed<'_>> {
    let level = match letters(&mut body) {
        "F" => Level::Fatal,
        "E" => Level::Error,
        "I" => Level::Info,
        "W" => Level::Other,
        _ => return None,
    };
    let (month, day) = (body.number(2)?.try_into().ok()?, body.number(2)?);
    body.spaces()?;
    let stamp = Stamp::yearless(month, day, stamp::clock(&mut body)?);
    stamp::fraction(&mut body);
    body.spaces()?;
    body.digits();
    body.spaces();
    body.word(LONGEST_SOURCE)?.strip_suffix(']')?;
    body.skip(" ");
    Some(Prefixed { stamp, level, message: body.0 })
}

/// After the time: ` W | etcdserver: slow request`
fn capnslog(stamp: Option<Stamp>, mut body: Cursor<'_>) -> Option<Prefixed<'_>> {
    body.expect(" ")?;
    let level = match letters(&mut body) {
        "C" => Level::Fatal,
        "E" => Level::Error,
        "I" | "D" => Level::Info,
        _ => Level::Other,
    };
    body.expect(" | ")?;
    Some(Prefixed { stamp, level, message: body.0 })
}

/// After the time: `|00042|bridge(handler3)|WARN|no such port`
fn ovs(stamp: Option<Stamp>, mut body: Cursor<'_>) -> Option<Prefixed<'_>> {
    body.expect("|")?;
    body.digits();
    body.expect("|")?;
    let (_module, rest) = body.0.split_once('|')?;
    let (level, message) = rest.split_once('|')?;
    Some(Prefixed { stamp, level: named_level(level), message })
}

fn letters<'a>(text: &mut Cursor<'a>) -> &'a str {
    text.ascii_while(|byte| byte.is_ascii_alphabetic())
}

fn named_level(name: &str) -> Level {
    let is_any = |names: &[&str]| names.iter().any(|known| name.eq_ignore_ascii_case(known));
    if is_any(&["error", "err", "erro", "eror", "dpanic"]) {
        Level::Error
    } else if is_any(&["fatal", "fata", "panic", "crit", "critical", "emer", "emerg"]) {
        Level::Fatal
    } else if is_any(&["info", "debug", "dbg", "trace"]) {
        Level::Info
    } else {
        Level::Other
    }
}

/// A level's name at the start, perhaps after a time: `[ERROR] `, `Error: `, `FATA[0000] `.
fn plain_level(mut body: Cursor) -> Level {
    body.attempt(stamp::dated);
    body.ascii_while(|byte| matches!(byte, b' ' | b'\t' | b'-'));
    if body.skip("fatal error:") || body.skip("Traceback (most recent call last)") {
        return Level::Fatal;
    }
    if body.skip("Error from server") {
        return Level::Error;
    }
    let is_bracketed = body.skip("[");
    let name = letters(&mut body);
    // `Error count is 0` and `error_total 0` only mention the word.
    let is_label = match body.peek() {
        Some(b']') => is_bracketed,
        Some(b':' | b'\t') => true,
        Some(b' ' | b'[') => name.bytes().all(|byte| byte.is_ascii_uppercase()),
        _ => false,
    };
    if is_label { named_level(name) } else { Level::Other }
}

/// The text from the start of a key's value on. Parsing each line as JSON would cost too much,
/// and a key quoted inside a string has backslashes, so it does not match.
fn json_value<'a>(body: &'a str, quoted_key: &str) -> Option<Cursor<'a>> {
    // Setting up a search costs more than these keys' place near the start does.
    let mut quotes = memchr_iter(b'"', body.as_bytes());
    let start = quotes.find(|at| body[*at..].starts_with(quoted_key))? + quoted_key.len();
    let mut value = Cursor(&body[start..]);
    value.spaces();
    value.skip("\"");
    Some(value)
}

fn json_message(body: &str) -> Option<String> {
    let fields: serde_json::Map<String, Value> =
        body.starts_with('{').then(|| serde_json::from_str(body).ok())??;
    let text = |keys: [&str; 2]| keys.iter().find_map(|&key| fields.get(key)?.as_str());
    let message = text(["msg", "message"])?;
    Some(match text(["error", "err"]) {
        Some(error) => format!("{message}: {error}"),
        None => message.to_owned(),
    })
}

/// One `key=value` or `key="value"`, as written, and the spaces after it.
fn logfmt_field<'a>(body: &mut Cursor<'a>) -> Option<(&'a str, &'a str)> {
    let key = body.ascii_while(|byte| byte.is_ascii_alphanumeric() || b"_-.".contains(&byte));
    body.expect("=")?;
    let length = if body.peek() == Some(b'"') {
        let mut is_escaped = false;
        2 + body.0.bytes().skip(1).position(|byte| {
            let is_end = byte == b'"' && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            is_end
        })?
    } else {
        body.0.find(' ').unwrap_or(body.0.len())
    };
    let (value, rest) = body.0.split_at(length);
    body.0 = rest.trim_start_matches(' ');
    Some((key, value))
}

fn logfmt_value<'a>(body: &'a str, keys: &[&str]) -> Option<&'a str> {
    let mut body = Cursor(body);
    std::iter::from_fn(|| logfmt_field(&mut body))
        .find(|(key, _)| keys.contains(key))
        .map(|(_, value)| value.trim_matches('"'))
}

/// The `msg` field unquoted, then the fields that are not part of the header.
fn logfmt_message(body: &str) -> Option<String> {
    logfmt_value(body, &LEVEL_KEYS)?;
    let mut body = Cursor(body);
    let mut parts = Vec::new();
    while let Some((key, value)) = body.attempt(logfmt_field) {
        if key == "msg" {
            // Go's quoting is JSON's but for rare escapes, which then stay as they are.
            let unquoted = serde_json::from_str(value);
            parts.insert(0, unquoted.unwrap_or_else(|_| value.trim_matches('"').to_owned()));
        } else if !(TIME_KEYS.contains(&key) || LEVEL_KEYS.contains(&key) || key == "caller") {
            parts.push(format!("{key}={value}"));
        }
    }
    parts.extend((!body.0.is_empty()).then(|| body.0.to_owned()));
    Some(parts.join(" "))
}

#[cfg(test)]
mod tests;
