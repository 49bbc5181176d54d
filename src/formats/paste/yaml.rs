//! Finds YAML objects among other text.
//!
//! A list is never read as a whole. Its items start as objects do, and are found on their own.

use std::collections::HashSet;

use super::object::checked;
use super::span::{Document, Found, offset_in};
use super::{clean, command};
use crate::base::value::Value;
use crate::formats::document;

/// How often a section that does not parse is shortened before it is given up.
const MAX_SHORTENINGS: usize = 4;

/// Adds to `found`, and returns the stretches of `text` that were YAML.
pub(super) fn find(text: &str, found: &mut Vec<Found>) -> Vec<Document> {
    let mut lines = text.lines().peekable();
    let mut spans = Vec::new();
    // The object that the last command asked for, until some text follows it.
    let mut subject = None;
    while let Some(line) = lines.next() {
        if line.is_empty() || clean::is_cut(line) {
            continue;
        }
        let content = line.trim_start_matches(' ');
        let content = content.strip_prefix("- ").unwrap_or(content);
        let mut object = match (key(content), subject.take()) {
            (Some("apiVersion" | "kind"), _) => Value::Null,
            (Some("metadata" | "spec" | "status"), Some(subject)) => subject,
            _ => {
                let command =
                    command::in_line(line).last().filter(|(_, command)| command.verb == "get");
                subject = command.and_then(|(_, command)| command.subject());
                continue;
            }
        };
        let mut margin = line.len() - content.len();
        if margin == 0 && !content.ends_with(':') {
            // Trackers trim the start of a comment, and so the first line's indentation.
            margin = lines.peek().map_or(0, |next| indent(next));
        }
        let mut body = Body::new(content, margin);
        let mut last = line;
        while let Some(line) = lines.next_if(|line| body.accepts(line)) {
            last = line;
        }
        let mut is_understood = !body.has_cut;
        for section in &body.sections {
            let (fields, is_whole) = read_section(section);
            is_understood &= is_whole;
            for (key, value) in fields.entries() {
                if key != "metadata" || value.text("name").is_some() {
                    object = object.with(key, value.clone());
                }
            }
        }
        is_understood &= checked(object.clone()).is_some();
        found.push((offset_in(text, line), object));
        if body.sections.len() > 1 {
            let span = offset_in(text, line)..offset_in(text, last) + last.len();
            spans.push(Document { span, is_understood });
        }
    }
    spans
}

/// The lines of one object, without their margin.
struct Body<'a> {
    margin: usize,
    /// Each top-level key with the lines below it. Damage to one spares the others.
    sections: Vec<Vec<&'a str>>,
    /// The indentation of each list item that the last line lies in, outermost first.
    open_items: Vec<usize>,
    after_cut: bool,
    has_cut: bool,
}

impl<'a> Body<'a> {
    const MAX_SECTIONS: usize = 64;

    fn new(first: &'a str, margin: usize) -> Self {
        Self {
            margin,
            sections: vec![vec![first]],
            open_items: Vec::new(),
            after_cut: false,
            has_cut: false,
        }
    }

    /// Takes the line, unless the object ends before it.
    fn accepts(&mut self, line: &'a str) -> bool {
        if clean::is_cut(line) {
            (self.after_cut, self.has_cut) = (true, true);
            return true;
        }
        if line.is_empty() {
            return self.append(line);
        }
        let Some(depth) = indent(line).checked_sub(self.margin) else { return false };
        let line = &line[self.margin..];
        let is_item = line[depth..].starts_with("- ");
        if depth == 0 && !is_item {
            return self.start_section(line);
        }
        if self.after_cut && self.open_items.first().is_some_and(|&item| depth > item) {
            // The cut may have hidden the start of another item, to which this line belongs.
            return true;
        }
        self.after_cut = false;
        self.open_items.truncate(self.open_items.partition_point(|&item| item < depth));
        if is_item {
            self.open_items.push(depth);
        }
        self.append(line)
    }

    fn start_section(&mut self, line: &'a str) -> bool {
        let is_new = |name| self.sections.iter().all(|section| key(section[0]) != Some(name));
        // Only `kind` ever comes before `apiVersion`, so anywhere else it starts another object.
        let restarts = |name| name == "apiVersion" && (self.after_cut || self.sections.len() > 1);
        let belongs = self.sections.len() < Self::MAX_SECTIONS
            && key(line).is_some_and(|name| name != "items" && is_new(name) && !restarts(name));
        if belongs {
            self.sections.push(vec![line]);
            self.open_items.clear();
            self.after_cut = false;
        }
        belongs
    }

    fn append(&mut self, line: &'a str) -> bool {
        let Some(section) = self.sections.last_mut() else { return false };
        // Text below a finished value, such as a list of steps, is the ticket's own.
        let is_finished = matches!(key(section[0]), Some("apiVersion" | "kind"));
        if !is_finished {
            section.push(line);
        }
        !is_finished || line.is_empty()
    }
}

/// Reads as many of a section's lines as make sense, and says whether that was all of them.
fn read_section(mut lines: &[&str]) -> (Value, bool) {
    for shortenings in 0..MAX_SHORTENINGS {
        let text = lines.join("\n") + "\n";
        if has_alias(&text) {
            break;
        }
        let mut parsed = document::parse(text.as_bytes(), &[]);
        if parsed.error.is_none() {
            return (parsed.documents.pop().unwrap_or_default(), shortenings == 0);
        }
        let bad_line = document::read_typed::<Value>(&text).err().and_then(|mistake| mistake.line);
        lines = &lines[..bad_line.unwrap_or(0).min(lines.len()).saturating_sub(1)];
    }
    (Value::Null, false)
}

/// `oc` prints no aliases, and every section would get its own allowance for expanding them.
fn has_alias(text: &str) -> bool {
    let names = |sigil| {
        let ends_name = |c: char| !c.is_ascii_alphanumeric() && !matches!(c, '_' | '-');
        let names = text.split(sigil).skip(1).filter_map(move |rest| rest.split(ends_name).next());
        names.filter(|name| !name.is_empty())
    };
    let anchors: HashSet<_> = names('&').collect();
    names('*').any(|name| anchors.contains(name))
}

/// The field name that starts `line`.
fn key(line: &str) -> Option<&str> {
    let (name, rest) = line.split_at(line.find(|c: char| !c.is_ascii_alphanumeric())?);
    let is_key = rest == ":" || rest.starts_with(": ");
    (is_key && name.starts_with(|c: char| c.is_ascii_lowercase())).then_some(name)
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}
