//! The collected objects, with look-ups that do not scan.

use std::collections::BTreeMap;

use smol_str::SmolStr;

use crate::cluster::object::Object;
use crate::report::Subject;

/// Objects by kind, each list sorted by namespace, name and group.
#[derive(Debug, Default)]
pub(crate) struct Objects(pub(crate) BTreeMap<SmolStr, Vec<Object>>);

impl Objects {
    /// Leaves its kind unsorted.
    pub(crate) fn push(&mut self, object: Object) {
        self.0.entry(object.kind.clone()).or_default().push(object);
    }

    pub(crate) fn of(&self, kind: &str) -> &[Object] {
        self.0.get(kind).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = &Object> {
        self.0.values().flatten()
    }

    pub(crate) fn within(&self, kind: &str, namespace: &str) -> &[Object] {
        run_of(self.of(kind), |object| object.namespace().cmp(&Some(namespace)))
    }

    /// Several groups may each have an object of this kind and name.
    pub(crate) fn named(&self, kind: &str, namespace: Option<&str>, name: &str) -> &[Object] {
        run_of(self.of(kind), |object| {
            (object.namespace(), object.name.as_str()).cmp(&(namespace, name))
        })
    }

    pub(crate) fn find(&self, subject: &Subject) -> Option<&Object> {
        self.named(&subject.kind, subject.namespace.as_deref(), &subject.name).first()
    }

    pub(crate) fn nodes(&self) -> impl Iterator<Item = &Object> {
        self.of("Node").iter().filter(|node| node.group == "core")
    }

    /// The name of the Node that logs as `host`, or else the host itself.
    pub(crate) fn node_name<'a>(&'a self, host: &'a str) -> &'a str {
        let short = short_host(host);
        let nodes = self.of("Node");
        let alike = nodes[nodes.partition_point(|node| node.name.as_str() < short)..].iter();
        let mut alike = alike.take_while(|node| node.name.starts_with(short));
        let exact = self.named("Node", None, host).first();
        exact
            .or_else(|| alike.find(|node| short_host(&node.name) == short))
            .map_or(host, |node| &node.name)
    }

    pub(crate) fn cluster_version(&self) -> Option<&Object> {
        self.of("ClusterVersion").first()
    }
}

/// Journals may give a host's short name where the Node has its full one.
pub(crate) fn short_host(name: &str) -> &str {
    name.split('.').next().unwrap_or(name)
}

/// The part of a sorted slice that compares equal.
pub(super) fn run_of<T>(sorted: &[T], compare: impl Fn(&T) -> std::cmp::Ordering) -> &[T] {
    let rest = &sorted[sorted.partition_point(|item| compare(item).is_lt())..];
    &rest[..rest.partition_point(|item| compare(item).is_eq())]
}
