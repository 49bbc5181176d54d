//! One fingerprint is one problem, and those of the first release still count.

use serde_json::{Value, json};

use crate::support::{Scratch, crashed_pod, report, run};

/// What the first release gave any crash of the workload `shop`, on a cluster with no id.
const FORMER: &str = "mdfp-d8bea7bc574aa5b7";
const FORMER_ID: &str = "md-366cce53380580d3";

fn findings<'a>(report: &'a Value, rule: &str) -> Vec<&'a Value> {
    let all = report["findings"].as_array().unwrap().iter();
    all.filter(|finding| finding["rule"] == rule).collect()
}

fn nil_pointer_in(function: &str) -> String {
    format!(
        "panic: runtime error: invalid memory address or nil pointer dereference\n\n\
         goroutine 7 [running]:\nexample.com/shop.{function}(0x0)\n\t/shop.go:12 +0x1d"
    )
}

#[test]
fn crashes_of_one_workload_are_split_by_their_error_and_by_nothing_else() {
    let pods = [
        ("shop-0", "Error: lease 12 on ip-10-0-1-5.ec2.internal ended at 2024-03-04T10:00:00Z"),
        ("shop-1", "Error: lease 977 on worker-b.example.com ended at 2025-01-01T23:59:59Z"),
        ("shop-2", &nil_pointer_in("add")),
        ("shop-3", &nil_pointer_in("drop")),
        ("cart-0", "Error: the moon is full"),
        ("cart-1", ""),
    ];
    let dump: String = pods.iter().map(|(name, words)| crashed_pod(name, words)).collect();
    let report = report([Scratch::new().file("dump", dump)]);
    let crashes = findings(&report, "pod-crash-looping");
    let mut sizes: Vec<_> =
        crashes.iter().map(|crash| crash["subjects"].as_array().unwrap().len()).collect();
    sizes.sort();
    assert_eq!(sizes, [1, 1, 2, 2]);
    assert_eq!(crashes.iter().filter(|crash| crash["formerly"] == json!([FORMER])).count(), 3);
    assert_eq!(findings(&report, "nil-pointer-crash").len(), 2);
}

#[test]
fn each_budget_that_blocks_a_drain_is_a_problem_of_its_own() {
    let refusals = [("db-0", "shop"), ("db-1", "shop"), ("queue-6d9f7c5b4-x2x4z", "mail")].map(|(pod, project)| {
        format!(
            "E0305 11:59:00.000000 1 drain.go:1] error when evicting pods/\"{pod}\" -n \"{project}\" \
             (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.\n"
        )
    });
    let report = report([Scratch::new().file("log", refusals.concat())]);
    let [one, other] = findings(&report, "drain-blocked-by-budget")[..] else { panic!("{report}") };
    assert_ne!(one["fingerprint"], other["fingerprint"]);
    assert_eq!(one["formerly"], other["formerly"]);
}

#[test]
fn a_former_fingerprint_is_honoured_by_accepted_diff_and_summarize() {
    let scratch = Scratch::new();
    let moon = scratch.file("moon", crashed_pod("shop-0", "Error: the moon is full"));
    let tide = scratch.file("tide", crashed_pod("shop-0", "Error: the tide will not turn"));
    let [moon, tide] = [(moon, FORMER), (tide, FORMER_ID)].map(|(input, former)| {
        let entry = format!("accepted: [{{fingerprint: {former}, reason: Known.}}]");
        let report = report(["--accepted", &scratch.file("accepted.yaml", entry), &input]);
        assert_eq!(report["findings"][0]["accepted"]["reason"], "Known.");
        report
    });
    let mut old = moon.clone();
    old["findings"][0]["fingerprint"] = FORMER.into();
    old["findings"][0].as_object_mut().unwrap().remove("formerly");
    let [old_file, moon_file, tide_file] = [("old", &old), ("moon", &moon), ("tide", &tide)]
        .map(|(name, report)| scratch.file(&format!("{name}.json"), report.to_string()));

    let counts = |before: &str, after: &str| {
        let changes = run(["diff", "-f", "json", before, after]).json();
        ["new", "persisting"].map(|list| changes[list].as_array().unwrap().len())
    };
    assert_eq!(counts(&old_file, &moon_file), [0, 1]);
    assert_eq!(counts(&moon_file, &old_file), [0, 1]);
    assert_eq!(counts(&moon_file, &tide_file), [1, 0]);

    let causes = |files: &[&str]| {
        let summary = run([&["summarize", "-f", "json"], files].concat()).json();
        let causes = summary["causes"].as_array().unwrap().iter();
        causes.map(|cause| json!([cause["fingerprint"], cause["count"]])).collect::<Vec<_>>()
    };
    let cause = |report: &Value, count| json!([report["findings"][0]["fingerprint"], count]);
    assert_eq!(causes(&[&old_file, &moon_file]), [cause(&moon, 2)]);
    assert_eq!(causes(&[&old_file, &moon_file, &tide_file]), [cause(&moon, 2), cause(&tide, 1)]);

    let is_new = |baseline: &str, file: &str| {
        run(["summarize", "-f", "json", "--baseline", baseline, file]).json()["causes"][0]["new"]
            .take()
    };
    assert_eq!(is_new(&old_file, &moon_file), false);
    assert_eq!(is_new(&moon_file, &old_file), false);
    assert_eq!(is_new(&moon_file, &tide_file), true);
}
