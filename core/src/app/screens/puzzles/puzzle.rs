//! One of a day's puzzles, at the board.

use jiff::civil::Date;

use super::link_tool;
use super::standing::{Standing, standings};
use crate::app::kit::{Context, Controller, Destination, Layout, Route, Signal, Ui};
use crate::app::table::{Players, PuzzleAction, PuzzleAttempt};
use crate::progress::{Bookmark, DailyResult, Deed, PuzzleInPlay};
use crate::puzzles::bank::{self, PER_DAY};
use crate::text::phrase;
use crate::view::{Control, Picture};

pub struct PuzzleScreen {
    date: Date,
    slot: usize,
    attempt: PuzzleAttempt,
}

#[derive(Clone, Copy)]
pub enum Action {
    Attempt(PuzzleAction),
    Go(usize),
    Practise,
    Done,
}

impl PuzzleScreen {
    pub fn new(date: Date, slot: usize) -> Self {
        let attempt = PuzzleAttempt::new(bank::daily(date)[slot], Players::ALONE);
        Self {
            date,
            slot,
            attempt,
        }
    }

    pub fn resume(PuzzleInPlay { date, slot, game }: PuzzleInPlay) -> Self {
        let attempt = PuzzleAttempt::resume(bank::daily(date)[slot], Players::ALONE, game);
        Self {
            date,
            slot,
            attempt,
        }
    }

    /// The first unsolved puzzle after this one, going round. If that is tricky,
    /// the hand points instead at one that is in reach, or at practice.
    fn ways_on(&self, ui: &mut Ui<Action>) -> Vec<Control> {
        let standings = standings(ui.cx.profile(), self.date);
        let slots = || (1..PER_DAY).map(|ahead| (self.slot + ahead) % PER_DAY);
        let Some(next) = slots().find(|&slot| standings[slot] != Standing::Solved) else {
            let done = ui.control("next", "tick", "puzzle-done", Action::Done);
            return vec![done.suggested()];
        };
        let gentler = match slots().find(|&slot| standings[slot] == Standing::InReach) {
            Some(slot) if slot == next => {
                let next = ui.control("next", "next", "puzzle-next", Action::Go(slot));
                return vec![next.suggested()];
            }
            Some(slot) => ui.control("skip", "next", "puzzle-next", Action::Go(slot)),
            None => ui.control("practice", "practice", "practice", Action::Practise),
        };
        let tricky = ui.control("next", "tricky", "puzzle-next-tricky", Action::Go(next));
        vec![tricky, gentler.suggested()]
    }

    /// Only the first try ever is rated. A miss counts at once, so that leaving can't hide it.
    fn count(&self, cx: &mut Context) {
        let Some(is_first_try_right) = self.attempt.first_try() else {
            return;
        };
        let before = cx.profile().puzzles.result(self.date, self.slot);
        if before == DailyResult::Untried {
            (cx.profile_mut()).rate(bank::levels(self.date)[self.slot], is_first_try_right);
        }
        let now = match self.attempt.is_solved() {
            true => DailyResult::Solved,
            false => DailyResult::Missed,
        };
        if now > before {
            cx.profile_mut().puzzles.record(self.date, self.slot, now);
            if now == DailyResult::Solved {
                cx.note_deed(Deed::Puzzle);
            }
        }
    }

    fn step(&self, ui: &Ui<Action>, slot: usize) -> Picture {
        let (art, state) = if slot == self.slot && !self.attempt.is_over() {
            ("step-now", "now")
        } else if ui.cx.profile().puzzles.day(self.date)[slot] {
            ("star", "solved")
        } else {
            ("star-empty", "later")
        };
        ui.picture(
            art,
            phrase!("puzzle-step", number = slot + 1, state = state),
        )
    }
}

impl Controller for PuzzleScreen {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) -> Layout {
        let mut table = self.attempt.draw(ui, Action::Attempt);
        table.steps = (0..PER_DAY).map(|slot| self.step(ui, slot)).collect();
        if self.attempt.is_over() {
            table.controls.extend(self.ways_on(ui));
        }
        Layout::table(
            format!("puzzle-{}", self.slot + 1),
            phrase!("puzzle-number", number = self.slot + 1),
            table,
        )
        .with_tools(link_tool(ui, Destination::Puzzle(self.date, self.slot)))
    }

    fn enter(&mut self, cx: &mut Context) {
        if !cx.profile().puzzles.is_opened(self.date) {
            cx.profile_mut().puzzles.open(self.date);
        }
        self.attempt.enter(cx);
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Attempt(action) => {
                self.attempt.act(action, cx);
                self.count(cx);
            }
            Action::Go(slot) => cx.navigator.replace(Route::Puzzle(self.date, slot)),
            Action::Practise => cx.navigator.replace(Route::Practice(0, cx.settings().size)),
            Action::Done => cx.navigator.close(),
        }
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) {
        self.attempt.hear(signal, cx);
        self.count(cx);
    }

    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::Puzzle(PuzzleInPlay {
            date: self.date,
            slot: self.slot,
            game: self.attempt.kept(),
        }))
    }
}
