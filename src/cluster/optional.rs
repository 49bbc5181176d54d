//! Which namespaces and kinds this cluster cannot have, so that their absence is no gap.

use serde::Deserialize;

use super::snapshot::{Listing, Snapshot};
use crate::base::version::Version;

/// A part of OpenShift that only some clusters have. Each condition that is given must hold.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct OptionalPart {
    pub(crate) namespaces: Vec<String>,
    pub(crate) kinds: Vec<String>,
    network_type: Option<String>,
    platforms: Option<Vec<String>>,
    not_platforms: Vec<String>,
    /// The first release that has it.
    since: Option<String>,
    capability: Option<String>,
}

impl OptionalPart {
    /// A fact that is unknown rules nothing out.
    pub(crate) fn is_ruled_out(&self, snapshot: &Snapshot) -> bool {
        let facts = &snapshot.facts;
        let networks = self.network_type.as_ref().zip(facts.network_type.as_ref());
        let is_other_platform = |own: &String| {
            self.not_platforms.contains(own)
                || self.platforms.as_ref().is_some_and(|platforms| !platforms.contains(own))
        };
        let stream = |version: Option<&String>| Some(Version::parse(version?)?.stream);
        let newest = stream(facts.target_version.as_ref().or(facts.version.as_ref()));
        networks.is_some_and(|(needed, own)| needed != own)
            || facts.platform.as_ref().is_some_and(is_other_platform)
            || newest.zip(stream(self.since.as_ref())).is_some_and(|(own, since)| own < since)
            || self.capability.as_ref().is_some_and(|name| is_disabled(name, snapshot))
    }
}

fn is_disabled(capability: &str, snapshot: &Snapshot) -> bool {
    snapshot.objects.cluster_version().is_some_and(|cluster_version| {
        let lists = |key| {
            let names = cluster_version.value.at("status.capabilities").get(key).items();
            names.iter().any(|name| name.as_str() == Some(capability))
        };
        lists("knownCapabilities") && !lists("enabledCapabilities")
    })
}

/// Whether anything in the input shows that something runs, or is to run, in this namespace.
pub(crate) fn is_in_use(namespace: &str, snapshot: &Snapshot) -> bool {
    let has = |kind: &&str| !snapshot.objects.within(kind, namespace).is_empty();
    ["Pod", "Subscription", "Event"].iter().any(has)
        || !snapshot.container_logs(namespace, None).is_empty()
}

/// Whether every add-on would show, by its subscription.
pub(crate) fn are_add_ons_listed(snapshot: &Snapshot) -> bool {
    let collected = &snapshot.collected;
    let is_of_add_ons = |listing: &Listing| listing.plural == "subscriptions";
    let is_whole = |listing: &Listing| is_of_add_ons(listing) && listing.namespace.is_none();
    !collected.cut
        && collected.whole.iter().any(is_whole)
        && !collected.damaged.iter().any(is_of_add_ons)
}
