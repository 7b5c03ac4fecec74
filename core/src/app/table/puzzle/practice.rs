//! A puzzle that is chosen for the child. It is looked up, played, and counted by its first try.

use super::{PuzzleAction, PuzzleAttempt};
use crate::app::kit::{Context, Finding, Message, Signal, Task, Ui};
use crate::app::table::{Board, Players, Scene};
use crate::description::Tabletop;
use crate::progress::{Deed, PracticeInPlay, PuzzleSource};
use crate::puzzles::Puzzle;
use crate::puzzles::practice::Graded;
use crate::rules::{BoardSize, Position};

pub struct PracticeAttempt {
    in_play: PracticeInPlay,
    /// What the bank says of the puzzle, if it is from there.
    graded: Option<Graded>,
    stage: Stage,
}

enum Stage {
    /// An empty board, until the puzzle has been looked up.
    Waiting(Box<Board>),
    Playing(Box<PuzzleAttempt>),
}

impl PracticeAttempt {
    /// Begins a puzzle, or carries one on. A board of this size shows until the puzzle has come.
    pub fn new(in_play: impl Into<PracticeInPlay>, size: BoardSize) -> Self {
        let empty = size
            .squares()
            .fold(Position::start(size), Position::without);
        let mut attempt = Self {
            in_play: in_play.into(),
            graded: None,
            stage: Stage::Waiting(Box::new(Board::new(empty, Players::ALONE.seating))),
        };
        if let PuzzleSource::OwnGame(own) = attempt.in_play.source {
            let mut playing = attempt.set_out(own.puzzle());
            playing.preface = Some("practice-own-game");
            attempt.stage = Stage::Playing(playing);
        }
        attempt
    }

    /// What [`Self::new`] needs to carry on from here.
    pub fn in_play(&self) -> PracticeInPlay {
        let mut in_play = self.in_play.clone();
        if let Stage::Playing(attempt) = &self.stage {
            in_play.game = Some(attempt.kept());
        }
        in_play
    }

    /// The board that is on show.
    pub fn size(&self) -> BoardSize {
        match &self.stage {
            Stage::Waiting(board) => board.position().size(),
            Stage::Playing(attempt) => attempt.puzzle.position.size(),
        }
    }

    /// Whether it is solved, and the board has shown that.
    pub fn is_over(&self) -> bool {
        matches!(&self.stage, Stage::Playing(attempt) if attempt.is_over())
    }

    /// The table with the attempt's own controls. Its screen adds steps and a way on.
    pub fn draw<A>(&self, ui: &mut Ui<A>, wrap: fn(PuzzleAction) -> A) -> Tabletop {
        match &self.stage {
            Stage::Playing(attempt) => attempt.draw(ui, wrap),
            Stage::Waiting(board) => {
                let prompt = Message::new("practice", "puzzle-coming").silent();
                Scene::new(board, Players::ALONE).draw(ui, prompt)
            }
        }
    }

    pub fn enter(&mut self, cx: &mut Context) {
        match (&mut self.stage, self.in_play.source) {
            (Stage::Playing(attempt), _) => attempt.enter(cx),
            (_, PuzzleSource::Bank(pick)) => drop(cx.effects.start_job(Task::Pick(pick))),
            (_, PuzzleSource::OwnGame(_)) => {}
        }
    }

    pub fn act(&mut self, action: PuzzleAction, cx: &mut Context) {
        if let Stage::Playing(attempt) = &mut self.stage {
            attempt.act(action, cx);
            self.count(cx);
        }
    }

    pub fn hear(&mut self, signal: Signal, cx: &mut Context) {
        match (&mut self.stage, signal) {
            (Stage::Playing(attempt), signal) => {
                attempt.hear(signal, cx);
                self.count(cx);
            }
            (_, Signal::Answer(_, Finding::Picked(graded))) => {
                self.graded = Some(graded);
                self.stage = Stage::Playing(self.set_out(graded.puzzle));
                self.enter(cx);
            }
            _ => {}
        }
    }

    fn set_out(&mut self, puzzle: Puzzle) -> Box<PuzzleAttempt> {
        Box::new(match self.in_play.game.take() {
            Some(kept) => PuzzleAttempt::resume(puzzle, Players::ALONE, kept),
            None => PuzzleAttempt::new(puzzle, Players::ALONE),
        })
    }

    /// A miss counts at once, so that leaving the puzzle can't hide it.
    fn count(&mut self, cx: &mut Context) {
        let (Stage::Playing(attempt), source) = (&self.stage, self.in_play.source) else {
            return;
        };
        if let Some(is_solved) = attempt.first_try()
            && !std::mem::replace(&mut self.in_play.counted, true)
        {
            let today = cx.today;
            let profile = cx.profile_mut();
            profile.practice.pass(source, is_solved, today);
            if let Some(Graded { theme, level, .. }) = self.graded {
                profile.rate(level, is_solved);
                profile.practice.record_theme(theme, is_solved);
            }
        }
        if attempt.is_solved() && !cx.profile().practice.has_solved(source) {
            cx.profile_mut().practice.solve(source);
            cx.note_deed(Deed::Puzzle);
        }
    }
}
