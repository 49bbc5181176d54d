//! Entry points for the targets in `fuzz/`. Each panics if a parser breaks one of its promises.

#[cfg(test)]
mod tests;

use std::cmp::Ordering;
use std::fs;
use std::hint::black_box;
use std::io::{self, Read};
use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::base::glob::Glob;
use crate::base::pattern::Pattern;
use crate::base::time::Time;
use crate::base::version::{Range, Version};
use crate::catalog::Catalog;
use crate::catalog::plan::{LogsPlace, Place, Plan, Watch};
use crate::cluster::snapshot::{Container, Instance, Origin};
use crate::formats::archive::{self, Damage, Input, Meter, Visitor};
use crate::formats::{document, journal, paste, tickets};
use crate::ingest::logs::{self, Chunks, DigestMerger, Matchers};
use crate::ingest::{self, Reading};

/// A few bytes may rightly unpack to gigabytes, which would only slow the search.
const MOST_READ: u64 = 1 << 20;

/// What a walk has met.
#[derive(Default)]
struct Walked {
    sizes: Vec<(String, u64)>,
    damage: Vec<Damage>,
}

impl Visitor for Walked {
    fn wants(&mut self, path: &str) -> bool {
        !path.ends_with('~')
    }

    fn file(&mut self, path: &str, content: &mut dyn Read) {
        let size = io::copy(&mut content.take(MOST_READ), &mut io::sink());
        self.sizes.push((path.into(), size.unwrap_or(0)));
    }

    fn damage(&mut self, damage: Damage) {
        assert!(!damage.reason.is_empty());
        self.damage.push(damage);
    }
}

/// No member's path leaves the input.
pub fn archive(bytes: &[u8]) {
    black_box(archive::describe(bytes));
    let (input, mut walked) =
        (Input::Files(vec![("input".into(), bytes.to_vec())]), Walked::default());
    archive::walk(&input, &mut walked).expect("memory can always be opened");
    for (path, _) in walked.sizes {
        assert!(path.split('/').all(|part| !matches!(part, "" | "..")), "{path:?}");
    }
}

/// A sound archive holds the same files in three parts, and a gap among them is reported.
pub fn parts(bytes: &[u8]) {
    let folder = tempfile::tempdir().expect("there is a folder for temporary files");
    let write = |name: &str, content: &[u8]| {
        fs::write(folder.path().join(name), content).expect("there is room");
        Input::Path(folder.path().join(name))
    };
    let walk_as_one = |inputs: &[Input]| {
        let (wholes, mut walked) = (archive::wholes(inputs), Walked::default());
        wholes.iter().for_each(|whole| whole.walk(&mut walked).expect("it was just written"));
        (wholes.len() == 1).then_some(walked)
    };
    let pieces =
        ["a.tgz.001", "a.tgz.002", "a.tgz.003"].iter().zip(bytes.chunks(bytes.len() / 3 + 1));
    let parts: Vec<Input> = pieces.map(|(name, piece)| write(name, piece)).collect();
    let [first, _, last] = &parts[..] else { return };
    if let Some(joined) = walk_as_one(&parts).filter(|joined| joined.damage.is_empty())
        && let Some(whole) = walk_as_one(&[write("a.tgz", bytes)])
    {
        assert_eq!(joined.sizes, whole.sizes);
    }
    if let Some(holed) = walk_as_one(&[first.clone(), last.clone()]) {
        assert!(holed.damage.iter().any(|damage| damage.reason.contains("is missing")));
    }
}

/// What is quoted of a JUnit file is on one of its lines.
pub fn junit(bytes: &[u8]) {
    read_as("artifacts/junit_e2e.xml", bytes);
}

/// The same for what a job or the installer printed.
pub fn transcript(bytes: &[u8]) {
    read_as("build-log.txt", bytes);
    read_as("console.txt", bytes);
}

/// The same for pasted logs and dumps.
pub fn text(bytes: &[u8]) {
    read_as("ticket.txt", bytes);
}

/// Runs the whole pass, so that what a parser gives is also put together.
fn read_as(path: &str, bytes: &[u8]) {
    static CATALOG: LazyLock<Catalog> =
        LazyLock::new(|| Catalog::load(&[]).expect("it is built in"));
    static POOL: LazyLock<ThreadPool> = LazyLock::new(|| {
        ThreadPoolBuilder::new().num_threads(1).build().expect("a thread can start")
    });
    let (topology, meter) = (&CATALOG.topology, Meter::default());
    let reading =
        Reading { plan: &PLAN, topology, pool: &POOL, at: None, meter, tap: &|_, _, _| {} };
    let input = Input::Files(vec![(path.into(), bytes.to_vec())]);
    let snapshot = ingest::read(&[input], &reading).expect("memory can always be opened");
    // An archive or a binary journal has other lines than its bytes do.
    if str::from_utf8(bytes).is_ok() && journal::structured(bytes).is_none() {
        let lines = 1..=bytes.split(|byte| b"\r\n".contains(byte)).count() as u64;
        for message in snapshot.messages {
            assert!(message.line.is_none_or(|line| lines.contains(&line)), "{message:?}");
        }
    }
}

/// Every ticket has an id.
pub fn tickets(bytes: &[u8]) {
    for ticket in tickets::merged(tickets::of_export(bytes).unwrap_or_default()) {
        assert!(!ticket.id.is_empty(), "{ticket:?}");
    }
}

/// The fast YAML reader agrees with the reference, and an error is one line.
pub fn document(bytes: &[u8]) {
    let error = document::parse(bytes, &[("metadata", vec!["managedFields"])]).error;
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
        only_clears: false,
        patterns: vec![pattern(source)],
        unless: None,
        followed_by: followed_by.map(pattern),
        per: vec!["what".into()],
        places: vec![Place::Logs(any_container.clone()), unit.clone()],
    };
    let mut plan = Plan::default();
    plan.want_all_but(&[]);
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
