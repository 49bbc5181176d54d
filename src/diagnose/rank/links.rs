//! Whether one finding explains another, and how surely.

use super::footprint::{Footprint, Layer};
use crate::catalog::expr::World;
use crate::catalog::{Reach, Role};
use crate::report::{Severity, Subject};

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
    let is_declared = cause.rule.explains(effect.rule);
    let is_denied = effect.rule.explains(cause.rule) && !is_declared;
    let are_active = cause.finding.is_active() && effect.finding.is_active();
    if !are_active || is_denied || cause.finding.severity == Severity::Info {
        return None;
    }
    let pair = Pair { cause, effect, world };
    let tests: &[Test] = match effect.role {
        _ if effect.finding.severity == Severity::Info => &[],
        Role::Cause => &[],
        Role::Class => &[
            (Link::SameSubject, |it| it.says_more_of_same_subject()),
            (Link::Named, |it| it.serves_target()),
            (Link::Dependency, |it| it.breaks_dependency() && it.cause.has_own_words),
        ],
        Role::Failure | Role::Symptom => &[
            (Link::SameSubject, |it| it.says_more_of_same_subject()),
            (Link::Owner, |it| it.is_owned()),
            (Link::Named, |it| it.is_blamed_by_name()),
            (Link::OnNode, |it| it.takes_down_its_nodes()),
            (Link::SameOperator, |it| it.is_summed_up_by_operator()),
            (Link::Dependency, |it| it.breaks_dependency()),
            (Link::ClusterWide, |it| it.breaks_everything()),
            (Link::LostNode, |it| it.loses_a_needed_node()),
        ],
    };
    // Whatever its role, a finding is explained by a rule that says so or by the same text.
    let always = [
        (Link::Declared, is_declared && pair.have_something_in_common()),
        (Link::SameText, pair.repeats_text()),
        (Link::DeclaredLoosely, is_declared && pair.could_be_related()),
    ];
    let structural = tests.iter().find(|(_, holds)| holds(&pair)).map(|(link, _)| *link);
    always.into_iter().find(|(_, holds)| *holds).map(|(link, _)| link).max(structural)
}

type Test = (Link, fn(&Pair) -> bool);

struct Pair<'p, 'a> {
    cause: &'p Footprint<'a>,
    effect: &'p Footprint<'a>,
    world: World<'p>,
}

/// The reasons for a link.
impl Pair<'_, '_> {
    fn have_something_in_common(&self) -> bool {
        self.shares_subject()
            || self.shares_nodes()
            || self.is_owned()
            || self.is_named()
            || self.repeats_text()
    }

    /// They are not on different nodes, in different namespaces or of unrelated operators.
    fn could_be_related(&self) -> bool {
        let Self { cause, effect, .. } = self;
        let is_local = cause.rule.reach < Reach::Cluster;
        let is_strange_symptom = effect.role == Role::Symptom && !self.shares_operator();
        let on_other_nodes = !cause.nodes.is_empty() && !effect.nodes.is_empty();
        let of_other_operator =
            is_strange_symptom && effect.layer == Layer::Operator && !self.is_needed();
        let in_other_namespaces = is_strange_symptom
            && !cause.takes_nodes_down()
            && cause
                .namespaces
                .as_ref()
                .zip(effect.namespaces.as_ref())
                .is_some_and(|(a, b)| a.is_disjoint(b));
        self.is_in_time()
            && !(is_local && (on_other_nodes || of_other_operator || in_other_namespaces))
    }

    fn repeats_text(&self) -> bool {
        /// Shorter texts, such as "context deadline exceeded", have too many causes.
        const DISTINCTIVE: usize = 40;
        let Self { cause, effect, .. } = self;
        let is_same_quote = || {
            let mut ours = cause.finding.evidence.iter();
            let theirs = || effect.finding.evidence.iter();
            ours.any(|a| theirs().any(|b| a.object == b.object && b.text.contains(&a.text)))
        };
        let is_repeated = |error: &&str| error.len() >= DISTINCTIVE && effect.text.contains(error);
        (self.says_more() || (cause.specificity == effect.specificity && self.is_below()))
            && (is_same_quote() || cause.errors.iter().any(is_repeated))
    }

    fn says_more_of_same_subject(&self) -> bool {
        self.is_grave_enough() && self.says_more() && self.could_fell() && self.shares_subject()
    }

    /// The effect's error is about a service, and the cause is in the pods behind it.
    fn serves_target(&self) -> bool {
        let is_target =
            |it: &String| it.ends_with(".svc") && self.effect.finding.message.contains(it);
        self.cause.layer == Layer::Pod
            && !self.shares_subject()
            && self.cause.aliases.iter().any(is_target)
    }

    fn is_blamed_by_name(&self) -> bool {
        let Self { cause, effect, .. } = self;
        let names_operator = effect.layer == Layer::ClusterVersion
            && cause.operators.iter().any(|operator| effect.mentions.contains(operator));
        ((self.is_below() || self.says_more()) && self.could_fell() && self.is_named())
            || (self.is_below() && self.is_grave_enough() && names_operator)
    }

    fn takes_down_its_nodes(&self) -> bool {
        self.cause.takes_nodes_down()
            && (self.says_more() || !self.effect.takes_nodes_down())
            && self.shares_nodes()
            && self.is_in_time()
    }

    fn is_summed_up_by_operator(&self) -> bool {
        self.effect.speaks_for_operator
            && self.is_grave_enough()
            && (self.is_below() || (self.says_more() && self.cause.layer <= self.effect.layer))
            && self.shares_operator()
    }

    fn breaks_dependency(&self) -> bool {
        self.could_break_others()
            && self.is_needed()
            && (!self.cause.is_hearsay || self.effect.role == Role::Symptom)
            && !self.effect.takes_nodes_down()
            && self.cause.layer < Layer::ClusterVersion
    }

    fn breaks_everything(&self) -> bool {
        self.could_break_others()
            && self.cause.rule.reach == Reach::Cluster
            && self.cause.specificity >= self.effect.specificity
    }

    fn loses_a_needed_node(&self) -> bool {
        let Self { cause, effect, world } = self;
        let runs_everywhere =
            |name: &String| world.topology.operators.get(name).is_some_and(|it| it.on_every_node);
        let is_needed = match cause.hits_control_plane {
            true => !effect.operators.is_empty(),
            false => effect.role == Role::Symptom && effect.operators.iter().any(runs_everywhere),
        };
        self.could_break_others()
            && cause.takes_nodes_down()
            && !cause.nodes.is_empty()
            && effect.layer > Layer::Pod
            && is_needed
    }
}

/// What those reasons are made of.
impl Pair<'_, '_> {
    fn is_below(&self) -> bool {
        self.cause.layer < self.effect.layer
    }

    fn says_more(&self) -> bool {
        self.cause.specificity > self.effect.specificity
    }

    /// A warning beside an error is more often a bystander than its cause.
    fn is_grave_enough(&self) -> bool {
        self.cause.finding.severity >= self.effect.finding.severity.min(Severity::Error)
    }

    /// Much goes wrong on a node without taking it down.
    fn could_fell(&self) -> bool {
        self.cause.takes_nodes_down() || !self.effect.takes_nodes_down()
    }

    fn could_break_others(&self) -> bool {
        self.cause.finding.severity >= Severity::Error && self.is_in_time()
    }

    /// A cause begins no later than its effect, give or take reporting delay.
    fn is_in_time(&self) -> bool {
        let delay = self.world.topology.grace.reporting_delay.0;
        self.cause
            .onset
            .zip(self.effect.onset)
            .is_none_or(|(cause, effect)| cause.since(effect) <= delay)
    }

    /// ClusterVersion relays what others say, so it counts only if it is all that the effect has.
    fn shares_subject(&self) -> bool {
        let Self { cause, effect, .. } = self;
        let counts = |it: &&Subject| {
            effect.layer == Layer::ClusterVersion || Layer::of(it) != Layer::ClusterVersion
        };
        most(effect.finding.subjects.iter().filter(counts), |it| cause.subjects.contains(it))
    }

    fn shares_nodes(&self) -> bool {
        most(self.effect.nodes.iter(), |node| self.cause.nodes.contains(node))
    }

    fn is_owned(&self) -> bool {
        let is_owner =
            |it: &Subject| self.cause.owners.contains(&(it.namespace.as_deref(), &it.name));
        self.effect.layer == Layer::Resource && most(self.effect.finding.subjects.iter(), is_owner)
    }

    fn is_named(&self) -> bool {
        let is_own = |alias: &String| self.effect.aliases.contains(alias);
        self.cause.aliases.intersection(&self.effect.mentions).any(|alias| !is_own(alias))
    }

    fn shares_operator(&self) -> bool {
        !self.cause.operators.is_disjoint(&self.effect.operators)
    }

    fn is_needed(&self) -> bool {
        self.cause.operators.iter().any(|it| self.effect.needs.contains(it.as_str()))
    }
}

/// At least half, since one unready worker does not explain seven failed drains.
fn most<T>(items: impl Iterator<Item = T>, passes: impl Fn(T) -> bool) -> bool {
    let (all, passed) =
        items.fold((0, 0), |(all, passed), item| (all + 1, passed + usize::from(passes(item))));
    passed > 0 && 2 * passed >= all
}
