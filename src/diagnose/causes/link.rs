//! That one finding explains another, and when the facts allow it.

use super::trouble::Trouble;
use crate::catalog::Role;
use crate::cluster::model::{Layer, Tie};
use crate::cluster::world::World;
use crate::report::{Finding, Scope, Severity};

/// Findings go by their positions.
#[derive(Clone, Debug)]
pub(super) struct Link {
    pub(super) cause: usize,
    pub(super) effect: usize,
    pub(super) strength: Strength,
    /// Among links of one strength, the smaller is the nearer.
    pub(super) distance: usize,
    pub(super) because: String,
}

/// From the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Strength {
    /// A general kind of error, in the log of something that works.
    LoggedNearby,
    Circumstantial,
    /// A specific cause, in the log of something that works.
    NamedInLog,
    /// The effect is built on the cause.
    Structural,
    /// The effect's error points at the cause.
    Blamed,
    SameError,
    SameEntity,
    Declared,
}

impl From<Tie> for Strength {
    fn from(tie: Tie) -> Self {
        match tie {
            Tie::Sibling | Tie::Distant => Self::Circumstantial,
            Tie::Part | Tie::Direct => Self::Structural,
            Tie::Name | Tie::Target => Self::Blamed,
        }
    }
}

/// A possible cause and effect.
#[derive(Clone, Copy)]
pub(super) struct Pair<'p, 'a> {
    pub(super) cause: &'p Trouble<'a>,
    pub(super) effect: &'p Trouble<'a>,
    pub(super) world: World<'p>,
}

impl Pair<'_, '_> {
    /// What holds for every link. It gives the strength that the link may have.
    pub(super) fn allow(self, strength: Strength) -> Option<Strength> {
        let Self { cause, effect, .. } = self;
        let is_problem = |trouble: &Trouble| {
            trouble.finding.is_active() && trouble.finding.severity > Severity::Info
        };
        let is_denied = effect.rule.explains(cause.rule) && !cause.rule.explains(effect.rule);
        if !is_problem(cause) || !is_problem(effect) || is_denied {
            return None;
        }
        let is_same_story = strength >= Strength::SameError;
        match (cause.place.only_in_logs, effect.place.only_in_logs) {
            (false, false) => Some(strength),
            // Two rules that describe one line are one finding to the reader.
            (true, true) => is_same_story.then_some(strength),
            // A line that repeats a failure's own error is more of the same.
            (false, true) => (is_same_story && self.shared_error() == Some(Strength::SameError))
                .then_some(strength),
            (true, false) if is_same_story && self.is_restated() => Some(strength),
            (true, false) if self.is_declared_and_grave() => Some(Strength::NamedInLog),
            (true, false) if cause.specificity() <= effect.specificity() => None,
            (true, false) if is_same_story && cause.role == Role::Cause => Some(strength),
            (true, false) if cause.role == Role::Cause => Some(Strength::NamedInLog),
            (true, false) => {
                let is_all_there_is = effect.is_secondhand && self.is_new();
                (strength == Strength::SameError
                    || (strength >= Strength::Structural && is_all_there_is))
                    .then_some(Strength::LoggedNearby)
            }
        }
    }

    /// Whether the cause explains an effect that has this tie to it.
    pub(super) fn explains_need(self, tie: Tie) -> bool {
        let Self { cause, effect, .. } = self;
        let is_general = effect.role < Role::Class;
        // A state with no error of its own cannot account for an error that tells another story.
        let tells_enough = effect.is_secondhand || cause.has_own_error() || cause.is_node_down;
        let may_fell = effect.layer > Layer::Node || cause.has_own_error() || tie >= Tie::Name;
        let is_platform = cause.finding.scope == Scope::Platform;
        let may_spread = self.is_grave_enough() && effect.finding.scope == Scope::Platform;
        let is_beneath = cause.layer < effect.layer || cause.specificity() > effect.specificity();
        may_fell
            && match tie {
                Tie::Target | Tie::Name if cause.is_node_down && effect.is_secondhand => {
                    !effect.is_node_down || is_beneath
                }
                Tie::Target => effect.role < Role::Cause && tells_enough,
                Tie::Name => {
                    let may_be_blamed = effect.is_secondhand || self.is_grave_enough();
                    is_general && tells_enough && is_beneath && may_be_blamed
                }
                Tie::Direct => is_general && tells_enough && self.is_in_time(tie),
                Tie::Part => {
                    let holds = is_general && tells_enough && is_beneath;
                    holds && self.is_grave_enough() && self.is_in_time(tie)
                }
                Tie::Distant => {
                    let is_error = cause.finding.severity >= Severity::Error;
                    let holds = is_general && effect.is_secondhand && is_error;
                    holds && is_platform && may_spread && self.is_in_time(tie)
                }
                Tie::Sibling => {
                    let is_bare = effect.role == Role::Symptom && effect.is_secondhand;
                    let is_worse = cause.finding.severity > effect.finding.severity;
                    let holds = is_bare && (cause.has_own_error() || is_worse);
                    holds && may_spread && self.is_in_time(tie)
                }
            }
    }

    /// Whether the cause names the trouble of an entity that both are about.
    pub(super) fn names_same_entity(self) -> bool {
        let Self { cause, effect, .. } = self;
        let is_node = effect.origins.iter().any(|entity| entity.kind() == "Node");
        // An operator, a pool or a node has many parts, which can each have a fault.
        let has_one_fault = match is_node {
            true => cause.is_node_down && effect.is_node_down,
            false => effect.layer <= Layer::Pod,
        };
        let is_part_of_it = effect.role < Role::Class || cause.role > effect.role || has_one_fault;
        let could_fell = !is_node || !effect.is_node_down || cause.is_node_down || self.goes_on();
        let is_beside = is_node && !cause.is_node_down && !effect.is_node_down;
        cause.says_more_than(effect)
            && self.is_grave_enough()
            && is_part_of_it
            && could_fell
            && (!is_beside || cause.place.unit == effect.place.unit)
    }

    /// How surely the effect repeats the cause's error, in the same or another wrapping.
    pub(super) fn shared_error(self) -> Option<Strength> {
        let Self { cause, effect, .. } = self;
        let is_quoted = cause.error.is_some_and(|error| effect.text.contains(error))
            || effect.error.is_some_and(|error| cause.quotes.contains(error));
        let is_same_line = quote_one_line(&cause.finding, &effect.finding);
        let is_source = match cause.specificity().cmp(&effect.specificity()) {
            std::cmp::Ordering::Equal if cause.layer == effect.layer => {
                (is_same_line || !cause.is_secondhand) && cause.says_more_than(effect)
            }
            std::cmp::Ordering::Equal => cause.layer < effect.layer,
            order => order.is_gt(),
        };
        let is_shared =
            is_source && cause.finding.scope <= effect.finding.scope && (is_same_line || is_quoted);
        // Two that complain of a third in the same words may both be its victims.
        let is_complaint = cause.is_secondhand && !is_same_line && cause.role < Role::Class;
        is_shared.then_some(if is_complaint {
            Strength::Circumstantial
        } else {
            Strength::SameError
        })
    }

    /// The effect rests on the cause's own line, and makes no more of it.
    fn is_restated(self) -> bool {
        quote_one_line(&self.cause.finding, &self.effect.finding) && self.is_grave_enough()
    }

    /// The cause's rule knows this effect, and holds the cause to be more than noise here.
    fn is_declared_and_grave(self) -> bool {
        let Self { cause, effect, .. } = self;
        cause.rule.explains(effect.rule)
            && cause.role == effect.role
            && cause.finding.severity >= Severity::Error
            && self.is_new()
    }

    /// A warning beside an error is more often a bystander than its cause.
    fn is_grave_enough(self) -> bool {
        self.cause.finding.severity >= self.effect.finding.severity.min(Severity::Error)
    }

    /// The cause did not provably begin after the effect, give or take reporting delay.
    pub(super) fn is_in_time(self, tie: Tie) -> bool {
        let topology = self.world.topology;
        let is_replaceable =
            tie >= Tie::Part && self.effect.is_secondhand && !self.cause.is_node_down;
        let delay = match is_replaceable {
            true => topology.dependencies.replaced_within.0,
            false => topology.grace.reporting_delay.0,
        };
        let times = self.cause.onset.0.zip(self.effect.onset.1);
        times.is_none_or(|(cause, effect)| cause.since(effect) <= delay)
    }

    /// The cause's lines began with the effect. Older ones are the noise of a working cluster.
    fn is_new(self) -> bool {
        let Some(first) = self.cause.finding.first_seen else { return true };
        let delay = self.world.topology.grace.reporting_delay.0;
        let installed = self.world.snapshot.facts.installed;
        installed.is_none_or(|installed| first > installed)
            && self.effect.onset.1.is_none_or(|onset| onset.since(first) <= delay)
    }

    /// The cause's lines did not stop before the effect began.
    fn goes_on(self) -> bool {
        let times = self.cause.finding.last_seen.zip(self.effect.onset.0);
        self.cause.place.unit.is_some() && times.is_none_or(|(last, onset)| last >= onset)
    }
}

/// Whether the two have the same decisive line.
pub(super) fn quote_one_line(one: &Finding, other: &Finding) -> bool {
    one.evidence.first().zip(other.evidence.first()).is_some_and(|(ours, theirs)| {
        ours.object == theirs.object
            && (ours.text.contains(&theirs.text) || theirs.text.contains(&ours.text))
    })
}
