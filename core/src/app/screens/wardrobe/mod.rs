//! Dressing up: all that the child has won to wear, and the presents that it comes in.

mod mirror;
mod present;

pub use present::PresentScreen;

use crate::app::kit::widgets::garment_name;
use crate::app::kit::{Context, Controller, Layout, Ui};
use crate::description::{CardRow, MenuCard, RowKind, Spread};
use crate::progress::{Garment, Place};
use crate::text::{Phrase, phrase};
use crate::view::CardTint;
use mirror::Mirror;

/// Only a few of the things still to come are shown, which leaves the room to those that are won.
const LEAST_TO_COME: usize = 6;

#[derive(Default)]
pub struct WardrobeScreen {
    mirror: Mirror,
    /// What was tapped last.
    tapped: Option<Garment>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Tap(Garment),
    Tickle,
}

impl Controller for WardrobeScreen {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) -> Layout {
        let wardrobe = &ui.cx.profile().wardrobe;
        let prompt = match self.tapped {
            Some(garment) if wardrobe.worn().contains(&garment) => cheer(garment),
            Some(garment) if wardrobe.has(garment) => "wardrobe-off".into(),
            Some(_) => "wardrobe-not-won".into(),
            None if wardrobe.is_empty() => "wardrobe-empty".into(),
            None => "wardrobe-prompt".into(),
        };
        let mut garments = Vec::from_iter(Garment::all());
        garments.sort_by_key(|&it| !wardrobe.has(it));
        let won = garments.partition_point(|&it| wardrobe.has(it));
        garments.truncate((won + LEAST_TO_COME).next_multiple_of(LEAST_TO_COME));
        let cards = garments.into_iter().map(|it| key(ui, it)).collect();
        let tickle = ui.repeatable("poke", "", "wardrobe-tickle", Action::Tickle);
        let spread = Spread {
            switch: None,
            vignette: self.mirror.vignette(tickle, wardrobe, ui.cx),
            prompt: ui.prompt("", prompt),
            rows: vec![CardRow::of(RowKind::Keys, cards)],
        };
        Layout::spread("wardrobe", "wardrobe", spread)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let Action::Tap(garment) = action else {
            return self.mirror.tickle(cx);
        };
        self.tapped = Some(garment);
        let wardrobe = &cx.profile().wardrobe;
        if wardrobe.worn().contains(&garment) {
            cx.profile_mut().wardrobe.take_off(garment);
            self.mirror.shrug(cx);
        } else if wardrobe.has(garment) {
            cx.profile_mut().wardrobe.put_on(garment);
            self.mirror.show_off(cx);
        } else {
            cx.nudge();
        }
    }
}

fn key(ui: &mut Ui<Action>, garment: Garment) -> MenuCard {
    let wardrobe = &ui.cx.profile().wardrobe;
    let label = match wardrobe.has(garment) {
        true => garment_name(garment),
        false => phrase!("garment-not-won", name = garment_name(garment)),
    };
    let control = ui.control(garment.name(), art(garment), label, Action::Tap(garment));
    control
        .chosen_if(wardrobe.worn().contains(&garment))
        .faded_if(!wardrobe.has(garment))
        .card(tint(garment))
}

/// The thing by itself.
fn art(garment: Garment) -> String {
    format!("garment-{}", garment.name())
}

/// Things of one colour take each other's place.
fn tint(garment: Garment) -> CardTint {
    match garment.place() {
        Place::Head => CardTint::Sky,
        Place::Face => CardTint::Peach,
        Place::Body => CardTint::Leaf,
        Place::Back => CardTint::Plum,
    }
}

fn cheer(garment: Garment) -> Phrase {
    phrase!("garment-cheer", garment = garment.name())
}
