//! Plain-text tools for every format. Nothing here knows of reports or markup.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;
use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};

pub(crate) use crate::base::text::counted;

/// Whether a character could steer a terminal, reorder or hide text, or is forbidden in XML.
pub(super) fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c,
            '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{feff}' | '\u{fff9}'..='\u{fffb}' | '\u{fffe}'
            | '\u{ffff}' | '\u{e0000}'..='\u{e007f}')
}

/// The text as one harmless line: breaks and tabs become spaces, and other unprintable
/// characters are spelled out, as in `\u{1b}`.
pub(crate) fn inert(text: &str) -> Cow<'_, str> {
    // Terminals disagree on the width of an emoji that these join or restyle.
    let is_emoji_glue = |c| matches!(c, '\u{200d}' | '\u{fe0f}');
    if !text.chars().any(|c| is_unprintable(c) || is_emoji_glue(c)) {
        return text.into();
    }
    let mut out = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\n' | '\r' | '\t' => out.push(' '),
            c if is_emoji_glue(c) => {}
            c if is_unprintable(c) => out.extend(c.escape_unicode()),
            c => out.push(c),
        }
    }
    out.into()
}

/// Like [`inert`], but line breaks stay.
pub(crate) fn inert_lines(text: &str) -> String {
    text.lines().map(inert).collect::<Vec<_>>().join("\n")
}

/// Cuts the middle out of a text of over `max` characters. Most of what stays is its end,
/// where a wrapped error keeps its cause.
pub(crate) fn shorten(text: &str, max: usize) -> Cow<'_, str> {
    const GAP: &str = " … ";
    const LONGEST_WORD: usize = 32;
    let length = text.chars().count();
    if length <= max {
        return text.into();
    }
    let kept = max.saturating_sub(GAP.chars().count());
    let offset = |chars| text.char_indices().nth(chars).map_or(text.len(), |(at, _)| at);
    let head = &text[..offset(kept / 3)];
    let tail = &text[offset(length - (kept - kept / 3))..];
    let head = head.rsplit_once(' ').filter(|cut| cut.1.len() < LONGEST_WORD).map_or(head, |c| c.0);
    let tail = tail.split_once(' ').filter(|cut| cut.0.len() < LONGEST_WORD).map_or(tail, |c| c.1);
    format!("{head}{GAP}{tail}").into()
}

/// A path without the folders up to a very long one, such as must-gather names after its image.
pub(super) fn short_path(path: &str) -> String {
    const LONGEST_FOLDER: usize = 80;
    let mut folders = path.split_inclusive('/').filter(|part| part.ends_with('/'));
    let long = folders.find(|folder| folder.len() > LONGEST_FOLDER);
    long.and_then(|folder| path.split_once(folder))
        .map_or(path.into(), |(_, rest)| format!("…/{rest}"))
}

/// The lines of a quotation, without the middle ones if there are over `max`.
pub(super) fn excerpt(text: &str, max: usize) -> Vec<&str> {
    let mut lines: Vec<_> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    if lines.len() > max {
        lines.splice(max / 2..lines.len() - max.div_ceil(2), ["…"]);
    }
    lines
}

/// "a, b and 37 more".
pub(crate) fn listed<T: ToString>(items: &[T], max: usize) -> String {
    let shown: Vec<_> = items.iter().take(max).map(T::to_string).collect();
    match items.len() - shown.len() {
        0 => shown.join(", "),
        rest => format!("{} and {rest} more", shown.join(", ")),
    }
}

/// Whether an address may become a link: it is http or https, and can end no markup.
pub(super) fn is_web_link(url: &str) -> bool {
    let plain = |c: char| c.is_ascii_alphanumeric() || "-._~:/?#&=%+,;".contains(c);
    let rest = url.strip_prefix("https://").or_else(|| url.strip_prefix("http://"));
    rest.is_some_and(|rest| (1..500).contains(&rest.len()) && rest.chars().all(plain))
}

/// Wraps inert text, keeping names and links whole where they fit.
pub(super) fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = Options::new(width)
        .word_separator(WordSeparator::Custom(unbreakable))
        .word_splitter(WordSplitter::NoHyphenation)
        .wrap_algorithm(WrapAlgorithm::FirstFit);
    textwrap::wrap(text, options).into_iter().map(Into::into).collect()
}

/// Splits at each space that is not within a `backticked command`.
pub(super) fn words(line: &str) -> Vec<&str> {
    static WORD: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\(?`[a-z][^`]{0,300}`[^ ]*|[^ ]*").expect("it is a valid pattern")
    });
    WORD.find_iter(line).map(|word| word.as_str()).collect()
}

/// Splits into words, and at the slashes of a quoted path that is too long for most lines.
fn unbreakable(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut rest = line;
    let with_spaces = words(line).into_iter().map(move |word| {
        let (spaced, after) = rest.split_at(rest.len().min(word.len() + 1));
        rest = after;
        Word::from(spaced)
    });
    Box::new(with_spaces.flat_map(|word| {
        if word.len() <= 74 || word.contains("://") || word.contains(' ') {
            return vec![word];
        }
        let mut parts: Vec<_> = word.word.split_inclusive('/').map(Word::from).collect();
        if let Some(last) = parts.last_mut() {
            last.whitespace = word.whitespace;
        }
        parts
    }))
}

/// One paragraph of a rule's prose.
#[derive(Debug, PartialEq, serde::Serialize)]
#[serde(tag = "kind", content = "text", rename_all = "lowercase")]
pub(super) enum Step {
    Prose(String),
    /// Without its `$ `.
    Command(String),
    /// With its `DANGER:`.
    Danger(String),
}

/// Splits prose into paragraphs, joining the lines that its author wrapped by hand.
pub(super) fn steps(prose: &str) -> Vec<Step> {
    let mut steps = Vec::new();
    let mut unfinished = false;
    for line in prose.lines().map(str::trim) {
        let is_item = line.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(". ")
            || line.starts_with("- ");
        match (line.strip_prefix("$ "), steps.last_mut()) {
            _ if line.is_empty() => {}
            (Some(command), _) => steps.push(Step::Command(command.into())),
            (_, Some(Step::Command(command))) if command.ends_with('\\') => {
                command.pop();
                command.push_str(line);
            }
            _ if line.starts_with("DANGER:") => steps.push(Step::Danger(line.into())),
            (_, Some(Step::Prose(text) | Step::Danger(text))) if unfinished && !is_item => {
                text.push(' ');
                text.push_str(line);
            }
            _ => steps.push(Step::Prose(line.into())),
        }
        unfinished = !line.is_empty() && !line.ends_with(['.', ':', '!', '?']);
    }
    steps
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_and_bidi_controls_are_spelled_out() {
        assert_eq!(inert("a\x1b[2J\u{9b}\u{202e}\n日"), r"a\u{1b}[2J\u{9b}\u{202e} 日");
    }

    #[test]
    fn shortening_keeps_the_innermost_error() {
        let text = format!("sync failed: {}: no space left", "wrapped é ".repeat(40));
        assert_eq!(shorten(&text, 48), "sync failed: … é wrapped é : no space left");
        assert_eq!(shorten("日本語日本語", 0), " … ");
    }

    #[test]
    fn a_backticked_command_is_one_word() {
        let line = "run  `oc get pods`, (`a b`) or ` é";
        assert_eq!(words(line), ["run", "", "`oc get pods`,", "(`a b`)", "or", "`", "é"]);
        assert_eq!(wrap("then run `oc get pods` now", 16), ["then run", "`oc get pods`", "now"]);
    }

    #[test]
    fn an_excerpt_keeps_both_ends() {
        assert_eq!(excerpt("1\n2\n3\n4\n5\n6", 3), ["1", "…", "5", "6"]);
    }

    #[test]
    fn hand_wrapped_prose_is_joined() {
        let prose = "Look at\nthe pod.\n$ oc get \\\n  pods\nDANGER: this\nloses data.\nDone.";
        let expected = [
            Step::Prose("Look at the pod.".into()),
            Step::Command("oc get pods".into()),
            Step::Danger("DANGER: this loses data.".into()),
            Step::Prose("Done.".into()),
        ];
        assert_eq!(steps(prose), expected);
    }
}
