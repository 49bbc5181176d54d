//! Reads YAML and JSON into [`Value`]s, keeping what is whole of a damaged file.
//!
//! This is the only importer of `serde_yaml`. It opens no file, and all that it knows of
//! Kubernetes is that a top-level `items` list can be big.

#[cfg(any(test, fuzzing))]
pub(crate) mod agreement;
mod block;
mod build;
mod clean;
mod json;
mod limits;
mod outcome;
pub(crate) mod outline;
mod reference;
mod share;
mod split;
#[cfg(test)]
mod tests;
mod yaml;

use serde::Serialize;
use serde::de::DeserializeOwned;

use self::build::SkipKeys;
use self::limits::BIG_DOCUMENT_BYTES;
pub(crate) use self::outcome::{Mistake, Parsed};
pub(crate) use self::share::without_sharing;

/// Reads YAML or JSON, whichever `bytes` holds. `skip_keys` may be left out, to save time.
///
/// After damage, the documents and the `items` that are whole are kept. Block YAML that is cut
/// short is often still valid, and only the caller can tell that, from the keys it lacks.
pub(crate) fn parse(bytes: &[u8], skip_keys: SkipKeys) -> Parsed {
    let text = clean::text(bytes);
    if !text.trim_start().starts_with(['{', '[']) {
        return yaml::parse(&text, skip_keys);
    }
    let as_json = json::parse(&text, skip_keys);
    if as_json.error.is_some() && text.len() < BIG_DOCUMENT_BYTES {
        // Flow-style YAML starts just as JSON does.
        let as_yaml = yaml::parse(&text, skip_keys);
        if as_yaml.error.is_none() {
            return as_yaml;
        }
    }
    as_json
}

/// Reads one YAML document that a person wrote, such as a rule, into its type.
pub(crate) fn read_typed<T: DeserializeOwned>(text: &str) -> Result<T, Mistake> {
    reference::read_typed(text)
}

pub(crate) fn to_yaml<T: Serialize>(value: &T) -> String {
    serde_yaml::to_string(value).unwrap_or_else(|error| format!("# not representable: {error}\n"))
}
