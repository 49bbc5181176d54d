//! Reads what the user typed or pasted as a file, or as an object.

use std::ops::RangeInclusive;

use crate::catalog::plan::plural;

/// As `oc` abbreviates resources.
const SHORT_NAMES: [(&str, &str); 18] = [
    ("cm", "configmaps"),
    ("co", "clusteroperators"),
    ("crd", "customresourcedefinitions"),
    ("csr", "certificatesigningrequests"),
    ("csv", "clusterserviceversions"),
    ("deploy", "deployments"),
    ("ds", "daemonsets"),
    ("mc", "machineconfigs"),
    ("mcp", "machineconfigpools"),
    ("no", "nodes"),
    ("ns", "namespaces"),
    ("pdb", "poddisruptionbudgets"),
    ("po", "pods"),
    ("pv", "persistentvolumes"),
    ("pvc", "persistentvolumeclaims"),
    ("rs", "replicasets"),
    ("sts", "statefulsets"),
    ("svc", "services"),
];

/// `FILE`, `FILE:LINE` or `FILE:FIRST-LAST`.
#[derive(Debug, PartialEq)]
pub(crate) struct FileTarget<'t> {
    /// The whole path, or its last parts.
    pub(super) path: &'t str,
    pub(super) lines: Option<RangeInclusive<u64>>,
}

impl<'t> FileTarget<'t> {
    pub(crate) fn parse(text: &'t str) -> Self {
        let text = without_object(text.trim()).trim_start_matches("…/").trim_start_matches("./");
        let numbered = text.rsplit_once(':').and_then(|(path, numbers)| {
            let (first, last) = numbers.split_once('-').unwrap_or((numbers, numbers));
            Some(Self { path, lines: Some(first.parse().ok()?..=last.parse().ok()?) })
        });
        numbered.unwrap_or(Self { path: text, lines: None })
    }
}

/// Reports cite `KIND/NAME in FILE:LINE`, and that may be pasted whole.
fn without_object(citation: &str) -> &str {
    citation
        .rsplit_once(" in ")
        .filter(|_| starts_with_kind(citation))
        .map_or(citation, |(_, file)| file)
}

/// Evidence capitalizes a kind, and the folders of an archive are in lower case.
fn starts_with_kind(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_uppercase())
        && text.split_once('/').is_some_and(|(kind, _)| kind.chars().all(char::is_alphanumeric))
}

/// `KIND[.GROUP]/[NAMESPACE/]NAME`. An empty name stands for every object of the kind.
#[derive(Debug, PartialEq)]
pub(crate) struct ObjectTarget<'t> {
    pub(super) text: &'t str,
    /// The kind may have been typed in the singular or the plural, and only one reading exists.
    pub(super) plurals: [String; 2],
    pub(super) group: Option<&'t str>,
    pub(super) namespace: Option<&'t str>,
    pub(super) name: &'t str,
}

impl<'t> ObjectTarget<'t> {
    /// `None` for what can only be a file.
    pub(crate) fn parse(text: &'t str) -> Option<Self> {
        const FILE_ENDINGS: [&str; 5] = [".yaml", ".json", ".log", ".txt", ".gz"];
        let text = text.trim();
        let (kind, namespace, name) = match *text.split('/').collect::<Vec<_>>() {
            [kind, name] => (kind, None, name),
            [kind, namespace, name] => (kind, Some(namespace), name),
            // The name of a failed test may hold slashes.
            [kind, ..] if starts_with_kind(text) => (kind, None, &text[kind.len() + 1..]),
            _ => return None,
        };
        let is_file = FILE_ENDINGS.iter().any(|ending| name.ends_with(ending))
            || FileTarget::parse(text).lines.is_some();
        let (kind, group) =
            kind.split_once('.').map_or((kind, None), |(kind, group)| (kind, Some(group)));
        let kind = kind.to_ascii_lowercase();
        let expanded = SHORT_NAMES.iter().find(|(short, _)| *short == kind);
        let plurals = [expanded.map_or_else(|| plural(&kind), |(_, long)| (*long).into()), kind];
        (!is_file).then_some(Self { text, plurals, group, namespace, name })
    }

    pub(crate) fn is_pod(&self) -> bool {
        self.plurals.iter().any(|plural| plural == "pods")
    }

    /// Picks those of this name, or failing that, those whose name ends with it.
    pub(super) fn pick<T>(&self, all: Vec<T>, name_of: impl Fn(&T) -> &str) -> Vec<T> {
        let has_exact = all.iter().any(|one| name_of(one) == self.name);
        let ending = format!("-{}", self.name);
        let is_meant = |one: &T| match has_exact {
            true => name_of(one) == self.name,
            false => self.name.is_empty() || name_of(one).ends_with(&ending),
        };
        all.into_iter().filter(is_meant).collect()
    }
}
