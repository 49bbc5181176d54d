//! One row of a table, by the headers of its columns.

use crate::formats::paste::object::{self, Kind};

pub(super) struct Row<'a> {
    pub(super) kind: Kind,
    /// The namespace that the command named.
    pub(super) namespace: Option<&'a str>,
    pub(super) cells: Vec<(&'static str, &'a str)>,
}

impl<'a> Row<'a> {
    /// Empty if the cell is, or the table has no such column.
    pub(super) fn get(&self, header: &str) -> &'a str {
        self.cells.iter().find(|(name, _)| *name == header).map_or("", |(_, cell)| cell)
    }
}

/// `oc get a,b` puts the kind before each name.
pub(super) fn without_kind(name: &str) -> Option<&str> {
    let name = match name.split_once('/') {
        Some((kind, name)) => Kind::named(kind).map(|_| name)?,
        None => name,
    };
    object::is_name(name).then_some(name)
}
