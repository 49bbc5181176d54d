//! Says one instance of a problem in a line that fits a ticket's title.

use crate::base::redact::mask;
use crate::base::text::one_line;
use crate::cluster::job::{INSTALL, TEST_FAILURE};
use crate::report::Subject;

const LONGEST: usize = 120;
/// A shorter piece of an error says nothing.
const SHORTEST_QUOTE: usize = 16;

/// `about` holds the subjects where the fault shows, and `culprit` is at fault if they are not.
/// `error` is for a title that names no cause.
pub(super) fn of(
    title: &str,
    about: &[&Subject],
    culprit: Option<&str>,
    error: Option<&str>,
) -> String {
    let title = one_line(title);
    let place = place(about, culprit, LONGEST.saturating_sub(title.chars().count()));
    let place = cut(&place, LONGEST * 2 / 3);
    let headline = cut(&title, LONGEST - place.chars().count()) + &place;
    let room = LONGEST.saturating_sub(headline.chars().count() + ": ".len());
    let error = error.map(|error| one_line(&mask(error))).unwrap_or_default();
    // A wrapped error ends with its cause, so as many of its last parts as fit are kept.
    let mut endings = [0]
        .into_iter()
        .chain(error.match_indices(": ").map(|(at, _)| at + 2))
        .map(|at| &error[at..]);
    let is_id = |text: &str| text.chars().all(|c| c.is_ascii_hexdigit() || c == '-');
    match endings.find(|ending| ending.chars().count() <= room) {
        Some(ending) if ending.len() >= SHORTEST_QUOTE && !is_id(ending) => {
            format!("{headline}: {}", ending.trim_start_matches(": "))
        }
        _ => headline,
    }
}

/// " (cart-0 and 1 more)", or " (db.example.com, seen by cart-0)" if there is room for both.
fn place(about: &[&Subject], culprit: Option<&str>, room: usize) -> String {
    let named: Vec<_> = about
        .iter()
        .filter(|subject| !matches!(subject.kind.as_str(), "ClusterVersion" | INSTALL))
        .collect();
    let subjects = named.first().map(|first| match named.len() - 1 {
        0 => untagged(first).to_owned(),
        more => format!("{} and {more} more", untagged(first)),
    });
    let culprit = culprit.filter(|culprit| named.iter().all(|subject| subject.name != *culprit));
    match (culprit.map(one_line), subjects) {
        (None, None) => String::new(),
        (Some(only), None) | (None, Some(only)) => format!(" ({only})"),
        (Some(culprit), Some(subjects)) => {
            let both = format!(" ({culprit}, seen by {subjects})");
            if both.chars().count() <= room { both } else { format!(" ({culprit})") }
        }
    }
}

/// A test's name opens with tags, such as `[sig-network]`, which would take all the room.
fn untagged(subject: &Subject) -> &str {
    let mut name = subject.name.as_str();
    while subject.kind == TEST_FAILURE && name.starts_with('[') {
        match name.split_once(']') {
            Some((_, rest)) if !rest.is_empty() => name = rest.trim_start(),
            _ => break,
        }
    }
    name
}

/// Only between words, since half a host's name is one that `--anonymize` would not know.
fn cut(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        None => text.to_owned(),
        Some((end, _)) => {
            let room = text.floor_char_boundary(end.saturating_sub(1));
            format!("{}…", &text[..text[..room].rfind(' ').unwrap_or(0)])
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_names_the_subject_and_quotes_a_bare_error() {
        let pod = Subject::new("Pod", Some("shop"), "cart-0");
        let headline =
            of("A container keeps crashing", &[&pod, &pod], None, Some("the moon\nis full"));
        assert_eq!(headline, "A container keeps crashing (cart-0 and 1 more): the moon is full");
    }

    #[test]
    fn a_culprit_goes_before_those_that_report_it() {
        let pod = Subject::new("Pod", Some("shop"), "cart-0");
        let with = |title: &str, culprit| of(title, &[&pod], Some(culprit), None);
        assert_eq!(with("No reply", "db.example.com"), "No reply (db.example.com, seen by cart-0)");
        assert_eq!(with("No reply", "cart-0"), "No reply (cart-0)");
        assert!(with(&"a ".repeat(48), "db.example.com").ends_with("a (db.example.com)"));
    }

    #[test]
    fn it_never_exceeds_its_length() {
        for length in [1, 30, 79, 200] {
            let node = Subject::new("Node", None, &"n".repeat(length));
            for words in [1, 12, 24, 90] {
                let text = "é wo ".repeat(words);
                assert!(of(&text, &[&node], Some(&text), Some(&text)).chars().count() <= LONGEST);
            }
        }
    }
}
