//! What a child did last, which home greets them with.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::GameId;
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
    pub day: Date,
    pub did: Deed,
}
