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
mod reference;
mod split;
#[cfg(test)]
mod tests;
mod yaml;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::base::value::Value;

/// The top-level key whose list is read item by item.
const ITEMS: &str = "items";

/// From this size on, a list's items are shared between workers.
const BIG_DOCUMENT_BYTES: usize = 2 << 20;

/// libyaml ends a line at these too. Only it can say what a text with them means.
const UNICODE_BREAKS: [char; 2] = ['\u{2028}', '\u{2029}'];

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Parsed {
    /// Empty documents are left out.
    pub documents: Vec<Value>,
    /// The first damage, as one line with its cause and line number.
    pub error: Option<String>,
}

/// Reads YAML or JSON, whichever `bytes` holds. Map keys in `skip_keys` are dropped at any depth.
///
/// After damage, the documents and the `items` that are whole are kept. Block YAML that is cut
/// short is often still valid, and only the caller can tell that, from the keys it lacks.
pub(crate) fn parse(bytes: &[u8], skip_keys: &[&str]) -> Parsed {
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

/// What is wrong with a file that a person wrote. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mistake {
    pub message: String,
    pub line: Option<usize>,
    pub column: Option<usize>,
}

impl Mistake {
    /// Takes a parser's message, without the positions that it spells out.
    fn new(message: &str, position: Option<(usize, usize)>) -> Self {
        let mut parts = message.split(" at line ");
        let mut message = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let digit = |c: char| c.is_ascii_digit();
            match part.trim_start_matches(digit).strip_prefix(" column ") {
                Some(rest) => message.push_str(rest.trim_start_matches(digit)),
                None => message.extend([" at line ", part]),
            }
        }
        let (line, column) = position.unzip();
        Self { message, line, column }
    }
}

/// Reads one YAML document that a person wrote, such as a rule, into its type.
pub(crate) fn read_typed<T: DeserializeOwned>(text: &str) -> Result<T, Mistake> {
    reference::read_typed(text.trim_start_matches('\u{feff}'))
}

pub(crate) fn to_yaml<T: Serialize>(value: &T) -> String {
    serde_yaml::to_string(value).unwrap_or_else(|error| format!("# not representable: {error}\n"))
}

/// Remembers the first damage in a text that is read piece by piece.
#[derive(Default)]
struct Damage(Option<(usize, Mistake)>);

impl Damage {
    /// Notes a mistake in the piece that starts at byte `offset` of the text.
    fn note(&mut self, offset: usize, mistake: Mistake) {
        self.0.get_or_insert((offset, mistake));
    }

    fn describe(self, format: &str, text: &str) -> Option<String> {
        const LONGEST_CAUSE: usize = 300;
        let (offset, mistake) = self.0?;
        let lines_before = memchr::memchr_iter(b'\n', &text.as_bytes()[..offset]).count();
        let line = lines_before + mistake.line.unwrap_or(1);
        let cause = mistake.message.chars().take(LONGEST_CAUSE);
        let cause: String = cause.map(|c| if c.is_control() { ' ' } else { c }).collect();
        Some(format!("cannot read the {format} at line {line}: {cause}"))
    }
}
