//! Cuts text into words that can be compared across clusters and kinds of markup.
//!
//! A word is a run of letters and digits, or several joined by `-`, `.`, `_` or `/`. Its key
//! ignores case and every part that is a number, an id or a generated suffix, so `etcd-0` and
//! `ETCD-x2x4z` are one word, and `10.0.0.1` is none.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Word {
    pub(crate) at: Range<usize>,
    /// `None` if nothing is left of it.
    pub(crate) key: Option<u64>,
}

/// Kubernetes makes suffixes of at least five consonants and digits.
const SHORTEST_SUFFIX: usize = 5;
const VOWELS: u32 = bits(b"aeiouy");
const FNV_PRIME: u64 = 0x100_0000_01b3;

const fn bits(letters: &[u8]) -> u32 {
    match letters {
        [] => 0,
        [first, rest @ ..] => 1 << (*first - b'a') | bits(rest),
    }
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = Word> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let start = next_start(text, at)?;
        let (mut key, mut part) = (None, start);
        loop {
            let (end, hash) = read_part(text, part, part > start);
            if let Some(hash) = hash {
                key = Some(key.unwrap_or(0u64).wrapping_mul(FNV_PRIME).rotate_left(17) ^ hash);
            }
            at = end;
            match after_joint(text, end) {
                Some(next) => part = next,
                None => return Some(Word { at: start..end, key }),
            }
        }
    })
}

pub(crate) fn keys(text: &str) -> impl Iterator<Item = u64> {
    words(text).filter_map(|word| word.key)
}

/// The width of the letter or digit here, or 0.
fn letter_width(text: &str, at: usize) -> usize {
    match text.as_bytes().get(at) {
        Some(byte) if byte.is_ascii() => usize::from(byte.is_ascii_alphanumeric()),
        Some(_) => {
            let letter = text.get(at..).and_then(|rest| rest.chars().next());
            letter.filter(|letter| letter.is_alphanumeric()).map_or(0, char::len_utf8)
        }
        None => 0,
    }
}

/// Steps over escapes such as `\n` and `\u003e`, whose letters belong to no word.
fn next_start(text: &str, mut at: usize) -> Option<usize> {
    while letter_width(text, at) == 0 {
        at += match text.as_bytes().get(at..)? {
            [b'\\', b'n' | b't', ..] => 2,
            [b'\\', b'u', b'0', b'0', _, _, ..] => 6,
            _ => 1,
        };
    }
    Some(at)
}

/// Where the part ends, and its hash unless it is to be ignored.
fn read_part(text: &str, start: usize, is_suffix: bool) -> (usize, Option<u64>) {
    let (mut end, mut hash, mut letters, mut has_digit) = (start, 0u64, 0u32, false);
    while let width @ 1.. = letter_width(text, end) {
        for byte in text.as_bytes()[end..end + width].iter().map(u8::to_ascii_lowercase) {
            hash = (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME);
            has_digit |= byte.is_ascii_digit();
            letters |= 1 << (byte.wrapping_sub(b'a') % 32);
        }
        end += width;
    }
    let is_generated = is_suffix && end - start >= SHORTEST_SUFFIX && letters & VOWELS == 0;
    (end, (!has_digit && !is_generated && end - start > 1).then_some(hash))
}

/// Wiki markup and Markdown put a backslash before a joint.
fn after_joint(text: &str, end: usize) -> Option<usize> {
    let next = match text.as_bytes()[end..] {
        [b'-' | b'.' | b'_' | b'/', ..] => end + 1,
        [b'\\', b'-' | b'.' | b'_', ..] => end + 2,
        _ => return None,
    };
    (letter_width(text, next) > 0).then_some(next)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn numbers_ids_case_and_markup_are_ignored() {
        let pairs = r"
            pod cart-6d9f7c5b4-vcnbx at 10.0.0.1:80 | *Pod* {{CART\-0}} _at_ “x”
            first\nsecond \u003cnil\u003e | first second <nil>
            naïve café | naïve, café!
        ";
        for (one, other) in pairs.lines().filter_map(|line| line.trim().split_once(" | ")) {
            assert!(keys(one).eq(keys(other)), "{one}");
        }
        assert!(keys("kube-apiserver").ne(keys("apiserver-kube")));
        assert_eq!(keys("kube-apiserver 4.18.2").count(), 1);
    }

    proptest! {
        #[test]
        fn any_text_is_cut_between_characters(text in r"(\\|u00|n|[-. aé1…])*") {
            prop_assert!(words(&text).all(|word| !text[word.at].is_empty()));
        }
    }
}
