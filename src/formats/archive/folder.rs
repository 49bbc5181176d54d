//! Visits the files below a folder, in the order of their names.
//!
//! No symbolic link is followed. What a link names inside the folder is visited under its
//! own path, and what it names outside is not part of the input.

use std::collections::BTreeSet;
use std::fs::{self, File, FileType};
use std::io;
use std::path::{Path, PathBuf};

use super::parts::{self, Series};
use super::stream::Fault;
use super::visitor::Damage;
use super::walker::Walker;
use super::{layers, name};

struct Entry {
    location: PathBuf,
    path: String,
    kind: FileType,
    /// If it is the first part of an archive. The other parts have no entries.
    series: Option<Series>,
}

pub(super) fn walk(walker: &mut Walker, root: &Path) -> io::Result<()> {
    let mut pending = list_backwards(root, "")?;
    let real_root = root.canonicalize()?;
    while let Some(entry) = pending.pop() {
        let Entry { location, path, kind, series } = &entry;
        let visited = if name::is_macos_metadata(path) {
            Ok(())
        } else if let Some(series) = series {
            let folder = path.rsplit_once('/').map_or("", |(folder, _)| folder);
            let path = name::join(folder, &series.whole);
            if walker.admits(&path) {
                series.walk(walker, folder, &path);
            }
            Ok(())
        } else if kind.is_dir() {
            list_backwards(location, path).map(|entries| pending.extend(entries))
        } else if kind.is_file() && walker.admits(path) {
            File::open(location).map(|file| layers::open_file(walker, path, file))
        } else {
            if kind.is_symlink() && leads_outside(location, &real_root) && walker.admits(path) {
                walker.report(Damage {
                    path: path.clone(),
                    reason: "link leads out of the folder, and was not followed".to_owned(),
                    hides_files: false,
                });
            }
            Ok(())
        };
        if let Err(error) = visited {
            walker.report(Damage::hiding(path, Fault::from(error)));
        }
    }
    Ok(())
}

/// The last name comes first, to suit a stack.
fn list_backwards(folder: &Path, path: &str) -> io::Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        entries.push(Entry {
            location: entry.path(),
            path: name::join(path, &entry.file_name().to_string_lossy()),
            kind: entry.file_type()?,
            series: None,
        });
    }
    join_parts(&mut entries);
    entries.sort_by(|a, b| b.location.as_os_str().cmp(a.location.as_os_str()));
    Ok(entries)
}

fn join_parts(entries: &mut Vec<Entry>) {
    let files = entries.iter().enumerate().filter(|(_, entry)| entry.kind.is_file());
    let mut later = BTreeSet::new();
    for series in parts::among(files.map(|(position, entry)| (position, &*entry.location))) {
        let first = series.positions[0];
        later.extend(series.positions[1..].iter().map(|at| entries[*at].location.clone()));
        entries[first].series = Some(series);
    }
    entries.retain(|entry| !later.contains(&entry.location));
}

fn leads_outside(link: &Path, root: &Path) -> bool {
    link.canonicalize().is_ok_and(|target| !target.starts_with(root))
}
