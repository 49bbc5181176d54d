//! A rule after it has been checked: nothing in it can fail to compile.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::file::{Basis, Case, Reach, Role, RuleFile};
use super::record::Record;
use super::records::Records;
use crate::base::glob::Glob;
use crate::base::version::{Range, parse_fix};
use crate::catalog::expr::{Expr, Template};
use crate::catalog::plan::{Kind, WatchId};
use crate::formats::document::{Mistake, read_typed};
use crate::report::Severity;

#[derive(Debug)]
pub(crate) struct Rule {
    pub(crate) id: String,
    pub(crate) aliases: Vec<String>,
    pub(crate) title: String,
    pub(crate) component: String,
    pub(crate) severity: Severity,
    pub(crate) role: Role,
    pub(crate) reach: Reach,
    pub(crate) proves_harm: bool,
    pub(crate) explanation: String,
    pub(crate) remediation: Template,
    pub(crate) applies: Vec<Expr>,
    pub(crate) inputs: Vec<(String, Input)>,
    pub(crate) for_each: Vec<(String, Expr)>,
    pub(crate) lets: Vec<(String, Expr)>,
    /// With it, the first of `when` and the last of `severity_when` are not the author's.
    pub(crate) only_if_failing: bool,
    pub(crate) when: Vec<Expr>,
    pub(crate) recovered_when: Option<Expr>,
    pub(crate) severity_when: Vec<(Severity, Expr)>,
    pub(crate) key: Template,
    pub(crate) split_by: Vec<Expr>,
    pub(crate) message: Template,
    pub(crate) subjects: Vec<Expr>,
    pub(crate) evidence: Vec<Expr>,
    pub(crate) since: Option<Expr>,
    pub(crate) culprit: Option<Expr>,
    pub(crate) bugs: Vec<KnownBug>,
    pub(crate) only_if_claimed: bool,
    pub(crate) explains: Vec<Glob>,
    pub(crate) explained_by: Vec<Glob>,
    pub(crate) origin: RuleSource,
}

/// A rule file.
#[derive(Clone, Debug)]
pub(crate) struct RuleSource {
    pub(crate) path: String,
    pub(crate) text: std::borrow::Cow<'static, str>,
    pub(crate) is_built_in: bool,
}

#[derive(Debug)]
pub(crate) enum Input {
    Objects(Selector),
    Text(Signature),
}

#[derive(Debug)]
pub(crate) struct Selector {
    pub(crate) kind: Kind,
    pub(crate) namespace: Option<Glob>,
    pub(crate) name: Option<Glob>,
    pub(crate) labels: BTreeMap<String, Glob>,
    pub(crate) complete: bool,
}

#[derive(Debug)]
pub(crate) struct Signature {
    pub(crate) watch: WatchId,
    pub(crate) cleared_by: Option<WatchId>,
    /// It is about a particular program, and so not about what a user's container logs.
    pub(crate) skips_workloads: bool,
    pub(crate) at_least: u64,
    /// These three are in seconds.
    pub(crate) within: Option<i64>,
    pub(crate) lasting: i64,
    pub(crate) quiet_after: Option<i64>,
}

impl Signature {
    /// One line is enough, wherever it is and however short it lasts.
    pub(super) fn of_any_line(watch: WatchId) -> Self {
        Self {
            watch,
            cleared_by: None,
            skips_workloads: false,
            at_least: 1,
            within: None,
            lasting: 0,
            quiet_after: None,
        }
    }
}

#[derive(Debug)]
pub(crate) struct KnownBug {
    pub(crate) id: String,
    pub(crate) url: Option<String>,
    pub(crate) basis: Basis,
    pub(crate) resolution: Option<String>,
    pub(crate) duplicate_of: Option<String>,
    /// As the rule states them.
    pub(super) fixed_in: Vec<String>,
    pub(crate) source: Option<Range>,
    pub(crate) target: Option<Range>,
    pub(crate) running: Option<Range>,
    pub(crate) suspected_by: Vec<Expr>,
    pub(crate) ruled_out_by: Vec<Expr>,
    pub(crate) confirmed_by: Vec<Expr>,
    pub(crate) to_confirm: Option<Template>,
    /// Where a built-in rule's bug has its record. A user's rule says all about its own bugs.
    pub(super) records: Option<Arc<Records>>,
}

impl KnownBug {
    pub(crate) fn record(&self) -> Option<&Record> {
        self.records.as_ref()?.get(&self.id)
    }

    /// The record adds the streams for which the rule states no exact release.
    pub(crate) fn fixed_in(&self) -> Vec<String> {
        let Some(record) = self.record() else { return self.fixed_in.clone() };
        let stream = |fix: &String| parse_fix(fix).map(|fix| fix.stream);
        let mut fixes = [self.fixed_in.clone(), record.fixed_in()].concat();
        fixes.sort_by_key(|fix| (stream(fix), fix.starts_with("release-")));
        fixes.dedup_by_key(|fix| stream(fix));
        fixes
    }
}

impl Rule {
    /// Its id, and then its aliases.
    pub(crate) fn ids(&self) -> impl Iterator<Item = &str> {
        [&self.id].into_iter().chain(&self.aliases).map(String::as_str)
    }

    pub(crate) fn goes_by(&self, glob: &Glob) -> bool {
        self.ids().any(|id| glob.matches(id))
    }

    /// Whether either rule declares that this one explains the other.
    pub(crate) fn explains(&self, other: &Self) -> bool {
        self.explains.iter().any(|glob| other.goes_by(glob))
            || other.explained_by.iter().any(|glob| self.goes_by(glob))
    }

    pub(crate) fn cases(&self) -> Result<Vec<Case>, Mistake> {
        Ok(read_typed::<RuleFile>(&self.origin.text)?.cases)
    }

    pub(crate) fn expressions(&self) -> impl Iterator<Item = &Expr> {
        let of_bugs = self.bugs.iter().flat_map(|bug| {
            let clauses = [&bug.suspected_by, &bug.ruled_out_by, &bug.confirmed_by];
            clauses
                .into_iter()
                .flatten()
                .chain(bug.to_confirm.iter().flat_map(Template::expressions))
        });
        ([&self.applies, &self.when, &self.split_by, &self.subjects, &self.evidence]
            .into_iter()
            .flatten())
        .chain(self.for_each.iter().chain(&self.lets).map(|(_, expr)| expr))
        .chain(self.severity_when.iter().map(|(_, expr)| expr))
        .chain(self.recovered_when.iter().chain(&self.since).chain(&self.culprit))
        .chain(
            [&self.key, &self.message, &self.remediation]
                .into_iter()
                .flat_map(Template::expressions),
        )
        .chain(of_bugs)
    }
}
