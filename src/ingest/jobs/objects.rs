//! Makes objects out of a job's outcome, so that rules select them like any other kind.
//!
//! `docs/ci.md` lists their fields.

use std::collections::BTreeMap;

use serde_json::json;

use super::failures::Failure;
use super::job::{Job, Outcome};
use super::steps::Step;
use crate::base::text::shorten;
use crate::base::value::Value;
use crate::cluster::hit::LONGEST_EVIDENCE;
use crate::cluster::job::{FailureSort, INSTALL, JOB, STEP, TEST_FAILURE};
use crate::cluster::object::Object;
use crate::cluster::topology::Topology;
use crate::ingest::records::{Condition, FailedTest, Position, Quote, Run, distinct};
use crate::report::Stage;

/// The report names no more failed tests than this.
const MOST_NAMED: usize = 1000;

pub(super) fn of(outcome: &Outcome, topology: &Topology) -> Vec<Object> {
    let maker = Maker { outcome, topology };
    let mut objects: Vec<Object> = outcome.job.iter().map(|job| maker.job(job)).collect();
    objects.extend(outcome.steps.iter().enumerate().map(|(turn, step)| maker.step(turn, step)));
    objects.extend(outcome.failures.iter().enumerate().map(|(turn, it)| maker.failure(turn, it)));
    objects.extend(outcome.install.iter().filter_map(|run| maker.install(run)));
    objects.extend(maker.operators());
    objects
}

struct Maker<'a> {
    outcome: &'a Outcome,
    topology: &'a Topology,
}

impl Maker<'_> {
    fn job(&self, job: &Job) -> Object {
        let at_fault = self.outcome.failures.iter().filter(|it| it.sort != FailureSort::TooFewRuns);
        let tests = at_fault.flat_map(|failure| &failure.tests).map(|test| &test.name);
        let mut tests: Vec<&String> = tests.take(MOST_NAMED).collect();
        tests.dedup();
        let fields = json!({
            "name": job.name,
            "url": job.url,
            "result": job.result,
            "stage": self.outcome.stage(),
            "step": self.outcome.step(),
            "failed_tests": tests,
        });
        made(JOB, job.name.as_deref().unwrap_or("job"), fields, &[], &job.at)
    }

    fn step(&self, turn: usize, step: &Step) -> Object {
        let known = &self.topology.producers;
        let mut quotes = step.quotes(known);
        if let Some(run) = self.outcome.install.as_ref().filter(|_| turn == 0) {
            quotes = distinct(run.ending().cloned().into_iter().chain(run.quotes()).chain(quotes));
        }
        let first = &self.outcome.steps[0];
        let lacks_cluster = first.stage <= Stage::Install && step.is_registered && turn > 0;
        let fields = json!({
            "turn": turn,
            "stage": step.stage,
            "registered": step.is_registered,
            "ran": step.has_run(known),
            "timed_out": step.output.timeout.is_some(),
            "panicked": step.output.crash.as_ref().is_some_and(|crash| crash.text == quotes[0].text),
            "silent": !known.output.errors.is_match(&quotes[0].text)
                && !known.output.complaints.is_match(&quotes[0].text)
                && !step.output.has_error(&known.output),
            "statement": step.statement.as_ref().map(|said| &said.text),
            "failed_tests": self.test_step().filter(|own| *own == step.name).map_or(0, |_| self.outcome.failures.len()),
            "after": lacks_cluster.then_some(&first.name),
        });
        made(STEP, &step.name, fields, &quotes, &step.at)
    }

    fn test_step(&self) -> Option<&str> {
        self.outcome.test_step.map(|index| self.outcome.steps[index].name.as_str())
    }

    fn failure(&self, turn: usize, failure: &Failure) -> Object {
        let (known, test) = (&self.topology.producers.tests, failure.first());
        let others: Vec<&str> =
            failure.tests[1..].iter().take(MOST_NAMED).map(|it| &*it.name).collect();
        let awaited = self.operators_named(&test.quotes);
        let was_meanwhile = |other: &&Failure| {
            let saw_it = |watcher: &FailedTest| match failure.sort {
                // An update outlasts every passing fault, so only the operator that it names counts.
                FailureSort::Update => known
                    .operator_in_name
                    .group(&watcher.name)
                    .is_some_and(|name| awaited.iter().any(|own| own == name)),
                _ => watcher.meanwhile.contains(&test.name),
            };
            other.sort == FailureSort::Operator && other.tests.iter().any(saw_it)
        };
        let watched = known.operator_in_name.group(&test.name);
        let lost_runs = (self.outcome.failures.iter())
            .find(|other| failure.sort == FailureSort::TooFewRuns && other.ends_runs(known));
        let at = Position { file: test.file.clone(), line: 1, time: None };
        let mut quotes = test.quotes.clone();
        if quotes.is_empty() {
            quotes.push(at.quote(&test.name));
        }
        if matches!(failure.sort, FailureSort::Install | FailureSort::Update) {
            quotes = distinct(quotes.into_iter().chain(self.said_by(&awaited)));
        }
        let fields = json!({
            "turn": turn,
            "sort": failure.sort,
            "identity": failure.identity(known),
            "count": failure.tests.len(),
            "also": (!others.is_empty()).then(|| shorten(&others.join("; "), LONGEST_EVIDENCE)),
            "step": self.test_step(),
            "operator": watched.filter(|_| failure.sort == FailureSort::Operator),
            "operators": awaited,
            "during": self.outcome.failures.iter().find(was_meanwhile).map(|other| &other.first().name),
            "after": lost_runs.map(|other| &other.first().name),
        });
        made(TEST_FAILURE, &test.name, fields, &quotes, &at)
    }

    fn install(&self, run: &Run) -> Option<Object> {
        let named = self.operators_named(&run.quotes());
        let failing = run.conditions.iter().filter(|condition| condition.is_failing());
        // Where the installer's own lines are lost, the step's are all that there is.
        let step = self.outcome.steps.first().filter(|step| step.output.install().is_none());
        let printed = step.map(|step| step.quotes(&self.topology.producers));
        let own = run.awaited().map_or_else(|| run.quotes(), |awaited| vec![awaited.clone()]);
        let (first, rest) = own.split_at(own.len().min(2));
        let quotes = distinct(
            (first.iter().cloned().chain(self.said_by(&named)).chain(rest.iter().cloned()))
                .chain(failing.map(|condition| condition.quote.clone()))
                .chain(printed.into_iter().flatten()),
        );
        let fields = json!({
            "version": run.version,
            "stage": run.stage,
            "failed": run.has_failed(),
            "complete": run.is_complete,
            "operators": named,
            "step": self.outcome.steps.first().map(|step| &step.name),
        });
        Some(made(INSTALL, "install", fields, &quotes, run.at.as_ref()?))
    }

    fn operators_named(&self, quotes: &[Quote]) -> Vec<String> {
        let lists = self.topology.producers.operator_lists.regex();
        let lists = quotes.iter().flat_map(|quote| lists.captures_iter(&quote.text));
        let words =
            lists.flat_map(|list| list.get(1).map_or("", |it| it.as_str()).split([',', ' ']));
        let mut named: Vec<String> = words
            .filter(|word| self.topology.operators.contains_key(*word))
            .map(Into::into)
            .collect();
        named.sort();
        named.dedup();
        named
    }

    /// The newest condition of each type, by operator. The installer lists the operators as it
    /// gives up. What a test saw may be long past, so it counts only for an operator on which the
    /// install or update is known to have stopped.
    fn conditions(&self) -> BTreeMap<&str, BTreeMap<&str, &Condition>> {
        let Outcome { install, failures, conditions, .. } = self.outcome;
        let stopped = failures
            .iter()
            .filter(|it| matches!(it.sort, FailureSort::Install | FailureSort::Update));
        let awaited: Vec<String> =
            stopped.clone().flat_map(|it| self.operators_named(&it.first().quotes)).collect();
        let names_none = stopped.count() > 0 && awaited.is_empty();
        // No test runs after a failed install, so then all that was seen is from its end.
        let failed_install = install.as_ref().filter(|run| run.has_failed());
        let seen = conditions.iter().filter(|condition| {
            failed_install.is_some()
                || awaited.contains(&condition.operator)
                || (names_none && condition.is_final)
        });
        let mut newest: BTreeMap<&str, BTreeMap<&str, &Condition>> = BTreeMap::new();
        for condition in seen.chain(failed_install.into_iter().flat_map(|run| &run.conditions)) {
            newest.entry(&condition.operator).or_default().insert(&condition.name, condition);
        }
        newest
    }

    /// These operators' own reasons, those for failing before those for progressing.
    fn said_by(&self, operators: &[String]) -> Vec<Quote> {
        let all = self.conditions().into_values().flat_map(BTreeMap::into_values);
        let mut own: Vec<&Condition> =
            all.filter(|it| it.is_unsettled() && operators.contains(&it.operator)).collect();
        own.sort_by_key(|condition| !condition.is_failing());
        own.into_iter().map(|condition| condition.quote.clone()).collect()
    }

    fn operators(&self) -> Vec<Object> {
        (self.conditions().into_iter())
            .filter_map(|(name, by_type)| operator(name, by_type.into_values().collect()))
            .collect()
    }
}

fn operator(name: &str, conditions: Vec<&Condition>) -> Option<Object> {
    let at = &conditions.iter().find(|condition| condition.is_unsettled())?.quote.at;
    let stated = conditions.iter().map(|condition| {
        let Condition { name, status, reason, message, quote, .. } = condition;
        let [reason, message] =
            [reason, message].map(|text| Some(text).filter(|text| !text.is_empty()));
        let line = (quote.at.file == at.file).then_some(quote.at.line);
        json!({"type": name, "status": status, "reason": reason, "message": message, "line": line})
    });
    let fields = json!({"status": {"conditions": stated.collect::<Vec<_>>()}});
    let object = made("ClusterOperator", name, fields, &[], at);
    Some(Object { group: "config.openshift.io".into(), pasted_at: Some(at.line), ..object })
}

fn made(
    kind: &str,
    name: &str,
    mut fields: serde_json::Value,
    quotes: &[Quote],
    at: &Position,
) -> Object {
    fields["kind"] = kind.into();
    fields["metadata"] = json!({"name": name});
    if let Some(first) = quotes.first() {
        (fields["error"], fields["quotes"]) = (first.text.as_str().into(), json!(quotes));
    }
    Object {
        group: "core".into(),
        kind: kind.into(),
        namespace: None,
        name: name.into(),
        value: serde_json::from_value::<Value>(fields).expect("any JSON is a value"),
        file: quotes.first().map_or(&at.file, |first| &first.at.file).clone(),
        file_text: None,
        pasted_at: None,
    }
}
