//! `risks`: is this update safe for this cluster?

use std::path::{Path, PathBuf};

use super::outcome::{Exit, Failure, Outcome};
use super::output::TicketForm;
use super::reading::{self, Reading};
use crate::analysis::Analysis;
use crate::catalog::Catalog;
use crate::queries::risks::answer::Outlook;
use crate::queries::risks::{self, Checklist, Graph, Metrics, Published, Target, readiness};
use crate::render;
use crate::report::Report;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Archives, folders or files that describe one cluster; `-` is standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Also check the published risks, from a folder or tarball of cincinnati-graph-data
    #[arg(long, value_name = "PATH")]
    graph_data: Option<PathBuf>,
    /// The release to update to [default: the requested one, or all that are offered, or the next minor]
    #[arg(long, value_name = "VERSION")]
    to: Option<Target>,
    /// The output's format
    #[arg(short, long, default_value = "table")]
    format: TicketForm,
    #[command(flatten)]
    reading: Reading,
}

pub(super) fn run(args: &Args) -> Outcome {
    let (mut catalog, options) = args.reading.prepare()?;
    let published = args.graph_data.as_deref().map(|path| load(path, &mut catalog)).transpose()?;
    let checklist = Checklist::load(&mut catalog.plan);
    let analysis = reading::read(&catalog, &args.paths, &options)?;
    let (world, report) = (analysis.world(), analysis.report());
    let mut outlook = risks::assess(published.as_ref(), world, args.to.as_ref());
    if outlook.updates.is_empty() {
        outlook.updates.extend(risks::next_minor(world));
    }
    let is_narrowed = catalog.rules.iter().any(|rule| !options.selects(rule));
    let unchecked = is_narrowed.then_some("--only or --skip left out some rules");
    readiness::decide(&mut outlook, &checklist, &report, unchecked, world);
    let exit = reading::exit_for(&analysis);
    if exit == Exit::NothingUsable {
        outlook.notes.push(report.verdict.summary);
    }
    args.format.print(
        &analysis.redacted(outlook),
        render::risks::outlook,
        render::risks::ticket,
    )?;
    Ok(exit)
}

/// Comes before the input is read, since it adds to the kinds that the catalog wants.
pub(super) fn load(graph_data: &Path, catalog: &mut Catalog) -> Result<Published, Failure> {
    Ok(Published { graph: Graph::read(graph_data)?, metrics: Metrics::load(&mut catalog.plan) })
}

/// For `analyze --graph-data`.
pub(super) fn add_to(
    report: &mut Report,
    published: &Published,
    to: Option<&Target>,
    analysis: &Analysis,
) {
    let Outlook { updates, risks, notes, .. } =
        risks::assess(Some(published), analysis.world(), to);
    let no_target =
        "Update risks: the cluster has no update requested or on offer; name one with --to.";
    let unasked = updates.is_empty().then(|| no_target.into());
    // Of many offered updates, most have no entry, and that is not worth a line each.
    let is_alone = updates.len() == 1;
    let caveats = updates.into_iter().filter(|_| is_alone).filter_map(|update| update.note);
    report.coverage.notes.extend(unasked.into_iter().chain(caveats).chain(notes));
    report.risks = risks;
}
