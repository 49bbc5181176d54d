//! The outer layer of a line: what journalctl, rsyslog, the kubelet or dmesg put before the text.

use super::cursor::Cursor;
use super::inner;
use super::stamp::{self, Stamp};
use crate::base::time::Time;

/// In bytes. A unit's name has at most 255, and `with-unit` may print two of them.
const LONGEST_TAG: usize = 530;
const KERNEL: &str = "kernel";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Header<'a> {
    pub stamp: Option<Stamp>,
    pub host: Option<&'a str>,
    /// Without `[pid]` or a final `.service`.
    pub identifier: Option<&'a str>,
    pub body: &'a str,
}

/// Splits one line, given without its ending. A line with no header is all body.
///
/// This runs for every line of every log, so it neither allocates nor uses a regex.
pub(crate) fn header(line: &str) -> Header<'_> {
    let start = unquoted(line);
    outer(start)
        .or_else(|| inner::stamp(start.0).map(|stamp| bare(Some(stamp), line)))
        .or_else(|| after_node_prefix(start))
        .unwrap_or_else(|| bare(None, line))
}

fn bare(stamp: Option<Stamp>, body: &str) -> Header<'_> {
    Header { stamp, body, ..Header::default() }
}

/// Skips the indentation and quote marks that a line gains when it is pasted.
fn unquoted(line: &str) -> Cursor<'_> {
    Cursor(line.trim_start_matches([' ', '\t', '>', '\u{a0}', '\u{feff}']))
}

fn outer(line: Cursor<'_>) -> Option<Header<'_>> {
    match line.peek()? {
        b'[' => bracketed(line),
        // Months begin with a digit in Chinese, Japanese and Korean.
        b'0'..=b'9' => iso(line).or_else(|| unix(line)).or_else(|| short(line)),
        _ => short(line).or_else(|| full(line)),
    }
}

/// `oc adm node-logs` may put the node's name before each line.
fn after_node_prefix(mut line: Cursor<'_>) -> Option<Header<'_>> {
    let node = host(&mut line)?;
    let header = outer(line)?;
    let is_unnamed = matches!(header.host?, "localhost" | "localhost.localdomain");
    Some(if is_unnamed { Header { host: Some(node), ..header } } else { header })
}

/// `short`, `short-precise` and rsyslog's traditional form.
fn short(mut line: Cursor<'_>) -> Option<Header<'_>> {
    let stamp = stamp::short(&mut line)?;
    line.spaces()?;
    match origin(line) {
        Some(origin) if stamp.is_some() || origin.is_certain() => Some(origin.at(stamp)),
        _ => Some(bare(Some(stamp?), line.0)),
    }
}

/// `short-full` and `with-unit`.
fn full(mut line: Cursor<'_>) -> Option<Header<'_>> {
    let time = stamp::full(&mut line)?;
    line.spaces()?;
    Some(origin(line)?.at(time.map(Stamp::Exact)))
}

fn unix(mut line: Cursor<'_>) -> Option<Header<'_>> {
    let time = stamp::epoch(&mut line)?;
    line.spaces()?;
    Some(origin(line)?.at(Some(Stamp::Exact(time))))
}

/// `short-iso`, rsyslog's newer form, and the API's and the CRI's prefix of container logs.
fn iso(mut line: Cursor<'_>) -> Option<Header<'_>> {
    if line.0.as_bytes().get(10) != Some(&b'T') {
        return None;
    }
    let dated = stamp::dated(&mut line)?;
    let stamp = dated.time.map(Stamp::Exact);
    if !line.0.is_empty() {
        line.expect(" ")?;
    }
    // A container can print `error fetching: x`, which looks like a host and an identifier, so
    // the time decides: the kubelet writes `Z` or nanoseconds, and journalctl and rsyslog neither.
    let is_journal_time = dated.has_offset && matches!(dated.fraction_digits, 0 | 6);
    if line.attempt(cri_stream_and_tag).is_none()
        && is_journal_time
        && let Some(origin) = origin(line)
    {
        return Some(origin.at(stamp));
    }
    Some(bare(stamp, line.0))
}

/// `stderr F `
fn cri_stream_and_tag(line: &mut Cursor) -> Option<()> {
    line.expect("stderr ").or_else(|| line.expect("stdout "))?;
    line.expect("F").or_else(|| line.expect("P"))?;
    if line.peek() == Some(b':') {
        line.word(LONGEST_TAG)?;
    }
    (line.0.is_empty() || line.skip(" ")).then_some(())
}

/// `short-monotonic`, `short-delta` and dmesg.
fn bracketed(mut line: Cursor<'_>) -> Option<Header<'_>> {
    line.expect("[")?;
    let time = line.attempt(stamp::ctime);
    if time.is_none() {
        line.spaces();
        if line.digits().is_empty() || stamp::fraction(&mut line) == 0 {
            return None;
        }
        line.ascii_while(|byte| byte.is_ascii_digit() || b" <.*>".contains(&byte));
    }
    line.expect("]")?;
    line.skip(" ");
    let stamp = time.map(Stamp::Exact);
    // The kernel's own `e1000 eth0: link up` names no host.
    Some(match origin(line).filter(Origin::is_certain) {
        Some(origin) => origin.at(stamp),
        None => Header { identifier: Some(KERNEL), ..bare(stamp, line.0) },
    })
}

/// What follows the time: `node-a crio[1402]: ready`.
struct Origin<'a> {
    /// `--no-hostname` leaves it out.
    host: Option<&'a str>,
    identifier: &'a str,
    has_pid: bool,
    body: &'a str,
}

impl<'a> Origin<'a> {
    /// Whether this is more than two words and a colon, which any sentence may begin with.
    fn is_certain(&self) -> bool {
        self.host.is_some() && (self.has_pid || matches!(self.identifier, KERNEL | "unknown"))
    }

    fn at(self, stamp: Option<Stamp>) -> Header<'a> {
        Header { stamp, host: self.host, identifier: Some(self.identifier), body: self.body }
    }
}

fn origin(mut line: Cursor<'_>) -> Option<Origin<'_>> {
    let host = line.attempt(host);
    let tag = line.word(LONGEST_TAG)?.strip_suffix(':')?;
    let without_pid = tag
        .strip_suffix(']')
        .and_then(|tag| tag.trim_end_matches(|c: char| c.is_ascii_digit()).strip_suffix('['));
    let name = without_pid.unwrap_or(tag);
    let identifier = name.strip_suffix(".service").unwrap_or(name);
    let has_pid = without_pid.is_some();
    line.skip(" ");
    let is_origin = !identifier.is_empty() && (host.is_some() || has_pid || identifier == KERNEL);
    is_origin.then_some(Origin { host, identifier, has_pid, body: line.0 })
}

/// A host's name and the space after it.
fn host<'a>(line: &mut Cursor<'a>) -> Option<&'a str> {
    let name = line.ascii_while(|byte| byte.is_ascii_alphanumeric() || b"-._".contains(&byte));
    line.spaces()?;
    name.starts_with(|c: char| c.is_ascii_alphanumeric()).then_some(name)
}

/// A line that journalctl adds of its own accord.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Marker {
    /// The time of the whole journal's last entry, and the zone in which the lines are written.
    Range {
        end: Option<Time>,
        offset: Option<i64>,
    },
    Boot,
    NoEntries,
}

pub(crate) fn marker(line: &str) -> Option<Marker> {
    let mut line = unquoted(line.trim_end().strip_suffix(" --")?);
    line.attempt(host);
    line.expect("-- ")?;
    if line.skip("Logs begin at ") || line.skip("Journal begins at ") {
        let time = |text| stamp::full_with_offset(&mut Cursor(text));
        let end = line.0.split_once(", end at ").or_else(|| line.0.split_once(", ends at "));
        let end = end.and_then(|(_, at)| time(at));
        let offset = end.or_else(|| time(line.0)).map(|(_, offset)| offset);
        return Some(Marker::Range { end: end.and_then(|(time, _)| time), offset });
    }
    if line.skip("Boot ") {
        return line.0.bytes().all(|byte| byte.is_ascii_hexdigit()).then_some(Marker::Boot);
    }
    match line.0 {
        "Reboot" => Some(Marker::Boot),
        "No entries" => Some(Marker::NoEntries),
        _ => None,
    }
}

/// Whether a file that begins with `head` is a journal or syslog file: most of its lines are
/// entries, markers or the continuations of entries.
pub(crate) fn is_text_journal(head: &[u8]) -> bool {
    let (mut journal_lines, mut other_lines) = (0, 0);
    let mut is_in_entry = false;
    let head = String::from_utf8_lossy(head);
    let mut lines = head.lines().filter(|line| !line.trim().is_empty()).peekable();
    while let Some(line) = lines.next() {
        let Header { stamp, host, identifier, .. } = header(line);
        is_in_entry = (identifier.is_some() && (host.is_some() || stamp.is_some()))
            || (is_in_entry && is_continuation(line));
        let may_be_cut = lines.peek().is_none() && !head.ends_with('\n');
        if is_in_entry || marker(line).is_some() {
            journal_lines += 1;
        } else if !may_be_cut {
            other_lines += 1;
        }
    }
    journal_lines > other_lines
}

/// journalctl pads to the header's width, which is deeper than pasted YAML mostly goes.
fn is_continuation(line: &str) -> bool {
    const NARROWEST_HEADER: &str = "                ";
    let mut line = Cursor(line);
    // Only the first word can be the node's prefix.
    line.word(LONGEST_TAG);
    line.skip(NARROWEST_HEADER)
}

#[cfg(test)]
mod tests;
