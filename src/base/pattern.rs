//! Regular expressions that are checked at load and compiled on first use.
//!
//! Most patterns never meet a line that holds their literal text, and compiling them all
//! would take longer than reading a small input. This knows nothing of rules or logs.

use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::sync::OnceLock;

use memchr::memmem::Finder;
use regex::{Captures, Regex, RegexBuilder, bytes};
use regex_syntax::hir::{Capture, Class, ClassUnicode, ClassUnicodeRange, Hir, HirKind};
use serde::Deserialize;

use super::outline::{Outline, PatternError, all_required};

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Pattern {
    source: String,
    outline: Outline,
    compiled: OnceLock<Box<Compiled>>,
}

/// Each is made when it is first needed.
#[derive(Clone, Debug, Default)]
struct Compiled {
    /// One for each of the outline's literals.
    finders: OnceLock<Finders>,
    /// For the other text that every match holds.
    more_finders: OnceLock<Vec<Finders>>,
    caseless_search: OnceLock<bytes::Regex>,
    for_ascii: OnceLock<Option<Regex>>,
    regex: OnceLock<Regex>,
}

#[derive(Clone, Debug)]
struct Finders(Vec<Finder<'static>>);

impl Finders {
    fn new(literals: &[String]) -> Self {
        Self(literals.iter().map(|literal| Finder::new(literal).into_owned()).collect())
    }

    fn find_any(&self, text: &[u8]) -> bool {
        self.0.iter().any(|finder| finder.find(text).is_some())
    }
}

impl Pattern {
    pub(crate) fn new(source: &str) -> Result<Self, PatternError> {
        Ok(Self::outlined(source, Outline::of(source)?))
    }

    /// For a pattern whose outline is at hand, which spares parsing it.
    pub(crate) fn outlined(source: &str, outline: Outline) -> Self {
        Self { source: source.to_owned(), outline, compiled: OnceLock::new() }
    }

    fn compiled(&self) -> &Compiled {
        self.compiled.get_or_init(Box::default)
    }

    fn syntax(&self) -> Hir {
        regex_syntax::parse(&self.source).expect("the syntax was checked at load")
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
        (!caseless.is_empty()).then(|| self.compiled().caseless_search.get_or_init(build))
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
        let literals = &self.outline.literals;
        let finders = || self.compiled().finders.get_or_init(|| Finders::new(literals));
        literals.iter().any(|literal| literal.len() <= text.len())
            && finders().find_any(text)
            && (self.outline.is_plain || self.more_finders().iter().all(|set| set.find_any(text)))
    }

    fn more_finders(&self) -> &[Finders] {
        self.compiled().more_finders.get_or_init(|| {
            let sets = all_required(&self.syntax());
            let is_within = |literal: &String, set: &[String]| {
                set.iter().any(|part| literal.contains(part.as_str()))
            };
            let follows_from = |set: &[String], other: &[String]| {
                set != other && other.iter().all(|literal| is_within(literal, set))
            };
            let adds_something = |set: &&Vec<String>| {
                **set != self.outline.literals && !sets.iter().any(|other| follows_from(set, other))
            };
            sets.iter().filter(adds_something).map(|set| Finders::new(set)).collect()
        })
    }

    pub(crate) fn is_match(&self, text: &str) -> bool {
        self.may_match(text.as_bytes())
            && (self.outline.is_plain || self.regex_for(text).is_match(text))
    }

    /// Where the first match lies.
    pub(crate) fn find(&self, text: &str) -> Option<Range<usize>> {
        Some(self.may_match(text.as_bytes()).then(|| self.regex_for(text).find(text))??.range())
    }

    pub(crate) fn captures<'t>(&self, text: &'t str) -> Option<Captures<'t>> {
        self.may_match(text.as_bytes()).then(|| self.regex_for(text).captures(text))?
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
        self.compiled().regex.get_or_init(|| {
            let built = RegexBuilder::new(&self.source).size_limit(usize::MAX).build();
            built.expect("the syntax and the size were checked at load")
        })
    }

    /// Unicode's classes are most of the cost of compiling, and nearly all text is ASCII.
    pub(crate) fn regex_for(&self, text: &str) -> &Regex {
        let build = || Regex::new(&within_ascii(&self.syntax())?.to_string()).ok();
        let for_ascii = text.is_ascii().then(|| self.compiled().for_ascii.get_or_init(build));
        for_ascii.and_then(Option::as_ref).unwrap_or_else(|| self.regex())
    }
}

/// A pattern that matches ASCII text just as this one does, if there is one that can be printed.
fn within_ascii(hir: &Hir) -> Option<Hir> {
    let parts = || hir.kind().subs().iter().map(within_ascii).collect::<Option<_>>();
    Some(match hir.kind() {
        HirKind::Class(Class::Unicode(class)) => {
            let mut ascii = ClassUnicode::new([ClassUnicodeRange::new('\0', '\x7f')]);
            ascii.intersect(class);
            Hir::class(Class::Unicode(if ascii.ranges().is_empty() {
                class.clone()
            } else {
                ascii
            }))
        }
        HirKind::Capture(Capture { index, name, sub }) => {
            let (index, name, sub) = (*index, name.clone(), within_ascii(sub)?.into());
            Hir::capture(Capture { index, name, sub })
        }
        HirKind::Repetition(repetition) => match within_ascii(&repetition.sub)? {
            // `(?:a+)?` would be printed as the lazy `a+?`.
            sub if matches!(sub.kind(), HirKind::Repetition(_)) => return None,
            sub => Hir::repetition(repetition.with(sub)),
        },
        HirKind::Concat(_) => Hir::concat(parts()?),
        HirKind::Alternation(_) => Hir::alternation(parts()?),
        _ => hir.clone(),
    })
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
        self.0.regex_for(text).is_match(text)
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn literals(source: &str) -> Vec<String> {
        let pattern = Pattern::new(source).unwrap();
        pattern.literals().map(|literal| String::from_utf8_lossy(literal).into_owned()).collect()
    }

    #[test]
    fn the_rarest_required_text_becomes_the_prefilter() {
        let either = [" cannot render", " is paused"];
        assert_eq!(literals(r"pool \S+ (is paused|cannot render)"), either);
        assert_eq!(literals("[Ff]ailed to pulls?"), ["Failed to pull", "failed to pull"]);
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

    fn any_pattern() -> impl Strategy<Value = String> {
        const ATOMS: [&str; 14] = [
            "abc", "cab", "a", " ", "é", "\"", "[ab]", "[aé]", r"\w", r"\S", ".", r"\b", "^",
            "(?i:k)",
        ];
        let atom = prop::sample::select(&ATOMS[..]).prop_map(String::from);
        atom.prop_recursive(3, 24, 5, |inner| {
            let several = prop::collection::vec(inner.clone(), 2..6);
            prop_oneof![
                3 => several.clone().prop_map(|parts| parts.concat()),
                1 => several.prop_map(|parts| format!("(?:{})", parts.join("|"))),
                1 => inner.clone().prop_map(|part| format!("({part})")),
                1 => (inner, "[?*+]\\??").prop_map(|(part, count)| format!("(?:{part}){count}")),
            ]
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(16),
            failure_persistence: None,
            cases: 1000,
            ..ProptestConfig::default()
        })]

        #[test]
        fn no_shortcut_changes_a_match(
            source in any_pattern(),
            texts in prop::collection::vec("(abc|cab|[abK \"]){0,12}é?", 30),
        ) {
            let (ours, plain) = (Pattern::new(&source).unwrap(), Regex::new(&source).unwrap());
            let spans = |groups: Captures| -> Vec<_> {
                groups.iter().map(|group| group.map(|group| group.range())).collect()
            };
            for text in texts {
                prop_assert_eq!(ours.is_match(&text), plain.is_match(&text), "{}", &text);
                prop_assert_eq!(ours.captures(&text).map(spans), plain.captures(&text).map(spans));
                let escaped = text.replace('"', "\\\"");
                prop_assert!(ours.may_match(escaped.as_bytes()) || !plain.is_match(&text));
            }
        }
    }
}
