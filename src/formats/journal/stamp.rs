//! The times that log lines carry, and the ways in which they are written.

use jiff::civil::Date;

use super::calendar;
use super::cursor::Cursor;
use crate::base::time::{DAY, HOUR, MINUTE, Time};

/// A yearless line is in an unknown zone, and may be written after collection began.
const SLACK_AFTER_ANCHOR: i64 = 2 * DAY;
const LONGEST_WAIT_FOR_LEAP_YEAR: i16 = 8;
const NOMINAL_LEAP_YEAR: i16 = 2000;
/// In bytes, for the name of a month, day or zone in any script.
const LONGEST_NAME: usize = 24;

/// The time of a line. One with no zone is read as UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Stamp {
    Exact(Time),
    Yearless { month: u8, day: u8, second_of_day: u32 },
}

impl Stamp {
    /// A yearless stamp takes the latest year that does not put it more than two days after
    /// `anchor`, and has no time without one.
    pub(crate) fn resolve(self, anchor: Option<Time>) -> Option<Time> {
        if let Self::Exact(time) = self {
            return Some(time);
        }
        let latest = anchor?.plus(SLACK_AFTER_ANCHOR);
        let year = latest.utc().year();
        (0..=LONGEST_WAIT_FOR_LEAP_YEAR)
            .filter_map(|years_back| self.in_year(year - years_back))
            .find(|&time| time <= latest)
    }

    pub(crate) fn exact(self) -> Option<Time> {
        if let Self::Exact(time) = self { Some(time) } else { None }
    }

    /// As a journal would have written this time.
    pub(crate) fn without_year(time: Time) -> Self {
        let (month, day) = (time.utc().month().unsigned_abs(), time.utc().day().unsigned_abs());
        Self::Yearless { month, day, second_of_day: (time.seconds() % DAY) as u32 }
    }

    /// For spans within a log that has no anchor at all: the time in a fixed leap year.
    pub(crate) fn nominal(self) -> Time {
        self.in_year(NOMINAL_LEAP_YEAR).expect("a parsed stamp is a day of a leap year")
    }

    pub(super) fn yearless(month: u8, day: u32, second_of_day: u32) -> Option<Self> {
        let day = u8::try_from(day).ok()?;
        date(NOMINAL_LEAP_YEAR, month.into(), day.into())?;
        Some(Self::Yearless { month, day, second_of_day })
    }

    fn in_year(self, year: i16) -> Option<Time> {
        match self {
            Self::Exact(time) => Some(time),
            Self::Yearless { month, day, second_of_day } => {
                instant(date(year, month.into(), day.into())?, second_of_day, 0)
            }
        }
    }
}

fn date(year: i16, month: u32, day: u32) -> Option<Date> {
    Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok()
}

fn instant(date: Date, second_of_day: u32, offset: i64) -> Option<Time> {
    const EPOCH: Date = Date::constant(1970, 1, 1);
    Time::from_seconds(date.duration_since(EPOCH).as_secs() + i64::from(second_of_day) - offset)
}

/// A time with a year, and enough of its spelling to tell who wrote it.
pub(super) struct Dated {
    /// `None` for a clock that was never set.
    pub time: Option<Time>,
    pub fraction_digits: usize,
    pub has_offset: bool,
}

/// `2024-03-05T07:08:09.123Z`. The `T` may be a space, and the zone an offset or missing.
pub(super) fn dated(cursor: &mut Cursor) -> Option<Dated> {
    let year = cursor.number(4)?;
    let separator = if cursor.peek()? == b'/' { "/" } else { "-" };
    cursor.expect(separator)?;
    let month = cursor.number(2)?;
    cursor.expect(separator)?;
    let date = date(year.try_into().ok()?, month, cursor.number(2)?)?;
    cursor.expect("T").or_else(|| cursor.expect(" "))?;
    let second_of_day = clock(cursor)?;
    let fraction_digits = fraction(cursor);
    let offset = if cursor.skip("Z") { None } else { cursor.attempt(offset) };
    let time = instant(date, second_of_day, offset.unwrap_or(0));
    Some(Dated { time, fraction_digits, has_offset: offset.is_some() })
}

/// `Tue 2024-03-05 07:08:09 UTC`, in any language. An unknown zone is read as UTC.
pub(super) fn full(cursor: &mut Cursor) -> Option<Option<Time>> {
    full_with_offset(cursor).map(|(time, _)| time)
}

pub(super) fn full_with_offset(cursor: &mut Cursor) -> Option<(Option<Time>, i64)> {
    cursor.word(LONGEST_NAME)?;
    cursor.spaces()?;
    let local = dated(cursor).filter(|dated| !dated.has_offset)?.time;
    cursor.spaces()?;
    let offset = cursor.attempt(offset).or_else(|| {
        let zone = cursor.ascii_while(|byte| byte.is_ascii_alphabetic());
        let is_zone = zone.len() >= 3 && zone.starts_with(|c: char| c.is_ascii_uppercase());
        is_zone.then(|| calendar::zone_offset(zone).unwrap_or(0))
    })?;
    Some((local.map(|time| time.plus(-offset)), offset))
}

/// `Mar 05 07:08:09.123456` or `Mar  5 07:08:09`. A month of an unknown language gives no stamp.
pub(super) fn short(cursor: &mut Cursor) -> Option<Option<Stamp>> {
    let month = cursor.word(LONGEST_NAME)?;
    cursor.spaces()?;
    let day = cursor.number(2).or_else(|| cursor.number(1))?;
    cursor.spaces()?;
    let second_of_day = clock(cursor)?;
    fraction(cursor);
    Some(calendar::month(month).and_then(|month| Stamp::yearless(month, day, second_of_day)))
}

/// `Tue Mar  5 07:08:09 2024`, as `dmesg -T` prints it.
pub(super) fn ctime(cursor: &mut Cursor) -> Option<Time> {
    cursor.word(LONGEST_NAME)?;
    cursor.spaces()?;
    let stamp = short(cursor)??;
    cursor.spaces()?;
    stamp.in_year(cursor.number(4)?.try_into().ok()?)
}

/// `1709622489.123456`, or the same in milliseconds, as Kubernetes' JSON logs have it.
pub(super) fn epoch(cursor: &mut Cursor) -> Option<Time> {
    let whole = cursor.digits();
    let seconds = match whole.len() {
        10 | 13 => whole[..10].parse().ok()?,
        _ => return None,
    };
    fraction(cursor);
    Time::from_seconds(seconds)
}

/// `07:08:09`, as the second of the day.
pub(super) fn clock(cursor: &mut Cursor) -> Option<u32> {
    let hour = cursor.number(2)?;
    cursor.expect(":")?;
    let minute = cursor.number(2)?;
    cursor.expect(":")?;
    let second = cursor.number(2)?;
    (hour < 24 && minute < 60 && second <= 60).then(|| (hour * 60 + minute) * 60 + second.min(59))
}

/// Skips a fraction of a second, and says how many digits it had.
pub(super) fn fraction(cursor: &mut Cursor) -> usize {
    let digits = cursor.attempt(|cursor| {
        cursor.expect(".").or_else(|| cursor.expect(","))?;
        Some(cursor.digits().len()).filter(|&digits| digits > 0)
    });
    digits.unwrap_or(0)
}

/// `+01:00`, `+0100` or `+01`, as seconds east of UTC.
fn offset(cursor: &mut Cursor) -> Option<i64> {
    let sign = if cursor.skip("+") { 1 } else { cursor.expect("-").map(|()| -1)? };
    let hours = cursor.number(2).filter(|&hours| hours < 24)?;
    let minutes = cursor.attempt(|cursor| {
        cursor.skip(":");
        cursor.number(2)
    });
    Some(sign * (i64::from(hours) * HOUR + i64::from(minutes.unwrap_or(0)) * MINUTE))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_yearless_stamp_takes_the_latest_year_that_is_not_in_the_future() {
        for (month, day, anchor, expected) in [
            (3, 5, "2024-03-05T08:00:00Z", "2024-03-05T00:00:00Z"),
            (3, 7, "2024-03-05T00:00:00Z", "2024-03-07T00:00:00Z"),
            (3, 7, "2024-03-04T23:59:59Z", "2023-03-07T00:00:00Z"),
            (12, 31, "2024-01-01T00:10:00Z", "2023-12-31T00:00:00Z"),
            (1, 1, "2023-12-31T22:00:00Z", "2024-01-01T00:00:00Z"),
            (2, 29, "2027-06-01T00:00:00Z", "2024-02-29T00:00:00Z"),
            (2, 29, "2104-02-01T00:00:00Z", "2096-02-29T00:00:00Z"),
        ] {
            let stamp = Stamp::Yearless { month, day, second_of_day: 0 };
            assert_eq!(stamp.resolve(Time::parse(anchor)).unwrap().to_string(), expected);
        }
    }

    #[test]
    fn without_an_anchor_a_yearless_stamp_gives_only_spans() {
        let [before, after] =
            [(2, 29), (3, 1)].map(|(month, day)| Stamp::Yearless { month, day, second_of_day: 5 });
        assert_eq!(before.resolve(None), None);
        assert_eq!(after.nominal().since(before.nominal()), DAY);
        assert_eq!(Stamp::Exact(after.nominal()).resolve(None), Some(after.nominal()));
    }
}
