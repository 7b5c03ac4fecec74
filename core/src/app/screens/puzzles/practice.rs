//! Endless puzzles at the child's own level, with chances from the child's own games among them.

use super::link_tool;
use crate::app::kit::{
    Context, Controller, Destination, Finding, Layout, Route, Signal, Task, Ticket, Ui,
};
use crate::app::table::{PracticeAttempt, PuzzleAction, steps};
use crate::progress::{Bookmark, GameId, PracticeInPlay, PuzzleSource};
use crate::puzzles::practice::Pick;
use crate::rules::{BoardSize, Side};

/// Puzzles are shown in rows of this many, which gives a place to stop.
const ROW: usize = 5;

/// The places in a row where a missed chance may come back.
const OWN_PLACES: [usize; 2] = [1, 3];

pub struct PracticeScreen {
    /// Its place in the row, from 0.
    place: usize,
    attempt: PracticeAttempt,
    /// The coach is looking through this game, while the child thinks.
    looking: Option<(Ticket, GameId)>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Attempt(PuzzleAction),
    Next,
}

impl PracticeScreen {
    /// The next puzzle. A board of this size shows until it has come.
    pub fn new(place: usize, size: BoardSize, cx: &Context) -> Self {
        let profile = cx.profile();
        let own = profile.practice.missed.due(cx.today);
        let source = match own.filter(|_| OWN_PLACES.contains(&place)) {
            Some(own) => PuzzleSource::OwnGame(own),
            None => PuzzleSource::Bank(profile.practice.next_at(profile.rating().level())),
        };
        Self::resume(place, source.into(), size)
    }

    /// A level's puzzles are counted in turn, so this one counts only if it is the child's next.
    pub fn sent(pick: Pick, cx: &Context) -> Self {
        let in_play = PracticeInPlay {
            counted: pick != cx.profile().practice.next_at(pick.level),
            ..PuzzleSource::Bank(pick).into()
        };
        Self::resume(0, in_play, cx.settings().size)
    }

    pub fn resume(place: usize, in_play: PracticeInPlay, size: BoardSize) -> Self {
        Self {
            place: place % ROW,
            attempt: PracticeAttempt::new(in_play, size),
            looking: None,
        }
    }

    fn look_for_chances(&mut self, cx: &mut Context) {
        let waiting = cx.save().game_for_coach();
        self.looking = waiting
            .map(|(id, game, side)| (cx.effects.start_job(Task::Moments(game, vec![side])), id));
    }
}

impl Controller for PracticeScreen {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) -> Layout {
        let mut table = self.attempt.draw(ui, Action::Attempt);
        let is_over = self.attempt.is_over();
        table.steps = steps(ui, "practice-step", ROW, self.place, is_over);
        if is_over {
            let next = ui.control("next", "next", "puzzle-next", Action::Next);
            table.controls.push(next.suggested());
        }
        let destination = match self.attempt.in_play().source {
            PuzzleSource::Bank(pick) => Destination::Practice(pick),
            // Only this device knows it as a puzzle.
            PuzzleSource::OwnGame(own) => Destination::Position(own.puzzle().position, Side::First),
        };
        Layout::table("practice", "practice", table).with_tools(link_tool(ui, destination))
    }

    fn enter(&mut self, cx: &mut Context) {
        self.attempt.enter(cx);
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Attempt(action) => self.attempt.act(action, cx),
            Action::Next => cx
                .navigator
                .replace(Route::Practice((self.place + 1) % ROW, self.attempt.size())),
        }
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) {
        match (signal, self.looking) {
            (Signal::Answer(ticket, Finding::Moments(moments)), Some((awaited, id)))
                if ticket == awaited =>
            {
                let chances = moments.into_iter().filter_map(|it| it.remark.puzzle());
                let today = cx.today;
                cx.save_mut().keep_chances(id, chances, today);
                self.look_for_chances(cx);
            }
            // The puzzle comes first, so the coach waits until that is ready.
            (signal @ Signal::Answer(_, Finding::Solution(_)), _) => {
                self.attempt.hear(signal, cx);
                self.look_for_chances(cx);
            }
            (signal, _) => self.attempt.hear(signal, cx),
        }
    }

    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::Practice(self.place, self.attempt.in_play()))
    }
}
