//! Whom a game is against.

use serde::{Deserialize, Serialize};

use super::Likeness;
use crate::opponents::{Opponent, Strength};
use crate::rules::BoardSize;

/// Who plays Coral, in a game on this device.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Rival {
    Computer(Strength),
    Friend,
}

impl Rival {
    pub fn strength(self) -> Option<Strength> {
        match self {
            Self::Computer(strength) => Some(strength),
            Self::Friend => None,
        }
    }
}

impl From<Opponent> for Rival {
    /// The character at its best, which is the game for its star.
    fn from(opponent: Opponent) -> Self {
        Self::Computer(opponent.into())
    }
}

/// A rival and a board. A child, or a pair who play together, has one game under way in each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GameSlot {
    pub rival: Rival,
    pub size: BoardSize,
}

/// Whom a finished game was against: a [`Rival`], or a friend far away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Against {
    Computer(Strength),
    Friend,
    Online(Likeness),
}

impl Against {
    /// `None` for a game that was played online.
    pub fn rival(self) -> Option<Rival> {
        match self {
            Self::Computer(strength) => Some(Rival::Computer(strength)),
            Self::Friend => Some(Rival::Friend),
            Self::Online(_) => None,
        }
    }
}

impl From<Rival> for Against {
    fn from(rival: Rival) -> Self {
        match rival {
            Rival::Computer(strength) => Self::Computer(strength),
            Rival::Friend => Self::Friend,
        }
    }
}

/// The headings under which finished games are counted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum GameKind {
    Computer(Strength),
    /// Version 2 of the save counted a character's games without their moods.
    UnknownMood(Opponent),
    Friend,
    Online,
}

impl GameKind {
    pub fn opponent(self) -> Option<Opponent> {
        match self {
            Self::Computer(strength) => Some(strength.opponent()),
            Self::UnknownMood(opponent) => Some(opponent),
            Self::Friend | Self::Online => None,
        }
    }
}

impl From<Against> for GameKind {
    fn from(against: Against) -> Self {
        match against {
            Against::Computer(strength) => Self::Computer(strength),
            Against::Friend => Self::Friend,
            Against::Online(_) => Self::Online,
        }
    }
}
