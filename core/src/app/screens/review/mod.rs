//! Looking back on a finished game: its moments, and then every move.

mod analysis;
mod explore;
mod overview;
mod play_on;
mod replay;
mod sides;
mod turning_point;
mod view;

pub use explore::ExploreScreen;
pub use play_on::PlayOnScreen;
pub use replay::ReplayScreen;

use crate::app::kit::{
    Context, Controller, Finding, FinishedGame, Layout, Route, Signal, Task, Ui,
};
use crate::app::table::{Playback, PuzzleAction, PuzzleAttempt};
use crate::coach::{Moment, Remark};

/// A move is pointed out for this long before it is played.
const LOOK_MS: u32 = 2200;

pub struct ReviewScreen {
    playback: Playback,
    /// Empty until the coach has looked through the game.
    moments: Vec<Moment>,
    /// The moment on show.
    index: usize,
    /// A missed chance that is being tried again.
    attempt: Option<PuzzleAttempt>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Watch,
    Try,
    Attempt(PuzzleAction),
    Next,
    WholeGame,
}

impl ReviewScreen {
    pub fn new(finished: FinishedGame) -> Self {
        let end = finished.game.moves().len();
        Self {
            playback: Playback::new(finished, end),
            moments: Vec::new(),
            index: 0,
            attempt: None,
        }
    }

    fn moment(&self) -> Option<Moment> {
        self.moments.get(self.index).copied()
    }

    /// Sets the board up for the moment, and plays its move after a look at it.
    fn present(&mut self, cx: &mut Context) {
        cx.effects.cancel_all();
        self.attempt = None;
        let Some(moment) = self.moment() else {
            return;
        };
        self.playback.jump_to(moment.turn);
        if !matches!(moment.remark, Remark::Missed(_)) {
            // A trick or a mistake is shown as far as the jump that came of it.
            let until = moment.turn + 1 + moment.sequel(self.playback.game()).len();
            self.playback.play_after(LOOK_MS, until, cx);
        }
    }

    /// A child who reaches for the pieces wants to try a chance, or to see a move.
    fn reach_for_pieces(&mut self, cx: &mut Context) {
        match self.moment() {
            Some(Moment {
                remark: Remark::Missed(_),
                ..
            }) => self.try_again(cx),
            _ if self.playback.is_moving() => {}
            Some(moment) if moment.turn == self.playback.turns() => {
                cx.effects.cancel_all();
                self.playback.play(self.playback.until(), cx);
            }
            Some(_) => self.present(cx),
            None => {}
        }
    }

    fn try_again(&mut self, cx: &mut Context) {
        if let Some(puzzle) = self.moment().and_then(|moment| moment.remark.puzzle()) {
            cx.effects.cancel_all();
            self.attempt
                .insert(PuzzleAttempt::new(puzzle, self.playback.players()))
                .enter(cx);
        }
    }

    fn replay(&self) -> Route {
        Route::Replay(self.playback.finished.clone())
    }
}

impl Controller for ReviewScreen {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) -> Layout {
        self.layout(ui)
    }

    fn enter(&mut self, cx: &mut Context) {
        if let Some(attempt) = &mut self.attempt {
            attempt.enter(cx);
        } else if self.moments.is_empty() {
            let game = self.playback.game().clone();
            cx.effects
                .start_job(Task::Moments(game, self.playback.players().people()));
        } else {
            self.present(cx);
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Watch => self.present(cx),
            Action::Try => self.try_again(cx),
            Action::Attempt(action) => {
                if let Some(attempt) = &mut self.attempt {
                    attempt.act(action, cx);
                }
            }
            Action::Next if self.index + 1 < self.moments.len() => {
                self.index += 1;
                self.present(cx);
            }
            Action::Next => cx.navigator.close(),
            Action::WholeGame => cx.navigator.open(self.replay()),
        }
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) {
        if let Some(attempt) = &mut self.attempt {
            return attempt.hear(signal, cx);
        }
        match signal {
            Signal::Answer(_, Finding::Moments(moments)) if moments.is_empty() => {
                cx.navigator.replace(self.replay());
            }
            Signal::Answer(_, Finding::Moments(moments)) => {
                self.moments = moments;
                self.present(cx);
            }
            _ if signal.is_reach_for_the_board() => self.reach_for_pieces(cx),
            Signal::Board(_) => {}
            _ => self.playback.hear(&signal, cx),
        }
    }
}
