//! Finds the way around YAML and indented JSON by indentation alone, without parsing.

use std::ops::Range;

/// A document's lines, which count from 0.
pub(crate) struct Outline<'t> {
    lines: Vec<&'t str>,
}

impl<'t> Outline<'t> {
    pub(crate) fn of(text: &'t str) -> Self {
        Self { lines: text.lines().collect() }
    }

    pub(crate) fn lines(&self) -> &[&'t str] {
        &self.lines
    }

    /// The key whose value holds this line.
    pub(crate) fn parent_of(&self, line: usize) -> Option<(usize, &'t str)> {
        let depth = key_column(self.lines[line]);
        let is_outside = |above: &&str| !above.trim().is_empty() && key_column(above) < depth;
        let parent = self.lines[..line].iter().rposition(is_outside)?;
        Some((parent, entry(self.lines[parent])?.0))
    }

    /// The innermost list item that holds this line, or else its whole document.
    pub(crate) fn item_around(&self, line: usize) -> Range<usize> {
        let mut shallowest = usize::MAX;
        let opener = (0..=line).rev().find(|&above| {
            let text = self.lines[above];
            let opens = opens_item(text) && indent(text) < shallowest;
            if !is_filler(text) {
                shallowest = shallowest.min(indent(text));
            }
            opens || is_separator(text)
        });
        let item_indent =
            opener.map(|at| self.lines[at]).filter(|text| opens_item(text)).map(indent);
        let ends = |text: &&str| {
            is_separator(text)
                || (!is_filler(text) && item_indent.is_some_and(|own| indent(text) <= own))
        };
        let length = self.lines[line + 1..].iter().position(ends);
        opener.unwrap_or(0)..length.map_or(self.lines.len(), |length| line + 1 + length)
    }
}

/// The key and the value of a `key: value` line, without their quotes.
pub(crate) fn entry(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line[key_column(line)..].split_once(':')?;
    let is_wrapping = |c: char| c.is_whitespace() || matches!(c, '"' | '\'' | ',');
    Some((key.trim_matches(is_wrapping), value.trim_matches(is_wrapping)))
}

/// Where a line's content begins, after any `- `.
pub(crate) fn key_column(line: &str) -> usize {
    let content = line.trim_start();
    line.len() - content.strip_prefix("- ").map_or(content, str::trim_start).len()
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

fn opens_item(line: &str) -> bool {
    matches!(line.trim(), "{" | "-") || line.trim_start().starts_with("- ")
}

fn is_separator(line: &str) -> bool {
    line.trim_end() == "---"
}

/// go-yaml may leave the closing quote of a string in the first column.
fn is_filler(line: &str) -> bool {
    matches!(line.trim(), "" | "'")
}
