//! What an error says about other entities: whom it names, and whether it only passes the blame.

use std::collections::BTreeSet;

use super::entity::{Entity, Layer};
use super::groups::Group;
use super::needs::{Need, Tie};
use crate::base::text::root_error;
use crate::cluster::dependencies::Dependencies;
use crate::cluster::world::World;

/// Fewer words than this tell no story.
const FEWEST_WORDS: usize = 3;

/// Whether the text only says that something else is down, or says nothing.
///
/// A program's log is about its own work, so only a failed call counts there. A status is a
/// controller's, and may also be about what that controller waits for.
pub(crate) fn is_secondhand(text: &str, is_logged: bool, world: World) -> bool {
    let known = &world.topology.dependencies;
    let passes_blame = |error: &str| {
        known.no_answer.is_match(error) || (!is_logged && known.waiting.is_match(error))
    };
    text.split_whitespace().count() < FEWEST_WORDS || text.lines().map(root_error).any(passes_blame)
}

/// The needs that an error of this entity shows. `node` is where the entity runs.
pub(crate) fn needs_named_in(
    text: &str,
    entity: &Entity,
    node: Option<&str>,
    world: World,
) -> Vec<Need> {
    let known = &world.topology.dependencies;
    let mut needs = Vec::new();
    let mut add = |on, tie, why: &str| needs.push(Need { on, tie, why: why.into() });
    for word in words(text, known) {
        // Only ClusterVersion uses these common words as the names of operators.
        if entity.kind() == "ClusterVersion" {
            add(Group::Itself(Entity::operator(&word)), Tie::Name, "it waits for");
            add(
                Group::Operand(word.clone()),
                Tie::Direct,
                &format!("it waits for {word}, which answers for"),
            );
        }
        // A node's name is also one of its addresses.
        let is_name = Entity::node(&word).object(world).is_some();
        let why = if is_name { "its error names" } else { "its error is about reaching" };
        add(Group::At(word.clone()), Tie::Target, why);
        add(Group::Called(word), Tie::Name, "its error names");
    }
    if entity.kind() == "ClusterVersion" && known.unnamed_operators.is_match(text) {
        for operator in world.snapshot.objects.of("ClusterOperator") {
            add(Group::Itself(Entity::operator(&operator.name)), Tie::Name, "it waits for");
        }
    }
    for target in known.targets.iter().filter(|target| target.pattern.is_match(text)) {
        let operator = &target.operator;
        let why = "its error is about a service that relies on";
        if let Some(node) = node {
            add(Group::Agent { operator: operator.clone(), node: node.into() }, Tie::Target, why);
        }
        // A node's own agent or an outage can take a node down, but no lesser trouble.
        match entity.kind() {
            "Node" => add(Group::Outage(operator.clone()), Tie::Distant, why),
            _ => add(Group::Service(operator.clone()), Tie::Distant, why),
        }
    }
    if entity.layer(world) > Layer::Pod && known.waiting.is_match(text) {
        for operator in &known.pod_makers {
            add(Group::Outage(operator.clone()), Tie::Distant, "new pods need");
        }
    }
    if known.too_few_nodes.is_match(text) {
        add(Group::Capacity, Tie::Distant, "the scheduler cannot use");
    }
    needs
}

/// Each name, `namespace/name` and `host:port`, and the `namespace.svc` of each service.
fn words(text: &str, known: &Dependencies) -> BTreeSet<String> {
    let mut words = BTreeSet::new();
    for path in text.split(|c: char| !c.is_ascii_alphanumeric() && !"-./:".contains(c)) {
        let parts: Vec<&str> = path.split('/').map(|part| part.trim_matches(['.', ':'])).collect();
        words.extend(parts.windows(2).map(|pair| pair.join("/")));
        for name in parts.iter().flat_map(|part| part.split(':').chain([*part])) {
            let service = name.split_once(".svc").map(|(service, _)| service);
            let service = service.filter(|service| *service != known.api_service);
            let service = service.and_then(|service| service.split_once('.'));
            words.extend(service.map(|(_, namespace)| format!("{namespace}.svc")));
            words.insert(name.to_owned());
        }
    }
    words
}
