//! What `explain`, `search`, `show` and `timeline` share: arguments, filters and the exit code.

use std::path::PathBuf;

use schemars::JsonSchema;
use serde::Deserialize;

use super::outcome::{Exit, Failure};
use super::output::{self, Form};
use super::reading::{self, Reading};
use crate::analysis::Analysis;
use crate::base::glob::Glob;
use crate::cluster::filter::{Bound, Filter};

#[derive(clap::Args)]
pub(super) struct Args<Question: clap::Args> {
    #[command(flatten)]
    pub(super) question: Question,
    /// Archives, folders or files that describe one cluster; `-` is standard input
    #[arg(value_name = "PATH", required = true)]
    pub(super) paths: Vec<PathBuf>,
    /// The output's format
    #[arg(short, long, default_value = "table")]
    pub(super) format: Form,
    #[command(flatten)]
    pub(super) reading: Reading,
}

#[derive(clap::Args, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(super) struct Filters {
    /// From this time (RFC 3339, UTC by default), or this long before collection, as in 2h
    #[arg(long, value_name = "TIME")]
    #[schemars(with = "Option<String>")]
    since: Option<Bound>,
    /// Up to this time, or this long before collection
    #[arg(long, value_name = "TIME")]
    #[schemars(with = "Option<String>")]
    until: Option<Bound>,
    /// Only this node and its pods; repeatable
    #[arg(long, value_name = "GLOB", value_delimiter = ',')]
    node: Vec<String>,
}

impl Filters {
    pub(super) fn filter(&self) -> Result<Filter, Failure> {
        let is_reversed = match (self.since, self.until) {
            (Some(Bound::At(since)), Some(Bound::At(until))) => since > until,
            (
                Some(Bound::SecondsBeforeCollection(since)),
                Some(Bound::SecondsBeforeCollection(until)),
            ) => since < until,
            _ => false,
        };
        match is_reversed {
            true => Err(Failure("--since is later than --until".into())),
            false => Ok(Filter { since: self.since, until: self.until, nodes: globs(&self.node) }),
        }
    }
}

pub(super) fn globs(names: &[String]) -> Vec<Glob> {
    names.iter().map(|name| Glob::new(name)).collect()
}

/// Zero means no limit.
pub(super) fn limit(given: usize) -> usize {
    if given == 0 { usize::MAX } else { given }
}

pub(super) fn exit(analysis: Analysis) -> Exit {
    let exit = reading::exit_for(&analysis);
    if exit == Exit::NothingUsable {
        output::complain("error", &analysis.redacted(analysis.report().verdict).summary);
    }
    // The process is about to end, and freeing a large cluster's objects would only delay that.
    std::mem::forget(analysis);
    exit
}
