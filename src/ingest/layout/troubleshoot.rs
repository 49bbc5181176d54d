//! A troubleshoot.sh support bundle. Lists that are not named here are told by content.

use super::holds::{Found, Holds, Resource, container_log, objects};
use crate::cluster::snapshot::Instance;

/// Older bundles have bare arrays of these, whose items state no kind.
const LISTS: [(&str, &str, &str); 6] = [
    ("apps", "deployments", "Deployment"),
    ("apps", "statefulsets", "StatefulSet"),
    ("core", "events", "Event"),
    ("core", "nodes", "Node"),
    ("core", "pods", "Pod"),
    ("core", "services", "Service"),
];

pub(super) fn place(parts: &[&str]) -> Found {
    let depth = parts.iter().rposition(|part| *part == "cluster-resources")?;
    let holds = match parts[depth + 1..] {
        ["pods", "logs", namespace, pod, file] => log(namespace, pod, file.strip_suffix(".log")?),
        ["nodes.json"] => list("nodes", None)?,
        [plural, file] => list(plural, Some(file.strip_suffix(".json")?))?,
        _ => return None,
    };
    Some((depth, holds))
}

fn log(namespace: &str, pod: &str, stem: &str) -> Holds {
    match stem.strip_suffix("-previous") {
        _ if stem.ends_with("-logs-errors") => Holds::Nothing,
        Some(container) => container_log(namespace, pod, container, Instance::Previous),
        None => container_log(namespace, pod, stem, Instance::Current),
    }
}

fn list(plural: &str, namespace: Option<&str>) -> Option<Holds> {
    let (group, _, kind) = LISTS.into_iter().find(|(_, known, _)| *known == plural)?;
    Some(Holds::Objects(Resource { kind: Some(kind), ..objects(group, plural, namespace, true) }))
}
