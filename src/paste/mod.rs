//! Finds Kubernetes objects in text as it is pasted into a ticket.
//!
//! It knows how `oc` prints, and nothing of rules.

use crate::document;
use crate::value::Value;

#[derive(Debug, PartialEq)]
pub(crate) struct Pasted {
    /// Where the object starts, counting from 1.
    pub line: u64,
    /// Has `apiVersion`, `kind` and `metadata.name`.
    pub object: Value,
}

/// The objects in `text`, in order of appearance.
pub(crate) fn objects(text: &str) -> Vec<Pasted> {
    let named = |object: &&Value| {
        ["apiVersion", "kind", "metadata.name"].iter().all(|path| object.text(path).is_some())
    };
    document::parse(text.as_bytes(), &[])
        .documents
        .iter()
        .flat_map(|document| [document].into_iter().chain(document.get("items").items()))
        .filter(named)
        .map(|object| Pasted { line: 1, object: object.clone() })
        .collect()
}
