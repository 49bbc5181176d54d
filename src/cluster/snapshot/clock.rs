//! The collection time, and how well it is known. The machine's own clock is never read.

use crate::base::time::Time;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Clock {
    /// The input holds no time at all.
    #[default]
    None,
    /// Log lines with no year. Spans between them are right, but no date may be shown.
    Yearless(Time),
    /// The newest thing that was observed. Collection was then or later.
    Inferred(Time),
    Stated(Time),
}

impl Clock {
    pub(crate) fn now(self) -> Option<Time> {
        match self {
            Self::None => None,
            Self::Yearless(now) | Self::Inferred(now) | Self::Stated(now) => Some(now),
        }
    }

    pub(crate) fn is_stated(self) -> bool {
        matches!(self, Self::Stated(_))
    }

    /// Seconds from `time` to collection.
    pub(crate) fn age(self, time: Option<Time>) -> Option<i64> {
        Some(self.now()?.since(time?))
    }

    /// The time, unless its year was made up.
    pub(crate) fn shown(self, time: Option<Time>) -> Option<Time> {
        time.filter(|_| !matches!(self, Self::Yearless(_)))
    }
}
