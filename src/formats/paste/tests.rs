//! All texts are invented, in the forms that `oc` prints.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;

use super::*;

const YAML: &str = "\
It broke overnight.
$ oc get co -o yaml
apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: dns
    ownerReferences:
    - apiVersion: config.openshift.io/v1
      kind: ClusterVersion
      name: version
  status:
    conditions:
    - message: |-
        no pods, see

        $ oc get pods
      status: \"True\"
      type: Degraded
- apiVersion: v1
  kind: Node
  metadata:
    name: node-a
kind: List
Any idea?
";

const JSON: &str = r#"# oc get --raw /api/v1/nodes
{
    "apiVersion": "v1",
    "kind": "NodeList",
    "items": [
        {
            "metadata": {"name": "node-a"}
        },
        ...
        {
            "metadata": {"name": "node-b"},
            ...
        }
    ]
}
"#;

const TABLES: &str = "\
[me@box ~]$ oc get clusterversion
NAME      VERSION   AVAILABLE   PROGRESSING   SINCE   STATUS
version   4.14.7    True        True          3h2m    Unable to apply 4.15.1: dns is degraded
[me@box ~]$ oc get co
NAME      VERSION   AVAILABLE   PROGRESSING   DEGRADED   SINCE   MESSAGE
console             False       True          True       5m      route is down
dns       4.14.7    True        True          True       2d      DNS default is degraded
etcd      4.15.1    True        False         False      40d
[me@box ~]$ oc get nodes -o wide
NAME     STATUS                        ROLES          AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE              KERNEL-VERSION   CONTAINER-RUNTIME
node-a   NotReady,SchedulingDisabled   infra,worker   40d   v1.27.6   192.0.2.1     <none>        CoreOS 414.9 (Plow)   5.14.0-1.el9     cri-o://1.27.1
[me@box ~]$ oc get mcp
NAME     CONFIG              UPDATED   UPDATING   DEGRADED   MACHINECOUNT   READYMACHINECOUNT   UPDATEDMACHINECOUNT   DEGRADEDMACHINECOUNT   AGE
worker   rendered-worker-1   False     True       True       4              2                   3                     1                      40d
[me@box ~]$ oc -n shop get po -o wide
NAME    READY   STATUS             RESTARTS     AGE   IP          NODE     NOMINATED NODE   READINESS GATES
web-1   1/2     CrashLoopBackOff   7 (2m ago)   1h    192.0.2.9   node-a   <none>           <none>
web-2   0/1     Pending            0            1h    <none>      <none>   <none>           <none>
[me@box ~]$ oc get csr
NAME    AGE   SIGNERNAME                      REQUESTOR            REQUESTEDDURATION   CONDITION
csr-a   5m    kubernetes.io/kubelet-serving   system:node:node-a   <none>              Pending
csr-b   9m    kubernetes.io/kubelet-serving   system:node:node-b   24h                 Approved,Issued
[me@box ~]$ oc get machines -A
NAMESPACE   NAME   PHASE     TYPE       REGION   ZONE    AGE
machines    m-1    Failed                                3m
machines    m-2    Running   m5.large   west     west1   40d
[me@box ~]$ oc get pvc --namespace=shop
NAME   STATUS    VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   AGE
data   Pending                                      fast           3m
logs   Bound     pv-1     10Gi       RWO            slow           3d
";

const DESCRIPTIONS: &str = "\
$ oc describe co
Name:         dns
Namespace:
Labels:       <none>
Annotations:  example.com/owner: team a
API Version:  config.openshift.io/v1
Kind:         ClusterOperator
Metadata:
  Generation:  1
  Owner References:
    API Version:  config.openshift.io/v1
    Kind:         ClusterVersion
    Name:         version
Spec:
Status:
  Conditions:
    Last Transition Time:  2024-03-04T10:00:00Z
    Message:               PodsDegraded: none is ready
    Reason:                NoPods
    Status:                True
    Type:                  Degraded
    Status:                False
    Type:                  Available
  Extension:               <nil>
  Related Objects:
    Group:
    Name:       default
    Namespace:  dns
    Resource:   services
  Versions:
    Name:     operator
    Version:  4.14.7
Events:       <none>
$ oc describe clusterversion
...
Spec:
  Cluster ID:  abc
  Desired Update:
    Version:  4.15.1
Status:
  Conditional Updates:
    Conditions:
      Status:  False
      Type:    Recommended
  Conditions:
    Status:  True
    Type:    Failing
  Desired:
    Version:  4.15.1
  History:
    Completion Time:  <nil>
    State:            Partial
    Version:          4.15.1
    Completion Time:  2024-01-01T00:00:00Z
    State:            Completed
    Version:          4.14.7
$ oc describe mcp/worker
Spec:
  Configuration:
    Name:  rendered-worker-2
  Paused:  true
Status:
  Configuration:
    Name:                  rendered-worker-1
  Degraded Machine Count:  1
  Machine Count:           4
$ oc describe node node-a
Name:               node-a
Roles:              worker
Labels:             kubernetes.io/os=linux
                    node-role.kubernetes.io/worker=
Annotations:        example.com/reason:
                      cannot open /etc/motd: denied
                    example.com/state: Degraded
CreationTimestamp:  Mon, 01 Jan 2024 01:00:00 +0100
Taints:             node.kubernetes.io/unreachable:NoSchedule
Unschedulable:      true
Conditions:
  Type          Status   LastHeartbeatTime                 LastTransitionTime                Reason   Message
  ----          ------   -----------------                 ------------------                ------   -------
  DiskPressure  False    Mon, 04 Mar 2024 10:00:00 +0000   Mon, 04 Mar 2024 09:00:00 +0000   Roomy    disk is fine
  Ready         Unknown  Mon, 04 Mar 2024 10:00:00 +0000   Mon, 04 Mar 2024 10:01:00 +0000   Silent   no news
Addresses:
  InternalIP:  192.0.2.1
System Info:
  Kubelet Version:  v1.27.6
$ oc describe pod web-1 -n shop
Name:           web-1
Namespace:      shop
Priority:       0
Node:           node-a/192.0.2.1
Status:         Running
Controlled By:  ReplicaSet/web
Containers:
  app:
    Container ID:  cri-o://1
    Image:         example.com/app:1
    State:         Waiting
      Reason:      CrashLoopBackOff
    Last State:    Terminated
      Reason:      Error
      Message:     no database
      Exit Code:   2
    Ready:         False
    Restart Count: 7
    Mounts:
      /data from data (rw)
  proxy:
    Container ID:  cri-o://2
    State:         Running
    Ready:         True
    Restart Count: 0
Conditions:
  Type    Status
  Ready   False
Volumes:
  data:
    Type:  EmptyDir
";

fn values(text: &str) -> Vec<Value> {
    read(text).objects.into_iter().map(|pasted| pasted.object).collect()
}

fn places(text: &str) -> Vec<String> {
    let place = |Pasted { line, object }| {
        format!("{line} {} {}", object.get("kind"), object.at("metadata.name"))
    };
    read(text).objects.into_iter().map(place).collect()
}

/// Compares the value at `path` in the objects called `name`.
#[track_caller]
fn check(text: &str, name: &str, path: &str, expected: serde_json::Value) {
    let named =
        values(text).into_iter().filter(|object| object.text("metadata.name") == Some(name));
    let found: Vec<_> = named.map(|object| json!(object.at(path))).collect();
    assert_eq!(found, [expected]);
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

fn collapsed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn list_items_come_singly_with_their_lines() {
    assert_eq!(places(YAML), ["5 ClusterOperator dns", "21 Node node-a"]);
    assert_eq!(places(JSON), ["6 Node node-a", "10 Node node-b"]);
    let degraded =
        json!({"message": "no pods, see\n\n$ oc get pods", "status": "True", "type": "Degraded"});
    check(YAML, "dns", "status.conditions", json!([degraded]));
}

#[test]
fn markup_changes_nothing() {
    for text in [YAML, JSON, TABLES, DESCRIPTIONS] {
        let wrappings = [
            format!("```console\n{text}```\n"),
            format!("{{code:java}}{}{{code}}", text.trim_end()),
            format!("See:\n{{noformat}}\n{text}{{noformat}}"),
            each_line(text, |line| format!("> > {line}")),
            each_line(text, |line| format!("    {line}\r")),
            each_line(text, |line| format!("\x1b[1m{line}\x1b[0m")),
            text.replace(' ', "\u{a0}"),
        ];
        for wrapped in wrappings {
            assert_eq!(values(&wrapped), values(text), "{wrapped}");
        }
    }
}

#[test]
fn lost_spacing_changes_nothing() {
    for text in [JSON, TABLES, DESCRIPTIONS] {
        for damaged in [each_line(text, collapsed), collapsed(text), text.replace('\n', "\n\n")] {
            assert_eq!(values(&damaged), values(text), "{damaged}");
        }
    }
}

#[test]
fn objects_without_separators_stay_apart() {
    let node = |name| format!("apiVersion: v1\nkind: Node\nmetadata:\n  name: {name}\n");
    let text = format!("{}{}- first we rebooted\n- then: this: happened\n", node("a"), node("b"));
    assert_eq!(places(&text), ["1 Node a", "5 Node b"]);
    assert_eq!(places(&format!("kind: List\nmetadata: {{}}\n{}", node("c"))), ["3 Node c"]);
}

#[test]
fn a_cut_never_joins_two_conditions() {
    let text = "$ oc get co/dns -oyaml\n...\nstatus:\n  conditions:\n  - message: fine\n  [...]\n    \
        status: 'True'\n    type: Degraded\n  - status: 'False'\n    type: Available\n";
    let available = json!([{"status": "False", "type": "Available"}]);
    check(text, "dns", "status.conditions", available.clone());
    let text =
        "$ oc describe co dns\nConditions:\nMessage: fine\n...\nStatus: False\nType: Available";
    check(text, "dns", "status.conditions", available);
}

#[test]
fn json_that_breaks_off_keeps_its_whole_members() {
    let text = "{\n\"apiVersion\": \"v1\", \"kind\": \"Pod\", \"metadata\": {\"name\": \"a\"},\n\
        \"status\": {\"phase\": \"Failed\", \"message\": \"the node\nand so on";
    check(text, "a", "status", json!({"phase": "Failed"}));
}

#[test]
fn the_version_table_gives_source_and_target() {
    let status = json!({
        "conditions": [
            {"type": "Available", "status": "True"},
            {"type": "Failing", "status": "True", "message": "dns is degraded"},
            {"type": "Progressing", "status": "True", "message": "Unable to apply 4.15.1: dns is degraded"},
        ],
        "desired": {"version": "4.15.1"},
        "history": [{"version": "4.15.1", "state": "Partial"}, {"version": "4.14.7", "state": "Completed"}],
    });
    check(TABLES, "version", "status", status);
    let install = "version   False   True   9m   Working towards 4.15.1: 12% complete";
    check(install, "version", "status.history", json!([{"version": "4.15.1", "state": "Partial"}]));
}

#[test]
fn an_operators_message_goes_to_its_worst_condition() {
    let status = json!({"conditions": [
        {"type": "Available", "status": "False", "message": "route is down"},
        {"type": "Degraded", "status": "True"},
        {"type": "Progressing", "status": "True"},
    ]});
    check(TABLES, "console", "status", status);
    check(TABLES, "etcd", "status.versions", json!([{"name": "operator", "version": "4.15.1"}]));
}

#[test]
fn aligned_rows_may_have_empty_cells() {
    let text = "NAME      VERSION   AVAILABLE   PROGRESSING   DEGRADED   SINCE\n\
        console\ndns                             True\nthanks\n";
    assert_eq!(places(text), ["2 ClusterOperator console", "3 ClusterOperator dns"]);
    check(text, "dns", "status.conditions", json!([{"type": "Progressing", "status": "True"}]));
    assert_eq!(values(&each_line(text, collapsed)), []);
}

#[test]
fn rows_become_the_fields_they_were_printed_from() {
    let roles = json!({"node-role.kubernetes.io/infra": "", "node-role.kubernetes.io/worker": ""});
    check(TABLES, "node-a", "metadata.labels", roles);
    check(TABLES, "node-a", "spec.unschedulable", json!(true));
    check(TABLES, "node-a", "status.conditions", json!([{"type": "Ready", "status": "False"}]));
    check(TABLES, "node-a", "status.nodeInfo.osImage", json!("CoreOS 414.9 (Plow)"));
    check(TABLES, "worker", "status.updatedMachineCount", json!(3));
    check(TABLES, "csr-a", "status", json!(null));
    check(TABLES, "csr-b", "status.conditions", json!([{"type": "Approved", "status": "True"}]));
    check(TABLES, "m-1", "metadata.namespace", json!("machines"));
    check(TABLES, "m-1", "status", json!({"phase": "Failed"}));
    check(TABLES, "data", "spec", json!({"storageClassName": "fast"}));
    check(TABLES, "logs", "spec.volumeName", json!("pv-1"));
    check(TABLES, "web-1", "metadata.namespace", json!("shop"));
    check(TABLES, "web-1", "spec.nodeName", json!("node-a"));
    let containers = json!([
        {"name": "", "ready": true, "restartCount": 0, "state": {"running": {}}},
        {"name": "", "ready": false, "restartCount": 7, "state": {"waiting": {"reason": "CrashLoopBackOff"}}},
    ]);
    check(TABLES, "web-1", "status.containerStatuses", containers);
}

#[test]
fn a_pods_phase_follows_from_its_row() {
    for (cells, phase) in [
        ("0/1 Completed 0", json!("Succeeded")),
        ("0/1 Error 0", json!("Failed")),
        ("0/1 Error 3", json!("Running")),
        ("0/1 Evicted 0", json!("Failed")),
        ("0/1 ImagePullBackOff 0", json!("Pending")),
        ("0/1 Init:CrashLoopBackOff 4", json!("Pending")),
        ("0/1 Terminating 0", json!(null)),
    ] {
        check(&format!("$ oc get pods\npod/a {cells} 5m"), "a", "status.phase", phase);
    }
}

#[test]
fn the_command_stands_in_for_a_missing_header() {
    let row = "web-1   0/1   Error   0   5m";
    let namespace = |text: String, expected| check(&text, "web-1", "metadata.namespace", expected);
    namespace(format!("$ oc get pods -n shop | tail -n 1\n{row}"), json!("shop"));
    namespace(format!("$ oc get pods -A | grep web\nshop   {row}"), json!("shop"));
    namespace(format!("$ oc get pods -n shop\nNothing. But elsewhere:\n{row}"), json!(null));
    assert_eq!(values(row), []);
}

#[test]
fn descriptions_become_the_fields_they_were_printed_from() {
    let check = |name, path, expected| check(DESCRIPTIONS, name, path, expected);
    check(
        "dns",
        "status",
        json!({
            "conditions": [
                {"type": "Degraded", "status": "True", "reason": "NoPods",
                 "message": "PodsDegraded: none is ready", "lastTransitionTime": "2024-03-04T10:00:00Z"},
                {"type": "Available", "status": "False"},
            ],
            "versions": [{"name": "operator", "version": "4.14.7"}],
        }),
    );
    check("version", "spec", json!({"clusterID": "abc", "desiredUpdate": {"version": "4.15.1"}}));
    check(
        "version",
        "status",
        json!({
            "conditions": [{"type": "Failing", "status": "True"}],
            "desired": {"version": "4.15.1"},
            "history": [
                {"state": "Partial", "version": "4.15.1"},
                {"state": "Completed", "version": "4.14.7", "completionTime": "2024-01-01T00:00:00Z"},
            ],
        }),
    );
    check(
        "worker",
        "spec",
        json!({"configuration": {"name": "rendered-worker-2"}, "paused": true}),
    );
    check("worker", "status.machineCount", json!(4));
    check("node-a", "metadata.creationTimestamp", json!("2024-01-01T00:00:00Z"));
    check(
        "node-a",
        "metadata.annotations",
        json!({
            "example.com/reason": "cannot open /etc/motd: denied", "example.com/state": "Degraded",
        }),
    );
    check(
        "node-a",
        "status.conditions",
        json!([
            {"type": "DiskPressure", "status": "False", "reason": "Roomy", "message": "disk is fine",
             "lastHeartbeatTime": "2024-03-04T10:00:00Z", "lastTransitionTime": "2024-03-04T09:00:00Z"},
            {"type": "Ready", "status": "Unknown", "reason": "Silent", "message": "no news",
             "lastHeartbeatTime": "2024-03-04T10:00:00Z", "lastTransitionTime": "2024-03-04T10:01:00Z"},
        ]),
    );
    check("web-1", "status.conditions", json!([{"type": "Ready", "status": "False"}]));
    check(
        "web-1",
        "status.containerStatuses",
        json!([
            {"name": "app", "image": "example.com/app:1", "ready": false, "restartCount": 7,
             "state": {"waiting": {"reason": "CrashLoopBackOff"}},
             "lastState": {"terminated": {"reason": "Error", "message": "no database", "exitCode": 2}}},
            {"name": "proxy", "ready": true, "restartCount": 0, "state": {"running": {}}},
        ]),
    );
}

#[test]
fn conditions_after_a_remark_are_not_the_described_objects() {
    let text = "$ oc describe co dns\nConditions:\nMessage: one\nTwoAvailable: two\nStatus: True\n\
        Type: Available\n\nwhile the console says\n\nStatus: True\nType: Degraded\n";
    let available =
        json!({"type": "Available", "status": "True", "message": "one\nTwoAvailable: two"});
    check(text, "dns", "status.conditions", json!([available]));
}

#[test]
fn text_that_only_resembles_output_gives_nothing() {
    let pod = r#"{"apiVersion":"v1","kind":"Pod","metadata":{"name":"a"}}"#;
    for text in [
        "Name: Alex\nStatus: True\nType: Bug".to_owned(),
        "$ oc get pods\nthe pod is Running for 5m".to_owned(),
        "$ oc get deploy\nNAME   READY   UP-TO-DATE   AVAILABLE   AGE\nweb   1/1   1   1   5m"
            .into(),
        "$ oc describe co\nConditions:\n  Status:  True\n  Type:  Degraded".to_owned(),
        format!("$ curl -d '{pod}'\nI0304 request body: {pod}"),
        format!("kubectl.kubernetes.io/last-applied-configuration: |\n  {pod}"),
    ] {
        assert_eq!(values(&text), [], "{text}");
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 400,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_splice_gives_named_objects_in_order(
        texts in [select(&[YAML, JSON, TABLES, DESCRIPTIONS][..]), select(&[YAML, JSON, TABLES, DESCRIPTIONS][..])],
        cuts in any::<[Index; 2]>(),
        glue in select(&["", "é", "\n...\n", " $ oc ", "\n", "{", ": "][..]),
        joined in any::<bool>(),
    ) {
        let [head, tail] = [0, 1].map(|n| texts[n].split_at(cuts[n].index(texts[n].len())));
        let text = [head.0, glue, tail.1].concat();
        let text = if joined { collapsed(&text) } else { text };
        let found = read(&text).objects;
        prop_assert!(found.is_sorted_by_key(|pasted| pasted.line));
        for Pasted { line, object } in found {
            prop_assert!(line <= text.lines().count() as u64);
            prop_assert!(object.text("metadata.name").is_some());
        }
    }
}
