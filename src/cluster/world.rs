//! One cluster's data, with the structure that all clusters share.

use super::snapshot::Snapshot;
use super::topology::Topology;

/// What rules and the model of causes can see.
#[derive(Clone, Copy)]
pub(crate) struct World<'a> {
    pub(crate) snapshot: &'a Snapshot,
    pub(crate) topology: &'a Topology,
}
