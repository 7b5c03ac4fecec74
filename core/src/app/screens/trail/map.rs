//! The map of the six lands, with the child's animal at the next stop.

use std::convert::Infallible;

use crate::app::kit::widgets::{board_art, land_name, stop_card};
use crate::app::kit::{Context, Controller, Layout, Route, Ui};
use crate::course::{Land, Stop};
use crate::description::{MapLand, MenuCard, Spot, TrailMap, Walker};
use crate::progress::Learning;
use crate::rules::BoardSize;
use crate::text::phrase;
use crate::view::CardTint;

/// Where every land's road passes its prize, measured like a stop's spot.
const PRIZE_SPOT: (u16, u16) = (50, 278);

pub struct MapScreen;

impl Controller for MapScreen {
    type Action = Infallible;

    fn draw(&self, ui: &mut Ui<Infallible>) -> Layout {
        let profile = ui.cx.profile();
        let learning = &profile.learning;
        let (next, land) = (learning.next(), learning.land());
        let is_new_here = |land: Land| !land.stops().any(|it| learning.has_finished(it));
        let prompt = match next.map(Stop::land) {
            None => "trail-all-done".into(),
            Some(_) if *learning == Learning::default() => "trail-welcome".into(),
            Some(land) if is_new_here(land) => phrase!("trail-arrival", land = land.name()),
            Some(_) => "trail-prompt".into(),
        };
        let map = TrailMap {
            prompt: ui.prompt("lessons", prompt),
            lands: Land::ALL.map(|it| map_land(ui, it, next)).into(),
        };
        let skip =
            (land.check()).map(|it| ui.link("skip", it.art(), "trail-skip", Route::Stop(it)));
        // The id is that of the menu of lessons in release 1.0, which programs may look for.
        Layout::map("lessons", "trail", map).with_tools(skip)
    }

    fn music(&self, cx: &Context) -> Option<Land> {
        Some(cx.profile().learning.land())
    }

    fn enter(&mut self, cx: &mut Context) {
        if let Some(land) = cx.profile().learning.land_to_celebrate() {
            cx.navigator.open(Route::Prize(land));
        }
    }
}

fn map_land(ui: &mut Ui<Infallible>, land: Land, next: Option<Stop>) -> MapLand {
    let mut cards = Vec::from_iter(land.stops().map(|stop| {
        let mut card = stop_card(ui, stop);
        card.control.pointed = Some(stop) == next;
        card
    }));
    cards.push(prize_card(ui, land));

    let at_next = cards.iter().position(|it| it.control.pointed);
    let at_end = (next.is_none() && land.next().is_none()).then_some(cards.len() - 1);
    let walker = at_next.or(at_end).map(|card| Walker {
        picture: ui.picture(ui.cx.profile().animal.art(), "trail-you-are-here"),
        card: card as u32,
    });
    let spots = land.stops().map(Stop::spot).chain([PRIZE_SPOT]);
    let spots = spots.map(|(across, up)| Spot {
        across: f32::from(across) / 100.0,
        up: f32::from(up) / 100.0,
    });
    // The last land has one picture more, for the castle.
    let count = if land == Land::Castle { 4 } else { 3 };
    let tiles = |part| (1..=count).map(move |it| format!("map-{}-{part}-{it}", land.name()));
    MapLand {
        title: ui.words(land_name(land)),
        cards,
        road: tiles("road").collect(),
        sides: tiles("side").collect(),
        spots: spots.collect(),
        walker,
    }
}

/// A chest until the land is finished, and then the board that was in it.
fn prize_card(ui: &mut Ui<Infallible>, land: Land) -> MenuCard {
    let is_won = ui.cx.profile().learning.has_finished_land(land);
    let art = match is_won {
        true => board_art(BoardSize::Mini, Some(land)),
        false => "map-chest".into(),
    };
    let id = format!("prize-{}", land.name());
    let label = phrase!("prize-name", land = land.name());
    ui.link(id, art, label, Route::Prize(land))
        .chosen_if(ui.cx.settings().board == Some(land))
        .card(CardTint::Surface)
}
