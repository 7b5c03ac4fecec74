//! Help during a game and after it: hints with true reasons, warnings, and moments to look back on.

mod assessment;
mod giveaway;
mod moments;
mod purpose;
mod reason;
mod survey;
#[cfg(test)]
mod tests;
mod turning_point;

use serde::{Deserialize, Serialize};

use crate::engine::{self, HINT_NODES};
use crate::puzzles::Goal;
use crate::rules::{Game, Move, Position, Side, Square};

pub use assessment::{Assessment, Lead, Margin, assess};
pub use giveaway::{giveaway, may_be_giveaway};
pub use moments::{Moment, Remark, moments};
pub use purpose::{Purpose, PurposeKind};
pub use reason::Reason;
pub use survey::{Mistake, Prospect, Survey, survey};
pub use turning_point::{Allowed, TurningPoint};

/// A good move, and why it is good.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// The move to make.
    pub play: Move,
    /// Why.
    pub why: Why,
    /// The moves of both sides that follow, if they are known.
    pub sequel: Vec<Move>,
}

/// What is said for a hinted move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Why {
    /// It is certain to gain something.
    Reason(Reason),
    /// Failing that, what it is for.
    Purpose(Purpose),
}

/// A hint for the side to move, unless the game is over.
pub fn hint(game: &Game, stop: &dyn Fn() -> bool) -> Option<Hint> {
    let play = engine::best_move(game, HINT_NODES, stop)?;
    let purpose = || Why::Purpose(Purpose::of(game, play));
    Some(Hint {
        play,
        why: Reason::of(game, play).map_or_else(purpose, Why::Reason),
        sequel: Vec::new(),
    })
}

/// A hint for the first move of a puzzle's solution, whose moves for both sides are `line`.
pub fn explain(game: &Game, goal: Goal, line: &[Move]) -> Option<Hint> {
    let (&play, sequel) = line.split_first()?;
    let position = game.position();
    let reason = Reason::with_sequel(game, play, sequel);
    let why = match (goal, reason) {
        (_, Some(reason)) if sequel.is_empty() => Why::Reason(reason),
        (Goal::GetACrown, _) => Why::Purpose(Purpose::crowning(position, line)),
        (Goal::WinTheGame, _) => Why::Purpose(Purpose::unmarked(PurposeKind::LeadsToWin)),
        // A piece that is saved on the way is not why the move solves the puzzle.
        (Goal::WinAPiece, None | Some(Reason::Rescues | Reason::Trades)) => {
            let ahead = Why::Purpose(Purpose::unmarked(PurposeKind::LeadsAhead));
            Reason::of_gain(sequel).map_or(ahead, Why::Reason)
        }
        (_, Some(reason)) => Why::Reason(reason),
        (_, None) => Why::Purpose(Purpose::of(game, play)),
    };
    let sequel = sequel.into();
    Some(Hint { play, why, sequel })
}

/// The pieces of `side` that could be jumped if the other side were to move, in order.
pub(crate) fn threatened(position: Position, side: Side) -> Vec<Square> {
    let jumps = position.with_turn(side.other()).moves();
    let mut victims: Vec<_> = jumps.into_iter().flat_map(Move::victims).collect();
    victims.sort_unstable();
    victims.dedup();
    victims
}
