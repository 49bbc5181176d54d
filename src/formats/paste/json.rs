//! Finds JSON objects and lists among other text, and mends those that were shortened.

use super::clean;
use super::object::checked;
use super::span::{Document, Found};
use crate::base::value::Value;
use crate::formats::document;

/// Adds to `found`, and returns the stretches of `text` that held objects.
pub(super) fn find(text: &str, found: &mut Vec<Found>) -> Vec<Document> {
    let mut spans = Vec::new();
    let mut at = 0;
    while let Some(start) = text[at..].find('{').map(|ahead| at + ahead) {
        at = start + 1;
        if !starts_output(&text[..start], &text[at..]) {
            continue;
        }
        let scan = Scan::of(text, start);
        at = scan.end;
        let Some(value) = scan.value() else { continue };
        let items = value.get("items").items();
        let is_whole = scan.open.is_empty() && scan.before_first_cut.is_none();
        let is_object = !items.is_empty() || checked(value.clone()).is_some();
        spans.push(Document { span: start..at, is_understood: is_whole && is_object });
        for (index, item) in items.iter().enumerate() {
            let at = if scan.items.len() == items.len() { scan.items[index] } else { start };
            found.push((at, with_kind_of_list(item, &value)));
        }
        found.push((start, value));
    }
    spans
}

/// JSON also appears in commands, log lines and annotations, where it is no object's state.
fn starts_output(before: &str, after: &str) -> bool {
    let Some(members) = after.trim_ascii_start().strip_prefix('"') else { return false };
    let in_line = before.trim_end_matches([' ', '\t']);
    let starts_line = in_line.is_empty() || in_line.ends_with(['\n', '}']);
    // On a joined line, the spaces remain of the layout that `oc` gave it.
    let was_joined = before.ends_with(' ') && after.starts_with(' ');
    let lead = before.trim_ascii_end().trim_end_matches('|').trim_ascii_end();
    (starts_line || (was_joined && members.starts_with("apiVersion")))
        && !lead.ends_with("last-applied-configuration:")
}

/// The API itself names the kind once, on the list.
fn with_kind_of_list(item: &Value, list: &Value) -> Value {
    match list.text("kind").and_then(|kind| kind.strip_suffix("List")) {
        Some(kind) if item.get("kind").is_null() => {
            item.with("kind", kind).with("apiVersion", list.get("apiVersion").clone())
        }
        _ => item.clone(),
    }
}

/// One pass over a value, up to its end or the first text that is no JSON.
#[derive(Default)]
struct Scan {
    /// The text without cuts and white space.
    json: String,
    /// The closing bracket of each open collection.
    open: Vec<char>,
    /// The length of `json` and of `open` after the last whole member.
    whole: (usize, usize),
    before_first_cut: Option<String>,
    /// Where the objects in top-level lists start.
    items: Vec<usize>,
    end: usize,
}

impl Scan {
    fn of(text: &str, start: usize) -> Self {
        let mut scan = Self { end: start, ..Self::default() };
        while let Some(length) = scan.step(&text[scan.end..]) {
            scan.end += length;
            if scan.open.is_empty() {
                break;
            }
        }
        scan
    }

    /// Takes one token, and returns its length.
    fn step(&mut self, rest: &str) -> Option<usize> {
        let first = rest.chars().next()?;
        let word = || rest.split([' ', '\n', '\t', ',', '}', ']']).next().unwrap_or_default();
        let length = match first {
            ' ' | '\t' | '\n' => return Some(1),
            '[' if rest.starts_with("[...]") => return self.cut("[...]"),
            '{' | '[' => {
                if first == '{' && self.open == ['}', ']'] {
                    self.items.push(self.end);
                }
                self.open.push(if first == '{' { '}' } else { ']' });
                1
            }
            '}' | ']' => {
                self.open.pop_if(|closer| *closer == first)?;
                self.json.truncate(self.json.trim_end_matches(',').len());
                self.whole = (self.json.len() + 1, self.open.len());
                1
            }
            ',' if self.json.ends_with([',', '[', '{']) => return Some(1),
            ',' => {
                self.whole = (self.json.len(), self.open.len());
                1
            }
            ':' => 1,
            '"' => string_length(rest)?,
            _ if clean::is_cut(word()) => return self.cut(word()),
            _ if matches!(word(), "true" | "false" | "null") => word().len(),
            _ => word().parse::<f64>().ok().map(|_| word().len())?,
        };
        self.json.push_str(&rest[..length]);
        Some(length)
    }

    fn cut(&mut self, mark: &str) -> Option<usize> {
        if self.before_first_cut.is_none() {
            self.before_first_cut = Some(self.closed());
        }
        Some(mark.len())
    }

    fn closed(&self) -> String {
        let (length, depth) = self.whole;
        self.json[..length].chars().chain(self.open[..depth].iter().rev().copied()).collect()
    }

    /// What follows a cut counts only if the brackets still add up.
    fn value(&self) -> Option<Value> {
        let read = |json: &str| {
            let mut parsed =
                json.contains("\"kind\"").then(|| document::parse(json.as_bytes(), &[]))?;
            parsed.documents.pop().filter(|_| parsed.error.is_none())
        };
        let whole = self.open.is_empty().then(|| read(&self.json)).flatten();
        whole.or_else(|| read(&self.before_first_cut.clone().unwrap_or_else(|| self.closed())))
    }
}

/// The length of the string that starts `text`, if it ends on its line.
fn string_length(text: &str) -> Option<usize> {
    let mut bytes = text.bytes().enumerate().skip(1);
    loop {
        match bytes.next()? {
            (at, b'"') => return Some(at + 1),
            (_, b'\n') => return None,
            (_, b'\\') => drop(bytes.next()),
            _ => {}
        }
    }
}
