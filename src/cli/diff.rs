//! `diff`: did the fix work?

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde::de::IgnoredAny;

use super::outcome::{Exit, Failure, Outcome};
use super::output::TicketForm;
use super::reading::{self, Reading};
use crate::analysis::{Analysis, Options};

use crate::catalog::Catalog;
use crate::diagnose::overview;
use crate::formats::archive::{self, Input};
use crate::queries::diff;
use crate::render;
use crate::report::Masked;
use crate::report::saved::Saved;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The earlier archive, folder or saved JSON report; `-` is standard input
    old: PathBuf,
    /// The later one
    new: PathBuf,
    /// The output's format
    #[arg(short, long, default_value = "table")]
    format: TicketForm,
    #[command(flatten)]
    reading: Reading,
}

pub(super) fn run(args: &Args) -> Outcome {
    if args.old == Path::new("-") && args.new == Path::new("-") {
        return Err(Failure("only one side can be standard input".into()));
    }
    let (catalog, options) = args.reading.prepare()?;
    let mut names = Names::default();
    let before = side(&args.old, &catalog, &options, &mut names)?;
    let after = side(&args.new, &catalog, &options, &mut names)?;
    let mut changes = Masked::new(diff::compare(&before, &after));
    if options.anonymize {
        changes = changes.anonymized(&names.hosts, &names.domains);
    }
    args.format.print(&changes, render::diff::changes, render::diff::ticket)?;
    let is_unusable = |side: &Saved| {
        !side.inputs.is_empty() && side.inputs.iter().all(|input| input.kind == "unknown")
    };
    Ok(if is_unusable(&before) || is_unusable(&after) { Exit::NothingUsable } else { Exit::Ran })
}

/// What identifies either side. Both are anonymized together, so that a host keeps one alias.
#[derive(Default)]
struct Names {
    hosts: Vec<String>,
    domains: Vec<String>,
}

fn side(
    path: &Path,
    catalog: &Catalog,
    options: &Options,
    names: &mut Names,
) -> Result<Saved, Failure> {
    let unopenable = |error| Failure(format!("cannot open {}: {error}", path.display()));
    let (input, head) = open(path).map_err(unopenable)?;
    if may_be_report(path, &head) {
        let text = archive::text_of(&input).map_err(unopenable)?;
        if is_report(&text) {
            let saved: Saved =
                Saved::parse(&text).map_err(|why| Failure(format!("{}: {why}", path.display())))?;
            names.hosts.extend(saved.hosts().map(Into::into));
            return Ok(saved);
        }
    }
    let analysis = match input {
        Input::Path(path) => reading::read(catalog, &[path], options)?,
        piped => Analysis::read(catalog, &[piped], options)?,
    };
    let (hosts, domains) = overview::identifying_names(&analysis.snapshot);
    names.hosts.extend(hosts);
    names.domains.extend(domains);
    Ok(Saved::from(&analysis.report()))
}

/// The input and its first bytes. A pipe can be read only once, so it is kept in memory.
fn open(path: &Path) -> io::Result<(Input, Vec<u8>)> {
    const HEAD: usize = 256;
    let mut bytes = Vec::new();
    if path == Path::new("-") {
        io::stdin().read_to_end(&mut bytes)?;
    } else if path.is_file() || path.is_dir() {
        if path.is_file() {
            File::open(path)?.take(HEAD as u64).read_to_end(&mut bytes)?;
        }
        return Ok((Input::Path(path.to_owned()), bytes));
    } else {
        File::open(path)?.read_to_end(&mut bytes)?;
    }
    let head = bytes[..bytes.len().min(HEAD)].to_vec();
    Ok((Input::Files(vec![(archive::PIPED.into(), bytes)]), head))
}

/// Byte-order marks and UTF-16's zero bytes are not graphic, so any encoding passes.
fn may_be_report(path: &Path, head: &[u8]) -> bool {
    let is_packed_json =
        path.file_stem().is_some_and(|stem| stem.as_encoded_bytes().ends_with(b".json"));
    head.iter().find(|byte| byte.is_ascii_graphic()) == Some(&b'{')
        || (is_packed_json && !head.is_empty())
}

/// A report that is cut short must be refused, and not be diagnosed as a cluster's data.
fn is_report(text: &str) -> bool {
    #[derive(serde::Deserialize)]
    struct Marks {
        schema_version: Option<IgnoredAny>,
    }
    match serde_json::from_str::<Marks>(text.trim_start_matches('\u{feff}')) {
        Ok(marks) => marks.schema_version.is_some(),
        Err(_) => text[..text.floor_char_boundary(100)].contains("\"schema_version\""),
    }
}
