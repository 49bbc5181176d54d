//! `timeline`: what happened first?

use std::path::PathBuf;

use super::outcome::Outcome;
use super::output::Form;
use super::question::{self, Filters};
use super::reading::{self, Reading};
use crate::diagnose::timeline::{self, Query};
use crate::render;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Archives, folders or files that describe one cluster; `-` is standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// The output's format
    #[arg(short, long, default_value = "table")]
    format: Form,
    #[command(flatten)]
    filters: Filters,
    /// Only this operator, rule component or add-on namespace; repeatable
    #[arg(long, value_name = "GLOB", value_delimiter = ',')]
    component: Vec<String>,
    /// Leave nothing out, and fold only within one component
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    reading: Reading,
}

pub(super) fn run(args: &Args) -> Outcome {
    let components = question::globs(&args.component);
    let query = Query { filter: args.filters.filter()?, components, all: args.all };
    let (catalog, options) = args.reading.prepare()?;
    let analysis = reading::read(&catalog, &args.paths, &options)?;
    let mut timeline = timeline::of(analysis.world(), &analysis.report().findings, &query);
    timeline.notes.extend(args.filters.unknown_nodes(&analysis));
    args.format.print(&analysis.redacted(timeline), render::timeline)?;
    Ok(question::exit(analysis))
}
