//! What each of a rule's inputs asked for, and what it got.

use std::iter::once;

use super::answer::{Binding, MissingData, Sample, SampleStatus};
use crate::base::glob::Glob;
use crate::base::text::listed;
use crate::base::time::{Span, span};
use crate::catalog::expr::{Answer, Env, Fault, Row, Val};
use crate::catalog::plan::{Place, Plan};
use crate::catalog::{Input, Rule, Selector, Signature};
use crate::cluster::hit::{Gap, Hit};
use crate::cluster::world::World;
use crate::diagnose::eval::account::{self, Demand};
use crate::report::Evidence;

pub(super) fn of(rule: &Rule, plan: &Plan, env: &Env, most: usize) -> Vec<Binding> {
    let binding = |((name, input), answer): (&(String, Input), &Answer)| {
        let list = answer.as_ref().ok().map(Val::as_list);
        let gap = match answer {
            Err(Fault::Unknown(gap)) => Some(gap),
            _ => list.as_ref().and_then(|list| list.gap.as_ref()),
        };
        let mut binding = Binding {
            name: name.clone(),
            asks: Vec::new(),
            patterns: Vec::new(),
            count: list.as_ref().map(|list| list.items.len()),
            recovered: 0,
            fell_short: 0,
            samples: Vec::new(),
            partial: gap.map(|gap| missing_data(gap)),
        };
        match input {
            Input::Objects(selector) => {
                let items = list.iter().flat_map(|list| &list.items);
                binding.asks = selects(selector);
                binding.samples = items.filter_map(object_sample).take(most).collect();
            }
            Input::Text(signature) => add_text(&mut binding, signature, plan, env.world, most),
        }
        binding
    };
    rule.inputs.iter().zip(&env.inputs).map(binding).collect()
}

pub(super) fn missing_data(gap: &Gap) -> MissingData {
    let arguments = Vec::from_iter(gap.argument.as_deref());
    let collect = gap.collector.as_ref().map(|collector| collector.command_for(&arguments));
    MissingData { reason: gap.reason.clone(), collect }
}

fn object_sample(item: &Val) -> Option<Sample> {
    let Row::Object(object) = item.row()? else { return None };
    let evidence = Evidence {
        file: object.file.to_string(),
        line: object.pasted_at,
        object: Some(object.subject().to_string()),
        ..Evidence::default()
    };
    let status = SampleStatus::Selected;
    Some(Sample { status, why: None, count: None, first_seen: None, last_seen: None, evidence })
}

fn add_text(binding: &mut Binding, signature: &Signature, plan: &Plan, world: World, most: usize) {
    let clock = world.snapshot.clock;
    let sample = |status, why, hit: &Hit| {
        let quoted = hit.evidence.first().cloned().unwrap_or_default();
        Sample {
            status,
            why,
            count: Some(hit.count),
            first_seen: clock.shown(hit.first),
            last_seen: clock.shown(hit.last),
            evidence: Evidence { time: clock.shown(quoted.time), ..quoted },
        }
    };
    let hits = account::hits_and_clearings(signature, plan, world);
    let (active, recovered): (Vec<_>, Vec<_>) = hits.iter().partition(|(hit, _)| hit.active);
    let short = account::shortfalls(signature, plan, world);
    (binding.recovered, binding.fell_short) = (recovered.len(), short.len());
    for (hit, _) in active.iter().take(most) {
        binding.samples.push(sample(SampleStatus::Active, None, hit));
    }
    for (hit, is_cleared) in recovered.iter().take(most) {
        let why = why_recovered(hit, *is_cleared, signature, world);
        binding.samples.push(sample(SampleStatus::Recovered, Some(why), hit));
    }
    for (demand, hit) in short.iter().take(most) {
        let why = why_short(hit, *demand, signature);
        binding.samples.push(sample(SampleStatus::FellShort, Some(why), hit));
    }
    let watch = &plan.watches[signature.watch];
    binding.patterns = watch.patterns.iter().map(|pattern| pattern.source().into()).collect();
    binding.asks = watch.places.iter().map(place).chain(demands(signature, plan)).collect();
}

fn why_recovered(hit: &Hit, is_cleared: bool, signature: &Signature, world: World) -> String {
    let (snapshot, grace) = (world.snapshot, &world.topology.grace);
    let quiet_after = signature.quiet_after.unwrap_or(grace.quiet_after.0);
    let ended_with_install =
        hit.last.zip(snapshot.facts.installed).is_some_and(|(last, installed)| last <= installed);
    match snapshot.clock.age(hit.last) {
        _ if is_cleared => "a later line matches `cleared_by`".into(),
        _ if ended_with_install => "it stopped by the end of the install".into(),
        Some(age) if age > quiet_after => format!(
            "it stopped {} before collection, and `quiet_after` is {}",
            span(age),
            span(quiet_after)
        ),
        _ => "what it was about has since recovered".into(),
    }
}

fn why_short(hit: &Hit, demand: Demand, signature: &Signature) -> String {
    let lasted = hit.first.zip(hit.last).map_or(0, |(first, last)| last.since(first));
    let (count, at_least) = (hit.count, signature.at_least);
    match demand {
        Demand::AtLeast => format!("`at_least` is {at_least}, and this has {count}"),
        Demand::Within => {
            let within = span(signature.within.unwrap_or_default());
            format!("no {at_least} of these {count} are `within` {within}")
        }
        Demand::Lasting => {
            format!("`lasting` is {}, and this lasted {}", span(signature.lasting), span(lasted))
        }
    }
}

fn demands(signature: &Signature, plan: &Plan) -> impl Iterator<Item = String> {
    let watch = &plan.watches[signature.watch];
    let clearing = |id: usize| {
        let patterns = plan.watches[id].patterns.iter();
        listed(&patterns.map(|pattern| pattern.source()).collect::<Vec<_>>())
    };
    let quiet = |seconds| if seconds == Span::NEVER.0 { "never".into() } else { span(seconds) };
    let demands = [
        ("unless", watch.unless.as_ref().map(|pattern| pattern.source().to_owned())),
        ("followed_by", watch.followed_by.as_ref().map(|pattern| pattern.source().to_owned())),
        ("cleared_by", signature.cleared_by.map(clearing)),
        ("at_least", (signature.at_least > 1).then(|| signature.at_least.to_string())),
        ("within", signature.within.map(span)),
        ("lasting", (signature.lasting > 0).then(|| span(signature.lasting))),
        ("quiet_after", signature.quiet_after.map(quiet)),
    ];
    demands.into_iter().filter_map(|(key, value)| Some(format!("{key}: {}", value?)))
}

/// As a rule file spells it.
fn place(place: &Place) -> String {
    let parts = match place {
        Place::Status(status) => {
            let globs = [
                ("operator", status.operator.as_ref()),
                ("kind", status.kind.as_ref()),
                ("namespace", status.namespace.as_ref()),
                ("condition", status.condition.as_ref()),
            ];
            stated(globs)
                .chain(status.source.map(|source| format!("source: {}", source.word())))
                .collect()
        }
        Place::Logs(logs) => {
            let (pod, container) = (logs.pod.as_ref(), logs.container.as_ref());
            stated([("logs", Some(&logs.namespace)), ("pod", pod), ("container", container)])
                .collect()
        }
        Place::Unit { name, .. } => vec![format!("unit: {name}")],
        Place::File(glob) => vec![format!("file: {}", glob.as_str())],
    };
    format!("in {{{}}}", parts.join(", "))
}

fn selects(selector: &Selector) -> Vec<String> {
    let group = selector.kind.group.iter().filter(|group| *group != "core");
    let kind = once(&selector.kind.name).chain(group).cloned().collect::<Vec<_>>().join(".");
    let globs = [("namespace", selector.namespace.as_ref()), ("name", selector.name.as_ref())];
    let labels = selector.labels.iter().map(|(key, value)| format!("{key}={}", value.as_str()));
    let complete = selector.complete.then(|| "complete: true".to_owned());
    once(format!("objects: {kind}")).chain(stated(globs)).chain(labels).chain(complete).collect()
}

fn stated<'g, const N: usize>(
    globs: [(&'g str, Option<&'g Glob>); N],
) -> impl Iterator<Item = String> {
    globs.into_iter().filter_map(|(key, glob)| Some(format!("{key}: {}", glob?.as_str())))
}
