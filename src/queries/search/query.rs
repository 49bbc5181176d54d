//! What is searched for, and where.

use super::expression::Expression;
use crate::base::glob::Glob;
use crate::cluster::filter::Filter;

pub(crate) struct Query {
    pub(crate) expression: Expression,
    pub(crate) filter: Filter,
    pub(crate) namespaces: Vec<Glob>,
    pub(crate) units: Vec<String>,
    /// How many lines to show before and after each match.
    pub(crate) context: usize,
    pub(crate) fold: bool,
    /// The most matches, or templates, to show.
    pub(crate) limit: usize,
}
