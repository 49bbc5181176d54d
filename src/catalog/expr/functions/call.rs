//! How a function is declared, and what it is given when it is called.

use std::error::Error;

use crate::base::outline::PatternError;
use crate::base::pattern::Pattern;
use crate::base::time::Span;
use crate::base::value::Value;
use crate::base::version::Range;
use crate::catalog::expr::budget::Budget;
use crate::catalog::expr::shape::Shape;
use crate::catalog::expr::val::{Answer, Row, Val};
use crate::cluster::world::World;

type Run = for<'a> fn(&Call<'_, 'a>) -> Answer<'a>;

#[derive(Debug)]
pub(crate) struct Function {
    pub(crate) name: &'static str,
    pub(crate) arity: usize,
    pub(crate) run: Run,
    pub(crate) noun: Noun,
    /// It does not go through its arguments, so their size costs no steps.
    pub(crate) is_look_up: bool,
    takes: Takes,
    gives: Gives,
}

/// What a placeholder calls a function's result. A reader should never see the function's name.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Noun {
    /// The result is the same sort of thing as the receiver.
    OfReceiver,
    Own(&'static str),
}

/// What the last argument must be a literal of.
#[derive(Clone, Copy, Debug)]
pub(super) enum Takes {
    Values,
    Pattern,
    Span,
    Range,
    /// A table whose keys are patterns.
    Rows,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Gives {
    Anything,
    /// Some of its receiver's items.
    Same,
    Hits,
}

/// A last argument, as it was prepared at load.
#[derive(Debug)]
pub(crate) enum Constant {
    None,
    Pattern(Box<Pattern>),
    Span(i64),
    Range(Range),
    Rows(Vec<(Pattern, Value)>),
}

pub(crate) struct Call<'c, 'a> {
    pub(crate) arguments: &'c [Val<'a>],
    pub(crate) constant: &'c Constant,
    pub(crate) world: World<'a>,
    pub(crate) budget: &'c Budget,
}

pub(super) const fn function(name: &'static str, arity: usize, run: Run) -> Function {
    Function {
        name,
        arity,
        run,
        noun: Noun::Own("value"),
        is_look_up: false,
        takes: Takes::Values,
        gives: Gives::Anything,
    }
}

impl Function {
    pub(super) const fn taking(self, takes: Takes) -> Self {
        Self { takes, ..self }
    }

    pub(super) const fn naming(self, noun: &'static str) -> Self {
        Self { noun: Noun::Own(noun), ..self }
    }

    pub(super) const fn named_as_receiver(self) -> Self {
        Self { noun: Noun::OfReceiver, ..self }
    }

    pub(super) const fn looking_up(self) -> Self {
        Self { is_look_up: true, ..self }
    }

    pub(super) const fn giving(self, gives: Gives) -> Self {
        Self { gives, ..self }
    }

    pub(crate) fn constant(&self, last: Option<&Value>) -> Result<Constant, Box<dyn Error>> {
        let literal =
            last.and_then(Value::as_str).ok_or("the last argument must be a string in quotes");
        Ok(match self.takes {
            Takes::Values => Constant::None,
            Takes::Pattern => Constant::Pattern(Box::new(Pattern::new(literal?)?)),
            Takes::Span => Constant::Span(Span::try_from(literal?.to_owned())?.0),
            Takes::Range => Constant::Range(Range::parse(literal?)?),
            Takes::Rows => {
                let Some(Value::Map(rows)) = last else {
                    return Err("the last argument must be a map in `tables`".into());
                };
                let rows = rows.iter().map(|(key, value)| Ok((Pattern::new(key)?, value.clone())));
                Constant::Rows(rows.collect::<Result<_, PatternError>>()?)
            }
        })
    }

    pub(crate) fn shape(&self, receiver: Shape) -> Shape {
        match self.gives {
            Gives::Anything => Shape::Any,
            Gives::Same => receiver,
            Gives::Hits => Shape::Hits(Vec::new()),
        }
    }
}

impl<'c, 'a> Call<'c, 'a> {
    /// The arity was checked at load.
    pub(super) fn at(&self, index: usize) -> &'c Val<'a> {
        &self.arguments[index]
    }

    pub(super) fn text(&self, index: usize) -> Option<&'c str> {
        self.at(index).as_str()
    }

    /// The receiver, to be searched. For a hit's text, that is the whole line or message.
    pub(super) fn haystack(&self) -> Option<&'c str> {
        match self.at(0) {
            Val::Part(Row::Hit(hit), field, _) if field == "text" => {
                hit.uncut.as_deref().or(self.text(0))
            }
            _ => self.text(0),
        }
    }

    pub(super) fn pattern(&self) -> Option<&'c Pattern> {
        if let Constant::Pattern(pattern) = self.constant { Some(pattern) } else { None }
    }

    pub(super) fn span(&self) -> i64 {
        if let Constant::Span(seconds) = self.constant { *seconds } else { 0 }
    }
}
