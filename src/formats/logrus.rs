//! The forms in which ci-operator and the installer print a line, without its colours.
//!
//! Both log through logrus, as do many other programs, so a form alone does not say who wrote it.

use std::borrow::Cow;

use super::journal::{self, Level};
use crate::base::time::Time;

/// A script that relays the installer's output may put a time or a host before each line.
const LONGEST_PREFIX: usize = 80;

#[derive(Debug, PartialEq)]
pub(crate) struct Entry<'a> {
    pub(crate) time: Option<Time>,
    pub(crate) level: Level,
    pub(crate) is_debug: bool,
    pub(crate) is_warning: bool,
    pub(crate) text: Cow<'a, str>,
}

/// `INFO[2026-03-05T07:08:09Z] Running step a.`, which is ci-operator's form.
pub(crate) fn bracketed(line: &str) -> Option<Entry<'_>> {
    let (name, rest) = line.split_at_checked(4)?;
    let (time, text) = rest.strip_prefix('[')?.split_once(']')?;
    let time = Time::parse(time)?;
    entry(name, Some(time), text.trim().into())
}

/// The installer's forms: `time="…" level=info msg="…"` in its file, `level=info msg=…` in a
/// pipe, and `INFO …` or `INFO[0012] …` on a terminal.
pub(crate) fn levelled(line: &str) -> Option<Entry<'_>> {
    keyed(line).or_else(|| {
        let line = line.trim_start_matches([' ', '\t', '>']);
        let (label, text) = line.split_once(' ').unwrap_or((line, ""));
        let name = label.split('[').next()?;
        let is_label = name.bytes().all(|byte| byte.is_ascii_uppercase());
        entry(is_label.then_some(name)?, None, text.trim_end().into())
    })
}

fn keyed(line: &str) -> Option<Entry<'_>> {
    let start = line[..line.floor_char_boundary(LONGEST_PREFIX)].find("level=")?;
    let (before, fields) = line.split_at(start);
    let (name, text) = fields["level=".len()..].split_once(" msg=")?;
    let time = before.split_once("time=\"").and_then(|(_, rest)| rest.split('"').next());
    let text = if text.starts_with('"') { journal::message(fields) } else { text.into() };
    entry(name, time.and_then(Time::parse), text)
}

fn entry<'a>(name: &str, time: Option<Time>, text: Cow<'a, str>) -> Option<Entry<'a>> {
    let (level, is_debug) = match name {
        "DEBU" | "DEBUG" | "debug" | "trace" => (Level::Other, true),
        "INFO" | "info" | "WARN" | "WARNING" | "warning" => (Level::Other, false),
        "ERRO" | "ERROR" | "error" => (Level::Error, false),
        "FATA" | "FATAL" | "fatal" => (Level::Fatal, false),
        _ => return None,
    };
    Some(Entry { time, level, is_debug, is_warning: name.starts_with(['W', 'w']), text })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_the_installer_gives_the_same_text() {
        for line in [
            r#"time="2026-03-05T07:08:09Z" level=error msg="no asset \"A\": gone""#,
            r#"level=error msg=no asset "A": gone"#,
            r#"2026-03-05 07:08:09 level=error msg=no asset "A": gone"#,
            r#"ERROR no asset "A": gone   "#,
            r#"> ERRO[0012] no asset "A": gone"#,
        ] {
            let entry = levelled(line).unwrap();
            assert_eq!((entry.level, &*entry.text), (Level::Error, r#"no asset "A": gone"#));
        }
        assert_eq!(levelled("error is what a person calls it"), None);
    }

    #[test]
    fn only_a_whole_time_makes_a_line_ci_operators() {
        assert_eq!(bracketed("INFO[2026-03-05T07:08:09Z] Ran for 1s ").unwrap().text, "Ran for 1s");
        assert_eq!(bracketed("INFO[0012] Ran for 1s"), None);
    }
}
