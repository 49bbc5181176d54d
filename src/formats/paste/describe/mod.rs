//! Reads the output of `oc describe`.

mod custom;
mod fields;
mod node;
mod pod;

use self::fields::{Field, before, get};
use super::command::{Block, Command};
use super::object::{self, Kind, map, text};
use super::span::{Found, offset_in};
use crate::base::value::Value;

pub(super) fn find(block: &Block) -> Vec<Found> {
    let command = Some(block.command).filter(|command| command.verb == "describe");
    if command.is_none() && !block.text.contains("Name:") {
        return Vec::new();
    }
    let fields = fields::split(block.text);
    let heads: Vec<_> = (0..fields.len()).filter(|&at| is_head(&fields[at..])).collect();
    let mut found = Vec::new();
    let mut keep = |fields: &[Field], kind: Option<Kind>, identity: &Value| {
        let object = kind.and_then(|kind| read(kind, identity, before(fields, &["Events"])));
        found.extend(object.map(|object| (offset_in(block.text, fields[0].key), object)));
    };

    // Where the top was cut off, only the command says which object this is.
    let headless = &fields[..heads.first().copied().unwrap_or(fields.len())];
    if let Some(command) = command.filter(|_| !headless.is_empty()) {
        let stated = headless.first().filter(|field| field.key == "Name").map(|name| name.word());
        let name = command.name.or(stated.filter(|_| before(headless, &["Resource"]).len() > 2));
        let subject = Command { name, ..command }.subject();
        keep(headless, command.kind, subject.unwrap_or_default().get("metadata"));
    }
    for (index, &start) in heads.iter().enumerate() {
        let own = &fields[start..heads.get(index + 1).copied().unwrap_or(fields.len())];
        let namespace =
            own.get(1).filter(|field| field.key == "Namespace").map(|field| text(field.word()));
        let identity = map([("name", text(own[0].word())), ("namespace", namespace.into())]);
        keep(own, stated_kind(own).unwrap_or(command.and_then(|command| command.kind)), &identity);
    }
    found
}

/// `Name` is also a key of many things inside an object, but there other keys follow it.
fn is_head(fields: &[Field]) -> bool {
    let key = |at: usize| fields.get(at).map_or("", |field| field.key);
    key(0) == "Name"
        && match key(1) {
            "Roles" | "Labels" => true,
            "Namespace" => matches!(key(2), "Labels" | "Priority" | "Service Account" | "Node"),
            _ => false,
        }
}

/// `Some(None)` is a kind that is not read.
fn stated_kind(fields: &[Field]) -> Option<Option<Kind>> {
    let top = before(fields, &["Metadata", "Spec", "Status"]);
    match (fields[1].key, fields.get(2).map(|field| field.key)) {
        ("Roles", _) => Some(Some(Kind::Node)),
        ("Namespace", Some("Priority" | "Service Account" | "Node")) => Some(Some(Kind::Pod)),
        _ => {
            let (kind, api_version) = (get(top, "Kind").word(), get(top, "API Version").word());
            let group = api_version.split('/').next().unwrap_or_default();
            (!kind.is_empty()).then(|| Kind::named(&format!("{kind}.{group}")))
        }
    }
}

fn read(kind: Kind, identity: &Value, fields: &[Field]) -> Option<Value> {
    let (own_metadata, spec, status) = match kind {
        Kind::ClusterOperator | Kind::ClusterVersion | Kind::Pool => custom::read(fields),
        Kind::Node => node::read(fields),
        Kind::Pod => pod::read(fields),
        Kind::SigningRequest | Kind::Machine | Kind::VolumeClaim => return None,
    };
    let top = before(fields, &["Metadata", "Spec", "Status", "Conditions"]);
    let labels = match get(top, "Labels").labels() {
        Value::Null if !get(top, "Roles").word().is_empty() => {
            object::role_labels(get(top, "Roles").word())
        }
        labels => labels,
    };
    let common = map([("labels", labels), ("annotations", get(top, "Annotations").annotations())]);
    if status.is_null() && common.is_null() {
        return None;
    }
    let metadata = [identity, &common, &own_metadata].into_iter().flat_map(Value::entries).cloned();
    Some(kind.object(Value::map(metadata), spec, status))
}
