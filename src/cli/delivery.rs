//! The arguments that say in what form a report is written, and where.

use std::path::{Path, PathBuf};

use super::outcome::Failure;
use super::output;
use crate::render::{self, Format, Style};
use crate::report::{Masked, Report};

#[derive(clap::Args)]
pub(super) struct Delivery {
    /// The report's format
    #[arg(short, long, default_value = "table", default_value_if("brief", "true", "json"))]
    pub(super) format: Format,
    /// Write the report to a file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// JSON that is cut to the verdict and the root causes, in under 8 KB
    #[arg(long)]
    brief: bool,
    /// In the table format, list all that was not checked
    #[arg(short, long)]
    verbose: bool,
}

impl Delivery {
    pub(super) fn check(&self) -> Result<(), Failure> {
        match self.brief && self.format != Format::Json {
            true => Err(Failure("--brief needs --format json".into())),
            false => Ok(()),
        }
    }

    /// `None` is standard output.
    pub(super) fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != Path::new("-"))
    }

    /// Whether it writes just what this format would.
    pub(super) fn is_plain(&self, format: Format) -> bool {
        self.format == format && !self.brief
    }

    pub(super) fn deliver(&self, report: &Masked<Report>) -> Result<(), Failure> {
        let text = |style| match self.brief {
            true => render::brief(report),
            false => render::write(report, self.format, &Style { verbose: self.verbose, ..style }),
        };
        match self.file() {
            Some(path) => output::write(path, &text(Style::PLAIN)),
            None => output::print(&text(output::style())),
        }
    }
}
