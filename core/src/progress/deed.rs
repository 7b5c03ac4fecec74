//! What a child did last, which home greets them with.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{GameId, Profile};
use crate::course::Stop;

/// It only points at the record, so that what is said of it is true even after an undo.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Deed {
    /// A board was done there.
    Stop(Stop),
    /// A move was made in it.
    Game(GameId),
    /// One was solved.
    Puzzle,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct DatedDeed {
    day: Date,
    did: Deed,
}

impl Profile {
    pub fn latest_deed(&self) -> Option<Deed> {
        self.latest.map(|it| it.did)
    }

    pub fn note_deed(&mut self, did: Deed, day: Date) {
        self.latest = Some(DatedDeed { day, did });
    }

    /// Another copy's deed stands only if it is of a later day.
    pub(super) fn absorb_deed(&mut self, theirs: Option<DatedDeed>) {
        if theirs.map(|it| it.day) > self.latest.map(|it| it.day) {
            self.latest = theirs;
        }
    }
}
