//! How a whole game went: who stood better after each turn, and the worst mistakes.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::assessment::{A_LITTLE, Lead, MUCH};
use super::turning_point::{DECIDED, MISTAKE, MOST_TURNS, cost};
use crate::engine::{self, DECISIVE, HINT_NODES};
use crate::rules::{Game, Move, Outcome, Side};

/// The effort that all of a game's positions share, and the least and the most that one gets.
const GAME_NODES: u64 = 700_000;
const POSITION_NODES: (u64, u64) = (2000, 20_000);
/// The effort for a second look at a move that seems to be a mistake, and for each move after it.
const CHECK_NODES: u64 = 60_000;
const LINE_NODES: u64 = 5000;

const MOST_MISTAKES: usize = 3;
const MOST_CHECKED: usize = 5;
/// A line shows the move, the reply and one more of each, and then goes on while jumps are due.
const FEWEST_TURNS: usize = 4;

/// What the engine makes of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Survey {
    /// The first side's score before any move, and after each.
    scores: Vec<i32>,
    /// The worst, in the order that they were made.
    pub mistakes: Vec<Mistake>,
}

/// A move, beside a better one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// The index of the move in the game.
    pub turn: usize,
    /// Where it leads.
    pub played: Prospect,
    /// Where the engine's choice leads.
    pub better: Prospect,
}

/// What a move leads to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prospect {
    /// The move, and then the engine's play for both sides.
    pub line: Vec<Move>,
    /// `None` if the game is then about level.
    pub lead: Option<Lead>,
}

impl Survey {
    /// How far ahead `side` stands before any move and after each, from -3 to 3.
    pub fn standings(&self, side: Side) -> impl Iterator<Item = i8> {
        self.scores.iter().map(move |&score| {
            let steps = [A_LITTLE, MUCH, DECIDED].into_iter();
            let steps = steps.filter(|&step| score.abs() >= step).count() as i8;
            steps * for_first(side, score).signum() as i8
        })
    }

    /// The mistake that was made with the move at this index.
    pub fn mistake_at(&self, turn: usize) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.turn == turn)
    }
}

/// Weighs every position, and finds the mistakes of `sides`. `None` if `stop` turns true.
pub fn survey(game: &Game, sides: &[Side], stop: &dyn Fn() -> bool) -> Option<Survey> {
    let turns = game.moves().len();
    let nodes = (GAME_NODES / (turns as u64 + 1)).clamp(POSITION_NODES.0, POSITION_NODES.1);
    let (mut scores, mut suspects) = (Vec::new(), Vec::new());
    let mut so_far = game.part(0..0);
    for turn in 0..=turns {
        let (mover, scored) = (
            so_far.position().turn(),
            engine::analyse(&so_far, nodes, stop),
        );
        scores.push(match so_far.outcome() {
            Some(Outcome::Win { winner, .. }) => for_first(winner, DECISIVE),
            Some(Outcome::Draw(_)) => 0,
            None => for_first(mover, scored.first().filter(|_| !stop())?.1),
        });
        if let Some(&played) = game.moves().get(turn) {
            let cost = cost(scored[0].1, score_of(played, &scored)?);
            if cost >= MISTAKE && sides.contains(&mover) {
                suspects.push((Reverse(cost), turn));
            }
            so_far.play(played).ok()?;
        }
    }

    suspects.sort();
    let suspects = suspects.into_iter().take(MOST_CHECKED);
    let checked = suspects.filter_map(|(_, turn)| check(game, turn, &mut scores, stop));
    let mut mistakes = Vec::from_iter(checked.take(MOST_MISTAKES));
    mistakes.sort_by_key(|mistake| mistake.turn);
    (!stop()).then_some(Survey { scores, mistakes })
}

/// Looks deeper at a move, and corrects the scores on both sides of it. The better move is always
/// the one that a hint would give.
fn check(game: &Game, turn: usize, scores: &mut [i32], stop: &dyn Fn() -> bool) -> Option<Mistake> {
    let (before, played) = (game.part(0..turn), game.moves()[turn]);
    let mover = before.position().turn();
    let choice = engine::best_move(&before, HINT_NODES, stop)?;
    let scored = engine::analyse(&before, CHECK_NODES, stop);
    let (best, got) = (score_of(choice, &scored)?, score_of(played, &scored)?);
    scores[turn] = for_first(mover, best.max(got));
    scores[turn + 1] = for_first(mover, got);
    let prospect = |first, score| Prospect {
        line: line_from(before.clone(), first, stop),
        lead: Lead::of(mover, score),
    };
    (cost(best, got) >= MISTAKE).then(|| Mistake {
        turn,
        played: prospect(played, got),
        better: prospect(choice, best),
    })
}

fn line_from(mut game: Game, first: Move, stop: &dyn Fn() -> bool) -> Vec<Move> {
    let (start, mut next) = (game.moves().len(), Some(first));
    while next.is_some_and(|play| game.play(play).is_ok()) {
        let length = game.moves().len() - start;
        let is_jump_due = game.position().jumpers() != 0;
        let goes_on = length < FEWEST_TURNS || (is_jump_due && length <= MOST_TURNS);
        next = goes_on
            .then(|| engine::best_move(&game, LINE_NODES, stop))
            .flatten();
    }
    game.moves()[start..].into()
}

fn score_of(play: Move, scored: &[(Move, i32)]) -> Option<i32> {
    let found = scored.iter().find(|&&(legal, _)| legal == play);
    found.map(|&(_, score)| score)
}

/// Turns a score for `side` into the first side's, or back.
fn for_first(side: Side, score: i32) -> i32 {
    match side {
        Side::First => score,
        Side::Second => -score,
    }
}
