//! The cluster as a graph: which things there are, whether each works, and what each needs.
//!
//! It is worked out on demand from a snapshot, and knows nothing of rules or findings. An edge
//! leads from an entity to a [`Group`], such as "the pods of this deployment", and each entity
//! says which groups it is in. So no step has to list the pods of a large cluster.

mod entity;
mod groups;
mod health;
mod needs;
mod text;

pub(crate) use entity::{Entity, Layer};
pub(crate) use groups::{Group, groups_of, groups_of_lost_node};
pub(crate) use health::{CRASH_CYCLE, Health, container_works, earliest_onset, health};
pub(crate) use needs::{Need, Tie, needs_of};
pub(crate) use text::{is_secondhand, needs_named_in};
