//! `schema`, `completions` and `man`: descriptions of the tool, made from its own types.

use clap_complete::Shell;
use schemars::generate::SchemaSettings;

use super::outcome::{Exit, Outcome};
use super::output;
use crate::catalog::RuleFile;
use crate::render;
use crate::report::Report;

#[derive(clap::Args)]
pub(super) struct SchemaArgs {
    #[arg(value_name = "OF")]
    of: Document,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Document {
    Report,
    Rule,
}

#[derive(clap::Args)]
pub(super) struct CompletionsArgs {
    shell: Shell,
}

pub(super) fn schema(args: &SchemaArgs) -> Outcome {
    let settings = SchemaSettings::draft2020_12();
    let schema = match args.of {
        Document::Report => {
            settings.for_serialize().into_generator().into_root_schema_for::<Report>()
        }
        Document::Rule => settings.into_generator().into_root_schema_for::<RuleFile>(),
    };
    output::print(&render::json(&schema)).map(|()| Exit::Ran)
}

pub(super) fn completions(args: &CompletionsArgs, cli: clap::Command) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(
        args.shell,
        &mut with_default_arguments(cli),
        "must-diagnose",
        &mut script,
    );
    output::print(&String::from_utf8_lossy(&script)).map(|()| Exit::Ran)
}

/// One page, with the options of every command.
pub(super) fn man(cli: &clap::Command) -> Outcome {
    let mut page = Vec::new();
    clap_mangen::Man::new(with_default_arguments(cli.clone())).render(&mut page)?;
    let mut pending: Vec<_> = cli
        .get_subcommands()
        .map(|command| (command.get_name().to_owned(), command.clone()))
        .collect();
    pending.reverse();
    while let Some((name, command)) = pending.pop() {
        let inner = command
            .get_subcommands()
            .map(|child| (format!("{name} {}", child.get_name()), child.clone()));
        pending.extend(inner.collect::<Vec<_>>().into_iter().rev());
        if name != "analyze" && command.get_arguments().next().is_some() {
            let mut options = Vec::new();
            clap_mangen::Man::new(command).render_options_section(&mut options)?;
            let heading = format!(".SH \"OPTIONS OF {}\"", name.to_uppercase());
            page.extend(
                String::from_utf8_lossy(&options).replacen(".SH OPTIONS", &heading, 1).bytes(),
            );
        }
    }
    output::print(&String::from_utf8_lossy(&page)).map(|()| Exit::Ran)
}

/// The top level takes the arguments of `analyze` too.
fn with_default_arguments(command: clap::Command) -> clap::Command {
    let analyze =
        command.find_subcommand("analyze").into_iter().flat_map(clap::Command::get_arguments);
    let arguments: Vec<_> = analyze.cloned().collect();
    command.args(arguments).args_conflicts_with_subcommands(true).subcommand_required(false)
}
