//! Masks the values of a Secret, which are credentials whatever they are called or look like.

use std::sync::LazyLock;

use regex::Regex;

use crate::base::redact::MASKED;
use crate::formats::document::outline::{entry, key_column};

static KIND: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"\bkind[\\"']*:\s*[\\"']*Secret(List)?\b"#).expect("it is a valid pattern")
});
/// As JSON or flow YAML has them on one line, also within an annotation.
static INLINE_DATA: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"\b((?:data|stringData)[\\"]*:\s*)\{[^}].*"#).expect("it is a valid pattern")
});

/// Follows a file from its first line. `kind` may come after `data`, so masking waits for the end.
#[derive(Default)]
pub(super) struct SecretWatch {
    has_secret: bool,
    /// The column of the `data` key that is open, and that of its entries.
    open_data: Option<(usize, Option<usize>)>,
}

/// What a line is, if the file turns out to hold a Secret.
#[derive(Clone, Copy)]
pub(super) enum Role {
    Other,
    DataEntry,
    /// A further line of an entry's value.
    DataValue,
}

impl SecretWatch {
    /// Items of a typed list may not state their kind, but then their path does.
    pub(super) fn of(path: &str) -> Self {
        let has_secret = path.split(['/', '.']).any(|part| part == "secrets");
        Self { has_secret, open_data: None }
    }

    pub(super) fn read(&mut self, line: &str) -> Role {
        self.has_secret = self.has_secret || KIND.is_match(line);
        let column = key_column(line);
        match &mut self.open_data {
            _ if line.trim().is_empty() => Role::Other,
            Some((outer, inner)) if column > *outer => {
                match column > *inner.get_or_insert(column) {
                    true => Role::DataValue,
                    false => Role::DataEntry,
                }
            }
            open_data => {
                let opens = matches!(entry(line), Some(("data" | "stringData", "" | "{")));
                *open_data = opens.then_some((column, None));
                Role::Other
            }
        }
    }

    pub(super) fn masked(&self, role: Role, line: String) -> String {
        match (role, line.split_once(':')) {
            _ if !self.has_secret => line,
            (Role::Other, _) => INLINE_DATA.replace(&line, format!("${{1}}{MASKED}")).into_owned(),
            (Role::DataEntry, Some((key, value))) if value.trim_start().starts_with(['|', '>']) => {
                format!("{key}: |")
            }
            (Role::DataEntry, Some((key, _))) => format!("{key}: {MASKED}"),
            _ => format!("{}{MASKED}", &line[..key_column(&line)]),
        }
    }
}
