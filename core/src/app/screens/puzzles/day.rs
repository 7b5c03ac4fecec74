//! One day's five puzzles as cards, and the way to practice.

use jiff::civil::Date;

use super::standing::{Standing, is_beginner, standings};
use super::{date_name, year_name};
use crate::app::kit::{Context, Controller, Layout, Route, Ui};
use crate::app::table::goal_art;
use crate::description::{CardGroup, CardMenu, CardSize, MenuCard};
use crate::puzzles::Goal;
use crate::puzzles::bank::{PER_DAY, SLOTS};
use crate::text::phrase;
use crate::view::CardTint;

const TINTS: [CardTint; PER_DAY] = [
    CardTint::Sky,
    CardTint::Leaf,
    CardTint::Sun,
    CardTint::Peach,
    CardTint::Plum,
];

/// It keeps its date when midnight passes, and then offers the new day as a button.
pub struct PuzzleDayScreen {
    pub date: Date,
}

#[derive(Clone, Copy)]
pub struct Today;

impl PuzzleDayScreen {
    fn card(&self, ui: &mut Ui<Today>, slot: usize, is_next: bool) -> MenuCard {
        let standings = standings(ui.cx.profile(), self.date);
        let (_, goal) = SLOTS[slot];
        let kind = match goal {
            Goal::BiggestJump => "puzzle-kind-jump",
            _ => "puzzle-kind-win",
        };
        let id = format!("puzzle-{}", slot + 1);
        let label = phrase!("puzzle-number", number = slot + 1);
        let card = ui
            .link(id, goal_art(goal), label, Route::Puzzle(self.date, slot))
            .pointed_if(is_next)
            .card(TINTS[slot])
            .detail(ui.words(kind));
        match standings[slot] {
            Standing::Solved => card.badge(ui.picture("step-done", "puzzle-solved")),
            Standing::Tricky => card.badge(ui.picture("tricky", "puzzle-tricky")),
            Standing::InReach => card,
        }
    }
}

impl Controller for PuzzleDayScreen {
    type Action = Today;

    fn draw(&self, ui: &mut Ui<Today>) -> Layout {
        let is_today = self.date == ui.cx.today;
        let standings = standings(ui.cx.profile(), self.date);
        let is_finished = standings == [Standing::Solved; PER_DAY];
        let is_out_of_reach = !is_finished && !standings.contains(&Standing::InReach);
        // A day that was picked from the calendar was picked for its five.
        let leads_with_practice = is_today && is_beginner(ui.cx.profile());
        let points_at_practice = is_out_of_reach || leads_with_practice && !is_finished;
        let prompt = match (is_finished, standings.contains(&Standing::Solved)) {
            (true, _) => ui.prompt("star", "day-finished"),
            _ if is_out_of_reach => ui.prompt("practice", "day-tricky"),
            _ if leads_with_practice => ui.prompt("practice", "day-beginner"),
            (false, true) => ui.prompt("puzzles", "day-begun"),
            (false, false) => ui.prompt("puzzles", "day-fresh"),
        };
        let next = standings.iter().position(|&it| it == Standing::InReach);
        let next = next.filter(|_| !points_at_practice);
        let five = (0..PER_DAY).map(|slot| self.card(ui, slot, next == Some(slot)));
        let mut five = CardGroup::of(CardSize::Medium, five.collect());
        let route = Route::Practice(0, ui.cx.settings().size);
        let practice = ui.link("practice", "practice", "practice", route);
        let practice = practice.pointed_if(points_at_practice).card(CardTint::Leaf);
        let practice = practice.detail(ui.words("practice-detail"));
        let groups = if leads_with_practice {
            vec![CardGroup::of(CardSize::Large, vec![practice]), five]
        } else {
            five.cards.push(practice);
            vec![five]
        };
        let calendar = ui.link(
            "calendar",
            "calendar",
            "calendar",
            Route::Calendar(self.date),
        );
        let today = (!is_today).then(|| ui.control("today", "today", "today", Today));
        let menu = CardMenu {
            prompt: Some(prompt),
            groups,
        };
        let title = match is_today {
            true => "puzzles-today".into(),
            false => phrase!(
                "date-in-full",
                date = date_name(self.date),
                year = year_name(self.date)
            ),
        };
        let tools = today.into_iter().chain([calendar.pointed_if(is_finished)]);
        Layout::menu("puzzles", title, menu).with_tools(tools)
    }

    fn act(&mut self, Today: Today, cx: &mut Context) {
        cx.navigator.replace(Route::PuzzleDay(cx.today));
    }
}
