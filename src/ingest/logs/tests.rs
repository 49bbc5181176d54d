//! However a log is cut into chunks, the scan finds what a plain one finds.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::base::glob::Glob;
use crate::base::pattern::Pattern;
use crate::base::text::unescape;
use crate::base::value::Value;
use crate::catalog::Catalog;
use crate::catalog::plan::{FOLLOWING_LINES, LogsPlace, Place, Plan, Watch};
use crate::cluster::snapshot::{Container, Instance};
use crate::formats::journal;

/// Its watches pass for a user's, so that each pattern applies to any text, distinctive or not.
static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    let mut catalog = Catalog::load(&[]).unwrap();
    catalog.plan.watches.iter_mut().for_each(|watch| watch.is_users = true);
    catalog
});

/// Every line of text in the rules' cases, also as a logger would quote it.
static CASE_LINES: LazyLock<Vec<String>> = LazyLock::new(|| {
    fn collect<'a>(value: &'a Value, texts: &mut Vec<&'a str>) {
        texts.extend(value.as_str().filter(|text| text.contains(' ')));
        let children = value.entries().iter().map(|(_, child)| child).chain(value.items());
        children.for_each(|child| collect(child, texts));
    }
    let mut texts = Vec::new();
    let cases: Vec<_> = CATALOG.rules.iter().flat_map(|rule| rule.cases().unwrap()).collect();
    for case in &cases {
        texts.extend(case.logs.values().chain(case.files.values()).map(String::as_str));
        case.objects.iter().for_each(|object| collect(object, &mut texts));
    }
    let lines = texts.into_iter().flat_map(str::lines);
    lines.flat_map(|line| [line.to_owned(), format!("err={line:?}")]).collect()
});

fn scan(text: &str, size: usize, origin: &Origin, matchers: &Matchers) -> Digest<Stamp> {
    let chunks: Vec<Chunk> = Chunks::with_size(text.as_bytes(), size).collect();
    let mut merger = DigestMerger::new();
    // Workers finish in any order.
    for chunk in chunks.iter().rev() {
        merger.add(chunk.index, digest(chunk, origin, matchers));
    }
    merger.finish()
}

/// For each watch, how many lines match, and the numbers of the first and the last.
type Matches = BTreeMap<usize, (u64, u64, u64)>;

fn add(matches: &mut Matches, watch: usize, (count, first, last): (u64, u64, u64)) {
    let total = matches.entry(watch).or_insert((0, first, last));
    *total = (total.0 + count, total.1.min(first), total.2.max(last));
}

fn scanned(text: &str, size: usize, matchers: &Matchers) -> Matches {
    let mut matches = Matches::new();
    for (key, tally) in scan(text, size, &Origin::Text, matchers).tallies {
        add(&mut matches, key.watch, (tally.count, tally.first.number, tally.last.number));
    }
    matches
}

/// Tries every regular expression on every line.
fn plainly_scanned(text: &str, matchers: &Matchers) -> Matches {
    let watches = &matchers.watches_for(&Origin::Text);
    let lines: Vec<&str> = text.lines().collect();
    let mut matches = Matches::new();
    for (at, line) in lines.iter().enumerate() {
        let earlier = lines[..at].iter().rev().take(FOLLOWING_LINES);
        let entry = earlier.copied().find(|above| line.starts_with(' ') && !above.starts_with(' '));
        let body = unescape(header_of(line, entry).body);
        let is_here = |pattern: &Pattern| pattern.regex().is_match(&body);
        let is_below = |pattern: &Pattern| {
            let mut below = lines[at..].iter().take(1 + FOLLOWING_LINES);
            below.any(|line| pattern.regex().is_match(&unescape(journal::header(line).body)))
        };
        for &id in watches {
            let watch = &matchers.plan.watches[id];
            if watch.patterns.iter().any(is_here)
                && !watch.unless.as_ref().is_some_and(is_here)
                && watch.followed_by.as_ref().is_none_or(is_below)
            {
                add(&mut matches, id, (1, at as u64 + 1, at as u64 + 1));
            }
        }
    }
    matches
}

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(4);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

#[test]
fn the_prefilter_loses_no_line_of_any_rules_case() {
    let text = CASE_LINES.join("\n");
    let matchers = Matchers::new(&CATALOG.plan);
    let expected = plainly_scanned(&text, &matchers);
    assert!(expected.len() * 2 > CATALOG.plan.watches.len());
    assert_eq!(scanned(&text, 1 << 20, &matchers), expected);
}

/// One such pattern would have every line of every log in its scope parsed.
#[test]
fn every_built_in_pattern_for_logs_has_a_literal() {
    let is_for_logs =
        |watch: &&Watch| watch.places.iter().any(|place| !matches!(place, Place::Status(_)));
    for pattern in CATALOG.plan.watches.iter().filter(is_for_logs).flat_map(|watch| &watch.patterns)
    {
        assert!(pattern.has_prefilter(), "{}", pattern.source());
    }
}

#[test]
fn the_prefilter_loses_no_line_in_any_company() {
    let matchers = Matchers::new(&CATALOG.plan);
    let header = select(&["", "Mar 05 07:08:09 node-a crio[1]: ", "2024-03-05T07:08:09.1Z "][..]);
    let line = (header, select(&CASE_LINES[..]), select(&["\n", "\r\n", " "][..]));
    proptest!(seeded(24), |(lines in prop::collection::vec(line, 0..150), size in 500..9000_usize)| {
        let text: String = lines.iter().flat_map(|(header, body, end)| [header, body.as_str(), end]).collect();
        prop_assert_eq!(scanned(&text, size, &matchers), plainly_scanned(&text, &matchers));
    });
}

fn small_plan() -> Plan {
    let logs = Place::Logs(LogsPlace { namespace: Glob::new("*"), pod: None, container: None });
    let unit = Place::Unit { name: "agent".into(), identifiers: vec!["agent".into()] };
    let watch = |source, followed_by: Option<&str>| Watch {
        is_users: true,
        only_clears: false,
        patterns: vec![Pattern::new(source).unwrap()],
        unless: None,
        followed_by: followed_by.map(|source| Pattern::new(source).unwrap()),
        per: vec!["what".into()],
        places: vec![logs.clone(), unit.clone()],
    };
    let mut plan = Plan::default();
    plan.watches = vec![watch(r"lost (?<what>\w+)", None), watch("panic", Some("rare frame"))];
    plan
}

/// Runs of lines, each of which the prefixes and bodies make up.
fn logs(prefixes: &'static [&str]) -> impl Strategy<Value = String> {
    const BODIES: &[&str] = &["lost a", "lost b", "lo", "st c", "panic: é", "rare frame", "", "ok"];
    let run = (select(prefixes), select(BODIES), prop_oneof![4 => Just(1), 1 => 1..12_usize]);
    let run = run.prop_map(|(prefix, body, times)| format!("{prefix}{body}\n").repeat(times));
    let log = (prop::collection::vec(run, 0..120), select(&["", "lost end"][..]));
    log.prop_map(|(runs, end)| runs.concat() + end)
}

fn assert_chunks_do_not_show(text: &str, size: usize, origin: &Origin) {
    let plan = small_plan();
    let matchers = Matchers::new(&plan);
    let [cut, whole] = [size, 1 << 20].map(|size| scan(text, size, origin, &matchers));
    assert_eq!(cut.tallies, whole.tallies);
    assert_eq!((cut.lines, cut.first, cut.last), (whole.lines, whole.first, whole.last));
    assert_eq!((cut.fatal, cut.tail, cut.errors), (whole.fatal, whole.tail, whole.errors));
}

const JOURNAL: &[&str] = &[
    "Mar 05 07:08:09 node-a agent[1]: ",
    "Mar 05 07:08:10 node-b agent[1]: ",
    "Mar 05 07:08:11 node-b other[1]: ",
    "    ",
];

const CRI: &[&str] = &[
    "2024-03-05T07:08:09.1+00:00 stdout F ",
    "2024-03-05T07:08:09.1+00:00 stderr F ",
    "2024-03-05T07:08:10.1+00:00 stderr F ",
    "2024-03-05T07:08:10.1+00:00 stderr P ",
];

#[test]
fn a_boot_is_found_on_either_side_of_a_cut() {
    let line = |host| format!("Mar 05 07:08:09 {host} agent[1]: {}\n", "a".repeat(200));
    let text =
        [line("node-a"), "-- Reboot --\n".into(), line("node-b").repeat(30)].concat().repeat(8);
    let plan = small_plan();
    for size in (1000..9000).step_by(97) {
        let origin = Origin::Journal { unit: None, node: None };
        let boots = scan(&text, size, &origin, &Matchers::new(&plan)).boots;
        assert_eq!(boots.iter().filter(|boot| boot.host.as_deref() == Some("node-a")).count(), 8);
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn each_byte_belongs_to_one_chunk(text in logs(JOURNAL), size in 1..3000_usize) {
        let chunks = Chunks::with_size(text.as_bytes(), size);
        let owned: Vec<Vec<u8>> = chunks.map(|chunk| chunk.bytes[chunk.own].to_vec()).collect();
        prop_assert_eq!(owned.concat(), text.as_bytes());
    }

    #[test]
    fn a_journal_reads_the_same_in_chunks_of_any_size(text in logs(JOURNAL), size in 50..3000_usize) {
        assert_chunks_do_not_show(&text, size, &Origin::Journal { unit: None, node: None });
    }

    #[test]
    fn a_log_in_colour_reads_as_a_plain_one(text in logs(CRI), size in 50..3000_usize) {
        let coloured = text.replace("panic", "\x1b[1;31mpanic\x1b[0m").replace("lost", "lost\x1b[K");
        let (plan, origin) = (small_plan(), Origin::bare_container("a", "c"));
        let read = |text: &str, size| scan(text, size, &origin, &Matchers::new(&plan));
        let (coloured, plain) = (read(&coloured, size), read(&text, 1 << 20));
        prop_assert_eq!((coloured.tallies, coloured.fatal), (plain.tallies, plain.fatal));
    }

    #[test]
    fn a_cri_log_reads_the_same_in_chunks_of_any_size(text in logs(CRI), size in 50..3000_usize) {
        let (namespace, pod, name) = ("a".into(), "b".into(), "c".into());
        let container = Container { namespace, pod, name, instance: Instance::Rotated };
        assert_chunks_do_not_show(&text, size, &Origin::Container(container));
    }
}
