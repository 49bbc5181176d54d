//! `oc adm must-gather` and `oc adm inspect`.

use super::holds::{Found, Holds, container_log, journal, kept_log, objects};
use crate::cluster::snapshot::{ETCD_KINDS, Instance};

pub(super) fn place(parts: &[&str]) -> Found {
    resources(parts).or_else(|| logs(parts)).or_else(|| extras(parts))
}

fn resources(parts: &[&str]) -> Found {
    let (file, folders) = parts.split_last()?;
    let (file, is_redacted) =
        file.strip_suffix(".redacted").map_or((*file, false), |original| (original, true));
    let stem = file.strip_suffix(".yaml").or_else(|| file.strip_suffix(".json"))?;
    let (root, resource) = match *folders {
        [ref root @ .., "cluster-scoped-resources", group] => {
            (root, objects(group, stem, None, true))
        }
        [ref root @ .., "cluster-scoped-resources", group, plural] => {
            (root, objects(group, plural, None, true))
        }
        [ref root @ .., "namespaces", namespace, "pods", _] => {
            (root, objects("core", "pods", Some(namespace), true))
        }
        [ref root @ .., "namespaces", namespace] if namespace == stem => {
            (root, objects("core", "namespaces", None, true))
        }
        [ref root @ .., "namespaces", namespace, group] if is_group(group) => {
            (root, objects(group, stem, Some(namespace), true))
        }
        // Built-in kinds have a list as well, and are here only because some operator names them.
        [ref root @ .., "namespaces", namespace, group, plural] if is_group(group) => {
            (root, objects(group, plural, Some(namespace), group.contains('.')))
        }
        [ref root @ .., "pod_network_connectivity_check"] => {
            (root, objects("controlplane.operator.openshift.io", stem, None, true))
        }
        _ => return None,
    };
    Some((
        root.len(),
        if is_redacted { Holds::Redacted(resource) } else { Holds::Objects(resource) },
    ))
}

fn is_group(name: &str) -> bool {
    name.contains('.') || matches!(name, "core" | "apps" | "autoscaling" | "batch" | "policy")
}

fn logs(parts: &[&str]) -> Found {
    let (root, holds) = match *parts {
        [ref above @ .., "pods", pod, _, name, "logs", file] => {
            let is_previous = file.starts_with("previous");
            let instance = if is_previous { Instance::Previous } else { Instance::Current };
            let (root, namespace) = namespace_of(above);
            (root, container_log(namespace, pod, name, instance))
        }
        [ref above @ .., "pods", pod, _, name, "logs", "rotated", _] => {
            let (root, namespace) = namespace_of(above);
            (root, container_log(namespace, pod, name, Instance::Rotated))
        }
        [ref root @ .., "machine_config_termination_logs", _, pod, name, _] => {
            let [namespace, pod, _] = *pod.split('_').collect::<Vec<_>>() else { return None };
            (root, kept_log(namespace, pod, name))
        }
        [ref root @ .., "static-pods", program, file] => (root, static_pod_log(program, file)?),
        [ref root @ .., "host_service_logs", _, file] => {
            (root, journal(file.strip_suffix("_service.log"), None))
        }
        [ref root @ .., "nodes", node, "dmesg"] => (root, journal(Some("kernel"), Some(node))),
        [ref root @ .., "nodes", node, file] if file.ends_with("_logs_kubelet") => {
            (root, journal(Some("kubelet"), Some(node)))
        }
        _ => return None,
    };
    Some((root.len(), holds))
}

/// The file is `<node>-termination.log` or `<node>-startup.log`, perhaps with a date after it.
fn static_pod_log(program: &str, file: &str) -> Option<Holds> {
    let (name, node) = match file.rsplit_once("-termination") {
        Some((node, _)) => (program.to_owned(), node),
        None => (format!("{program}-startup-monitor"), file.rsplit_once("-startup")?.0),
    };
    Some(kept_log(&format!("openshift-{program}"), &format!("{name}-{node}"), &name))
}

/// People also hand over only the `namespaces` folder, or one namespace's.
fn namespace_of<'a>(above_pods: &'a [&'a str]) -> (&'a [&'a str], &'a str) {
    match *above_pods {
        [ref root @ .., "namespaces", namespace] | [ref root @ .., namespace] => (root, namespace),
        [] => (above_pods, ""),
    }
}

fn extras(parts: &[&str]) -> Found {
    const ETCD_FILES: [&str; 4] =
        ["member_list.json", "endpoint_status.json", "endpoint_health.json", "alarm_list.json"];
    let (root, holds) = match *parts {
        [ref root @ .., "timestamp"] => (root, Holds::CollectionTime),
        [ref root @ .., "must-gather.logs" | "must-gather.log"] => (root, Holds::GatherSummary),
        [ref root @ .., "watermark.txt"] => (root, Holds::Obfuscation),
        [ref root @ .., "monitoring", "alerts.json"]
        | [ref root @ .., "monitoring", "prometheus", "rules.json"] => (root, Holds::Alerts),
        [ref root @ .., "audit_logs", _, file]
        | [ref root @ .., "audit_logs", "monitoring", _, file]
            if file.ends_with(".log") && file.contains("audit") =>
        {
            (root, Holds::AuditLog)
        }
        [ref root @ .., "etcd_info", file] => {
            let known = ETCD_FILES.iter().position(|name| *name == file);
            (root, known.map_or(Holds::Nothing, |index| Holds::Etcd(ETCD_KINDS[index])))
        }
        [ref root @ .., "monitoring", "prometheus" | "alertmanager", _]
        | [ref root @ .., "monitoring", "prometheus", _, _]
        | [ref root @ .., "monitoring", "prometheus", _, "status", _]
        | [ref root @ .., "static-pods", _, _]
        | [ref root @ .., "nodes", "debug" | "skipped_nodes.txt"]
        | [ref root @ .., "nodes", _, "sysinfo.tgz" | "sysinfo.log" | "cpu_affinities.json"]
        | [ref root @ .., "network_logs", "ovnk_database_store.tar"]
        | [ref root @ .., "network_logs", "leader_nbdb" | "leader_sbdb"]
        | [ref root @ .., "event-filter.html" | "camgi.html" | "gather.logs"]
        | [ref root @ .., "aggregated-discovery-api.yaml" | "aggregated-discovery-apis.yaml"] => {
            (root, Holds::Nothing)
        }
        _ => return None,
    };
    Some((root.len(), holds))
}
