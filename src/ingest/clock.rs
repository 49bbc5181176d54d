//! Finds the collection time, and gives every log line its year and zone.

use std::collections::BTreeMap;

use jiff::civil::DateTime;

use super::piece::{Content, File, Piece};
use super::skew::{self, Heartbeats};
use crate::base::time::{DAY, HOUR, MINUTE, Time};
use crate::cluster::object::Object;
use crate::cluster::snapshot::{Captured, Clock, Dating, Log, Objects, Snapshot};
use crate::formats::journal::Stamp;
use crate::ingest::logs::{resolve_times, time_of};

/// A loose journal may have been taken this long after the gather that it accompanies.
const LATER_CAPTURE: i64 = 120 * DAY;
/// What is dated later than this after the nodes' heartbeats was dated by a wrong clock.
const LONGEST_GATHER: i64 = 2 * HOUR;

/// The first line of a `timestamp` file: `2024-03-05 08:08:09.123 +0100 CET m=+0.412`.
pub(super) fn timestamp(bytes: &[u8]) -> Vec<Content> {
    let text = String::from_utf8_lossy(bytes);
    let words: Vec<&str> = text.split_whitespace().take(3).collect();
    let time = match words[..] {
        [date, time, offset] => Time::parse(&format!("{date}T{time}{offset}")),
        _ => None,
    };
    time.or_else(|| Time::parse(text.trim())).map(Content::CollectionTime).into_iter().collect()
}

/// The output of `date`, in the C or an English locale. The zone's name is ambiguous and unused.
pub(super) fn date(bytes: &[u8], is_utc: bool) -> Vec<Content> {
    const FORMATS: [&str; 4] =
        ["%b %d %H:%M:%S %Y", "%d %b %Y %I:%M:%S %p", "%b %d %I:%M:%S %p %Y", "%d %b %H:%M:%S %Y"];
    let is_zone = |word: &&str| {
        word.starts_with(['+', '-'])
            || (word.len() > 2 && word.bytes().all(|byte| byte.is_ascii_uppercase()))
    };
    let text = String::from_utf8_lossy(bytes);
    let words: Vec<&str> = text.split_whitespace().skip(1).filter(|word| !is_zone(word)).collect();
    let civil = FORMATS.iter().find_map(|format| DateTime::strptime(format, words.join(" ")).ok());
    civil.map(|civil| Content::Date { civil, is_utc }).into_iter().collect()
}

/// When each bundle's collection began. Everything in the bundle was captured then or later.
pub(super) struct Stamps(Vec<(File, Time)>);

impl Stamps {
    pub(super) fn of(pieces: &[Piece]) -> Self {
        let stamp = |Piece { file, content }: &Piece| match content {
            Content::CollectionTime(time) => Some((file.clone(), *time)),
            Content::Date { civil, is_utc: true } => Some((file.clone(), Time::from_utc(*civil)?)),
            _ => None,
        };
        Self(pieces.iter().filter_map(stamp).collect())
    }

    /// An inner `timestamp` is on the cluster's clock and an outer one on a workstation's, so the
    /// deepest wins.
    pub(super) fn over(&self, file: &File) -> Option<Time> {
        let above = self.0.iter().filter(|(stamp, _)| file.is_under(stamp.input, &stamp.root));
        above.map(|(stamp, time)| (stamp.root.len(), *time)).max().map(|(_, time)| time)
    }

    /// The folder of the outermost `timestamp` above a file.
    pub(super) fn outermost_root(&self, file: &File) -> Option<&str> {
        let above = self.0.iter().filter(|(stamp, _)| file.is_under(stamp.input, &stamp.root));
        above.map(|(stamp, _)| stamp.root.as_str()).min_by_key(|root| root.len())
    }
}

/// Seconds east of UTC, for each sosreport whose host says.
pub(super) fn zones(pieces: &[Piece]) -> Vec<(File, i64)> {
    const STEP: i64 = 15 * MINUTE;
    let dates = |wanted: bool| {
        pieces.iter().filter_map(move |piece| match piece.content {
            Content::Date { civil, is_utc } if is_utc == wanted => {
                Some((&piece.file, Time::from_utc(civil)?))
            }
            _ => None,
        })
    };
    let zone = |(file, local): (&File, Time)| {
        let (_, utc) = dates(true).find(|(other, _)| other.is_under(file.input, &file.root))?;
        Some((file.clone(), (local.since(utc) + STEP / 2).div_euclid(STEP) * STEP))
    };
    dates(false).filter_map(zone).collect()
}

/// A log whose dating so far is what its bundle says.
pub(super) struct Undated {
    pub(super) log: Box<Log<Stamp>>,
    /// Where its bundle states no time, the input and folder of the logs that end together.
    pub(super) ends_with: Option<(usize, String)>,
}

/// Settles the clock, resolves the logs, and corrects what a wrong clock dated.
pub(super) fn settle(stated: Option<Time>, undated: Vec<Undated>, snapshot: &mut Snapshot) {
    let beats = Heartbeats::of(&snapshot.objects);
    let (claimed, stated) = (stated, stated.map(|stamp| beats.checked(stamp)));
    let (groups, mut logs): (Vec<_>, Vec<_>) =
        undated.into_iter().map(|own| (own.ends_with, own.log)).unzip();
    for log in logs.iter_mut().filter(|log| log.dating.collected == claimed) {
        log.dating.collected = stated;
    }
    let dated = stated.or(beats.agreed).or_else(|| {
        let of_log = |log: &Log<Stamp>| {
            log.digest.last.and_then(Stamp::exact).max(log.digest.until).max(log.dating.collected)
        };
        observed(&snapshot.objects).chain(logs.iter().filter_map(|log| of_log(log))).max()
    });
    let nominal = || logs.iter().filter_map(|log| log.digest.last).map(Stamp::nominal).max();
    let anchor = dated.or_else(nominal);
    let mut logs: Vec<Log> =
        logs.into_iter().map(|log| resolve(*log, anchor, dated.is_some())).collect();
    snapshot.clock_offsets = skew::correct(&mut snapshot.objects, &mut logs, stated, &beats);
    end_together(&mut logs, &groups);
    snapshot.clock =
        match (stated, stated.or_else(|| newest(&snapshot.objects, &logs, &beats)).or(dated)) {
            (_, None) => Clock::None,
            (Some(now), _) => Clock::Stated(now),
            (None, Some(now)) if dated.is_some() => Clock::Inferred(now),
            (None, Some(now)) => Clock::Yearless(now),
        };
    snapshot.logs = logs;
}

fn resolve(log: Log<Stamp>, anchor: Option<Time>, has_year: bool) -> Log {
    let is_apart = log.loose || log.dating.captured == Captured::Apart;
    let slack = if is_apart && has_year { LATER_CAPTURE } else { 0 };
    let anchor = log.dating.collected.or(anchor.map(|anchor| anchor.plus(slack)));
    // A header's ambiguous zone reads as UTC, and then a sosreport knows better.
    let offset = log.digest.offset.filter(|offset| *offset != 0).unwrap_or(log.dating.offset);
    let dating = Dating { anchor: log.digest.until.or(anchor), offset, ..log.dating };
    let digest = resolve_times(*log.digest, |stamp| time_of(stamp, dating));
    Log { damaged: log.damaged, dating, ..Log::new(log.origin, log.file, log.loose, digest) }
}

/// Logs whose bundle states no time were collected no earlier than the newest line among them.
fn end_together(logs: &mut [Log], groups: &[Option<(usize, String)>]) {
    let mut ends = BTreeMap::new();
    for (log, group) in logs.iter().zip(groups).filter(|(_, group)| group.is_some()) {
        let end: &mut Option<Time> = ends.entry(group).or_default();
        *end = log.digest.last.max(*end);
    }
    for (log, group) in logs.iter_mut().zip(groups) {
        log.dating.collected = log.dating.collected.or(ends.get(group).copied().flatten());
    }
}

/// The newest thing that was observed with the cluster's state.
fn newest(objects: &Objects, logs: &[Log], beats: &Heartbeats) -> Option<Time> {
    let is_possible =
        |time: &Time| beats.agreed.is_none_or(|agreed| time.since(agreed) <= LONGEST_GATHER);
    let with_state = logs.iter().filter(|log| log.dating.captured == Captured::WithState);
    let (loose, bundled): (Vec<&Log>, Vec<&Log>) = with_state.partition(|log| log.loose);
    let end = |log: &Log| log.digest.last.max(log.digest.until);
    let gathered = observed(objects).chain(bundled.into_iter().filter_map(end));
    gathered.filter(is_possible).chain(loose.into_iter().filter_map(end)).max()
}

fn observed(objects: &Objects) -> impl Iterator<Item = Time> {
    objects.all().filter_map(newest_observation)
}

/// Never an expiry, a deletion deadline or a date in prose: those may be in the future.
pub(super) fn newest_observation(object: &Object) -> Option<Time> {
    const OWN: [&str; 4] = ["metadata.creationTimestamp", "lastTimestamp", "eventTime", "activeAt"];
    const OF_PARTS: [&str; 7] = [
        "lastTransitionTime",
        "lastHeartbeatTime",
        "startedTime",
        "completionTime",
        "state.running.startedAt",
        "state.terminated.finishedAt",
        "lastState.terminated.finishedAt",
    ];
    let history = object.value.at("status.history").items();
    let parts = object.conditions().iter().chain(history).chain(object.containers());
    let of_parts = parts.flat_map(|part| OF_PARTS.iter().filter_map(|path| part.text(path)));
    OWN.iter().filter_map(|path| object.text(path)).chain(of_parts).filter_map(Time::parse).max()
}
