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

// Each group imports only from itself and the groups above it.

// Plain data and its helpers, which import no stage.
mod answers;
mod filter;
mod hit;
mod object;
mod pattern;
mod plan;
mod prefilter;
mod redact;
pub mod report;
mod saved;
mod snapshot;
mod text;
mod time;
mod topology;
mod value;
mod version;

// Formats.
mod document;
mod journal;
mod paste;
mod source;

// Reading.
mod ingest;
mod logs;

// Rules.
mod catalog;
mod expr;

// Deciding.
mod coverage;
mod eval;
mod overview;
mod rank;
mod timeline;
mod verdict;

// Asking.
mod accepted;
mod analysis;
mod cases;
mod diff;
mod explain;
mod risks;
mod search;
mod summary;

// Writing.
mod render;

// The command line.
mod cli;

#[cfg(fuzzing)]
#[doc(hidden)]
pub mod fuzzing;

pub use analysis::{Error, Options, analyze};
pub use catalog::{Catalog, LoadError};
#[doc(hidden)]
pub use cli::run;
pub use ingest::OpenError;
pub use render::{Format, render};
pub use source::Input;
pub use time::Time;
