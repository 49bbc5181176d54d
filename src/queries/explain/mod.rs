//! Says why one rule concluded what it did.
//!
//! It decides nothing. The outcome, each clause's value and each bug's confidence come from the
//! code that `analyze` runs, so the two cannot disagree.

pub(crate) mod answer;
mod clauses;
mod inputs;
mod items;

use crate::base::text::{counted, one_line};
use crate::catalog::Rule;
use crate::catalog::plan::Plan;
use crate::cluster::world::World;

use crate::diagnose::eval::{self, Conclusion};
use crate::report::Finding;
use answer::{Binding, ClauseTally, Explanation, Ranked};

const MOST_MISSING: usize = 10;

/// `findings` are those of the whole report. `most` bounds each list of examples.
pub(crate) fn of(
    rule: &Rule,
    plan: &Plan,
    world: World,
    findings: &[Finding],
    most: usize,
) -> Explanation {
    let env = &mut eval::environment(rule, plan, world);
    let conclusion = eval::conclude(rule, plan, env);
    let inputs = inputs::of(rule, plan, env, most);
    let applies =
        rule.applies.iter().map(|clause| clauses::explain("applies", clause, rule, env)).collect();
    let (judged, missing) = match &conclusion {
        Conclusion::NotApplicable(_) => (items::Judged::default(), Vec::new()),
        Conclusion::NotChecked(gaps) | Conclusion::PartlyClear(gaps) => (
            items::of(rule, env, most),
            gaps.iter().take(MOST_MISSING).map(inputs::missing_data).collect(),
        ),
        Conclusion::Found(_) | Conclusion::Clear | Conclusion::Broken(_) => {
            (items::of(rule, env, most), Vec::new())
        }
    };
    Explanation {
        rule: rule.id.clone(),
        title: rule.title.clone(),
        outcome: conclusion.outcome(),
        why: why(&conclusion, rule, &inputs, &judged),
        missing,
        findings: ranked(rule, findings),
        applies,
        inputs,
        items_judged: judged.count,
        items_fired: judged.fired,
        when: judged.when,
        items: judged.shown,
        problems: world.snapshot.problems.clone(),
    }
}

fn ranked(rule: &Rule, findings: &[Finding]) -> Vec<Ranked> {
    let own = findings.iter().zip(1..).filter(|(finding, _)| finding.rule == rule.id);
    let ranked = |(finding, rank): (&Finding, usize)| {
        let cause = findings.iter().find(|cause| Some(&cause.id) == finding.caused_by.as_ref());
        Ranked {
            rank,
            caused_by_rule: cause.map(|cause| cause.rule.clone()),
            finding: finding.clone(),
        }
    };
    own.map(ranked).collect()
}

fn why(conclusion: &Conclusion, rule: &Rule, inputs: &[Binding], judged: &items::Judged) -> String {
    let reason = one_line(&conclusion.reason().unwrap_or_default());
    match conclusion {
        Conclusion::Found(_) if rule.for_each.is_empty() => "Every clause holds.".into(),
        Conclusion::Found(found) => format!(
            "It fired for {} of {}, which makes {}.",
            judged.fired,
            counted(judged.count, "item"),
            counted(found.len(), "finding")
        ),
        Conclusion::Clear => why_clear(rule, inputs, judged),
        Conclusion::NotApplicable(_) => format!("The rule {reason}."),
        Conclusion::NotChecked(_) | Conclusion::PartlyClear(_) => {
            format!("The answer depends on missing data: {reason}.")
        }
        Conclusion::Broken(_) => format!("The rule is at fault: {reason}."),
    }
}

fn why_clear(rule: &Rule, inputs: &[Binding], judged: &items::Judged) -> String {
    let is_decisive = |tally: &&ClauseTally| tally.fails == judged.count;
    let empty = || inputs.iter().filter(|input| input.count == Some(0));
    let looped = |input: &&Binding| rule.for_each.iter().any(|(_, over)| over.source == input.name);
    match (judged.count, judged.when.iter().find(is_decisive)) {
        (0, _) => match empty().find(looped) {
            Some(input) if input.fell_short > 0 => {
                format!(
                    "The text of `{}` matched, but fell short of what the rule demands.",
                    input.name
                )
            }
            Some(input) => {
                format!("`{}` matched nothing, so there was nothing to judge.", input.name)
            }
            None => "`for_each` gave nothing to judge.".into(),
        },
        (1, Some(tally)) => format!("`{}` is false.", tally.clause),
        (count, Some(tally)) => format!("`{}` is false for all {count} items.", tally.clause),
        (count, None) => {
            let nearest = judged.shown.first().map_or("", |item| &item.why);
            format!("{} judged, and none fired. The nearest: {nearest}", counted(count, "item"))
        }
    }
}
