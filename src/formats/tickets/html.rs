//! The text of the HTML that Jira renders a description or a comment to.

/// Tags that may stand within a line, or even within a word.
const INLINE: [&str; 14] = [
    "a", "b", "cite", "code", "del", "em", "font", "i", "ins", "span", "strong", "sub", "sup", "tt",
];
const LONGEST_TAG: usize = 1000;
const LONGEST_ENTITY: usize = 10;

/// A field that Jira does not render is plain text, so what is no tag or entity stays.
pub(super) fn text(html: &str) -> String {
    let (mut text, mut rest) = (String::with_capacity(html.len()), html);
    while let Some(at) = memchr::memchr2(b'<', b'&', rest.as_bytes()) {
        text.push_str(&rest[..at]);
        let (opening, inside) = rest[at..].split_at(1);
        let until = |end, most: usize| {
            let length = memchr::memchr(end, &inside.as_bytes()[..inside.len().min(most)])?;
            Some(&inside[..length])
        };
        let markup = match opening {
            "<" => until(b'>', LONGEST_TAG).and_then(|tag| Some((tag, line_break(tag)?))),
            _ => until(b';', LONGEST_ENTITY).and_then(|name| Some((name, Some(entity(name)?)))),
        };
        match markup {
            Some((source, meaning)) => {
                text.extend(meaning);
                rest = &inside[source.len() + 1..];
            }
            None => {
                text.push_str(opening);
                rest = inside;
            }
        }
    }
    text + rest
}

/// `None` if this is no tag.
fn line_break(tag: &str) -> Option<Option<char>> {
    let name = tag.trim_start_matches('/').split([' ', '/', '\n']).next()?;
    let is_name = name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.chars().all(|c| c.is_ascii_alphanumeric());
    is_name.then(|| (!INLINE.contains(&name)).then_some('\n'))
}

/// What stands between `&` and `;`.
pub(super) fn entity(name: &str) -> Option<char> {
    match name.strip_prefix('#') {
        Some(number) => char::from_u32(match number.strip_prefix(['x', 'X']) {
            Some(hex) => u32::from_str_radix(hex, 16).ok()?,
            None => number.parse().ok()?,
        }),
        None if name == "nbsp" => Some(' '),
        None => quick_xml::escape::resolve_xml_entity(name)?.chars().next(),
    }
}
