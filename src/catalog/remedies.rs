//! What `rules/remedies.yaml` says of fitting a remedy to one cluster. Plain data.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::base::glob::Glob;
use crate::base::pattern::Pattern;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Remedies {
    /// By placeholder, the roles of which a node needs one. With none, any node will do.
    pub(crate) nodes: BTreeMap<String, Vec<String>>,
    pub(crate) api_is_down: ApiOutage,
    /// Rules whose nodes have no kubelet that answers.
    pub(crate) kubelet_is_silent: Vec<Glob>,
    pub(crate) instead: Vec<Rewrite>,
    needs_api: Pattern,
    needs_no_api: Pattern,
    pub(crate) over_ssh: Vec<Rewrite>,
}

impl Remedies {
    pub(crate) fn needs_api(&self, command: &str) -> bool {
        self.needs_api.is_match(command) && !self.needs_no_api.is_match(command)
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ApiOutage {
    pub(crate) pods: Vec<Replicas>,
    pub(crate) rules: Vec<Glob>,
    pub(crate) rules_without_state: Vec<Glob>,
    pub(crate) programs_without_state: Vec<String>,
}

/// Static pods that the API needs, of which each control-plane node runs one.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Replicas {
    pub(crate) namespace: String,
    pub(crate) container: String,
    pub(crate) down: Share,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Share {
    All,
    Half,
}

/// A command, and what to run in its place.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rewrite {
    pub(crate) command: Pattern,
    #[serde(default)]
    pub(crate) through_kubelet: bool,
    pub(crate) run: String,
    #[serde(default)]
    pub(crate) options: BTreeMap<String, String>,
}
