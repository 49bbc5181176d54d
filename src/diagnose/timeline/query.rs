//! Which part of the timeline is asked for.

use crate::base::glob::Glob;
use crate::cluster::filter::Filter;

#[derive(Default)]
pub(crate) struct Query {
    pub(crate) filter: Filter,
    pub(crate) components: Vec<Glob>,
    /// Leave nothing out, and fold only within one component.
    pub(crate) all: bool,
}
