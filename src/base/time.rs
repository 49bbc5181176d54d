//! Instants on the archive's clock, to the second.
//!
//! Nothing here reads this machine's clock or time zone.

use std::borrow::Cow;
use std::fmt;
use std::num::NonZeroI64;
use std::str::FromStr;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(crate) const MINUTE: i64 = 60;
pub(crate) const HOUR: i64 = 60 * MINUTE;
pub(crate) const DAY: i64 = 24 * HOUR;

/// An instant, which parses from RFC 3339 and prints as RFC 3339 in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time(NonZeroI64);

impl Time {
    /// Go writes "no time" as the year 1, so anything before 1970 is no time.
    pub(crate) fn from_seconds(seconds: i64) -> Option<Self> {
        let is_in_range = (1..=Timestamp::MAX.as_second()).contains(&seconds);
        NonZeroI64::new(seconds).filter(|_| is_in_range).map(Self)
    }

    pub(crate) fn from_utc(civil: DateTime) -> Option<Self> {
        Self::from_seconds(Offset::UTC.to_timestamp(civil).ok()?.as_second())
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        Self::from_seconds(text.parse::<Timestamp>().ok()?.as_second())
    }

    pub(crate) fn seconds(self) -> i64 {
        self.0.get()
    }

    pub(crate) fn utc(self) -> DateTime {
        Offset::UTC.to_datetime(self.timestamp())
    }

    pub(crate) fn plus(self, seconds: i64) -> Self {
        let sum = self.seconds().saturating_add(seconds).clamp(1, Timestamp::MAX.as_second());
        Self::from_seconds(sum).expect("it is in range")
    }

    /// Seconds from `earlier` to this instant.
    pub(crate) fn since(self, earlier: Self) -> i64 {
        self.seconds() - earlier.seconds()
    }

    fn timestamp(self) -> Timestamp {
        Timestamp::from_second(self.seconds())
            .expect("every constructor keeps the seconds in range")
    }
}

impl FromStr for Time {
    /// The public API fixes this type.
    type Err = String;

    /// Also takes a date, or a date and time with no zone, as UTC.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(text)
            .or_else(|| Self::from_utc(text.parse().ok()?))
            .ok_or_else(|| format!("`{text}` is not a time such as 2024-03-05T07:08:09Z"))
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.timestamp().fmt(f)
    }
}

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Time {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

impl JsonSchema for Time {
    fn schema_name() -> Cow<'static, str> {
        "Time".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "string", "format": "date-time"})
    }
}

/// A length of time as a person would say it: "46 minutes", "3 hours".
pub(crate) fn span(seconds: i64) -> String {
    let (count, unit) = match seconds.max(0) {
        s if s < 2 * MINUTE => (s, "second"),
        s if s < 2 * HOUR => (s / MINUTE, "minute"),
        s if s < 2 * DAY => (s / HOUR, "hour"),
        s => (s / DAY, "day"),
    };
    format!("{count} {unit}{}", if count == 1 { "" } else { "s" })
}

/// Reads a length of time such as `90s`, `10m`, `2h` or `7d`, as seconds.
pub(crate) fn parse_span(text: &str) -> Option<i64> {
    let (digits, unit) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    let scale = match unit {
        "s" => 1,
        "m" => MINUTE,
        "h" => HOUR,
        "d" => DAY,
        _ => return None,
    };
    digits.parse::<i64>().ok()?.checked_mul(scale)
}

/// A length of time in a rule file, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(with = "String", description = "A length of time: 90s, 10m, 2h, 7d, or `never`.")]
pub(crate) struct Span(pub(crate) i64);

impl Span {
    /// Longer than any log, yet safe to add to a time.
    pub(crate) const NEVER: Self = Self(100 * 365 * DAY);
}

#[derive(Debug, thiserror::Error)]
#[error("`{0}` is not a length of time such as 90s, 10m, 2h or 7d")]
pub(crate) struct SpanError(String);

impl TryFrom<String> for Span {
    type Error = SpanError;

    fn try_from(text: String) -> Result<Self, SpanError> {
        match parse_span(&text) {
            Some(seconds) => Ok(Self(seconds.min(Self::NEVER.0))),
            None if text == "never" => Ok(Self::NEVER),
            None => Err(SpanError(text)),
        }
    }
}
