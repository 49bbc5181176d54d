//! Turns a row back into the fields that it was printed from.

use super::pod;
use super::row::{Row, without_kind};
use crate::base::value::Value;
use crate::formats::paste::object::{self, Kind, condition, list, map, number, text};

pub(super) fn of(row: &Row) -> Option<Value> {
    let namespace = Some(row.get("NAMESPACE")).filter(|cell| !cell.is_empty()).or(row.namespace);
    let name = without_kind(row.get("NAME"))?;
    let mut metadata = map([("name", name.into()), ("namespace", namespace.into())]);
    if row.kind == Kind::Node {
        metadata = metadata.with("labels", object::role_labels(row.get("ROLES")));
    }
    let (spec, status) = match row.kind {
        Kind::ClusterOperator => (Value::Null, operator(row)),
        Kind::ClusterVersion => (Value::Null, cluster_version(row)),
        Kind::Node => node(row),
        Kind::Pool => (Value::Null, pool(row)?),
        Kind::Pod => (map([("nodeName", text(row.get("NODE")))]), pod::status(row)?),
        Kind::SigningRequest => signing_request(row)?,
        Kind::Machine => machine(row),
        Kind::VolumeClaim => volume_claim(row),
    };
    Some(row.kind.object(metadata, spec, status))
}

fn operator(row: &Row) -> Value {
    // MESSAGE belongs to the first of these that is bad.
    let columns = [
        ("Available", row.get("AVAILABLE"), "False"),
        ("Degraded", row.get("DEGRADED"), "True"),
        ("Progressing", row.get("PROGRESSING"), "True"),
    ];
    let speaker = columns.iter().find(|(_, status, bad)| status == bad).map(|(name, ..)| *name);
    let conditions = columns.map(|(name, status, _)| {
        condition(name, status, if speaker == Some(name) { row.get("MESSAGE") } else { "" })
    });
    let versions = match row.get("VERSION") {
        "" => Value::Null,
        version => list([map([("name", "operator".into()), ("version", version.into())])]),
    };
    map([("conditions", list(conditions)), ("versions", versions)])
}

/// VERSION is the last completed version, and STATUS is the message of `Progressing`.
fn cluster_version(row: &Row) -> Value {
    // Each opening, and whether it means that a release is being applied and that it fails.
    const OPENINGS: [(&str, bool, bool); 4] = [
        ("Cluster version is ", false, false),
        ("Working towards ", true, false),
        ("Unable to apply ", true, true),
        ("Error while reconciling ", false, true),
    ];
    let mut message = row.get("STATUS");
    let (mut desired, mut partial, mut failure) = (Value::Null, Value::Null, Value::Null);
    for (opening, applying, failing) in OPENINGS {
        let Some(rest) = message.strip_prefix(opening) else { continue };
        let (release, detail) = rest.split_once(' ').unwrap_or((rest, ""));
        let release = release.trim_end_matches([':', ',', '.']);
        desired = map([(if release.contains('/') { "image" } else { "version" }, text(release))]);
        if applying {
            partial = desired.with("state", "Partial");
        }
        if failing {
            failure = condition("Failing", "True", detail);
        } else if !applying {
            // On a joined line, the ticket's own words may follow.
            message = &message[..opening.len() + release.len()];
        }
    }
    let completed = match row.get("VERSION") {
        "" => Value::Null,
        version => map([("version", version.into()), ("state", "Completed".into())]),
    };
    let conditions = [
        condition("Available", row.get("AVAILABLE"), ""),
        failure,
        condition("Progressing", row.get("PROGRESSING"), message),
    ];
    map([
        ("conditions", list(conditions)),
        ("desired", desired),
        ("history", list([partial, completed])),
    ])
}

fn node(row: &Row) -> (Value, Value) {
    let has = |word: &str| row.get("STATUS").split(',').any(|part| part == word);
    // `NotReady` also stands for Unknown, and `Unknown` for a node without the condition.
    let ready = [("Ready", "True"), ("NotReady", "False")].into_iter().find(|(word, _)| has(word));
    let address = |kind: &str, header| match text(row.get(header)) {
        Value::Null => Value::Null,
        address => map([("type", kind.into()), ("address", address)]),
    };
    let addresses = [address("InternalIP", "INTERNAL-IP"), address("ExternalIP", "EXTERNAL-IP")];
    let info = [
        ("kubeletVersion", "VERSION"),
        ("osImage", "OS-IMAGE"),
        ("kernelVersion", "KERNEL-VERSION"),
        ("containerRuntimeVersion", "CONTAINER-RUNTIME"),
    ];
    let status = map([
        ("conditions", list(ready.map(|(_, status)| condition("Ready", status, "")))),
        ("addresses", list(addresses)),
        ("nodeInfo", map(info.map(|(field, header)| (field, text(row.get(header)))))),
    ]);
    (map([("unschedulable", has("SchedulingDisabled").then_some(true).into())]), status)
}

fn pool(row: &Row) -> Option<Value> {
    // Three statuses alone could as well be an operator's.
    if row.get("CONFIG").is_empty() && row.get("MACHINECOUNT").is_empty() {
        return None;
    }
    let conditions = [("Updated", "UPDATED"), ("Updating", "UPDATING"), ("Degraded", "DEGRADED")];
    Some(map([
        ("conditions", list(conditions.map(|(name, header)| condition(name, row.get(header), "")))),
        ("configuration", map([("name", text(row.get("CONFIG")))])),
        ("machineCount", number(row.get("MACHINECOUNT"))),
        ("readyMachineCount", number(row.get("READYMACHINECOUNT"))),
        ("updatedMachineCount", number(row.get("UPDATEDMACHINECOUNT"))),
        ("degradedMachineCount", number(row.get("DEGRADEDMACHINECOUNT"))),
    ]))
}

fn signing_request(row: &Row) -> Option<(Value, Value)> {
    // A request without conditions is pending, which a row that is cut short does not say.
    let states = Some(row.get("CONDITION")).filter(|cell| !cell.is_empty())?.split(',');
    let conditions = states.filter(|state| !matches!(*state, "Pending" | "Issued"));
    let conditions = list(conditions.map(|name| condition(name, "True", "")));
    let spec = [("signerName", "SIGNERNAME"), ("username", "REQUESTOR")];
    let spec = map(spec.map(|(field, header)| (field, text(row.get(header)))));
    Some((spec, map([("conditions", conditions)])))
}

fn machine(row: &Row) -> (Value, Value) {
    let node = map([("name", text(row.get("NODE")))]);
    let status = map([("phase", text(row.get("PHASE"))), ("nodeRef", node)]);
    (map([("providerID", text(row.get("PROVIDERID")))]), status)
}

fn volume_claim(row: &Row) -> (Value, Value) {
    let spec = [("volumeName", "VOLUME"), ("storageClassName", "STORAGECLASS")];
    let phase = Some(row.get("STATUS")).filter(|status| *status != "Terminating");
    let capacity = map([("storage", text(row.get("CAPACITY")))]);
    let status = map([("phase", phase.map(text).into()), ("capacity", capacity)]);
    (map(spec.map(|(field, header)| (field, text(row.get(header))))), status)
}
