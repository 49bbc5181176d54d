//! What ci-operator, the installer and the test runners print, as `rules/producers.yaml` states it.
//!
//! Plain data. That file says what each pattern stands for.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::base::glob::Glob;
use crate::base::pattern::{AnyOf, Pattern};
use crate::formats::document::read_typed;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Producers {
    pub(crate) faults: Faults,
    pub(crate) ci_operator: CiOperator,
    pub(crate) steps: StepNames,
    pub(crate) output: StepOutput,
    pub(crate) installer: Installer,
    pub(crate) bootstrap: Bootstrap,
    pub(crate) tests: Tests,
    pub(crate) operator_lists: Pattern,
}

impl Producers {
    pub(crate) const SOURCE: &str = include_str!("../../rules/producers.yaml");

    /// Read on first use, since a must-gather seldom needs it.
    pub(crate) fn built_in() -> LazyLock<Self> {
        LazyLock::new(|| {
            read_typed(Self::SOURCE)
                .unwrap_or_else(|mistake| panic!("producers.yaml: {}", mistake.message))
        })
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Faults {
    pub(crate) ci: Vec<Glob>,
    pub(crate) test: Vec<Glob>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CiOperator {
    pub(crate) marks: AnyOf,
    pub(crate) phase_begins: Pattern,
    pub(crate) output_begins: Pattern,
    pub(crate) test_named: Pattern,
    pub(crate) pod_begins: Pattern,
    pub(crate) pod_ends: Pattern,
    pub(crate) summary_begins: Pattern,
    pub(crate) summary_item: Pattern,
    pub(crate) state: Pattern,
    pub(crate) interrupted: Pattern,
    pub(crate) gives_back: Pattern,
    pub(crate) failed_phase: Pattern,
    pub(crate) failed_pod: Pattern,
    pub(crate) exited: Pattern,
    pub(crate) own_build_failure: Pattern,
    pub(crate) event: Pattern,
    pub(crate) failed_build: Pattern,
    pub(crate) single_test: Pattern,
    pub(crate) links: Pattern,
    pub(crate) suites: Vec<String>,
    pub(crate) pod_case: Pattern,
    pub(crate) test_case: Pattern,
    pub(crate) phase_case: Pattern,
    pub(crate) work: Vec<Work>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Work {
    pub(crate) case: Pattern,
    /// With `$1` for what the case's pattern captured.
    pub(crate) name: String,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StepNames {
    pub(crate) configures: AnyOf,
    pub(crate) installs: AnyOf,
    pub(crate) updates: AnyOf,
    pub(crate) observers: AnyOf,
    pub(crate) checks: AnyOf,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StepOutput {
    pub(crate) noise: AnyOf,
    pub(crate) gives_up: AnyOf,
    pub(crate) exited: Pattern,
    pub(crate) crash: AnyOf,
    pub(crate) timeout: Pattern,
    pub(crate) tests_failed: AnyOf,
    pub(crate) errors: AnyOf,
    pub(crate) complaints: AnyOf,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Installer {
    pub(crate) marks: AnyOf,
    pub(crate) run_begins: Pattern,
    pub(crate) complete: Pattern,
    pub(crate) progress: Vec<Milestone>,
    pub(crate) failures: Vec<Milestone>,
    pub(crate) condition: Pattern,
    pub(crate) continuation: Pattern,
    pub(crate) causes: AnyOf,
    pub(crate) retried: AnyOf,
    pub(crate) timeouts: AnyOf,
    pub(crate) clues: AnyOf,
    pub(crate) gathering: AnyOf,
    pub(crate) asides: AnyOf,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Milestone {
    pub(crate) stage: InstallStage,
    pub(crate) pattern: Pattern,
}

impl Milestone {
    pub(crate) fn stage_of(milestones: &[Self], text: &str) -> Option<InstallStage> {
        milestones.iter().find(|known| known.pattern.is_match(text)).map(|known| known.stage)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum InstallStage {
    Configuration,
    Infrastructure,
    Bootstrap,
    Operators,
    Destroy,
    /// Between the others, such as in fetching an image or removing the bootstrap machine.
    Other,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Bootstrap {
    pub(crate) unit: String,
    pub(crate) operators: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tests {
    pub(crate) install_suites: Vec<String>,
    pub(crate) install_parts: Vec<Milestone>,
    pub(crate) surveys: AnyOf,
    pub(crate) survey_suites: Vec<String>,
    pub(crate) update_suites: Vec<String>,
    pub(crate) updates: AnyOf,
    pub(crate) repeats: AnyOf,
    pub(crate) last: AnyOf,
    pub(crate) installs: AnyOf,
    pub(crate) informing: Pattern,
    pub(crate) update_failed: AnyOf,
    pub(crate) aggregated: AnyOf,
    pub(crate) too_few_runs: AnyOf,
    pub(crate) failed_runs: Pattern,
    pub(crate) tags: Pattern,
    pub(crate) vague: AnyOf,
    pub(crate) go_verdicts: AnyOf,
    pub(crate) operator_in_name: Pattern,
    pub(crate) transition: Pattern,
    pub(crate) surveyed: Pattern,
    pub(crate) failed_meanwhile: Pattern,
    pub(crate) list_begins: Pattern,
    pub(crate) error_begins: Pattern,
    pub(crate) failed_line: Pattern,
    pub(crate) error_place: Pattern,
    pub(crate) failed_spec: Pattern,
    pub(crate) aggregated_name: Pattern,
    pub(crate) aggregated_message: Pattern,
}

impl Tests {
    /// Whether the two parts of a failure are the aggregator's verdict on several runs.
    pub(crate) fn is_aggregated(&self, message: &str, text: &str) -> bool {
        self.aggregated.is_match(message) || self.aggregated.is_match(text)
    }
}
