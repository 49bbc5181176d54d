//! What is left unread or folded, to save time and memory, changes no answer.

use serde_json::{Value, json};

use crate::support::{RULE_HEAD, Scratch, report, run, sample};

/// Routine events of one node, a minute apart. Only the last is the newest of its namespace.
fn routine_events() -> String {
    let event = |minute| {
        json!({
            "apiVersion": "v1",
            "kind": "Event",
            "metadata": {"name": format!("pull-{minute}"), "namespace": "shop"},
            "involvedObject": {"kind": "Pod", "namespace": "shop", "name": "cart"},
            "source": {"host": "zeus"},
            "type": "Normal",
            "message": format!("pulled layer {minute}"),
            "reportingComponent": "kubelet",
            "lastTimestamp": format!("2024-03-05T07:0{minute}:00Z"),
        })
    };
    json!({"apiVersion": "v1", "kind": "List", "items": [event(1), event(3), event(2)]}).to_string()
}

#[test]
fn routine_events_date_the_input_and_are_whole_for_whoever_asks() {
    let scratch = Scratch::new();
    let events = scratch.file("events.json", routine_events());
    assert_eq!(report([&events])["cluster"]["gathered_at"], "2024-03-05T07:03:00Z");
    assert_eq!(run(["search", "-f", "json", "pulled layer", &events]).json()["total"], 3);
    assert!(run(["show", "event/shop/pull-1", &events]).stdout.contains("reportingComponent"));

    let rule = "inputs: {events: {objects: Event, namespace: sh*}}\n\
                when: events.seen().filter(e, e.reportingComponent == 'kubelet').size() == 3\n\
                message: all three\n";
    let rules = scratch.file("mine.yaml", format!("{RULE_HEAD}{rule}"));
    assert_eq!(report(["--rules", &rules, &events])["findings"][0]["message"], "all three");
}

#[test]
fn a_warning_among_thousands_is_cited_on_its_own_line() {
    let event = |number| {
        let message = match number {
            4500 => "Unable to attach or mount volumes: unmounted volumes=[data]",
            _ => "the cart is slow",
        };
        format!(
            "- {{kind: Event, type: {}, count: 20, lastTimestamp: '2024-03-05T07:00:00Z', \
             metadata: {{name: e{number}, namespace: shop}},\n  message: '{message}',\n  \
             involvedObject: {{kind: Pod, namespace: shop, name: cart-{number}}}}}\n",
            if number % 10 == 1 { "Normal" } else { "Warning" },
        )
    };
    let scratch = Scratch::new();
    let items: String = (0..5000).map(event).collect();
    let events =
        scratch.file("events.yaml", format!("apiVersion: v1\nitems:\n{items}kind: List\n"));
    let rule = "signature: {pattern: unmounted volumes, in: [{kind: Pod}]}\nmessage: found\n";
    let rules = scratch.file("mine.yaml", format!("{RULE_HEAD}{rule}"));
    let report = report(["--rules", &rules, &events]);
    let mut findings = report["findings"].as_array().unwrap().iter();
    let ours = findings.find(|finding| finding["message"] == "found").unwrap();
    assert_eq!(ours["evidence"][0]["line"], 2 + 4500 * 3 + 2);
}

#[test]
fn only_leaves_unread_what_matters_to_other_rules_alone() {
    let scratch = Scratch::new();
    let gather = scratch.folder("gather", &sample("stuck-update"));
    scratch.file("gather/namespaces/openshift-etcd/core/secrets.yaml", "items: [");
    let names_the_file = |report: &Value| report.to_string().contains("core/secrets.yaml");
    let whole = report([&gather]);
    let rule = whole["findings"][0]["rule"].as_str().unwrap();
    let narrowed = report(["--only", rule, &gather]);
    assert!(names_the_file(&whole) && !names_the_file(&narrowed));
    for field in ["message", "evidence", "bugs", "fingerprint"] {
        assert_eq!(narrowed["findings"][0][field], whole["findings"][0][field]);
    }
}
