//! Each kind of bundle, end to end. All are invented, in the layouts that their collectors write.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::inputs::{
    KUBELET, STUCK, below, diagnosis, dump, during_the_update, file, finding, journal, problems,
    report_of, xz,
};
use crate::support::{Files, RULE_HEAD, Scratch, edited, gzip, report, run, sample, tar};

const STUCK_ID: &str = "8ebac522-5f83-4610-b770-4d7199606c71";
const QUOTED_ERROR: &str =
    "level=error msg=failed to run Kubelet: unknown service runtime.v1.RuntimeService\n";
const DISK_FULL: &str = "E0312 13:59:00.000000 1 a.go:1] write /data/wal: no space left on device";

fn analyze(files: &Files) -> Value {
    report([Scratch::new().folder("case", files)])
}

fn rules(report: &Value) -> Vec<&str> {
    report["findings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|finding| finding["rule"].as_str().unwrap())
        .collect()
}

fn kind(report: &Value) -> &Value {
    &report["inputs"][0]["kind"]
}

fn has_note(report: &Value, text: &str) -> bool {
    report["coverage"]["notes"].to_string().contains(text)
}

fn objects(name: &str, kind: &str) -> Vec<Value> {
    let yaml = dump(name);
    let all = serde_yaml::Deserializer::from_slice(&yaml)
        .map(|document| Value::deserialize(document).unwrap());
    all.filter(|object| object["kind"] == kind).collect()
}

fn list(items: Vec<Value>) -> String {
    format!("{:#}\n", json!({"apiVersion": "v1", "items": items, "kind": "List"}))
}

/// The lists that gather-extra and the installer write.
fn lists(name: &str) -> Files {
    let kinds = [
        ("clusterversion", "ClusterVersion"),
        ("clusteroperators", "ClusterOperator"),
        ("nodes", "Node"),
    ];
    kinds.map(|(stem, kind)| file(&format!("{stem}.json"), list(objects(name, kind)))).into()
}

fn crashing_pod() -> Value {
    let waiting = json!({"waiting": {"reason": "CrashLoopBackOff"}});
    json!({
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": {"name": "dns-1", "namespace": "openshift-dns"},
        "status": {"containerStatuses": [{"name": "dns", "restartCount": 9, "state": waiting}]},
    })
}

fn quotes(report: &Value, text: &str) -> bool {
    report["findings"].to_string().contains(text)
}

/// No finding rests on an object, or on text of unknown origin.
fn is_from_logs_alone(report: &Value) -> bool {
    let findings = report["findings"].as_array().unwrap().iter();
    let mut evidence = findings.flat_map(|finding| finding["evidence"].as_array().unwrap());
    evidence.all(|evidence| {
        ["journal", "messages"].iter().any(|name| evidence["file"].to_string().contains(name))
    })
}

fn kubelet_lines(host: &str, times: &[&str]) -> String {
    let line = |time| format!("{time} {host} kubenswrapper[7]: {QUOTED_ERROR}");
    times.iter().map(line).collect()
}

#[test]
fn a_prow_job_is_read_for_its_gathers_and_not_for_its_chatter() {
    let mut gather = below("./registry-example-com-sha256-0a", &sample("stuck-update"));
    for (path, content) in gather.iter_mut().filter(|file| file.0.contains("machineconfigpools")) {
        (*path, *content) = (format!("{path}.redacted"), "REDACTED".into());
    }
    let mut extra = lists("stuck-update");
    extra.extend([
        file("pods.json", gzip(list(vec![crashing_pod()]).as_bytes())),
        file("events.json", ""),
        file("pods/openshift-dns_dns-1_dns_previous.log", gzip(b"panic: zone table is empty\n")),
        file(
            "nodes/worker-0/journal",
            gzip(kubelet_lines("worker-0", &["Mar 12 13:59:00"]).as_bytes()),
        ),
        file(
            "oc_cmds/nodes",
            "NAME  STATUS  ROLES  AGE  VERSION\nghost  NotReady  worker  9d  v1.16.0\n",
        ),
    ]);
    let of_build_cluster = list(vec![crashing_pod()]).replace("dns-1", "build-1");
    // The test has the name of a folder that gather-extra fills with packet captures.
    let mut job = below("artifacts/network/gather-extra/artifacts", &extra);
    job.extend([
        file("artifacts/network/gather-must-gather/artifacts/must-gather.tar", gzip(&tar(&gather))),
        file("artifacts/network/install/build-log.txt", QUOTED_ERROR),
        file("artifacts/build-resources/pods.json", of_build_cluster),
        file("build-log.txt", QUOTED_ERROR),
        file("finished.json", r#"{"passed": false}"#),
    ]);
    let report = analyze(&job);
    assert_eq!(finding(&report, STUCK).unwrap()["bugs"][0]["confidence"], "confirmed");
    let kubelet = finding(&report, KUBELET).unwrap();
    assert_eq!(
        (&kubelet["count"], &kubelet["subjects"][0]["name"]),
        (&json!(1), &json!("worker-0"))
    );
    assert!(quotes(&report, "zone table is empty"));
    assert!(
        !quotes(&report, "ghost") && !quotes(&report, "build-1") && !quotes(&report, "build-log")
    );
    let problems = problems(&report);
    assert!(
        problems.len() == 2
            && problems.iter().all(|problem| problem.contains("redacted before upload")),
        "{problems:?}"
    );
}

#[test]
fn build_logs_are_chatter_even_if_only_lists_were_gathered() {
    let mut job = below("artifacts/e2e/gather-extra/artifacts", &lists("healthy"));
    job.push(file("build-log.txt", QUOTED_ERROR));
    assert_eq!(analyze(&job)["verdict"]["state"], "healthy");
}

#[test]
fn an_earlier_report_in_any_format_is_not_evidence() {
    let mut files = below("gather", &sample("healthy"));
    let expected = diagnosis(analyze(&files));
    for format in ["table", "json", "junit", "html", "markdown", "jira-wiki", "jira-adf"] {
        let earlier = run(["-f", format, "testdata/stuck-update"]).stdout;
        assert!(problems(&report_of(earlier.as_bytes()))[0].contains("a report of"), "{format}");
        files.push(file(&format!("earlier/{format}"), earlier));
    }
    assert_eq!(diagnosis(analyze(&files)), expected);
}

#[test]
fn a_pod_named_after_this_tool_does_not_make_a_dump_a_report() {
    let pods = list(vec![crashing_pod()]).replace("dns-1", "must-diagnose");
    assert!(rules(&report_of(pods.as_bytes())).contains(&"pod-crash-looping"));
}

#[test]
fn an_insights_archive_takes_kinds_and_names_from_where_it_can() {
    let bare = |mut object: Value| {
        object.as_object_mut().unwrap().retain(|key, _| key != "kind" && key != "apiVersion");
        object.to_string()
    };
    let console = json!({
        "apiVersion": "operator.openshift.io/v1", "kind": "Console", "name": "cluster",
        "spec": {"managementState": "Unmanaged"},
    });
    let mut files = vec![
        file("config/id", STUCK_ID),
        file(
            "config/clusteroperator/imageregistry.operator.openshift.io/imagepruner/cluster.json",
            r#"{"metadata": {"name": "cluster"}}"#,
        ),
        file("config/version.json", bare(objects("stuck-update", "ClusterVersion").remove(0))),
        file(
            "config/clusteroperator/operator.openshift.io/console/cluster.json",
            console.to_string(),
        ),
        file("config/pod/openshift-dns/dns-1.json", bare(crashing_pod())),
        file(
            "config/pod/openshift-dns/logs/dns-1/dns_previous.log",
            "panic: zone table is empty\n",
        ),
        file("config/node/logs/master-0.log", kubelet_lines("master-0", &["Mar 12 12:29:00"])),
        file("insights-operator/gathers.json", QUOTED_ERROR),
    ];
    for (folder, kind) in [("clusteroperator", "ClusterOperator"), ("node", "Node")] {
        for object in objects("stuck-update", kind) {
            let name = object["metadata"]["name"].as_str().unwrap();
            files.push(file(&format!("config/{folder}/{name}.json"), bare(object)));
        }
    }
    let report = report_of(&gzip(&tar(&files)));
    assert_eq!((kind(&report), &report["cluster"]["id"]), (&json!("insights"), &json!(STUCK_ID)));
    for rule in [STUCK, KUBELET, "operator-unmanaged", "container-panics"] {
        assert!(rules(&report).contains(&rule), "{rule} is not in {:?}", rules(&report));
    }
    assert_eq!(problems(&report), [""; 0]);
}

#[test]
fn an_installer_bundle_is_an_install_whose_manifests_are_not_state() {
    let mut files = vec![
        file("bootstrap/journals/kubelet.log", journal("short.log")),
        file("bootstrap/journals/journal.log.gz", gzip(&journal("with-unit.log"))),
        file(
            "control-plane/192.0.2.4/journals/kubelet.log",
            kubelet_lines("master-0", &["Mar 05 07:08:00"]),
        ),
        file("resources/nodes.json", ""),
    ];
    files.extend(below("rendered-assets/openshift", &sample("stuck-update")));
    let report = report_of(&gzip(&tar(&below("log-bundle-1", &files))));
    assert_eq!(kind(&report), "installer-log-bundle");
    assert_eq!(report["verdict"]["phase"], "install");
    assert_eq!(rules(&report)[0], KUBELET);
    assert!(is_from_logs_alone(&report));
    assert_eq!(report["findings"][0]["count"], 5 + 1);
    assert_eq!(report["findings"][0]["subjects"].as_array().unwrap().len(), 2);
}

#[test]
fn a_sosreport_is_read_for_its_journals_in_the_hosts_zone() {
    let mut files = vec![
        file("sos_commands/date/date", "Tue Mar  5 07:10:00 JST 2024\n"),
        file("sos_commands/date/date_--utc", "Mon Mar  4 22:10:01 UTC 2024\n"),
        file("sos_strings/logs/journalctl_--no-pager.tailed", &journal("short.log")[20..]),
        file("var/log/messages", journal("rsyslog.log")),
        file("var/log/setup.log", QUOTED_ERROR),
        file("var/lib/backup/pods.json", list(vec![crashing_pod()])),
        file("etc/kubernetes/manifests/dns.json", crashing_pod().to_string()),
        file("etc/old/cluster.yaml", dump("stuck-update")),
        file("root/notes.txt", QUOTED_ERROR),
        file("environment", QUOTED_ERROR),
    ];
    files.extend(below("home/core/old", &sample("stuck-update")));
    let archive = |root| report_of(&xz(&tar(&below(root, &files))));
    for report in [archive("sosreport-node-a-2024-03-05-abcdefg"), archive("a"), analyze(&files)] {
        assert_eq!(kind(&report), "sosreport");
        assert_eq!(report["cluster"]["gathered_at"], "2024-03-04T22:10:01Z");
        assert_eq!(rules(&report)[0], KUBELET);
        assert!(is_from_logs_alone(&report));
        assert_eq!(report["findings"][0]["count"], 5);
        assert_eq!(report["findings"][0]["last_seen"], "2024-03-04T22:08:49Z");
        assert_eq!(problems(&report), [""; 0]);
    }
}

#[test]
fn several_images_describe_one_cluster() {
    let (operators, rest): (Files, Files) =
        sample("stuck-update").into_iter().partition(|file| file.0.contains("clusteroperators"));
    let mut files = [below("image-a", &rest), below("image-b", &operators)].concat();
    files.extend(below("image-c", &rest));
    files.push(file("image-c/plugin/output.txt", QUOTED_ERROR));
    // The workstation's clock is wrong.
    files.push(file("timestamp", "2021-01-01 00:00:00.1 +0100 CET m=+0.1\n"));
    assert_eq!(diagnosis(analyze(&files)), diagnosis(report(["testdata/stuck-update"])));
}

/// A gather of 14:00 in which etcd's disk is slow until then.
fn slow_disk() -> Files {
    let line = |minute| {
        format!(
            "2020-03-12T13:{minute}:00Z W | wal: sync duration of 3.1s, expected less than 1s\n"
        )
    };
    let mut files = sample("stuck-update");
    let log: String = (30..60).flat_map(|minute| [line(minute), line(minute)]).collect();
    files.push(file("namespaces/openshift-etcd/pods/etcd-0/etcd/etcd/logs/current.log", log));
    files
}

#[test]
fn a_later_bundle_beside_a_gather_does_not_make_its_faults_recovered() {
    let gather = below("gather", &slow_disk());
    let plugin = [
        file("plugin/timestamp", "2020-03-12 16:00:00.1 +0000 UTC m=+0.1\n"),
        file("plugin/namespaces/a/pods/p/c/c/logs/current.log", "2020-03-12T15:59:00Z fine\n"),
    ];
    let sosreport = [
        file("sos/sos_commands/date/date_--utc", "Thu Mar 12 18:00:00 UTC 2020\n"),
        file("sos/var/log/messages", "Mar 12 17:59:00 worker-0 systemd[1]: Started a session.\n"),
    ];
    let alone = analyze(&gather);
    assert_eq!(finding(&alone, "etcd-slow-disk").unwrap()["status"], "active");
    for later in [plugin, sosreport] {
        let report = analyze(&[&gather[..], &later].concat());
        assert_eq!(
            (&report["findings"], &report["cluster"]),
            (&alone["findings"], &alone["cluster"])
        );
    }
}

#[test]
fn an_installer_bundles_containers_are_known_by_their_names() {
    let (_, log) = slow_disk().pop().unwrap();
    let has_finding = |folder: &str| {
        let files = vec![file(&format!("log-bundle-1/{folder}/containers/etcd-0a1b.log"), &log)];
        finding(&analyze(&files), "etcd-slow-disk").is_some()
    };
    assert!(has_finding("control-plane/192.0.2.4"));
    assert!(!has_finding("bootstrap"));
}

#[test]
fn an_insights_event_counts_for_the_pods_of_its_namespace() {
    let event = json!({
        "namespace": "openshift-dns", "type": "Warning", "reason": "FailedCreatePodSandBox",
        "lastTimestamp": "2020-03-12T14:00:00Z", "message": "boom",
    });
    let files = vec![
        file("config/version.json", objects("stuck-update", "ClusterVersion")[0].to_string()),
        file("events/openshift-dns.json", json!({"items": [event]}).to_string()),
    ];
    let scratch = Scratch::new();
    let rule = [RULE_HEAD, "signature: {pattern: boom, in: [{kind: Pod}]}\n"].concat();
    let rule = scratch.file("mine.yaml", rule);
    assert!(finding(&report(["--rules", &rule, &scratch.folder("a", &files)]), "mine").is_some());
}

#[test]
fn a_journals_header_gives_the_zone_of_its_lines() {
    let header =
        "-- Logs begin at Mon 2024-07-01 06:00:00 EDT, end at Mon 2024-07-01 09:59:00 EDT. --";
    let text = format!("{header}\n{}", kubelet_lines("node-a", &["Jul 01 09:58:00"]));
    assert_eq!(report_of(text.as_bytes())["findings"][0]["last_seen"], "2024-07-01T13:58:00Z");
}

#[test]
fn the_fallback_of_a_failed_gather_is_read_and_named() {
    let inspect = below("inspect.local.42", &sample("stuck-update"));
    let outer = vec![
        file("timestamp", "2020-03-12 13:50:00.1 +0000 UTC\n"),
        file("image/version", "Unknown\n"),
    ];
    let failed = [inspect.clone(), outer].concat();
    for report in [analyze(&failed), analyze(&below("must-gather.local.7", &failed))] {
        assert!(rules(&report)[0] == STUCK && has_note(&report, "fell back"));
    }
    assert!(!has_note(&analyze(&inspect), "fell back"));
}

fn with_dns_logs(logs: Files) -> Value {
    let mut files = below("namespaces/openshift-dns/pods/dns-1/dns/dns/logs", &logs);
    files.push(file("namespaces/openshift-dns/core/pods.yaml", list(vec![crashing_pod()])));
    analyze(&[sample("stuck-update"), files].concat())
}

#[test]
fn fragments_in_a_rotated_log_are_joined_within_their_stream() {
    let (start, end) = DISK_FULL.split_once("ace le").unwrap();
    let lines = [
        "stdout F ready",
        &format!("stderr P {start}"),
        "stdout F tick",
        "stderr P ace le",
        &format!("stderr F {end}"),
    ];
    let log: String = lines.map(|line| format!("2020-03-12T13:59:00.1+00:00 {line}\n")).concat();
    let report =
        with_dns_logs(vec![file("rotated/0.log.20200312-135901.gz", gzip(log.as_bytes()))]);
    let evidence = &finding(&report, "disk-full").unwrap()["evidence"][0];
    assert_eq!((&evidence["text"], &evidence["line"]), (&json!(DISK_FULL), &json!(2)));
}

#[test]
fn an_insecure_log_is_the_log() {
    let report = with_dns_logs(vec![
        file("current.log", ""),
        file("current.insecure.log", "2020-03-12T13:59:00.1Z panic: zone table is empty\n"),
        file("previous.log", ""),
        file("previous.insecure.log", ""),
    ]);
    assert!(quotes(&report, "zone table is empty") && quotes(&report, "current.insecure.log"));
}

#[test]
fn a_nodes_journal_and_the_masters_count_shared_lines_once() {
    let times =
        ["Mar 12 05:00:00.1", "Mar 12 13:58:00.1", "Mar 12 13:58:00.2", "Mar 12 13:59:00.1"];
    let journals = vec![
        file(
            "host_service_logs/masters/kubelet_service.log",
            kubelet_lines("master-0", &times[..3]),
        ),
        file(
            "nodes/master-0/master-0_logs_kubelet.gz",
            gzip(kubelet_lines("master-0", &times[1..]).as_bytes()),
        ),
    ];
    let report = analyze(&[sample("stuck-update"), journals].concat());
    let found = finding(&report, KUBELET).unwrap();
    assert_eq!((&found["count"], found["subjects"].as_array().unwrap().len()), (&json!(4), 1));
}

#[test]
fn an_obfuscated_gather_keeps_its_joins() {
    let mut files = sample("stuck-update");
    files.push(file(
        "nodes/master-0/master-0_logs_kubelet",
        kubelet_lines("master-0", &["Mar 12 13:59:00"]),
    ));
    let mut cleaned = edited(&files, &[("master-0", "ip-x-ipv4-0000000001-x.domain0000000001")]);
    cleaned.push(file("watermark.txt", "2026-01-01 00:00:00 +0000 UTC\nv0.0.1\n"));
    let report = analyze(&cleaned);
    assert_eq!(rules(&report), rules(&analyze(&files)));
    let node = &finding(&report, KUBELET).unwrap()["subjects"][0]["name"];
    assert_eq!(node, "ip-x-ipv4-0000000001-x.domain0000000001");
    assert_eq!(report["cluster"]["gathered_at"], "2020-03-12T14:00:00Z");
    assert!(has_note(&report, "obfuscated"));
}

#[test]
fn a_second_cluster_is_named_and_never_blended() {
    let (healthy, stuck) = (sample("healthy"), sample("stuck-update"));
    let expected = diagnosis(report(["testdata/healthy"]));
    let reports = [
        report(["testdata/healthy", "testdata/stuck-update"]),
        report_of(&tar(&[below("b", &stuck), below("a", &healthy)].concat())),
        analyze(&[healthy.clone(), below("hosted", &stuck)].concat()),
        analyze(&[stuck.clone(), below("a", &healthy)].concat()),
        analyze(&[below("a", &healthy), vec![file("b.yaml", dump("stuck-update"))]].concat()),
    ];
    for (index, report) in reports.into_iter().enumerate() {
        let problems = problems(&report);
        assert!(
            matches!(&problems[..], [problem] if problem.contains(STUCK_ID)),
            "{index}: {problems:?}"
        );
        assert_eq!(diagnosis(report), expected, "{index}");
    }
}

#[test]
fn a_dump_that_may_be_either_clusters_is_set_aside() {
    let report = analyze(&vec![
        file("a.yaml", dump("healthy")),
        file("b.json", list(objects("stuck-update", "ClusterVersion"))),
        file("c.json", list(objects("stuck-update", "ClusterOperator"))),
    ]);
    assert_eq!(rules(&report), [""; 0]);
    assert!(problems(&report)[1].starts_with("c.json: this was set aside"));
}

#[test]
fn a_ticket_beside_a_gather_is_read() {
    for opening in ["Hello, the node logs this:\n", "---\nsubject: a node is down\nlog: "] {
        let mut files = below("gather", &sample("stuck-update"));
        files.push(file(
            "ticket.txt",
            format!("{opening}unknown service runtime.v1.RuntimeService\n"),
        ));
        let report = analyze(&files);
        assert_eq!(finding(&report, STUCK).unwrap()["bugs"][0]["confidence"], "confirmed");
        assert_eq!(finding(&report, KUBELET).unwrap()["evidence"][0]["file"], "ticket.txt");
    }
}

#[test]
fn a_folder_that_only_has_a_bundles_name_is_read_like_any_other() {
    let with = |journal_path: &str, dump_path: &str| {
        analyze(&vec![
            file(journal_path, during_the_update("short-iso.log")),
            file(dump_path, dump("stuck-update")),
            file("ticket.txt", "It says: no space left on device\n"),
        ])
    };
    let plain = with("a", "b");
    assert!([STUCK, KUBELET, "disk-full"].iter().all(|rule| rules(&plain).contains(rule)));
    let gist = |report: &Value| {
        let found = |rule| {
            finding(report, rule)
                .map(|found| json!([found["subjects"], found["status"], found["count"]]))
        };
        json!([kind(report), report["cluster"], found(STUCK), found(KUBELET), found("disk-full")])
    };
    for (journal, dump) in [
        ("var/log/kubelet.txt", "var/log/cluster.yaml"),
        ("var/log/messages", "var/lib/cluster.yaml"),
        ("config/node.log", "config/cluster.json"),
        ("config/node/logs/today.log", "config/cluster.yaml"),
        ("nodes/broken/journal", "nodes/all.yaml"),
    ] {
        assert_eq!(gist(&with(journal, dump)), gist(&plain), "{journal}");
    }
}

#[test]
fn audit_logs_are_named_as_unread_and_alone_are_no_failed_gather() {
    let event = r#"{"kind":"Event","apiVersion":"audit.k8s.io/v1","verb":"get"}"#;
    let audit = vec![
        file("audit_logs/kube-apiserver/cp-a-audit.log.gz", gzip(event.as_bytes())),
        file("audit_logs/kube-apiserver/cp-b-audit-2024-03-05T07-08-09.000.log", event),
    ];
    let beside = analyze(&[sample("healthy"), audit.clone()].concat());
    assert_eq!(beside["verdict"]["state"], "healthy");
    assert!(beside["coverage"]["notes"].to_string().contains("2 audit logs, which no rule reads"));
    let gather = [audit, vec![file("timestamp", "2024-03-05 12:00:00 +0000 UTC")]].concat();
    for alone in [gather, vec![file("requests.txt", event)]] {
        assert!(analyze(&alone)["verdict"]["summary"].to_string().contains("only audit logs"));
    }
}
