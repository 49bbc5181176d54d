use ::tar::{EntryType, Header};

use super::*;
use crate::formats::archive::limits::{MAX_NAME, MAX_TAR_HEADER};

/// A header and its content, with the name taken as it is.
fn entry(mut header: Header, kind: EntryType, name: &str, content: &[u8]) -> Vec<u8> {
    header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
    header.set_entry_type(kind);
    header.set_size(content.len() as u64);
    header.set_cksum();
    let mut bytes = [header.as_bytes(), content].concat();
    bytes.resize(bytes.len().next_multiple_of(512), 0);
    bytes
}

fn regular(name: &str, content: &[u8]) -> Vec<u8> {
    entry(Header::new_ustar(), EntryType::Regular, name, content)
}

fn pax(records: &[(&str, &str)]) -> Vec<u8> {
    let record = |(key, value): &(&str, &str)| {
        format!("{:08} {key}={value}\n", key.len() + value.len() + 11)
    };
    let content: String = records.iter().map(record).collect();
    entry(Header::new_ustar(), EntryType::XHeader, "pax", content.as_bytes())
}

fn walk_entries(entries: &[Vec<u8>]) -> Seen {
    Seen::piped(&[entries.concat(), vec![0; 1024]].concat())
}

#[test]
fn every_wrapping_gives_the_same_files_and_full_progress() {
    let mut files = sample();
    files.push(file("z.log", log(20_000)));
    for bytes in wrappings(&files) {
        let seen = Seen::piped(&bytes);
        seen.assert_whole(&files);
        assert_eq!(seen.meter.load(std::sync::atomic::Ordering::Relaxed), bytes.len() as u64);
    }
}

#[test]
fn nested_members_are_below_their_archive_whatever_its_name() {
    let inner = [file("x/journal.txt", gzip(b"text\n")), file("y.gz", "plain")];
    for inner in wrappings(&inner) {
        for outer in wrappings(&[file("case/data", &inner), file("last", "1")]) {
            Seen::piped(&outer).assert_whole(&[
                file("case/data/x/journal.txt", "text\n"),
                file("case/data/y.gz", "plain"),
                file("last", "1"),
            ]);
        }
    }
}

#[test]
fn unwanted_members_and_macos_twins_are_not_opened() {
    let files = [
        file("unwanted.tar", &gzip(&tar(&sample()))[..50]),
        file("unwanted.log", log(20_000)),
        file("a/._b.yaml", "x"),
        file("__MACOSX/a/c.yaml", "x"),
        file("a/b.yaml", "kept"),
    ];
    for bytes in wrappings(&files) {
        Seen::piped(&bytes).assert_whole(&files[4..]);
        Seen::of(&Input::Files(vec![file("in", bytes)]))
            .assert_whole(&[file("in/a/b.yaml", "kept")]);
    }
}

#[test]
fn members_that_were_read_in_part_do_not_disturb_the_next() {
    for bytes in wrappings(&[file("a", log(20_000)), file("b", "second")]) {
        let seen = Seen { read_limit: Some(4), ..Seen::default() };
        seen.after_reading(&*bytes).assert_whole(&[file("a", "line"), file("b", "seco")]);
    }
}

#[test]
fn member_paths_stay_below_their_archive() {
    let names = ["./a//b", "/etc/passwd", "../../c", "d/../e", "..", r"f\x2dg"];
    let seen = walk_entries(&names.map(|name| regular(name, b"x")));
    let expected = ["a/b", "etc/passwd", "c", "e", "unnamed", r"f\x2dg"];
    assert_eq!(seen.paths(), expected);
    Seen::piped(&zip(&[file(r"a\", ""), file(r".\a\b", "x")])).assert_whole(&[file("a/b", "x")]);
}

#[test]
fn tar_links_folders_and_devices_are_skipped() {
    use EntryType::{Char, Directory, Fifo, Link, Symlink};
    let mut entries = [Directory, Symlink, Link, Fifo, Char]
        .map(|kind| entry(Header::new_gnu(), kind, "other", b""))
        .to_vec();
    entries.extend([regular("old-folder/", b""), regular("a", b"x")]);
    walk_entries(&entries).assert_whole(&[file("a", "x")]);
}

#[test]
fn old_tar_is_recognised_even_if_a_name_looks_like_a_signature() {
    let old = entry(Header::new_old(), EntryType::Regular, "BZh91AY&SY", b"x");
    walk_entries(&[old]).assert_whole(&[file("BZh91AY&SY", "x")]);
}

#[test]
fn pax_gives_the_next_member_its_name_and_size() {
    let records = [("size", "1"), ("SCHILY.xattr.a", "1\n2"), ("path", "é/b")];
    walk_entries(&[pax(&records), regular("short", b"xy"), regular("c", b"z")])
        .assert_whole(&[file("é/b", "x"), file("c", "z")]);
}

#[test]
fn concatenated_tars_are_all_read_and_trailing_garbage_is_ignored() {
    let files = sample();
    Seen::piped(&[tar(&files[..2]), tar(&files[2..]), log(100)].concat()).assert_whole(&files);
}

#[test]
fn sparse_files_get_their_holes_back_or_are_named_as_unread() {
    let mut gnu = Header::new_gnu();
    let fields = gnu.as_gnu_mut().unwrap();
    fields.set_real_size(5);
    fields.sparse[0].set_offset(3);
    fields.sparse[0].set_length(2);
    let in_pax = [pax(&[("GNU.sparse.major", "1")]), regular("a", b"1\n3\n2\n")].concat();
    let seen = walk_entries(&[in_pax, entry(gnu, EntryType::GNUSparse, "b", b"xy")]);
    seen.assert_damage("a", "sparse file in pax format", true);
    assert_eq!(seen.files, [file("b", "\0\0\0xy")]);
}

#[test]
fn giant_header_or_name_is_reported_and_the_rest_is_read() {
    let giant = "x".repeat(MAX_TAR_HEADER as usize + 1);
    let long_name = entry(Header::new_gnu(), EntryType::GNULongName, "L", giant.as_bytes());
    for (header, path, reason) in [
        (long_name, "", "limit of 4 MiB"),
        (pax(&[("comment", &giant)]), "", "limit of 4 MiB"),
        (pax(&[("path", &giant[..=MAX_NAME])]), &giant[..100], "name is longer"),
    ] {
        let seen = walk_entries(&[header, regular("a", b"1"), regular("b", b"2")]);
        seen.assert_damage(path, reason, true);
        assert_eq!(seen.files.last(), Some(&file("b", "2")));
    }
}

#[test]
fn zip_descriptors_need_no_signature() {
    let mut bytes = zip_with(&sample(), CompressionMethod::Deflated, true, false);
    while let Some(at) = memchr::memmem::find(&bytes, b"PK\x07\x08") {
        bytes.drain(at..at + 4);
    }
    Seen::piped(&bytes).assert_whole(&sample());
}

#[test]
fn encrypted_zip_members_are_refused_once_and_the_rest_is_read() {
    let mut bytes = zip(&[file("a", "1"), file("b", "2"), file("c", "3")]);
    let headers: Vec<_> = memchr::memmem::find_iter(&bytes, b"PK\x03\x04").collect();
    for at in &headers[..2] {
        bytes[at + 6] |= 1;
    }
    let seen = Seen::piped(&bytes);
    seen.assert_damage("a", "encrypted", true);
    assert_eq!(seen.files, [file("c", "3")]);
}

#[test]
fn empty_zip_has_no_files() {
    Seen::piped(&zip(&[])).assert_whole(&[]);
}
