//! `risks`: go or no-go. The clusters are invented.

use serde_json::{Value, json};

use crate::support::{Files, Scratch, edited, run, sample};

const Z_STREAM: &str = "4.18.9";
const MINOR: &str = "4.19.1";

/// A healthy cluster at 4.18.7, which is offered nothing.
fn cluster() -> Files {
    let mut files = edited(&sample("healthy"), &[("4.1.0-0.nightly-2019-05-21-060354", "4.18.7")]);
    files.extend([
        list("namespaces/shop/policy/poddisruptionbudgets", "policy/v1", [budget("roomy", 1)]),
        add_ons("4.19"),
        request_counts("1.33", "shop-client/1"),
    ]);
    files
}

fn list<const N: usize>(path: &str, api: &str, mut items: [Value; N]) -> (String, Vec<u8>) {
    items.iter_mut().for_each(|item| item["apiVersion"] = api.into());
    let list = json!({"apiVersion": "v1", "kind": "List", "items": items.as_slice()});
    (format!("{path}.yaml"), list.to_string().into())
}

fn budget(name: &str, allowed: u32) -> Value {
    json!({"kind": "PodDisruptionBudget", "metadata": {"name": name, "namespace": "shop"},
        "status": {"disruptionsAllowed": allowed, "expectedPods": 2, "currentHealthy": 2}})
}

fn add_ons(maximum: &str) -> (String, Vec<u8>) {
    let properties = json!([{"type": "olm.maxOpenShiftVersion", "value": maximum}]).to_string();
    let add_on = json!({"kind": "ClusterServiceVersion", "status": {"phase": "Succeeded"}, "metadata":
        {"name": "till.v1", "namespace": "shop", "annotations": {"olm.properties": properties}}});
    let path = "namespaces/shop/operators.coreos.com/clusterserviceversions";
    list(path, "operators.coreos.com/v1alpha1", [add_on])
}

fn request_counts(removed_in: &str, agent: &str) -> (String, Vec<u8>) {
    let hour = json!({"byNode": [{"byUser": [{"username": "till", "userAgent": agent}]}]});
    let count = json!({"kind": "APIRequestCount", "metadata": {"name": "things.v1beta1.example.com"},
        "status": {"removedInRelease": removed_in, "requestCount": 5, "last24h": [hour]}});
    let path = "cluster-scoped-resources/apiserver.openshift.io/apirequestcounts";
    list(path, "apiserver.openshift.io/v1", [count])
}

/// Replaces text in the one file whose path has this ending.
fn change(files: &mut Files, ending: &str, from: &str, to: &str) {
    let (_, content) = files.iter_mut().find(|(path, _)| path.ends_with(ending)).unwrap();
    let text = str::from_utf8(content).unwrap();
    assert!(text.contains(from), "{ending} lacks {from}");
    *content = text.replacen(from, to, 1).into();
}

/// The graph data knows both targets, and has no risk for this cluster.
fn update(files: &Files, to: &str) -> Value {
    let scratch = Scratch::new();
    for (name, to) in [("a", Z_STREAM), ("b", MINOR)] {
        scratch.file(
            &format!("graph/blocked-edges/{name}.yaml"),
            format!("to: {to}\nfrom: ^4[.]1[.]\n"),
        );
    }
    let (graph, gather) = (scratch.path("graph"), scratch.folder("gather", files));
    let answer = run(["risks", "-f", "json", "--graph-data", &graph, "--to", to, &gather]);
    assert_eq!(answer.code, 0, "{}", answer.stderr);
    answer.json()["updates"][0].take()
}

fn blockers(files: &Files, to: &str) -> Vec<String> {
    let update = update(files, to);
    assert_eq!(update["readiness"], "no_go", "{update:#}");
    let rule = |blocker: &Value| {
        assert!(blocker["remediation"].as_str().is_some_and(|remedy| !remedy.is_empty()));
        blocker["rule"].as_str().unwrap().to_owned()
    };
    let mut rules = Vec::from_iter(update["blockers"].as_array().unwrap().iter().map(rule));
    rules.sort();
    rules
}

#[test]
fn it_is_go_only_if_everything_could_be_checked() {
    let mut files = cluster();
    let go = update(&files, MINOR);
    assert_eq!(json!([go["readiness"], go["blockers"]]), json!(["go", []]), "{go:#}");
    files.retain(|(path, _)| !path.contains("machineconfigpools"));
    let unknown = update(&files, MINOR);
    assert_eq!(unknown["readiness"], "unknown");
    assert!(unknown["unchecked"].to_string().to_lowercase().contains("machineconfigpool"));
}

#[test]
fn what_would_stop_the_nodes_from_rolling_blocks_any_update() {
    let mut files = cluster();
    change(&mut files, "poddisruptionbudgets.yaml", r#"Allowed":1"#, r#"Allowed":0"#);
    change(&mut files, "pools/worker.yaml", "paused: false", "paused: true");
    change(
        &mut files,
        "pools/master.yaml",
        "'False'\n    type: Degraded",
        "'True'\n    type: Degraded",
    );
    change(&mut files, "worker-0.yaml", "'True'\n    type: Ready", "'False'\n    type: Ready");
    assert_eq!(
        blockers(&files, Z_STREAM),
        ["budget-allows-no-disruption", "node-not-ready", "pool-degraded", "pool-paused"]
    );
}

#[test]
fn an_active_error_blocks_by_its_root_cause() {
    let outlook = run(["risks", "-f", "json", "testdata/stuck-update"]).json();
    let blockers = outlook["updates"][0]["blockers"].as_array().unwrap();
    let rules = Vec::from_iter(blockers.iter().map(|blocker| &blocker["rule"]));
    assert_eq!(rules, ["etcd-member-ip-migration-failed"]);
}

#[test]
fn what_stops_a_minor_update_lets_a_z_stream_pass() {
    let mut files = cluster();
    let gate = |reason| {
        format!("  conditions:\n  - {{type: Upgradeable, status: 'False', message: {reason}}}\n")
    };
    change(&mut files, "version.yaml", "  conditions:\n", &gate("AdminAckRequired"));
    change(&mut files, "dns.yaml", "  conditions:\n", &gate("a setting is going away"));
    change(&mut files, "clusterserviceversions.yaml", "4.19", "4.18");
    change(&mut files, "apirequestcounts.yaml", "1.33", "1.32");
    assert_eq!(
        blockers(&files, MINOR),
        [
            "add-on-blocks-minor-update",
            "operator-not-upgradeable",
            "removed-api-in-use",
            "update-needs-admin-ack"
        ]
    );
    assert_eq!(update(&files, Z_STREAM)["readiness"], "go");
}

#[test]
fn the_platforms_own_calls_of_a_removed_api_do_not_block() {
    let mut files = cluster();
    *files.last_mut().unwrap() = request_counts("1.32", "kube-controller-manager/v1.31");
    assert_eq!(update(&files, MINOR)["readiness"], "go");
}

#[test]
fn an_update_cannot_skip_a_minor_release_or_go_back() {
    for to in ["4.20.0", "4.18.6"] {
        assert!(blockers(&cluster(), to).contains(&"update-path-not-allowed".into()), "{to}");
    }
}

#[test]
fn with_no_graph_data_and_no_offer_it_assesses_the_next_minor_release() {
    let scratch = Scratch::new();
    let text = run(["risks", &scratch.folder("gather", &cluster())]).stdout;
    assert!(text.starts_with("UNKNOWN  4.18.7 → 4.19: nothing in the cluster blocks it"), "{text}");
    assert!(text.contains("The published risks were not checked."), "{text}");
}

#[test]
fn a_gate_that_refused_a_minor_update_lets_a_z_stream_pass() {
    let mut files = cluster();
    let refusal = "  conditions:\n  - {type: ReleaseAccepted, status: 'False', reason: PreconditionChecks, message: \
        'Cannot upgrade while managementState is Unmanaged'}\n";
    change(&mut files, "version.yaml", "  conditions:\n", refusal);
    change(&mut files, "version.yaml", "spec:\n", "spec:\n  desiredUpdate: {version: 4.19.1}\n");
    assert!(blockers(&files, MINOR).contains(&"dns-unmanaged-blocks-update".into()));
    assert_eq!(update(&files, Z_STREAM)["blockers"], json!([]));
}

/// Left out of the list, such a rule would block the z-stream that is still allowed.
#[test]
fn the_checklist_knows_each_rule_that_is_an_error_only_by_refusing_an_update() {
    const REFUSALS: [&str; 2] = [r#"cluster.phase == "refused""#, "refusals.seen().size() > 0"];
    let rules = sample("../rules");
    let read = |content: &[u8]| serde_yaml::from_slice::<Value>(content).unwrap();
    let checklist = read(&std::fs::read("rules/readiness.yaml").unwrap());
    let lists = checklist["findings"].as_object().unwrap().values();
    let listed = Vec::from_iter(lists.flat_map(|list| list.as_array().unwrap()));
    let mention_it = rules.iter().filter(|(path, content)| {
        path.ends_with(".yaml") && str::from_utf8(content).unwrap().contains("refus")
    });
    let mut gates = Vec::from_iter(mention_it.map(|(_, content)| read(content)));
    gates.retain(|rule| REFUSALS.iter().any(|clause| rule["severity_when"]["error"] == *clause));
    assert!(!gates.is_empty());
    let unlisted = gates.iter().map(|rule| &rule["id"]).filter(|id| !listed.contains(id));
    assert_eq!(Vec::from_iter(unlisted), Vec::<&Value>::new(), "add them to rules/readiness.yaml");
}
