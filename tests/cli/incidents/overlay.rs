//! The files of `testdata/incidents/`, laid over one another and written out as a must-gather.

use std::collections::BTreeMap;
use std::fs;
use std::sync::LazyLock;

use must_diagnose::report::Report;
use must_diagnose::{Catalog, Input, Options, analyze};
use serde::Deserialize;
use serde_json::{Value, json};

use super::expectation::Expectation;
use crate::support::{Files, sample};

pub const COLLECTED_AT: &str = "2026-03-10T12:00:00Z";

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Overlay {
    #[serde(skip)]
    pub name: String,
    pub objects: Vec<Value>,
    pub remove: Vec<String>,
    /// By `namespace/pod/container`, with `/previous` for the instance before.
    pub logs: BTreeMap<String, String>,
    pub files: BTreeMap<String, String>,
    pub expect: Expectation,
    pub misses: Vec<String>,
}

static CATALOG: LazyLock<Catalog> = LazyLock::new(|| Catalog::load(&[]).unwrap());

pub static HEALTHY: LazyLock<Overlay> = LazyLock::new(|| Overlay::read("healthy"));

pub static INCIDENTS: LazyLock<Vec<Overlay>> = LazyLock::new(|| {
    let names = sample("incidents/faults").into_iter().map(|(path, _)| path.replace(".yaml", ""));
    names.map(|name| Overlay::read(&format!("faults/{name}"))).collect()
});

pub fn diagnose(files: Files) -> Report {
    diagnose_with(&CATALOG, files)
}

pub fn diagnose_with(catalog: &Catalog, files: Files) -> Report {
    analyze(catalog, &[Input::Files(files)], &Options::default()).unwrap()
}

impl Overlay {
    pub fn read(name: &str) -> Self {
        let text = fs::read_to_string(format!("testdata/incidents/{name}.yaml")).unwrap();
        let overlay = serde_yaml::from_str(&text).unwrap_or_else(|error| panic!("{name}: {error}"));
        Self { name: name.into(), ..overlay }
    }

    pub fn of(objects: impl IntoIterator<Item = Value>) -> Self {
        Self { objects: objects.into_iter().collect(), ..Self::default() }
    }

    pub fn under(&self, top: &Self) -> Self {
        let mut whole = self.clone();
        for object in &top.objects {
            let is_it = |known: &&mut Value| {
                let version = &object["apiVersion"];
                path(known) == path(object)
                    && (version.is_null() || known["apiVersion"] == *version)
            };
            match whole.objects.iter_mut().find(is_it) {
                Some(known) => patch(known, object),
                None => whole.objects.push(object.clone()),
            }
        }
        whole.objects.retain(|object| !top.remove.contains(&path(object)));
        whole.logs.extend(top.logs.clone());
        whole.files.extend(top.files.clone());
        whole
    }

    pub fn gather(&self) -> Files {
        let mut files = self.files.clone();
        files.insert("timestamp".into(), COLLECTED_AT.into());
        let mut lists = BTreeMap::<String, Vec<&Value>>::new();
        for object in &self.objects {
            lists.entry(list_file(object)).or_default().push(object);
        }
        for (file, items) in lists {
            files.insert(file, json!({"items": items, "kind": "List"}).to_string());
        }
        for (name, text) in &self.logs {
            let parts: Vec<&str> = name.split('/').chain(["current"]).collect();
            let [namespace, pod, container, instance, ..] = parts[..] else { panic!("{name}") };
            let folder = format!("namespaces/{namespace}/pods/{pod}/{container}/{container}");
            files.insert(format!("{folder}/logs/{instance}.log"), text.clone());
        }
        files.into_iter().map(|(file, text)| (file, text.into_bytes())).collect()
    }

    pub fn diagnose(&self) -> Report {
        diagnose(self.gather())
    }
}

/// `KIND/[NAMESPACE/]NAME`
pub fn path(object: &Value) -> String {
    let parts = [&object["kind"], &object["metadata"]["namespace"], &object["metadata"]["name"]];
    parts.into_iter().filter_map(Value::as_str).collect::<Vec<_>>().join("/")
}

fn list_file(object: &Value) -> String {
    let version = object["apiVersion"].as_str().unwrap_or_default();
    let group = version.split_once('/').map_or("core", |(group, _)| group);
    let kind = object["kind"].as_str().unwrap().to_lowercase();
    let plural = match kind.strip_suffix('y') {
        Some(stem) if !stem.ends_with('a') => format!("{stem}ies"),
        _ if kind.ends_with("ss") => format!("{kind}es"),
        _ => format!("{}s", kind.trim_end_matches('s')),
    };
    match object["metadata"]["namespace"].as_str() {
        Some(namespace) => format!("namespaces/{namespace}/{group}/{plural}.yaml"),
        None => format!("cluster-scoped-resources/{group}/{plural}.yaml"),
    }
}

fn patch(known: &mut Value, changes: &Value) {
    for (key, change) in changes.as_object().unwrap() {
        let identity = match key.as_str() {
            "conditions" => Some("type"),
            "containerStatuses" | "initContainerStatuses" => Some("name"),
            _ => None,
        };
        match (&mut known[key], change, identity) {
            (_, Value::Null, _) => _ = known.as_object_mut().unwrap().remove(key),
            (Value::Array(items), Value::Array(changes), Some(identity)) => {
                for change in changes {
                    match items.iter_mut().find(|item| item[identity] == change[identity]) {
                        Some(item) => patch(item, change),
                        None => items.push(change.clone()),
                    }
                }
            }
            (inner @ Value::Object(_), Value::Object(_), _) if key != "state" => {
                patch(inner, change)
            }
            (old, ..) => *old = change.clone(),
        }
    }
}
