//! Groups many reports by root cause and by bug. Pure.

pub(crate) mod answer;
mod case;
mod jobs;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

pub(crate) use case::Case;

use crate::base::text::template;
use crate::report::saved::Finding;
use crate::report::{Confidence, Problem};
use answer::{Cause, KnownBug, Spread, Summary};
use case::EXAMPLES;

/// With a `baseline`, each cause says whether those reports lack it.
pub(crate) fn of(cases: &[Case], baseline: Option<&[Case]>, skipped: Vec<Problem>) -> Summary {
    let baseline = baseline.map(Baseline::of);
    let is_new = |cause: &Finding| Some(!baseline.as_ref()?.has(cause));
    let mut states = BTreeMap::new();
    cases.iter().for_each(|case| *states.entry(case.state).or_default() += 1);
    Summary {
        reports: cases.len(),
        states,
        jobs: jobs::of(cases, |case| is_new(case.causes.first()?)),
        causes: causes(cases, |_| true, &is_new),
        bugs: bugs(cases),
        without_known_bug: causes(
            cases,
            |finding| finding.claimed_bugs().next().is_none(),
            &is_new,
        ),
        skipped,
    }
}

/// The fingerprints of a baseline's causes.
struct Baseline<'a> {
    current: BTreeSet<&'a String>,
    former: BTreeSet<&'a String>,
}

impl<'a> Baseline<'a> {
    fn of(cases: &'a [Case]) -> Self {
        let causes = || cases.iter().flat_map(|case| &case.causes);
        Self {
            current: causes().map(|cause| &cause.fingerprint).collect(),
            former: causes().flat_map(|cause| &cause.formerly).collect(),
        }
    }

    /// Either side may be from before a split. Two parts of one split are different problems.
    fn has(&self, cause: &Finding) -> bool {
        let mut own = cause.formerly.iter().chain([&cause.fingerprint]);
        self.former.contains(&cause.fingerprint) || own.any(|own| self.current.contains(own))
    }
}

/// For each fingerprint that was split, the findings that it became, by their fingerprints.
struct Successors<'a>(BTreeMap<&'a str, BTreeMap<&'a str, Vec<&'a Finding>>>);

impl<'a> Successors<'a> {
    fn of(cases: &'a [Case]) -> Self {
        let mut all = BTreeMap::<_, BTreeMap<_, Vec<_>>>::new();
        for finding in cases.iter().flat_map(|case| &case.causes) {
            for former in &finding.formerly {
                let split = all.entry(former.as_str()).or_default();
                split.entry(finding.fingerprint.as_str()).or_default().push(finding);
            }
        }
        Self(all)
    }

    /// What a finding from before a split counts as: the one problem that it became, or else the
    /// one with its message. If that leaves several, it is counted on its own.
    fn current(&self, finding: &'a Finding) -> &'a Finding {
        let Some(split) = self.0.get(finding.fingerprint.as_str()) else { return finding };
        let shape = template(&finding.message);
        let is_alike = |findings: &&Vec<&Finding>| {
            split.len() == 1 || findings.iter().any(|other| template(&other.message) == shape)
        };
        match *split.values().filter(is_alike).collect::<Vec<_>>() {
            [only] => only[0],
            _ => finding,
        }
    }
}

fn causes(
    cases: &[Case],
    counts: fn(&Finding) -> bool,
    is_new: &dyn Fn(&Finding) -> Option<bool>,
) -> Vec<Cause> {
    let (successors, mut groups) = (Successors::of(cases), BTreeMap::<_, Vec<_>>::new());
    for case in cases {
        for finding in case.causes.iter().filter(|finding| counts(finding)) {
            groups
                .entry(&successors.current(finding).fingerprint)
                .or_default()
                .push((case, finding));
        }
    }
    let cause = |group: Vec<(&Case, &Finding)>| {
        let (first, current) = (group[0].1, successors.current(group[0].1));
        let bugs: BTreeSet<_> =
            group.iter().flat_map(|member| member.1.claimed_bugs()).map(|bug| &bug.id).collect();
        Cause {
            fingerprint: current.fingerprint.clone(),
            formerly: current.formerly.clone(),
            rule: first.rule.clone(),
            title: first.title.clone(),
            message: first.message.clone(),
            new: is_new(first),
            bugs: bugs.into_iter().cloned().collect(),
            spread: spread(group.iter().map(|(case, _)| *case)),
        }
    };
    let mut causes: Vec<_> = groups.into_values().map(cause).collect();
    causes.sort_by_key(|cause| Reverse(cause.spread.count));
    causes
}

fn bugs(cases: &[Case]) -> Vec<KnownBug> {
    let mut groups: BTreeMap<&str, Vec<_>> = BTreeMap::new();
    for case in cases {
        let claims = case
            .claims
            .iter()
            .flat_map(|finding| finding.claimed_bugs().map(move |bug| (bug, finding)));
        // A report counts once for each bug, with its strongest claim.
        let mut claims: Vec<_> = claims.collect();
        claims.sort_by_key(|(bug, _)| (bug.common_id(), Reverse(bug.confidence)));
        claims.dedup_by_key(|(bug, _)| bug.common_id());
        for (bug, finding) in claims {
            groups.entry(bug.common_id()).or_default().push((case, bug, finding));
        }
    }
    let known = groups.values().map(|group| KnownBug {
        id: group[0].1.id.clone(),
        url: group[0].1.url.clone(),
        title: group[0].1.title.as_ref().unwrap_or(&group[0].2.title).clone(),
        confirmed: group.iter().filter(|claim| claim.1.confidence == Confidence::Confirmed).count(),
        spread: spread(group.iter().map(|claim| claim.0)),
    });
    let mut known: Vec<_> = known.collect();
    known.sort_by_key(|bug| Reverse(bug.spread.count));
    known
}

fn spread<'a>(cases: impl Iterator<Item = &'a Case>) -> Spread {
    let (mut spread, mut ids) = (Spread::default(), BTreeSet::new());
    for Case { file, cluster, .. } in cases {
        spread.count += 1;
        spread.clusters += usize::from(cluster.id.as_ref().is_none_or(|id| ids.insert(id)));
        for (counts, value) in [
            (&mut spread.versions, &cluster.version),
            (&mut spread.target_versions, &cluster.target_version),
            (&mut spread.platforms, &cluster.platform),
        ] {
            value.iter().for_each(|value| *counts.entry(value.clone()).or_default() += 1);
        }
        if spread.examples.len() < EXAMPLES {
            spread.examples.push(file.clone());
        }
    }
    spread
}
