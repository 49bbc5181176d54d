//! Lifts the wanted objects out of a document, and notes which resources it lists whole.

use std::collections::BTreeSet;
use std::io::Read;

use memchr::memmem;
use smol_str::ToSmolStr;

use super::layout::Resource;
use super::owners;
use super::piece::{Content, File, Loss};
use super::reading::{Reading, Tap};
use super::replies;
use crate::base::value::Value;
use crate::catalog::plan::{Plan, plural};
use crate::cluster::object::Object;
use crate::cluster::snapshot::{Instance, Listing, Log, Origin};
use crate::cluster::vitals::Vital;
use crate::formats::document::{self, Parsed};
use crate::formats::paste::{self, PodLog};
use crate::ingest::logs::{self, Chunks, DigestMerger, Matchers};

/// Objects are looked for in this much of a text of unknown origin.
pub(super) const LARGEST_PASTE: usize = 8 << 20;
/// Nobody picks out this many whole objects: they are a dump, with a prompt or a remark above it.
const DUMP: usize = 20;

/// YAML that is cut short is often still valid, and half an object looks like one that has no
/// status. `is_cut` says that the reader saw the cut. Where it did not, the keys may tell: `oc`
/// sorts them, so a list that has its `apiVersion` and no `kind` ended among its items.
fn parse(bytes: &[u8], is_cut: bool, plan: &Plan) -> Parsed {
    let mut parsed = document::parse(bytes, &plan.skipped_keys);
    let is_json = bytes.trim_ascii_start().starts_with(b"{");
    let Some(last) = parsed.documents.last_mut().filter(|_| parsed.error.is_none() && !is_json)
    else {
        return parsed;
    };
    let lacks_kind = !last.get("apiVersion").is_null() && last.get("kind").is_null();
    let position = |key: &str| memmem::rfind(bytes, key.as_bytes());
    match last.get("items").items().split_last() {
        Some((_, whole))
            if lacks_kind || (is_cut && position("\nitems:") > position("\nkind:")) =>
        {
            *last = last.with("items", Value::list(whole.iter().cloned()));
            parsed.error = Some("the list ends in the middle of its items".into());
        }
        None if is_cut => drop(parsed.documents.pop()),
        _ => {}
    }
    parsed
}

/// A file whose path says what it holds.
pub(super) fn listed(
    (bytes, is_cut): (&[u8], bool),
    file: &File,
    resource: &Resource,
    plan: &Plan,
) -> Vec<Content> {
    let Parsed { documents, error } = match resource.plural == "events" {
        true => document::without_sharing(|| parse(bytes, is_cut, plan)),
        false => parse(bytes, is_cut, plan),
    };
    let mut objects = lift_all(&documents, file, resource);
    let is_list = |document: &Value| {
        matches!(document, Value::List(_))
            || document.entries().iter().any(|(key, _)| key == "items")
    };
    let is_blank = documents.iter().all(Value::is_null);
    let is_junk = objects.is_empty()
        && !documents.iter().any(is_list)
        && (!is_blank || must_hold_objects(file, resource));
    let vital = Vital::of_plural(&listing(resource).plural);
    let flaw = vital.and_then(|vital| drop_mangled(&mut objects, &documents, vital));
    let problem =
        error.or_else(|| is_junk.then(|| "it holds no Kubernetes object".to_owned())).or(flaw);
    let is_whole = resource.is_exhaustive && problem.is_none() && !is_blank;
    objects.retain(|object| plan.wants_kind(&object.group, &object.kind));
    let whole = is_whole.then(|| listing(resource)).into_iter().collect();
    // The walk reports a cut.
    let problem = problem
        .filter(|_| !is_cut)
        .map(|reason| Content::Problem { reason, loses: loss(resource) });
    [Content::Objects { objects, whole }].into_iter().chain(problem).collect()
}

/// An empty list is routine, but not one of nodes, and an object's own file is never empty.
pub(super) fn must_hold_objects(file: &File, resource: &Resource) -> bool {
    file.path.contains(&format!("/{}/", resource.plural))
        || Vital::of_plural(&listing(resource).plural).is_some()
}

/// The list that a file's name promises, as `nodes.json` of a CI job or an installer does.
pub(super) fn vital_named_by(file: &File) -> Option<&'static Vital> {
    let name = file.path.rsplit('/').next()?.trim_end_matches(".gz");
    Vital::of_plural(name.strip_suffix(".json")?)
}

/// Takes out what is not a whole object of the kind that its file is for, and says why.
fn drop_mangled(objects: &mut Vec<Object>, documents: &[Value], vital: &Vital) -> Option<String> {
    // `oc` sorts the keys, so `status` is the last of an object and `type` the last of a condition.
    let is_cut = |object: &Object| {
        let is_untyped = |condition: &Value| condition.text("type").is_none();
        let mut keys = object.value.entries().iter().map(|(key, _)| key.as_str());
        let last_key = keys.next_back().filter(|_| object.text("metadata.uid").is_some());
        object.conditions().iter().any(is_untyped)
            || last_key == Some("metadata")
            || (last_key == Some("status") && object.value.get("status").is_null())
    };
    let flaw = |object: &Object| match object.kind == vital.kind {
        true => is_cut(object).then(|| format!("{} is cut short", object.subject())),
        false => Some(format!("{} is not a {}", object.subject(), vital.kind)),
    };
    let items: usize = documents.iter().map(|document| document.get("items").items().len()).sum();
    let unreadable = (items > objects.len()).then(|| "an item has no kind or no name".to_owned());
    let first = objects.iter().find_map(flaw).or(unreadable);
    objects.retain(|object| flaw(object).is_none());
    first
}

/// A file that looks like `oc get -o yaml` or `-o json` output, or like a list of alerts.
pub(super) fn loose(
    (bytes, is_cut): (&[u8], bool),
    file: &File,
    reading: &Reading,
    matchers: &Matchers,
) -> Vec<Content> {
    let plan = reading.plan;
    let dumped = paste::dumped_logs(bytes);
    if !dumped.is_empty() {
        return dump((bytes, is_cut), &dumped, file, reading, matchers);
    }
    let Parsed { documents, error } = parse(bytes, is_cut, plan);
    if let Some(alerts) = documents.first().and_then(|first| replies::alerts_in(first, file)) {
        return vec![alerts];
    }
    let mut objects = lift_all(&documents, file, &Resource::default());
    let mut contents = Vec::new();
    let mut whole = BTreeSet::new();
    if error.is_some() || objects.is_empty() {
        // It may be a ticket that only begins like YAML, so it is read as text as well.
        if is_cut {
            contents.push(as_text(bytes, file, reading.tap, matchers));
        } else {
            let (opening, rest) = bytes.split_at(bytes.len().min(LARGEST_PASTE));
            let (among_prose, prose) = pasted(opening, file, plan);
            contents.push(among_prose);
            contents.extend(error.map(|reason| Content::Problem { reason, loses: Loss::Nothing }));
            contents.push(as_text(prose.as_slice().chain(rest), file, reading.tap, matchers));
        }
    } else if let Some(reason) =
        vital_named_by(file).and_then(|vital| drop_mangled(&mut objects, &documents, vital))
    {
        contents.push(Content::Problem { reason, loses: Loss::Nothing });
    } else if !is_cut && documents.iter().all(|document| !document.get("items").is_null()) {
        whole = listings(&objects);
    }
    objects.retain(|object| plan.wants_kind(&object.group, &object.kind));
    contents.push(Content::Objects { objects, whole: whole.into_iter().collect() });
    contents
}

/// The output of `kubectl cluster-info dump`: lists of objects, and containers' logs between them.
fn dump(
    (bytes, is_cut): (&[u8], bool),
    logs: &[PodLog],
    file: &File,
    reading: &Reading,
    matchers: &Matchers,
) -> Vec<Content> {
    let (lists, only_logs) = paste::divide_dump(bytes, logs);
    let read = |log| owners::container_log(log, Instance::Current, bytes, file, matchers);
    let mut contents: Vec<Content> = logs.iter().flat_map(read).collect();
    contents.push(as_text(only_logs.as_slice(), file, reading.tap, matchers));
    if !lists.trim_ascii().is_empty() {
        contents.extend(loose((&lists, is_cut), file, reading, matchers));
    }
    contents
}

/// A list that spans namespaces was asked for with `--all-namespaces`.
fn listings(objects: &[Object]) -> BTreeSet<Listing> {
    let seen: BTreeSet<(&str, &str, Option<&str>)> =
        objects.iter().map(|object| (&*object.group, &*object.kind, object.namespace())).collect();
    let listing = |(group, kind, namespace): &(&str, &str, Option<&str>)| {
        let is_alone = seen.iter().filter(|(_, other, _)| other == kind).nth(1).is_none();
        Listing::new(group, &plural(kind), namespace.filter(|_| is_alone))
    };
    seen.iter().map(listing).collect()
}

fn as_text(text: impl Read, file: &File, tap: &Tap, matchers: &Matchers) -> Content {
    let mut merger = DigestMerger::new();
    for chunk in Chunks::new(text) {
        tap(&file.path, &Origin::Text, &chunk);
        merger.add(chunk.index, logs::digest(&chunk, &Origin::Text, matchers));
    }
    let (origin, file, digest) = (Origin::Text, file.path.clone(), merger.finish());
    Content::Log(Box::new(Log { damaged: true, ..Log::new(origin, file, true, digest) }))
}

/// Text of unknown origin, which may have objects among its prose.
///
/// Also returns the text that is left to search as a log. An object's lines are emptied in it,
/// since out of context the message of a good condition reads like a failure.
pub(super) fn pasted(bytes: &[u8], file: &File, plan: &Plan) -> (Content, Vec<u8>) {
    let paste = paste::read(&String::from_utf8_lossy(bytes));
    let mut prose = Vec::with_capacity(bytes.len());
    for (number, line) in (1..).zip(bytes.split_inclusive(|byte| *byte == b'\n')) {
        let is_understood = paste.is_understood(number);
        prose.extend(line.iter().filter(|byte| !is_understood || **byte == b'\n'));
    }
    let is_dump =
        paste.objects.iter().filter(|pasted| paste.is_understood(pasted.line)).count() >= DUMP;
    let lifted = paste.objects.iter().filter_map(|pasted| {
        let object = lift(&pasted.object, file, &Resource::default(), None)?;
        let is_chosen = !(is_dump && paste.is_understood(pasted.line));
        Some(Object { pasted_at: is_chosen.then_some(pasted.line), ..object })
    });
    let objects = lifted.filter(|object| plan.wants_kind(&object.group, &object.kind)).collect();
    (Content::Objects { objects, whole: Vec::new() }, prose)
}

pub(super) fn loss(resource: &Resource) -> Loss {
    Loss::Resource(listing(resource))
}

fn listing(resource: &Resource) -> Listing {
    Listing::new(&resource.group, &resource.plural, resource.namespace.as_deref())
}

fn lift_all(documents: &[Value], file: &File, resource: &Resource) -> Vec<Object> {
    let mut objects = Vec::new();
    for document in documents {
        // The API server leaves the kind off the items of a typed list.
        let item_kind = document.text("kind").and_then(|kind| kind.strip_suffix("List"));
        let items = document.get("items").items().iter().chain(document.items());
        let list = item_kind.filter(|kind| !kind.is_empty()).map(|kind| (kind, document));
        objects.extend(items.filter_map(|item| lift(item, file, resource, list)));
        let named = with_metadata(document, resource);
        objects.extend(lift(named.as_ref().unwrap_or(document), file, resource, None));
    }
    objects
}

/// Insights keeps only the name and the spec of an operator's resource.
fn with_metadata(value: &Value, resource: &Resource) -> Option<Value> {
    let is_bare = value.get("metadata").is_null() && !resource.plural.is_empty();
    let name = ("name", value.text("name").filter(|_| is_bare)?.into());
    let namespace = resource.namespace.as_deref().map(|namespace| ("namespace", namespace.into()));
    Some(value.with("metadata", Value::map([name].into_iter().chain(namespace))))
}

fn lift(
    value: &Value,
    file: &File,
    resource: &Resource,
    list: Option<(&str, &Value)>,
) -> Option<Object> {
    let (metadata, own_kind) = (value.get("metadata"), value.text("kind"));
    let name = metadata.get("name");
    let kind = own_kind.or(list.map(|(kind, _)| kind)).or(resource.kind)?;
    let api_version = value.text("apiVersion").or_else(|| list?.1.text("apiVersion"));
    let group = match api_version.map(|version| version.split_once('/')) {
        Some(Some((group, _))) => group,
        None if !resource.group.is_empty() => &resource.group,
        _ => "core",
    };
    let namespace = metadata.text("namespace").or(resource.namespace.as_deref());
    (!name.is_null()).then(|| Object {
        group: group.into(),
        kind: kind.into(),
        namespace: namespace.map(Into::into),
        name: if let Value::Str(name) = name { name.clone() } else { name.to_smolstr() },
        value: if own_kind.is_some() { value.clone() } else { value.with("kind", kind) },
        file: file.path.clone(),
        file_text: None,
        pasted_at: None,
    })
}
