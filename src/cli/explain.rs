//! `explain`: why did this rule fire, or why not?

use std::path::PathBuf;

use super::outcome::{Failure, Outcome};
use super::output::Form;
use super::question;
use super::reading::{self, Reading};
use crate::queries::explain;
use crate::render;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The rule's id; `rules list` shows them all
    rule: String,
    /// Archives, folders or files that describe one cluster; `-` is standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// The output's format
    #[arg(short, long, default_value = "table")]
    format: Form,
    /// The most objects, hits, fired items and misses to show of each; 0 shows all
    #[arg(long, value_name = "N", default_value_t = 3)]
    limit: usize,
    #[command(flatten)]
    reading: Reading,
}

pub(super) fn run(args: &Args) -> Outcome {
    let (catalog, options) = args.reading.prepare()?;
    let rule = catalog.rule(&args.rule)?;
    if !options.selects(rule) {
        return Err(Failure(format!("--only or --skip leaves out `{}` itself", rule.id)));
    }
    let analysis = reading::read(&catalog, &args.paths, &options)?;
    let (findings, most) = (analysis.report().findings, question::limit(args.limit));
    let explanation = explain::of(rule, &catalog.plan, analysis.world(), &findings, most);
    args.format.print(&analysis.redacted(explanation), render::explain)?;
    Ok(question::exit(analysis))
}
