//! Where a child stands with one day's five.

use jiff::civil::Date;

use crate::progress::Profile;
use crate::puzzles::bank::{self, PER_DAY};

/// Up to this level, a child finds most of a day's five tricky.
const BEGINNERS_LEVEL: u8 = 4;

/// One of a day's puzzles, for this child.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Standing {
    Solved,
    InReach,
    /// It is far above the child, so the hand never points at it.
    Tricky,
}

pub(super) fn standings(profile: &Profile, date: Date) -> [Standing; PER_DAY] {
    let (solved, levels) = (profile.puzzles.day(date), bank::levels(date));
    let rating = profile.rating();
    std::array::from_fn(|slot| match solved[slot] {
        true => Standing::Solved,
        false if rating.finds_tricky(levels[slot]) => Standing::Tricky,
        false => Standing::InReach,
    })
}

pub(super) fn is_beginner(profile: &Profile) -> bool {
    profile.rating().level().number() <= BEGINNERS_LEVEL
}
