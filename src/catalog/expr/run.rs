//! Evaluates an expression.
//!
//! What is present always counts: one matching item makes `exists` true however partial the
//! list. Only an answer that an unseen item could change is unknown.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, HashMap};

use smol_str::SmolStr;

use super::budget::Budget;
use super::functions::{Call, Constant, Function};
use super::tree::{Expr, Loop, Node, Slot};
use super::val::{Answer, Fault, Val};
use crate::base::value::Value;
use crate::cluster::world::World;

/// The values of one rule's names.
pub(crate) struct Env<'a> {
    pub(crate) world: World<'a>,
    pub(crate) inputs: Vec<Answer<'a>>,
    pub(crate) budget: Budget,
    items: Vec<Val<'a>>,
    /// Each is evaluated when first needed.
    lets: Vec<(&'a Expr, OnceCell<Answer<'a>>)>,
    /// If set, collects the field paths that were read, and whether each ever led to a value.
    pub(crate) resolved: Option<RefCell<BTreeMap<SmolStr, bool>>>,
    /// If set, this clause has this value whatever the data, to test a rule's cases.
    pub(crate) forced: Option<(&'a Expr, bool)>,
    /// If set, collects the values of each part of an expression.
    pub(super) trace: Option<RefCell<Trace<'a>>>,
}

impl<'a> Env<'a> {
    pub(crate) fn new(
        world: World<'a>,
        inputs: Vec<Answer<'a>>,
        lets: impl IntoIterator<Item = &'a Expr>,
    ) -> Self {
        let lets = lets.into_iter().map(|expr| (expr, OnceCell::new())).collect();
        let size = |input: &Val| input.as_list().items.len();
        let budget = Budget::for_items(inputs.iter().flatten().map(size).sum());
        Self {
            world,
            inputs,
            budget,
            items: Vec::new(),
            lets,
            resolved: None,
            forced: None,
            trace: None,
        }
    }

    pub(crate) fn items(&self) -> &[Val<'a>] {
        &self.items
    }

    /// Binds the `for_each` variable at this depth, and unbinds deeper ones.
    pub(crate) fn bind(&mut self, depth: usize, item: Val<'a>) {
        self.items.truncate(depth);
        self.items.push(item);
        for (expr, value) in &mut self.lets {
            if value.get().is_some() && expr.tree.varies {
                value.take();
            }
        }
    }

    pub(crate) fn value(&self, expr: &Expr) -> Answer<'a> {
        self.run(&expr.tree.root, &mut Vec::new())
    }

    pub(crate) fn test(&self, expr: &Expr) -> Result<bool, Fault> {
        match self.forced {
            Some((clause, value)) if std::ptr::eq(clause, expr) => Ok(value),
            _ => self.value(expr)?.truth(),
        }
    }

    /// For clauses that only refine a finding: unknown counts as false.
    pub(crate) fn holds(&self, clause: Option<&Expr>) -> Result<bool, Fault> {
        match clause.map(|clause| self.test(clause)) {
            None | Some(Err(Fault::Unknown(_))) => Ok(false),
            Some(answer) => answer,
        }
    }

    /// Any false clause decides; otherwise any unknown one does.
    pub(crate) fn all(&self, clauses: &[Expr]) -> Result<bool, Fault> {
        decide(false, clauses.iter().map(|clause| self.test(clause)))
    }

    fn run(&self, node: &Node, locals: &mut Vec<Val<'a>>) -> Answer<'a> {
        self.budget.spend(1)?;
        let Some(trace) = &self.trace else { return self.step(node, locals) };
        let answer = self.step(node, locals);
        trace.borrow_mut().note(node, &answer);
        answer
    }

    fn step(&self, node: &Node, locals: &mut Vec<Val<'a>>) -> Answer<'a> {
        Ok(match node {
            Node::Literal(value) | Node::Table(_, value) => Val::Plain(value.clone()),
            Node::Name(Slot::Input(index)) => self.inputs[*index].clone()?,
            Node::Name(Slot::Item(index)) => self.items[*index].clone(),
            Node::Name(Slot::Let(index)) => {
                let (expr, value) = &self.lets[*index];
                value.get_or_init(|| self.value(expr)).clone()?
            }
            Node::Local(depth) => locals[*depth].clone(),
            Node::Fact(fact) => (fact.read)(self.world)?,
            Node::Select { of, field, path } => {
                let value = self.run(of, locals)?.field(field);
                if let Some(resolved) = &self.resolved {
                    *resolved.borrow_mut().entry(path.clone()).or_default() |= !value.is_null();
                }
                value
            }
            Node::Has(field) => Val::of(!self.run(field, locals)?.is_null()),
            Node::List(items) => self.paid_for(Val::list(self.run_all(items, locals)?, None))?,
            Node::Map(entries) => {
                let entry = |(key, value): &(Node, Node)| {
                    Ok((self.run(key, locals)?.to_string(), self.run(value, locals)?.to_value()))
                };
                let entries = entries.iter().map(entry).collect::<Result<Vec<_>, _>>()?;
                self.paid_for(Val::Plain(Value::map(entries)))?
            }
            Node::Logic { decided_by, operands } => Val::of(decide(
                *decided_by,
                operands.iter().map(|operand| self.run(operand, locals)?.truth()),
            )?),
            Node::Choice(parts) => {
                let [test, yes, no] = &**parts;
                let chosen = if self.run(test, locals)?.truth()? { yes } else { no };
                self.run(chosen, locals)?
            }
            Node::Loop { kind, over, keep, body, is_self_contained, .. } => {
                let over = self.run(over, locals)?;
                let mut work = || self.run_loop(*kind, &over, keep.as_deref(), body, locals);
                if *is_self_contained { self.once(node, &over, work) } else { work() }?
            }
            Node::Call { function, arguments, constant } => {
                let arguments = match self.run_all(arguments, locals) {
                    // Whatever else a partial list holds, it is not empty.
                    Err(Fault::Unknown(_))
                        if let Some(list) = node.tests_for_items()
                            && !self.run(list, locals)?.as_list().items.is_empty() =>
                    {
                        return Ok(Val::of(true));
                    }
                    arguments => arguments?,
                };
                let work = || self.call(function, &arguments, constant);
                match &arguments[..] {
                    [only] => self.once(node, only, work)?,
                    _ => work()?,
                }
            }
        })
    }

    /// For a node whose value depends on `receiver` alone. Asked again for each item of a long
    /// list, it would take quadratic time.
    fn once(
        &self,
        node: &Node,
        receiver: &Val<'a>,
        work: impl FnOnce() -> Answer<'a>,
    ) -> Answer<'a> {
        match receiver {
            Val::List(list) if self.trace.is_none() => {
                list.remembered(std::ptr::from_ref(node).addr(), work)
            }
            _ => work(),
        }
    }

    fn call(&self, function: &Function, arguments: &[Val<'a>], constant: &Constant) -> Answer<'a> {
        let call = Call { arguments, constant, world: self.world, budget: &self.budget };
        let value = if function.is_look_up {
            (function.run)(&call)?
        } else {
            arguments.iter().try_for_each(|argument| self.budget.spend(argument.weight()))?;
            self.paid_for((function.run)(&call)?)?
        };
        Ok(match value {
            // Text that is made from a credential is one too.
            Val::Plain(ref text @ Value::Str(_))
                if let Some(secret) = arguments.iter().find_map(Val::secret) =>
            {
                secret.part("", text.clone())
            }
            value => value,
        })
    }

    fn paid_for(&self, made: Val<'a>) -> Answer<'a> {
        self.budget.spend(made.weight()).map(|()| made)
    }

    fn run_all(&self, nodes: &[Node], locals: &mut Vec<Val<'a>>) -> Result<Vec<Val<'a>>, Fault> {
        nodes.iter().map(|node| self.run(node, locals)).collect()
    }

    fn run_loop(
        &self,
        kind: Loop,
        over: &Val<'a>,
        keep: Option<&Node>,
        body: &Node,
        locals: &mut Vec<Val<'a>>,
    ) -> Answer<'a> {
        let list = over.as_list();
        let mut with = |item: &Val<'a>, node: &Node| {
            locals.push(item.clone());
            let answer = self.run(node, locals);
            locals.pop();
            answer
        };
        match kind {
            Loop::Exists | Loop::All => {
                let unseen = list.whole().err().map(Err);
                let tests = list.items.iter().map(|item| with(item, body)?.truth());
                Ok(Val::of(decide(matches!(kind, Loop::Exists), tests.chain(unseen))?))
            }
            Loop::ExistsOne => {
                let tests =
                    list.whole()?.iter().map(|item| with(item, body)?.truth().map(u32::from));
                Ok(Val::of(tests.sum::<Result<u32, Fault>>()? == 1))
            }
            Loop::Map => {
                let (mut items, mut gap) = (Vec::new(), list.gap.clone());
                for item in &list.items {
                    let is_kept = keep.map_or(Ok(true), |test| with(item, test)?.truth());
                    match is_kept.and_then(|is_kept| is_kept.then(|| with(item, body)).transpose())
                    {
                        Ok(mapped) => items.extend(mapped),
                        Err(Fault::Unknown(missing)) => gap = gap.or(Some(missing)),
                        Err(broken) => return Err(broken),
                    }
                }
                self.paid_for(Val::list(items, gap))
            }
        }
    }
}

/// A loop stops at the item that decides it, so the last values are the ones to keep.
const MOST_VALUES: usize = 3;

/// For each node by its address: how often it was evaluated, and its last values.
#[derive(Default)]
pub(super) struct Trace<'a>(pub(super) HashMap<*const Node, (usize, Vec<Answer<'a>>)>);

impl<'a> Trace<'a> {
    fn note(&mut self, node: &Node, answer: &Answer<'a>) {
        let (times, values) = self.0.entry(node).or_default();
        *times += 1;
        values.push(answer.clone());
        values.drain(..values.len().saturating_sub(MOST_VALUES));
    }
}

/// Stops at the first answer that is `decided_by`, which also overrules earlier unknowns.
fn decide(
    decided_by: bool,
    answers: impl Iterator<Item = Result<bool, Fault>>,
) -> Result<bool, Fault> {
    let mut unknown = None;
    for answer in answers {
        match answer {
            Ok(answer) if answer == decided_by => return Ok(decided_by),
            Ok(_) => {}
            Err(fault @ Fault::Unknown(_)) => unknown = unknown.or(Some(fault)),
            Err(broken) => return Err(broken),
        }
    }
    unknown.map_or(Ok(!decided_by), Err)
}
