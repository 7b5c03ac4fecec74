//! How long a child has played today, against the limit that a grown-up has set.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

const MINUTE: u32 = 60;
/// What a grown-up gives at a time, once the day's time is used up.
const MORE: u32 = 10 * MINUTE;

/// In minutes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum DailyLimit {
    Ten,
    Twenty,
    Thirty,
}

impl DailyLimit {
    fn seconds(self) -> u32 {
        match self {
            Self::Ten => 10 * MINUTE,
            Self::Twenty => 20 * MINUTE,
            Self::Thirty => 30 * MINUTE,
        }
    }
}

/// It counts only on its own day. So any other date, earlier or later, starts afresh.
///
/// Of two copies the greater stays: the later day, and then the longer time.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PlayTime {
    day: Date,
    /// In seconds.
    played: u32,
    /// What a grown-up has added to the limit, in seconds.
    added: u32,
    /// What the device's clock read when this was last counted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock: Option<Timestamp>,
}

impl PlayTime {
    /// What there is of a `kept` time on this day.
    pub fn on(day: Date, kept: Option<Self>) -> Self {
        (kept.filter(|time| time.day == day)).unwrap_or(Self {
            day,
            played: 0,
            added: 0,
            clock: None,
        })
    }

    pub fn has_seen_clock_reach(self, now: Timestamp) -> bool {
        self.clock.is_some_and(|seen| seen >= now)
    }

    /// How many seconds have been played past the limit. `None` while there is time left.
    pub fn overtime(self, limit: DailyLimit) -> Option<u32> {
        (self.played).checked_sub(limit.seconds().saturating_add(self.added))
    }

    pub fn after(self, seconds: u32, clock: Option<Timestamp>) -> Self {
        let played = self.played.saturating_add(seconds);
        Self {
            played,
            clock,
            ..self
        }
    }

    /// With ten whole minutes from now, however long it took to finish the last game.
    pub fn extended(self, limit: DailyLimit) -> Self {
        let more = MORE.saturating_add(self.overtime(limit).unwrap_or(0));
        let added = self.added.saturating_add(more);
        Self { added, ..self }
    }
}
