//! Records what an expression read, to show a person why it has its value.
//!
//! The values come from the one evaluator as it runs, so a part that it skipped has none.

use std::cell::RefCell;

use cel::common::ast::operators as op;

use super::facts;
use super::run::{Env, Trace};
use super::tree::{Expr, Loop, Node, Slot};
use super::val::Answer;

/// A field, name, fact or call, and what it came to.
pub(crate) struct Term<'a> {
    pub(crate) source: String,
    /// Of a `let`.
    pub(crate) definition: Option<String>,
    /// More than once if it is inside a loop.
    pub(crate) times: usize,
    pub(crate) last_values: Vec<Answer<'a>>,
}

/// A rule's names, in the order in which it defines them.
pub(crate) struct Vocabulary<'r> {
    pub(crate) inputs: Vec<&'r str>,
    pub(crate) items: Vec<&'r str>,
    pub(crate) lets: &'r [(String, Expr)],
}

impl<'a> Env<'a> {
    /// The terms that `expr` reads, and those of the `let`s among them, from left to right.
    pub(crate) fn terms(&mut self, expr: &Expr, names: &Vocabulary) -> Vec<Term<'a>> {
        let (mut terms, mut lets) = (Vec::new(), Vec::new());
        let mut next = Some(expr);
        let mut followed = 0;
        while let Some(expr) = next {
            self.trace = Some(RefCell::default());
            let _ = self.value(expr);
            let trace = self.trace.take().unwrap_or_default().into_inner();
            // A `let` has been shown with its definition, and a clause's value is the caller's.
            let is_shown = followed == 0
                && matches!(expr.tree.root, Node::Name(_) | Node::Fact(_) | Node::Select { .. });
            Walk { trace, names, locals: Vec::new(), terms: &mut terms, lets: &mut lets }
                .parts(&expr.tree.root, is_shown);
            next = lets.get(followed).map(|index| &names.lets[*index].1);
            followed += 1;
        }
        terms
    }
}

struct Walk<'w, 'a> {
    trace: Trace<'a>,
    names: &'w Vocabulary<'w>,
    locals: Vec<&'w str>,
    terms: &'w mut Vec<Term<'a>>,
    lets: &'w mut Vec<usize>,
}

impl<'w> Walk<'w, '_> {
    /// `is_shown` is false for `a` and `a.b` in `a.b.c`, of which only the whole is shown.
    fn parts(&mut self, node: &'w Node, is_shown: bool) {
        let Some((times, last_values)) = self.trace.0.remove(&std::ptr::from_ref(node)) else {
            return;
        };
        let is_term = match node {
            Node::Literal(_) | Node::List(_) | Node::Map(_) | Node::Local(_) => false,
            Node::Table(..) | Node::Logic { .. } | Node::Choice(_) | Node::Has(_) => false,
            Node::Call { function, .. } => is_named(function.name) || is_index(function.name),
            Node::Name(_) | Node::Fact(_) | Node::Select { .. } | Node::Loop { .. } => true,
        };
        let is_shown = is_shown || matches!(node, Node::Name(Slot::Let(_)));
        let source = (is_term && is_shown).then(|| self.source(node));
        if let Some(source) =
            source.filter(|source| self.terms.iter().all(|term| term.source != *source))
        {
            let definition = match node {
                Node::Name(Slot::Let(index)) => Some(self.names.lets[*index].1.source.clone()),
                _ => None,
            };
            self.terms.push(Term { source, definition, times, last_values });
        }
        match node {
            Node::Name(Slot::Let(index)) if !self.lets.contains(index) => self.lets.push(*index),
            Node::Literal(_) | Node::Table(..) | Node::Name(_) | Node::Local(_) | Node::Fact(_) => {
            }
            // That a call found nothing is worth showing, as in `pod.condition("Ready").status`.
            Node::Select { of, .. } => self.parts(of, matches!(**of, Node::Call { .. })),
            Node::Has(field) => self.parts(field, true),
            Node::List(nodes) | Node::Logic { operands: nodes, .. } => self.all(nodes),
            Node::Choice(nodes) => self.all(&**nodes),
            Node::Map(entries) => self.all(entries.iter().flat_map(|(key, value)| [key, value])),
            Node::Call { function, arguments, .. } => {
                for (position, argument) in arguments.iter().enumerate() {
                    self.parts(argument, position > 0 || !is_index(function.name));
                }
            }
            Node::Loop { variable, over, keep, body, .. } => {
                self.parts(over, true);
                self.locals.push(variable);
                self.all(keep.as_deref().into_iter().chain([&**body]));
                self.locals.pop();
            }
        }
    }

    fn all(&mut self, nodes: impl IntoIterator<Item = &'w Node>) {
        nodes.into_iter().for_each(|node| self.parts(node, true));
    }

    fn source(&self, node: &Node) -> String {
        match node {
            Node::Literal(value) => serde_json::to_string(value).unwrap_or_default(),
            Node::Table(name, _) => name.to_string(),
            Node::Name(Slot::Input(index)) => self.names.inputs[*index].into(),
            Node::Name(Slot::Item(index)) => self.names.items[*index].into(),
            Node::Name(Slot::Let(index)) => self.names.lets[*index].0.clone(),
            Node::Local(depth) => self.locals[*depth].into(),
            Node::Fact(fact) => format!("{}.{}", facts::ROOT, fact.name),
            Node::Select { of, field, .. } => format!("{}.{field}", self.source(of)),
            Node::Loop { kind, variable, over, keep, body, .. } => {
                let name = match (kind, keep, &**body) {
                    (Loop::Exists, ..) => "exists",
                    (Loop::All, ..) => "all",
                    (Loop::ExistsOne, ..) => "exists_one",
                    (Loop::Map, Some(_), Node::Local(_)) => "filter",
                    (Loop::Map, ..) => "map",
                };
                format!("{}.{name}({variable}, …)", self.source(over))
            }
            Node::Call { function, arguments, .. } => {
                let sources: Vec<String> =
                    arguments.iter().map(|argument| self.source(argument)).collect();
                match (function.name, sources.as_slice(), arguments.first()) {
                    (name, [of, key], _) if is_index(name) => format!("{of}[{key}]"),
                    (name, ..) if !is_named(name) => "(…)".into(),
                    (name, all, None | Some(Node::Literal(_))) => {
                        format!("{name}({})", all.join(", "))
                    }
                    (name, all, _) => format!("{}.{name}({})", all[0], all[1..].join(", ")),
                }
            }
            Node::List(_) => "[…]".into(),
            Node::Map(_) => "{…}".into(),
            Node::Has(_) | Node::Logic { .. } | Node::Choice(_) => "(…)".into(),
        }
    }
}

fn is_named(function: &str) -> bool {
    function.starts_with(char::is_alphabetic)
}

fn is_index(function: &str) -> bool {
    [op::INDEX, op::OPT_INDEX].contains(&function)
}
