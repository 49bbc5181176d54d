//! Accepted issues: findings that a team knows of, and does not want to fail its jobs.
//!
//! It reads a report and a list, and knows nothing of how findings come about.

use std::str::FromStr;

use serde::Deserialize;

use crate::base::time::{DAY, Time};
use crate::formats::document::{Mistake, read_typed};
use crate::report::{Acceptance, Finding, Report};

/// Users keep these files, so keys may be added but never changed.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct AcceptedIssues {
    accepted: Vec<Entry>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    fingerprint: Option<String>,
    rule: Option<String>,
    reason: String,
    expires: Option<Expiry>,
}

/// The last moment at which an entry holds. A date holds through the end of that day, in UTC.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
struct Expiry(Time);

impl TryFrom<String> for Expiry {
    type Error = <Time as FromStr>::Err;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let time: Time = text.parse()?;
        Ok(Self(if text.contains(':') { time } else { time.plus(DAY - 1) }))
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum BadFile {
    #[error("{}{}", .0.line.map(|line| format!("line {line}: ")).unwrap_or_default(), .0.message)]
    Yaml(Mistake),
    #[error("accepted[{0}] needs a `fingerprint` or a `rule`")]
    NoTarget(usize),
    #[error("accepted[{0}] needs a `reason`")]
    NoReason(usize),
}

impl AcceptedIssues {
    pub(crate) fn parse(text: &str) -> Result<Self, BadFile> {
        let issues: Self = read_typed(text).map_err(BadFile::Yaml)?;
        for (index, entry) in issues.accepted.iter().enumerate() {
            if entry.fingerprint.is_none() && entry.rule.is_none() {
                return Err(BadFile::NoTarget(index));
            }
            if entry.reason.trim().is_empty() {
                return Err(BadFile::NoReason(index));
            }
        }
        Ok(issues)
    }

    /// The ids that entries give, for the caller to check and bring up to date.
    pub(crate) fn rules(&mut self) -> impl Iterator<Item = &mut String> {
        self.accepted.iter_mut().filter_map(|entry| entry.rule.as_mut())
    }

    /// Accepting a cause accepts its consequences, which could not be fixed apart from it.
    pub(crate) fn apply(&self, report: &mut Report) {
        let now = report.cluster.gathered_at;
        for at in 0..report.findings.len() {
            let (earlier, rest) = report.findings.split_at_mut(at);
            let finding = &mut rest[0];
            let cause = earlier.iter().find(|cause| finding.caused_by.as_ref() == Some(&cause.id));
            let own =
                self.accepted.iter().find(|entry| entry.covers(finding) && entry.holds_at(now));
            let own = own.map(|entry| Acceptance {
                reason: entry.reason.clone(),
                expires: entry.expires.map(|expiry| expiry.0),
            });
            finding.accepted = own.or_else(|| cause?.accepted.clone());
        }
        let is_lapsed = |entry: &&Entry| {
            !entry.holds_at(now)
                && report
                    .findings
                    .iter()
                    .any(|finding| entry.covers(finding) && finding.accepted.is_none())
        };
        let lapsed = self.accepted.iter().filter(is_lapsed).map(|entry| {
            let name = entry.fingerprint.as_deref().or(entry.rule.as_deref()).unwrap_or_default();
            match now {
                Some(_) => format!("The acceptance of {name} had expired when this was collected."),
                None => format!("The acceptance of {name} has an expiry, and the input has no date; give one with --at."),
            }
        });
        report.coverage.notes.extend(lapsed);
    }
}

impl Entry {
    fn covers(&self, finding: &Finding) -> bool {
        // An id is easily taken for a fingerprint, and it means the same on one cluster.
        let former = finding.formerly.iter().chain(&finding.former_ids);
        let mut keys = [&finding.fingerprint, &finding.id].into_iter().chain(former);
        self.fingerprint.as_ref().is_none_or(|given| keys.any(|key| key == given))
            && self.rule.as_ref().is_none_or(|rule| *rule == finding.rule)
    }

    fn holds_at(&self, now: Option<Time>) -> bool {
        self.expires.is_none_or(|expiry| now.is_some_and(|now| now <= expiry.0))
    }
}
