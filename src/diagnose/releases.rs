//! Where a cluster's releases stand against the fixes of a bug, and what to do about it.

use crate::base::version::{Version, has_fix, parse_fix};
use crate::cluster::snapshot::Facts;

/// The versions whose code may be running: both ends of an update that has begun.
pub(super) fn running(facts: &Facts) -> Vec<&str> {
    let target = facts.target_version.as_deref().filter(|_| !facts.is_update_requested());
    let old_nodes = facts.source_version.as_deref().filter(|_| facts.is_updating());
    let mut versions: Vec<&str> =
        [old_nodes, facts.version.as_deref(), target].into_iter().flatten().collect();
    versions.dedup();
    versions
}

pub(super) fn is_fixed_in(version: &str, fixed_in: &[String]) -> Option<bool> {
    has_fix(&Version::parse(version)?, fixed_in)
}

pub(super) fn fix_in_stream<'f>(version: &str, fixed_in: &'f [String]) -> Option<&'f String> {
    let stream = Version::parse(version)?.stream;
    fixed_in.iter().find(|fix| parse_fix(fix).is_some_and(|fix| fix.stream == stream))
}

/// The first release of the cluster's stream, or else of its target's, that has the fix.
pub(super) fn first_fix(fixed_in: &[String], facts: &Facts) -> Option<String> {
    let first = |version: &String| match fix_in_stream(version, fixed_in) {
        Some(fix) => Version::parse(fix).map(|_| fix.clone()),
        // A fix that opened an older stream is in all of this one.
        None => {
            let (major, minor) = Version::parse(version)?.stream;
            let is_inherited = is_fixed_in(version, fixed_in)? && fixed_in.last()?.ends_with(".0");
            is_inherited.then(|| format!("{major}.{minor}.0"))
        }
    };
    facts.version.iter().chain(&facts.target_version).find_map(first)
}

/// "You run 4.18.9; this is fixed in 4.18.13; your target 4.18.11 is still affected."
///
/// `is_in_source` says that the code which must change is the one that an update starts from.
pub(super) fn way_out(fixed_in: &[String], is_in_source: bool, facts: &Facts) -> Option<String> {
    let current = facts.version.as_deref().or(facts.target_version.as_deref())?;
    let target = facts.target_version.as_deref().filter(|target| *target != current);
    let own = [Some(current), target].into_iter().flatten();
    let mut fixes: Vec<&String> = own.filter_map(|own| fix_in_stream(own, fixed_in)).collect();
    fixes.dedup();
    if fixes.is_empty() {
        fixes.extend(fixed_in);
    }
    let describe = |fix: &&String| match fix.strip_prefix("release-") {
        Some(stream) => format!("some {stream}.z"),
        None => (*fix).clone(),
    };
    let fixes = Some(fixes.iter().map(describe).collect::<Vec<_>>().join(" and "))
        .filter(|fixes| !fixes.is_empty())?;
    let outlook = target.map(|target| match is_fixed_in(target, fixed_in) {
        _ if is_in_source => "; the fix must be in the version you update from".into(),
        Some(true) => format!("; your target {target} has the fix"),
        Some(false) if fix_in_stream(target, fixed_in).is_none() => {
            format!("; no fix is listed for your target {target}")
        }
        Some(false) => format!("; your target {target} is still affected"),
        None => format!("; whether your target {target} has the fix is not known"),
    });
    Some(format!("You run {current}; this is fixed in {fixes}{}.", outlook.unwrap_or_default()))
}
