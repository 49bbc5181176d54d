//! The functions and operators of expressions.
//!
//! `f(x, y)` and `x.f(y)` are the same call. Given null or a value of the wrong type, a function
//! gives null or false, so that odd input never breaks a rule.

mod certificate;
mod cluster;
mod gravity;
mod lists;
mod operators;
mod strings;

use super::run::World;
use super::tree::Shape;
use super::val::{Answer, Row, Val};
use crate::base::pattern::Pattern;
use crate::base::time::Span;
use crate::base::version::Range;

type Run = for<'a> fn(&Call<'_, 'a>) -> Answer<'a>;

#[derive(Debug)]
pub(super) struct Function {
    pub(super) name: &'static str,
    pub(super) arity: usize,
    pub(super) run: Run,
    takes: Takes,
    gives: Gives,
}

/// What the last argument must be a literal of.
#[derive(Clone, Copy, Debug)]
enum Takes {
    Values,
    Pattern,
    Span,
    Range,
}

#[derive(Clone, Copy, Debug)]
enum Gives {
    Anything,
    /// Some of its receiver's items.
    Same,
    Hits,
}

/// A last argument, as it was prepared at load.
#[derive(Debug)]
pub(super) enum Constant {
    None,
    Pattern(Box<Pattern>),
    Span(i64),
    Range(Range),
}

pub(super) struct Call<'c, 'a> {
    pub(super) arguments: &'c [Val<'a>],
    pub(super) constant: &'c Constant,
    pub(super) world: World<'a>,
}

pub(super) fn all() -> impl Iterator<Item = &'static Function> {
    [operators::ALL, strings::ALL, lists::ALL, cluster::ALL].into_iter().flatten()
}

const fn function(name: &'static str, arity: usize, run: Run) -> Function {
    Function { name, arity, run, takes: Takes::Values, gives: Gives::Anything }
}

impl Function {
    const fn taking(self, takes: Takes) -> Self {
        Self { takes, ..self }
    }

    const fn giving(self, gives: Gives) -> Self {
        Self { gives, ..self }
    }

    pub(super) fn constant(
        &self,
        literal: Option<&str>,
    ) -> Result<Constant, Box<dyn std::error::Error>> {
        let literal = literal.ok_or("the last argument must be a string in quotes");
        Ok(match self.takes {
            Takes::Values => Constant::None,
            Takes::Pattern => Constant::Pattern(Box::new(Pattern::new(literal?)?)),
            Takes::Span => Constant::Span(Span::try_from(literal?.to_owned())?.0),
            Takes::Range => Constant::Range(Range::parse(literal?)?),
        })
    }

    pub(super) fn shape(&self, receiver: Shape) -> Shape {
        match self.gives {
            Gives::Anything => Shape::Any,
            Gives::Same => receiver,
            Gives::Hits => Shape::Hits(Vec::new()),
        }
    }
}

impl<'c, 'a> Call<'c, 'a> {
    /// The arity was checked at load.
    fn at(&self, index: usize) -> &'c Val<'a> {
        &self.arguments[index]
    }

    fn text(&self, index: usize) -> Option<&'c str> {
        self.at(index).as_str()
    }

    /// The receiver, to be searched. A hit's text stands for all that it was cut from.
    fn haystack(&self) -> Option<&'c str> {
        match self.at(0) {
            Val::Part(Row::Hit(hit), field, _) if field == "text" => {
                hit.uncut.as_deref().or(self.text(0))
            }
            _ => self.text(0),
        }
    }

    fn pattern(&self) -> Option<&'c Pattern> {
        if let Constant::Pattern(pattern) = self.constant { Some(pattern) } else { None }
    }

    fn span(&self) -> i64 {
        if let Constant::Span(seconds) = self.constant { *seconds } else { 0 }
    }
}
