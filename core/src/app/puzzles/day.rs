//! One day's five puzzles, as cards.

use jiff::civil::Date;

use super::calendar::Calendar;
use super::date_name;
use super::sitting::Sitting;
use crate::app::context::Context;
use crate::app::place::Place;
use crate::app::trial::goal_art;
use crate::app::ui::{Layout, Ui};
use crate::puzzles::Goal;
use crate::puzzles::bank::{PER_DAY, SLOTS};
use crate::text::phrase;
use crate::view::{CardGroup, CardMenu, CardSize, CardTint, MenuCard};

const TINTS: [CardTint; PER_DAY] = [
    CardTint::Sky,
    CardTint::Leaf,
    CardTint::Sun,
    CardTint::Peach,
    CardTint::Plum,
];

/// It keeps its date when midnight passes, and then offers the new day as a button.
pub(super) struct Day {
    date: Date,
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    Puzzle(usize),
    Calendar,
    Today,
}

impl Day {
    pub fn of(date: Date) -> Self {
        Self { date }
    }

    fn card(&self, ui: &mut Ui<Action>, slot: usize) -> MenuCard {
        let solved = ui.cx.profile().puzzles.day(self.date);
        let is_next = solved.iter().position(|&it| !it) == Some(slot);
        let (_, goal) = SLOTS[slot];
        let kind = match goal {
            Goal::BiggestJump => "puzzle-kind-jump",
            _ => "puzzle-kind-win",
        };
        let id = format!("puzzle-{}", slot + 1);
        let label = phrase!("puzzle-number", number = slot + 1);
        let card = ui
            .control(id, goal_art(goal), label, Action::Puzzle(slot))
            .pointed_if(is_next)
            .card(TINTS[slot])
            .detail(ui.words(kind));
        match solved[slot] {
            true => card.badge(ui.picture("step-done", "puzzle-solved")),
            false => card,
        }
    }
}

impl Place for Day {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) -> Layout {
        let is_today = self.date == ui.cx.today;
        let solved = ui.cx.profile().puzzles.day(self.date);
        let is_finished = !solved.contains(&false);
        let prompt = match (is_finished, solved.contains(&true)) {
            (true, _) => ui.prompt("star", "day-finished"),
            (false, true) => ui.prompt("puzzles", "day-begun"),
            (false, false) => ui.prompt("puzzles", "day-fresh"),
        };
        let cards = (0..PER_DAY).map(|slot| self.card(ui, slot)).collect();
        let calendar = ui.control("calendar", "calendar", "calendar", Action::Calendar);
        let today = (!is_today).then(|| ui.control("today", "today", "today", Action::Today));
        let menu = CardMenu {
            prompt: Some(prompt),
            groups: vec![CardGroup::of(CardSize::Medium, cards)],
        };
        let title = match is_today {
            true => "puzzles-today".into(),
            false => date_name(self.date),
        };
        let tools = today.into_iter().chain([calendar.pointed_if(is_finished)]);
        Layout::menu("puzzles", title, menu).with_tools(tools)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Puzzle(slot) => cx.open(Sitting::new(self.date, slot)),
            Action::Calendar => cx.open(Calendar::around(self.date)),
            Action::Today => cx.replace(Self::of(cx.today)),
        }
    }
}
