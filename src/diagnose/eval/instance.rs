//! Judges one item of a rule's `for_each`.

use super::place::{Grounds, Place};
use super::{bugs, evidence};
use crate::base::time::Time;
use crate::catalog::expr::{Env, Expr, Fault, Row, Template, Val};
use crate::catalog::{Role, Rule};
use crate::cluster::hit::Hit;
use crate::cluster::model::Layer;
use crate::report::{Bug, Confidence, Evidence, Scope, Severity, Subject};

/// What describing and keeping an instance costs, beyond its expressions.
const STEPS: u64 = 200;

/// One occurrence of a problem.
#[derive(Debug)]
pub(super) struct Instance {
    pub(super) key: String,
    /// What tells it from other problems of its key. It is empty if nothing does.
    pub(super) split: String,
    pub(super) severity: Severity,
    pub(super) active: bool,
    pub(super) message: String,
    pub(super) culprit: Option<String>,
    pub(super) remediation: String,
    pub(super) place: Place,
    pub(super) scope: Scope,
    /// The lowest among its entities.
    pub(super) layer: Layer,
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
    env.budget.spend(STEPS)?;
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
    let render = |template: &Template| template.render(env);
    let message = render(&rule.message)?;
    let hit = items.iter().find_map(Row::hit);
    let evidence = cite(hit, &cited, env, &message);
    let place = locate(rule, &items, &rows(&cited), &evidence, env)?;
    let layers = place.entities.iter().map(|entity| entity.layer(env.world));
    let mut instance = Instance {
        key: without_node_names(&render(&rule.key)?, env),
        split: split(rule, env)?,
        severity: severity(rule, env)?,
        active: hit.is_none_or(|hit| hit.active) && !env.holds(rule.recovered_when.as_ref())?,
        culprit: culprit(rule, env)?,
        remediation: render(&rule.remediation)?,
        scope: place.scope(env.world),
        layer: layers.min().unwrap_or(Layer::Resource),
        place,
        evidence,
        message,
        bugs,
        first: None,
        last: None,
        onset: None,
        count: hit.map_or(1, |hit| hit.count),
    };
    date(&mut instance, rule, hit, env)?;
    if is_at_most_a_warning(&instance, rule, env) {
        instance.severity = instance.severity.min(Severity::Warning);
    }
    Ok((!is_bygone(&instance, rule, env)).then_some(instance))
}

fn split(rule: &Rule, env: &Env) -> Result<String, Fault> {
    let values = values(&rule.split_by, env)?;
    let known = values.iter().filter(|value| !value.is_null()).map(ToString::to_string);
    Ok(without_node_names(known.collect::<Vec<_>>().join(" ").trim(), env))
}

/// A key goes into the fingerprint, and an error's target may be a node of any name.
fn without_node_names(key: &str, env: &Env) -> String {
    let objects = &env.world.snapshot.objects;
    let is_node = |word: &str| {
        objects.named("Node", None, objects.node_name(word)).iter().any(|node| node.group == "core")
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

fn culprit(rule: &Rule, env: &Env) -> Result<Option<String>, Fault> {
    let named = values(rule.culprit.as_slice(), env)?.pop().filter(|value| !value.is_null());
    Ok(named.map(|value| value.masked().to_string()))
}

fn severity(rule: &Rule, env: &Env) -> Result<Severity, Fault> {
    for (severity, clause) in &rule.severity_when {
        if env.holds(Some(clause))? {
            return Ok(*severity);
        }
    }
    Ok(rule.severity)
}

fn cite(hit: Option<&Hit>, cited: &[Val], env: &Env, message: &str) -> Vec<Evidence> {
    let mut all = Vec::new();
    evidence::add_new(&mut all, hit.iter().flat_map(|hit| hit.evidence.clone()));
    evidence::add_new(&mut all, cited.iter().flat_map(|value| evidence::of(value, message)));
    if all.is_empty() {
        all.extend(env.items().last().into_iter().flat_map(|item| evidence::of(item, message)));
    }
    all
}

/// Subjects are what the rule names, or else its outermost item, or else what it cites.
fn locate<'a>(
    rule: &Rule,
    items: &[Row<'a>],
    cited: &[Row<'a>],
    evidence: &[Evidence],
    env: &Env<'a>,
) -> Result<Place, Fault> {
    let is_subject_text = |value: &Val| value.as_str().is_some_and(|text| text.contains('/'));
    let each = values(&rule.subjects, env)?.into_iter().flat_map(|value| match value {
        Val::List(list) => list.items.to_vec(),
        other => vec![other],
    });
    let (texts, others): (Vec<Val>, Vec<Val>) = each.partition(is_subject_text);
    let named: Vec<Subject> =
        texts.iter().filter_map(|text| parse_subject(text.as_str()?)).collect();
    let basis = if items.is_empty() { cited } else { items };
    let stated = rows(&others);
    let about = match stated.is_empty() && named.is_empty() {
        true => items.get(..1).unwrap_or(cited),
        false => &stated,
    };
    Ok(Place::of(rule, Grounds { about, named, basis, cited, evidence }, env.world))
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
    let is_transition = |quote: &&Evidence| quote.line.is_none() && quote.text.contains('=');
    let transitions = instance.evidence.iter().filter(is_transition).filter_map(|quote| quote.time);
    let observed = match hit {
        Some(hit) => hit.first.filter(|_| hit.knows_onset),
        None => transitions.min(),
    };
    instance.onset = stated.or(observed);
    instance.first = instance.onset.or(hit.and_then(|hit| hit.first));
    instance.last = match hit {
        Some(hit) => hit.last,
        // A step or a test failed at one moment, and does not go on failing.
        None if instance.active && !instance.place.is_of_job() => env.world.snapshot.clock.now(),
        None => instance.evidence.iter().filter_map(|quote| quote.time).max(),
    };
    Ok(())
}

/// The user's workloads never decide the verdict, unless the user's own rule says so. General
/// rules give at most warnings about add-ons too, and early in an install.
fn is_at_most_a_warning(instance: &Instance, rule: &Rule, env: &Env) -> bool {
    let (snapshot, grace) = (env.world.snapshot, &env.world.topology.grace);
    let install_age =
        snapshot.clock.age(snapshot.facts.started).filter(|_| snapshot.facts.is_installing());
    let is_general = rule.role != Role::Cause;
    rule.origin.is_built_in
        && (instance.scope == Scope::Workload
            || (is_general && instance.scope == Scope::AddOn)
            || (is_general && install_age.is_some_and(|age| age < grace.install.0)))
}

/// Only specific causes are worth hearing of once they are over, and not those of the install.
fn is_bygone(instance: &Instance, rule: &Rule, env: &Env) -> bool {
    let installed = env.world.snapshot.facts.installed;
    let was_install_noise =
        instance.last.zip(installed).is_some_and(|(last, installed)| last <= installed);
    !instance.active && (rule.role < Role::Class || was_install_noise)
}
