//! Which daily puzzles a child has solved.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::puzzles::bank::PER_DAY;
use crate::rules::Game;

/// Every day whose puzzles have been opened. Nothing here depends on the clock or is ever removed.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct PuzzleLog(Arc<BTreeMap<Date, [bool; PER_DAY]>>);

/// The puzzle on the board, named by its own date so that no clock can swap it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PuzzleInPlay {
    pub date: Date,
    /// Its place in the day, from 0.
    pub slot: usize,
    /// The right moves so far, and the replies to them.
    pub game: Game,
}

impl PuzzleLog {
    /// Which of a day's puzzles are solved.
    pub fn day(&self, date: Date) -> [bool; PER_DAY] {
        self.0.get(&date).copied().unwrap_or_default()
    }

    pub fn is_opened(&self, date: Date) -> bool {
        self.0.contains_key(&date)
    }

    /// Keeps a day open, even if the clock goes back.
    pub fn open(&mut self, date: Date) {
        Arc::make_mut(&mut self.0).entry(date).or_default();
    }

    pub fn solve(&mut self, date: Date, slot: usize) {
        Arc::make_mut(&mut self.0).entry(date).or_default()[slot] = true;
    }

    /// Opens and solves all that the other has.
    pub(super) fn absorb(&mut self, other: &Self) {
        let days = Arc::make_mut(&mut self.0);
        for (&date, theirs) in other.0.iter() {
            for (solved, there) in days.entry(date).or_default().iter_mut().zip(theirs) {
                *solved |= there;
            }
        }
    }

    /// The first opened day after this one.
    pub fn day_after(&self, date: Date) -> Option<Date> {
        let mut later = self.0.range(date.tomorrow().ok()?..);
        later.next().map(|(&date, _)| date)
    }

    pub fn latest_day(&self) -> Option<Date> {
        self.0.keys().next_back().copied()
    }

    /// How many puzzles are solved, over all days.
    pub fn solved(&self) -> usize {
        self.0.values().flatten().filter(|&&solved| solved).count()
    }

    /// On how many days all five are solved.
    pub fn days_finished(&self) -> usize {
        self.0.values().filter(|day| !day.contains(&false)).count()
    }
}
