//! A ticket in Jira's wiki markup.

use super::ticket::{Block, Span};

pub(super) fn write(blocks: &[Block]) -> String {
    blocks.iter().map(block).collect::<Vec<_>>().join("\n")
}

fn block(block: &Block) -> String {
    match block {
        Block::Heading(level, spans) => format!("h{level}. {}\n", line(spans)),
        Block::Paragraph(spans) => line(spans) + "\n",
        Block::List(items) => items
            .iter()
            .map(|(depth, spans)| format!("{} {}\n", "*".repeat(depth + 1), line(spans)))
            .collect(),
        Block::Code(text) => format!("{{noformat}}\n{}\n{{noformat}}\n", preformatted(text)),
    }
}

fn line(spans: &[Span]) -> String {
    let mut out = String::new();
    for span in spans {
        out += &match span {
            Span::Text(text) if out.is_empty() => escape(text.trim_start()),
            Span::Text(text) => escape(text),
            Span::Strong(text) => format!("*{text}*"),
            Span::Code(text) => format!("{{{{{}}}}}", escape(text.trim())),
            Span::Link { text, url } => format!("[{}|{url}]", escape(text)),
        };
    }
    out.trim_end().into()
}

/// Escapes with a backslash where Jira knows that escape, and with an entity elsewhere.
fn escape(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        let (before, after) = (&text[..at], &text[at + c.len_utf8()..]);
        match c {
            '&' => out += "&amp;",
            // A backslash has no escape, and not every reader honours the others.
            '\\' | '|' | '~' | '^' | '+' => out += &format!("&#{};", u32::from(c)),
            // `h1.` and `bq.` start blocks.
            '.' if at == 2 && before.starts_with(['h', 'b']) => out += "&#46;",
            ':' if after.starts_with('/') || before.ends_with("mailto") => out += "&#58;",
            _ => {
                let is_markup = match c {
                    // Icons, such as `(x)` and `(flagoff)`.
                    '(' => after.bytes().take(8).take_while(|&b| b != b' ').any(|b| b == b')'),
                    ':' | ';' => after.starts_with([')', '(', 'D', 'P', 'p', '-']),
                    _ => "{}[]*_-!?#".contains(c),
                };
                out.extend(is_markup.then_some('\\'));
                out.push(c);
            }
        }
    }
    out
}

/// Nothing can be escaped in `{noformat}`, so a space breaks up what would end it.
fn preformatted(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for part in text.split_inclusive('{') {
        let is_tag = part.get(..8).is_some_and(|word| word.eq_ignore_ascii_case("noformat"));
        out.extend((is_tag && !out.is_empty()).then_some(' '));
        out.push_str(part);
    }
    out
}

#[cfg(test)]
mod tests {
    use super::super::{Format, render, samples};
    use super::*;

    #[test]
    fn snapshot() {
        insta::assert_snapshot!(render(&samples::stuck_update(), Format::JiraWiki));
    }

    #[test]
    fn markup_stays_text() {
        assert_eq!(escape(r"h1. [~u] !a! (x) \"), r"h1&#46; \[&#126;u\] \!a\! \(x) &#92;");
        assert_eq!(preformatted("a{NoFormat}{b}"), "a{ NoFormat}{b}");
    }
}
