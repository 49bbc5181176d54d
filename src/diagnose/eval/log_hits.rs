//! Turns the tallies of single log files into one hit for each node or container.
//!
//! Group first, then sort, then slide: a window never mixes two hosts.

use std::collections::BTreeMap;

use super::recovery;
use crate::base::time::Time;
use crate::catalog::Signature;
use crate::catalog::plan::WatchId;
use crate::cluster::hit::Hit;
use crate::cluster::snapshot::{Captured, Line, Log, Origin, Tally, TallyKey};
use crate::cluster::world::World;
use crate::formats::journal;
use crate::report::{Evidence, Subject};

/// Text prevails in a log if it is on one line in this many.
const PREVALENT: u64 = 4;

/// Who logged it.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Speaker<'a> {
    subject: Option<Subject>,
    container: Option<&'a str>,
    is_pasted: bool,
}

type Sighting<'a> = (&'a Log, &'a Tally<Time>);

pub(super) fn of(signature: &Signature, world: World) -> Vec<Hit> {
    let mut clearings: BTreeMap<Speaker, Vec<Sighting>> = BTreeMap::new();
    for ((speaker, _), sightings) in
        signature.cleared_by.into_iter().flat_map(|watch| grouped(watch, world))
    {
        clearings.entry(speaker).or_default().extend(sightings);
    }
    let hit = |((speaker, _), sightings): ((Speaker, &str), Vec<Sighting>)| {
        let newest = *sightings
            .iter()
            .max_by_key(|(log, tally)| (!is_history(log), tally.last.time, log.dating.collected))?;
        let mut hit = hit_of(&speaker, &sightings, newest, signature, world)?;
        let is_cleared = clearings
            .get(&speaker)
            .into_iter()
            .flatten()
            .any(|clearing| is_later(*clearing, newest));
        // A journal that was captured separately ends when it was captured.
        let (log, _) = newest;
        let end = if log.loose { log.digest.last.max(hit.last) } else { log.dating.collected };
        // Lines that somebody chose to paste are about the problem, whenever they were logged.
        let is_excerpt = speaker.is_pasted && !log.digest.is_machine_written;
        hit.active = !is_cleared
            && !is_history(log)
            && !is_outlived(&hit, log, world)
            && (is_excerpt || recovery::is_active(&hit, end, signature, world));
        Some(hit)
    };
    grouped(signature.watch, world).into_iter().filter_map(hit).collect()
}

fn is_history(log: &Log) -> bool {
    log.dating.captured == Captured::Superseded
}

/// Whether a node's lines were captured well before a gather that shows the node to be ready.
fn is_outlived(hit: &Hit, log: &Log, world: World) -> bool {
    let silence = world.snapshot.clock.age(hit.last);
    let node = hit.subject.as_ref().filter(|subject| subject.kind == "Node");
    let node = node.and_then(|node| world.snapshot.objects.find(node));
    log.dating.captured == Captured::Apart
        && !log.loose
        && node.is_some_and(|node| node.is_ready())
        && silence.is_some_and(|silence| silence > world.topology.grace.quiet_after.0)
}

fn grouped<'a>(
    watch: WatchId,
    world: World<'a>,
) -> BTreeMap<(Speaker<'a>, &'a str), Vec<Sighting<'a>>> {
    let from = TallyKey { watch, host: None, group: String::new() };
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for log in world.snapshot.tallied[watch].iter().map(|at| &world.snapshot.logs[*at]) {
        for (key, tally) in
            log.digest.tallies.range(&from..).take_while(|(key, _)| key.watch == watch)
        {
            let speaker = speaker_of(log, key.host.as_deref(), world);
            groups.entry((speaker, key.group.as_str())).or_default().push((log, tally));
        }
    }
    groups
}

fn speaker_of<'a>(log: &'a Log, host: Option<&str>, world: World) -> Speaker<'a> {
    let objects = &world.snapshot.objects;
    let node = |name: &str| Subject::new("Node", None, objects.node_name(name));
    // A collector names a node's files, or their folder, for the node.
    let in_path = || {
        let mut names = log.file.rsplit('/').filter_map(|part| part.split('_').next());
        names.find(|name| !objects.named("Node", None, name).is_empty())
    };
    let (subject, container) = match &log.origin {
        Origin::Container(it) => {
            let namespace = Some(it.namespace.as_str()).filter(|namespace| !namespace.is_empty());
            let pod = Subject::new("Pod", namespace, &it.pod);
            let is_agent = world.topology.node_agents.contains(&it.name);
            let its_node = || objects.find(&pod).and_then(|pod| pod.node()).or_else(in_path);
            (Some(is_agent.then(its_node).flatten().map_or(pod, node)), Some(it.name.as_str()))
        }
        Origin::Journal { node: own, .. } => (own.as_deref().or(host).map(node), None),
        Origin::File(_) => (host.or_else(in_path).map(node), None),
        Origin::Text => (host.map(node), None),
    };
    Speaker { subject, container, is_pasted: log.origin.is_pasted() }
}

fn is_later((log, tally): Sighting, (other_log, other): Sighting) -> bool {
    match std::ptr::eq(log, other_log) {
        true => tally.last.number > other.last.number,
        false => tally.last.time.zip(other.last.time).is_some_and(|(a, b)| a > b),
    }
}

/// `None` if there are too few lines, or they did not last.
fn hit_of(
    speaker: &Speaker,
    sightings: &[Sighting],
    (log, tally): Sighting,
    signature: &Signature,
    world: World,
) -> Option<Hit> {
    let (oldest_log, oldest) = *sightings.iter().min_by_key(|(_, tally)| tally.first.time)?;
    let seconds = merged_seconds(sightings);
    let count = distinct_count(sightings, &seconds);
    let last = match signature.within {
        _ if count < signature.at_least => return None,
        Some(within) if !seconds.is_empty() => {
            Some(last_full_window(&seconds, signature.at_least, within)?)
        }
        _ => tally.last.time,
    };
    let first = oldest.first.time;
    if first.zip(last).is_some_and(|(first, last)| last.since(first) < signature.lasting) {
        return None;
    }
    let subject = speaker.subject.as_ref();
    let quote = |log: &Log, line: &Line| Evidence {
        file: log.file.to_string(),
        line: Some(line.number),
        object: subject.map(Subject::to_string),
        time: line.time,
        text: line.text.clone(),
        before: line.before.clone(),
        after: line.after.clone(),
    };
    let mut evidence = vec![quote(log, &tally.last)];
    evidence.extend((count > 1).then(|| quote(oldest_log, &oldest.first)));
    let object = subject.and_then(|subject| world.snapshot.objects.find(subject));
    let named_node =
        subject.filter(|subject| subject.kind == "Node").map(|node| node.name.as_str());
    let (operator, unit) = match &log.origin {
        Origin::Container(it) => (world.topology.operator_of("", Some(&it.namespace)), None),
        Origin::Journal { unit, .. } => (None, unit.as_deref()),
        Origin::File(_) | Origin::Text => (None, None),
    };
    let unit = unit.or(tally.last.identifier.as_deref());
    Some(Hit {
        subject: speaker.subject.clone(),
        node: named_node.or(object.and_then(|object| object.node())).map(Into::into),
        operator: operator.map(Into::into),
        container: speaker.container.map(Into::into),
        unit: unit.map(Into::into),
        source: None,
        reason: String::new(),
        text: journal::message(&tally.last.text).trim().to_owned(),
        uncut: None,
        captures: tally.last.captures.clone(),
        count,
        first,
        last,
        knows_onset: false,
        is_prevalent: count * PREVALENT >= log.digest.lines,
        active: true,
        pasted: speaker.is_pasted,
        evidence,
    })
}

/// Overlapping copies of a journal have the same seconds, so the larger count stands for both.
fn merged_seconds(sightings: &[Sighting]) -> Vec<(Time, u64)> {
    let mut merged: BTreeMap<Time, u64> = BTreeMap::new();
    for (_, tally) in sightings {
        let mut own: BTreeMap<Time, u64> = BTreeMap::new();
        for (second, count) in &tally.seconds {
            *own.entry(*second).or_default() += count;
        }
        for (second, count) in own {
            merged.entry(second).and_modify(|most| *most = count.max(*most)).or_insert(count);
        }
    }
    merged.into_iter().collect()
}

/// Exact while every second was kept. Beyond that, files whose spans overlap count once.
fn distinct_count(sightings: &[Sighting], seconds: &[(Time, u64)]) -> u64 {
    let mut tallies: Vec<&Tally<Time>> = sightings.iter().map(|(_, tally)| *tally).collect();
    tallies.sort_by_key(|tally| tally.first.time);
    let (mut total, mut largest, mut end) = (0, 0, None);
    for tally in tallies {
        if tally.first.time > end {
            total += std::mem::take(&mut largest);
        }
        (largest, end) = (tally.count.max(largest), tally.last.time.max(end));
    }
    (total + largest).max(seconds.iter().map(|(_, count)| count).sum())
}

/// The end of the latest span of `within` seconds that holds `at_least` lines.
fn last_full_window(seconds: &[(Time, u64)], at_least: u64, within: i64) -> Option<Time> {
    let (mut start, mut inside, mut found) = (0, 0, None);
    for (end, count) in seconds {
        inside += count;
        while end.since(seconds[start].0) > within {
            inside -= seconds[start].1;
            start += 1;
        }
        if inside >= at_least {
            found = Some(*end);
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(seconds: &[i64]) -> Vec<(Time, u64)> {
        seconds.iter().map(|second| (Time::from_seconds(*second).unwrap(), 1)).collect()
    }

    #[test]
    fn a_window_includes_both_of_its_edges() {
        assert_eq!(last_full_window(&at(&[10, 40, 70]), 3, 60), Time::from_seconds(70));
        assert_eq!(last_full_window(&at(&[10, 40, 71]), 3, 60), None);
    }

    #[test]
    fn a_stray_late_line_does_not_revive_an_old_burst() {
        assert_eq!(last_full_window(&at(&[10, 11, 12, 9000]), 3, 60), Time::from_seconds(12));
    }
}
