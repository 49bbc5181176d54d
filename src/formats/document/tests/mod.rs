mod against_reference;

use serde_json::json;

use super::limits::MAX_DEPTH;
use super::split::ITEMS;
use super::*;
use crate::base::value::Value;

#[track_caller]
fn check(text: impl AsRef<[u8]>, documents: serde_json::Value, error: Option<&str>) {
    let parsed = parse(text.as_ref(), &[("a", vec!["skipped"])]);
    assert_eq!(serde_json::to_value(&parsed.documents).unwrap(), documents);
    match (&parsed.error, error) {
        (Some(found), Some(wanted)) => assert!(found.contains(wanted), "{found}"),
        (found, wanted) => assert_eq!(found.as_deref(), wanted),
    }
}

#[test]
fn documents_follow_one_another() {
    let yaml = "%YAML 1.1\n---\na: 1\n...\n---\n# none\n--- [2]\n--- # third\nb: |\n  ---\n";
    check(yaml, json!([{"a": 1}, [2], {"b": "---\n"}]), None);
    check("{\"a\":1}{\"b\":2}\n[3]", json!([{"a": 1}, {"b": 2}, [3]]), None);
    check("{a: 1}\n---\n{\"b\": 2}", json!([{"a": 1}, {"b": 2}]), None);
    check(" \n", json!([]), None);
}

#[test]
fn files_read_the_same_however_they_were_saved() {
    check(b"\xef\xbb\xbfa: |\r\n  x\r\n  y\r\nb: c\0\0", json!([{"a": "x\ny\n", "b": "c"}]), None);
    check(b"a: x\xffy\x1b", json!([{"a": "x\u{fffd}y\u{fffd}"}]), None);
    check(b"\xef\xbb\xbf{\"a\":\r\n\"\xff\"}\0", json!([{"a": "\u{fffd}"}]), None);
}

#[test]
fn scalars_keep_their_meaning() {
    check(
        "1: 2024-03-04T10:00:00Z\ntrue: 18446744073709551615\n~: !tag x\nd: 1\nd: '2'\n? [k]\n: =",
        json!([{
            "1": "2024-03-04T10:00:00Z", "true": u64::MAX, "null": "x", "d": "2", "[k]": "=",
        }]),
        None,
    );
}

#[test]
fn a_skipped_scalar_ends_where_one_that_is_read_would() {
    for value in ["an-id/1.2", "two\n    lines", "'a\n  b: c'", "-1", "|\n    b: c"] {
        check(format!("a:\n  skipped: {value}\n  b: 1\n"), json!([{"a": {"b": 1}}]), None);
    }
}

#[test]
fn a_key_is_skipped_only_below_its_parent() {
    let expected = json!([{"a": [{"b": {"skipped": 1}}]}]);
    check("a:\n- b:\n    skipped: 1\n  skipped:\n  - c: {}\n", expected.clone(), None);
    check("a: [{skipped: [1], b: {skipped: 1}}]\n", expected.clone(), None);
    check(r#"{"a":[{"skipped":{},"b":{"skipped":1}}]}"#, expected, None);
}

#[test]
fn a_damaged_document_spares_the_others() {
    check("a: 1\n---\nb: c: d\n---\ne: 2", json!([{"a": 1}, {"e": 2}]), Some("line 3: mapping"));
    check("{\"a\":1}\n{\"b\":\"c\n{\"e\":2}", json!([{"a": 1}, {"e": 2}]), Some("JSON at line 2"));
}

#[test]
fn a_cut_list_keeps_its_whole_items() {
    let kept = json!([{"v": 1, "items": [{"a": 1}]}]);
    check("v: 1\nitems:\n- a: 1\n- a: 2\n  b: \"cu", kept.clone(), Some("YAML at line 5"));
    check("v: 1\nitems:\n  - a: 1\nkin", kept.clone(), Some("YAML at line 4"));
    check("{\"v\":1,\"items\":[{\"a\":1},\n{\"a\":", kept.clone(), Some("line 2: the text ends"));
    check("{\"v\":1,\"items\":[{\"a\":1}", kept, Some("the text ends"));
}

#[test]
fn a_garbled_item_spares_the_items_after_it() {
    let kept = json!([{"items": [{"a": 1}, {"a": 3}], "kind": "List"}]);
    check("items:\n- a: 1\n- a: 'x\n- a: 3\nkind: List\n", kept.clone(), Some("YAML at line"));
    let torn = "items:\n- a: 1\n- a: 2\nerror from proxy\n  b: 2\n- a: 3\nkind: List\n";
    check(torn, kept.clone(), Some("YAML at line"));
    let json =
        "{\"items\": [\n  {\"a\": 1},\n  {\"a\": \"x},\n  {\"a\": 3}\n], \"kind\": \"List\"}";
    check(json, kept.clone(), Some("JSON at line 3"));
    check(json.replace(",\n  {\"a\": \"x},", "\nerror from proxy"), kept, Some("JSON at line 3"));
}

#[test]
fn big_lists_keep_their_order_and_aliases() {
    let padding = "x".repeat(1000);
    let count = BIG_DOCUMENT_BYTES / padding.len() + 1;
    let list = json!({"items": (0..count).map(|n| json!([n, padding])).collect::<Vec<_>>()});
    check(list.to_string(), json!([list]), None);
    let yaml: String = (0..count).map(|n| format!("- - {n}\n  - {padding}\n")).collect();
    check(format!("items:\n{yaml}"), json!([list]), None);
    let aliased = parse(format!("items:\n- &a 7\n{yaml}- *a\n").as_bytes(), &[]);
    assert_eq!(aliased.documents[0].get(ITEMS).items().last(), Some(&Value::Int(7)));
}

#[test]
fn deep_nesting_is_refused() {
    for opening in ["[", "{\"a\":", "{a: ", "['\"]',", "[ # ]\n", "[!t &a ", "- ", "? "] {
        let nest = opening.repeat(if opening.starts_with(['-', '?']) { 2_000 } else { 200_000 });
        for text in [format!("a: |\n  ['\nb:\n  {nest}"), format!("b:\n  {nest}")] {
            check(&text, json!([]), Some("deeper than the limit"));
            assert!(read_typed::<Value>(&text).unwrap_err().message.contains("deeper"));
        }
    }
    check("[".repeat(200_000), json!([]), Some("deeper than the limit"));
    assert_eq!(parse(format!("{}x", "- ".repeat(MAX_DEPTH)).as_bytes(), &[]).error, None);
}

#[test]
fn brackets_in_text_are_not_nesting() {
    let log = "  [0m ok [31m {\"level\": \"cut\n".repeat(500);
    assert_eq!(parse(format!("a: !tag x\nb: |\n{log}").as_bytes(), &[]).error, None);
}

#[test]
fn alias_bombs_are_refused() {
    let level = |n: usize| format!("a{n}: &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(9));
    let deep = format!("a0: &a0 x\n{}", (1..12).map(level).collect::<String>());
    let wide = format!("a: &a {}\nb: [{}]", "x".repeat(100_000), "*a, ".repeat(10_000));
    for bomb in [deep, wide] {
        check(&bomb, json!([]), Some("aliases expand beyond"));
        assert!(read_typed::<Value>(&bomb).unwrap_err().message.starts_with("aliases expand"));
    }
    check("a: &a [1]\nb: *a", json!([{"a": [1], "b": [1]}]), None);
}

#[test]
fn documents_share_one_allowance_for_aliases() {
    let document = format!("a: &a {}\nb: [{}]\n---\n", "x".repeat(20_000), "*a, ".repeat(1000));
    let parsed = parse(format!("{document}{document}c: [1]").as_bytes(), &[]);
    assert_eq!(parsed.documents.len(), 2);
    assert!(parsed.error.unwrap().contains("line 4: aliases expand"));
}

#[test]
fn typed_reading_says_where_the_mistake_is() {
    #[derive(Debug, PartialEq, serde::Deserialize, Serialize)]
    struct Sample {
        name: String,
        count: u8,
    }
    let sample = Sample { name: "a\nb\n".into(), count: 3 };
    let saved = to_yaml(&sample).replace('\n', "\r\n");
    assert_eq!(read_typed(&saved), Ok(sample));
    let message = "count: invalid type: string \"many\", expected u8".to_owned();
    let mistake = Mistake { message, line: Some(2), column: Some(8) };
    assert_eq!(read_typed::<Sample>("name: a\ncount: many"), Err(mistake));
}
