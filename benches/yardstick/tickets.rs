//! A tracker's export, and a cluster whose errors its tickets quote. Both are made of the error
//! lines of a real gather, so that many tickets come close to each finding.

use std::io::{self, Write};

use serde_json::{Value, json};

const TICKETS: usize = 20_000;
const CRASHING_PODS: usize = 15;
const LONGEST_LINE: usize = 400;
/// A prime, so that neighbouring tickets quote different logs.
const STRIDE: usize = 7919;

pub fn errors(members: &[(String, Vec<u8>)]) -> Vec<&str> {
    let logs = members.iter().filter(|(path, _)| path.ends_with(".log"));
    let lines = logs.filter_map(|(_, log)| str::from_utf8(log).ok()).flat_map(str::lines);
    let messages = lines.filter_map(|line| Some(line.split_once(' ')?.1));
    messages.filter(|line| line.starts_with('E') && line.len() < LONGEST_LINE).collect()
}

/// As Jira Cloud gives it: a description of six lines and two comments of two, in ADF.
pub fn export(errors: &[&str], out: &mut dyn Write) -> io::Result<()> {
    let mut lines = (0..).map(|number| errors[number * STRIDE % errors.len()]);
    let mut document = |length| {
        let paragraph =
            |line| json!({"type": "paragraph", "content": [{"type": "text", "text": line}]});
        json!({"type": "doc", "version": 1, "content": Value::from_iter(lines.by_ref().take(length).map(paragraph))})
    };
    let issue = |number| {
        let comments =
            [(); 2].map(|()| json!({"author": {"displayName": "Ops"}, "body": document(2)}));
        json!({
            "self": format!("https://example.atlassian.net/rest/api/3/issue/{number}"),
            "key": format!("OPS-{number}"),
            "fields": {
                "summary": format!("Cluster {number} is unwell"),
                "status": {"name": "Open"},
                "description": document(6),
                "comment": {"comments": comments},
            },
        })
    };
    write!(out, "{}", json!({"issues": Value::from_iter((0..TICKETS).map(issue))}))
}

pub fn cluster(errors: &[&str], out: &mut dyn Write) -> io::Result<()> {
    let pod = |(number, error)| {
        json!({
            "apiVersion": "v1",
            "kind": "Pod",
            "metadata": {"name": "app", "namespace": format!("openshift-app-{number}")},
            "status": {"containerStatuses": [{
                "name": "app",
                "restartCount": 9,
                "state": {"waiting": {"reason": "CrashLoopBackOff"}},
                "lastState": {"terminated": {"exitCode": 1, "message": error}},
            }]},
        })
    };
    let chosen = errors.iter().step_by(errors.len().div_ceil(CRASHING_PODS));
    let items = Value::from_iter(chosen.enumerate().map(pod));
    write!(out, "{}", json!({"apiVersion": "v1", "kind": "List", "items": items}))
}
