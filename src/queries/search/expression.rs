//! The user's regular expression, and a fast way past the lines that cannot match it.

use regex::{Regex, RegexBuilder, bytes};

use crate::base::pattern::Pattern;
use crate::base::text::{excerpt, shorten, unescape};
use crate::ingest::logs::header_of;

const LONGEST_QUOTE: usize = 1000;

pub(crate) struct Expression {
    regex: Regex,
    /// Every match holds one of its literals, whether or not its quotes are escaped.
    required: Option<bytes::Regex>,
}

impl Expression {
    pub(crate) fn new(source: &str, ignore_case: bool) -> Result<Self, regex::Error> {
        let regex = RegexBuilder::new(source).case_insensitive(ignore_case).build()?;
        let required = Pattern::new(source).ok().and_then(|pattern| {
            let escaped = |literal| str::from_utf8(literal).ok().map(regex::escape);
            let literals: Vec<String> = pattern.literals().map(escaped).collect::<Option<_>>()?;
            let any = (!literals.is_empty()).then(|| literals.join("|"))?;
            bytes::RegexBuilder::new(&any).case_insensitive(ignore_case).build().ok()
        });
        Ok(Self { regex, required })
    }

    pub(super) fn next_candidate(&self, bytes: &[u8]) -> Option<usize> {
        self.required.as_ref().map_or(Some(0), |required| Some(required.find(bytes)?.start()))
    }

    /// A line matches as `grep` sees it, or as a rule does: unescaped, and without its header.
    pub(super) fn matches_line(&self, text: &str, entry: Option<&str>) -> bool {
        !text.is_empty()
            && (self.is_match(text) || self.is_match(&unescape(header_of(text, entry).body)))
    }

    pub(super) fn is_match(&self, text: &str) -> bool {
        self.regex.is_match(text)
    }

    /// The text, or the part around the match if it is long. Short text is masked only if it is
    /// ever shown.
    pub(super) fn quote(&self, text: &str) -> String {
        match (text.len() > LONGEST_QUOTE).then(|| self.regex.find(text)) {
            None => text.trim().to_owned(),
            Some(Some(found)) => excerpt(text, found.range(), LONGEST_QUOTE),
            Some(None) => shorten(text, LONGEST_QUOTE),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_prefilter_loses_no_line_that_matches() {
        let lines = [
            r#"2024-03-05T07:08:09.000000000Z err="secret \"serving-cert\" not found""#,
            "Mar 05 07:08:09 node-a kubelet[7]: Connection REFUSED by 192.0.2.1",
            "\u{212a}ubelet ist zurück",
        ];
        let sources = [
            r#"secret "serving-cert" not"#,
            r#"secret \\"serving"#,
            "^connection refused|not found",
            r"kubelet(\[\d+\])?",
            "ZURÜCK$",
            r"\d{3}\.",
            "(?i)refused",
        ];
        for source in sources {
            let mut matched = 0;
            for (line, ignore_case) in lines.iter().flat_map(|line| [(line, false), (line, true)]) {
                let expression = Expression::new(source, ignore_case).unwrap();
                if expression.matches_line(line, None) {
                    matched += 1;
                    assert!(expression.next_candidate(line.as_bytes()).is_some(), "{source}");
                }
            }
            assert!(matched > 0, "{source}");
        }
    }
}
