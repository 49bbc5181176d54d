//! Keeps a reply small enough for an assistant's context.

use crate::base::text::counted;
use crate::render::text::shorten;

/// In bytes.
const LIMIT: usize = 24_000;
/// In characters of up to four bytes, so that a line always fits half of a reply.
const LONGEST_LINE: usize = 2500;

/// Leaves out the middle, since answers begin with their verdict or end with their totals.
pub(super) fn bounded(text: &str) -> String {
    const ROOM_FOR_NOTICE: usize = 200;
    if text.len() <= LIMIT {
        return text.into();
    }
    let lines: Vec<_> = text.lines().map(|line| shorten(line, LONGEST_LINE) + "\n").collect();
    let fitting = |lengths: &mut dyn Iterator<Item = usize>| {
        let rooms = lengths.scan((LIMIT - ROOM_FOR_NOTICE) / 2, |room, length| {
            room.checked_sub(length).inspect(|left| *room = *left)
        });
        rooms.count()
    };
    let (head, rest) = lines.split_at(fitting(&mut lines.iter().map(|line| line.len())));
    let kept = fitting(&mut rest.iter().rev().map(|line| line.len()));
    let (middle, tail) = rest.split_at(rest.len() - kept);
    if middle.is_empty() {
        return lines.concat();
    }
    format!(
        "{}[{} left out here. Ask for less: a range of lines, a filter or a lower limit.]\n{}",
        head.concat(),
        counted(middle.len(), "line"),
        tail.concat()
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_reply_keeps_both_ends_and_counts_the_rest() {
        let reply = bounded(&String::from_iter((0..9000).map(|number| format!("line {number}\n"))));
        assert!(reply.len() <= LIMIT);
        assert!(reply.starts_with("line 0\n") && reply.ends_with("line 8999\n"));
        assert!(reply.contains(&format!("[{} lines left out", 9001 - reply.lines().count())));
    }

    #[test]
    fn one_huge_line_is_shortened() {
        let reply = bounded(&"😀".repeat(LIMIT));
        assert!(reply.len() <= LIMIT && reply.contains("😀 … 😀"));
    }
}
