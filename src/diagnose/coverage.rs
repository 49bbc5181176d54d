//! Says what was checked and what could not be, in a few lines. Pure.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::base::text::{counted, listed};
use crate::base::time::span;
use crate::base::version::Version;
use crate::catalog::Rule;
use crate::catalog::plan::Plan;
use crate::cluster::job::{INSTALL, JOB};
use crate::cluster::object::Object;
use crate::cluster::snapshot::{Origin, Snapshot};
use crate::cluster::topology::Collector;
use crate::cluster::vitals::{VITALS, Vital};
use crate::cluster::world::World;
use crate::diagnose::eval::{Conclusion, unread_places};
use crate::report::{Coverage, Missing, Problem, RuleCoverage};

pub(crate) fn of(conclusions: &[(&Rule, Conclusion)], plan: &Plan, world: World) -> Coverage {
    let rules = conclusions.iter().map(|(rule, conclusion)| RuleCoverage {
        rule: rule.id.clone(),
        component: rule.component.clone(),
        outcome: conclusion.outcome(),
        reason: conclusion.reason(),
        unread: match conclusion {
            Conclusion::Found(_) | Conclusion::PartlyClear(_) => {
                unread_places(rule, plan, world).into_iter().collect()
            }
            _ => Vec::new(),
        },
    });
    Coverage {
        rules: rules.collect(),
        problems: problems(world.snapshot),
        missing: if has_no_cluster(world) { Vec::new() } else { missing(conclusions) },
        notes: notes(world),
        journals: journals(world),
        outcomes: BTreeMap::new(),
    }
}

/// A job's cluster is gone once the job has ended, and an install that failed early never had one.
fn has_no_cluster(world: World) -> bool {
    let objects = &world.snapshot.objects;
    let has_api = |install: &Object| install.text("stage") == Some("operators");
    let has_ended = objects.of(JOB).iter().any(|job| job.text("result").is_some());
    has_ended || (world.snapshot.facts.install_failed && !objects.of(INSTALL).iter().any(has_api))
}

/// An object that lacks its state is as good as a damaged file, except while an install fills it in.
fn problems(snapshot: &Snapshot) -> Vec<Problem> {
    let vital = VITALS.iter().flat_map(|vital| vital.objects(snapshot));
    let gathered =
        vital.filter(|object| object.pasted_at.is_none() && !snapshot.facts.is_installing());
    let stateless = gathered.filter_map(|object| {
        let reason = format!("{} has no {}", object.subject(), Vital::lacked_by(object)?);
        Some(Problem { file: object.file.to_string(), reason })
    });
    snapshot.problems.iter().cloned().chain(stateless).collect()
}

/// Gaps that one command would fill are reported together.
fn missing(conclusions: &[(&Rule, Conclusion)]) -> Vec<Missing> {
    let mut by_collector: BTreeMap<&Collector, (usize, BTreeSet<&str>)> = BTreeMap::new();
    for (_, conclusion) in conclusions {
        let (Conclusion::NotChecked(gaps) | Conclusion::PartlyClear(gaps)) = conclusion else {
            continue;
        };
        let Some((gap, collector)) =
            gaps.iter().find_map(|gap| Some((gap, gap.collector.as_ref()?)))
        else {
            continue;
        };
        let (rules, arguments) = by_collector.entry(collector).or_default();
        *rules += 1;
        arguments.extend(gap.argument.as_deref());
    }
    let mut missing: Vec<Missing> = Vec::new();
    for (collector, (rules, arguments)) in by_collector {
        let arguments: Vec<&str> = arguments.into_iter().collect();
        let collect = collector.command_for(&arguments);
        match missing.iter_mut().find(|other| other.collect == collect) {
            Some(same) => {
                (same.what, same.rules) =
                    (format!("{} and {}", same.what, collector.what), same.rules + rules)
            }
            None => missing.push(Missing { what: collector.what.clone(), collect, rules }),
        }
    }
    missing.sort_by_key(|missing| Reverse(missing.rules));
    missing
}

fn journals(world: World) -> Vec<String> {
    let snapshot = world.snapshot;
    let hosts = snapshot.journals().iter().flat_map(|log| {
        let own = if let Origin::Journal { node, .. } = &log.origin { node.as_ref() } else { None };
        own.into_iter().chain(log.digest.hosts.iter().filter(move |_| own.is_none()))
    });
    let nodes: BTreeSet<&str> = hosts.map(|host| snapshot.objects.node_name(host)).collect();
    nodes.into_iter().map(Into::into).collect()
}

fn notes(world: World) -> Vec<String> {
    let (snapshot, topology) = (world.snapshot, world.topology);
    let (facts, collected, edition) = (&snapshot.facts, &snapshot.collected, &topology.catalog);
    let stream = |version: &str| Version::parse(version).map(|parsed| parsed.stream);
    let newest = facts.target_version.as_ref().or(facts.version.as_ref());
    let too_new = newest.filter(|version| stream(version) > stream(&edition.newest_release)).map(|version| {
        format!(
            "{version} is newer than the catalog, which dates from {} and knows releases up to {}. \
             General rules apply, but its own bugs are not known.",
            edition.date, edition.newest_release
        )
    });
    let broken = snapshot
        .objects
        .nodes()
        .filter(|node| node.condition("Ready").is_some() && !node.is_ready());
    let silent: Vec<&str> = broken
        .map(|name| name.name.as_str())
        .filter(|name| !snapshot.has_journal_of(name))
        .collect();
    let no_journal = (!silent.is_empty()).then(|| {
        format!("There is no journal of {}, which would say why it is not ready.", listed(&silent))
    });
    let audit_logs = (collected.audit_logs > 0).then(|| {
        format!(
            "The input holds {}, which no rule reads. Audit logs say who asked the API for what.",
            counted(collected.audit_logs, "audit log")
        )
    });
    let flagged = [
        (
            facts.job_failed && !collected.swept,
            "The input has no gather of the job's cluster, so the rules about a cluster could not be checked. If the job made one, add its gather-must-gather or gather-extra folder.",
        ),
        (
            collected.fallback,
            "The gather failed and fell back to the operators' own objects. Run `oc adm must-gather` again for the rest.",
        ),
        (
            collected.obfuscated,
            "The archive is obfuscated: names and addresses are not the real ones, and Secrets, ConfigMaps, CSRs and MachineConfigs may have been removed.",
        ),
        (
            facts.hosted,
            "This is a hosted cluster. Its control plane runs on the management cluster and needs that cluster's dump, from `hypershift dump cluster`.",
        ),
    ];
    let flagged = flagged.into_iter().filter(|(holds, _)| *holds).map(|(_, note)| note.to_owned());
    let shortfalls = VITALS.iter().filter_map(|vital| vital.shortfall(snapshot));
    let skews = snapshot.clock_offsets.iter().map(|(node, offset)| {
        let direction = if *offset > 0 { "ahead of" } else { "behind" };
        let amount = span(offset.abs());
        format!("Times from {node} are about {amount} {direction} the cluster's, and were corrected. Check its clock.")
    });
    shortfalls
        .chain(skews)
        .chain(too_new)
        .chain(no_journal)
        .chain(audit_logs)
        .chain(flagged)
        .collect()
}
