//! `search`: where else does this appear?

use std::path::PathBuf;

use schemars::JsonSchema;
use serde::Deserialize;

use super::outcome::{Exit, Failure, Outcome};
use super::question::{self, Filters};
use super::reading;
use crate::analysis::{Analysis, Options};
use crate::catalog::Catalog;
use crate::catalog::plan::FOLLOWING_LINES;
use crate::queries::search::answer::Matches;
use crate::queries::search::{self, Expression, Query, Search};
use crate::render;
use crate::report::Masked;

pub(super) type Args = question::Args<Question>;

#[derive(clap::Args, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Question {
    /// A Rust regular expression, matched against each line
    regex: String,
    /// Match upper and lower case alike
    #[arg(short, long)]
    #[serde(default)]
    ignore_case: bool,
    /// Also show this many lines before and after each match, up to 60
    #[arg(short = 'C', long, value_name = "N", default_value_t)]
    #[serde(default)]
    context: usize,
    #[command(flatten)]
    #[serde(flatten)]
    filters: Filters,
    /// Only the logs and statuses of this namespace; repeatable
    #[arg(short, long, value_name = "GLOB", value_delimiter = ',')]
    #[serde(default)]
    namespace: Vec<String>,
    /// Only the journal lines of this unit; repeatable
    #[arg(short, long, value_name = "UNIT", value_delimiter = ',')]
    #[serde(default)]
    unit: Vec<String>,
    /// Count the matches that differ only in ids, addresses and numbers as one
    #[arg(long)]
    #[serde(default)]
    fold: bool,
    /// The most matches or templates to show (default 20); 0 shows all
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
}

pub(super) fn run(args: &Args) -> Outcome {
    let query = args.question.query()?;
    let (mut catalog, options) = args.reading.prepare()?;
    let (found, analysis) = answer(&query, &mut catalog, &args.paths, &options)?;
    args.format.print(&found, render::search)?;
    // A match is an answer, even in input that no rule can use.
    Ok(if found.total > 0 { Exit::Ran } else { question::exit(analysis) })
}

impl Question {
    pub(super) fn query(&self) -> Result<Query, Failure> {
        const MATCHES: usize = 20;
        if self.context > FOLLOWING_LINES {
            return Err(Failure(format!(
                "-C is at most {FOLLOWING_LINES}; `show FILE:LINE -C N` gives more"
            )));
        }
        if !self.namespace.is_empty() && !self.unit.is_empty() {
            return Err(Failure(
                "a journal has no namespace: give --unit or --namespace, not both".into(),
            ));
        }
        let unit = |name: &String| name.strip_suffix(".service").unwrap_or(name).to_owned();
        Ok(Query {
            expression: Expression::new(&self.regex, self.ignore_case)?,
            filter: self.filters.filter()?,
            namespaces: question::globs(&self.namespace),
            units: self.unit.iter().map(unit).collect(),
            context: self.context,
            fold: self.fold,
            limit: question::limit(self.limit.unwrap_or(MATCHES)),
        })
    }
}

pub(super) fn answer<'a>(
    query: &Query,
    catalog: &'a mut Catalog,
    paths: &[PathBuf],
    options: &'a Options,
) -> Result<(Masked<Matches>, Analysis<'a>), Failure> {
    search::widen(&mut catalog.plan);
    let search = Search::new(query);
    let analysis = reading::read_tapped(catalog, paths, options, &|file, origin, chunk| {
        search.scan(file, origin, chunk);
    })?;
    let world = analysis.world();
    let found = analysis.pool.install(|| search.finish(world)).map_err(|error| {
        Failure(format!("cannot keep so many matches in a temporary file: {error}"))
    })?;
    let hosts = hosts_of(&found);
    Ok((analysis.redacted_naming(found, hosts), analysis))
}

/// A snapshot knows the hosts of only a sample of each journal's lines.
fn hosts_of(found: &Matches) -> Vec<String> {
    let shown = found.matches.iter().chain(found.templates.iter().map(|group| &group.newest));
    let places =
        shown.map(|line| &line.place).chain(found.places.iter().map(|counted| &counted.place));
    places.filter_map(|place| place.node.clone()).collect()
}
