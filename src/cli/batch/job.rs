//! Gives each input its report's name and its shard, from its path alone.
//!
//! Neither depends on the other inputs, so a list may be reordered or grow between runs.

use std::path::{Component, Path, PathBuf};
use std::str::FromStr;

use crate::base::text::digest;
use crate::formats::archive::{self, Input, Whole};

const LONGEST_STEM: usize = 80;

pub(super) struct Job {
    pub(super) input: PathBuf,
    /// The input, and the rest of it if it is the first part of a split archive.
    pub(super) parts: Vec<PathBuf>,
    pub(super) report: PathBuf,
}

impl Job {
    /// An input that is named twice is one job.
    pub(super) fn all(inputs: Vec<PathBuf>, shard: Option<Shard>, out_dir: &Path) -> Vec<Self> {
        let job = |whole: &Whole| {
            let parts: Vec<_> = whole.positions.iter().map(|at| inputs[*at].clone()).collect();
            Self { input: parts[0].clone(), report: out_dir.join(report_name(&parts[0])), parts }
        };
        let named: Vec<_> = inputs.iter().cloned().map(Input::Path).collect();
        let mut jobs: Vec<_> = archive::wholes(&named).iter().map(job).collect();
        jobs.sort_by(|a, b| (&a.report, &a.input).cmp(&(&b.report, &b.input)));
        jobs.dedup_by(|a, b| a.report == b.report);
        jobs.retain(|job| shard.is_none_or(|shard| shard.has(&job.input)));
        jobs
    }
}

/// CI calls every archive `must-gather.tar`, so the whole path goes into a digest.
fn report_name(input: &Path) -> String {
    let whole = std::path::absolute(input).unwrap_or_else(|_| input.to_owned());
    let name = whole.file_name().unwrap_or_default().to_string_lossy();
    let plain = |c: char| if c.is_ascii_alphanumeric() || "-_.".contains(c) { c } else { '_' };
    let stem = name.trim_start_matches(['.', '-']).chars().map(plain).take(LONGEST_STEM);
    let stem = Some(String::from_iter(stem)).filter(|stem| !stem.is_empty());
    format!("{}-{}.json", stem.as_deref().unwrap_or("input"), digest_of(&whole))
}

/// `./a/` and `a` are the same.
fn digest_of(path: &Path) -> String {
    let parts = path.components().filter(|part| *part != Component::CurDir);
    let parts: Vec<_> =
        parts.map(|part| part.as_os_str().as_encoded_bytes().escape_ascii().to_string()).collect();
    digest(parts.iter().map(String::as_str))
}

#[derive(Clone, Copy)]
pub(super) struct Shard {
    index: u64,
    count: u64,
}

impl Shard {
    /// By the path as it was given, so machines may mount the inputs in different places.
    fn has(self, input: &Path) -> bool {
        let number = u64::from_str_radix(&digest_of(input), 16).expect("a digest is 16 hex digits");
        number % self.count == self.index
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text.split_once('/').and_then(|(i, n)| i.parse().ok().zip(n.parse().ok()));
        match numbers {
            Some((index, count)) if index < count => Ok(Self { index, count }),
            _ => Err("write I/N with I from 0 to N-1, such as 0/4"),
        }
    }
}
