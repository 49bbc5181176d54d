//! Lets equal values share their memory.
//!
//! The pods of one workload differ in a few fields, and a gather holds each pod twice. So every
//! thread remembers the values that it built lately, and hands one out again instead of its twin.
//! Parts are built before their whole, so two wholes are twins if their parts have one address.

use std::cell::{Cell, RefCell};
use std::hash::{Hash, Hasher};
use std::sync::Arc;
use std::vec::Drain;

use rustc_hash::FxHasher;
use smol_str::SmolStr;

use crate::base::value::Value;

const SLOTS: usize = 1 << 14;
/// A `SmolStr` holds this much without allocating.
pub(super) const LONGEST_INLINE: usize = 23;
/// Anything larger is seldom repeated, and remembering it would keep much memory in use.
const LONGEST_TEXT: usize = 4096;
const MOST_PARTS: usize = 64;

thread_local! {
    /// Each value with its hash, which also chooses its slot. A newer value takes the slot over.
    static RECENT: RefCell<Vec<(u64, Value)>> = RefCell::new(vec![(0, Value::Null); SLOTS]);
    static IS_SUSPENDED: Cell<bool> = const { Cell::new(false) };
}

/// For parsing what will mostly be thrown away, which is faster so, and crowds out nothing.
pub(crate) fn without_sharing<T>(parse: impl FnOnce() -> T) -> T {
    let before = IS_SUSPENDED.replace(true);
    let parsed = parse();
    IS_SUSPENDED.set(before);
    parsed
}

pub(super) fn text(text: &str) -> SmolStr {
    if text.len() <= LONGEST_INLINE || text.len() > LONGEST_TEXT {
        return text.into();
    }
    let is_twin = |text: &&str, known: &Value| known.as_str() == Some(text);
    match shared(text, |text, hasher| text.hash(hasher), is_twin, Value::from) {
        Value::Str(twin) => twin,
        _ => unreachable!("only text is the twin of text"),
    }
}

pub(super) fn list(items: Drain<Value>) -> Value {
    let build = |items: Drain<Value>| Value::List(items.collect());
    if items.len() > MOST_PARTS {
        return build(items);
    }
    let hash = |items: &Drain<Value>, hasher: &mut FxHasher| {
        items.as_slice().iter().for_each(|item| identity(item).hash(hasher));
    };
    let is_twin = |items: &Drain<Value>, known: &Value| {
        let own = items.as_slice().iter().map(identity);
        matches!(known, Value::List(known) if known.iter().map(identity).eq(own))
    };
    shared(items, hash, is_twin, build)
}

pub(super) fn map(entries: Drain<(SmolStr, Value)>) -> Value {
    type Entries<'a> = Drain<'a, (SmolStr, Value)>;
    let build = |entries: Entries| Value::Map(entries.collect());
    if entries.len() > MOST_PARTS {
        return build(entries);
    }
    let hash = |entries: &Entries, hasher: &mut FxHasher| {
        // Few maps differ only in their keys, so the length tells a key well enough.
        entries
            .as_slice()
            .iter()
            .for_each(|(key, value)| (key.len(), identity(value)).hash(hasher));
        hasher.write_u8(b'}');
    };
    let is_twin = |entries: &Entries, known: &Value| {
        let own = entries.as_slice().iter().map(|(key, value)| (key, identity(value)));
        matches!(known, Value::Map(known)
            if known.iter().map(|(key, value)| (key, identity(value))).eq(own))
    };
    shared(entries, hash, is_twin, build)
}

fn shared<Parts>(
    parts: Parts,
    hash: impl FnOnce(&Parts, &mut FxHasher),
    is_twin: impl FnOnce(&Parts, &Value) -> bool,
    build: impl FnOnce(Parts) -> Value,
) -> Value {
    if IS_SUSPENDED.get() {
        return build(parts);
    }
    let mut hasher = FxHasher::default();
    hash(&parts, &mut hasher);
    let hash = hasher.finish();
    RECENT.with_borrow_mut(|recent| {
        let slot = &mut recent[hash as usize % SLOTS];
        if slot.0 != hash || !is_twin(&parts, &slot.1) {
            *slot = (hash, build(parts));
        }
        slot.1.clone()
    })
}

/// Values with one identity are equal, and no look at their parts is needed to tell.
#[derive(PartialEq, Hash)]
enum Identity<'a> {
    Null,
    Bool(bool),
    Int(i64),
    Uint(u64),
    Float(u64),
    ShortText(&'a str),
    Address(*const u8),
}

fn identity(value: &Value) -> Identity<'_> {
    match value {
        Value::Null => Identity::Null,
        Value::Bool(flag) => Identity::Bool(*flag),
        Value::Int(number) => Identity::Int(*number),
        Value::Uint(number) => Identity::Uint(*number),
        Value::Float(number) => Identity::Float(number.to_bits()),
        Value::Str(text) if text.is_heap_allocated() => Identity::Address(text.as_ptr()),
        Value::Str(text) => Identity::ShortText(text),
        Value::List(items) => Identity::Address(Arc::as_ptr(items).cast()),
        Value::Map(entries) => Identity::Address(Arc::as_ptr(entries).cast()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::document::parse;

    #[test]
    fn equal_parts_are_one_and_parts_that_only_look_alike_are_not() {
        let json = r#"[{"a": [1, "a text that is too long to be inline"]}, {"b": 0.0}, [], 1]"#;
        let alike = r#"[{"x": [1, "a text that is too long to be inline"]}, {"b": -0.0}, {}, "1"]"#;
        let [first, again, other] =
            [json, json, alike].map(|text| parse(text.as_bytes(), &[]).documents.remove(0));
        assert_eq!(other.to_string().replace(' ', ""), alike.replace(' ', ""));
        assert_eq!(first, again);
        // Slots are chosen by address, so any one part may have lost its slot to another.
        let mut parts = first.items()[..3].iter().zip(again.items());
        assert!(parts.any(|(first, again)| identity(first) == identity(again)));
    }
}
