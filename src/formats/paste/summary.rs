//! The summary of a cluster that `oc adm must-gather` prints, and asks users to put in a ticket.

use super::object::{Kind, condition, is_name, list, map, text};
use super::span::{Document, Found, offset_in};
use crate::base::value::Value;

/// What `oc` prints for a condition that the operator lacks.
const NO_MESSAGE: &str = "<missing>";

pub(super) fn find(paste: &str, found: &mut Vec<Found>) -> Vec<Document> {
    let (mut documents, mut id) = (Vec::new(), "");
    let mut lines = paste.lines().peekable();
    while let Some(line) = lines.next() {
        let (start, content) = (offset_in(paste, line), line.trim_start());
        let mut end = start + line.len();
        let object = if let Some(stated) = content.strip_prefix("ClusterID: ") {
            id = stated;
            continue;
        } else if let Some(state) = content.strip_prefix("ClusterVersion: ") {
            cluster_version(state, id)
        } else if content.starts_with("clusteroperator/") {
            while let Some(more) = lines.next_if(|next| continues_message(next)) {
                end = offset_in(paste, more) + more.len();
            }
            operator(paste[start..end].trim_start())
        } else {
            None
        };
        if let Some(object) = object {
            found.push((start, object));
            documents.push(Document { span: start..end, is_understood: true });
        }
    }
    documents
}

/// Operators start each further line of a message with the condition that it came from.
fn continues_message(line: &str) -> bool {
    let source = line.trim_start().split([':', ' ']).next().unwrap_or_default();
    ["Available", "Degraded", "Progressing", "Upgradeable"].iter().any(|end| source.ends_with(end))
}

fn cluster_version(state: &str, id: &str) -> Option<Value> {
    let (change, message) = state.split_once(": ").unwrap_or((state, ""));
    let entry = |state: &str, version| map([("state", state.into()), ("version", text(version))]);
    let history = match change.split('"').collect::<Vec<_>>()[..] {
        ["Stable at ", version, _] => vec![entry("Completed", version)],
        ["Installing ", version, _] => vec![entry("Partial", version)],
        ["Updating to ", target, " from ", source, _] => {
            vec![entry("Partial", target), entry("Completed", source)]
        }
        _ => return None,
    };
    let progressing = if message.is_empty() { "False" } else { "True" };
    let failing = message.strip_prefix("Unable to apply ").and_then(|rest| rest.split_once(": "));
    let conditions = [
        condition("Progressing", progressing, message),
        failing.map_or(Value::Null, |(_, why)| condition("Failing", "True", why)),
    ];
    let status = map([
        ("conditions", list(conditions)),
        ("desired", map([("version", history[0].get("version").clone())])),
        ("history", list(history)),
    ]);
    let spec = map([("clusterID", text(id))]);
    Some(Kind::ClusterVersion.object(map([("name", "version".into())]), spec, status))
}

fn operator(line: &str) -> Option<Value> {
    let (name, state) = line.strip_prefix("clusteroperator/")?.split_once(" is ")?;
    let stated = |name, status, message: &str| {
        condition(name, status, Some(message.trim()).filter(|it| *it != NO_MESSAGE).unwrap_or(""))
    };
    let available = || condition("Available", "True", "");
    let conditions = if let Some(rest) = state.strip_prefix("not available (") {
        // After "because" comes the message of Degraded, whose status is not given.
        let (why, degraded) = rest.split_once(") because").unwrap_or((rest, ""));
        vec![stated("Available", "False", why), stated("Degraded", "Unknown", degraded)]
    } else if let Some(why) = state.strip_prefix("degraded because") {
        vec![available(), stated("Degraded", "True", why)]
    } else if let Some(why) = state.strip_prefix("not upgradeable because") {
        vec![available(), stated("Upgradeable", "False", why)]
    } else {
        vec![available(), stated("Progressing", "True", state.strip_prefix("progressing:")?)]
    };
    let metadata = map([("name", is_name(name).then_some(name)?.into())]);
    Some(Kind::ClusterOperator.object(
        metadata,
        Value::Null,
        map([("conditions", list(conditions))]),
    ))
}
