//! A known bug, apart from any rule: what is seen, where, and which releases have the fix.

use serde::Deserialize;

use super::file::Basis;
use super::plan::{LogsPlace, Place, StatusPlace, Watch};
use super::scalars::Quoted;
use super::tracker::url_of;
use crate::base::glob::Glob;
use crate::base::pattern::Pattern;
use crate::base::version::{Range, Version, has_fix, parse_fix};
use crate::cluster::topology::Topology;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Record {
    pub(crate) id: String,
    /// For a tracker that the id does not tell.
    url: Option<String>,
    pub(crate) title: String,
    pub(crate) component: String,
    pub(crate) seen: Option<String>,
    pub(crate) workaround: Option<String>,
    /// Oldest first.
    #[serde(default)]
    pub(crate) fixes: Vec<Fix>,
    /// Streams whose notes list it as a known issue.
    #[serde(default)]
    pub(crate) known_in: Vec<Quoted>,
    /// Ids that are not in `fixes`.
    #[serde(default)]
    pub(crate) aliases: Vec<String>,
    pub(crate) affects: Option<Range>,
    #[serde(default)]
    pub(crate) failure: Vec<FailureKind>,
    /// With none, only a rule can link the bug.
    #[serde(default, rename = "in")]
    pub(crate) sites: Vec<Site>,
    #[serde(default)]
    pub(crate) platform: Vec<String>,
    pub(crate) network_type: Option<String>,
    pub(crate) topology: Option<ControlPlane>,
    /// A further condition, which only a person can check.
    pub(crate) feature: Option<String>,
    /// What its error or stack would probably hold, in lower case.
    #[serde(default)]
    pub(crate) words: Vec<String>,
    pub(crate) text: Option<Text>,
    pub(crate) source: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Fix {
    /// Each stream's backport has an id of its own.
    pub(crate) id: Option<String>,
    /// A release, or a branch as `release-4.12`.
    pub(crate) release: Quoted,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum FailureKind {
    Crash,
    Oom,
    NotReady,
    Degraded,
    UpdateStuck,
    InstallFails,
    Alert,
    /// Only lines or events.
    Log,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ControlPlane {
    SingleNode,
    Hosted,
}

/// Text that tells this bug from every other.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Text {
    pub(crate) pattern: Pattern,
    pub(crate) followed_by: Option<Pattern>,
    pub(crate) basis: Basis,
    /// Lines that it must match.
    pub(crate) sample: String,
}

/// Where the bug shows.
#[derive(Debug, Deserialize)]
#[serde(try_from = "SiteFile")]
pub(crate) enum Site {
    Logs(LogsPlace),
    Unit(String),
    Status(StatusPlace),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SiteFile {
    logs: Option<Glob>,
    pod: Option<Glob>,
    container: Option<Glob>,
    unit: Option<String>,
    operator: Option<Glob>,
    kind: Option<Glob>,
    namespace: Option<Glob>,
    condition: Option<Glob>,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "each place must be of exactly one sort; \
     use {{logs, pod, container}}, {{unit}} or {{operator, kind, namespace, condition}}"
)]
pub(crate) struct MixedSite;

impl TryFrom<SiteFile> for Site {
    type Error = MixedSite;

    fn try_from(file: SiteFile) -> Result<Self, MixedSite> {
        let SiteFile { logs, pod, container, unit, operator, kind, namespace, condition } = file;
        let is_status = operator.is_some() || kind.is_some() || namespace.is_some();
        let names_container = pod.is_some() || container.is_some();
        match (logs, unit, is_status, names_container) {
            (Some(namespace), None, false, _) => {
                Ok(Self::Logs(LogsPlace { namespace, pod, container }))
            }
            (None, Some(unit), false, false) => Ok(Self::Unit(unit)),
            (None, None, true, false) => {
                Ok(Self::Status(StatusPlace { operator, kind, namespace, condition, source: None }))
            }
            _ => Err(MixedSite),
        }
    }
}

/// Where a release stands against a bug. Ordered from the surest of having it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Standing {
    /// Its own stream has the bug, and no fix yet.
    Affected,
    /// Its stream is so many older than the oldest that is known to have had the bug. The bug may
    /// be newer, or the fix may have been backported without a note.
    Older(u32),
    /// It is a nightly build or the like, which cannot be placed within its stream.
    Unplaced,
    /// Its stream has no listed fix, though an older one has. Fixes reach newer branches first,
    /// so its later releases have the fix, and nothing says which.
    Unlisted,
    /// It has the fix, or predates the bug.
    Free,
}

impl Record {
    /// Its own id first.
    pub(crate) fn ids(&self) -> Vec<&str> {
        let backports = self.fixes.iter().filter_map(|fix| fix.id.as_ref());
        let mut ids = vec![self.id.as_str()];
        for id in backports.chain(&self.aliases) {
            if !ids.contains(&id.as_str()) {
                ids.push(id);
            }
        }
        ids
    }

    pub(crate) fn has_id(&self, id: &str) -> bool {
        self.ids().contains(&id)
    }

    pub(crate) fn ids_other_than(&self, id: &str) -> Vec<String> {
        self.ids().into_iter().filter(|other| *other != id).map(Into::into).collect()
    }

    /// The link for one of its ids.
    pub(crate) fn url(&self, id: &str) -> Option<String> {
        self.url.as_ref().map(|url| url.replace(&self.id, id)).or_else(|| url_of(id))
    }

    pub(crate) fn fixed_in(&self) -> Vec<String> {
        self.fixes.iter().map(|fix| fix.release.0.clone()).collect()
    }

    /// The id under which this release's stream got the fix.
    pub(crate) fn id_in_stream_of(&self, version: &Version) -> Option<&str> {
        self.fixes.iter().find(|fix| fix.stream() == Some(version.stream))?.id.as_deref()
    }

    pub(crate) fn standing(&self, version: &Version) -> Standing {
        let fixed: Vec<_> = self.fixes.iter().filter_map(Fix::stream).collect();
        let known = self.known_in.iter().filter_map(|stream| Version::parse(&stream.0));
        let known: Vec<_> = known.map(|stream| stream.stream).collect();
        let is_outside = |range: &Range| range.contains(version) == Some(false);
        let has_fix = has_fix(version, &self.fixed_in());
        if has_fix == Some(true) || self.affects.as_ref().is_some_and(is_outside) {
            return Standing::Free;
        }
        let (major, minor) = version.stream;
        match (has_fix, fixed.iter().chain(&known).min()) {
            (None, _) if fixed.contains(&version.stream) => Standing::Unplaced,
            _ if fixed.contains(&version.stream) || known.contains(&version.stream) => {
                Standing::Affected
            }
            (_, Some(oldest)) if version.stream < *oldest => {
                Standing::Older(if oldest.0 == major { oldest.1 - minor } else { u32::MAX })
            }
            (_, None) if self.affects.is_some() => Standing::Affected,
            _ => Standing::Unlisted,
        }
    }

    /// What the one pass must look for.
    pub(super) fn watch(&self, topology: &Topology) -> Option<Watch> {
        let text = self.text.as_ref()?;
        let place = |site: &Site| match site {
            Site::Logs(logs) => Place::Logs(logs.clone()),
            Site::Status(status) => Place::Status(status.clone()),
            Site::Unit(name) => {
                Place::Unit { name: name.clone(), identifiers: topology.identifiers_of(name) }
            }
        };
        Some(Watch {
            patterns: vec![text.pattern.clone()],
            followed_by: text.followed_by.clone(),
            places: self.sites.iter().map(place).collect(),
            ..Watch::default()
        })
    }
}

impl Fix {
    fn stream(&self) -> Option<(u32, u32)> {
        parse_fix(&self.release.0).map(|release| release.stream)
    }
}

impl Text {
    pub(crate) fn is_in(&self, text: &str) -> bool {
        let is_followed = |pattern: &Pattern| text.lines().any(|line| pattern.is_match(line));
        text.lines().any(|line| self.pattern.is_match(line))
            && self.followed_by.as_ref().is_none_or(is_followed)
    }
}

#[cfg(test)]
mod tests {
    use super::Standing::{Affected, Free, Older, Unlisted, Unplaced};
    use super::*;
    use crate::formats::document::read_typed;

    fn standings<const N: usize>(keys: &str, versions: [&str; N]) -> [Standing; N] {
        let text = format!("{{id: A-1, title: T, component: c, source: [s], {keys}}}");
        let record: Record = read_typed(&text).unwrap();
        versions.map(|version| record.standing(&Version::parse(version).unwrap()))
    }

    const BACKPORTS: &str = "fixes: [{release: 4.16.43}, {release: 4.18.2}]";

    #[test]
    fn a_backport_frees_the_rest_of_its_stream_and_later_streams_are_free() {
        let versions = ["4.16.42", "4.16.43", "4.18.1", "4.18.2", "4.19.0-ec.1", "5.0.0"];
        assert_eq!(standings(BACKPORTS, versions), [Affected, Free, Affected, Free, Free, Free]);
    }

    #[test]
    fn a_stream_with_no_listed_fix_is_never_plainly_affected() {
        let versions = ["4.17.9", "4.15.3", "4.9.1", "4.18.0-0.nightly-2025-01-01-000000"];
        assert_eq!(standings(BACKPORTS, versions), [Unlisted, Older(1), Older(7), Unplaced]);
    }

    #[test]
    fn a_fix_wins_over_a_known_issue_of_its_stream() {
        let keys = "known_in: ['4.17', '4.18', '4.19'], fixes: [{release: 4.18.2}]";
        let versions = ["4.17.50", "4.18.1", "4.18.2", "4.19.1"];
        assert_eq!(standings(keys, versions), [Affected, Affected, Free, Free]);
    }

    #[test]
    fn a_release_from_before_the_bug_is_free() {
        let keys = "affects: '>=4.16.25', fixes: [{release: 4.16.30}]";
        assert_eq!(standings(keys, ["4.15.9", "4.16.24", "4.16.25"]), [Free, Free, Affected]);
    }
}
