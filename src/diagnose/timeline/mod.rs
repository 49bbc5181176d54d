//! Puts what happened to a cluster in one order, with repeats folded. Pure.
//!
//! Updates and findings are landmarks, which are always shown. All else competes for the rest
//! of a screen or two, so a narrower filter shows more of what it covers.

mod entries;
mod fold;
mod landmarks;
mod query;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::base::order::sort_in_place;
use crate::base::time::Time;
use crate::cluster::filter::{any_allows, matches_nothing};
use crate::cluster::snapshot::Clock;
use crate::cluster::world::World;
use crate::report::timeline::Timeline;
use crate::report::{Finding, MomentKind, Severity};
use entries::Entry;
use fold::{Grain, Group};
pub(crate) use query::Query;

const MOST_MOMENTS: usize = 22;
/// This many other moments are shown even if the landmarks fill the screen.
const FEWEST_LESSER_MOMENTS: usize = 12;

pub(crate) fn of(world: World, findings: &[Finding], query: &Query) -> Timeline {
    let (snapshot, clock) = (world.snapshot, world.snapshot.clock);
    let mut timeline = Timeline {
        gathered_at: clock.shown(clock.now()),
        moments: Vec::new(),
        omitted: 0,
        notes: Vec::new(),
        problems: snapshot.problems.clone(),
    };
    if matches!(clock, Clock::Yearless(_)) {
        let note = "Nothing in the input gives a year. Say when it was collected with --at.";
        return Timeline { notes: vec![note.into()], ..timeline };
    }
    let (filter, period) = (&query.filter, query.filter.period(clock));
    let is_wanted = |entry: &Entry| {
        period.overlaps(entry.first, entry.last)
            && filter.admits_node(entry.node)
            && any_allows(&query.components, entry.component)
    };
    let mut entries = entries::of(world);
    let unfiltered = entries.len();
    timeline.notes =
        [filter.idle_nodes(snapshot), idle_components(query, &entries, findings, world)].concat();
    entries.retain(is_wanted);
    if entries.is_empty() && unfiltered > 0 && timeline.notes.is_empty() {
        timeline.notes.push(format!(
            "The filters match none of the {unfiltered} changes and events in the input."
        ));
    }
    sort_in_place(&mut entries, |a, b| a.first.cmp(&b.first));

    timeline.moments = landmarks::of(world, findings, query, period);
    let room = MOST_MOMENTS.saturating_sub(timeline.moments.len()).max(FEWEST_LESSER_MOMENTS);
    let is_narrowed =
        filter.has_period() || !filter.nodes.is_empty() || !query.components.is_empty();
    let fine = (query.all || is_narrowed).then(|| fold::groups(&entries, Grain::Component));
    let groups = fine.filter(|groups| query.all || groups.len() <= room).unwrap_or_else(|| {
        // A period that the user names is shown in detail, even within the install.
        let installed = snapshot.facts.installed.filter(|_| !filter.has_period());
        let mut groups = fold::groups(&entries, Grain::Cluster { installed });
        let cause = findings.first().filter(|finding| finding.severity >= Severity::Error);
        let focus = cause.and_then(|cause| cause.first_seen).or(clock.now());
        groups.sort_by_cached_key(|group| Reverse(weight(group, focus)));
        timeline.omitted = groups.len().saturating_sub(room);
        groups.truncate(room);
        groups
    });
    timeline.moments.extend(groups.iter().map(Group::moment));
    // Within a second, findings keep their rank and follow what they were found from.
    timeline.moments.sort_by_key(|moment| (moment.time, moment.kind));
    timeline
}

fn idle_components(
    query: &Query,
    entries: &[Entry],
    findings: &[Finding],
    world: World,
) -> Vec<String> {
    if query.components.is_empty() {
        return Vec::new();
    }
    let of_findings = findings.iter().flat_map(|finding| landmarks::components(finding, world));
    let known: BTreeSet<&str> =
        entries.iter().filter_map(|entry| entry.component).chain(of_findings).collect();
    let idle = query.components.iter().filter(|glob| !known.iter().any(|name| glob.matches(name)));
    idle.map(|glob| matches_nothing("component", glob.as_str(), &known)).collect()
}

/// `focus` is when the root cause began, or else the collection time.
fn weight(group: &Group, focus: Option<Time>) -> impl Ord + use<> {
    /// Fewer warning events than this are no burst.
    const BURST: u64 = 3;
    let kind = group.kind();
    let tier = match kind {
        _ if group.is_install => 4,
        MomentKind::Reboot => 4,
        _ if group.is_ongoing() => 3,
        MomentKind::Events if group.count() < BURST => 0,
        MomentKind::Events | MomentKind::Crash => 2,
        _ if group.severity() > Severity::Info => 2,
        _ => 1,
    };
    (tier, Reverse(focus.map(|focus| focus.since(group.first()).abs())))
}
