//! Names with wildcards.

use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use globset::{GlobBuilder, GlobSet};
use serde::Deserialize;

const ANY_FOLDERS: &str = "**/";

/// A name in which `*` stands for any run of characters. A leading `**/` stands for any
/// folders, or none.
#[derive(Clone, Debug, Deserialize, schemars::JsonSchema)]
#[serde(transparent)]
pub(crate) struct Glob(String, #[serde(skip)] OnceLock<Box<GlobSet>>);

impl PartialEq for Glob {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Hash for Glob {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.hash(hasher);
    }
}

impl Glob {
    pub(crate) fn new(source: &str) -> Self {
        Self(source.to_owned(), OnceLock::new())
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// The one name that this matches, if it has no wildcard.
    pub(crate) fn exact(&self) -> Option<&str> {
        (!self.0.contains('*')).then_some(&self.0)
    }

    pub(crate) fn matches(&self, name: &str) -> bool {
        let is_star = |byte: u8| byte == b'*';
        let Some(first) = self.0.bytes().position(is_star) else { return self.0 == name };
        let last = self.0.bytes().rposition(is_star).unwrap_or(first);
        // Most globs are decided by their two ends, and are never compiled.
        let Some(rest) = name.strip_prefix(&self.0[..first]) else { return false };
        match first == last {
            true => rest.ends_with(&self.0[last + 1..]),
            false => self.1.get_or_init(|| self.compile().into()).is_match(name),
        }
    }

    fn compile(&self) -> GlobSet {
        let rest = self.0.strip_prefix(ANY_FOLDERS);
        let (folders, rest) = rest.map_or(("", &*self.0), |rest| (ANY_FOLDERS, rest));
        let mut rest = rest.split('*').map(globset::escape).collect::<Vec<_>>().join("*");
        while rest.contains("**") {
            rest = rest.replace("**", "*");
        }
        let glob = GlobBuilder::new(&format!("{folders}{rest}")).backslash_escape(false).build();
        glob.and_then(|glob| GlobSet::new([glob])).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn globs_match_whole_names() {
        let matches = |glob, name| Glob::new(glob).matches(name);
        assert!(matches("etcd-*", "etcd-a") && matches("*", "") && matches("a*b*c", "a-b-c"));
        assert!(matches("**/x/*_dump", "x/a_dump") && matches("**/x/*_dump", "y/x/a_dump"));
        assert!(!matches("etcd", "etcd-a") && !matches("ab*bc", "abc") && !matches("a*x*c", "abc"));
        assert!(matches(r"*[a]?{b,c}\", r"x/[a]?{b,c}\") && !matches("*[ab]", "a"));
        assert!(!matches("a?*", "ab") && !matches("*{a,b}", "a") && !matches("a/**/b", "a/b"));
    }
}
