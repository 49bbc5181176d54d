//! The limits that keep a small document from costing much time, stack or memory.

use std::cell::Cell;

use super::outcome::Mistake;

/// How deep maps and lists may nest.
pub(super) const MAX_DEPTH: usize = 100;

/// How much YAML aliases may add to one file, as bytes in memory.
pub(super) const MAX_ALIAS_BYTES: usize = 32 << 20;

/// From this size on, a list's items are shared between workers.
pub(super) const BIG_DOCUMENT_BYTES: usize = 2 << 20;

/// What a value costs apart from its text.
const VALUE_BYTES: usize = 32;

pub(super) fn too_deep() -> String {
    format!("nesting is deeper than the limit of {MAX_DEPTH} levels")
}

pub(super) fn too_many_aliases() -> String {
    format!("aliases expand beyond the limit of {} MiB", MAX_ALIAS_BYTES >> 20)
}

/// The memory that the values of one file may still take.
pub(super) struct AliasAllowance(Cell<usize>);

impl AliasAllowance {
    pub(super) fn for_file() -> Self {
        Self(Cell::new(MAX_ALIAS_BYTES))
    }

    /// Runs `read` with as much extra room as `text` could need if it had no aliases.
    pub(super) fn allowing<T>(&self, text: &str, read: impl FnOnce() -> T) -> T {
        // Each of these brings at most a collection, a key and a value.
        let indicators = text.bytes().filter(|byte| b",:-?[{!".contains(byte)).count();
        let own = (indicators + 1).saturating_mul(3 * VALUE_BYTES).saturating_add(2 * text.len());
        let before = self.0.get();
        self.0.set(before.saturating_add(own));
        let result = read();
        self.0.set(self.0.get().min(before));
        result
    }

    /// Pays for one value, or returns false.
    pub(super) fn spend(&self, text_bytes: usize) -> bool {
        let left = self.0.get().checked_sub(VALUE_BYTES + text_bytes);
        self.0.set(left.unwrap_or(0));
        left.is_some()
    }
}

/// Where a YAML scanner can be, between brackets.
#[derive(Clone, Copy)]
enum Place {
    BeforeValue,
    AfterValue,
    Plain,
    SingleQuoted,
    DoubleQuoted,
    Escape,
    Comment,
    TagOrAnchor,
}

const PLACES: [Place; 8] = {
    use Place::*;
    [BeforeValue, AfterValue, Plain, SingleQuoted, DoubleQuoted, Escape, Comment, TagOrAnchor]
};

/// Refuses deeply nested brackets before libyaml sees them, since it takes quadratic time on
/// them and only then looks at the depth.
///
/// Only a full parser knows whether a bracket is syntax or text, so every bracket is assumed to
/// open a collection, and all such readings are followed at once, keeping the greatest depth for
/// each place. A reading that began in mere text soon breaks the grammar, and is dropped.
pub(super) fn check_brackets(text: &str) -> Result<(), Mistake> {
    let bytes = text.as_bytes();
    if memchr::memchr2_iter(b'[', b'{', bytes).nth(MAX_DEPTH).is_none() {
        return Ok(());
    }
    let mut depths = [0; PLACES.len()];
    for (at, &byte) in bytes.iter().enumerate() {
        let mut next = [0; PLACES.len()];
        next[Place::BeforeValue as usize] = usize::from(matches!(byte, b'[' | b'{'));
        for (place, depth) in PLACES.into_iter().zip(depths).filter(|&(_, depth)| depth > 0) {
            let depth = match (place, byte) {
                (Place::SingleQuoted | Place::DoubleQuoted | Place::Escape | Place::Comment, _) => {
                    depth
                }
                (_, b'[' | b'{') => depth + 1,
                (_, b']' | b'}') => depth - 1,
                _ => depth,
            };
            for &to in places_after(place, byte) {
                next[to as usize] = next[to as usize].max(depth);
            }
        }
        if next[Place::BeforeValue as usize] > MAX_DEPTH {
            let line = memchr::memchr_iter(b'\n', &bytes[..at]).count() + 1;
            return Err(Mistake { message: too_deep(), line: Some(line), column: None });
        }
        depths = next;
    }
    Ok(())
}

/// Bytes above 127 may belong to a Unicode line break.
fn places_after(place: Place, byte: u8) -> &'static [Place] {
    use Place::*;
    match (place, byte) {
        (SingleQuoted, b'\'') | (DoubleQuoted, b'"') => &[AfterValue],
        (DoubleQuoted, b'\\') => &[Escape],
        (SingleQuoted, _) | (BeforeValue | AfterValue, b'\'') => &[SingleQuoted],
        (DoubleQuoted | Escape, _) | (BeforeValue, b'"') => &[DoubleQuoted],
        (Comment, b'\n' | b'\r') => &[BeforeValue],
        (Comment, 128..) => &[Comment, BeforeValue],
        (Comment, _) | (BeforeValue | AfterValue, b'#') => &[Comment],
        (TagOrAnchor, b' ' | b'\t' | b'\n' | b'\r' | 128..) => &[BeforeValue],
        (TagOrAnchor, b',' | b':' | b'?' | b']' | b'}') => &[TagOrAnchor, BeforeValue],
        (TagOrAnchor, _) | (BeforeValue, b'!' | b'&' | b'*') => &[TagOrAnchor],
        (_, b']' | b'}') => &[AfterValue],
        (Plain, b':') | (BeforeValue, 128..) => &[Plain, BeforeValue],
        (Plain, b'#') => &[Plain, Comment],
        (_, b',' | b':') | (BeforeValue, b'[' | b'{' | b'?' | b' ' | b'\t' | b'\n' | b'\r') => {
            &[BeforeValue]
        }
        (AfterValue, b' ' | b'\t' | b'\n' | b'\r' | 128..) => &[AfterValue],
        (AfterValue, _) | (Plain, b'[' | b'{') => &[],
        (BeforeValue | Plain, _) => &[Plain],
    }
}
