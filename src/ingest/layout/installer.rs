//! `openshift-install gather bootstrap`. Its `resources/*.json` lists are told by content.

use super::holds::{Found, Holds, journal};
use crate::cluster::snapshot::Origin;

pub(super) fn place(parts: &[&str]) -> Found {
    let (root, folder, file) = match *parts {
        [ref root @ .., "bootstrap", folder, file]
        | [ref root @ .., "control-plane", _, folder, file] => (root, folder, file),
        [ref root @ .., folder @ "unit-status", file] => (root, folder, file),
        _ => return None,
    };
    let holds = match (folder, file.strip_suffix(".log")) {
        ("journals", Some("journal")) => journal(None, None),
        ("journals" | "unit-status", Some(unit)) => {
            journal(Some(unit.trim_end_matches(".service")), None)
        }
        ("containers" | "pods", Some(stem)) => {
            let name = stem.rsplit_once('-').map_or(stem, |(name, _)| name);
            // The bootstrap node's containers share these names, and fail routinely as they wait.
            match parts[root.len()] {
                "control-plane" => Holds::NodeContainerLog(name.into()),
                _ => Holds::Log(Origin::bare_container("", name)),
            }
        }
        ("containers", None)
            if parts[root.len()] == "control-plane" && file.ends_with(".inspect") =>
        {
            Holds::NodeContainerRecord
        }
        ("containers" | "pods" | "unit-status" | "services" | "network" | "rpm-ostree", None) => {
            Holds::Nothing
        }
        _ => return None,
    };
    Some((root.len(), holds))
}
