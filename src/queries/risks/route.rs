//! The updates that a cluster may take, and whether an edge is about one of them.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::str::FromStr;

use regex::Regex;

use super::edge::Edge;
use crate::base::version::Version;
use crate::cluster::snapshot::Snapshot;

/// As the update service spells them, each with its name in release image tags.
const ARCHITECTURES: [(&str, &str); 5] = [
    ("amd64", "x86_64"),
    ("arm64", "aarch64"),
    ("ppc64le", "ppc64le"),
    ("s390x", "s390x"),
    ("multi", "multi"),
];

/// A release that the user names, such as `4.19.3`, `4.19.3+arm64` or `4.19.3-x86_64`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Target {
    version: String,
    architecture: Option<String>,
}

#[derive(Debug, thiserror::Error)]
#[error("name one release, such as 4.19.3 or 4.20.0-rc.1")]
pub(crate) struct NotARelease;

impl FromStr for Target {
    type Err = NotARelease;

    fn from_str(text: &str) -> Result<Self, NotARelease> {
        let text = text.trim().trim_start_matches('v');
        let split = |(name, tag): (&str, &str)| {
            let rest = text.strip_suffix(name).or_else(|| text.strip_suffix(tag))?;
            Some((rest.strip_suffix(['+', '-'])?, Some(name.to_owned())))
        };
        let (version, architecture) =
            ARCHITECTURES.into_iter().find_map(split).unwrap_or((text, None));
        let numbers: Vec<_> = version.split('-').next().unwrap_or_default().split('.').collect();
        let is_number = |part: &&str| part.parse::<u32>().is_ok_and(|n| n.to_string() == *part);
        if numbers.len() != 3 || !numbers.iter().all(is_number) || version.contains('+') {
            return Err(NotARelease);
        }
        Ok(Self { version: version.into(), architecture })
    }
}

/// Why it is unknown whether an edge is about an update.
#[derive(Debug, thiserror::Error)]
pub(super) enum Doubt {
    #[error("its `from` is no regular expression: {0}")]
    BadPattern(String),
    #[error("it depends on the architecture, which the input does not give")]
    NoArchitecture,
    #[error("the input does not give the version to update from")]
    NoVersion,
    #[error("it applies from only some {stream} releases, and {from} is no numbered release")]
    BranchBuild { stream: String, from: String },
}

pub(super) struct Route {
    pub(super) from: Option<String>,
    pub(super) to: String,
    architecture: Option<String>,
}

impl Route {
    /// The newest target first.
    pub(super) fn all(snapshot: &Snapshot, target: Option<&Target>) -> Vec<Self> {
        let facts = &snapshot.facts;
        let pending = facts.target_version.as_ref().filter(|_| !facts.is_installing());
        let mut targets = match (target, pending) {
            (Some(target), _) => vec![target.version.clone()],
            (None, Some(pending)) => vec![pending.clone()],
            (None, None) => offered(snapshot),
        };
        targets.sort_by(|a, b| order(b, a).then(b.cmp(a)));
        targets.dedup();
        let architecture = target
            .and_then(|target| target.architecture.clone())
            .or_else(|| architecture(snapshot));
        // A release that is being applied is where any further update starts.
        let applied = facts.target_version.as_ref().filter(|_| !facts.is_update_requested());
        let route = |to: String| Self {
            from: applied.filter(|applied| **applied != to).or(facts.version.as_ref()).cloned(),
            to,
            architecture: architecture.clone(),
        };
        targets.into_iter().map(route).collect()
    }

    /// Whether an edge to this target is about this update, or why that is unknown.
    pub(super) fn takes(&self, edge: &Edge) -> Result<bool, Doubt> {
        let pattern = Regex::new(&edge.from).map_err(|_| Doubt::BadPattern(edge.from.clone()))?;
        let architectures = match &self.architecture {
            Some(known) => vec![known.as_str()],
            None => ARCHITECTURES.map(|(name, _)| name).to_vec(),
        };
        let mut answers = BTreeSet::new();
        for architecture in architectures {
            let is_meant = edge.architecture.as_ref().is_none_or(|meant| meant == architecture);
            answers.insert(is_meant && self.starts_at(&pattern, architecture)?);
        }
        match answers.len() {
            1 => Ok(answers.contains(&true)),
            _ => Err(Doubt::NoArchitecture),
        }
    }

    fn starts_at(&self, pattern: &Regex, architecture: &str) -> Result<bool, Doubt> {
        /// More than any stream has had.
        const PATCHES: u32 = 100;
        const PREVIEWS: u32 = 10;
        let matches = |version: &str| pattern.is_match(&format!("{version}+{architecture}"));
        let from = match &self.from {
            _ if pattern.as_str() == ".*" => return Ok(true),
            Some(from) => from,
            None => return Err(Doubt::NoVersion),
        };
        let Some(build) = Version::parse(from).filter(|_| release(from).is_none()) else {
            return Ok(matches(from));
        };
        // A CI or nightly build always says `.0`, wherever in its stream it stands.
        let stream = format!("{}.{}", build.stream.0, build.stream.1);
        let patches = (0..PATCHES).filter(|patch| matches(&format!("{stream}.{patch}"))).count();
        let is_preview = |stage| (0..PREVIEWS).any(|n| matches(&format!("{stream}.0-{stage}.{n}")));
        match patches as u32 {
            PATCHES => Ok(true),
            0 if !["ec", "fc", "rc"].into_iter().any(is_preview) => Ok(matches(from)),
            _ => Err(Doubt::BranchBuild { stream, from: from.clone() }),
        }
    }
}

/// The version, if it is a numbered release and no branch build.
pub(super) fn release(version: &str) -> Option<Version> {
    let parsed = Version::parse(version)?;
    let first = Version::parse(&format!("{}.{}.0", parsed.stream.0, parsed.stream.1))?;
    parsed.compare(&first).map(|_| parsed)
}

/// Orders releases by version. Text that is no release comes first.
pub(super) fn order(a: &str, b: &str) -> Ordering {
    match (release(a), release(b)) {
        (Some(a), Some(b)) => a.compare(&b).unwrap_or(Ordering::Equal),
        (a, b) => a.is_some().cmp(&b.is_some()),
    }
}

fn offered(snapshot: &Snapshot) -> Vec<String> {
    let Some(cluster_version) = snapshot.objects.cluster_version() else { return Vec::new() };
    let versions = |list, path| {
        cluster_version.value.at(list).items().iter().filter_map(move |update| update.text(path))
    };
    let conditional = versions("status.conditionalUpdates", "release.version");
    versions("status.availableUpdates", "version").chain(conditional).map(Into::into).collect()
}

/// That of the release, which is `multi` for a multi-architecture one whatever the nodes are.
fn architecture(snapshot: &Snapshot) -> Option<String> {
    let stated = snapshot.objects.cluster_version().and_then(|cluster_version| {
        let loaded = || cluster_version.condition("ReleaseAccepted")?.text("message");
        let from_message = || loaded()?.split_once("architecture=\"")?.1.split('"').next();
        cluster_version.text("status.desired.architecture").or_else(from_message)
    });
    let of_nodes: BTreeSet<_> = snapshot
        .objects
        .nodes()
        .filter_map(|node| node.text("status.nodeInfo.architecture"))
        .collect();
    let of_nodes = if of_nodes.len() > 1 { Some("multi") } else { of_nodes.first().copied() };
    stated.filter(|name| !name.is_empty()).or(of_nodes).map(str::to_ascii_lowercase)
}
