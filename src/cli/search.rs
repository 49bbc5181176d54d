//! `search`: where else does this appear?

use std::path::PathBuf;

use super::outcome::{Exit, Failure, Outcome};
use super::output::Form;
use super::question::{self, Filters};
use super::reading::{self, Reading};
use crate::queries::search::answer::Matches;
use crate::queries::search::{self, Expression, Query, Search};
use crate::render;

#[derive(clap::Args)]
#[command(mut_arg("only", |flag| flag.hide(true)), mut_arg("skip", |flag| flag.hide(true)))]
pub(super) struct Args {
    /// A Rust regular expression, matched against each line
    regex: String,
    /// Archives, folders or files that describe one cluster; `-` is standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// The output's format
    #[arg(short, long, default_value = "table")]
    format: Form,
    /// Match upper and lower case alike
    #[arg(short, long)]
    ignore_case: bool,
    #[command(flatten)]
    filters: Filters,
    /// Only the logs and statuses of this namespace; repeatable
    #[arg(short, long, value_name = "GLOB", value_delimiter = ',', conflicts_with = "unit")]
    namespace: Vec<String>,
    /// Only the journal lines of this unit; repeatable
    #[arg(short, long, value_name = "UNIT", value_delimiter = ',')]
    unit: Vec<String>,
    /// Count the matches that differ only in ids, addresses and numbers as one
    #[arg(long)]
    fold: bool,
    /// The most matches or templates to show; 0 shows all
    #[arg(long, value_name = "N", default_value_t = 20)]
    limit: usize,
    #[command(flatten)]
    reading: Reading,
}

pub(super) fn run(args: &Args) -> Outcome {
    let unit = |name: &String| name.strip_suffix(".service").unwrap_or(name).to_owned();
    let query = Query {
        expression: Expression::new(&args.regex, args.ignore_case)?,
        filter: args.filters.filter()?,
        namespaces: question::globs(&args.namespace),
        units: args.unit.iter().map(unit).collect(),
        fold: args.fold,
        limit: question::limit(args.limit),
    };
    let (mut catalog, options) = args.reading.prepare()?;
    search::widen(&mut catalog.plan);
    let search = Search::new(&query);
    let analysis =
        reading::read_tapped(&catalog, &args.paths, &options, &|file, origin, chunk| {
            search.scan(file, origin, chunk);
        })?;
    let world = analysis.world();
    let mut found = analysis.pool.install(|| search.finish(world)).map_err(|error| {
        Failure(format!("cannot keep so many matches in a temporary file: {error}"))
    })?;
    if found.total == 0 {
        found.notes.extend(args.filters.unknown_nodes(&analysis));
    }
    // A match is an answer, even in input that no rule can use.
    let (has_matches, hosts) = (found.total > 0, hosts_of(&found));
    args.format.print(&analysis.redacted_naming(found, hosts), render::search)?;
    Ok(if has_matches { Exit::Ran } else { question::exit(analysis) })
}

/// A snapshot knows the hosts of only a sample of each journal's lines.
fn hosts_of(found: &Matches) -> Vec<String> {
    let shown = found.matches.iter().chain(found.templates.iter().map(|group| &group.newest));
    let places =
        shown.map(|line| &line.place).chain(found.places.iter().map(|counted| &counted.place));
    places.filter_map(|place| place.node.clone()).collect()
}
