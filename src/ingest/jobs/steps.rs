//! Works out which steps failed, in which order, at which stage and with which output.

use std::collections::{BTreeMap, BTreeSet};

use super::drafts::Drafts;
use crate::base::text::one_line;
use crate::cluster::producers::{CiOperator, Producers};
use crate::ingest::records::{Output, Position, Quote, Statement, StepCase, Transcript, distinct};
use crate::report::Stage;

#[derive(Debug)]
pub(super) struct Step {
    /// Without its test's name, or else ci-operator's name for the import or build.
    pub(super) name: String,
    pub(super) stage: Stage,
    /// It is a step of the registry, and not work that ci-operator does itself.
    pub(super) is_registered: bool,
    /// An observer's failure, or a best-effort step's, does not.
    pub(super) fails_job: bool,
    /// ci-operator's own words, without the output that they quote.
    pub(super) statement: Option<Quote>,
    pub(super) output: Output,
    /// A log gave its output, and not only ci-operator's quotation of the end.
    is_logged: bool,
    pub(super) at: Position,
}

impl Step {
    /// All that is known is that the job failed, and perhaps what it printed.
    pub(super) fn unnamed(
        name: &str,
        statement: Option<Quote>,
        output: Output,
        at: Position,
        known: &Producers,
    ) -> Self {
        let is_registered = output.has_exited;
        let mut step = Self {
            name: name.into(),
            stage: Stage::Setup,
            is_registered,
            fails_job: true,
            statement,
            output,
            is_logged: true,
            at,
        };
        step.stage = stage_of(&step, None, &BTreeSet::new(), known);
        step
    }

    /// The decisive error first.
    pub(super) fn quotes(&self, known: &Producers) -> Vec<Quote> {
        let printed = self.output.quotes(&known.output);
        let statement = self.statement.clone();
        let only_says_it_exited = |said: &Quote| known.ci_operator.exited.is_match(&said.text);
        let is_its_own = self.output.timeout.is_some()
            || (self.has_run(known) && self.output.has_error(&known.output));
        let mut quotes = match &statement {
            Some(said) if only_says_it_exited(said) && !printed.is_empty() => printed,
            _ if is_its_own => distinct(printed.into_iter().chain(statement)),
            _ => distinct(statement.into_iter().chain(printed)),
        };
        if quotes.is_empty() {
            quotes.push(self.at.quote(&format!("Step {} failed", self.name)));
        }
        quotes
    }

    /// Whether its program ran to an end of its own, and was not stopped by the build farm.
    pub(super) fn has_run(&self, known: &Producers) -> bool {
        let CiOperator { exited, own_build_failure, .. } = &known.ci_operator;
        let is_own =
            |said: &Quote| exited.is_match(&said.text) || own_build_failure.is_match(&said.text);
        self.statement.as_ref().is_none_or(is_own)
    }
}

/// What is known of the steps that ran.
pub(super) struct Steps {
    /// The first to go wrong is first.
    pub(super) failed: Vec<Step>,
    pub(super) passed: BTreeSet<String>,
    /// Output that is no failed step's.
    pub(super) unowned: Option<Output>,
}

/// `own_logs` are the steps' own files, by the step that their folder names.
pub(super) fn of(
    mut log: Transcript,
    cases: Vec<StepCase>,
    mut own_logs: BTreeMap<String, Output>,
    known: &Producers,
) -> Steps {
    let mut drafts = Drafts::of(&log, cases, known);
    let passed: BTreeSet<String> = drafts.passed.iter().map(|pod| drafts.short(pod)).collect();
    let has_statements = drafts.failed.values().any(|draft| draft.statement.is_some());
    let gives_back = log.reasons.iter().any(|reason| known.ci_operator.gives_back.is_match(reason));
    let mut failed = Vec::new();
    for (pod, draft) in std::mem::take(&mut drafts.failed) {
        let name = if draft.is_registered { drafts.short(&pod) } else { pod.clone() };
        let Some(at) = draft.at.or(draft.statement.as_ref().map(|said| said.at.clone())) else {
            continue;
        };
        let (statement, quoted) = draft.statement.map(|said| divide(&said, known)).unzip();
        let logged = [own_logs.remove(&name), log.outputs.remove(&pod)];
        let is_logged = logged.iter().flatten().any(|output| !output.is_empty());
        // The fullest copy is first. JUnit and the summary have the same end of it.
        let end = draft.tail.filter(|tail| !tail.is_empty()).or(quoted);
        let output = logged.into_iter().chain([end]).flatten().reduce(|mut output, other| {
            output.complete_with(other, &known.output);
            output
        });
        let mut step = Step {
            fails_job: statement.is_some()
                || !(has_statements || known.steps.observers.is_match(&name)),
            stage: Stage::Setup,
            is_registered: draft.is_registered,
            is_logged,
            output: output.unwrap_or_default(),
            name,
            statement,
            at,
        };
        step.stage = match draft.phase.as_deref() {
            None if !step.is_registered && gives_back && !passed.is_empty() => Stage::Teardown,
            phase => stage_of(&step, phase, &passed, known),
        };
        failed.push((draft.turn, step));
    }
    failed.sort_by_key(|(turn, step)| {
        (!step.fails_job, step.stage, turn.is_none(), *turn, step.at.line)
    });
    let mut failed: Vec<Step> = failed.into_iter().map(|(_, step)| step).collect();
    let unowned = adopt(&mut failed, log.unowned, known);
    Steps { failed, passed, unowned }
}

/// An excerpt may keep a step's errors, and lose the lines that say whose they are.
fn adopt(failed: &mut [Step], unowned: Output, known: &Producers) -> Option<Output> {
    let is_adopter = |step: &&mut Step| {
        let was_stopped = unowned.timeout.is_some();
        step.fails_job && !step.is_logged && (step.has_run(known) || was_stopped)
    };
    let Some(first) = failed.first_mut().filter(is_adopter) else { return Some(unowned) };
    // A build's log runs on into the summary, which quotes only five lines of it.
    let is_fuller = !first.is_registered && unowned.has_error(&known.output);
    let other = if is_fuller { std::mem::replace(&mut first.output, unowned) } else { unowned };
    first.output.complete_with(other, &known.output);
    None
}

fn stage_of(
    step: &Step,
    phase: Option<&str>,
    passed: &BTreeSet<String>,
    known: &Producers,
) -> Stage {
    let names = &known.steps;
    // A step that configures may run the installer, but only to make its manifests.
    let ran_installer = step.output.install().is_some() && !names.configures.is_match(&step.name);
    let installs = step.is_registered && (names.installs.is_match(&step.name) || ran_installer);
    let is_single_test = |said: &Quote| known.ci_operator.single_test.is_match(&said.text);
    match phase {
        Some("post") => Stage::Teardown,
        _ if installs => Stage::Install,
        // A failure ends the phase, so an installer that passed came before this step.
        Some("pre") if passed.iter().any(|name| names.installs.is_match(name)) => Stage::Install,
        Some("pre") => Stage::Setup,
        _ if step.is_registered && names.updates.is_match(&step.name) => Stage::Update,
        Some(_) => Stage::Test,
        None if step.is_registered || step.statement.as_ref().is_some_and(is_single_test) => {
            Stage::Test
        }
        None => Stage::Setup,
    }
}

/// ci-operator's own words, and the output that it quotes between `---` lines or, for a build,
/// after an empty line. A pod that never started has its events for an output.
fn divide(statement: &Statement, known: &Producers) -> (Quote, Output) {
    let (mut own, mut quoted, mut is_quoting) = (Vec::new(), Vec::new(), false);
    let is_build = known.ci_operator.failed_build.is_match(&statement.text);
    for line in statement.text.lines().filter(|line| !known.ci_operator.links.is_match(line)) {
        match line {
            "---" => is_quoting = !is_quoting,
            "" if is_build => is_quoting = true,
            _ if is_quoting || known.ci_operator.event.is_match(line) => quoted.push(line),
            _ => own.push(line),
        }
    }
    let at = &statement.at;
    (at.quote(&one_line(&own.join(" "))), Output::of_text(&quoted.join("\n"), at, known))
}
