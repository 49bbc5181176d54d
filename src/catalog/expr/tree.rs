//! A checked expression, in which every name is already a slot.

use std::collections::BTreeSet;
use std::panic::UnwindSafe;
use std::sync::{Arc, LazyLock};

use cel::common::ast::operators as op;
use smol_str::SmolStr;

use super::facts::Fact;
use super::functions::{Constant, Function};
use super::shape::Shape;
use crate::base::value::Value;

#[derive(Debug)]
pub(crate) struct Expr {
    pub(crate) source: String,
    pub(super) tree: LazyTree,
}

/// Shared with the names that stand for the expression.
pub(super) type LazyTree = Arc<LazyLock<Tree, Box<dyn FnOnce() -> Tree + Send + UnwindSafe>>>;

impl Expr {
    /// The field paths that it reads and that cannot be checked at load.
    pub(crate) fn fields(&self) -> &BTreeSet<SmolStr> {
        &self.tree.fields
    }
}

#[derive(Debug)]
pub(super) struct Tree {
    pub(super) root: Node,
    pub(super) shape: Shape,
    /// It differs from one item of `for_each` to the next.
    pub(super) varies: bool,
    /// How many levels evaluating it goes down.
    pub(super) depth: usize,
    pub(super) fields: BTreeSet<SmolStr>,
}

#[derive(Debug)]
pub(super) enum Node {
    Literal(Value),
    Name(Slot),
    /// One of the rule's `tables`, with its name.
    Table(SmolStr, Value),
    /// A loop variable, by depth.
    Local(usize),
    Fact(&'static Fact),
    Select {
        of: Box<Node>,
        field: SmolStr,
        path: SmolStr,
    },
    Has(Box<Node>),
    List(Vec<Node>),
    Map(Vec<(Node, Node)>),
    /// `&&` is decided by a false operand, and `||` by a true one.
    Logic {
        decided_by: bool,
        operands: Vec<Node>,
    },
    Choice(Box<[Node; 3]>),
    Loop {
        kind: Loop,
        variable: SmolStr,
        over: Box<Node>,
        keep: Option<Box<Node>>,
        body: Box<Node>,
        /// It gives the same for the same list, whatever the items of the loops around it.
        is_self_contained: bool,
    },
    Call {
        function: &'static Function,
        arguments: Vec<Node>,
        constant: Constant,
    },
}

impl Node {
    /// The list, if this is `list.size() > 0`.
    pub(super) fn tests_for_items(&self) -> Option<&Self> {
        match self.arguments_of(op::GREATER)? {
            [size, Self::Literal(Value::Int(0))] => size.arguments_of("size")?.first(),
            _ => None,
        }
    }

    fn arguments_of(&self, name: &str) -> Option<&[Self]> {
        match self {
            Self::Call { function, arguments, .. } if function.name == name => Some(arguments),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Loop {
    Exists,
    All,
    ExistsOne,
    Map,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Slot {
    Input(usize),
    Item(usize),
    Let(usize),
}
