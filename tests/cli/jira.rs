//! The Jira recipe, run with the real `curl` against a mock of each kind of Jira on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Command, Output};
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

use crate::support::{BINARY, Scratch, crashed_pod, report};

/// `ops@example.com:token`
const BASIC: &str = "Basic b3BzQGV4YW1wbGUuY29tOnRva2Vu";

/// Refuses what the real one is known to refuse.
#[derive(Default)]
struct Jira {
    is_cloud: bool,
    /// Each ticket's fields, with its `comments`.
    tickets: Vec<Value>,
}

impl Jira {
    fn start(is_cloud: bool) -> (String, Arc<Mutex<Self>>) {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/", listener.local_addr().unwrap());
        let jira = Arc::new(Mutex::new(Self { is_cloud, ..Self::default() }));
        let served = Arc::clone(&jira);
        std::thread::spawn(move || {
            listener.incoming().for_each(|stream| served.lock().unwrap().serve(&stream.unwrap()));
        });
        (url, jira)
    }

    fn serve(&mut self, mut stream: &TcpStream) {
        let mut reader = BufReader::new(stream);
        let lines = reader.by_ref().lines().map(Result::unwrap);
        let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
        let header = |name| head.iter().find_map(|line| line.strip_prefix(name)).unwrap();
        let length = header("Content-Length: ").parse().unwrap();
        let body = serde_json::from_reader(reader.take(length)).unwrap();
        let login = if self.is_cloud { BASIC } else { "Bearer token" };
        let (status, reply) = match header("Authorization: ") == login {
            true => self.answer(head[0].trim_end_matches(" HTTP/1.1"), &body),
            false => (401, json!({"errorMessages": ["Log in first"]})),
        };
        write!(stream, "HTTP/1.1 {status} \r\nConnection: close\r\n\r\n{reply}").unwrap();
    }

    fn answer(&mut self, request: &str, body: &Value) -> (u16, Value) {
        let (api, search) =
            if self.is_cloud { ("/rest/api/3/", "search/jql") } else { ("/rest/api/2/", "search") };
        let is_cloud = self.is_cloud;
        let is_text = |text: &Value| {
            text.to_string().len() < 32_767
                && if is_cloud { text["type"] == "doc" } else { text.is_string() }
        };
        let is_summary = |text: &str| (1..255).contains(&text.len()) && !text.contains('\n');
        let (fields, call) = (&body["fields"], request.replacen(api, "", 1));
        let number = call.split(['-', '/']).find_map(|part| part.parse::<usize>().ok());
        match (call.split_once(' ').unwrap(), number) {
            (("POST", path), None) if path == search => {
                let jql = body["jql"].as_str().unwrap();
                assert!(jql.starts_with(r#"project = "OPS" AND labels in ("mdfp-"#), "{jql}");
                let is_asked = |label: &Value| jql.contains(&label.to_string());
                let mut labels =
                    self.tickets.iter().map(|ticket| ticket["labels"].as_array().unwrap());
                let found = labels.position(|labels| labels.iter().any(is_asked));
                (
                    200,
                    json!({"issues": Vec::from_iter(found.map(|at| json!({"key": format!("OPS-{at}")})))}),
                )
            }
            (("POST", "issue"), _)
                if is_text(&fields["description"])
                    && fields["summary"].as_str().is_some_and(is_summary) =>
            {
                self.tickets.push(fields.clone());
                (201, json!({"key": format!("OPS-{}", self.tickets.len() - 1)}))
            }
            (("POST", path), Some(at)) if path.ends_with("/comment") && is_text(&body["body"]) => {
                self.tickets[at]["comment"] = body["body"].clone();
                (201, json!({}))
            }
            (("PUT", _), Some(at)) => {
                let labels = self.tickets[at]["labels"].as_array_mut().unwrap();
                for change in body["update"]["labels"].as_array().unwrap() {
                    labels.retain(|label| *label != change["remove"]);
                    labels.extend(change.get("add").cloned());
                }
                (200, json!({}))
            }
            _ => (400, json!({"errorMessages": [request]})),
        }
    }
}

fn recipe(kind: &str, url: &str, token: &str, input: &str) -> Output {
    let folder = Path::new(BINARY).parent().unwrap().display();
    let mut script = Command::new("contrib/jira-ticket.sh");
    script.args([kind, input]).env("PATH", format!("{folder}:{}", std::env::var("PATH").unwrap()));
    script.envs([("JIRA_URL", url), ("JIRA_TOKEN", token), ("no_proxy", "127.0.0.1")]);
    script.envs([("JIRA_PROJECT", "OPS"), ("JIRA_EMAIL", "ops@example.com")]).output().unwrap()
}

#[test]
#[ignore = "needs curl and jq"]
fn each_problem_gets_one_ticket_on_cloud_and_on_data_center() {
    let scratch = Scratch::new();
    let moon = scratch.file("moon", crashed_pod("a-0", "Error: the moon is \"full\""));
    let tide = scratch.file("tide", crashed_pod("a-0", "Error: the tide will not turn"));
    let [old, new] = [&moon, &tide].map(|input| report([input])["findings"][0].clone());
    for kind in ["cloud", "data-center"] {
        let (url, jira) = Jira::start(kind == "cloud");
        jira.lock().unwrap().tickets.push(json!({"labels": old["formerly"]}));
        let key = |input| {
            let ran = recipe(kind, &url, "token", input);
            assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
            String::from_utf8(ran.stdout).unwrap()
        };
        let keys = [&moon, &tide, &tide, "testdata/healthy"].map(key);
        assert_eq!(keys, ["OPS-0\n", "OPS-1\n", "OPS-1\n", ""]);

        let refused = recipe(kind, &url, "wrong", &tide);
        assert!(!refused.status.success());
        assert!(String::from_utf8_lossy(&refused.stderr).contains("Log in first"));

        let tickets = jira.lock().unwrap().tickets.clone();
        let [adopted, filed] = &tickets[..] else { panic!("{tickets:?}") };
        assert_eq!(adopted["labels"], json!([old["fingerprint"]]));
        assert_eq!(filed["labels"], json!([new["fingerprint"], new["id"]]));
        assert_eq!(filed["summary"], new["headline"]);
        assert!(filed["comment"].to_string().contains("the tide will not turn"));
    }
}
