//! Small incidents in which the first finding must be the thing to fix.

use serde_json::{Value, json};

use crate::support::{RULE_HEAD, Scratch, report};

/// A gather taken at noon.
struct Incident {
    scratch: Scratch,
    objects: Vec<Value>,
}

fn condition(name: &str, status: &str, since: &str, message: &str) -> Value {
    json!({"type": name, "status": status, "message": message, "lastTransitionTime": at(since)})
}

fn at(time: &str) -> String {
    format!("2024-03-05T{time}:00Z")
}

impl Incident {
    fn new() -> Self {
        let scratch = Scratch::new();
        scratch.file("g/timestamp", "2024-03-05 12:00:00.0 +0000 UTC m=+0.1\n");
        Self { scratch, objects: Vec::new() }
    }

    fn with(mut self, object: Value) -> Self {
        self.objects.push(object);
        self
    }

    fn degraded(self, name: &str, since: &str, message: &str) -> Self {
        let conditions = [condition("Degraded", "True", since, message)];
        self.with(json!({"kind": "ClusterOperator", "metadata": {"name": name}, "status": {"conditions": conditions}}))
    }

    fn node_down(self, name: &str, role: &str, since: &str) -> Self {
        let metadata =
            json!({"name": name, "labels": {format!("node-role.kubernetes.io/{role}"): ""}});
        let conditions =
            [condition("Ready", "Unknown", since, "Kubelet stopped posting node status.")];
        self.with(
            json!({"kind": "Node", "metadata": metadata, "status": {"conditions": conditions}}),
        )
    }

    fn pod(self, namespace: &str, name: &str, container: Value, lines: &[(&str, &str)]) -> Self {
        let log: String =
            lines.iter().map(|(time, text)| format!("{} {text}\n", at(time))).collect();
        self.scratch
            .file(&format!("g/namespaces/{namespace}/pods/{name}/c/c/logs/current.log"), log);
        let status = json!({"phase": "Running", "containerStatuses": [container]});
        let metadata = json!({"name": name, "namespace": namespace});
        self.with(json!({"kind": "Pod", "metadata": metadata, "spec": {"nodeName": "other"}, "status": status}))
    }

    fn crashing(self, namespace: &str, name: &str, last_words: &str) -> Self {
        let container = json!({"name": "c", "restartCount": 9, "state": {"waiting": {"reason": "CrashLoopBackOff"}}});
        self.pod(namespace, name, container, &[("11:58", last_words)])
    }

    fn logging(self, namespace: &str, name: &str, error: &str) -> Self {
        let line = format!("E0305 11:00:00.000000 1 a.go:1] {error}");
        let lines = ["11:45", "11:50", "11:55", "11:59"].map(|time| (time, line.as_str()));
        self.pod(namespace, name, json!({"name": "c", "ready": true}), &lines)
    }

    fn findings(self) -> Vec<Value> {
        let list = json!({"apiVersion": "v1", "items": self.objects, "kind": "List"});
        self.scratch.file("g/objects.json", list.to_string());
        report([self.scratch.path("g")])["findings"].as_array().unwrap().clone()
    }

    /// The rules of the problems that nothing explains, in order.
    fn roots(self) -> Vec<String> {
        let findings = self.findings();
        let problems = findings.iter().filter(|finding| finding["severity"] != "info");
        let roots = problems.filter(|finding| finding["caused_by"].is_null());
        roots.map(|finding| finding["rule"].as_str().unwrap().to_owned()).collect()
    }
}

#[test]
fn a_crash_that_no_rule_knows_explains_its_operator_and_what_needs_that() {
    let findings = Incident::new()
        .degraded("console", "11:10", "route health check failed")
        .degraded("dns", "11:05", "DNS default is degraded")
        .crashing(
            "openshift-dns",
            "dns-default-x2x4z",
            "F0305 11:58:00.000000 1 a.go:1] the moon is full",
        )
        .findings();
    assert!(findings[0]["message"].as_str().unwrap().ends_with("the moon is full"));
    assert_eq!(findings.len(), 3);
    assert!(findings[1..].iter().all(|finding| finding["caused_by"] == findings[0]["id"]));
}

#[test]
fn a_dependency_that_failed_much_later_is_not_the_cause() {
    let roots = Incident::new()
        .degraded("console", "08:00", "odd")
        .degraded("dns", "11:30", "odder")
        .roots();
    assert_eq!(roots.len(), 2);
}

#[test]
fn a_lost_master_explains_the_control_plane_and_a_lost_worker_does_not() {
    let roots = |role| {
        Incident::new()
            .node_down("n", role, "11:00")
            .degraded("kube-scheduler", "11:03", "odd")
            .roots()
    };
    assert_eq!(roots("master"), ["node-not-ready"]);
    assert_eq!(roots("worker"), ["node-not-ready", "operator-degraded"]);
}

#[test]
fn forty_lost_nodes_are_one_finding() {
    let incident = (0..40).fold(Incident::new(), |incident, n| {
        incident.node_down(&format!("w-{n}"), "worker", "11:00")
    });
    let findings = incident.findings();
    assert_eq!((findings.len(), findings[0]["subjects"].as_array().unwrap().len()), (1, 40));
}

#[test]
fn components_that_fail_on_one_target_are_one_finding() {
    let error = |route| {
        format!(
            "Get \"https://{route}.apps.example.com\": x509: certificate signed by unknown authority"
        )
    };
    let findings = Incident::new()
        .degraded("monitoring", "11:00", &error("alerts"))
        .degraded("image-registry", "11:00", &error("images"))
        .findings();
    assert_eq!(findings[0]["rule"], "tls-unknown-authority");
    assert_eq!(findings[0]["subjects"].as_array().unwrap().len(), 2);
    assert!(findings[1..].iter().all(|finding| finding["caused_by"] == findings[0]["id"]));
}

#[test]
fn a_crashing_server_outranks_the_client_that_complains_of_it() {
    let roots = Incident::new()
        .degraded("monitoring", "11:44", "rollout failed")
        .logging(
            "openshift-monitoring",
            "operator-1",
            "dial tcp 192.0.2.7:9090: connect: connection refused",
        )
        .crashing(
            "openshift-monitoring",
            "store-0",
            "F0305 11:58:00.000000 1 a.go:1] the moon is full",
        )
        .roots();
    assert_eq!(roots, ["pod-crash-looping"]);
}

#[test]
fn a_failing_mirror_outranks_the_source_registry_that_was_never_in_reach() {
    let error = "(Mirrors also failed: [mirror.example.com/a@sha256:0a: x509: certificate signed by \
                 unknown authority]): example.com/a@sha256:0a: lookup example.com: no such host";
    let container =
        json!({"name": "c", "state": {"waiting": {"reason": "ErrImagePull", "message": error}}});
    let roots = Incident::new().pod("openshift-console", "console-1", container, &[]).roots();
    assert_eq!(roots, ["image-mirror-fails"]);
}

#[test]
fn workers_that_were_never_made_explain_the_pods_that_wait_for_them() {
    let role = "node-role.kubernetes.io/master";
    let refusal = format!("0/1 nodes are available: 1 node(s) had untolerated taint {{{role}: }}.");
    let roots = Incident::new()
        .with(json!({
            "kind": "Node",
            "metadata": {"name": "cp-a", "labels": {role: ""}},
            "spec": {"taints": [{"key": role}]},
            "status": {"conditions": [condition("Ready", "True", "10:00", "")]},
        }))
        .with(json!({
            "apiVersion": "machine.openshift.io/v1beta1",
            "kind": "Machine",
            "metadata": {"name": "worker-a", "namespace": "openshift-machine-api"},
            "status": {"phase": "Failed", "errorMessage": "VcpuLimitExceeded"},
        }))
        .with(json!({
            "kind": "Pod",
            "metadata": {"name": "router-1", "namespace": "openshift-ingress"},
            "status": {"conditions": [condition("PodScheduled", "False", "10:30", &refusal)]},
        }))
        .roots();
    assert_eq!(roots, ["cloud-quota-exceeded"]);
}

#[test]
fn a_termination_message_speaks_before_the_log_of_an_earlier_instance() {
    let first_message = |started: &str| {
        let death = json!({"exitCode": 1, "startedAt": at(started), "message": "fatal: newest"});
        let container = json!({
            "name": "c",
            "restartCount": 9,
            "state": {"waiting": {"reason": "CrashLoopBackOff"}},
            "lastState": {"terminated": death},
        });
        let log = [("10:00", "fatal: logged")];
        let findings = Incident::new().pod("openshift-dns", "dns-0", container, &log).findings();
        findings[0]["message"].as_str().unwrap().to_owned()
    };
    assert!(first_message("11:58").ends_with("newest"));
    assert!(first_message("10:00").ends_with("logged"));
}

#[test]
fn a_timeout_at_the_end_gives_way_to_the_reason_that_was_repeated_before_it() {
    let warning = "W0305 11:57:00.000000 1 a.go:1] failed to load: open /etc/zones.conf: no such file or directory";
    let end = r#"E0305 11:58:00.000000 1 a.go:1] "command failed" err="context deadline exceeded""#;
    let container = json!({"name": "c", "restartCount": 1, "state": {"waiting": {"reason": "CrashLoopBackOff"}}});
    let roots = |repeats: usize| {
        let log = [vec![("11:57", warning); repeats], vec![("11:58", end)]].concat();
        Incident::new().pod("openshift-dns", "dns-0", container.clone(), &log).roots()
    };
    assert_eq!(roots(3), ["file-not-found"]);
    assert_eq!(roots(1), ["pod-crash-looping"]);
}

#[test]
fn operators_that_blame_one_node_in_the_same_words_do_not_explain_each_other() {
    let blame = r#"NodeControllerDegraded: node "master-2" not ready because NodeStatusUnknown"#;
    let findings = Incident::new()
        .node_down("master-2", "master", "11:40")
        .degraded("etcd", "11:42", blame)
        .degraded("kube-apiserver", "11:42", blame)
        .logging("openshift-kube-apiserver", "kube-apiserver-0", "a widget is malformed")
        .findings();
    let causes = Vec::from_iter(findings[1..].iter().map(|finding| &finding["caused_by"]));
    assert_eq!(causes, [&findings[0]["id"]; 2]);
}

#[test]
fn a_pod_in_default_is_not_what_serves_the_api() {
    let call = r#"fatal: Get "https://kubernetes.default.svc/version": context deadline exceeded"#;
    let findings = Incident::new()
        .crashing("openshift-console", "console-0", call)
        .crashing("default", "cart-0", "fatal: write /data: no space left on device")
        .findings();
    assert_eq!(findings[0]["subjects"][0]["name"], "console-0");
}

#[test]
fn a_line_that_several_rules_know_is_one_finding() {
    let error = "OAuthServerConfigObservationDegraded: error validating secret \
                 openshift-config/passwords: secret \"passwords\" not found";
    let findings = Incident::new().degraded("authentication", "11:00", error).findings();
    let rules: Vec<_> = findings.iter().map(|finding| &finding["rule"]).collect();
    assert_eq!(rules, ["identity-provider-secret-missing", "operator-degraded"]);
    assert_eq!(findings[1]["caused_by"], findings[0]["id"]);
}

#[test]
fn an_optional_operator_comes_after_the_control_plane_however_long_it_has_failed() {
    let roots = Incident::new()
        .degraded("insights", "08:00", "dial tcp 192.0.2.9:443: i/o timeout")
        .degraded("kube-scheduler", "11:40", "odd")
        .crashing("openshift-kube-scheduler", "scheduler-0", "F0305 11:58:00.000000 1 a.go:1] no")
        .roots();
    assert_eq!(roots, ["pod-crash-looping", "connection-times-out"]);
}

#[test]
fn a_pasted_error_comes_before_the_failing_operator_that_is_pasted_with_it() {
    let ticket = "$ oc get co\n\
                  NAME      VERSION   AVAILABLE   PROGRESSING   DEGRADED   SINCE\n\
                  ingress   4.14.1    False       True          True       9h\n\n\
                  $ oc -n openshift-ingress get pods\n\
                  NAME       READY   STATUS             RESTARTS   AGE\n\
                  router-1   0/1     CrashLoopBackOff   131        9h\n\n\
                  Its pod says:\n\nlisten tcp :80: bind: address already in use\n";
    let first = &report([Scratch::new().file("ticket.txt", ticket)])["findings"][0];
    assert_eq!(
        (&first["rule"], &first["severity"]),
        (&json!("port-already-in-use"), &json!("error"))
    );
}

#[test]
fn errors_that_began_with_a_failure_are_quoted_and_older_ones_are_not() {
    let quotes = |since| {
        let incident = Incident::new().degraded("storage", since, "sync failed");
        let findings = incident
            .logging("openshift-cluster-storage-operator", "operator-1", "shard 7 is stale")
            .findings();
        findings[0]["evidence"].to_string().contains("shard 7 is stale")
    };
    assert!(quotes("11:44"));
    assert!(!quotes("12:01"));
}

#[test]
fn a_degraded_operator_gets_forty_minutes_of_an_update_whatever_its_error() {
    let severity = |since| {
        let history = json!([{"state": "Partial", "version": "4.14.2"}, {"state": "Completed", "version": "4.14.1"}]);
        let version = json!({"kind": "ClusterVersion", "metadata": {"name": "version"}, "status": {"history": history}});
        let incident = Incident::new().with(version);
        let findings = incident
            .degraded("storage", since, "x509: certificate signed by unknown authority")
            .findings();
        findings.first().map(|finding| finding["severity"].as_str().unwrap().to_owned())
    };
    let expected = [None, Some("warning"), Some("warning"), Some("error")]
        .map(|severity| severity.map(str::to_owned));
    assert_eq!(["11:56", "11:55", "11:21", "11:20"].map(severity), expected);
}

#[test]
fn lines_on_two_nodes_never_add_up_to_one_window() {
    let rule = "id: burst\ntitle: T\ncomponent: c\nseverity: error\nexplanation: E\nremediation: R\n\
                signature: {pattern: boom, in: [{unit: agent}], at_least: 3, within: 1m}\n";
    let fires = |hosts: [&str; 4]| {
        let scratch = Scratch::new();
        let lines = hosts
            .iter()
            .enumerate()
            .map(|(n, host)| format!("Mar 05 07:08:0{n} {host} agent[1]: boom\n"));
        let (rule, journal) =
            (scratch.file("burst.yaml", rule), scratch.file("journal", lines.collect::<String>()));
        report(["--rules", &rule, &journal])["findings"][0]["subjects"][0]["name"].clone()
    };
    assert_eq!(fires(["a", "b", "a", "b"]), Value::Null);
    assert_eq!(fires(["a", "b", "a", "a"]), "a");
}

#[test]
fn a_bug_says_whether_the_target_has_its_fix_and_is_only_related_past_it() {
    let rule = [RULE_HEAD, "signature: {pattern: boom, in: [{operator: dns}]}\nbugs: [{id: DNS-1, fixed_in: [4.18.13]}]\n"].concat();
    let bug = |from: &str, to: &str| {
        let scratch = Scratch::new();
        let history =
            json!([{"state": "Partial", "version": to}, {"state": "Completed", "version": from}]);
        let items = json!([
            {"kind": "ClusterVersion", "metadata": {"name": "version"}, "status": {"history": history}},
            {"kind": "ClusterOperator", "metadata": {"name": "dns"}, "status": {"conditions": [condition("Degraded", "True", "11:00", "boom")]}},
        ]);
        let dump = scratch.file("dump", json!({"items": items, "kind": "List"}).to_string());
        let bug = &report(["--rules", &scratch.file("mine.yaml", &rule), &dump])["findings"][0]["bugs"]
            [0];
        format!("{}: {}", bug["confidence"].as_str().unwrap(), bug["note"].as_str().unwrap())
    };
    assert_eq!(
        bug("4.18.9", "4.18.11"),
        "confirmed: You run 4.18.9; this is fixed in 4.18.13; your target 4.18.11 is still affected."
    );
    assert!(bug("4.18.9", "4.18.14").ends_with("your target 4.18.14 has the fix."));
    assert!(
        bug("4.18.13", "4.19.1").starts_with("related")
            && bug("4.18.13", "4.19.1").contains("regression")
    );
}
