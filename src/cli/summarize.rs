//! `summarize`: which failure is hurting us most?

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use rayon::iter::Either;
use rayon::prelude::*;

use super::outcome::{Exit, Failure, Outcome};
use super::output::{self, Form};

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
    format: Form,
    /// How many entries of each list the table shows
    #[arg(long, value_name = "N", default_value = "10")]
    top: usize,
}

pub(super) fn run(args: &Args) -> Outcome {
    let (mut files, mut skipped) = (Vec::new(), Vec::new());
    for path in &args.paths {
        find(path, &mut files, &mut skipped);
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
    skipped.sort();

    let summary = Masked::new(summary::of(&cases, skipped));
    for Problem { file, reason } in &summary.skipped {
        output::complain("warning", &format!("skipped {file}: {reason}"));
    }
    args.format
        .print(&summary, |summary, style| render::fleet::summary(summary, args.top, style))?;
    match args.paths.iter().find(|path| *path != Path::new("-") && !path.exists()) {
        Some(path) => Err(Failure(format!("cannot open {}", path.display()))),
        None if cases.is_empty() => {
            output::complain("error", "found no report; `batch` or `analyze -f json` writes them");
            Ok(Exit::NothingUsable)
        }
        None => Ok(Exit::Ran),
    }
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
