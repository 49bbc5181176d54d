//! Operators, the cluster's version and pools, which `oc describe` prints field by field.
//!
//! Keys come in alphabetical order and list items have no dash, so an item ends where the keys
//! stop ascending.

use std::collections::HashSet;

use super::fields::{Field, after, before, get};
use crate::base::value::Value;
use crate::formats::paste::clean;
use crate::formats::paste::object::{Parts, is_status, list, map, number, text};

const CONDITION: [&str; 5] = ["Last Transition Time", "Message", "Reason", "Status", "Type"];
const UPDATE: [&str; 7] =
    ["Accepted Risks", "Completion Time", "Image", "Started Time", "State", "Verified", "Version"];
const RELEASE: [&str; 5] = ["Channels", "Force", "Image", "URL", "Version"];
const EXTENSION: [&str; 3] = ["Last Sync Error", "Master", "Worker"];

pub(super) fn read(fields: &[Field]) -> Parts {
    let fields = up_to_remark(fields);
    let starts_status = |field: &Field| field.key == "Status" && !is_status(field.word());
    let (top, status) = fields.split_at(fields.iter().position(starts_status).unwrap_or(0));
    let spec = after(top, "Spec");
    let metadata = map([
        ("creationTimestamp", word(top, "Creation Timestamp")),
        ("generation", number(get(top, "Generation").word())),
        ("resourceVersion", word(top, "Resource Version")),
    ]);
    let spec = map([
        ("channel", word(spec, "Channel")),
        ("clusterID", word(spec, "Cluster ID")),
        ("desiredUpdate", release(section(spec, "Desired Update", &RELEASE))),
        ("configuration", configuration(spec)),
        ("paused", flag(spec, "Paused")),
    ]);
    (metadata, spec, read_status(status))
}

fn read_status(status: &[Field]) -> Value {
    let count = |key| number(get(status, key).word());
    let extension = section(status, "Extension", &EXTENSION);
    let extension = ["lastSyncError", "master", "worker"]
        .into_iter()
        .zip(EXTENSION.map(|key| text(get(extension, key).line())));
    let versions = items(section(status, "Versions", &["Name", "Version"]))
        .filter(|item| item.len() == 2)
        .map(|item| map([("name", word(item, "Name")), ("version", word(item, "Version"))]));
    map([
        ("conditions", conditions(status)),
        ("extension", map(extension)),
        ("versions", list(versions)),
        ("desired", release(section(status, "Desired", &RELEASE))),
        ("history", history(section(status, "History", &UPDATE))),
        ("configuration", configuration(status)),
        ("observedGeneration", count("Observed Generation")),
        ("machineCount", count("Machine Count")),
        ("readyMachineCount", count("Ready Machine Count")),
        ("updatedMachineCount", count("Updated Machine Count")),
        ("unavailableMachineCount", count("Unavailable Machine Count")),
        ("degradedMachineCount", count("Degraded Machine Count")),
    ])
}

/// A sentence after a one-word value is the writer's, and what follows it may be another object.
fn up_to_remark<'f, 'a>(fields: &'f [Field<'a>]) -> &'f [Field<'a>] {
    let has_remark = |field: &Field| {
        let words = field.words().into_iter().skip(1).filter(|word| !clean::is_cut(word));
        matches!(field.key, "Type" | "Version") && words.count() > 1 && !field.value.contains(":  ")
    };
    let status = before(fields, &["Conditions", "Last Transition Time"]).len();
    let remark = fields[status..].iter().position(has_remark);
    remark.map_or(fields, |at| &fields[..=status + at])
}

fn conditions(status: &[Field]) -> Value {
    let mut conditions: Vec<Value> = Vec::new();
    let mut seen = HashSet::new();
    let runs = status.split(|field| !CONDITION.contains(&field.key));
    for item in runs.flat_map(items) {
        let (name, state) = (get(item, "Type").word(), get(item, "Status").word());
        // `Recommended` is a condition of a possible update, and not of the object.
        if name.is_empty() || name == "Recommended" || !is_status(state) {
            continue;
        }
        if !seen.insert(name) {
            break;
        }
        conditions.push(map([
            ("type", name.into()),
            ("status", state.into()),
            ("reason", text(get(item, "Reason").line())),
            ("message", get(item, "Message").prose()),
            ("lastTransitionTime", word(item, "Last Transition Time")),
        ]));
    }
    list(conditions)
}

fn history(fields: &[Field]) -> Value {
    let entries = items(fields).take_while(|item| !get(item, "State").word().is_empty());
    list(entries.map(|item| {
        map([
            ("state", word(item, "State")),
            ("version", word(item, "Version")),
            ("image", word(item, "Image")),
            ("startedTime", word(item, "Started Time")),
            ("completionTime", word(item, "Completion Time")),
            ("verified", flag(item, "Verified")),
        ])
    }))
}

fn release(fields: &[Field]) -> Value {
    let (version, image) = (word(fields, "Version"), word(fields, "Image"));
    map([("version", version), ("image", image), ("force", flag(fields, "Force"))])
}

fn configuration(fields: &[Field]) -> Value {
    map([("name", word(section(fields, "Configuration", &["Name"]), "Name"))])
}

/// The run of fields with `keys` that follows `heading`.
fn section<'f, 'a>(fields: &'f [Field<'a>], heading: &str, keys: &[&str]) -> &'f [Field<'a>] {
    after(fields, heading).split(|field| !keys.contains(&field.key)).next().unwrap_or_default()
}

fn items<'f, 'a>(fields: &'f [Field<'a>]) -> impl Iterator<Item = &'f [Field<'a>]> {
    fields.chunk_by(|field, next| field.key < next.key && !field.is_cut())
}

fn word(fields: &[Field], key: &str) -> Value {
    text(get(fields, key).word())
}

fn flag(fields: &[Field], key: &str) -> Value {
    get(fields, key).word().parse::<bool>().ok().into()
}
