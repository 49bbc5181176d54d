//! What can be said of a regular expression without compiling it.
//!
//! The build script includes this file, to outline the built-in patterns. So it must not import
//! anything else of the crate.

use std::cmp::Reverse;
use std::slice;

use regex_syntax::hir::{Capture, Class, ClassUnicode, ClassUnicodeRange, Hir, HirKind};
use serde::{Deserialize, Serialize};

/// Shorter literals are too common to be worth a search.
const SHORTEST_LITERAL: usize = 3;
const SHORTEST_RUN: usize = 6;
/// Beyond this length a literal is no rarer, and fewer alternatives matter more.
const LONG_ENOUGH: usize = 20;
/// Each spelling is one more literal to search for.
const MOST_SPELLINGS: usize = 6;
const UNSEARCHABLE: [char; 3] = ['"', '\\', '\n'];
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
    /// Finding one of the literals is a match.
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
        let is_plain = is_plain(&hir, &literals);
        let is_distinctive = own_letters(&hir) >= DISTINCTIVE_LETTERS;
        Ok(Self { literals, caseless, is_plain, is_distinctive, capture_names })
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

/// The rarest set of literals of which every match must hold one.
///
/// For `pool \S+ (is paused|cannot render)` the candidates are `["pool "]` and
/// `[" is paused", " cannot render"]`. The second wins, as its shortest member is longer.
fn required(hir: &Hir) -> Option<Vec<String>> {
    all_required(hir).into_iter().max_by_key(|literals| rarity(literals))
}

fn rarity(literals: &[String]) -> impl Ord + use<> {
    let shortest = literals.iter().map(String::len).min().unwrap_or(0);
    (shortest.min(LONG_ENOUGH), Reverse(literals.len()), shortest)
}

/// Sets of literals. Every match holds one literal of each set.
pub(super) fn all_required(hir: &Hir) -> Vec<Vec<String>> {
    match hir.kind() {
        HirKind::Capture(capture) => all_required(&capture.sub),
        HirKind::Repetition(repetition) if repetition.min > 0 => all_required(&repetition.sub),
        HirKind::Concat(parts) => {
            let spelled: Vec<_> = parts.iter().map(spellings).collect();
            let runs = (0..parts.len()).filter_map(|start| rarest_run(&spelled[start..]));
            let mut all: Vec<_> = parts.iter().flat_map(all_required).chain(runs).collect();
            all.sort();
            all.dedup();
            all
        }
        HirKind::Alternation(branches) => {
            let each: Option<Vec<_>> = branches.iter().map(required).collect();
            Vec::from_iter(each.map(|each| each.concat()))
        }
        _ => Vec::from_iter(spellings(hir).and_then(|spellings| searchable(&spellings))),
    }
}

/// The best that the first parts spell together, as `[Ff]` and `ailed to ` do.
fn rarest_run(parts: &[Option<Vec<String>>]) -> Option<Vec<String>> {
    let (first, later) = parts.split_first()?;
    let runs = later.iter().take(LONG_ENOUGH).scan(first.clone()?, |run, part| {
        *run = product(run, part.as_ref()?)?;
        Some(searchable(run))
    });
    // `(?i)` makes a class of every letter, and any two of those spell something.
    let is_a_word = |literal: &String| literal.len() >= SHORTEST_RUN;
    runs.flatten().filter(|run| run.iter().all(is_a_word)).max_by_key(|run| rarity(run))
}

/// All the texts that a pattern matches, if they are few.
fn spellings(hir: &Hir) -> Option<Vec<String>> {
    let mut parts = hir.kind().subs().iter().map(spellings);
    let all = match hir.kind() {
        HirKind::Empty => vec![String::new()],
        HirKind::Literal(literal) => vec![str::from_utf8(&literal.0).ok()?.to_owned()],
        HirKind::Class(Class::Unicode(class)) => {
            let letters = class.iter().flat_map(|range| range.start()..=range.end());
            letters.take(MOST_SPELLINGS + 1).map(String::from).collect()
        }
        HirKind::Capture(_) => parts.next()??,
        HirKind::Repetition(repetition) if (repetition.min, repetition.max) == (0, Some(1)) => {
            [parts.next()??, vec![String::new()]].concat()
        }
        HirKind::Concat(_) => {
            parts.try_fold(vec![String::new()], |run, part| product(&run, &part?))?
        }
        HirKind::Alternation(_) => parts.collect::<Option<Vec<_>>>()?.concat(),
        _ => return None,
    };
    (1..=MOST_SPELLINGS).contains(&all.len()).then_some(all)
}

fn product(starts: &[String], ends: &[String]) -> Option<Vec<String>> {
    let all = starts.iter().flat_map(|start| ends.iter().map(move |end| format!("{start}{end}")));
    (starts.len() * ends.len() <= MOST_SPELLINGS).then(|| all.collect())
}

/// Text is unescaped before it is matched but searched as it is, and a quote gains backslashes at
/// each nesting. So a literal must not span one.
fn searchable(texts: &[String]) -> Option<Vec<String>> {
    let longest_piece = |text: &String| {
        let longest = text.split(UNSEARCHABLE).max_by_key(|piece| piece.len())?;
        (longest.len() >= SHORTEST_LITERAL).then(|| longest.to_owned())
    };
    let mut pieces: Vec<String> = texts.iter().map(longest_piece).collect::<Option<_>>()?;
    pieces.sort();
    pieces.dedup();
    Some(pieces)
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

/// Whether each of the literals is a match by itself.
fn is_plain(hir: &Hir, literals: &[String]) -> bool {
    let branches = match hir.kind() {
        HirKind::Alternation(branches) => branches,
        _ => slice::from_ref(hir),
    };
    let matches: Vec<String> = branches.iter().filter_map(spellings).flatten().collect();
    !literals.is_empty() && literals.iter().all(|literal| matches.contains(literal))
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
