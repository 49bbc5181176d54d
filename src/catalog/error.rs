//! Mistakes in rule files: where, what, and what to try.

use std::fmt;

use super::rule::RuleSource;
use crate::base::text::closest;

/// A longer line would push the message off the screen.
const LONGEST_QUOTE: usize = 1000;

/// Every mistake that was found while loading rules.
#[derive(Debug, thiserror::Error)]
pub struct LoadError(pub(super) Vec<RuleError>);

#[derive(Debug, thiserror::Error)]
#[error("there is no rule `{id}`; {help}")]
pub(crate) struct UnknownRule {
    pub(super) id: String,
    pub(super) help: String,
}

#[derive(Debug)]
pub(super) struct RuleError {
    file: String,
    line: Option<usize>,
    message: String,
    /// The source line, and the columns of it to underline.
    quote: Option<(String, std::ops::Range<usize>)>,
    help: String,
}

impl RuleError {
    pub(super) fn of_file(file: &str, message: String, help: &str) -> Self {
        Self { file: file.into(), line: None, message, quote: None, help: help.into() }
    }

    /// A mistake under a top-level key, such as `when[1]`, pointing at `culprit` if it is there.
    pub(super) fn at_key(
        source: &RuleSource,
        key: &str,
        culprit: &[&str],
        message: &str,
        help: &str,
    ) -> Self {
        let top = key.split(['.', '[']).next().unwrap_or(key);
        let lines: Vec<&str> = source.text.lines().collect();
        let is_top = |line: &&str| line.strip_prefix(top).is_some_and(|rest| rest.starts_with(':'));
        let mut at = lines.iter().position(is_top).unwrap_or(0);
        let mut columns = 0..0;
        // Each hint narrows the search: the clause, and then the word within it.
        for hint in
            culprit.iter().filter_map(|hint| hint.lines().next()).filter(|hint| !hint.is_empty())
        {
            let found = lines.iter().enumerate().skip(at).find_map(|(index, line)| {
                let from = if index == at { columns.start } else { 0 };
                Some((index, from + line[from..].find(hint)?))
            });
            if let Some((index, column)) = found {
                (at, columns) = (index, column..column + hint.len());
            }
        }
        Self {
            file: source.path.clone(),
            line: Some(at + 1),
            message: format!("{key}: {message}"),
            quote: lines.get(at).map(|line| ((*line).to_owned(), columns)),
            help: help.into(),
        }
    }

    pub(super) fn of_yaml(source: &RuleSource, mistake: crate::formats::document::Mistake) -> Self {
        let line = mistake.line.and_then(|number| source.text.lines().nth(number.checked_sub(1)?));
        let starts_with_tag = line.is_some_and(|line| line.contains("- !") || line.contains(": !"));
        let (message, help) = match mistake.message.split_once(", expected ") {
            Some((what, known)) if what.contains("unknown ") => {
                let word = what.split('`').nth(1).unwrap_or_default();
                let meant = closest(word, known.split('`').skip(1).step_by(2));
                (
                    what,
                    meant.map_or_else(
                        || format!("expected {known}"),
                        |meant| format!("did you mean `{meant}`?"),
                    ),
                )
            }
            _ => match mistake.message.rsplit_once("; ") {
                Some((what, advice)) => (what, advice.to_owned()),
                None if starts_with_tag => {
                    (&*mistake.message, "put a clause that starts with `!` in single quotes".into())
                }
                None => (&*mistake.message, "docs/writing-rules.md describes every key".into()),
            },
        };
        let quote = line.map(|line| (line.to_owned(), 0..0));
        Self { file: source.path.clone(), line: mistake.line, message: message.into(), quote, help }
    }
}

impl fmt::Display for RuleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        writeln!(f, "{}{line}: {}", self.file, self.message)?;
        if let Some((text, columns)) =
            self.quote.as_ref().filter(|(text, _)| text.len() < LONGEST_QUOTE)
        {
            writeln!(f, "  {text}")?;
            if !columns.is_empty() {
                let width = |text: &str| text.chars().count();
                let (indent, marks) =
                    (width(&text[..columns.start]), width(&text[columns.clone()]));
                writeln!(f, "  {}{}", " ".repeat(indent), "^".repeat(marks))?;
            }
        }
        write!(f, "help: {}", self.help)
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let all: Vec<String> = self.0.iter().map(RuleError::to_string).collect();
        f.write_str(&all.join("\n\nerror: "))
    }
}
