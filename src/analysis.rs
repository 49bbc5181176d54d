//! Runs the stages in order: read, evaluate, find the causes, name their bugs, report.

use std::num::NonZeroUsize;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::base::glob::Glob;

use crate::base::text::counted;
use crate::base::time::Time;
use crate::catalog::expr::STACK_BYTES;
use crate::catalog::{Catalog, Rule};
use crate::cluster::snapshot::Snapshot;
use crate::cluster::world::World;
use crate::diagnose::bugs;
use crate::diagnose::causes;
use crate::diagnose::coverage;
use crate::diagnose::eval;
use crate::diagnose::remedies;
use crate::diagnose::timeline;
use crate::diagnose::verdict;
use crate::diagnose::{job, overview};
use crate::formats::archive::{Input, Meter};
use crate::ingest::{self, OpenError, Reading, Tap, citation};
use crate::report::{Masked, Report, SCHEMA_VERSION, Tool};

/// How to analyze. Start from `Options::default()`.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The collection time, where the input does not say.
    pub at: Option<Time>,
    /// Run only the rules whose id or component matches one of these globs.
    pub only: Vec<String>,
    /// Leave out the rules whose id or component matches one of these globs.
    pub skip: Vec<String>,
    /// Worker threads. The default is one for each core.
    pub jobs: Option<NonZeroUsize>,
    /// Replace host names, addresses and domains.
    pub anonymize: bool,
}

/// Why an analysis could not run. Damaged or useless input is no error: the report says so.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error("cannot start worker threads: {0}")]
    Threads(String),
}

/// Diagnoses the one cluster that these inputs describe.
pub fn analyze(catalog: &Catalog, inputs: &[Input], options: &Options) -> Result<Report, Error> {
    let analysis = Analysis::read(catalog, inputs, options)?;
    Ok(analysis.redacted(analysis.report()).into_inner())
}

/// Inputs that have been read, and can be asked several questions.
pub(crate) struct Analysis<'a> {
    pub(crate) catalog: &'a Catalog,
    pub(crate) snapshot: Snapshot,
    options: &'a Options,
    pub(crate) pool: ThreadPool,
}

impl<'a> Analysis<'a> {
    pub(crate) fn read(
        catalog: &'a Catalog,
        inputs: &[Input],
        options: &'a Options,
    ) -> Result<Self, Error> {
        Self::read_tapped(catalog, inputs, options, Meter::default(), &|_, _, _| {})
    }

    /// For a question that needs more of the logs than a snapshot keeps.
    pub(crate) fn read_tapped(
        catalog: &'a Catalog,
        inputs: &[Input],
        options: &'a Options,
        meter: Meter,
        tap: &Tap,
    ) -> Result<Self, Error> {
        let pool = ThreadPoolBuilder::new().num_threads(options.jobs.map_or(0, NonZeroUsize::get));
        let pool = pool
            .stack_size(STACK_BYTES)
            .build()
            .map_err(|error| Error::Threads(error.to_string()))?;
        let (plan, topology) = (&catalog.plan, &catalog.topology);
        let snapshot = ingest::read(
            inputs,
            &Reading { plan, topology, pool: &pool, at: options.at, meter, tap },
        )?;
        Ok(Self { catalog, snapshot, options, pool })
    }

    pub(crate) fn world(&self) -> World<'_> {
        World { snapshot: &self.snapshot, topology: &self.catalog.topology }
    }

    /// Not fit to show until it has been through [`Self::redacted`].
    pub(crate) fn report(&self) -> Report {
        let (world, snapshot) = (self.world(), &self.snapshot);
        let rules: Vec<&Rule> =
            self.catalog.rules.iter().filter(|rule| self.options.selects(rule)).collect();
        let plan = &self.catalog.plan;
        let conclude =
            |rule| (rule, eval::conclude(rule, plan, &mut eval::environment(rule, plan, world)));
        let conclusions: Vec<_> =
            self.pool.install(|| rules.into_par_iter().map(conclude).collect());
        let mut coverage = coverage::of(&conclusions, plan, world);
        let left_out = self.catalog.rules.len() - conclusions.len();
        if left_out > 0 {
            coverage
                .notes
                .insert(0, format!("--only or --skip left out {}.", counted(left_out, "rule")));
        }
        let candidates: Vec<_> =
            conclusions.into_iter().flat_map(|(_, conclusion)| conclusion.candidates()).collect();
        let mut findings = causes::arrange(&candidates, world);
        causes::drop_restatements(&mut findings, &candidates);
        self.pool.install(|| bugs::name(&mut findings, &candidates, self.catalog, world));
        remedies::fit(&mut findings, &mut coverage.missing, self.catalog, world);
        let evidence = findings.iter_mut().flat_map(|finding| &mut finding.evidence);
        citation::add_lines(snapshot, evidence.map(Into::into));
        let job = job::of(world, &findings);
        Report {
            schema_version: SCHEMA_VERSION,
            tool: self.tool(),
            inputs: snapshot.inputs.clone(),
            cluster: overview::cluster(snapshot),
            verdict: verdict::of(
                world,
                &findings,
                job.as_ref(),
                verdict::RulesRun { run: coverage.rules.len(), left_out },
            ),
            job,
            timeline: timeline::of(world, &findings, &timeline::Query::default()).moments,
            findings,
            coverage,
            risks: Vec::new(),
            operators: overview::operators(snapshot),
            nodes: overview::nodes(snapshot),
        }
    }

    /// Masks an answer for the renderers, and anonymizes it if the options say so.
    pub(crate) fn redacted<T: Serialize + DeserializeOwned>(&self, output: T) -> Masked<T> {
        self.redacted_naming(output, Vec::new())
    }

    /// For output that may name hosts which the snapshot does not.
    pub(crate) fn redacted_naming<T: Serialize + DeserializeOwned>(
        &self,
        output: T,
        more_hosts: Vec<String>,
    ) -> Masked<T> {
        let masked = Masked::new(output);
        if !self.options.anonymize {
            return masked;
        }
        let (mut hosts, domains) = overview::identifying_names(&self.snapshot);
        hosts.extend(more_hosts);
        named_nodes(&serde_json::to_value(&masked).unwrap_or_default(), &mut hosts);
        hosts.sort();
        hosts.dedup();
        masked.anonymized(&hosts, &domains)
    }

    fn tool(&self) -> Tool {
        let edition = &self.catalog.topology.catalog;
        Tool {
            name: env!("CARGO_PKG_NAME").into(),
            version: env!("CARGO_PKG_VERSION").into(),
            catalog: self.catalog.digest.clone(),
            catalog_date: Some(edition.date.clone()),
            newest_release: Some(edition.newest_release.clone()),
        }
    }
}

/// A node that was not collected is known only as some finding's subject.
fn named_nodes(output: &serde_json::Value, names: &mut Vec<String>) {
    names.extend(output["name"].as_str().filter(|_| output["kind"] == "Node").map(Into::into));
    let fields = output.as_object().into_iter().flat_map(|fields| fields.values());
    fields
        .chain(output.as_array().into_iter().flatten())
        .for_each(|inner| named_nodes(inner, names));
}

impl Options {
    pub(crate) fn selects(&self, rule: &Rule) -> bool {
        let is_named = |glob: &String| names(glob, rule);
        (self.only.is_empty() || self.only.iter().any(is_named)) && !self.skip.iter().any(is_named)
    }
}

pub(crate) fn names(glob: &str, rule: &Rule) -> bool {
    let glob = Glob::new(glob);
    rule.goes_by(&glob) || glob.matches(&rule.component)
}
