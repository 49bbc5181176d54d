//! Turns bytes into text that a YAML parser accepts. It knows nothing of syntax.

use std::borrow::Cow;

/// Line ends become `\n`, and NUL bytes and byte-order marks go. Invalid UTF-8 and control
/// characters become U+FFFD. Clean input, which is nearly all input, is not copied.
pub(super) fn text(bytes: &[u8]) -> Cow<'_, str> {
    let text = str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed);
    let Some(mut end) = first_unclean(&text) else { return text };
    let mut cleaned = String::with_capacity(text.len());
    let mut rest = &*text;
    loop {
        cleaned.push_str(&rest[..end]);
        let mut chars = rest[end..].chars();
        match chars.next() {
            None => return Cow::Owned(cleaned),
            Some('\0' | '\u{feff}') => {}
            Some('\r') if chars.as_str().starts_with(['\n', '\r']) => {}
            Some('\r') => cleaned.push('\n'),
            Some(_) => cleaned.push(char::REPLACEMENT_CHARACTER),
        }
        rest = chars.as_str();
        end = first_unclean(rest).unwrap_or(rest.len());
    }
}

fn first_unclean(text: &str) -> Option<usize> {
    const CHUNK: usize = 32;
    let suspect = |byte: u8| !(b' '..=b'~').contains(&byte) & (byte != b'\n') & (byte != b'\t');
    let unclean = |c: char| c.is_control() || matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}');
    let bytes = text.as_bytes();
    bytes
        .chunks(CHUNK)
        .enumerate()
        // Without an early exit, this test compiles to vector instructions.
        .filter(|(_, chunk)| chunk.iter().fold(false, |any, &byte| any | suspect(byte)))
        .flat_map(|(index, chunk)| index * CHUNK..index * CHUNK + chunk.len())
        .find(|&at| suspect(bytes[at]) && text.get(at..).is_some_and(|s| s.starts_with(unclean)))
}
