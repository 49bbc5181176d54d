//! JSON that is also safe to print on a terminal.

use serde::Serialize;

use super::text::is_unprintable;

/// Indented JSON with a final newline.
pub(crate) fn json(data: &impl Serialize) -> String {
    let json = serde_json::to_string_pretty(data).expect("our types have string keys");
    escape(&json, |_| false) + "\n"
}

/// Writes unprintable characters, and those that `also` picks, as `\uXXXX`.
///
/// serde_json escapes only C0 controls. `also` must pick nothing that occurs outside strings.
pub(super) fn escape(json: &str, also: impl Fn(char) -> bool) -> String {
    let mut out = String::with_capacity(json.len());
    for c in json.chars() {
        if (is_unprintable(c) && c != '\n') || also(c) {
            for unit in c.encode_utf16(&mut [0; 2]) {
                out.push_str(&format!("\\u{unit:04x}"));
            }
        } else {
            out.push(c);
        }
    }
    out
}

#[cfg(test)]
mod tests {
    use super::super::samples;
    use super::*;
    use crate::report::Report;

    #[test]
    fn snapshot() {
        insta::assert_snapshot!(json(&samples::inconclusive()));
    }

    #[test]
    fn any_text_is_kept_and_printable() {
        for report in samples::hostile() {
            let text = json(&report);
            assert!(!text.replace('\n', "").contains(is_unprintable));
            assert_eq!(serde_json::from_str::<Report>(&text).unwrap(), report);
        }
    }
}
