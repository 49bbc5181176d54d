//! Entry points for the targets in `fuzz/`. Each panics if a parser breaks one of its promises.

use std::cmp::Ordering;
use std::hint::black_box;
use std::io::{self, Read};
use std::sync::LazyLock;

use crate::base::pattern::{Glob, Pattern};
use crate::base::time::Time;
use crate::base::version::{Range, Version};
use crate::catalog::plan::{LogsPlace, Place, Plan, Watch};
use crate::cluster::snapshot::{Container, Instance, Origin};
use crate::formats::archive::{self, Damage, Input, Visitor};
use crate::formats::document;
use crate::formats::journal;
use crate::formats::paste;
use crate::ingest::logs::{self, Chunks, DigestMerger, Matchers};

/// A few bytes may rightly unpack to gigabytes, which would only slow the search.
const MOST_READ: u64 = 1 << 20;

/// No member's path leaves the input.
pub fn archive(bytes: &[u8]) {
    struct Reader;
    impl Visitor for Reader {
        fn wants(&mut self, path: &str) -> bool {
            !path.ends_with('~')
        }
        fn file(&mut self, path: &str, content: &mut dyn Read) {
            assert!(path.split('/').all(|part| !matches!(part, "" | "..")), "{path:?}");
            let _ = io::copy(&mut content.take(MOST_READ), &mut io::sink());
        }
        fn damage(&mut self, damage: Damage) {
            assert!(!damage.reason.is_empty());
        }
    }
    black_box(archive::describe(bytes));
    let input = Input::Files(vec![("input".into(), bytes.to_vec())]);
    archive::walk(&input, &mut Reader).expect("memory can always be opened");
}

/// The fast YAML reader agrees with the reference, and an error is one line.
pub fn document(bytes: &[u8]) {
    let error = document::parse(bytes, &[("metadata", "managedFields")]).error;
    assert!(error.is_none_or(|error| !error.contains('\n')));
    document::agreement::check_stream(bytes);
}

/// Every object has a kind and a name, and starts on a line of the text.
pub fn paste(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let lines = 1..=text.split(['\n', '\r']).count() as u64;
    for pasted in paste::read(&text).objects {
        assert!(lines.contains(&pasted.line), "{pasted:?}");
        assert!(pasted.object.text("kind").is_some(), "{pasted:?}");
        assert!(!pasted.object.at("metadata.name").is_null(), "{pasted:?}");
    }
}

/// Any line can be taken apart, and chunks of any size hold each byte once.
pub fn log(bytes: &[u8]) {
    black_box(journal::is_text_journal(bytes));
    String::from_utf8_lossy(bytes).lines().for_each(line);

    let size = 1 + 16 * usize::from(bytes.last().copied().unwrap_or(0)) + bytes.len() / 8;
    let (namespace, pod, name) = ("a".into(), "b".into(), "c".into());
    let container = Container { namespace, pod, name, instance: Instance::Current };
    let origin = match bytes.len() % 3 {
        0 => Origin::Container(container),
        1 => Origin::Journal { unit: None, node: None },
        _ => Origin::Text,
    };
    static MATCHERS: LazyLock<Matchers> = LazyLock::new(|| Matchers::new(&PLAN));
    let (mut owned, mut merger) = (Vec::new(), DigestMerger::new());
    for chunk in Chunks::with_size(bytes, size) {
        owned.extend_from_slice(&chunk.bytes[chunk.own.clone()]);
        merger.add(chunk.index, logs::digest(&chunk, &origin, &MATCHERS));
    }
    assert_eq!(owned, bytes);
    black_box(merger.finish());
}

static PLAN: LazyLock<Plan> = LazyLock::new(|| {
    let pattern = |source| Pattern::new(source).expect("the pattern is valid");
    let any_container = LogsPlace { namespace: Glob::new("*"), pod: None, container: None };
    let unit = Place::Unit { name: "kubelet".into(), identifiers: vec!["hyperkube".into()] };
    let watch = |source, followed_by: Option<&'static str>| Watch {
        is_users: true,
        patterns: vec![pattern(source)],
        unless: None,
        followed_by: followed_by.map(pattern),
        per: vec!["what".into()],
        places: vec![Place::Logs(any_container.clone()), unit.clone()],
    };
    let mut plan = Plan::default();
    plan.watches = vec![watch("failed (?<what>[a-z]+)", None), watch("panic", Some("main"))];
    plan
});

fn line(line: &str) {
    let header = journal::header(line);
    black_box(header.stamp.map(|stamp| (stamp.nominal(), stamp.resolve(Time::parse(line)))));
    black_box((journal::level(header.body), journal::message(header.body), journal::marker(line)));
    let (first, second) = line.split_once(' ').unwrap_or((line, line));
    if let Some(version) = Version::parse(first) {
        black_box(Range::parse(second).map(|range| range.contains(&version)).ok());
        if let Some(other) = Version::parse(second) {
            assert_eq!(version.compare(&other), other.compare(&version).map(Ordering::reverse));
        }
    }
}

/// A structured or native journal becomes whole lines.
pub fn journal(mut bytes: &[u8]) {
    let Some(form) = journal::structured(bytes) else { return };
    let mut text = Vec::new();
    let _ = journal::as_text(form, &mut bytes).take(MOST_READ).read_to_end(&mut text);
    assert!(text.len() as u64 == MOST_READ || text.last().is_none_or(|byte| *byte == b'\n'));
}
