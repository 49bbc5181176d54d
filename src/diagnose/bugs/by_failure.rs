//! Relates bugs to a root cause as an engineer does with the release notes: this program, failing
//! in this way, on a release from before the fix. It never claims one.

use std::cmp::Reverse;

use super::failure::{Failure, Fit};
use super::link;
use crate::base::version::{Version, parse_fix};
use crate::catalog::{FailureKind, Record, Records, Role, Standing};
use crate::diagnose::releases;
use crate::report::Confidence;

const MOST_RELATED: usize = 3;
/// A shorter word, such as `mac` or `ip`, counts only where it stands alone.
const SHORTEST_STEM: usize = 5;
/// So many words in common relate a bug whose place or kind of failure fits only loosely.
const TELLING_WORDS: usize = 2;

/// Why a record may be this failure.
struct Likeness<'r> {
    record: &'r Record,
    fit: Fit,
    fails_alike: bool,
    words: usize,
    standing: Standing,
}

pub(super) fn relate(failures: &mut [Failure], records: &Records) {
    let is_open = |failure: &&mut Failure| {
        !failure.kinds.is_empty()
            && failure.finding.caused_by.is_none()
            && failure.finding.claimed_bugs().next().is_none()
            && failure.candidate.rule.origin.is_built_in
    };
    let mut all = None;
    for failure in failures.iter_mut().filter(is_open) {
        let all = all.get_or_insert_with(|| records.all());
        let room = MOST_RELATED.saturating_sub(failure.finding.bugs.len());
        for record in best_first(all, failure).into_iter().take(room) {
            failure.finding.bugs.push(link::to(record, Confidence::Related, failure));
        }
    }
}

fn best_first<'r>(records: &[&'r Record], failure: &Failure) -> Vec<&'r Record> {
    let text = failure.text().to_lowercase();
    let alike = records.iter().filter_map(|record| Likeness::of(record, failure, &text));
    let mut alike: Vec<Likeness> = alike.filter(|likeness| likeness.suffices(failure)).collect();
    if alike.iter().any(|likeness| likeness.fit == Fit::Exact) {
        alike.retain(|likeness| likeness.fit > Fit::Loose || likeness.words >= TELLING_WORDS);
    }
    if alike.iter().any(|likeness| likeness.words >= TELLING_WORDS) {
        alike.retain(|likeness| likeness.words > 0);
    }
    alike.sort_by_cached_key(|likeness| {
        let record = likeness.record;
        (Reverse(likeness.score()), next_fix(record, failure), record.feature.is_some(), &record.id)
    });
    alike.into_iter().map(|likeness| likeness.record).collect()
}

impl<'r> Likeness<'r> {
    fn of(record: &'r Record, failure: &Failure, text: &str) -> Option<Self> {
        let fit = failure.fit(record)?;
        let standing = link::standing(record, failure);
        let is_open = standing <= Standing::Older(1)
            && link::meets_conditions(record, &failure.world.snapshot.facts) != Some(false)
            && !failure.lists(record);
        is_open.then(|| Self {
            record,
            fit,
            fails_alike: failure.fails_like(record),
            words: record.words.iter().filter(|word| holds(text, word)).count(),
            standing,
        })
    }

    /// The less that place and kind say, or the more the finding has a cause of its own, the more
    /// the words must say.
    fn suffices(&self, failure: &Failure) -> bool {
        let is_death = |kind: &FailureKind| matches!(kind, FailureKind::Crash | FailureKind::Oom);
        let dies_alike = failure.has_dead_container()
            && failure
                .kinds
                .iter()
                .any(|kind| is_death(kind) && self.record.failure.contains(kind));
        let role = failure.candidate.rule.role;
        let needed = match self.fit {
            _ if role == Role::Cause => TELLING_WORDS,
            Fit::Loose if dies_alike => 1,
            Fit::Loose => TELLING_WORDS,
            _ if dies_alike => usize::from(self.fit == Fit::Pod),
            _ if !self.fails_alike || role == Role::Class => TELLING_WORDS,
            _ => 1,
        };
        self.words >= needed
    }

    /// Two words in common weigh about as much as the right place, or the right kind of failure.
    fn score(&self) -> usize {
        2 * self.words
            + 2 * self.fit as usize
            + 3 * usize::from(self.fails_alike)
            + usize::from(self.standing == Standing::Affected)
    }
}

/// Of bugs that fit equally, the one that is fixed soonest after this release comes first.
fn next_fix(record: &Record, failure: &Failure) -> impl Ord + use<> {
    let running = releases::running(&failure.world.snapshot.facts);
    let stream = running.first().and_then(|version| Version::parse(version)).map(|own| own.stream);
    let fixes = record.fixes.iter().filter_map(|fix| parse_fix(&fix.release.0));
    let next = fixes.filter(|fix| Some(fix.stream) >= stream).map(|fix| (fix.stream, fix.patch()));
    let next = next.min();
    (next.is_none(), next)
}

fn holds(text: &str, word: &str) -> bool {
    let stands_alone = |at: usize| {
        !text[..at].ends_with(char::is_alphanumeric)
            && !text[at + word.len()..].starts_with(char::is_alphanumeric)
    };
    text.match_indices(word).any(|(at, _)| word.len() >= SHORTEST_STEM || stands_alone(at))
}

#[cfg(test)]
mod tests {
    use super::holds;

    #[test]
    fn a_short_word_must_stand_alone_and_a_long_one_may_be_a_stem() {
        assert!(holds("stale mac address", "mac") && !holds("no such machine", "mac"));
        assert!(holds("imageprunerdegraded", "pruner"));
    }
}
