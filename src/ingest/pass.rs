//! The one pass: this thread reads each file, and the pool turns its bytes into pieces.

use std::io::{self, Read};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};

use memchr::memrchr;
use rayon::Scope;
use smol_str::SmolStr;

use super::layout::{self, Holds, Resource};
use super::open_logs::{Logs, OpenLog};
use super::piece::{Content, File, Loss, Piece};
use super::queue::QueueBytes;
use super::reading::{OpenError, Reading, name_of, shown_path};
use super::records::{self, Overheard, Record, Results};
use super::retyped::Retyped;
use super::sniff::{HEAD_BYTES, Seems, sniff};
use super::{buffer, citation, clock, events, objects, owners, replies};
use crate::cluster::snapshot::{Instance, Origin};
use crate::formats::archive::{self, Damage, Input, Meter, Visitor};
use crate::formats::{journal, paste};
use crate::ingest::logs::{self, Chunks, DigestMerger, Matchers};

/// A document is parsed whole. The largest lists of real clusters are hundreds of megabytes.
const LARGEST_DOCUMENT: usize = 2 << 30;
/// Minified JSON is one line, so this is well above the limit for logs.
const LONGEST_DOCUMENT_LINE: usize = 128 << 20;
/// Enough bytes to tell whether a file is text at all.
const TEXT_SAMPLE: usize = 256;

pub(super) fn run(
    inputs: &[Input],
    reading: &Reading,
    matchers: &Matchers,
) -> Result<Vec<Piece>, OpenError> {
    let (queue, mut logs) = (QueueBytes::default(), Logs::default());
    let (pieces, finished) = channel();
    reading.pool.in_place_scope(|scope| {
        // The pool has nothing else to do yet.
        scope.spawn(|_| _ = matchers.for_messages());
        for whole in archive::wholes(inputs) {
            let (index, input) = (whole.positions[0], whole.input);
            let mut pass = Pass {
                reading,
                scope,
                queue: &queue,
                matchers,
                pieces: pieces.clone(),
                logs: &mut logs,
                root: SmolStr::default(),
                input: (index, input),
            };
            whole.walk(&mut pass).map_err(|cause| OpenError { path: name_of(input), cause })?;
        }
        Ok(())
    })?;
    drop(pieces);
    let mut all = logs.finish();
    all.splice(..0, finished);
    Ok(all)
}

struct Pass<'p, 's, 'plan> {
    reading: &'s Reading<'s>,
    scope: &'p Scope<'s>,
    queue: &'s QueueBytes,
    matchers: &'s Matchers<'plan>,
    pieces: Sender<Piece>,
    logs: &'p mut Logs,
    /// That of the last file, which the next will probably share.
    root: SmolStr,
    input: (usize, &'p Input),
}

impl Visitor for Pass<'_, '_, '_> {
    fn wants(&mut self, path: &str) -> bool {
        self.matchers.watches_file(path)
            || match layout::place(path).map(|placement| placement.holds) {
                Some(Holds::Nothing) => false,
                Some(Holds::AuditLog) => {
                    let (file, _) = self.locate(path);
                    self.emit(&file, Content::AuditLog);
                    false
                }
                Some(Holds::Objects(resource)) => self.reading.plan.wants_resource(
                    &resource.group,
                    &resource.plural,
                    resource.namespace.as_deref(),
                ),
                _ => true,
            }
    }

    fn file(&mut self, path: &str, content: &mut dyn Read) {
        let head = peek(content, TEXT_SAMPLE);
        if let Err(not_text) = archive::check_text(&head) {
            let reason = not_text.to_string();
            return self.damage(Damage { path: path.into(), reason, hides_files: false });
        }
        let content = &mut head.chain(content);
        let (file, holds) = self.locate(path);
        match holds {
            None | Some(Holds::Nothing | Holds::AuditLog | Holds::Log(Origin::Text)) => {
                self.unplaced(file, path, content);
            }
            // The first release read these only for a rule that named their path.
            Some(Holds::KeptLog(_)) if self.matchers.watches_file(path) => {
                self.unplaced(file, path, content);
            }
            Some(Holds::KeptLog(container)) => {
                self.log(file, Origin::Container(container), content)
            }
            Some(Holds::Log(origin)) => self.log(file, origin, content),
            Some(Holds::NodeContainerLog(name)) => {
                let namespace = self.reading.topology.namespace_of_container(&name);
                self.log(file, Origin::bare_container(namespace.unwrap_or(""), &name), content);
            }
            Some(Holds::NodeContainerRecord) => {
                self.document(file, content, |bytes, _| Vec::from_iter(owners::inspected(bytes)));
            }
            Some(Holds::Objects(resource)) => self.listed_objects(file, resource, content),
            Some(Holds::Redacted(resource)) => {
                let reason = "its content was redacted before upload";
                self.problem(&file, reason, objects::loss(&resource));
            }
            Some(Holds::Obfuscation) => self.emit(&file, Content::Obfuscation),
            Some(Holds::ProwJob) => {
                self.document(file, content, |bytes, _| replies::prow_job(bytes))
            }
            Some(Holds::GatherSummary) => {
                // It is all that a failed gather leaves, and it is no part of what was collected.
                let opening = peek(content, objects::LARGEST_PASTE);
                let (summary, _) = objects::pasted(&opening, &file, self.reading.plan);
                self.emit(&File { bundle: None, ..file }, summary);
            }
            Some(Holds::Alerts) => self.document(file, content, replies::alerts),
            Some(Holds::EventSummaries) => self.document(file, content, replies::event_summaries),
            Some(Holds::Etcd(kind)) => {
                self.document(file, content, move |bytes, file| replies::etcd(kind, bytes, file));
            }
            Some(Holds::CollectionTime) => {
                self.document(file, content, |bytes, _| clock::timestamp(bytes));
            }
            Some(Holds::Date { is_utc }) => {
                self.document(file, content, move |bytes, _| clock::date(bytes, is_utc));
            }
        }
    }

    fn damage(&mut self, damage: Damage) {
        let (file, holds) = self.locate(&damage.path);
        let loses = match holds {
            _ if damage.hides_files => Loss::AnyFile,
            Some(Holds::Objects(resource)) => objects::loss(&resource),
            _ => Loss::Nothing,
        };
        self.problem(&file, damage.reason, loses);
    }

    fn meter(&self) -> Meter {
        self.reading.meter.clone()
    }
}

impl<'s> Pass<'_, 's, '_> {
    fn locate(&mut self, path: &str) -> (File, Option<Holds>) {
        let (input, whole) = self.input;
        let placement = layout::place(path);
        let folder = || path.rsplit_once('/').map_or("", |(folder, _)| folder);
        let root = placement.as_ref().map_or_else(folder, |placement| placement.root);
        if self.root != root {
            self.root = root.into();
        }
        let (bundle, holds) = placement.map(|placed| (placed.bundle, placed.holds)).unzip();
        (File { input, path: shown_path(whole, path), root: self.root.clone(), bundle }, holds)
    }

    fn emit(&self, file: &File, content: Content) {
        // The receiver outlives the pass.
        let _ = self.pieces.send(Piece { file: file.clone(), content });
    }

    fn problem(&self, file: &File, reason: impl ToString, loses: Loss) {
        self.emit(file, Content::Problem { reason: reason.to_string(), loses });
    }

    fn unplaced(&mut self, file: File, path: &str, content: &mut dyn Read) {
        let is_watched = self.matchers.watches_file(path);
        if is_watched && !records::is_named_as_one(path) {
            return self.log(file, Origin::File(path.to_owned()), content);
        }
        let head = peek(content, HEAD_BYTES);
        if head.trim_ascii().is_empty() && objects::vital_named_by(&file).is_some() {
            return self.problem(&file, "the file is empty", Loss::Nothing);
        }
        if journal::structured(&head).is_some() {
            let origin = Origin::Journal { unit: None, node: None };
            return self.log(file, origin, &mut head.chain(content));
        }
        let mut retyped = Retyped::new(&head, head.chain(content));
        let head = peek(&mut retyped, HEAD_BYTES);
        let seems = sniff(path, &head, self.reading.topology);
        let mut content = head.chain(retyped);
        let reading = self.reading;
        match seems {
            Seems::AuditLog => self.emit(&file, Content::AuditLog),
            Seems::Unusable(what) => self.emit(&file, Content::Unusable(what)),
            Seems::Document => match read_document(&mut content) {
                Ok((bytes, is_cut)) => {
                    let matchers = self.matchers;
                    self.parse(file, bytes, move |bytes, file| {
                        objects::loose((bytes, is_cut), file, reading, matchers)
                    });
                }
                Err(reason) => self.problem(&file, reason, Loss::Nothing),
            },
            Seems::Junit => {
                let known = &reading.topology.producers;
                let (results, error) = Results::read(content, &file.path, known);
                self.emit(&file, Content::Job(Record::Results(Box::new(results))));
                error.into_iter().for_each(|error| self.problem(&file, error, Loss::Nothing));
            }
            Seems::Log(Origin::Text) if is_watched => {
                self.text(file, Origin::File(path.to_owned()), &mut content)
            }
            Seems::Log(Origin::Text) => self.text(file, Origin::Text, &mut content),
            Seems::Log(origin) => self.log(file, origin, &mut content),
        }
    }

    /// Text may hold objects, pods' logs and what a job or the installer printed, among its prose.
    fn text(&mut self, file: File, origin: Origin, content: &mut dyn Read) {
        let Reading { plan, topology, .. } = self.reading;
        let opening = peek(content, objects::LARGEST_PASTE);
        let (among_prose, prose) = objects::pasted(&opening, &file, plan);
        self.emit(&file, among_prose);
        for log in paste::commanded_logs(&opening) {
            let contents =
                owners::container_log(&log, Instance::Pasted, &opening, &file, self.matchers);
            contents.into_iter().for_each(|content| self.emit(&file, content));
        }
        if origin == Origin::Text && opening.len() < objects::LARGEST_PASTE {
            let possible = owners::possible_log(&opening, &file, self.matchers);
            possible.into_iter().for_each(|content| self.emit(&file, content));
        }
        let mut rest = Overheard::new(&opening, content, &file.path, &topology.producers);
        self.log(file.clone(), origin, &mut prose.chain(&mut rest));
        if let Some(transcript) = rest.finish() {
            self.emit(&file, Content::Job(Record::Transcript(Box::new(transcript))));
        }
    }

    fn listed_objects(&mut self, file: File, resource: Resource, content: &mut dyn Read) {
        let plan = self.reading.plan;
        match read_document(content) {
            Ok((bytes, false))
                if bytes.iter().all(|byte| *byte == 0 || byte.is_ascii_whitespace())
                    && objects::must_hold_objects(&file, &resource) =>
            {
                self.problem(&file, "the file is empty", objects::loss(&resource));
            }
            Ok((bytes, is_cut)) => {
                self.parse(file, bytes, move |bytes, file| {
                    objects::listed((bytes, is_cut), file, &resource, plan)
                });
            }
            Err(reason) => self.problem(&file, reason, objects::loss(&resource)),
        }
    }

    fn document(&mut self, file: File, content: &mut dyn Read, parse: impl Parser + 's) {
        match read_document(content) {
            Ok((bytes, _)) => self.parse(file, bytes, parse),
            Err(reason) => self.problem(&file, reason, Loss::Nothing),
        }
    }

    fn parse(&self, file: File, bytes: Vec<u8>, parse: impl Parser + 's) {
        // Collectors open their output first and ignore failures, so empty files are routine.
        if bytes.is_empty() {
            return;
        }
        let (reservation, pieces) = (self.queue.reserve(bytes.capacity()), self.pieces.clone());
        let Reading { plan, topology, .. } = *self.reading;
        self.scope.spawn(move |_| {
            let send = |content| _ = pieces.send(Piece { file: file.clone(), content });
            for mut content in parse(&bytes, &file) {
                if let Content::Objects { objects, .. } = &mut content {
                    let (routine, kept) = events::fold(objects, plan, &topology.history);
                    routine.map(Content::RoutineEvents).into_iter().for_each(send);
                    citation::keep_text(&bytes, objects, &kept);
                }
                send(content);
            }
            drop(reservation);
        });
    }

    fn log(&mut self, file: File, origin: Origin, content: &mut dyn Read) {
        if !matches!(origin, Origin::Journal { .. }) {
            return self.text_log(file, origin, content, false);
        }
        let head = peek(content, HEAD_BYTES);
        let form = journal::structured(&head);
        let mut content = head.chain(content);
        match form {
            Some(form) => {
                self.text_log(file, origin, &mut journal::as_text(form, &mut content), true)
            }
            None => self.text_log(file, origin, &mut content, false),
        }
    }

    fn text_log(&mut self, file: File, origin: Origin, content: &mut dyn Read, is_converted: bool) {
        let merger = Arc::new(Mutex::new(DigestMerger::new()));
        let mut chunks = Chunks::new(content);
        let mut is_empty = true;
        for chunk in chunks.by_ref().filter(|chunk| chunk.index > 0 || !chunk.bytes.is_empty()) {
            is_empty = false;
            let reservation = self.queue.reserve(chunk.bytes.capacity());
            let (merger, origin, matchers) = (Arc::clone(&merger), origin.clone(), self.matchers);
            let (path, tap) = (file.path.clone(), self.reading.tap);
            self.scope.spawn(move |_| {
                tap(&path, &origin, &chunk);
                let digest = logs::digest(&chunk, &origin, matchers);
                merger.lock().unwrap_or_else(PoisonError::into_inner).add(chunk.index, digest);
                drop(reservation);
            });
        }
        let damaged = chunks.error.is_some();
        // The walk reports the errors of its own readers.
        let is_ours =
            |error: &io::Error| is_converted || error.kind() == io::ErrorKind::FileTooLarge;
        if let Some(error) = chunks.error.filter(is_ours) {
            self.problem(&file, error, Loss::Nothing);
        }
        if !is_empty {
            self.logs.add(OpenLog { file, origin, damaged, merger });
        }
    }
}

/// Turns a whole file into what it contributes.
trait Parser: FnOnce(&[u8], &File) -> Vec<Content> + Send {}
impl<F: FnOnce(&[u8], &File) -> Vec<Content> + Send> Parser for F {}

/// The first bytes. A read error is not lost: the walk's readers repeat it, and it reports it.
fn peek(content: &mut dyn Read, bytes: usize) -> Vec<u8> {
    let mut head = Vec::new();
    let _ = content.take(bytes as u64).read_to_end(&mut head);
    head
}

#[derive(Debug, thiserror::Error)]
enum TooLarge {
    #[error("a line is longer than {} MiB", LONGEST_DOCUMENT_LINE >> 20)]
    Line,
    #[error("the document is larger than {} GiB", LARGEST_DOCUMENT >> 30)]
    Document,
}

/// The bytes, and whether the file was cut short. The walk reports the cut.
fn read_document(content: &mut dyn Read) -> Result<(Vec<u8>, bool), TooLarge> {
    const STEP: usize = 4 << 20;
    let (mut bytes, mut line_start) = (Vec::new(), 0);
    loop {
        let before = bytes.len();
        match buffer::read_into(&mut bytes, &mut *content, STEP) {
            Ok(STEP) => {}
            ending => return Ok((bytes, ending.is_err())),
        }
        line_start = memrchr(b'\n', &bytes[before..]).map_or(line_start, |at| before + at);
        if bytes.len() - line_start >= LONGEST_DOCUMENT_LINE {
            return Err(TooLarge::Line);
        }
        if bytes.len() >= LARGEST_DOCUMENT {
            return Err(TooLarge::Document);
        }
    }
}
