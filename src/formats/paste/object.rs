//! The kinds that can be rebuilt from `oc`'s prose forms, and the parts that they share.

use crate::base::value::Value;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    ClusterOperator,
    ClusterVersion,
    Node,
    Pool,
    Pod,
    SigningRequest,
    Machine,
    VolumeClaim,
}

/// Each kind's name, short name and API version, in the order of [`Kind`].
const KINDS: [(Kind, &str, &str, &str); 8] = [
    (Kind::ClusterOperator, "ClusterOperator", "co", "config.openshift.io/v1"),
    (Kind::ClusterVersion, "ClusterVersion", "clusterversion", "config.openshift.io/v1"),
    (Kind::Node, "Node", "no", "v1"),
    (Kind::Pool, "MachineConfigPool", "mcp", "machineconfiguration.openshift.io/v1"),
    (Kind::Pod, "Pod", "po", "v1"),
    (Kind::SigningRequest, "CertificateSigningRequest", "csr", "certificates.k8s.io/v1"),
    (Kind::Machine, "Machine", "machine", "machine.openshift.io/v1beta1"),
    (Kind::VolumeClaim, "PersistentVolumeClaim", "pvc", "v1"),
];

impl Kind {
    /// Takes any spelling that `oc` does, such as `co` or `clusteroperators.config.openshift.io`.
    pub(super) fn named(resource: &str) -> Option<Self> {
        let (word, group) = resource.split_once('.').unwrap_or((resource, ""));
        let singular = word.strip_suffix('s').unwrap_or(word);
        let (kind, ..) = KINDS.iter().find(|(_, name, short, api_version)| {
            (singular.eq_ignore_ascii_case(name) || word == *short)
                && api_version.starts_with(group)
        })?;
        Some(*kind)
    }

    pub(super) fn is_namespaced(self) -> bool {
        matches!(self, Self::Pod | Self::Machine | Self::VolumeClaim)
    }

    pub(super) fn object(self, metadata: Value, spec: Value, status: Value) -> Value {
        let (_, name, _, api_version) = KINDS[self as usize];
        map([
            ("apiVersion", api_version.into()),
            ("kind", name.into()),
            ("metadata", metadata),
            ("spec", spec),
            ("status", status),
        ])
    }
}

/// An object's further metadata, its spec and its status.
pub(super) type Parts = (Value, Value, Value);

/// A map of the entries that are known, or null if none is.
pub(super) fn map<'a>(entries: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
    let map = Value::map(entries.into_iter().filter(|(_, value)| !value.is_null()));
    if map.entries().is_empty() { Value::Null } else { map }
}

/// A list of the items that are known, or null if none is.
pub(super) fn list(items: impl IntoIterator<Item = Value>) -> Value {
    let list = Value::list(items.into_iter().filter(|item| !item.is_null()));
    if list.items().is_empty() { Value::Null } else { list }
}

/// Null for the ways in which `oc` prints nothing.
pub(super) fn text(text: &str) -> Value {
    if matches!(text, "" | "<none>" | "<unknown>" | "<nil>") { Value::Null } else { text.into() }
}

pub(super) fn number(text: &str) -> Value {
    text.parse::<i64>().ok().into()
}

/// Null unless `status` is one that a condition can have.
pub(super) fn condition(name: &str, status: &str, message: &str) -> Value {
    if !is_status(status) {
        return Value::Null;
    }
    map([("type", name.into()), ("status", status.into()), ("message", text(message))])
}

pub(super) fn is_status(word: &str) -> bool {
    matches!(word, "True" | "False" | "Unknown")
}

pub(super) fn is_name(word: &str) -> bool {
    let alphanumeric = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    word.starts_with(alphanumeric)
        && word.ends_with(alphanumeric)
        && word.chars().all(|c| alphanumeric(c) || matches!(c, '-' | '.'))
}

/// The labels that stand behind a node's roles, such as `master,worker`.
pub(super) fn role_labels(roles: &str) -> Value {
    let label = |role| (format!("node-role.kubernetes.io/{role}"), Value::from(""));
    Value::map(roles.split(',').filter(|role| is_name(role)).map(label))
}

/// The object, if it can be identified, without the conditions that a cut has left in part.
pub(super) fn checked(object: Value) -> Option<Value> {
    for path in ["apiVersion", "kind", "metadata.name"] {
        object.text(path)?;
    }
    let conditions = object.at("status.conditions").items();
    // OLM's conditions have a phase in place of both.
    let is_whole = |entry: &&Value| {
        let has = |key| !entry.get(key).is_null();
        (has("type") && has("status")) || has("phase")
    };
    if conditions.iter().all(|entry| is_whole(&entry)) {
        return Some(object);
    }
    let whole = Value::list(conditions.iter().filter(is_whole).cloned());
    Some(object.with("status", object.get("status").with("conditions", whole)))
}
