//! The board that is being played at a stop, whichever kind it is.

use crate::course::{Attempt, Challenge, Contest, Exercise};
use crate::rules::{Move, Position};

/// A board with the child to move.
#[derive(Clone)]
pub(super) enum Round {
    Attempt(Attempt),
    Contest(Contest),
}

impl Round {
    /// The exercise after these moves of the child, each with the host's reply if it made one.
    pub fn of(exercise: Exercise, moves: &[Move]) -> Self {
        let mut moves = moves.iter().copied();
        match exercise.challenge {
            Challenge::Play(goal) => {
                Self::Contest(Contest::new(exercise.start(), goal).after(moves))
            }
            Challenge::Solve(aim, turns) => {
                let mut attempt = Attempt::new(exercise.start(), aim, turns);
                while let Some(play) = moves.next() {
                    let has_reply = attempt.position().after(play).can_move();
                    attempt = attempt.after(play, has_reply.then(|| moves.next()).flatten());
                }
                Self::Attempt(attempt)
            }
        }
    }

    pub fn position(&self) -> Position {
        match self {
            Self::Attempt(attempt) => attempt.position(),
            Self::Contest(contest) => contest.position(),
        }
    }
}
