//! The worked case in the manual is true: each command runs, and prints what is quoted of it.

use crate::support::{Scratch, run};

/// Wrapping is no part of what a command says.
fn words(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

#[test]
fn the_worked_case_shows_real_output() {
    let (page, scratch) = (std::fs::read_to_string("docs/case.md").unwrap(), Scratch::new());
    let examples = Vec::from_iter(page.split("\n$ must-diagnose ").skip(1));
    assert!(!examples.is_empty());
    for example in examples {
        let example = example.split("\n```").next().unwrap();
        let (command, quoted) = example.split_once('\n').unwrap_or((example, ""));
        let in_scratch = |argument: String| match argument.starts_with("case.") {
            true => scratch.path(&argument),
            false => argument,
        };
        let ran = run(shlex::split(command).unwrap().into_iter().map(in_scratch));
        assert_eq!(ran.code, 0, "{command}: {}", ran.stderr);
        for part in quoted.split("[…]") {
            assert!(words(&ran.stdout).contains(&words(part)), "{command}:{part}\n{}", ran.stdout);
        }
    }
}
