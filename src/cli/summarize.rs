//! `summarize`: which failure is hurting us most?

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use rayon::iter::Either;
use rayon::prelude::*;

use super::outcome::{Exit, Failure, Outcome};
use super::output;

use crate::formats::archive::{self, Input};
use crate::queries::summary::{self, Case};
use crate::render;
use crate::report::saved::Saved;
use crate::report::{Masked, Problem};

#[derive(clap::Args)]
pub(super) struct Args {
    /// JSON reports, or folders of them
    #[arg(value_name = "REPORT", required = true)]
    paths: Vec<PathBuf>,
    /// The output's format
    #[arg(short, long, default_value = "table")]
    format: Format,
    /// Earlier reports, or folders of them; marks the causes that they lack
    #[arg(long, value_name = "PATH")]
    baseline: Vec<PathBuf>,
    /// How many entries of each list to show, except in JSON
    #[arg(long, value_name = "N", default_value = "10")]
    top: usize,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Table,
    Json,
    Markdown,
}

pub(super) fn run(args: &Args) -> Outcome {
    let mut skipped = Vec::new();
    let cases = read_all(&args.paths, &mut skipped);
    let baseline = (!args.baseline.is_empty()).then(|| read_all(&args.baseline, &mut skipped));
    skipped.sort();
    skipped.dedup();

    let summary = Masked::new(summary::of(&cases, baseline.as_deref(), skipped));
    for Problem { file, reason } in &summary.skipped {
        output::complain("warning", &format!("skipped {file}: {reason}"));
    }
    // Against nothing, every cause would be new.
    if baseline.is_some_and(|earlier| earlier.is_empty()) {
        return Err(Failure("found no report in the baseline".into()));
    }
    output::print(&match args.format {
        Format::Table => render::fleet::summary(&summary, args.top, &output::style()),
        Format::Json => render::json(&summary),
        Format::Markdown => render::fleet_markdown::summary(&summary, args.top),
    })?;
    match args
        .paths
        .iter()
        .chain(&args.baseline)
        .find(|path| *path != Path::new("-") && !path.exists())
    {
        Some(path) => Err(Failure(format!("cannot open {}", path.display()))),
        None if cases.is_empty() => {
            output::complain("error", "found no report; `batch` or `analyze -f json` writes them");
            Ok(Exit::NothingUsable)
        }
        None => Ok(Exit::Ran),
    }
}

fn read_all(paths: &[PathBuf], skipped: &mut Vec<Problem>) -> Vec<Case> {
    let mut files = Vec::new();
    for path in paths {
        find(path, &mut files, skipped);
    }
    // A file that is named twice, or also through its folder, counts once.
    files.sort();
    let identified =
        files.into_par_iter().rev().map(|file| (file.canonicalize().unwrap_or(file.clone()), file));
    let files: BTreeMap<PathBuf, PathBuf> = identified.collect();
    let (cases, unreadable): (Vec<_>, Vec<_>) =
        files.par_iter().partition_map(|(_, file)| match read(file) {
            Ok(case) => Either::Left(case),
            Err(Failure(reason)) => Either::Right(problem(file, reason)),
        });
    skipped.extend(unreadable);
    cases
}

fn problem(path: &Path, reason: String) -> Problem {
    Problem { file: path.display().to_string(), reason }
}

/// In a folder, hidden entries and links to folders are left alone.
fn find(path: &Path, files: &mut Vec<PathBuf>, skipped: &mut Vec<Problem>) {
    if !path.is_dir() {
        return files.push(path.to_owned());
    }
    match fs::read_dir(path).and_then(Iterator::collect::<Result<Vec<_>, _>>) {
        Err(error) => skipped.push(problem(path, error.to_string())),
        Ok(entries) => {
            for entry in entries {
                let name = entry.file_name().to_string_lossy().into_owned();
                if name.starts_with('.') {
                    continue;
                } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                    find(&entry.path(), files, skipped);
                } else if name.rsplit('.').take(2).any(|extension| extension == "json") {
                    files.push(entry.path());
                }
            }
        }
    }
}

fn read(file: &Path) -> Result<Case, Failure> {
    let input = if file == Path::new("-") { Input::Stdin } else { Input::Path(file.to_owned()) };
    let text = archive::text_of(&input)?;
    Ok(Case::new(file.display().to_string(), Saved::parse(&text)?))
}
