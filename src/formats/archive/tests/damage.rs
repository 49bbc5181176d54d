use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::Index;

use super::*;

static WRAPPINGS: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| wrappings(&sample()));

/// Shorter input has lost its signature, and is rightly taken for a plain file.
fn shortest_recognised(bytes: &[u8]) -> usize {
    if crate::formats::archive::tar::is_header(bytes) { 265 } else { 6 }
}

#[track_caller]
fn assert_cut(seen: &Seen) {
    assert_eq!(seen.damage.len(), 1, "{:?}", seen.damage);
    assert!(seen.damage[0].hides_files, "{:?}", seen.damage);
    assert!(seen.damage[0].reason.contains(" ends "), "{:?}", seen.damage);
    if seen.paths() == [""] {
        assert_eq!(seen.partial, [""]);
        return;
    }
    for ((path, content), (whole_path, whole)) in seen.files.iter().zip(sample()) {
        assert_eq!(*path, whole_path);
        if seen.partial.contains(path) {
            assert_eq!(seen.damage[0].path, *path);
            // A stored zip member cannot be told from the first bytes of its descriptor.
            assert!(content.iter().zip(&whole).all(|(a, b)| a == b));
        } else {
            assert_eq!(*content, whole);
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_cut_is_reported_once_and_keeps_what_precedes_it(cut: Index) {
        for bytes in &*WRAPPINGS {
            let least = shortest_recognised(bytes);
            assert_cut(&Seen::piped(&bytes[..least + cut.index(bytes.len() - least)]));
        }
    }

    #[test]
    fn short_reads_change_nothing(sizes in prop::collection::vec(0..700_usize, 0..6), cut: Index) {
        for bytes in &*WRAPPINGS {
            for bytes in [bytes, &bytes[..cut.index(bytes.len())]] {
                let sizes = sizes.iter().copied().chain([1]).cycle();
                let seen = Seen::default().after_reading(Trickle(bytes, sizes));
                let whole = Seen::piped(bytes);
prop_assert_eq!((seen.files, seen.damage), (whole.files, whole.damage));
            }
        }
    }

    #[test]
    fn flipped_bits_in_a_compressed_tar_are_reported_or_harmless(at: Index, bits in 1..=255_u8) {
        for compress in COMPRESSORS {
            let mut bytes = compress(&tar(&sample()));
            let at = 10 + at.index(bytes.len() - 10);
            bytes[at] ^= bits;
            let seen = Seen::piped(&bytes);
            prop_assert!(seen.files == sample() || !seen.damage.is_empty());
        }
    }

    #[test]
    fn flipped_bits_never_lose_a_file_silently(at: Index, bits in 1..=255_u8) {
        for bytes in &*WRAPPINGS {
            let mut bytes = bytes.clone();
            let at = at.index(bytes.len());
            bytes[at] ^= bits;
            let seen = Seen::piped(&bytes);
            let is_unrecognised = seen.paths() == [""];
            prop_assert!(seen.files.len() == 4 || !seen.damage.is_empty() || is_unrecognised);
        }
    }
}

#[test]
fn cut_in_a_trailer_or_index_is_reported_with_all_files_read() {
    for bytes in &*WRAPPINGS {
        for lost in 1..=4 {
            let seen = Seen::piped(&bytes[..bytes.len() - lost]);
            seen.assert_damage("", "archive ends too early", true);
            assert!(seen.files == sample());
        }
    }
}

#[test]
fn cut_between_members_is_reported() {
    let bytes = tar(&[file("a", "1"), file("b", "2")]);
    for bytes in [&bytes[..1024], &gzip(&bytes[..1024])] {
        let seen = Seen::piped(bytes);
        seen.assert_damage("", "archive ends too early", true);
        assert_eq!(seen.files, [file("a", "1")]);
    }
}

#[test]
fn every_byte_before_a_cut_is_delivered() {
    let text = log(20_000);
    let seen = Seen::piped(&tar(&[file("a", &text)])[..512 + 300_001]);
    seen.assert_damage("a", "archive ends in the middle of this file", true);
    assert!(seen.files == [file("a", &text[..300_001])]);
    assert_eq!(seen.partial, ["a"]);
}

#[test]
fn cut_in_a_member_that_is_passed_over_is_reported() {
    let bytes = tar(&[file("unwanted", log(20_000))]);
    Seen::of(&Input::Files(vec![file("in", &bytes[..100_000])])).assert_damage(
        "in/unwanted",
        "archive ends in the middle",
        true,
    );
}

#[test]
fn cut_through_many_layers_names_the_innermost_file() {
    let inner = gzip(&tar(&[file("journal.gz", gzip(&log(20_000)))]));
    let bytes = gzip(&zip(&[file("inner", inner)]));
    let seen = Seen::piped(&bytes[..bytes.len() / 2]);
    seen.assert_damage("inner/journal.gz", "archive ends in the middle", true);
    assert!(seen.files[0].1.starts_with(&log(5000)));
}

#[test]
fn wrong_checksum_is_reported_with_all_files_read() {
    for (compress, from_end) in COMPRESSORS.into_iter().zip([6, 10, 2, 2]) {
        let mut bytes = compress(&tar(&sample()));
        let at = bytes.len() - from_end;
        bytes[at] ^= 1;
        let seen = Seen::piped(&bytes);
        seen.assert_damage("", "fails its checksum", true);
        assert!(seen.files == sample());
    }
}

#[test]
fn cut_member_of_a_sound_archive_hides_files_only_if_it_is_an_archive() {
    let text = log(5000);
    for (member, path, hides_files) in
        [(gzip(&text), "cut", false), (gzip(&tar(&[file("a", &text)])), "cut/a", true)]
    {
        let files = [file("cut", &member[..member.len() / 2]), file("next", "1")];
        for bytes in wrappings(&files) {
            let seen = Seen::piped(&bytes);
            seen.assert_damage(path, "ends in the middle of this file", hides_files);
            assert_eq!(seen.partial, [path]);
            assert!(seen.files[0].1.starts_with(&log(1000)));
            assert_eq!(seen.files[1], files[1]);
        }
    }
}

#[test]
fn tar_goes_on_after_a_corrupt_header() {
    let mut bytes = tar(&[file("a", "1"), file("b", "2"), file("c", "3")]);
    bytes[1024] ^= 1;
    let seen = Seen::piped(&bytes);
    seen.assert_damage("", "corrupt header", true);
    assert_eq!(seen.paths(), ["a", "c"]);
}

#[test]
fn zip_goes_on_after_a_wrong_checksum() {
    let mut bytes = zip(&[file("a", "1\n"), file("b", "2\n")]);
    bytes[14] ^= 1;
    let seen = Seen::piped(&bytes);
    seen.assert_damage("a", "fails its checksum", false);
    assert_eq!(seen.partial, ["a"]);
    assert_eq!(seen.paths(), ["a", "b"]);
}
