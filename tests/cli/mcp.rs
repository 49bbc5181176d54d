//! `mcp`: one conversation, held over bare pipes and through the official Python SDK.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::support::{BINARY, Scratch, run, sample, valid};

const LONGEST_REPLY: usize = 24_000;
const PASSWORD: &str = "hunter2hunter2";
const OUTSIDE: &str = "text of another customer";

/// A tool and its arguments.
type Call = (&'static str, Value);

/// What a call must give.
enum Reply {
    Says(&'static str),
    /// A failed result, which a model sees and can learn from.
    Refuses(&'static str),
    NoSuchTool,
}

/// Gives the input's path. Beside it lies a file that is no part of it.
fn input(scratch: &Scratch) -> String {
    let mut log: String = (1..=9000).map(|number| format!("request {number} served\n")).collect();
    log += &format!("login failed with password={PASSWORD} at 10.1.2.3\n");
    let mut files = sample("stuck-update");
    files.push(("namespaces/shop/pods/web-1/web/web/logs/current.log".into(), log.into()));
    let (folder, outside) = (scratch.folder("case", &files), scratch.file("outside.txt", OUTSIDE));
    #[cfg(unix)]
    std::os::unix::fs::symlink(outside, scratch.path("case/link.txt")).unwrap();
    folder
}

fn conversation(scratch: &Scratch) -> Vec<(Call, Reply)> {
    use Reply::{NoSuchTool, Refuses, Says};
    let outside = scratch.path("outside.txt");
    let show = |target: &str| ("show", json!({"target": target}));
    vec![
        (("diagnose", json!({})), Says("etcd-member-ip-migration-failed")),
        (("explain", json!({"rule": "operator-degraded"})), Says("ClusterOperator/etcd")),
        (("search", json!({"regex": "peer urls", "ignore_case": true})), Says("Peer URLs already")),
        (("search", json!({"regex": "request 7 ", "context": 1})), Says("request 8 served")),
        (("search", json!({"regex": "x", "node": ["nowhere"]})), Says("nowhere")),
        (show("co/etcd"), Says("kind: ClusterOperator")),
        (show("etcd.yaml:10"), Says("> 10 │")),
        (("timeline", json!({"since": "4h", "component": ["etcd"]})), Says("Peer URLs already")),
        (("bug", json!({"id": "BZ-1812860"})), Says("bugzilla.redhat.com")),
        // Credentials.
        (("search", json!({"regex": "login failed"})), Says("password=[masked]")),
        (("show", json!({"target": "Pod/shop/web-1", "logs": true})), Says("password=[masked]")),
        // Long answers.
        (show("current.log"), Says("lines left out here")),
        (("search", json!({"regex": "served", "limit": 0})), Says("9000 matches")),
        // Bad arguments.
        (("explain", json!({})), Refuses("missing field `rule`")),
        (("explain", json!({"rule": "operator-degarded"})), Refuses("operator-degraded")),
        (("search", json!({"regex": "("})), Refuses("unclosed group")),
        (("search", json!({"regex": "x", "limit": -1})), Refuses("-1")),
        (("search", json!({"regex": "x", "unit": ["a"], "namespace": ["b"]})), Refuses("not both")),
        (("timeline", json!({"since": "teatime"})), Refuses("teatime")),
        (("bug", json!({"id": "NOSUCH-1"})), Refuses("NOSUCH-1")),
        (("analyze", json!({})), NoSuchTool),
        // Other paths.
        (("diagnose", json!({"path": outside})), Refuses("unknown field `path`")),
        (
            ("search", json!({"regex": "text", "paths": [outside]})),
            Refuses("unknown field `paths`"),
        ),
        (("search", json!({"regex": "another customer"})), Says("No match")),
        (show(&outside), Refuses("the input has no")),
        (show("../outside.txt"), Refuses("the input has no")),
        (show("link.txt"), Refuses("the input has no")),
    ]
}

/// `client` starts the server with the arguments. It gives the responses to `tools/list` and to
/// each call.
fn converse(client: impl Fn(&[&str], &[Call]) -> Vec<Value>) {
    let scratch = Scratch::new();
    let (calls, expected): (Vec<_>, Vec<_>) = conversation(&scratch).into_iter().unzip();
    let responses = client(&[&input(&scratch)], &calls);
    assert_eq!(responses.len(), 1 + calls.len());

    let tools = responses[0]["result"]["tools"].as_array().unwrap();
    let names = Vec::from_iter(tools.iter().map(|tool| &tool["name"]));
    assert_eq!(names, ["diagnose", "explain", "search", "show", "timeline", "bug"]);
    for tool in tools {
        assert_eq!(tool["annotations"]["readOnlyHint"], true, "{tool}");
        assert!(tool["inputSchema"]["properties"].is_object(), "{tool}");
        jsonschema::validator_for(&tool["inputSchema"]).unwrap();
    }

    let report = valid(serde_json::from_str(text_of(&responses[1])).unwrap());
    assert_eq!(report["findings"][0]["bugs"][0]["id"], "BZ-1812860");
    for ((call, expected), response) in calls.iter().zip(expected).zip(&responses[1..]) {
        let (text, is_error) = (text_of(response), response["result"]["isError"] == true);
        let is_as_expected = match expected {
            Reply::Says(words) => !is_error && text.contains(words),
            Reply::Refuses(words) => is_error && text.contains(words),
            Reply::NoSuchTool => response["error"]["message"] == "there is no such tool",
        };
        assert!(is_as_expected, "{call:?}: {response}");
        assert!(text.len() <= LONGEST_REPLY, "{call:?}: {} bytes", text.len());
        assert!(!text.contains(PASSWORD) && !text.contains(OUTSIDE), "{call:?}: {text}");
    }
}

fn text_of(response: &Value) -> &str {
    response["result"]["content"][0]["text"].as_str().unwrap_or_default()
}

fn over_pipes(arguments: &[&str], calls: &[Call]) -> Vec<Value> {
    let mut command = Command::new(BINARY);
    command.arg("mcp").args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut server = command.spawn().unwrap();
    let mut requests = server.stdin.take().unwrap();
    let mut lines = BufReader::new(server.stdout.take().unwrap()).lines();
    let mut send = |id: Option<usize>, method: &str, params: Value| {
        let mut message = json!({"jsonrpc": "2.0", "method": method, "params": params});
        id.inspect(|id| message["id"] = json!(id));
        writeln!(requests, "{message}").unwrap();
        id.map(|id| {
            let response: Value = serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap();
            assert_eq!(response["id"], id, "{response}");
            response
        })
    };
    let client = json!({"name": "test", "version": "1"});
    let hello = json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client});
    let welcome = send(Some(0), "initialize", hello).unwrap();
    assert_eq!(welcome["result"]["serverInfo"]["name"], "must-diagnose");
    send(None, "notifications/initialized", json!({}));
    let mut responses = Vec::from_iter(send(Some(1), "tools/list", json!({})));
    for (id, (name, arguments)) in (2..).zip(calls) {
        responses.extend(send(
            Some(id),
            "tools/call",
            json!({"name": name, "arguments": arguments}),
        ));
    }
    drop(requests);
    assert!(lines.next().is_none() && server.wait().unwrap().success());
    responses
}

#[test]
fn every_tool_answers_over_pipes() {
    converse(over_pipes);
}

#[test]
#[ignore = "needs python3 with the package mcp"]
fn every_tool_answers_the_python_sdk_with_and_without_a_handshake() {
    for mode in ["auto", "legacy"] {
        converse(|arguments, calls| {
            let scratch = Scratch::new();
            let calls = std::fs::File::open(scratch.file("calls", json!(calls).to_string()));
            let mut client = Command::new("python3");
            client.args(["tests/cli/mcp_client.py", mode, BINARY, "mcp"]).args(arguments);
            let output = client.stdin(calls.unwrap()).stderr(Stdio::inherit()).output().unwrap();
            assert!(output.status.success(), "{mode}");
            serde_json::from_slice(&output.stdout).unwrap()
        });
    }
}

#[test]
fn anonymize_holds_for_what_is_looked_up() {
    let calls = [
        ("search", json!({"regex": "login failed"})),
        ("show", json!({"target": "current.log:9001"})),
    ];
    let scratch = Scratch::new();
    for response in &over_pipes(&["--anonymize", &input(&scratch)], &calls)[1..] {
        let text = text_of(response);
        assert!(text.contains("login failed") && !text.contains("10.1.2.3"), "{response}");
    }
}

#[test]
fn an_input_that_cannot_be_served_is_refused_at_the_start() {
    for (path, reason) in [("-", "is a pipe"), ("absent.tar.gz", "cannot open")] {
        let refused = run(["mcp", path]);
        assert!(refused.code == 2 && refused.stderr.contains(reason), "{}", refused.stderr);
    }
    let unused = run(["mcp", "testdata/stuck-update"]);
    assert_eq!((unused.code, unused.stdout.as_str()), (0, ""));
}
