//! The few turns of a finished game that are worth another look.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Reason, TurningPoint, hint, threatened, turning_point};
use crate::engine::{self, HINT_NODES};
use crate::puzzles::material::{lead, loses_nothing, outlook, secures};
use crate::puzzles::{Goal, Puzzle};
use crate::rules::{Game, Move, Outcome, Position, Side};

/// How far ahead moves are compared. It covers any trick of three moves.
const TURNS_AHEAD: u32 = 5;

/// The rank of a sound move with nothing to admire in it.
const UNREMARKABLE: (bool, i32) = (true, 0);

/// One turn of a game, and what the coach says of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// The index of the move in the game.
    pub turn: usize,
    /// What there is to see.
    pub remark: Remark,
}

impl Moment {
    /// The moves that followed this one, as far as its remark looks.
    pub fn sequel(self, game: &Game) -> &[Move] {
        match self.remark {
            Remark::Good(Some(reason)) if reason.looks_ahead() => next_two(game, self.turn),
            Remark::Turned(point, _) => &game.moves()[self.turn + 1..][..point.turns],
            _ => &[],
        }
    }

    /// Whether the two would show none of the same moves. A trick and the jump that ends it are one
    /// moment, so they are never closer than that.
    fn is_apart_from(self, other: Self, game: &Game) -> bool {
        let last = |moment: Self| moment.turn + moment.sequel(game).len().max(2);
        last(self) < other.turn || last(other) < self.turn
    }
}

/// What the coach says of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Remark {
    /// It was a good one, for this reason if there is a sure one.
    Good(Option<Reason>),
    /// There was a better one, and finding it is this puzzle.
    Missed(Puzzle),
    /// It lost the game. Finding a better one may be a puzzle too.
    Turned(TurningPoint, Option<Puzzle>),
}

impl Remark {
    /// The chance to do better that it offers.
    pub fn puzzle(self) -> Option<Puzzle> {
        match self {
            Self::Good(_) => None,
            Self::Missed(puzzle) => Some(puzzle),
            Self::Turned(_, puzzle) => puzzle,
        }
    }
}

/// Up to three moments from the turns of `sides`: the best move, then the biggest chance
/// missed, then another good move or, failing that, another chance.
///
/// If one of them lost, the turning point comes second instead, and then a chance.
///
/// A move that had no alternative is never among them, and no move is shown twice.
///
/// Gives none if `stop` turns true.
pub fn moments(game: &Game, sides: &[Side], stop: &dyn Fn() -> bool) -> Vec<Moment> {
    let (mut good, mut missed) = (Vec::new(), Vec::new());
    let mut so_far = Game::new(game.start(), game.draw_rule());
    for (turn, &played) in game.moves().iter().enumerate() {
        if stop() {
            return Vec::new();
        }
        let position = so_far.position();
        if sides.contains(&position.turn()) && position.moves().len() > 1 {
            let worth = |legal| outlook(position, legal, TURNS_AHEAD);
            let best = position.moves().into_iter().map(worth).max();
            let shortfall = best.map_or(0, |best| best - worth(played));
            let reason = Reason::with_sequel(&so_far, played, next_two(game, turn));
            if shortfall > 0
                && let Some(puzzle) = chance(position, played)
            {
                let is_gain = puzzle.goal != Goal::StaySafe;
                missed.push(((is_gain, shortfall), turn, puzzle));
            } else {
                let is_sound = shortfall == 0 && loses_nothing(position, played);
                good.push(((is_sound, merit(reason)), turn, Remark::Good(reason)));
            }
        }
        if so_far.play(played).is_err() {
            break;
        }
    }
    good.sort_by_key(|&(rank, ..)| Reverse(rank));
    missed.sort_by_key(|&(rank, ..)| Reverse(rank));

    let is_real = |turn, puzzle| is_mistake(game, turn, puzzle, stop);
    let turned = match game.outcome() {
        Some(Outcome::Win { winner, .. }) if sides.contains(&winner.other()) => {
            turning_point::find(game, winner.other(), stop)
        }
        _ => None,
    };
    let turned = turned.map(|(turn, point)| {
        let there = missed
            .iter()
            .find(|&&(_, at, it)| at == turn && is_real(at, it));
        let remark = Remark::Turned(point, there.map(|&(.., puzzle)| puzzle));
        Moment { turn, remark }
    });

    let is_new = |moment: &Moment, chosen: &[Option<Moment>]| {
        (chosen.iter().flatten()).all(|&other| moment.is_apart_from(other, game))
    };
    let next_good = |chosen: &[_], above| {
        let worthy = good.iter().filter(|&&(rank, ..)| Some(rank) > above);
        (worthy.map(|&(_, turn, remark)| Moment { turn, remark })).find(|it| is_new(it, chosen))
    };
    // Asking the engine is slow, so it is asked about no more turns than are needed.
    let mut missed = missed.iter();
    let mut next_chance = |chosen: &[_]| {
        missed.find_map(|&(_, turn, puzzle)| {
            let remark = Remark::Missed(puzzle);
            Some(Moment { turn, remark }).filter(|it| is_new(it, chosen) && is_real(turn, puzzle))
        })
    };
    let second = turned.or_else(|| next_chance(&[]));
    let best = next_good(&[second], None);
    let runner_up = next_good(&[best, second], Some(UNREMARKABLE)).filter(|_| turned.is_none());
    let third = runner_up.or_else(|| next_chance(&[best, second]));
    let chosen = [best, second, third].into_iter().flatten();
    chosen.filter(|_| !stop()).collect()
}

/// The reply to a move and the move after that, as far as the game has them.
fn next_two(game: &Game, turn: usize) -> &[Move] {
    let later = &game.moves()[turn + 1..];
    &later[..later.len().min(2)]
}

/// Counting pieces can't see a sacrifice, so the engine must agree: its hint solves the puzzle
/// that the move failed, and it can't prove that the move kept a win.
fn is_mistake(game: &Game, turn: usize, puzzle: Puzzle, stop: &dyn Fn() -> bool) -> bool {
    let before = game.part(0..turn);
    !stop()
        && hint(&before, stop).is_some_and(|hint| puzzle.accepts(hint.play))
        && !engine::keeps_a_win(&before, game.moves()[turn], HINT_NODES, stop)
}

/// How much there is to admire in a move. Planning ahead ranks above taking what is offered.
fn merit(reason: Option<Reason>) -> i32 {
    match reason {
        Some(Reason::GivesAndTakes { take, .. }) => 5 + 2 * take as i32,
        Some(Reason::Jumps(count @ 2..)) => 4 + 2 * count as i32,
        Some(Reason::Forks) => 7,
        Some(Reason::Wins) => 6,
        Some(Reason::Traps) => 5,
        Some(Reason::Crowns) => 4,
        Some(Reason::Jumps(_)) => 3,
        Some(Reason::Rescues) => 2,
        Some(Reason::Trades) => 1,
        None => 0,
    }
}

/// The puzzle that `played` failed, if it is one that a child could solve.
fn chance(position: Position, played: Move) -> Option<Puzzle> {
    let goals: &[Goal] = if played.is_jump() {
        &[Goal::BiggestJump, Goal::WinAPiece]
    } else if threatened(position.after(played), position.turn()).is_empty() {
        // A loss that comes later can't be shown as a piece in danger.
        &[Goal::WinAPiece]
    } else {
        &[Goal::WinAPiece, Goal::StaySafe]
    };
    let worth = outlook(position, played, TURNS_AHEAD);
    let mut puzzles = goals.iter().map(|&goal| Puzzle::new(position, goal));
    puzzles.find(|puzzle| {
        let moves = position.moves().into_iter();
        let mut answers = moves.filter(|&legal| puzzle.accepts(legal));
        let won_anyway = puzzle.goal == Goal::WinAPiece && worth > lead(position);
        !won_anyway
            && !puzzle.accepts(played)
            && answers.any(|answer| secures(position, answer, worth + 1, TURNS_AHEAD))
    })
}
