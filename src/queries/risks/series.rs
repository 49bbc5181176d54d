//! Answers a PromQL selector from a snapshot, with a doubtful sample for whatever may be unseen.

use std::collections::{BTreeMap, BTreeSet};

use promql_parser::label::{MatchOp, Matcher};
use regex_syntax::hir::literal::Extractor;

use super::metrics::{Metrics, Part};
use super::promql::{Labels, Sample, Selection, Span};
use crate::base::value::Value;
use crate::catalog::expr::{Env, Fault};
use crate::cluster::world::World;

/// Keys of a series' map that are no labels. `state` is a word for `says` to use.
const NOT_LABELS: [&str; 2] = ["value", "state"];
const MOST_FACTS: usize = 3;

impl Metrics {
    pub(super) fn select(&self, name: &str, matchers: &[Matcher], world: World) -> Selection {
        let (on_absent, matchers): (Vec<_>, Vec<_>) =
            matchers.iter().partition(|matcher| self.absent_labels.contains(&matcher.name));
        let mut selection = Selection::default();
        if on_absent.iter().any(|matcher| !matcher.is_match("")) {
            return selection;
        }
        let selector = Selector { name, matchers, absent_labels: &self.absent_labels };
        let Some(parts) = self.parts.get(name) else {
            let reason = format!("only the running cluster has the metric {name}");
            selection.samples.push(selector.unseen(reason));
            return selection;
        };
        let namespace = selector.matchers.iter().find(|matcher| is_equality(matcher, "namespace"));
        let namespace = namespace.map(|matcher| matcher.value.as_str());
        let inputs = self.inputs.iter().map(|input| Ok(input.bind(world.snapshot, namespace)));
        let env = Env::new(world, inputs.collect(), &self.lets);
        for part in parts.iter().filter(|part| selector.reaches(part)) {
            selector.add(part, &env, &mut selection);
        }
        let has_the_only = parts.iter().any(|part| part.about.only_series)
            && selection.samples.iter().any(|sample| sample.is_sure);
        if !has_the_only && !selector.is_covered_by(parts) {
            let reason = format!("only the running cluster has all of {selector}");
            selection.samples.push(selector.unseen(reason));
        }
        selection
    }
}

struct Selector<'a> {
    name: &'a str,
    matchers: Vec<&'a Matcher>,
    absent_labels: &'a [String],
}

/// One series, before it is matched. A field that is null is unknown.
struct Series {
    fields: BTreeMap<String, Option<String>>,
    sample: Sample,
}

impl Selector<'_> {
    fn on<'s>(&'s self, label: &'s str) -> impl Iterator<Item = &'s Matcher> {
        self.matchers.iter().copied().filter(move |matcher| matcher.name == label)
    }

    fn reaches(&self, part: &Part) -> bool {
        part.about
            .covers
            .iter()
            .all(|(label, value)| self.on(label).all(|matcher| matcher.is_match(value)))
    }

    fn is_covered_by(&self, parts: &[Part]) -> bool {
        let is_covered = |matcher: &&Matcher| {
            let has = |value| {
                parts.iter().any(|part| part.about.covers.get(&matcher.name) == Some(value))
            };
            alternatives(matcher).as_ref().is_some_and(|values| values.iter().all(has))
        };
        parts.iter().any(|part| part.about.covers.is_empty())
            || self.matchers.iter().any(is_covered)
    }

    /// Stands for any series that this selector could match.
    fn unseen(&self, reason: String) -> Sample {
        let equalities = self.matchers.iter().filter(|matcher| matcher.op == MatchOp::Equal);
        let fixed = equalities.map(|matcher| (matcher.name.clone(), matcher.value.clone()));
        let absent = self.absent_labels.iter().map(|name| (name.clone(), String::new()));
        let labels = Labels::at_least(fixed.chain(absent));
        Sample { labels, value: Span::ANY, is_sure: false, missing: [reason].into() }
    }

    fn add(&self, part: &Part, env: &Env, selection: &mut Selection) {
        let (all, gap) = series_of(part, env).unwrap_or_else(|fault| match fault {
            Fault::Unknown(gap) => (Vec::new(), Some(gap.reason.clone())),
            Fault::Broken(reason) => (Vec::new(), Some(format!("{}: {reason}", self.name))),
        });
        let matched: Vec<_> =
            all.iter().filter_map(|series| Some((series, self.matched(series)?))).collect();
        let sure: Vec<_> =
            matched.iter().filter(|pair| pair.1.is_sure).map(|pair| pair.0).collect();
        let is_absent = matched.is_empty() && gap.is_none();
        selection.facts.extend(self.facts(part, &all, &sure, is_absent));
        selection.samples.extend(matched.into_iter().map(|(_, sample)| sample));
        selection.samples.extend(gap.map(|reason| self.unseen(reason)));
    }

    fn matched(&self, series: &Series) -> Option<Sample> {
        let mut doubts = BTreeSet::new();
        for matcher in &self.matchers {
            match series.fields.get(&matcher.name) {
                Some(Some(value)) if !matcher.is_match(value) => return None,
                Some(_) => {}
                None => _ = doubts.insert(&matcher.name),
            }
        }
        let mut sample = series.sample.clone();
        sample.is_sure &= doubts.is_empty();
        let reason =
            |label| format!("only the running cluster has the label {label} of {}", self.name);
        sample.missing.extend(doubts.into_iter().map(reason));
        Some(sample)
    }

    /// What a reader needs to hear of this selection. Of a whole metric, that is nothing unless
    /// it has one series.
    fn facts(&self, part: &Part, all: &[Series], sure: &[&Series], is_absent: bool) -> Vec<String> {
        let about = &part.about;
        let is_broad = self.matchers.iter().all(|matcher| matcher.name == "namespace");
        if is_broad && (all.len() > 1 || !about.covers.is_empty()) {
            return Vec::new();
        }
        let told = match (is_absent, &about.lacks) {
            (true, Some(lacks)) => {
                let asked = self
                    .matchers
                    .iter()
                    .map(|matcher| (matcher.name.as_str(), matcher.value.as_str()));
                return Vec::from_iter(filled(lacks, asked));
            }
            (true, None) => all.iter().collect(),
            (false, _) => sure.to_vec(),
        };
        let say = |series: &Series| {
            let fields = series.fields.iter();
            filled(about.says.as_ref()?, fields.filter_map(|(k, v)| Some((&**k, v.as_deref()?))))
        };
        let facts: BTreeSet<_> = told.into_iter().filter_map(say).collect();
        facts.into_iter().take(MOST_FACTS).collect()
    }
}

impl std::fmt::Display for Selector<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let matchers: Vec<_> = self.matchers.iter().map(ToString::to_string).collect();
        write!(f, "{}{{{}}}", self.name, matchers.join(","))
    }
}

/// A part's series, and why there may be more.
fn series_of(part: &Part, env: &Env) -> Result<(Vec<Series>, Option<String>), Fault> {
    if !part.when.as_ref().map_or(Ok(true), |when| env.test(when))? {
        return Ok((Vec::new(), None));
    }
    let list = env.value(&part.list)?.as_list();
    let gap = list.gap.as_ref().map(|gap| gap.reason.clone());
    if !part.is_count {
        return Ok((list.items.iter().map(|item| series(part, &item.to_value())).collect(), gap));
    }
    let count = list.items.len();
    let mut counted = series(part, &Value::map([("value", Value::from(count as u64))]));
    if let Some(reason) = gap {
        counted.fields.insert("value".into(), Some(format!("at least {count}")));
        counted.sample.value = Span::at_least(count as f64);
        counted.sample.missing.insert(reason);
        // With nothing seen, the cluster may not even have such a resource.
        counted.sample.is_sure = count > 0 || part.when.is_some();
    }
    Ok((vec![counted], None))
}

fn series(part: &Part, map: &Value) -> Series {
    let about = &part.about;
    let covered = about.covers.iter().map(|(label, value)| (label.clone(), Some(value.clone())));
    let own =
        map.entries().iter().map(|(k, v)| (k.to_string(), (!v.is_null()).then(|| v.to_string())));
    let fields: BTreeMap<_, _> = covered.chain(own).collect();
    let labels = fields.iter().filter(|(name, _)| !NOT_LABELS.contains(&name.as_str()));
    let labels = Labels::exactly(labels.map(|(name, value)| (name.clone(), value.clone())));
    let value = match fields.get("value") {
        None if !about.unknown_value => Span::exactly(1.0),
        _ => map.get("value").as_int().map_or(Span::ANY, |number| Span::exactly(number as f64)),
    };
    let is_sure = labels.are_known();
    let missing = (!is_sure || !value.is_exact()).then(|| {
        about.missing.as_deref().unwrap_or("the objects do not give every label and value").into()
    });
    Series {
        fields,
        sample: Sample { labels, value, is_sure, missing: missing.into_iter().collect() },
    }
}

fn is_equality(matcher: &Matcher, label: &str) -> bool {
    matcher.name == label && matcher.op == MatchOp::Equal
}

/// Every value that a matcher accepts, if they are few.
fn alternatives(matcher: &Matcher) -> Option<Vec<String>> {
    match matcher.op {
        MatchOp::Equal => Some(vec![matcher.value.clone()]),
        MatchOp::Re(_) => {
            let literals = Extractor::new().extract(&regex_syntax::parse(&matcher.value).ok()?);
            let all = literals.literals().filter(|_| literals.is_exact())?;
            Some(
                all.iter()
                    .map(|literal| String::from_utf8_lossy(literal.as_bytes()).into())
                    .collect(),
            )
        }
        MatchOp::NotEqual | MatchOp::NotRe(_) => None,
    }
}

/// The template with its `{name}` holes filled, unless one of them cannot be.
fn filled<'a>(template: &str, values: impl Iterator<Item = (&'a str, &'a str)>) -> Option<String> {
    let values: BTreeMap<_, _> = values.collect();
    let mut pieces = template.split('{');
    let mut text = pieces.next()?.to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_once('}')?;
        text.extend([values.get(name)?, rest]);
    }
    Some(text)
}
