//! Tells a cause's consequences, each only as far as it is news to the reader.

use std::sync::LazyLock;

use regex::Regex;

use super::outline::Tree;
use super::phrases;
use crate::base::quotes::{Quotes, split_others};
use crate::report::Finding;

static DIGEST: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("(sha256:[0-9a-f]{12})[0-9a-f]{52}").expect("the pattern is valid")
});

pub(super) struct Told<'a> {
    /// A direct consequence has depth 0.
    pub depth: usize,
    pub finding: &'a Finding,
    pub text: String,
    /// There is none where it is about the same thing as its cause.
    pub because: Option<String>,
}

/// One that only says its cause again is left out, and what it explains takes its place.
pub(super) fn told<'a>(tree: &Tree<'a>, quotes: &mut Quotes) -> Vec<Told<'a>> {
    let mut all = Vec::new();
    // The findings from the root to the one at hand, each with whether it was told.
    let mut causes = vec![(tree.root, true)];
    for &(depth, finding) in &tree.consequences {
        causes.truncate(depth + 1);
        let is_about = |cause: &Finding| {
            finding.subjects.first().is_some_and(|own| cause.subjects.contains(own))
        };
        let message = quotes.without_shown(&finding.message);
        let (news, _) = split_others(&message);
        let is_spent = only_says_where(news) || quotes.holds(news);
        let is_told = !is_spent
            || !causes.iter().any(|(cause, _)| is_about(cause))
            || finding.claimed_bugs().next().is_some();
        if is_told {
            quotes.add(&message);
            let text = if is_spent { finding.headline_or_title() } else { &message };
            let shown = || causes.iter().filter(|(_, is_told)| *is_told).map(|(cause, _)| *cause);
            let is_plain = shown()
                .next_back()
                .is_some_and(|cause| cause.subjects.first() == finding.subjects.first());
            all.push(Told {
                depth: shown().count() - 1,
                finding,
                text: phrases::consequence(finding, &DIGEST.replace_all(text, "$1…")),
                because: phrases::because(finding).filter(|_| !is_plain),
            });
        }
        causes.push((finding, is_told));
    }
    all
}

/// As "Operator etcd" or "Pod a/b on c" does, which is what is left of many messages.
fn only_says_where(text: &str) -> bool {
    let words: Vec<&str> = text.split_whitespace().collect();
    words.len() <= 2 || (words.len() == 4 && words[1..3].contains(&"on"))
}

#[cfg(test)]
mod tests {
    use super::super::samples;
    use super::*;
    use crate::report::Subject;

    const ERROR: &str = "could not read the certificate bundle of the registry from its volume";

    #[test]
    fn only_news_is_told() {
        let finding = |name: &str, message: &str| Finding {
            subjects: vec![Subject::new("ClusterOperator", None, name)],
            message: message.replace("ERROR", ERROR),
            headline: format!("Headline ({name})"),
            because: Some("it needs it".into()),
            bugs: Vec::new(),
            ..samples::stuck_update().findings.remove(0)
        };
        let root = finding("a", "Operator a: ERROR");
        let effects = [
            (0, finding("a", "Operator a: wrapped: ERROR")),
            (1, finding("a", "a has been degraded for a day: ERROR")),
            (2, finding("b", "Operator b: ERROR (and 1 more operator)")),
            (0, finding("c", "Operator c: its own error")),
        ];
        let consequences = effects.iter().map(|(depth, effect)| (*depth, effect)).collect();
        let mut quotes = Quotes::default();
        quotes.add(&root.message);
        let told = told(&Tree { root: &root, consequences }, &mut quotes);
        let gist = told.iter().map(|own| (own.depth, own.text.as_str(), own.because.is_some()));
        assert_eq!(
            gist.collect::<Vec<_>>(),
            [
                (0, "a has been degraded for a day", false),
                (1, "Headline (b)", true),
                (0, "Operator c: its own error", true),
            ]
        );
    }
}
