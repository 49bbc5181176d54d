//! Turns folders, archives and compressed streams into (path, bytes).
//!
//! It knows nothing of OpenShift, and never writes to the file system.

mod decoder;
mod describe;
mod folder;
mod format;
mod layers;
mod limits;
mod name;
mod parts;
mod stored;
mod stream;
mod tar;
#[cfg(test)]
mod tests;
mod visitor;
mod walker;
mod zip;

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

pub(crate) use describe::{check_text, describe};
use limits::Usage;
use parts::Series;
use stored::{Piped, Seekable};
pub(crate) use visitor::{Damage, Meter, Visitor};
use walker::Walker;

/// The name of a pipe's content among [`Input::Files`].
pub(crate) const PIPED: &str = "-";

/// Something to analyze.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Input {
    /// A folder, an archive or a single file.
    Path(PathBuf),
    Stdin,
    /// Files in memory, as (path, content), read as if they were a folder.
    Files(Vec<(String, Vec<u8>)>),
}

/// An input, or several that are the parts of one archive.
pub(crate) struct Whole<'a> {
    /// Among the inputs. The first stands for all.
    pub(crate) positions: Vec<usize>,
    pub(crate) input: &'a Input,
    series: Option<Series>,
}

impl Whole<'_> {
    /// As [`walk`].
    pub(crate) fn walk(&self, visitor: &mut dyn Visitor) -> io::Result<()> {
        let Some(series) = &self.series else { return walk(self.input, visitor) };
        let usage = Usage::new(visitor.meter());
        series.walk(&mut Walker::new(visitor, &usage), "", "");
        Ok(())
    }
}

/// The inputs in their order, with the parts of each split archive joined.
pub(crate) fn wholes(inputs: &[Input]) -> Vec<Whole<'_>> {
    let paths = inputs.iter().enumerate().filter_map(|(position, input)| match input {
        Input::Path(path) => Some((position, path.as_path())),
        Input::Stdin | Input::Files(_) => None,
    });
    let whole =
        |positions: Vec<usize>, series| Whole { input: &inputs[positions[0]], positions, series };
    let joined = parts::among(paths).into_iter();
    let mut all: Vec<_> =
        joined.map(|series| whole(series.positions.clone(), Some(series))).collect();
    let taken: BTreeSet<usize> = all.iter().flat_map(|whole| whole.positions.clone()).collect();
    all.extend((0..inputs.len()).filter(|at| !taken.contains(at)).map(|at| whole(vec![at], None)));
    all.sort_by_key(|whole| whole.positions[0]);
    all
}

/// Visits every file in the input once. It fails only if the input itself cannot be opened.
pub(crate) fn walk(input: &Input, visitor: &mut dyn Visitor) -> io::Result<()> {
    let usage = Usage::new(visitor.meter());
    let mut walker = Walker::new(visitor, &usage);
    match input {
        Input::Path(path) if path.is_dir() => folder::walk(&mut walker, path)?,
        Input::Path(path) => layers::open_file(&mut walker, "", File::open(path)?),
        Input::Stdin => {
            layers::open_stored(&mut walker, "", &mut Piped::new(io::stdin().lock(), &usage))
        }
        Input::Files(files) => {
            let mut files: Vec<_> =
                files.iter().map(|(path, content)| (name::normalize(path), content)).collect();
            files.sort_by(|(a, _), (b, _)| a.split('/').cmp(b.split('/')));
            for (path, content) in files {
                if walker.admits(&path) {
                    let reader = io::Cursor::new(content);
                    let size = content.len() as u64;
                    layers::open_stored(
                        &mut walker,
                        &path,
                        &mut Seekable::new(reader, size, &usage),
                    );
                }
            }
        }
    }
    Ok(())
}

/// A small text file of the user's, however an editor encoded it.
pub(crate) fn read_text(path: &std::path::Path) -> io::Result<String> {
    text_of(&Input::Path(path.to_owned()))
}

/// The same, for an input that is one file. Any damage is an error.
pub(crate) fn text_of(input: &Input) -> io::Result<String> {
    struct Text(io::Result<String>);
    impl Visitor for Text {
        fn wants(&mut self, path: &str) -> bool {
            path == PIPED
        }
        fn file(&mut self, _: &str, content: &mut dyn Read) {
            let mut bytes = Vec::new();
            self.0 = content.read_to_end(&mut bytes).and_then(|_| {
                check_text(&bytes).map_err(io::Error::other)?;
                Ok(String::from_utf8_lossy(&bytes).into_owned())
            });
        }
        fn damage(&mut self, damage: Damage) {
            self.0 = Err(io::Error::other(damage.reason));
        }
    }
    if matches!(input, Input::Path(path) if path.is_dir()) {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let mut text = Text(Err(io::Error::other("it is an archive, and not a text file")));
    walk(input, &mut text)?;
    text.0
}
