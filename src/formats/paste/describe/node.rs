//! `oc describe node`.

use super::fields::{self, Field, WORDS_OF_TIME, get};
use crate::base::value::Value;
use crate::formats::paste::clean;
use crate::formats::paste::object::{Parts, is_status, list, map, text};
use crate::formats::paste::span::stretch;

pub(super) fn read(fields: &[Field]) -> Parts {
    let taints = get(fields, "Taints").words().into_iter().map_while(|taint| {
        let (label, effect) = taint.rsplit_once(':').filter(|(_, effect)| !effect.is_empty())?;
        let (key, value) = label.split_once('=').unwrap_or((label, ""));
        Some(map([("key", key.into()), ("value", text(value)), ("effect", effect.into())]))
    });
    let unschedulable = (get(fields, "Unschedulable").word() == "true").then_some(true);
    let info = map([
        ("kubeletVersion", text(get(fields, "Kubelet Version").word())),
        ("osImage", text(get(fields, "OS Image").line())),
        ("kernelVersion", text(get(fields, "Kernel Version").word())),
        ("containerRuntimeVersion", text(get(fields, "Container Runtime Version").word())),
    ]);
    let addresses = get(fields, "Addresses").words();
    let addresses = addresses.chunks_exact(2).map_while(|pair| {
        Some(map([("type", pair[0].strip_suffix(':')?.into()), ("address", pair[1].into())]))
    });
    let status = map([
        ("conditions", conditions(get(fields, "Conditions"))),
        ("addresses", list(addresses)),
        ("nodeInfo", info),
    ]);
    (
        map([("creationTimestamp", get(fields, "CreationTimestamp").time())]),
        map([("taints", list(taints)), ("unschedulable", unschedulable.into())]),
        status,
    )
}

/// Each row has a type, a status, two times, a reason and a message.
fn conditions(table: Field) -> Value {
    const BEFORE_REASON: usize = 2 + 2 * WORDS_OF_TIME;
    let words = table.words();
    let starts_row = |row: &[&str]| is_status(row[1]) && row[2].ends_with(',') && row[7].len() == 5;
    let rows = words.windows(BEFORE_REASON).enumerate().filter(|(_, row)| starts_row(row));
    let starts: Vec<_> = rows.map(|(at, _)| at).collect();
    let ends = starts.iter().skip(1).copied().chain([words.len()]);
    list(starts.iter().zip(ends).filter_map(|(&start, end)| {
        let (row, rest) = words[start..end].split_at_checked(BEFORE_REASON)?;
        let rest = rest.split(|word| clean::is_cut(word)).next().unwrap_or_default();
        let rest = stretch(table.value, rest).lines().next().unwrap_or_default();
        let (reason, message) = rest.split_once([' ', '\t']).unwrap_or((rest, ""));
        Some(map([
            ("type", row[0].into()),
            ("status", row[1].into()),
            ("reason", text(reason)),
            ("message", text(message.trim_ascii())),
            ("lastHeartbeatTime", fields::time(&row[2..]).into()),
            ("lastTransitionTime", fields::time(&row[2 + WORDS_OF_TIME..]).into()),
        ]))
    }))
}
