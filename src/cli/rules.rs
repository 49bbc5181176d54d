//! `rules`: list, show, check and test the catalog.

use std::path::PathBuf;

use serde::Serialize;

use super::outcome::{Exit, Outcome};
use super::output::{self, Form};
use crate::base::text::counted;
use crate::catalog::{Catalog, Rule};
use crate::queries::cases;
use crate::render;
use crate::render::console::{Console, Paint};
use crate::report::Severity;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// List the rules
    List {
        #[arg(short, long, default_value = "table")]
        format: ListForm,
        #[command(flatten)]
        more: More,
    },
    /// Show one rule, with its remedy and bugs
    Show {
        id: String,
        /// Print the rule's file, as a start for one of your own
        #[arg(long)]
        source: bool,
        #[arg(short, long, default_value = "table")]
        format: Form,
        #[command(flatten)]
        more: More,
    },
    /// Check that rules and bug records load
    Check {
        /// Your own rules [default: the built-in ones]
        #[arg(value_name = "DIR")]
        folders: Vec<PathBuf>,
    },
    /// Run the cases that rules carry
    Test {
        /// Also fail on a clause that no case depends on
        #[arg(long)]
        strict: bool,
        /// Your own rules [default: the built-in ones]
        #[arg(value_name = "DIR")]
        folders: Vec<PathBuf>,
    },
}

#[derive(clap::Args)]
pub(super) struct More {
    /// A folder of more rules; repeatable
    #[arg(long, value_name = "DIR")]
    pub(super) rules: Vec<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum ListForm {
    Table,
    Json,
    Markdown,
}

#[derive(Serialize)]
struct Summary<'a> {
    id: &'a str,
    aliases: &'a [String],
    title: &'a str,
    component: &'a str,
    severity: Severity,
    bugs: Vec<&'a str>,
    explanation: &'a str,
    remediation: String,
}

impl render::SafeToPrint for Summary<'_> {}

pub(super) fn run(command: &Command) -> Outcome {
    let text = match command {
        Command::List { format, more } => list(&Catalog::load(&more.rules)?, *format),
        Command::Show { id, source, format, more } => {
            let catalog = Catalog::load(&more.rules)?;
            let rule = catalog.rule(id)?;
            match format {
                _ if *source => rule.origin.text.to_string(),
                Form::Json => render::json(&summary(rule)),
                Form::Table => show(rule),
            }
        }
        Command::Check { folders } => {
            let catalog = Catalog::check(folders)?;
            let records = match folders[..] {
                [] => catalog.check_built_in_records()?,
                _ => catalog.bugs.added(),
            };
            let rules = counted(chosen(&catalog, folders).count(), "rule");
            match records {
                0 => format!("{rules} loaded\n"),
                _ => format!("{rules} loaded\n{} loaded\n", counted(records, "bug record")),
            }
        }
        Command::Test { strict, folders } => return test(folders, *strict),
    };
    output::print(&text).map(|()| Exit::Ran)
}

fn chosen<'c>(catalog: &'c Catalog, folders: &[PathBuf]) -> impl Iterator<Item = &'c Rule> {
    let wants_built_in = folders.is_empty();
    catalog.rules.iter().filter(move |rule| rule.origin.is_built_in == wants_built_in)
}

fn summary(rule: &Rule) -> Summary<'_> {
    Summary {
        id: &rule.id,
        aliases: &rule.aliases,
        title: &rule.title,
        component: &rule.component,
        severity: rule.severity,
        bugs: rule.bugs.iter().map(|bug| bug.id.as_str()).collect(),
        explanation: &rule.explanation,
        remediation: rule.remediation.outline(),
    }
}

fn list(catalog: &Catalog, format: ListForm) -> String {
    let mut rules: Vec<&Rule> = catalog.rules.iter().collect();
    rules.sort_by_key(|rule| &rule.component);
    let components = rules.chunk_by(|a, b| a.component == b.component);
    match format {
        ListForm::Json => render::json(&catalog.rules.iter().map(summary).collect::<Vec<_>>()),
        ListForm::Markdown => {
            index_heading(catalog) + &components.map(index_section).collect::<String>()
        }
        ListForm::Table => {
            let mut console = Console::new(&output::style());
            for rules in components {
                console.heading(&rules[0].component);
                let row = |rule: &&Rule| (Paint::Plain, vec![rule.id.clone(), rule.title.clone()]);
                console.table(&[], rules.iter().map(row));
            }
            console.finish()
        }
    }
}

fn index_heading(catalog: &Catalog) -> String {
    let linked = catalog.rules.iter().filter(|rule| !rule.bugs.is_empty()).count();
    let edition = &catalog.topology.catalog;
    format!(
        "# Rules\n\nThere are {} rules, {linked} of them linked to bugs. The catalog dates from {} and \
         knows releases up to {}.\n`must-diagnose rules show ID` prints a rule's explanation and remedy. \
         A bug in parentheses is only ever listed as related.\n\n\
         This page is the output of `must-diagnose rules list --format markdown`.\n",
        catalog.rules.len(),
        edition.date,
        edition.newest_release
    )
}

fn index_section(rules: &[&Rule]) -> String {
    let row = |rule: &&Rule| {
        let link = |bug: &crate::catalog::KnownBug| {
            let link =
                bug.url.as_ref().map_or(bug.id.clone(), |url| format!("[{}]({url})", bug.id));
            if bug.basis == crate::catalog::Basis::Generic { format!("({link})") } else { link }
        };
        let bugs: Vec<String> = rule.bugs.iter().map(link).collect();
        let title = rule.title.replace('|', "\\|");
        format!("| `{}` | {} | {title} | {} |\n", rule.id, rule.severity, bugs.join(", "))
    };
    let rows: String = rules.iter().map(row).collect();
    format!(
        "\n## {}\n\n| Rule | Severity | Problem | Bugs |\n|---|---|---|---|\n{rows}",
        rules[0].component
    )
}

fn show(rule: &Rule) -> String {
    let mut console = Console::new(&output::style());
    console.text(0, Paint::Bold, &rule.title);
    console.facts(
        0,
        &[
            rule.id.clone(),
            rule.component.clone(),
            rule.severity.to_string(),
            rule.origin.path.clone(),
        ],
    );
    if !rule.aliases.is_empty() {
        console.text(0, Paint::Plain, &format!("Also answers to {}", rule.aliases.join(", ")));
    }
    console.gap();
    console.prose(0, &rule.explanation);
    console.heading("What to do");
    console.prose(2, &rule.remediation.outline());
    if !rule.bugs.is_empty() {
        console.heading("Bugs");
    }
    for bug in &rule.bugs {
        let ranges =
            [("updates from", &bug.source), ("updates to", &bug.target), ("affects", &bug.running)];
        let ranges = ranges
            .into_iter()
            .filter_map(|(what, range)| Some(format!("{what} {}", range.as_ref()?)));
        let fixed_in = bug.fixed_in();
        let fix = (!fixed_in.is_empty()).then(|| format!("fixed in {}", fixed_in.join(", ")));
        let related =
            (bug.basis == crate::catalog::Basis::Generic).then(|| "related only".to_owned());
        console.facts(
            2,
            &[bug.id.clone()]
                .into_iter()
                .chain(related)
                .chain(ranges)
                .chain(fix)
                .collect::<Vec<_>>(),
        );
        bug.record().iter().for_each(|record| console.text(4, Paint::Plain, &record.title));
        bug.url.iter().for_each(|url| console.text(4, Paint::Plain, url));
    }
    console.finish()
}

fn test(folders: &[PathBuf], is_strict: bool) -> Outcome {
    let catalog = if folders.is_empty() { Catalog::check(&[]) } else { Catalog::load(folders) }?;
    let (mut passed, mut failed) = (0, 0);
    for rule in chosen(&catalog, folders) {
        let faults = cases::test(&catalog, rule, is_strict);
        *(if faults.is_empty() { &mut passed } else { &mut failed }) += 1;
        for fault in faults {
            output::print(&format!(
                "{}\n",
                render::text::inert(&format!("FAIL {}: {fault}", rule.origin.path))
            ))?;
        }
    }
    output::print(&format!("rules: {passed} passed, {failed} failed\n"))?;
    Ok(if failed == 0 { Exit::Ran } else { Exit::Failed })
}
