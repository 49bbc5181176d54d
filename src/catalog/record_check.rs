//! Reads files of bug records whole, and reports every mistake in them.

use std::collections::BTreeMap;

use super::error::RuleError;
use super::file::Basis;
use super::record::{Record, Site};
use super::rule::RuleSource;
use super::tracker::is_bug_id;
use crate::base::version::{Version, parse_fix};
use crate::cluster::topology::Topology;
use crate::formats::document::read_typed;

/// A rule is a map, and records are a list.
pub(super) fn holds_records(source: &RuleSource) -> bool {
    let is_content = |line: &&str| !line.is_empty() && !line.starts_with('#') && *line != "---";
    source.text.lines().map(str::trim).find(is_content).is_some_and(|line| line.starts_with("- "))
}

pub(super) fn read(sources: &[RuleSource], topology: &Topology) -> (Vec<Record>, Vec<RuleError>) {
    let (mut records, mut errors) = (Vec::new(), Vec::new());
    let mut owners: BTreeMap<String, &str> = BTreeMap::new();
    for source in sources {
        let file: Vec<Record> = read_typed(&source.text).unwrap_or_else(|mistake| {
            errors.push(RuleError::of_yaml(source, mistake));
            Vec::new()
        });
        for record in &file {
            let mut fail = |culprit: &str, message: &str, help: &str| {
                let hints = [&*format!("- id: {}", record.id), culprit];
                errors.push(RuleError::at_key(source, &record.id, &hints, message, help));
            };
            for id in record.ids() {
                if let Some(path) = owners.insert(id.into(), &source.path) {
                    let message = format!("`{id}` also has a record in {path}");
                    fail(id, &message, "make the backports of one bug one record");
                }
            }
            check_facts(record, &mut fail);
            check_matching(record, topology, &mut fail);
        }
        records.extend(file);
    }
    (records, errors)
}

/// Takes the text at fault, what is wrong with it, and what to try.
type Fail<'f> = dyn FnMut(&str, &str, &str) + 'f;

fn check_facts(record: &Record, fail: &mut Fail) {
    for id in record.ids().into_iter().filter(|id| !is_bug_id(id)) {
        fail(id, &format!("`{id}` is no bug id"), "write BZ-<n>, a Jira key or owner/repo#<n>");
    }
    if record.title.trim().is_empty() || record.source.is_empty() {
        fail("", "`title` or `source` is empty", "name the failure, and say where it is described");
    }
    let mut streams = Vec::new();
    for release in record.fixed_in() {
        let is_exact = |fix: &Version| !fix.is_whole_stream() || release.starts_with("release-");
        match parse_fix(&release).filter(is_exact) {
            Some(fix) => streams.push(fix.stream),
            None => {
                let help = "write a release such as 4.18.13, or a branch such as release-4.12";
                fail(&release, &format!("`{release}` is no release"), help);
            }
        }
    }
    if !streams.is_sorted() {
        fail("fixes", "the fixes are out of order", "list the oldest release first");
    }
    for stream in &record.known_in {
        if !Version::parse(&stream.0).is_some_and(|stream| stream.is_whole_stream()) {
            fail(&stream.0, &format!("`{}` is no stream", stream.0), "write it as '4.18'");
        }
    }
}

fn check_matching(record: &Record, topology: &Topology, fail: &mut Fail) {
    if record.sites.is_empty() != record.failure.is_empty() {
        fail("", "`in` and `failure` go together", "say both what fails and how");
    }
    for site in &record.sites {
        let Site::Status(place) = site else { continue };
        let operator = place.operator.as_ref().and_then(|operator| operator.exact());
        if let Some(name) = operator.filter(|name| !topology.operators.contains_key(*name)) {
            fail(name, &format!("unknown operator `{name}`"), "name it as `oc get co` does");
        }
    }
    for word in record.words.iter().filter(|word| word.is_empty() || word.to_lowercase() != **word)
    {
        fail(word, &format!("`{word}` can never match"), "write words in lower case");
    }
    let Some(text) = &record.text else { return };
    if record.sites.is_empty() {
        fail("text:", "the text has no place", "say under `in` where to look for it");
    }
    if text.basis == Basis::Generic {
        fail("generic", "generic text cannot tell a bug", "leave `text` out, and give `words`");
    }
    if text.pattern.literals().len() == 0 {
        fail("pattern:", "the pattern has no literal text", "add some, and avoid (?i)");
    }
    if !text.is_in(&text.sample) {
        fail("sample:", "the sample does not match", "mend the pattern or the sample");
    }
}
