//! A puzzle being played at the board. The daily puzzles, practice and the review share it.

mod practice;
mod view;

use super::ceremony::puzzle_solved;
use crate::app::kit::{Context, Finding, Signal, Task};
use crate::app::table::{Players, Tries, TryEvent, Upshot};
use crate::puzzles::{Puzzle, Step, TryResult};
use crate::rules::{DrawRule, Game, Move};

pub use practice::PracticeAttempt;

pub struct PuzzleAttempt {
    puzzle: Puzzle,
    players: Players,
    tries: Tries,
    /// `None` until a search has worked the puzzle out.
    solution: Option<Step>,
    /// There has been a wrong try or a hint.
    has_missed: bool,
    /// A sentence to say before the task.
    preface: Option<&'static str>,
}

#[derive(Clone, Copy)]
pub enum PuzzleAction {
    Hint,
    Restart,
}

impl PuzzleAttempt {
    pub fn new(puzzle: Puzzle, players: Players) -> Self {
        Self {
            puzzle,
            players,
            tries: Tries::new(puzzle.position, &[], players.seating),
            solution: None,
            has_missed: false,
            preface: None,
        }
    }

    /// Carries on from what [`Self::kept`] gave. Moves that turn out not to fit are dropped.
    pub fn resume(puzzle: Puzzle, players: Players, kept: Game) -> Self {
        let mut attempt = Self::new(puzzle, players);
        if kept.start() == puzzle.position {
            attempt.tries = Tries::new(puzzle.position, kept.moves(), players.seating);
        }
        attempt
    }

    /// The right moves so far, and the replies to them.
    pub fn kept(&self) -> Game {
        let mut game = Game::new(self.puzzle.position, DrawRule::Standard);
        for &play in self.tries.kept() {
            if let Err(error) = game.play(play) {
                log::error!("the board and the puzzle disagree: {error}");
            }
        }
        game
    }

    /// Whether the last move has been made, though it may still be on its way.
    pub fn is_solved(&self) -> bool {
        self.tries.is_achieved()
    }

    /// Whether it was solved with no wrong try and no hint, once that is known.
    pub fn first_try(&self) -> Option<bool> {
        (self.has_missed || self.is_solved()).then_some(!self.has_missed)
    }

    /// Whether it is solved, and the board has shown that.
    pub fn is_over(&self) -> bool {
        self.tries.is_done()
    }

    pub fn enter(&mut self, cx: &mut Context) {
        if self.solution.is_none() {
            cx.effects.start_job(Task::Solve(self.puzzle));
        } else if let Some(event) = self.tries.enter(cx) {
            self.act_on(event, cx);
        }
    }

    pub fn act(&mut self, action: PuzzleAction, cx: &mut Context) {
        match action {
            PuzzleAction::Hint => {
                self.tries.end_slip(cx);
                self.has_missed |= self.tries.table.board.is_open();
                let line = self.step().map(Step::line).unwrap_or_default();
                let search = Task::Explain(self.kept(), self.puzzle.goal, line);
                self.tries.table.hint(search, cx);
            }
            PuzzleAction::Restart => {
                cx.effects.cancel_all();
                self.tries.set_out(self.puzzle.position, None, cx);
                self.enter(cx);
            }
        }
    }

    pub fn hear(&mut self, signal: Signal, cx: &mut Context) {
        if let Signal::Answer(_, Finding::Solution(solution)) = signal {
            self.take_solution(solution, cx);
        } else if let Some(event) = self.tries.hear(&signal, cx) {
            self.act_on(event, cx);
        }
    }

    fn act_on(&mut self, event: TryEvent, cx: &mut Context) {
        match event {
            TryEvent::Asked => {}
            TryEvent::Tried(play) => self.judge(play, cx),
            TryEvent::Done => {
                let table = &mut self.tries.table;
                table.celebrate([puzzle_solved(table.board.focus())], cx);
            }
        }
    }

    fn take_solution(&mut self, solution: Step, cx: &mut Context) {
        let kept = self.tries.kept();
        if !leads_to(&solution, kept) {
            self.tries.set_out(self.puzzle.position, None, cx);
        } else if kept.len() % 2 == 1 {
            // Every right move but the last has a reply.
            self.tries.take_as_done();
        }
        self.solution = Some(solution);
        self.enter(cx);
    }

    /// Where the child stands, unless the puzzle is solved or not yet worked out.
    fn step(&self) -> Option<&Step> {
        let mut own_moves = self.tries.kept().iter().step_by(2);
        own_moves.try_fold(self.solution.as_ref()?, |step, &played| {
            match step.result(played)? {
                TryResult::Onward { next, .. } => Some(next),
                _ => None,
            }
        })
    }

    fn judge(&mut self, play: Move, cx: &mut Context) {
        let (upshot, sequel) = match self.step().and_then(|step| step.result(play)) {
            Some(TryResult::Solved) => (Upshot::Done, Vec::new()),
            Some(&TryResult::Onward { reply, .. }) => (Upshot::Onward, vec![reply]),
            Some(TryResult::Wrong { sequel, slip }) => {
                (Upshot::TakeBack(self.explain(*slip)), sequel.clone())
            }
            None => return self.enter(cx),
        };
        self.has_missed |= matches!(upshot, Upshot::TakeBack(_));
        if let Some(event) = self.tries.rule(upshot, &sequel, cx) {
            self.act_on(event, cx);
        }
    }
}

/// Whether these are right moves and their replies, as those from a save may not be.
fn leads_to(solution: &Step, moves: &[Move]) -> bool {
    let mut step = solution;
    for turn in moves.chunks(2) {
        match (step.result(turn[0]), turn) {
            (Some(TryResult::Onward { reply, next }), [_, played]) if reply == played => {
                step = next
            }
            (Some(TryResult::Solved), [_]) => {}
            _ => return false,
        }
    }
    true
}
