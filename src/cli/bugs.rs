//! `bugs`: list and show the records of known bugs.

use super::outcome::{Exit, Outcome};
use super::output::{self, Form};
use super::rules::More;
use crate::base::glob::Glob;
use crate::base::version::Version;
use crate::catalog::Catalog;
use crate::queries::bugs::{self, Query};
use crate::render;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// List the known bugs
    List {
        /// Only these, by any of their ids
        #[arg(value_name = "ID")]
        ids: Vec<String>,
        /// Only those of this component; repeatable
        #[arg(long, value_name = "GLOB")]
        component: Vec<String>,
        /// Only those that this release has, such as 4.18.9, or some release of a stream, such as 4.18
        #[arg(long, value_name = "VERSION", value_parser = version)]
        affects: Option<Version>,
        #[arg(short, long, default_value = "table")]
        format: Form,
        #[command(flatten)]
        more: More,
    },
    /// Show one bug, with its conditions and its fixes
    Show {
        /// Its id, a backport's id, or its link
        id: String,
        #[arg(short, long, default_value = "table")]
        format: Form,
        #[command(flatten)]
        more: More,
    },
}

#[derive(Debug, thiserror::Error)]
#[error("write a release such as 4.18.9, or a stream such as 4.18")]
struct NoVersion;

fn version(text: &str) -> Result<Version, NoVersion> {
    Version::parse(text).ok_or(NoVersion)
}

pub(super) fn run(command: &Command) -> Outcome {
    let text = match command {
        Command::List { ids, component, affects, format, more } => {
            let components: Vec<Glob> = component.iter().map(|glob| Glob::new(glob)).collect();
            let query = Query { ids, components: &components, affects: affects.as_ref() };
            let listed = bugs::list(&Catalog::load(&more.rules)?, &query)?;
            match format {
                Form::Json => render::json(&listed),
                Form::Table => render::bugs::list(&listed, &output::style()),
            }
        }
        Command::Show { id, format, more } => {
            let bug = bugs::show(&Catalog::load(&more.rules)?, id)?;
            match format {
                Form::Json => render::json(&bug),
                Form::Table => render::bugs::show(&bug, &output::style()),
            }
        }
    };
    output::print(&text).map(|()| Exit::Ran)
}
