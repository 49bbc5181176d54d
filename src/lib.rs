//! Names the root cause of a broken OpenShift cluster or failed update, offline.
//!
//! ```
//! use must_diagnose::{Catalog, Format, Input, Options, analyze, render};
//!
//! let catalog = Catalog::load(&[])?;
//! let input = Input::Path("testdata/stuck-update".into());
//! let report = analyze(&catalog, &[input], &Options::default())?;
//!
//! assert_eq!(report.findings[0].bugs[0].id, "BZ-1812860");
//! print!("{}", render(&report, Format::Markdown));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Each module imports only from those above it, which a test checks.
mod base;

pub mod report;

mod formats;

mod cluster;

mod catalog;

mod ingest;

mod diagnose;

mod analysis;

mod queries;

mod render;

mod cli;

pub use analysis::{Error, Options, analyze};
pub use base::time::Time;
pub use catalog::{Catalog, LoadError};
#[doc(hidden)]
pub use cli::run;
pub use formats::archive::Input;
pub use ingest::OpenError;
#[cfg(fuzzing)]
#[doc(hidden)]
pub use ingest::fuzzing;
pub use render::{Format, render};
