//! Walks from each finding through what its entities need, to the findings that could explain it.

use std::collections::{BTreeMap, HashMap};

use super::declared;
use super::link::{Link, Pair, Strength};
use super::trouble::Trouble;
use crate::cluster::model::{self, Entity, Group, Health, Need, Tie};
use crate::cluster::world::World;

const SAME_ERROR: &str = "it has the same error";

pub(super) fn links(troubles: &[Trouble], world: World) -> Vec<Link> {
    let mut members: HashMap<&Group, Vec<usize>> = HashMap::new();
    for (position, trouble) in troubles.iter().enumerate() {
        trouble.groups.keys().for_each(|group| members.entry(group).or_default().push(position));
    }
    let walk = Walk { troubles, members, world };
    let of_effect = |effect| {
        let by_model = walk.by_model(effect);
        let by_text = walk.by_text(effect, &by_model);
        by_model.into_iter().chain(by_text)
    };
    (0..troubles.len()).flat_map(of_effect).collect()
}

struct Walk<'w, 'a> {
    troubles: &'w [Trouble<'a>],
    /// The findings that can fail each group.
    members: HashMap<&'w Group, Vec<usize>>,
    world: World<'w>,
}

impl<'w, 'a> Walk<'w, 'a> {
    /// At least half of its entities must be explained: one lost worker does not explain seven
    /// failed drains.
    fn by_model(&self, effect: usize) -> Vec<Link> {
        let origins = &self.troubles[effect].origins;
        let (mut best, mut explained) = (BTreeMap::<usize, Link>::new(), 0);
        for entity in origins {
            let links = self.of_entity(effect, entity);
            explained += usize::from(!links.is_empty());
            for link in links {
                if best.get(&link.cause).is_none_or(|known| link.strength > known.strength) {
                    best.insert(link.cause, link);
                }
            }
        }
        best.into_values().filter(|_| 2 * explained >= origins.len()).collect()
    }

    fn of_entity(&self, effect: usize, entity: &Entity) -> Vec<Link> {
        let mut links = Vec::new();
        for (cause, _) in self.members_of(&Group::Itself(entity.clone()), effect) {
            if self.pair(cause, effect).names_same_entity() {
                let because = match self.troubles[cause].origins.first() {
                    Some(origin) if origin.kind() != entity.kind() => {
                        "it reports that error too".into()
                    }
                    _ => format!("it is about the same {}", entity.noun()),
                };
                links.extend(self.link(cause, effect, Strength::SameEntity, 0, because));
            }
        }
        for (position, Need { on, tie, why }) in self.needs(effect, entity).iter().enumerate() {
            // Needs of one tie are listed nearest first, but names come in no order.
            let distance = if *tie <= Tie::Distant { position } else { 0 };
            for (cause, needed) in self.members_of(on, effect) {
                let is_own = self.troubles[effect].place.entities.contains(needed);
                if !is_own && self.pair(cause, effect).explains_need(*tie) {
                    let is_indirect = needed.kind() == "Pod"
                        && matches!(on, Group::Called(word) if word != needed.name());
                    let owner = if is_indirect { " the owner of" } else { "" };
                    let because = format!("{why}{owner} {needed}");
                    links.extend(self.link(cause, effect, (*tie).into(), distance, because));
                }
            }
        }
        links
    }

    /// What its error names, what it needs, and through anything that has no finding and is not
    /// known to work, what that needs directly.
    fn needs(&self, effect: usize, entity: &Entity) -> Vec<Need> {
        let (trouble, world) = (&self.troubles[effect], self.world);
        let own_node = (entity.kind() == "Node").then(|| entity.name());
        let node = own_node.or(entity.object(world).and_then(|object| object.node()));
        let mut needs = model::needs_named_in(&trouble.text, entity, node, world);
        needs.extend(model::needs_of(entity, world));
        let silent = needs.iter().filter(|need| !self.members.contains_key(&need.on));
        let further = silent.flat_map(|need| match &need.on {
            Group::Itself(between) if model::health(between, world) != Health::Working => {
                model::needs_of(between, world)
            }
            _ => Vec::new(),
        });
        let further = further.filter(|need| need.tie == Tie::Direct);
        let further: Vec<Need> =
            further.map(|need| Need { why: "it needs".into(), ..need }).collect();
        needs.extend(further);
        needs
    }

    /// The links that need no path in the model: a shared error, or a rule's word.
    fn by_text(&self, effect: usize, by_model: &[Link]) -> Vec<Link> {
        let close = by_model.iter().filter(|link| link.strength >= Strength::Structural);
        let reasons: BTreeMap<usize, &str> =
            close.map(|link| (link.cause, &*link.because)).collect();
        let blames_another = by_model.iter().any(|link| link.strength == Strength::Blamed);
        let mut links = Vec::new();
        for cause in (0..self.troubles.len()).filter(|cause| *cause != effect) {
            let pair = self.pair(cause, effect);
            // Peers that blame a third in the same words are all its victims.
            let are_peers = pair.cause.rule.id == pair.effect.rule.id
                && pair.cause.layer == pair.effect.layer
                && !reasons.contains_key(&cause);
            let shared = pair.shared_error().filter(|_| !(are_peers && blames_another));
            links.extend(
                shared
                    .and_then(|strength| self.link(cause, effect, strength, 0, SAME_ERROR.into())),
            );
            let reason = reasons.get(&cause).copied().or(shared.map(|_| SAME_ERROR));
            if let Some(strength) = declared::strength(pair, reason.is_some()) {
                let because = reason.unwrap_or("it is a known effect of that failure").into();
                links.extend(self.link(cause, effect, strength, 0, because));
            }
        }
        links
    }

    /// The findings other than the effect that can fail a group, each with its entity there.
    fn members_of(&self, group: &Group, effect: usize) -> Vec<(usize, &'w Entity)> {
        let others = self.members.get(group).into_iter().flatten().filter(|at| **at != effect);
        others.map(|at| (*at, &self.troubles[*at].groups[group])).collect()
    }

    fn pair(&self, cause: usize, effect: usize) -> Pair<'w, 'a> {
        Pair { cause: &self.troubles[cause], effect: &self.troubles[effect], world: self.world }
    }

    fn link(
        &self,
        cause: usize,
        effect: usize,
        strength: Strength,
        distance: usize,
        because: String,
    ) -> Option<Link> {
        let strength = self.pair(cause, effect).allow(strength)?;
        Some(Link { cause, effect, strength, distance, because })
    }
}
