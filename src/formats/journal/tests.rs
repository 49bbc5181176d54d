//! Whole journals: the files that systemd wrote in `testdata/journals`, and damaged copies.

use std::io::{self, Read};
use std::path::Path;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::structured::Structured::{self, Export, Json, Native, Verbose};
use super::*;
use crate::base::time::Time;

const STRUCTURED: [(&str, Structured); 10] = [
    ("json.json", Json),
    ("json-all.json", Json),
    ("json-pretty.json", Json),
    ("json-seq.json", Json),
    ("json-sse.json", Json),
    ("verbose.log", Verbose),
    ("export.export", Export),
    ("rhel8-xz.journal.xz", Native),
    ("rhel8-lz4.journal.xz", Native),
    ("rhel9.journal.xz", Native),
];

static CONTENTS: LazyLock<[Vec<u8>; 10]> = LazyLock::new(|| STRUCTURED.map(|(name, _)| load(name)));

fn load(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata/journals");
    let bytes = std::fs::read(folder.join(name)).unwrap();
    if !name.ends_with(".xz") {
        return bytes;
    }
    let mut bytes = liblzma::decode_all(&*bytes).unwrap();
    // Most of the zeros that the file was preallocated with.
    bytes.truncate(number_at(&bytes, 136) + 4096);
    bytes
}

fn load_text(name: &str) -> String {
    String::from_utf8(load(name)).unwrap()
}

fn number_at(bytes: &[u8], offset: usize) -> usize {
    u64::from_le_bytes(*bytes[offset..].first_chunk().unwrap()) as usize
}

fn convert(form: Structured, mut content: impl Read) -> (String, Option<String>) {
    let mut text = Vec::new();
    let error = as_text(form, &mut content).read_to_end(&mut text).err();
    (String::from_utf8(text).unwrap(), error.map(|error| error.to_string()))
}

#[test]
fn every_text_form_gives_the_same_entries() {
    let reference = load_text("short-iso-precise.log");
    let forms = "short short-precise short-iso short-full short-full-berlin short-unix with-unit \
        short-monotonic short-delta short-de_DE short-fr_FR short-ja_JP node-logs rsyslog rsyslog-iso";
    for form in forms.split(' ') {
        let text = load_text(&format!("{form}.log"));
        assert!(is_text_journal(text.as_bytes()), "{form}");
        assert_eq!(structured(text.as_bytes()), None, "{form}");
        let [found, expected] = [&text, &reference].map(|text| {
            text.lines().map(header).filter(|line| line.host.is_some()).collect::<Vec<_>>()
        });
        assert_eq!(found.len(), 34, "{form}");
        for (found, expected) in found.into_iter().zip(expected) {
            let time = |line: Header| line.stamp?.resolve(Time::parse("2024-03-06T00:00:00Z"));
            let has_time = !matches!(form, "short-monotonic" | "short-delta");
            assert_eq!(time(found), time(expected).filter(|_| has_time), "{form}");
            let identifier = match (form, expected.identifier) {
                ("with-unit", Some("kubenswrapper")) => Some("kubelet"),
                ("with-unit", Some("systemd")) => Some("init.scope"),
                (_, identifier) => identifier,
            };
            assert_eq!((found.host, found.identifier), (Some("node-a"), identifier), "{form}");
            assert_eq!(found.body.split("#012").next(), Some(expected.body), "{form}");
        }
    }
    assert!(!is_text_journal(&load("cat.log")));
}

#[test]
fn every_structured_form_reads_as_journalctl_prints_it() {
    let reference = load_text("short-iso-precise.log");
    let long = reference.lines().map(|line| header(line).body).max_by_key(|body| body.len());
    for ((name, form), content) in STRUCTURED.into_iter().zip(&*CONTENTS) {
        assert_eq!(structured(&content[..8192]), Some(form), "{name}");
        let mut expected = match form {
            Verbose => reference.replace(": ready", ": [14B blob data]"),
            _ => reference.replace("[12B blob data]", "greeting \u{fffd}\u{fffd}\u{fffd}"),
        };
        let mut error = None;
        if form == Json && name != "json-all.json" {
            error = Some("a long message is missing; run journalctl with --all".to_owned());
            let omitted = "[long message left out: run journalctl with --all]";
            expected = expected.replace(long.unwrap(), omitted);
        }
        assert_eq!(convert(form, &**content), (expected, error), "{name}");
    }
}

#[test]
fn a_file_that_windows_saved_reads_the_same() {
    for ((name, form), content) in STRUCTURED.into_iter().zip(&*CONTENTS) {
        if form != Native {
            let lines: Vec<_> = content.trim_ascii_end().split(|&byte| byte == b'\n').collect();
            let saved = lines.join(&b"\r\n"[..]);
            assert_eq!(structured(&saved), Some(form), "{name}");
            assert_eq!(convert(form, &*saved), convert(form, &**content), "{name}");
        }
    }
}

#[test]
fn other_json_is_no_journal() {
    for text in [
        r#"{"level":"info","msg":"\"__CURSOR\" moved"}"#,
        "{\n\"kind\": \"Pod\",\n\"data\": {\n\"_BOOT_ID\": \"a\"\n}\n}",
        "",
    ] {
        assert_eq!(structured(text.as_bytes()), None, "{text}");
    }
}

#[test]
fn a_damaged_json_entry_costs_only_itself() {
    for name in ["json.json", "json-pretty.json"] {
        let whole = load_text(name);
        let (text, error) = convert(Json, whole.replace("Shutting down.\"", "Shut").as_bytes());
        let expected = convert(Json, whole.as_bytes()).0;
        assert!(text.lines().eq(expected.lines().filter(|line| !line.contains("Shutting"))));
        assert!(error.unwrap().starts_with("line "), "{name}");
    }
}

#[test]
fn invalid_utf8_does_not_cost_a_json_entry() {
    let (text, error) = convert(Json, &b"{\"MESSAGE\":\"caf\xe9\"}"[..]);
    assert!(text.ends_with(": caf\u{fffd}\n") && error.is_none(), "{text}");
}

#[test]
fn a_last_entry_without_its_message_shows_a_cut() {
    for (name, form) in [("export.export", Export), ("verbose.log", Verbose)] {
        let content = load(name);
        let cut = memchr::memmem::rfind(&content, b"MESSAGE").unwrap();
        let error = convert(form, &content[..cut]).1;
        assert!(error.unwrap().contains("cut short"), "{name}");
    }
}

#[test]
fn odd_fields_still_make_one_well_formed_entry() {
    let json = br#"{"MESSAGE":["a",[98,10]],"_HOSTNAME":["h\n","i"],"_COMM":"x y","SYSLOG_PID":7,"__REALTIME_TIMESTAMP":"9000000","_SOURCE_REALTIME_TIMESTAMP":"1000002"}
        {"PRIORITY":"6"}
        {"MESSAGE":"","_HOSTNAME":"h","__REALTIME_TIMESTAMP":"18446744073709551615"}"#;
    let expected = format!(
        "1970-01-01T00:00:01.000002+0000 h xy[7]: a\n{:41}b\n\
         1970-01-01T00:00:00.000000+0000 h unknown: \n",
        ""
    );
    assert_eq!(convert(Json, &json[..]), (expected, None));
}

#[test]
fn what_is_past_a_limit_is_named_and_the_rest_is_read() {
    let filler = |byte, mebibytes: u64| io::repeat(byte).take(mebibytes << 20);
    let next = &b"\n{\"MESSAGE\":\"next\"}"[..];
    let nested = b"{\"MESSAGE\":".chain(filler(b'[', 1));
    let length = (17_u64 << 20).to_le_bytes();
    let long = b"MESSAGE\n".chain(&length[..]).chain(filler(b'x', 17));
    for ((text, error), cause) in [
        (convert(Json, filler(b'x', 65).chain(next)), "longer than 64 MiB"),
        (convert(Json, nested.chain(next)), "not a valid JSON entry"),
        (convert(Export, long.chain(&b"\n\nMESSAGE=next"[..])), "cut to its first 16 MiB"),
    ] {
        assert!(text.ends_with(": next\n"), "{cause}");
        assert!(error.unwrap().contains(cause), "{cause}");
    }
}

#[test]
fn a_failed_read_comes_after_the_entries_before_it() {
    struct Failing;
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the archive ends early"))
        }
    }
    for ((name, form), content) in STRUCTURED.into_iter().zip(&*CONTENTS) {
        let unread = if form == Native { 6000 } else { 2000 };
        let (text, error) = convert(form, content[..content.len() - unread].chain(Failing));
        assert!(text.contains("command failed"), "{name}");
        assert_eq!(error.as_deref(), Some("the archive ends early"), "{name}");
    }
}

#[test]
fn a_damaged_native_file_says_what_is_wrong() {
    let whole = load("rhel8-lz4.journal.xz");
    let objects = std::iter::successors(Some(number_at(&whole, 88)), |&offset| {
        Some(offset + number_at(&whole, offset + 8).next_multiple_of(8))
    });
    let first = |kind: [u8; 2]| objects.clone().find(|&at| whole[at..].starts_with(&kind)).unwrap();
    let (entry, compressed) = (first([3, 0]), first([1, 2]));
    for (offset, value, cause, keeps_later_entries) in [
        (12, 32, "(flags 0x20); convert it with `journalctl --file FILE -o export`", false),
        (88, 8, "header is damaged", false),
        (entry + 8, 0, "damaged at byte", false),
        (entry + 8, u64::MAX, "damaged at byte", false),
        (entry + 64, 12345, "refers to a field that is not there", true),
        (compressed + 64, 1 << 40, "over 16 MiB", true),
        (compressed + 64, 100, "lz4 block is damaged", true),
    ] {
        let mut damaged = whole.clone();
        damaged[offset..offset + 8].copy_from_slice(&u64::to_le_bytes(value));
        let (text, error) = convert(Native, &*damaged);
        assert!(error.as_ref().unwrap().contains(cause), "{error:?}");
        assert_eq!(text.contains("command failed"), keeps_later_entries, "{cause}");
    }
}

#[test]
fn a_native_decompression_bomb_is_refused() {
    for (name, cause) in
        [("MESSAGE=", "256 MiB of distinct text"), ("OTHER=", "100 times its size")]
    {
        let plain = name.as_bytes().chain(io::repeat(b'x').take(15 << 20));
        let packed = zstd::encode_all(plain, 1).unwrap();
        let size = 72 + packed.len() as u64;
        let mut data =
            [&[1, 4, 0, 0, 0, 0, 0, 0], &size.to_le_bytes(), &[0; 56][..], &packed].concat();
        data.resize(data.len().next_multiple_of(8), 0);
        let mut file = load("rhel9.journal.xz");
        // The first object is a small hash table, and the second one a large one.
        let second = number_at(&file, 88) + number_at(&file, number_at(&file, 88) + 8);
        file.truncate(second + number_at(&file, second + 8));
        file[136..144].copy_from_slice(&(1_u64 << 30).to_le_bytes());
        file.extend(data.repeat(100));
        assert!(convert(Native, &*file).1.unwrap().contains(cause), "{cause}");
    }
}

/// Hands over at most so many bytes at a time.
struct Chunks<'a>(&'a [u8], usize);

impl Read for Chunks<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(self.1 as u64).read(buffer)
    }
}

fn any_fixture() -> impl Strategy<Value = (Structured, usize)> {
    (0..STRUCTURED.len()).prop_map(|index| (STRUCTURED[index].1, index))
}

/// A place among the entries, which in a native file come after megabytes of hash table.
fn among_entries(content: &[u8], place: Index) -> usize {
    content.len() - 1 - place.index(content.len().min(32 << 10))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_cut_keeps_the_entries_before_it((form, index) in any_fixture(), place: Index) {
        let content = &CONTENTS[index];
        let cut = among_entries(content, place);
        let whole = convert(form, &**content).0;
        let (text, error) = convert(form, &content[..cut]);
        // Fields that are lines have no end mark, so the last entry may be a part of itself.
        let unsure = usize::from(matches!(form, Export | Verbose));
        let entries: Vec<_> = text.lines().filter(|line| line.starts_with("2024")).collect();
        let sure = &entries[..entries.len().saturating_sub(unsure)];
        let whole_entries: Vec<_> = whole.lines().filter(|line| line.starts_with("2024")).collect();
        prop_assert!(whole_entries.starts_with(sure));
        if form == Native {
            prop_assert!(error.is_some() || text == whole);
        } else {
            let begun = memchr::memmem::find_iter(&content[..cut], b";x=").count();
            prop_assert!(entries.len() + 1 >= begun);
        }
    }

    #[test]
    fn chunk_boundaries_change_nothing((form, index) in any_fixture(), size in 1..300_usize) {
        let content = &*CONTENTS[index];
        let (start, end) = content.split_at(content.len().saturating_sub(32 << 10));
        prop_assert_eq!(convert(form, start.chain(Chunks(end, size))), convert(form, content));
    }

    #[test]
    fn changed_bytes_give_only_well_formed_lines(
        (form, index) in any_fixture(),
        changes: Vec<(Index, u8)>,
    ) {
        let mut content = CONTENTS[index].clone();
        for (place, byte) in changes {
            let place = among_entries(&content, place);
            content[place] = byte;
        }
        for line in convert(form, &*content).0.lines() {
            prop_assert!(line.starts_with(' ') || marker(line).is_some() || header(line).body != line);
        }
    }

    #[test]
    fn arbitrary_bytes_are_no_journal(bytes: Vec<u8>, form in select(&[Json, Verbose, Export, Native][..])) {
        prop_assert!(structured(&bytes).is_none() && !is_text_journal(&bytes));
        prop_assert_eq!(convert(form, &*bytes).0, "");
        prop_assert!(convert(Native, b"LPKSHHRH".chain(&*bytes)).1.is_some());
    }

    #[test]
    fn a_body_is_always_the_end_of_its_line(
        start in select(&[
            "Mär 05 07:08:09 a b[1]: E0305 07:08:09.1 1 f.go:8] x",
            "Tue 2024-02-29 07:08:09 +03 a b: time=\"2024-03-05T07:08:09Z\" level=error msg=\"x\"",
            "9999-12-31T23:59:60.123456-23:59 stderr F {\"level\":\"error\",\"msg\":\"x\"}",
            "[ 1.5 < 0.1 >] a kernel: ovs|1|a|ERR|x",
            "-- Logs begin at Tue 2024-03-05 06:00:00 UTC. --",
        ][..]),
        insert in "[ 0-9:\"\\\\é月]{0,3}",
    ) {
        for (place, _) in start.char_indices() {
            let (before, after) = start.split_at(place);
            for line in [format!("{before}{insert}"), format!("{before}{insert}{after}")] {
                let Header { stamp, body, .. } = header(&line);
                prop_assert!(line.ends_with(body));
                prop_assert!(message(body).len() <= body.len());
                let _ = (level(body), marker(&line), stamp.map(Stamp::nominal));
            }
        }
    }
}
