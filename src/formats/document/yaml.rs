//! Reads a stream of YAML documents, giving the reference parser as little of it as possible.

use rayon::prelude::*;

use super::block::{self, Scratch};
use super::build::SkipKeys;
use super::limits::{AliasAllowance, BIG_DOCUMENT_BYTES};
use super::outcome::{Damage, Mistake, Parsed};
use super::split::{self, ITEMS, Piece, Role};
use super::{build, reference};
use crate::base::value::Value;

pub(super) fn parse(text: &str, skip_keys: SkipKeys) -> Parsed {
    let mut reader =
        Reader { skip_keys, scratch: Scratch::default(), allowance: AliasAllowance::for_file() };
    let (mut documents, mut damage) = (Vec::new(), Damage::default());
    for span in split::documents(text) {
        let (document, mistake) = reader.document(&text[span.clone()]);
        if !document.is_null() {
            documents.push(document);
        }
        if let Some((offset, mistake)) = mistake {
            damage.note(span.start + offset, mistake);
        }
    }
    Parsed { documents, error: damage.describe("YAML", text) }
}

/// What is whole of a document, and its first mistake with the offset of the piece that has it.
type Outcome = (Value, Option<(usize, Mistake)>);

struct Reader<'a> {
    skip_keys: SkipKeys<'a>,
    scratch: Scratch,
    allowance: AliasAllowance,
}

impl Reader<'_> {
    fn document(&mut self, text: &str) -> Outcome {
        let small = text.len() < BIG_DOCUMENT_BYTES;
        if small && let Some(value) = block::read(text, self.skip_keys, 0, &mut self.scratch) {
            return (value, None);
        }
        let Some(pieces) = split::list(text) else {
            let fast = (!small).then(|| block::read(text, self.skip_keys, 0, &mut self.scratch));
            return match fast.flatten().map_or_else(|| self.slowly(text, 0), Ok) {
                Ok(value) => (value, None),
                Err(mistake) => (Value::Null, Some((0, mistake))),
            };
        };
        let outcome = self.list(text, &pieces);
        // An alias or an oddly indented string can reach from one piece into another. Other
        // damage to a big list is not worth the memory that the reference needs for all of it.
        let may_be_valid = |mistake: &Mistake| small || mistake.message.contains("unknown anchor");
        if outcome.1.as_ref().is_some_and(|(_, mistake)| may_be_valid(mistake))
            && let Ok(value) = self.slowly(text, 0)
        {
            return (value, None);
        }
        outcome
    }

    fn list(&mut self, text: &str, pieces: &[Piece]) -> Outcome {
        let (mut entries, mut items, mut damage) = (Vec::new(), Vec::new(), Damage::default());
        let (mut previous_item_kept, mut list_is_open) = (false, false);
        for (piece, fast) in pieces.iter().zip(self.quickly(text, pieces)) {
            let own_text = &text[piece.span.clone()];
            let value = fast.map_or_else(|| self.slowly(own_text, depth(piece)), Ok);
            let after_item = std::mem::take(&mut previous_item_kept);
            match (piece.role, value) {
                (Role::Item, Ok(Value::List(one))) => {
                    if !list_is_open {
                        damage.note(piece.span.start, Mistake::new("expected a key", None));
                    }
                    items.extend_from_slice(&one);
                    previous_item_kept = true;
                }
                (Role::Heading | Role::Entry, Ok(Value::Map(entry))) => {
                    // Of duplicate keys, the last counts.
                    if entry.iter().any(|(key, _)| key == ITEMS) {
                        items.clear();
                    }
                    entries.extend_from_slice(&entry);
                    list_is_open = piece.role == Role::Heading;
                }
                (_, other) => {
                    // A stray line with more below it has torn the item above in two.
                    if piece.role == Role::Entry && after_item && own_text.contains("\n ") {
                        items.pop();
                    }
                    let stray = || Mistake::new("expected a key or a list item", None);
                    damage.note(piece.span.start, other.err().unwrap_or_else(stray));
                }
            }
        }
        if !items.is_empty() || damage.0.is_some() {
            entries.push((ITEMS.into(), Value::List(items.into())));
        }
        (build::take_map(&mut entries, 0), damage.0)
    }

    fn quickly(&mut self, text: &str, pieces: &[Piece]) -> Vec<Option<Value>> {
        let skip_keys = self.skip_keys;
        let read = |scratch: &mut Scratch, piece: &Piece| {
            block::read(&text[piece.span.clone()], skip_keys, depth(piece), scratch)
        };
        if text.len() < BIG_DOCUMENT_BYTES {
            pieces.iter().map(|piece| read(&mut self.scratch, piece)).collect()
        } else {
            pieces.par_iter().map_init(Scratch::default, read).collect()
        }
    }

    /// Never runs in parallel, so that the allowance runs out at the same place every time.
    fn slowly(&self, text: &str, depth: usize) -> Result<Value, Mistake> {
        reference::read(text, self.skip_keys, depth, &self.allowance)
    }
}

fn depth(piece: &Piece) -> usize {
    usize::from(piece.role == Role::Item)
}
