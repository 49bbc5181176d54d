//! `batch`, `summarize` and the recipes in `contrib/`.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::support::{BINARY, Scratch, edited, report, run, run_with_stdin, sample, tar};

const STUCK: &str = "testdata/stuck-update";

fn batch(out: &str, arguments: &[&str]) -> Value {
    run(["batch", "-f", "json", "--out-dir", out].iter().chain(arguments)).json()
}

fn column(list: &Value, key: &str) -> Vec<String> {
    list.as_array().unwrap().iter().map(|entry| entry[key].as_str().unwrap().to_owned()).collect()
}

/// Archives that all have one name, as in CI.
fn archives(scratch: &Scratch, count: usize) -> Vec<String> {
    let archive = tar(&sample("stuck-update"));
    (0..count).map(|job| scratch.file(&format!("job {job}/must-gather.tar"), &archive)).collect()
}

#[test]
fn each_input_gets_its_own_report_and_a_bad_one_stops_nothing() {
    let scratch = Scratch::new();
    let (out, good) = (scratch.path("out"), archives(&scratch, 2));
    let (junk, absent) = (scratch.file("junk.gz", b"\x1f\x8b\x08junk"), scratch.path("absent"));
    let done = run([
        "batch",
        "-f",
        "json",
        "--out-dir",
        &out,
        &absent,
        &junk,
        &good[0],
        &good[1],
        &good[0],
    ]);
    assert_eq!(done.code, 2);
    let done = done.json();
    assert_eq!(column(&done["failed"], "file"), [absent]);
    assert_eq!(column(&done["analyzed"], "state"), ["inconclusive", "unhealthy", "unhealthy"]);
    let (input, file) =
        (&column(&done["analyzed"], "input")[1], &column(&done["analyzed"], "report")[1]);
    assert_eq!(fs::read_to_string(file).unwrap(), run(["-f", "json", input]).stdout);
    assert_eq!(run(["summarize", "-f", "json", &out]).json()["reports"], 3);
    assert_eq!(run(["batch", "--out-dir", &out, &junk]).code, 0);
}

#[test]
fn a_report_is_kept_until_it_or_what_it_was_made_from_changes() {
    let scratch = Scratch::new();
    let input = scratch.folder("gather", &sample("stuck-update"));
    let out = format!("{input}/reports");
    fs::create_dir(&out).unwrap();
    let is_redone =
        |more: &[&str]| batch(&out, &[&[input.as_str()], more].concat())["kept"] == json!([]);
    let file = column(&batch(&out, &[&format!("{input}/./")])["analyzed"], "report").remove(0);
    assert!(!is_redone(&["--jobs", "1"]));

    let damaged = fs::read_to_string(&file).unwrap().replace("etcd", "dcte");
    fs::write(&file, damaged).unwrap();
    assert!(is_redone(&[]));
    scratch.file("gather/cluster-scoped-resources/core/nodes/worker-0.yaml", "");
    assert!(is_redone(&[]));
    assert!(is_redone(&["--anonymize"]));
    let rule = fs::read_to_string("rules/etcd/etcd-member-ip-migration-failed.yaml").unwrap();
    let rules = ["--anonymize", "--rules", &scratch.file("own.yaml", rule + "# edited\n")];
    assert!(is_redone(&rules) && !is_redone(&rules));
}

#[test]
fn shards_partition_the_inputs_whatever_their_order() {
    let scratch = Scratch::new();
    let (out, mut inputs) = (scratch.path("out"), archives(&scratch, 6));
    let backwards = Vec::from_iter(inputs.iter().rev().cloned()).join("\r\n");
    let mut seen = Vec::new();
    for shard in ["0/3", "1/3", "2/3"] {
        let arguments = inputs.iter().map(String::as_str).chain(["--shard", shard]);
        let taken = column(&batch(&out, &Vec::from_iter(arguments))["analyzed"], "input");
        let again =
            ["batch", "-f", "json", "--out-dir", &out, "--shard", shard, "--paths-from", "-"];
        let again = run_with_stdin(again, backwards.as_bytes()).json();
        assert_eq!(
            (column(&again["kept"], "input"), &again["analyzed"]),
            (taken.clone(), &json!([]))
        );
        seen.extend(taken);
    }
    seen.sort();
    inputs.sort();
    assert_eq!(seen, inputs);
    for wrong in ["3/3", "0/0", "1", "a/b"] {
        assert_eq!(run(["batch", "--out-dir", &out, "--shard", wrong, STUCK]).code, 2);
    }
}

#[test]
fn a_list_of_paths_that_is_cut_short_is_refused() {
    let scratch = Scratch::new();
    let packed = crate::support::gzip(format!("{STUCK}\n").repeat(3).as_bytes());
    let list = scratch.file("list.gz", &packed[..packed.len() - 9]);
    let refused = run(["batch", "--out-dir", &scratch.path("out"), "--paths-from", &list]);
    assert_eq!(refused.code, 2);
    assert!(refused.stderr.contains("ends in the middle"), "{}", refused.stderr);
}

#[test]
fn summarize_counts_causes_and_bugs_and_names_what_it_skips() {
    let scratch = Scratch::new();
    let stuck = report([STUCK]);
    let mut elsewhere = stuck.clone();
    elsewhere["cluster"] = json!({"id": "other", "platform": "AWS", "version": "4.3.8"});
    let novel = [("EtcdMemberIPMigrator", "Novel"), ("Peer URLs already exists", "something new")];
    let novel = report([scratch.folder("novel", &edited(&sample("stuck-update"), &novel))]);
    let reports = [&stuck, &stuck, &elsewhere, &novel, &report(["testdata/healthy"])];
    for (index, report) in reports.into_iter().enumerate() {
        scratch.file(&format!("out/{index}/report.json"), format!("\u{feff}{report}"));
    }
    let (cut, out) = (scratch.file("out/cut.json", "{\"schema"), scratch.path("out"));

    let summary = run(["summarize", "-f", "json", &out, &scratch.path("out/0/report.json")]).json();
    assert_eq!(summary["states"], json!({"healthy": 1, "unhealthy": 4}));
    let (cause, bug) = (&summary["causes"][0], &summary["bugs"][0]);
    assert_eq!(cause["fingerprint"], stuck["findings"][0]["fingerprint"]);
    assert_eq!([&cause["count"], &cause["clusters"], &bug["count"]], [3, 2, 3]);
    assert_eq!(cause["versions"], json!({"4.3.5": 2, "4.3.8": 1}));
    assert_eq!((&bug["id"], &bug["platforms"]), (&json!("BZ-1812860"), &json!({"AWS": 1})));
    assert_eq!(
        column(&summary["without_known_bug"], "fingerprint"),
        column(&novel["findings"], "fingerprint")[..1]
    );
    assert_eq!(column(&summary["skipped"], "file"), [cut.as_str()]);

    let table = run(["summarize", &out]);
    assert!(
        table.code == 0
            && table.stdout.contains("3  BZ-1812860")
            && table.stderr.contains("cut.json")
    );
    assert_eq!(run(["summarize", &cut]).code, 3);
    assert_eq!(run(["summarize", &scratch.path("absent")]).code, 2);
}

#[test]
#[ignore = "needs GNU parallel"]
fn the_parallel_recipe_covers_every_input() {
    let scratch = Scratch::new();
    let list = scratch.file("the list", archives(&scratch, 5).join("\n"));
    let mut recipe = Command::new("sh");
    recipe.args(["contrib/batch-parallel.sh", &list, &scratch.path("the reports"), "3"]);
    let output = recipe.env("MUST_DIAGNOSE", BINARY).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert!(String::from_utf8_lossy(&output.stdout).starts_with("5 reports: 5 unhealthy"));
}

/// Runs the manifest's own arguments once for each index, expanded as Kubernetes would.
#[test]
fn the_indexed_job_covers_every_input() {
    let scratch = Scratch::new();
    scratch.file("paths.txt", archives(&scratch, 3).join("\n"));
    let job: Value =
        serde_yaml::from_str(&fs::read_to_string("contrib/batch-job.yaml").unwrap()).unwrap();
    let arguments = job["spec"]["template"]["spec"]["containers"][0]["args"].as_array().unwrap();
    for index in 0..job["spec"]["completions"].as_u64().unwrap() {
        let expanded = |word: &Value| {
            word.as_str()
                .unwrap()
                .replace("$(SHARD)", &index.to_string())
                .replace("/data/", &scratch.path(""))
        };
        assert_eq!(run(arguments.iter().map(expanded)).code, 0);
    }
    assert_eq!(run(["summarize", "-f", "json", &scratch.path("reports")]).json()["reports"], 3);
}
