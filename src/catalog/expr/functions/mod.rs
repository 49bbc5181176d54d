//! The functions and operators of expressions.
//!
//! `f(x, y)` and `x.f(y)` are the same call. Given null or a value of the wrong type, a function
//! gives null or false, so that odd input never breaks a rule.

mod call;
mod certificate;
mod cluster;
mod gist;
mod lists;
mod operators;
mod strings;
mod trouble;

pub(super) use call::{Call, Constant, Function, Noun};

pub(super) fn all() -> impl Iterator<Item = &'static Function> {
    [operators::ALL, strings::ALL, lists::ALL, cluster::ALL].into_iter().flatten()
}
