//! Writes a case out as the files of a small must-gather.

use std::collections::BTreeMap;

use serde_json::json;

use super::fault::CaseFault;
use crate::base::time::{DAY, HOUR, Time};
use crate::base::value::Value;
use crate::catalog::plan::plural;
use crate::catalog::{Case, CaseCluster};
use crate::formats::archive::{Input, PIPED};

const DEFAULT_TIME: &str = "2024-03-05T12:00:00Z";

pub(super) fn inputs(case: &Case) -> Result<Vec<Input>, CaseFault> {
    let pasted = case.pasted.iter().map(|text| vec![(PIPED.to_owned(), text.clone().into_bytes())]);
    Ok([files(case)?].into_iter().chain(pasted).map(Input::Files).collect())
}

fn files(case: &Case) -> Result<Vec<(String, Vec<u8>)>, CaseFault> {
    let now = case.at.or(Time::parse(DEFAULT_TIME)).expect("the default is a time");
    let mut files = BTreeMap::from([("timestamp".to_owned(), now.to_string())]);
    let mut lists: BTreeMap<String, Vec<Value>> = BTreeMap::new();
    let is_given = |made: &Value| {
        case.objects
            .iter()
            .any(|given| given.get("kind") == made.get("kind") && path_of(given) == path_of(made))
    };
    let implied = case.cluster.iter().flat_map(|cluster| cluster_objects(cluster, now));
    for object in implied.filter(|made| !is_given(made)).chain(case.objects.iter().cloned()) {
        let path = path_of(&object).ok_or(CaseFault::NamelessObject)?;
        lists.entry(path).or_default().push(object);
    }
    for (path, items) in lists {
        files.insert(
            path,
            crate::formats::document::to_yaml(&Value::map([
                ("items", Value::list(items)),
                ("kind", "List".into()),
            ])),
        );
    }
    for (name, text) in &case.logs {
        let (namespace, pod, container, instance) = match *name.split('/').collect::<Vec<_>>() {
            [namespace, pod, container] => (namespace, pod, container, "current"),
            [namespace, pod, container, "previous"] => (namespace, pod, container, "previous"),
            _ => return Err(CaseFault::LogName(name.clone())),
        };
        let path = format!(
            "namespaces/{namespace}/pods/{pod}/{container}/{container}/logs/{instance}.log"
        );
        files.insert(path, text.clone());
    }
    files.extend(case.files.clone());
    Ok(files.into_iter().map(|(path, text)| (path, text.into_bytes())).collect())
}

fn path_of(object: &Value) -> Option<String> {
    object.text("metadata.name")?;
    let group = object
        .text("apiVersion")
        .and_then(|version| version.split_once('/'))
        .map_or("core", |halves| halves.0);
    let plural = plural(object.text("kind")?);
    Some(match object.text("metadata.namespace") {
        Some(namespace) => format!("namespaces/{namespace}/{group}/{plural}.yaml"),
        None => format!("cluster-scoped-resources/{group}/{plural}.yaml"),
    })
}

fn cluster_objects(cluster: &CaseCluster, now: Time) -> Vec<Value> {
    let completed = |version: &str, days_ago: i64| {
        let at = now.plus(-days_ago * DAY);
        json!({"state": "Completed", "version": version, "startedTime": at.plus(-HOUR), "completionTime": at})
    };
    let partial = |version: &str| json!({"state": "Partial", "version": version, "startedTime": now.plus(-2 * HOUR)});
    let history: Vec<_> = (cluster.target.iter().map(|target| partial(&target.0)))
        .chain(cluster.version.iter().map(|version| completed(&version.0, 30)))
        .chain(cluster.initial.iter().map(|initial| completed(&initial.0, 400)))
        .collect();
    let object = |kind: &str, name: &str, status| json!({"apiVersion": "config.openshift.io/v1", "kind": kind, "metadata": {"name": name}, "status": status});
    let objects = [
        history.first().map(|newest| {
            object(
                "ClusterVersion",
                "version",
                json!({"desired": {"version": newest["version"]}, "history": history}),
            )
        }),
        cluster.platform.as_ref().map(|platform| {
            object("Infrastructure", "cluster", json!({"platformStatus": {"type": platform}}))
        }),
        cluster
            .network_type
            .as_ref()
            .map(|network| object("Network", "cluster", json!({"networkType": network}))),
    ];
    objects.into_iter().flatten().filter_map(|object| serde_json::from_value(object).ok()).collect()
}
