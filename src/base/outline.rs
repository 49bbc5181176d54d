//! What can be said of a regular expression without compiling it.
//!
//! The build script includes this file, to outline the built-in patterns. So it must not import
//! anything else of the crate.

use regex_syntax::hir::{Capture, Class, ClassUnicode, ClassUnicodeRange, Hir, HirKind};
use serde::{Deserialize, Serialize};

/// Shorter literals are too common to be worth a search.
const SHORTEST_LITERAL: usize = 3;
/// Beyond this length a literal is no rarer, and fewer alternatives matter more.
const LONG_ENOUGH: usize = 20;
/// Counted repetitions are expanded when compiled, so their product is bounded at load.
const MOST_REPEATS: u64 = 1000;
/// What logging libraries put on a line, whichever program it is from.
const COMMON_WORDS: [&str; 9] =
    ["err", "error", "failed", "fatal", "level", "msg", "panic", "time", "warning"];
/// About two words.
const DISTINCTIVE_LETTERS: usize = 8;

#[derive(Debug, thiserror::Error)]
pub(crate) enum PatternError {
    #[error("{0}")]
    Syntax(String),
    #[error("it repeats something more than {MOST_REPEATS} times")]
    TooManyRepeats,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Outline {
    /// Every match holds one of these. Empty when nothing is known of a match.
    pub(super) literals: Vec<String>,
    /// Where there are no such literals, every match holds one of these in some case.
    pub(super) caseless: Vec<String>,
    /// The literals are the whole pattern, so finding one is a match.
    pub(super) is_plain: bool,
    pub(super) is_distinctive: bool,
    pub(super) capture_names: Vec<String>,
}

impl Outline {
    pub(crate) fn of(source: &str) -> Result<Self, PatternError> {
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
        let caseless = literals.is_empty().then(|| required(&in_one_case(&hir)));
        let caseless = caseless.flatten().unwrap_or_default();
        let is_distinctive = own_letters(&hir) >= DISTINCTIVE_LETTERS;
        Ok(Self { literals, caseless, is_plain: is_plain(&hir), is_distinctive, capture_names })
    }
}

/// The fewest letters that any match owes to the pattern's words, but for the common ones.
fn own_letters(hir: &Hir) -> usize {
    let parts = hir.kind().subs().iter().map(own_letters);
    match hir.kind() {
        HirKind::Literal(literal) => {
            let is_common = |word: &[u8]| {
                COMMON_WORDS.iter().any(|common| common.as_bytes().eq_ignore_ascii_case(word))
            };
            let words = literal.0.split(|byte| !byte.is_ascii_alphanumeric());
            words.filter(|word| !is_common(word)).map(<[u8]>::len).sum()
        }
        HirKind::Repetition(repetition) if repetition.min == 0 => 0,
        HirKind::Alternation(_) => parts.min().unwrap_or(0),
        _ => parts.sum(),
    }
}

/// Literals of which every match must hold one.
///
/// For `pool \S+ (is paused|cannot render)` the candidates are `["pool "]` and
/// `["is paused", "cannot render"]`. The second wins, as its shortest member is longer.
fn required(hir: &Hir) -> Option<Vec<String>> {
    match hir.kind() {
        // Text is unescaped before it is matched but searched as it is, and a quote
        // gains backslashes at each nesting. So a literal must not span one.
        HirKind::Literal(literal) => {
            let pieces = str::from_utf8(&literal.0).ok()?.split(['"', '\\', '\n']);
            let longest = pieces.max_by_key(|piece| piece.len())?;
            (longest.len() >= SHORTEST_LITERAL).then(|| vec![longest.to_owned()])
        }
        HirKind::Capture(capture) => required(&capture.sub),
        HirKind::Repetition(repetition) if repetition.min > 0 => required(&repetition.sub),
        HirKind::Concat(parts) => parts.iter().filter_map(required).max_by_key(|literals| {
            let shortest = literals.iter().map(String::len).min().unwrap_or(0);
            (shortest.min(LONG_ENOUGH), std::cmp::Reverse(literals.len()), shortest)
        }),
        HirKind::Alternation(branches) => {
            branches.iter().map(required).collect::<Option<Vec<_>>>().map(|all| all.concat())
        }
        _ => None,
    }
}

/// The pattern with each letter in just one of its cases. `(?i)` makes a class of every letter.
fn in_one_case(hir: &Hir) -> Hir {
    let parts = || hir.kind().subs().iter().map(in_one_case).collect();
    match hir.kind() {
        HirKind::Class(Class::Unicode(class)) if let Some(first) = class.ranges().first() => {
            let letter = first.start();
            let mut cases = ClassUnicode::new([ClassUnicodeRange::new(letter, letter)]);
            cases.case_fold_simple();
            if cases == *class {
                Hir::literal(letter.to_string().into_bytes())
            } else {
                hir.clone()
            }
        }
        HirKind::Capture(Capture { sub, .. }) => in_one_case(sub),
        HirKind::Repetition(repetition) => {
            Hir::repetition(repetition.with(in_one_case(&repetition.sub)))
        }
        HirKind::Concat(_) => Hir::concat(parts()),
        HirKind::Alternation(_) => Hir::alternation(parts()),
        _ => hir.clone(),
    }
}

fn is_plain(hir: &Hir) -> bool {
    match hir.kind() {
        HirKind::Literal(literal) => {
            required(hir).is_some_and(|found| *found[0].as_bytes() == *literal.0)
        }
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
