//! The tree that a YAML or JSON document becomes.
//!
//! A large cluster has millions of small maps, so this is a fifth the size of
//! `serde_json::Value`, and cloning it never copies. It knows nothing of Kubernetes.

use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};
use smol_str::SmolStr;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Value {
    #[default]
    Null,
    Bool(bool),
    Int(i64),
    /// Only for numbers above `i64::MAX`, such as etcd's member ids.
    Uint(u64),
    Float(f64),
    Str(SmolStr),
    List(Arc<[Value]>),
    /// Entries in document order. Maps are small, so a scan beats hashing.
    Map(Arc<[(SmolStr, Value)]>),
}

static NULL: Value = Value::Null;

impl Value {
    pub(crate) fn map<K: Into<SmolStr>>(entries: impl IntoIterator<Item = (K, Value)>) -> Self {
        Self::Map(entries.into_iter().map(|(key, value)| (key.into(), value)).collect())
    }

    pub(crate) fn list<V: Into<Value>>(items: impl IntoIterator<Item = V>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    /// The value under `key`, or null if there is none or this is no map.
    pub(crate) fn get(&self, key: &str) -> &Value {
        self.entries().iter().find(|(name, _)| name == key).map_or(&NULL, |(_, value)| value)
    }

    /// Follows a dotted path, such as `status.nodeInfo.kubeletVersion`.
    pub(crate) fn at(&self, path: &str) -> &Value {
        // For keys this short, `str::split` costs more than the look-up.
        match path.bytes().position(|byte| byte == b'.') {
            Some(dot) => self.get(&path[..dot]).at(&path[dot + 1..]),
            None => self.get(path),
        }
    }

    /// The non-empty string at a dotted path.
    pub(crate) fn text(&self, path: &str) -> Option<&str> {
        self.at(path).as_str().filter(|text| !text.is_empty())
    }

    pub(crate) fn as_str(&self) -> Option<&str> {
        match self {
            Self::Str(text) => Some(text),
            _ => None,
        }
    }

    pub(crate) fn as_int(&self) -> Option<i64> {
        match self {
            Self::Int(number) => Some(*number),
            _ => None,
        }
    }

    pub(crate) fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    pub(crate) fn is_true(&self) -> bool {
        matches!(self, Self::Bool(true))
    }

    pub(crate) fn items(&self) -> &[Value] {
        match self {
            Self::List(items) => items,
            _ => &[],
        }
    }

    pub(crate) fn entries(&self) -> &[(SmolStr, Value)] {
        match self {
            Self::Map(entries) => entries,
            _ => &[],
        }
    }

    /// A copy of this map in which `key` has `value`.
    pub(crate) fn with(&self, key: &str, value: impl Into<Value>) -> Self {
        let others = self.entries().iter().filter(|(name, _)| name != key).cloned();
        Self::Map(others.chain([(key.into(), value.into())]).collect())
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Str(text.into())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Str(text.into())
    }
}

impl From<SmolStr> for Value {
    fn from(text: SmolStr) -> Self {
        Self::Str(text)
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Bool(flag)
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Int(number)
    }
}

impl From<u64> for Value {
    fn from(number: u64) -> Self {
        i64::try_from(number).map_or(Self::Uint(number), Self::Int)
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(option: Option<T>) -> Self {
        option.map_or(Self::Null, Into::into)
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_unit(),
            Self::Bool(flag) => serializer.serialize_bool(*flag),
            Self::Int(number) => serializer.serialize_i64(*number),
            Self::Uint(number) => serializer.serialize_u64(*number),
            Self::Float(number) => serializer.serialize_f64(*number),
            Self::Str(text) => serializer.serialize_str(text),
            Self::List(items) => serializer.collect_seq(items.iter()),
            Self::Map(entries) => {
                serializer.collect_map(entries.iter().map(|(key, value)| (key.as_str(), value)))
            }
        }
    }
}

/// Strings print bare, null prints as nothing, and the rest prints as JSON.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => Ok(()),
            Self::Str(text) => f.write_str(text),
            other => f.write_str(&serde_json::to_string(other).map_err(|_| fmt::Error)?),
        }
    }
}
