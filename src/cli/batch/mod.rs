//! `batch`: one report for each of many clusters.
//!
//! Inputs are analyzed one after another, each on every core, so memory is that of the largest.

mod job;
mod receipt;

use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};

use job::{Job, Shard};
use receipt::Receipt;

use super::outcome::{Exit, Failure, Outcome};
use super::output::{self, Form};
use super::reading::{self, Reading};
use crate::analysis::Options;
use crate::base::redact;
use crate::base::text::counted;
use crate::catalog::Catalog;
use crate::formats::archive;
use crate::queries::summary::answer::{Batch, Written};
use crate::render;
use crate::report::{Masked, Problem, Report};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Archives or folders, each of one cluster
    #[arg(value_name = "PATH", required_unless_present = "paths_from")]
    paths: Vec<PathBuf>,
    /// A file of more paths, one on each line; `-` is standard input
    #[arg(long, value_name = "FILE")]
    paths_from: Option<PathBuf>,
    /// The folder for the JSON reports. Those that are up to date are kept
    #[arg(long, value_name = "DIR")]
    out_dir: PathBuf,
    /// Take only part I of N, counting from 0
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// The format of the closing summary
    #[arg(short, long, default_value = "table")]
    format: Form,
    #[command(flatten)]
    reading: Reading,
}

pub(super) fn run(args: &Args) -> Outcome {
    let (catalog, options) = args.reading.prepare()?;
    let jobs = Job::all(paths(args)?, args.shard, &args.out_dir);
    output::create_folder(&args.out_dir)?;
    let mut batch = Batch::default();
    for (index, job) in jobs.iter().enumerate() {
        let (input, report) = (job.input.display().to_string(), job.report.display().to_string());
        // Taken first, so that an input that changes meanwhile is done again.
        let receipt = Receipt::new(job, &args.out_dir, &catalog, &options);
        if let Some(state) = receipt.current_state() {
            batch.kept.push(Written { input, report, state });
            continue;
        }
        let outcome = match diagnose(job, &catalog, &options) {
            Ok(diagnosis) => {
                let (json, state) = (render::json(&diagnosis), diagnosis.verdict.state);
                output::write(&job.report, &json)?;
                receipt.save(&json)?;
                batch.analyzed.push(Written { input: input.clone(), report, state });
                format!("{input} is {state}")
            }
            Err(Failure(reason)) => {
                batch.failed.push(Problem { file: input, reason: reason.clone() });
                reason
            }
        };
        output::complain(&format!("{}/{}", index + 1, jobs.len()), &redact::mask(&outcome));
    }
    let batch = Masked::new(batch);
    args.format.print(&batch, render::fleet::batch)?;
    match batch.failed.len() {
        0 => Ok(Exit::Ran),
        failed => Err(Failure(format!("{} could not be analyzed", counted(failed, "input")))),
    }
}

fn paths(args: &Args) -> Result<Vec<PathBuf>, Failure> {
    let mut paths = args.paths.clone();
    if let Some(list) = &args.paths_from {
        let text = archive::text_of(&reading::input(list))
            .map_err(|error| Failure(format!("cannot open {}: {error}", list.display())))?;
        let lines = text.trim_start_matches('\u{feff}').lines();
        paths.extend(lines.filter(|line| !line.trim().is_empty()).map(PathBuf::from));
    }
    if paths.iter().any(|path| path == Path::new("-")) {
        return Err(Failure("to read paths from standard input, use `--paths-from -`".into()));
    }
    if paths.is_empty() {
        return Err(Failure("the list of paths is empty".into()));
    }
    // `batch --out-dir reports *` finds its own folder the second time.
    let own = args.out_dir.canonicalize().ok();
    paths.retain(|path| own.is_none() || path.canonicalize().ok() != own);
    Ok(paths)
}

/// A defect of ours that one archive brings out must not cost the rest of a night's work.
fn diagnose(job: &Job, catalog: &Catalog, options: &Options) -> Result<Masked<Report>, Failure> {
    let inputs = &job.parts;
    output::guard(&job.report, inputs)?;
    let analyze = || {
        let analysis = reading::read(catalog, inputs, options)?;
        Ok(analysis.redacted(analysis.report()))
    };
    panic::catch_unwind(AssertUnwindSafe(analyze))
        .unwrap_or_else(|_| Err(Failure(format!("internal error on {}", job.input.display()))))
}
