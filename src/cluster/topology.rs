//! The structure of a cluster, as `rules/topology.yaml` states it.
//!
//! Plain data with look-ups. It knows no particular cluster and imports no stage.

use std::collections::BTreeMap;

use indexmap::IndexSet;
use std::sync::LazyLock;

use serde::Deserialize;

use super::dependencies::Dependencies;
use super::optional::OptionalPart;
use crate::base::glob::Glob;
use crate::base::pattern::Pattern;
use crate::base::time::Span;
use crate::cluster::producers::Producers;
use crate::report::Subject;

const DEFAULT_RUN_LEVEL: i64 = 50;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Topology {
    pub(crate) catalog: Edition,
    pub(crate) grace: Grace,
    pub(crate) operators: BTreeMap<String, Operator>,
    pub(crate) dependencies: Dependencies,
    pub(crate) general_components: Vec<String>,
    other_platform_namespaces: Vec<String>,
    pub(crate) optional_namespaces: Vec<String>,
    pub(crate) optional_parts: Vec<OptionalPart>,
    pub(crate) products: BTreeMap<String, String>,
    pub(crate) node_agents: Vec<String>,
    container_prefixes: BTreeMap<String, String>,
    units: BTreeMap<String, Vec<String>>,
    pub(crate) files: BTreeMap<String, NamedFile>,
    conditions: ConditionTypes,
    pub(crate) refusals: Vec<String>,
    pub(crate) status_kinds: Vec<String>,
    pub(crate) condition_lists: Vec<ConditionList>,
    pub(crate) status_fields: Vec<StatusField>,
    pub(crate) shared_kinds: BTreeMap<String, Option<String>>,
    pub(crate) history: History,
    pub(crate) sensitive_kinds: Vec<String>,
    pub(crate) collect: Collectors,
    #[serde(skip, default = "Producers::built_in")]
    pub(crate) producers: LazyLock<Producers>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Edition {
    pub(crate) date: String,
    pub(crate) newest_release: String,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Grace {
    pub(crate) warning: Span,
    pub(crate) error: Span,
    pub(crate) degraded: Span,
    pub(crate) install: Span,
    pub(crate) quiet_after: Span,
    pub(crate) reporting_delay: Span,
    pub(crate) progressing: Span,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Operator {
    level: Option<i64>,
    pub(crate) namespaces: Vec<String>,
    kinds: Vec<String>,
    needs: Vec<String>,
    pub(crate) on_every_node: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NamedFile {
    pub(crate) paths: Vec<Glob>,
    pub(crate) looks_like: Pattern,
    pub(crate) collect: String,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct ConditionTypes {
    advisory: Vec<String>,
    bad_when_true: Vec<String>,
    bad_unless_true: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ConditionList {
    /// The list in each of whose items `path` is looked up. The default is the object itself.
    pub(crate) each: Option<String>,
    pub(crate) path: String,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StatusField {
    pub(crate) kind: String,
    pub(crate) path: Vec<String>,
    pub(crate) operator: Option<String>,
    pub(crate) unless: Option<HealthyValues>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct HealthyValues {
    pub(crate) path: Vec<String>,
    pub(crate) is: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Collectors {
    pub(crate) objects: Collector,
    pub(crate) logs: Collector,
    pub(crate) journals: Collector,
    pub(crate) alerts: Collector,
    pub(crate) etcd: Collector,
    pub(crate) kinds: Collector,
    pub(crate) namespaces: Collector,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Collector {
    pub(crate) what: String,
    pub(crate) command: String,
}

impl Collector {
    pub(crate) fn command_for(&self, arguments: &[&str]) -> String {
        let command = self.command.replace("<kinds>", &arguments.join(","));
        command.replace("<namespaces>", &arguments.join(" "))
    }
}

/// Where the cluster records what happened to it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct History {
    pub(crate) kinds: BTreeMap<String, Option<String>>,
    pub(crate) conditions: Vec<String>,
    pub(crate) reboot_events: Vec<String>,
    pub(crate) condition_events: BTreeMap<String, (String, String)>,
    pub(crate) operator_event: Pattern,
    pub(crate) operator_change: Pattern,
}

/// What a condition's status says about its object.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Meaning {
    Fine,
    /// Not as it should be, but routine on working clusters.
    Advisory,
    Bad,
}

impl Topology {
    /// The operator that is responsible for an object.
    pub(crate) fn operator_for<'a>(&'a self, subject: &'a Subject) -> Option<&'a str> {
        match subject.kind.as_str() {
            "ClusterOperator" => Some(&subject.name),
            "Namespace" => self.operator_of("", Some(&subject.name)),
            kind => self.operator_of(kind, subject.namespace.as_deref()),
        }
    }

    pub(crate) fn operator_of(&self, kind: &str, namespace: Option<&str>) -> Option<&str> {
        let owns = |operator: &Operator| match namespace {
            Some(namespace) => operator.namespaces.iter().any(|own| own == namespace),
            None => operator.kinds.iter().any(|own| own == kind),
        };
        self.operators.iter().find(|(_, operator)| owns(operator)).map(|(name, _)| name.as_str())
    }

    pub(crate) fn is_platform(&self, namespace: &str) -> bool {
        self.operator_of("", Some(namespace)).is_some()
            || self.other_platform_namespaces.iter().any(|other| other == namespace)
    }

    pub(crate) fn is_optional(&self, operator: &str) -> bool {
        let mut namespaces =
            self.operators.get(operator).into_iter().flat_map(|operator| &operator.namespaces);
        namespaces.any(|namespace| self.optional_namespaces.contains(namespace))
    }

    /// For a log that names only its container. The longest prefix counts.
    pub(crate) fn namespace_of_container(&self, name: &str) -> Option<&str> {
        let found = self.container_prefixes.iter().rfind(|(prefix, _)| name.starts_with(*prefix));
        found.map(|(_, namespace)| namespace.as_str())
    }

    pub(crate) fn run_level(&self, operator: &str) -> i64 {
        self.operators.get(operator).and_then(|known| known.level).unwrap_or(DEFAULT_RUN_LEVEL)
    }

    /// Every operator that this one needs, directly or through others, the nearest first.
    pub(crate) fn needs(&self, operator: &str) -> Vec<&str> {
        self.needs_through(operator, |_| true)
    }

    /// As `needs`, but no further than the operators that do not pass a failure on.
    pub(crate) fn needs_through(&self, operator: &str, passes: impl Fn(&str) -> bool) -> Vec<&str> {
        let direct = |name: &str| self.operators.get(name).into_iter().flat_map(|own| &own.needs);
        let mut needed: IndexSet<&str> = direct(operator).map(String::as_str).collect();
        let mut next = 0;
        while let Some(name) = needed.get_index(next).copied() {
            needed.extend(direct(name).map(String::as_str).filter(|_| passes(name)));
            next += 1;
        }
        needed.into_iter().collect()
    }

    /// The unit's own name and the identifiers under which it logs.
    pub(crate) fn identifiers_of(&self, unit: &str) -> Vec<String> {
        let aliases = self.units.get(unit).into_iter().flatten().cloned();
        aliases.chain([unit.to_owned()]).collect()
    }

    pub(crate) fn meaning(&self, condition_type: &str, status: &str) -> Meaning {
        let is_among =
            |endings: &[String]| endings.iter().any(|ending| condition_type.ends_with(ending));
        let types = &self.conditions;
        let is_bad = if is_among(&types.bad_when_true) {
            status == "True"
        } else {
            status != "True" && (is_among(&types.bad_unless_true) || is_among(&types.advisory))
        };
        match (is_bad, is_among(&types.advisory)) {
            (false, _) => Meaning::Fine,
            (true, true) => Meaning::Advisory,
            (true, false) => Meaning::Bad,
        }
    }
}
