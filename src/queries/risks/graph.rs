//! Reads the `blocked-edges` of cincinnati-graph-data, and looks releases up in them.
//!
//! The data names only releases that have a problem. It knows nothing of a cluster.

use std::cmp::Ordering;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::edge::Edge;
use super::route::{order, release};
use crate::base::text::counted;
use crate::formats::archive::{self, Damage, Input, Visitor};
use crate::formats::document::Mistake;

const FOLDER: &str = "blocked-edges";
const LARGEST_FILE: u64 = 1 << 20;
const PROBLEMS_NAMED: usize = 5;

#[derive(Debug)]
pub(crate) struct Graph {
    /// Never empty.
    pub(super) edges: Vec<Edge>,
    /// Files that could not be read, each of which may declare a risk.
    pub(super) problems: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum GraphError {
    #[error("cannot open {}: {}", .0.display(), .1)]
    Open(PathBuf, #[source] io::Error),
    #[error(
        "{path} holds no blocked edges{cause}; expected a folder or tarball of \
         cincinnati-graph-data, with {FOLDER}/*.yaml in it"
    )]
    NoEdges { path: PathBuf, cause: String },
}

#[derive(Debug, thiserror::Error)]
enum BadEdge {
    #[error("{}", .0.message)]
    Yaml(Mistake),
    #[error("it is too large to be an edge")]
    TooLarge,
    #[error("{0}")]
    Damaged(String),
}

impl Graph {
    /// Data with no edges would call every update safe, so it is refused.
    pub(crate) fn read(path: &Path) -> Result<Self, GraphError> {
        let is_the_folder = path.canonicalize().is_ok_and(|real| real.ends_with(FOLDER));
        let mut files = Files { is_the_folder, read: Vec::new() };
        archive::walk(&Input::Path(path.to_owned()), &mut files)
            .map_err(|error| GraphError::Open(path.into(), error))?;
        files.read.sort_by(|a, b| a.0.cmp(&b.0));
        let (mut edges, mut problems) = (Vec::new(), Vec::new());
        for (file, edge) in files.read {
            let file = if file.is_empty() { path.display().to_string() } else { file };
            match edge {
                Ok(edge) => edges.push(edge),
                Err(why) => problems.push(format!("{file}: {why}")),
            }
        }
        if edges.is_empty() {
            let cause = problems.first().map(|problem| format!(" ({problem})")).unwrap_or_default();
            return Err(GraphError::NoEdges { path: path.into(), cause });
        }
        let unnamed = problems.len().saturating_sub(PROBLEMS_NAMED);
        problems.truncate(PROBLEMS_NAMED);
        problems.extend((unnamed > 0).then(|| counted(unnamed, "more file")));
        let explained =
            |problem| format!("Risks may be missing, as graph data is unreadable: {problem}");
        Ok(Self { edges, problems: problems.into_iter().map(explained).collect() })
    }

    pub(super) fn edges_to<'a>(&'a self, to: &'a str) -> impl Iterator<Item = &'a Edge> {
        self.edges.iter().filter(move |edge| edge.to == to)
    }

    /// For a release beyond the data's end: the risks that were still open there.
    pub(super) fn unfixed_before(&self, to: &str) -> impl Iterator<Item = &Edge> {
        let end = self.end_of_stream(to).filter(|end| order(end, to).is_lt());
        let is_open = |edge: &&Edge| edge.risk.is_some() && edge.fixed_in.is_none();
        end.into_iter().flat_map(|end| self.edges_to(end)).filter(is_open)
    }

    /// Only the last affected release of a stream names the fix.
    pub(super) fn fix_for(&self, edge: &Edge) -> Option<String> {
        let later = self.edges.iter().filter(|other| {
            other.risk == edge.risk
                && is_same_stream(&other.to, &edge.to)
                && order(&other.to, &edge.to) != Ordering::Less
        });
        let fixes = later.filter_map(|other| other.fixed_in.as_ref());
        fixes.min_by(|a, b| order(a, b)).cloned()
    }

    /// Why the data does not cover this target, if it does not.
    pub(super) fn why_uncovered(&self, to: &str) -> Option<String> {
        if release(to).is_none() {
            let is_named = self.edges_to(to).next().is_some();
            return (!is_named).then(|| {
                format!("{to} is no numbered release, and risks are declared only for those.")
            });
        }
        let named = self.edges.iter().flat_map(|edge| edge.fixed_in.iter().chain([&edge.to]));
        let newest = named.max_by(|a, b| order(a, b))?;
        order(to, newest).is_gt().then(|| {
            format!("The graph data ends at {newest}, so it knows nothing of {to}. Use newer data.")
        })
    }

    /// What it means that no edge leads to this target, if none does.
    pub(super) fn note_if_unlisted(&self, to: &str) -> Option<String> {
        let end = self.end_of_stream(to).filter(|end| order(end, to).is_lt());
        let end = end.map(|end| format!(" Its last entry for that stream is {end}."));
        self.edges_to(to).next().is_none().then(|| {
            format!(
                "The graph data has no entry for {to}, as it has none for a release that does \
                 not exist or is newer than the data.{}",
                end.unwrap_or_default()
            )
        })
    }

    fn end_of_stream(&self, version: &str) -> Option<&str> {
        let targets = self.edges.iter().map(|edge| edge.to.as_str());
        targets.filter(|to| is_same_stream(to, version)).max_by(|a, b| order(a, b))
    }
}

fn is_same_stream(a: &str, b: &str) -> bool {
    release(a).zip(release(b)).is_some_and(|(a, b)| a.stream == b.stream)
}

struct Files {
    /// The input is the folder of edges itself.
    is_the_folder: bool,
    read: Vec<(String, Result<Edge, BadEdge>)>,
}

impl Files {
    fn is_edge(&self, path: &str) -> bool {
        let folder = path.rsplit('/').nth(1);
        (path.ends_with(".yaml") || path.ends_with(".yml"))
            && folder.map_or(self.is_the_folder, |folder| folder == FOLDER)
    }
}

impl Visitor for Files {
    fn wants(&mut self, path: &str) -> bool {
        self.is_edge(path) || [".tar", ".tar.gz", ".tgz"].iter().any(|end| path.ends_with(end))
    }

    fn file(&mut self, path: &str, content: &mut dyn Read) {
        let mut bytes = Vec::new();
        // The walk reports a read error as damage.
        if !self.is_edge(path) || content.take(LARGEST_FILE).read_to_end(&mut bytes).is_err() {
            return;
        }
        let edge = match bytes.len() as u64 {
            LARGEST_FILE => Err(BadEdge::TooLarge),
            _ => Edge::parse(&String::from_utf8_lossy(&bytes)).map_err(BadEdge::Yaml),
        };
        self.read.push((path.into(), edge));
    }

    fn damage(&mut self, damage: Damage) {
        self.read.push((damage.path, Err(BadEdge::Damaged(damage.reason))));
    }
}
