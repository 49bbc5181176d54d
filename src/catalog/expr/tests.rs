use std::rc::Rc;

use super::*;
use crate::base::value::Value;
use crate::catalog::Catalog;
use crate::cluster::hit::Gap;
use crate::cluster::snapshot::Snapshot;
use crate::cluster::world::World;

/// `whole` and `partial` both hold a pod with one container, and `missing` was not collected.
fn evaluate(source: &str) -> String {
    static CATALOG: std::sync::LazyLock<Catalog> =
        std::sync::LazyLock::new(|| Catalog::load(&[]).unwrap());
    let pod: Value =
        serde_json::from_str(r#"{"name": "a b", "spec": {"ports": [80, 443]}}"#).unwrap();
    let gap = Rc::new(Gap { reason: "gap".into(), collector: None, argument: None });
    let list = |gap| Ok(Val::list([Val::Plain(pod.clone())], gap));
    let inputs = vec![list(None), list(Some(Rc::clone(&gap))), Err(Fault::Unknown(gap))];
    let mut names = Names::default();
    ["whole", "partial", "missing"].into_iter().for_each(|name| names.add_input(name, Shape::Any));
    let snapshot = Snapshot::default();
    let env = Env::new(World { snapshot: &snapshot, topology: &CATALOG.topology }, inputs, []);
    if source.contains("{{") {
        return Template::compile(source, &names).unwrap().render(&env).unwrap();
    }
    match env.value(&Expr::compile(source, &names).unwrap()) {
        Ok(value) => serde_json::to_string(&value.to_value()).unwrap(),
        Err(Fault::Unknown(_)) => "unknown".into(),
        Err(Fault::Broken(_)) => "broken".into(),
    }
}

fn check(cases: &[(&str, &str)]) {
    for (source, expected) in cases {
        assert_eq!(evaluate(source), *expected, "{source}");
    }
}

#[test]
fn what_is_present_counts_and_what_is_unseen_is_unknown() {
    check(&[
        ("partial.exists(p, p.name == 'a b')", "true"),
        ("partial.all(p, p.name == 'x')", "false"),
        ("whole.exists(p, p.name == 'x')", "false"),
        ("partial.exists(p, p.name == 'x')", "unknown"),
        ("partial.all(p, p.name == 'a b')", "unknown"),
        ("partial.filter(p, false).size()", "unknown"),
        ("partial.where('name', 'x').first()", "unknown"),
        ("'x' in partial.map(p, p.name)", "unknown"),
        ("partial.seen().size()", "1"),
        ("partial.size() > 0", "true"),
        ("partial.size() > 1", "unknown"),
        ("partial.filter(p, false).size() > 0", "unknown"),
    ]);
}

#[test]
fn a_deciding_operand_overrules_an_unknown_one_on_either_side() {
    check(&[
        ("missing.size() > 0 && false", "false"),
        ("missing.size() > 0 || true", "true"),
        ("true && missing.size() > 0", "unknown"),
        ("!missing.exists(p, true)", "unknown"),
        ("missing.?name.orValue('x')", "unknown"),
        ("cluster.platform == 'AWS'", "unknown"),
    ]);
}

#[test]
fn absent_fields_and_odd_values_never_break_a_rule() {
    check(&[
        ("whole[0].status.phase", "null"),
        ("whole[0].?status.phase.orValue('none')", "\"none\""),
        ("has(whole[0].spec.ports) && !has(whole[0].status)", "true"),
        ("whole[0].count > 0 || whole[0].count <= 0", "false"),
        ("whole[0].spec.ports[-1]", "null"),
        ("9223372036854775807 + 1", "null"),
        ("1 / 0", "null"),
        ("whole[0].spec.contains('a')", "false"),
        ("1 && true", "broken"),
    ]);
}

#[test]
fn macros_keep_their_meaning_in_cel() {
    check(&[
        ("[1, 2, 3].map(n, n > 1, n * 2)", "[4,6]"),
        ("[1, 2, 3].exists_one(n, n > 2)", "true"),
        ("[[1], [2, 1]].flatten().distinct().sum()", "3"),
        ("[1, 2].map(n, [3].map(n, n))", "[[3],[3]]"),
        ("{'a': 1}.all(key, key == 'a')", "true"),
    ]);
}

#[test]
fn a_name_that_means_something_to_a_shell_stays_out_of_commands() {
    check(&[
        ("$ oc get {{ whole[0].kind.lowerAscii() }}", "$ oc get <kind>"),
        (
            "Pod {{ whole[0].name }}\n$ oc get pod {{ whole[0].name }}",
            "Pod a b\n$ oc get pod <name>",
        ),
        ("on {{ whole[0].spec.nodeName }} {{ '' }}.", "on <node>."),
    ]);
}

#[test]
fn an_answer_about_a_list_is_reused_only_where_no_outer_item_can_change_it() {
    let hundred = format!("{:?}", Vec::from_iter((0..100).map(|n| n.to_string())));
    check(&[
        ("['a b', 'x'].map(n, whole.exists(p, p.name == n))", "[true,false]"),
        ("['x', 'a b'].map(n, whole.exists(p, [1].exists(i, p.name == n)))", "[false,true]"),
        ("[1, 2].map(n, whole.map(p, p.name).size() + n)", "[2,3]"),
        (&format!("['99', '100', 99].map(n, n in {hundred})"), "[true,false,false]"),
    ]);
}

#[test]
fn values_that_double_again_and_again_exhaust_the_budget_and_not_the_memory() {
    for doubled in ["x + x", "[x, x]", "{'a': x, 'b': x}"] {
        let source = format!("['some text']{}", format!(".map(x, {doubled})").repeat(40));
        assert_eq!(evaluate(&source), "broken", "{doubled}");
    }
}
