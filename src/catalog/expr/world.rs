//! The cluster as expressions see it.

use crate::cluster::snapshot::Snapshot;
use crate::cluster::topology::Topology;

/// What every rule can see.
#[derive(Clone, Copy)]
pub(crate) struct World<'a> {
    pub(crate) snapshot: &'a Snapshot,
    pub(crate) topology: &'a Topology,
}
