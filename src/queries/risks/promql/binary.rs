//! Arithmetic, comparisons and set operators.

use std::collections::BTreeMap;

use promql_parser::parser::token::{self, TokenType};
use promql_parser::parser::{BinModifier, BinaryExpr, VectorMatchCardinality as Cardinality};

use super::sample::{Labels, Operand, Sample, Span};
use super::verdict::{Answer, unsupported};
use crate::base::version::any;

const MOST_SAMPLES: usize = 1_000_000;

pub(super) fn negate(operand: Operand) -> Operand {
    match operand {
        Operand::Scalar(value) => Operand::Scalar(-value),
        Operand::Vector(mut samples) => {
            samples.iter_mut().for_each(|sample| sample.value = sample.value.negated());
            Operand::Vector(samples)
        }
    }
}

pub(super) fn apply(expr: &BinaryExpr, left: Operand, right: Operand) -> Result<Operand, Answer> {
    let modifier = expr.modifier.clone().unwrap_or_default();
    if modifier.fill_values.lhs.or(modifier.fill_values.rhs).is_some() {
        return Err(unsupported("fill()"));
    }
    let operator = Operator { token: expr.op, modifier };
    let each = |samples: Vec<Sample>, operands: &dyn Fn(Span) -> (Span, Span)| {
        let results =
            samples.into_iter().map(|sample| operator.compute(operands(sample.value), sample));
        results.filter_map(Result::transpose).collect::<Result<Vec<_>, _>>()
    };
    Ok(Operand::Vector(match (left, right) {
        (Operand::Scalar(a), Operand::Scalar(b)) => {
            let operands = (Span::exactly(a), Span::exactly(b));
            let result = operator.compute(operands, Sample::constant(Labels::default(), a))?;
            return Ok(Operand::Scalar(result.map_or(f64::NAN, |sample| sample.value.least)));
        }
        (Operand::Scalar(a), Operand::Vector(all)) => each(all, &|b| (Span::exactly(a), b))?,
        (Operand::Vector(all), Operand::Scalar(b)) => each(all, &|a| (a, Span::exactly(b)))?,
        (Operand::Vector(left), Operand::Vector(right)) => match expr.op.id() {
            token::T_LAND => operator.keep(left, &right, true),
            token::T_LUNLESS => operator.keep(left, &right, false),
            token::T_LOR => {
                let added = operator.keep(right, &left, false);
                left.into_iter().chain(added).collect()
            }
            _ => operator.join(&left, &right)?,
        },
    }))
}

struct Operator {
    token: TokenType,
    modifier: BinModifier,
}

/// One side of an operator, by the labels that it is matched on.
#[derive(Default)]
struct Side<'a> {
    known: BTreeMap<Labels, Vec<&'a Sample>>,
    vague: Vec<(Labels, &'a Sample)>,
}

impl<'a> Side<'a> {
    /// The samples that may match, each with whether it surely exists and does.
    fn partners(&self, signature: &Labels) -> Vec<(&'a Sample, bool)> {
        let may_match = |other: &Labels| signature.equals(other) != Some(false);
        let known: Vec<&Sample> = if signature.are_known() {
            self.known.get(signature).cloned().unwrap_or_default()
        } else {
            self.known
                .iter()
                .filter(|group| may_match(group.0))
                .flat_map(|group| group.1)
                .copied()
                .collect()
        };
        let known =
            known.into_iter().map(|sample| (sample, sample.is_sure && signature.are_known()));
        let vague =
            self.vague.iter().filter(|other| may_match(&other.0)).map(|other| (other.1, false));
        known.chain(vague).collect()
    }
}

impl Operator {
    fn signature(&self, sample: &Sample) -> Labels {
        sample.labels.under(self.modifier.matching.as_ref())
    }

    fn side<'a>(&self, samples: &'a [Sample]) -> Side<'a> {
        let mut side = Side::default();
        for sample in samples {
            match self.signature(sample) {
                known if known.are_known() => side.known.entry(known).or_default().push(sample),
                vague => side.vague.push((vague, sample)),
            }
        }
        side
    }

    /// The samples that have a match among `others`, or those that have none.
    fn keep(&self, samples: Vec<Sample>, others: &[Sample], if_matched: bool) -> Vec<Sample> {
        let others = self.side(others);
        let kept = |sample: Sample| {
            let partners = others.partners(&self.signature(&sample));
            let is_matched = any(partners.iter().map(|(_, is_sure)| is_sure.then_some(true)));
            sample.kept_if(
                is_matched.map(|found| found == if_matched),
                partners.iter().map(|partner| partner.0),
            )
        };
        samples.into_iter().filter_map(kept).collect()
    }

    fn join(&self, left: &[Sample], right: &[Sample]) -> Result<Vec<Sample>, Answer> {
        let (many, one, copied, is_flipped) = match &self.modifier.card {
            Cardinality::ManyToOne(copied) => (left, right, Some(copied), false),
            Cardinality::OneToMany(copied) => (right, left, Some(copied), true),
            Cardinality::OneToOne | Cardinality::ManyToMany => (left, right, None, false),
        };
        let (one, mut results) = (self.side(one), Vec::new());
        let is_ambiguous = |side: &Side| {
            side.known.values().any(|same| same.iter().filter(|sample| sample.is_sure).count() > 1)
        };
        let ambiguous = || Answer::Fails("its query matches many series with many".into());
        if is_ambiguous(&one) && many.iter().any(|sample| sample.is_sure) {
            return Err(ambiguous());
        }
        for sample in many {
            let signature = self.signature(sample);
            for (partner, is_sure) in one.partners(&signature) {
                let mut labels = copied.map_or(&signature, |_| &sample.labels).clone();
                for name in copied.iter().flat_map(|copied| &copied.labels) {
                    labels.set(name, partner.labels.get(name));
                }
                let (a, b) = if is_flipped { (partner, sample) } else { (sample, partner) };
                let missing = a.missing.union(&b.missing).cloned().collect();
                let is_sure = is_sure && sample.is_sure;
                let result = Sample { labels, value: a.value, is_sure, missing };
                results.extend(self.compute((a.value, b.value), result)?);
            }
            if results.len() > MOST_SAMPLES {
                return Err(unsupported("too many series"));
            }
        }
        if copied.is_none() && is_ambiguous(&self.side(&results)) {
            return Err(ambiguous());
        }
        Ok(results)
    }

    /// Gives `result` its value, or drops it if a comparison fails.
    fn compute(&self, (a, b): (Span, Span), result: Sample) -> Result<Option<Sample>, Answer> {
        let with = |value| Ok(Some(Sample { value, ..result.clone() }));
        let not = |answer: Option<bool>| answer.map(|holds| !holds);
        let holds = match self.token.id() {
            token::T_ADD => return with(a.combine(b, |a, b| a + b)),
            token::T_SUB => return with(a.combine(b, |a, b| a - b)),
            token::T_MUL => return with(a.combine(b, |a, b| a * b)),
            token::T_DIV if b.is_exact() => return with(a.combine(b, |a, b| a / b)),
            token::T_EQLC => a.equals(b),
            token::T_NEQ => not(a.equals(b)),
            token::T_LSS => a.is_below(b),
            token::T_GTR => b.is_below(a),
            token::T_GTE => not(a.is_below(b)),
            token::T_LTE => not(b.is_below(a)),
            _ => return Err(unsupported(format_args!("`{}`", self.token))),
        };
        match (self.modifier.return_bool, holds) {
            (false, _) => Ok(result.kept_if(holds, [])),
            (true, Some(holds)) => with(Span::exactly(u8::from(holds).into())),
            (true, None) => with(Span { least: 0.0, most: 1.0 }),
        }
    }
}
