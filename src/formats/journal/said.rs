//! What a line of a log or a status says, apart from when, where and about what it was said.

use std::sync::LazyLock;

use regex::Regex;

use super::{inner, line};
use crate::base::text::unescape;

/// The fields of a structured line that hold its message.
const MESSAGE_KEYS: [&str; 4] = ["msg", "message", "err", "error"];

/// The message without its headers, other fields and closing advice. A `…` marks each field
/// that is left out.
pub(crate) fn said(line: &str) -> String {
    static KEY: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r#"(?:^|[ \t,{])(?:([A-Za-z_][A-Za-z0-9_.-]*)=|"([A-Za-z0-9_.-]+)": ?)"#;
        Regex::new(pattern).expect("a tested pattern")
    });
    let body = line::header(line).body.trim();
    let message = if body.starts_with('{') { body.into() } else { inner::message(body) };
    let message = unescape(&message);
    let (mut said, mut rest) = (String::new(), without_advice(without_condition(&message)));
    let is_json = rest.starts_with('{');
    while let Some(found) = KEY.captures(rest) {
        let (whole, [key]) = found.extract();
        let (before, value) =
            (&rest[..found.get_match().start()], &rest[found.get_match().end()..]);
        said.push_str(before);
        // Go quotes the name of what failed, as in `Get "url": EOF`, and that is no key.
        if whole.contains('"') && !is_json && !before.is_empty() && !whole.starts_with([',', '{']) {
            said.push_str(whole);
            rest = value;
        } else if MESSAGE_KEYS.contains(&key) {
            said = format!("{}: … ", said.trim_end_matches(['"', ' ', '…']));
            rest = value.trim_start_matches('"');
        } else {
            said = format!("{} … ", said.trim_end_matches([' ', '…']));
            rest = &value[value_length(value, is_json)..];
        }
    }
    (said + rest).trim_matches([' ', '…', ':', '"', '}']).into()
}

/// Without the `Degraded=True (Reason): ` that evidence puts before a condition's message.
fn without_condition(text: &str) -> &str {
    static CONDITION: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^[A-Za-z]+=(?:True|False|Unknown)(?: \([^)]*\))?:?").expect("a tested pattern")
    });
    CONDITION.find(text).map_or(text, |found| &text[found.end()..])
}

/// Different errors end with the same advice.
fn without_advice(text: &str) -> &str {
    static ADVICE: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r"[.;,] +(?:[Pp]lease|See|Refer to|For (?:more|details)|Check) ";
        Regex::new(pattern).expect("a tested pattern")
    });
    ADVICE.find(text).map_or(text, |found| &text[..found.start()])
}

/// Quotes have lost their backslashes, so a value's end is known by what follows it.
fn value_length(value: &str, is_json: bool) -> usize {
    let end = match value.bytes().next() {
        Some(b'"') if is_json => {
            let ends = ["\",\"", "\", \"", "\"}"].iter().filter_map(|end| value[1..].find(end));
            ends.min().map(|at| at + 2)
        }
        Some(b'"') => value[1..].find('"').map(|at| at + 2),
        Some(b'{' | b'[') => {
            let mut depth = 0;
            let closing = value.bytes().position(|byte| {
                depth += i32::from(b"{[".contains(&byte)) - i32::from(b"}]".contains(&byte));
                depth == 0
            });
            closing.map(|at| at + 1)
        }
        _ => value.find([' ', ',']).map(|at| value[..at].trim_end_matches(':').len()),
    };
    end.unwrap_or(value.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_message_and_its_error_stay() {
        let cases = r#"
            E0305 07:08:09.1 21 sync.go:88] sync failed: no luck => sync failed: no luck
            Mar 04 10:00:01 zeus kubelet[71]: F0304 10:00:01.1 71 a.go:1] no runtime => no runtime
            E0305 07:08:09.1 21 a.go:8] "Sync failed" err="no \"a\" here" pod="b/c" n=2 => Sync failed: … no "a" here
            {"level":"warn","ts":1.5,"msg":"slow","request":"key:\"/a\" b","error":"gone"} => slow: … gone
            time="2024-03-05T11:00:00Z" level=fatal msg="no moon" port=80 => no moon
            Degraded=True (A_B): ADegraded: no moon. Please see the sky => ADegraded: no moon
            plugin type="a" failed (add): open "conf": no moon => plugin …  failed (add): open "conf": no moon
        "#;
        for (line, expected) in cases.lines().filter_map(|line| line.trim().split_once(" => ")) {
            assert_eq!(said(line), expected);
        }
    }
}
