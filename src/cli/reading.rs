//! The arguments of every command that reads a cluster's data.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use super::outcome::{Exit, Failure};
use super::output;
use super::progress::Progress;
use crate::analysis::{self, Analysis, Options};
use crate::base::time::Time;
use crate::catalog::Catalog;
use crate::formats::archive::Input;
use crate::ingest::Tap;

#[derive(clap::Args)]
#[group(id = "reading")]
pub(super) struct Reading {
    /// A folder of more rules; repeatable
    #[arg(long, value_name = "DIR")]
    pub(super) rules: Vec<PathBuf>,
    /// Run only the rules whose id or component matches; repeatable
    #[arg(long, value_name = "GLOB", value_delimiter = ',')]
    only: Vec<String>,
    /// Leave out the rules whose id or component matches; repeatable
    #[arg(long, value_name = "GLOB", value_delimiter = ',')]
    skip: Vec<String>,
    /// The collection time, where the input does not say (RFC 3339)
    #[arg(long, value_name = "TIME")]
    at: Option<Time>,
    /// Replace host names, addresses and domains
    #[arg(long)]
    pub(super) anonymize: bool,
    /// Worker threads [default: one for each core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

impl Reading {
    /// A misspelt `--only` would check nothing and look clean, so it is refused.
    pub(super) fn prepare(&self) -> Result<(Catalog, Options), Failure> {
        let mut catalog = Catalog::load(&self.rules)?;
        let is_idle =
            |glob: &&String| !catalog.rules.iter().any(|rule| analysis::names(glob, rule));
        if let Some(glob) = self.only.iter().find(is_idle) {
            return Err(Failure(format!(
                "--only {glob} matches no rule id or component; see `rules list`"
            )));
        }
        for glob in self.skip.iter().filter(is_idle) {
            output::complain("warning", &format!("--skip {glob} matches no rule id or component"));
        }
        let (only, skip) = (self.only.clone(), self.skip.clone());
        let options =
            Options { at: self.at, only, skip, jobs: self.jobs, anonymize: self.anonymize };
        // Any rule's matches may be all that shows a host's name, which has to be known to be hidden.
        if !(self.anonymize || self.only.is_empty() && self.skip.is_empty()) {
            catalog.narrow_plan(|rule| options.selects(rule));
        }
        Ok((catalog, options))
    }
}

pub(super) fn input(path: &Path) -> Input {
    if path == Path::new("-") { Input::Stdin } else { Input::Path(path.to_owned()) }
}

/// A pipe cannot. A path that is absent is left for the read to report.
pub(super) fn can_be_read_again(path: &Path) -> bool {
    path != Path::new("-") && (path.is_file() || path.is_dir() || !path.exists())
}

/// Reads the paths, with a progress bar if that takes long.
pub(super) fn read<'a>(
    catalog: &'a Catalog,
    paths: &[PathBuf],
    options: &'a Options,
) -> Result<Analysis<'a>, Failure> {
    read_tapped(catalog, paths, options, &|_, _, _| {})
}

pub(super) fn read_tapped<'a>(
    catalog: &'a Catalog,
    paths: &[PathBuf],
    options: &'a Options,
    tap: &Tap,
) -> Result<Analysis<'a>, Failure> {
    let inputs: Vec<Input> = paths.iter().map(|path| input(path)).collect();
    let progress = Progress::start(paths);
    Ok(Analysis::read_tapped(catalog, &inputs, options, progress.meter.clone(), tap)?)
}

pub(super) fn exit_for(analysis: &Analysis) -> Exit {
    if analysis.snapshot.is_empty() { Exit::NothingUsable } else { Exit::Ran }
}
