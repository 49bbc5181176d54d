//! JSON that is also safe to print on a terminal.

use serde::Serialize;

use super::text::is_unprintable;
use crate::report::Masked;

/// Data that has been masked, or that holds no text from an input.
pub(crate) trait SafeToPrint: Serialize {}

impl<T: Serialize> SafeToPrint for Masked<T> {}
impl<T: SafeToPrint> SafeToPrint for Vec<T> {}
impl SafeToPrint for schemars::Schema {}

/// Indented JSON with a final newline.
pub(crate) fn json(data: &impl SafeToPrint) -> String {
    let json = serde_json::to_string_pretty(data).expect("our types have string keys");
    escape(&json, |_| false) + "\n"
}

/// Writes unprintable characters, and those that `also` picks, as `\uXXXX`.
///
/// serde_json escapes only C0 controls. `also` must pick nothing that occurs outside strings.
pub(super) fn escape(json: &str, also: impl Fn(char) -> bool) -> String {
    let is_escaped = |c: char| (!matches!(c, ' '..='~' | '\n') && is_unprintable(c)) || also(c);
    let (mut out, mut done) = (String::with_capacity(json.len() + 1), 0);
    for (at, found) in json.match_indices(is_escaped) {
        out.push_str(&json[done..at]);
        out.extend(found.encode_utf16().map(|unit| format!("\\u{unit:04x}")));
        done = at + found.len();
    }
    out + &json[done..]
}

#[cfg(test)]
mod tests {
    use super::super::samples;
    use super::*;
    use crate::report::Report;

    #[test]
    fn snapshot() {
        insta::assert_snapshot!(json(&Masked::new(samples::inconclusive())));
    }

    #[test]
    fn a_report_that_a_caller_changed_is_masked_in_every_format() {
        let mut report = samples::stuck_update();
        report.findings[0].message = "login with password=hunter2".into();
        for format in <crate::Format as clap::ValueEnum>::value_variants() {
            let text = crate::render(&report, *format);
            assert!(text.contains("login with") && !text.contains("hunter2"), "{format:?}");
        }
    }

    #[test]
    fn any_text_is_kept_and_printable() {
        for report in samples::hostile() {
            let text = json(&Masked::new(report.clone()));
            assert!(!text.replace('\n', "").contains(is_unprintable));
            assert_eq!(serde_json::from_str::<Report>(&text).unwrap(), report);
        }
    }
}
