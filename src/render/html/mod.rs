//! One self-contained page.
//!
//! Spyglass puts the page in a `srcdoc` attribute without escaping `&`, so entities are decoded
//! twice and escaping with them protects nothing. The page therefore holds no entity at all. The
//! report travels as JSON with `<`, `>` and `&` written as `\uXXXX`, and the script inserts it as
//! text nodes. `view.js` describes that JSON.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::console::Style;
use super::outline::{Outline, Tree};
use super::phrases;
use super::terminal::terminal;
use super::text::{inert, inert_lines, is_web_link, shorten, steps};
use crate::report::{Finding, Moment, MomentKind, Report, Scope};

const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = concat!(
    include_str!("dom.js"),
    include_str!("filter.js"),
    include_str!("findings.js"),
    include_str!("header.js"),
    include_str!("cluster.js"),
    include_str!("timeline.js"),
    include_str!("page.js"),
);

/// The tree is drawn no deeper than this.
const DEPTH: usize = 8;

pub(super) fn html(report: &Report) -> String {
    let data = super::json::escape(&view(report).to_string(), |c| "<>&".contains(c));
    format!(
        include_str!("page.html"),
        title = without_markup(&title(report)),
        style = STYLE,
        plain = without_markup(&terminal(report, &Style::PLAIN)),
        data = data,
        script = SCRIPT
    )
}

/// Look-alikes stand in for what cannot be escaped.
fn without_markup(text: &str) -> String {
    text.replace('<', "‹").replace('&', "＆")
}

/// A tab shows only the beginning, so what differs most between cases comes first.
fn title(report: &Report) -> String {
    const LONGEST_PART: usize = 120;
    let cause =
        Outline::of(report).causes.first().map(|tree| tree.root.headline_or_title().to_owned());
    let input = report
        .inputs
        .first()
        .and_then(|input| input.path.rsplit('/').find(|name| !name.is_empty()));
    let state = Some(report.verdict.state.to_string().to_uppercase());
    let gathered = report.cluster.gathered_at.map(phrases::minute);
    let parts = [cause.or(state), input.map(Into::into), report.cluster.version.clone(), gathered];
    let parts: Vec<_> = parts.iter().flatten().map(|part| shorten(part, LONGEST_PART)).collect();
    inert(&parts.join(" · ")).into()
}

fn view(report: &Report) -> Value {
    let outline = Outline::of(report);
    let timeline = linked_timeline(report);
    let trees = |trees: &[Tree]| Value::from_iter(trees.iter().map(|one| tree(one, &timeline)));
    let coverage = &report.coverage;
    let missing = coverage.missing.iter();
    let rules = coverage.rules.iter();
    let mut risks: Vec<_> = report.risks.iter().collect();
    risks.sort_by_key(|risk| risk.exposure);
    let mut view = json!({
        "state": report.verdict.state,
        "summary": report.verdict.summary,
        "facts": phrases::cluster_facts(report),
        "unchecked": phrases::unchecked(coverage),
        "job": report.job.as_ref().map(|job| json!({
            "name": phrases::job_name(job),
            "url": job.url.as_ref().filter(|url| is_web_link(url)),
            "facts": phrases::job_facts(job),
            "failedTests": job.failed_tests,
        })),
        "gatheredAt": report.cluster.gathered_at,
        "causes": trees(&outline.causes),
        "lesser": trees(&outline.lesser),
        "operators": report.operators,
        "nodes": report.nodes,
        "timeline": timeline,
        "risksTitle": phrases::RISKS_TITLE,
        "risks": Value::from_iter(risks.iter().map(|risk| json!({
            "exposure": phrases::exposure(risk),
            "name": risk.name,
            "url": risk.url.as_ref().filter(|url| is_web_link(url)),
            "versions": phrases::risk_versions(risk),
            "message": risk.message,
            "reason": risk.reason,
        }))),
        "tally": phrases::tally(coverage),
        "missing": Value::from_iter(
            missing.map(|m| json!({"text": phrases::missing(m), "collect": m.collect}))
        ),
        "gaps": phrases::gaps(coverage),
        "rules": Value::from_iter(rules.map(|rule| json!({
            "id": rule.rule, "outcome": phrases::outcome(rule.outcome), "reason": rule.reason,
        }))),
        "sources": sources(report),
    });
    make_inert(&mut view);
    view
}

/// Reports of the first release do not say which finding a moment is, but its text does.
fn linked_timeline(report: &Report) -> Vec<Moment> {
    let mut timeline = report.timeline.clone();
    let is_unlinked =
        |moment: &&mut Moment| moment.kind == MomentKind::Finding && moment.finding.is_none();
    for moment in timeline.iter_mut().filter(is_unlinked) {
        let is_told = |finding: &&Finding| {
            moment.text.starts_with(&finding.title) && moment.text.ends_with(&finding.message)
        };
        moment.finding = report.findings.iter().find(is_told).map(|finding| finding.id.clone());
    }
    timeline
}

/// The nodes and operators that a finding is about. Its moment knows those of its pods.
fn names<'a>(finding: &'a Finding, timeline: &'a [Moment]) -> BTreeSet<&'a String> {
    let onset = timeline.iter().find(|moment| moment.finding.as_ref() == Some(&finding.id));
    let of_pods = onset.into_iter().flat_map(|onset| onset.nodes.iter().chain(&onset.components));
    let subjects = finding.subjects.iter();
    let own = subjects.filter(|subject| matches!(&*subject.kind, "Node" | "ClusterOperator"));
    own.map(|subject| &subject.name).chain(of_pods).chain([&finding.component]).collect()
}

fn sources(report: &Report) -> Vec<String> {
    let inputs = report.inputs.iter().map(|input| format!("{} ({})", input.path, input.kind));
    let cluster = report.cluster.id.as_ref().map(|id| format!("cluster {id}"));
    inputs.chain(cluster).chain([phrases::provenance(report)]).collect()
}

/// A tree as a flat list, depth first.
fn tree(tree: &Tree, timeline: &[Moment]) -> Value {
    let consequences =
        tree.consequences.iter().map(|&(depth, next)| finding(next, depth + 1, timeline));
    std::iter::once(finding(tree.root, 0, timeline)).chain(consequences).collect()
}

fn finding(finding: &Finding, depth: usize, timeline: &[Moment]) -> Value {
    let facts = [
        Some(format!("rule {}", finding.rule)),
        phrases::seen(finding),
        Some(format!("id {}", finding.id)),
        Some(format!("fingerprint {}", finding.fingerprint)),
    ];
    json!({
        "id": finding.id,
        "depth": depth.min(DEPTH),
        "standing": phrases::standing(finding),
        "component": finding.component,
        "names": names(finding, timeline),
        "scope": (finding.scope != Scope::Platform).then_some(finding.scope),
        "headline": finding.headline_or_title(),
        "because": finding.because,
        "message": finding.message,
        "acceptance": phrases::acceptance(finding),
        "explanation": steps(&finding.explanation),
        "remedy": steps(&finding.remediation),
        "subjects": Value::from_iter(finding.subjects.iter().map(ToString::to_string)),
        "facts": Value::from_iter(facts.into_iter().flatten()),
        "evidence": Value::from_iter(finding.evidence.iter().map(|evidence| json!({
            "place": phrases::place(evidence),
            "before": evidence.before,
            "text": evidence.text,
            "after": evidence.after,
        }))),
        "bugs": Value::from_iter(finding.bugs.iter().map(|bug| json!({
            "confidence": bug.confidence,
            "claim": phrases::claim(bug),
            "id": bug.id,
            "url": is_web_link(&bug.url).then_some(&bug.url),
            "fate": phrases::fate(bug),
            "remarks": Value::from_iter(phrases::bug_remarks(bug)),
        }))),
        "tickets": Value::from_iter(finding.similar_tickets.iter().map(|ticket| json!({
            "label": phrases::SIMILAR,
            "id": ticket.id,
            "url": ticket.url.as_ref().filter(|url| is_web_link(url)),
            "facts": phrases::ticket_facts(ticket),
            "inCommon": phrases::in_common(ticket),
        }))),
    })
}

/// Bidi controls reorder text in a browser too. Line breaks stay.
fn make_inert(value: &mut Value) {
    match value {
        Value::String(text) => *text = inert_lines(text),
        Value::Array(items) => items.iter_mut().for_each(make_inert),
        Value::Object(fields) => fields.values_mut().for_each(make_inert),
        Value::Null | Value::Bool(_) | Value::Number(_) => {}
    }
}

#[cfg(test)]
mod tests {
    use super::super::samples;
    use super::*;

    #[test]
    fn snapshot() {
        let report = samples::stuck_update();
        let page = html(&report).replace(STYLE, "/* style */").replace(SCRIPT, "/* script */");
        let page = page.replace(&without_markup(&terminal(&report, &Style::PLAIN)), "plain text");
        insta::assert_snapshot!(page.replace("},{", "},\n{"));
    }

    #[test]
    fn no_text_adds_a_tag_or_an_entity() {
        let entity = regex::Regex::new("&[A-Za-z#]").unwrap();
        let tags = html(&samples::healthy()).matches('<').count();
        for page in samples::hostile().map(|report| html(&report)) {
            assert_eq!(page.matches('<').count(), tags);
            assert_eq!(entity.find(&page), None);
        }
    }

    #[test]
    fn only_web_addresses_become_links() {
        let view = view(&samples::filled_with("javascript:alert(1)"));
        assert_eq!(view["causes"][0][0]["bugs"][0].get("url"), Some(&Value::Null));
        assert_eq!(view["risks"][0].get("url"), Some(&Value::Null));
    }
}
