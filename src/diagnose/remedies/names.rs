//! Finds the pod, node or pool that a placeholder such as `<any-node>` stands for.
//!
//! A wrong name is worse than none, so a placeholder stays where the input does not settle it.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::access::Access;
use crate::base::text::is_shell_word;
use crate::cluster::model::{Entity, Health, health};
use crate::cluster::object::Object;
use crate::cluster::world::World;
use crate::report::Subject;

static PLACEHOLDER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("<([a-z-]+)>").expect("the pattern is valid"));

/// The names for one finding.
pub(super) struct Names<'a> {
    /// Those that its message describes come first.
    pub(super) subjects: &'a [Subject],
    pub(super) access: &'a Access<'a>,
    pub(super) world: World<'a>,
}

impl<'a> Names<'a> {
    pub(super) fn filled(&self, line: &str) -> String {
        let fill = |found: &Captures| {
            let name = self.name(&found[1], line).filter(|name| is_shell_word(name));
            name.unwrap_or(&found[0]).to_owned()
        };
        PLACEHOLDER.replace_all(line, fill).into_owned()
    }

    fn name(&self, placeholder: &str, line: &str) -> Option<&'a str> {
        match placeholder {
            "node" => self.own_node(),
            "pool" => self.own_pool(),
            "pod" => self.failing_pod(line).map(|pod| pod.name.as_str()),
            _ => self.node_with(self.access.known.nodes.get(placeholder)?),
        }
    }

    fn own_node(&self) -> Option<&'a str> {
        let objects = &self.world.snapshot.objects;
        let node_of = |subject: &'a Subject| match subject.kind.as_str() {
            "Node" => Some(subject.name.as_str()),
            _ => objects.find(subject)?.node(),
        };
        let only = objects.nodes().next().filter(|_| self.world.snapshot.facts.single_node);
        self.subjects.iter().find_map(node_of).or(only.map(|node| node.name.as_str()))
    }

    fn own_pool(&self) -> Option<&'a str> {
        let named = self.subjects.iter().find(|subject| subject.kind == "MachineConfigPool");
        let of_node = || Entity::node(self.own_node()?).object(self.world)?.pool();
        named.map(|pool| pool.name.as_str()).or_else(of_node)
    }

    fn node_with(&self, roles: &[String]) -> Option<&'a str> {
        let has_role = |node: &Object| {
            roles.is_empty() || node.roles().any(|role| roles.iter().any(|wanted| wanted == role))
        };
        // A node that was not collected may well have the role.
        let own =
            self.own_node().filter(|own| Entity::node(own).object(self.world).is_none_or(has_role));
        let mut others = self.world.snapshot.objects.nodes().filter(|node| has_role(node));
        own.or_else(|| Some(&others.find(|node| node.is_ready())?.name))
    }

    /// In the command's namespace, and with its container. The finding's own goes first.
    fn failing_pod(&self, command: &str) -> Option<&'a Object> {
        let (container, own_node) = (value_of("-c", command), self.own_node());
        let pods = self.world.snapshot.objects.within("Pod", value_of("-n", command)?).iter();
        pods.filter(|pod| container.is_none_or(|name| pod.has_container(name)))
            .filter(|pod| health(&Entity::Object(pod.subject()), self.world) == Health::Failing)
            .max_by_key(|pod| {
                let is_subject = self.subjects.contains(&pod.subject());
                (is_subject, pod.node() == own_node, pod.time("metadata.creationTimestamp"))
            })
    }
}

/// The word after an option.
fn value_of<'l>(option: &str, command: &'l str) -> Option<&'l str> {
    command.split(' ').skip_while(|word| *word != option).nth(1)
}
