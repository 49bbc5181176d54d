//! `risks`: is this update safe for this cluster?

use std::path::{Path, PathBuf};

use super::outcome::{Exit, Failure, Outcome};
use super::output::Form;
use super::reading::{self, Reading};
use crate::analysis::Analysis;
use crate::catalog::Catalog;
use crate::queries::risks::answer::Outlook;
use crate::queries::risks::{self, Graph, Metrics, Target};
use crate::render;
use crate::report::Report;

const NO_TARGET: &str = "the cluster has no update requested or on offer; name one with --to";

#[derive(clap::Args)]
pub(super) struct Args {
    /// Archives, folders or files that describe one cluster; `-` is standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// A folder or tarball of cincinnati-graph-data
    #[arg(long, value_name = "PATH")]
    graph_data: PathBuf,
    /// The release to update to [default: the requested one, or else all that are offered]
    #[arg(long, value_name = "VERSION")]
    to: Option<Target>,
    /// The output's format
    #[arg(short, long, default_value = "table")]
    format: Form,
    #[command(flatten)]
    reading: Reading,
}

pub(super) fn run(args: &Args) -> Outcome {
    let (mut catalog, options) = args.reading.prepare()?;
    let question = Question::prepare(&args.graph_data, args.to.as_ref(), &mut catalog)?;
    let analysis = reading::read(&catalog, &args.paths, &options)?;
    let (mut outlook, exit) = (question.answer(&analysis), reading::exit_for(&analysis));
    match exit {
        Exit::NothingUsable => outlook.notes.push(analysis.report().verdict.summary),
        _ if outlook.updates.is_empty() => return Err(Failure(NO_TARGET.into())),
        _ => {}
    }

    args.format.print(&analysis.redacted(outlook), render::risks::outlook)?;
    Ok(exit)
}

/// What it takes to ask about risks, for this command and for `analyze`.
pub(super) struct Question<'a> {
    graph: Graph,
    metrics: Metrics,
    to: Option<&'a Target>,
}

impl<'a> Question<'a> {
    /// Comes before the input is read, since it adds to the kinds that the catalog wants.
    pub(super) fn prepare(
        graph_data: &Path,
        to: Option<&'a Target>,
        catalog: &mut Catalog,
    ) -> Result<Self, Failure> {
        let graph = Graph::read(graph_data)?;
        Ok(Self { graph, metrics: Metrics::load(&mut catalog.plan), to })
    }

    fn answer(&self, analysis: &Analysis) -> Outlook {
        risks::assess(&self.graph, &self.metrics, analysis.world(), self.to)
    }

    pub(super) fn add_to(&self, report: &mut Report, analysis: &Analysis) {
        let Outlook { updates, risks, notes, .. } = self.answer(analysis);
        let unasked = updates.is_empty().then(|| format!("Update risks: {NO_TARGET}."));
        // Of many offered updates, most have no entry, and that is not worth a line each.
        let is_alone = updates.len() == 1;
        let caveats = updates.into_iter().filter(|_| is_alone).filter_map(|update| update.note);
        report.coverage.notes.extend(unasked.into_iter().chain(caveats).chain(notes));
        report.risks = risks;
    }
}
