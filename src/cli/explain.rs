//! `explain`: why did this rule fire, or why not?

use schemars::JsonSchema;
use serde::Deserialize;

use super::outcome::{Failure, Outcome};
use super::question;
use super::reading;
use crate::analysis::{Analysis, Options};
use crate::catalog::{Catalog, Rule};
use crate::ingest::citation;
use crate::queries::explain;
use crate::queries::explain::answer::Explanation;
use crate::render;
use crate::report::Masked;

pub(super) type Args = question::Args<Question>;

#[derive(clap::Args, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Question {
    /// The rule's id, as a finding or `rules list` gives it
    rule: String,
    /// The most objects, hits, fired items and misses to show of each (default 3); 0 shows all
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
}

pub(super) fn run(args: &Args) -> Outcome {
    let (catalog, options) = args.reading.prepare()?;
    let rule = args.question.rule(&catalog, &options)?;
    let analysis = reading::read(&catalog, &args.paths, &options)?;
    args.format.print(&args.question.answer(rule, &analysis), render::explain)?;
    Ok(question::exit(analysis))
}

impl Question {
    pub(super) fn rule<'c>(
        &self,
        catalog: &'c Catalog,
        options: &Options,
    ) -> Result<&'c Rule, Failure> {
        let rule = catalog.rule(&self.rule)?;
        match options.selects(rule) {
            true => Ok(rule),
            false => Err(Failure(format!("--only or --skip leaves out `{}` itself", rule.id))),
        }
    }

    pub(super) fn answer(&self, rule: &Rule, analysis: &Analysis) -> Masked<Explanation> {
        const EXAMPLES: usize = 3;
        let (findings, most) =
            (analysis.report().findings, question::limit(self.limit.unwrap_or(EXAMPLES)));
        let mut explanation =
            explain::of(rule, &analysis.catalog.plan, analysis.world(), &findings, most);
        let samples = explanation.inputs.iter_mut().flat_map(|input| &mut input.samples);
        citation::add_lines(
            &analysis.snapshot,
            samples.map(|sample| (&mut sample.evidence).into()),
        );
        analysis.redacted(explanation)
    }
}
