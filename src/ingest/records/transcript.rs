//! Reads ci-operator's log, a step's or the installer's, and gives each line to its producer.
//!
//! ci-operator prints a failed step's output between lines of its own, and at the end repeats
//! the failures as a summary. People hand over excerpts, so any of those lines may be missing.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Read};
use std::sync::Arc;

use super::output::Output;
use super::quote::Position;
use crate::base::time::Time;
use crate::cluster::producers::Producers;
use crate::formats::logrus::{self, Entry};

/// The rest of a longer line is a dump.
const LONGEST_LINE: usize = 32 << 10;
const LONGEST_STATEMENT: usize = 256 << 10;
/// More failed pods than this are not told apart.
const MOST_OUTPUTS: usize = 200;
const MOST_PODS: usize = 5000;

#[derive(Debug, Default)]
pub(crate) struct Transcript {
    /// Some line is ci-operator's own.
    pub(crate) is_ci_operators: bool,
    /// In the order in which they ended.
    pub(crate) pods: Vec<PodRun>,
    /// By pod or build.
    pub(crate) outputs: BTreeMap<String, Output>,
    /// Output that no line gave an owner.
    pub(crate) unowned: Output,
    /// The multi-stage tests, whose names prefix those of their pods.
    pub(crate) tests: BTreeSet<String>,
    /// Pods that began and did not end, with their phase.
    pub(crate) running: Vec<PodRun>,
    pub(crate) summary: Vec<Statement>,
    /// `succeeded` or `failed`.
    pub(crate) state: Option<String>,
    pub(crate) reasons: Vec<String>,
    pub(crate) interruption: Option<Statement>,
}

#[derive(Debug)]
pub(crate) struct PodRun {
    pub(crate) name: String,
    pub(crate) phase: Option<String>,
    pub(crate) has_failed: bool,
    pub(crate) at: Position,
}

/// What ci-operator says of a failure, which may quote the end of the output.
#[derive(Clone, Debug)]
pub(crate) struct Statement {
    /// ci-operator's name for the import, build or test.
    pub(crate) work: Option<String>,
    pub(crate) text: String,
    pub(crate) at: Position,
}

struct Reader<'a> {
    known: &'a Producers,
    transcript: Transcript,
    at: Position,
    unfinished: Vec<u8>,
    phase: Option<String>,
    section: Section,
    /// The first output without an owner that ended. The first step to fail is its likeliest.
    orphan: Option<Output>,
}

#[derive(PartialEq)]
enum Section {
    Between,
    /// With its pod or build, and whether its first line is still to come.
    Output(String, bool),
    Summary,
}

/// Passes a text on, and reads it on the way if it is a job's or the installer's.
pub(crate) struct Overheard<'a, R> {
    rest: R,
    reader: Option<Reader<'a>>,
}

impl<'a, R> Overheard<'a, R> {
    /// `rest` is what follows `opening`, and only that is passed on.
    pub(crate) fn new(opening: &[u8], rest: R, file: &Arc<str>, known: &'a Producers) -> Self {
        let marks = [&known.ci_operator.marks, &known.installer.marks];
        let may_be_one =
            is_named_as_one(file) || marks.iter().any(|marks| marks.may_match(opening));
        let mut reader = may_be_one.then(|| Reader {
            known,
            transcript: Transcript::default(),
            at: Position { file: file.clone(), line: 0, time: None },
            unfinished: Vec::new(),
            phase: None,
            section: Section::Between,
            orphan: None,
        });
        reader.iter_mut().for_each(|reader| reader.add_bytes(opening));
        Self { rest, reader }
    }

    pub(crate) fn finish(self) -> Option<Transcript> {
        let mut reader = self.reader?;
        reader.add_bytes(b"\n");
        let Reader { mut transcript, at, orphan, .. } = reader;
        transcript.unowned = orphan.unwrap_or(transcript.unowned);
        let is_one = transcript.is_ci_operators
            || transcript.unowned.has_exited
            || transcript.unowned.install().is_some()
            || is_named_as_one(&at.file);
        is_one.then_some(transcript)
    }
}

impl<R: Read> Read for Overheard<'_, R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let count = self.rest.read(out)?;
        self.reader.iter_mut().for_each(|reader| reader.add_bytes(&out[..count]));
        Ok(count)
    }
}

impl Reader<'_> {
    fn add_bytes(&mut self, bytes: &[u8]) {
        for part in bytes.split_inclusive(|byte| *byte == b'\n') {
            let room = LONGEST_LINE - self.unfinished.len();
            self.unfinished.extend_from_slice(&part[..part.len().min(room)]);
            if part.ends_with(b"\n") {
                let line = String::from_utf8_lossy(&self.unfinished);
                let line = anstream::adapter::strip_str(line.trim_end()).to_string();
                self.unfinished.clear();
                self.at.line += 1;
                match logrus::bracketed(&line) {
                    Some(entry) => self.add_entry(&entry),
                    None => self.add_plain(&line),
                }
            }
        }
    }

    fn add_entry(&mut self, Entry { time, text, .. }: &Entry) {
        let (known, at) = (&self.known.ci_operator, self.at_time(*time));
        let transcript = &mut self.transcript;
        if let Some(owner) = known.output_begins.group(text) {
            self.section = Section::Output(owner.into(), true);
        } else if let Some(groups) = known.pod_ends.captures(text) {
            let (name, has_failed) = (groups[1].to_owned(), &groups[2] == "failed");
            if has_failed && !transcript.outputs.contains_key(&name) {
                let unowned = std::mem::take(&mut transcript.unowned);
                *transcript.output_of(&name) = unowned;
            }
            transcript.running.retain(|pod| pod.name != name);
            if transcript.pods.len() < MOST_PODS {
                transcript.pods.push(PodRun { name, phase: self.phase.clone(), has_failed, at });
            }
            self.section = Section::Between;
        } else if let Some(name) = known.pod_begins.group(text) {
            if transcript.running.len() < MOST_OUTPUTS {
                let phase = self.phase.clone();
                transcript.running.push(PodRun { name: name.into(), phase, has_failed: false, at });
            }
        } else if let Some(test) = known.test_named.group(text) {
            transcript.tests.insert(test.into());
        } else if let Some(phase) = known.phase_begins.group(text) {
            self.phase = Some(phase.into());
        } else if known.summary_begins.is_match(text) {
            self.section = Section::Summary;
        } else if let Some(groups) = known.state.captures(text) {
            transcript.state = Some(groups[1].into());
            transcript.reasons.extend(groups.get(2).map(|reason| reason.as_str().to_owned()));
            self.section = Section::Between;
        } else if known.interrupted.is_match(text) {
            transcript.interruption = Some(Statement { work: None, text: text.to_string(), at });
        } else {
            // A step's output is one entry, so its first line has the entry's header.
            if let Section::Output(_, true) = self.section {
                self.add_plain(text);
            }
            return;
        }
        self.transcript.is_ci_operators = true;
    }

    fn add_plain(&mut self, line: &str) {
        let (known, transcript) = (self.known, &mut self.transcript);
        if let Some(groups) = known.ci_operator.summary_item.captures(line) {
            let work = groups.get(1).map(|work| work.as_str().to_owned());
            (self.section, transcript.is_ci_operators) = (Section::Summary, true);
            if transcript.summary.len() < MOST_OUTPUTS {
                transcript.summary.push(Statement {
                    work,
                    text: groups[2].into(),
                    at: self.at.clone(),
                });
            }
            return;
        }
        match (&mut self.section, transcript.summary.last_mut()) {
            (Section::Summary, Some(last)) if last.text.len() < LONGEST_STATEMENT => {
                last.text.extend(["\n", line]);
            }
            (Section::Summary, None) if !line.trim().is_empty() => {
                let text = line.trim_start_matches([' ', '*']).into();
                transcript.summary.push(Statement { work: None, text, at: self.at.clone() });
            }
            (Section::Summary, _) => {}
            (Section::Output(owner, is_first), _) => {
                *is_first = false;
                transcript.output_of(owner).add(line, &self.at, known);
            }
            (Section::Between, _) if line.is_empty() && transcript.unowned.has_exited => {}
            (Section::Between, _) => {
                if transcript.unowned.has_exited {
                    let ended = std::mem::take(&mut transcript.unowned);
                    self.orphan.get_or_insert(ended);
                }
                transcript.unowned.add(line, &self.at, known);
            }
        }
    }

    fn at_time(&self, time: Option<Time>) -> Position {
        Position { time, ..self.at.clone() }
    }
}

impl Transcript {
    fn output_of(&mut self, owner: &str) -> &mut Output {
        if self.outputs.len() >= MOST_OUTPUTS && !self.outputs.contains_key(owner) {
            return &mut self.unowned;
        }
        self.outputs.entry(owner.into()).or_default()
    }
}

/// Prow's name for the log of a job and of each step, and the installer's for its own.
pub(crate) fn is_named_as_one(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    name.starts_with("build-log.txt")
        || name.starts_with(".openshift_install") && name.contains(".log")
}
