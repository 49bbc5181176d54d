//! Binds the objects that metrics are made from, and says whether the cluster has no others.
//!
//! This is stricter than for rules. A gather sweeps the platform's namespaces, which is all that
//! a rule means, but a metric counts the users' namespaces too.

use std::rc::Rc;

use serde::Deserialize;

use crate::base::value::Value;
use crate::catalog::expr::{Row, Val};
use crate::catalog::plan::{Kind, plural};
use crate::cluster::hit::Gap;
use crate::cluster::object::Object;
use crate::cluster::snapshot::{Listing, Snapshot};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Input {
    objects: String,
    /// The one object that a cluster has of this kind.
    name: Option<String>,
    namespace: Option<String>,
    /// A query for one namespace needs only that namespace's objects.
    #[serde(default)]
    namespaced: bool,
    /// A kind whose presence in a must-gather shows that this one was collected everywhere.
    gathered_with: Option<String>,
}

impl Input {
    pub(super) fn kinds(&self) -> impl Iterator<Item = Kind> {
        std::iter::once(&self.objects).chain(&self.gathered_with).map(|kind| Kind::parse(kind))
    }

    pub(super) fn bind<'a>(&self, snapshot: &'a Snapshot, asked: Option<&str>) -> Val<'a> {
        let kind = Kind::parse(&self.objects);
        let namespace = self.namespace.as_deref().or(asked.filter(|_| self.namespaced));
        let is_wanted = |object: &&Object| {
            kind.matches(&object.group, &object.kind)
                && namespace.is_none_or(|wanted| object.namespace() == Some(wanted))
                && self.name.as_ref().is_none_or(|name| object.name == name)
        };
        let objects: Vec<_> = snapshot.objects.of(&kind.name).iter().filter(is_wanted).collect();
        // A table or a description that was pasted leaves out most fields.
        let (pasted, objects): (Vec<_>, Vec<_>) =
            objects.into_iter().partition(|object| object.pasted_at.is_some());
        let is_whole = match &self.name {
            Some(_) => !objects.is_empty(),
            None => pasted.is_empty() && self.is_whole(&kind, namespace, snapshot),
        };
        let gap = (!is_whole).then(|| Rc::new(self.gap(&kind, namespace)));
        Val::list(objects.into_iter().map(|object| Val::Whole(Row::Object(object))), gap)
    }

    fn is_whole(&self, kind: &Kind, namespace: Option<&str>, snapshot: &Snapshot) -> bool {
        let (collected, plural) = (&snapshot.collected, plural(&kind.name));
        let covers = |listing: &Listing| {
            listing.plural == plural
                && listing.namespace.as_deref().is_none_or(|listed| Some(listed) == namespace)
        };
        let spoils = |listing: &Listing| {
            covers(listing) || (listing.plural == plural && namespace.is_none())
        };
        !collected.cut
            && !collected.damaged.iter().any(spoils)
            && (collected.whole.iter().any(covers)
                || (!collected.obfuscated && self.was_inspected(&plural, snapshot)))
    }

    /// `oc adm inspect` writes no file for a resource that has no objects, so the proof that it
    /// looked is indirect: an inspected operator relates to the whole resource, or a kind from
    /// the same step is here.
    fn was_inspected(&self, plural: &str, snapshot: &Snapshot) -> bool {
        let inspected = |kind: &str| {
            let is_in_layout = |object: &&Object| {
                object
                    .file
                    .split('/')
                    .any(|folder| folder == "cluster-scoped-resources" || folder == "namespaces")
            };
            snapshot.objects.of(kind).iter().filter(is_in_layout)
        };
        let is_all_of_it = |related: &Value| {
            related.text("resource") == Some(plural)
                && related.text("name").or(related.text("namespace")).is_none()
        };
        let relates = |operator: &Object| {
            operator.value.at("status.relatedObjects").items().iter().any(is_all_of_it)
        };
        let companion = self.gathered_with.as_deref().map(Kind::parse);
        (!self.namespaced && self.namespace.is_none() && inspected("ClusterOperator").any(relates))
            || companion.is_some_and(|kind| inspected(&kind.name).next().is_some())
    }

    fn gap(&self, kind: &Kind, namespace: Option<&str>) -> Gap {
        let resource = match kind.group.as_deref() {
            None | Some("core") => plural(&kind.name),
            Some(group) => format!("{}.{group}", plural(&kind.name)),
        };
        let reason = match (&self.name, namespace) {
            (Some(name), _) => format!("{resource}/{name} was not collected"),
            (_, Some(namespace)) => format!("{resource} in {namespace} were not collected in full"),
            _ if self.namespaced => format!("{resource} were not collected from every namespace"),
            _ => format!("{resource} were not collected in full"),
        };
        Gap { reason, collector: None, argument: None }
    }
}
