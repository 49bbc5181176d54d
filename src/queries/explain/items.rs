//! The items of a rule's `for_each`: how many fired, and the few that are worth a close look.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::answer::{Claim, Clause, ClauseTally, Item, NamedValue, Truth};
use super::clauses::{self, describe, truth};
use crate::base::text::one_line;
use crate::catalog::expr::{Env, Expr, Fault, Val};
use crate::catalog::{KnownBug, Rule};
use crate::diagnose::eval::account::{self, Fate};
use crate::diagnose::eval::for_each_item;

#[derive(Default)]
pub(super) struct Judged {
    pub(super) count: usize,
    pub(super) fired: usize,
    pub(super) when: Vec<ClauseTally>,
    pub(super) shown: Vec<Item>,
}

pub(super) fn of<'a>(rule: &Rule, env: &mut Env<'a>, most: usize) -> Judged {
    let tally = |clause: &Expr| ClauseTally {
        clause: one_line(&clause.source),
        holds: 0,
        fails: 0,
        undecided: 0,
    };
    let mut judged = Judged { when: rule.when.iter().map(tally).collect(), ..Judged::default() };
    let (mut fired, mut missed) = (Vec::new(), Vec::new());
    let _ = for_each_item(rule, env, &mut |env| {
        let Ok(env) = env else { return ControlFlow::<()>::Continue(()) };
        let values: Vec<Truth> = rule.when.iter().map(|clause| truth(&env.test(clause))).collect();
        for (tally, value) in judged.when.iter_mut().zip(&values) {
            *match value {
                Truth::True => &mut tally.holds,
                Truth::False => &mut tally.fails,
                Truth::Unknown | Truth::Broken => &mut tally.undecided,
            } += 1;
        }
        judged.count += 1;
        match account::fate(rule, env) {
            Ok(Fate::Fired { active, severity, .. }) => {
                judged.fired += 1;
                keep_best(&mut fired, Reverse((active, severity)), env, most);
            }
            fate => {
                let is_broken = matches!(fate, Err(Fault::Broken(_)));
                keep_best(&mut missed, (!is_broken, distance(&values)), env, most);
            }
        }
        ControlFlow::Continue(())
    });
    for items in fired.into_iter().map(|kept| kept.1).chain(missed.into_iter().map(|kept| kept.1)) {
        items.into_iter().enumerate().for_each(|(depth, item)| env.bind(depth, item));
        judged.shown.push(explain(rule, env));
    }
    judged
}

/// How far an item was from firing: its false clauses, and then how early the first one comes.
fn distance(values: &[Truth]) -> (usize, Reverse<usize>) {
    let failed = values.iter().filter(|value| **value == Truth::False).count();
    (failed, Reverse(values.iter().take_while(|value| **value != Truth::False).count()))
}

/// Keeps the `most` smallest keys, and the earlier among equals.
fn keep_best<'a, K: Ord>(best: &mut Vec<(K, Vec<Val<'a>>)>, key: K, env: &Env<'a>, most: usize) {
    let place = best.partition_point(|(kept, _)| *kept <= key);
    if place < most {
        best.insert(place, (key, env.items().to_vec()));
        best.truncate(most);
    }
}

fn explain(rule: &Rule, env: &mut Env) -> Item {
    let named = |((name, _), item): (&(String, Expr), &Val)| NamedValue {
        expression: name.clone(),
        definition: None,
        values: vec![describe(item)],
        times: 1,
    };
    let names = rule.for_each.iter().zip(env.items()).map(named).collect();
    let fate = account::fate(rule, env);
    let mut clauses = keyed([("when", &rule.when[..])], rule, env);
    let mut bugs = Vec::new();
    if matches!(fate, Ok(Fate::Fired { .. } | Fate::Unclaimed | Fate::Bygone)) {
        for (severity, clause) in &rule.severity_when {
            clauses.push(clauses::explain(&format!("severity_when.{severity}"), clause, rule, env));
        }
        clauses.extend(keyed([("recovered_when", rule.recovered_when.as_slice())], rule, env));
        let claims = rule.bugs.iter().zip(account::claims(rule, env).unwrap_or_default());
        bugs.extend(claims.map(|(bug, judged)| claim(bug, judged, rule, env)));
    }
    let fired = matches!(fate, Ok(Fate::Fired { .. }));
    Item { names, fired, why: why(fate, &clauses), clauses, bugs }
}

fn keyed<const N: usize>(lists: [(&str, &[Expr]); N], rule: &Rule, env: &mut Env) -> Vec<Clause> {
    let all =
        lists.into_iter().flat_map(|(key, list)| list.iter().map(move |clause| (key, clause)));
    all.map(|(key, clause)| clauses::explain(key, clause, rule, env)).collect()
}

fn claim(bug: &KnownBug, (confidence, why): account::Claim, rule: &Rule, env: &mut Env) -> Claim {
    let lists = [
        ("ruled_out_by", &bug.ruled_out_by[..]),
        ("suspected_by", &bug.suspected_by),
        ("confirmed_by", &bug.confirmed_by),
    ];
    Claim { id: bug.id.clone(), confidence, why: one_line(&why), clauses: keyed(lists, rule, env) }
}

fn why(fate: Result<Fate, Fault>, clauses: &[Clause]) -> String {
    match fate {
        Ok(Fate::Fired { active: true, severity, message }) => format!("{severity}: {message}"),
        Ok(Fate::Fired { active: false, message, .. }) => format!("recovered: {message}"),
        Ok(Fate::Missed) => {
            let failed = clauses.iter().find(|clause| clause.value == Truth::False);
            format!("`{}` is false.", failed.map_or("when", |failed| &failed.clause))
        }
        Ok(Fate::Unclaimed) => {
            "Its clauses hold, but no bug is even suspected and the rule is `only_if_claimed`."
                .into()
        }
        Ok(Fate::Bygone) => "Its clauses hold, but it is over, and it either ended with the \
            install or is too general to report once recovered."
            .into(),
        Err(Fault::Unknown(gap)) => format!("It cannot be decided: {}.", gap.reason),
        Err(Fault::Broken(reason)) => format!("The rule broke on it: {reason}."),
    }
}
