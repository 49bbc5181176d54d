//! Works out which steps failed, in which order and at which stage.
//!
//! ci-operator says it three times: in the lines of its log, in the summary at the log's end and
//! in its JUnit. None is complete, and any may be missing.

use std::collections::{BTreeMap, BTreeSet};

use crate::base::text::one_line;
use crate::cluster::producers::{CiOperator, Producers};
use crate::ingest::records::{
    Output, PodRun, Position, Quote, Statement, StepCase, Transcript, distinct,
};
use crate::report::Stage;

/// The name of a failure that ci-operator attributes to no step.
const OWN_WORK: &str = "ci-operator";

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

/// A failed pod or piece of work, as far as the sources read so far tell.
#[derive(Default)]
struct Draft {
    is_registered: bool,
    phase: Option<String>,
    statement: Option<Statement>,
    /// The end of its output, from JUnit.
    tail: Option<Output>,
    at: Option<Position>,
    /// Its place among the pods in the log.
    turn: Option<usize>,
}

struct Drafts<'a> {
    known: &'a Producers,
    failed: BTreeMap<String, Draft>,
    passed: BTreeSet<String>,
    /// The names of the multi-stage tests, which prefix those of their pods.
    tests: BTreeSet<String>,
}

/// `own_logs` are the steps' own files, by the step that their folder names.
pub(super) fn of(
    mut log: Transcript,
    cases: Vec<StepCase>,
    mut own_logs: BTreeMap<String, Output>,
    known: &Producers,
) -> Steps {
    let tests = std::mem::take(&mut log.tests);
    let mut drafts = Drafts { known, failed: BTreeMap::new(), passed: BTreeSet::new(), tests };
    drafts.add_log(&log);
    cases.into_iter().for_each(|case| drafts.add_case(case));
    drafts.add_interruption(&log);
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

impl Drafts<'_> {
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

    fn short(&self, pod: &str) -> String {
        let stripped = self
            .tests
            .iter()
            .rev()
            .find_map(|test| pod.strip_prefix(test.as_str())?.strip_prefix('-'));
        stripped.unwrap_or(pod).to_owned()
    }
}
