//! `oc describe pod`.

use super::fields::{Field, after, before, get};
use crate::base::value::Value;
use crate::formats::paste::object::{Parts, condition, is_name, list, map, number, text};

const SECTIONS: [&str; 5] =
    ["Init Containers", "Containers", "Ephemeral Containers", "Conditions", "Volumes"];

pub(super) fn read(fields: &[Field]) -> Parts {
    let top = before(before(fields, &SECTIONS), &["Container ID", "State"]);
    let owner = get(top, "Controlled By").word().split_once('/').map(|(kind, name)| {
        map([("kind", kind.into()), ("name", name.into()), ("controller", true.into())])
    });
    let (node, host_ip) = get(top, "Node").word().split_once('/').unwrap_or_default();
    let phase = Some(get(top, "Status").word())
        .filter(|word| matches!(*word, "Pending" | "Running" | "Succeeded" | "Failed" | "Unknown"));
    let conditions = get(fields, "Conditions").words();
    let conditions = conditions.chunks_exact(2).skip(1).map(|row| condition(row[0], row[1], ""));
    let status = map([
        ("phase", phase.into()),
        ("reason", text(get(top, "Reason").word())),
        ("message", get(top, "Message").prose()),
        ("startTime", get(top, "Start Time").time()),
        ("hostIP", text(host_ip)),
        ("podIP", text(get(top, "IP").word())),
        ("conditions", list(conditions.take_while(|condition| !condition.is_null()))),
        ("initContainerStatuses", containers(fields, "Init Containers")),
        ("containerStatuses", containers(fields, "Containers")),
    ]);
    (map([("ownerReferences", list(owner))]), map([("nodeName", text(node))]), status)
}

fn containers(fields: &[Field], heading: &str) -> Value {
    let start = before(fields, &[heading]).len();
    let length = before(after(fields, heading), &SECTIONS).len();
    let section = fields.get(start..=start + length).unwrap_or_default();
    // A container's name is no known key, so it ends the value before the container's first key.
    let name_before = |at: usize| {
        let last = section[at - 1].value.split_ascii_whitespace().next_back()?;
        let opens = matches!(section[at].key, "Container ID" | "Image" | "State");
        last.strip_suffix(':').filter(|name| opens && is_name(name))
    };
    let named: Vec<_> = (1..section.len()).filter_map(|at| Some((at, name_before(at)?))).collect();
    let ends = named.iter().skip(1).map(|(at, _)| *at).chain([section.len()]);
    list(named.iter().zip(ends).map(|(&(start, name), end)| container(name, &section[start..end])))
}

fn container(name: &str, fields: &[Field]) -> Value {
    let current = state(fields, "State");
    if current.is_null() {
        return Value::Null;
    }
    let ready = get(fields, "Ready").word().to_ascii_lowercase().parse::<bool>();
    map([
        ("name", name.into()),
        ("image", text(get(fields, "Image").word())),
        ("ready", ready.ok().into()),
        ("restartCount", number(get(fields, "Restart Count").word())),
        ("state", current),
        ("lastState", state(fields, "Last State")),
    ])
}

fn state(fields: &[Field], key: &str) -> Value {
    let name = match get(fields, key).word() {
        "Running" => "running",
        "Waiting" => "waiting",
        "Terminated" => "terminated",
        _ => return Value::Null,
    };
    let own = before(after(fields, key), &["State", "Last State", "Ready"]);
    let details = map([
        ("reason", text(get(own, "Reason").word())),
        ("message", get(own, "Message").prose()),
        ("exitCode", number(get(own, "Exit Code").word())),
        ("startedAt", get(own, "Started").time()),
        ("finishedAt", get(own, "Finished").time()),
    ]);
    map([(name, Value::map(details.entries().iter().cloned()))])
}
