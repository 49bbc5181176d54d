//! Decides how far each of a rule's bugs may be claimed, and what the way out is.

use crate::base::version::{self, Range, Version};
use crate::catalog::expr::{Env, Expr, Fault};
use crate::catalog::{Basis, KnownBug, Rule};
use crate::cluster::snapshot::Facts;
use crate::diagnose::releases::{first_fix, fix_in_stream, is_fixed_in, running, way_out};
use crate::report::{Bug, Confidence};

const PASTED: &str =
    "Analyze a must-gather or journal from the cluster itself; pasted text cannot confirm a bug.";

pub(super) fn of(rule: &Rule, is_pasted: bool, env: &Env) -> Result<Vec<Bug>, Fault> {
    let mut bugs = Vec::new();
    for bug in &rule.bugs {
        let (confidence, why) = judge(bug, env)?;
        let to_confirm = match (confidence, &bug.to_confirm) {
            (Confidence::Confirmed, _) if is_pasted => Some(PASTED.to_owned()),
            (Confidence::Suspected, Some(advice)) => Some(advice.render(env)?),
            (Confidence::Suspected, None) => Some(format!("Settle this: {why}.")),
            _ => None,
        };
        let facts = &env.world.snapshot.facts;
        let (record, fixed_in) = (bug.record(), bug.fixed_in());
        bugs.push(Bug {
            id: bug.id.clone(),
            url: bug.url.clone().or_else(|| record?.url(&bug.id)).unwrap_or_default(),
            title: record.map(|record| record.title.clone()),
            aliases: record.map(|record| record.ids_other_than(&bug.id)).unwrap_or_default(),
            confidence: if is_pasted { confidence.min(Confidence::Suspected) } else { confidence },
            resolution: bug.resolution.clone(),
            duplicate_of: bug.duplicate_of.clone(),
            fix: first_fix(&fixed_in, facts),
            to_confirm,
            note: match confidence {
                Confidence::Related if bug.basis == Basis::Generic => None,
                Confidence::Related => contradiction(bug, facts).map(|reason| sentence(&reason)),
                _ => way_out(&fixed_in, bug.source.is_some() && bug.target.is_none(), facts),
            },
            fixed_in,
        });
    }
    Ok(bugs)
}

/// The confidence that gathered evidence would earn, and why.
pub(crate) fn judge(bug: &KnownBug, env: &Env) -> Result<(Confidence, String), Fault> {
    let first = |clauses: &[Expr], wanted: bool| -> Result<Option<String>, Fault> {
        for clause in clauses {
            if env.holds(Some(clause))? == wanted {
                return Ok(Some(clause.source.clone()));
            }
        }
        Ok(None)
    };
    Ok(if bug.basis == Basis::Generic {
        (Confidence::Related, "its text is generic".into())
    } else if let Some(why) = contradiction(bug, &env.world.snapshot.facts) {
        (Confidence::Related, why)
    } else if let Some(clause) = first(&bug.ruled_out_by, true)? {
        (Confidence::Related, format!("`{clause}` rules it out"))
    } else if let Some(clause) = first(&bug.suspected_by, false)? {
        (Confidence::Related, format!("`{clause}` is not known to hold"))
    } else if let Some(clause) = first(&bug.confirmed_by, false)? {
        (Confidence::Suspected, format!("`{clause}` is not known to hold"))
    } else if bug.basis == Basis::Derived && bug.confirmed_by.is_empty() {
        (Confidence::Suspected, "no source shows this text with this bug".into())
    } else {
        (Confidence::Confirmed, "its evidence holds, and no version contradicts it".into())
    })
}

/// Of the update under way, or else of the last one.
fn target(facts: &Facts) -> Option<&str> {
    facts
        .target_version
        .as_deref()
        .or(facts.version.as_deref().filter(|_| !facts.is_update_requested()))
}

/// The versions that must have the fix for the bug to be gone.
fn at_fault<'f>(bug: &KnownBug, facts: &'f Facts) -> Vec<&'f str> {
    match (&bug.source, &bug.target, &bug.running) {
        (Some(_), None, None) => facts.source_version.as_deref().into_iter().collect(),
        (None, Some(_), None) => target(facts).into_iter().collect(),
        _ => running(facts),
    }
}

fn contradiction(bug: &KnownBug, facts: &Facts) -> Option<String> {
    let within = |range: &Range, versions: &[&str]| {
        let each = versions.iter().map(|version| range.contains(&Version::parse(version)?));
        version::any(each).filter(|_| !versions.is_empty())
    };
    let checks = [
        ("updates from", &bug.source, facts.source_version.as_deref().into_iter().collect()),
        ("updates to", &bug.target, target(facts).into_iter().collect()),
        ("clusters on", &bug.running, running(facts)),
    ];
    let (versions, fixed_in) = (at_fault(bug, facts), bug.fixed_in());
    let is_fixed = !versions.is_empty()
        && versions.iter().all(|version| is_fixed_in(version, &fixed_in) == Some(true));
    let regression = if is_fixed { ", so this may be a regression" } else { "" };
    let mut is_known_affected = false;
    for (what, range, versions) in &checks {
        let Some(range) = range else { continue };
        match within(range, versions) {
            Some(false) => {
                return Some(format!(
                    "it affects {what} {range}, and this is {}{regression}",
                    versions.join(" to ")
                ));
            }
            answer => is_known_affected |= answer.is_some(),
        }
    }
    // A stated range is more exact than what can be inferred from a newer stream's fix.
    let is_fixed_here = |version: &&str| fix_in_stream(version, &fixed_in).is_some();
    let is_certain = !is_known_affected || versions.iter().all(is_fixed_here);
    (is_fixed && is_certain).then(|| format!("{} has the fix{regression}", versions.join(" and ")))
}

fn sentence(clause: &str) -> String {
    let mut letters = clause.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}
