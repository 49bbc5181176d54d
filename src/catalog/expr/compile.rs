//! Turns CEL's syntax tree into ours, checking every name on the way.

use std::collections::BTreeSet;
use std::panic::UnwindSafe;
use std::sync::{Arc, LazyLock};

use cel::common::ast::{self, EntryExpr, IdedExpr, LiteralValue, operators as op};
use cel::parser::PrattParser;
use smol_str::SmolStr;

use super::limits::{DEEPEST, MOST_OPERATORS, has_too_many_operators};
use super::names::Names;
use super::shape::Shape;
use super::tree::{Expr, Loop, Node, Tree};
use super::{facts, functions};
use crate::base::text::{closest, listed};
use crate::base::value::Value;
use crate::base::version::Version;
use crate::cluster::hit::Hit;

#[derive(Debug)]
pub(crate) struct Mistake {
    pub(crate) message: String,
    /// The part of the source to point at.
    pub(crate) culprit: Option<String>,
    pub(crate) help: String,
}

impl Expr {
    /// Among trusted names, this cannot fail, and the work waits until the expression is first used.
    pub(crate) fn compile(source: &str, names: &Names) -> Result<Self, Mistake> {
        let make: Box<dyn FnOnce() -> Tree + Send + UnwindSafe> = if names.are_trusted {
            let (source, names) = (source.to_owned(), names.clone());
            Box::new(move || {
                let unsound = |mistake| panic!("`rules check` fails on {source}: {mistake:?}");
                Tree::compile(&source, &names).unwrap_or_else(unsound)
            })
        } else {
            let tree = Tree::compile(source, names)?;
            Box::new(|| tree)
        };
        Ok(Self { source: source.to_owned(), tree: Arc::new(LazyLock::new(make)) })
    }
}

impl Tree {
    fn compile(source: &str, names: &Names) -> Result<Self, Mistake> {
        if has_too_many_operators(source) {
            return Err(too_large(format!(
                "it has more than the limit of {MOST_OPERATORS} operators"
            )));
        }
        let parsed =
            PrattParser::new().enable_optional_syntax(true).parse(source).map_err(|errors| {
                let first = errors.errors.first().map(|error| error.msg.clone());
                let help = "expressions are CEL; docs/writing-rules.md has examples".into();
                Mistake {
                    message: first.unwrap_or_else(|| errors.to_string()),
                    culprit: None,
                    help,
                }
            })?;
        let mut compiler = Compiler {
            names,
            locals: Vec::new(),
            varies: false,
            outermost_local: usize::MAX,
            fields: BTreeSet::new(),
            depth: 0,
            deepest: 0,
        };
        let (root, shape) = compiler.shaped(&parsed)?;
        Ok(Self {
            root,
            shape,
            varies: compiler.varies,
            depth: compiler.deepest,
            fields: compiler.fields,
        })
    }
}

struct Compiler<'n> {
    names: &'n Names,
    /// Each loop variable, with the shape and the depth of its list.
    locals: Vec<(String, Shape, usize)>,
    depth: usize,
    deepest: usize,
    varies: bool,
    /// The outermost loop variable that has been read, by its position in `locals`.
    outermost_local: usize,
    fields: BTreeSet<SmolStr>,
}

type Shaped = Result<(Node, Shape), Mistake>;

impl Compiler<'_> {
    fn node(&mut self, expr: &IdedExpr) -> Result<Node, Mistake> {
        Ok(self.shaped(expr)?.0)
    }

    fn nodes<'e>(
        &mut self,
        all: impl IntoIterator<Item = &'e IdedExpr>,
    ) -> Result<Vec<Node>, Mistake> {
        all.into_iter().map(|expr| self.node(expr)).collect()
    }

    fn shaped(&mut self, expr: &IdedExpr) -> Shaped {
        self.depth += 1;
        self.reach(0)?;
        let shaped = self.convert(expr);
        self.depth -= 1;
        shaped
    }

    /// Notes that evaluation goes this many levels below the current one. Each `for_each` around
    /// the expression is a level too.
    fn reach(&mut self, below: usize) -> Result<(), Mistake> {
        self.deepest = self.deepest.max(self.depth + below);
        if self.deepest + self.names.items > DEEPEST {
            return Err(too_large(format!(
                "it is nested deeper than the limit of {DEEPEST} levels"
            )));
        }
        Ok(())
    }

    fn convert(&mut self, expr: &IdedExpr) -> Shaped {
        let node = match &expr.expr {
            ast::Expr::Ident(name) => return self.name(name),
            ast::Expr::Call(call) => return self.call(call),
            ast::Expr::Comprehension(fold) => return self.comprehension(fold),
            ast::Expr::Select(select) if !select.test => {
                return self.select(&select.operand, &select.field);
            }
            ast::Expr::Select(select) => {
                Node::Has(Box::new(self.select(&select.operand, &select.field)?.0))
            }
            ast::Expr::Literal(literal) => Node::Literal(literal_value(literal)?),
            ast::Expr::List(list) => Node::List(self.nodes(&list.elements)?),
            ast::Expr::Map(map) => {
                let entries = map.entries.iter().map(|entry| match &entry.expr {
                    EntryExpr::MapEntry(entry) => {
                        Ok((self.node(&entry.key)?, self.node(&entry.value)?))
                    }
                    EntryExpr::StructField(_) => Err(unsupported("a message")),
                });
                Node::Map(entries.collect::<Result<_, _>>()?)
            }
            ast::Expr::Struct(_) | ast::Expr::Unspecified => return Err(unsupported("a message")),
        };
        Ok((node, Shape::Any))
    }

    fn name(&mut self, name: &str) -> Shaped {
        if let Some(index) = self.locals.iter().rposition(|(local, ..)| local == name) {
            self.reach(self.locals[index].2)?;
            self.outermost_local = self.outermost_local.min(index);
            return Ok((Node::Local(index), self.locals[index].1.clone()));
        }
        let Names { known, tables, .. } = self.names;
        if let Some(table) = tables.get(name) {
            return Ok((Node::Table(name.into(), table.clone()), Shape::Any));
        }
        let Some(found) = known.iter().find(|known| known.name == name) else {
            let defined = known.iter().map(|known| known.name.as_str());
            let defined = defined.chain(tables.keys().map(String::as_str));
            let locals = self.locals.iter().map(|(name, ..)| name.as_str());
            return Err(unknown("name", name, defined.chain(locals).chain([facts::ROOT])));
        };
        self.reach(found.depth())?;
        self.varies |= found.varies();
        Ok((Node::Name(found.slot), found.shape().clone()))
    }

    fn select(&mut self, operand: &IdedExpr, field: &str) -> Shaped {
        if matches!(&operand.expr, ast::Expr::Ident(name) if name == facts::ROOT) {
            let fact = facts::ALL.iter().find(|fact| fact.name == field);
            let names = facts::ALL.iter().map(|fact| fact.name);
            return Ok((
                Node::Fact(fact.ok_or_else(|| unknown("fact", field, names))?),
                Shape::Any,
            ));
        }
        let (of, shape) = self.shaped(operand)?;
        let path = match &of {
            Node::Select { path, .. } => format!("{path}.{field}").into(),
            _ => SmolStr::new(field),
        };
        let shape = match shape {
            Shape::Hits(captures) if field == "captures" => Shape::Captures(captures),
            Shape::Hits(_) if !Hit::FIELDS.contains(&field) => {
                return Err(unknown("field", field, Hit::FIELDS));
            }
            Shape::Captures(names) if !names.iter().any(|name| name == field) => {
                return Err(unknown("capture", field, names.iter().map(String::as_str)));
            }
            Shape::Hits(_) | Shape::Captures(_) => Shape::Any,
            Shape::Any => {
                self.fields.insert(path.clone());
                Shape::Any
            }
        };
        Ok((Node::Select { of: Box::new(of), field: field.into(), path }, shape))
    }

    fn call(&mut self, call: &ast::CallExpr) -> Shaped {
        let node = match (call.func_name.as_str(), call.args.as_slice()) {
            (op::LOGICAL_AND, all) => Node::Logic { decided_by: false, operands: self.nodes(all)? },
            (op::LOGICAL_OR, all) => Node::Logic { decided_by: true, operands: self.nodes(all)? },
            (op::CONDITIONAL, [test, yes, no]) => {
                Node::Choice(Box::new([self.node(test)?, self.node(yes)?, self.node(no)?]))
            }
            (op::OPT_SELECT, [operand, IdedExpr { expr: ast::Expr::Literal(field), .. }]) => {
                return self.select(operand, &literal_value(field)?.to_string());
            }
            _ => return self.function(call),
        };
        Ok((node, Shape::Any))
    }

    fn function(&mut self, call: &ast::CallExpr) -> Shaped {
        let name = call.func_name.as_str();
        let function =
            functions::all().find(|function| function.name == name).ok_or_else(|| {
                let named = functions::all().map(|function| function.name);
                unknown(
                    "function",
                    name,
                    named.filter(|name| name.starts_with(char::is_alphabetic)),
                )
            })?;
        let given = call.target.as_deref().into_iter().chain(&call.args);
        let (arguments, shapes): (Vec<_>, Vec<_>) = given
            .map(|argument| self.shaped(argument))
            .collect::<Result<Vec<_>, _>>()?
            .into_iter()
            .unzip();
        let mistake = |message, help| Mistake { message, culprit: Some(name.to_owned()), help };
        if arguments.len() != function.arity {
            let message =
                format!("`{name}` takes {} values, its receiver included", function.arity);
            return Err(mistake(message, "docs/writing-rules.md lists the functions".into()));
        }
        let orders = [op::LESS, op::LESS_EQUALS, op::GREATER, op::GREATER_EQUALS].contains(&name);
        let is_version = |node: &Node| matches!(node, Node::Literal(Value::Str(text)) if Version::parse(text).is_some());
        if orders && arguments.iter().any(is_version) {
            let help = "use in_range, as in cluster.version.in_range(\">=4.10\")".into();
            return Err(mistake("as text, 4.8 comes after 4.10".into(), help));
        }
        let literal = match arguments.last() {
            Some(Node::Literal(value) | Node::Table(_, value)) => Some(value),
            _ => None,
        };
        let constant = function.constant(literal).map_err(|message| {
            mistake(format!("`{name}`: {message}"), "its last argument is checked at load".into())
        })?;
        let shape = function.shape(shapes.into_iter().next().unwrap_or_default());
        Ok((Node::Call { function, arguments, constant }, shape))
    }

    /// The parser expands `exists`, `all`, `map` and `filter` into folds. This undoes that, since
    /// a fold cannot tell what an unseen item might have changed.
    fn comprehension(&mut self, fold: &ast::ComprehensionExpr) -> Shaped {
        let deepest_before = std::mem::replace(&mut self.deepest, self.depth);
        let (over, shape) = self.shaped(&fold.iter_range)?;
        let list_depth = self.deepest - self.depth;
        self.deepest = self.deepest.max(deepest_before);
        let step = arguments_of(&fold.loop_step);
        let (kind, keep, body) = match (&fold.accu_init.expr, step) {
            (ast::Expr::Literal(LiteralValue::Boolean(init)), [_, test]) => {
                (if *init.inner() { Loop::All } else { Loop::Exists }, None, Some(test))
            }
            (ast::Expr::Literal(_), [test, _, _]) => (Loop::ExistsOne, None, Some(test)),
            (ast::Expr::List(_), [test, append, _]) => (Loop::Map, Some(test), appended(append)),
            _ => (Loop::Map, None, appended(&fold.loop_step)),
        };
        let varied = std::mem::take(&mut self.varies);
        let outermost = std::mem::replace(&mut self.outermost_local, usize::MAX);
        self.locals.push((fold.iter_var.clone(), shape, list_depth));
        let keep = keep.map(|test| self.node(test).map(Box::new)).transpose()?;
        let (body, shape) = self.shaped(body.ok_or_else(|| unsupported("this macro"))?)?;
        self.locals.pop();
        let is_self_contained = !self.varies && self.outermost_local >= self.locals.len();
        self.varies |= varied;
        self.outermost_local = self.outermost_local.min(outermost);
        let (variable, over, body) =
            (fold.iter_var.as_str().into(), Box::new(over), Box::new(body));
        Ok((Node::Loop { kind, variable, over, keep, body, is_self_contained }, shape))
    }
}

fn arguments_of(expr: &IdedExpr) -> &[IdedExpr] {
    if let ast::Expr::Call(call) = &expr.expr { &call.args } else { &[] }
}

/// The `item` of `result + [item]`.
fn appended(step: &IdedExpr) -> Option<&IdedExpr> {
    match &arguments_of(step).last()?.expr {
        ast::Expr::List(list) => list.elements.first(),
        _ => None,
    }
}

fn literal_value(literal: &LiteralValue) -> Result<Value, Mistake> {
    Ok(match literal {
        LiteralValue::Null => Value::Null,
        LiteralValue::Boolean(flag) => (*flag.inner()).into(),
        LiteralValue::Int(number) => (*number.inner()).into(),
        LiteralValue::UInt(number) => (*number.inner()).into(),
        LiteralValue::Double(number) => Value::Float(*number.inner()),
        LiteralValue::String(text) => text.inner().into(),
        LiteralValue::Bytes(_) => return Err(unsupported("a bytes literal")),
    })
}

fn too_large(message: String) -> Mistake {
    let help = "write a long chain as a list, as in `x in [a, b]` or `[a, b].sum()`".into();
    Mistake { message, culprit: None, help }
}

fn unsupported(what: &str) -> Mistake {
    let help = "docs/writing-rules.md lists what expressions can use".into();
    Mistake { message: format!("{what} is not supported in rules"), culprit: None, help }
}

fn unknown<'k>(sort: &str, name: &str, known: impl IntoIterator<Item = &'k str>) -> Mistake {
    let known: Vec<&str> = known.into_iter().collect();
    let help = match closest(name, known.iter().copied()) {
        Some(meant) if meant != name => format!("did you mean `{meant}`?"),
        _ if known.is_empty() => format!("no {sort} is defined here"),
        _ if known.len() <= 4 => {
            format!(
                "known here: {}",
                listed(&known.iter().map(|name| format!("`{name}`")).collect::<Vec<_>>())
            )
        }
        _ => format!("known here: {}", known.join(", ")),
    };
    Mistake { message: format!("unknown {sort} `{name}`"), culprit: Some(name.to_owned()), help }
}
