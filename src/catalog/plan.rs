//! What the loaded rules need from an input: the kinds to parse and the text to watch for.
//!
//! The catalog writes it and ingest reads it, so neither has to know the other.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::BuildHasher;
use std::ops::Range;

use memchr::memmem;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::base::glob::Glob;
use crate::base::pattern::Pattern;
use crate::base::prefilter::Prefilter;
use crate::base::text::shorten;
use crate::base::value::Value;
use crate::cluster::job;
use crate::cluster::snapshot::{Container, Source};

#[derive(Debug, Default)]
pub(crate) struct Plan {
    /// By their names.
    kinds: FxHashMap<String, BTreeSet<Kind>>,
    plurals: BTreeSet<String>,
    /// If set, every resource but these is wanted too.
    all_but: Option<&'static [&'static str]>,
    /// Wanted in any group and namespace, by their plural.
    resources: BTreeSet<String>,
    pub(crate) watches: Vec<Watch>,
    /// The watches by their hashes, to find a twin without a scan.
    by_hash: FxHashMap<u64, Vec<WatchId>>,
    /// The bulky keys that no rule can see, which are not parsed.
    pub(crate) skipped_keys: Vec<(&'static str, Vec<&'static str>)>,
    /// For resources that are wanted only from some namespaces.
    only_within: BTreeMap<String, Vec<Glob>>,
    /// The namespaces whose events somebody selects. The others' are wanted only for their status.
    whole_events: Vec<Glob>,
    /// The watches that only rules which will not run have.
    pub(crate) idle: BTreeSet<WatchId>,
}

/// Bulky resources that have no status text, and so matter only to a rule that selects them.
pub(crate) const WITHOUT_STATUS: [&str; 7] = [
    "configmaps",
    "customresourcedefinitions",
    "endpoints",
    "endpointslices",
    "images",
    "machineconfigs",
    "secrets",
];

/// Most of a gather's YAML by size, and what makes each pod of a workload differ, by the parent
/// key. The parent keeps a label or an entry of a ConfigMap from being taken for one of these.
const BULKY_KEYS: &[(&str, &str)] = &[
    ("metadata", "managedFields generateName selfLink"),
    ("annotations", "kubectl.kubernetes.io/last-applied-configuration k8s.ovn.org/pod-networks"),
    ("annotations", "k8s.v1.cni.cncf.io/network-status k8s.v1.cni.cncf.io/networks-status"),
    ("ownerReferences", "blockOwnerDeletion uid"),
    ("involvedObject", "apiVersion fieldPath resourceVersion uid"),
    ("spec", "affinity securityContext template tolerations"),
    ("spec", "dnsPolicy enableServiceLinks preemptionPolicy schedulerName"),
    ("containers", OF_CONTAINERS),
    ("initContainers", OF_CONTAINERS),
    ("volumes", "configMap downwardAPI emptyDir hostPath projected"),
    ("status", "hostIPs images podIPs"),
    ("containerStatuses", OF_CONTAINER_STATUSES),
    ("initContainerStatuses", OF_CONTAINER_STATUSES),
    ("terminated", "containerID"),
    ("schema", "openAPIV3Schema"),
];
const OF_CONTAINERS: &str = "args command imagePullPolicy lifecycle livenessProbe readinessProbe \
    securityContext startupProbe terminationMessagePath terminationMessagePolicy volumeMounts";
const OF_CONTAINER_STATUSES: &str = "allocatedResources containerID imageID volumeMounts";

impl Plan {
    pub(crate) fn new() -> Self {
        let of_parent = |rows: &[(&'static str, &'static str)]| {
            (rows[0].0, rows.iter().flat_map(|(_, keys)| keys.split(' ')).collect())
        };
        let skipped_keys = BULKY_KEYS.chunk_by(|a, b| a.0 == b.0).map(of_parent).collect();
        Self { skipped_keys, ..Self::default() }
    }

    pub(crate) fn want_fields_of(&mut self, expressions: &str) {
        let is_named = |key: &str| {
            memmem::find_iter(expressions.as_bytes(), key).any(|at| {
                let (before, after) = (&expressions[..at], &expressions[at + key.len()..]);
                let is_field = before.ends_with(['.', '?']) && !before.ends_with("captures.");
                (is_field && !after.starts_with(char::is_alphanumeric))
                    || (before.ends_with(['"', '\'']) && after.starts_with(['"', '\'']))
            })
        };
        self.skipped_keys.iter_mut().for_each(|(_, keys)| keys.retain(|key| !is_named(key)));
    }

    /// An expression can see a key without naming it, as `size(pod.spec)` does. The built-in rules
    /// are tested with keys skipped, but a user's rule may do anything.
    pub(crate) fn want_all_fields(&mut self) {
        self.skipped_keys.clear();
    }

    pub(crate) fn want_within(&mut self, kind: Kind, namespace: &Glob) {
        let plural = plural(&kind.name);
        if self.plurals.insert(plural.clone()) || self.only_within.contains_key(&plural) {
            self.only_within.entry(plural).or_default().push(namespace.clone());
        }
        self.whole_events.extend(kind.includes_events().then(|| namespace.clone()));
        self.kinds.entry(kind.name.clone()).or_default().insert(kind);
    }

    pub(crate) fn want(&mut self, kind: Kind) {
        self.whole_events.extend(kind.includes_events().then(|| Glob::new("*")));
        self.want_status_of(kind);
    }

    pub(super) fn want_status_of(&mut self, kind: Kind) {
        self.only_within.remove(&plural(&kind.name));
        self.plurals.insert(plural(&kind.name));
        self.kinds.entry(kind.name.clone()).or_default().insert(kind);
    }

    pub(crate) fn want_resource(&mut self, plural: String) {
        self.resources.insert(plural);
    }

    pub(crate) fn want_all_but(&mut self, plurals: &'static [&'static str]) {
        self.all_but = Some(plurals);
    }

    /// Gives up the watches and the bulky resources that are not among these.
    pub(super) fn narrow_to(&mut self, watches: &BTreeSet<WatchId>, plurals: &BTreeSet<String>) {
        self.idle = (0..self.watches.len()).filter(|id| !watches.contains(id)).collect();
        self.plurals.retain(|own| plurals.contains(own) || !WITHOUT_STATUS.contains(&own.as_str()));
    }

    /// Rules that look for the same text in the same places share one watch.
    pub(crate) fn watch(&mut self, watch: Watch) -> WatchId {
        let alike = self.by_hash.entry(FxBuildHasher.hash_one(&watch)).or_default();
        if let Some(twin) = alike.iter().find(|id| self.watches[**id] == watch) {
            return *twin;
        }
        alike.push(self.watches.len());
        self.watches.push(watch);
        self.watches.len() - 1
    }

    pub(crate) fn filter(&self, watches: Vec<WatchId>) -> WatchFilter<'_> {
        let (filtered, unfiltered): (Vec<_>, _) = watches
            .into_iter()
            .partition(|id| self.watches[*id].patterns.iter().all(Pattern::has_prefilter));
        let patterns = filtered
            .iter()
            .flat_map(|&id| self.watches[id].patterns.iter().map(move |pattern| (pattern, id)));
        let literals = (patterns.clone())
            .flat_map(|(pattern, id)| pattern.literals().map(move |literal| (literal, id)));
        let caseless = patterns.filter_map(|(pattern, id)| Some((pattern.caseless_search()?, id)));
        WatchFilter { prefilter: Prefilter::new(literals).with_searches(caseless), unfiltered }
    }

    /// Whether a file of this resource is worth parsing.
    pub(crate) fn wants_resource(
        &self,
        group: &str,
        plural: &str,
        namespace: Option<&str>,
    ) -> bool {
        let is_within = |(globs, namespace): (&Vec<Glob>, &str)| {
            globs.iter().any(|glob| glob.matches(namespace))
        };
        (self.plurals.contains(plural)
            && self.only_within.get(plural).zip(namespace).is_none_or(is_within))
            || self.selects(group, "*")
            || self.resources.contains(plural)
            || self.all_but.is_some_and(|unwanted| !unwanted.contains(&plural))
    }

    fn selects(&self, group: &str, kind: &str) -> bool {
        self.kinds.get(kind).into_iter().flatten().any(|wanted| wanted.matches(group, kind))
    }

    pub(crate) fn wants_whole_events(&self, namespace: &str) -> bool {
        self.all_but.is_some()
            || self.resources.contains("events")
            || self.whole_events.iter().any(|glob| glob.matches(namespace))
    }

    pub(crate) fn wants_kind(&self, group: &str, kind: &str) -> bool {
        self.selects(group, kind)
            || self.selects(group, "*")
            || self.resources.iter().any(|wanted| *wanted == plural(kind))
            || self.all_but.is_some_and(|unwanted| !unwanted.contains(&plural(kind).as_str()))
    }
}

/// Narrows some watches down to those that are worth trying on a text.
pub(crate) struct WatchFilter<'a> {
    /// Its labels are watches.
    pub(crate) prefilter: Prefilter<'a>,
    /// These have a pattern with no literal, so they must be tried on everything.
    pub(crate) unfiltered: Vec<WatchId>,
}

/// A kind of object: `Pod`, `Network.config.openshift.io` or `*.operator.openshift.io`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Kind {
    pub(crate) name: String,
    pub(crate) group: Option<String>,
}

impl Kind {
    pub(crate) fn parse(text: &str) -> Self {
        match text.split_once('.') {
            Some((name, group)) => Self { name: name.into(), group: Some(group.into()) },
            None => Self { name: text.into(), group: None },
        }
    }

    fn includes_events(&self) -> bool {
        ["core", "events.k8s.io"].iter().any(|group| self.matches(group, "Event"))
    }

    pub(crate) fn matches(&self, group: &str, kind: &str) -> bool {
        match (self.name.as_str(), self.group.as_deref()) {
            // The registry and the samples operator have groups of their own below this one.
            ("*", Some(wanted)) => group.ends_with(wanted),
            (name, wanted) => name == kind && wanted.is_none_or(|wanted| wanted == group),
        }
    }
}

/// The resource name that Kubernetes derives from a kind.
pub(crate) fn plural(kind: &str) -> String {
    let kind = kind.to_ascii_lowercase();
    match kind.as_bytes() {
        [.., b't', b's'] => kind,
        [.., b's'] => kind + "es",
        [.., b'a' | b'e' | b'o', b'y'] => kind + "s",
        [.., b'y'] => format!("{}ies", &kind[..kind.len() - 1]),
        _ => kind + "s",
    }
}

pub(crate) type WatchId = usize;

/// Text to look for, and where.
#[derive(Debug, Default, PartialEq, Hash)]
pub(crate) struct Watch {
    /// Alternatives.
    pub(crate) patterns: Vec<Pattern>,
    pub(crate) unless: Option<Pattern>,
    /// Must match one of the next [`FOLLOWING_LINES`] lines.
    pub(crate) followed_by: Option<Pattern>,
    /// Captures whose values keep matches apart.
    pub(crate) per: Vec<String>,
    pub(crate) places: Vec<Place>,
    /// It is from a user's rule, whose every pattern is searched for in any pasted text.
    pub(crate) is_users: bool,
    /// Its lines only say that a problem has ended, and are never quoted.
    pub(crate) only_clears: bool,
}

/// Far enough for the frames of a Go panic.
pub(crate) const FOLLOWING_LINES: usize = 60;

impl Watch {
    /// False only if no alternative can match this text, escaped or not.
    pub(crate) fn may_match(&self, text: &[u8]) -> bool {
        self.patterns.iter().any(|pattern| pattern.may_match(text))
    }

    /// The first alternative that matches unescaped text.
    pub(crate) fn matching(&self, text: &str) -> Option<&Pattern> {
        let pattern = self.patterns.iter().find(|pattern| pattern.is_match(text))?;
        self.unless.as_ref().is_none_or(|unless| !unless.is_match(text)).then_some(pattern)
    }

    /// Where the text matches.
    pub(crate) fn focus(&self, text: &str) -> Option<Range<usize>> {
        self.matching(text)?.find(text)
    }

    /// The named captures of a text that matches.
    pub(crate) fn captures(&self, text: &str) -> Value {
        const LONGEST_CAPTURE: usize = 400;
        let has_names = |pattern: &&Pattern| !pattern.capture_names().is_empty();
        let named = self.matching(text).filter(has_names).into_iter().flat_map(|pattern| {
            let captures = pattern.captures(text);
            pattern.capture_names().iter().filter_map(move |name| {
                let found = captures.as_ref()?.name(name)?;
                Some((name, shorten(found.as_str(), LONGEST_CAPTURE).into()))
            })
        });
        Value::map(named)
    }

    /// The values of the `per` captures, joined.
    pub(crate) fn group_of(&self, pattern: &Pattern, text: &str) -> String {
        let Some(captures) = self.per.first().and_then(|_| pattern.captures(text)) else {
            return String::new();
        };
        let value = |name: &String| captures.name(name).map_or("", |found| found.as_str());
        self.per.iter().map(value).collect::<Vec<_>>().join(" ")
    }
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub(crate) enum Place {
    Status(StatusPlace),
    Logs(LogsPlace),
    /// A unit's lines in any journal. No identifiers means every line.
    Unit {
        name: String,
        identifiers: Vec<String>,
    },
    /// A file that the topology names, or a glob over paths.
    File(Glob),
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub(crate) struct StatusPlace {
    pub(crate) operator: Option<Glob>,
    pub(crate) kind: Option<Glob>,
    pub(crate) namespace: Option<Glob>,
    pub(crate) condition: Option<Glob>,
    pub(crate) source: Option<Source>,
}

impl StatusPlace {
    /// It asks by name for what a step, a test or the installer printed.
    pub(crate) fn is_of_a_job(&self) -> bool {
        self.kind.as_ref().and_then(Glob::exact).is_some_and(|kind| job::KINDS.contains(&kind))
    }
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub(crate) struct LogsPlace {
    pub(crate) namespace: Glob,
    pub(crate) pod: Option<Glob>,
    pub(crate) container: Option<Glob>,
}

impl LogsPlace {
    pub(crate) fn covers(&self, log: &Container) -> bool {
        // An installer bundle names a container and nothing else.
        if log.namespace.is_empty() {
            let by_name = self.container.as_ref().map(|glob| glob.matches(&log.name));
            return by_name.unwrap_or_else(|| self.namespace.matches("") && self.pod.is_none());
        }
        // An unknown pod goes by its container's name, and may be any pod.
        self.namespace.matches(&log.namespace)
            && (log.pod == log.name || allows(&self.pod, &log.pod))
            && allows(&self.container, &log.name)
    }
}

/// An absent glob allows everything.
pub(crate) fn allows(glob: &Option<Glob>, name: &str) -> bool {
    glob.as_ref().is_none_or(|glob| glob.matches(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bulky_key_is_parsed_only_if_an_expression_names_it_as_a_field() {
        let is_skipped = |expression| {
            let mut plan = Plan::new();
            plan.want_fields_of(expression);
            plan.skipped_keys.iter().any(|(_, keys)| keys.contains(&"command"))
        };
        assert!(!["c.command[0]", "c.?command", "c['command']"].into_iter().any(is_skipped));
        let others = ["c.commands", "hit.captures.command", "text.contains('no such command')"];
        assert!(others.into_iter().all(is_skipped));
    }
}
