//! Remembers what a report was made from, so that a later run can keep it.
//!
//! A receipt is a digest of the tool, the rules, the options, the input's sizes and times, and
//! the report's own bytes. It lies beside the report, which stays just what `analyze` writes.

use std::fs;
use std::path::{Path, PathBuf};

use serde::de::IgnoredAny;

use super::job::Job;
use crate::analysis::Options;
use crate::base::text::digest;
use crate::catalog::Catalog;
use crate::cli::outcome::Failure;
use crate::cli::output;
use crate::report::State;
use crate::report::saved::Saved;

const FOLDER: &str = ".receipts";

pub(super) struct Receipt<'a> {
    report: &'a Path,
    folder: PathBuf,
    origin: String,
}

impl<'a> Receipt<'a> {
    pub(super) fn new(job: &'a Job, out_dir: &Path, catalog: &Catalog, options: &Options) -> Self {
        let options = format!("{:?}", Options { jobs: None, ..options.clone() });
        let real = |path: &PathBuf| path.canonicalize().unwrap_or_else(|_| path.clone());
        let of_part = |part| stamp(&real(part), out_dir.canonicalize().ok().as_deref());
        let input: String = job.parts.iter().map(of_part).collect();
        let origin = digest([env!("CARGO_PKG_VERSION"), &catalog.digest, &options, &input]);
        Self { report: &job.report, folder: out_dir.join(FOLDER), origin }
    }

    /// The state in the existing report, if that is whole and up to date.
    pub(super) fn current_state(&self) -> Option<State> {
        let saved = fs::read_to_string(self.path()).ok()?;
        let json = fs::read_to_string(self.report).ok().filter(|json| saved == self.text(json))?;
        Some(Saved::<IgnoredAny>::parse(&json).ok()?.verdict.state)
    }

    pub(super) fn save(&self, json: &str) -> Result<(), Failure> {
        output::create_folder(&self.folder)?;
        output::write(&self.path(), &self.text(json))
    }

    fn path(&self) -> PathBuf {
        self.folder.join(self.report.file_stem().unwrap_or_default())
    }

    fn text(&self, json: &str) -> String {
        digest([self.origin.as_str(), json])
    }
}

/// Changes when any file below `path` does, the reports aside. No content is read.
fn stamp(path: &Path, out_dir: Option<&Path>) -> String {
    if !path.is_dir() {
        return format!(
            "{:?}",
            path.metadata().ok().map(|file| (file.len(), file.modified().ok()))
        );
    }
    let entries = match fs::read_dir(path).and_then(Iterator::collect::<Result<Vec<_>, _>>) {
        Ok(entries) => entries.into_iter().map(|entry| entry.path()),
        // The report names the folder as unread, and holds for as long as it stays so.
        Err(error) => return error.to_string(),
    };
    let is_input = |entry: &PathBuf| {
        Some(entry.as_path()) != out_dir && !(entry.is_symlink() && entry.is_dir())
    };
    let mut stamps: Vec<_> = entries
        .filter(is_input)
        .map(|entry| format!("{:?} {}", entry.file_name(), stamp(&entry, out_dir)))
        .collect();
    stamps.sort();
    digest(stamps.iter().map(String::as_str))
}
