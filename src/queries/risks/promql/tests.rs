use proptest::prelude::*;

use super::*;

/// Each metric's series, as (the label `kind`, value, whether it surely exists).
type Series<'a> = (&'a str, &'a str, f64, bool);

fn ask(query: &str, series: &[Series]) -> Answer {
    let select = |name: &str, matchers: &[Matcher]| {
        let is_wanted = |row: &&Series| row.0 == name && matchers.iter().all(|m| m.is_match(row.1));
        let sample = |&(name, kind, value, is_sure): &Series| Sample {
            labels: Labels::exactly([("kind".into(), Some(kind.into()))]),
            value: Span::exactly(value),
            is_sure,
            missing: (!is_sure).then(|| format!("no {name}")).into_iter().collect(),
        };
        let samples = series.iter().filter(is_wanted).map(sample).collect();
        Selection { samples, facts: vec!["seen".into()] }
    };
    answer(query, &select)
}

const KNOWN: [Series; 3] = [("a", "x", 2.0, true), ("a", "y", 5.0, true), ("b", "x", 3.0, true)];

#[test]
fn known_samples_follow_prometheus() {
    for query in [
        "sum(a) == bool 7",
        "count(a) - 1",
        "max(a) - min(a) - 2",
        "(a * b) / 6",
        "group(a > 4) or 0 * group(a)",
        "(a unless b) == bool 5",
        "(a and b) == bool 2",
        "sum(a or b) == bool 7",
        "sum(b or on () a) == bool 3",
        "sum(a * on () group_left b) == bool 21",
        "sum(b - on () group_right a) == bool -1",
        "topk(1, a) == bool 5",
        "bottomk(1, a) == bool 2",
        "count(topk by (kind) (1, a)) == bool 2",
        "count(sum without (kind) (a))",
        "(4 < a) == bool 5",
        "-b + 4",
        "max_over_time(b[1h]) - 2",
        "c or vector(1)",
        r#"(a and label_replace(b, "kind", "y", "kind", "x")) == bool 5"#,
        r#"(a and label_replace(b, "kind", "y", "kind", "z")) == bool 2"#,
        r#"group(a{kind=~"x|z"}) unless a{kind=~"."}"#,
    ] {
        assert_eq!(ask(query, &KNOWN), Answer::Yes("seen".into()), "{query}");
    }
}

#[test]
fn a_query_that_prometheus_could_not_answer_fails() {
    for query in ["c", "a", "1", "-1 * group(a)", "b * on () a", "a * on () b", "group(", ""] {
        assert!(matches!(ask(query, &KNOWN), Answer::Fails(_)), "{query}");
    }
}

#[test]
fn history_and_unknown_functions_are_unknown() {
    let deep = format!("{}a{}", "(".repeat(2000), ")".repeat(2000));
    for query in ["rate(a[5m])", "a offset 1d", "stddev(a)", "max_over_time(a[1h:5m])", &deep] {
        assert!(matches!(ask(query, &KNOWN), Answer::Unknown(_)), "{query}");
    }
}

#[test]
fn a_known_zero_decides_a_product_and_a_known_one_does_not() {
    let series = [("a", "x", 1.0, true), ("b", "x", 1.0, false)];
    let product =
        |kind| format!("(group(a{{kind='{kind}'}}) or 0 * group(a)) * (group(b) or 0 * group(a))");
    assert_eq!(ask(&product("y"), &series), Answer::No("seen".into()));
    assert_eq!(ask(&product("x"), &series), Answer::Unknown("no b".into()));
}

fn queries() -> impl Strategy<Value = String> {
    let leaf = prop::sample::select(vec!["a", "b", "a{kind='x'}", "b{kind='y'}"]);
    leaf.prop_map(String::from).prop_recursive(3, 12, 2, |inner| {
        let unary = vec![
            "group(_)",
            "max(_)",
            "min(_)",
            "sum(_)",
            "count(_)",
            "group by (kind) (_)",
            "max(topk(1, _))",
            "max(bottomk(1, _))",
            "(0 * _)",
            "(1 - _)",
            "(_ > 0)",
            "(_ == bool 1)",
        ];
        let binary = vec!["or", "or on ()", "and", "and on ()", "unless", "*", "+", "<"];
        prop_oneof![
            (prop::sample::select(unary), inner.clone()).prop_map(|(f, x)| f.replace('_', &x)),
            (inner.clone(), prop::sample::select(binary), inner)
                .prop_map(|(x, operator, y)| format!("({x} {operator} {y})")),
        ]
    })
}

proptest! {
    /// The slow, obvious way is to try every world that the doubts allow.
    #[test]
    fn a_decision_holds_however_the_doubts_fall(
        query in queries(),
        drawn in prop::array::uniform4((0..3u8, any::<bool>())),
    ) {
        let places = [("a", "x"), ("a", "y"), ("b", "x"), ("b", "y")];
        let series: Vec<Series> = std::iter::zip(places, drawn)
            .map(|((name, kind), (value, is_sure))| (name, kind, value.into(), is_sure))
            .collect();
        let decision = ask(&query, &series);
        for present in 0..16 {
            let kept = series.iter().enumerate().filter(|(i, row)| row.3 || present >> i & 1 == 1);
            let world: Vec<Series> = kept.map(|(_, row)| (row.0, row.1, row.2, true)).collect();
            match (&decision, ask(&query, &world)) {
                (Answer::Yes(_), actual) => prop_assert!(matches!(actual, Answer::Yes(_))),
                (Answer::No(_), actual) => prop_assert!(!matches!(actual, Answer::Yes(_))),
                _ => {}
            }
        }
    }
}
