//! Samples that may be only partly known: in their labels, their value or their very presence.

use std::collections::{BTreeMap, BTreeSet};

use promql_parser::parser::LabelModifier;

#[derive(Clone, Debug)]
pub(crate) struct Sample {
    pub(crate) labels: Labels,
    pub(crate) value: Span,
    /// Otherwise it stands for any number of such series, none included.
    pub(crate) is_sure: bool,
    /// What would settle whatever is unknown about it.
    pub(crate) missing: BTreeSet<String>,
}

impl Sample {
    pub(super) fn constant(labels: Labels, value: f64) -> Self {
        Self { labels, value: Span::exactly(value), is_sure: true, missing: BTreeSet::new() }
    }

    /// This sample, if it is kept only on a condition that may be unknown.
    pub(super) fn kept_if<'a>(
        mut self,
        condition: Option<bool>,
        depends_on: impl IntoIterator<Item = &'a Self>,
    ) -> Option<Self> {
        if condition.is_none() {
            self.is_sure = false;
            self.missing
                .extend(depends_on.into_iter().flat_map(|sample| sample.missing.iter().cloned()));
        }
        (condition != Some(false)).then_some(self)
    }

    /// Forgets what was missing, once it no longer matters.
    pub(super) fn settled(mut self) -> Self {
        if self.is_sure && self.value.is_exact() {
            self.missing.clear();
        }
        self
    }
}

/// A series' labels. As in Prometheus, an empty label is an absent one.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Labels {
    /// `None` is an unknown value.
    named: BTreeMap<String, Option<String>>,
    /// Labels that are not named are unknown, and not absent.
    is_open: bool,
}

impl Labels {
    pub(crate) fn exactly(labels: impl IntoIterator<Item = (String, Option<String>)>) -> Self {
        let present = labels.into_iter().filter(|(_, value)| value.as_deref() != Some(""));
        Self { named: present.collect(), is_open: false }
    }

    pub(crate) fn at_least(labels: impl IntoIterator<Item = (String, String)>) -> Self {
        Self { named: labels.into_iter().map(|(k, v)| (k, Some(v))).collect(), is_open: true }
    }

    pub(crate) fn are_known(&self) -> bool {
        !self.is_open && self.named.values().all(Option::is_some)
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        match self.named.get(name) {
            Some(value) => value.as_deref(),
            None => (!self.is_open).then_some(""),
        }
    }

    pub(super) fn set(&mut self, name: &str, value: Option<&str>) {
        if value == Some("") && !self.is_open {
            self.named.remove(name);
        } else {
            self.named.insert(name.into(), value.map(Into::into));
        }
    }

    /// What is left under `by` or `on`, or under `without` or `ignoring`.
    pub(super) fn under(&self, modifier: Option<&LabelModifier>) -> Self {
        match modifier {
            None => self.clone(),
            Some(LabelModifier::Include(kept)) => Self::exactly(
                kept.labels.iter().map(|name| (name.clone(), self.get(name).map(Into::into))),
            ),
            Some(LabelModifier::Exclude(dropped)) => {
                let mut rest = self.clone();
                dropped.labels.iter().for_each(|name| rest.set(name, Some("")));
                rest
            }
        }
    }

    pub(super) fn equals(&self, other: &Self) -> Option<bool> {
        let differs =
            |name: &String| self.get(name).zip(other.get(name)).is_some_and(|(a, b)| a != b);
        if self.named.keys().chain(other.named.keys()).any(differs) {
            return Some(false);
        }
        (self.are_known() && other.are_known()).then_some(true)
    }
}

/// The least and the most that a value can be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Span {
    pub(super) least: f64,
    pub(super) most: f64,
}

impl Span {
    /// Any finite value, so that zero times it is zero.
    pub(crate) const ANY: Self = Self { least: f64::MIN, most: f64::MAX };

    pub(crate) fn exactly(value: f64) -> Self {
        Self { least: value, most: value }
    }

    pub(crate) fn at_least(least: f64) -> Self {
        Self { least, ..Self::ANY }
    }

    pub(crate) fn is_exact(self) -> bool {
        self.least == self.most
    }

    /// For an operation that has its extremes at the ends of both spans.
    pub(super) fn combine(self, other: Self, operation: fn(f64, f64) -> f64) -> Self {
        if self.is_exact() && other.is_exact() {
            return Self::exactly(operation(self.least, other.least));
        }
        let ends = [self.least, self.most]
            .map(|a| [other.least, other.most].map(|b| operation(a, b).clamp(f64::MIN, f64::MAX)));
        let ends = ends.as_flattened();
        if ends.iter().any(|end| end.is_nan()) {
            return Self::exactly(f64::NAN);
        }
        let extreme = |pick: fn(f64, f64) -> f64| ends.iter().copied().fold(ends[0], pick);
        Self { least: extreme(f64::min), most: extreme(f64::max) }
    }

    pub(super) fn negated(self) -> Self {
        Self { least: -self.most, most: -self.least }
    }

    pub(super) fn is_below(self, other: Self) -> Option<bool> {
        match (self.most < other.least, self.least >= other.most) {
            (true, _) => Some(true),
            (_, true) => Some(false),
            _ => None,
        }
    }

    pub(super) fn equals(self, other: Self) -> Option<bool> {
        if self.most < other.least || other.most < self.least {
            return Some(false);
        }
        (self.is_exact() && other.is_exact()).then_some(true)
    }
}

pub(super) enum Operand {
    Scalar(f64),
    Vector(Vec<Sample>),
}
