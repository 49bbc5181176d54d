//! Comparison, arithmetic, indexing and conversion.

use std::cmp::Ordering;

use cel::common::ast::operators as op;

use super::call::{Call, Function, Gives, function};
use crate::base::value::Value;
use crate::catalog::expr::val::{Answer, Val};

pub(super) static ALL: &[Function] = &[
    function(op::LOGICAL_NOT, 1, |c| Ok(Val::of(!c.at(0).truth()?))),
    function(op::EQUALS, 2, |c| Ok(Val::of(c.at(0).equals(c.at(1))))),
    function(op::NOT_EQUALS, 2, |c| Ok(Val::of(!c.at(0).equals(c.at(1))))),
    function(op::LESS, 2, |c| ordered(c, Ordering::is_lt)),
    function(op::LESS_EQUALS, 2, |c| ordered(c, Ordering::is_le)),
    function(op::GREATER, 2, |c| ordered(c, Ordering::is_gt)),
    function(op::GREATER_EQUALS, 2, |c| ordered(c, Ordering::is_ge)),
    function(op::IN, 2, is_in).looking_up(),
    function(op::INDEX, 2, index).looking_up().giving(Gives::Same),
    function(op::OPT_INDEX, 2, index).looking_up().giving(Gives::Same),
    function(op::ADD, 2, add),
    function(op::SUBSTRACT, 2, |c| arithmetic(c.at(0), c.at(1), i64::checked_sub, |a, b| a - b)),
    function(op::MULTIPLY, 2, |c| arithmetic(c.at(0), c.at(1), i64::checked_mul, |a, b| a * b)),
    function(op::DIVIDE, 2, |c| arithmetic(c.at(0), c.at(1), i64::checked_div, |a, b| a / b)),
    function(op::MODULO, 2, |c| arithmetic(c.at(0), c.at(1), i64::checked_rem, |a, b| a % b)),
    function(op::NEGATE, 1, |c| {
        arithmetic(&Val::of(0_i64), c.at(0), i64::checked_sub, |a, b| a - b)
    }),
    function("orValue", 2, |c| Ok(c.at(usize::from(c.at(0).is_null())).clone()))
        .looking_up()
        .named_as_receiver()
        .giving(Gives::Same),
    function("hasValue", 1, |c| Ok(Val::of(!c.at(0).is_null()))),
    function("int", 1, |c| Ok(Val::of(number(c.at(0)).map(|number| number as i64)))),
    function("double", 1, |c| {
        Ok(number(c.at(0)).map_or(Val::NULL, |number| Val::Plain(Value::Float(number))))
    }),
    function("string", 1, |c| Ok(Val::of(c.at(0).to_string()))).named_as_receiver(),
];

fn ordered<'a>(call: &Call<'_, 'a>, holds: fn(Ordering) -> bool) -> Answer<'a> {
    Ok(Val::of(call.at(0).compare(call.at(1)).is_some_and(holds)))
}

fn is_in<'a>(call: &Call<'_, 'a>) -> Answer<'a> {
    const WORTH_AN_INDEX: usize = 64;
    let (wanted, mut list) = (call.at(0), call.at(1).as_list());
    let is_long = matches!(call.at(1), Val::List(_)) && list.items.len() > WORTH_AN_INDEX;
    if is_long && wanted.as_str().is_some() {
        list = list.lookup("@text", Val::to_string, wanted).as_list();
    }
    let position = list.items.iter().position(|item| item.equals(wanted));
    call.budget.spend(position.unwrap_or(list.items.len()) as u64)?;
    let is_present = position.is_some();
    Ok(Val::of(is_present || list.whole().map(|_| false)?))
}

fn index<'a>(call: &Call<'_, 'a>) -> Answer<'a> {
    if let Some(key) = call.text(1) {
        return Ok(call.at(0).field(key));
    }
    let list = call.at(0).as_list();
    let position =
        call.at(1).data().and_then(Value::as_int).and_then(|index| usize::try_from(index).ok());
    match position.and_then(|position| list.items.get(position)) {
        Some(item) => Ok(item.clone()),
        None => list.whole().map(|_| Val::NULL),
    }
}

fn add<'a>(call: &Call<'_, 'a>) -> Answer<'a> {
    let (a, b) = (call.at(0), call.at(1));
    if a.is_list() || b.is_list() {
        let (a, b) = (a.as_list(), b.as_list());
        return Ok(Val::list(
            a.items.iter().chain(&b.items).cloned(),
            a.gap.clone().or(b.gap.clone()),
        ));
    }
    match a.as_str().zip(b.as_str()) {
        Some((a, b)) => Ok(Val::of(format!("{a}{b}"))),
        None => arithmetic(a, b, i64::checked_add, |a, b| a + b),
    }
}

pub(super) fn arithmetic<'a>(
    a: &Val,
    b: &Val,
    whole: fn(i64, i64) -> Option<i64>,
    real: fn(f64, f64) -> f64,
) -> Answer<'a> {
    let int = |value: &Val| value.data()?.as_int();
    Ok(Val::Plain(match (int(a).zip(int(b)), a.as_number().zip(b.as_number())) {
        (Some((a, b)), _) => whole(a, b).into(),
        (None, Some((a, b))) => Value::Float(real(a, b)),
        (None, None) => Value::Null,
    }))
}

fn number(value: &Val) -> Option<f64> {
    value.as_number().or_else(|| value.as_str()?.trim().parse().ok())
}
