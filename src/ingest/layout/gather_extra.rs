//! The `gather-extra` step of a Prow job. Its `<resource>.json` lists are told by content.

use super::holds::{Found, Holds, container_log, journal};
use crate::cluster::snapshot::Instance;

pub(super) fn place(parts: &[&str]) -> Found {
    let (root, holds) = match *parts {
        [ref root @ .., "pods", file] => (root, pod_log(file)?),
        [ref root @ .., "nodes", node, "journal" | "journal-previous"] => {
            (root, journal(None, Some(node)))
        }
        // The tables repeat the lists, with less in them.
        [ref root @ .., "oc_cmds", _]
        | [ref root @ .., "nodes", _, "heap" | "audit"]
        | [ref root @ .., "openapi.json"] => (root, Holds::Nothing),
        [ref root @ .., "prowjob.json" | "finished.json"] => (root, Holds::ProwJob),
        // JUnit is told by content, wherever it lies.
        [.., file] if file.ends_with(".xml") => return None,
        _ => return unread_folder(parts).map(|depth| (depth, Holds::Nothing)),
    };
    Some((root.len(), holds))
}

fn unread_folder(parts: &[&str]) -> Option<usize> {
    // `build-resources` holds the pods and events of the cluster that ran the job.
    const UNREAD: [&str; 6] =
        ["metrics", "network", "tcpdump", "etcd-debug", "junit", "build-resources"];
    let folders = parts.split_last()?.1;
    // A test may have one of these names too, but its steps have `artifacts` of their own.
    let depth = folders.iter().rposition(|part| *part == "artifacts")? + 1;
    UNREAD.contains(folders.get(depth)?).then_some(depth)
}

/// Kubernetes names have no underscore, so splitting is safe.
fn pod_log(file: &str) -> Option<Holds> {
    match *file.strip_suffix(".log")?.split('_').collect::<Vec<_>>() {
        [namespace, pod, name] => Some(container_log(namespace, pod, name, Instance::Current)),
        [namespace, pod, name, "previous"] => {
            Some(container_log(namespace, pod, name, Instance::Previous))
        }
        _ => None,
    }
}
