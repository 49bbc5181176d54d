//! Where a finding sits in the cluster, what stands on it, and what its text refers to.

use std::collections::{BTreeSet, HashSet};
use std::ops::Deref;

use crate::base::text::root_error;
use crate::catalog::expr::World;
use crate::catalog::{Reach, Role};
use crate::cluster::object::{Object, without_generated_parts};
use crate::cluster::snapshot::{Message, Source};
use crate::diagnose::eval::Candidate;
use crate::report::{Confidence, Evidence, Subject};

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
    pub(super) fn of(subject: &Subject) -> Self {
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
    candidate: &'a Candidate<'a>,
    /// Its rule's, except that hearsay names a failure at most.
    pub(super) role: Role,
    /// It rests only on the logs of pods that are ready.
    pub(super) is_hearsay: bool,
    pub(super) specificity: (Role, Option<Confidence>),
    /// The lowest among its subjects.
    pub(super) layer: Layer,
    /// It says why, by its rule or by quoting a failing container.
    pub(super) has_own_words: bool,
    /// It is an operator's view of its component, and not a part of that component.
    pub(super) speaks_for_operator: bool,
    pub(super) hits_control_plane: bool,
    pub(super) subjects: HashSet<&'a Subject>,
    /// `None` unless all of its subjects are in namespaces.
    pub(super) namespaces: Option<BTreeSet<&'a str>>,
    /// The workloads of its pods and the pools of its nodes, as (namespace, name).
    pub(super) owners: HashSet<(Option<&'a str>, &'a str)>,
    /// The operators that its own need.
    pub(super) needs: BTreeSet<&'a str>,
    /// Names and addresses by which other findings' text would refer to it.
    pub(super) aliases: HashSet<String>,
    pub(super) text: String,
    /// The words of that text.
    pub(super) mentions: HashSet<String>,
    /// The innermost errors that it quotes.
    pub(super) errors: Vec<&'a str>,
}

impl<'a> Deref for Footprint<'a> {
    type Target = Candidate<'a>;

    fn deref(&self) -> &Candidate<'a> {
        self.candidate
    }
}

impl<'a> Footprint<'a> {
    pub(super) fn of(candidate: &'a Candidate<'a>, world: World<'a>) -> Self {
        let Candidate { finding, rule, .. } = candidate;
        let objects = &world.snapshot.objects;
        // A ready pod that logs a failure is its witness, and is not where the fault is.
        let is_witness = |subject: &Subject| {
            rule.role < Role::Cause
                && subject.kind == "Pod"
                && objects.find(subject).is_some_and(Object::is_ready)
        };
        let layer_of = |it: &Subject| if is_witness(it) { Layer::Resource } else { Layer::of(it) };
        let layer = finding.subjects.iter().map(layer_of).min().unwrap_or(Layer::Resource);
        let is_summary = |it: &Subject| {
            is_witness(it)
                || Layer::of(it) >= Layer::Operator
                || (it.namespace.is_none() && rule.role == Role::Symptom)
        };
        let nodes =
            || candidate.nodes.iter().filter_map(|it| objects.named("Node", None, it).first());
        let is_hearsay = !finding.subjects.is_empty() && finding.subjects.iter().all(is_witness);
        let role = if is_hearsay { rule.role.min(Role::Failure) } else { rule.role };
        let pasted_at: HashSet<u64> =
            finding.subjects.iter().filter_map(|it| objects.find(it)?.pasted_at).collect();
        let is_logged = |it: &Evidence| it.line.is_some_and(|line| !pasted_at.contains(&line));
        let text = text_of(candidate, world);
        let mut print = Self {
            candidate,
            role,
            is_hearsay,
            specificity: (role, finding.claimed_bugs().map(|bug| bug.confidence).max()),
            layer,
            has_own_words: role >= Role::Class
                || (layer == Layer::Pod && finding.evidence.iter().any(is_logged)),
            speaks_for_operator: layer > Layer::Pod && finding.subjects.iter().all(is_summary),
            // A node that was not collected is known only from the control plane's complaints.
            hits_control_plane: nodes().any(Object::is_control_plane)
                || objects.nodes().next().is_none(),
            subjects: finding.subjects.iter().collect(),
            namespaces: finding
                .subjects
                .iter()
                .map(|it| it.namespace.as_deref().filter(|_| layer > Layer::Node))
                .collect(),
            owners: HashSet::new(),
            needs: candidate.operators.iter().flat_map(|it| world.topology.needs(it)).collect(),
            aliases: HashSet::new(),
            mentions: words(&text),
            text,
            errors: finding.evidence.iter().map(|it| root_error(&it.text)).collect(),
        };
        for subject in finding.subjects.iter().filter(|it| !is_witness(it)) {
            print.add_subject(subject, objects.find(subject));
        }
        // A pool answers for the nodes that are down or that report to it, not for all that ails them.
        let pool_operator = world.topology.operator_of("MachineConfigPool", None);
        let reports_to_pool = layer == Layer::Node
            && pool_operator.is_some_and(|it| candidate.operators.contains(it));
        if print.takes_nodes_down() || reports_to_pool {
            print.owners.extend(nodes().filter_map(Object::pool).map(|pool| (None, pool)));
        }
        if print.takes_nodes_down() {
            let addresses = nodes().flat_map(|node| node.value.at("status.addresses").items());
            print.aliases.extend(addresses.filter_map(|it| it.text("address")).map(Into::into));
            print.aliases.extend(candidate.nodes.iter().cloned());
        }
        print
    }

    pub(super) fn takes_nodes_down(&self) -> bool {
        self.rule.reach >= Reach::Node
    }

    fn add_subject(&mut self, subject: &'a Subject, object: Option<&'a Object>) {
        let (namespace, name) = (subject.namespace.as_deref(), subject.name.as_str());
        let workload = match (Layer::of(subject), subject.kind.as_str()) {
            (Layer::Pod, _) => {
                object.map_or_else(|| without_generated_parts(name), Object::workload)
            }
            (_, "ReplicaSet") => name.rsplit_once('-').map_or(name, |(deployment, _)| deployment),
            (Layer::Resource, _) => name,
            _ => return,
        };
        self.owners.extend((workload != name).then_some((namespace, workload)));
        self.aliases.extend(namespace.map(|namespace| format!("{namespace}/{workload}")));
        self.aliases.extend(is_distinctive(name).then(|| name.to_owned()));
        if Layer::of(subject) == Layer::Pod {
            self.aliases.extend(namespace.map(|namespace| format!("{namespace}.svc")));
            self.aliases.extend(object.into_iter().flat_map(addresses_of));
        }
    }
}

/// A pod on the host's network shares its node's address, so only its ports are its own.
fn addresses_of(pod: &Object) -> Vec<String> {
    let Some(address) = pod.text("status.podIP") else { return Vec::new() };
    if pod.text("status.hostIP") != Some(address) {
        return vec![address.to_owned()];
    }
    let ports =
        pod.value.at("spec.containers").items().iter().flat_map(|it| it.get("ports").items());
    ports.map(|port| format!("{address}:{}", port.get("containerPort"))).collect()
}

/// Not `cluster`, `default` or `worker`, which any message may hold.
fn is_distinctive(name: &str) -> bool {
    name.contains(['-', '.']) && name.len() > 12
}

/// Evidence is shortened, so the whole of an operator's or a pool's message is added.
fn text_of(candidate: &Candidate, world: World) -> String {
    let finding = &candidate.finding;
    let is_quoted = |message: &&Message| {
        let opening = &message.text[..message.text.floor_char_boundary(60)];
        message.source == Source::Condition
            && finding.evidence.iter().any(|it| it.text.contains(opening))
    };
    let summaries =
        finding.subjects.iter().filter(|it| it.namespace.is_none() && Layer::of(it) > Layer::Pod);
    let whole = summaries.flat_map(|it| world.snapshot.messages_about(it)).filter(is_quoted);
    let quoted = finding.evidence.iter().map(|it| &it.text).chain(whole.map(|it| &it.text));
    [&finding.message].into_iter().chain(quoted).map(String::as_str).collect::<Vec<_>>().join("\n")
}

/// Each name, `namespace/name` and `host:port`, and the `namespace.svc` of each service.
fn words(text: &str) -> HashSet<String> {
    let mut words = HashSet::new();
    for path in text.split(|c: char| !c.is_ascii_alphanumeric() && !"-./:".contains(c)) {
        let parts: Vec<&str> = path.split('/').map(|part| part.trim_matches(['.', ':'])).collect();
        words.extend(parts.windows(2).map(|pair| pair.join("/")));
        for name in parts.iter().flat_map(|part| part.split(':').chain([*part])) {
            let service = name.split_once(".svc").and_then(|(service, _)| service.split_once('.'));
            words.extend(service.map(|(_, namespace)| format!("{namespace}.svc")));
            words.insert(name.to_owned());
        }
    }
    words
}
