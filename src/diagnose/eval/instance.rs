//! Judges one item of a rule's `for_each`.

use std::collections::BTreeSet;

use super::{bugs, evidence};
use crate::base::time::Time;
use crate::catalog::expr::{Env, Expr, Fault, Row, Val};
use crate::catalog::{Role, Rule};
use crate::cluster::hit::Hit;
use crate::report::{Bug, Confidence, Evidence, Severity, Subject};

/// One occurrence of a problem.
#[derive(Debug)]
pub(super) struct Instance {
    pub(super) key: String,
    pub(super) severity: Severity,
    pub(super) active: bool,
    pub(super) message: String,
    pub(super) remediation: String,
    pub(super) subjects: BTreeSet<Subject>,
    pub(super) nodes: BTreeSet<String>,
    pub(super) operators: BTreeSet<String>,
    pub(super) evidence: Vec<Evidence>,
    pub(super) bugs: Vec<Bug>,
    pub(super) first: Option<Time>,
    pub(super) last: Option<Time>,
    /// When it began, if that is known and not merely "by then".
    pub(super) onset: Option<Time>,
    pub(super) count: u64,
}

pub(super) fn of(rule: &Rule, env: &Env) -> Result<Option<Instance>, Fault> {
    if !env.all(&rule.when)? {
        return Ok(None);
    }
    let items = rows(env.items());
    let cited = values(&rule.evidence, env)?;
    let is_pasted = items.iter().chain(&rows(&cited)).any(|row| match row {
        Row::Object(object) => object.pasted_at.is_some(),
        Row::Hit(hit) => hit.pasted,
    });
    let bugs = bugs::of(rule, is_pasted, env)?;
    let is_claimed = bugs.iter().any(|bug| bug.confidence >= Confidence::Suspected);
    if rule.only_if_claimed && !is_claimed {
        return Ok(None);
    }
    let render = |template: &crate::catalog::expr::Template| template.render(env);
    let message = render(&rule.message)?;
    let hit =
        items.iter().find_map(|row| if let Row::Hit(hit) = row { Some(&**hit) } else { None });
    let mut instance = Instance {
        key: without_node_names(&render(&rule.key)?, env),
        severity: severity(rule, env)?,
        active: hit.is_none_or(|hit| hit.active) && !holds(rule.recovered_when.as_ref(), env)?,
        remediation: render(&rule.remediation)?,
        subjects: BTreeSet::new(),
        nodes: BTreeSet::new(),
        operators: BTreeSet::new(),
        evidence: cite(hit, &cited, env, &message),
        message,
        bugs,
        first: None,
        last: None,
        onset: None,
        count: hit.map_or(1, |hit| hit.count),
    };
    locate(&mut instance, rule, &items, &cited, env)?;
    date(&mut instance, rule, hit, env)?;
    if rule.role != Role::Cause && is_excused(&instance, env) {
        instance.severity = instance.severity.min(Severity::Warning);
    }
    Ok((!is_bygone(&instance, rule, env)).then_some(instance))
}

/// A key goes into the fingerprint, and an error's target may be a node of any name.
fn without_node_names(key: &str, env: &Env) -> String {
    let objects = &env.world.snapshot.objects;
    let is_node = |word: &str| {
        objects.named("Node", None, objects.node_name(word)).iter().any(|it| it.group == "core")
    };
    let is_break = |c: char| !c.is_alphanumeric() && !matches!(c, '-' | '.');
    let masked = |piece: &str| {
        let word = piece.trim_end_matches(is_break);
        if !word.is_empty() && is_node(word) {
            format!("#{}", &piece[word.len()..])
        } else {
            piece.to_owned()
        }
    };
    key.split_inclusive(is_break).map(masked).collect()
}

/// For clauses that only refine a finding: unknown counts as false.
pub(super) fn holds(clause: Option<&Expr>, env: &Env) -> Result<bool, Fault> {
    match clause.map(|clause| env.test(clause)) {
        None | Some(Err(Fault::Unknown(_))) => Ok(false),
        Some(answer) => answer,
    }
}

fn values<'a>(exprs: &[Expr], env: &Env<'a>) -> Result<Vec<Val<'a>>, Fault> {
    let answers = exprs.iter().map(|expr| env.value(expr));
    answers.filter(|answer| !matches!(answer, Err(Fault::Unknown(_)))).collect()
}

fn rows<'a>(values: &[Val<'a>]) -> Vec<Row<'a>> {
    let of = |value: &Val<'a>| match value {
        Val::List(list) => rows(&list.items),
        other => other.row().cloned().into_iter().collect(),
    };
    values.iter().flat_map(of).collect()
}

fn severity(rule: &Rule, env: &Env) -> Result<Severity, Fault> {
    for (severity, clause) in &rule.severity_when {
        if holds(Some(clause), env)? {
            return Ok(*severity);
        }
    }
    Ok(rule.severity)
}

fn cite(hit: Option<&Hit>, cited: &[Val], env: &Env, message: &str) -> Vec<Evidence> {
    let mut all: Vec<Evidence> = hit.iter().flat_map(|hit| hit.evidence.clone()).collect();
    all.extend(cited.iter().flat_map(|value| evidence::of(value, message)));
    if all.is_empty() {
        all.extend(env.items().last().into_iter().flat_map(|item| evidence::of(item, message)));
    }
    all
}

/// Subjects are what the rule names, or else its outermost item, or else what it cites.
fn locate(
    instance: &mut Instance,
    rule: &Rule,
    items: &[Row],
    cited: &[Val],
    env: &Env,
) -> Result<(), Fault> {
    let topology = env.world.topology;
    let named = values(&rule.subjects, env)?;
    let is_subject_text = |value: &&Val| value.as_str().is_some_and(|text| text.contains('/'));
    let (texts, others): (Vec<&Val>, Vec<&Val>) = named.iter().partition(is_subject_text);
    let mut about = rows(&others.into_iter().cloned().collect::<Vec<_>>());
    instance.subjects.extend(texts.into_iter().filter_map(|text| parse_subject(text.as_str()?)));
    if about.is_empty() && instance.subjects.is_empty() {
        about = items.first().map_or_else(|| rows(cited), |row| vec![row.clone()]);
    }
    for row in &about {
        instance.subjects.extend(row.subject());
        instance.nodes.extend(row.node().map(str::to_owned));
        if let Row::Hit(hit) = row {
            instance.operators.extend(hit.operator.clone());
        }
    }
    for subject in &instance.subjects {
        instance.operators.extend(topology.operator_for(subject).map(str::to_owned));
        instance.nodes.extend((subject.kind == "Node").then(|| subject.name.clone()));
    }
    if instance.operators.is_empty() && topology.operators.contains_key(&rule.component) {
        instance.operators.insert(rule.component.clone());
    }
    Ok(())
}

/// `Kind/name` or `Kind/namespace/name`, for something that was named but not collected.
fn parse_subject(text: &str) -> Option<Subject> {
    match *text.splitn(3, '/').collect::<Vec<_>>() {
        [kind, name] => Some(Subject::new(kind, None, name)),
        [kind, namespace, name] => Some(Subject::new(kind, Some(namespace), name)),
        _ => None,
    }
}

fn date(instance: &mut Instance, rule: &Rule, hit: Option<&Hit>, env: &Env) -> Result<(), Fault> {
    let stated = values(rule.since.as_slice(), env)?.pop().and_then(|since| since.as_time());
    let is_transition = |it: &&Evidence| it.line.is_none() && it.text.contains('=');
    let transitions = instance.evidence.iter().filter(is_transition).filter_map(|it| it.time);
    let observed = match hit {
        Some(hit) => hit.first.filter(|_| hit.knows_onset),
        None => transitions.min(),
    };
    instance.onset = stated.or(observed);
    instance.first = instance.onset.or(hit.and_then(|hit| hit.first));
    instance.last = match hit {
        Some(hit) => hit.last,
        None if instance.active => env.world.snapshot.clock.now(),
        None => instance.evidence.iter().filter_map(|it| it.time).max(),
    };
    Ok(())
}

/// General rules give at most warnings early in an install, and about add-ons.
fn is_excused(instance: &Instance, env: &Env) -> bool {
    let (snapshot, topology) = (env.world.snapshot, env.world.topology);
    let install_age =
        snapshot.clock.age(snapshot.facts.started).filter(|_| snapshot.facts.is_installing());
    let is_add_on =
        |it: &Subject| it.namespace.as_ref().is_some_and(|it| !topology.is_platform(it));
    install_age.is_some_and(|age| age < topology.grace.install.0)
        || (!instance.subjects.is_empty() && instance.subjects.iter().all(is_add_on))
}

/// Only specific causes are worth hearing of once they are over, and not those of the install.
fn is_bygone(instance: &Instance, rule: &Rule, env: &Env) -> bool {
    let installed = env.world.snapshot.facts.installed;
    let was_install_noise =
        instance.last.zip(installed).is_some_and(|(last, installed)| last <= installed);
    !instance.active && (rule.role < Role::Class || was_install_noise)
}
