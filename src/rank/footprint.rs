//! Where a finding sits in the cluster, what stands on it, and what its text refers to.

use std::collections::{BTreeSet, HashSet};

use crate::catalog::{Reach, Role};
use crate::eval::Candidate;
use crate::expr::World;
use crate::object::Object;
use crate::report::{Confidence, Subject};
use crate::snapshot::Source;
use crate::text::innermost;

/// Each layer stands on the ones before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Layer {
    Node,
    Pod,
    /// Workloads, pools and every other kind.
    Resource,
    Operator,
    ClusterVersion,
}

impl Layer {
    fn of(subject: &Subject) -> Self {
        match subject.kind.as_str() {
            "Node" | "Machine" => Self::Node,
            "Pod" => Self::Pod,
            "ClusterOperator" => Self::Operator,
            "ClusterVersion" => Self::ClusterVersion,
            _ => Self::Resource,
        }
    }
}

pub(super) struct Footprint<'a> {
    pub(super) candidate: &'a Candidate<'a>,
    pub(super) specificity: (Role, Option<Confidence>),
    /// The lowest among its subjects.
    pub(super) layer: Layer,
    pub(super) run_level: i64,
    pub(super) is_cluster_version: bool,
    pub(super) subjects: HashSet<&'a Subject>,
    /// The workloads of its pods and the pools of its nodes, as (namespace, name).
    pub(super) owners: HashSet<(Option<&'a str>, &'a str)>,
    /// Names and addresses by which other findings' text would refer to it.
    pub(super) aliases: HashSet<String>,
    /// The words of its own text.
    pub(super) mentions: HashSet<String>,
    pub(super) text: String,
    /// The innermost errors that it quotes.
    pub(super) errors: Vec<&'a str>,
    pub(super) needs: BTreeSet<&'a str>,
    pub(super) hits_control_plane: bool,
}

impl<'a> Footprint<'a> {
    pub(super) fn of(candidate: &'a Candidate<'a>, world: World<'a>) -> Self {
        let (finding, objects) = (&candidate.finding, &world.snapshot.objects);
        let text = text_of(candidate, world);
        let nodes =
            || candidate.nodes.iter().filter_map(|name| objects.named("Node", None, name).first());
        let mut print = Self {
            candidate,
            specificity: (
                candidate.rule.role,
                finding.claimed_bugs().map(|bug| bug.confidence).max(),
            ),
            layer: finding.subjects.iter().map(Layer::of).min().unwrap_or(Layer::Resource),
            run_level: candidate
                .operators
                .iter()
                .map(|it| world.topology.run_level(it))
                .min()
                .unwrap_or(0),
            is_cluster_version: finding
                .subjects
                .iter()
                .any(|it| Layer::of(it) == Layer::ClusterVersion),
            subjects: finding.subjects.iter().collect(),
            owners: HashSet::new(),
            aliases: HashSet::new(),
            mentions: words(&text),
            text,
            errors: finding.evidence.iter().map(|it| innermost(&it.text)).collect(),
            needs: candidate.operators.iter().flat_map(|it| world.topology.needs(it)).collect(),
            // A node that was not collected is known only from the control plane's complaints.
            hits_control_plane: nodes().any(Object::is_control_plane)
                || (!candidate.nodes.is_empty() && objects.nodes().next().is_none()),
        };
        for subject in &finding.subjects {
            print.add_subject(subject, objects.find(subject));
        }
        if print.takes_nodes_down() {
            print.aliases.extend(candidate.nodes.iter().cloned());
            for node in nodes() {
                let addresses = node.value.at("status.addresses").items();
                print
                    .aliases
                    .extend(addresses.iter().filter_map(|it| it.text("address")).map(Into::into));
                print.owners.extend(node.pool().map(|pool| (None, pool)));
            }
        }
        print
    }

    pub(super) fn takes_nodes_down(&self) -> bool {
        self.candidate.rule.reach >= Reach::Node
    }

    fn add_subject(&mut self, subject: &'a Subject, object: Option<&'a Object>) {
        let namespace = subject.namespace.as_deref();
        match Layer::of(subject) {
            // A pool answers for what its nodes report to it, and not for all that ails them.
            Layer::Node if self.candidate.operators.contains("machine-config") => {
                self.owners.extend(object.and_then(Object::pool).map(|pool| (None, pool)));
            }
            Layer::Pod => {
                let workload = object.map_or_else(
                    || crate::object::without_generated_parts(&subject.name),
                    Object::workload,
                );
                self.owners.insert((namespace, workload));
                self.aliases.insert(subject.name.clone());
                // A pod on the host's network has its node's address, which proves nothing.
                let has_own_address =
                    |pod: &&Object| pod.text("status.podIP") != pod.text("status.hostIP");
                self.aliases.extend(
                    object
                        .filter(has_own_address)
                        .and_then(|it| it.text("status.podIP"))
                        .map(Into::into),
                );
                self.aliases.extend(
                    namespace
                        .into_iter()
                        .flat_map(|it| [format!("{it}/{workload}"), format!("{it}.svc")]),
                );
            }
            Layer::Resource => {
                self.aliases.extend(namespace.map(|it| format!("{it}/{}", subject.name)));
                self.aliases.extend(is_distinctive(&subject.name).then(|| subject.name.clone()));
            }
            Layer::Node | Layer::Operator | Layer::ClusterVersion => {}
        }
    }
}

/// Not `cluster`, `default` or `worker`, which any message may hold.
fn is_distinctive(name: &str) -> bool {
    name.contains(['-', '.']) && name.len() > 12
}

/// Evidence is shortened, so an operator's or pool's whole messages are added.
fn text_of(candidate: &Candidate, world: World) -> String {
    let finding = &candidate.finding;
    let is_quoted = |message: &&crate::snapshot::Message| {
        let opening = &message.text[..message.text.floor_char_boundary(60)];
        message.source == Source::Condition
            && finding.evidence.iter().any(|it| it.text.contains(opening))
    };
    let summaries =
        finding.subjects.iter().filter(|it| it.namespace.is_none() && Layer::of(it) > Layer::Pod);
    let whole = summaries
        .flat_map(|it| world.snapshot.messages_about(it))
        .filter(is_quoted)
        .map(|it| &it.text);
    let parts = [&finding.message]
        .into_iter()
        .chain(finding.evidence.iter().map(|it| &it.text))
        .chain(whole);
    parts.map(String::as_str).collect::<Vec<_>>().join("\n")
}

/// Each name, each `namespace/name`, and the `namespace.svc` of each service address.
fn words(text: &str) -> HashSet<String> {
    let mut words = HashSet::new();
    for path in text.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '-' | '.' | '/')) {
        let names: Vec<&str> = path.split('/').map(|name| name.trim_matches('.')).collect();
        words.extend(names.windows(2).map(|pair| pair.join("/")));
        for name in names {
            let service = name.split_once(".svc").and_then(|(service, _)| service.split_once('.'));
            words.extend(service.map(|(_, namespace)| format!("{namespace}.svc")));
            words.insert(name.to_owned());
        }
    }
    words
}
