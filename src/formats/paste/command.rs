//! Finds the `oc` commands in a paste, which say what the text after them is about.

use super::object::{self, Kind};
use super::span::offset_in;
use crate::base::value::Value;

const CLIENTS: [&str; 5] = ["oc", "kubectl", "omc", "omg", "./oc"];

/// Flags whose value may be the next word.
const FLAGS_WITH_VALUE: [&str; 12] = [
    "-o",
    "--output",
    "-l",
    "--selector",
    "--field-selector",
    "--sort-by",
    "--kubeconfig",
    "--context",
    "--as",
    "--tail",
    "--since",
    "-L",
];

/// A command on a joined line has no end, so it is cut off here.
const LONGEST_COMMAND_BYTES: usize = 400;

#[derive(Clone, Copy, Default)]
pub(super) struct Command<'a> {
    pub verb: &'a str,
    pub kind: Option<Kind>,
    /// Set only if the command is about exactly one object.
    pub name: Option<&'a str>,
    pub namespace: Option<&'a str>,
    pub all_namespaces: bool,
    /// Of `logs`: the pod and the container.
    pub log_of: Option<&'a str>,
    pub container: Option<&'a str>,
}

impl<'a> Command<'a> {
    /// Reads the arguments that follow the client's name.
    fn parse(arguments: &'a str) -> Self {
        let arguments = &arguments[..arguments.floor_char_boundary(LONGEST_COMMAND_BYTES)];
        let arguments = arguments.split(['|', ';', '&', '>', '`', '$']).next().unwrap_or_default();
        let mut words = arguments
            .split_ascii_whitespace()
            .take_while(|word| !word.starts_with(|c: char| c.is_uppercase() || c == '.'))
            .map(|word| word.trim_matches(['"', '\'', ':', ',']));
        let (mut command, mut operands) = (Self::default(), Vec::new());
        while let Some(word) = words.next() {
            if matches!(word, "-A" | "--all-namespaces" | "--all-namespaces=true") {
                command.all_namespaces = true;
            } else if let Some(rest) = word.strip_prefix("--namespace").or(word.strip_prefix("-n"))
            {
                let value = if rest.is_empty() { words.next() } else { Some(rest) };
                let value = value.map(|value| value.trim_start_matches('='));
                command.namespace = value.filter(|value| object::is_name(value));
            } else if matches!(word, "-c" | "--container") {
                command.container = words.next();
            } else if let Some(container) = word.strip_prefix("--container=") {
                command.container = Some(container);
            } else if FLAGS_WITH_VALUE.contains(&word) {
                words.next();
            } else if !word.starts_with('-') {
                operands.extend(word.splitn(2, '/'));
            }
        }
        if let ["logs", "pod" | "pods" | "po", pod, ref rest @ ..] | ["logs", pod, ref rest @ ..] =
            operands[..]
        {
            // `logs deployment/name` reads a pod that the command does not name.
            let is_pod = !matches!(
                pod,
                "deployment" | "deploy" | "daemonset" | "ds" | "job" | "statefulset" | "sts"
            );
            command.log_of = is_pod.then_some(pod);
            command.container = command.container.or(rest.first().copied());
        }
        command.verb = operands.first().unwrap_or(&"");
        command.kind = operands.get(1).and_then(|resource| Kind::named(resource));
        command.name = match operands[..] {
            [_, _, name] if object::is_name(name) => Some(name),
            _ => (command.kind == Some(Kind::ClusterVersion)).then_some("version"),
        };
        command
    }

    /// The one object that the command is about, with nothing but its identity.
    pub(super) fn subject(&self) -> Option<Value> {
        let kind = self.kind?;
        let namespace = self.namespace.filter(|_| kind.is_namespaced());
        let metadata = object::map([("name", self.name?.into()), ("namespace", namespace.into())]);
        Some(kind.object(metadata, Value::Null, Value::Null))
    }
}

/// A command's line and the text up to the next command.
pub(super) struct Block<'a> {
    pub command: Command<'a>,
    pub offset: usize,
    pub text: &'a str,
}

/// Divides all of `text`. The first block has an empty command.
pub(super) fn blocks(text: &str) -> Vec<Block<'_>> {
    let mut blocks = Vec::new();
    let (mut command, mut offset) = (Command::default(), 0);
    for line in text.lines() {
        for (at, next) in in_line(line) {
            let end = (offset_in(text, line) + at).max(offset);
            blocks.push(Block { command, offset, text: &text[offset..end] });
            (command, offset) = (next, end);
        }
    }
    blocks.push(Block { command, offset, text: &text[offset..] });
    blocks
}

/// The commands of one line, each with the byte at which its prompt starts.
pub(super) fn in_line(line: &str) -> impl Iterator<Item = (usize, Command<'_>)> {
    // A short sentence may introduce output, whereas a long or indented line is output itself.
    let may_introduce = line.len() < 160 && !line.starts_with(' ');
    let mut previous = "";
    line.split_ascii_whitespace().filter_map(move |word| {
        let before = std::mem::replace(&mut previous, word);
        let client = word.trim_start_matches(['$', '#', '`', '"', '\'']);
        CLIENTS.contains(&client).then_some(())?;
        let at = offset_in(line, word);
        let command = Command::parse(&line[at + word.len()..]);
        if before.ends_with(['$', '#', '%', '>', '❯']) {
            Some((prompt_start(line, before), command))
        } else {
            let introduces = may_introduce && matches!(command.verb, "get" | "describe");
            (before.is_empty() || word.starts_with(['$', '#']) || introduces)
                .then_some((at, command))
        }
    })
}

/// A prompt such as `[core@host ~]$` starts before its last word.
fn prompt_start(line: &str, last_word: &str) -> usize {
    let at = offset_in(line, last_word);
    let before = line[..at].trim_end().rsplit(' ').next().unwrap_or_default();
    let opens = before.starts_with('[') && last_word.contains(']');
    if opens { offset_in(line, before) } else { at }
}
