//! Decides how far each of a rule's bugs may be claimed, and what the way out is.

use crate::base::version::{self, Range, Version, has_fix, parse_fix};
use crate::catalog::expr::{Env, Expr, Fault};
use crate::catalog::{Basis, KnownBug, Rule};
use crate::cluster::snapshot::Facts;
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
        bugs.push(Bug {
            id: bug.id.clone(),
            url: bug.url.clone(),
            confidence: if is_pasted { confidence.min(Confidence::Suspected) } else { confidence },
            resolution: bug.resolution.clone(),
            duplicate_of: bug.duplicate_of.clone(),
            fixed_in: bug.fixed_in.clone(),
            to_confirm,
            note: match confidence {
                Confidence::Related if bug.basis == Basis::Generic => None,
                Confidence::Related => contradiction(bug, facts).map(|reason| sentence(&reason)),
                _ => way_out(bug, facts),
            },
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

/// The versions whose code may be running: both ends of an update that has begun.
fn running(facts: &Facts) -> Vec<&str> {
    let target = facts.target_version.as_deref().filter(|_| !facts.is_update_requested());
    let old_nodes = facts.source_version.as_deref().filter(|_| facts.is_updating());
    let mut versions: Vec<&str> =
        [old_nodes, facts.version.as_deref(), target].into_iter().flatten().collect();
    versions.dedup();
    versions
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
    let versions = at_fault(bug, facts);
    let is_fixed = !versions.is_empty()
        && versions.iter().all(|version| is_fixed_in(bug, version) == Some(true));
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
    let is_fixed_here = |version: &&str| fix_in_stream(bug, version).is_some();
    let is_certain = !is_known_affected || versions.iter().all(is_fixed_here);
    (is_fixed && is_certain).then(|| format!("{} has the fix{regression}", versions.join(" and ")))
}

fn is_fixed_in(bug: &KnownBug, version: &str) -> Option<bool> {
    has_fix(&Version::parse(version)?, &bug.fixed_in)
}

fn fix_in_stream<'b>(bug: &'b KnownBug, version: &str) -> Option<&'b String> {
    let stream = Version::parse(version)?.stream;
    bug.fixed_in.iter().find(|fix| parse_fix(fix).is_some_and(|fix| fix.stream == stream))
}

/// "You run 4.18.9; this is fixed in 4.18.13; your target 4.18.11 is still affected."
fn way_out(bug: &KnownBug, facts: &Facts) -> Option<String> {
    let current = facts.version.as_deref().or(facts.target_version.as_deref())?;
    let target = facts.target_version.as_deref().filter(|target| *target != current);
    let mut fixes: Vec<&String> = [Some(current), target]
        .into_iter()
        .flatten()
        .filter_map(|version| fix_in_stream(bug, version))
        .collect();
    fixes.dedup();
    if fixes.is_empty() {
        fixes.extend(&bug.fixed_in);
    }
    let describe = |fix: &&String| match fix.strip_prefix("release-") {
        Some(stream) => format!("some {stream}.z"),
        None => (*fix).clone(),
    };
    let fixes = Some(fixes.iter().map(describe).collect::<Vec<_>>().join(" and "))
        .filter(|fixes| !fixes.is_empty())?;
    let outlook = target.map(|target| match is_fixed_in(bug, target) {
        // The code that must change is the one that the update starts from.
        _ if bug.source.is_some() && bug.target.is_none() => {
            "; the fix must be in the version you update from".into()
        }
        Some(true) => format!("; your target {target} has the fix"),
        Some(false) => format!("; your target {target} is still affected"),
        None => format!("; whether your target {target} has the fix is not known"),
    });
    Some(format!("You run {current}; this is fixed in {fixes}{}.", outlook.unwrap_or_default()))
}

fn sentence(clause: &str) -> String {
    let mut letters = clause.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}
