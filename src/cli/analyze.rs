//! `analyze`: diagnose one cluster.

use std::path::{Path, PathBuf};

use super::delivery::Delivery;
use super::outcome::{Exit, Failure, Outcome};
use super::output;
use super::reading::{self, Reading};
use super::risks;
use crate::analysis::Options;
use crate::base::text::listed;
use crate::catalog::Catalog;
use crate::formats::tickets::{self as exports, Ticket};
use crate::queries::accepted::AcceptedIssues;
use crate::queries::risks::Target;
use crate::queries::tickets;
use crate::render::{self, Format, Style};
use crate::report::{Finding, Masked, Report, Severity};

/// Prow's Spyglass shows files with these names.
const OUT_DIR_FILES: [(&str, Format); 3] = [
    ("must-diagnose.json", Format::Json),
    ("junit_must-diagnose.xml", Format::Junit),
    ("must-diagnose-summary.html", Format::Html),
];

#[derive(clap::Args)]
pub(super) struct Args {
    /// Archives, folders or files that describe one cluster; `-` is standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    delivery: Delivery,
    /// Also write the JSON, JUnit and HTML reports into this folder
    #[arg(long, value_name = "DIR")]
    out_dir: Option<PathBuf>,
    /// Exit 1 if an active finding is at least this severe, or claims a known bug
    #[arg(long, value_name = "LEVEL")]
    fail_on: Option<FailOn>,
    /// A file of accepted issues, which are reported but do not trip --fail-on
    #[arg(long, value_name = "FILE")]
    accepted: Option<PathBuf>,
    /// Link your own tickets that quote the same errors, from an export or a folder; repeatable
    #[arg(long, value_name = "PATH")]
    known: Vec<PathBuf>,
    /// Add the known risks of updating, from a folder or tarball of cincinnati-graph-data
    #[arg(long, value_name = "PATH")]
    graph_data: Option<PathBuf>,
    /// The release whose risks to add [default: the requested one, or else all that are offered]
    #[arg(long, value_name = "VERSION", requires = "graph_data")]
    to: Option<Target>,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FailOn {
    Critical,
    Error,
    Warning,
    KnownBug,
}

impl FailOn {
    fn is_met_by(self, finding: &Finding) -> bool {
        let is_enough = match self {
            Self::Critical => finding.severity >= Severity::Critical,
            Self::Error => finding.severity >= Severity::Error,
            Self::Warning => finding.severity >= Severity::Warning,
            Self::KnownBug => finding.claimed_bugs().next().is_some(),
        };
        is_enough && finding.is_active() && finding.accepted.is_none()
    }
}

pub(super) fn run(args: &Args) -> Outcome {
    args.delivery.check()?;
    let (mut catalog, options) = args.reading.prepare()?;
    let published =
        args.graph_data.as_deref().map(|path| risks::load(path, &mut catalog)).transpose()?;
    let accepted =
        args.accepted.as_deref().map(|path| accepted_issues(path, &catalog)).transpose()?;
    let files = out_dir_files(args);
    guard_outputs(args, &files)?;
    let known = known_tickets(&args.known, &options)?;
    let analysis = reading::read(&catalog, &args.paths, &options)?;
    let mut report = analysis.report();
    accepted.iter().for_each(|accepted| accepted.apply(&mut report));
    analysis.pool.install(|| tickets::link(&mut report, &known, &catalog));
    if let Some(published) = &published {
        risks::add_to(&mut report, published, args.to.as_ref(), &analysis);
    }
    let report = analysis.redacted(report);
    deliver(&report, args, &files)?;

    let exit = reading::exit_for(&analysis);
    // The process is about to end, and freeing a large cluster's objects would only delay that.
    std::mem::forget(analysis);
    std::mem::forget(catalog);
    let is_verdict_shown = args.delivery.is_plain(Format::Table) && args.delivery.file().is_none();
    if exit == Exit::NothingUsable && !is_verdict_shown {
        output::complain("error", &report.verdict.summary);
    }
    let is_met = args
        .fail_on
        .is_some_and(|level| report.findings.iter().any(|finding| level.is_met_by(finding)));
    Ok(if is_met { Exit::Failed } else { exit })
}

fn accepted_issues(path: &Path, catalog: &Catalog) -> Result<AcceptedIssues, Failure> {
    let mut issues = AcceptedIssues::parse(&output::read_text(path)?)
        .map_err(|mistake| Failure(format!("{}: {mistake}", path.display())))?;
    for id in issues.rules() {
        match catalog.rule(id) {
            Ok(rule) => id.clone_from(&rule.id),
            Err(unknown) => output::complain("warning", &format!("{}: {unknown}", path.display())),
        }
    }
    Ok(issues)
}

fn known_tickets(paths: &[PathBuf], options: &Options) -> Result<Vec<Ticket>, Failure> {
    let mut all = Vec::new();
    for path in paths {
        let export = exports::read(path)?;
        let warn = |what: &str| output::complain("warning", &format!("{}: {what}", path.display()));
        if !export.passed_over.is_empty() {
            warn(&format!("neither an export nor a note: {}", listed(&export.passed_over)));
        }
        if export.tickets.is_empty() {
            warn("it lists no tickets");
        }
        all.extend(export.tickets);
    }
    let mut all = exports::merged(all);
    // A link names the tracker's host, and would lead nowhere with that name replaced.
    if options.anonymize {
        all.iter_mut().for_each(|ticket| ticket.url = None);
    }
    Ok(all)
}

fn out_dir_files(args: &Args) -> Vec<(PathBuf, Format)> {
    let in_folder =
        |folder: &PathBuf| OUT_DIR_FILES.map(|(name, format)| (folder.join(name), format));
    args.out_dir.iter().flat_map(in_folder).collect()
}

/// Comes before the long read, so that a slip costs no time.
fn guard_outputs(args: &Args, files: &[(PathBuf, Format)]) -> Result<(), Failure> {
    let named = args.delivery.file();
    let clashes = |(path, format): &&(PathBuf, Format)| {
        named == Some(path) && !args.delivery.is_plain(*format)
    };
    if let Some((path, _)) = files.iter().find(clashes) {
        return Err(Failure(format!("--output and --out-dir would both write {}", path.display())));
    }
    let inputs: Vec<PathBuf> = args
        .paths
        .iter()
        .chain(&args.accepted)
        .chain(&args.known)
        .chain(&args.graph_data)
        .chain(&args.reading.rules)
        .cloned()
        .collect();
    let mut targets = files.iter().map(|(path, _)| path.as_path()).chain(named);
    targets.try_for_each(|path| output::guard(path, &inputs))
}

fn deliver(
    report: &Masked<Report>,
    args: &Args,
    files: &[(PathBuf, Format)],
) -> Result<(), Failure> {
    args.out_dir.as_deref().map(output::create_folder).transpose()?;
    for (path, format) in files {
        output::write(path, &render::write(report, *format, &Style::PLAIN))?;
    }
    args.delivery.deliver(report)
}
