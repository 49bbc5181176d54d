//! Arguments, progress and exit codes, with one file for each command.
//!
//! This is the only part that touches the terminal or writes files.

mod analyze;
mod batch;
mod bugs;
mod delivery;
mod diff;
mod explain;
mod generate;
mod mcp;
mod outcome;
mod output;
mod progress;
mod question;
mod reading;
mod rerender;
mod risks;
mod rules;
mod search;
mod show;
mod summarize;
mod timeline;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use outcome::Failure;

const EXAMPLES: &str = "\
Examples:
  must-diagnose case.tar.gz                     Diagnose a must-gather
  must-diagnose case.tar.gz worker-2.journal    Add a node's journal
  oc get clusterversion,co -o yaml | must-diagnose -
  must-diagnose -f html -o report.html case.tar.gz
  must-diagnose --out-dir \"$ARTIFACT_DIR\" --fail-on known-bug artifacts/

Exit codes:
  0  The analysis ran, whatever it found
  1  --fail-on was met
  2  Wrong usage, a path or rule that does not load, or output that cannot be written
  3  Nothing usable in the input";

/// Names the root cause of a broken OpenShift cluster or failed update, offline.
#[derive(Parser)]
#[command(name = "must-diagnose", version, after_help = EXAMPLES, arg_required_else_help = true)]
#[command(override_usage = "must-diagnose [OPTIONS] PATH...\n       must-diagnose COMMAND ...")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Diagnose one cluster (the default command)
    #[command(after_help = EXAMPLES)]
    Analyze(analyze::Args),
    /// Show why a rule fired, or why it did not
    Explain(explain::Args),
    /// Show what happened to the cluster, in order
    Timeline(timeline::Args),
    /// Find a pattern in every log and status message
    #[command(mut_arg("only", |flag| flag.hide(true)), mut_arg("skip", |flag| flag.hide(true)))]
    Search(search::Args),
    /// Open a file, a line, an object or a pod's logs that a report cites
    #[command(after_help = show::EXAMPLES)]
    #[command(mut_arg("only", |flag| flag.hide(true)), mut_arg("skip", |flag| flag.hide(true)))]
    Show(show::Args),
    /// Say whether a cluster can take an update, and what blocks it
    Risks(risks::Args),
    /// Compare two archives or saved reports
    Diff(diff::Args),
    /// Write a saved report in any format
    Render(rerender::Args),
    /// Serve one input to an assistant, on standard input and output
    Mcp(mcp::Args),
    /// Write one report for each of many clusters
    Batch(batch::Args),
    /// Group many reports by root cause and by bug
    Summarize(summarize::Args),
    /// List, show, check or test rules
    #[command(subcommand)]
    Rules(rules::Command),
    /// List or show known bugs
    #[command(subcommand)]
    Bugs(bugs::Command),
    /// Print the JSON Schema of a report or of a rule file
    Schema(generate::SchemaArgs),
    /// Print a completion script for a shell
    Completions(generate::CompletionsArgs),
    /// Print the man page
    Man,
}

/// Runs the command line. It is not part of the library's stable interface.
pub fn run(arguments: Vec<OsString>) -> ExitCode {
    const CANNOT_RUN: u8 = 2;
    let cli = match Cli::try_parse_from(with_default_command(arguments)) {
        Ok(cli) => cli,
        Err(error) => {
            let _ = error.print();
            return ExitCode::from(if error.use_stderr() { CANNOT_RUN } else { 0 });
        }
    };
    let outcome = match cli.command {
        Command::Analyze(args) => analyze::run(&args),
        Command::Explain(args) => explain::run(&args),
        Command::Timeline(args) => timeline::run(&args),
        Command::Search(args) => search::run(&args),
        Command::Show(args) => show::run(&args),
        Command::Risks(args) => risks::run(&args),
        Command::Diff(args) => diff::run(&args),
        Command::Render(args) => rerender::run(&args),
        Command::Mcp(args) => mcp::run(args),
        Command::Batch(args) => batch::run(&args),
        Command::Summarize(args) => summarize::run(&args),
        Command::Rules(command) => rules::run(&command),
        Command::Bugs(command) => bugs::run(&command),
        Command::Schema(args) => generate::schema(&args),
        Command::Completions(args) => generate::completions(&args, Cli::command()),
        Command::Man => generate::man(&Cli::command()),
    };
    ExitCode::from(outcome.map_or_else(
        |Failure(message)| {
            output::complain("error", &message);
            CANNOT_RUN
        },
        |exit| exit as u8,
    ))
}

/// `must-diagnose PATH...` means `must-diagnose analyze PATH...`.
fn with_default_command(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let is_command = |word: &OsString| {
        ["help", "-h", "--help", "-V", "--version"].iter().any(|flag| word == flag)
            || Cli::command().find_subcommand(word).is_some()
    };
    if arguments.get(1).is_some_and(|first| !is_command(first)) {
        arguments.insert(1, "analyze".into());
    }
    arguments
}
