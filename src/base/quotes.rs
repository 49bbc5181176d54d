//! Remembers which errors a reader has been shown, so that none is quoted twice.

use crate::base::text::{one_line, root_error};

/// A shorter text is a phrase, which may well recur.
const SHORTEST_QUOTE: usize = 20;

/// So many characters at the end of an error are enough to know it in another wrapping.
const ENDING: usize = 48;
/// The most that a wrapping adds after an error, such as `": exit status 1", retrying`.
const TRAILER: usize = 24;

#[derive(Default)]
pub(crate) struct Quotes {
    shown: String,
    endings: Vec<String>,
}

impl Quotes {
    pub(crate) fn add(&mut self, text: &str) {
        let text = one_line(text);
        let ending = last(text.trim_end_matches(['"', ']', ')', '.']), ENDING);
        self.endings.extend((ending.len() >= SHORTEST_QUOTE).then(|| ending.to_owned()));
        self.shown.extend([&text, "\n"]);
    }

    /// Whether a line of evidence is a shown one again, at another time or in another wrapping.
    pub(crate) fn is_repeat(&self, line: &str) -> bool {
        let shape = |text: &str| text.replace(|c: char| c.is_ascii_digit(), "");
        let own = shape(&one_line(line));
        let mut endings = self.endings.iter().map(|ending| shape(ending));
        self.holds(line)
            || endings.any(|ending| ending.len() >= SHORTEST_QUOTE && own.contains(&ending))
    }

    fn ends_in_shown(&self, error: &str) -> bool {
        let error = one_line(error);
        let is_its_end = |ending: &String| last(&error, ENDING + TRAILER).contains(ending);
        self.endings.iter().filter(|ending| ending.chars().count() == ENDING).any(is_its_end)
    }

    pub(crate) fn holds(&self, text: &str) -> bool {
        let text = one_line(text.trim_matches(['…', ' ', '"', ']', ')']));
        text.len() >= SHORTEST_QUOTE && self.shown.contains(&text)
    }

    /// A message without the error that it ends in, if that has been shown in any wrapping.
    pub(crate) fn without_shown(&self, message: &str) -> String {
        let (body, others) = split_others(message);
        if self.holds(body) {
            return others.trim().to_owned();
        }
        let is_shown = |error: &str| {
            self.holds(error) || self.holds(root_error(error)) || self.ends_in_shown(error)
        };
        match body.split_once(": ") {
            Some((about, error)) if is_shown(error) => format!("{about}{others}"),
            _ => message.to_owned(),
        }
    }
}

/// A message, and the " (and 2 more pods)" after it.
pub(crate) fn split_others(message: &str) -> (&str, &str) {
    let at = message.rfind("(and ").filter(|_| message.ends_with(')'));
    at.map_or((message, ""), |at| message.split_at(message[..at].trim_end().len()))
}

fn last(text: &str, chars: usize) -> &str {
    &text[text.char_indices().rev().take(chars).last().map_or(0, |(at, _)| at)..]
}

#[cfg(test)]
mod tests {
    use super::*;

    const ERROR: &str = "could not read the certificate bundle of the registry from its volume";

    #[test]
    fn a_shown_error_is_cut_from_any_wrapping() {
        let mut quotes = Quotes::default();
        quotes.add(&format!("sync failed: {ERROR}"));
        let message = format!("Pool a is degraded: node b reports: {ERROR} (and 2 more nodes)");
        assert_eq!(quotes.without_shown(&message), "Pool a is degraded (and 2 more nodes)");
    }

    #[test]
    fn a_line_at_another_time_or_with_a_trailer_is_a_repeat() {
        let mut quotes = Quotes::default();
        quotes.add("E0418 13:57:44 limiter.go:165] error reloading router: exit status 1");
        quotes.add(ERROR);
        assert!(
            quotes
                .is_repeat("E0418 13:30:02 limiter.go:165] error reloading router: exit status 1")
        );
        assert!(quotes.is_repeat(&format!("Node a is reporting: \"{ERROR}\", retrying")));
        assert!(!quotes.is_repeat("[ALERT] Failed to get the sockets from the old process!"));
    }

    #[test]
    fn another_error_stays() {
        let mut quotes = Quotes::default();
        quotes.add(ERROR);
        let message = "dns has been degraded: 1 of 3 requested instances are unavailable";
        assert_eq!(quotes.without_shown(message), message);
    }
}
