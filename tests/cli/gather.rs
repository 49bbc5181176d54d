//! A small healthy must-gather to spoil, analyzed through the library so that tests share a catalog.

use std::sync::LazyLock;

use must_diagnose::report::{Finding, Report, Severity, Status};
use must_diagnose::{Catalog, Input, Options, analyze};
use serde_json::{Value, json};

use crate::inputs::file;
use crate::support::{Files, Scratch, sample};

/// The sample's day. It was gathered at 14:00.
pub const DAY: &str = "2019-05-23";
pub const NODES: [&str; 5] = ["master-0", "master-1", "master-2", "worker-0", "worker-1"];

#[derive(Clone)]
pub struct Gather(pub Files);

impl Gather {
    pub fn healthy() -> Self {
        Self(sample("healthy"))
    }

    pub fn with(self, path: &str, content: impl AsRef<[u8]>) -> Self {
        let Self(mut files) = self.without(path);
        files.push(file(path, content));
        Self(files)
    }

    /// Without the files whose paths hold this text.
    pub fn without(mut self, part: &str) -> Self {
        self.0.retain(|(path, _)| !path.contains(part));
        self
    }

    pub fn taken_at(self, time: &str) -> Self {
        self.with("timestamp", format!("{DAY} {time}:00.0 +0000 UTC m=+0.1\n"))
    }

    /// Changes the one object in each file whose path holds this text.
    pub fn edit(mut self, part: &str, change: impl Fn(&mut Value)) -> Self {
        for (_, content) in self.0.iter_mut().filter(|(path, _)| path.contains(part)) {
            let mut object: Value = serde_yaml::from_slice(content).unwrap();
            change(&mut object);
            *content = serde_yaml::to_string(&object).unwrap().into();
        }
        self
    }

    pub fn node_lost(self, name: &str, since: &str) -> Self {
        self.edit(&format!("nodes/{name}.yaml"), |node| {
            node["status"]["conditions"] = json!([{
                "type": "Ready", "status": "Unknown", "lastTransitionTime": at(since),
                "message": "Kubelet stopped posting node status.",
            }]);
        })
    }

    /// A pod with one container, which runs if it has no last words.
    pub fn pod(self, path: &str, node: &str, last_words: Option<&str>) -> Self {
        let [namespace, name, container] = path.split('/').collect::<Vec<_>>()[..] else {
            panic!("{path} is not namespace/pod/container");
        };
        let (ready, restarts, state) = match last_words {
            None => ("True", 0, json!({"running": {}})),
            Some(_) => ("False", 9, json!({"waiting": {"reason": "CrashLoopBackOff"}})),
        };
        let pod = json!({
            "apiVersion": "v1", "kind": "Pod", "metadata": {"name": name, "namespace": namespace},
            "spec": {"nodeName": node, "containers": [{"name": container}]},
            "status": {
                "phase": "Running",
                "conditions": [{"type": "Ready", "status": ready, "lastTransitionTime": at("13:00")}],
                "containerStatuses": [
                    {"name": container, "ready": ready == "True", "restartCount": restarts, "state": state},
                ],
            },
        });
        let folder = format!("namespaces/{namespace}/pods/{name}");
        let log = last_words.map(|words| format!("{} {words}\n", at("13:58"))).unwrap_or_default();
        self.with(&format!("{folder}/{name}.yaml"), pod.to_string())
            .with(&format!("{folder}/{container}/{container}/logs/current.log"), log)
    }

    pub fn report(&self) -> Report {
        report_of_all(&[&self.0])
    }
}

pub fn at(time: &str) -> String {
    format!("{DAY}T{time}:00Z")
}

/// Each is an input of its own.
pub fn report_of_all(inputs: &[&Files]) -> Report {
    static CATALOG: LazyLock<Catalog> = LazyLock::new(|| Catalog::load(&[]).unwrap());
    let scratch = Scratch::new();
    let input = |(position, files): (usize, &&Files)| {
        Input::Path(scratch.folder(&format!("input-{position}"), files).into())
    };
    let inputs: Vec<Input> = inputs.iter().enumerate().map(input).collect();
    analyze(&CATALOG, &inputs, &Options::default()).unwrap()
}

pub fn found<'a>(report: &'a Report, rule: &str) -> &'a Finding {
    let finding = report.findings.iter().find(|finding| finding.rule == rule);
    finding.unwrap_or_else(|| panic!("{rule} is not among {:#?}", report.findings))
}

/// The rules of the active warnings and errors.
pub fn alarms(report: &Report) -> Vec<&str> {
    let is_alarm = |own: &&Finding| own.status == Status::Active && own.severity > Severity::Info;
    report.findings.iter().filter(is_alarm).map(|finding| finding.rule.as_str()).collect()
}
