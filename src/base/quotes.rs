//! Remembers which errors a reader has been shown, so that none is quoted twice.

use crate::base::text::{one_line, root_error};

/// A shorter text is a phrase, which may well recur.
const SHORTEST_QUOTE: usize = 20;

#[derive(Default)]
pub(crate) struct Quotes(String);

impl Quotes {
    pub(crate) fn add(&mut self, text: &str) {
        self.0.extend([&one_line(text), "\n"]);
    }

    pub(crate) fn holds(&self, text: &str) -> bool {
        let text = one_line(text.trim_matches(['…', ' ', '"', ']', ')']));
        text.len() >= SHORTEST_QUOTE && self.0.contains(&text)
    }

    /// A message without the error that it ends in, if that has been shown in any wrapping.
    pub(crate) fn without_shown(&self, message: &str) -> String {
        let (body, others) = match message.rfind(" (and ").filter(|_| message.ends_with(')')) {
            Some(at) => message.split_at(at),
            None => (message, ""),
        };
        if self.holds(body) {
            return others.trim().to_owned();
        }
        match body.split_once(": ") {
            Some((about, error)) if self.holds(error) || self.holds(root_error(error)) => {
                format!("{about}{others}")
            }
            _ => message.to_owned(),
        }
    }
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
    fn another_error_stays() {
        let mut quotes = Quotes::default();
        quotes.add(ERROR);
        let message = "dns has been degraded: 1 of 3 requested instances are unavailable";
        assert_eq!(quotes.without_shown(message), message);
    }
}
