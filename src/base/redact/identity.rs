//! What identifies a site, and where in a text its name can start and end.

use std::net::IpAddr;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Identity {
    Host(String),
    Domain(String),
    Ip(IpAddr),
    Mac(String),
}

/// Whether a word can start after `before`, which may end in an escape such as `\n` or `%2F`.
pub(super) fn starts_word(before: &str) -> bool {
    match before.as_bytes() {
        [.., b'\\', b'n' | b'r' | b't'] | [.., b'%', _, _] | [] => true,
        [.., last] => !last.is_ascii_alphanumeric(),
    }
}

pub(super) fn ends_word(after: &str) -> bool {
    !after.starts_with(|c: char| c.is_ascii_alphanumeric())
}
