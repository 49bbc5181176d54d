//! The project's own rules for its source.

use std::collections::BTreeSet;

use regex::Regex;

use crate::support::{run, sample};

/// Each source file but the tests, as (module, text).
fn sources() -> Vec<(String, String)> {
    let files = sample("../src").into_iter().filter(|(path, _)| path.ends_with(".rs"));
    let files = files.filter(|(path, _)| !path.contains("tests") && !path.contains("samples"));
    let source = |(path, bytes): (String, Vec<u8>)| {
        let text = String::from_utf8(bytes).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned();
        (path.split(['/', '.']).next().unwrap().to_owned(), code)
    };
    files.map(source).collect()
}

#[test]
fn imports_run_one_way() {
    let lib = std::fs::read_to_string("src/lib.rs").unwrap();
    let layer =
        |module: &str| lib.split("\n\n").position(|it| it.contains(&format!("mod {module};")));
    let import = Regex::new(r"\bcrate::(\w+|\{[^}]*\})").unwrap();
    let mut edges = BTreeSet::new();
    for (module, text) in sources() {
        let named = import
            .captures_iter(&text)
            .flat_map(|it| it.get(1).unwrap().as_str().split(['{', '}', ',', ' ']));
        edges.extend(
            named
                .filter(|it| layer(it).is_some() && *it != module)
                .map(|it| (module.clone(), it.to_owned())),
        );
    }
    assert!(edges.len() > 100);
    for (from, to) in &edges {
        assert!(layer(to) <= layer(from), "{from} imports {to}, which comes after it");
        assert!(!edges.contains(&(to.clone(), from.clone())), "{from} and {to} import each other");
        assert!(from != "render" || layer(to) == layer("report"), "render imports {to}");
    }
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
