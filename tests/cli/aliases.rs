//! A retired rule's id keeps working wherever an id is taken.

use crate::support::{RULE_HEAD, Scratch, run};

const JOURNAL: &str = "Mar 05 07:08:09 node-a crio[7]: the widget BROKE\n";
const MINE: &str =
    "aliases: [retired]\nsignature: {pattern: '(?i)widget broke', in: [{unit: crio}]}\n";

#[test]
fn an_alias_selects_explains_links_and_accepts_its_rule() {
    let scratch = Scratch::new();
    scratch.file("rules/mine.yaml", format!("{RULE_HEAD}{MINE}"));
    let effect = "explained_by: [retired]\nsignature: {pattern: the widget, in: [{unit: crio}]}\n";
    scratch.file("rules/effect.yaml", RULE_HEAD.replace("mine", "effect") + effect);
    let (rules, journal) = (scratch.path("rules"), scratch.file("node.journal", JOURNAL));
    let accepted = scratch.file("accepted.yaml", "accepted: [{rule: retired, reason: Known.}]");
    let ask = |words: &[&str]| run([words, &["-f", "json", "--rules", &rules]].concat());

    let ran = ask(&["analyze", "--only", "retired,effect", "--accepted", &accepted, &journal]);
    let findings = &ran.json()["findings"];
    assert_eq!((&findings[0]["rule"], &*ran.stderr), (&"mine".into(), ""));
    assert_eq!(findings[0]["accepted"]["reason"], "Known.");
    assert_eq!(findings[1]["caused_by"], findings[0]["id"]);
    assert!(!ask(&["analyze", "--skip", "retired", &journal]).stdout.contains("\"mine\""));
    assert_eq!(ask(&["explain", "retired", &journal]).json()["outcome"], "found");
    assert_eq!(ask(&["rules", "show", "retired"]).json()["id"], "mine");
}

#[test]
fn an_alias_cannot_be_the_id_of_another_rule() {
    let scratch = Scratch::new();
    let rule = format!("{RULE_HEAD}{}", MINE.replace("retired", "node-not-ready"));
    let ran = run(["rules", "check", &scratch.file("mine.yaml", rule)]);
    assert!(ran.code == 2 && ran.stderr.contains("`node-not-ready` already names a rule"));
}
