//! Loads `rules/readiness.yaml`, which says what blocks which kind of update.

use indexmap::IndexMap;
use serde::Deserialize;

use super::metrics::expression;
use crate::catalog::Selector;
use crate::catalog::expr::{Expr, Names, Shape, Template};
use crate::catalog::plan::{Kind, Plan};
use crate::formats::document::read_typed;

pub(crate) struct Checklist {
    pub(super) findings: BlockingRules,
    /// In a check's expressions, `update` comes after these.
    pub(super) inputs: Vec<Selector>,
    pub(super) checks: Vec<Check>,
    pub(super) notes: Vec<String>,
}

/// The ids of rules, by the updates that their findings block.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BlockingRules {
    pub(super) every_update: Vec<String>,
    pub(super) minor_update: Vec<String>,
    pub(super) requested_update: Vec<String>,
}

pub(super) struct Check {
    pub(super) rule: String,
    pub(super) also_found_by: Vec<String>,
    pub(super) applies: Expr,
    pub(super) items: Expr,
    /// The file's, and then its own.
    pub(super) lets: Vec<Expr>,
    pub(super) when: Vec<Expr>,
    pub(super) message: Template,
    pub(super) remediation: Template,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ChecklistFile {
    findings: BlockingRules,
    inputs: IndexMap<String, InputFile>,
    r#let: IndexMap<String, String>,
    checks: Vec<CheckFile>,
    notes: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct InputFile {
    objects: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CheckFile {
    rule: String,
    #[serde(default)]
    also_found_by: Vec<String>,
    applies: Option<String>,
    #[serde(default)]
    for_each: IndexMap<String, String>,
    #[serde(default)]
    r#let: IndexMap<String, String>,
    when: Vec<String>,
    message: String,
    remediation: String,
}

impl Checklist {
    /// Also adds the kinds that it needs to the plan. The file is built in, so a mistake in it is a
    /// defect of ours, and panics.
    pub(crate) fn load(plan: &mut Plan) -> Self {
        let source = include_str!("../../../rules/readiness.yaml");
        let file: ChecklistFile = read_typed(source).expect("readiness.yaml is valid");
        plan.want_fields_of(source);
        let selector = |InputFile { objects }: &InputFile| Selector {
            kind: Kind::parse(objects),
            namespace: None,
            name: None,
            labels: Default::default(),
            complete: false,
        };
        let inputs: Vec<Selector> = file.inputs.values().map(selector).collect();
        inputs.iter().for_each(|selector| plan.want(selector.kind.clone()));
        let checks = file.checks.iter().map(|check| Check::compile(check, &file)).collect();
        Self { findings: file.findings, inputs, checks, notes: file.notes }
    }
}

impl Check {
    fn compile(check: &CheckFile, file: &ChecklistFile) -> Self {
        let mut names = Names::default();
        for name in file.inputs.keys().map(String::as_str).chain(["update"]) {
            names.add_input(name, Shape::Any);
        }
        let mut lets = define(&file.r#let, &mut names);
        let applies = expression(check.applies.as_deref().unwrap_or("true"), &names);
        let (item, list) =
            check.for_each.first().map_or(("once", "[true]"), |(item, list)| (item, list));
        let items = expression(list, &names);
        names.add_item(item, &items);
        lets.extend(define(&check.r#let, &mut names));
        let template = |source: &str| {
            Template::compile(source, &names)
                .unwrap_or_else(|mistake| panic!("{source}: {}", mistake.message))
        };
        Self {
            rule: check.rule.clone(),
            also_found_by: check.also_found_by.clone(),
            applies,
            items,
            lets,
            when: check.when.iter().map(|clause| expression(clause, &names)).collect(),
            message: template(&check.message),
            remediation: template(&check.remediation),
        }
    }
}

fn define(lets: &IndexMap<String, String>, names: &mut Names) -> Vec<Expr> {
    let compile = |(name, source): (&String, &String)| {
        let value = expression(source, names);
        names.add_let(name, &value);
        value
    };
    lets.iter().map(compile).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::Catalog;

    #[test]
    fn every_listed_rule_exists() {
        let mut catalog = Catalog::load(&[]).unwrap();
        let Checklist { findings, checks, .. } = Checklist::load(&mut catalog.plan);
        let lists = [findings.every_update, findings.minor_update, findings.requested_update];
        for id in
            lists.into_iter().chain(checks.into_iter().map(|check| check.also_found_by)).flatten()
        {
            assert_eq!(catalog.rule(&id).map(|rule| &rule.id).ok(), Some(&id));
        }
    }
}
