//! The names that a rule defines, as its later expressions see them.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::facts;
use super::shape::Shape;
use super::tree::{Expr, LazyTree, Slot};
use crate::base::value::Value;

/// The names that a rule has defined so far.
#[derive(Clone, Default)]
pub(crate) struct Names {
    pub(super) known: Arc<Vec<Name>>,
    pub(super) tables: Arc<BTreeMap<String, Value>>,
    inputs: usize,
    pub(super) items: usize,
    lets: usize,
    /// The rule is known to compile.
    pub(super) are_trusted: bool,
}

#[derive(Clone)]
pub(super) struct Name {
    pub(super) name: String,
    pub(super) slot: Slot,
    meaning: Meaning,
}

#[derive(Clone)]
enum Meaning {
    Input(Shape),
    Expression(LazyTree),
}

impl Names {
    pub(crate) fn trusted() -> Self {
        Self { are_trusted: true, ..Self::default() }
    }

    pub(crate) fn add_input(&mut self, name: &str, shape: Shape) {
        self.define(name, Slot::Input(self.inputs), Meaning::Input(shape));
        self.inputs += 1;
    }

    pub(crate) fn add_table(&mut self, name: &str, table: Value) {
        Arc::make_mut(&mut self.tables).insert(name.into(), table);
    }

    pub(crate) fn add_item(&mut self, name: &str, over: &Expr) {
        self.define(name, Slot::Item(self.items), Meaning::Expression(over.tree.clone()));
        self.items += 1;
    }

    pub(crate) fn add_let(&mut self, name: &str, value: &Expr) {
        self.define(name, Slot::Let(self.lets), Meaning::Expression(value.tree.clone()));
        self.lets += 1;
    }

    pub(crate) fn is_taken(&self, name: &str) -> bool {
        name == facts::ROOT
            || self.tables.contains_key(name)
            || self.known.iter().any(|known| known.name == name)
    }

    fn define(&mut self, name: &str, slot: Slot, meaning: Meaning) {
        Arc::make_mut(&mut self.known).push(Name { name: name.into(), slot, meaning });
    }
}

impl Name {
    pub(super) fn shape(&self) -> &Shape {
        match &self.meaning {
            Meaning::Input(shape) => shape,
            Meaning::Expression(tree) => &tree.shape,
        }
    }

    pub(super) fn depth(&self) -> usize {
        match &self.meaning {
            Meaning::Input(_) => 0,
            Meaning::Expression(tree) => tree.depth,
        }
    }

    pub(super) fn varies(&self) -> bool {
        matches!(self.slot, Slot::Item(_))
            || matches!(&self.meaning, Meaning::Expression(tree) if tree.varies)
    }
}
