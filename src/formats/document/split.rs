//! Cuts YAML into documents, and a list document into items, by looking at lines alone.

use std::ops::Range;

/// The top-level key whose list is read item by item.
pub(super) const ITEMS: &str = "items";

/// libyaml ends a line at these too. Only it can say what a text with them means.
pub(super) const UNICODE_BREAKS: [char; 2] = ['\u{2028}', '\u{2029}'];

/// The stretches between `---` and `...` lines. A marker with content after it stays in.
pub(super) fn documents(text: &str) -> Vec<Range<usize>> {
    let starts = |marker: &'static str| {
        memchr::memmem::find_iter(text.as_bytes(), marker).filter(move |&at| {
            let after = text.as_bytes().get(at + marker.len());
            (at == 0 || text.as_bytes()[at - 1] == b'\n')
                && after.is_none_or(u8::is_ascii_whitespace)
        })
    };
    let mut markers: Vec<_> = starts("---").chain(starts("...")).collect();
    markers.sort_unstable();
    let mut documents = Vec::new();
    let mut start = 0;
    for at in markers {
        let is_directive = |line: &str| line.starts_with('%') || is_blank(line);
        if !text[start..at].lines().all(is_directive) {
            documents.push(start..at);
        }
        let line = text[at..].split_inclusive('\n').next().unwrap_or_default();
        start = if is_blank(&line[3..]) { at + line.len() } else { at };
    }
    documents.push(start..text.len());
    documents
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// A top-level key with its value, or a stray line where one should be.
    Entry,
    /// The `items:` line.
    Heading,
    /// A list of one item.
    Item,
}

pub(super) struct Piece {
    pub role: Role,
    pub span: Range<usize>,
}

/// The pieces of a document that has a top-level block list called `items`.
pub(super) fn list(document: &str) -> Option<Vec<Piece>> {
    let mut pieces: Vec<Piece> = Vec::new();
    let (mut in_list, mut item_indent) = (false, None);
    let mut next = 0;
    for end in memchr::memchr_iter(b'\n', document.as_bytes()).chain([document.len()]) {
        let start = std::mem::replace(&mut next, end + 1);
        let line = &document[start..end];
        let deepest = if in_list { item_indent.unwrap_or(line.len()) } else { 0 };
        let indent = line.bytes().take(deepest + 1).take_while(|&byte| byte == b' ').count();
        // go-yaml may leave the closing quote of a string in the first column.
        if indent > deepest || is_blank(line) || line == "'" || line.starts_with(UNICODE_BREAKS) {
            continue;
        }
        let is_item = matches!(line.as_bytes()[indent..], [b'-'] | [b'-', b' ', ..]);
        let role = if is_item && in_list && *item_indent.get_or_insert(indent) == indent {
            Role::Item
        } else if is_item || indent > 0 {
            // What starts with anything but an item is no list.
            in_list &= item_indent.is_some();
            continue;
        } else if let Some(key) = line.trim_ascii_end().strip_suffix(':') {
            (in_list, item_indent) = (key == ITEMS, None);
            if in_list { Role::Heading } else { Role::Entry }
        } else {
            Role::Entry
        };
        match pieces.last_mut() {
            Some(last) => last.span.end = start,
            None if !document[..start].lines().all(is_blank) => {
                pieces.push(Piece { role: Role::Entry, span: 0..start });
            }
            None => {}
        }
        pieces.push(Piece { role, span: start..document.len() });
    }
    pieces.iter().any(|piece| piece.role == Role::Item).then_some(pieces)
}

fn is_blank(line: &str) -> bool {
    matches!(line.trim_ascii_start().as_bytes(), [] | [b'#', ..])
}
