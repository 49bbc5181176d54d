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

// Plain data and helpers, which import no stage.
mod answers;
mod changes;
mod filter;
mod fleet;
mod hit;
mod object;
mod outlook;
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

// Reading.
mod document;
mod ingest;
mod journal;
mod logs;
mod paste;
mod source;

// Deciding.
mod catalog;
mod coverage;
mod diff;
mod eval;
mod expr;
mod overview;
mod rank;
mod risks;
mod summary;
mod verdict;

// Answering.
mod accepted;
mod analysis;
mod cases;
mod cli;
mod explain;
mod render;
mod search;
mod timeline;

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
