//! Reads a stream of YAML documents.

use super::limits::Budget;
use super::{Damage, Parsed, reference};

pub(super) fn parse(text: &str, skip_keys: &[&str]) -> Parsed {
    let (mut documents, mut damage, budget) = (Vec::new(), Damage::default(), Budget::for_file());
    let mut offset = 0;
    for document in text.split_inclusive("\n---\n") {
        match reference::read(document.trim_end_matches("---\n"), skip_keys, 0, &budget) {
            Ok(value) if value.is_null() => {}
            Ok(value) => documents.push(value),
            Err(mistake) => damage.note(offset, mistake),
        }
        offset += document.len();
    }
    Parsed { documents, error: damage.describe("YAML", text) }
}
