//! Says whether the data that an input needs was collected, and if not, how to get it.

use std::mem::discriminant;

use crate::base::glob::Glob;
use crate::base::value::Value;
use crate::catalog::Selector;
use crate::catalog::plan::{LogsPlace, Place, StatusPlace, allows, plural};
use crate::cluster::hit::Gap;
use crate::cluster::object::Object;
use crate::cluster::optional::{OptionalPart, are_add_ons_listed, is_in_use};
use crate::cluster::snapshot::{ALERT, ETCD_KINDS, Listing, Log, Origin};
use crate::cluster::topology::Collector;
use crate::cluster::world::World;

const CUT: &str = "the archive is cut short";

fn gap(reason: String, collector: &Collector, argument: Option<String>) -> Gap {
    Gap { reason, collector: Some(collector.clone()), argument }
}

/// Why objects that the selector would match may be missing from the snapshot.
pub(super) fn of_selector(selector: &Selector, world: World) -> Option<Gap> {
    let (kind, namespace) = (&selector.kind, selector.namespace.as_ref());
    let gap = of_kind(&kind.name, kind.group.as_deref(), namespace, world)?;
    let namespace = namespace.and_then(Glob::exact);
    can_exist(Some(&kind.name), namespace, world).then(|| unless_unused(gap, namespace, world))
}

/// What was collected exists, whatever the cluster's settings say: it may be migrating.
fn can_exist(kind: Option<&str>, namespace: Option<&str>, world: World) -> bool {
    let snapshot = world.snapshot;
    let kind = kind.filter(|kind| snapshot.objects.of(kind).is_empty());
    let namespace = namespace.filter(|namespace| !is_in_use(namespace, snapshot));
    let is_among =
        |name: Option<&str>, names: &[String]| names.iter().any(|own| Some(&**own) == name);
    let rules_it_out = |part: &OptionalPart| {
        (is_among(kind, &part.kinds) || is_among(namespace, &part.namespaces))
            && part.is_ruled_out(snapshot)
    };
    let is_add_ons = namespace.is_some_and(|name| world.topology.products.contains_key(name));
    !(world.topology.optional_parts.iter().any(rules_it_out)
        || (is_add_ons && are_add_ons_listed(snapshot)))
}

/// An add-on of which the input shows no trace may be there, but is not worth asking for.
fn unless_unused(gap: Gap, namespace: Option<&str>, world: World) -> Gap {
    let unused = namespace.filter(|namespace| !is_in_use(namespace, world.snapshot));
    match unused.and_then(|namespace| world.topology.products.get(namespace)) {
        Some(product) => Gap {
            reason: format!("the input shows no sign of {product}"),
            collector: None,
            argument: None,
        },
        None => gap,
    }
}

/// The one kind and the one namespace that a place is confined to, if any.
fn confines(place: &Place) -> (Option<&str>, Option<&str>) {
    match place {
        Place::Status(own) => {
            (own.kind.as_ref().and_then(Glob::exact), own.namespace.as_ref().and_then(Glob::exact))
        }
        Place::Logs(own) => (None, own.namespace.exact()),
        Place::Unit { .. } | Place::File(_) => (None, None),
    }
}

fn place_can_exist(place: &Place, world: World) -> bool {
    let (kind, namespace) = confines(place);
    can_exist(kind, namespace, world)
}

fn of_kind(kind: &str, group: Option<&str>, namespace: Option<&Glob>, world: World) -> Option<Gap> {
    let (collected, collect) = (&world.snapshot.collected, &world.topology.collect);
    let plural = plural(kind);
    let overlaps = |listing: &&Listing| {
        let namespaces = namespace.zip(listing.namespace.as_deref());
        (kind == "*" || listing.plural == plural)
            && namespaces.is_none_or(|(glob, listed)| glob.matches(listed))
    };
    let is_exact = namespace.and_then(Glob::exact).is_some();
    // One namespace's list says nothing of the others, unless a gather swept them all.
    let suffices = |listing: &Listing| listing.namespace.is_none() || is_exact || collected.swept;
    let noun = if kind == "*" { "objects" } else { &plural };
    let what = match namespace {
        Some(namespace) => format!("{noun} in {}", namespace.as_str()),
        None => noun.to_owned(),
    };
    let reason = if collected.cut {
        format!("{CUT}, so {what} may be missing")
    } else if collected.damaged.iter().any(|listing| overlaps(&listing)) {
        format!("a file of {what} is damaged")
    } else if collected.whole.iter().filter(overlaps).any(suffices) {
        return None;
    } else {
        format!("{what} were not collected in full")
    };
    Some(match (kind, namespace.and_then(Glob::exact)) {
        (ALERT, _) => gap(reason, &collect.alerts, None),
        _ if ETCD_KINDS.contains(&kind) => gap(reason, &collect.etcd, None),
        _ if collected.cut || !collected.swept || kind == "*" => {
            gap(reason, &collect.objects, None)
        }
        (_, None) if world.topology.sensitive_kinds.iter().any(|sensitive| sensitive == kind) => {
            gap(reason, &collect.objects, None)
        }
        (_, Some(namespace)) => gap(reason, &collect.namespaces, Some(format!("ns/{namespace}"))),
        _ => gap(
            reason,
            &collect.kinds,
            Some(
                group
                    .filter(|group| *group != "core")
                    .map_or(plural.clone(), |group| format!("{plural}.{group}")),
            ),
        ),
    })
}

/// How many of a signature's places must have been collected for its hits to count as whole.
#[derive(Clone, Copy)]
pub(super) enum Need {
    AnyPlace,
    /// One status, one container log, one journal and one file, as far as it names such. Places
    /// of one sort are mostly alternatives, such as the namespaces of two network plug-ins.
    EverySort,
}

pub(super) fn of_places(places: &[Place], need: Need, world: World) -> Option<Gap> {
    let if_none_collected = |alternatives: &dyn Fn(&&Place) -> bool| {
        let here = places.iter().filter(alternatives).filter(|place| place_can_exist(place, world));
        let gaps: Option<Vec<Gap>> = here.map(|place| of_place(place, world)).collect();
        gaps?.into_iter().min_by_key(|gap| gap.collector.is_none())
    };
    match need {
        Need::AnyPlace => if_none_collected(&|_| true),
        Need::EverySort => places.iter().find_map(|place| {
            if_none_collected(&|other| discriminant(*other) == discriminant(place))
        }),
    }
}

pub(super) fn of_place(place: &Place, world: World) -> Option<Gap> {
    let gap = if_uncollected(place, world).filter(|_| place_can_exist(place, world))?;
    Some(unless_unused(gap, confines(place).1, world))
}

fn if_uncollected(place: &Place, world: World) -> Option<Gap> {
    let (snapshot, collect) = (world.snapshot, &world.topology.collect);
    let (is_collected, gap) = match place {
        Place::Status(place) => return of_status(place, world),
        Place::Logs(place) => (has_logs(place, world), of_logs(place, world)),
        Place::Unit { name, identifiers } => {
            let reason =
                format!("no whole journal of {}", if name == "*" { "a node" } else { name });
            let has_unit = |log: &Log| !log.damaged && holds_unit(log, identifiers);
            (snapshot.journals().iter().any(has_unit), gap(reason, &collect.journals, None))
        }
        Place::File(glob) => {
            let named = world.topology.files.get(glob.as_str());
            let what = format!("{} output", glob.as_str());
            let collector =
                named.map(|file| Collector { what: what.clone(), command: file.collect.clone() });
            let is_it = |log: &Log| matches!(&log.origin, Origin::File(name) if glob.matches(name));
            (
                snapshot.logs.iter().any(is_it),
                Gap { reason: format!("no {what}"), collector, argument: None },
            )
        }
    };
    match (snapshot.collected.cut, is_collected) {
        (true, _) => Some(self::gap(CUT.into(), &collect.objects, None)),
        (false, true) => None,
        (false, false) => Some(gap),
    }
}

fn of_status(place: &StatusPlace, world: World) -> Option<Gap> {
    let kind = match (place.kind.as_ref().and_then(Glob::exact), place.source) {
        (_, Some(crate::cluster::snapshot::Source::Event)) => "Event",
        (Some(kind), _) => kind,
        (None, _) if place.namespace.is_some() => "Pod",
        (None, _) if place.operator.is_some() => "ClusterOperator",
        (None, _) => "*",
    };
    let group = world.topology.shared_kinds.get(kind).and_then(Option::as_deref);
    of_kind(kind, group, place.namespace.as_ref(), world)
}

fn has_logs(place: &LogsPlace, world: World) -> bool {
    let snapshot = world.snapshot;
    let (logs, pods) = match place.namespace.exact() {
        Some(namespace) => {
            (snapshot.container_logs(namespace, None), snapshot.objects.within("Pod", namespace))
        }
        None => (&snapshot.logs[..], snapshot.objects.of("Pod")),
    };
    let is_it = |log: &Log| matches!(&log.origin, Origin::Container(it) if place.covers(it));
    let has_it = |pod: &Object| {
        let is_named =
            |status: &Value| allows(&place.container, status.text("name").unwrap_or_default());
        place.namespace.matches(pod.namespace().unwrap_or_default())
            && allows(&place.pod, &pod.name)
            && pod.containers().any(is_named)
    };
    // A container that no listed pod has cannot have logged anything.
    logs.iter().any(|log| is_it(log) && !log.damaged)
        || (!pods.iter().any(has_it)
            && of_kind("Pod", None, Some(&place.namespace), world).is_none())
}

fn of_logs(place: &LogsPlace, world: World) -> Gap {
    let (collect, namespace) = (&world.topology.collect, place.namespace.as_str());
    let reason = format!("no container logs for this in {namespace}");
    match place.namespace.exact().filter(|_| world.snapshot.collected.swept) {
        Some(namespace) => gap(reason, &collect.namespaces, Some(format!("ns/{namespace}"))),
        None => gap(reason, &collect.logs, None),
    }
}

fn holds_unit(log: &Log, identifiers: &[String]) -> bool {
    /// A journal with this many programs in it was not filtered by unit.
    const UNFILTERED: usize = 4;
    let seen = &log.digest.identifiers;
    match &log.origin {
        Origin::Journal { unit: Some(unit), .. } => {
            identifiers.contains(unit)
                && !(seen.is_empty() && log.digest.lines <= 3 && log.digest.last.is_none())
        }
        _ => seen.len() >= UNFILTERED || identifiers.iter().any(|name| seen.contains(name)),
    }
}
