//! Text with `{{ expression }}` holes.

use super::compile::Mistake;
use super::functions::Noun;
use super::names::Names;
use super::run::Env;
use super::tree::{Expr, Node};
use super::val::{Fault, Val};
use crate::base::text::{is_shell_word, one_line, shorten};

const LONGEST_VALUE: usize = 420;

#[derive(Debug)]
pub(crate) struct Template {
    /// Each hole with the text before it.
    holes: Vec<(String, Expr)>,
    ending: String,
    masks_secrets: bool,
}

impl Template {
    pub(crate) fn compile(source: &str, names: &Names) -> Result<Self, Mistake> {
        let (mut holes, mut rest) = (Vec::new(), source.trim());
        while let Some((before, opened)) = rest.split_once("{{") {
            let (inside, after) = opened.split_once("}}").ok_or_else(|| Mistake {
                message: "`{{` is never closed".into(),
                culprit: Some("{{".into()),
                help: "write holes as {{ expression }}".into(),
            })?;
            holes.push((before.to_owned(), {
                let source = inside.trim();
                let point = |mistake: Mistake| Mistake {
                    culprit: mistake.culprit.or(Some(source.into())),
                    ..mistake
                };
                Expr::compile(source, names).map_err(point)?
            }));
            rest = after;
        }
        Ok(Self { holes, ending: rest.to_owned(), masks_secrets: true })
    }

    /// For a key, which is only hashed, and must keep different values apart.
    pub(crate) fn unmasked(self) -> Self {
        Self { masks_secrets: false, ..self }
    }

    pub(crate) fn expressions(&self) -> impl Iterator<Item = &Expr> {
        self.holes.iter().map(|(_, expr)| expr)
    }

    /// A value that is missing becomes a placeholder such as `<node>`. So does one that would
    /// mean something to a shell, in a command.
    pub(crate) fn render(&self, env: &Env) -> Result<String, Fault> {
        let mut text = String::new();
        for (before, expr) in &self.holes {
            text.push_str(before);
            let is_command = ends_in_command(&text);
            let masked = |value| if self.masks_secrets { Val::masked(&value) } else { value };
            let value = match env.value(expr).map(masked) {
                Ok(value) if value.is_null() => None,
                Ok(value) => Some(one_line(&shorten(&value.to_string(), LONGEST_VALUE))),
                Err(Fault::Unknown(_)) => None,
                Err(Fault::Broken(reason)) => {
                    return Err(Fault::Broken(format!("{}: {reason}", expr.source)));
                }
            };
            let value = value.filter(|value| !is_command || is_shell_word(value));
            // An empty phrase takes its leading space with it.
            if value.as_deref() == Some("") && text.ends_with(' ') {
                text.pop();
            }
            text.push_str(&value.unwrap_or_else(|| placeholder(expr)));
        }
        Ok(text + &self.ending)
    }

    /// The pieces that may be the author's own words: all outside the holes, and all in quotes.
    pub(crate) fn wording(&self) -> impl Iterator<Item = &str> {
        let pieces = self.holes.iter().flat_map(|(before, expr)| {
            expr.source.split(['"', '\'']).skip(1).step_by(2).chain([before.as_str()])
        });
        pieces.chain([self.ending.as_str()])
    }

    /// With a placeholder in every hole.
    pub(crate) fn outline(&self) -> String {
        let filled =
            self.holes.iter().map(|(before, expr)| format!("{before}{}", placeholder(expr)));
        filled.collect::<String>() + &self.ending
    }
}

/// A command has a line of its own, or is an `oc` command between backticks.
fn ends_in_command(text: &str) -> bool {
    let line = text.rsplit('\n').next().unwrap_or_default();
    let is_quoted = line.matches('`').count() % 2 == 1;
    line.trim_start().starts_with("$ ")
        || (is_quoted && line.rsplit('`').next().is_some_and(|open| open.starts_with("oc ")))
}

fn placeholder(expr: &Expr) -> String {
    format!("<{}>", noun(expr).replace('_', "-"))
}

/// What a hole stands for: `pod.metadata.name` is `pod`, and `hit.node.orValue("a")` is `node`.
fn noun(expr: &Expr) -> &str {
    let is_break = |c: char| !c.is_alphanumeric() && c != '_';
    let words = expr.source.split_inclusive(is_break).filter(|word| !word.ends_with('('));
    let mut names = words.map(|word| word.trim_end_matches(is_break));
    let first_name = names.find(|name| !name.is_empty()).unwrap_or("name");
    let mut node = &expr.tree.root;
    loop {
        match node {
            Node::Select { path, .. } if path == "metadata.name" => return first_name,
            Node::Select { field, .. } if field == "nodeName" => return "node",
            Node::Select { field, .. } => return field,
            Node::Fact(fact) => return fact.name,
            Node::Name(_) | Node::Table(..) => return first_name,
            Node::Call { function, arguments, .. } => match function.noun {
                Noun::OfReceiver => node = &arguments[0],
                Noun::Own(noun) => return noun,
            },
            _ => return "value",
        }
    }
}
