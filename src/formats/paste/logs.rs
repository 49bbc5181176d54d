//! Finds the stretches of a text that are one container's log, by what introduces them.

use std::ops::Range;

use memchr::memmem;

use super::command;
use super::object::is_name;

/// How `kubectl cluster-info dump` opens and closes each log.
const START: &str = "==== START logs for container ";
const END: &str = "==== END logs for container ";

#[derive(Debug, PartialEq)]
pub(crate) struct PodLog {
    /// Empty where the text does not say.
    pub(crate) namespace: String,
    pub(crate) pod: String,
    pub(crate) container: String,
    /// Counting from 1.
    pub(crate) lines: Range<u64>,
    pub(crate) bytes: Range<usize>,
}

/// The logs in the output of `kubectl cluster-info dump`, without the lines that frame them.
pub(crate) fn dumped_logs(bytes: &[u8]) -> Vec<PodLog> {
    if memmem::find(bytes, START.as_bytes()).is_none() {
        return Vec::new();
    }
    divide(bytes, |line| {
        if line.contains(END) {
            return Some(None);
        }
        let (container, pod) = line.strip_prefix(START)?.split_once(" of pod ")?;
        let (namespace, pod) = pod.split(' ').next()?.split_once('/')?;
        Some(Some([namespace, pod, container]))
    })
}

/// Two copies of a dump with the same line numbers: one of its lists alone, and one of its logs.
pub(crate) fn divide_dump(bytes: &[u8], logs: &[PodLog]) -> (Vec<u8>, Vec<u8>) {
    let (mut lists, mut only_logs) = (Vec::new(), Vec::new());
    for (number, line) in (1..).zip(bytes.split_inclusive(|byte| *byte == b'\n')) {
        let next = logs.partition_point(|log| log.lines.end < number);
        // The lines before and after a log frame it.
        let is_log = logs.get(next).is_some_and(|log| log.lines.start <= number + 1);
        let (own, other) =
            if is_log { (&mut only_logs, &mut lists) } else { (&mut lists, &mut only_logs) };
        own.extend_from_slice(line);
        other.push(b'\n');
    }
    (lists, only_logs)
}

pub(crate) fn starts_dumped_log(head: &[u8]) -> bool {
    head.starts_with(START.as_bytes())
}

/// What follows each `oc logs POD` in a paste, up to the next command or the end of its fence.
pub(crate) fn commanded_logs(bytes: &[u8]) -> Vec<PodLog> {
    if memmem::find(bytes, b" logs ").is_none() {
        return Vec::new();
    }
    let mut has_output = false;
    divide(bytes, |line| {
        let is_fence = ["```", "~~~", "{code", "{noformat"].iter().any(|it| line.starts_with(it));
        let Some((_, command)) = command::in_line(line).next() else {
            let has_ended = is_fence && has_output;
            has_output |= !is_fence && !line.is_empty();
            return has_ended.then_some(None);
        };
        has_output = false;
        let pod = command.log_of.filter(|pod| is_name(pod));
        Some(pod.map(|pod| [command.namespace.unwrap_or(""), pod, command.container.unwrap_or("")]))
    })
}

/// `boundary` is `Some` for a line that ends any open log, and holds the namespace, pod and
/// container if it also begins one.
fn divide(
    bytes: &[u8],
    mut boundary: impl for<'l> FnMut(&'l str) -> Option<Option<[&'l str; 3]>>,
) -> Vec<PodLog> {
    let (mut logs, mut is_open, mut end) = (Vec::<PodLog>::new(), false, 0);
    for (number, line) in (1..).zip(bytes.split_inclusive(|byte| *byte == b'\n')) {
        end += line.len();
        match (boundary(String::from_utf8_lossy(line).trim_end()), logs.last_mut()) {
            (Some(Some(names)), _) => {
                let [namespace, pod, container] = names.map(str::to_owned);
                let (lines, bytes) = (number + 1..number + 1, end..end);
                logs.push(PodLog { namespace, pod, container, lines, bytes });
                is_open = true;
            }
            (None, Some(log)) if is_open => (log.lines.end, log.bytes.end) = (number + 1, end),
            _ => is_open = false,
        }
    }
    logs
}
