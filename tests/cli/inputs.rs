//! The same facts give the same diagnosis in any wrapping, encoding and form.

use std::io::{Cursor, Write};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::support::{Files, Scratch, gzip, report, run_with_stdin, sample, tar};

pub const STUCK: &str = "etcd-member-ip-migration-failed";
pub const KUBELET: &str = "kubelet-runtime-api-mismatch";

/// A report without what depends on the wrapping: paths, and problems with them.
pub fn diagnosis(mut report: Value) -> Value {
    for finding in report["findings"].as_array_mut().unwrap() {
        for evidence in finding["evidence"].as_array_mut().unwrap() {
            evidence["file"].take();
            // The test of invalid bytes adds a last line.
            evidence["after"].take();
        }
    }
    json!([report["cluster"], report["verdict"], report["findings"], report["coverage"]["rules"]])
}

pub fn problems(report: &Value) -> Vec<String> {
    let text = |problem: &Value| {
        format!("{}: {}", problem["file"].as_str().unwrap(), problem["reason"].as_str().unwrap())
    };
    report["coverage"]["problems"].as_array().unwrap().iter().map(text).collect()
}

pub fn finding<'a>(report: &'a Value, rule: &str) -> Option<&'a Value> {
    report["findings"].as_array().unwrap().iter().find(|finding| finding["rule"] == rule)
}

/// The report of these bytes, in a file whose name gives nothing away.
pub fn report_of(bytes: &[u8]) -> Value {
    report([Scratch::new().file("attachment", bytes)])
}

pub fn file(path: &str, content: impl AsRef<[u8]>) -> (String, Vec<u8>) {
    (path.to_owned(), content.as_ref().to_vec())
}

pub fn below(folder: &str, files: &Files) -> Files {
    files.iter().map(|(path, content)| file(&format!("{folder}/{path}"), content)).collect()
}

pub fn journal(name: &str) -> Vec<u8> {
    std::fs::read(format!("testdata/journals/{name}")).unwrap()
}

/// The objects of a sample as one YAML stream.
pub fn dump(name: &str) -> Vec<u8> {
    sample(name)
        .into_iter()
        .filter(|file| file.0.ends_with(".yaml"))
        .flat_map(|file| file.1)
        .collect()
}

pub fn zip(files: &Files) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, content) in files {
        archive.start_file(path, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn xz(bytes: &[u8]) -> Vec<u8> {
    liblzma::encode_all(bytes, 0).unwrap()
}

pub fn zstd(bytes: &[u8]) -> Vec<u8> {
    zstd::encode_all(bytes, 1).unwrap()
}

pub fn bzip2(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = bzip2::write::BzEncoder::new(Vec::new(), bzip2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn each(files: &Files, change: impl Fn(&[u8]) -> Vec<u8>) -> Files {
    files.iter().map(|(path, content)| file(path, change(content))).collect()
}

fn renamed(files: &Files, change: impl Fn(&str) -> String) -> Files {
    files.iter().map(|(path, content)| file(&change(path), content)).collect()
}

/// If they were read, these twins would report a second kubelet.
fn with_macos_twins(files: &Files) -> Files {
    let other = during_the_update("short.log").replace("worker-0", "worker-1");
    let twins = ["._timestamp", "host_service_logs/masters/._kubelet_service.log", "__MACOSX/a"];
    [files.clone(), twins.map(|path| file(path, &other)).into()].concat()
}

type Wrapping = (&'static str, fn(&Files) -> Vec<u8>);

const WRAPPINGS: &[Wrapping] = &[
    ("tar", tar),
    ("zip", zip),
    ("gzip", |files| gzip(&tar(files))),
    ("gzip in several members", |files| tar(files).chunks(5000).flat_map(gzip).collect()),
    ("xz", |files| xz(&tar(files))),
    ("zstd", |files| zstd(&tar(files))),
    ("bzip2", |files| bzip2(&tar(files))),
    ("each file in gzip", |files| tar(&each(files, gzip))),
    ("nested", |files| {
        let inner = vec![file("a", xz(&zip(files)))];
        zip(&vec![file("case/b", zstd(&bzip2(&gzip(&tar(&inner)))))])
    }),
    ("below other folders", |files| tar(&below("./var/lib/ci/artifacts/upload 1", files))),
    ("zip from PowerShell", |files| zip(&renamed(files, |path| path.replace('/', "\\")))),
    ("tar from macOS", |files| tar(&with_macos_twins(files))),
    ("twice", |files| tar(&[below("a", files), below("b", files)].concat())),
];

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

fn crlf(bytes: &[u8]) -> String {
    text(bytes).replace('\n', "\r\n")
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

type Encoding = (&'static str, fn(&[u8]) -> Vec<u8>);

const ENCODINGS: &[Encoding] = &[
    ("CRLF", |bytes| crlf(bytes).into()),
    ("byte-order mark", |bytes| [b"\xef\xbb\xbf", bytes].concat()),
    ("PowerShell", |bytes| utf16(&format!("\u{feff}{}", crlf(bytes)), u16::to_le_bytes)),
    ("UTF-16BE", |bytes| utf16(&format!("\u{feff}{}", text(bytes)), u16::to_be_bytes)),
    ("invalid UTF-8", |bytes| [bytes, b"# caf\xe9 \xff\xfe\n"].concat()),
    ("NUL bytes", |bytes| [bytes, &[0; 600]].concat()),
    ("no final newline", |bytes| bytes.trim_ascii_end().into()),
];

/// These happen only to a file that a person handled.
const RETYPINGS: &[Encoding] = &[
    ("CR", |bytes| text(bytes).replace('\n', "\r").into()),
    ("copied from a web page", |bytes| text(bytes).replace(' ', "\u{a0}").into()),
];

/// A journal as a node of the stuck cluster would have written it.
pub fn during_the_update(name: &str) -> String {
    let moves = [("2024-03-05", "2020-03-12"), ("Mar 05", "Mar 12"), ("node-a", "worker-0")];
    moves.iter().fold(text(&journal(name)).to_owned(), |text, (from, to)| text.replace(from, to))
}

/// A gather whose diagnosis needs its objects, its clock and a journal.
fn gather() -> Files {
    let kubelet = during_the_update("node-logs.log");
    let kubelet = file("host_service_logs/masters/kubelet_service.log", kubelet);
    [sample("stuck-update"), vec![kubelet]].concat()
}

fn gather_diagnosis() -> Value {
    let plain = report([Scratch::new().folder("gather", &gather())]);
    assert!(
        finding(&plain, STUCK).is_some() && finding(&plain, KUBELET).is_some(),
        "{}",
        plain["verdict"]
    );
    diagnosis(plain)
}

#[test]
fn every_wrapping_gives_the_same_diagnosis_from_a_file_or_a_pipe() {
    let (files, expected) = (gather(), gather_diagnosis());
    for (name, wrap) in WRAPPINGS {
        let bytes = wrap(&files);
        for report in [report_of(&bytes), run_with_stdin(["-f", "json", "-"], &bytes).json()] {
            assert_eq!(report["inputs"][0]["kind"], "must-gather", "{name}");
            assert_eq!(problems(&report), [""; 0], "{name}");
            assert_eq!(diagnosis(report), expected, "{name}");
        }
    }
}

#[test]
fn every_encoding_of_a_gather_gives_the_same_diagnosis() {
    let (files, expected) = (gather(), gather_diagnosis());
    for (name, encode) in ENCODINGS {
        let report = report_of(&tar(&each(&files, encode)));
        assert_eq!(problems(&report), [""; 0], "{name}");
        assert_eq!(diagnosis(report), expected, "{name}");
    }
}

#[test]
fn utf16_with_no_mark_is_named_as_unread() {
    for path in ["host_service_logs/masters/crio_service.log", "namespaces/a/core/pods.yaml", "x"] {
        let wide = file(path, utf16("apiVersion: v1\nitems: []\n", u16::to_le_bytes));
        let problems = &report_of(&tar(&[gather(), vec![wide]].concat()))["coverage"]["problems"];
        assert_eq!(problems[0]["file"], path);
        assert!(problems[0]["reason"].to_string().contains("save it as UTF-8"), "{problems}");
    }
}

#[test]
fn a_skipped_name_counts_only_inside_its_bundle() {
    let expected = gather_diagnosis();
    let other_cluster = br#"{"metadata": {"name": "version"}, "spec": {"clusterID": "old"}}"#;
    let stored = file("insights-data/unpacked/config/version.json", other_cluster);
    let files = [gather(), vec![stored]].concat();
    for name in ["audit_logs", "insights-data", "web_hooks/case", "rendered-assets", "usr/share"] {
        let report = report_of(&tar(&below(name, &files)));
        assert_eq!(problems(&report), [""; 0], "{name}");
        assert_eq!(diagnosis(report), expected, "{name}");
    }
    let packed = vec![file("audit_logs/gather.tar.gz", gzip(&tar(&files)))];
    assert_eq!(diagnosis(report_of(&tar(&packed))), expected);
}

#[test]
fn every_encoding_of_a_single_file_gives_the_same_diagnosis() {
    let ticket =
        [b"It is stuck.\n\n$ oc get clusterversion,co -o yaml\n", &dump("stuck-update")[..]];
    let files =
        [(dump("stuck-update"), STUCK), (ticket.concat(), STUCK), (journal("short.log"), KUBELET)];
    for (bytes, rule) in files {
        let plain = report_of(&bytes);
        assert_eq!(plain["findings"][0]["rule"], rule);
        let expected = diagnosis(plain);
        for (name, encode) in ENCODINGS.iter().chain(RETYPINGS) {
            assert_eq!(diagnosis(report_of(&encode(&bytes))), expected, "{name}");
        }
    }
}

#[test]
fn a_prompt_above_a_document_does_not_make_its_good_conditions_bad() {
    let operator = serde_json::json!({
        "apiVersion": "config.openshift.io/v1",
        "kind": "ClusterOperator",
        "metadata": {"name": "dns"},
        "status": {"conditions": [{"type": "Degraded", "status": "False", "message": "was: no space left on device"}]},
    });
    let forms = [serde_yaml::to_string(&operator).unwrap(), format!("{operator:#}")];
    for form in forms {
        let rules = |text: String| report_of(text.as_bytes())["findings"].as_array().unwrap().len();
        assert_eq!(rules(format!("$ oc get co dns\n{form}\n")), 0);
        assert_ne!(
            rules(format!("$ oc get co dns\n{form}\nAnd then:\nno space left on device\n")),
            0
        );
    }
}

#[test]
fn every_form_of_journal_gives_the_same_finding() {
    let is_journal =
        |name: &str| ![".sh", ".py", ".gitattributes"].iter().any(|ending| name.ends_with(ending));
    let forms: Files = sample("journals").into_iter().filter(|file| is_journal(&file.0)).collect();
    assert!(forms.len() >= 27);
    for (name, bytes) in forms {
        let report =
            run_with_stdin(["-f", "json", "--at", "2024-03-05T08:00:00Z", "-"], &bytes).json();
        let found = finding(&report, KUBELET).unwrap_or_else(|| panic!("{name}: {report:#}"));
        let (host, time) = match name.as_str() {
            "cat.log" => (None, None),
            "short-monotonic.log" | "short-delta.log" => (Some("node-a"), None),
            _ => (Some("node-a"), Some("2024-03-05T07:08:49Z")),
        };
        assert_eq!(found["subjects"][0]["name"].as_str(), host, "{name}");
        assert!(time.is_none() || found["last_seen"].as_str() == time, "{name}: {found:#}");
        assert_eq!((&found["status"], &found["count"]), (&json!("active"), &json!(5)), "{name}");
        // Without `--all`, journalctl leaves the long message out of its JSON.
        let lacks_a_message = name.ends_with(".json") && name != "json-all.json";
        let missing = "-: a long message is missing; run journalctl with --all";
        assert_eq!(problems(&report), Vec::from_iter(lacks_a_message.then_some(missing)), "{name}");
    }
}

#[test]
fn json_entries_may_be_in_an_array_or_a_code_fence() {
    let lines = journal("json-all.json");
    let entries: Value = text(&lines).lines().map(|line| line.parse::<Value>().unwrap()).collect();
    let expected = diagnosis(report_of(&lines));
    for form in [format!("{entries:#}"), format!("```json\n{}```\n", text(&lines))] {
        let report = report_of(form.as_bytes());
        assert_eq!(problems(&report), [""; 0]);
        assert_eq!(diagnosis(report), expected);
    }
}

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(4);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

#[test]
fn the_order_of_members_changes_no_byte_of_the_report() {
    let output = |files: &Files| run_with_stdin(["-f", "json", "-"], &tar(files)).stdout;
    let files = [gather(), below("copy", &gather()), below("other", &sample("healthy"))].concat();
    let expected = output(&files);
    assert!(expected.contains(STUCK));
    proptest!(seeded(12), |(shuffled in Just(files).prop_shuffle())| {
        prop_assert_eq!(&output(&shuffled), &expected);
    });
}
