//! Shows an object as YAML: the copy of it that the rules judged.

use std::collections::BTreeSet;

use super::answer::{Excerpt, Shown};
use super::target::ObjectTarget;
use super::window::Window;
use crate::base::value::Value;
use crate::catalog::plan::{Plan, plural};
use crate::cluster::object::Object;
use crate::cluster::snapshot::Snapshot;
use crate::formats::document::to_yaml;
use crate::ingest::citation::{self, Quote};

/// Widens the plan to the target's kind and to every field, since rules read only some of them.
pub(crate) fn widen(plan: &mut Plan, target: &ObjectTarget) {
    plan.skipped_keys.clear();
    target.plurals.iter().for_each(|plural| plan.want_resource(plural.clone()));
}

pub(crate) fn object(target: &ObjectTarget, snapshot: &Snapshot) -> Shown {
    let kinds =
        snapshot.objects.0.iter().filter(|(kind, _)| target.plurals.contains(&plural(kind)));
    let of_kind: Vec<&Object> = (kinds.flat_map(|(_, objects)| objects))
        .filter(|object| target.group.is_none_or(|group| object.group == group))
        .collect();
    let mut within = of_kind.clone();
    within
        .retain(|object| target.namespace.is_none_or(|wanted| object.namespace() == Some(wanted)));
    let mut found = of_kind.clone();
    found.retain(|object| object.subject().to_string() == target.text);
    if found.is_empty() {
        found = target.pick(within.clone(), |object| &object.name);
    }
    let subjects = |objects: &[&Object]| {
        let distinct =
            BTreeSet::from_iter(objects.iter().map(|object| object.subject().to_string()));
        Vec::from_iter(distinct)
    };
    match subjects(&found) {
        meant if meant.len() == 1 => Shown {
            excerpts: found.iter().map(|object| as_yaml(object, snapshot)).collect(),
            notes: Vec::from_iter(mention_of_logs(found[0], snapshot)),
            ..Shown::default()
        },
        meant if meant.is_empty() => {
            // An object that is gone must not be confused with a kind that nobody collected.
            let doubt = match (of_kind.is_empty(), within.is_empty()) {
                (true, _) => ", nor any other of its kind, so they may not have been collected",
                (_, true) => {
                    ", nor any other of its kind there, so they may not have been collected"
                }
                _ => "",
            };
            let mut alike = of_kind;
            alike.retain(|object| object.name.contains(target.name));
            let candidates = subjects(if alike.is_empty() { &within } else { &alike });
            let failed =
                Shown::failed(format!("the input has no {}{doubt}", target.text), candidates);
            Shown { problems: snapshot.problems.clone(), ..failed }
        }
        meant => Shown::failed(format!("{} objects match {}", meant.len(), target.text), meant),
    }
}

fn as_yaml(object: &Object, snapshot: &Snapshot) -> Excerpt {
    // `oc get` leaves these out too. They say who set each field, and double the length.
    let metadata = object.value.get("metadata").entries().iter();
    let metadata = Value::map(metadata.filter(|(key, _)| key != "managedFields").cloned());
    let entries = object.value.entries().iter().map(|(key, value)| {
        (key.clone(), if key == "metadata" { metadata.clone() } else { value.clone() })
    });
    let mut window = Window::new(&object.file, 1..=u64::MAX, usize::MAX);
    for (number, line) in (1..).zip(to_yaml(&Value::map(entries)).lines()) {
        window.add(number, line);
    }
    let (first_line, lines) = window.finish();

    let (subject, mut line) = (object.subject().to_string(), object.pasted_at);
    let quote =
        Quote { file: &object.file, object: Some(&subject), text: "", time: None, line: &mut line };
    citation::add_lines(snapshot, std::iter::once(quote));
    let (file, cited) = (object.file.to_string(), line.zip(line));
    Excerpt { input: None, file, object: Some(subject), cited, first_line, lines }
}

fn mention_of_logs(pod: &Object, snapshot: &Snapshot) -> Option<String> {
    let namespace = pod.namespace().filter(|_| pod.kind == "Pod")?;
    let has_logs = !snapshot.container_logs(namespace, Some(&pod.name)).is_empty();
    has_logs.then(|| "The input also has this pod's logs, which --logs shows.".into())
}
