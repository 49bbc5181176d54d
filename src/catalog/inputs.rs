//! Checks a rule's inputs: object selectors, and signatures with their places.

use super::checker::Checker;
use super::file::{InputFile, PlaceFile};
use super::rule::{Input, Selector, Signature};
use crate::base::pattern::Pattern;
use crate::base::text::closest;
use crate::catalog::expr::Shape;
use crate::catalog::plan::{Kind, LogsPlace, Place, StatusPlace, Watch};

/// A checked input. Its shape is known even if it has a mistake, which spares follow-on errors.
pub(super) struct Draft {
    pub(super) input: Option<Input>,
    pub(super) shape: Shape,
}

impl Checker<'_> {
    pub(super) fn input(&mut self, key: &str, file: InputFile) -> Draft {
        let selects = file.objects.is_some()
            || file.namespace.is_some()
            || file.name.is_some()
            || !file.labels.is_empty()
            || file.complete;
        let patterns = [&file.unless, &file.followed_by, &file.cleared_by];
        let searches = !file.pattern.0.is_empty()
            || !file.places.is_empty()
            || !file.per.is_empty()
            || file.at_least.is_some()
            || patterns.iter().any(|pattern| pattern.is_some())
            || [file.within, file.lasting, file.quiet_after].iter().any(Option::is_some);
        let is_signature = !file.pattern.0.is_empty() && !file.places.is_empty();
        match (selects, searches) {
            (true, false) if file.objects.is_some() => {
                Draft { input: self.selector(key, file).map(Input::Objects), shape: Shape::Any }
            }
            (false, true) if is_signature => {
                self.signature(key, &file).unwrap_or(Draft { input: None, shape: Shape::Any })
            }
            _ => {
                let help = "give `objects` with its filters, or else `pattern` and `in`";
                let name = key.rsplit('.').next().unwrap_or_default();
                Draft {
                    input: self.fail(key, name, "this is neither a selector nor a signature", help),
                    shape: Shape::Any,
                }
            }
        }
    }

    fn selector(&mut self, key: &str, file: InputFile) -> Option<Selector> {
        let written = file.objects?;
        let mut kind = Kind::parse(&written);
        if !kind.name.starts_with(|c: char| c.is_ascii_uppercase() || c == '*') {
            let help = "write the kind as objects state it, such as `ClusterOperator`";
            return self.fail(key, &written, &format!("`{written}` is not a kind"), help);
        }
        if let (None, Some(default)) = (&kind.group, self.topology.shared_kinds.get(&kind.name)) {
            let help = format!("name the group, as in `{written}.config.openshift.io`");
            let message = format!("several API groups define `{written}`");
            kind.group =
                Some(default.clone().or_else(|| self.fail(key, &written, &message, &help))?);
        }
        let InputFile { namespace, name, labels, complete, .. } = file;
        Some(Selector { kind, namespace, name, labels, complete })
    }

    fn signature(&mut self, key: &str, file: &InputFile) -> Option<Draft> {
        let patterns: Vec<_> =
            file.pattern.0.iter().map(|source| self.pattern(key, source)).collect();
        let places: Vec<_> = file.places.iter().map(|place| self.place(key, place)).collect();
        let [unless, followed_by, cleared_by] = [&file.unless, &file.followed_by, &file.cleared_by]
            .map(|source| self.pattern(key, source.as_ref()?));
        let patterns: Vec<Pattern> = patterns.into_iter().collect::<Option<_>>()?;
        let places: Vec<Place> = places.into_iter().collect::<Option<_>>()?;
        let captures: Vec<String> =
            patterns.iter().flat_map(Pattern::capture_names).cloned().collect();
        if let Some(name) = file.per.iter().find(|name| !captures.contains(name)) {
            let help = format!("name a group in the pattern, as in (?<{name}>\\S+)");
            return self.fail(key, "per:", &format!("`{name}` is not a capture"), &help);
        }
        if file.within.is_some() && file.at_least.is_none() {
            return self.fail(key, "within", "`within` has nothing to count", "add `at_least`");
        }
        let is_users = !self.source.is_built_in;
        let clearing = cleared_by.map(|pattern| {
            let (patterns, places) = (vec![pattern], places.clone());
            Watch { patterns, places, is_users, only_clears: true, ..Watch::default() }
        });
        let signature = Signature {
            watch: self.watches.len(),
            cleared_by: clearing.as_ref().map(|_| self.watches.len() + 1),
            skips_workloads: false,
            at_least: file.at_least.unwrap_or(1),
            within: file.within.map(|span| span.0),
            lasting: file.lasting.map_or(0, |span| span.0),
            quiet_after: file.quiet_after.map(|span| span.0),
        };
        self.watches.push(Watch {
            patterns,
            unless,
            followed_by,
            per: file.per.clone(),
            places,
            is_users,
            only_clears: false,
        });
        self.watches.extend(clearing);
        Some(Draft { input: Some(Input::Text(signature)), shape: Shape::Hits(captures) })
    }

    fn pattern(&mut self, key: &str, source: &str) -> Option<Pattern> {
        if let Some(outline) = self.outlines.remove(source) {
            return Some(Pattern::outlined(source, outline));
        }
        let help = "patterns use Rust regex syntax; put a backslash before ( ) [ ] { } . * + ?";
        Pattern::new(source).map_or_else(
            |error| self.fail(key, source, &format!("bad pattern: {error}"), help),
            Some,
        )
    }

    fn place(&mut self, key: &str, file: &PlaceFile) -> Option<Place> {
        let status = StatusPlace {
            operator: file.operator.clone(),
            kind: file.kind.clone(),
            namespace: file.namespace.clone(),
            condition: file.condition.clone(),
            source: file.source,
        };
        let filters = [&status.operator, &status.kind, &status.namespace, &status.condition];
        let is_status = filters.iter().any(|glob| glob.is_some()) || status.source.is_some();
        let names_container = file.pod.is_some() || file.container.is_some();
        let operators = || self.topology.operators.keys().map(String::as_str);
        let unknown = status.operator.as_ref().and_then(|glob| glob.exact());
        let unknown = unknown.filter(|name| !operators().any(|known| known == *name));
        if let Some((name, meant)) =
            unknown.and_then(|name| Some((name, closest(name, operators())?)))
        {
            return self.fail(
                key,
                name,
                &format!("unknown operator `{name}`"),
                &format!("did you mean `{meant}`?"),
            );
        }
        match (is_status, names_container, file.logs.clone(), file.unit.clone(), file.file.clone())
        {
            (true, false, None, None, None) => Some(Place::Status(status)),
            (false, _, Some(namespace), None, None) => {
                let (pod, container) = (file.pod.clone(), file.container.clone());
                Some(Place::Logs(LogsPlace { namespace, pod, container }))
            }
            (false, false, None, Some(name), None) => {
                let identifiers =
                    if name == "*" { Vec::new() } else { self.topology.identifiers_of(&name) };
                Some(Place::Unit { name, identifiers })
            }
            (false, false, None, None, Some(glob)) => Some(Place::File(glob)),
            _ => {
                let help = "use {operator, kind, namespace, condition, source} for status messages, \
                            {logs: <namespace>, pod, container}, {unit} or {file}";
                self.fail(key, "in:", "each place must be of exactly one sort", help)
            }
        }
    }
}
