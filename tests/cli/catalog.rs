//! The built-in rules, and users' own.

use std::fs;

use crate::support::{RULE_HEAD, Scratch, report, run};

#[test]
fn every_built_in_rule_passes_its_own_cases() {
    let tested = run(["rules", "test", "--strict"]);
    assert_eq!(tested.code, 0, "{}{}", tested.stdout, tested.stderr);
}

#[test]
fn the_index_of_rules_is_current() {
    let generated = run(["rules", "list", "--format", "markdown"]).stdout;
    let advice = "run: cargo run -- rules list --format markdown > docs/rules.md";
    assert!(fs::read_to_string("docs/rules.md").unwrap() == generated, "{advice}");
}

#[test]
fn every_built_in_rule_is_filed_under_its_component_and_fits_the_schema() {
    let schema = jsonschema::validator_for(&run(["schema", "rule"]).json()).unwrap();
    for rule in run(["rules", "list", "-f", "json"]).json().as_array().unwrap() {
        let path = format!(
            "rules/{}/{}.yaml",
            rule["component"].as_str().unwrap(),
            rule["id"].as_str().unwrap()
        );
        let file: serde_json::Value =
            serde_yaml::from_str(&fs::read_to_string(&path).unwrap()).unwrap();
        schema.validate(&file).unwrap_or_else(|error| panic!("{path}: {error}"));
    }
}

#[test]
fn a_rule_sees_fields_that_it_does_not_name() {
    let scratch = Scratch::new();
    let node = "apiVersion: v1\nkind: Node\nmetadata: {name: n, labels: {a: '1', template: big}}\n\
                status: {images: []}\n";
    let rule = "inputs: {nodes: {objects: Node}}\nfor_each: {node: nodes}\nwhen: ['true']\n\
                message: '{{ size(node.metadata.labels) }} and {{ size(node.status) }}'\n";
    let rule = scratch.file("mine.yaml", format!("{RULE_HEAD}{rule}"));
    let report = report(["--rules", &rule, &scratch.file("node.yaml", node)]);
    let mine = report["findings"].as_array().unwrap().iter().find(|found| found["rule"] == "mine");
    assert_eq!(mine.unwrap()["message"], "2 and 1");
}

#[test]
fn a_rule_over_its_budget_is_broken_and_the_rest_still_run() {
    let scratch = Scratch::new();
    let rule = "inputs: {all: {objects: ClusterOperator}}\n\
                let: {big: 'all.map(a, all.map(b, all.map(c, all)))'}\nfor_each: {a: all}\n\
                when: all.exists(b, size([big, a, b]) == 0)\nmessage: M\n";
    let operator = |n| format!("---\nkind: ClusterOperator\nmetadata: {{name: o{n}}}\n");
    let more = scratch.file("more.yaml", String::from_iter((0..20).map(operator)));
    let rule = scratch.file("mine.yaml", format!("{RULE_HEAD}{rule}"));
    let report = report(["--rules", &rule, "testdata/stuck-update", &more]);
    let rules = report["coverage"]["rules"].as_array().unwrap();
    let broken = Vec::from_iter(rules.iter().filter(|rule| rule["outcome"] == "broken"));
    assert!(broken.len() == 1 && broken[0]["rule"] == "mine", "{broken:?}");
    assert!(broken[0]["reason"].as_str().unwrap().contains("exceeds its budget"));
    assert_eq!(report["findings"][0]["bugs"][0]["id"], "BZ-1812860");
}

#[test]
fn show_gives_the_remedy_and_the_bug() {
    let shown = run(["rules", "show", "etcd-member-ip-migration-failed"]).stdout;
    assert!(shown.contains("etcdctl member list") && shown.contains("show_bug.cgi?id=1812860"));
    assert!(
        run(["rules", "show", "node-not-redy"]).stderr.contains("did you mean `node-not-ready`?")
    );
}

#[test]
fn the_example_in_the_manual_passes_its_cases_and_runs() {
    let manual = fs::read_to_string("docs/writing-rules.md").unwrap();
    let scratch = Scratch::new();
    scratch.file(
        "mine/widget.yaml",
        manual.split("```yaml\n").nth(1).unwrap().split("```").next().unwrap(),
    );
    let rules = scratch.path("mine");
    assert_eq!(run(["rules", "test", &rules]).stdout, "rules: 1 passed, 0 failed\n");

    scratch.file(
        "g/namespaces/widgets/pods/p/operator/operator/logs/current.log",
        "lost lease a for good\n",
    );
    assert_eq!(
        report(["--rules", &rules, &scratch.path("g")])["findings"][0]["rule"],
        "widget-lease-lost"
    );
}

const PODS: &str = "inputs: {pods: {objects: Pod}}\nfor_each: {pod: pods}\nmessage: M\n";
const TEXT: &str = "signature: {pattern: boom, in: [{unit: crio}]}\n";

#[test]
fn each_mistake_in_a_rule_gets_its_line_and_advice() {
    let mistakes = [
        format!("{TEXT}explians: [a]\n"),
        format!("{TEXT}explains: [node-not-redy]\n"),
        format!("{TEXT}message: '{{{{ hit.nod }}}}'\n"),
        format!("{TEXT}key: '{{{{ hit.captures.api }}}}'\n"),
        format!("{TEXT}bugs:\n  - {{id: BZ-1, affects: {{running: 4.10}}}}\n"),
        format!("{TEXT}bugs:\n  - {{id: BZ-1, affects: {{running: '>=4.12 <4.10'}}}}\n"),
        format!("{TEXT}bugs: [{{id: '1812860'}}]\n"),
        format!("{PODS}when:\n  - pdo.ready()\n  - pod.redy()\n  - cluster.platfrom == 'AWS'\n"),
        format!("{PODS}when:\n  - !pod.ready()\n"),
        format!("{PODS}when: pod.ready( &&\n"),
        format!("{PODS}when: cluster.version >= '4.10'\n"),
        format!("{PODS}when: lasted(pod.metadata.creationTimestamp, 'ten minutes')\n"),
        "signature: {pattern: 'failed (to', in: [{unit: crio}]}\n".into(),
        "signature: {pattern: boom, in: [{operator: ectd}]}\n".into(),
        "signature: {pattern: boom, in: [{unit: crio, kind: Pod}]}\n".into(),
        format!("{TEXT}tables: {{advice: [a]}}\nmessage: '{{{{ hit.text.lookup(advice) }}}}'\n"),
        format!(
            "{TEXT}tables: {{advice: {{(: a}}}}\nmessage: '{{{{ hit.text.lookup(advice) }}}}'\n"
        ),
        "inputs: {nets: {objects: Network}}\nwhen: nets.size() > 0\nmessage: M\n".into(),
    ];
    let complaint = |body: &String| {
        let scratch = Scratch::new();
        let path = scratch.file("mine.yaml", format!("{RULE_HEAD}{body}"));
        let ran = run(["rules", "check", &scratch.path("")]);
        assert_eq!(ran.code, 2, "{body}");
        ran.stderr.replace(&path, "mine.yaml")
    };
    insta::assert_snapshot!(mistakes.iter().map(complaint).collect::<Vec<_>>().join("\n"));
}

#[test]
fn a_misspelt_field_and_a_missing_near_miss_fail_the_rules_test() {
    let case = "cases: [{name: n, expect: found, objects: [{kind: Pod, metadata: {name: p}, status: {phase: Failed}}]}]";
    let scratch = Scratch::new();
    scratch.file(
        "mine.yaml",
        format!("{RULE_HEAD}{PODS}when: pod.status.phaze != 'Running'\n{case}\n"),
    );
    let ran = run(["rules", "test", &scratch.path("")]);
    assert_eq!(ran.code, 1);
    assert!(
        ran.stdout.contains("`status.phaze`") && ran.stdout.contains("no near miss"),
        "{}",
        ran.stdout
    );
}

#[test]
fn fields_that_a_misspelt_one_kept_from_being_read_are_not_blamed() {
    let case = "cases: [{name: n, expect: found, objects: [{kind: Pod, metadata: {name: p}}]}]";
    let scratch = Scratch::new();
    scratch.file("mine.yaml", format!("{RULE_HEAD}{PODS}when: [pod.kimd, pod.metadata]\n{case}\n"));
    let said = run(["rules", "test", &scratch.path("")]).stdout;
    assert!(said.contains("`kimd`") && !said.contains("`metadata`"), "{said}");
}

#[test]
fn a_rule_that_goes_wrong_is_broken_and_spares_the_others() {
    let scratch = Scratch::new();
    scratch.file("mine.yaml", format!("{RULE_HEAD}when: 1 + 1\nmessage: M\n"));
    let report = report(["--rules", &scratch.path(""), "testdata/stuck-update"]);
    let own =
        report["coverage"]["rules"].as_array().unwrap().iter().find(|rule| rule["rule"] == "mine");
    assert_eq!(own.unwrap()["outcome"], "broken");
    assert_eq!(report["findings"][0]["rule"], "etcd-member-ip-migration-failed");
}

#[test]
fn a_strict_test_names_each_clause_that_no_case_depends_on() {
    let rule = "\
applies: cluster.updating == false
when: [pod.status.phase == 'Failed', pod.metadata.name != 'spare']
severity_when: {critical: pod.metadata.name == 'vital'}
bugs: [{id: BZ-1, ruled_out_by: pod.metadata.name == 'vital'}]
cases:
";
    let case = |name: &str, phase: &str, expects: &str| {
        let pod = format!("{{kind: Pod, metadata: {{name: {name}}}, status: {{phase: {phase}}}}}");
        format!("  - {{name: {name}, objects: [{pod}], expect: {expects}}}\n")
    };
    let weak = case("a", "Failed", "found") + &case("b", "Running", "clear");
    let scratch = Scratch::new();
    let path = scratch.file("mine.yaml", format!("{RULE_HEAD}{PODS}{rule}{weak}"));
    assert_eq!(run(["rules", "test", &path]).stdout, "rules: 1 passed, 0 failed\n");
    let ran = run(["rules", "test", "--strict", &path]);
    let keys = ran.stdout.split("no case depends on ").skip(1);
    let keys: Vec<_> = keys.filter_map(|rest| rest.split(':').next()).collect();
    assert_eq!(keys, ["applies", "when[1]", "severity_when.critical", "bugs[0].ruled_out_by"]);
    assert!(ran.code == 1 && ran.stdout.contains("`pod.metadata.name != 'spare'`"));

    let more = [
        case("spare", "Failed", "clear"),
        case("vital", "Failed", "found, severity: critical, bugs: {BZ-1: related}"),
        case("c", "Failed", "not_applicable, cluster: {version: 4.14.1, target: 4.14.2}"),
    ];
    scratch.file("mine.yaml", format!("{RULE_HEAD}{PODS}{rule}{weak}{}", more.concat()));
    assert_eq!(run(["rules", "test", "--strict", &path]).stdout, "rules: 1 passed, 0 failed\n");
}

#[test]
fn an_expression_past_a_limit_does_not_load_however_it_is_nested_or_chained() {
    let numbered = |count, line: fn(usize) -> String| (1..count).map(line).collect::<String>();
    let mut bodies = vec![
        format!(
            "let:\n  a0: 'true'\n{}when: a0",
            numbered(3000, |n| format!("  a{n}: a{}\n", n - 1))
        ),
        format!("for_each:\n{}", numbered(3000, |n| format!("  a{n}: '[1]'\n"))),
        format!("when: 'true'\nkey: '{{{{ 1{} }}}}'", " + 1".repeat(5000)),
        format!("when: '[1]{}'", ".map(a, [[[[[[[[a]]]]]]]])".repeat(60)),
    ];
    let chains =
        [" + 1", ".a", ".?a", "[0]", ".trim()", ".map(a, a)", " in []", " == 1", " ? 1 : 1"];
    for count in [300, 50_000] {
        bodies.extend(chains.map(|link| format!("when: '[1]{}'", link.repeat(count))));
        for (open, close) in
            [("(1 + ", ")"), ("[", "]"), ("{1: ", "}"), ("size(", ")"), ("!(", ")")]
        {
            bodies.push(format!("when: '{}1{}'", open.repeat(count), close.repeat(count)));
        }
    }
    bodies.push(format!("when: 'true{}'", " || true".repeat(5000)));
    let scratch = Scratch::new();
    for (index, body) in bodies.iter().enumerate() {
        scratch.file(&format!("{index}.yaml"), format!("{RULE_HEAD}message: M\n{body}\n"));
    }
    let ran = run(["rules", "check", &scratch.path("")]);
    assert_eq!(ran.code, 2);
    for index in 0..bodies.len() {
        let error = ran.stderr.lines().find(|line| line.contains(&format!("/{index}.yaml:")));
        assert!(error.is_some_and(|error| error.contains("limit")), "{index}: {error:?}");
    }
}

#[test]
fn an_expression_within_the_limits_runs() {
    let (sum, text) = (" + 1".repeat(245), "a.b(".repeat(2000));
    let clauses = format!("when:\n  - 0{sum} == 245\n  - size(r'{text}') == 8000\nmessage: M\n");
    let scratch = Scratch::new();
    let rule = scratch.file("mine.yaml", format!("{RULE_HEAD}{clauses}"));
    let ran = run(["explain", "mine", "-f", "json", "--rules", &rule, "testdata/healthy"]);
    assert_eq!(ran.json()["outcome"], "found");
}

#[test]
fn a_placeholder_names_the_thing_and_never_a_function() {
    let holes = "{{ pod.spec.nodeName.orValue('a') }} {{ namespaces_of('dns').first() }} \
                 {{ pods.first() }} {{ string(pod) }} {{ pod.kind.extract('a') }}";
    let head = RULE_HEAD.replace("remediation: R", &format!("remediation: \"{holes}\""));
    let scratch = Scratch::new();
    let rule = scratch.file("mine.yaml", format!("{head}{PODS}"));
    let shown = run(["rules", "show", "mine", "-f", "json", "--rules", &rule]).json();
    assert_eq!(shown["remediation"], "<node> <namespace> <pods> <pod> <value>");
    let listed = run(["rules", "list", "-f", "json"]).stdout;
    assert!(["<orValue>", "<first>", "<extract>"].iter().all(|name| !listed.contains(name)));
}

#[test]
fn a_credential_stays_masked_when_a_rule_cuts_it_out_of_its_text() {
    let body = r#"
signature: {pattern: 'user=(?<user>\S+) password=(?<word>\S+)', in: [{unit: crio}]}
inputs: {maps: {objects: ConfigMap}}
let:
  joined: '"x" + hit.captures.word.lowerAscii()'
  data: maps.first().data
when:
  - hit.captures.word != "" && hit.captures.word.startsWith("hunter")
  - hit.captures != null && joined != "" && [hit.captures.word].join("") != ""
  - data.login.extract("=(.*)") != "" && data.login.split("=")[1] != "" && data.password != ""
evidence: data.login.extract("=(.*)")
message: '{{ hit.captures.user }} used {{ hit.captures.word }} {{ joined }}'
"#;
    let scratch = Scratch::new();
    let rule = scratch.file("mine.yaml", format!("{RULE_HEAD}{body}"));
    let line = "Mar 05 07:08:09 node-a crio[7]: login user=alice password=hunter2\n";
    let map = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a, namespace: b}\n\
               data: {login: password=hunter3, password: hunter4}\n";
    let inputs = [scratch.file("node.journal", line), scratch.file("map.yaml", map)];
    for command in [&["explain", "mine"][..], &["explain", "mine", "-f", "json"], &["analyze"]] {
        let shown = run([command, &["--rules", &rule, &inputs[0], &inputs[1]]].concat()).stdout;
        assert!(shown.contains("alice used [masked] [masked]"), "{shown}");
        assert!(
            ["hunter2", "hunter3", "hunter4"].iter().all(|word| !shown.contains(word)),
            "{shown}"
        );
    }
}
