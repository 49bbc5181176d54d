//! Loads `rules/metrics.yaml`, which says how each metric follows from a cluster's objects.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Deserialize;

use super::inputs::Input;
use crate::catalog::expr::{Expr, Names, Shape};
use crate::catalog::plan::Plan;
use crate::formats::document::read_typed;

#[derive(Debug)]
pub(crate) struct Metrics {
    pub(super) absent_labels: Vec<String>,
    pub(super) inputs: Vec<Input>,
    pub(super) lets: Vec<Expr>,
    pub(super) parts: BTreeMap<String, Vec<Part>>,
}

/// Some or all of one metric's series.
#[derive(Debug)]
pub(super) struct Part {
    pub(super) when: Option<Expr>,
    /// A list of series, or of things to count.
    pub(super) list: Expr,
    pub(super) is_count: bool,
    pub(super) about: PartFile,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MetricsFile {
    absent_labels: Vec<String>,
    inputs: IndexMap<String, Input>,
    r#let: IndexMap<String, String>,
    metrics: BTreeMap<String, Vec<PartFile>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PartFile {
    /// The label value that this part can answer for. Without one it is the whole metric.
    #[serde(default)]
    pub(super) covers: BTreeMap<String, String>,
    /// The metric has one series, so there is none beyond what this part gives.
    #[serde(default)]
    pub(super) only_series: bool,
    #[serde(default)]
    pub(super) unknown_value: bool,
    when: Option<String>,
    series: Option<String>,
    count: Option<String>,
    pub(super) says: Option<String>,
    pub(super) lacks: Option<String>,
    pub(super) missing: Option<String>,
}

impl Metrics {
    /// Also adds the kinds that it needs to the plan, which is why it is loaded only on demand.
    pub(crate) fn load(plan: &mut Plan) -> Self {
        let source = include_str!("../../../rules/metrics.yaml");
        plan.want_fields_of(source);
        let metrics = Self::compile(source);
        metrics.inputs.iter().flat_map(Input::kinds).for_each(|kind| plan.want(kind));
        metrics
    }

    /// The file is built in, so a mistake in it is a defect of ours, and panics.
    fn compile(text: &str) -> Self {
        let file: MetricsFile = read_typed(text).expect("metrics.yaml is valid");
        let mut names = Names::default();
        file.inputs.keys().for_each(|name| names.add_input(name, Shape::Any));
        let mut lets = Vec::new();
        for (name, source) in &file.r#let {
            let value = expression(source, &names);
            names.add_let(name, &value);
            lets.push(value);
        }
        let mut parts = BTreeMap::new();
        for (name, files) in file.metrics {
            let compiled = files.into_iter().map(|file| Part::compile(file, &names));
            parts.insert(name, compiled.collect());
        }
        let inputs = file.inputs.into_values().collect();
        Self { absent_labels: file.absent_labels, inputs, lets, parts }
    }
}

impl Part {
    fn compile(file: PartFile, names: &Names) -> Self {
        let list = file.series.as_ref().xor(file.count.as_ref());
        Self {
            when: file.when.as_ref().map(|source| expression(source, names)),
            list: expression(list.expect("a part has either `series` or `count`"), names),
            is_count: file.count.is_some(),
            about: file,
        }
    }
}

pub(super) fn expression(source: &str, names: &Names) -> Expr {
    Expr::compile(source, names).unwrap_or_else(|mistake| panic!("{source}: {}", mistake.message))
}
