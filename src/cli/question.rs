//! What `explain`, `search` and `timeline` share: filters and the exit code.

use super::outcome::{Exit, Failure};
use super::output;
use super::reading;
use crate::analysis::Analysis;
use crate::base::pattern::Glob;
use crate::base::text::listed;
use crate::cluster::filter::{Bound, Filter};

#[derive(clap::Args)]
pub(super) struct Filters {
    /// From this time (RFC 3339, UTC by default), or this long before collection, as in 2h
    #[arg(long, value_name = "TIME")]
    since: Option<Bound>,
    /// Up to this time, or this long before collection
    #[arg(long, value_name = "TIME")]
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

    /// A misspelt node would look like a quiet one. It may also have been deleted, so this warns.
    pub(super) fn unknown_nodes(&self, analysis: &Analysis) -> Vec<String> {
        let nodes: Vec<&str> = analysis.snapshot.objects.nodes().map(|node| &*node.name).collect();
        let is_unknown = |name: &&String| {
            let filter = Filter { nodes: vec![Glob::new(name)], ..Filter::default() };
            !nodes.is_empty() && !nodes.iter().any(|node| filter.admits_node(Some(node)))
        };
        let note = |name| format!("--node {name} matches no Node. There are {}.", listed(&nodes));
        self.node.iter().filter(is_unknown).map(note).collect()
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
