//! Thinking that takes too long for the UI thread.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::FileBytes;
use crate::coach::{self, Assessment, Hint, Moment, Survey};
use crate::course::{Contest, Verdict};
use crate::opponents::Strength;
use crate::pdn::{self, Heading, Index, Refusal};
use crate::print::Printout;
use crate::puzzles::practice::{Graded, Pick};
use crate::puzzles::{Goal, Puzzle, Step};
use crate::rules::{Game, Move, Side, Transcript};
use crate::text::Language;

/// With the pause and the look for a giveaway before it, a character's move comes within three seconds.
const REPLY_LIMIT: Duration = Duration::from_millis(2200);
const GIVEAWAY_LIMIT: Duration = Duration::from_millis(200);
/// With the checking of its reason, a hint comes within a second.
const HINT_LIMIT: Duration = Duration::from_millis(800);

/// A search to run on another thread.
///
/// A job and its answer can be serialised, for a worker that runs the same build. That form is
/// not checked when it is read, so it is never stored.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Job(pub(in crate::app) Task);

/// What a [`Job`] found.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Answer(pub(in crate::app) Finding);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Task {
    Reply {
        opponent: Strength,
        game: Game,
        seed: u64,
    },
    Hint(Game),
    /// A hint for the first move of a puzzle's solution.
    Explain(Game, Goal, Vec<Move>),
    Pick(Pick),
    Solve(Puzzle),
    Moments(Game, Vec<Side>),
    Giveaway(Game),
    Assess(Game),
    /// With the sides whose mistakes are wanted.
    Survey(Game, Vec<Side>),
    Print(Printout, Language),
    ReadPdn(FileBytes),
    WritePdn(Vec<(Heading, Transcript)>),
    Advise(Contest),
    /// With the seed for the reply.
    Judge(Contest, Move, u64),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Finding {
    Reply(Option<Move>),
    Hint(Option<Hint>),
    Picked(Graded),
    Solution(Step),
    Moments(Vec<Moment>),
    /// The jump that would take the piece.
    Giveaway(Option<Move>),
    Assessment(Option<Assessment>),
    Survey(Option<Survey>),
    Pdf(String),
    Games(Result<Index, Refusal>),
    /// The text of each game.
    Pdn(Vec<String>),
    Advice(Option<Move>),
    Verdict(Verdict),
}

impl Job {
    /// How long the search may run before it is told to stop, if a child is waiting for it and
    /// its best answer so far will do. Only a very slow device takes this long.
    pub fn time_limit(&self) -> Option<Duration> {
        match self.0 {
            Task::Reply { .. } | Task::Judge(..) => Some(REPLY_LIMIT),
            Task::Giveaway(_) => Some(GIVEAWAY_LIMIT),
            Task::Hint(_) | Task::Advise(_) => Some(HINT_LIMIT),
            Task::Explain(..)
            | Task::Pick(_)
            | Task::Solve(_)
            | Task::Moments(..)
            | Task::Assess(_)
            | Task::Survey(..)
            | Task::Print(..)
            | Task::ReadPdn(_)
            | Task::WritePdn(_) => None,
        }
    }

    /// The file that the job reads. It isn't serialised, and must travel beside the job.
    pub fn file(&self) -> Option<&[u8]> {
        match &self.0 {
            Task::ReadPdn(file) => Some(&file.bytes),
            _ => None,
        }
    }

    /// Gives a deserialised job its [file](Self::file) back.
    pub fn attach(&mut self, bytes: Vec<u8>) {
        if let Task::ReadPdn(file) = &mut self.0 {
            *file = bytes.into();
        }
    }

    /// Searches, and returns early once `stop` does.
    pub fn run(&self, stop: &dyn Fn() -> bool) -> Answer {
        log::trace!("a search begins");
        Answer(match &self.0 {
            Task::Reply {
                opponent,
                game,
                seed,
            } => Finding::Reply(opponent.choose(game, *seed, stop)),
            Task::Hint(game) => Finding::Hint(coach::hint(game, stop)),
            Task::Explain(game, goal, line) => Finding::Hint(coach::explain(game, *goal, line)),
            Task::Pick(pick) => Finding::Picked(pick.find()),
            Task::Solve(puzzle) => Finding::Solution(puzzle.solve()),
            Task::Moments(game, sides) => Finding::Moments(coach::moments(game, sides, stop)),
            Task::Giveaway(game) => Finding::Giveaway(coach::giveaway(game, stop)),
            Task::Assess(game) => Finding::Assessment(coach::assess(game, stop)),
            Task::Survey(game, sides) => Finding::Survey(coach::survey(game, sides, stop)),
            Task::Print(printout, language) => Finding::Pdf(printout.pdf(*language)),
            Task::ReadPdn(file) => Finding::Games(Index::of(&file.bytes, stop)),
            Task::WritePdn(games) => {
                let write = |it: &(_, Transcript)| Some(pdn::write(&it.0, &it.1.replay()?));
                Finding::Pdn(games.iter().filter_map(write).collect())
            }
            Task::Advise(contest) => Finding::Advice(contest.advice(stop)),
            Task::Judge(contest, play, seed) => Finding::Verdict(contest.judge(*play, *seed, stop)),
        })
    }
}
