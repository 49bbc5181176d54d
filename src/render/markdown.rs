//! A ticket in CommonMark, safe also for GitHub's and GitLab's extensions.

use super::ticket::{Block, Span};

pub(super) fn write(blocks: &[Block]) -> String {
    blocks.iter().map(block).collect::<Vec<_>>().join("\n")
}

fn block(block: &Block) -> String {
    match block {
        Block::Heading(level, spans) => format!("{} {}\n", "#".repeat(*level), line(spans)),
        Block::Paragraph(spans) => line(spans) + "\n",
        Block::List(items) => items
            .iter()
            .map(|(depth, spans)| format!("{}- {}\n", "  ".repeat(*depth), line(spans)))
            .collect(),
        Block::Code(text) => {
            let fence = fence(text, 3);
            format!("{fence}text\n{text}\n{fence}\n")
        }
    }
}

fn line(spans: &[Span]) -> String {
    let mut out = String::new();
    for span in spans {
        match span {
            Span::Text(words) => text(&mut out, words),
            Span::Strong(words) => out += &format!("**{words}**"),
            Span::Code(words) => code(&mut out, words),
            Span::Link { text: words, url } => {
                out.push('[');
                text(&mut out, words);
                out += &format!("]({url})");
            }
        }
    }
    out.trim_end().into()
}

fn text(out: &mut String, text: &str) {
    for (index, word) in text.split(' ').enumerate() {
        if index > 0 && !out.is_empty() {
            out.push(' ');
        }
        if is_autolinked(word) {
            code(out, word);
            continue;
        }
        // The first word of a line could also start a list or a rule.
        let marker = out.is_empty() && is_marker(word);
        for c in word.chars() {
            if "\\`*_[]<>&|~#$!{".contains(c) || marker && "-+=.)".contains(c) {
                out.push('\\');
            }
            out.push(c);
        }
    }
}

fn is_marker(word: &str) -> bool {
    word.trim_start_matches(|c: char| c.is_ascii_digit()).chars().all(|c| "-+=.)".contains(c))
}

/// Whether a site would make a link, mention or emoji of a word. Sites do that after reading
/// escapes, so only a code span stops it.
fn is_autolinked(word: &str) -> bool {
    let follows = |mark: char, next: fn(char) -> bool| {
        word.split(mark).skip(1).any(|rest| rest.starts_with(next))
    };
    word.contains('@')
        || word.contains("://")
        || word.to_ascii_lowercase().contains("www.")
        || follows('#', |c| c.is_ascii_digit())
        || word.matches(':').count() > 1 && follows(':', |c| c.is_ascii_alphabetic())
}

fn code(out: &mut String, text: &str) {
    // Backticks that touch would be read as one longer fence.
    if out.ends_with('`') {
        out.push(' ');
    }
    let (fence, padding) = (fence(text, 1), if text.contains('`') { " " } else { "" });
    *out += &format!("{fence}{padding}{text}{padding}{fence}");
}

/// More backticks than `text` has in a row.
fn fence(text: &str, at_least: usize) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(at_least.max(longest + 1))
}

#[cfg(test)]
mod tests {
    use super::super::{Format, render, samples};

    #[test]
    fn snapshot() {
        insta::assert_snapshot!(render(&samples::stuck_update(), Format::Markdown));
    }

    #[test]
    fn markup_mentions_and_links_stay_text() {
        let mut report = samples::healthy();
        report.coverage.notes = vec!["1. ![a](b) <i> @all #12 http://example.com :x: `".into()];
        let expected = r"- 1\. \!\[a\](b) \<i\> `@all` `#12` `http://example.com` `:x:` \`";
        assert!(render(&report, Format::Markdown).contains(expected));
    }
}
