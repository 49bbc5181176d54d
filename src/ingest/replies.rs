//! Makes objects out of replies from Prometheus, Alertmanager, etcdctl and Insights, so that
//! rules select them like any other kind.

use super::piece::{Content, File, Loss};
use super::records::Record;
use crate::base::value::Value;
use crate::catalog::plan::plural;
use crate::cluster::object::Object;
use crate::cluster::snapshot::{ALERT, Listing};
use crate::formats::document;

pub(super) fn alerts(bytes: &[u8], file: &File) -> Vec<Content> {
    read(bytes, |reply| alerts_in(reply, file))
}

/// `None` if this is no list of alerts.
pub(super) fn alerts_in(reply: &Value, file: &File) -> Option<Content> {
    let groups = reply.at("data.groups");
    let is_alertmanager =
        reply.items().first().is_none_or(|alert| alert.text("labels.alertname").is_some())
            && matches!(reply, Value::List(_));
    if groups.is_null() && reply.at("data.alerts").is_null() && !is_alertmanager {
        return None;
    }
    let rules = groups.items().iter().flat_map(|group| group.get("rules").items());
    let from_rules = rules.flat_map(|rule| rule.get("alerts").items());
    let all = from_rules.chain(reply.at("data.alerts").items()).chain(reply.items());
    let objects = all.filter_map(|alert| {
        let state = match alert.text("state").or_else(|| alert.text("status.state")) {
            Some("active") | None => "firing",
            Some(other) => other,
        };
        let since = alert.text("activeAt").or_else(|| alert.text("startsAt"));
        let value = alert.with("state", state).with("activeAt", since);
        Some(made(
            ALERT,
            alert.text("labels.namespace"),
            alert.text("labels.alertname")?,
            &value,
            file,
        ))
    });
    Some(whole(ALERT, objects.collect()))
}

pub(super) fn etcd(kind: &str, bytes: &[u8], file: &File) -> Vec<Content> {
    const NAMES: [&str; 5] = ["name", "Endpoint", "endpoint", "ID", "memberID"];
    read(bytes, |reply| {
        let lists = [reply, reply.get("members"), reply.get("alarms")];
        let objects = lists.into_iter().flat_map(Value::items).map(|item| {
            let name =
                NAMES.iter().map(|key| item.get(key).to_string()).find(|name| !name.is_empty());
            made(kind, None, &name.unwrap_or_default(), item, file)
        });
        Some(whole(kind, objects.collect()))
    })
}

pub(super) fn prow_job(bytes: &[u8]) -> Vec<Content> {
    read(bytes, |record| Some(Content::Job(Record::Prow(record.clone()))))
}

/// These have no involved object, so each is about its namespace.
pub(super) fn event_summaries(bytes: &[u8], file: &File) -> Vec<Content> {
    read(bytes, |reply| {
        let objects = reply.get("items").items().iter().enumerate().filter_map(|(index, item)| {
            // Somebody's own folder of this name holds whole events.
            if let Some(name) = item.text("metadata.name") {
                return Some(made("Event", item.text("metadata.namespace"), name, item, file));
            }
            let namespace = item.text("namespace")?;
            let involved = Value::map([("kind", "Namespace".into()), ("name", namespace.into())]);
            let event = item.with("involvedObject", involved);
            Some(made("Event", Some(namespace), &format!("summary-{index}"), &event, file))
        });
        Some(Content::Objects { objects: objects.collect(), whole: Vec::new() })
    })
}

fn read(bytes: &[u8], convert: impl FnOnce(&Value) -> Option<Content>) -> Vec<Content> {
    let parsed = document::parse(bytes, &[]);
    match parsed.error {
        Some(reason) => vec![Content::Problem { reason, loses: Loss::Nothing }],
        None => parsed.documents.first().and_then(convert).into_iter().collect(),
    }
}

fn whole(kind: &str, objects: Vec<Object>) -> Content {
    Content::Objects { objects, whole: vec![Listing { plural: plural(kind), namespace: None }] }
}

fn made(kind: &str, namespace: Option<&str>, name: &str, fields: &Value, file: &File) -> Object {
    let metadata = Value::map([("name", name.into()), ("namespace", namespace.into())]);
    Object {
        group: "core".into(),
        kind: kind.into(),
        namespace: namespace.map(Into::into),
        name: name.into(),
        value: fields.with("kind", kind).with("metadata", metadata),
        file: file.path.clone(),
        file_text: None,
        pasted_at: None,
    }
}
