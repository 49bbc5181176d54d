//! Damaged, useless and oversized input: what is whole counts, and what is missing proves nothing.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::Value;

use crate::inputs::{
    KUBELET, STUCK, bzip2, dump, during_the_update, file, finding, journal, problems, report_of,
    seeded, xz, zip, zstd,
};
use crate::support::{
    Files, RULE_HEAD, Scratch, gzip, report, run, run_with_stdin, sample, tar, valid,
};

/// Concludes from the absence of a pod.
const NO_APISERVER: &str = "cvo-local-apiserver-down";

fn outcome<'a>(report: &'a Value, rule: &str) -> &'a str {
    let rules = report["coverage"]["rules"].as_array().unwrap();
    rules.iter().find(|coverage| coverage["rule"] == rule).unwrap()["outcome"].as_str().unwrap()
}

fn has_problem(report: &Value, text: &str) -> bool {
    problems(report).iter().any(|problem| problem.contains(text))
}

/// The healthy sample, ending with the API server that the cluster-version operator relies on.
fn healthy_with_one_pod_last() -> Files {
    let mut files = sample("healthy");
    files.retain(|(path, _)| !path.ends_with("kube-apiserver/core/pods.yaml"));
    let operator = files.iter().find(|file| file.0.ends_with("cluster-version/core/pods.yaml"));
    let operator = String::from_utf8_lossy(&operator.unwrap().1).into_owned();
    let node = operator.split_once("nodeName: ").unwrap().1.lines().next().unwrap();
    files.sort_by_key(|(path, _)| path.ends_with(&format!("kube-apiserver-{node}.yaml")));
    files
}

#[test]
fn a_pod_beyond_the_cut_is_not_a_missing_pod() {
    let files = healthy_with_one_pod_last();
    let without = tar(&files[..files.len() - 1].to_vec());
    assert_eq!(outcome(&report_of(&without), NO_APISERVER), "found");

    const END_OF_ARCHIVE: usize = 1024;
    let cut = report_of(&without[..without.len() - END_OF_ARCHIVE]);
    assert_eq!(outcome(&cut, NO_APISERVER), "not_checked");
    assert_eq!(cut["verdict"]["state"], "inconclusive");
    assert!(has_problem(&cut, "archive ends too early"));
}

#[test]
fn no_cut_makes_a_healthy_cluster_ill_or_passes_unmentioned() {
    let files = healthy_with_one_pod_last();
    let plain = tar(&files);
    let archives = [zip(&files), gzip(&plain), xz(&plain), zstd(&plain), bzip2(&plain), plain];
    proptest!(seeded(40), |(which in 0..archives.len(), at in any::<Index>())| {
        let archive = &archives[which];
        let report = report_of(&archive[..at.index(archive.len() * 9 / 10)]);
        prop_assert_eq!(&report["findings"], &Value::Array(Vec::new()));
        prop_assert_eq!(&report["verdict"]["state"], "inconclusive");
        prop_assert!(!problems(&report).is_empty());
    });
}

#[test]
fn no_cut_in_one_compressed_file_invents_a_finding() {
    let files = [sample("healthy"), vec![file("dump", dump("healthy"))]].concat();
    let lists: Vec<usize> = (0..files.len())
        .filter(|at| {
            ["pods.yaml", "dns.yaml", "dump"].iter().any(|name| files[*at].0.ends_with(name))
        })
        .collect();
    proptest!(seeded(30), |(which in select(lists), at in any::<Index>())| {
        let (path, content) = &files[which];
        let compressed = gzip(content);
        let mut files = if path == "dump" { Vec::new() } else { sample("healthy") };
        files.retain(|(other, _)| other != path && !other.contains("/pods/kube-apiserver"));
        files.push(file(path, &compressed[..10 + at.index(compressed.len() - 10)]));
        let report = report([Scratch::new().folder("gather", &files)]);
        prop_assert_eq!(&report["findings"], &Value::Array(Vec::new()));
        prop_assert!(has_problem(&report, path));
    });
}

#[test]
fn a_cut_archive_keeps_the_findings_before_the_cut() {
    let long_journal = during_the_update("short.log") + &"-- No entries --\n".repeat(500);
    let archive = tar(&[sample("stuck-update"), vec![file("node.log", long_journal)]].concat());
    let report = report_of(&archive[..archive.len() - 4000]);
    assert!(finding(&report, STUCK).is_some() && finding(&report, KUBELET).is_some());
    assert_eq!(problems(&report), ["node.log: archive ends in the middle of this file"]);
}

#[test]
fn an_object_file_of_nuls_is_a_problem_and_not_a_quiet_operator() {
    let mut files = sample("stuck-update");
    let etcd = files.iter_mut().find(|(path, _)| path.ends_with("clusteroperators/etcd.yaml"));
    etcd.unwrap().1 = vec![0; 2000];
    let report = report_of(&tar(&files));
    assert!(has_problem(&report, "the file is empty"));
    assert_eq!(outcome(&report, "etcd-member-ip-migration-failed"), "not_checked");
}

#[test]
fn a_rule_is_not_clear_while_one_of_its_places_is_missing() {
    let scratch = Scratch::new();
    let outcome_in = |places: &str| {
        let rule = format!("{RULE_HEAD}signature: {{pattern: boom, in: [{places}]}}\n");
        let report = report(["--rules", &scratch.file("mine.yaml", rule), "testdata/stuck-update"]);
        outcome(&report, "mine").to_owned()
    };
    assert_eq!(outcome_in("{operator: etcd}"), "clear");
    assert_eq!(outcome_in("{operator: etcd}, {logs: openshift-etcd}"), "not_checked");
}

#[test]
fn no_rule_is_clear_on_no_input() {
    let report = run_with_stdin(["-f", "json", "-"], b"").json();
    assert!(
        report["coverage"]["rules"]
            .as_array()
            .unwrap()
            .iter()
            .all(|rule| rule["outcome"] != "clear")
    );
}

#[test]
fn useless_input_exits_3_and_is_named() {
    let mut state = 4_u64;
    let random = std::iter::repeat_with(|| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 56) as u8
    });
    let failed_gather = vec![
        file("image/version", "Unknown\n"),
        file("timestamp", "2024-03-05 08:08:09.1 +0100 CET\n"),
    ];
    let cases: [(Vec<u8>, &str); 8] = [
        (b"<!DOCTYPE html>\n<html><title>Log in</title></html>\n".into(), "login page"),
        (Vec::new(), "an empty file"),
        (random.take(20_000).collect(), "binary data"),
        (
            b"Hello,\n\nthe cluster is slow today. Can you look?\n".into(),
            "text with no cluster objects",
        ),
        (b"%PDF-1.7\n".into(), "a PDF document"),
        (gzip(&tar(&sample("healthy")))[..12].into(), "unreadable (compressed data ends"),
        (tar(&failed_gather), "a must-gather that failed"),
        (gzip(b""), "an empty file"),
    ];
    for (bytes, what) in cases {
        let run = run(["-f", "json", &Scratch::new().file("must-gather.tar.gz", bytes)]);
        assert_eq!(run.code, 3, "{what}");
        assert!(run.stderr.contains(what), "{what}: {}", run.stderr);
        let report = valid(run.json());
        assert_eq!(report["verdict"]["state"], "inconclusive");
        assert!(has_problem(&report, what));
    }
}

#[test]
fn a_file_past_a_limit_is_refused_and_the_rest_is_read() {
    let level = |n: usize| format!("a{}: &a{} [{}]\n", n + 1, n + 1, format!("*a{n},").repeat(9));
    let aliases = format!("a0: &a0 x\n{}", (0..12).map(level).collect::<String>());
    let objects = "cluster-scoped-resources/core/nodes/extra.yaml";
    let log = "host_service_logs/masters/kubelet_service.log";
    let cases: [(&str, Vec<u8>, &str); 4] = [
        (objects, aliases.into(), "aliases expand beyond the limit"),
        (objects, "[".repeat(200_000).into(), "nesting is deeper than the limit"),
        (log, (0..60).fold(b"a\n".into(), |inner: Vec<u8>, _| gzip(&inner)), "nested deeper"),
        (log, zstd(&vec![b'a'; 34 << 20]), "a line is longer than 32 MiB"),
    ];
    for (path, content, reason) in cases {
        let report = report_of(&tar(&[vec![file(path, content)], sample("stuck-update")].concat()));
        assert_eq!(report["findings"][0]["rule"], STUCK, "{reason}");
        let problems = problems(&report);
        assert!(
            matches!(&problems[..], [problem] if problem.starts_with(path) && problem.contains(reason)),
            "{problems:?}"
        );
    }
}

#[test]
fn a_line_of_several_megabytes_is_searched() {
    let padding = format!("{} failed to run Kubelet", "x".repeat(5 << 20));
    let text = String::from_utf8(journal("short.log")).unwrap();
    let report = report_of(text.replacen("failed to run Kubelet", &padding, 1).as_bytes());
    assert_eq!(finding(&report, KUBELET).unwrap()["count"], 5);
}

#[cfg(unix)]
#[test]
fn links_out_of_a_folder_are_not_followed() {
    use std::os::unix::fs::symlink;

    let scratch = Scratch::new();
    let gather = scratch.folder("gather", &sample("stuck-update"));
    symlink(
        scratch.file("outside/node.log", during_the_update("short.log")),
        scratch.path("gather/a"),
    )
    .unwrap();
    symlink("../outside", scratch.path("gather/b")).unwrap();
    symlink(".", scratch.path("gather/loop")).unwrap();
    let report = report([gather]);
    assert!(finding(&report, STUCK).is_some() && finding(&report, KUBELET).is_none());
    let refused = |link| format!("{link}: link leads out of the folder, and was not followed");
    assert_eq!(problems(&report), ["a", "b"].map(refused));
}
