//! Accounts for a conclusion, by asking the code that drew it.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::gaps::Need;
use super::{bugs, hits, instance};
use crate::catalog::expr::{Env, Fault, Row, Val};
use crate::catalog::plan::Plan;
use crate::catalog::{Rule, Signature};
use crate::cluster::hit::Hit;
use crate::cluster::world::World;
use crate::report::{Confidence, Severity};

/// What became of one item of a rule's `for_each`.
pub(crate) enum Fate {
    Fired {
        active: bool,
        severity: Severity,
        message: String,
    },
    /// A clause of `when` is false.
    Missed,
    /// The rule fires only if a bug is claimed.
    Unclaimed,
    /// It is over, and of too little interest to report.
    Bygone,
}

pub(crate) fn fate(rule: &Rule, env: &Env) -> Result<Fate, Fault> {
    let is_unclaimed =
        |claims: Vec<Claim>| claims.iter().all(|claim| claim.0 == Confidence::Related);
    Ok(match instance::of(rule, env)? {
        Some(it) => Fate::Fired { active: it.active, severity: it.severity, message: it.message },
        None if !env.all(&rule.when)? => Fate::Missed,
        None if rule.only_if_claimed && is_unclaimed(claims(rule, env)?) => Fate::Unclaimed,
        None => Fate::Bygone,
    })
}

/// A confidence, and the reason for it.
pub(crate) type Claim = (Confidence, String);

/// One for each of the rule's bugs, for an item whose clauses hold.
pub(crate) fn claims(rule: &Rule, env: &Env) -> Result<Vec<Claim>, Fault> {
    let reported = instance::of(rule, env)?.map(|instance| instance.bugs).unwrap_or_default();
    let claim = |bug| {
        let (earned, why) = bugs::judge(bug, env)?;
        Ok(match reported.iter().find(|shown| shown.id == bug.id && shown.confidence < earned) {
            Some(capped) => (capped.confidence, format!("{why}, but pasted text confirms nothing")),
            None => (earned, why),
        })
    };
    rule.bugs.iter().map(claim).collect()
}

/// The demand of a signature that some matching text did not meet.
#[derive(Clone, Copy)]
pub(crate) enum Demand {
    Lasting,
    Within,
    AtLeast,
}

/// Text that matched and made no hit, found by dropping the signature's demands one by one.
pub(crate) fn shortfalls(
    signature: &Signature,
    plan: &Plan,
    world: World,
) -> Vec<(Demand, Rc<Hit>)> {
    let relaxations = [
        (Demand::Lasting, Signature { lasting: 0, ..*signature }),
        (Demand::Within, Signature { lasting: 0, within: None, ..*signature }),
        (Demand::AtLeast, Signature { lasting: 0, within: None, at_least: 1, ..*signature }),
    ];
    let mut seen: BTreeSet<_> = hits_of(signature, plan, world).iter().map(identity).collect();
    let mut short = Vec::new();
    for (demand, relaxed) in relaxations {
        let new =
            hits_of(&relaxed, plan, world).into_iter().filter(|hit| seen.insert(identity(hit)));
        short.extend(new.map(|hit| (demand, hit)));
    }
    short
}

/// Every hit, and whether it would be active but for a `cleared_by` line.
pub(crate) fn hits_and_clearings(
    signature: &Signature,
    plan: &Plan,
    world: World,
) -> Vec<(Rc<Hit>, bool)> {
    let uncleared = hits_of(&Signature { cleared_by: None, ..*signature }, plan, world);
    let pairs = hits_of(signature, plan, world).into_iter().zip(uncleared);
    pairs.map(|(hit, uncleared)| (Rc::clone(&hit), uncleared.active && !hit.active)).collect()
}

fn hits_of(signature: &Signature, plan: &Plan, world: World) -> Vec<Rc<Hit>> {
    let Ok(list) = hits::of(signature, plan, Need::AnyPlace, world) else { return Vec::new() };
    let hit = |item: &Val| match item.row()? {
        Row::Hit(hit) => Some(Rc::clone(hit)),
        Row::Object(_) => None,
    };
    list.as_list().items.iter().filter_map(hit).collect()
}

/// A hit quotes its newest line first, whatever is demanded of it.
fn identity(hit: &Rc<Hit>) -> impl Ord + use<> {
    let quoted = hit.evidence.first().map(|quote| (quote.file.clone(), quote.line));
    (hit.subject.clone(), quoted, hit.text.clone())
}
