//! The full-strength engine, and the search that the characters share.
//!
//! Scores are for the side to move, in hundredths of a man. Effort is counted in
//! nodes, so an answer is the same on every device. Each search polls `stop`, and
//! when that returns true it gives the best answer found so far.
//!
//! ```
//! use crownhop_core::engine::{self, HINT_NODES};
//! use crownhop_core::rules::{BoardSize, DrawRule, Game, Position};
//!
//! let position = Position::from_fen(BoardSize::Classic, "B:W14,15,23:B9,11")?;
//! let game = Game::new(position, DrawRule::Standard);
//! let best = engine::best_move(&game, HINT_NODES, &|| false);
//! assert_eq!(best.map(|jump| jump.captures()), Some(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod book;
mod forcing;
mod judge;
mod network;
mod score;
mod search;
mod tables;
mod taste;
#[cfg(feature = "workshop")]
pub mod workshop;

use std::cmp::Ordering;

pub use score::DECISIVE;
pub(crate) use search::Judge;
pub use search::SearchResult;
pub(crate) use taste::{Taste, gap};

use crate::rules::{BoardSize, Game, Move, Outcome, Position};
use forcing::QUICK_WIN;
use judge::{Ending, Expert};
use network::Network;
use search::{Memory, Search};

/// The effort that a hint deserves.
pub const HINT_NODES: u64 = 200_000;

/// The full-strength engine, which remembers what it found from move to move.
pub struct Engine {
    memory: Memory,
    /// What the scores in `memory` were measured against.
    footing: Option<(Option<Ending>, bool)>,
    /// Weights on trial, in place of the shipped ones for their board.
    network: Option<&'static Network>,
}

impl Engine {
    /// An engine with enough memory for searches of about `nodes`, up to 9 MB.
    pub fn new(nodes: u64) -> Self {
        Self {
            memory: Memory::for_nodes(nodes),
            footing: None,
            network: None,
        }
    }

    /// The best move found in about `nodes`, or `None` if the game is over.
    pub fn think(
        &mut self,
        game: &Game,
        nodes: u64,
        stop: &dyn Fn() -> bool,
    ) -> Option<SearchResult> {
        self.think_among(game, sound_moves(game), nodes, stop)
    }

    /// Forgets every earlier search, as before a new game.
    pub fn forget(&mut self) {
        if self.footing.take().is_some() {
            self.memory.clear();
        }
    }

    fn think_among(
        &mut self,
        game: &Game,
        moves: Vec<Move>,
        nodes: u64,
        stop: &dyn Fn() -> bool,
    ) -> Option<SearchResult> {
        let position = game.position();
        let mut expert = Expert::new(position);
        let on_trial = self.network.filter(|network| network.fits(position.size));
        expert.network = on_trial.unwrap_or(expert.network);
        expert.uses_tables = expert.ending.is_some() || !tables::covers(position);
        let footing = (expert.ending, expert.uses_tables);
        if self
            .footing
            .replace(footing)
            .is_some_and(|old| old != footing)
        {
            self.memory.clear();
        }
        Search::new(game, expert, &mut self.memory, nodes, stop).best(moves)
    }
}

/// The best move found in about `nodes`, or `None` if the game is over.
pub fn best_move(game: &Game, nodes: u64, stop: &dyn Fn() -> bool) -> Option<Move> {
    Some(Engine::new(nodes).think(game, nodes, stop)?.best)
}

/// Every legal move with its own score, best first. Empty if the game is over.
pub fn analyse(game: &Game, nodes: u64, stop: &dyn Fn() -> bool) -> Vec<(Move, i32)> {
    analyse_with(Expert::new(game.position()), game, nodes, stop)
}

/// As [`analyse`], by another measure of what makes a position good.
pub(crate) fn analyse_with(
    judge: impl Judge,
    game: &Game,
    nodes: u64,
    stop: &dyn Fn() -> bool,
) -> Vec<(Move, i32)> {
    let mut memory = Memory::for_nodes(nodes);
    Search::new(game, judge, &mut memory, nodes, stop).score_each(legal_moves(game))
}

/// Whether the mover is sure to win after `played`, as far as the tables and about `nodes` can tell.
pub(crate) fn keeps_a_win(game: &Game, played: Move, nodes: u64, stop: &dyn Fn() -> bool) -> bool {
    let position = game.position();
    let steps = match position.size {
        BoardSize::Mini => QUICK_WIN,
        BoardSize::Classic => 2,
    };
    let mut after = game.clone();
    let is_lost = |found: SearchResult| found.score <= -DECISIVE;
    after.play(played).is_ok()
        && match after.outcome() {
            Some(outcome) => matches!(outcome, Outcome::Win { .. }),
            None => {
                forcing::forces(position, played, Ordering::Greater, steps)
                    || Engine::new(nodes)
                        .think(&after, nodes, stop)
                        .is_some_and(is_lost)
            }
        }
}

/// A move that is known not to lose, early in a game on Mini. It takes no search.
pub(crate) fn book_move(position: Position) -> Option<Move> {
    (position.size == BoardSize::Mini).then(|| book::choice(position))?
}

/// The result of best play for the side to move, if the endgame tables cover the position.
pub fn table_result(position: Position) -> Option<Ordering> {
    tables::covers(position).then(|| tables::result(position))
}

/// The legal moves that exact knowledge allows. The engine plays no other,
/// so what is proved about these holds however little time it has.
fn sound_moves(game: &Game) -> Vec<Move> {
    let position = game.position();
    let mut moves = legal_moves(game);
    if tables::covers(position) {
        let reply = |played: &Move| tables::result(position.after(*played));
        let best = moves.iter().map(reply).min();
        moves.retain(|played| Some(reply(played)) == best);
    } else if position.size == BoardSize::Mini {
        if let Some(choice) = book::choice(position) {
            moves.retain(|&played| played == choice);
        } else if forcing::has_quick_win(position) {
            moves.retain(|&played| forcing::forces(position, played, Ordering::Greater, QUICK_WIN));
        }
    }
    moves
}

fn legal_moves(game: &Game) -> Vec<Move> {
    match game.outcome() {
        None => game.position().moves(),
        Some(_) => Vec::new(),
    }
}
