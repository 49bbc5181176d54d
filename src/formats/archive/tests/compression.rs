use super::*;
use crate::formats::archive::limits::{FREE_EXPANSION, MAX_EXPANSION, MAX_NESTING};

/// An xz stream whose header asks for a dictionary of `2^bits` bytes.
fn xz_with_dictionary(bytes: &[u8], bits: u8) -> Vec<u8> {
    let mut stream = xz(bytes);
    assert_eq!(stream[12..16], [2, 0, 0x21, 1], "a header with only LZMA2");
    stream[16] = (bits - 12) * 2;
    let mut checksum = flate2::Crc::new();
    checksum.update(&stream[12..20]);
    stream[20..24].copy_from_slice(&checksum.sum().to_le_bytes());
    stream
}

fn zstd_with_window(bytes: &[u8], bits: u8) -> Vec<u8> {
    let mut frame = zstd(bytes);
    frame[5] = (bits - 10) << 3;
    frame
}

#[test]
fn several_members_read_as_one_file_despite_padding_and_garbage() {
    for compress in COMPRESSORS {
        for tail in [&b""[..], &[0; 5000], b"\n<html>garbage"] {
            let members = [compress(b"one "), compress(b""), vec![0; 8], compress(b"two")];
            Seen::piped(&[&members.concat(), tail].concat()).assert_whole(&[file("", "one two")]);
        }
    }
}

#[test]
fn zstd_skippable_frames_are_skipped() {
    let skippable = b"\x50\x2a\x4d\x18\x03\0\0\0abc".to_vec();
    let frames = [skippable.clone(), zstd(b"one "), skippable, zstd(b"two")];
    Seen::piped(&frames.concat()).assert_whole(&[file("", "one two")]);
}

#[test]
fn zstd_without_a_checksum_is_read_to_its_last_byte() {
    for lines in [1, 100, 20_000] {
        let frame = ::zstd::bulk::compress(&log(lines), 1).unwrap();
        Seen::piped(&frame.repeat(2)).assert_whole(&[file("", log(lines).repeat(2))]);
    }
}

#[test]
fn text_that_resembles_a_signature_is_text() {
    for text in ["BZh9 is a prefix\n", "PK is too\n", &("m".repeat(257) + "ustard")] {
        Seen::piped(text.as_bytes()).assert_whole(&[file("", text)]);
    }
}

#[test]
fn nesting_is_refused_only_past_the_limit() {
    let layers = |count| (0..count).fold(b"core".to_vec(), |bytes, _| gzip(&bytes));
    Seen::piped(&layers(MAX_NESTING)).assert_whole(&[file("", "core")]);
    let seen = Seen::piped(&tar(&[file("deep", layers(60)), file("next", "1")]));
    seen.assert_damage("deep", "nested deeper than the limit", true);
    assert_eq!(seen.files, [file("next", "1")]);
}

#[test]
fn decoder_memory_is_limited_and_shrinks_with_nesting() {
    for compress in [xz_with_dictionary, zstd_with_window] {
        let text = log(20_000);
        let once = compress(&text, 27);
        let in_turn = ["a", "b", "c"].map(|path| file(path, &once));
        Seen::piped(&tar(&in_turn)).assert_whole(&["a", "b", "c"].map(|path| file(path, &text)));
        Seen::piped(&compress(&text, 30)).assert_damage("", "limit of 256 MiB", true);
        Seen::piped(&gzip(&gzip(&gzip(&once)))).assert_damage("", "limit of 64 MiB", true);
    }
}

#[test]
fn only_a_bomb_expands_too_far() {
    let usage = Usage::default();
    usage.count_stored(1);
    let mut chunks = 0..FREE_EXPANSION >> 30;
    assert!(chunks.all(|_| usage.count_unpacked(1 << 30).is_ok()));
    assert!(usage.count_unpacked(MAX_EXPANSION).is_ok());
    assert!(usage.count_unpacked(MAX_EXPANSION).is_err());
}

#[test]
fn file_that_the_visitor_leaves_is_not_read_to_its_end() {
    let bytes = gzip(&log(20_000));
    let seen = Seen { read_limit: Some(4), ..Seen::default() };
    let seen = seen.after_reading(&*bytes);
    seen.assert_whole(&[file("", "line")]);
    assert!(seen.meter.load(std::sync::atomic::Ordering::Relaxed) < bytes.len() as u64 / 4);
}
