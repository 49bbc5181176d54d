//! `search`: where else does this appear?

use serde_json::{Value, json};

use crate::support::{Files, Scratch, gzip, run, run_with_stdin, tar};

const JOURNAL: &str = "\
Dec 31 23:59:50 node-a kubelet[7]: lease 11 expired
Jan 01 00:00:10 node-b crio[8]: lease 12 expired
Jan 01 00:00:20 node-b hyperkube[7]: Lease 13 EXPIRED
Jan 01 00:00:30 node-a kubelet[7]: all is quiet
";

/// The log comes before the pod and the timestamp, which say where and when it was written.
fn gather() -> Files {
    let list = |items: Value| json!({"kind": "List", "items": items}).to_string().into_bytes();
    let pod = json!({"kind": "Pod", "metadata": {"name": "web-1", "namespace": "shop"}, "spec": {"nodeName": "node-b"}});
    let event = json!({"kind": "Event", "metadata": {"name": "e", "namespace": "shop"}, "type": "Normal",
        "reason": "Renewed", "message": "lease 15 expired and was renewed", "lastTimestamp": "2024-01-01T00:02:00Z",
        "involvedObject": {"kind": "Pod", "namespace": "shop", "name": "web-1"}});
    let widget = json!({"apiVersion": "example.com/v1", "kind": "Widget", "metadata": {"name": "w"}, "status": {"conditions": [
        {"type": "Ready", "status": "True", "message": "fine\nno lease 16 expired", "lastTransitionTime": "2024-01-01T00:03:00Z"}]}});
    let log = "2024-01-01T00:00:59.000000000Z starting\n\
               2024-01-01T00:01:00.000000000Z err=\"lease 14 expired: \\\"main\\\"\" password=hunter2hunter2\n";
    let files = [
        ("host_service_logs/masters/all.log.gz", gzip(JOURNAL.as_bytes())),
        ("namespaces/shop/pods/web-1/web/web/logs/current.log", log.into()),
        ("namespaces/shop/core/events.yaml", list(json!([event]))),
        ("namespaces/shop/core/pods.yaml", list(json!([pod]))),
        ("cluster-scoped-resources/example.com/widgets.yaml", list(json!([widget]))),
        ("timestamp", "2024-01-01T00:10:00Z".into()),
    ];
    files.into_iter().map(|(path, content)| (path.to_owned(), content)).collect()
}

fn search_in(input: &[u8], arguments: &[&str]) -> Value {
    let found = run_with_stdin([&["search", "-f", "json"], arguments, &["-"]].concat(), input);
    assert_eq!(found.code, 0, "{}", found.stderr);
    found.json()
}

fn search(arguments: &[&str]) -> Value {
    search_in(&gzip(&tar(&gather())), arguments)
}

/// The number in each match's "lease N".
fn leases(arguments: &[&str]) -> Vec<u32> {
    let number = |found: &Value| {
        let (_, rest) = found["text"].as_str().unwrap().split_once("ease ").unwrap();
        rest[..2].parse().unwrap()
    };
    let found = search(&[&[r"lease \d+ expired"], arguments].concat());
    found["matches"].as_array().unwrap().iter().map(number).collect()
}

#[test]
fn logs_and_healthy_statuses_come_in_one_order() {
    assert_eq!(leases(&[]), [11, 12, 14, 15, 16]);
    assert_eq!(leases(&["-i"]), [11, 12, 13, 14, 15, 16]);
}

#[test]
fn each_match_names_its_source() {
    let found = search(&["lease 1[146]"]);
    let source =
        |index: usize, keys: [&str; 4]| json!(keys.map(|key| &found["matches"][index][key]));
    assert_eq!(
        source(0, ["time", "node", "unit", "line"]),
        json!(["2023-12-31T23:59:50Z", "node-a", "kubelet", 1])
    );
    assert_eq!(
        source(1, ["object", "container", "node", "line"]),
        json!(["Pod/shop/web-1", "web", "node-b", 2])
    );
    assert_eq!(
        source(2, ["object", "condition", "text", "file"]),
        json!(["Widget/w", "Ready", "no lease 16 expired", gather()[4].0])
    );
}

#[test]
fn filters_use_what_is_known_only_after_the_pass() {
    assert_eq!(leases(&["--node", "node-b"]), [12, 14, 15]);
    assert_eq!(leases(&["--until", "2023-12-31T23:59:50Z"]), [11]);
    assert_eq!(leases(&["--since", "2024-01-01", "--until", "9m"]), [12, 14]);
    assert_eq!(leases(&["--namespace", "sh*"]), [14, 15]);
    assert_eq!(leases(&["-i", "--unit", "kubelet.service"]), [11, 13]);
}

#[test]
fn quotes_match_escaped_or_not_and_credentials_are_masked() {
    for pattern in [r#"expired: "main""#, r#"expired: \\"main"#] {
        let text = search(&[pattern])["matches"][0]["text"].to_string();
        assert!(text.contains("main") && !text.contains("hunter2"), "{text}");
    }
}

#[test]
fn a_log_is_of_the_node_that_its_file_is_named_for() {
    let node = json!({"kind": "Node", "metadata": {"name": "node-b"}}).to_string();
    let mut files = gather();
    files.push(("cluster-scoped-resources/core/nodes/node-b.yaml".into(), node.into()));
    files.push(("static-pods/api/node-b-termination.log.gz".into(), gzip(b"gasp\n")));
    files.push(("notes/node-b.txt".into(), "gasp\n".into()));
    assert_eq!(search_in(&tar(&files), &["gasp", "--node", "node-b"])["total"], 2);
}

fn long_journal() -> String {
    let line = |number: u32| {
        let (minute, second) = (number / 1000, number % 1000 / 20);
        let (host, text) = match number {
            25_000 => ("rare-host", "widget is gone".to_owned()),
            _ if number.is_multiple_of(4) => ("node-a", format!("widget {number} is late")),
            _ => ("node-b", "nothing to see here, in a line of some length".to_owned()),
        };
        format!("2024-03-05T07:{minute:02}:{second:02}+0000 {host} kubelet[7]: {text}\n")
    };
    (1..=40_000).map(line).collect()
}

#[test]
fn a_limit_keeps_the_newest_and_the_true_total_at_any_number_of_threads() {
    let journal = long_journal();
    let found = search_in(journal.as_bytes(), &["widget", "--limit", "2", "-j", "1"]);
    assert_eq!(found["total"], 10_000);
    assert_eq!([&found["matches"][0]["line"], &found["matches"][1]["line"]], [39_996, 40_000]);
    assert_eq!(found["places"][0]["count"], 9_999);
    assert_eq!(found, search_in(journal.as_bytes(), &["widget", "--limit", "2", "-j", "4"]));
    let table = run_with_stdin(["search", "widget", "-"], journal.as_bytes()).stdout;
    assert!(table.contains("10000 matches in 2 places. Shown: the newest 20"), "{table}");
}

#[test]
fn folding_counts_each_template() {
    let found = search_in(long_journal().as_bytes(), &["widget", "--fold"]);
    let counted = |group: &Value| json!([group["template"], group["count"]]);
    let templates: Vec<_> = found["templates"].as_array().unwrap().iter().map(counted).collect();
    assert_eq!(templates, [json!(["widget # is late", 9_999]), json!(["widget is gone", 1])]);
}

#[test]
fn a_host_that_speaks_once_is_anonymized_too() {
    let found = search_in(long_journal().as_bytes(), &["is gone", "--anonymize"]);
    assert_eq!(found["total"], 1);
    assert!(!found.to_string().contains("rare-host"));
}

#[test]
fn no_year_is_made_up() {
    let found = search_in(JOURNAL.as_bytes(), &["lease 12"]);
    assert_eq!(found["matches"][0]["time"], Value::Null);
    assert_eq!(found["matches"][0]["yearless_time"], "Jan 01 00:00:10");
    let late = search_in(JOURNAL.as_bytes(), &["lease", "--since", "2024-01-01T00:00:00Z"]);
    assert_eq!(late["total"], 1);
}

#[test]
fn structured_and_binary_journals_give_the_same_lines() {
    let texts = |name: &str| {
        let path = format!("testdata/journals/{name}");
        let found = run(["search", "-f", "json", "-u", "kubelet", ".", &path]).json();
        found["matches"]
            .as_array()
            .unwrap()
            .iter()
            .map(|line| line["text"].clone())
            .collect::<Vec<_>>()
    };
    assert!(!texts("short-iso.log").is_empty());
    for name in ["json-all.json", "export.export", "rhel9.journal.xz"] {
        assert_eq!(texts(name).first(), texts("short-iso.log").first(), "{name}");
    }
}

#[test]
fn a_time_filter_says_what_it_could_not_judge() {
    let text = "2024-03-05T07:00:00Z disk is slow\nand the disk is full\n";
    let found = search_in(text.as_bytes(), &["disk", "--since", "1h"]);
    assert_eq!(found["total"], 1);
    assert_eq!(found["notes"], json!(["Matches left out because they have no time: 1."]));
}

#[test]
fn exit_codes_tell_no_match_from_no_input_and_from_a_slip() {
    let scratch = Scratch::new();
    let gather = scratch.folder("gather", &gather());
    let none = run(["search", "absent", &gather]);
    assert_eq!((none.code, none.stdout.starts_with("No match in 2 logs")), (0, true));
    let bad = run(["search", "a(b", &gather]);
    assert_eq!((bad.code, bad.stderr.contains("unclosed group")), (2, true));
    assert_eq!(run(["search", "a", "--since", "1h", "--until", "2h", &gather]).code, 2);
    assert_eq!(run(["search", "a", &scratch.file("empty", "")]).code, 3);
}

#[test]
fn context_is_the_same_nodes_lines_or_the_same_statuss() {
    let found = search(&["-C", "1", "lease 1[16]"]);
    let around = |index: usize| json!(["before", "after"].map(|key| &found["matches"][index][key]));
    assert_eq!(around(0), json!([[], ["all is quiet"]]));
    assert_eq!(around(1), json!([["fine"], []]));
}

#[test]
fn matches_that_are_near_each_other_share_their_context() {
    let line =
        |number| format!("2024-03-05T07:00:0{number}+0000 node-a kubelet[7]: step {number}\n");
    let journal = String::from_iter((1..=9).map(line));
    let text = run_with_stdin(["search", "-C", "2", "step [347]", "-"], journal.as_bytes()).stdout;
    let steps = text.lines().filter_map(|line| line.split_once(" step "));
    let steps = String::from_iter(steps.map(|(edge, number)| edge.trim().to_owned() + number));
    assert_eq!(steps, "┆1┆2│3│4┆5┆6│7┆8┆9", "{text}");
    let shared = run(["search", "-C", "1", "I/O", "testdata/lost-master/masters.journal"]).stdout;
    assert_eq!(shared.matches("I/O").count(), 2, "{shared}");
}

#[test]
fn a_filter_that_matches_nothing_says_so() {
    let notes =
        |arguments: &[&str]| search(&[&["lease 11"], arguments].concat())["notes"].to_string();
    let misspelt = notes(&["--node", "node-c", "--namespace", "shoop"]);
    assert!(misspelt.contains("--node node-c matches no node"), "{misspelt}");
    assert!(
        misspelt.contains("--namespace shoop matches no namespace in the input. Similar: shop.")
    );
    assert!(notes(&["--unit", "chronyd"]).contains("--unit chronyd matches no unit"));
    assert!(notes(&["--since", "1m"]).contains("--since or --until left out"));
}
