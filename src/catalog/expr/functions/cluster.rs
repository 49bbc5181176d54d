//! Objects, times, versions and the cluster's structure.

use std::rc::Rc;

use super::call::{Call, Constant, Function, Gives, Takes, function};
use super::trouble;
use crate::base::time;
use crate::base::value::Value;
use crate::base::version::Version;
use crate::catalog::expr::val::{Answer, Fault, Row, Val};
use crate::cluster::hit::{Gap, Hit};
use crate::cluster::object::{Object, is_crashing, status_of};
use crate::cluster::snapshot::{Message, Source};

pub(super) static ALL: &[Function] = &[
    function("condition", 2, condition),
    function("is", 2, |c| Ok(Val::of(status(c) == "True"))),
    function("is_not", 2, |c| Ok(Val::of(status(c) == "False"))),
    function("object", 1, |c| {
        Ok(object(c).map_or(Val::NULL, |object| Val::Whole(Row::Object(object))))
    }),
    function("ready", 1, |c| read(c, |pod| pod.is_ready().into())),
    function("ended", 1, |c| read(c, |pod| pod.has_ended().into())),
    function("workload", 1, |c| read(c, |pod| pod.workload().into())).naming("workload"),
    function("containers", 1, |c| read(c, |pod| Value::list(pod.containers().cloned()))),
    function("crashing", 1, |c| Ok(Val::of(c.at(0).data().is_some_and(is_crashing)))),
    function("roles", 1, |c| read(c, |node| Value::list(node.roles()))),
    function("control_plane", 1, |c| read(c, |node| node.is_control_plane().into())),
    function("pool", 1, |c| read(c, |node| node.pool().into())).naming("pool"),
    function("machine_config", 2, |c| {
        read(c, |node| c.text(1).and_then(|key| node.machine_config(key)).into())
    }),
    function("operator_version", 1, |c| read(c, |operator| operator.operator_version().into())),
    function("selects", 2, selects),
    function("has_journal", 1, has_journal),
    function("messages", 1, |c| quotes(c, |message| !message.advisory)).giving(Gives::Hits),
    function("events", 1, |c| quotes(c, |message| message.source == Source::Event))
        .giving(Gives::Hits),
    function("last_words", 1, |c| quotes(c, |message| message.source == Source::LastWords))
        .giving(Gives::Hits),
    function("new_errors", 1, new_errors).giving(Gives::Hits),
    function("trouble", 1, trouble),
    // The first release's name for it.
    function("gravity", 1, trouble),
    function("age", 1, |c| Ok(Val::of(age(c)))),
    function("lasted", 2, |c| Ok(Val::of(age(c).is_none_or(|age| age >= c.span()))))
        .taking(Takes::Span),
    function("recent", 2, |c| Ok(Val::of(age(c).is_none_or(|age| age <= c.span()))))
        .taking(Takes::Span),
    function("duration", 1, |c| Ok(Val::of(c.span()))).taking(Takes::Span),
    function("span", 1, |c| {
        Ok(Val::of(c.at(0).as_number().map(|seconds| time::span(seconds as i64))))
    }),
    function("for_how_long", 1, for_how_long),
    function("minor", 1, |c| Ok(Val::of(version(c).map(|version| i64::from(version.stream.1))))),
    function("in_range", 2, in_range).taking(Takes::Range),
    function("operator_of", 1, |c| Ok(Val::of(c.world.topology.operator_of("", c.text(0)))))
        .naming("operator"),
    function("is_platform", 1, |c| {
        Ok(Val::of(c.text(0).is_none_or(|namespace| c.world.topology.is_platform(namespace))))
    }),
    function("product_of", 1, |c| {
        Ok(Val::of(
            c.text(0).and_then(|namespace| c.world.topology.products.get(namespace)).cloned(),
        ))
    })
    .naming("product"),
    function("run_level", 1, |c| {
        Ok(Val::of(c.text(0).map(|operator| c.world.topology.run_level(operator))))
    }),
    function("namespaces_of", 1, namespaces_of).naming("namespace"),
];

/// The receiver if it is an object, or else the object that it is a part of or a hit about.
fn object<'a>(call: &Call<'_, 'a>) -> Option<&'a Object> {
    match call.at(0).row()? {
        Row::Object(object) => Some(object),
        Row::Hit(hit) => call.world.snapshot.objects.find(hit.subject.as_ref()?),
    }
}

fn read<'a>(call: &Call<'_, 'a>, get: impl Fn(&Object) -> Value) -> Answer<'a> {
    Ok(object(call)
        .map_or(Val::NULL, |object| Val::Part(Row::Object(object), "status".into(), get(object))))
}

fn condition<'a>(call: &Call<'_, 'a>) -> Answer<'a> {
    read(call, |object| call.text(1).and_then(|name| object.condition(name)).cloned().into())
}

fn status<'a>(call: &Call<'_, 'a>) -> &'a str {
    let condition =
        object(call).zip(call.text(1)).and_then(|(object, name)| object.condition(name));
    condition.map_or("", status_of)
}

/// Whether a label selector selects an object.
fn selects<'a>(call: &Call<'_, 'a>) -> Answer<'a> {
    let (Some(selector), Some(object)) = (call.at(0).data(), call.at(1).object()) else {
        return Ok(Val::of(false));
    };
    let has_label =
        |(key, value): &(_, Value)| object.label(AsRef::<str>::as_ref(key)) == value.as_str();
    let holds = |expression: &Value| {
        let label = expression.text("key").and_then(|key| object.label(key));
        let is_listed =
            expression.get("values").items().iter().any(|value| value.as_str() == label);
        match expression.text("operator") {
            Some("In") => is_listed,
            Some("NotIn") => !is_listed,
            Some("Exists") => label.is_some(),
            _ => label.is_none(),
        }
    };
    let labels = selector.get("matchLabels").entries();
    let expressions = selector.get("matchExpressions").items();
    Ok(Val::of(
        !selector.is_null() && labels.iter().all(has_label) && expressions.iter().all(holds),
    ))
}

fn trouble<'a>(call: &Call<'_, 'a>) -> Answer<'a> {
    let trouble = call.at(0).row().and_then(|row| trouble::of(row, call.world));
    Ok(Val::of(trouble.map_or("none".into(), |severity| severity.to_string())))
}

fn has_journal<'a>(call: &Call<'_, 'a>) -> Answer<'a> {
    Ok(Val::of(call.text(0).is_some_and(|node| call.world.snapshot.has_journal_of(node))))
}

fn quote<'a>(message: &Message) -> Val<'a> {
    Val::hit(Hit::of_message(message, &message.text))
}

/// Messages about the receiver's subject, or about one container if it is a container's status.
fn quotes<'a>(call: &Call<'_, 'a>, is_wanted: fn(&Message) -> bool) -> Answer<'a> {
    let Some(subject) = call.at(0).row().and_then(Row::subject) else {
        return Ok(Val::list([], None));
    };
    let status = call.at(0).data().filter(|data| !data.get("restartCount").is_null());
    let container = status.and_then(|status| status.text("name"));
    let is_own =
        |message: &Message| container.zip(message.container.as_deref()).is_none_or(|(a, b)| a == b);
    let all = call.world.snapshot.messages_about(&subject).iter();
    let mut wanted: Vec<&Message> =
        all.filter(|message| is_wanted(message) && is_own(message)).collect();
    wanted.sort_by_key(|message| {
        (
            message.source,
            std::cmp::Reverse(message.last.filter(|_| message.source == Source::Event)),
        )
    });
    Ok(Val::list(wanted.into_iter().map(quote), None))
}

/// Of a pod, or of all the pods of an operator. The commonest come first.
fn new_errors<'a>(call: &Call<'_, 'a>) -> Answer<'a> {
    const MOST: usize = 3;
    let Some(operator) = object(call).filter(|object| object.kind == "ClusterOperator") else {
        return quotes(call, |message| message.source == Source::NewError);
    };
    let mut errors: Vec<&Message> = (call.world.snapshot.messages.iter())
        .filter(|message| {
            message.source == Source::NewError
                && message.operator.as_deref() == Some(&operator.name)
        })
        .collect();
    errors.sort_by_key(|error| std::cmp::Reverse(error.count));
    let mut shapes = std::collections::HashSet::new();
    errors.retain(|error| shapes.insert(crate::base::text::template(&error.text)));
    Ok(Val::list(errors.into_iter().take(MOST).map(quote), None))
}

fn age(call: &Call) -> Option<i64> {
    call.world.snapshot.clock.age(call.at(0).as_time())
}

/// "for 46 minutes", or nothing if the time is unknown or says nothing.
fn for_how_long<'a>(call: &Call<'_, 'a>) -> Answer<'a> {
    let phrase = age(call).filter(|age| *age > 0).map(|age| format!("for {}", time::span(age)));
    Ok(Val::of(phrase.unwrap_or_default()))
}

/// Container runtimes report `cri-o://1.18.0`.
fn version(call: &Call) -> Option<Version> {
    Version::parse(call.text(0)?.rsplit("://").next()?)
}

fn in_range<'a>(call: &Call<'_, 'a>) -> Answer<'a> {
    let (Some(version), Constant::Range(range)) = (version(call), call.constant) else {
        return Ok(Val::of(false));
    };
    range.contains(&version).map(Val::of).ok_or_else(|| {
        let reason = format!("{} cannot be placed against {range}", call.at(0));
        Fault::Unknown(Rc::new(Gap { reason, collector: None, argument: None }))
    })
}

fn namespaces_of<'a>(call: &Call<'_, 'a>) -> Answer<'a> {
    let operator = call.text(0).and_then(|name| call.world.topology.operators.get(name));
    Ok(Val::Plain(Value::list(
        operator.into_iter().flat_map(|operator| operator.namespaces.iter().cloned()),
    )))
}
