//! What reading a text gives: the documents that are whole, and the first mistake.

use crate::base::value::Value;

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Parsed {
    /// Empty documents are left out.
    pub documents: Vec<Value>,
    /// The first damage, as one line with its cause and line number.
    pub error: Option<String>,
}

/// What is wrong with a file that a person wrote. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mistake {
    pub message: String,
    pub line: Option<usize>,
    pub column: Option<usize>,
}

impl Mistake {
    /// Takes a parser's message, without the positions that it spells out.
    pub(super) fn new(message: &str, position: Option<(usize, usize)>) -> Self {
        let mut parts = message.split(" at line ");
        let mut message = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let digit = |c: char| c.is_ascii_digit();
            match part.trim_start_matches(digit).strip_prefix(" column ") {
                Some(rest) => message.push_str(rest.trim_start_matches(digit)),
                None => message.extend([" at line ", part]),
            }
        }
        let (line, column) = position.unzip();
        Self { message, line, column }
    }
}

/// Remembers the first damage in a text that is read piece by piece.
#[derive(Default)]
pub(super) struct Damage(pub(super) Option<(usize, Mistake)>);

impl Damage {
    /// Notes a mistake in the piece that starts at byte `offset` of the text.
    pub(super) fn note(&mut self, offset: usize, mistake: Mistake) {
        self.0.get_or_insert((offset, mistake));
    }

    pub(super) fn describe(self, format: &str, text: &str) -> Option<String> {
        const LONGEST_CAUSE: usize = 300;
        let (offset, mistake) = self.0?;
        let lines_before = memchr::memchr_iter(b'\n', &text.as_bytes()[..offset]).count();
        let line = lines_before + mistake.line.unwrap_or(1);
        let cause = mistake.message.chars().take(LONGEST_CAUSE);
        let cause: String = cause.map(|c| if c.is_control() { ' ' } else { c }).collect();
        Some(format!("cannot read the {format} at line {line}: {cause}"))
    }
}
