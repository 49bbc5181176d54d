//! `render`: a saved report, in any format.

use std::path::PathBuf;

use super::delivery::Delivery;
use super::outcome::{Exit, Failure, Outcome};
use super::{output, reading};
use crate::formats::archive;
use crate::report::Masked;
use crate::report::saved::{self, Saved};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A report that was saved with `--format json`; `-` is standard input
    report: PathBuf,
    #[command(flatten)]
    delivery: Delivery,
    /// Replace host names, addresses and domains
    #[arg(long)]
    anonymize: bool,
}

pub(super) fn run(args: &Args) -> Outcome {
    args.delivery.check()?;
    if let Some(target) = args.delivery.file() {
        output::guard(target, std::slice::from_ref(&args.report))?;
    }
    let path = args.report.display();
    let advice = "`must-diagnose --format json` writes a report";
    let text = archive::text_of(&reading::input(&args.report))
        .map_err(|error| Failure(format!("cannot open {path}: {error}")))?;
    let report = saved::whole(&text).map_err(|why| Failure(format!("{path}: {why}; {advice}")))?;
    let mut report = Masked::new(report);
    if args.anonymize {
        let mut hosts: Vec<String> = Saved::from(&*report).hosts().map(Into::into).collect();
        hosts.extend(report.coverage.journals.iter().cloned());
        hosts.extend(report.timeline.iter().flat_map(|moment| moment.nodes.clone()));
        hosts.sort();
        hosts.dedup();
        report = report.anonymized(&hosts, &[]);
    }
    args.delivery.deliver(&report)?;
    Ok(Exit::Ran)
}
