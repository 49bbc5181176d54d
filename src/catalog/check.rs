//! Checks a rule file and compiles it into a [`Rule`], reporting every mistake in it.

use super::checker::Checker;
use super::error::RuleError;
use super::file::{BugFile, RuleFile};
use super::inputs::Draft;
use super::prepared::{self, Outlines};
use super::rule::{KnownBug, Rule, RuleSource};
use super::scalars::{Clause, Quoted, Several};
use super::tracker::{is_bug_id, url_of};
use crate::base::version::Range;
use crate::catalog::expr::{Expr, Mistake, Names, Template};
use crate::catalog::plan::Watch;
use crate::cluster::topology::Topology;
use crate::formats::document::read_typed;
use crate::report::Severity;

const SIGNATURE_INPUT: &str = "hits";
const SIGNATURE_ITEM: &str = "hit";
const SIGNATURE_MESSAGE: &str = "{{ hit.where }}: {{ hit.text }}";

/// Which rules are checked whole at load.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Care {
    /// The tests have checked the built-in ones, whose expressions can wait until they are needed.
    UsersRules,
    AllRules,
}

impl Care {
    pub(super) fn trusts(self, source: &RuleSource) -> bool {
        source.is_built_in && self == Self::UsersRules
    }
}

/// The rule's signatures count their watches from 0, until the plan takes them in.
pub(super) fn compile(
    source: RuleSource,
    topology: &Topology,
    care: Care,
) -> Result<(Rule, Vec<Watch>), Vec<RuleError>> {
    let is_trusted = care.trusts(&source);
    let (file, outlines) = match is_trusted.then(|| prepared::rule(&source.path)).flatten() {
        Some(prepared) => prepared,
        None => {
            let report = |mistake| vec![RuleError::of_yaml(&source, mistake)];
            (read_typed(&source.text).map_err(report)?, Outlines::new())
        }
    };
    let mut checker = Checker {
        source: &source,
        topology,
        outlines,
        names: if is_trusted { Names::trusted() } else { Names::default() },
        errors: Vec::new(),
        watches: Vec::new(),
    };
    match checker.rule(file) {
        Some(rule) if checker.errors.is_empty() => Ok((rule, checker.watches)),
        _ => Err(checker.errors),
    }
}

impl Checker<'_> {
    fn rule(&mut self, mut file: RuleFile) -> Option<Rule> {
        self.identifiers(&file);
        let is_implicit = file.signature.is_some() && file.for_each.is_empty();
        if is_implicit {
            file.for_each.insert(SIGNATURE_ITEM.into(), Clause(SIGNATURE_INPUT.into()));
        }
        if file.for_each.is_empty() && file.when.0.is_empty() {
            self.fail::<()>(
                "id",
                "",
                "this rule would always fire",
                "give it a `signature`, `for_each` or `when`",
            );
        }
        let signature =
            file.signature.map(|input| ("signature".to_owned(), SIGNATURE_INPUT.to_owned(), input));
        let named =
            file.inputs.into_iter().map(|(name, input)| (format!("inputs.{name}"), name, input));
        let mut inputs = Vec::new();
        for (key, name, input) in signature.into_iter().chain(named) {
            self.claim(&key, &name);
            let Draft { input, shape } = self.input(&key, input);
            self.names.add_input(&name, shape);
            inputs.extend(input.map(|input| (name, input)));
        }
        for (name, table) in file.tables {
            self.claim(&format!("tables.{name}"), &name);
            self.names.add_table(&name, table);
        }
        let mut graded: Vec<(Severity, Clause)> = file.severity_when.into_iter().collect();
        match file.for_each.keys().next().filter(|_| file.only_if_failing) {
            Some(item) => {
                file.when.0.insert(0, Clause(format!(r#"{item}.trouble() != "none""#)));
                let capped = file.severity.min(Severity::Warning);
                graded.push((capped, Clause(format!(r#"{item}.trouble() == "warning""#))));
            }
            None if file.only_if_failing => {
                let help = "give the rule a `signature` or `for_each`";
                self.fail::<()>("only_if_failing", "", "there is no item to judge", help);
            }
            None => {}
        }
        let applies = self.clauses("applies", &file.applies);
        let for_each = self.definitions("for_each", file.for_each, Names::add_item)?;
        let lets = self.definitions("let", file.lets, Names::add_let)?;
        let message = match file.message.as_deref().or(is_implicit.then_some(SIGNATURE_MESSAGE)) {
            Some(message) => self.template("message", message),
            None => {
                self.fail("id", "", "`message` is missing", "only a plain signature has a default")
            }
        };
        let key = self.template("key", file.key.as_deref().unwrap_or_default());
        let remediation = self.template("remediation", &file.remediation);
        Some(Rule {
            only_if_failing: file.only_if_failing,
            when: self.clauses("when", &file.when),
            recovered_when: file
                .recovered_when
                .and_then(|clause| self.expr("recovered_when", &clause.0)),
            severity_when: graded
                .iter()
                .filter_map(|(severity, when)| {
                    Some((*severity, self.expr("severity_when", &when.0)?))
                })
                .collect(),
            subjects: self.clauses("subjects", &file.subjects),
            evidence: self.clauses("evidence", &file.evidence),
            since: file.since.and_then(|clause| self.expr("since", &clause.0)),
            culprit: file.culprit.and_then(|clause| self.expr("culprit", &clause.0)),
            bugs: file.bugs.into_iter().enumerate().map(|(at, bug)| self.bug(at, bug)).collect(),
            id: file.id,
            aliases: file.aliases,
            title: file.title,
            component: file.component,
            severity: file.severity,
            role: file.role,
            reach: file.reach,
            proves_harm: file.proves_harm,
            explanation: file.explanation.trim().to_owned(),
            remediation: remediation?,
            applies,
            inputs,
            for_each,
            lets,
            key: key?.unmasked(),
            split_by: self.clauses("split_by", &file.split_by),
            message: message?,
            only_if_claimed: file.only_if_claimed,
            explains: file.explains,
            explained_by: file.explained_by,
            origin: self.source.clone(),
        })
    }

    fn identifiers(&mut self, file: &RuleFile) {
        if file.title.trim().is_empty() {
            self.fail::<()>("title", "", "it is empty", "name the problem in a few words");
        }
        let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
        let aliases = file.aliases.iter().map(|alias| ("aliases", alias));
        for (key, value) in aliases.chain([("id", &file.id), ("component", &file.component)]) {
            if value.is_empty() || !value.chars().all(is_allowed) {
                let help = "use lower-case letters, digits and hyphens";
                self.fail::<()>(key, value, &format!("`{value}` is not a valid name"), help);
            }
        }
    }

    fn claim(&mut self, key: &str, name: &str) {
        if self.names.is_taken(name) {
            self.fail::<()>(
                key,
                name,
                &format!("`{name}` is already defined"),
                "choose another name",
            );
        }
    }

    fn definitions(
        &mut self,
        key: &str,
        all: impl IntoIterator<Item = (String, Clause)>,
        define: fn(&mut Names, &str, &Expr),
    ) -> Option<Vec<(String, Expr)>> {
        let each = all.into_iter().map(|(name, clause)| {
            let key = format!("{key}.{name}");
            self.claim(&key, &name);
            let expr = self.expr(&key, &clause.0)?;
            define(&mut self.names, &name, &expr);
            Some((name, expr))
        });
        each.collect()
    }

    fn clauses(&mut self, key: &str, clauses: &Several<Clause>) -> Vec<Expr> {
        let each = clauses.0.iter().enumerate();
        each.filter_map(|(index, clause)| self.expr(&format!("{key}[{index}]"), &clause.0))
            .collect()
    }

    fn expr(&mut self, key: &str, source: &str) -> Option<Expr> {
        Expr::compile(source, &self.names)
            .map_err(|mistake| self.report(key, source, &mistake))
            .ok()
    }

    fn template(&mut self, key: &str, source: &str) -> Option<Template> {
        Template::compile(source, &self.names)
            .map_err(|mistake| self.report(key, "{{", &mistake))
            .ok()
    }

    fn report(&mut self, key: &str, source: &str, mistake: &Mistake) {
        let hints = [source, mistake.culprit.as_deref().unwrap_or_default()];
        self.errors.push(RuleError::at_key(
            self.source,
            key,
            &hints,
            &mistake.message,
            &mistake.help,
        ));
    }

    fn bug(&mut self, index: usize, bug: BugFile) -> KnownBug {
        let key = |field: &str| format!("bugs[{index}].{field}");
        if bug.url.is_none() && !is_bug_id(&bug.id) {
            let help = "write BZ-<n>, a Jira key or owner/repo#<n>, or give a `url`";
            self.fail::<()>(&key("id"), &bug.id, &format!("`{}` is no bug id", bug.id), help);
        }
        let mut range = |field: &str, range: Option<Quoted>| {
            let (text, help) = (range?.0, "write \"4.6\", \">=4.10.7 <4.10.14\" or \"4.3 || 4.4\"");
            Range::parse(&text)
                .map_or_else(|error| self.fail(&key(field), &text, &error.to_string(), help), Some)
        };
        KnownBug {
            source: range("affects.source", bug.affects.source),
            target: range("affects.target", bug.affects.target),
            running: range("affects.running", bug.affects.running),
            suspected_by: self.clauses(&key("suspected_by"), &bug.suspected_by),
            ruled_out_by: self.clauses(&key("ruled_out_by"), &bug.ruled_out_by),
            confirmed_by: self.clauses(&key("confirmed_by"), &bug.confirmed_by),
            to_confirm: bug
                .to_confirm
                .and_then(|advice| self.template(&key("to_confirm"), &advice)),
            url: bug.url.or_else(|| url_of(&bug.id)),
            id: bug.id,
            basis: bug.evidence,
            resolution: bug.resolution,
            duplicate_of: bug.duplicate_of,
            fixed_in: bug.fixed_in.into_iter().map(|release| release.0).collect(),
            records: None,
        }
    }
}
