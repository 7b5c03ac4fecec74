//! The move at which a lost game went wrong, and what it allowed.
//!
//! The engine says where the game slipped. What is shown, and said, is what then really happened.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{hint, threatened};
use crate::engine;
use crate::puzzles::Trick;
use crate::rules::{Game, Move, Position, Side};

/// The effort spent on each of the loser's turns.
const NODES: u64 = 6000;
/// A move that costs less than this, in hundredths of a man, is no mistake.
pub(super) const MISTAKE: i32 = 40;
/// Past this lead a game is as good as decided, so more of it counts for nothing.
pub(super) const DECIDED: i32 = 250;
/// A loss that takes more turns than this to come is too far off to follow.
pub(super) const MOST_TURNS: usize = 7;

/// What the other side made of a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Allowed {
    /// The move put a piece where it could be jumped, and it was, for nothing.
    Jump,
    /// The move emptied the square behind a safe piece, which was then jumped for nothing.
    Gap,
    /// A piece that could already be jumped was left there, and was jumped for nothing.
    StandingThreat,
    /// The move emptied a square that a chain then landed on, for nothing.
    Chain,
    /// A chain that could already be made was left there, and was made for nothing.
    StandingChain,
    /// Both sides jumped, and the loser lost more.
    Shot,
    /// The reply went after two pieces, and one was caught.
    Fork,
    /// The reply was a step, and a piece was then caught for nothing.
    Trap,
    /// The loser's pieces were left with no move.
    Block,
    /// Nothing was lost, but the other side got a king.
    Crown,
    /// Nothing came of it at once, but by the engine's score the loser's game was worse.
    Squeeze,
}

/// Where a game was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurningPoint {
    /// What came of the move.
    pub allowed: Allowed,
    /// How many of the moves after it show that.
    pub turns: usize,
}

/// The index of the move by which `loser` lost the game, unless no move of theirs was a mistake.
///
/// A mistake that was never made up for ranks first, then one whose cost can be seen, and
/// then the one that cost most. A move that a hint would have given is none.
pub(super) fn find(
    game: &Game,
    loser: Side,
    stop: &dyn Fn() -> bool,
) -> Option<(usize, TurningPoint)> {
    let mut before = game.clone();
    let mut best_later = -DECIDED;
    let mut mistakes = Vec::new();
    while let Some(played) = before.undo().filter(|_| !stop()) {
        if before.position().turn() != loser {
            continue;
        }
        let Some((best, got)) = scores(&before, played, stop) else {
            continue;
        };
        if best - got >= MISTAKE {
            let turn = before.moves().len();
            let point = TurningPoint::after(game, turn);
            let is_for_good = best - best_later >= MISTAKE;
            let rank = (is_for_good, point.allowed != Allowed::Squeeze, best - got);
            mistakes.push((Reverse(rank), turn, point));
        }
        best_later = best_later.max(best);
    }
    mistakes.sort_by_key(|&(rank, turn, _)| (rank, turn));
    let is_hinted = |turn| {
        let hint = hint(&game.part(0..turn), stop);
        hint.is_some_and(|it| it.play == game.moves()[turn])
    };
    let mut mistakes = mistakes.into_iter().map(|(_, turn, point)| (turn, point));
    mistakes.find(|&(turn, _)| !is_hinted(turn))
}

/// What it costs to get one score where another was to be had.
pub(super) fn cost(best: i32, got: i32) -> i32 {
    best.clamp(-DECIDED, DECIDED) - got.clamp(-DECIDED, DECIDED)
}

/// The scores of the best move and of the one that was played, if there was a choice.
fn scores(before: &Game, played: Move, stop: &dyn Fn() -> bool) -> Option<(i32, i32)> {
    if before.position().moves().len() < 2 {
        return None;
    }
    let scored = engine::analyse(before, NODES, stop);
    let &(_, got) = scored.iter().find(|&&(it, _)| it == played)?;
    let [best, got] = [scored[0].1, got].map(|score| score.clamp(-DECIDED, DECIDED));
    Some((best, got))
}

impl TurningPoint {
    /// What the game shows to have come of the move with this index.
    pub(super) fn after(game: &Game, turn: usize) -> Self {
        let start = game.position_at(turn);
        let later = &game.moves()[turn + 1..];
        let later = &later[..later.len().min(MOST_TURNS)];
        let found = (1..=later.len()).step_by(2).find_map(|turns| {
            let end = game.position_at(turn + 1 + turns);
            let allowed = harm(start, game.moves()[turn], &later[..turns], end)?;
            Some(Self { allowed, turns })
        });
        let crowning = later.iter().step_by(2).position(|reply| reply.crowns());
        let crowning = crowning.map(|at| Self {
            allowed: Allowed::Crown,
            turns: 2 * at + 1,
        });
        found.or(crowning).unwrap_or(Self {
            allowed: Allowed::Squeeze,
            turns: later.len().min(1),
        })
    }
}

/// What `line` has cost the player of `played`, whose turn it is again at `end`.
fn harm(start: Position, played: Move, line: &[Move], end: Position) -> Option<Allowed> {
    let (loser, after) = (start.turn(), start.after(played));
    let [lost, won] = [loser, loser.other()].map(|side| start.count(side) - end.count(side));
    if end.count(loser) > 0 && !end.can_move() {
        return Some(Allowed::Block);
    }
    // With a jump due, the exchange is not over.
    if lost <= won || end.jumpers() != 0 {
        return None;
    }
    let was_threatened = |at| threatened(start, loser).contains(&at);
    let victim = line[0].victims().next();
    Some(match (won, victim) {
        (1.., _) => Allowed::Shot,
        (_, Some(_)) if line[0].captures() > 1 => cause_of_chain(played, line[0]),
        (_, Some(at)) if was_threatened(at) => Allowed::StandingThreat,
        (_, Some(at)) if at == played.to() => Allowed::Jump,
        (_, Some(_)) => Allowed::Gap,
        (_, None) if line.len() == 3 && Trick::of(after, line) == Trick::Fork => Allowed::Fork,
        (_, None) if line.len() == 3 => Allowed::Trap,
        (_, None) => return None,
    })
}

/// What a step had to do with the chain that followed it.
fn cause_of_chain(played: Move, chain: Move) -> Allowed {
    if chain.hops().any(|hop| hop.to == played.from()) {
        Allowed::Chain
    } else if chain.victims().any(|at| at == played.to()) {
        Allowed::Jump
    } else {
        Allowed::StandingChain
    }
}
