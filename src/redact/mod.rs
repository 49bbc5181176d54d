//! Makes text safe to paste: masks credentials and, on request, names and addresses.
//!
//! It knows nothing of rules or stages, only what secrets and addresses look like.

mod assignments;
mod mask;
mod shapes;

use std::borrow::Cow;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub(crate) use mask::mask;

/// Masks the credentials in every string value inside `data`.
pub(crate) fn mask_all<T: Serialize + DeserializeOwned>(data: T) -> T {
    let mut tree = serde_json::to_value(&data).expect("our types have string keys");
    let mut changed = false;
    for_each_string(&mut tree, "", &mut |_, text| {
        if let Cow::Owned(masked) = mask(text) {
            *text = masked;
            changed = true;
        }
    });
    if !changed {
        return data;
    }
    serde_json::from_value(tree).expect("no enum word or time looks like a credential")
}

/// Visits each string with the name of the field that holds it.
fn for_each_string(tree: &mut Value, field: &str, visit: &mut impl FnMut(&str, &mut String)) {
    match tree {
        Value::String(text) => visit(field, text),
        Value::Array(items) => items.iter_mut().for_each(|v| for_each_string(v, field, visit)),
        Value::Object(map) => map.iter_mut().for_each(|(name, v)| for_each_string(v, name, visit)),
        Value::Null | Value::Bool(_) | Value::Number(_) => {}
    }
}
