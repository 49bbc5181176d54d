//! Release versions, ranges of them, and whether a release has a fix.
//!
//! Every answer may be "unknown": nightly builds always say `.0`, and OKD's numbers do not
//! map to z-streams. This knows no particular release.

use std::cmp::Ordering;
use std::fmt;

const ARCHITECTURES: [&str; 7] =
    ["x86_64", "amd64", "aarch64", "arm64", "s390x", "ppc64le", "multi"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Version {
    /// Major and minor.
    pub(crate) stream: (u32, u32),
    position: Position,
}

/// Where a version stands within its stream.
#[derive(Clone, Debug, PartialEq)]
enum Position {
    /// `4.6`, or a build that cannot be placed.
    Anywhere,
    /// A branch build, by its date.
    Built(String),
    Numbered(u32, Stage, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Engineering,
    Feature,
    Candidate,
    Release,
}

impl Version {
    /// Also reads Kubernetes versions (`v1.27.6+1a2b3c4`) and typed ones (`4.6.0.rc3`).
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let text = text.trim().trim_start_matches('v').split('+').next()?;
        let bare = |arch: &&str| text.strip_suffix(arch)?.strip_suffix('-');
        let text = ARCHITECTURES.iter().find_map(bare).unwrap_or(text);
        let (major, rest) = leading_number(text)?;
        let (minor, rest) = leading_number(rest.strip_prefix('.')?)?;
        let (patch, rest) = match rest.strip_prefix('.').and_then(leading_number) {
            Some((patch, rest)) => (Some(patch), rest),
            None => (None, rest),
        };
        let position = Position::new(patch, rest.trim_start_matches(['-', '.']));
        Some(Self { stream: (major, minor), position })
    }

    pub(crate) fn is_whole_stream(&self) -> bool {
        self.position == Position::Anywhere
    }

    pub(crate) fn patch(&self) -> Option<u32> {
        match self.position {
            Position::Numbered(patch, ..) => Some(patch),
            Position::Anywhere | Position::Built(_) => None,
        }
    }

    /// `None` when the two cannot be ordered.
    pub(crate) fn compare(&self, other: &Self) -> Option<Ordering> {
        match (self.stream.cmp(&other.stream), &self.position, &other.position) {
            (Ordering::Equal, Position::Built(a), Position::Built(b)) => Some(a.cmp(b)),
            (Ordering::Equal, Position::Numbered(a, b, c), Position::Numbered(x, y, z)) => {
                Some((a, b, c).cmp(&(x, y, z)))
            }
            (Ordering::Equal, ..) => None,
            (unequal, ..) => Some(unequal),
        }
    }
}

impl Position {
    fn new(patch: Option<u32>, suffix: &str) -> Self {
        if suffix.is_empty() {
            return patch.map_or(Self::Anywhere, |patch| Self::Numbered(patch, Stage::Release, 0));
        }
        let stages = [("ec", Stage::Engineering), ("fc", Stage::Feature), ("rc", Stage::Candidate)];
        for (name, stage) in stages {
            if let Some(rest) = suffix.strip_prefix(name) {
                let number =
                    leading_number(rest.trim_start_matches('.')).map_or(0, |(number, _)| number);
                return Self::Numbered(patch.unwrap_or(0), stage, number);
            }
        }
        match suffix.find("-20").filter(|_| !suffix.contains("okd")) {
            Some(at) => {
                Self::Built(suffix[at..].chars().take("-2024-03-05-070809".len()).collect())
            }
            None => Self::Anywhere,
        }
    }
}

fn leading_number(text: &str) -> Option<(u32, &str)> {
    let end = text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len());
    Some((text[..end].parse().ok()?, &text[end..]))
}

/// Versions such as `4.6`, `>=4.10.7 <4.10.14` or `4.3 || 4.4`.
///
/// A bound of two numbers is the whole stream, pre-releases included.
#[derive(Clone, Debug, serde::Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Range {
    source: String,
    alternatives: Vec<Vec<Bound>>,
}

#[derive(Clone, Debug)]
struct Bound {
    allowed: &'static [Ordering],
    version: Version,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum RangeError {
    #[error("`{0}` is no version range")]
    Syntax(String),
    #[error("`{0}` holds no version: its bounds are reversed")]
    Reversed(String),
}

impl Range {
    pub(crate) fn parse(source: &str) -> Result<Self, RangeError> {
        let alternative = |text: &str| {
            let words = text.split([' ', ',']).filter(|word| !word.is_empty());
            let bounds = words.map(Bound::parse).collect::<Option<Vec<_>>>()?;
            (!bounds.is_empty()).then_some(bounds)
        };
        let alternatives = source.split("||").map(alternative).collect::<Option<Vec<_>>>();
        let alternatives = alternatives.ok_or_else(|| RangeError::Syntax(source.into()))?;
        if alternatives.iter().any(|bounds| is_reversed(bounds)) {
            return Err(RangeError::Reversed(source.into()));
        }
        Ok(Self { source: source.to_owned(), alternatives })
    }

    pub(crate) fn contains(&self, version: &Version) -> Option<bool> {
        any(self
            .alternatives
            .iter()
            .map(|bounds| all(bounds.iter().map(|bound| bound.allows(version)))))
    }
}

impl TryFrom<String> for Range {
    type Error = RangeError;

    fn try_from(source: String) -> Result<Self, RangeError> {
        Self::parse(&source)
    }
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.source)
    }
}

fn is_reversed(bounds: &[Bound]) -> bool {
    let rejects = |a: &Bound, b: &Bound| a.allows(&b.version) == Some(false);
    bounds.iter().any(|a| {
        let differ = |b: &&Bound| {
            a.version.stream != b.version.stream || {
                !a.version.is_whole_stream() && !b.version.is_whole_stream()
            }
        };
        bounds
            .iter()
            .filter(differ)
            .any(|b| a.allowed != b.allowed && rejects(a, b) && rejects(b, a))
    })
}

impl Bound {
    fn parse(word: &str) -> Option<Self> {
        use Ordering::{Equal, Greater, Less};
        let (operator, version) = word.split_at(word.find(|c: char| c.is_ascii_digit())?);
        let allowed: &[Ordering] = match operator {
            "" | "=" => &[Equal],
            "<" => &[Less],
            "<=" => &[Less, Equal],
            ">" => &[Greater],
            ">=" => &[Greater, Equal],
            _ => return None,
        };
        let is_junk = |parsed: &Version| {
            parsed.is_whole_stream()
                && version != format!("{}.{}", parsed.stream.0, parsed.stream.1)
        };
        Some(Self { allowed, version: Version::parse(version).filter(|parsed| !is_junk(parsed))? })
    }

    fn allows(&self, version: &Version) -> Option<bool> {
        let order = if self.version.is_whole_stream() {
            version.stream.cmp(&self.version.stream)
        } else {
            version.compare(&self.version)?
        };
        Some(self.allowed.contains(&order))
    }
}

/// Whether `version` has a fix that shipped in `fixed_in`.
///
/// An entry is a release, or a branch (`release-4.12`) whose z-stream is unknown. Fixes reach
/// newer branches first, so a stream newer than every entry has the fix.
pub(crate) fn has_fix(version: &Version, fixed_in: &[String]) -> Option<bool> {
    let fixes: Vec<Version> = fixed_in.iter().filter_map(|entry| parse_fix(entry)).collect();
    match fixes.iter().find(|fix| fix.stream == version.stream) {
        Some(fix) => version.compare(fix).map(Ordering::is_ge),
        None if fixes.is_empty() => None,
        None if fixes.iter().all(|fix| fix.stream < version.stream) => Some(true),
        None if fixes.iter().all(|fix| fix.stream > version.stream) => Some(false),
        None => None,
    }
}

pub(crate) fn parse_fix(entry: &str) -> Option<Version> {
    Version::parse(entry.strip_prefix("release-").unwrap_or(entry))
}

/// Three-valued "and": any false decides, and otherwise any unknown does.
pub(crate) fn all(answers: impl IntoIterator<Item = Option<bool>>) -> Option<bool> {
    any(answers.into_iter().map(|answer| answer.map(|yes| !yes))).map(|yes| !yes)
}

/// Three-valued "or": any true decides, and otherwise any unknown does.
pub(crate) fn any(answers: impl IntoIterator<Item = Option<bool>>) -> Option<bool> {
    let answers: Vec<_> = answers.into_iter().collect();
    let is_yes = answers.contains(&Some(true));
    (is_yes || !answers.contains(&None)).then_some(is_yes)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn within(version: &str, range: &str) -> Option<bool> {
        Range::parse(range).unwrap().contains(&Version::parse(version).unwrap())
    }

    #[test]
    fn a_stream_includes_its_pre_releases_and_other_spellings() {
        for version in ["4.6.0-rc.3", "4.6.rc3", "4.6.0.rc3", "4.6.9-x86_64", "4.6.0-0.okd-2020"] {
            assert_eq!(within(version, "4.6"), Some(true), "{version}");
            assert_eq!(within(version, "<4.6"), Some(false), "{version}");
        }
    }

    #[test]
    fn numbers_compare_as_numbers() {
        assert_eq!(within("4.9.30", "<4.10"), Some(true));
        assert_eq!(within("4.10.9", ">=4.10.7 <4.10.14"), Some(true));
        assert_eq!(within("4.10.14", ">=4.10.7 <4.10.14"), Some(false));
        assert_eq!(within("4.14.0-ec.2", "<4.14.0-rc.0"), Some(true));
        assert_eq!(within("5.0.0-ec.1", ">4.22 || 3.11"), Some(true));
    }

    #[test]
    fn nightlies_and_okd_are_unknown_against_a_z_stream() {
        assert_eq!(within("4.10.0-0.nightly-2022-03-29-152521", "<4.10.14"), None);
        assert_eq!(within("4.19.0-okd-scos.3", "<4.19.5"), None);
        assert_eq!(within("4.9.0-0.nightly-2022-03-29-152521", "<4.10.14"), Some(true));
        let bound = "<4.10.0-0.nightly-2022-04-01-000000";
        assert_eq!(within("4.10.0-0.nightly-arm64-2022-03-29-152521", bound), Some(true));
    }

    #[test]
    fn malformed_and_reversed_ranges_are_refused() {
        for range in ["", "4", "~4.6", "4.6.z", ">=4.10.14 <4.10.7", ">=4.12 <4.10"] {
            assert!(Range::parse(range).is_err(), "{range}");
        }
        assert!(Range::parse(">=4.10 <4.10.14").is_ok());
    }

    #[test]
    fn a_branch_says_nothing_of_its_own_z_streams() {
        let fixed_in = ["4.10.20".to_owned(), "release-4.11".to_owned()];
        let fixed = |version| has_fix(&Version::parse(version).unwrap(), &fixed_in);
        assert_eq!((fixed("4.10.19"), fixed("4.10.20")), (Some(false), Some(true)));
        assert_eq!(
            (fixed("4.9.1"), fixed("4.11.3"), fixed("4.12.0")),
            (Some(false), None, Some(true))
        );
    }
}
