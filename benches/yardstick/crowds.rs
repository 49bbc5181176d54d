//! The gather with very many of one thing added, as a large cluster has.

use std::ops::Range;
use std::path::PathBuf;

use regex::Regex;

use crate::variants::{Inputs, NODES, dump, yaml};

const EVENTS: usize = 500_000;
const EVENTS_PER_NAMESPACE: usize = 1000;
const LOGS: usize = 100_000;
const PODS_PER_NAMESPACE: usize = 50;
const REPLICAS: usize = 5;
const REQUESTS: usize = 10_000;

/// The life of a pod, as (type, reason, message).
const STORY: [(&str, &str, &str); 5] = [
    ("Normal", "Scheduled", "Successfully assigned POD to a node"),
    ("Normal", "Pulled", "Successfully pulled image registry.example.com/POD in 1.2s"),
    ("Normal", "Created", "Created container app"),
    ("Normal", "Started", "Started container app"),
    ("Warning", "BackOff", "Back-off restarting failed container app in pod POD"),
];

pub fn events(inputs: &Inputs) -> PathBuf {
    inputs.with_more("events.tar.gz", |add| {
        for first in (0..EVENTS).step_by(EVENTS_PER_NAMESPACE) {
            let path = format!("namespaces/team-{}/core/events.yaml", first / EVENTS_PER_NAMESPACE);
            add(&path, event_list(first..first + EVENTS_PER_NAMESPACE, inputs).as_bytes());
        }
    })
}

/// As `oc get events --all-namespaces -o yaml` gives them.
pub fn events_in_one_list(inputs: &Inputs) -> PathBuf {
    inputs.with_more("events-list.tar.gz", |add| {
        add("all-events.yaml", event_list(0..EVENTS, inputs).as_bytes());
    })
}

fn event_list(numbers: Range<usize>, inputs: &Inputs) -> String {
    let hour = inputs.hour();
    let event = |number: usize| {
        let (sort, reason, message) = STORY[number % STORY.len()];
        let (team, of_pod) = (number / EVENTS_PER_NAMESPACE, number / STORY.len());
        let (pod, time) = (format!("app-{:x}", scrambled(of_pod)), time(&hour, number));
        let (message, node) = (message.replace("POD", &pod), number % NODES);
        let (own_uid, pods_uid) = (uid(number), uid(EVENTS + of_pod));
        format!(
            "- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: \"{time}\"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{{app}}
    kind: Pod
    name: {pod}
    namespace: team-{team}
    resourceVersion: \"{of_pod}\"
    uid: {pods_uid}
  kind: Event
  lastTimestamp: \"{time}\"
  message: {message}
  metadata:
    creationTimestamp: \"{time}\"
    name: {pod}.{number:016x}
    namespace: team-{team}
    resourceVersion: \"{number}\"
    uid: {own_uid}
  reason: {reason}
  reportingComponent: kubelet
  reportingInstance: node-{node}
  source:
    component: kubelet
    host: node-{node}
  type: {sort}
"
        )
    };
    list("Event", numbers.map(event))
}

pub fn small_logs(inputs: &Inputs) -> PathBuf {
    let hour = inputs.hour();
    inputs.with_more("small-logs.tar.gz", |add| {
        for number in 0..LOGS {
            let line = |line| {
                let (time, request) = (time(&hour, number + line), uid(number * 5 + line));
                format!("{time} level=info msg=\"served a request\" id={request} status=200\n")
            };
            let (team, pod) = (number / PODS_PER_NAMESPACE, scrambled(number));
            let path = format!("namespaces/team-{team}/pods/app-{pod:x}/app/app/logs/current.log");
            add(&path, (0..5).map(line).collect::<String>().as_bytes());
        }
    })
}

/// Replicas of each running pod of the gather in turn, with their own names, ids, nodes, addresses
/// and times.
pub fn pods<const COUNT: usize>(inputs: &Inputs) -> PathBuf {
    inputs.with_more(&format!("pods-{COUNT}.tar.gz"), |add| {
        let (templates, hour) = (pod_templates(inputs), inputs.hour());
        for first in (0..COUNT).step_by(PODS_PER_NAMESPACE) {
            let team = format!("team-{}", first / PODS_PER_NAMESPACE);
            let pod = |number: usize| {
                let fill = |piece: &String| match piece.as_str() {
                    "name" => format!("app-{}-{:x}", number / REPLICAS, scrambled(number)),
                    "namespace" => team.clone(),
                    "uid" => uid(number),
                    "node" => format!("node-{}", number % NODES),
                    "address" => format!("10.128.{}.{}", number / 250, number % 250),
                    "time" => time(&hour, number),
                    "volume" => format!("kube-api-access-{number:05}"),
                    text => text.into(),
                };
                templates[number / REPLICAS % templates.len()].iter().map(fill).collect()
            };
            let pods = list("Pod", (first..first + PODS_PER_NAMESPACE).map(pod));
            add(&format!("namespaces/{team}/core/pods.yaml"), pods.as_bytes());
        }
    })
}

/// Each is a list's item, cut into text and the names of the holes in it.
fn pod_templates(inputs: &Inputs) -> Vec<Vec<String>> {
    let holes = [
        (r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", "~~time~~"),
        (r"\b10\.\d+\.\d+\.\d+\b", "~~address~~"),
        (r"kube-api-access-\w{5}", "~~volume~~"),
    ];
    let holes = holes.map(|(pattern, hole)| (Regex::new(pattern).expect("it is valid"), hole));
    let template = |mut pod: serde_yaml::Value| {
        for field in ["name", "namespace", "uid"] {
            pod["metadata"][field] = format!("~~{field}~~").into();
        }
        pod["spec"]["nodeName"] = "~~node~~".into();
        let text = dump(&[pod].into_iter().collect());
        let text = holes
            .iter()
            .fold(text, |text, (pattern, hole)| pattern.replace_all(&text, *hole).into_owned());
        text.split("~~").map(String::from).collect()
    };
    let pods = inputs.texts(|path| path.contains("/pods/") && path.ends_with(".yaml")).map(yaml);
    pods.filter(|pod| pod["status"]["phase"] == "Running").map(template).collect()
}

/// One node's kubelet asks again and again, and every third request is approved.
pub fn requests(inputs: &Inputs) -> PathBuf {
    let hour = inputs.hour();
    let request = |number: usize| {
        let conditions =
            if number.is_multiple_of(3) { "[{type: Approved, status: 'True'}]" } else { "[]" };
        format!(
            "- apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata:
    creationTimestamp: \"{}\"
    name: csr-{number}
  spec:
    signerName: kubernetes.io/kubelet-serving
    username: system:node:node-0
  status:
    conditions: {conditions}
",
            time(&hour, number * 3600 / REQUESTS)
        )
    };
    inputs.with_more("requests.tar.gz", |add| {
        let requests = list("CertificateSigningRequest", (0..REQUESTS).map(request));
        let path = "cluster-scoped-resources/certificates.k8s.io/certificatesigningrequests.yaml";
        add(path, requests.as_bytes());
    })
}

fn list(kind: &str, items: impl Iterator<Item = String>) -> String {
    let (opening, ending) = ("apiVersion: v1\nitems:\n".to_owned(), format!("kind: {kind}List\n"));
    [opening].into_iter().chain(items).chain([ending]).collect()
}

fn time(hour: &str, second: usize) -> String {
    format!("{hour}:{:02}:{:02}Z", second / 60 % 60, second % 60)
}

/// Generated names and ids do not compress, and do not sort in the order of their making.
fn scrambled(number: usize) -> u64 {
    (number as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

fn uid(number: usize) -> String {
    let bits = scrambled(number);
    format!("{:08x}-0000-4000-8000-{:012x}", bits >> 32, bits & 0xffff_ffff_ffff)
}
