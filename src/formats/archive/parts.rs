//! Finds the files into which `split` or 7-Zip cut an archive, and reads them as one.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::format::{self, Format};
use super::stored::Piped;
use super::stream::Stream;
use super::visitor::Damage;
use super::walker::Walker;
use super::{layers, name};

const ARCHIVE_ENDINGS: [&str; 8] = [".tar", ".gz", ".tgz", ".xz", ".txz", ".zst", ".bz2", ".zip"];
const SEPARATORS: [char; 3] = ['.', '-', '_'];

/// The parts of one archive that are at hand.
pub(super) struct Series {
    /// Where each part stands among the paths that were given, in the order of the parts.
    pub(super) positions: Vec<usize>,
    /// The archive's name before it was cut.
    pub(super) whole: String,
    /// The parts before the first one that is missing.
    readable: Vec<PathBuf>,
    /// The name of the part after those.
    next: String,
    /// There are later parts, so that one is missing for certain.
    has_gap: bool,
}

/// Every series among these paths.
pub(super) fn among<'a>(paths: impl IntoIterator<Item = (usize, &'a Path)>) -> Vec<Series> {
    let mut alike: BTreeMap<_, Vec<Part>> = BTreeMap::new();
    for part in paths.into_iter().filter_map(|(position, path)| Part::at(position, path)) {
        alike.entry((part.path.parent(), part.prefix, part.is_lettered())).or_default().push(part);
    }
    alike.into_values().filter_map(Series::of).collect()
}

impl Series {
    fn of(mut parts: Vec<Part>) -> Option<Self> {
        parts.sort_by_key(|part| part.number);
        let positions = parts.iter().map(|part| part.position).collect();
        parts.dedup_by_key(|part| part.number);
        let first = &parts[0];
        // Digits count from 0 or from 1.
        let may_be_start = first.number <= u32::from(!first.is_lettered());
        let start = match first.format() {
            Some(_) if may_be_start => first.number,
            None if first.number > 0 && first.is_named_as_archive() => {
                u32::from(!first.is_lettered() && first.number > 1)
            }
            _ => return None,
        };
        // Numbered archives are whole. But a tar may happen to be cut just before a header.
        if parts.get(1).and_then(Part::format).is_some_and(|format| format != Format::Tar) {
            return None;
        }
        let unbroken =
            parts.iter().zip(start..).take_while(|(part, number)| part.number == *number);
        let readable: Vec<PathBuf> = unbroken.map(|(part, _)| part.path.to_owned()).collect();
        let next = first.sibling(start + readable.len() as u32);
        Some(Self {
            positions,
            whole: first.whole.to_owned(),
            has_gap: readable.len() < parts.len(),
            readable,
            next,
        })
    }

    /// Visits the archive as `path`, in the folder `folder` of the input.
    pub(super) fn walk(&self, walker: &mut Walker, folder: &str, path: &str) {
        let mut joined = Piped::new(Joined { open: None, rest: &self.readable }, walker.usage);
        let damage = match self.readable.is_empty() {
            true => None,
            false => layers::open(walker, path, &mut Stream::new(&mut joined)).err(),
        };
        if self.has_gap || (damage.is_some() && self.ends_in_full_part()) {
            let reason = format!("the archive's part {} is missing, so it ends there", self.next);
            walker.report(Damage::hiding(&name::join(folder, &self.next), reason));
        }
        damage.into_iter().for_each(|damage| walker.report(damage));
    }

    /// Only an archive's last part is shorter than its first.
    fn ends_in_full_part(&self) -> bool {
        let size = |path: Option<&PathBuf>| Some(path?.metadata().ok()?.len());
        size(self.readable.last()) >= size(self.readable.first())
    }
}

/// A file with a name such as `case.tar.gz.part-ab` or `case.zip.002`.
struct Part<'a> {
    position: usize,
    path: &'a Path,
    /// `case.tar.gz`
    whole: &'a str,
    /// `case.tar.gz.part-`
    prefix: &'a str,
    /// `ab`
    counter: &'a str,
    number: u32,
}

impl<'a> Part<'a> {
    fn at(position: usize, path: &'a Path) -> Option<Self> {
        let name = path.file_name()?.to_str()?;
        let (before, last) = name.rsplit_once(SEPARATORS)?;
        let labelled = last.strip_prefix("part").map(|counter| (before, counter));
        let labelled = labelled
            .or_else(|| Some((before.strip_suffix("part")?.strip_suffix(SEPARATORS)?, last)));
        let (whole, counter) = labelled.unwrap_or((before, last));
        let is_lettered = counter.bytes().all(|byte| byte.is_ascii_lowercase());
        // With no label, `gz` and a download's `.1` are no counters.
        let is_counter = match (labelled.is_some(), is_lettered) {
            (true, true) => matches!(counter.len(), 2..=4),
            (true, false) => counter.len() <= 4,
            (false, true) => counter.len() == 2 && counter < "gz",
            (false, false) => matches!(counter.len(), 2..=4),
        };
        let as_letters = || counter.bytes().fold(0, |sum, byte| sum * 26 + u32::from(byte - b'a'));
        let number = is_counter
            .then(|| if is_lettered { Some(as_letters()) } else { counter.parse().ok() })??;
        let prefix = name.strip_suffix(counter)?;
        path.is_file().then_some(Self { position, path, whole, prefix, counter, number })
    }

    fn is_lettered(&self) -> bool {
        self.counter.starts_with(|c: char| c.is_ascii_lowercase())
    }

    fn is_named_as_archive(&self) -> bool {
        ARCHIVE_ENDINGS.iter().any(|ending| self.whole.ends_with(ending))
    }

    /// What it begins as. An error is left for the walk to meet and report.
    fn format(&self) -> Option<Format> {
        let mut head = Vec::new();
        File::open(self.path).ok()?.take(format::HEAD as u64).read_to_end(&mut head).ok()?;
        Format::of(&head)
    }

    /// The name that the part with this number has.
    fn sibling(&self, number: u32) -> String {
        let width = self.counter.len();
        let letter = |place| char::from(b'a' + (number / 26_u32.pow(place) % 26) as u8);
        match self.is_lettered() {
            true => self.prefix.chars().chain((0..width as u32).rev().map(letter)).collect(),
            false => format!("{}{number:0width$}", self.prefix),
        }
    }
}

/// Opens one part at a time, since there may be more than a process can have open.
struct Joined<'a> {
    open: Option<File>,
    rest: &'a [PathBuf],
}

impl Read for Joined<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.open.as_mut().map_or(Ok(0), |file| file.read(out))?;
            match self.rest.split_first() {
                Some((next, rest)) if count == 0 && !out.is_empty() => {
                    (self.open, self.rest) = (Some(File::open(next)?), rest);
                }
                _ => return Ok(count),
            }
        }
    }
}
