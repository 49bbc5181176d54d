//! Names content that cannot be analyzed, so that an error can say what was handed over.

const SIGNATURES: &[(&[u8], &str)] = &[
    (b"%PDF-", "a PDF document"),
    (b"\x89PNG\r\n", "a PNG image"),
    (b"\xff\xd8\xff", "a JPEG image"),
    (b"GIF87a", "a GIF image"),
    (b"GIF89a", "a GIF image"),
    (b"7z\xbc\xaf\x27\x1c", "a 7z archive, which must be unpacked first"),
    (b"Rar!\x1a\x07", "a RAR archive, which must be unpacked first"),
    (b"\x04\x22\x4d\x18", "lz4 data, which must be unpacked first"),
    (b"LZIP\x01", "lzip data, which must be unpacked first"),
    (b"\xed\xab\xee\xdb", "an RPM package"),
    (b"\x7fELF", "a program or a core dump"),
    (b"\xd0\xcf\x11\xe0", "a Microsoft Office document"),
    (b"SQLite format 3\0", "an SQLite database"),
    (b"\xd4\xc3\xb2\xa1", "a packet capture"),
    (b"\x0a\x0d\x0d\x0a", "a packet capture"),
    (b"\0\0\xfe\xff", "UTF-32 text, which must be saved as UTF-8 first"),
    (b"Salted__", "a file encrypted with OpenSSL"),
    (b"age-encryption.org/", "a file encrypted with age"),
    (b"-----BEGIN PGP MESSAGE", "a file encrypted with PGP"),
    (b"version https://git-lfs.", "a Git LFS pointer, without the file that it stands for"),
];

#[derive(Debug, thiserror::Error)]
#[error("it is full of NUL bytes, and was not read; if it is text, save it as UTF-8")]
pub(crate) struct NotText;

/// Refuses content whose NULs would keep every pattern from matching, so that it does not pass
/// for a clean log. UTF-16 with no byte-order mark is like that.
pub(crate) fn check_text(head: &[u8]) -> Result<(), NotText> {
    let runs = head.windows(2).filter(|pair| pair[0] != 0 && pair[1] == 0).count();
    if runs > 2 && runs * 3 > head.len() { Err(NotText) } else { Ok(()) }
}

/// What unusable content is, from its first few kilobytes as a visitor gets them.
/// It is `None` for text and for a native journal.
pub(crate) fn describe(head: &[u8]) -> Option<&'static str> {
    if head.is_empty() {
        Some("an empty file")
    } else if head.starts_with(b"LPKSHHRH") {
        None
    } else if let Some((_, name)) = SIGNATURES.iter().find(|(start, _)| head.starts_with(start)) {
        Some(name)
    } else if head.iter().all(|&byte| byte == 0) {
        Some("a file of zero bytes, such as an unfinished download")
    } else if is_binary(head) {
        Some("binary data of no known format")
    } else {
        describe_markup(head.trim_ascii_start())
    }
}

fn describe_markup(text: &[u8]) -> Option<&'static str> {
    const HTML: [&str; 7] =
        ["<!doctype html", "<html", "<head", "<body", "<meta ", "<script", "<title"];
    if !text.starts_with(b"<") {
        return None;
    }
    let text = String::from_utf8_lossy(text).to_ascii_lowercase();
    // A log line may start with `<6>` and quote a page, so the tag must open the document.
    let has_preamble = text.starts_with("<!--") || text.starts_with("<?xml");
    let opens = |tag: &&str| text.starts_with(tag) || has_preamble && text.contains(tag);
    if HTML.iter().any(opens) {
        Some("an HTML page, such as a login page")
    } else if text.starts_with("<?xml") {
        Some("an XML document, such as a storage service's error")
    } else {
        None
    }
}

/// A tenth of random bytes are control characters, and text in any encoding has almost none.
fn is_binary(head: &[u8]) -> bool {
    const HARMLESS_BYTES: usize = 8;
    // A crash leaves one long run of NULs in a log, so a run counts once.
    let runs = || head.chunk_by(|&a, &b| a == 0 && b == 0).map(|run| run[0]);
    let is_control = |byte: &u8| matches!(byte, 0..=0x06 | 0x0e..=0x1a | 0x1c..=0x1f | 0x7f);
    let controls = runs().filter(is_control).count();
    let invalid: usize = head.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    controls * 25 > runs().count() && controls + invalid > HARMLESS_BYTES
}
