//! Failed CI jobs, from their artifacts to the cause. Every input is invented.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Files, Scratch, report, run, sample};

const TESTS: &str = "artifacts/e2e/run-tests/artifacts/junit/junit_e2e.xml";
const MONITOR: &str = "artifacts/e2e/run-tests/artifacts/junit/e2e-monitor-tests.xml";

fn own(text: &str) -> String {
    format!("\x1b[36mINFO\x1b[0m[2024-03-05T11:00:00Z] {text}\n")
}

/// ci-operator's log of steps, each as (phase, name, its output if it failed).
fn build_log(steps: &[(&str, &str, Option<&str>)]) -> (&'static str, String) {
    let (mut log, mut failures) = (String::new(), Vec::new());
    for (phase, step, output) in steps {
        log += &own(&format!("Running multi-stage phase {phase}"));
        let Some(output) = output else {
            log += &own(&format!("Step e2e-{step} succeeded after 1m0s."));
            continue;
        };
        log += &own(&format!("Logs for container test in pod e2e-{step}:"));
        log += &own(&format!("{output}\nerror: failed to execute wrapped command: exit status 1"));
        log += &own(&format!("Step e2e-{step} failed after 1m0s."));
        failures.push(format!(
            "\"e2e\" {phase} steps failed: \"e2e\" pod \"e2e-{step}\" failed: ContainerFailed one or more containers exited"
        ));
    }
    if !failures.is_empty() {
        log += &own("Some steps failed:");
        log += &format!("  * could not run steps: step e2e failed: [{}]\n", failures.join(", "));
    }
    let state = if failures.is_empty() { "succeeded" } else { "failed" };
    ("build-log.txt", log + &own(&format!("Reporting job state '{state}'")))
}

fn failed_tests_log() -> (&'static str, String) {
    let verdict = Some("error: 1 blocking fail, 0 informing fail, 9 pass, 0 skip");
    build_log(&[("pre", "ipi-install-install", None), ("test", "run-tests", verdict)])
}

/// An empty text is a pass.
fn suite(name: &str, cases: &[(&str, &str)]) -> String {
    let case = |(name, text): &(&str, &str)| match text.is_empty() {
        true => format!("<testcase name=\"{name}\"/>"),
        false => format!("<testcase name=\"{name}\"><failure>{text}</failure></testcase>"),
    };
    format!("<testsuite name=\"{name}\">{}</testsuite>", cases.iter().map(case).collect::<String>())
}

fn files(texts: &[(&str, String)]) -> Files {
    texts.iter().map(|(path, text)| (path.to_string(), text.clone().into_bytes())).collect()
}

fn job(texts: &[(&str, String)]) -> Value {
    report([Scratch::new().folder("job", &files(texts))])
}

/// Each finding's rule, and a consequence's after `> `.
pub fn story(report: &Value) -> Vec<String> {
    let told = |finding: &Value| {
        let mark = if finding["caused_by"].is_null() { "" } else { "> " };
        format!("{mark}{}", finding["rule"].as_str().unwrap())
    };
    report["findings"].as_array().unwrap().iter().map(told).collect()
}

fn outcome(report: &Value) -> [&str; 3] {
    ["stage", "step", "fault"].map(|field| report["job"][field].as_str().unwrap_or_default())
}

pub fn message(report: &Value) -> &str {
    report["findings"][0]["message"].as_str().unwrap()
}

#[test]
fn the_first_step_to_fail_is_the_root_and_those_that_found_no_cluster_follow() {
    let conf = "+ echo 'error: a traced command'\nerror: no zone offers this type\n+ exit 1\nerror: nothing to clean up";
    let report = job(&[build_log(&[
        ("pre", "ipi-conf", Some(conf)),
        ("post", "a-gather", Some("error: no kubeconfig")),
    ])]);
    assert_eq!(story(&report), ["step-failed", "> step-failed"]);
    assert_eq!(message(&report), "ipi-conf failed: error: no zone offers this type");
    assert_eq!(report["findings"][0]["evidence"][0]["line"], 4);
    assert_eq!(outcome(&report), ["setup", "ipi-conf", "ci"]);
    assert_eq!(report["verdict"]["state"], "unhealthy");
    assert!(report["verdict"]["summary"].as_str().unwrap().contains("the CI system failed"));
}

#[test]
fn the_steps_junit_alone_gives_the_step_and_its_error() {
    let steps = suite(
        "step graph",
        &[
            ("Run multi-stage test e2e - e2e-ipi-install-install container test", ""),
            ("Run multi-stage test e2e - e2e-wait container test", "error: 2 of 3 nodes are ready"),
            (
                "Run multi-stage test pre phase",
                "\"e2e\" pod \"e2e-wait\" failed: ContainerFailed one or more containers exited",
            ),
        ],
    );
    let report = job(&[("artifacts/junit_operator.xml", steps)]);
    assert_eq!(outcome(&report), ["install", "wait", "cluster"]);
    assert_eq!(message(&report), "wait failed: error: 2 of 3 nodes are ready");
}

const EXITED: &str = "error: failed to execute wrapped command: exit status 1";

/// ci-operator's JUnit for one failed step, with the end of its output.
fn failed_step(phase: &str, step: &str, end: &str) -> (&'static str, String) {
    let pod = format!("Run multi-stage test e2e - e2e-{step} container test");
    let phase = format!("Run multi-stage test {phase} phase");
    let said =
        format!("\"e2e\" pod \"e2e-{step}\" failed: ContainerFailed one or more containers exited");
    ("artifacts/junit_operator.xml", suite("step graph", &[(&pod, end), (&phase, &said)]))
}

fn quoted(report: &Value) -> Vec<&str> {
    let evidence = report["findings"][0]["evidence"].as_array().unwrap();
    evidence.iter().map(|line| line["text"].as_str().unwrap()).collect()
}

#[test]
fn an_excerpt_gives_each_error_to_its_own_step() {
    let log = format!("error: no zone\n{EXITED}\nerror: no kubeconfig\n{EXITED}\n")
        + &own("Step e2e-gather failed after 1s.");
    let report = job(&[("build-log.txt", log), failed_step("pre", "ipi-conf", "Cleaning up")]);
    assert_eq!(message(&report), "ipi-conf failed: error: no zone");
    assert_eq!(report["findings"][1]["message"], "gather failed: error: no kubeconfig");
}

#[test]
fn an_excerpts_errors_do_not_hide_a_timeout() {
    let log = format!("error: a probe was slow\n{EXITED}\n") + &own("Some steps failed:");
    let end = "waiting for a node\nProcess did not finish before 2h0m0s timeout";
    let report = job(&[("build-log.txt", log), failed_step("test", "run-tests", end)]);
    assert_eq!(story(&report), ["step-timed-out"]);
}

#[test]
fn a_step_that_printed_no_error_is_not_said_to_have() {
    let end =
        "Waiting for nodes\n+ timeout 5m bash -c '\nuntil ready; do sleep 9\ndone\n'\n+ exit 1";
    let report = job(&[failed_step("pre", "wait", end)]);
    assert_eq!(message(&report), "wait failed with no error of its own, after: Waiting for nodes");
}

#[test]
fn an_install_that_lost_its_list_of_operators_takes_their_state_at_the_end() {
    let end = "level=error msg=These cluster operators were not stable: [dns]";
    let state = "Operator Progressing=True (Rollout): 2 of 3 resolvers are updated";
    let survey = suite("openshift-tests", &[("verify operator conditions dns", state)]);
    let report = job(&[failed_step("pre", "ipi-install-install", end), ("analysis.xml", survey)]);
    assert_eq!(outcome(&report), ["install", "ipi-install-install", "cluster"]);
    assert!(quoted(&report).iter().any(|line| line.contains("2 of 3 resolvers")));
}

#[test]
fn a_step_that_configures_is_setup_whatever_the_installs_junit_says() {
    let install = suite("cluster install", &[("install should succeed: overall", "failed")]);
    let report = job(&[failed_step("pre", "ipi-conf-gcp", "error: no"), ("install.xml", install)]);
    assert_eq!(outcome(&report), ["setup", "ipi-conf-gcp", "ci"]);
}

#[test]
fn a_test_in_one_container_is_no_work_of_ci_operators() {
    let cases = [("Run test lint - container test", "a.go:1:2: x is unused\nmake: *** Error 1")];
    let report = job(&[("junit_operator.xml", suite("step graph", &cases))]);
    assert_eq!(outcome(&report), ["test", "lint", "test"]);
    assert_eq!(message(&report), "lint failed: a.go:1:2: x is unused");
}

#[test]
fn a_job_that_is_stopped_fails_in_the_step_that_was_running() {
    let lines = [
        "Running multi-stage test e2e",
        "Running multi-stage phase test",
        "Running step e2e-observers-watch.",
        "Running step e2e-run-tests.",
        "error: Process interrupted with signal interrupt, cancelling execution...",
    ];
    let report = job(&[("build-log.txt", lines.map(own).concat())]);
    assert_eq!(story(&report)[0], "ci-job-interrupted");
    assert_eq!(outcome(&report), ["test", "run-tests", "ci"]);
}

#[test]
fn ginkgos_summary_names_the_spec_and_not_the_go_test_that_ran_it() {
    let output = "  [FAILED] the volume stayed empty\n  In [It] at: /a_test.go:24 @ 03/05/24\n\
                  Summarizing 1 Failure:\n  [FAIL] Backup [It] restores\n  /a_test.go:24\n\
                  --- FAIL: TestSuite (9s)";
    let report = job(&[build_log(&[("test", "run-tests", Some(output))])]);
    assert_eq!(report["job"]["failed_tests"], json!(["Backup [It] restores"]));
    assert_eq!(quoted(&report)[0], "the volume stayed empty");
}

#[test]
fn a_wait_that_ran_out_quotes_what_the_installer_warned_of() {
    let output = "level=warning msg=sg-1 is still in use\n\
                  level=fatal msg=Failed to destroy cluster: context deadline exceeded";
    let report = job(&[build_log(&[("post", "deprovision", Some(output))])]);
    assert_eq!(outcome(&report), ["teardown", "deprovision", "ci"]);
    assert_eq!(quoted(&report)[1], "sg-1 is still in use");
}

#[test]
fn in_an_aggregation_failed_installs_explain_the_lack_of_runs() {
    let few = "Passed 2 times, failed 0 times: we require at least 6 attempts";
    let cases = [
        ("a", few),
        ("b", few),
        ("install should succeed: infrastructure", "Failed: Passed 2 times, failed 8 times."),
    ];
    let report = job(&[("junit-aggregated.xml", suite("aggregated", &cases))]);
    assert_eq!(story(&report), ["aggregated-test-regressed", "> aggregated-runs-too-few"]);
    assert_eq!(quoted(&report), [cases[2].1, few]);
}

#[test]
fn a_job_that_passed_is_quiet_whatever_it_printed() {
    let record =
        json!({"spec": {"job": "periodic-e2e"}, "status": {"url": "https://prow.example.com/1"}});
    let report = job(&[
        build_log(&[("test", "run-tests", None)]),
        ("prowjob.json", record.to_string()),
        ("artifacts/e2e/run-tests/finished.json", json!({"result": "FAILURE"}).to_string()),
        (
            "artifacts/e2e/run-tests/build-log.txt",
            "PLEG is not healthy\ncontainer runtime is down\n".repeat(9),
        ),
        (TESTS, suite("openshift-tests", &[("a", "fail [a.go:1]: late")])),
    ]);
    assert!(story(&report).is_empty());
    assert_eq!([&report["job"]["name"], &report["job"]["result"]], ["periodic-e2e", "success"]);
    assert!(report["verdict"]["summary"].as_str().unwrap().starts_with("The job passed"));
}

#[test]
fn flakes_informing_tests_and_repeats_are_no_failures() {
    let cases = [
        ("flaky", "fail [a.go:1]: once"),
        ("flaky", ""),
        ("informing", "*** NON-BLOCKING FAILURE: this does not count"),
        ("there should not be mass test failures", "3 tests failed"),
        ("verify operator conditions dns", "Operator Progressing=True (Rollout): 1 of 3"),
        ("retried", "fail [b.go:2]: the route was not admitted"),
        ("retried", "fail [b.go:2]: the route was not admitted"),
    ];
    let report = job(&[failed_tests_log(), (TESTS, suite("openshift-tests", &cases))]);
    assert_eq!(report["job"]["failed_tests"], json!(["retried"]));
    assert_eq!(story(&report), ["test-failed", "> step-failed"]);
    assert_eq!(outcome(&report), ["test", "run-tests", "test"]);
}

#[test]
fn tests_are_one_finding_if_they_share_an_error_that_says_something() {
    let refused = |project| {
        format!(
            "fail [a.go:1]: cannot make project e2e-{project}: the webhook of the quota service refused the connection"
        )
    };
    let (first, second) = (refused("x7k2q"), refused("m5n6p"));
    let cases = [
        ("a", "fail [a.go:5]: timed out waiting for the condition"),
        ("b", "fail [b.go:9]: timed out waiting for the condition"),
        ("c", &first),
        ("d", &second),
    ];
    let report = job(&[failed_tests_log(), (TESTS, suite("openshift-tests", &cases))]);
    assert_eq!(
        story(&report),
        ["tests-share-one-error", "> step-failed", "test-failed", "test-failed"]
    );
}

#[test]
fn a_failed_test_has_one_fingerprint_in_every_job() {
    let fingerprint = |name, error| {
        job(&[(TESTS, suite("openshift-tests", &[(name, error)]))])["findings"][0]["fingerprint"]
            .clone()
    };
    let parallel = fingerprint("routes work [Suite:parallel]", "fail [a.go:1]: no answer");
    assert_eq!(parallel, fingerprint("routes work [Suite:serial]", "fail [a.go:7]: status 503"));
    assert_ne!(parallel, fingerprint("builds work [Suite:parallel]", "fail [a.go:1]: no answer"));
}

#[test]
fn the_deepest_go_subtest_speaks_with_its_verdict_and_not_its_retries() {
    let log = "=== RUN   TestPool/Scale\n    a.go:1: Failed to get pool: not found\n    \
               a.go:9: Failed to wait for 2 nodes in 5m0s\n    a.go:20: could not save a log\n--- FAIL: TestPool/Scale (1s)";
    let tests = suite("go", &[("TestPool", "--- FAIL: TestPool (1s)"), ("TestPool/Scale", log)]);
    let from_junit = job(&[(TESTS, tests)]);
    let from_log = job(&[build_log(&[(
        "test",
        "run-tests",
        Some(&format!("{log}\n--- FAIL: TestPool (1s)")),
    )])]);
    for report in [from_junit, from_log] {
        assert_eq!(
            message(&report),
            "The test \"TestPool/Scale\" failed: a.go:9: Failed to wait for 2 nodes in 5m0s"
        );
        assert_eq!(report["job"]["failed_tests"], json!(["TestPool/Scale"]));
    }
}

fn stuck_update(operator: &str) -> [(&'static str, String); 2] {
    let error = format!(
        "fail [u.go:1]: Cluster did not complete upgrade: timed out waiting for the condition: Cluster operator {operator} is degraded"
    );
    let cases = [("Cluster should remain functional during upgrade", error.as_str())];
    [failed_tests_log(), (TESTS, suite("openshift-tests-upgrade", &cases))]
}

#[test]
fn a_failed_update_is_followed_to_what_the_monitor_saw_of_its_operator() {
    let blip = |operator| {
        format!(
            "Mar 05 10:00:00.000 E clusteroperator/{operator} condition/Degraded reason/Sync status/True the {operator} disk is gone"
        )
    };
    let (awaited, bystander) = (blip("storage"), blip("dns"));
    let cases = [
        ("clusteroperator/storage should not change condition/Degraded", awaited.as_str()),
        ("clusteroperator/dns should not change condition/Degraded", &bystander),
        ("clusteroperator/dns should not change condition/Degraded", ""),
    ];
    let monitor = [(MONITOR, suite("openshift-tests-upgrade", &cases))];
    let report = job(&[&stuck_update("storage")[..], &monitor].concat());
    assert!(message(&report).contains("the storage disk is gone"));
    assert_eq!(story(&report).iter().filter(|rule| !rule.starts_with('>')).count(), 1);
    assert_eq!(outcome(&report), ["update", "run-tests", "cluster"]);
}

#[test]
fn a_failed_update_is_followed_into_the_gather() {
    let mut artifacts = files(&stuck_update("etcd"));
    let in_job =
        |(path, bytes)| (format!("artifacts/e2e/gather-must-gather/artifacts/{path}"), bytes);
    artifacts.extend(sample("stuck-update").into_iter().map(in_job));
    let report = report([Scratch::new().folder("job", &artifacts)]);
    assert_eq!(story(&report)[0], "etcd-member-ip-migration-failed");
    assert!(story(&report)[1..].iter().all(|rule| rule.starts_with('>')), "{:?}", story(&report));
}

#[test]
fn what_failed_the_job_goes_before_other_trouble_in_its_gather() {
    let mut artifacts =
        files(&[failed_tests_log(), (TESTS, suite("e2e", &[("a", "fail [a.go:1]: no")]))]);
    artifacts.extend(sample("stuck-update"));
    let told = story(&report([Scratch::new().folder("job", &artifacts)]));
    assert_eq!(told[..3], ["test-failed", "> step-failed", "etcd-member-ip-migration-failed"]);
}

#[test]
fn a_cut_junit_file_is_named_and_its_earlier_failures_count() {
    let whole = suite("e2e", &[("a", "fail [a.go:1]: no"), ("b", "fail [b.go:1]: never")]);
    let report = job(&[(TESTS, whole[..whole.find("never").unwrap()].into())]);
    assert_eq!(report["job"]["failed_tests"], json!(["a"]));
    assert_eq!(report["coverage"]["problems"][0]["file"], TESTS);
}

#[test]
fn a_second_job_in_the_input_is_set_aside() {
    let log = |step| build_log(&[("pre", step, Some("error: no"))]).1;
    let report = job(&[("1/build-log.txt", log("first")), ("2/build-log.txt", log("second"))]);
    assert_eq!((story(&report).len(), outcome(&report)[1]), (1, "first"));
    assert_eq!(report["coverage"]["problems"][0]["file"], "2/build-log.txt");
}

#[test]
fn a_users_rule_still_searches_a_build_log_and_no_built_in_one_does() {
    let scratch = Scratch::new();
    let rule = "id: own\ntitle: T\ncomponent: c\nseverity: warning\nexplanation: E\nremediation: R\n\
                signature: {pattern: level=fatal, in: [{unit: crio}]}\n";
    scratch.file("rules/own.yaml", rule);
    let output = "container runtime is down\n".repeat(9) + "level=fatal msg=\"Command failed\"";
    let log = scratch.file("log", build_log(&[("test", "compare", Some(&output))]).1);
    assert_eq!(story(&report(["--rules", &scratch.path("rules"), &log])), ["step-failed", "own"]);
}

#[test]
fn summarize_counts_every_failed_job_and_marks_new_causes() {
    let scratch = Scratch::new();
    let conf = job(&[build_log(&[("pre", "conf", Some("error: no zone"))])]);
    let test = job(&[failed_tests_log(), (TESTS, suite("e2e", &[("@all", "fail [a.go:1]: no")]))]);
    let mut unexplained = test.clone();
    unexplained["findings"] = json!([]);
    let passed = job(&[build_log(&[("test", "run-tests", None)])]);
    for (index, report) in [&conf, &conf, &test, &unexplained, &passed].iter().enumerate() {
        scratch.file(&format!("now/{index}.json"), report.to_string());
    }
    let (now, before) = (scratch.path("now"), scratch.file("before.json", conf.to_string()));

    let jobs = &run(["summarize", "-f", "json", "--baseline", &before, &now]).json()["jobs"];
    assert_eq!([&jobs["failed"], &jobs["passed"]], [4, 1]);
    assert_eq!(jobs["stages"], json!({"setup": 2, "test": 2}));
    let causes = jobs["causes"].as_array().unwrap().iter();
    let causes: Value =
        causes.map(|cause| json!([cause["count"], cause["title"], cause["new"]])).collect();
    let expected = json!([
        [2, "A step of the job failed", false],
        [1, "No cause was found", null],
        [1, "A test failed", true]
    ]);
    assert_eq!(causes, expected);

    let markdown = run(["summarize", "-f", "markdown", "--baseline", &before, &now]).stdout;
    assert!(
        markdown.contains("- **1** NEW: A test failed\n  - The test `\"@all\"` failed"),
        "{markdown}"
    );
    fs::create_dir(scratch.path("none")).unwrap();
    assert_eq!(run(["summarize", "--baseline", &scratch.path("none"), &now]).code, 2);
}
