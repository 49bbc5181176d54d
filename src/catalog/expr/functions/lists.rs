//! Lists and joins. A result is as partial as the list that it came from.

use std::cmp::Ordering;
use std::collections::HashSet;

use super::call::{Call, Function, Gives, function};
use super::operators::arithmetic;
use crate::catalog::expr::val::{Answer, Row, Val};
use crate::report::Subject;

pub(super) static ALL: &[Function] = &[
    function("size", 1, size).looking_up(),
    function("seen", 1, |c| Ok(Val::list(c.at(0).as_list().items.clone(), None)))
        .giving(Gives::Same),
    function("first", 1, |c| one(c, |items| items.first()))
        .looking_up()
        .named_as_receiver()
        .giving(Gives::Same),
    function("last", 1, |c| one(c, |items| items.last()))
        .looking_up()
        .named_as_receiver()
        .giving(Gives::Same),
    function("min", 1, |c| one(c, |items| present(items).min_by(order))),
    function("max", 1, |c| one(c, |items| present(items).max_by(order))),
    function("sum", 1, sum),
    function("join", 2, join),
    function("distinct", 1, distinct).giving(Gives::Same),
    function("flatten", 1, flatten).giving(Gives::Same),
    function("on", 2, |c| lookup(c, "@node", |row| row.node().map(Into::into)))
        .looking_up()
        .giving(Gives::Same),
    function("named", 2, |c| lookup(c, "@name", |row| Some(row.subject()?.name)))
        .looking_up()
        .giving(Gives::Same),
    function("within", 2, |c| lookup(c, "@namespace", |row| row.subject()?.namespace))
        .looking_up()
        .giving(Gives::Same),
    function("about", 2, about).looking_up().giving(Gives::Same),
    function("where", 3, by_path).looking_up().giving(Gives::Same),
];

fn size<'a>(call: &Call<'_, 'a>) -> Answer<'a> {
    let size = match call.text(0) {
        Some(text) => text.chars().count(),
        None => call.at(0).as_list().whole()?.len(),
    };
    Ok(Val::of(size as u64))
}

fn present<'l, 'a>(items: &'l [Val<'a>]) -> impl Iterator<Item = &'l Val<'a>> {
    items.iter().filter(|item| !item.is_null())
}

fn order<'a>(a: &&Val<'a>, b: &&Val<'a>) -> Ordering {
    a.compare(b).unwrap_or(Ordering::Equal)
}

/// Null for an empty list, and unknown if an item may only be missing.
fn one<'a>(
    call: &Call<'_, 'a>,
    pick: for<'l> fn(&'l [Val<'a>]) -> Option<&'l Val<'a>>,
) -> Answer<'a> {
    let list = call.at(0).as_list();
    pick(&list.items).cloned().map_or_else(|| list.whole().map(|_| Val::NULL), Ok)
}

fn sum<'a>(call: &Call<'_, 'a>) -> Answer<'a> {
    let add = |total: Val<'a>, item| arithmetic(&total, item, i64::checked_add, |a, b| a + b);
    present(call.at(0).as_list().whole()?).try_fold(Val::of(0_i64), add)
}

fn join<'a>(call: &Call<'_, 'a>) -> Answer<'a> {
    let items: Vec<String> = present(&call.at(0).as_list().items).map(Val::to_string).collect();
    Ok(Val::of(items.join(call.text(1).unwrap_or_default())))
}

fn distinct<'a>(call: &Call<'_, 'a>) -> Answer<'a> {
    let (list, mut seen) = (call.at(0).as_list(), HashSet::new());
    let items = present(&list.items).filter(|item| seen.insert(item.to_string())).cloned();
    Ok(Val::list(items, list.gap.clone()))
}

fn flatten<'a>(call: &Call<'_, 'a>) -> Answer<'a> {
    let outer = call.at(0).as_list();
    let inner: Vec<_> = outer.items.iter().map(Val::as_list).collect();
    let gap = outer.gap.clone().or_else(|| inner.iter().find_map(|list| list.gap.clone()));
    Ok(Val::list(inner.iter().flat_map(|list| list.items.iter().cloned()), gap))
}

fn lookup<'a>(call: &Call<'_, 'a>, index: &str, key: fn(&Row) -> Option<String>) -> Answer<'a> {
    let key = |item: &Val| item.row().and_then(key).unwrap_or_default();
    Ok(call.at(0).as_list().lookup(index, key, call.at(1)))
}

/// The items that have the same subject as another object or hit.
fn about<'a>(call: &Call<'_, 'a>) -> Answer<'a> {
    let key = |item: &Val| item.row().and_then(Row::subject).as_ref().map(Subject::to_string);
    let wanted = Val::of(key(call.at(1)));
    Ok(call.at(0).as_list().lookup("@subject", |item| key(item).unwrap_or_default(), &wanted))
}

fn by_path<'a>(call: &Call<'_, 'a>) -> Answer<'a> {
    let path = call.text(1).unwrap_or_default();
    let key = |item: &Val<'a>| {
        path.split('.').fold(item.clone(), |parent, name| parent.field(name)).to_string()
    };
    Ok(call.at(0).as_list().lookup(path, key, call.at(2)))
}
