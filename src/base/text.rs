//! Unwraps, shortens and generalises the error text that software emits.
//!
//! Credentials are masked before anything is cut, since half a secret no longer looks like
//! one. This knows no particular error.

use std::borrow::Cow;
use std::ops::Range;

use sha2::{Digest, Sha256};

use crate::base::redact::mask;

const LONGEST_NAME: usize = 253;
const CUT: &str = " … ";
/// Shorter parts, such as "EOF" or "exit status 1", say too little without what wraps them.
const SHORTEST_CAUSE: usize = 60;

/// Removes the backslashes that Go's `%q` adds before a quote at each nesting.
pub(crate) fn unescape(text: &str) -> Cow<'_, str> {
    if !text.contains("\\\"") {
        return Cow::Borrowed(text);
    }
    let (mut plain, mut done) = (String::with_capacity(text.len()), 0);
    for quote in memchr::memchr_iter(b'"', text.as_bytes()) {
        if text[done..quote].ends_with('\\') {
            plain.push_str(text[done..quote].trim_end_matches('\\'));
            done = quote;
        }
    }
    Cow::Owned(plain + &text[done..])
}

/// At most about `limit` bytes. The middle goes, because a wrapped error ends with its cause.
pub(crate) fn shorten(text: &str, limit: usize) -> String {
    let text = mask(text);
    if text.len() <= limit {
        return text.into_owned();
    }
    without_middle(&text, limit / 3, limit - limit / 3)
}

/// The line around `focus`, in about `limit` bytes. It keeps the focus and the line's end.
pub(crate) fn excerpt(text: &str, focus: Range<usize>, limit: usize) -> String {
    let start = text[..focus.start].rfind('\n').map_or(0, |at| at + 1);
    let end = text[focus.end..].find('\n').map_or(text.len(), |at| focus.end + at);
    let masked = mask(text[start..end].trim());
    let opening = &text[focus.start..text.floor_char_boundary(focus.end.min(focus.start + 40))];
    match masked.find(opening) {
        Some(at) if masked.len() > limit && at > limit / 4 => {
            let from = after_word(&masked, at - limit / 8).min(at);
            format!("… {}", keep_both_ends(&masked[from..], limit))
        }
        _ => keep_both_ends(&masked, limit),
    }
}

fn keep_both_ends(text: &str, limit: usize) -> String {
    if text.len() <= limit {
        return text.to_owned();
    }
    without_middle(text, limit * 2 / 3, limit / 3)
}

fn without_middle(text: &str, head: usize, tail: usize) -> String {
    let (head, tail) = (before_word(text, head), after_word(text, text.len() - tail));
    format!("{}{CUT}{}", &text[..head], &text[tail..])
}

/// A cut must not fall within a name or an address, whose halves `--anonymize` would not know.
fn is_in_word(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || b".-_:".contains(byte)
}

fn before_word(text: &str, at: usize) -> usize {
    let at = text.floor_char_boundary(at);
    at - text.as_bytes()[..at]
        .iter()
        .rev()
        .take(LONGEST_NAME)
        .take_while(|byte| is_in_word(byte))
        .count()
}

fn after_word(text: &str, at: usize) -> usize {
    let at = text.ceil_char_boundary(at);
    at + text.as_bytes()[at..].iter().take(LONGEST_NAME).take_while(|byte| is_in_word(byte)).count()
}

/// As much of the end of a wrapped error as is worth reading, from where one of its parts begins.
pub(crate) fn innermost(text: &str) -> &str {
    const WORTH_READING: usize = 240;
    let root = root_error(text);
    let fits = |ending: &&str| ending.len() <= WORTH_READING.max(root.len());
    endings(text).take_while(fits).last().unwrap_or(root)
}

/// The shortest ending that says something, which other components' messages may repeat.
pub(crate) fn root_error(text: &str) -> &str {
    endings(text).find(|ending| ending.len() >= SHORTEST_CAUSE).unwrap_or(text.trim())
}

/// The text from each `: ` or line break onwards, shortest first, and then all of it.
fn endings(text: &str) -> impl Iterator<Item = &str> {
    let text = text.trim().trim_end_matches([':', ' ']);
    let starts = text.rmatch_indices([':', '\n']).map(|(at, _)| &text[at..]);
    starts.filter_map(|rest| rest.strip_prefix(": ").or(rest.strip_prefix('\n'))).chain([text])
}

pub(crate) fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The text with every word that holds a digit replaced by `#`, so that repeats of one error
/// with other ids, addresses and times become equal.
pub(crate) fn template(text: &str) -> String {
    const ENOUGH: usize = 300;
    let text = &text[..text.floor_char_boundary(ENOUGH)];
    let in_word = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'.' | b'_');
    let (mut shape, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(digit) = rest.bytes().position(|byte| byte.is_ascii_digit()) {
        let start = digit - rest[..digit].bytes().rev().take_while(in_word).count();
        let end = digit + rest[digit..].bytes().take_while(in_word).count();
        shape.extend([&rest[..start], "#"]);
        rest = &rest[end..];
    }
    shape + rest
}

/// Sixteen hex digits that stand for these parts, and that are the same in every release.
pub(crate) fn digest<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update(part);
        hasher.update([0]);
    }
    hasher.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// "1 node", "3 nodes".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "a", "a and b", or "a, b, c and 4 more".
pub(crate) fn listed<T: AsRef<str>>(names: &[T]) -> String {
    const SHOWN: usize = 3;
    let names: Vec<&str> = names.iter().map(AsRef::as_ref).collect();
    match names.as_slice() {
        [] => String::new(),
        [only] => (*only).to_owned(),
        [others @ .., last] if others.len() <= SHOWN => format!("{} and {last}", others.join(", ")),
        all => format!("{} and {} more", all[..SHOWN].join(", "), all.len() - SHOWN),
    }
}

/// The candidate that `word` is most likely a misspelling of.
pub(crate) fn closest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let distances = known.into_iter().map(|name| (strsim::damerau_levenshtein(word, name), name));
    distances.min().filter(|(distance, _)| *distance <= 1 + word.len() / 4).map(|(_, name)| name)
}

/// Whether a value can stand in a command as it is, and be neither an option nor syntax.
pub(crate) fn is_shell_word(value: &str) -> bool {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.:/@+=,".contains(c);
    !value.is_empty() && !value.starts_with('-') && value.chars().all(is_plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_lose_every_level_of_escaping() {
        assert_eq!(unescape(r#"a \\\"b\\\" \n c\"#), r#"a "b" \n c\"#);
    }

    #[test]
    fn shortening_keeps_the_innermost_error() {
        let wrapped = format!("sync failed: {}: disk is full", "é".repeat(500));
        let short = shorten(&wrapped, 90);
        assert!(short.starts_with("sync failed") && short.ends_with("disk is full"));
        assert!(short.len() < 100);
    }

    #[test]
    fn an_excerpt_keeps_a_match_from_the_middle_of_a_long_line() {
        let text = format!("other\n{} the cause {} end\nother", "a".repeat(900), "b".repeat(900));
        let at = text.find("the cause").unwrap();
        let short = excerpt(&text, at..at + 9, 200);
        assert!(short.contains("the cause") && short.ends_with("end") && short.len() < 220);
    }

    #[test]
    fn a_cut_never_leaves_part_of_a_name() {
        let text = "dial cp-a.prod.example.com:6443 failed, ".repeat(20);
        for limit in 90..200 {
            let short = shorten(&text, limit);
            assert_eq!(
                short.matches("prod").count(),
                short.matches("cp-a.prod.example.com").count()
            );
        }
    }

    #[test]
    fn a_bare_ending_keeps_what_wraps_it() {
        let cause = "could not read the certificate bundle of the registry from its volume: EOF";
        assert_eq!(root_error(&format!("sync: step two: {cause}")), cause);
        let wrapped = format!("{}: step two: {cause}", "outer ".repeat(50));
        assert_eq!(innermost(&wrapped), format!("step two: {cause}"));
    }

    #[test]
    fn templates_hide_ids_and_addresses() {
        assert_eq!(template("dial 192.0.2.1:443 for pod a-7f9c: no"), "dial #:# for pod #: no");
    }
}
