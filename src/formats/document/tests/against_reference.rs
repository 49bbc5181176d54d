//! Whatever the fast path accepts, it must read as serde_yaml does.

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use crate::base::value::Value;
use crate::formats::document::agreement::{agrees, check_stream};
use crate::formats::document::limits::AliasAllowance;
use crate::formats::document::{Parsed, clean, parse, reference, split, to_yaml};

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "a", "b c", "é", " ", "  ", "\n", "\n", "\t", ":", ": ", "#", " #", "-", "- ", "? ", "'", "\"",
    "\\", "\\n", "\\x41", "\\u00e9", "|", "{}", "[]", "[", ",", "0", "1", "07", "0x", "0o", "0b",
    "+", ".", "e", "_", ".inf", ".nan", "null", "true", "~", "9223372036854775808", "\u{2028}",
    "---", "...", "&a ", "*a", "!t ", "%",
];

#[rustfmt::skip]
const LINE_STARTS: &[&str] = &[
    "", "", "k: ", "l: ", "m:", "m:", "- ", "- ", "-", "- k: ", "- - ", "k: |", "k: |-", "- |+",
    "k: |2", "k: '", "k: \"", "'q': ", "? ", ": ", "items:",
];

fn words(most: usize) -> impl Strategy<Value = String> {
    prop::collection::vec(select(WORDS), 0..most).prop_map(|words| words.concat())
}

fn yaml_like_text() -> impl Strategy<Value = String> {
    let indent = select(&["", "", "", " ", "  ", "  ", "    "][..]);
    let line = (indent, select(LINE_STARTS), words(3)).prop_map(|(a, b, c)| format!("{a}{b}{c}"));
    prop::collection::vec(line, 1..5).prop_map(|lines| lines.join("\n"))
}

fn values() -> impl Strategy<Value = Value> {
    let text = || words(6).prop_map(|text| text.replace('\u{2028}', ""));
    let leaf = prop_oneof![
        6 => text().prop_map(Value::from),
        1 => any::<u64>().prop_map(Value::from),
        1 => any::<Option<i64>>().prop_map(Value::from),
    ];
    leaf.prop_recursive(4, 24, 4, move |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::list),
            prop::collection::btree_map(text(), inner, 0..4).prop_map(Value::map),
        ]
    })
}

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(config(5000))]

    #[test]
    fn arbitrary_lines_read_alike(text in yaml_like_text()) {
        check_stream(&text);
    }

    #[test]
    fn a_list_reads_alike_in_pieces(rest in yaml_like_text()) {
        let text = format!("items:\n- !slow a\n{rest}");
        if let Ok(whole) = reference::read(&text, &[], 0, &AliasAllowance::for_file()) {
            let expected = Parsed { documents: vec![whole], error: None };
            prop_assert_eq!(format!("{:?}", parse(text.as_bytes(), &[])), format!("{expected:?}"));
        }
    }

    #[test]
    fn arbitrary_scalars_read_alike(text in words(5), quote in select(&["", "'", "\""][..])) {
        check_stream(format!("k: {quote}{}{quote}\n", text.replace('\n', "\n ")));
    }
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn emitted_yaml_takes_the_fast_path(value in values()) {
        let text = to_yaml(&Value::map([("k", value)]));
        prop_assert!(agrees(&text[split::documents(&text).remove(0)], &[("a", vec!["a"])]), "{text}");
    }

    #[test]
    fn edited_yaml_reads_alike(value in values(), at in any::<Index>(), insert in words(3)) {
        let mut text = to_yaml(&value);
        text.insert_str(text.floor_char_boundary(at.index(text.len())), &insert);
        check_stream(&text);
    }

    #[test]
    fn a_cut_keeps_the_items_before_it(
        items in prop::collection::vec(values(), 1..5),
        cut in any::<Index>(),
    ) {
        let items: Vec<_> = items.into_iter().map(|v| Value::map([("item", v)])).collect();
        let list = Value::map([("items", Value::list(items.clone()))]);
        for text in [to_yaml(&list), list.to_string(), serde_json::to_string_pretty(&list)?] {
            let kept = &text.as_bytes()[..cut.index(text.len())];
            let whole = memchr::memmem::find_iter(kept, "item").count().saturating_sub(2);
            let parsed = parse(kept, &[]);
            let found = parsed.documents.first().map_or(&[][..], |list| list.get("items").items());
            prop_assert_eq!(found.get(..whole), Some(&items[..whole]));
        }
    }
}

#[test]
fn wrapped_strings_take_the_fast_path() {
    let text = "a: one\n  two\n\n  three\nb: 'it''s\n\n  long'\nc: \"x\\\n  \\ y\"\n? d\n: - 1\n";
    assert!(agrees(text, &[]));
}

#[test]
#[ignore = "needs a folder of gathers in MUST_DIAGNOSE_CORPUS"]
fn every_document_of_a_corpus_reads_alike() {
    let Some(folder) = std::env::var_os("MUST_DIAGNOSE_CORPUS") else {
        eprintln!("MUST_DIAGNOSE_CORPUS is not set, so no documents were compared");
        return;
    };
    let (mut fast, mut all) = (0, 0);
    for_each_yaml_file(Path::new(&folder), &mut |path, text| {
        let skip_keys = [("metadata", vec!["managedFields"])];
        let mut expected = Some(Vec::new());
        for document in split::documents(text).into_iter().map(|span| &text[span]) {
            all += 1;
            fast += usize::from(agrees(document, &[]));
            match (
                reference::read(document, &skip_keys, 0, &AliasAllowance::for_file()),
                &mut expected,
            ) {
                (Ok(Value::Null), _) => {}
                (Ok(value), Some(expected)) => expected.push(value),
                _ => expected = None,
            }
        }
        let parsed = parse(text.as_bytes(), &skip_keys);
        let found = parsed.error.is_none().then_some(parsed.documents);
        assert!(found == expected, "{} reads differently", path.display());
    });
    eprintln!("{all} documents read alike, {fast} of them through the fast path");
    assert!(all > 0, "the corpus holds no YAML");
}

fn for_each_yaml_file(path: &Path, visit: &mut impl FnMut(&Path, &str)) {
    if path.is_dir() {
        for entry in fs::read_dir(path).unwrap() {
            for_each_yaml_file(&entry.unwrap().path(), visit);
        }
    } else if path.extension().is_some_and(|extension| extension == "yaml") {
        visit(path, &clean::text(&fs::read(path).unwrap()));
    }
}
