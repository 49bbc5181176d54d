//! The expressions in rules: CEL, with a third truth value for "not collected".
//!
//! The `cel` crate parses, and this is its only importer. Evaluation is ours, because a rule
//! needs what that crate's cannot give: lists that know they are partial, values that remember
//! the file they came from, indexed joins, and patterns that are compiled once.
//!
//! It reads a snapshot, and knows nothing of findings or files.

mod budget;
mod compile;
mod facts;
mod functions;
mod limits;
mod names;
mod run;
mod shape;
mod template;
#[cfg(test)]
mod tests;
mod trace;
mod tree;
mod val;

pub(crate) use compile::Mistake;
pub(crate) use limits::STACK_BYTES;
pub(crate) use names::Names;
pub(crate) use run::Env;
pub(crate) use shape::Shape;
pub(crate) use template::Template;
pub(crate) use trace::{Term, Vocabulary};
pub(crate) use tree::Expr;
pub(crate) use val::{Answer, Fault, Row, Val};
