//! Today's puzzles and every stop, to choose one for a link.

use std::convert::Infallible;

use crate::app::kit::widgets::land_name;
use crate::app::kit::{Controller, Destination, Layout, Route, Seating, Ui, Voice};
use crate::app::table::{Board, goal_art};
use crate::course::Land;
use crate::description::{CardGroup, CardMenu, CardSize, MenuCard};
use crate::puzzles::bank;
use crate::text::phrase;
use crate::view::CardTint;

pub struct LinksScreen;

impl Controller for LinksScreen {
    type Action = Infallible;

    fn draw(&self, ui: &mut Ui<Infallible>) -> Layout {
        let mut groups = vec![CardGroup {
            title: ui.words("puzzles-today"),
            ..CardGroup::of(CardSize::Medium, puzzles(ui))
        }];
        for land in Land::ALL {
            let cards = land.stops().map(|stop| {
                let route = Route::Link(Destination::Stop(stop));
                (ui.link(stop.name(), stop.art(), stop.name(), route)).card(CardTint::Surface)
            });
            let cards = cards.collect();
            groups.push(CardGroup {
                title: ui.words(land_name(land)),
                ..CardGroup::of(CardSize::Medium, cards)
            });
        }
        let prompt = Some(ui.prompt_with(Voice::Silent, "share", "links-prompt"));
        Layout::menu("links", "corner-links", CardMenu { prompt, groups })
    }

    fn needs_grown_up(&self) -> bool {
        true
    }
}

fn puzzles(ui: &mut Ui<Infallible>) -> Vec<MenuCard> {
    let today = ui.cx.today;
    let cards = bank::daily(today)
        .into_iter()
        .enumerate()
        .map(|(slot, puzzle)| {
            let (number, position) = (slot + 1, puzzle.position);
            let label = phrase!("puzzle-number", number = number);
            let route = Route::Link(Destination::Puzzle(today, slot));
            let link = ui.link(
                format!("puzzle-{number}"),
                goal_art(puzzle.goal),
                label,
                route,
            );
            let seating = Seating::blue_below(position.turn());
            MenuCard {
                board: Some(Board::diagram(
                    position,
                    seating,
                    &[],
                    "figure".into(),
                    ui.cx,
                )),
                ..link.card(CardTint::Plum)
            }
        });
    cards.collect()
}
