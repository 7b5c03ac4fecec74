//! What the host chooses for a room, which holds for every round.

use serde::{Deserialize, Serialize};

use super::Seat;
use crate::rules::{BoardSize, DrawRule, Game, Position};

/// The board and the rules of a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub board: BoardSize,
    #[serde(default)]
    pub draw_rule: DrawRule,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub head_start: Option<HeadStart>,
}

impl Terms {
    pub(in crate::online) fn new_game(self, round: u32) -> Game {
        let mut start = Position::start(self.board);
        if let Some(HeadStart { stronger, pieces }) = self.head_start {
            start = start.without_front(stronger.side_in(round), pieces.0);
        }
        Game::new(start, self.draw_rule)
    }
}

/// The stronger player begins with fewer pieces, whichever side they play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeadStart {
    stronger: Seat,
    pieces: Pieces,
}

impl HeadStart {
    /// Nothing, unless `pieces` is from 1 to 3.
    pub fn new(stronger: Seat, pieces: u8) -> Option<Self> {
        let pieces = pieces.try_into().ok()?;
        Some(Self { stronger, pieces })
    }

    /// Who gives up pieces.
    pub(crate) fn stronger(self) -> Seat {
        self.stronger
    }

    /// How many.
    pub(crate) fn pieces(self) -> u8 {
        self.pieces.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
struct Pieces(u8);

impl TryFrom<u8> for Pieces {
    type Error = &'static str;

    fn try_from(count: u8) -> Result<Self, Self::Error> {
        match count {
            1..=3 => Ok(Self(count)),
            _ => Err("a head start is 1 to 3 pieces"),
        }
    }
}
