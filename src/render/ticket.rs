//! What a ticket says, in blocks that Markdown, wiki markup and ADF each write their own way.
//!
//! It knows no markup. All text in a [`Block`] is inert, and only `Code` has line breaks.

use super::consequences::told;
use super::outline::{Outline, Tree};
use super::phrases;
use super::text::{Step, counted, excerpt, inert, is_web_link, shorten, steps};
use crate::base::quotes::Quotes;
use crate::report::{Bug, Finding, Report, Risk, SimilarTicket};

/// Jira refuses over 32,767 characters, and has been seen to refuse slightly fewer.
pub(super) const MOST_BYTES: usize = 30_000;

pub(super) enum Block {
    Heading(usize, Vec<Span>),
    Paragraph(Vec<Span>),
    /// Items with their depths. The first has depth 0, and depth grows by one at most.
    List(Vec<(usize, Vec<Span>)>),
    Code(String),
}

pub(super) enum Span {
    Text(String),
    /// Our own words, which need no escaping.
    Strong(String),
    Code(String),
    Link {
        text: String,
        url: String,
    },
}

/// How much a ticket holds.
#[derive(Clone, Copy)]
struct Limits {
    causes: usize,
    /// The items of each list: consequences, other findings, risks and gaps.
    items: usize,
    evidence: usize,
    /// The characters of a message or a quotation.
    text: usize,
    /// The paragraphs of a remedy.
    steps: usize,
}

/// From the fullest to the barest. The last leaves only the verdict, so it always fits.
const LIMITS: [Limits; 7] = [
    Limits { causes: 10, items: 50, evidence: 5, text: 2000, steps: 40 },
    Limits { causes: 5, items: 20, evidence: 3, text: 1200, steps: 40 },
    Limits { causes: 3, items: 10, evidence: 2, text: 800, steps: 40 },
    Limits { causes: 2, items: 4, evidence: 2, text: 600, steps: 40 },
    Limits { causes: 1, items: 2, evidence: 1, text: 400, steps: 20 },
    Limits { causes: 1, items: 0, evidence: 1, text: 200, steps: 5 },
    Limits { causes: 0, items: 0, evidence: 0, text: 100, steps: 0 },
];

/// A report as a ticket.
pub(super) fn fit(report: &Report, write: fn(&[Block]) -> String) -> String {
    let outline = Outline::of(report);
    fit_any(write, |ticket| ticket.report(report, &outline))
}

/// The fullest ticket that stays under [`MOST_BYTES`] as `write` writes it.
pub(super) fn fit_any(write: fn(&[Block]) -> String, fill: impl Fn(&mut Ticket)) -> String {
    let mut text = String::new();
    for limits in LIMITS {
        let mut ticket = Ticket { limits, blocks: Vec::new(), cut: false };
        fill(&mut ticket);
        if ticket.cut {
            ticket.paragraph("Shortened to fit a ticket. The `json` format holds it all.");
        }
        text = write(&ticket.blocks);
        // No way of counting characters gives more than the count of bytes.
        if text.len() < MOST_BYTES {
            break;
        }
    }
    text
}

pub(super) struct Ticket {
    limits: Limits,
    blocks: Vec<Block>,
    /// Whether anything was left out.
    cut: bool,
}

impl Ticket {
    fn report(&mut self, report: &Report, outline: &Outline) {
        self.verdict(&report.verdict.state.to_string(), &report.verdict.summary);
        let mut facts = phrases::cluster_facts(report);
        facts.extend(report.cluster.id.as_ref().map(|id| format!("cluster {id}")));
        let mut about = Vec::new();
        if let Some(job) = &report.job {
            about.push(self.link(phrases::job_name(job), job.url.as_deref()));
            facts.splice(..0, [String::new()].into_iter().chain(phrases::job_facts(job)));
        }
        about.extend(self.prose(&facts.join(" · ")));
        self.blocks.extend((!about.is_empty()).then_some(Block::Paragraph(about)));

        for (index, tree) in outline.causes.iter().take(self.limits.causes).enumerate() {
            self.cause(tree, if index == 0 { "Root cause" } else { "Another cause" });
        }
        let further = outline.causes.iter().skip(self.limits.causes);
        self.other_findings(&further.chain(&outline.lesser).collect::<Vec<_>>());
        self.risks(&report.risks);
        self.coverage(report);
        self.paragraph(&phrases::provenance(report));
    }

    /// `word` is one of our own.
    pub(super) fn verdict(&mut self, word: &str, summary: &str) {
        let spans = self.labelled(&word.to_uppercase(), summary);
        self.blocks.push(Block::Paragraph(spans));
    }

    /// `label` is our own words.
    pub(super) fn labelled(&mut self, label: &str, text: &str) -> Vec<Span> {
        let mut spans = vec![Span::Strong(label.into())];
        spans.extend(self.prose(&format!(": {text}")));
        spans
    }

    fn cause(&mut self, tree: &Tree, label: &str) {
        let finding = tree.root;
        self.heading(2, &format!("{label}: {}", finding.title));
        self.paragraph(&finding.message);
        let mut about =
            vec![format!("{} from rule `{}`", phrases::standing(finding), finding.rule)];
        about.extend(phrases::seen(finding));
        about.push(format!("id `{}` · fingerprint `{}`", finding.id, finding.fingerprint));
        let subjects = phrases::subjects(finding, self.limits.items.clamp(1, 10));
        let facts = [Some(about.join(" · ")), subjects, phrases::acceptance(finding)];
        let facts = facts.iter().flatten().map(|fact| (0, self.prose(fact))).collect();
        self.blocks.push(Block::List(facts));
        self.steps(&finding.explanation);

        self.evidence(finding);
        for bug in self.first(&finding.bugs, self.limits.items.max(1)) {
            let line = self.bug(bug);
            self.blocks.push(Block::Paragraph(line));
            phrases::bug_remarks(bug).for_each(|remark| self.paragraph(&remark));
        }
        for ticket in self.first(&finding.similar_tickets, self.limits.items.max(1)) {
            self.similar_ticket(ticket);
        }
        if !finding.remediation.is_empty() {
            self.heading(3, "Remedy");
            self.steps(&finding.remediation);
        }
        let mut quotes = Quotes::default();
        quotes.add(&finding.message);
        let effects = told(tree, &mut quotes);
        if !effects.is_empty() {
            self.heading(3, "Consequences");
            self.list(&effects, |ticket, effect| {
                let mut line = effect.text.clone();
                line.extend(effect.because.iter().map(|because| format!(" ({because})")));
                let tickets = phrases::tickets_in_brief(effect.finding, Some(tree.root));
                line.extend(tickets.map(|tickets| format!(" · {tickets}")));
                (effect.depth.min(4), ticket.with_bug(&line, effect.finding))
            });
        }
    }

    fn evidence(&mut self, finding: &Finding) {
        for (index, evidence) in self.first(&finding.evidence, self.limits.evidence).enumerate() {
            if index == 0 {
                self.heading(3, "Evidence");
            }
            let place = self.clip(&phrases::place(evidence));
            if !place.trim().is_empty() {
                self.blocks.push(Block::Paragraph(vec![Span::Code(inert(&place).into())]));
            }
            let text = self.clip(&evidence.text);
            self.code(&text);
        }
    }

    fn bug(&mut self, bug: &Bug) -> Vec<Span> {
        let mut spans = vec![Span::Strong(phrases::claim(bug).into()), Span::Text(": ".into())];
        spans.push(self.link(&bug.id, bug.link()));
        spans.extend(self.prose(&phrases::fate(bug)));
        spans
    }

    fn similar_ticket(&mut self, ticket: &SimilarTicket) {
        let mut spans = vec![Span::Strong(phrases::SIMILAR.into()), Span::Text(": ".into())];
        spans.push(self.link(&ticket.id, ticket.url.as_deref()));
        spans.extend(self.prose(&phrases::ticket_facts(ticket)));
        self.blocks.push(Block::Paragraph(spans));
        self.paragraph(&phrases::in_common(ticket));
    }

    /// A finding's line in a list, with the bug that it claims.
    fn with_bug(&mut self, line: &str, finding: &Finding) -> Vec<Span> {
        let mut spans = self.prose(line);
        if let Some(bug) = finding.claimed_bugs().next() {
            spans.push(Span::Text(" · ".into()));
            spans.extend(self.bug(bug));
        }
        spans
    }

    fn other_findings(&mut self, trees: &[&Tree]) {
        if trees.is_empty() {
            return;
        }
        self.heading(2, if self.blocks.len() > 2 { "Other findings" } else { "Findings" });
        self.list(trees, |ticket, tree| {
            let finding = tree.root;
            let mut parts = vec![format!(": {}", finding.title), finding.message.clone()];
            parts.extend(phrases::acceptance(finding));
            parts.extend(phrases::tickets_in_brief(finding, None));
            if !tree.consequences.is_empty() {
                parts.push(counted(tree.consequences.len(), "consequence"));
            }
            let mut spans = vec![Span::Strong(phrases::standing(finding))];
            spans.extend(ticket.with_bug(&parts.join(" · "), finding));
            (0, spans)
        });
    }

    pub(super) fn risks(&mut self, risks: &[Risk]) {
        if risks.is_empty() {
            return;
        }
        self.heading(2, phrases::RISKS_TITLE);
        let (open, rest) = phrases::open_risks(risks);
        self.list(&open, |ticket, risk| {
            let why = risk.reason.as_ref().map(|why| format!(" Why: {why}")).unwrap_or_default();
            let mut spans = vec![Span::Strong(phrases::exposure(risk).into())];
            spans.extend([Span::Text(": ".into()), ticket.link(&risk.name, risk.url.as_deref())]);
            let versions = phrases::risk_versions(risk);
            spans.extend(ticket.prose(&format!("{versions}: {}{why}", risk.message)));
            (0, spans)
        });
        self.paragraph(&rest.unwrap_or_default());
    }

    fn coverage(&mut self, report: &Report) {
        let coverage = &report.coverage;
        self.heading(2, "Coverage");
        self.paragraph(&phrases::tally(coverage));
        self.list(&coverage.missing, |ticket, missing| {
            let mut spans = ticket.prose(&phrases::missing(missing));
            if !missing.collect.trim().is_empty() {
                let command = inert(&ticket.clip(&missing.collect)).into();
                spans.extend([Span::Text(". Collect with ".into()), Span::Code(command)]);
            }
            (0, spans)
        });
        self.list(&phrases::gaps(coverage), |ticket, gap| (0, ticket.prose(gap)));
    }

    pub(super) fn heading(&mut self, level: usize, text: &str) {
        let spans = self.prose(text);
        self.blocks.push(Block::Heading(level, spans));
    }

    pub(super) fn paragraph(&mut self, text: &str) {
        let spans = self.prose(text.trim());
        if !spans.is_empty() {
            self.blocks.push(Block::Paragraph(spans));
        }
    }

    fn code(&mut self, text: &str) {
        let lines: Vec<_> = excerpt(text, usize::MAX).into_iter().map(inert).collect();
        if !lines.is_empty() {
            self.blocks.push(Block::Code(lines.join("\n")));
        }
    }

    pub(super) fn steps(&mut self, prose: &str) {
        for step in self.first(&steps(prose), self.limits.steps) {
            match step {
                Step::Prose(text) => self.paragraph(text),
                Step::Danger(text) => {
                    let mut spans = vec![Span::Strong("DANGER".into())];
                    spans.extend(self.prose(text.trim_start_matches("DANGER")));
                    self.blocks.push(Block::Paragraph(spans));
                }
                // Part of a command must never be offered for running.
                Step::Command(command) if command.len() > self.limits.text => {
                    self.cut = true;
                    self.paragraph("(A long command is left out here.)");
                }
                Step::Command(command) => self.code(command),
            }
        }
    }

    /// Adds items to the list that ends the ticket, or starts one.
    pub(super) fn list<T>(
        &mut self,
        all: &[T],
        item: impl Fn(&mut Self, &T) -> (usize, Vec<Span>),
    ) {
        let max = self.limits.items;
        let mut items: Vec<_> = self.first(all, max).map(|one| item(self, one)).collect();
        items.extend(phrases::more(all.len(), max).map(|more| (0, vec![Span::Text(more)])));
        for (_, spans) in items.iter_mut().filter(|(_, spans)| spans.is_empty()) {
            spans.push(Span::Text("…".into()));
        }
        match self.blocks.last_mut() {
            Some(Block::List(list)) => list.extend(items),
            _ if items.is_empty() => {}
            _ => self.blocks.push(Block::List(items)),
        }
    }

    /// As many as a list would hold.
    pub(super) fn first_items<'a, T>(
        &mut self,
        all: &'a [T],
    ) -> impl Iterator<Item = &'a T> + use<'a, T> {
        self.first(all, self.limits.items)
    }

    fn first<'a, T>(
        &mut self,
        all: &'a [T],
        max: usize,
    ) -> impl Iterator<Item = &'a T> + use<'a, T> {
        self.cut |= all.len() > max;
        all.iter().take(max)
    }

    fn clip(&mut self, text: &str) -> String {
        let clipped = shorten(text, self.limits.text);
        self.cut |= clipped != text;
        clipped.into()
    }

    pub(super) fn link(&mut self, text: &str, url: Option<&str>) -> Span {
        let text = inert(&self.clip(text)).trim().to_owned();
        match url.filter(|url| is_web_link(url)) {
            Some(url) if !text.is_empty() => Span::Link { text, url: url.into() },
            _ => Span::Text(text),
        }
    }

    /// Text whose `backticked` names become code.
    pub(super) fn prose(&mut self, text: &str) -> Vec<Span> {
        let text = inert(&self.clip(text)).into_owned();
        let parts: Vec<_> = text.split('`').collect();
        if text.trim().is_empty() {
            return Vec::new();
        }
        if parts.len() % 2 == 0 || parts.iter().skip(1).step_by(2).any(|s| s.trim().is_empty()) {
            return vec![Span::Text(text)];
        }
        let kinds = [Span::Text, Span::Code].into_iter().cycle();
        let spans = parts.into_iter().zip(kinds).filter(|(part, _)| !part.is_empty());
        spans.map(|(part, kind)| kind(part.into())).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Format, render, samples};
    use super::*;

    const FORMATS: [Format; 3] = [Format::Markdown, Format::JiraWiki, Format::JiraAdf];

    #[test]
    fn a_crowded_ticket_keeps_its_cause_and_says_that_it_is_short() {
        for format in FORMATS {
            assert!(!render(&samples::stuck_update(), format).contains("Shortened"));
            let text = render(&samples::crowded(samples::stuck_update()), format);
            assert!(text.len() < MOST_BYTES);
            for kept in ["Peer URLs already exists", "id=1812860", "member remove", "Shortened"] {
                assert!(text.contains(kept), "{format:?} lost {kept}");
            }
        }
    }

    #[test]
    fn text_that_grows_when_escaped_still_fits() {
        for unit in ["\\", "`a` ", "\u{e0001}", "@ ", "$ a\n", "😀"] {
            let report = samples::filled_with(&unit.repeat(3000));
            for format in FORMATS {
                assert!(render(&report, format).len() < MOST_BYTES, "{format:?} with {unit:?}");
            }
        }
    }
}
