//! Does for the built-in rules what would otherwise be most of every run's start-up.
//!
//! Each rule becomes JSON without its sources and cases, beside the outline of each of its
//! patterns. `src/catalog/prepared.rs` reads the result. A file with a mistake is left out, so that
//! loading it reports the mistake.

#[path = "src/base/outline.rs"]
mod outline;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs, io, slice};

use outline::Outline;
use serde_yaml::{Mapping, Value};

const PATTERN_KEYS: [&str; 4] = ["pattern", "unless", "followed_by", "cleared_by"];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=rules");
    let mut prepared = Vec::new();
    for component in entries(Path::new("rules"))?.iter().filter(|path| path.is_dir()) {
        for file in entries(component)? {
            let path = file.display().to_string().replace('\\', "/");
            let json = fs::read_to_string(file).ok().and_then(|text| prepare(&text));
            prepared.extend(json.map(|json| (path, json)));
        }
    }
    prepared.sort();
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    fs::write(folder.join("prepared.rs"), format!("&{prepared:?}"))
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

fn prepare(text: &str) -> Option<String> {
    let mut rule: Mapping = serde_yaml::from_str(text).ok()?;
    rule.shift_remove("sources");
    rule.shift_remove("cases");
    let named =
        rule.get("inputs").and_then(Value::as_mapping).into_iter().flat_map(Mapping::values);
    let patterns = (named.chain(rule.get("signature")))
        .flat_map(|input| PATTERN_KEYS.map(|key| &input[key]))
        .flat_map(|value| value.as_sequence().map_or(slice::from_ref(value), Vec::as_slice))
        .filter_map(Value::as_str);
    let outlines: Option<BTreeMap<&str, Outline>> =
        patterns.map(|source| Some((source, Outline::of(source).ok()?))).collect();
    serde_json::to_string(&(&rule, outlines?)).ok()
}
