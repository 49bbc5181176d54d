//! The built-in rules, and users' own.

use std::fs;

use crate::support::{RULE_HEAD, Scratch, report, run};

#[test]
fn every_built_in_rule_passes_its_own_cases() {
    let tested = run(["rules", "test"]);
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
