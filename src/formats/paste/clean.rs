//! Removes what trackers, mail and terminals add to pasted text. It knows nothing of `oc`.

use std::borrow::Cow;

/// The same lines, without quoting, code fences, colours and look-alike spaces.
pub(super) fn without_markup(text: &str) -> String {
    let mut cleaned = String::with_capacity(text.len() + 1);
    for line in text.lines() {
        cleaned.push_str(without_fences(unquoted(&plain_characters(line))).trim_end());
        cleaned.push('\n');
    }
    cleaned
}

/// Whether `text` only says that something was left out, as `...` and `<snip>` do.
pub(super) fn is_cut(text: &str) -> bool {
    let word = text.trim_matches(|c: char| " \t#<>[]()-.…".contains(c));
    let dots = text.contains("..") || text.contains('…');
    let decorated = word.len() < text.trim().len() && !text.trim_start().starts_with("- ");
    let says = |known: &&str| word.eq_ignore_ascii_case(known);
    (dots && word.is_empty())
        || (decorated && ["snip", "snipped", "cut", "omitted", "output omitted"].iter().any(says))
}

fn plain_characters(line: &str) -> Cow<'_, str> {
    if line.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return Cow::Borrowed(line);
    }
    let mut plain = String::with_capacity(line.len());
    let mut chars = line.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\x1b' if chars.next_if_eq(&'[').is_some() => {
                chars.find(char::is_ascii_alphabetic);
            }
            '\0' | '\r' | '\u{200b}' | '\u{feff}' => {}
            _ if c.is_whitespace() && c != '\t' => plain.push(' '),
            _ => plain.push(c),
        }
    }
    Cow::Owned(plain)
}

fn unquoted(mut line: &str) -> &str {
    while let Some(rest) = line.strip_prefix('>') {
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    line
}

/// Jira's fences may share a line with the text that they enclose.
fn without_fences(line: &str) -> Cow<'_, str> {
    let content = line.trim();
    if content.starts_with("```") || content.starts_with("~~~") {
        let rest = content.trim_matches(['`', '~']);
        let names_language = rest.chars().all(char::is_alphanumeric);
        return Cow::Borrowed(if names_language { "" } else { rest });
    }
    let line = line.strip_suffix("```").unwrap_or(line);
    if !line.contains("{code") && !line.contains("{noformat") {
        return Cow::Borrowed(line);
    }
    let mut parts = line.split('{');
    let mut kept = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_once('}') {
            Some((tag, rest)) if matches!(tag.split(':').next(), Some("code" | "noformat")) => {
                if !kept.trim_end().is_empty() {
                    kept.push(' ');
                }
                kept.push_str(rest);
            }
            _ => kept.extend(["{", part]),
        }
    }
    Cow::Owned(kept)
}
