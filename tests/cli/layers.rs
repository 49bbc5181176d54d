//! The project's own rules for its source.

use std::collections::{BTreeMap, BTreeSet};

use regex::Regex;

use crate::support::{run, sample};

/// Each imports only from those before it.
const LAYERS: [&str; 11] = [
    "base", "report", "formats", "cluster", "catalog", "ingest", "diagnose", "analysis", "queries",
    "render", "cli",
];

/// Code by module path, such as `catalog::expr::run`.
type Sources = BTreeMap<String, String>;

/// Without tests and comments.
fn sources() -> Sources {
    let files = sample("../src").into_iter().filter(|(path, _)| path.ends_with(".rs"));
    let files = files.filter(|(path, _)| !path.contains("tests") && !path.contains("samples"));
    let ignored =
        Regex::new(r"(?m)^\s*//.*|(?s)#\[cfg\((all\()?test[^\]]*\]\nmod \w+ \{.*").unwrap();
    let source = |(path, bytes): (String, Vec<u8>)| {
        let module = path.trim_end_matches(".rs").trim_end_matches("/mod").replace('/', "::");
        (module, ignored.replace_all(str::from_utf8(&bytes).unwrap(), "").into_owned())
    };
    files.map(source).filter(|(module, _)| module != "lib" && module != "main").collect()
}

/// Every (importer, imported) pair of modules, from `use` lines and from paths in code.
fn imports(sources: &Sources) -> BTreeSet<(String, String)> {
    let path = Regex::new(r"((?:\w+::)+)(\w+|\*|\{[^;]*\};)").unwrap();
    let mut imports = BTreeSet::new();
    for (module, code) in sources {
        for found in path.captures_iter(code) {
            let endings = found[2].trim_matches(['{', '}', ';']).split(',');
            let endings = endings.filter_map(|ending| ending.split_whitespace().next());
            let targets = endings
                .filter_map(|ending| resolve(module, &format!("{}{ending}", &found[1]), sources));
            imports.extend(targets.filter(|to| to != module).map(|to| (module.clone(), to)));
        }
    }
    imports
}

/// The innermost of our modules that a path names.
fn resolve(from: &str, path: &str, sources: &Sources) -> Option<String> {
    let mut at: Vec<&str> = from.split("::").collect();
    for part in path.split("::") {
        match part {
            "crate" => at.clear(),
            "super" => _ = at.pop(),
            "self" => {}
            _ if sources.contains_key(&[&at[..], &[part]].concat().join("::")) => at.push(part),
            _ => break,
        }
    }
    (!at.is_empty()).then(|| at.join("::"))
}

/// The imports that lie on a circle among the entries of one folder. A subfolder is one entry,
/// and so is the folder's own `mod.rs`.
fn circles(sources: &Sources) -> Vec<String> {
    let mut edges = BTreeSet::new();
    for (from, to) in imports(sources) {
        let shared = from.split("::").zip(to.split("::")).take_while(|(a, b)| a == b).count();
        let entry =
            |module: &str| module.split("::").take(shared + 1).collect::<Vec<_>>().join("::");
        edges.insert((entry(&from), entry(&to)));
    }
    let reaches = |start: &String, goal: &String| {
        let (mut seen, mut pending) = (BTreeSet::new(), vec![start]);
        while let Some(module) = pending.pop() {
            let imported = edges.iter().filter(|(from, _)| from == module).map(|(_, to)| to);
            pending.extend(imported.filter(|to| seen.insert(*to)));
        }
        seen.contains(goal)
    };
    let circular = edges.iter().filter(|(from, to)| reaches(to, from));
    circular.map(|(from, to)| format!("{from} imports {to}")).collect()
}

fn layer(module: &str) -> usize {
    let top = module.split("::").next().unwrap();
    let position = LAYERS.iter().position(|layer| *layer == top);
    position.unwrap_or_else(|| panic!("{top} has no place among the layers"))
}

#[test]
fn imports_run_one_way_between_folders() {
    let imports = imports(&sources());
    assert!(imports.len() > 300);
    for (from, to) in &imports {
        assert!(layer(to) <= layer(from), "{from} imports {to}, which comes after it");
    }
    assert!(std::fs::read_dir("src").unwrap().count() <= 14);
}

#[test]
fn renderers_import_only_plain_data() {
    for (from, to) in imports(&sources()) {
        let is_plain = layer(&to) <= layer("report") || to.ends_with("::answer");
        let is_allowed = layer(&from) != layer("render") || layer(&to) == layer("render");
        assert!(is_plain || is_allowed, "{from} imports {to}");
        assert!(is_plain || !from.ends_with("::answer"), "{from} imports {to}");
    }
}

#[test]
fn no_folder_has_a_circle_of_imports() {
    let circles = circles(&sources());
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn a_child_that_imports_from_the_parent_that_imports_it_is_a_circle() {
    let sources = |child: &str| {
        let files = [("a", "use b::run;"), ("a::b", child), ("a::c", "")];
        Sources::from(files.map(|(module, code)| (module.into(), code.into())))
    };
    assert_eq!(circles(&sources("use super::{c, Query};")), ["a imports a::b", "a::b imports a"]);
    assert_eq!(circles(&sources("crate::a::Query::new()")).len(), 2);
    assert!(circles(&sources("use super::c::Query;")).is_empty());
}

#[test]
fn engine_code_names_no_rule() {
    let rules = run(["rules", "list", "--format", "json"]).json();
    for (module, text) in sources() {
        for rule in rules.as_array().unwrap() {
            assert!(!text.contains(&rule["id"].to_string()), "{module} names {}", rule["id"]);
        }
    }
}
