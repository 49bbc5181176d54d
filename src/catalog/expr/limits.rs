//! Bounds on an expression, since parsing, compiling and evaluating it all recurse.

use std::sync::LazyLock;

use regex::Regex;

/// Checked before parsing: the parser bounds nested brackets, but not a chain such as `a + b + …`.
pub(super) const MOST_OPERATORS: usize = 1000;
/// Of the syntax tree, with each name standing for its definition.
pub(super) const DEEPEST: usize = 250;

/// For threads that compile or evaluate. The default is too small for `DEEPEST` in a debug build.
pub(crate) const STACK_BYTES: usize = 8 << 20;

/// Skips comments, the four forms of string and words. Each group that is left is one operator.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let tokens = r#"(?sx) //[^\n]*
        | [bB]?[rR][bB]? (?: """.*?""" | '''.*?''' | "[^"\n]*" | '[^'\n]*' )
        | """(?:\\.|[^\\])*?""" | '''(?:\\.|[^\\])*?'''
        | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*'
        | ( \bin\b | && | \|\| | [=!<>]= | [-+*/%<>!?.(\[{] )
        | \w+"#;
    Regex::new(tokens).expect("the pattern is valid")
});

pub(super) fn has_too_many_operators(source: &str) -> bool {
    let operators = || TOKEN.captures_iter(source).filter(|token| token.get(1).is_some());
    source.len() > MOST_OPERATORS && operators().nth(MOST_OPERATORS).is_some()
}
