//! Insights Operator archives. Many of their objects state no kind, so the path supplies it.

use super::holds::{Found, Holds, Resource, container_log, journal, objects};
use crate::catalog::plan::plural;
use crate::cluster::snapshot::Instance;

const CONFIG: &str = "config.openshift.io";
const MACHINE: &str = "machine.openshift.io";
const MACHINE_CONFIG: &str = "machineconfiguration.openshift.io";
const REGISTRY: &str = "imageregistry.operator.openshift.io";

pub(super) fn place(parts: &[&str]) -> Found {
    let (file, folders) = parts.split_last()?;
    // A must-gather has folders with these names below its own landmarks.
    if folders.contains(&"cluster-scoped-resources") {
        return None;
    }
    match (file.strip_suffix(".json"), file.strip_suffix(".log")) {
        (Some(stem), _) => resources(folders, stem),
        (_, Some(stem)) => logs(folders, stem),
        _ => match *parts {
            [ref root @ .., "config", "id" | "metrics"] => Some((root.len(), Holds::Nothing)),
            _ => None,
        },
    }
}

fn typed(group: &str, kind: &'static str, namespace: Option<&str>, is_exhaustive: bool) -> Holds {
    let resource = objects(group, &plural(kind), namespace, is_exhaustive);
    Holds::Objects(Resource { kind: Some(kind), ..resource })
}

fn resources(folders: &[&str], stem: &str) -> Found {
    let (root, holds) = match *folders {
        [ref root @ .., "config"] => (root, singleton(stem)?),
        [ref root @ .., "config", "clusteroperator"] => {
            (root, typed(CONFIG, "ClusterOperator", None, true))
        }
        // The registry's resources are gathered whole, and may lack their kind.
        [ref root @ .., "config", "clusteroperator", REGISTRY, folder] => {
            let kind = if folder == "imagepruner" { "ImagePruner" } else { "Config" };
            (root, typed(REGISTRY, kind, None, false))
        }
        [ref root @ .., "config", "clusteroperator", group, kind] => {
            (root, Holds::Objects(objects(group, &plural(kind), None, false)))
        }
        [ref root @ .., "config", "clusteroperator", group, kind, namespace] => {
            (root, Holds::Objects(objects(group, &plural(kind), Some(namespace), false)))
        }
        [ref root @ .., "config", "node"] => (root, typed("core", "Node", None, true)),
        [ref root @ .., "config", "machineconfigpools"] => {
            (root, typed(MACHINE_CONFIG, "MachineConfigPool", None, true))
        }
        [ref root @ .., "config", "machineconfigs"] => {
            (root, typed(MACHINE_CONFIG, "MachineConfig", None, false))
        }
        [ref root @ .., "config", "machines", namespace] => {
            (root, typed(MACHINE, "Machine", Some(namespace), true))
        }
        [ref root @ .., "config", "pdbs", namespace] => {
            (root, typed("policy", "PodDisruptionBudget", Some(namespace), false))
        }
        [ref root @ .., "config", "pod", namespace] => {
            (root, typed("core", "Pod", Some(namespace), false))
        }
        [ref root @ .., "conditional", "namespaces", namespace, "pods", pod] if pod == stem => {
            (root, typed("core", "Pod", Some(namespace), false))
        }
        [ref root @ .., "machinesets", namespace] => {
            (root, typed(MACHINE, "MachineSet", Some(namespace), true))
        }
        [ref root @ .., "events"] if stem.starts_with("openshift-") => {
            (root, Holds::EventSummaries)
        }
        [ref root @ .., "insights-operator"] => (root, Holds::Nothing),
        _ => return None,
    };
    Some((root.len(), holds))
}

fn singleton(stem: &str) -> Option<Holds> {
    let kind = match stem {
        "alerts" => return Some(Holds::Alerts),
        "silenced_alerts" => return Some(Holds::Nothing),
        "version" => "ClusterVersion",
        "infrastructure" => "Infrastructure",
        "network" => "Network",
        "proxy" => "Proxy",
        "featuregate" => "FeatureGate",
        "ingress" => "Ingress",
        "apiserver" => "APIServer",
        "authentication" => "Authentication",
        "image" => "Image",
        "oauth" => "OAuth",
        _ => return None,
    };
    Some(typed(CONFIG, kind, None, true))
}

fn logs(folders: &[&str], stem: &str) -> Found {
    let (root, holds) = match *folders {
        [ref root @ .., "config", "node", "logs"] => (root, journal(Some("kubelet"), Some(stem))),
        [ref root @ .., "config", "pod", namespace, "logs", pod] => {
            let (name, instance) = match stem.rsplit_once('_') {
                Some((name, "previous")) => (name, Instance::Previous),
                Some((name, _)) => (name, Instance::Current),
                None => (stem, Instance::Rotated),
            };
            (root, container_log(namespace, pod, name, instance))
        }
        // From 4.17.
        [ref root @ .., "namespaces", namespace, "pods", pod, name] => {
            (root, container_log(namespace, pod, name, instance_of(stem)))
        }
        [ref root @ .., "conditional", "namespaces", namespace, "pods", pod, _, name, folder] => {
            (root, container_log(namespace, pod, name, instance_of(folder)))
        }
        _ => return None,
    };
    Some((root.len(), holds))
}

fn instance_of(name: &str) -> Instance {
    if name.ends_with("previous") { Instance::Previous } else { Instance::Current }
}
