//! Reads tickets with pandoc, to see which of their text became markup.

use std::collections::BTreeSet;
use std::process::Command;

use serde_json::Value;

use crate::render::text::inert;
use crate::render::{Format, render, samples};

const READERS: [(Format, &str); 2] = [(Format::Markdown, "gfm"), (Format::JiraWiki, "jira")];

#[derive(Default)]
struct Parsed {
    elements: BTreeSet<String>,
    links: Vec<String>,
    headings: usize,
    /// Without spaces.
    text: String,
}

impl Parsed {
    fn read(ticket: &str, reader: &str) -> Self {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, ticket).unwrap();
        let mut pandoc = Command::new("pandoc");
        let output = pandoc.args(["-f", reader, "-t", "json"]).arg(file.path()).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let mut parsed = Self::default();
        parsed.visit(&serde_json::from_slice::<Value>(&output.stdout).unwrap()["blocks"]);
        parsed.text.retain(|c| c != ' ');
        if reader == "jira" {
            // Jira decodes numeric entities, and pandoc passes them on.
            for c in ['\\', '|', '~', '^', '+', '.', ':'] {
                parsed.text = parsed.text.replace(&format!("&#{};", u32::from(c)), &c.to_string());
            }
        }
        parsed
    }

    fn visit(&mut self, node: &Value) {
        let Some(element) = node["t"].as_str() else {
            return node.as_array().into_iter().flatten().for_each(|child| self.visit(child));
        };
        self.elements.insert(element.into());
        let content = &node["c"];
        match element {
            "Str" => self.text += content.as_str().unwrap(),
            "Code" | "CodeBlock" => self.text += content[1].as_str().unwrap(),
            "Link" => self.links.push(content[2][0].as_str().unwrap().into()),
            "Header" => self.headings += 1,
            _ => {}
        }
        self.visit(content);
    }
}

#[test]
#[ignore = "needs pandoc"]
fn tickets_have_their_headings_links_and_text() {
    let report = samples::stuck_update();
    for (format, reader) in READERS {
        let parsed = Parsed::read(&render(&report, format), reader);
        assert_eq!((parsed.headings, parsed.links.len()), (10, 5), "{reader}");
        assert_eq!(parsed.links[0], report.findings[0].bugs[0].url);
        for finding in &report.findings {
            assert!(parsed.text.contains(&finding.message.replace(' ', "")), "{}", parsed.text);
        }
    }
}

#[test]
#[ignore = "needs pandoc"]
fn hostile_text_adds_no_markup() {
    for (format, reader) in READERS {
        let ordinary = Parsed::read(&render(&samples::stuck_update(), format), reader);
        for text in samples::HOSTILE.iter().filter(|text| !text.is_empty()) {
            let mut report = samples::filled_with(text);
            // With its cause's subject and words, a consequence would be left out as no news.
            for (number, finding) in report.findings.iter_mut().enumerate() {
                finding.subjects.iter_mut().for_each(|subject| subject.name += &number.to_string());
            }
            let ticket = render(&report, format);
            let parsed = Parsed::read(&ticket, reader);
            let added: Vec<_> = parsed.elements.difference(&ordinary.elements).collect();
            assert!(added.is_empty() && parsed.links.is_empty(), "{added:?} in\n{ticket}");
            assert_eq!(parsed.headings, ordinary.headings, "{ticket}");
            assert!(parsed.text.contains(&inert(text).replace(' ', "")), "{}", parsed.text);
        }
    }
}
