//! Who stands better, and what the engine would play.

use serde::{Deserialize, Serialize};

use crate::engine::{self, DECISIVE, HINT_NODES};
use crate::rules::{Game, Move, Side};

/// Scores, in hundredths of a man, from which a side stands a little better, and much better.
pub(super) const A_LITTLE: i32 = 30;
pub(super) const MUCH: i32 = 80;

/// What the engine makes of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assessment {
    /// The move that it would play.
    pub choice: Move,
    /// Nothing, if the game is about level.
    pub lead: Option<Lead>,
}

/// Who is ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lead {
    /// The side that stands better.
    pub side: Side,
    /// By how much.
    pub margin: Margin,
}

impl Lead {
    /// What a score for `mover` amounts to.
    pub(super) fn of(mover: Side, score: i32) -> Option<Self> {
        let side = if score > 0 { mover } else { mover.other() };
        let margin = match score.abs() {
            DECISIVE.. => Margin::Winning,
            MUCH.. => Margin::Much,
            A_LITTLE.. => Margin::Little,
            _ => return None,
        };
        Some(Self { side, margin })
    }
}

/// How far ahead a side is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Margin {
    /// By less than a man is worth.
    Little,
    /// By about a man, or more.
    Much,
    /// The win is proved.
    Winning,
}

/// Nothing, if the game is over.
pub fn assess(game: &Game, stop: &dyn Fn() -> bool) -> Option<Assessment> {
    // Playing a move needs no score where it is forced, so the two are found apart.
    let &(_, score) = engine::analyse(game, HINT_NODES, stop).first()?;
    let choice = engine::best_move(game, HINT_NODES, stop)?;
    let lead = Lead::of(game.position().turn(), score);
    Some(Assessment { choice, lead })
}
