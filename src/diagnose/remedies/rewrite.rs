//! Replaces commands, above all one that cannot get through to a node by one that runs there.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::access::Access;
use crate::base::text::is_shell_word;
use crate::catalog::remedies::Rewrite;
use crate::cluster::world::World;

static HOLE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\{(\w+)(?:\|([^}]*))?\}").expect("the pattern is valid"));

/// The command, or what the catalog has in its place in any state.
pub(super) fn corrected(command: &str, access: &Access) -> String {
    let found = matching(&access.known.instead, command);
    found.map_or_else(|| command.to_owned(), |(rewrite, parts)| applied(rewrite, &parts))
}

/// `None` if the command gets through, or has no equivalent.
pub(super) fn over_ssh(command: &str, access: &Access, world: World) -> Option<String> {
    let (rewrite, parts) = matching(&access.known.over_ssh, command)?;
    let node = node_of(&parts, world);
    (access.is_api_down || (rewrite.through_kubelet && access.is_silent(node)))
        .then(|| format!("ssh core@{node} {}", quoted(&applied(rewrite, &parts))))
}

fn matching<'r, 'c>(all: &'r [Rewrite], command: &'c str) -> Option<(&'r Rewrite, Captures<'c>)> {
    all.iter().find_map(|rewrite| Some((rewrite, rewrite.command.captures(command)?)))
}

fn node_of<'a>(parts: &Captures<'a>, world: World<'a>) -> &'a str {
    let part = |name| parts.name(name).map(|part| part.as_str());
    match (part("node"), part("pod")) {
        (Some(node), _) => node,
        (None, Some(pod)) => {
            let pod = world.snapshot.objects.named("Pod", part("namespace"), pod).first();
            let node = pod.and_then(|pod| pod.node()).filter(|node| is_shell_word(node));
            node.unwrap_or("<node of that pod>")
        }
        (None, None) => "<control-plane-node>",
    }
}

fn applied(rewrite: &Rewrite, parts: &Captures) -> String {
    let fill = |hole: &Captures| {
        parts.name(&hole[1]).or(hole.get(2)).map_or("", |text| text.as_str()).to_owned()
    };
    let command = HOLE.replace_all(&rewrite.run, fill).into_owned();
    rewrite.options.iter().fold(command, |command, (from, to)| command.replace(from, to))
}

/// `ssh` hands its arguments to a second shell, so what a shell interprets needs more quotes.
/// A redirection is left to the local shell, where the reader wants the file.
fn quoted(command: &str) -> String {
    let is_special = |c: char| "'\"$`\\|;&*?(){}[]".contains(c);
    if !command.contains(is_special) {
        command.to_owned()
    } else if command.contains('\'') && !command.contains(['"', '$', '`', '\\', '!']) {
        format!("\"{command}\"")
    } else {
        format!("'{}'", command.replace('\'', r"'\''"))
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::quoted;

    #[test]
    fn the_node_gets_the_command_as_it_was_written() {
        let commands = [
            "sudo journalctl -u crio",
            "sudo journalctl --grep='I/O error|XFS'",
            r#"sudo sh -c 'echo "$HOME" \n'"#,
            "sudo crictl exec $(sudo crictl ps -q) id",
        ];
        for command in commands {
            let script = format!(r#"ssh() {{ printf %s "$*"; }}; ssh {}"#, quoted(command));
            let sent = std::process::Command::new("sh").args(["-c", &script]).output().unwrap();
            assert_eq!(String::from_utf8(sent.stdout).unwrap(), command);
        }
    }
}
