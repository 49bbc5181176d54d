//! Tells from its first bytes what a file holds, where its path does not say.

use memchr::memmem;

use super::records;
use crate::cluster::snapshot::Origin;
use crate::cluster::topology::Topology;
use crate::formats::archive;
use crate::formats::journal;
use crate::formats::{junit, paste};

pub(super) const HEAD_BYTES: usize = 8192;

#[derive(Debug, PartialEq)]
pub(super) enum Seems {
    /// YAML or JSON that may hold objects or alerts.
    Document,
    Junit,
    Log(Origin),
    AuditLog,
    Unusable(&'static str),
}

/// For anything but a structured journal, which may be binary and is told apart first.
pub(super) fn sniff(path: &str, head: &[u8], topology: &Topology) -> Seems {
    if is_own_report(head) || is_own_prose(head) {
        return Seems::Unusable("a report of must-diagnose, and not a cluster's data");
    }
    if junit::is_junit(head) {
        return Seems::Junit;
    }
    if let Some(what) = archive::describe(head) {
        return Seems::Unusable(what);
    }
    // These replay journals and print objects, which are not what the file is.
    if records::is_named_as_one(path) {
        return Seems::Log(Origin::Text);
    }
    if paste::starts_dumped_log(head) {
        return Seems::Document;
    }
    if journal::is_text_journal(head) {
        return Seems::Log(Origin::Journal { unit: None, node: None });
    }
    let text = String::from_utf8_lossy(head);
    let named = topology.files.iter().find(|(_, file)| {
        file.paths.iter().any(|glob| glob.matches(path))
            || (is_first_lines(&text, |opening| file.looks_like.is_match(opening)))
    });
    match named {
        Some((name, _)) => Seems::Log(Origin::File(name.clone())),
        None if is_audit_log(&text) => Seems::AuditLog,
        None if is_document(&text) => Seems::Document,
        None => Seems::Log(Origin::Text),
    }
}

/// A report quotes the errors that it found, and must not be diagnosed in its turn.
pub(crate) fn is_own_report(head: &[u8]) -> bool {
    let has = |mark: &str| memmem::find(head, mark.as_bytes()).is_some();
    // A cluster may well have a pod or an image of this name.
    match head.trim_ascii_start().first() {
        Some(b'{') => has("\"tool\":") && has("\"must-diagnose\""),
        Some(b'<') => has("name=\"must-diagnose\"") || has("<title>Cluster diagnosis<"),
        _ => false,
    }
}

/// The terminal report and the tickets open with the verdict, in their own markup.
fn is_own_prose(head: &[u8]) -> bool {
    const STATES: [&str; 5] = ["HEALTHY", "UPDATING", "INSTALLING", "UNHEALTHY", "INCONCLUSIVE"];
    const ADF: &str = r#"{"version":1,"type":"doc","content":[{"type":"paragraph","content":[{"type":"text","text":""#;
    const MARKUP: [(&str, &str); 4] = [("", "  "), ("**", "**: "), ("*", "*: "), (ADF, "\"")];
    STATES.iter().any(|state| {
        MARKUP
            .iter()
            .any(|(open, close)| head.starts_with([open, *state, close].concat().as_bytes()))
    })
}

/// Command output may follow a prompt, but not a page of prose.
fn is_first_lines(text: &str, test: impl Fn(&str) -> bool) -> bool {
    const LINES: usize = 4;
    test(text.match_indices('\n').nth(LINES).map_or(text, |(at, _)| &text[..at]))
}

fn is_audit_log(text: &str) -> bool {
    text.starts_with(r#"{"kind":"Event","apiVersion":"audit.k8s.io/"#)
}

fn is_document(text: &str) -> bool {
    const JSON_KEYS: [&str; 5] =
        ["\"apiVersion\"", "\"items\"", "\"alerts\"", "\"groups\"", "\"alertname\""];
    const YAML_OPENINGS: [&str; 7] =
        ["---", "apiVersion:", "kind:", "items:", "metadata:", "- apiVersion:", "data:"];
    let is_content = |line: &&str| !line.trim().is_empty() && !line.starts_with('#');
    let first = text.lines().find(is_content).unwrap_or_default();
    if first.trim_start().starts_with(['{', '[']) {
        return JSON_KEYS.iter().any(|key| memmem::find(text.as_bytes(), key.as_bytes()).is_some());
    }
    YAML_OPENINGS.iter().any(|opening| first.starts_with(opening))
}
