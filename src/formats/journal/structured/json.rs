//! `journalctl -o json`, `json-pretty`, `json-seq` and `json-sse`.
//!
//! Entries are framed by lines before they are parsed, so a damaged one costs only itself.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::entry::{Entry, Field, MAX_FIELD_BYTES};
use super::input::{Input, MAX_LINE_BYTES};
use super::parser::{CUT_SHORT, Parser, is_filler};

/// Stands for the `null` that replaces a message of about 4096 bytes or more.
const OMITTED: &[u8] = b"[long message left out: run journalctl with --all]";

/// Whether the first object has a key that only the journal has. Keys come in any order.
pub(super) fn begins(lines: &[&str]) -> bool {
    const KEYS: [&str; 3] = ["\"__CURSOR\"", "\"__REALTIME_TIMESTAMP\"", "\"_BOOT_ID\""];
    let has_key = |line: &&str| KEYS.iter().any(|key| line.contains(key));
    match lines.first().map(|line| unframed(line.as_bytes())) {
        Some(b"{") => lines[1..].iter().take_while(|line| !line.ends_with(['{', '}'])).any(has_key),
        Some([b'{', ..]) => lines.iter().take(2).any(has_key),
        _ => false,
    }
}

fn unframed(line: &[u8]) -> &[u8] {
    line.strip_prefix(b"\x1e").or_else(|| line.strip_prefix(b"data:")).unwrap_or(line).trim_ascii()
}

#[derive(Default)]
pub(super) struct Json {
    line: Vec<u8>,
    /// The lines so far of a `json-pretty` entry.
    open: Vec<u8>,
}

impl Parser for Json {
    fn next_entry(&mut self, input: &mut Input) -> Option<Entry> {
        while input.line(&mut self.line).is_some() {
            let line = unframed(&self.line);
            // `jq --slurp` makes an array of the entries.
            let line =
                line.strip_suffix(b",").filter(|entry| entry.ends_with(b"}")).unwrap_or(line);
            if line.starts_with(b"{") && !self.open.is_empty() {
                input.damaged_line("begins an entry before the last one has ended");
                self.open.clear();
            }
            let parsed = if line == b"{" || !self.open.is_empty() {
                if self.open.len() + line.len() > MAX_LINE_BYTES {
                    let limit = MAX_LINE_BYTES >> 20;
                    input.damaged_line(format_args!("makes an entry longer than {limit} MiB"));
                    self.open.clear();
                    continue;
                }
                self.open.extend_from_slice(line);
                if line != b"}" {
                    continue;
                }
                parse(&std::mem::take(&mut self.open))
            } else if matches!(line, b"[" | b"]") || str::from_utf8(line).is_ok_and(is_filler) {
                continue;
            } else {
                parse(line)
            };
            match parsed {
                Ok(entry) => {
                    if entry.get(Field::Message) == Some(OMITTED) {
                        input.damaged("a long message is missing; run journalctl with --all");
                    }
                    return Some(entry);
                }
                Err(error) if error.is_eof() => input.damaged_line("is cut short"),
                Err(_) => input.damaged_line("is not a valid JSON entry"),
            }
        }
        if !self.open.is_empty() {
            input.damaged(CUT_SHORT);
        }
        None
    }
}

/// A tree of `serde_json::Value` would take tens of bytes for each byte of a binary value.
fn parse(text: &[u8]) -> serde_json::Result<Entry> {
    // An editor may have saved another encoding. Repair can triple the size, hence the bound.
    let repaired = (text.len() <= MAX_FIELD_BYTES).then(|| String::from_utf8_lossy(text));
    let text = repaired.as_deref().map_or(text, str::as_bytes);
    let mut json = serde_json::Deserializer::from_slice(text);
    let entry = json.deserialize_map(Fields)?;
    json.end().map(|()| entry)
}

struct Fields;

impl<'de> Visitor<'de> for Fields {
    type Value = Entry;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a journal entry")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Entry, A::Error> {
        let mut entry = Entry::default();
        while let Some(name) = map.next_key::<&[u8]>()? {
            let Some(field) = Field::named(name) else {
                map.next_value::<IgnoredAny>()?;
                continue;
            };
            if let Some(number) = map.next_value_seed(Values { entry: &mut entry, field })? {
                entry.add(field, number.to_string().as_bytes());
            }
        }
        Ok(entry)
    }
}

/// Adds a string, a `null`, an array of bytes or an array of those to the entry. A number is
/// handed back, since only the caller knows whether it is a byte or a whole value.
struct Values<'a> {
    entry: &'a mut Entry,
    field: Field,
}

impl<'de> DeserializeSeed<'de> for Values<'_> {
    type Value = Option<u64>;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Option<u64>, D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Values<'_> {
    type Value = Option<u64>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a field's value")
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Option<u64>, E> {
        Ok(Some(number))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Option<u64>, E> {
        self.entry.add(self.field, text.as_bytes());
        Ok(None)
    }

    fn visit_unit<E: Error>(self) -> Result<Option<u64>, E> {
        if let Field::Message = self.field {
            self.entry.add(self.field, OMITTED);
        }
        Ok(None)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Option<u64>, A::Error> {
        let Self { entry, field } = self;
        let mut bytes = Vec::new();
        while let Some(item) = items.next_element_seed(Values { entry, field })? {
            bytes.extend(item.map(u8::try_from).transpose().map_err(Error::custom)?);
        }
        if !bytes.is_empty() {
            entry.add(field, &bytes);
        }
        Ok(None)
    }
}
