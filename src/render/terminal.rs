//! The report for a terminal: the cause in full, and the rest ever more briefly.

use super::consequences::{Told, told};
use super::console::{Console, Paint, Style};
use super::outline::{Outline, Tree};
use super::phrases;
use super::text::{counted, excerpt, shorten};
use super::unchecked::unchecked;
use crate::base::quotes::{Quotes, split_others};
use crate::report::{
    Bug, Confidence, Evidence, Exposure, Finding, Report, Risk, Severity, SimilarTicket, State,
};

/// Further roots get a line each in the table.
const CAUSES: usize = 4;
/// How many findings of each standing the table lists.
const LESSER: [(&str, usize); 6] = [
    ("critical", 8),
    ("error", 12),
    ("warning", 6),
    ("info", 3),
    ("accepted", 2),
    ("recovered", 3),
];
const RISKS: usize = 6;
const TREE_DEPTH: usize = 4;

/// The most characters of a message, of one in a list, and of a quoted line or a path.
const MESSAGE: usize = 900;
const BRIEF: usize = 130;
const CONSEQUENCE: usize = 260;
const QUOTE: usize = 420;
const EVIDENCE: usize = 620;

/// How much is shown of one cause.
struct Detail {
    explanation: bool,
    evidence: usize,
    quoted_lines: usize,
    related_bugs: usize,
    consequences: usize,
}

const FIRST: Detail =
    Detail { explanation: true, evidence: 3, quoted_lines: 8, related_bugs: 3, consequences: 10 };
const NEXT: Detail =
    Detail { explanation: false, evidence: 1, quoted_lines: 3, related_bugs: 1, consequences: 3 };

pub(super) fn terminal(report: &Report, style: &Style) -> String {
    let mut console = Console::new(style);
    let out = &mut console;
    verdict(out, report);
    let outline = Outline::of(report);
    for (index, tree) in outline.causes.iter().take(CAUSES).enumerate() {
        out.heading(if index == 0 { "Root cause" } else { "Another cause" });
        cause(out, tree, if index == 0 { &FIRST } else { &NEXT });
    }
    // With nothing worse to report, the first warning is what the reader came for.
    let is_warning =
        |tree: &&Tree| tree.root.is_active() && tree.root.severity == Severity::Warning;
    let leading = outline.lesser.first().filter(is_warning).filter(|_| outline.causes.is_empty());
    if let Some(tree) = leading {
        out.heading("Warning");
        cause(out, tree, &Detail { explanation: true, ..NEXT });
    }
    let further = outline.causes.iter().skip(CAUSES);
    let rest = further.chain(outline.lesser.iter().skip(usize::from(leading.is_some())));
    lesser(out, &rest.collect::<Vec<_>>(), !outline.causes.is_empty() || leading.is_some());
    risk_section(out, &report.risks, RISKS);
    unchecked(out, &report.coverage, style);
    console.finish()
}

fn verdict(out: &mut Console, report: &Report) {
    let state = report.verdict.state;
    let paint = match state {
        State::Healthy => Paint::Green,
        State::Updating | State::Installing => Paint::Cyan,
        State::Unhealthy => Paint::Red,
        State::Inconclusive => Paint::Yellow,
    };
    let label = format!("{}  ", state.to_string().to_uppercase());
    out.labelled(&label, paint, Paint::Bold, &shorten(&report.verdict.summary, MESSAGE));
    if let Some(job) = &report.job {
        out.facts(0, &[Vec::from_iter(job.name.clone()), phrases::job_facts(job)].concat());
    }
    out.facts(0, &phrases::cluster_facts(report));
}

fn cause(out: &mut Console, tree: &Tree, detail: &Detail) {
    let finding = tree.root;
    let label = format!("{}: ", phrases::standing(finding));
    out.labelled(&label, paint(finding), Paint::Bold, &shorten(&finding.title, QUOTE));
    let mut quotes = Quotes::default();
    let is_quote = finding.evidence.first().is_some_and(|first| is_message(first, finding));
    if is_quote {
        quotes.add(&finding.message);
    }
    let quoted = quoted_evidence(finding, detail, &mut quotes);
    let message =
        if is_quote { finding.message.clone() } else { quotes.without_shown(&finding.message) };
    quotes.add(&message);
    // What is left may be only a subject's name, which the next line gives.
    if split_others(&message).0.split_whitespace().count() > 2 || message == finding.message {
        for line in excerpt(&shorten(&message, MESSAGE), detail.quoted_lines) {
            out.text(2, Paint::Plain, line);
        }
    }
    let about = [Some(finding.rule.clone()), phrases::subjects(finding, 3), phrases::seen(finding)];
    out.facts(2, &about.into_iter().flatten().collect::<Vec<_>>());
    if let Some(acceptance) = phrases::acceptance(finding) {
        out.text(2, Paint::Plain, &shorten(&acceptance, QUOTE));
    }
    let part = |out: &mut Console, title: &str| {
        if detail.explanation {
            out.gap();
        }
        out.text(2, Paint::Bold, title);
    };
    if detail.explanation && !finding.explanation.is_empty() {
        out.gap();
        out.prose(2, &finding.explanation);
    }
    if !finding.evidence.is_empty() {
        part(out, "Evidence");
        evidence(out, finding, &quoted);
    }
    let related = finding.bugs.iter().filter(|bug| bug.confidence == Confidence::Related);
    for bug in finding.claimed_bugs().take(3).chain(related.take(detail.related_bugs)) {
        if detail.explanation {
            out.gap();
        }
        known_bug(out, bug);
    }
    for ticket in &finding.similar_tickets {
        if detail.explanation {
            out.gap();
        }
        similar_ticket(out, ticket);
    }
    if !finding.remediation.is_empty() {
        part(out, "Remedy");
        out.prose(4, &finding.remediation);
    }
    let effects = told(tree, &mut quotes);
    if !effects.is_empty() {
        part(out, "Consequences");
        consequences(out, tree.root, &effects, detail.consequences);
    }
}

fn paint(finding: &Finding) -> Paint {
    let matters = finding.is_active() && finding.accepted.is_none();
    if matters { finding.severity.into() } else { Paint::Dim }
}

fn is_message(evidence: &Evidence, finding: &Finding) -> bool {
    !evidence.text.is_empty() && finding.message.starts_with(&evidence.text)
}

/// The evidence that says something new, with its lines. The first is always cited.
fn quoted_evidence<'a>(
    finding: &'a Finding,
    detail: &Detail,
    quotes: &mut Quotes,
) -> Vec<(&'a Evidence, Vec<String>)> {
    let quote = |(position, evidence): (usize, &'a Evidence)| {
        let text = if is_message(evidence, finding) { "" } else { &evidence.text };
        let new =
            excerpt(text, detail.quoted_lines).into_iter().filter(|own| !quotes.is_repeat(own));
        let lines: Vec<String> = new.map(|line| shorten(line, EVIDENCE).into()).collect();
        quotes.add(&lines.join(" "));
        (position == 0 || !lines.is_empty()).then_some((evidence, lines))
    };
    finding.evidence.iter().enumerate().filter_map(quote).take(detail.evidence).collect()
}

fn evidence(out: &mut Console, finding: &Finding, quoted: &[(&Evidence, Vec<String>)]) {
    for (evidence, lines) in quoted {
        out.source(4, evidence);
        for line in lines {
            out.hanging(("    │ ", "    │ "), Paint::Dim, Paint::Plain, line);
        }
    }
    more(out, 4, finding.evidence.len(), quoted.len());
}

fn known_bug(out: &mut Console, bug: &Bug) {
    let (title, body) = match bug.confidence {
        Confidence::Confirmed | Confidence::Suspected => (Paint::Bold, Paint::Plain),
        Confidence::Related => (Paint::Dim, Paint::Dim),
    };
    let line = format!("{}: {}{}", phrases::claim(bug), bug.id, phrases::fate(bug));
    out.text(2, title, &shorten(&line, QUOTE));
    for line in bug.link().map(String::from).into_iter().chain(phrases::bug_remarks(bug)) {
        out.text(4, body, &shorten(&line, MESSAGE));
    }
}

fn similar_ticket(out: &mut Console, ticket: &SimilarTicket) {
    let line = format!("{}: {}{}", phrases::SIMILAR, ticket.id, phrases::ticket_facts(ticket));
    out.text(2, Paint::Plain, &shorten(&line, QUOTE));
    for line in ticket.url.iter().chain([&phrases::in_common(ticket)]) {
        out.text(4, Paint::Dim, &shorten(line, QUOTE));
    }
}

fn consequences(out: &mut Console, root: &Finding, all: &[Told], max: usize) {
    let shown: Vec<_> = all.iter().take(max).map(|own| (own.depth.min(TREE_DEPTH), own)).collect();
    for (index, &(depth, Told { finding, text, because, .. })) in shown.iter().enumerate() {
        let continues = |level: usize| {
            shown[index + 1..].iter().find(|next| next.0 <= level).is_some_and(|n| n.0 == level)
        };
        let stem = |level| if continues(level) { "│  " } else { "   " };
        let trunk: String = (0..depth).map(stem).collect();
        let branch = if continues(depth) { "├─ " } else { "└─ " };
        let margins = (format!("    {trunk}{branch}"), format!("    {trunk}{}", stem(depth)));
        let mut text = shorten(text, CONSEQUENCE).into_owned();
        let tickets = phrases::tickets_in_brief(finding, Some(root));
        text.extend(bug_in_brief(finding).iter().chain(&tickets).map(|lead| format!(" ({lead})")));
        out.hanging((&margins.0, &margins.1), Paint::Dim, Paint::Plain, &text);
        if let Some(because) = because {
            out.hanging((&margins.1, &margins.1), Paint::Dim, Paint::Dim, &shorten(because, BRIEF));
        }
    }
    more(out, 4, all.len(), max);
}

fn bug_in_brief(finding: &Finding) -> Option<String> {
    let bug = finding.claimed_bugs().next()?;
    let line = format!("{}: {} {}", phrases::claim(bug), bug.id, bug.url);
    Some(shorten(line.trim_end(), QUOTE).into())
}

/// One table of the findings that get no section, grouped by their standing.
fn lesser(out: &mut Console, trees: &[&Tree], after_causes: bool) {
    if trees.is_empty() {
        return;
    }
    out.heading(if after_causes { "Other findings" } else { "Findings" });
    let mut rows = Vec::new();
    for (standing, max) in LESSER {
        let group: Vec<_> =
            trees.iter().filter(|t| phrases::standing(t.root) == standing).collect();
        for tree in group.iter().take(max) {
            rows.push((paint(tree.root), vec![standing.into(), in_brief(tree)]));
        }
        if let Some(rest) = phrases::more(group.len(), max) {
            rows.push((Paint::Dim, vec![String::new(), rest]));
        }
    }
    out.table(&[], rows);
}

fn in_brief(tree: &Tree) -> String {
    let finding = tree.root;
    let brief = |text: &str| shorten(&text.replace('\n', " "), BRIEF).into_owned();
    let mut title = brief(&finding.title);
    if let Some(seen) = phrases::seen(finding).filter(|_| !finding.is_active()) {
        title += &format!(" ({seen})");
    }
    if !tree.consequences.is_empty() {
        title += &format!(", with {}", counted(tree.consequences.len(), "consequence"));
    }
    let mut lines = match phrases::acceptance(finding) {
        Some(acceptance) => vec![brief(&finding.message), brief(&acceptance)],
        None => vec![title, brief(&finding.message)],
    };
    lines.extend(bug_in_brief(finding).map(|bug| bug.replace('\n', " ")));
    lines.extend(phrases::tickets_in_brief(finding, None).map(|tickets| brief(&tickets)));
    lines.join("\n")
}

fn risk_section(out: &mut Console, risks: &[Risk], max: usize) {
    if risks.is_empty() {
        return;
    }
    out.heading(phrases::RISKS_TITLE);
    let (open, rest) = phrases::open_risks(risks);
    for risk in open.iter().take(max) {
        let paint = if risk.exposure == Exposure::Exposed { Paint::Yellow } else { Paint::Dim };
        let name = format!("{}{}", risk.name, phrases::risk_versions(risk));
        let label = format!("{}: ", phrases::exposure(risk));
        out.labelled(&label, paint, Paint::Bold, &shorten(&name, QUOTE));
        out.text(2, Paint::Plain, &shorten(&risk.message, QUOTE));
        let reason = risk.reason.as_ref().map(|reason| format!("Why: {reason}"));
        for line in reason.iter().chain(&risk.url) {
            out.text(2, Paint::Dim, &shorten(line, QUOTE));
        }
    }
    more(out, 0, open.len(), max);
    if let Some(rest) = rest {
        out.text(0, Paint::Dim, &rest);
    }
}

fn more(out: &mut Console, indent: usize, total: usize, shown: usize) {
    if let Some(more) = phrases::more(total, shown) {
        out.text(indent, Paint::Dim, &more);
    }
}

#[cfg(test)]
mod tests {
    use textwrap::core::display_width;

    use super::super::samples;
    use super::super::text::{inert, is_unprintable};
    use super::*;

    fn plain(report: &Report) -> String {
        terminal(report, &Style::PLAIN)
    }

    #[test]
    fn snapshots() {
        insta::assert_snapshot!("stuck_update", plain(&samples::stuck_update()));
        insta::assert_snapshot!("healthy", plain(&samples::healthy()));
        insta::assert_snapshot!("inconclusive", plain(&samples::inconclusive()));
    }

    #[test]
    fn any_text_is_inert_and_fits_the_width() {
        for report in samples::hostile() {
            for width in [40, 61, 80, 120] {
                let file = inert(&report.findings[0].evidence[0].file);
                for line in terminal(&report, &Style { width, ..Style::PLAIN }).split('\n') {
                    let is_copied = line.trim_start().starts_with(['$', '`'])
                        || line.contains("://")
                        || line.contains(file.trim());
                    assert!(is_copied || display_width(line) <= width, "{line}");
                    assert!(!line.contains(is_unprintable), "{line:?}");
                }
            }
        }
    }

    #[test]
    fn colour_changes_no_text() {
        let report = samples::stuck_update();
        let coloured = terminal(&report, &Style { color: true, ..Style::PLAIN });
        let stripped = regex::Regex::new("\x1b\\[[0-9;]*m").unwrap().replace_all(&coloured, "");
        assert_ne!(stripped, coloured);
        assert!(stripped.lines().map(str::trim_end).eq(plain(&report).lines()));
    }

    #[test]
    fn hundreds_of_findings_make_a_short_report() {
        let text = plain(&samples::crowded(samples::stuck_update()));
        assert!(text.lines().count() < 300, "{text}");
        assert!(text.contains("and 497 more") && text.contains("and 94 more"), "{text}");
    }

    #[test]
    fn links_commands_and_paths_can_be_copied_whole() {
        let mut report = samples::stuck_update();
        let path = "a-b/".repeat(30);
        let (url, command) = (format!("https://example.com/{path}"), format!("oc get {path} -A"));
        report.findings[0].remediation = format!("Read {url} first.\n$ {command}\nOr `{command}`.");
        (report.findings[0].evidence[0].file, report.findings[0].evidence[0].line) =
            (format!("{path}c.yaml"), Some(7));
        let text = plain(&report);
        let remedy =
            format!("    Read\n{url}\n    first.\n    $ {command}\n    Or\n`{command}`.\n");
        assert!(
            text.contains(&remedy) && text.contains(&format!("    {path}c.yaml:7\n")),
            "{text}"
        );
    }

    #[test]
    fn findings_that_explain_each_other_are_still_shown() {
        let mut report = samples::stuck_update();
        report.findings.truncate(2);
        report.findings[0].caused_by = Some(report.findings[1].id.clone());
        let text = plain(&report);
        assert!(text.contains("etcd lists 4 members") && text.contains("└─ kube-apiserver"));
    }
}
