//! One Kubernetes object, and the conventions that all of them share.
//!
//! Plain data. It judges nothing and imports no stage.

use std::sync::Arc;

use smol_str::SmolStr;

use crate::base::packed::PackedText;
use crate::base::time::Time;
use crate::base::value::Value;
use crate::report::Subject;

const ROLE_LABEL: &str = "node-role.kubernetes.io/";
pub(crate) const MACHINE_CONFIG: &str = "machineconfiguration.openshift.io/";

#[derive(Clone, Debug)]
pub(crate) struct Object {
    /// The API group, or `core`.
    pub(crate) group: SmolStr,
    pub(crate) kind: SmolStr,
    pub(crate) namespace: Option<SmolStr>,
    pub(crate) name: SmolStr,
    pub(crate) value: Value,
    pub(crate) file: Arc<str>,
    /// All of that file, in which to find the line of whatever is cited.
    pub(crate) file_text: Option<Arc<PackedText>>,
    /// The line on which it was found, if it was lifted from pasted text.
    pub(crate) pasted_at: Option<u64>,
}

impl Object {
    pub(crate) fn namespace(&self) -> Option<&str> {
        self.namespace.as_deref()
    }

    pub(crate) fn subject(&self) -> Subject {
        Subject::new(&self.kind, self.namespace(), &self.name)
    }

    pub(crate) fn text(&self, path: &str) -> Option<&str> {
        self.value.text(path)
    }

    pub(crate) fn time(&self, path: &str) -> Option<Time> {
        Time::parse(self.text(path)?)
    }

    pub(crate) fn label(&self, key: &str) -> Option<&str> {
        self.value.at("metadata.labels").get(key).as_str()
    }

    /// One of the annotations that the machine-config daemon keeps on a node.
    pub(crate) fn machine_config(&self, key: &str) -> Option<&str> {
        self.value.at("metadata.annotations").get(&format!("{MACHINE_CONFIG}{key}")).as_str()
    }

    pub(crate) fn conditions(&self) -> &[Value] {
        self.value.at("status.conditions").items()
    }

    pub(crate) fn condition(&self, wanted: &str) -> Option<&Value> {
        self.conditions().iter().find(|condition| condition.text("type") == Some(wanted))
    }

    /// `None` if the condition is absent or unknown.
    pub(crate) fn is(&self, condition: &str) -> Option<bool> {
        match status_of(self.condition(condition)?) {
            "True" => Some(true),
            "False" => Some(false),
            _ => None,
        }
    }

    pub(crate) fn transition(&self, condition: &str) -> Option<Time> {
        transition_of(self.condition(condition)?)
    }

    /// The node that this is, runs on or became.
    pub(crate) fn node(&self) -> Option<&str> {
        match self.kind.as_str() {
            "Node" => Some(&self.name),
            "Event" => self.text("source.host"),
            _ => self.text("spec.nodeName").or_else(|| self.text("status.nodeRef.name")),
        }
    }

    pub(crate) fn roles(&self) -> impl Iterator<Item = &str> {
        let labels = self.value.at("metadata.labels").entries();
        labels.iter().filter_map(|(key, _)| key.strip_prefix(ROLE_LABEL))
    }

    pub(crate) fn is_control_plane(&self) -> bool {
        self.roles().any(|role| matches!(role, "master" | "control-plane"))
    }

    /// A node's pool, from the name of its rendered configuration.
    pub(crate) fn pool(&self) -> Option<&str> {
        let rendered = self.machine_config("desiredConfig")?.strip_prefix("rendered-")?;
        Some(rendered.rsplit_once('-')?.0)
    }

    /// The release that a cluster operator reports.
    pub(crate) fn operator_version(&self) -> Option<&str> {
        let versions = self.value.at("status.versions").items();
        versions.iter().find(|entry| entry.text("name") == Some("operator"))?.text("version")
    }

    /// A pod's container statuses, those of its init containers first.
    pub(crate) fn containers(&self) -> impl Iterator<Item = &Value> {
        let statuses = ["status.initContainerStatuses", "status.containerStatuses"];
        statuses.into_iter().flat_map(|path| self.value.at(path).items())
    }

    pub(crate) fn has_container(&self, name: &str) -> bool {
        let declared = self.value.at("spec.containers").items().iter();
        declared.chain(self.containers()).any(|container| container.text("name") == Some(name))
    }

    pub(crate) fn has_ended(&self) -> bool {
        matches!(self.text("status.phase"), Some("Succeeded" | "Failed"))
    }

    /// Whether a pod or node is ready. A pod without conditions is judged by its containers.
    pub(crate) fn is_ready(&self) -> bool {
        if self.condition("Ready").is_some() {
            return self.is("Ready") == Some(true);
        }
        let containers = self.value.at("status.containerStatuses").items();
        self.text("status.phase") == Some("Running")
            && containers.iter().all(|container| container.get("ready").is_true())
    }

    /// The name that a pod shares with its siblings, free of hashes and node names.
    pub(crate) fn workload(&self) -> &str {
        let owner = self.value.at("metadata.ownerReferences").items().first();
        match owner.and_then(|owner| Some((owner.text("kind")?, owner.text("name")?))) {
            Some(("DaemonSet" | "StatefulSet" | "CatalogSource", name)) => name,
            Some(("ReplicaSet" | "ReplicationController", name)) => {
                name.rsplit_once('-').map_or(name, |(deployment, _)| deployment)
            }
            Some(("Job", name)) => without_generated_parts(name),
            _ => {
                let on_node = self.node().and_then(|node| self.name.strip_suffix(node));
                without_generated_parts(
                    on_node.map_or(&self.name, |stem| stem.trim_end_matches('-')),
                )
            }
        }
    }
}

/// `router-default-6dd4c95495-vcnbx` without its last two parts.
pub(crate) fn without_generated_parts(name: &str) -> &str {
    // Kubernetes makes random suffixes from consonants and digits.
    let is_generated = |part: &str| {
        part.contains(|c: char| c.is_ascii_digit())
            || (part.len() >= 5 && !part.contains(['a', 'e', 'i', 'o', 'u', 'y']))
    };
    let mut kept = name;
    while let Some((front, _)) = kept.rsplit_once('-').filter(|(_, last)| is_generated(last)) {
        kept = front;
    }
    kept
}

/// YAML that was edited by hand may hold the status as a boolean.
pub(crate) fn status_of(condition: &Value) -> &str {
    match condition.get("status") {
        Value::Bool(true) => "True",
        Value::Bool(false) => "False",
        other => other.as_str().unwrap_or_default(),
    }
}

pub(crate) fn transition_of(condition: &Value) -> Option<Time> {
    Time::parse(condition.text("lastTransitionTime")?)
}

/// Where a condition or a quote stands, if it was lifted from a log.
pub(crate) fn line_of(part: &Value) -> Option<u64> {
    part.get("line").as_int()?.try_into().ok()
}

/// Whether a container has crashed and is not back.
pub(crate) fn is_crashing(container: &Value) -> bool {
    let failed = |state: &str| container.at(state).get("exitCode").as_int().is_some_and(|c| c != 0);
    let restarts = container.get("restartCount").as_int().unwrap_or(0);
    container.text("state.waiting.reason") == Some("CrashLoopBackOff")
        || (!container.get("ready").is_true()
            && restarts > 0
            && (failed("state.terminated")
                || (container.at("state.terminated").is_null() && failed("lastState.terminated"))))
}
