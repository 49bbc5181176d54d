//! Failed installs, and logs that are tied to their pods by what surrounds them. Every input is
//! invented.

use serde_json::{Value, json};

use crate::jobs::{message, story};
use crate::support::{Scratch, report};

const BEGINS: &str = "level=debug msg=\"OpenShift Installer 4.18.2\"\n";
const BOOTSTRAPS: &str =
    "level=info msg=\"Waiting up to 45m0s for bootstrapping to complete...\"\n";
const TIMES_OUT: &str =
    "level=error msg=\"Bootstrap failed to complete: timed out waiting for the condition\"\n";
const LAST_WORDS: &str = "F0305 11:59:00.000000       1 main.go:9] the widget store has no schema";

fn of_text(text: &str) -> Value {
    report([Scratch::new().file("text", text)])
}

#[test]
fn the_last_run_counts_unless_it_only_gathers_or_destroys() {
    let failed = [BEGINS, BOOTSTRAPS, TIMES_OUT].concat();
    let then = |lines: &str| of_text(&[&failed, BEGINS, lines].concat());
    let gather = "level=info msg=\"Pulling debug logs from the bootstrap machine\"\nlevel=fatal msg=\"no SSH key\"\n";
    assert_eq!(story(&then(gather)), ["install-bootstrap-timed-out"]);
    assert_eq!(
        story(&then("level=info msg=\"Uninstallation complete!\"\n")),
        ["install-bootstrap-timed-out"]
    );
    assert!(story(&then("level=info msg=\"Install complete!\"\n")).is_empty());
    let waiting = then(BOOTSTRAPS);
    assert_eq!(waiting["verdict"]["state"], "installing");
    assert_eq!(waiting["cluster"]["target_version"], "4.18.2");
}

#[test]
fn a_panic_ends_the_run_only_if_its_stack_is_the_installers() {
    let panic_under = |caller: &str| {
        of_text(&format!(
            "{BEGINS}level=info msg=\"Creating infrastructure resources...\"\n\
             panic: runtime error: index out of range [0] with length 0\n\n\
             goroutine 1 [running]:\nexample.com/sdk.First(0x0)\n\t/sdk.go:1 +0x1\n{caller}(0x0)\n"
        ))
    };
    let own = panic_under("github.com/openshift/installer/pkg/asset.Generate");
    assert_eq!(
        (story(&own)[0].as_str(), &own["verdict"]["state"]),
        ("installer-failed", &json!("unhealthy"))
    );
    assert!(message(&own).ends_with("with length 0 … example.com/sdk.First"), "{}", message(&own));
    assert!(!story(&panic_under("example.com/tool.Run")).contains(&"installer-failed".into()));
}

#[test]
fn the_log_of_a_failed_try_is_history_beside_an_installed_cluster() {
    let scratch = Scratch::new();
    let log = scratch.file("log", [BEGINS, BOOTSTRAPS, TIMES_OUT].concat());
    assert_eq!(report(["testdata/healthy", &log])["verdict"]["state"], "healthy");
}

#[test]
fn an_operators_reason_is_the_root_in_every_form_of_output() {
    let lines = [
        "Cluster operator console Available is False with Deployment: DeploymentAvailable: 0 replicas available",
        "Cluster operator ingress Degraded is True with Sync: the controller is degraded",
        "LoadBalancerDegraded: TooManyLoadBalancers: Exceeded quota of account",
        "failed to initialize the cluster: Cluster operators console, ingress are not available",
    ];
    for prefix in ["ERROR ", "level=error msg="] {
        let report = of_text(&lines.map(|line| format!("{prefix}{line}\r\n")).concat());
        assert_eq!(story(&report)[0], "cloud-quota-exceeded");
        assert!(
            story(&report)[1..].iter().all(|rule| rule.starts_with('>')),
            "{:?}",
            story(&report)
        );
    }
}

#[test]
fn a_bootstrap_timeout_is_the_consequence_of_a_master_with_no_pod_network() {
    let scratch = Scratch::new();
    let no_network = |minute| {
        format!(
            "Mar 05 11:{minute}:00 master-0 kubenswrapper[9]: \"Container runtime network not ready\" No CNI configuration file in /etc/kubernetes/cni/net.d/. Has your network provider started?\n"
        )
    };
    scratch.file(
        "bundle/control-plane/192.0.2.1/journals/kubelet.log",
        (10..59).map(no_network).collect::<String>(),
    );
    scratch.file(
        "bundle/bootstrap/journals/bootkube.log",
        "Mar 05 11:55:00 bootstrap bootkube.sh[7]: Error: error while checking pod status: timed out waiting for the condition\n",
    );
    let log = scratch.file("log", [BEGINS, BOOTSTRAPS, TIMES_OUT].concat());
    let told = story(&report([&scratch.path("bundle"), &log]));
    assert_eq!((told[0].as_str(), told.len()), ("node-cni-not-configured", 3));
    assert!(told[1..].iter().all(|rule| rule.starts_with('>')), "{told:?}");
}

#[test]
fn the_summary_of_a_gather_gives_the_version_and_the_operators() {
    let summary = "ClusterID: 0a1b\nClusterVersion: Updating to \"4.18.3\" from \"4.18.2\" for 3 hours: Working towards 4.18.3\n\
                   ClusterOperators:\n\tclusteroperator/dns is degraded because ResolverDegraded: one\n\
                   ZoneDegraded: the zone file is empty\n\tclusteroperator/insights is missing\n";
    let scratch = Scratch::new();
    scratch.file("failed-gather/must-gather.logs", summary);
    for report in [of_text(summary), report([scratch.path("failed-gather")])] {
        assert_eq!(
            [&report["cluster"]["version"], &report["cluster"]["target_version"]],
            ["4.18.2", "4.18.3"]
        );
        assert!(message(&report).contains("the zone file is empty"));
    }
}

fn crashing_pods() -> String {
    let status = json!({"name": "dns", "restartCount": 9, "state": {"waiting": {"reason": "CrashLoopBackOff"}}});
    let pod = json!({"metadata": {"name": "dns-1", "namespace": "openshift-dns"}, "status": {"containerStatuses": [status]}});
    format!("{:#}\n", json!({"kind": "PodList", "apiVersion": "v1", "items": [pod]}))
}

#[test]
fn a_log_is_tied_to_its_pod_wherever_the_input_says_whose_it_is() {
    let scratch = Scratch::new();
    let frame =
        |edge| format!("==== {edge} logs for container dns of pod openshift-dns/dns-1 ====\n");
    let framed = format!("{}{LAST_WORDS}\n{}", frame("START"), frame("END"));
    let table = "$ oc get pods -n openshift-dns\nNAME    READY   STATUS             RESTARTS   AGE\ndns-1   0/1     CrashLoopBackOff   9          1h\n";
    scratch.file("dump/openshift-dns/pods.json", crashing_pods());
    scratch.file("dump/openshift-dns/dns-1/logs.txt", &framed);
    scratch.file("bundle/cluster-resources/pods/openshift-dns.json", crashing_pods());
    scratch.file(
        "bundle/cluster-resources/pods/logs/openshift-dns/dns-1/dns-previous.log",
        LAST_WORDS,
    );
    let piped = crashing_pods() + &framed;
    for (input, line) in [
        (scratch.path("dump"), 2),
        (scratch.path("bundle"), 1),
        (scratch.file("piped", &piped), piped.lines().count() - 1),
        (
            scratch.file(
                "ticket",
                format!("{table}$ oc logs dns-1\n{LAST_WORDS}\n$ oc whoami\nadmin\n"),
            ),
            5,
        ),
    ] {
        let report = report([&input]);
        assert!(
            message(&report).ends_with("the widget store has no schema"),
            "{input}: {}",
            message(&report)
        );
        assert_eq!(report["findings"][0]["evidence"][0]["line"], line, "{input}");
    }
}

#[test]
fn a_pattern_applies_to_pasted_text_only_in_its_place_or_if_it_is_distinctive() {
    let twice = |line: &str| of_text(&format!("It broke.\n{line}\n{line}\n"));
    let fatal = "time=\"2024-03-05T11:00:00Z\" level=fatal msg=\"no storage\"";
    assert!(story(&twice(fatal)).is_empty());
    assert_eq!(
        story(&twice(&format!("Mar 05 11:00:00 node-a crio[7]: {fatal}"))),
        ["crio-not-running"]
    );
    assert_eq!(story(&twice("container runtime is down")), ["crio-not-running"]);
    assert!(
        story(&twice("passed: (1s) \"reports that the container runtime is down\"")).is_empty()
    );
}
