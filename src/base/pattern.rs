//! Regular expressions and name globs that are checked at load and compiled on first use.
//!
//! Most patterns never meet a line that holds their literal text, and compiling them all
//! would take longer than reading a small input. This knows nothing of rules or logs.

use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use globset::{GlobBuilder, GlobSet};
use memchr::memmem::Finder;
use regex::{Captures, Regex, RegexBuilder, bytes};
use serde::Deserialize;

use super::outline::{Outline, PatternError};

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Pattern {
    source: String,
    outline: Outline,
    /// One for each of the outline's literals.
    finders: OnceLock<Box<[Finder<'static>]>>,
    caseless_search: OnceLock<bytes::Regex>,
    regex: OnceLock<Regex>,
}

impl Pattern {
    pub(crate) fn new(source: &str) -> Result<Self, PatternError> {
        Ok(Self::outlined(source, Outline::of(source)?))
    }

    /// For a pattern whose outline is at hand, which spares parsing it.
    pub(crate) fn outlined(source: &str, outline: Outline) -> Self {
        let (finders, caseless_search, regex) = Default::default();
        Self { source: source.to_owned(), outline, finders, caseless_search, regex }
    }

    pub(crate) fn source(&self) -> &str {
        &self.source
    }

    pub(crate) fn literals(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        self.outline.literals.iter().map(String::as_bytes)
    }

    /// Finds text that every match holds, for a pattern that has literals only if case is ignored.
    pub(crate) fn caseless_search(&self) -> Option<&bytes::Regex> {
        let caseless = &self.outline.caseless;
        let build = || {
            let any: Vec<String> = caseless.iter().map(|literal| regex::escape(literal)).collect();
            let mut search = bytes::RegexBuilder::new(&any.join("|"));
            search.case_insensitive(true).size_limit(usize::MAX).build().expect("they are literals")
        };
        (!caseless.is_empty()).then(|| self.caseless_search.get_or_init(build))
    }

    pub(crate) fn has_prefilter(&self) -> bool {
        !self.outline.literals.is_empty() || !self.outline.caseless.is_empty()
    }

    pub(crate) fn capture_names(&self) -> &[String] {
        &self.outline.capture_names
    }

    /// False only if the pattern cannot match this text, escaped or not.
    pub(crate) fn may_match(&self, text: &[u8]) -> bool {
        if self.outline.literals.is_empty() {
            return self.caseless_search().is_none_or(|search| search.is_match(text));
        }
        let build = || self.literals().map(|literal| Finder::new(literal).into_owned()).collect();
        self.literals().any(|literal| literal.len() <= text.len())
            && self.finders.get_or_init(build).iter().any(|finder| finder.find(text).is_some())
    }

    pub(crate) fn is_match(&self, text: &str) -> bool {
        self.may_match(text.as_bytes()) && (self.outline.is_plain || self.regex().is_match(text))
    }

    pub(crate) fn captures<'t>(&self, text: &'t str) -> Option<Captures<'t>> {
        self.may_match(text.as_bytes()).then(|| self.regex().captures(text))?
    }

    /// The first group that took part in the match.
    pub(crate) fn group<'t>(&self, text: &'t str) -> Option<&'t str> {
        Some(self.captures(text)?.iter().skip(1).flatten().next()?.as_str())
    }

    /// Whether a match means something wherever it is found, as `level=fatal` does not.
    pub(crate) fn is_distinctive(&self) -> bool {
        self.outline.is_distinctive
    }

    pub(crate) fn regex(&self) -> &Regex {
        self.regex.get_or_init(|| {
            let built = RegexBuilder::new(&self.source).size_limit(usize::MAX).build();
            built.expect("the syntax and the size were checked at load")
        })
    }
}

impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source
    }
}

impl Hash for Pattern {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.source.hash(hasher);
    }
}

impl TryFrom<String> for Pattern {
    type Error = PatternError;

    fn try_from(source: String) -> Result<Self, PatternError> {
        Self::new(&source)
    }
}

/// Alternatives that are searched for at once.
#[derive(Debug, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub(crate) struct AnyOf(Pattern);

impl AnyOf {
    pub(crate) fn is_match(&self, text: &str) -> bool {
        self.0.regex().is_match(text)
    }

    /// As [`Pattern::may_match`], which compiles nothing.
    pub(crate) fn may_match(&self, text: &[u8]) -> bool {
        self.0.may_match(text)
    }
}

impl TryFrom<Vec<String>> for AnyOf {
    type Error = PatternError;

    fn try_from(sources: Vec<String>) -> Result<Self, PatternError> {
        let groups: Vec<String> = sources.iter().map(|source| format!("(?:{source})")).collect();
        Pattern::new(&groups.join("|")).map(Self)
    }
}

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
        // Most globs are a prefix, or differ from most names at once, and are never compiled.
        let Some((start, rest)) = self.0.split_once('*') else { return self.0 == name };
        let compiled = || self.1.get_or_init(|| self.compile().into());
        name.starts_with(start) && (rest.is_empty() || compiled().is_match(name))
    }

    fn compile(&self) -> GlobSet {
        let (folders, rest) = self.0.split_at(if self.0.starts_with("**/") { 3 } else { 0 });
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

    fn literals(source: &str) -> Vec<String> {
        let pattern = Pattern::new(source).unwrap();
        pattern.literals().map(|literal| String::from_utf8_lossy(literal).into_owned()).collect()
    }

    #[test]
    fn the_rarest_required_text_becomes_the_prefilter() {
        assert_eq!(literals(r"pool \S+ (is paused|cannot render)"), ["is paused", "cannot render"]);
        assert_eq!(literals(r#"file "/etc/a\.conf" is"#), ["/etc/a.conf"]);
    }

    #[test]
    fn optional_or_caseless_text_is_never_required() {
        assert_eq!(literals("(a long optional part)?abc"), ["abc"]);
        assert!(literals(r"a long branch|\d+").is_empty());
        assert!(literals("(?i)timeout").is_empty());
    }

    #[test]
    fn a_pattern_is_as_distinctive_as_its_plainest_alternative() {
        let is_distinctive = |source| Pattern::new(source).unwrap().is_distinctive();
        assert!(is_distinctive(r"lookup \S+: no such host") && is_distinctive("TooManyBuckets"));
        assert!(!is_distinctive(r#"^(time="[^"]*" )?level=fatal msg="#));
        assert!(!is_distinctive("container runtime is down|^Error: "));
    }

    #[test]
    fn a_caseless_pattern_is_filtered_by_its_text_in_any_case() {
        let pattern = Pattern::new(r#"(?i)(disk|volume) "\w+" (is broken|went kaputt)"#).unwrap();
        for text in [r#"DISK "a" Is Broken"#, "volume \"b\" went \u{212a}aputt"] {
            assert!(pattern.has_prefilter() && pattern.is_match(text), "{text}");
        }
        assert!(pattern.may_match(br#"Disk \"a\" IS BROKEN"#));
        assert!(!pattern.may_match(br#"disk "a" is fine"#));
        assert!(!Pattern::new(r"(?i)broken|\d+").unwrap().has_prefilter());
    }

    #[test]
    fn a_pattern_too_big_to_compile_is_refused_at_load() {
        assert!(Pattern::new(r"(\w{900}){900}").unwrap_err().to_string().contains("repeats"));
    }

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
