//! A finding, placed in the model of the cluster: what it is about, and how much it tells.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::ops::Deref;

use crate::base::text::root_error;
use crate::base::time::Time;
use crate::catalog::{Reach, Role};
use crate::cluster::model::{self, Entity, Group, Health, Layer};
use crate::cluster::snapshot::{Message, Source};
use crate::cluster::world::World;
use crate::diagnose::eval::Candidate;
use crate::report::{Evidence, Finding};

/// Of a finding about thousands of pods, so many stand for all in asking what they need.
const MOST_ORIGINS: usize = 24;
/// Shorter texts, such as "context deadline exceeded", have too many causes.
const SHORTEST_DISTINCTIVE: usize = 40;

pub(super) struct Trouble<'a> {
    candidate: &'a Candidate<'a>,
    pub(super) role: Role,
    /// Its entities in the lowest layer. The others only repeat their error.
    pub(super) origins: Vec<&'a Entity>,
    pub(super) layer: Layer,
    /// Each group that it can fail, with the entity through which it does.
    pub(super) groups: HashMap<Group, Entity>,
    pub(super) is_node_down: bool,
    /// Its error only says that something else is down.
    pub(super) is_secondhand: bool,
    pub(super) quotes: String,
    /// Those quotes, and the statuses that they were cut from.
    pub(super) text: String,
    /// The innermost error of its decisive line, if that is distinctive.
    pub(super) error: Option<&'a str>,
    /// It began no earlier than the first, and no later than the second.
    pub(super) onset: (Option<Time>, Option<Time>),
    /// Where its unit stands in the order in which a node's units start.
    unit_rank: usize,
}

impl<'a> Deref for Trouble<'a> {
    type Target = Candidate<'a>;

    fn deref(&self) -> &Candidate<'a> {
        self.candidate
    }
}

impl<'a> Trouble<'a> {
    pub(super) fn of(candidate: &'a Candidate<'a>, world: World<'a>) -> Self {
        let Candidate { finding, rule, place, .. } = candidate;
        let entities = &place.entities;
        let layer = entities.iter().map(|entity| entity.layer(world)).min();
        let layer = layer.unwrap_or(Layer::Resource);
        let lowest: Vec<&Entity> =
            entities.iter().filter(|entity| entity.layer(world) == layer).collect();
        let step = lowest.len().div_ceil(MOST_ORIGINS).max(1);
        let origins: Vec<&Entity> = lowest.into_iter().step_by(step).collect();
        let decisive = finding.evidence.first();
        let quote = decisive.map_or(&finding.message, |evidence| &evidence.text);
        let has_quote = decisive.is_some_and(|evidence| evidence.text != finding.message);
        let is_lost = |entity: &&Entity| {
            entity.kind() == "Node" && model::health(entity, world) == Health::Failing
        };
        let earliest = origins.iter().map(|entity| model::earliest_onset(entity, world)).min();
        let earliest = match layer {
            Layer::Pod => earliest.flatten(),
            _ => candidate.onset,
        };
        let quotes = own_quotes(candidate, layer, world);
        let last_units = &world.topology.dependencies.last_units;
        let unit_rank = candidate.place.unit.as_ref().map_or(last_units.len() + 1, |unit| {
            let is_it = |name: &String| world.topology.identifiers_of(name).contains(unit);
            last_units.iter().position(is_it).map_or(0, |position| position + 1)
        });
        Self {
            candidate,
            role: rule.role,
            layer,
            groups: groups(candidate, world),
            is_node_down: rule.reach == Reach::Node
                || (rule.role == Role::Symptom && origins.iter().any(is_lost)),
            is_secondhand: (!has_quote && rule.role == Role::Symptom)
                || model::is_secondhand(quote, place.quotes_log, world),
            text: whole_text(finding, &quotes, &origins, world),
            quotes,
            error: Some(root_error(quote)).filter(|error| error.len() >= SHORTEST_DISTINCTIVE),
            onset: (earliest, finding.first_seen),
            origins,
            unit_rank,
        }
    }

    /// It says what is wrong with the entity itself.
    pub(super) fn has_own_error(&self) -> bool {
        self.role >= Role::Class || !self.is_secondhand
    }

    /// A known bug, a specific rule, a class of error, a named failure, a bare state.
    pub(super) fn specificity(&self) -> impl Ord + use<> {
        (self.role, self.finding.claimed_bugs().map(|bug| bug.confidence).max())
    }

    /// Of two findings that could each be the root, the greater is.
    pub(super) fn merit(&self) -> impl Ord + use<> {
        let began = self.finding.first_seen;
        (
            self.has_own_error(),
            // A silent node takes its pods down with it, whatever is said of them.
            self.has_own_error() || self.layer == Layer::Node,
            self.specificity(),
            Reverse((self.layer, self.unit_rank)),
            self.finding.severity,
            Reverse((began.is_none(), began, self.finding.id.clone())),
        )
    }

    /// As `merit`, for two findings about one entity.
    pub(super) fn says_more_than(&self, other: &Self) -> bool {
        let detail = |trouble: &Self| {
            let is_named = trouble.place.matches_text;
            (trouble.specificity(), is_named, Reverse(trouble.unit_rank), trouble.merit())
        };
        detail(self) > detail(other)
    }
}

fn groups(candidate: &Candidate, world: World) -> HashMap<Group, Entity> {
    let mut groups = HashMap::new();
    let mut join = |joined: Vec<Group>, entity: &Entity| {
        for group in joined {
            groups.entry(group).or_insert_with(|| entity.clone());
        }
    };
    let mut entities: Vec<&Entity> = candidate.place.entities.iter().collect();
    entities.sort_by_cached_key(|entity| entity.layer(world));
    let takes_nodes_down = candidate.rule.reach == Reach::Node;
    for entity in &entities {
        let mut own = model::groups_of(entity, world);
        // Much goes wrong on a node that is not what took it down.
        if entity.kind() == "Node" && candidate.place.unit.is_some() && !takes_nodes_down {
            own.truncate(1);
        }

        join(own, entity);
        let node = entity.object(world).and_then(|object| object.node());
        let node = node.or((entity.kind() == "Node").then(|| entity.name()));
        if let Some(node) = node.filter(|_| takes_nodes_down) {
            join(model::groups_of_lost_node(node, world), &Entity::node(node));
        }
    }
    if let Some(entity) = entities.first() {
        join(candidate.place.operators.iter().cloned().map(Group::Operand).collect(), entity);
        join(
            Vec::from_iter((candidate.rule.reach == Reach::Cluster).then_some(Group::Cluster)),
            entity,
        );
    }
    groups
}

/// What it quotes of its origins. What it quotes of the layers above may hold other errors too.
fn own_quotes(candidate: &Candidate, layer: Layer, world: World) -> String {
    let above = candidate.place.entities.iter().filter(|entity| entity.layer(world) > layer);
    let relays: BTreeSet<&str> = above.map(Entity::kind).collect();
    let is_own = |evidence: &&Evidence| {
        let kind = evidence.object.as_ref().and_then(|object| object.split('/').next());
        kind.is_none_or(|kind| !relays.contains(kind))
    };
    let all = candidate.finding.evidence.iter();
    let own = all.clone().take(1).chain(all.skip(1).filter(is_own));
    own.map(|evidence| evidence.text.as_str()).collect::<Vec<_>>().join("\n")
}

/// Evidence is shortened, so the whole of an operator's or a pool's message is added.
fn whole_text(finding: &Finding, quotes: &str, origins: &[&Entity], world: World) -> String {
    let is_quoted = |message: &&Message| {
        let opening = &message.text[..message.text.floor_char_boundary(60)];
        message.source == Source::Condition && quotes.contains(opening)
    };
    let summaries = origins.iter().filter_map(|entity| entity.object(world));
    let summaries = summaries.filter(|object| object.namespace.is_none());
    let whole = summaries.flat_map(|object| world.snapshot.messages_about(&object.subject()));
    let whole = whole.filter(is_quoted).map(|message| message.text.as_str());
    // A message about a pod names its node, which is not the pod's error doing so.
    let is_placed = origins.iter().any(|entity| entity.layer(world) <= Layer::Pod);
    let message = (!is_placed || quotes.is_empty()).then_some(finding.message.as_str());
    [quotes].into_iter().chain(message).chain(whole).collect::<Vec<_>>().join("\n")
}
