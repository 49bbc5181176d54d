//! Tells from a path what a file holds, for each kind of bundle.
//!
//! Paths are matched from their end, so a bundle is found at any depth and under any name.
//! Nothing here reads a file.

mod gather_extra;
mod holds;
mod insights;
mod installer;
mod must_gather;
mod sosreport;
mod troubleshoot;

use self::holds::Found;
pub(super) use self::holds::{Holds, Resource};

#[derive(Debug, PartialEq)]
pub(super) struct Placement<'a> {
    pub(super) bundle: Bundle,
    /// The folder that is the bundle's root.
    pub(super) root: &'a str,
    pub(super) holds: Holds,
}

/// Ordered by how much each says about a cluster; an input is named for its first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Bundle {
    MustGather,
    GatherExtra,
    Insights,
    Installer,
    Sosreport,
    Troubleshoot,
}

impl Bundle {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::MustGather => "must-gather",
            Self::GatherExtra => "ci-artifacts",
            Self::Insights => "insights",
            Self::Installer => "installer-log-bundle",
            Self::Sosreport => "sosreport",
            Self::Troubleshoot => "support-bundle",
        }
    }
}

type Layout = fn(&[&str]) -> Found;

pub(super) fn place(path: &str) -> Option<Placement<'_>> {
    let path = path.strip_suffix(".gz").unwrap_or(path);
    let parts: Vec<&str> = path.split('/').collect();
    // Insights archives have a `namespaces` folder too, so they are tried first.
    let layouts: [(Bundle, Layout); 6] = [
        (Bundle::Troubleshoot, troubleshoot::place),
        (Bundle::Insights, insights::place),
        (Bundle::Sosreport, sosreport::place),
        (Bundle::Installer, installer::place),
        (Bundle::GatherExtra, gather_extra::place),
        (Bundle::MustGather, must_gather::place),
    ];
    let placed = |bundle, depth: usize, holds| {
        let with_slashes: usize = parts[..depth].iter().map(|part| part.len() + 1).sum();
        Placement { bundle, root: &path[..with_slashes.saturating_sub(1)], holds }
    };
    // One bundle may lie in a folder that another would skip, such as `usr/share`.
    let mut skipped = None;
    for (bundle, layout) in layouts {
        match layout(&parts) {
            Some((depth, Holds::Nothing)) => skipped = skipped.or(Some((bundle, depth))),
            Some((depth, holds)) => return Some(placed(bundle, depth, holds)),
            None => {}
        }
    }
    // These may be, or belong to, a bundle whose parent folder only shares a skipped name.
    let may_be_bundle = [".json", ".tar", ".tgz", ".zip", ".xz", ".zst", ".bz2"];
    let is_worth_opening = may_be_bundle.iter().any(|ending| path.ends_with(ending))
        && !(path.contains("insights-data/") && parts[parts.len() - 1].starts_with("insights-"));
    let by_product = by_product_folders(path).next().filter(|_| !is_worth_opening);
    let by_product =
        by_product.map(|(bundle, root, _)| Placement { bundle, root, holds: Holds::Nothing });
    by_product.or(skipped.map(|(bundle, depth)| placed(bundle, depth, Holds::Nothing)))
}

/// The folders above a file that are named as a bundle's by-products are: bulk that no rule reads,
/// older state, or manifests for an install. Each comes as (that bundle, its root, the folder).
pub(super) fn by_product_folders(path: &str) -> impl Iterator<Item = (Bundle, &str, &str)> {
    path.match_indices('/').filter_map(|(end, _)| {
        let (root, name) = path[..end].rsplit_once('/').unwrap_or(("", &path[..end]));
        let bundle = match name {
            "audit_logs" | "insights-data" | "api_priority_and_fairness" | "web_hooks" => {
                Bundle::MustGather
            }
            "aggregated-discovery-apis" | "ingress_controllers" | "machine_config_ondisk" => {
                Bundle::MustGather
            }
            "rendered-assets" => Bundle::Installer,
            _ => return None,
        };
        Some((bundle, root, &path[..end]))
    })
}

#[cfg(test)]
mod tests {
    use super::holds::{container_log, journal, kept_log, objects};
    use super::*;
    use crate::cluster::snapshot::Instance;

    fn holds(path: &str) -> Holds {
        place(path).unwrap_or_else(|| panic!("{path} was not placed")).holds
    }

    #[test]
    fn a_root_is_found_at_any_depth_under_any_name() {
        let placed = place("case/namespaces/img/namespaces/a/core/pods.yaml").unwrap();
        assert_eq!(placed.root, "case/namespaces/img");
        assert_eq!(placed.holds, Holds::Objects(objects("core", "pods", Some("a"), true)));
    }

    #[test]
    fn every_bundle_names_its_containers() {
        let previous = container_log("a", "p", "c", Instance::Previous);
        assert_eq!(holds("namespaces/a/pods/p/c/c/logs/previous.insecure.log"), previous);
        assert_eq!(holds("job/artifacts/pods/a_p_c_previous.log.gz"), previous);
        assert_eq!(holds("config/pod/a/logs/p/c_previous.log"), previous);
        let rotated = "namespaces/a/pods/p/c/c/logs/rotated/0.log.20240305-070809.gz";
        assert_eq!(holds(rotated), container_log("a", "p", "c", Instance::Rotated));
        assert_eq!(holds("namespaces/a/pods/p/c/previous.log"), previous);
        let conditional =
            "conditional/namespaces/a/pods/p/containers/c/logs-previous/last-9-lines.log";
        assert_eq!(holds(conditional), previous);
        assert_eq!(
            holds("machine_config_termination_logs/n/a_p_1f/c/0.log"),
            kept_log("a", "p", "c")
        );
        assert_eq!(
            holds("static-pods/c/n-termination.log.gz"),
            kept_log("openshift-c", "c-n", "c")
        );
        let bare = container_log("", "etcd", "etcd", Instance::Current);
        assert_eq!(holds("b/bootstrap/containers/etcd-0a1b2c.log"), bare);
    }

    #[test]
    fn every_bundle_names_its_journals() {
        assert_eq!(
            holds("host_service_logs/masters/crio_service.log"),
            journal(Some("crio"), None)
        );
        assert_eq!(holds("nodes/n/n_logs_kubelet.gz"), journal(Some("kubelet"), Some("n")));
        assert_eq!(holds("x/nodes/n/journal-previous"), journal(None, Some("n")));
        assert_eq!(holds("b/control-plane/h/journals/crio.log"), journal(Some("crio"), None));
        let tailed = "s/sos_strings/crio/journalctl_--no-pager_--unit_crio.tailed";
        assert_eq!(holds(tailed), journal(Some("crio"), None));
    }

    #[test]
    fn old_and_invented_state_is_never_read_as_live() {
        assert_eq!(holds("m/insights-data/o/insights-2024.tar.gz"), Holds::Nothing);
        assert_eq!(holds("b/rendered-assets/openshift/manifests/cvo.yaml"), Holds::Nothing);
        assert_eq!(holds("s/etc/kubernetes/manifests/etcd-pod.yaml"), Holds::Nothing);
    }
}
