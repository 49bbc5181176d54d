//! Folds a shell command into lines that still run as that command when pasted.

use textwrap::core::display_width;

/// Folds `command` after a `$ ` prompt. It must be one line.
///
/// Lines break between words where they can. Indentation would split a word, so one that is too
/// long carries on in the first column, after a comma if it has one.
pub(super) fn fold(command: &str, indent: usize, width: usize) -> Vec<String> {
    let (words, comment) = split(command);
    let mut lines = Vec::new();
    let mut line = format!("{:indent$}$", "");
    // Leaves room for ` \` or `'\`.
    let fits = |line: &str, more: usize| display_width(line) + more + 2 <= width;
    for (index, word) in words.iter().enumerate() {
        if index > 0 && !fits(&line, 1 + width_of(word)) {
            lines.push(line + " \\");
            line = " ".repeat(indent + 3);
        }
        line.push(' ');
        for part in word.split_inclusive(|piece| piece.text == ",") {
            for (at, piece) in part.iter().enumerate() {
                let is_movable = at == 0 && !line.ends_with(' ') && fits("'", width_of(part));
                if !fits(&line, if is_movable { width_of(part) } else { display_width(piece.text) })
                {
                    // Between single quotes a backslash is only a backslash.
                    let quote = if piece.single_quoted { "'" } else { "" };
                    lines.push(format!("{line}{quote}\\"));
                    line = quote.into();
                }
                line.push_str(piece.text);
            }
        }
    }
    if !comment.is_empty() && fits(&line, display_width(comment)) {
        lines.push(format!("{line}  {comment}"));
        return lines;
    }
    lines.push(line);
    if let Some(comment) = comment.strip_prefix('#') {
        let prefix = format!("{:indent$}  # ", "");
        lines.extend(super::text::wrap(comment.trim(), &prefix, &prefix, width));
    }
    lines
}

/// A character, or a pair that no line break may part.
struct Piece<'a> {
    text: &'a str,
    single_quoted: bool,
}

fn width_of(pieces: &[Piece]) -> usize {
    pieces.iter().map(|piece| display_width(piece.text)).sum()
}

/// The command's words, and its comment.
fn split(command: &str) -> (Vec<Vec<Piece<'_>>>, &str) {
    let (mut words, mut word) = (Vec::new(), Vec::new());
    let mut open = Vec::new();
    let mut rest = command;
    while let Some(c) = rest.chars().next() {
        let inside = open.last().copied();
        let mut length = c.len_utf8();
        match (inside, c) {
            (Some('\''), '\'') | (Some('"'), '"') | (Some('('), ')') => drop(open.pop()),
            (Some('\''), _) => {}
            (_, '\\') => length += rest[1..].chars().next().map_or(0, char::len_utf8),
            (_, '$') if rest.starts_with("$(") => {
                open.push('(');
                length = 2;
            }
            (Some('"'), _) => {}
            (_, '\'' | '"' | '(') => open.push(c),
            (None, '#') if word.is_empty() => break,
            (_, ' ') => {
                words.push(std::mem::take(&mut word));
                rest = &rest[1..];
                continue;
            }
            _ => {}
        }
        word.push(Piece { text: &rest[..length], single_quoted: inside == Some('\'') });
        rest = &rest[length..];
    }
    words.push(word);
    words.retain(|word| !word.is_empty());
    (words, rest)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn run(script: &str) -> String {
        let output = std::process::Command::new("sh").args(["-c", script]).output().unwrap();
        assert!(output.status.success(), "{script}");
        String::from_utf8(output.stdout).unwrap()
    }

    #[test]
    fn a_long_list_breaks_after_a_comma() {
        let lines = fold("oc get deployments,daemonsets,statefulsets", 0, 30);
        assert_eq!(lines, ["$ oc get \\", "    deployments,daemonsets,\\", "statefulsets"]);
    }

    #[test]
    fn a_folded_command_gets_the_same_arguments_at_any_width() {
        let command = concat!(
            r#"printf '<%s>' -p '{"spec": {"paused": false, "a long name": "\n"}}' "#,
            r#""two  \"quoted\" words $(echo 'in a  subshell of some length')" a\ b "#,
            "one-very-long-word-that-fits-on-no-line-日本語 # and it's got a comment",
        );
        let expected = run(command);
        for width in 20..90 {
            let lines = fold(command, 4, width);
            assert!(lines.iter().all(|line| display_width(line) <= width), "{lines:#?}");
            assert_eq!(run(&lines.join("\n").replacen('$', "", 1)), expected, "{lines:#?}");
        }
    }
}
