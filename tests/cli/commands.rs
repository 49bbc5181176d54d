//! Exit codes, flags and files, as scripts rely on them.

use std::fs;
use std::process::{Command, Stdio};

use crate::support::{BINARY, Scratch, edited, report, run, run_with_stdin, sample, valid};

const STUCK: &str = "testdata/stuck-update.tar.gz";
const HEALTHY: &str = "testdata/healthy";

#[test]
fn the_readme_shows_the_real_output() {
    let readme = fs::read_to_string("README.md").unwrap();
    let shown = readme.split("```text\n").nth(1).unwrap().split("```").next().unwrap();
    assert_eq!(shown, run([STUCK]).stdout);
}

#[test]
fn the_sample_archive_is_the_sample_folder() {
    let (packed, unpacked) = (report([STUCK]), report(["testdata/stuck-update"]));
    assert_eq!(packed["verdict"], unpacked["verdict"]);
    assert_eq!(packed["coverage"], unpacked["coverage"]);
}

#[test]
fn a_finding_fails_the_run_only_when_asked_to() {
    assert_eq!(run([STUCK]).code, 0);
    for (level, code) in [("critical", 0), ("error", 1), ("warning", 1), ("known-bug", 1)] {
        assert_eq!(run(["--fail-on", level, STUCK]).code, code, "{level}");
        assert_eq!(run(["--fail-on", level, HEALTHY]).code, 0, "{level}");
    }
}

#[test]
fn what_cannot_run_exits_2_and_says_why() {
    let cases: [(&[&str], &str); 5] = [
        (&["no-such-file"], "cannot open no-such-file"),
        (&["--format", "pdf", STUCK], "invalid value 'pdf'"),
        (&["--only", "etdc", STUCK], "matches no rule"),
        (&["--at", "noon", STUCK], "is not a time"),
        (&["-o", "no-such-folder/report", STUCK], "cannot write no-such-folder/report"),
    ];
    for (arguments, complaint) in cases {
        let ran = run(arguments);
        assert_eq!((ran.code, ran.stdout.as_str()), (2, ""), "{arguments:?}");
        assert!(ran.stderr.contains(complaint), "{}", ran.stderr);
    }
}

#[test]
fn nothing_usable_exits_3_with_a_report() {
    let ran = run_with_stdin(["-f", "json", "-"], b"");
    assert_eq!(ran.code, 3);
    assert_eq!(valid(ran.json())["verdict"]["state"], "inconclusive");
}

#[test]
fn only_and_skip_choose_rules_by_id_or_component() {
    assert_eq!(
        report(["--only", "operator-deg*", STUCK])["findings"][0]["rule"],
        "operator-degraded"
    );
    let skipped = report(["--skip", "etcd", STUCK]);
    assert!(
        skipped["coverage"]["rules"]
            .as_array()
            .unwrap()
            .iter()
            .all(|rule| rule["component"] != "etcd")
    );
}

#[test]
fn at_sets_the_clock() {
    let later = report(["--at", "2021-01-01T00:00:00+01:00", STUCK]);
    assert_eq!(later["cluster"]["gathered_at"], "2020-12-31T23:00:00Z");
}

#[test]
fn the_number_of_threads_changes_no_byte() {
    assert_eq!(
        run(["-f", "json", "-j", "1", STUCK]).stdout,
        run(["-f", "json", "-j", "8", STUCK]).stdout
    );
}

#[test]
fn an_input_is_never_written_over() {
    let scratch = Scratch::new();
    let folder = scratch.folder("gather", &sample("healthy"));
    let inside = format!("{folder}/timestamp");
    let before = fs::read(&inside).unwrap();
    for input in [&folder, &inside] {
        let ran = run(["-o", &inside, input]);
        assert_eq!(ran.code, 2);
        assert!(ran.stderr.contains("part of the input"), "{}", ran.stderr);
    }
    assert_eq!(fs::read(&inside).unwrap(), before);
}

#[test]
fn reports_left_in_the_input_folder_are_replaced_and_not_diagnosed() {
    let scratch = Scratch::new();
    let folder = scratch.folder("artifacts", &sample("healthy"));
    assert_eq!(run(["--out-dir", &folder, STUCK]).code, 0);
    assert_eq!(run(["--out-dir", &folder, "--fail-on", "error", &folder]).code, 0);
    let written = fs::read_to_string(format!("{folder}/must-diagnose.json")).unwrap();
    assert!(written.contains(r#""state": "healthy""#));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(BINARY);
    let ended = command.arg(STUCK).stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr.as_slice()), (Some(0), &b""[..]));
}

#[test]
fn the_terminal_report_fits_80_columns_and_has_no_colour_in_a_pipe() {
    let text = run([STUCK]).stdout;
    // A path, a link or a command stays whole, so that it can be copied.
    let is_to_copy = |line: &str| !line.trim().contains(' ') || line.trim().starts_with("$ ");
    let too_long = text.lines().filter(|line| line.chars().count() > 80 && !is_to_copy(line));
    assert_eq!(Vec::from_iter(too_long), [""; 0]);
    assert!(text.contains("/config.openshift.io/clusteroperators/etcd.yaml:10\n"), "{text}");
    assert!(!text.contains('\x1b'));
}

#[test]
fn completions_and_the_man_page_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(run(["completions", shell]).stdout.contains("fail-on"), "{shell}");
    }
    let page = run(["man"]).stdout;
    assert!(page.contains(".TH must-diagnose 1") && page.contains("OPTIONS OF RULES LIST"));
}

#[test]
fn secrets_and_markup_in_an_archive_reach_no_format() {
    let token = "sha256~Zm9vYmFyZm9vYmFyZm9vYmFyZm9vYmFyZm9vYmFyZm9";
    let hostile = format!(
        "Peer URLs already exists <script>x</script> https://u:hunter2@example.com {token}"
    );
    let scratch = Scratch::new();
    let input = scratch
        .folder("g", &edited(&sample("stuck-update"), &[("Peer URLs already exists", &hostile)]));
    for format in ["table", "json", "junit", "html", "markdown", "jira-wiki", "jira-adf"] {
        let text = run(["-f", format, &input]).stdout;
        assert!(
            text.contains("masked") && !text.contains("hunter2") && !text.contains("Zm9vYmFy"),
            "{format}"
        );
        assert!(!matches!(format, "html" | "junit") || !text.contains("<script>x"), "{format}");
    }
}

#[test]
fn anonymize_replaces_names_and_addresses_and_keeps_the_diagnosis() {
    let changes = [
        ("master-0", "cp-a.corp.example.net"),
        ("URLs already exists", "URLs already exists at 192.0.2.77"),
    ];
    let scratch = Scratch::new();
    let input = scratch.folder("g", &edited(&sample("stuck-update"), &changes));
    let (plain, hidden) = (report([&input]), report(["--anonymize", &input]));
    for name in ["corp.example.net", "192.0.2.77"] {
        assert!(plain.to_string().contains(name) && !hidden.to_string().contains(name), "{name}");
    }
    for field in ["rule", "fingerprint", "bugs"] {
        assert_eq!(plain["findings"][0][field], hidden["findings"][0][field]);
    }
}

#[test]
fn a_verdict_from_some_of_the_rules_says_so() {
    let report = report(["--only", "dns", HEALTHY]);
    assert!(report["verdict"]["summary"].as_str().unwrap().contains("rules left out"));
}

#[test]
fn advice_never_asks_for_a_dump_of_secrets() {
    assert!(!report([HEALTHY])["coverage"]["missing"].to_string().contains("secrets"));
}

#[test]
fn anonymize_knows_a_node_that_only_a_message_names() {
    let dump = "apiVersion: config.openshift.io/v1\nkind: ClusterOperator\nmetadata: {name: etcd}\n\
        status: {conditions: [{type: Degraded, status: 'True', message: 'The master nodes not ready: node \"zeus\" not ready'}]}";
    let scratch = Scratch::new();
    let hidden = report(["--anonymize", &scratch.file("dump", dump)]);
    assert_eq!(hidden["findings"][0]["subjects"][0]["kind"], "Node");
    assert!(!hidden.to_string().contains("zeus"));
}
