//! One clause, with its value and the data behind it.

use smol_str::SmolStr;

use super::answer::{Clause, NamedValue, Truth};
use crate::base::redact::{MASKED, mask};
use crate::base::text::{counted, listed, one_line, shorten};
use crate::base::value::Value;
use crate::catalog::Rule;
use crate::catalog::expr::{Answer, Env, Expr, Fault, Row, Term, Val, Vocabulary};
use crate::cluster::object::status_of;

const LONGEST_VALUE: usize = 240;

pub(super) fn explain(key: &str, clause: &Expr, rule: &Rule, env: &mut Env) -> Clause {
    let names = Vocabulary {
        inputs: rule.inputs.iter().map(|(name, _)| name.as_str()).collect(),
        items: rule.for_each.iter().map(|(name, _)| name.as_str()).collect(),
        lets: &rule.lets,
    };
    // An item is described once, above its clauses.
    let is_unshown = |term: &Term| !names.items.contains(&term.source.as_str());
    let data = env.terms(clause, &names).into_iter().filter(is_unshown).map(named_value).collect();
    let answer = env.test(clause);
    let reason = answer.as_ref().err().map(|fault| match fault {
        Fault::Unknown(gap) => gap.reason.clone(),
        Fault::Broken(reason) => reason.clone(),
    });
    Clause {
        key: key.into(),
        clause: one_line(&clause.source),
        value: truth(&answer),
        reason,
        data,
    }
}

pub(super) fn truth(answer: &Result<bool, Fault>) -> Truth {
    match answer {
        Ok(true) => Truth::True,
        Ok(false) => Truth::False,
        Err(Fault::Unknown(_)) => Truth::Unknown,
        Err(Fault::Broken(_)) => Truth::Broken,
    }
}

fn named_value(term: Term) -> NamedValue {
    let described = |answer: &Answer| match answer {
        Ok(value) => describe(value),
        Err(Fault::Unknown(_)) => "unknown".into(),
        Err(Fault::Broken(_)) => "broken".into(),
    };
    let mut values: Vec<String> = term.last_values.iter().map(described).collect();
    values.dedup();
    let definition = term.definition.as_deref().map(one_line);
    NamedValue { expression: term.source, definition, values, times: term.times }
}

pub(super) fn describe(value: &Val) -> String {
    let value = &value.masked();
    let text = match value {
        Val::Whole(Row::Object(object)) => object.subject().to_string(),
        Val::Whole(Row::Hit(hit)) => format!("{}: {}", hit.field("where"), hit.text),
        // A key's name need not show that its value is secret.
        Val::Part(Row::Object(object), name, data)
            if object.kind == "Secret"
                && !data.is_null()
                && !matches!(name.as_str(), "name" | "namespace" | "type") =>
        {
            "(part of a Secret)".into()
        }
        // The field's name, which may be all that marks a credential, is shown apart from its value.
        Val::Part(Row::Object(_), name, Value::Str(text))
            if mask(&format!("{name}: {text}")).ends_with(&format!("{name}: {MASKED}")) =>
        {
            format!("\"{MASKED}\"")
        }
        Val::List(_) => describe_list(value),
        _ if matches!(value.data(), Some(Value::List(_))) => describe_list(value),
        Val::Plain(data) | Val::Part(_, _, data) => describe_data(data),
    };
    one_line(&shorten(&text, LONGEST_VALUE))
}

fn describe_data(data: &Value) -> String {
    match (data, data.text("type").filter(|_| !data.get("status").is_null())) {
        (Value::Null, _) => "null".into(),
        (Value::Str(text), _) => format!("\"{text}\""),
        (_, Some(condition)) => {
            let part = |key, before| {
                data.text(key).map_or(String::new(), |text| format!("{before}{text}"))
            };
            let (since, message) = (part("lastTransitionTime", " since "), part("message", ": "));
            format!("{condition}={}{since}{}{message}", status_of(data), part("reason", ", "))
        }
        (Value::Map(_), None) => outline(data, 2),
        _ => data.to_string(),
    }
}

fn describe_list(value: &Val) -> String {
    let brief = |item: &Val| match (item, item.data()) {
        (Val::Plain(_) | Val::Part(..), Some(map @ Value::Map(_))) => {
            map.text("name").or(map.text("type")).map_or_else(|| outline(map, 1), Into::into)
        }
        _ => item.to_string(),
    };
    let list = value.as_list();
    let items: Vec<String> = list.items.iter().map(brief).collect();
    let partial = if list.gap.is_some() { ", and perhaps more" } else { "" };
    let colon = if items.is_empty() { "" } else { ": " };
    format!("{}{partial}{colon}{}", counted(items.len(), "item"), listed(&items))
}

/// A map's short fields, its name first, down to this depth.
fn outline(data: &Value, depth: usize) -> String {
    const LONGEST_FIELD: usize = 40;
    let mut entries: Vec<_> = data.entries().iter().collect();
    entries.sort_by_key(|(key, _)| key != "name");
    let field = |(key, value): &(SmolStr, Value)| match value {
        Value::Map(inner) if inner.is_empty() => None,
        Value::Map(_) if depth > 1 => Some(format!("{key}: {}", outline(value, depth - 1))),
        Value::Map(_) => Some(format!("{key}: …")),
        Value::List(_) => None,
        // Only its neighbour, the name of an environment variable, may show that it is secret.
        _ if key == "value" && data.text("name").is_some() => None,
        Value::Str(text) if text.len() > LONGEST_FIELD && key != "name" => None,
        _ => Some(format!("{key}: {value}")),
    };
    format!("{{{}}}", entries.into_iter().filter_map(field).collect::<Vec<_>>().join(", "))
}
