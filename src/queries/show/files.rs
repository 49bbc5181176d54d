//! Shows a file or some of its lines, or the logs of a pod.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::answer::{Excerpt, Shown};
use super::target::{FileTarget, ObjectTarget};
use super::window::Window;
use crate::base::text::counted;
use crate::formats::archive::{Input, Meter};
use crate::formats::journal;
use crate::ingest::{Member, OpenError, browse};
use crate::report::Problem;

/// How much to show.
#[derive(Clone, Copy)]
pub(crate) struct Extent {
    /// Lines around those that are cited.
    pub(crate) context: u64,
    /// Of a longer excerpt, the end is kept.
    pub(crate) most_lines: usize,
}

/// A file that was read because it may be the one that is meant.
struct Opened {
    input: String,
    path: String,
    window: Window,
    wanted: RangeInclusive<u64>,
    error: Option<String>,
}

impl Opened {
    fn read(mut member: Member, cited: Option<&RangeInclusive<u64>>, extent: Extent) -> Self {
        let wanted = cited.map_or(1..=u64::MAX, |lines| {
            lines.start().saturating_sub(extent.context).max(1)
                ..=lines.end().saturating_add(extent.context)
        });
        let mut window = Window::new(member.path, wanted.clone(), extent.most_lines);
        let error = member.read_lines(|number, line| window.add(number, line)).err();
        let (input, path) = (member.input.into(), member.path.into());
        Self { input, path, window, wanted, error: error.map(|error| error.to_string()) }
    }
}

pub(crate) fn file(
    target: &FileTarget,
    extent: Extent,
    inputs: &[Input],
    meter: &Meter,
) -> Result<Shown, OpenError> {
    let FileTarget { path: typed, lines } = target;
    if lines.as_ref().is_some_and(|lines| lines.is_empty() || *lines.start() == 0) {
        return Ok(Shown::failed(
            "lines count from 1, and a range starts with its first".into(),
            Vec::new(),
        ));
    }
    let ending = format!("/{typed}");
    let (mut exact, mut by_ending) = (Vec::new(), Vec::new());
    let (mut endings, mut alike) = (BTreeSet::new(), Vec::new());
    let problems = browse(inputs, meter, &mut |member| {
        let on_disk = format!("{}/{}", member.input.trim_end_matches('/'), member.path);
        if member.path == *typed
            || on_disk == *typed
            || (member.input == *typed && typed.ends_with(member.path))
        {
            exact.push(Opened::read(member, lines.as_ref(), extent));
        } else if member.path.ends_with(&ending) {
            endings.insert(member.path.to_owned());
            // Once the ending has proved ambiguous, only the names are of use.
            if endings.len() == 1 {
                by_ending.push(Opened::read(member, lines.as_ref(), extent));
            }
        } else if member.path.contains(typed) {
            alike.push(member.path.to_owned());
        }
    })?;
    let shown = match endings.len() {
        _ if !exact.is_empty() => excerpts(exact, lines.as_ref()),
        0 => Shown::failed(format!("the input has no file {typed}"), alike),
        1 => excerpts(by_ending, lines.as_ref()),
        many => Shown::failed(format!("{many} files end with {typed}"), Vec::from_iter(endings)),
    };
    Ok(with_problems(shown, problems))
}

pub(crate) fn pod_logs(
    pod: &ObjectTarget,
    container: Option<&str>,
    extent: Extent,
    inputs: &[Input],
    meter: &Meter,
) -> Result<Shown, OpenError> {
    let (mut logs, mut alike) = (Vec::new(), Vec::new());
    let problems = browse(inputs, meter, &mut |member| {
        let Some(of) = member.container() else { return };
        if !of.pod.contains(pod.name) || pod.namespace.is_some_and(|wanted| wanted != of.namespace)
        {
            return;
        }
        let subject = format!("Pod/{}/{}", of.namespace, of.pod);
        alike.push(format!("{subject} --container {}", of.name));
        if of.pod.ends_with(pod.name) && container.is_none_or(|wanted| wanted == of.name) {
            logs.push((of.pod, subject, Opened::read(member, None, extent)));
        }
    })?;
    let logs = pod.pick(logs, |(name, ..)| name);
    let pods: BTreeSet<String> = logs.iter().map(|(_, subject, _)| subject.clone()).collect();
    let shown = match pods.len() {
        0 => Shown::failed(format!("the input has no such log of {}", pod.text), alike),
        1 => excerpts(logs.into_iter().map(|(.., opened)| opened).collect(), None),
        many => Shown::failed(format!("{many} pods match {}", pod.text), Vec::from_iter(pods)),
    };
    Ok(with_problems(shown, problems))
}

/// Damage elsewhere in an archive matters only if it may be why nothing was found.
fn with_problems(shown: Shown, problems: Vec<Problem>) -> Shown {
    if shown.failure.is_some() { Shown { problems, ..shown } } else { shown }
}

fn excerpts(mut files: Vec<Opened>, cited: Option<&RangeInclusive<u64>>) -> Shown {
    files.sort_by(|a, b| a.path.cmp(&b.path));
    let has_twins = files.windows(2).any(|pair| pair[0].path == pair[1].path);
    let mut shown = Shown::default();
    for Opened { input, path, window, wanted, error } in files {
        let total = window.total_lines;
        let is_too_short = total < cited.map_or(1, |lines| *lines.start());
        let too_short = || format!("it has only {}", counted(total as usize, "line"));
        let reason = error.or_else(|| is_too_short.then(too_short));
        shown.notes.extend(reason.map(|reason| format!("{path}: {reason}")));
        if is_too_short {
            continue;
        }
        let (first_line, lines) = window.finish();
        if first_line > *wanted.start() {
            let (from, to) = (wanted.start(), first_line - 1);
            shown.notes.push(format!("Left out by --limit: {path}:{from}-{to}"));
        }
        let cited = cited.map(|lines| (*lines.start(), *lines.end()));
        let input = has_twins.then_some(input);
        shown.excerpts.push(Excerpt { input, file: path, object: None, cited, first_line, lines });
    }
    match shown.excerpts.is_empty() {
        true => Shown::failed(shown.notes.join("\n"), Vec::new()),
        false => shown,
    }
}

/// The hosts that the shown lines were logged by. A snapshot knows only a sample of them.
pub(crate) fn hosts_in(shown: &Shown) -> Vec<String> {
    let lines = shown.excerpts.iter().flat_map(|excerpt| &excerpt.lines);
    let hosts = BTreeSet::from_iter(lines.filter_map(|line| journal::header(line).host));
    hosts.into_iter().map(Into::into).collect()
}
