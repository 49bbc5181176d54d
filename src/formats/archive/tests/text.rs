use proptest::prelude::*;

use super::*;
use crate::formats::archive::describe;

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_encoding_gives_the_same_text(tail in "[a\né語🦀]{0,900}", size in 1..50_usize) {
        let text = "kind: Pod\r\n".repeat(20) + &tail;
        let marked = format!("\u{feff}{text}");
        let (little, big) = (utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes));
        for bytes in [little, big, marked.into_bytes(), text.clone().into_bytes()] {
            let seen = Seen::default().after_reading(Trickle(&bytes, std::iter::repeat(size)));
            seen.assert_whole(&[file("", &text)]);
        }
    }

    #[test]
    fn random_bytes_are_binary(bytes in prop::collection::vec(any::<u8>(), 512..4096)) {
        prop_assert_eq!(describe(&bytes), Some("binary data of no known format"));
    }
}

#[test]
fn cut_utf16_keeps_the_text_before_the_cut() {
    let bytes = tar(&[file("a", utf16("\u{feff}one\ntwo\n", u16::to_le_bytes))]);
    let seen = Seen::piped(&bytes[..512 + 13]);
    assert_eq!(seen.files, [file("a", "one\nt")]);
    assert_eq!(seen.partial, ["a"]);
}

#[test]
fn other_bytes_pass_untouched() {
    let journal = b"LPKSHHRH\0\0\0\0\x0c\0\0\0";
    for bytes in [&b""[..], b"caf\xe9\r\n", b"a\0b\n", &[0; 2000], journal] {
        Seen::piped(bytes).assert_whole(&[file("", bytes)]);
    }
}

#[test]
fn unusable_content_is_named() {
    for (head, name) in [
        (&b""[..], "an empty file"),
        (b"\n <!DOCTYPE HTML>\n<html>", "an HTML page"),
        (b"<!-- sign in -->\n<html lang=en>", "an HTML page"),
        (b"<?xml version=\"1.0\"?><Error>", "an XML document"),
        (b"%PDF-1.7\n", "a PDF"),
        (b"\x89PNG\r\n\x1a\n", "a PNG image"),
        (b"7z\xbc\xaf\x27\x1c\0\x04", "a 7z archive"),
        (b"Rar!\x1a\x07\x01\0", "a RAR archive"),
        (&[0; 100], "a file of zero bytes"),
    ] {
        assert!(describe(head).is_some_and(|what| what.starts_with(name)), "{name}");
    }
}

#[test]
fn imperfect_text_is_still_text() {
    for head in [
        &b"d\xe9marr\xe9 \xe0 l'\xe9t\xe9, d\xe9j\xe0 cr\xe9\xe9\n"[..],
        b"a\0b\0\xff\n",
        b"\x1b[1m\x1b[31mred\x1b[0m\x1b[0m\x1b[0m\x1b[0m\x1b[0m\x1b[0m\x1b[0m\n",
        b"<6>proxy answered <html>\n",
        &[&[0; 3000][..], b"kubelet started\n"].concat(),
    ] {
        assert_eq!(describe(head), None, "{}", head.escape_ascii());
    }
}
