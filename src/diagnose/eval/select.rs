//! Binds an `objects` input.

use std::rc::Rc;

use super::gaps;
use crate::base::glob::Glob;
use crate::catalog::Selector;
use crate::catalog::expr::{Answer, Fault, Row, Val};
use crate::catalog::plan::allows;
use crate::cluster::object::Object;
use crate::cluster::world::World;

pub(crate) fn objects<'a>(selector: &Selector, world: World<'a>) -> Answer<'a> {
    let objects = &world.snapshot.objects;
    let namespace = selector.namespace.as_ref().and_then(Glob::exact);
    let of_kind: Vec<&Object> = match (selector.kind.name.as_str(), namespace) {
        ("*", _) => objects.all().collect(),
        (kind, Some(namespace)) => objects.within(kind, namespace).iter().collect(),
        (kind, None) => objects.of(kind).iter().collect(),
    };
    let selected: Vec<&Object> =
        of_kind.into_iter().filter(|object| is_selected(object, selector)).collect();
    // One object was asked for by name, and here it is.
    let is_found = selector.name.as_ref().and_then(Glob::exact).is_some()
        && selected.first().is_some_and(|object| object.namespace.is_none() || namespace.is_some());
    match gaps::of_selector(selector, world).filter(|_| !is_found).map(Rc::new) {
        Some(gap) if selector.complete => Err(Fault::Unknown(gap)),
        gap => {
            Ok(Val::list(selected.into_iter().map(|object| Val::Whole(Row::Object(object))), gap))
        }
    }
}

fn is_selected(object: &Object, selector: &Selector) -> bool {
    let has_label = |(key, value): (&String, &Glob)| {
        object.label(key).is_some_and(|label| value.matches(label))
    };
    selector.kind.matches(&object.group, &object.kind)
        && allows(&selector.namespace, object.namespace().unwrap_or_default())
        && allows(&selector.name, &object.name)
        && selector.labels.iter().all(has_label)
}
