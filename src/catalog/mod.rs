//! Loads rules and bug records, checks them, and works out the plan of what to read.
//!
//! It reads rule files and nothing else: it never sees an input.

mod check;
mod checker;
mod error;
pub(crate) mod expr;
mod file;
mod inputs;
pub(crate) mod plan;
mod prepared;
mod record;
mod record_check;
mod records;
pub(crate) mod remedies;
mod rule;
mod scalars;
mod sources;
mod tracker;

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;

use include_dir::Dir;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use serde::de::DeserializeOwned;

pub use error::LoadError;

pub(crate) use file::{Basis, Case, CaseCluster, Expectation, Reach, Role, RuleFile};
pub(crate) use record::{ControlPlane, FailureKind, Record, Site, Standing};
pub(crate) use records::Records;
pub(crate) use rule::{Input, KnownBug, Rule, Selector, Signature};

use crate::base::glob::Glob;
use crate::base::text::{closest, digest};
use crate::catalog::plan::{Kind, Plan, Watch, plural};
use crate::cluster::producers::Producers;
use crate::cluster::topology::Topology;
use crate::formats::document::read_typed;
use check::Care;
use error::{RuleError, UnknownRule};
use remedies::Remedies;
use rule::RuleSource;
use sources::{BUGS_FOLDER, BUILT_IN, TOPOLOGY_FILE};

const REMEDIES_FILE: &str = "remedies.yaml";
/// What many unrelated errors say, and so does not make a ticket similar.
pub(crate) const COMMON_PHRASES: &str = include_str!("../../rules/common-phrases.txt");

/// Checked rules, ready to be run on any number of inputs.
#[derive(Debug)]
pub struct Catalog {
    /// Sorted by id.
    pub(crate) rules: Vec<Rule>,
    pub(crate) bugs: Arc<Records>,
    /// The id of each record that has distinctive text, and where that is watched for.
    pub(crate) bug_texts: Vec<(String, Signature)>,
    pub(crate) topology: Topology,
    pub(crate) remedies: Remedies,
    pub(crate) plan: Plan,
    pub(crate) digest: String,
}

impl Catalog {
    /// The built-in rules, and every `.yaml` or `.yml` file below these folders.
    ///
    /// A rule from a folder replaces a built-in one with the same id, so a later release can add
    /// rules without breaking anybody's own. So does a bug record, from a file that is a list.
    pub fn load(folders: &[PathBuf]) -> Result<Self, LoadError> {
        Self::load_with(folders, Care::UsersRules)
    }

    /// As [`Self::load`], but it checks the built-in rules as thoroughly as a user's.
    pub(crate) fn check(folders: &[PathBuf]) -> Result<Self, LoadError> {
        Self::load_with(folders, Care::AllRules)
    }

    fn load_with(folders: &[PathBuf], care: Care) -> Result<Self, LoadError> {
        let pool =
            ThreadPoolBuilder::new().stack_size(expr::STACK_BYTES).build().map_err(|error| {
                let message = format!("cannot start threads: {error}");
                LoadError(vec![RuleError::of_file("rules", message, "raise `ulimit -u`")])
            })?;
        let (topology, (remedies, (sources, mut errors))): (Topology, _) =
            pool.join(|| table(TOPOLOGY_FILE), || (table(REMEDIES_FILE), sources::read(folders)));
        let (record_files, sources): (Vec<_>, Vec<_>) =
            sources.into_iter().partition(record_check::holds_records);
        let (added, mistakes) = record_check::read(&record_files, &topology);
        errors.extend(mistakes);
        let bugs = Arc::new(Records::new(bugs_folder(), added));
        let compile =
            || sources.into_par_iter().map(|source| check::compile(source, &topology, care));
        let (compiled, with_text): (Vec<_>, _) =
            pool.join(|| compile().collect(), || bugs.with_text());
        let mut by_id = BTreeMap::new();
        for result in compiled {
            match result {
                Ok(compiled) => errors.extend(add(&mut by_id, compiled)),
                Err(mistakes) => errors.extend(mistakes),
            }
        }
        errors.extend(settle_aliases(&mut by_id));
        // A rule that did not load would make every reference to it look wrong too.
        if errors.is_empty() {
            let rules = by_id.values().map(|(rule, _)| rule);
            let unproven = rules.filter(|rule| !care.trusts(&rule.origin));
            errors.extend(unproven.flat_map(|rule| dangling_references(rule, &by_id)));
        }
        if !errors.is_empty() {
            return Err(LoadError(errors));
        }
        let texts: Vec<_> = by_id.values().map(|(rule, _)| rule.origin.text.clone()).collect();
        let ((rules, mut plan), digest) =
            pool.join(|| planned(by_id, &bugs, &topology), || digest_of(&texts, &record_files));
        let watched = |record: &Record| {
            let watch = plan.watch(record.watch(&topology)?);
            Some((record.id.clone(), Signature::of_any_line(watch)))
        };
        let bug_texts = with_text.into_iter().filter_map(watched).collect();
        Ok(Self { rules, bugs, bug_texts, topology, remedies, plan, digest })
    }

    /// Checks the built-in bug records, which loading leaves unread, and counts them.
    pub(crate) fn check_built_in_records(&self) -> Result<usize, LoadError> {
        let source = |(path, text): (String, &'static str)| RuleSource {
            path,
            text: text.into(),
            is_built_in: true,
        };
        let sources: Vec<_> = records::files(bugs_folder()).map(source).collect();
        let (records, errors) = record_check::read(&sources, &self.topology);
        if errors.is_empty() { Ok(records.len()) } else { Err(LoadError(errors)) }
    }

    /// Leaves unread what matters only to the rules that will not run.
    pub(crate) fn narrow_plan(&mut self, will_run: impl Fn(&Rule) -> bool) {
        let mut watches: BTreeSet<_> = self.bug_texts.iter().map(|(_, text)| text.watch).collect();
        let mut plurals = BTreeSet::new();
        for (_, input) in
            self.rules.iter().filter(|rule| will_run(rule)).flat_map(|rule| &rule.inputs)
        {
            match input {
                Input::Objects(selector) => _ = plurals.insert(plural(&selector.kind.name)),
                Input::Text(text) => {
                    watches.extend(text.cleared_by.into_iter().chain([text.watch]))
                }
            }
        }
        self.plan.narrow_to(&watches, &plurals);
    }

    pub(crate) fn rule(&self, id: &str) -> Result<&Rule, UnknownRule> {
        self.rules.iter().find(|rule| rule.ids().any(|own| own == id)).ok_or_else(|| {
            let meant = closest(id, self.rules.iter().map(|rule| rule.id.as_str()));
            let help = match self.bugs.get(&id.to_uppercase()).or(self.bugs.get(id)) {
                Some(_) => format!("it is a bug, so try `must-diagnose bugs show {id}`"),
                None => rule_help(meant, "`rules list` shows them all"),
            };
            UnknownRule { id: id.into(), help }
        })
    }
}

type Compiled = BTreeMap<String, (Rule, Vec<Watch>)>;

/// The rules in order, and what they need of an input.
fn planned(by_id: Compiled, bugs: &Arc<Records>, topology: &Topology) -> (Vec<Rule>, Plan) {
    let (mut plan, mut rules) = (Plan::new(), Vec::with_capacity(by_id.len()));
    for kind in &topology.status_kinds {
        plan.want_status_of(Kind::parse(kind));
    }
    for (mut rule, watches) in by_id.into_values() {
        if !rule.origin.is_built_in {
            plan.want_all_fields();
        }
        let ids: Vec<_> = watches.into_iter().map(|watch| plan.watch(watch)).collect();
        let is_particular =
            rule.origin.is_built_in && !topology.general_components.contains(&rule.component);
        for (_, input) in &mut rule.inputs {
            match input {
                Input::Objects(Selector { kind, namespace: Some(namespace), .. }) => {
                    plan.want_within(kind.clone(), namespace)
                }
                Input::Objects(selector) => plan.want(selector.kind.clone()),
                Input::Text(signature) => {
                    signature.skips_workloads = is_particular;
                    signature.watch = ids[signature.watch];
                    signature.cleared_by = signature.cleared_by.map(|watch| ids[watch]);
                }
            }
        }
        for bug in &mut rule.bugs {
            bug.records = rule.origin.is_built_in.then(|| Arc::clone(bugs));
        }
        rules.push(rule);
    }
    let expressions = rules.iter().flat_map(Rule::expressions);
    plan.want_fields_of(&expressions.map(|expr| &*expr.source).collect::<Vec<_>>().join(" "));
    (rules, plan)
}

fn digest_of(rules: &[Cow<str>], record_files: &[RuleSource]) -> String {
    let tables = [text_of(TOPOLOGY_FILE), text_of(REMEDIES_FILE), Producers::SOURCE];
    let records = records::files(bugs_folder()).map(|(_, text)| -> &str { text });
    let of_users = record_files.iter().map(|file| &*file.text);
    digest(rules.iter().map(AsRef::as_ref).chain(tables).chain(records).chain(of_users))
}

fn bugs_folder() -> &'static Dir<'static> {
    BUILT_IN.get_dir(BUGS_FOLDER).expect("the bug records are embedded")
}

fn text_of(table: &str) -> &'static str {
    let file = BUILT_IN.get_file(table).and_then(|file| file.contents_utf8());
    file.expect("the table is embedded")
}

fn table<T: DeserializeOwned>(name: &str) -> T {
    read_typed(text_of(name)).unwrap_or_else(|mistake| panic!("{name}: {}", mistake.message))
}

fn add(by_id: &mut Compiled, (rule, watches): (Rule, Vec<Watch>)) -> Option<RuleError> {
    let twin = by_id.get(&rule.id).map(|(twin, _)| &twin.origin);
    if let Some(twin) = twin.filter(|twin| twin.is_built_in == rule.origin.is_built_in) {
        let message = format!("`{}` is also the id in {}", rule.id, twin.path);
        return (twin.path != rule.origin.path).then(|| {
            RuleError::at_key(&rule.origin, "id", &[&rule.id], &message, "rename one of them")
        });
    }
    by_id.insert(rule.id.clone(), (rule, watches));
    None
}

/// Leaves each name with one rule. A user's claim to a name goes before a built-in alias.
fn settle_aliases(by_id: &mut Compiled) -> Vec<RuleError> {
    let users = by_id.values().map(|(rule, _)| rule).filter(|rule| !rule.origin.is_built_in);
    let of_users: BTreeSet<String> = users.flat_map(Rule::ids).map(Into::into).collect();
    let mut taken: BTreeSet<String> = by_id.keys().cloned().collect();
    let mut errors = Vec::new();
    for (rule, _) in by_id.values_mut() {
        rule.aliases.retain(|alias| !rule.origin.is_built_in || !of_users.contains(alias));
        for alias in rule.aliases.iter().filter(|alias| !taken.insert((*alias).clone())) {
            let message = format!("`{alias}` already names a rule");
            let help = "an alias is the id of a rule that no longer exists";
            errors.push(RuleError::at_key(&rule.origin, "aliases", &[alias], &message, help));
        }
    }
    errors
}

fn dangling_references(rule: &Rule, by_id: &Compiled) -> Vec<RuleError> {
    let lists = [("explains", &rule.explains), ("explained_by", &rule.explained_by)];
    let references =
        lists.into_iter().flat_map(|(key, globs)| globs.iter().map(move |glob| (key, glob)));
    let is_known = |glob: &Glob| {
        by_id.contains_key(glob.as_str()) || by_id.values().any(|(rule, _)| rule.goes_by(glob))
    };
    let dangling = references.filter(|(_, glob)| !is_known(glob));
    let error = |(key, glob): (&str, &Glob)| {
        let id = glob.as_str();
        let meant = closest(id, by_id.keys().map(String::as_str));
        let help = rule_help(meant, "`rules list` shows every id");
        RuleError::at_key(&rule.origin, key, &[id], &format!("unknown rule `{id}`"), &help)
    };
    dangling.map(error).collect()
}

fn rule_help(meant: Option<&str>, otherwise: &str) -> String {
    meant.map_or(otherwise.into(), |meant| format!("did you mean `{meant}`?"))
}
