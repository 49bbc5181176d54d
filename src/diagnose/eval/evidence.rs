//! Cites the values that a rule points at.

use crate::base::redact::MASKED;
use crate::base::text::{root_error, shorten, unescape};
use crate::base::value::Value;
use crate::catalog::expr::{Row, Val};
use crate::cluster::hit::LONGEST_EVIDENCE;
use crate::cluster::object::{Object, line_of, status_of, transition_of};
use crate::report::Evidence;

/// Enough to check the finding, and few enough to read.
const MOST_PER_LIST: usize = 4;
const MOST: usize = 8;

/// Adds those quotes that say something new. A repeat of an error, in whatever wrapping, does not.
pub(super) fn add_new(kept: &mut Vec<Evidence>, more: impl Iterator<Item = Evidence>) {
    for quote in more {
        let is_repeat = |earlier: &Evidence| {
            let is_same_line = quote.line.is_some()
                && (&earlier.file, earlier.line, earlier.time)
                    == (&quote.file, quote.line, quote.time)
                && earlier.object == quote.object;
            is_same_line || root_error(&earlier.text) == root_error(&quote.text)
        };
        if kept.len() < MOST && !kept.iter().any(is_repeat) {
            kept.push(quote);
        }
    }
}

/// An object that is cited whole is described by `message`.
pub(super) fn of(value: &Val, message: &str) -> Vec<Evidence> {
    match &value.masked() {
        Val::List(list) => {
            list.items.iter().take(MOST_PER_LIST).flat_map(|item| of(item, message)).collect()
        }
        Val::Whole(Row::Hit(hit)) | Val::Part(Row::Hit(hit), ..) => hit.evidence.clone(),
        Val::Whole(Row::Object(object)) => vec![cite(object, message)],
        Val::Plain(_) | Val::Part(_, _, Value::Null) => Vec::new(),
        Val::Part(Row::Object(object), name, part) => vec![match part.text("type") {
            Some(condition) if !part.get("status").is_null() => Evidence {
                time: transition_of(part),
                line: line_of(part).or(object.pasted_at),
                ..cite(object, &describe(condition, part))
            },
            _ if matches!(name.as_str(), "message" | "status" | MASKED) => {
                cite(object, &part.to_string())
            }
            _ => cite(object, &format!("{}: {part}", name.rsplit('/').next().unwrap_or(name))),
        }],
    }
}

fn describe(name: &str, condition: &Value) -> String {
    let reason = condition.text("reason").map(|reason| format!(" ({reason})")).unwrap_or_default();
    let message = condition.text("message").map(|text| format!(": {text}")).unwrap_or_default();
    format!("{name}={}{reason}{message}", status_of(condition))
}

fn cite(object: &Object, text: &str) -> Evidence {
    Evidence {
        file: object.file.to_string(),
        line: object.pasted_at,
        object: Some(object.subject().to_string()),
        text: shorten(&unescape(text), LONGEST_EVIDENCE),
        ..Evidence::default()
    }
}
