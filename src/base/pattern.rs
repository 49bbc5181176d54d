//! Regular expressions and name globs that are checked at load and compiled on first use.
//!
//! Most patterns never meet a line that holds their literal text, and compiling them all
//! would take longer than reading a small input. This knows nothing of rules or logs.

use std::sync::OnceLock;

use globset::{GlobBuilder, GlobSet};
use memchr::memmem::Finder;
use regex::{Captures, Regex, RegexBuilder};
use regex_syntax::hir::{Hir, HirKind};
use serde::Deserialize;

/// Shorter literals are too common to be worth a search.
const SHORTEST_LITERAL: usize = 3;
/// Beyond this length a literal is no rarer, and fewer alternatives matter more.
const LONG_ENOUGH: usize = 20;
/// Counted repetitions are expanded when compiled, so their product is bounded at load.
const MOST_REPEATS: u64 = 1000;

#[derive(Debug, thiserror::Error)]
pub(crate) enum PatternError {
    #[error("{0}")]
    Syntax(String),
    #[error("it repeats something more than {MOST_REPEATS} times")]
    TooManyRepeats,
}

#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Pattern {
    source: String,
    /// Every match holds one of these. Empty when nothing is known of a match.
    literals: Vec<Finder<'static>>,
    /// The literals are the whole pattern, so finding one is a match.
    is_plain: bool,
    capture_names: Vec<String>,
    regex: OnceLock<Regex>,
}

impl Pattern {
    pub(crate) fn new(source: &str) -> Result<Self, PatternError> {
        let hir = regex_syntax::parse(source).map_err(|error| match error {
            regex_syntax::Error::Parse(error) => error.kind().to_string(),
            regex_syntax::Error::Translate(error) => error.kind().to_string(),
            other => other.to_string(),
        });
        let hir = hir.map_err(PatternError::Syntax)?;
        if repeats(&hir) > MOST_REPEATS {
            return Err(PatternError::TooManyRepeats);
        }
        let mut capture_names = Vec::new();
        collect_names(&hir, &mut capture_names);
        let literals = required(&hir).unwrap_or_default();
        Ok(Self {
            source: source.to_owned(),
            literals: literals.iter().map(|text| Finder::new(text).into_owned()).collect(),
            is_plain: is_plain(&hir),
            capture_names,
            regex: OnceLock::new(),
        })
    }

    pub(crate) fn source(&self) -> &str {
        &self.source
    }

    pub(crate) fn literals(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        self.literals.iter().map(Finder::needle)
    }

    pub(crate) fn capture_names(&self) -> &[String] {
        &self.capture_names
    }

    /// False only if the pattern cannot match this text, escaped or not.
    pub(crate) fn may_match(&self, text: &[u8]) -> bool {
        self.literals.is_empty() || self.literals.iter().any(|literal| literal.find(text).is_some())
    }

    pub(crate) fn is_match(&self, text: &str) -> bool {
        self.may_match(text.as_bytes()) && (self.is_plain || self.regex().is_match(text))
    }

    pub(crate) fn captures<'t>(&self, text: &'t str) -> Option<Captures<'t>> {
        self.may_match(text.as_bytes()).then(|| self.regex().captures(text))?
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

impl TryFrom<String> for Pattern {
    type Error = PatternError;

    fn try_from(source: String) -> Result<Self, PatternError> {
        Self::new(&source)
    }
}

/// Literals of which every match must hold one.
///
/// For `pool \S+ (is paused|cannot render)` the candidates are `["pool "]` and
/// `["is paused", "cannot render"]`. The second wins, as its shortest member is longer.
fn required(hir: &Hir) -> Option<Vec<Vec<u8>>> {
    match hir.kind() {
        // Text is unescaped before it is matched but searched as it is, and a quote
        // gains backslashes at each nesting. So a literal must not span one.
        HirKind::Literal(literal) => {
            let pieces = literal.0.split(|byte| matches!(byte, b'"' | b'\\' | b'\n'));
            let longest = pieces.max_by_key(|piece| piece.len())?;
            (longest.len() >= SHORTEST_LITERAL).then(|| vec![longest.to_vec()])
        }
        HirKind::Capture(capture) => required(&capture.sub),
        HirKind::Repetition(repetition) if repetition.min > 0 => required(&repetition.sub),
        HirKind::Concat(parts) => parts.iter().filter_map(required).max_by_key(|literals| {
            let shortest = literals.iter().map(Vec::len).min().unwrap_or(0);
            (shortest.min(LONG_ENOUGH), std::cmp::Reverse(literals.len()), shortest)
        }),
        HirKind::Alternation(branches) => {
            branches.iter().map(required).collect::<Option<Vec<_>>>().map(|all| all.concat())
        }
        _ => None,
    }
}

fn is_plain(hir: &Hir) -> bool {
    match hir.kind() {
        HirKind::Literal(literal) => required(hir).is_some_and(|found| *found[0] == *literal.0),
        HirKind::Alternation(branches) => branches.iter().all(is_plain),
        _ => false,
    }
}

fn repeats(hir: &Hir) -> u64 {
    let own = match hir.kind() {
        HirKind::Repetition(repetition) => {
            u64::from(repetition.max.unwrap_or(repetition.min).max(1))
        }
        _ => 1,
    };
    own.saturating_mul(hir.kind().subs().iter().map(repeats).max().unwrap_or(1))
}

fn collect_names(hir: &Hir, names: &mut Vec<String>) {
    if let HirKind::Capture(capture) = hir.kind() {
        names.extend(capture.name.as_deref().map(str::to_owned));
    }
    for sub in hir.kind().subs() {
        collect_names(sub, names);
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
        // Most names differ from most globs at once, and those globs are never compiled.
        let Some((start, _)) = self.0.split_once('*') else { return self.0 == name };
        name.starts_with(start) && self.1.get_or_init(|| self.compile().into()).is_match(name)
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
