//! The tools that an assistant may call. Each takes its command's arguments and gives its text.

use std::path::PathBuf;

use rmcp::model::{JsonObject, Tool, ToolAnnotations};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, from_value};

use crate::analysis::{Analysis, Options};
use crate::catalog::Catalog;
use crate::cli::outcome::Failure;
use crate::cli::reading::{self, Reading};
use crate::cli::{explain, search, show, timeline};
use crate::queries::bugs;
use crate::render::{self, Style};

/// A wrapped line could not be quoted or searched for.
const UNWRAPPED: Style = Style { width: usize::MAX, ..Style::PLAIN };

// Some clients refuse a schema of an object that has no `properties`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("properties" = {}))]
struct NoArguments {}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct BugQuestion {
    /// The bug's id, a backport's id, or its link
    id: String,
}

pub(super) fn all() -> Vec<Tool> {
    vec![
        tool::<NoArguments>(
            "diagnose",
            "The verdict and the root causes as JSON, with evidence, remedies, known bugs and \
             what could not be checked. Call this first.",
        ),
        tool::<explain::Question>("explain", "Why a rule fired on this input, or why it did not."),
        tool::<search::Question>("search", "Find a pattern in every log and status message."),
        tool::<show::Question>(
            "show",
            "Open what evidence cites: a file, a line with its context, an object as YAML, or a \
             pod's logs. An unclear target gives the candidates.",
        ),
        tool::<timeline::Question>(
            "timeline",
            "Updates, condition changes, reboots, crashes and the onset of each finding, in order.",
        ),
        tool::<BugQuestion>("bug", "A known bug: what is seen, its conditions, and its fixes."),
    ]
}

fn tool<Arguments: JsonSchema + 'static>(name: &'static str, about: &'static str) -> Tool {
    Tool::new(name, about, JsonObject::new())
        .with_input_schema::<Arguments>()
        .with_annotations(ToolAnnotations::new().read_only(true).open_world(false))
}

/// The input that is served.
pub(super) struct Case {
    paths: Vec<PathBuf>,
    reading: Reading,
    catalog: &'static Catalog,
    options: &'static Options,
    /// Made on first use, since a client waits only briefly for a server to start.
    analysis: Option<Analysis<'static>>,
}

impl Case {
    pub(super) fn new(paths: Vec<PathBuf>, reading: Reading) -> Result<Self, Failure> {
        // The analysis borrows these for as long as the process lives.
        let (catalog, options) = Box::leak(Box::new(reading.prepare()?));
        Ok(Self { paths, reading, catalog, options, analysis: None })
    }

    /// `None` if there is no such tool.
    pub(super) fn call(&mut self, tool: &str, arguments: Value) -> Option<Result<String, Failure>> {
        let answer = match tool {
            "diagnose" => Self::diagnose,
            "explain" => Self::explain,
            "search" => Self::search,
            "show" => Self::show,
            "timeline" => Self::timeline,
            "bug" => Self::bug,
            _ => return None,
        };
        Some(answer(self, arguments))
    }

    fn analysis(&mut self) -> Result<&Analysis<'static>, Failure> {
        let analysis = match self.analysis.take() {
            Some(analysis) => analysis,
            None => reading::read(self.catalog, &self.paths, self.options)?,
        };
        Ok(self.analysis.insert(analysis))
    }

    fn diagnose(&mut self, arguments: Value) -> Result<String, Failure> {
        let NoArguments {} = from_value(arguments)?;
        let analysis = self.analysis()?;
        Ok(render::brief(&analysis.redacted(analysis.report())))
    }

    fn explain(&mut self, arguments: Value) -> Result<String, Failure> {
        let question: explain::Question = from_value(arguments)?;
        let rule = question.rule(self.catalog, self.options)?;
        Ok(render::explain(&question.answer(rule, self.analysis()?), &UNWRAPPED))
    }

    fn search(&mut self, arguments: Value) -> Result<String, Failure> {
        let query = from_value::<search::Question>(arguments)?.query()?;
        let (mut catalog, options) = self.reading.prepare()?;
        let (found, _) = search::answer(&query, &mut catalog, &self.paths, &options)?;
        Ok(render::search(&found, &UNWRAPPED))
    }

    fn show(&mut self, arguments: Value) -> Result<String, Failure> {
        let shown = from_value::<show::Question>(arguments)?.answer(&self.paths, &self.reading)?;
        Ok(render::show::excerpts(&shown, &UNWRAPPED) + &render::show::remarks(&shown))
    }

    fn timeline(&mut self, arguments: Value) -> Result<String, Failure> {
        let query = from_value::<timeline::Question>(arguments)?.query()?;
        Ok(render::timeline(&timeline::answer(&query, self.analysis()?), &UNWRAPPED))
    }

    fn bug(&mut self, arguments: Value) -> Result<String, Failure> {
        let BugQuestion { id } = from_value(arguments)?;
        Ok(render::bugs::show(&bugs::show(self.catalog, &id)?, &UNWRAPPED))
    }
}
