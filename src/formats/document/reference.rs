//! serde_yaml, the parser that decides what a YAML text means, behind the limits.

use serde::de::{DeserializeOwned, DeserializeSeed};

use super::build::{Builder, SkipKeys};
use super::limits::{self, AliasAllowance};
use super::outcome::Mistake;
use crate::base::value::Value;

/// Reads one document that lies within `depth` collections.
pub(super) fn read(
    text: &str,
    skip_keys: SkipKeys,
    depth: usize,
    allowance: &AliasAllowance,
) -> Result<Value, Mistake> {
    limits::check_brackets(text)?;
    let builder = Builder { skip_keys, parent_key: "", depth, allowance: Some(allowance) };
    allowance
        .allowing(text, || builder.deserialize(serde_yaml::Deserializer::from_str(text)))
        .map_err(mistake)
}

pub(super) fn read_typed<T: DeserializeOwned>(text: &str) -> Result<T, Mistake> {
    // A type cannot count what it builds, so a text that may have aliases gets a trial run.
    if may_have_anchor(text) && text.contains('*') {
        read(text, &[], 0, &AliasAllowance::for_file())?;
    } else {
        limits::check_brackets(text)?;
    }
    serde_yaml::from_str(text).map_err(mistake)
}

fn may_have_anchor(text: &str) -> bool {
    let starts_name = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '-');
    text.split('&').skip(1).any(|rest| rest.starts_with(starts_name))
}

fn mistake(error: serde_yaml::Error) -> Mistake {
    let position = error.location().map(|at| (at.line(), at.column()));
    let message = error.to_string();
    // serde_yaml puts the path before a limit's message, and that path can be huge.
    if message.contains(&limits::too_deep()) || message.starts_with("recursion limit") {
        Mistake::new(&limits::too_deep(), position)
    } else if message.contains(&limits::too_many_aliases()) || message.starts_with("repetition") {
        Mistake::new(&limits::too_many_aliases(), position)
    } else {
        Mistake::new(&message, position)
    }
}
