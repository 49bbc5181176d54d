//! A sosreport of one host.

use super::holds::{Found, Holds, container_log, journal};
use crate::cluster::snapshot::{Instance, Origin};

pub(super) fn place(parts: &[&str]) -> Found {
    if let Some(depth) =
        parts.iter().position(|part| matches!(*part, "sos_commands" | "sos_strings"))
    {
        return command_output(&parts[depth + 1..]).map(|holds| (depth, holds));
    }
    let is_host_folder = |pair: &[&str]| {
        matches!(
            pair,
            ["var" | "run", "log"]
                | ["etc", "kubernetes" | "systemd" | "selinux" | "pki" | "machine-config-daemon"]
                | ["var", "lib"]
                | ["usr", "lib" | "share"]
                | ["sys", "class" | "devices" | "fs" | "kernel" | "module" | "firmware"]
                | ["proc", "sys" | "irq" | "net"]
                | ["sos_logs" | "sos_reports", _]
        )
    };
    let depth = parts.windows(2).position(is_host_folder)?;
    let is_named = |root: &&str| root.starts_with("sosreport-");
    let holds = match parts[depth..] {
        [_, "log", "journal", ..] => journal(None, None),
        [_, "log", file] if file.starts_with("messages") => journal(None, None),
        [_, "log", "openvswitch", file] => journal(file.split('.').next(), None),
        [_, "log", "pods", pod, name, _] => match *pod.split('_').collect::<Vec<_>>() {
            [namespace, pod, _] => container_log(namespace, pod, name, Instance::Rotated),
            _ => Holds::Nothing,
        },
        // People keep their own files under these names too. If this turns out to be a
        // sosreport under another name, they are dropped after the pass.
        ["var" | "run", ..] if !parts[..depth].last().is_some_and(is_named) => return None,
        _ => Holds::Nothing,
    };
    Some((depth, holds))
}

fn command_output(parts: &[&str]) -> Option<Holds> {
    let file = parts.last()?;
    // Past sos's size limit the usual path is a link to this copy.
    let file = file.strip_suffix(".tailed").unwrap_or(file);
    Some(match file {
        "date" => Holds::Date { is_utc: false },
        "date_--utc" => Holds::Date { is_utc: true },
        "dmesg" => journal(Some("kernel"), None),
        _ if file.starts_with("journalctl_") && !file.contains("--list-boots") => {
            let unit = file.split_once("--unit_").and_then(|(_, rest)| rest.split("_-").next());
            journal(unit.map(|unit| unit.trim_end_matches(".service")), None)
        }
        _ if file.starts_with("var.log.messages") => journal(None, None),
        _ if file.starts_with("ovs-vsctl") => Holds::Log(Origin::Text),
        _ => Holds::Nothing,
    })
}
