//! Builds a [`Value`] from any serde format, within the limits.

use std::fmt;

use indexmap::IndexMap;
use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, IgnoredAny, VariantAccess};
use smol_str::{SmolStr, ToSmolStr};

use super::limits::{self, AliasAllowance, MAX_DEPTH};
use super::share;
use crate::base::value::Value;

pub(super) type Entry = (SmolStr, Value);

/// Keys that need not be read, after the key of the map or list in which they lie.
pub(super) type SkipKeys<'a> = &'a [(&'a str, Vec<&'a str>)];

pub(super) fn skipped_within<'a>(parent_key: &str, skip_keys: SkipKeys<'a>) -> &'a [&'a str] {
    skip_keys.iter().find(|(parent, _)| *parent == parent_key).map_or(&[], |(_, keys)| keys)
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Builder::default().deserialize(deserializer)
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Builder<'a> {
    pub skip_keys: SkipKeys<'a>,
    /// The nearest key above the value.
    pub parent_key: &'a str,
    /// How many collections surround the value.
    pub depth: usize,
    /// Only formats with aliases need one.
    pub allowance: Option<&'a AliasAllowance>,
}

impl Builder<'_> {
    fn spend<E: de::Error>(self, text_bytes: usize) -> Result<(), E> {
        match self.allowance {
            Some(allowance) if !allowance.spend(text_bytes) => {
                Err(E::custom(limits::too_many_aliases()))
            }
            _ => Ok(()),
        }
    }

    fn scalar<E: de::Error>(self, value: Value) -> Result<Value, E> {
        self.spend(value.as_str().map_or(0, str::len)).map(|()| value)
    }

    fn inside<E: de::Error>(self) -> Result<Self, E> {
        if self.depth >= MAX_DEPTH {
            return Err(E::custom(limits::too_deep()));
        }
        self.spend(0).map(|()| Self { depth: self.depth + 1, ..self })
    }
}

impl<'de> DeserializeSeed<'de> for Builder<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> de::Visitor<'de> for Builder<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Value, E> {
        self.scalar(Value::Null)
    }

    fn visit_none<E: de::Error>(self) -> Result<Value, E> {
        self.scalar(Value::Null)
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        self.deserialize(deserializer)
    }

    fn visit_bool<E: de::Error>(self, flag: bool) -> Result<Value, E> {
        self.scalar(flag.into())
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Value, E> {
        self.scalar(number.into())
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Value, E> {
        self.scalar(number.into())
    }

    fn visit_i128<E: de::Error>(self, number: i128) -> Result<Value, E> {
        self.visit_f64(number as f64)
    }

    fn visit_u128<E: de::Error>(self, number: u128) -> Result<Value, E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Value, E> {
        self.scalar(Value::Float(number))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Value, E> {
        self.scalar(share::text(text).into())
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        let inside = self.inside()?;
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(inside)? {
            items.push(item);
        }
        Ok(share::list(items.drain(..)))
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        let inside = self.inside()?;
        let (mut entries, skipped) = (Vec::new(), skipped_within(self.parent_key, self.skip_keys));
        while let Some(key) = map.next_key_seed(inside)? {
            let key = key_text(key);
            if skipped.contains(&key.as_str()) {
                map.next_value::<IgnoredAny>()?;
            } else {
                let value = map.next_value_seed(Builder { parent_key: &key, ..inside })?;
                entries.push((key, value));
            }
        }
        Ok(take_map(&mut entries, 0))
    }

    /// serde_yaml presents `!tag value` as an enum. The tag is dropped.
    fn visit_enum<A: de::EnumAccess<'de>>(self, tagged: A) -> Result<Value, A::Error> {
        let (tag, value) = tagged.variant::<String>()?;
        self.spend(tag.len())?;
        value.newtype_variant_seed(self)
    }
}

pub(super) fn key_text(key: Value) -> SmolStr {
    match key {
        Value::Str(text) => text,
        Value::Null => SmolStr::new_static("null"),
        // Printing these in full would double the escapes at each level of keys within keys.
        Value::List(_) | Value::Map(_) => key.to_string().replace(['"', '\\'], "").into(),
        scalar => scalar.to_smolstr(),
    }
}

/// Moves the entries from `start` on into a map. Of duplicate keys, the last value counts.
pub(super) fn take_map(entries: &mut Vec<Entry>, start: usize) -> Value {
    if keys_are_plainly_distinct(&entries[start..]) {
        share::map(entries.drain(start..))
    } else {
        Value::map(entries.drain(start..).collect::<IndexMap<_, _>>())
    }
}

fn keys_are_plainly_distinct(entries: &[Entry]) -> bool {
    const CHEAPER_THAN_HASHING: usize = 24;
    let is_new = |at: usize| entries[..at].iter().all(|(key, _)| **key != *entries[at].0);
    if entries.len() <= CHEAPER_THAN_HASHING {
        (1..entries.len()).all(is_new)
    } else {
        entries.is_sorted_by(|(left, _), (right, _)| left < right)
    }
}
