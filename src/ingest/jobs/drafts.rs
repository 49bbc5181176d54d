//! Gathers what ci-operator says of each pod and piece of work that failed.
//!
//! It says it three times: in the lines of its log, in the summary at the log's end and in its
//! JUnit. None is complete, and any may be missing.

use std::collections::{BTreeMap, BTreeSet};

use crate::cluster::producers::Producers;
use crate::ingest::records::{Output, PodRun, Position, Statement, StepCase, Transcript};

/// The name of a failure that ci-operator attributes to no step.
const OWN_WORK: &str = "ci-operator";

/// A failed pod or piece of work, as far as the sources read so far tell.
#[derive(Default)]
pub(super) struct Draft {
    pub(super) is_registered: bool,
    pub(super) phase: Option<String>,
    pub(super) statement: Option<Statement>,
    /// The end of its output, from JUnit.
    pub(super) tail: Option<Output>,
    pub(super) at: Option<Position>,
    /// Its place among the pods in the log.
    pub(super) turn: Option<usize>,
}

pub(super) struct Drafts<'a> {
    known: &'a Producers,
    pub(super) failed: BTreeMap<String, Draft>,
    pub(super) passed: BTreeSet<String>,
    /// The names of the multi-stage tests, which prefix those of their pods.
    tests: BTreeSet<String>,
}

impl<'a> Drafts<'a> {
    pub(super) fn of(log: &Transcript, cases: Vec<StepCase>, known: &'a Producers) -> Self {
        let tests = log.tests.clone();
        let mut drafts = Self { known, failed: BTreeMap::new(), passed: BTreeSet::new(), tests };
        drafts.add_log(log);
        cases.into_iter().for_each(|case| drafts.add_case(case));
        drafts.add_interruption(log);
        drafts
    }

    fn add_log(&mut self, log: &Transcript) {
        for (turn, pod) in log.pods.iter().enumerate() {
            if !pod.has_failed {
                self.passed.insert(pod.name.clone());
                continue;
            }
            let draft = self.pod(&pod.name);
            (draft.phase, draft.at, draft.turn) =
                (pod.phase.clone(), Some(pod.at.clone()), Some(turn));
        }
        for statement in &log.summary {
            self.add_statement(statement, None);
        }
    }

    fn add_case(&mut self, StepCase { name, failure, at }: StepCase) {
        let known = &self.known.ci_operator;
        if let Some(groups) = known.pod_case.captures(&name) {
            self.tests.insert(groups[1].into());
            let Some(tail) = failure else {
                self.passed.insert(groups[2].into());
                return;
            };
            let tail = Output::of_text(&tail, &at, self.known);
            let draft = self.pod(&groups[2]);
            (draft.tail, draft.at) = (Some(tail), draft.at.take().or(Some(at)));
        } else if let Some(test) = known.test_case.group(&name) {
            let Some(tail) = failure else { return };
            let draft = self.failed.entry(test.into()).or_default();
            draft.tail = Some(Output::of_text(&tail, &at, self.known));
            (draft.phase, draft.at) = (Some("test".into()), draft.at.take().or(Some(at)));
        } else if let Some(text) = failure {
            let phase = known.phase_case.group(&name);
            let named = known
                .work
                .iter()
                .find_map(|work| Some(work.name.replace("$1", work.case.group(&name)?)));
            let work = if phase.is_some() {
                self.tests.first().cloned()
            } else {
                named.or(Some(name.clone()))
            };
            let is_repeat = |draft: &Draft| {
                draft.statement.as_ref().is_some_and(|said| {
                    said.text.lines().next().map(str::trim) == text.lines().next().map(str::trim)
                })
            };
            if phase.is_some() || !self.failed.values().any(is_repeat) {
                self.add_statement(&Statement { work, text, at }, phase);
            }
        }
    }

    /// A job that is stopped fails in what it was doing then, which may have had no time to end.
    fn add_interruption(&mut self, log: &Transcript) {
        let known = self.known;
        let notice = (log.summary.iter())
            .find(|said| said.work.is_none() && known.ci_operator.interrupted.is_match(&said.text));
        let Some(said) = log.interruption.as_ref().or(notice) else { return };
        let unattributed = self.failed.remove(OWN_WORK);
        let is_step = |pod: &&PodRun| !known.steps.observers.is_match(&self.short(&pod.name));
        let running = log.running.iter().find(is_step);
        let has_statements = self.failed.values().any(|draft| draft.statement.is_some());
        let is_stopped = |pod: &&PodRun| pod.has_failed && pod.at.line > said.at.line;
        let stopped = log.pods.iter().filter(is_stopped).find(is_step).or(running);
        let failed_before = log.pods.iter().any(|pod| pod.has_failed && pod.at.line < said.at.line);
        match stopped.filter(|_| !has_statements && !failed_before) {
            Some(pod) => {
                let draft = self.pod(&pod.name);
                (draft.phase, draft.statement) = (pod.phase.clone(), Some(said.clone()));
            }
            None if self.failed.is_empty() => {
                self.failed.extend(unattributed.map(|draft| (OWN_WORK.into(), draft)))
            }
            None => {}
        }
    }

    /// One statement may be about several pods, of several phases.
    fn add_statement(&mut self, statement: &Statement, phase: Option<&str>) {
        let (known, text) = (&self.known.ci_operator, &statement.text);
        let pods: Vec<_> = known.failed_pod.regex().captures_iter(text).collect();
        let start_of = |groups: &regex::Captures| groups.get_match().start();
        let phase_before = |end: usize| {
            let stated = known.failed_phase.regex().captures_iter(&text[..end]).last();
            phase.or(stated.and_then(|groups| Some(groups.get(1)?.as_str()))).map(str::to_owned)
        };
        for (index, groups) in pods.iter().enumerate() {
            let Some(pod) = groups.get(2).or(groups.get(3)) else { continue };
            self.tests.extend(groups.get(1).map(|test| test.as_str().to_owned()));
            let (start, end) = (start_of(groups), pods.get(index + 1).map_or(text.len(), start_of));
            let draft = self.pod(pod.as_str());
            draft.phase = phase_before(start).or(draft.phase.take());
            let about_pod = || Statement { text: text[start..end].into(), ..statement.clone() };
            draft.statement.get_or_insert_with(about_pod);
        }
        if pods.is_empty() {
            let draft =
                self.failed.entry(statement.work.clone().unwrap_or(OWN_WORK.into())).or_default();
            draft.phase = draft.phase.take().or(phase_before(text.len()));
            draft.statement.get_or_insert_with(|| statement.clone());
        }
    }

    fn pod(&mut self, name: &str) -> &mut Draft {
        let draft = self.failed.entry(name.into()).or_default();
        draft.is_registered = true;
        draft
    }

    /// A pod's name without its test's.
    pub(super) fn short(&self, pod: &str) -> String {
        let stripped = self
            .tests
            .iter()
            .rev()
            .find_map(|test| pod.strip_prefix(test.as_str())?.strip_prefix('-'));
        stripped.unwrap_or(pod).to_owned()
    }
}
