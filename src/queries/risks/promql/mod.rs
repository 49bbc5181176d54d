//! Evaluates a risk's PromQL query at one instant, over metrics that may be partly unknown.
//!
//! On known samples this is Prometheus' own semantics. What may or may not exist travels along as
//! a doubtful sample, and a query is decided only if it has one outcome however the doubts fall.
//! In `platform_is_aws * has_ecr_images`, a zero on the left decides with the right unknown.
//!
//! It knows no metric and no cluster.

mod aggregate;
mod binary;
mod sample;
#[cfg(test)]
mod tests;
mod verdict;

use std::collections::BTreeSet;

use indexmap::IndexSet;
use promql_parser::label::Matcher;
use promql_parser::parser::{self, Call, Expr, VectorSelector};
use regex::Regex;
use sample::Operand;
pub(super) use sample::{Labels, Sample, Span};
pub(super) use verdict::Answer;
use verdict::unsupported;

/// Five times the longest real query. The parser's own checks recurse.
const LONGEST_QUERY: usize = 6000;
const DEEPEST: usize = 100;

#[derive(Default)]
pub(super) struct Selection {
    pub(super) samples: Vec<Sample>,
    /// What was found, in words.
    pub(super) facts: Vec<String>,
}

pub(super) type Select<'a> = dyn Fn(&str, &[Matcher]) -> Selection + 'a;

/// A query says yes with the value 1 and no with 0.
pub(super) fn answer(query: &str, select: &Select) -> Answer {
    let mut run = Run {
        select,
        facts: IndexSet::new(),
        needs: BTreeSet::new(),
        asked: BTreeSet::new(),
        depth: 0,
    };
    let samples = match parse(query).and_then(|query| run.vector(&query)) {
        Ok(samples) => samples,
        Err(answer) => return answer,
    };
    let all_are = |value| samples.iter().all(|sample| sample.value == Span::exactly(value));
    let mut missing: BTreeSet<&str> =
        samples.iter().flat_map(|sample| &sample.missing).map(|reason| &**reason).collect();
    if missing.iter().any(|reason| run.needs.contains(*reason)) {
        missing.retain(|reason| run.needs.contains(*reason));
    }
    let facts = Vec::from_iter(run.facts).join("; ");
    if samples.is_empty() {
        Answer::Fails("its query has no result on a cluster like this one".into())
    } else if all_are(0.0) {
        // Whether or not these samples exist, the cluster would never see a 1.
        Answer::No(facts)
    } else if all_are(1.0) && samples.iter().any(|sample| sample.is_sure) {
        Answer::Yes(facts)
    } else if missing.is_empty() {
        Answer::Fails("its query gives neither 0 nor 1 on this cluster".into())
    } else {
        Answer::Unknown(Vec::from_iter(missing).join("; "))
    }
}

fn parse(query: &str) -> Result<Expr, Answer> {
    if query.len() > LONGEST_QUERY {
        return Err(unsupported("too many terms"));
    }
    parser::parse(query).map_err(|why| Answer::Fails(format!("its query does not parse: {why}")))
}

struct Run<'a> {
    select: &'a Select<'a>,
    facts: IndexSet<String>,
    /// What is missing for the query's own questions, as opposed to its fallbacks.
    needs: BTreeSet<String>,
    /// The metrics that have been selected from.
    asked: BTreeSet<String>,
    depth: usize,
}

impl Run<'_> {
    fn vector(&mut self, expr: &Expr) -> Result<Vec<Sample>, Answer> {
        match self.operand(expr)? {
            Operand::Vector(samples) => Ok(samples),
            Operand::Scalar(_) => Err(Answer::Fails("its query gives no vector".into())),
        }
    }

    fn scalar(&mut self, expr: &Expr) -> Result<f64, Answer> {
        match self.operand(expr)? {
            Operand::Scalar(value) => Ok(value),
            Operand::Vector(_) => Err(unsupported("a vector as a number")),
        }
    }

    fn operand(&mut self, expr: &Expr) -> Result<Operand, Answer> {
        if self.depth == DEEPEST {
            return Err(unsupported("too many terms"));
        }
        self.depth += 1;
        let operand = match expr {
            Expr::NumberLiteral(number) => Operand::Scalar(number.val),
            Expr::Paren(inner) => self.operand(&inner.expr)?,
            Expr::VectorSelector(selector) => Operand::Vector(self.select(selector)?),
            Expr::Call(call) => Operand::Vector(self.call(call)?),
            Expr::Unary(negated) => binary::negate(self.operand(&negated.expr)?),
            Expr::Binary(operation) => binary::apply(
                operation,
                self.operand(&operation.lhs)?,
                self.operand(&operation.rhs)?,
            )?,
            Expr::Aggregate(aggregation) => {
                let parameter = aggregation
                    .param
                    .as_ref()
                    .map(|parameter| self.scalar(parameter))
                    .transpose()?;
                Operand::Vector(aggregate::apply(
                    aggregation,
                    parameter,
                    &self.vector(&aggregation.expr)?,
                )?)
            }
            other => return Err(unsupported(format_args!("`{other}`"))),
        };
        self.depth -= 1;
        Ok(match operand {
            Operand::Vector(all) => Operand::Vector(all.into_iter().map(Sample::settled).collect()),
            scalar => scalar,
        })
    }

    fn select(&mut self, selector: &VectorSelector) -> Result<Vec<Sample>, Answer> {
        let is_plain = selector.offset.is_none()
            && selector.at.is_none()
            && selector.matchers.or_matchers.is_empty();
        let name = selector.name.as_ref().filter(|_| is_plain);
        let name = name.ok_or_else(|| unsupported(format_args!("`{selector}`")))?;
        let selection = (self.select)(name, &selector.matchers.matchers);
        // Queries fall back on a whole metric after asking about part of it, which adds no fact.
        let is_whole = selector.matchers.matchers.iter().all(|matcher| matcher.value.is_empty());
        if self.asked.insert(name.clone()) || !is_whole {
            self.facts.extend(selection.facts);
            self.needs
                .extend(selection.samples.iter().flat_map(|sample| sample.missing.iter().cloned()));
        }
        Ok(selection.samples)
    }

    fn call(&mut self, call: &Call) -> Result<Vec<Sample>, Answer> {
        let arguments: Vec<&Expr> = call.args.args.iter().map(|argument| &**argument).collect();
        match (call.func.name, arguments.as_slice()) {
            // Queries look back only to ride out a failed scrape. The objects have no such gaps.
            (
                "max_over_time" | "min_over_time" | "last_over_time",
                [Expr::MatrixSelector(range)],
            ) => self.select(&range.vs),
            ("vector", [value]) => {
                Ok(vec![Sample::constant(Labels::default(), self.scalar(value)?)])
            }
            (
                "label_replace",
                [
                    samples,
                    Expr::StringLiteral(target),
                    Expr::StringLiteral(replacement),
                    Expr::StringLiteral(source),
                    Expr::StringLiteral(pattern),
                ],
            ) => {
                let samples = self.vector(samples)?;
                label_replace(samples, &target.val, &replacement.val, &source.val, &pattern.val)
            }
            (name, _) => Err(unsupported(format_args!("{name}()"))),
        }
    }
}

fn label_replace(
    mut samples: Vec<Sample>,
    target: &str,
    replacement: &str,
    source: &str,
    pattern: &str,
) -> Result<Vec<Sample>, Answer> {
    let pattern = Regex::new(&format!("^(?s:{pattern})$"))
        .map_err(|_| Answer::Fails(format!("its query has a bad pattern, {pattern}")))?;
    for Sample { labels, .. } in &mut samples {
        // No series has a label with an empty name.
        let value = if source.is_empty() { Some("") } else { labels.get(source) };
        match value.map(|value| pattern.captures(value)) {
            None => labels.set(target, None),
            Some(None) => {}
            Some(Some(captures)) => {
                let mut value = String::new();
                captures.expand(replacement, &mut value);
                labels.set(target, Some(&value));
            }
        }
    }
    Ok(samples)
}
