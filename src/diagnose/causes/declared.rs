//! The links that rules declare with `explains` and `explained_by`.

use std::collections::BTreeSet;

use super::link::{Pair, Strength};
use super::trouble::Trouble;
use crate::catalog::{Reach, Role};
use crate::cluster::model::{Layer, Tie};

/// `is_linked` says that the model has some path from the effect to the cause.
pub(super) fn strength(pair: Pair, is_linked: bool) -> Option<Strength> {
    let Pair { cause, effect, .. } = pair;
    if !cause.rule.explains(effect.rule) {
        return None;
    }
    let shares_entity = effect.origins.iter().any(|entity| cause.place.entities.contains(entity));
    let shares_node = !cause.place.nodes.is_disjoint(&effect.place.nodes);
    if shares_entity || shares_node || is_linked {
        return Some(Strength::Declared);
    }
    let may_be_related = cause.rule.reach == Reach::Cluster || !are_plainly_apart(pair);
    (may_be_related && pair.is_in_time(Tie::Distant)).then_some(Strength::Circumstantial)
}

/// They are on different nodes, in different namespaces or of unrelated operators.
fn are_plainly_apart(Pair { cause, effect, world }: Pair) -> bool {
    if !cause.place.nodes.is_empty() && !effect.place.nodes.is_empty() {
        return true;
    }
    if effect.role > Role::Symptom || !cause.place.operators.is_disjoint(&effect.place.operators) {
        return false;
    }
    let mut needed =
        effect.place.operators.iter().flat_map(|operator| world.topology.needs(operator));
    match (effect.layer, namespaces(cause).zip(namespaces(effect))) {
        (Layer::Operator, _) => !needed.any(|operator| cause.place.operators.contains(operator)),
        (_, Some((ours, theirs))) => !cause.is_node_down && ours.is_disjoint(&theirs),
        (_, None) => false,
    }
}

fn namespaces<'a>(trouble: &'a Trouble) -> Option<BTreeSet<&'a str>> {
    trouble.origins.iter().map(|entity| entity.namespace()).collect()
}
