//! Finds the collection time, and gives every log line its year and zone.

use jiff::civil::DateTime;

use super::piece::{Content, File, Piece};
use crate::base::time::{DAY, MINUTE, Time};
use crate::cluster::object::Object;
use crate::cluster::snapshot::{Clock, Dating, Log, Objects};
use crate::formats::journal::Stamp;
use crate::ingest::logs::{resolve_times, time_of};

/// A loose journal may have been taken this long after the gather that it accompanies.
const LATER_CAPTURE: i64 = 120 * DAY;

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

    /// The collection time of the bundle that holds the cluster's state. A later bundle beside it,
    /// such as a sosreport, must not make the cluster's faults look long past.
    pub(super) fn of_cluster(&self, pieces: &[Piece]) -> Option<Time> {
        let holds_state = |piece: &&Piece| {
            matches!(&piece.content, Content::Objects { objects, .. }
                if objects.iter().any(|object| object.kind == "ClusterVersion" && object.pasted_at.is_none()))
        };
        let over = |piece: &Piece| self.over(&piece.file);
        let of_state = pieces.iter().filter(holds_state).filter_map(over).max();
        of_state.or_else(|| pieces.iter().filter(|piece| piece.is_usable()).filter_map(over).max())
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

/// Settles the clock and resolves the logs, whose dating so far is what their bundles say.
pub(super) fn settle(
    stated: Option<Time>,
    objects: &Objects,
    logs: Vec<Log<Stamp>>,
) -> (Clock, Vec<Log>) {
    let ends = || logs.iter().filter_map(|log| log.digest.last);
    let exact = |stamp| if let Stamp::Exact(time) = stamp { Some(time) } else { None };
    let dated = stated.or_else(|| {
        let headers = logs.iter().filter_map(|log| log.digest.until);
        objects
            .all()
            .filter_map(newest_observation)
            .chain(ends().filter_map(exact))
            .chain(headers)
            .max()
    });
    let anchor = dated.or_else(|| ends().map(Stamp::nominal).max());
    let resolve = |log: Log<Stamp>| {
        let slack = if log.loose && dated.is_some() { LATER_CAPTURE } else { 0 };
        let anchor = log.dating.collected.or(anchor).map(|anchor| anchor.plus(slack));
        // A header's ambiguous zone reads as UTC, and then a sosreport knows better.
        let offset = log.digest.offset.filter(|offset| *offset != 0).unwrap_or(log.dating.offset);
        let dating = Dating { anchor: log.digest.until.or(anchor), offset, ..log.dating };
        let digest = resolve_times(log.digest, |stamp| time_of(stamp, dating));
        Log { damaged: log.damaged, dating, ..Log::new(log.origin, log.file, log.loose, digest) }
    };
    let logs: Vec<Log> = logs.into_iter().map(resolve).collect();
    let newest = logs.iter().filter_map(|log| log.digest.last).max().max(dated);
    let clock = match (stated, dated, newest) {
        (Some(now), ..) => Clock::Stated(now),
        (None, Some(_), Some(now)) => Clock::Inferred(now),
        (None, None, Some(now)) => Clock::Yearless(now),
        (None, _, None) => Clock::None,
    };
    (clock, logs)
}

/// Never an expiry, a deletion deadline or a date in prose: those may be in the future.
fn newest_observation(object: &Object) -> Option<Time> {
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
