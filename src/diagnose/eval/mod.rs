//! Decides what each rule concludes about a [`Snapshot`](crate::cluster::snapshot::Snapshot).
//!
//! Nothing here opens a file or reads the clock. An archive analysed a year late must get the
//! diagnosis that it would have got on the day. Rules do not see each other's findings.

pub(crate) mod account;
mod bugs;
mod evidence;
mod gaps;
mod headline;
mod hits;
mod instance;
mod log_hits;
mod merge;
mod place;
mod recovery;
mod select;

use std::collections::BTreeSet;
use std::ops::ControlFlow;

pub(crate) use hits::found as hits;
pub(crate) use merge::Candidate;
pub(crate) use select::objects as selected_objects;

use crate::catalog::expr::{Answer, Env, Fault};
use crate::catalog::plan::Plan;
use crate::catalog::{Input, Rule};
use crate::cluster::hit::Gap;
use crate::cluster::world::World;
use crate::report::Outcome;
use gaps::Need;

/// What one rule concluded.
#[derive(Debug)]
pub(crate) enum Conclusion<'r> {
    Found(Vec<Candidate<'r>>),
    Clear,
    /// With the clause that does not hold.
    NotApplicable(String),
    NotChecked(BTreeSet<Gap>),
    /// Nothing is in the places that were collected, and these others were not.
    PartlyClear(BTreeSet<Gap>),
    Broken(String),
}

impl<'r> Conclusion<'r> {
    pub(crate) fn candidates(self) -> Vec<Candidate<'r>> {
        if let Self::Found(candidates) = self { candidates } else { Vec::new() }
    }

    pub(crate) fn outcome(&self) -> Outcome {
        match self {
            Self::Found(_) => Outcome::Found,
            Self::Clear => Outcome::Clear,
            Self::NotApplicable(_) => Outcome::NotApplicable,
            Self::NotChecked(_) | Self::PartlyClear(_) => Outcome::NotChecked,
            Self::Broken(_) => Outcome::Broken,
        }
    }

    pub(crate) fn reason(&self) -> Option<String> {
        match self {
            Self::Found(_) | Self::Clear => None,
            Self::NotApplicable(clause) => Some(format!("needs {clause}")),
            Self::NotChecked(gaps) => gaps.first().map(|gap| gap.reason.clone()),
            Self::PartlyClear(gaps) => {
                gaps.first().map(|gap| format!("{}; the rest showed nothing", gap.reason))
            }
            Self::Broken(reason) => Some(reason.clone()),
        }
    }
}

/// Binds a rule's inputs.
pub(crate) fn environment<'a>(rule: &'a Rule, plan: &Plan, world: World<'a>) -> Env<'a> {
    bound(rule, plan, Need::AnyPlace, world)
}

fn bound<'a>(rule: &'a Rule, plan: &Plan, need: Need, world: World<'a>) -> Env<'a> {
    let bind = |(_, input): &(String, Input)| -> Answer<'a> {
        match input {
            Input::Objects(selector) => select::objects(selector, world),
            Input::Text(signature) => hits::of(signature, plan, need, world),
        }
    };
    Env::new(world, rule.inputs.iter().map(bind).collect(), rule.lets.iter().map(|(_, expr)| expr))
}

/// One place is enough to find a problem, but not to rule it out.
pub(crate) fn conclude<'a>(rule: &'a Rule, plan: &Plan, env: &mut Env<'a>) -> Conclusion<'a> {
    let world = env.world;
    let gap = |input: &Input, need| match input {
        Input::Text(it) => gaps::of_places(&plan.watches[it.watch].places, need, world),
        Input::Objects(selector) => gaps::of_selector(selector, world),
    };
    let inputs = || rule.inputs.iter().map(|(_, input)| input);
    let gaps_of_all =
        || inputs().map(|input| gap(input, Need::AnyPlace)).collect::<Option<BTreeSet<_>>>();
    let lacks_a_sort =
        |input: &Input| matches!(input, Input::Text(_)) && gap(input, Need::EverySort).is_some();
    match judge(rule, env) {
        Conclusion::Clear
            if world.snapshot.objects.all().next().is_none()
                && let Some(gaps) = gaps_of_all().filter(|gaps| !gaps.is_empty()) =>
        {
            Conclusion::NotChecked(gaps)
        }
        Conclusion::Clear if inputs().any(lacks_a_sort) => {
            match judge(rule, &mut bound(rule, plan, Need::EverySort, world)) {
                Conclusion::NotChecked(gaps) => Conclusion::PartlyClear(gaps),
                _ => Conclusion::Clear,
            }
        }
        conclusion => conclusion,
    }
}

/// What the rule searches for text, and was not collected.
pub(crate) fn unread_places(rule: &Rule, plan: &Plan, world: World) -> BTreeSet<String> {
    let places = rule.inputs.iter().flat_map(|(_, input)| match input {
        Input::Text(signature) => plan.watches[signature.watch].places.as_slice(),
        Input::Objects(_) => &[],
    });
    places.filter_map(|place| Some(gaps::of_place(place, world)?.reason)).collect()
}

/// What the rule makes of the inputs as they are bound.
fn judge<'a>(rule: &'a Rule, env: &mut Env<'a>) -> Conclusion<'a> {
    // If it is unknown whether the rule applies, what is present still counts.
    for clause in &rule.applies {
        match env.test(clause) {
            Ok(false) => return Conclusion::NotApplicable(clause.source.clone()),
            Err(Fault::Broken(reason)) => return Conclusion::Broken(reason),
            Ok(true) | Err(Fault::Unknown(_)) => {}
        }
    }
    let (mut findings, mut gaps) = (merge::Merger::new(rule), BTreeSet::new());
    let broken = for_each_item(rule, env, &mut |env| {
        match env.and_then(|env| instance::of(rule, env)) {
            Ok(Some(instance)) => findings.add(instance),
            Ok(None) => {}
            Err(Fault::Unknown(gap)) => _ = gaps.insert(Gap::clone(&gap)),
            Err(Fault::Broken(reason)) => return ControlFlow::Break(reason),
        }
        ControlFlow::Continue(())
    });
    match (broken, findings.finish(env.world)) {
        (ControlFlow::Break(reason), _) => Conclusion::Broken(reason),
        (_, found) if !found.is_empty() => Conclusion::Found(found),
        _ if gaps.is_empty() => Conclusion::Clear,
        _ => Conclusion::NotChecked(gaps),
    }
}

type Visit<'v, 'a, B> = dyn FnMut(Result<&Env<'a>, Fault>) -> ControlFlow<B> + 'v;

/// Visits each combination of the rule's `for_each` items, and each reason why there may be more.
pub(crate) fn for_each_item<'a, B>(
    rule: &Rule,
    env: &mut Env<'a>,
    visit: &mut Visit<'_, 'a, B>,
) -> ControlFlow<B> {
    descend(rule, 0, env, visit)
}

fn descend<'a, B>(
    rule: &Rule,
    depth: usize,
    env: &mut Env<'a>,
    visit: &mut Visit<'_, 'a, B>,
) -> ControlFlow<B> {
    let Some((_, over)) = rule.for_each.get(depth) else { return visit(Ok(env)) };
    let list = match env.value(over) {
        Ok(list) => list.as_list(),
        Err(fault) => return visit(Err(fault)),
    };
    for item in &list.items {
        if let Err(fault) = env.budget.spend(1) {
            return visit(Err(fault));
        }
        env.bind(depth, item.clone());
        descend(rule, depth + 1, env, visit)?;
    }
    list.gap.clone().map_or(ControlFlow::Continue(()), |gap| visit(Err(Fault::Unknown(gap))))
}
