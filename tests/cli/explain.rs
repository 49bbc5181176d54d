//! `explain`: why did this rule fire, or why not?

use serde_json::{Value, json};

use crate::support::{Run, Scratch, report, run, run_with_stdin};

const STUCK: &str = "testdata/stuck-update";
const HEAD: &str =
    "id: widget\ntitle: T\ncomponent: c\nseverity: error\nexplanation: E\nremediation: R\n";

fn explain_as(format: &str, rule: &str, input: &str) -> Run {
    let scratch = Scratch::new();
    let rules = scratch.file("widget.yaml", format!("{HEAD}{rule}"));
    let at = "2024-03-05T12:00:00Z";
    let arguments = ["explain", "widget", "--rules", &rules, "--at", at, "-f", format, "-"];
    run_with_stdin(arguments, input.as_bytes())
}

fn explain(rule: &str, input: &str) -> Value {
    explain_as("json", rule, input).json()
}

fn column(rows: &Value, key: &str) -> Vec<Value> {
    rows.as_array().unwrap().iter().map(|row| row[key].clone()).collect()
}

#[test]
fn outcomes_findings_and_bugs_are_those_of_analyze() {
    let report = report([STUCK]);
    let mut seen = Vec::new();
    for rule in report["coverage"]["rules"].as_array().unwrap() {
        if seen.contains(&&rule["outcome"]) && rule["outcome"] != "found" {
            continue;
        }
        seen.push(&rule["outcome"]);
        let told = run(["explain", "-f", "json", rule["rule"].as_str().unwrap(), STUCK]).json();
        assert_eq!(told["outcome"], rule["outcome"]);
        assert_eq!(told["items_fired"] != 0, rule["outcome"] == "found");
        for finding in told["findings"].as_array().unwrap() {
            let rank = finding["rank"].as_u64().unwrap() as usize;
            assert_eq!(report["findings"][rank - 1]["id"], finding["id"]);
            if rank == 1 {
                assert_eq!(
                    told["items"][0]["bugs"][0]["confidence"],
                    finding["bugs"][0]["confidence"]
                );
            }
        }
    }
    assert!(
        ["found", "clear", "not_checked"].iter().all(|outcome| seen.contains(&&json!(outcome)))
    );
}

const PODS_RULE: &str = r#"
inputs: {pods: {objects: Pod}}
for_each: {pod: pods}
let: {limit: pod.spec.priority + 1}
when:
  - pod.status.phase == "Pending"
  - pod.spec.containers.exists(c, c.restarts > limit)
message: "{{ pod }} is stuck"
"#;

fn pods() -> String {
    let pod = |name, phase, restarts| {
        json!({"kind": "Pod", "metadata": {"name": name, "namespace": "shop"}, "status": {"phase": phase},
            "spec": {"priority": 4, "containers": [{"restarts": restarts}]}})
    };
    let items =
        [pod("a-far", "Running", 0), pod("b-near", "Pending", 5), pod("c-fires", "Pending", 6)];
    json!({"kind": "List", "items": items}).to_string()
}

#[test]
fn what_fired_comes_first_and_then_the_nearest_miss_with_its_data() {
    let told = explain(PODS_RULE, &pods());
    let name = |names: Value| names[0]["values"][0].clone();
    let names: Vec<_> = column(&told["items"], "names").into_iter().map(name).collect();
    assert_eq!(names, ["Pod/shop/c-fires", "Pod/shop/b-near", "Pod/shop/a-far"]);
    assert_eq!(column(&told["when"], "holds"), [2, 1]);
    assert_eq!(column(&told["items"][1]["clauses"], "value"), ["true", "false"]);
    let table = explain_as("table", PODS_RULE, &pods()).stdout;
    for datum in [
        "pod.status.phase = \"Pending\"",
        "c.restarts = 5",
        "limit = pod.spec.priority + 1 = 5",
        "pod.spec.priority = 4",
    ] {
        assert!(table.contains(datum), "{datum} in {table}");
    }
}

#[test]
fn missing_data_is_named_with_the_command_that_collects_it() {
    let rule = "inputs: {nodes: {objects: Node}}\nwhen: nodes.size() == 0\nmessage: M";
    let told = explain(rule, &pods());
    assert_eq!(told["outcome"], "not_checked");
    assert_eq!(told["items"][0]["clauses"][0]["value"], "unknown");
    assert_eq!(told["inputs"][0]["partial"], told["missing"][0]);
    assert_eq!(told["missing"][0]["collect"], "oc adm must-gather");
}

#[test]
fn a_rule_that_does_not_apply_shows_the_fact_that_decided() {
    let told = explain("applies: cluster.single_node\nwhen: 'true'\nmessage: M", &pods());
    assert_eq!(told["outcome"], "not_applicable");
    assert_eq!(told["applies"][0]["data"][0]["values"], json!(["false"]));
    assert_eq!(told["items"], json!([]));
}

#[test]
fn text_that_fell_short_or_recovered_is_shown_with_the_reason() {
    let rule = "signature: {pattern: lease lost, in: [{unit: kubelet}], cleared_by: lease won, \
                at_least: 2, within: 5m, lasting: 1m}";
    let lines = [
        ("11:00:00", "old", "lost"),
        ("11:02:00", "old", "lost"),
        ("11:40:00", "sparse", "lost"),
        ("11:55:00", "cleared", "lost"),
        ("11:57:00", "cleared", "lost"),
        ("11:57:30", "cleared", "won"),
        ("11:58:00", "brief", "lost"),
        ("11:58:10", "brief", "lost"),
        ("11:59:00", "sparse", "lost"),
        ("11:59:30", "once", "lost"),
    ];
    let line = |(time, host, what)| format!("Mar 05 {time} {host} kubelet[1]: lease {what}\n");
    let told = explain(rule, &lines.map(line).concat());
    let samples = &told["inputs"][0]["samples"];
    assert_eq!(column(samples, "line"), [5, 2, 8, 9, 10]);
    assert_eq!(
        column(samples, "why"),
        [
            "a later line matches `cleared_by`",
            "it stopped 58 minutes before collection, and `quiet_after` is 10 minutes",
            "`lasting` is 60 seconds, and this lasted 10 seconds",
            "no 2 of these 2 are `within` 5 minutes",
            "`at_least` is 2, and this has 1",
        ]
    );
}

#[test]
fn each_bug_says_how_it_got_its_confidence() {
    let rule = "signature: {pattern: lease lost, in: [{unit: kubelet}]}\nbugs:\n\
                - {id: WIDGET-1}\n\
                - {id: WIDGET-2, confirmed_by: hit.count > 1}\n\
                - {id: WIDGET-3, ruled_out_by: hit.count == 1}";
    let told = explain(rule, "Mar 05 11:59:00 a kubelet[1]: lease lost password=hunter2hunter2\n");
    let bugs = &told["items"][0]["bugs"];
    assert_eq!(column(bugs, "confidence"), ["confirmed", "suspected", "related"]);
    assert_eq!(bugs[1]["why"], "`hit.count > 1` is not known to hold");
    assert_eq!(bugs[1]["clauses"][0]["data"][0]["values"], json!(["1"]));
    assert!(!told.to_string().contains("hunter2"));

    let pasted = explain(rule, "They say that the log had: lease lost\n");
    let bug = &pasted["items"][0]["bugs"][0];
    assert_eq!(bug["confidence"], "suspected");
    assert!(bug["why"].as_str().unwrap().ends_with("pasted text confirms nothing"));
}

#[test]
fn a_misspelt_rule_exits_2_and_unusable_input_3() {
    let misspelt = run(["explain", "node-not-redy", STUCK]);
    assert_eq!((misspelt.code, misspelt.stderr.contains("`node-not-ready`?")), (2, true));
    assert_eq!(run_with_stdin(["explain", "node-not-ready", "-"], b"").code, 3);
}
