//! `timeline`: what happened first?

use schemars::JsonSchema;
use serde::Deserialize;

use super::outcome::{Failure, Outcome};
use super::question::{self, Filters};
use super::reading;
use crate::analysis::Analysis;
use crate::diagnose::timeline::{self, Query};
use crate::render;
use crate::report::Masked;
use crate::report::timeline::Timeline;

pub(super) type Args = question::Args<Question>;

#[derive(clap::Args, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Question {
    #[command(flatten)]
    #[serde(flatten)]
    filters: Filters,
    /// Only this operator, rule component or add-on namespace; repeatable
    #[arg(long, value_name = "GLOB", value_delimiter = ',')]
    #[serde(default)]
    component: Vec<String>,
    /// Leave nothing out, and fold only within one component
    #[arg(long)]
    #[serde(default)]
    all: bool,
}

pub(super) fn run(args: &Args) -> Outcome {
    let query = args.question.query()?;
    let (catalog, options) = args.reading.prepare()?;
    let analysis = reading::read(&catalog, &args.paths, &options)?;
    args.format.print(&answer(&query, &analysis), render::timeline)?;
    Ok(question::exit(analysis))
}

impl Question {
    pub(super) fn query(&self) -> Result<Query, Failure> {
        let components = question::globs(&self.component);
        Ok(Query { filter: self.filters.filter()?, components, all: self.all })
    }
}

pub(super) fn answer(query: &Query, analysis: &Analysis) -> Masked<Timeline> {
    analysis.redacted(timeline::of(analysis.world(), &analysis.report().findings, query))
}
