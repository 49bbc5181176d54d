//! A ticket in the Atlassian Document Format. Its text needs no escaping.

use serde_json::{Value, json};

use super::ticket::{Block, Span};

/// One line of JSON, since Jira's limit may count every byte.
pub(super) fn write(blocks: &[Block]) -> String {
    let content: Vec<_> = blocks.iter().map(block).collect();
    json!({"version": 1, "type": "doc", "content": content}).to_string() + "\n"
}

fn block(block: &Block) -> Value {
    match block {
        Block::Heading(level, spans) => {
            json!({"type": "heading", "attrs": {"level": level}, "content": inline(spans)})
        }
        Block::Paragraph(spans) => paragraph(spans),
        Block::List(items) => list(items),
        Block::Code(text) => json!({
            "type": "codeBlock",
            "attrs": {"language": "text"},
            "content": [{"type": "text", "text": text}],
        }),
    }
}

fn paragraph(spans: &[Span]) -> Value {
    json!({"type": "paragraph", "content": inline(spans)})
}

fn list(items: &[(usize, Vec<Span>)]) -> Value {
    let top = items[0].0;
    let item = |family: &[(usize, Vec<Span>)]| {
        let mut content = vec![paragraph(&family[0].1)];
        content.extend((family.len() > 1).then(|| list(&family[1..])));
        json!({"type": "listItem", "content": content})
    };
    let content: Vec<_> = items.chunk_by(|_, next| next.0 > top).map(item).collect();
    json!({"type": "bulletList", "content": content})
}

fn inline(spans: &[Span]) -> Vec<Value> {
    let marked = |text, mark| json!({"type": "text", "text": text, "marks": [mark]});
    let nodes = spans.iter().map(|span| match span {
        Span::Text(text) => json!({"type": "text", "text": text}),
        Span::Strong(text) => marked(text, json!({"type": "strong"})),
        Span::Code(text) => marked(text, json!({"type": "code"})),
        Span::Link { text, url } => marked(text, json!({"type": "link", "attrs": {"href": url}})),
    });
    // Jira refuses an empty text node.
    nodes.filter(|node| node["text"] != "").collect()
}

#[cfg(test)]
mod tests {
    use super::super::{Format, render, samples};
    use super::*;
    use crate::report::Report;

    fn document(report: &Report) -> Value {
        serde_json::from_str(&render(report, Format::JiraAdf)).unwrap()
    }

    #[test]
    fn snapshot() {
        let document = document(&samples::stuck_update());
        let blocks = document["content"].as_array().unwrap().iter().map(Value::to_string);
        insta::assert_snapshot!(blocks.collect::<Vec<_>>().join("\n"));
    }

    fn check(node: &Value) {
        let allowed: &[&str] = match node["type"].as_str().unwrap() {
            "doc" => &["heading", "paragraph", "bulletList", "codeBlock"],
            "bulletList" => &["listItem"],
            "listItem" => &["paragraph", "bulletList"],
            "text" => {
                let link = node["marks"][0]["attrs"]["href"].as_str();
                assert!(link.is_none_or(|url| url.starts_with("https://") && !url.contains('"')));
                return assert_ne!(node["text"].as_str().unwrap(), "");
            }
            _ => &["text"],
        };
        let children = node["content"].as_array().unwrap();
        assert!(!children.is_empty(), "{node}");
        for child in children {
            assert!(allowed.contains(&child["type"].as_str().unwrap()), "{node}");
            check(child);
        }
    }

    #[test]
    fn any_text_makes_a_valid_document() {
        let ordinary = [samples::stuck_update(), samples::healthy(), samples::inconclusive()];
        samples::hostile().chain(ordinary).for_each(|report| check(&document(&report)));
    }
}
