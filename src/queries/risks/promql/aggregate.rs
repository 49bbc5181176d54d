//! Aggregations, over groups whose members may be in doubt.

use std::collections::BTreeMap;

use promql_parser::parser::{AggregateExpr, token};

use super::sample::{Labels, Sample, Span};
use super::verdict::{Answer, unsupported};

pub(super) fn apply(
    expr: &AggregateExpr,
    parameter: Option<f64>,
    samples: &[Sample],
) -> Result<Vec<Sample>, Answer> {
    let count = parameter.unwrap_or_default() as usize;
    let mut results = Vec::new();
    for group in groups(expr, samples) {
        let value = match expr.op.id() {
            token::T_TOPK | token::T_BOTTOMK => {
                let is_top = expr.op.id() == token::T_TOPK;
                results
                    .extend(group.best(count, if is_top { |value| value } else { Span::negated }));
                continue;
            }
            token::T_GROUP => Span::exactly(1.0),
            token::T_COUNT => group.sum(|_| Span::exactly(1.0)),
            token::T_SUM => group.sum(|value| value),
            token::T_MAX => group.max(|value| value),
            token::T_MIN => group.max(Span::negated).negated(),
            _ => return Err(unsupported(format_args!("{}()", expr.op))),
        };
        let is_sure = group.members.iter().any(|sample| sample.is_sure);
        let missing = group.possible().flat_map(|sample| sample.missing.iter().cloned()).collect();
        results.push(Sample { labels: group.labels, value, is_sure, missing });
    }
    Ok(results)
}

struct Group<'a> {
    labels: Labels,
    /// Never empty.
    members: Vec<&'a Sample>,
    /// Samples with unknown labels that may belong here too. None of them is sure.
    strays: Vec<&'a Sample>,
}

fn groups<'a>(expr: &AggregateExpr, samples: &'a [Sample]) -> Vec<Group<'a>> {
    let mut by_labels: BTreeMap<Labels, Vec<&Sample>> = BTreeMap::new();
    for sample in samples {
        let labels = expr.modifier.as_ref().map(|modifier| sample.labels.under(Some(modifier)));
        by_labels.entry(labels.unwrap_or_default()).or_default().push(sample);
    }
    let vague: Vec<_> = by_labels.iter().filter(|(labels, _)| !labels.are_known()).collect();
    let group = |(labels, members): (&Labels, &Vec<&'a Sample>)| {
        let alike =
            vague.iter().filter(|other| other.0 != labels && other.0.equals(labels).is_none());
        let strays = alike.flat_map(|other| other.1).copied().collect();
        Group { labels: labels.clone(), members: members.clone(), strays }
    };
    by_labels.iter().map(group).collect()
}

impl<'a> Group<'a> {
    fn possible(&self) -> impl Iterator<Item = &'a Sample> {
        self.members.iter().chain(&self.strays).copied()
    }

    fn sum(&self, worth: fn(Span) -> Span) -> Span {
        let share = |sample: &Sample| match sample.is_sure {
            true => worth(sample.value),
            false => worth(sample.value).combine(Span::at_least(0.0), |a, b| a * b),
        };
        self.possible().map(share).fold(Span::exactly(0.0), |a, b| a.combine(b, |a, b| a + b))
    }

    fn max(&self, worth: fn(Span) -> Span) -> Span {
        let values = || self.possible().map(|sample| worth(sample.value));
        let sure =
            self.possible().filter(|sample| sample.is_sure).map(|sample| worth(sample.value).least);
        let lowest = || values().map(|span| span.least).fold(f64::MAX, f64::min);
        Span {
            least: sure.reduce(f64::max).unwrap_or_else(lowest),
            most: values().map(|span| span.most).fold(f64::MIN, f64::max),
        }
    }

    /// Prometheus breaks ties at will, so here they go to the samples that are sure.
    fn best(&self, count: usize, worth: fn(Span) -> Span) -> Vec<Sample> {
        let mut ranked = self.members.clone();
        // Adding zero turns -0 into 0, which `total_cmp` would tell apart.
        let least = |sample: &Sample| worth(sample.value).least + 0.0;
        ranked.sort_by(|a, b| least(b).total_cmp(&least(a)).then(b.is_sure.cmp(&a.is_sure)));
        let (mut kept, mut sure_ahead) = (Vec::new(), Vec::new());
        for sample in ranked {
            let most = worth(sample.value).most;
            if sure_ahead.iter().take_while(|ahead| **ahead >= most).take(count).count() == count {
                continue;
            }
            let may_beat = |other: &&Sample| {
                !std::ptr::eq(*other, sample) && worth(other.value).most > least(sample)
            };
            let rivals: Vec<_> = self.possible().filter(may_beat).take(count).collect();
            let is_in = rivals.len() < count && rivals.iter().all(|rival| rival.is_sure);
            kept.extend(sample.clone().kept_if(is_in.then_some(true), rivals));
            if sample.is_sure {
                sure_ahead.push(least(sample));
            }
        }
        kept
    }
}
