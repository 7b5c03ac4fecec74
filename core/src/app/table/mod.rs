//! What games, lessons, puzzles and reviews share: the board and all that is around it.

mod applause;
mod board;
mod ceremony;
mod goal;
mod hint;
mod playback;
mod players;
mod prompt;
mod puppet;
mod puzzle;
mod reasons;
mod remarks;
mod scene;
mod tries;

pub use applause::award_stickers;
pub use board::{Badge, Board, BoardEvent, Mark, Refusal};
pub use ceremony::{Triumph, board_done, gold_rim, present, star, stop_done};
pub use goal::{CardContents, crown_marks, goal_art};
pub use hint::{COACH, advice};
pub use playback::Playback;
pub use players::{Player, Players, Sitter};
pub use prompt::Prompter;
pub use puppet::{Cue, Pose, Puppet};
pub use puzzle::{PracticeAttempt, PuzzleAction, PuzzleAttempt};
pub use reasons::{illustrate, tell};
pub use remarks::{explain, explain_to, is_draw_near, praise, start_of_turn};
pub use scene::{Scene, steps, stuck_marks};
pub use tries::{Tries, TryEvent, TryStage, Upshot};

use crate::app::kit::stage::Reel;
use crate::app::kit::{Context, Finding, Seating, Signal, Task};
use crate::feats::Sticker;
use crate::rules::{Game, Move, Position};
use applause::Applause;
use hint::HintSteps;

/// A board that takes moves, with whatever the buttons beside it have to say.
pub struct Table {
    pub board: Board,
    commentary: Commentary,
    ceremony: Reel,
    /// Won in this game and not tapped yet, with the newest last.
    new_stickers: Vec<Sticker>,
    /// The move that has won the newest has yet to land.
    is_sticker_in_the_air: bool,
    has_told_ending: bool,
}

/// All that is being said of the position on the board. It is replaced whole when that is set.
#[derive(Default)]
struct Commentary {
    hints: HintSteps,
    applause: Option<Applause>,
    /// A message that takes the prompt's place until the next thing happens.
    aside: Option<&'static str>,
}

impl Table {
    pub fn new(position: Position, seating: Seating) -> Self {
        Self {
            board: Board::new(position, seating),
            commentary: Commentary::default(),
            ceremony: Reel::default(),
            new_stickers: Vec::new(),
            is_sticker_in_the_air: false,
            has_told_ending: false,
        }
    }

    /// Shows a game as it stands, and drops any half-entered move and all that was being said.
    pub fn set(&mut self, game: &Game, cx: &mut Context) {
        self.set_at(game.position(), game.moves().last().copied(), cx);
    }

    /// Like `set`, for when a screen is entered again: a hint or a half-entered move is kept, and
    /// so is what is left of the celebration of a game's end.
    pub fn resume(&mut self, game: &Game, cx: &mut Context) {
        self.resume_at(game.position(), game.moves().last().copied());
        self.ceremony.carry_on(cx);
    }

    fn set_at(&mut self, position: Position, last: Option<Move>, cx: &mut Context) {
        let old = std::mem::take(&mut self.commentary);
        let tickets = [old.hints.search(), old.applause.map(|it| it.until)];
        tickets
            .into_iter()
            .flatten()
            .for_each(|it| cx.effects.cancel(it));
        self.ceremony.play([], cx);
        (self.has_told_ending, self.is_sticker_in_the_air) = (false, false);
        self.board.set(position, last);
    }

    fn resume_at(&mut self, position: Position, last: Option<Move>) {
        let hints = std::mem::take(&mut self.commentary).hints;
        // Leaving has cancelled a hint's search.
        if hints.search().is_none() {
            self.commentary.hints = hints;
        }
        if !self.has_told_ending {
            self.ceremony.cut_short();
        }
        self.board.resume(position, last);
    }

    pub fn aside(&self) -> Option<&'static str> {
        self.commentary.aside
    }

    /// Puts a message in the prompt's place until the next thing happens, or takes one away.
    pub fn set_aside(&mut self, aside: Option<&'static str>) {
        self.commentary.aside = aside;
    }

    /// Answers a button that has nothing to do just now.
    pub fn decline(&mut self, why: &'static str, cx: &mut Context) {
        self.set_aside(Some(why));
        cx.nudge();
    }

    /// Shows the next step of the hint that `search` finds, or says why there is none.
    pub fn hint(&mut self, search: Task, cx: &mut Context) {
        if !self.board.is_open() {
            return self.decline_hint(cx);
        }
        self.end_applause(cx);
        let mut hints = std::mem::take(&mut self.commentary).hints;
        hints.advance(search, &mut self.board, cx);
        self.commentary.hints = hints;
    }

    pub fn decline_hint(&mut self, cx: &mut Context) {
        self.decline("aside-no-hint", cx);
    }

    /// Takes every signal that its screen hears, and ignores those that are not its own.
    pub fn hear(&mut self, signal: &Signal, cx: &mut Context) -> Option<BoardEvent> {
        if self.follow_ceremony(signal, cx) {
            return None;
        }
        let event = self.board.hear(signal, cx);
        if event.is_some() || matches!(signal, Signal::Board(_) | Signal::Answer(..)) {
            self.set_aside(None);
        }
        let is_heard = |it: &Applause| matches!(*signal, Signal::Timer(at) if at == it.until);
        let is_next_move_begun = self.board.is_open() && !self.board.is_untouched();
        if is_next_move_begun || self.commentary.applause.as_ref().is_some_and(is_heard) {
            self.end_applause(cx);
        }
        match (event, signal) {
            (Some(BoardEvent::Landed(_)), _) => {
                self.is_sticker_in_the_air = false;
                if let Some(sticker) = self
                    .commentary
                    .applause
                    .as_mut()
                    .and_then(|it| it.sticker.take())
                {
                    self.show_sticker(sticker, cx);
                }
            }
            (Some(BoardEvent::Entered(_)), _) => self.commentary.hints.end(cx),
            (_, Signal::Answer(ticket, Finding::Hint(hint))) => {
                self.commentary
                    .hints
                    .found(*ticket, hint.clone(), &mut self.board);
            }
            _ => {}
        }
        event
    }
}
