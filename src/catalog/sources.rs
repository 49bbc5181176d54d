//! Finds the text of each rule file, built in or in a user's folders. It parses none.

use std::fs;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::error::RuleError;
use super::rule::RuleSource;
use crate::formats::archive::read_text;

pub(super) static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/rules");
pub(super) const BUGS_FOLDER: &str = "bugs";
pub(super) const TOPOLOGY_FILE: &str = "topology.yaml";

pub(super) fn read(folders: &[PathBuf]) -> (Vec<RuleSource>, Vec<RuleError>) {
    let (mut sources, mut errors) = (Vec::new(), Vec::new());
    built_in(&BUILT_IN, &mut sources);
    for folder in folders {
        let before = sources.len() + errors.len();
        read_folder(folder, &mut sources, &mut errors);
        if sources.len() + errors.len() == before {
            let (shown, help) = (folder.display().to_string(), "rule files end in .yaml or .yml");
            errors.push(RuleError::of_file(&shown, "no rules here".into(), help));
        }
    }
    (sources, errors)
}

fn is_rule_file(path: &Path) -> bool {
    let name = path.file_name().and_then(|name| name.to_str()).unwrap_or_default();
    name != TOPOLOGY_FILE && (name.ends_with(".yaml") || name.ends_with(".yml"))
}

fn built_in(folder: &'static Dir, sources: &mut Vec<RuleSource>) {
    // The files at the top are tables.
    let is_rule = |path: &Path| is_rule_file(path) && path.components().count() > 1;
    for file in folder.files().filter(|file| is_rule(file.path())) {
        let text = file.contents_utf8().expect("built-in rules are UTF-8").into();
        sources.push(RuleSource {
            path: format!("rules/{}", file.path().display()),
            text,
            is_built_in: true,
        });
    }
    for inner in folder.dirs().filter(|inner| inner.path() != Path::new(BUGS_FOLDER)) {
        built_in(inner, sources);
    }
}

/// Hidden entries are skipped: editors, Git and mounted ConfigMaps all keep copies in them.
fn read_folder(path: &Path, sources: &mut Vec<RuleSource>, errors: &mut Vec<RuleError>) {
    let shown = path.display().to_string();
    let failed = |error: std::io::Error| {
        RuleError::of_file(&shown, format!("cannot read: {error}"), "check the path")
    };
    if !path.is_dir() {
        match read_text(path) {
            Ok(text) => {
                sources.push(RuleSource { path: shown, text: text.into(), is_built_in: false })
            }
            Err(error) => errors.push(failed(error)),
        }
        return;
    }
    let entries = fs::read_dir(path)
        .and_then(|all| all.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>());
    let mut entries = entries.unwrap_or_else(|error| {
        errors.push(failed(error));
        Vec::new()
    });
    entries.sort();
    let is_hidden = |path: &Path| {
        path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    };
    for entry in entries.iter().filter(|entry| !is_hidden(entry)) {
        if is_rule_file(entry) || (entry.is_dir() && !entry.is_symlink()) {
            read_folder(entry, sources, errors);
        }
    }
}
