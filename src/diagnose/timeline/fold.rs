//! Folds entries that are alike and close in time into one moment, and words it.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::entries::{Entry, What};
use crate::base::text::{counted, listed, one_line, shorten};
use crate::base::time::{MINUTE, Time};
use crate::report::{Moment, MomentKind, Severity};

const LONGEST_DETAIL: usize = 240;

/// How far apart entries may be and still fold.
#[derive(Clone, Copy)]
pub(super) enum Grain {
    Component,
    /// Across components. What ended during the install becomes one moment of each kind.
    Cluster {
        installed: Option<Time>,
    },
}

/// Never empty, and oldest first.
pub(super) struct Group<'e> {
    entries: Vec<&'e Entry<'e>>,
    pub(super) is_install: bool,
}

#[derive(PartialEq, Eq, Hash)]
enum Key<'e> {
    Install(MomentKind),
    Alike { what: What<'e>, kind: &'e str, component: Option<&'e str>, is_ongoing: bool },
}

/// The entries must be sorted by their start.
pub(super) fn groups<'e>(entries: &'e [Entry<'e>], grain: Grain) -> Vec<Group<'e>> {
    let mut groups: Vec<Group> = Vec::new();
    let mut open: FxHashMap<Key, usize> = FxHashMap::default();
    for entry in entries {
        let &Entry { what, kind, component, is_ongoing, .. } = entry;
        let (key, gap) = match grain {
            Grain::Cluster { installed: Some(end) } if entry.last <= end && !is_ongoing => {
                (Key::Install(kind_of(what)), i64::MAX)
            }
            Grain::Cluster { .. } => {
                (Key::Alike { what, kind, component: None, is_ongoing }, 10 * MINUTE)
            }
            Grain::Component => (Key::Alike { what, kind, component, is_ongoing }, 2 * MINUTE),
        };
        let is_near = |group: &&mut Group| {
            group.entries.last().is_some_and(|newest| entry.first.since(newest.first) <= gap)
        };
        match open.get(&key).map(|index| &mut groups[*index]).filter(is_near) {
            Some(group) => group.entries.push(entry),
            None => {
                groups.push(Group {
                    entries: vec![entry],
                    is_install: matches!(key, Key::Install(_)),
                });
                open.insert(key, groups.len() - 1);
            }
        }
    }
    groups
}

fn kind_of(what: What) -> MomentKind {
    match what {
        What::Condition { .. } => MomentKind::Condition,
        What::Reboot => MomentKind::Reboot,
        What::Crash { .. } => MomentKind::Crash,
        What::Event { .. } => MomentKind::Events,
    }
}

impl<'e> Group<'e> {
    pub(super) fn kind(&self) -> MomentKind {
        kind_of(self.entries[0].what)
    }

    pub(super) fn first(&self) -> Time {
        self.entries[0].first
    }

    pub(super) fn count(&self) -> u64 {
        self.entries.iter().map(|entry| entry.count).sum()
    }

    pub(super) fn is_ongoing(&self) -> bool {
        self.entries[0].is_ongoing
    }

    /// Only a finding can be worse than a warning.
    pub(super) fn severity(&self) -> Severity {
        if self.entries[0].is_bad && !self.is_install { Severity::Warning } else { Severity::Info }
    }

    pub(super) fn moment(&self) -> Moment {
        let components = self.commonest(|entry| entry.component);
        let mut nodes = self.commonest(|entry| entry.node);
        nodes.sort_unstable();
        Moment {
            time: self.first(),
            until: self
                .entries
                .iter()
                .map(|entry| entry.last)
                .max()
                .filter(|last| *last > self.first()),
            kind: self.kind(),
            severity: self.severity(),
            component: components
                .first()
                .filter(|_| components.len() == 1)
                .map(|name| (*name).into()),
            components: components.iter().map(|name| (*name).into()).collect(),
            finding: None,
            nodes: nodes.iter().map(|node| (*node).into()).collect(),
            text: if self.is_install { self.of_install() } else { self.text(&components, &nodes) },
            count: self.count(),
        }
    }

    fn commonest(&self, part: impl Fn(&Entry<'e>) -> Option<&'e str>) -> Vec<&'e str> {
        let mut counts: FxHashMap<&str, u64> = FxHashMap::default();
        for entry in &self.entries {
            if let Some(value) = part(entry) {
                *counts.entry(value).or_default() += entry.count;
            }
        }
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_unstable_by_key(|(value, count)| (Reverse(*count), *value));
        counts.into_iter().map(|(value, _)| value).collect()
    }

    fn of_install(&self) -> String {
        let among = |part: fn(&Entry<'e>) -> Option<&'e str>| listed(&self.commonest(part));
        match self.entries[0].what {
            What::Condition { .. } => "During the install, conditions changed".into(),
            What::Reboot => format!("During the install, {} rebooted", self.who(&[])),
            What::Crash { .. } => {
                format!(
                    "During the install, containers crashed: {}",
                    among(|entry| Some(entry.detail))
                )
            }
            What::Event { .. } => {
                let reason = |entry: &Entry<'e>| match entry.what {
                    What::Event { reason } => Some(reason),
                    _ => None,
                };
                format!("During the install, warnings: {}", among(reason))
            }
        }
    }

    /// The first entry supplies the wording and the detail.
    fn text(&self, components: &[&str], nodes: &[&str]) -> String {
        let (first, who) = (self.entries[0], self.who(components));
        let still = if first.is_ongoing { " (still)" } else { "" };
        let detail = match one_line(&shorten(first.detail, LONGEST_DETAIL)) {
            _ if first.kind == "Node" && nodes.len() > 1 => format!(": {}", listed(nodes)),
            detail if detail.is_empty() => detail,
            detail => format!(": {detail}"),
        };
        match first.what {
            What::Condition { name, status } => format!("{name}={status}{still} on {who}{detail}"),
            What::Reboot => format!("Reboot of {who}{detail}"),
            What::Crash { code, reason } => {
                let reason =
                    if matches!(reason, "" | "Error") { "" } else { &format!(" ({reason})") };
                let containers = listed(&self.commonest(|entry| Some(entry.detail)));
                format!("Exit code {code}{reason}{still} from {containers} in {who}")
            }
            What::Event { reason } => format!("{reason} on {who}{detail}"),
        }
    }

    /// "node a", "operators dns and etcd", or "40 pods of dns and etcd".
    fn who(&self, components: &[&str]) -> String {
        let kind = self.entries[0].kind;
        let noun = match kind {
            "ClusterVersion" => return kind.into(),
            "ClusterOperator" => "operator".into(),
            "MachineConfigPool" => "pool".into(),
            "Node" | "Pod" | "Deployment" | "Job" | "Namespace" => kind.to_lowercase(),
            _ => kind.to_owned(),
        };
        let objects: FxHashSet<_> =
            self.entries.iter().map(|entry| (entry.component, entry.name)).collect();
        match (objects.len(), kind) {
            (1, _) => format!("{noun} {}", self.entries[0].name),
            (_, "ClusterOperator" | "MachineConfigPool") => {
                format!("{noun}s {}", listed(&self.commonest(|entry| Some(entry.name))))
            }
            (many, _) if kind == "Node" || components.is_empty() => counted(many, &noun),
            (many, _) => format!("{} of {}", counted(many, &noun), listed(components)),
        }
    }
}
