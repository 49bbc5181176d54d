//! Ties a log to its pod, where something other than a bundle's layout says whose it is: a line
//! above it, the runtime's record beside it, or a file name that is a collected pod's.

use std::collections::{BTreeMap, BTreeSet};

use super::logs::{self, Chunks, DigestMerger, Matchers};
use super::piece::{Content, File, Piece};
use crate::cluster::object::{Object, is_crashing};
use crate::cluster::snapshot::{Container, Digest, Instance, Log, Objects, Origin};
use crate::formats::document;
use crate::formats::journal::Stamp;
use crate::formats::paste::PodLog;

/// One container's log, from within a larger text.
pub(super) fn container_log(
    log: &PodLog,
    instance: Instance,
    text: &[u8],
    file: &File,
    matchers: &Matchers,
) -> [Content; 2] {
    let PodLog { namespace, pod, container, .. } = log;
    let (namespace, pod, name) = (namespace.clone(), pod.clone(), container.clone());
    let origin = Origin::Container(Container { namespace, pod, name, instance });
    let digest = digest(&text[log.bytes.clone()], &origin, matchers).starting_at(log.lines.start);
    let own = Log::new(origin, file.path.clone(), true, digest);
    [Content::Log(Box::new(own)), Content::Claimed(log.lines.clone())]
}

/// A whole file as a container's log, in case a pod turns out to have its name or its folder's.
pub(super) fn possible_log(text: &[u8], file: &File, matchers: &Matchers) -> Option<Content> {
    file.path.ends_with(".log").then(|| {
        let origin = Origin::bare_container("", "");
        let digest = digest(text, &origin, matchers);
        Content::PossibleLog(Box::new(Log::new(origin, file.path.clone(), true, digest)))
    })
}

fn digest(text: &[u8], origin: &Origin, matchers: &Matchers) -> Digest<Stamp> {
    let mut merger = DigestMerger::new();
    for chunk in Chunks::new(text) {
        merger.add(chunk.index, logs::digest(&chunk, origin, matchers));
    }
    merger.finish()
}

/// The output of `crictl inspect`. That of `podman inspect` names no pod, and gives nothing.
pub(super) fn inspected(bytes: &[u8]) -> Option<Content> {
    let parsed = document::parse(bytes, &[]);
    let status = parsed.documents.first()?.get("status");
    let label = |name| status.get("labels").get(name).as_str().map(str::to_owned);
    let container = Container {
        namespace: label("io.kubernetes.pod.namespace")?,
        pod: label("io.kubernetes.pod.name")?,
        name: label("io.kubernetes.container.name")?,
        instance: Instance::Current,
    };
    Some(Content::Inspected { container, attempt: status.at("metadata.attempt").as_int() })
}

pub(super) fn settle(pieces: &mut Vec<Piece>) {
    tie_inspected(pieces);
    tie_by_name(pieces);
}

/// A log bundle has `<container>-<id>.inspect` beside `<container>-<id>.log`.
fn tie_inspected(pieces: &mut [Piece]) {
    let stem = |file: &File| Some((file.input, file.path.rsplit_once('.')?.0.to_owned()));
    let (mut records, mut newest) = (BTreeMap::new(), BTreeMap::new());
    for Piece { file, content } in pieces.iter() {
        if let Content::Inspected { container, attempt } = content {
            records.insert(stem(file), (container.clone(), *attempt));
            let latest = newest.entry(container.clone()).or_insert(*attempt);
            *latest = (*latest).max(*attempt);
        }
    }
    for Piece { file, content } in pieces {
        if let Content::Log(log) = content
            && let Some((mut container, attempt)) = records.remove(&stem(file))
        {
            if attempt < newest[&container] {
                container.instance = Instance::Previous;
            }
            log.origin = Origin::Container(container);
        }
    }
}

/// People, and the `logs` collector of troubleshoot.sh, write `<pod>.log` or
/// `<pod>/<container>.log`, with `-previous` before the ending for the instance before.
fn tie_by_name(pieces: &mut Vec<Piece>) {
    let is_possible = |piece: &mut Piece| matches!(piece.content, Content::PossibleLog(_));
    let possible: Vec<Piece> = pieces.extract_if(.., is_possible).collect();
    if possible.is_empty() {
        return;
    }
    let (mut pods, mut known) = (BTreeMap::<&str, Vec<&Object>>::new(), BTreeSet::new());
    for piece in pieces.iter() {
        match &piece.content {
            Content::Objects { objects, .. } => {
                for pod in objects.iter().filter(|object| object.kind == "Pod") {
                    pods.entry(&pod.name).or_default().push(pod);
                }
            }
            Content::Log(log) => _ = known.insert(log.origin.clone()),
            _ => {}
        }
    }
    let mut tied = Vec::new();
    for Piece { file, content } in possible {
        if let Content::PossibleLog(mut log) = content
            && let Some(origin) = named_by(&file.path, &pods).map(Origin::Container)
            && known.insert(origin.clone())
        {
            log.origin = origin;
            tied.push(Piece { file: file.clone(), content: Content::Claimed(0..u64::MAX) });
            tied.push(Piece { file, content: Content::Log(log) });
        }
    }
    pieces.extend(tied);
}

fn named_by(path: &str, pods: &BTreeMap<&str, Vec<&Object>>) -> Option<Container> {
    let mut parts = path.strip_suffix(".log")?.rsplit('/');
    let stem = parts.next()?;
    let (stem, instance) = match stem.strip_suffix("-previous") {
        Some(stem) => (stem, Instance::Previous),
        None => (stem, Instance::Current),
    };
    // A name that several namespaces have says nothing.
    let only = |name: &str| match pods.get(name)?[..] {
        [first, ref rest @ ..] if rest.iter().all(|pod| pod.namespace == first.namespace) => {
            Some(first)
        }
        _ => None,
    };
    let has_it = |pod: &&Object| pod.containers().any(|status| status.text("name") == Some(stem));
    let (pod, name) = match parts.next().and_then(only).filter(has_it) {
        Some(pod) => (pod, stem),
        None => only(stem).map(|pod| (pod, likeliest_container(pod)))?,
    };
    let namespace = pod.namespace().unwrap_or_default().into();
    Some(Container { namespace, pod: pod.name.to_string(), name: name.into(), instance })
}

/// Empty for a row of `oc get pods`, which names no container.
fn likeliest_container(pod: &Object) -> &str {
    let status = pod.containers().find(|status| is_crashing(status)).or(pod.containers().next());
    status.and_then(|status| status.text("name")).unwrap_or_default()
}

/// `oc logs` needs neither a namespace nor a container, and the pod's own status may give both.
pub(super) fn complete_pasted(logs: &mut [Log], objects: &Objects) {
    for log in logs.iter_mut().filter(|log| log.origin.is_pasted()) {
        let Origin::Container(container) = &mut log.origin else { continue };
        let is_it = |pod: &&Object| {
            let namespaces =
                pod.namespace().zip(Some(&*container.namespace).filter(|it| !it.is_empty()));
            pod.name == container.pod && namespaces.is_none_or(|(own, stated)| own == stated)
        };
        let Some(pod) = objects.of("Pod").iter().find(is_it) else { continue };
        container.namespace = pod.namespace().unwrap_or_default().into();
        let name = likeliest_container(pod);
        if container.name.is_empty() || name.is_empty() {
            container.name = name.into();
        }
    }
}
