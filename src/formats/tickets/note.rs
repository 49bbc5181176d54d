//! A ticket that is kept as a text or Markdown file.

use super::ticket::{Ticket, filled, is_key};

/// How far down front matter, or lines such as `Status: Open`, are looked for.
const HEAD_LINES: usize = 20;

/// The id is the file's path, unless the note states one or its name begins with a key.
pub(super) fn parse(text: &str, path: &str) -> Ticket {
    let text: &str = &text.replace("\r\n", "\n").replace('\r', "\n");
    let head = || text.lines().take(HEAD_LINES).take_while(|line| !line.starts_with("```"));
    let stated = |names: &[&str]| {
        let mut fields = head().filter_map(field);
        let (_, value) = fields.find(|(name, _)| names.contains(&name.to_lowercase().as_str()))?;
        filled(value)
    };
    let body = text.strip_prefix("---").and_then(|rest| rest.split_once("\n---"));
    let lines = body.map_or(text, |(_, body)| body).lines();
    let first_line = lines.map(|line| line.trim_start_matches('#')).find_map(filled);
    let stem =
        path.rsplit_once('.').filter(|(_, end)| !end.contains('/')).map_or(path, |cut| cut.0);
    let id = stated(&["id", "key"]).filter(|id| is_key(id) || body.is_some());
    let id = id.unwrap_or_else(|| key_in(stem).unwrap_or(stem).into());
    // Below the front matter, a "URL:" may as well be the page that failed.
    let is_own = |url: &String| body.is_some() || url.ends_with(&id);
    Ticket {
        url: stated(&["url", "link"]).filter(is_own),
        id,
        title: stated(&["title", "summary"]).or(first_line).unwrap_or_default(),
        status: stated(&["status", "state"]),
        text: text.into(),
    }
}

/// `Status: Open`, also as a list item, in bold or with quotes.
fn field(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.split_once(':')?;
    let name = name.trim_start_matches("- ").trim_start_matches("* ").trim_matches('*');
    Some((name, value.trim_matches([' ', '*', '"', '\'', '<', '>'])))
}

/// `OPS-12` of `2024/OPS-12-etcd-is-down`.
fn key_in(stem: &str) -> Option<&str> {
    let name = stem.rsplit('/').next()?;
    let ends = name.match_indices(['-', '_', ' ']).map(|(at, _)| at).chain([name.len()]);
    let mut keys = ends.map(|end| name.split_at(end)).filter(|(key, _)| is_key(key));
    // `INC-2024-03` is no ticket `INC-2024`.
    let (key, rest) = keys.next()?;
    (!rest.chars().nth(1).is_some_and(|c| c.is_ascii_digit())).then_some(key)
}
