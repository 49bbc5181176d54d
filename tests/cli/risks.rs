//! `risks`, and `analyze --graph-data`. The clusters and the graph data are invented.

use serde_json::{Value, json};

use crate::support::{Files, Run, Scratch, edited, gzip, report, run, tar};

const CONFIG: &str = "cluster-scoped-resources/config.openshift.io";
const ON_AWS: &str = r#"(group(cluster_infrastructure_provider{_id="",type="AWS"}) or 0 * group(cluster_infrastructure_provider))"#;
const AMD_CPU: &str =
    r#"(group(node_cpu_info{vendor="AuthenticAMD"}) or 0 * group(node_cpu_info))"#;

fn object(path: &str, api: &str, kind: &str, name: &str, mut body: Value) -> (String, Vec<u8>) {
    (body["apiVersion"], body["kind"]) = (api.into(), kind.into());
    body["metadata"]["name"] = name.into();
    (format!("{path}/{name}.yaml"), body.to_string().into())
}

fn config(plural: &str, kind: &str, name: &str, body: Value) -> (String, Vec<u8>) {
    object(&format!("{CONFIG}/{plural}"), "config.openshift.io/v1", kind, name, body)
}

/// At 4.18.7 on GCP, installed at 4.9.0.
fn cluster() -> Files {
    let completed = |version| json!({"state": "Completed", "version": version});
    let version = json!({"spec": {"channel": "stable"}, "status": {
        "desired": {"version": "4.18.7"},
        "history": [completed("4.18.7"), completed("4.9.0")],
        "availableUpdates": [{"version": "4.18.9"}],
        "conditionalUpdates": [{"release": {"version": "4.19.1"}}],
        "capabilities": {"knownCapabilities": ["Build", "Console"], "enabledCapabilities": ["Build"]},
    }});
    let related = json!({"status": {"relatedObjects": [{"resource": "containerruntimeconfigs", "name": ""}]}});
    let node = json!({
        "metadata": {"labels": {"node-role.kubernetes.io/master": "", "kubernetes.io/arch": "amd64"}},
        "status": {"nodeInfo": {"architecture": "amd64"}},
    });
    let ipsec = json!({"spec": {"defaultNetwork":
        {"type": "OVNKubernetes", "ovnKubernetesConfig": {"ipsecConfig": {"mode": "Full"}}}}});
    let networks = "cluster-scoped-resources/operator.openshift.io/networks";
    let secrets = json!({"apiVersion": "v1", "kind": "SecretList", "items": [
        {"kind": "Secret", "metadata": {"name": "present", "namespace": "kube-system"}}]});
    vec![
        config("clusterversions", "ClusterVersion", "version", version),
        config("clusteroperators", "ClusterOperator", "machine-config", related),
        config(
            "infrastructures",
            "Infrastructure",
            "cluster",
            json!({"status": {"platform": "GCP"}}),
        ),
        config("proxies", "Proxy", "cluster", json!({"spec": {"httpsProxy": "http://192.0.2.1"}})),
        object("cluster-scoped-resources/core/nodes", "v1", "Node", "master-0", node),
        object(networks, "operator.openshift.io/v1", "Network", "cluster", ipsec),
        ("namespaces/kube-system/core/secrets.yaml".into(), secrets.to_string().into()),
    ]
}

fn risk(name: &str, from: &str, to: &str, query: Option<&str>) -> Value {
    let rule = query.map_or(
        json!({"type": "Always"}),
        |query| json!({"type": "PromQL", "promql": {"promql": query}}),
    );
    json!({"to": to, "from": from, "name": name, "url": "https://example.com/risk",
        "message": "It breaks.", "matchingRules": [rule]})
}

fn graph(edges: &[Value]) -> Files {
    let file = |(index, edge): (usize, &Value)| {
        (format!("data/blocked-edges/{index}.yaml"), edge.to_string().into())
    };
    edges.iter().enumerate().map(file).collect()
}

fn ask(cluster: &Files, graph: &Files, arguments: &[&str]) -> Run {
    let scratch = Scratch::new();
    let (data, gather) =
        (scratch.file("graph.tgz", gzip(&tar(graph))), scratch.folder("gather", cluster));
    run(["risks", "--graph-data", &data, &gather].iter().chain(arguments))
}

fn outlook(cluster: &Files, edges: &[Value], to: &str) -> Value {
    ask(cluster, &graph(edges), &["-f", "json", "--to", to]).json()
}

fn exposures(outlook: &Value) -> Vec<String> {
    let risks = outlook["risks"].as_array().unwrap().iter();
    risks
        .map(|risk| {
            format!("{} {}", risk["name"].as_str().unwrap(), risk["exposure"].as_str().unwrap())
        })
        .collect()
}

/// Each query must get its exposure, for a reason that holds these words.
fn check(cluster: &Files, queries: &[(&str, &str, &str)]) {
    let edge = |index: usize| risk(&index.to_string(), ".*", "4.19.1", Some(queries[index].0));
    let outlook = outlook(cluster, &Vec::from_iter((0..queries.len()).map(edge)), "4.19.1");
    let risks = outlook["risks"].as_array().unwrap();
    assert_eq!(risks.len(), queries.len());
    for risk in risks {
        let (query, exposure, reason) =
            queries[risk["name"].as_str().unwrap().parse::<usize>().unwrap()];
        assert_eq!(risk["exposure"], exposure, "{query}: {risk}");
        assert!(risk["reason"].as_str().unwrap_or_default().contains(reason), "{query}: {risk}");
    }
}

fn exists(selector: &str) -> String {
    format!("group({selector}) or 0 * group(cluster_version)")
}

#[test]
fn metrics_follow_from_the_objects() {
    let storage = |resource| format!("apiserver_storage_objects{{resource='{resource}'}}");
    let runtime_configs = storage("containerruntimeconfigs.machineconfiguration.openshift.io");
    check(
        &cluster(),
        &[
            (ON_AWS, "not_exposed", "the platform is GCP"),
            (&exists("cluster_infrastructure_provider{type=~'AWS|GCP'}"), "exposed", "GCP"),
            (&exists("cluster_infrastructure_provider{type='AWS|GCP'}"), "not_exposed", "GCP"),
            (
                &exists("cluster_version{type='initial',version=~'4[.][0-9][.].*'}"),
                "exposed",
                "4.9.0",
            ),
            (&exists("cluster_installer{invoker='hypershift'}"), "not_exposed", "standalone"),
            (
                &exists("cluster_operator_conditions{name='aro'}"),
                "not_exposed",
                "no cluster operator aro",
            ),
            (&exists("kube_node_role{role='master'}"), "exposed", "master"),
            (&exists("kube_node_labels{label_kubernetes_io_arch='s390x'}"), "not_exposed", ""),
            (
                &exists("kube_secret_info{namespace='kube-system',secret='absent'}"),
                "not_exposed",
                "absent",
            ),
            (&exists(&storage("egressips.k8s.ovn.org")), "exposed", "OVN"),
            (&exists(&format!("{} > 1", storage("nodes"))), "not_exposed", "nodes: 1"),
            (&exists(&format!("{runtime_configs} > 0")), "not_exposed", ": 0"),
            (&exists("ovnkube_controller_ipsec_enabled == 1"), "exposed", "IPsec is on"),
            (&exists("ovnkube_master_ipsec_enabled"), "not_exposed", ""),
            ("1 - max(cluster_version_capability{name='Console'})", "exposed", "disabled"),
            ("max(cluster_proxy_enabled{type=~'https?'})", "exposed", "https"),
        ],
    );
}

#[test]
fn what_cannot_be_derived_is_unknown_and_named_unless_a_zero_decides() {
    check(
        &cluster(),
        &[
            (AMD_CPU, "unknown", "node_cpu_info"),
            (&format!("{ON_AWS} * {AMD_CPU}"), "not_exposed", "GCP"),
            (&format!("(1 - {ON_AWS}) * {AMD_CPU}"), "unknown", "node_cpu_info"),
            (&exists("csv_succeeded{name=~'metallb.*'}"), "unknown", "clusterserviceversions"),
            (&exists("kube_secret_info{secret='absent'}"), "unknown", "every namespace"),
            (&exists("kube_secret_info{secret='present'}"), "exposed", "kube-system/present"),
            (&exists("kube_node_labels{label_zone='a'}"), "unknown", "label_zone"),
            (&exists("apiserver_storage_objects{resource='routes'}"), "unknown", "routes"),
            (&exists("cluster_installer{invoker='user'}"), "unknown", "invoker"),
            ("group(", "unknown", "does not parse"),
        ],
    );
}

#[test]
fn absence_counts_only_in_objects_that_were_collected_whole() {
    let aro = exists("cluster_operator_conditions{name='aro'}");
    let mut files = cluster();
    files.retain(|(path, _)| !path.contains("infrastructures"));
    files.push((format!("{CONFIG}/clusteroperators/other.yaml"), b"kind: [".into()));
    check(&files, &[(&aro, "unknown", "clusteroperators"), (ON_AWS, "unknown", "Infrastructure")]);
}

#[test]
fn an_operator_is_ruled_out_once_olm_was_gathered() {
    let olm = |plural: &str, kind, name| {
        let path = format!("namespaces/apps/operators.coreos.com/{plural}");
        object(
            &path,
            "operators.coreos.com/v1",
            kind,
            name,
            json!({"metadata": {"namespace": "apps"}}),
        )
    };
    let mut files = cluster();
    files.push(olm("operatorgroups", "OperatorGroup", "group"));
    files.push(olm("clusterserviceversions", "ClusterServiceVersion", "ptp-operator.v1"));
    check(
        &files,
        &[
            (&exists("csv_succeeded{name=~'ptp-operator[.].*'}"), "exposed", "ptp-operator.v1"),
            (&exists("csv_succeeded{name=~'metallb.*'}"), "not_exposed", "metallb"),
        ],
    );
}

#[test]
fn from_is_matched_with_the_architecture_and_a_nightly_may_be_anywhere_in_its_stream() {
    let edges = [
        risk("Early", "^4[.]18[.][0-9][+].*$", "4.19.1", None),
        risk("Stream", "4[.]18[.].*", "4.19.1", None),
        risk("Older", "4[.]17[.].*", "4.19.1", None),
        risk("Arm", ".*[+]arm64", "4.19.1", None),
        risk("Mainframe", ".*", "4.19.1+s390x", None),
    ];
    let on =
        |version, to| exposures(&outlook(&edited(&cluster(), &[("4.18.7", version)]), &edges, to));
    assert_eq!(on("4.18.7", "4.19.1"), ["Early exposed", "Stream exposed"]);
    assert_eq!(on("4.18.17", "4.19.1-s390x"), ["Mainframe exposed", "Stream exposed"]);
    assert_eq!(
        on("4.18.0-0.nightly-2025-01-02-030405", "4.19.1"),
        ["Stream exposed", "Early unknown"]
    );
}

#[test]
fn the_fix_is_taken_from_the_last_affected_release_of_the_stream() {
    let mut edges = ["4.19.2", "4.19.10", "4.18.30"].map(|to| risk("Leak", ".*", to, None));
    (edges[1]["fixedIn"], edges[2]["fixedIn"]) = ("4.19.11".into(), "4.18.31".into());
    assert_eq!(outlook(&cluster(), &edges, "4.19.2")["risks"][0]["fixed_in"], "4.19.11");
    assert_eq!(outlook(&cluster(), &edges, "4.19.11")["updates"][0]["exposure"], "not_exposed");
}

#[test]
fn a_target_beyond_the_data_is_not_called_safe() {
    let edges = [risk("Open", ".*", "4.19.2", None)];
    assert_eq!(exposures(&outlook(&cluster(), &edges, "4.19.3")), ["Open unknown"]);
    for to in ["4.20.0", "4.19.0-0.nightly-2025-01-02-030405"] {
        assert_eq!(outlook(&cluster(), &edges, to)["updates"][0]["exposure"], "unknown");
    }
    let harmless = [risk("Other", "^4[.]1[.]", "4.19.2", None)];
    assert_eq!(outlook(&cluster(), &harmless, "4.19.3")["updates"][0]["exposure"], "unknown");
    let quiet = ask(&cluster(), &graph(&edges), &["--to", "4.19.1"]);
    let text = quiet.stdout.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(text.contains("no risk is declared") && text.contains("no entry for 4.19.1"), "{text}");
    assert_eq!(ask(&cluster(), &graph(&edges), &["--to", "4.19"]).code, 2);
}

#[test]
fn the_requested_update_goes_before_those_on_offer() {
    let mut data = graph(&[risk("Offered", ".*", "4.19.1", None)]);
    let plain = "to: 4.18.8\nfrom: .*\n# See https://example.com/42.\n";
    data.push(("data/blocked-edges/plain.yaml".into(), plain.into()));
    let offered = ask(&cluster(), &data, &["-f", "json"]).json();
    assert_eq!([&offered["updates"][0]["to"], &offered["updates"][1]["to"]], ["4.19.1", "4.18.9"]);
    assert_eq!(exposures(&offered), ["Offered exposed"]);

    let request = (r#""channel":"stable""#, r#""desiredUpdate":{"version":"4.18.8"}"#);
    let requested = ask(&edited(&cluster(), &[request]), &data, &["-f", "json"]).json();
    assert_eq!(exposures(&requested), ["BlockedEdge exposed"]);
    assert_eq!(requested["risks"][0]["url"], "https://example.com/42");

    let idle = ask(&edited(&cluster(), &[("Updates", "Nothing")]), &data, &["-f", "json"]);
    let next = &idle.json()["updates"][0];
    assert_eq!(json!([idle.code, next["to"], next["exposure"]]), json!([0, "4.19", "unknown"]));
}

#[test]
fn empty_or_damaged_graph_data_never_reads_as_safe() {
    let empty = ask(&cluster(), &vec![("README.md".into(), "none".into())], &[]);
    assert!(empty.code == 2 && empty.stderr.contains("holds no blocked edges"));

    let mut data = graph(&[risk("Other", ".*", "4.19.9", None)]);
    data.push(("data/blocked-edges/bad.yaml".into(), "to: [".into()));
    let damaged = ask(&cluster(), &data, &["--to", "4.19.1"]).stdout;
    assert!(damaged.starts_with("UNKNOWN") && damaged.contains("bad.yaml"), "{damaged}");
}

#[test]
fn analyze_lists_risks_apart_from_findings() {
    let scratch = Scratch::new();
    let data = scratch.folder("graph", &graph(&[risk("Etcd", "4[.]3[.]", "4.4.0-rc.0", None)]));
    let edges = format!("{data}/data/blocked-edges");
    let mut with = report(["testdata/stuck-update", "--graph-data", &edges]);
    assert_eq!(exposures(&with), ["Etcd exposed"]);
    with["risks"] = json!([]);
    assert_eq!(with, report(["testdata/stuck-update"]));
}
