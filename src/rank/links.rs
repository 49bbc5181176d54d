//! Whether one finding explains another, and how surely.

use super::footprint::{Footprint, Layer};
use crate::catalog::{Reach, Role};
use crate::expr::World;
use crate::report::Severity;

/// From the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Link {
    /// A lost node, and something that runs everywhere or needs the control plane.
    LostNode,
    /// The cause can break anything.
    ClusterWide,
    /// The effect's operator needs the cause's.
    Dependency,
    /// A rule says so, with nothing else in common.
    DeclaredLoosely,
    /// The cause is in something that the effect's operator owns.
    SameOperator,
    /// The effect is on nodes that the cause takes down.
    OnNode,
    /// The effect's text names the cause's subject.
    Named,
    /// The effect is about the workload or pool of the cause's subject.
    Owner,
    /// The same subject, and the cause says more.
    SameSubject,
    /// The effect repeats the cause's error.
    SameText,
    /// A rule says so, and the two have something in common.
    Declared,
}

impl Link {
    pub(super) fn is_direct(self) -> bool {
        self >= Self::SameOperator
    }
}

pub(super) fn between(cause: &Footprint, effect: &Footprint, world: World) -> Option<Link> {
    let pair = Pair { cause, effect, world };
    let (a, b) = (&cause.candidate.finding, &effect.candidate.finding);
    if !a.is_active() || !b.is_active() || a.severity == Severity::Info {
        return None;
    }
    if effect.candidate.rule.explains(cause.candidate.rule)
        && !cause.candidate.rule.explains(effect.candidate.rule)
    {
        return None;
    }
    let is_declared = cause.candidate.rule.explains(effect.candidate.rule);
    if is_declared && pair.have_something_in_common() {
        return Some(Link::Declared);
    }
    if pair.repeats_text() {
        return Some(Link::SameText);
    }
    let loosely = (is_declared && pair.could_be_related()).then_some(Link::DeclaredLoosely);
    // A specific cause is explained only by a rule that says so, or by the same text.
    if effect.candidate.rule.role == Role::Cause || b.severity == Severity::Info {
        return loosely;
    }
    pair.direct().or(loosely).or_else(|| pair.circumstantial())
}

struct Pair<'p, 'a> {
    cause: &'p Footprint<'a>,
    effect: &'p Footprint<'a>,
    world: World<'p>,
}

impl Pair<'_, '_> {
    fn have_something_in_common(&self) -> bool {
        let Self { cause, effect, .. } = self;
        let shares_node =
            || most(effect.candidate.nodes.iter(), |it| cause.candidate.nodes.contains(*it));
        self.shares_subject()
            || shares_node()
            || self.is_owner()
            || self.names_cause()
            || self.repeats_text()
    }

    /// They are not on different nodes, in different namespaces or of unrelated operators.
    fn could_be_related(&self) -> bool {
        let Self { cause, effect, .. } = self;
        let (a, b) = (cause.candidate, effect.candidate);
        let are_on_other_nodes =
            !a.nodes.is_empty() && !b.nodes.is_empty() && a.rule.reach < Reach::Cluster;
        let is_other_operator = effect.layer == Layer::Operator
            && effect.candidate.rule.role == Role::Symptom
            && !self.shares_operator()
            && !self.is_needed()
            && a.rule.reach < Reach::Cluster;
        let is_namespaced = |print: &Footprint| {
            print.subjects.iter().all(|it| it.namespace.is_some()) && print.layer > Layer::Node
        };
        let shares_namespace = || {
            let first = a.finding.subjects.first().map(|it| &it.namespace);
            b.finding.subjects.iter().any(|it| Some(&it.namespace) == first)
        };
        let are_in_other_namespaces = is_namespaced(cause)
            && is_namespaced(effect)
            && b.rule.role == Role::Symptom
            && a.rule.reach == Reach::Subject
            && !self.shares_operator()
            && !shares_namespace();
        !are_on_other_nodes && !is_other_operator && !are_in_other_namespaces && self.is_in_time()
    }

    fn repeats_text(&self) -> bool {
        /// Shorter texts, such as "context deadline exceeded", have too many causes.
        const DISTINCTIVE: usize = 40;
        let Self { cause, effect, .. } = self;
        let says_more = match cause.specificity.cmp(&effect.specificity) {
            std::cmp::Ordering::Equal => cause.layer < effect.layer,
            order => order.is_gt(),
        };
        let (ours, theirs) =
            (&cause.candidate.finding.evidence, &effect.candidate.finding.evidence);
        let is_same_quote = || {
            ours.iter()
                .any(|a| theirs.iter().any(|b| a.object == b.object && b.text.contains(&a.text)))
        };
        let is_repeated = |error: &&str| error.len() >= DISTINCTIVE && effect.text.contains(error);
        says_more && (is_same_quote() || cause.errors.iter().any(is_repeated))
    }

    fn direct(&self) -> Option<Link> {
        let Self { cause, effect, .. } = self;
        let (a, b) = (cause.candidate, effect.candidate);
        // A warning beside an error is more often a bystander than its cause.
        let is_grave = a.finding.severity >= b.finding.severity.min(Severity::Error);
        let is_below = cause.layer < effect.layer;
        let says_more = cause.specificity > effect.specificity;
        // Much goes wrong on a node without taking it down.
        let could_fell = !effect.takes_nodes_down() || cause.takes_nodes_down();
        let is_on_node = cause.takes_nodes_down()
            && (says_more || !effect.takes_nodes_down())
            && most(b.nodes.iter(), |it| a.nodes.contains(*it));
        let is_summary = effect.layer >= Layer::Operator
            || (b.rule.role == Role::Symptom
                && b.nodes.is_empty()
                && effect.subjects.iter().all(|it| it.namespace.is_none()));
        let names_operator = effect.layer == Layer::ClusterVersion
            && a.operators.iter().any(|operator| effect.mentions.contains(operator));
        let is_class = b.rule.role == Role::Class;
        let links = [
            (Link::SameSubject, is_grave && says_more && could_fell && self.shares_subject()),
            (Link::Owner, is_below && !is_class && self.is_owner()),
            (
                Link::Named,
                (is_below || says_more || is_class)
                    && could_fell
                    && self.names_cause()
                    && (!is_class
                        || cause.layer <= Layer::Pod
                            && !self.shares_subject()
                            && a.rule.role != Role::Class
                            && self.is_about_target()),
            ),
            (Link::Named, is_below && is_grave && names_operator),
            (Link::OnNode, is_on_node && !is_class && self.is_in_time()),
            (
                Link::SameOperator,
                is_grave
                    && is_summary
                    && !is_class
                    && (is_below || says_more)
                    && self.shares_operator(),
            ),
        ];
        links.into_iter().find(|(_, holds)| *holds).map(|(link, _)| link)
    }

    fn circumstantial(&self) -> Option<Link> {
        let Self { cause, effect, world } = self;
        let (a, b) = (cause.candidate, effect.candidate);
        if a.finding.severity < Severity::Error || b.rule.role == Role::Class || !self.is_in_time()
        {
            return None;
        }
        let is_lost_node = cause.takes_nodes_down() && !a.nodes.is_empty() && b.nodes.is_empty();
        let runs_everywhere =
            |name: &String| world.topology.operators.get(name).is_some_and(|it| it.on_every_node);
        let is_waiting = effect.layer == Layer::ClusterVersion && b.rule.role == Role::Symptom;
        let links = [
            (
                Link::Dependency,
                self.is_needed()
                    && !effect.takes_nodes_down()
                    && cause.layer < Layer::ClusterVersion,
            ),
            (
                Link::ClusterWide,
                a.rule.reach == Reach::Cluster && cause.specificity >= effect.specificity,
            ),
            (
                Link::LostNode,
                is_lost_node
                    && cause.hits_control_plane
                    && effect.layer > Layer::Pod
                    && !b.operators.is_empty(),
            ),
            (
                Link::LostNode,
                is_lost_node
                    && b.rule.role == Role::Symptom
                    && effect.layer > Layer::Pod
                    && b.operators.iter().any(runs_everywhere),
            ),
            (Link::LostNode, is_waiting && cause.takes_nodes_down() && cause.hits_control_plane),
        ];
        links.into_iter().find(|(_, holds)| *holds).map(|(link, _)| link)
    }

    /// One unready worker does not explain seven failed drains, so most subjects must be shared.
    fn shares_subject(&self) -> bool {
        let subjects =
            self.effect.subjects.iter().filter(|it| {
                self.effect.layer == Layer::ClusterVersion || it.kind != "ClusterVersion"
            });
        let is_relay =
            self.effect.layer == Layer::ClusterVersion && self.cause.layer < Layer::ClusterVersion;
        most(subjects, |it| self.cause.subjects.contains(**it))
            || (is_relay && self.cause.is_cluster_version)
    }

    fn is_owner(&self) -> bool {
        let is_owner = |it: &&&crate::report::Subject| {
            self.cause.owners.contains(&(it.namespace.as_deref(), &it.name))
        };
        self.effect.layer == Layer::Resource && most(self.effect.subjects.iter(), is_owner)
    }

    fn names_cause(&self) -> bool {
        let is_own = |alias: &&String| {
            self.effect.aliases.contains(*alias) && self.effect.layer <= Layer::Resource
        };
        self.cause.aliases.intersection(&self.effect.mentions).any(|alias| !is_own(&alias))
    }

    /// A class of error names its target in its own message, and bystanders only in evidence.
    fn is_about_target(&self) -> bool {
        let message = &self.effect.candidate.finding.message;
        self.cause
            .aliases
            .iter()
            .any(|alias| alias.ends_with(".svc") && message.contains(alias.as_str()))
    }

    fn shares_operator(&self) -> bool {
        !self.cause.candidate.operators.is_disjoint(&self.effect.candidate.operators)
    }

    fn is_needed(&self) -> bool {
        self.cause.candidate.operators.iter().any(|it| self.effect.needs.contains(it.as_str()))
    }

    /// A cause begins no later than its effect, give or take reporting delay.
    fn is_in_time(&self) -> bool {
        let onsets = self.cause.candidate.onset.zip(self.effect.candidate.onset);
        onsets.is_none_or(|(cause, effect)| {
            cause.since(effect) <= self.world.topology.grace.reporting_delay.0
        })
    }
}

/// Whether there are any, and at least half of them pass.
fn most<T>(items: impl Iterator<Item = T>, passes: impl Fn(&T) -> bool) -> bool {
    let (all, passed) =
        items.fold((0, 0), |(all, passed), item| (all + 1, passed + usize::from(passes(&item))));
    passed > 0 && 2 * passed >= all
}
