//! Choosing a kind picture to go with a move.

use crate::app::kit::relay::change_game;
use crate::app::kit::{Context, Controller, Layout, Ui};
use crate::description::{CardGroup, CardMenu, CardSize};
use crate::online::{Kindness, Token};
use crate::view::CardTint;

pub struct KindnessScreen(pub Token);

impl Controller for KindnessScreen {
    type Action = Option<Kindness>;

    fn draw(&self, ui: &mut Ui<Self::Action>) -> Layout {
        let game = ui.cx.profile().online_game(self.0);
        let chosen = game.and_then(|game| game.kindness());
        let mut cards = Vec::from(Kindness::ALL.map(|kindness| {
            let (name, choice) = (kindness.name(), Some(kindness));
            let control = ui.control(name, name, format!("label-{name}"), choice);
            control.chosen_if(choice == chosen).card(tint(kindness))
        }));
        let none = ui.control("kind-none", "cross", "label-kind-none", None);
        cards.push(none.card(CardTint::Surface));
        let friend = game.map(|game| game.friend().art()).unwrap_or_default();
        let menu = CardMenu {
            prompt: Some(ui.prompt(friend, "kindness-prompt")),
            groups: vec![CardGroup::of(CardSize::Large, cards)],
        };
        Layout::menu("kindness", "setting-kind", menu)
    }

    fn act(&mut self, choice: Self::Action, cx: &mut Context) {
        change_game(self.0, cx, |game| game.set_kindness(choice));
        cx.navigator.close();
    }
}

fn tint(kindness: Kindness) -> CardTint {
    match kindness {
        Kindness::Wave => CardTint::Sky,
        Kindness::Wow => CardTint::Plum,
        Kindness::Heart => CardTint::Sun,
        Kindness::Bravo => CardTint::Leaf,
        Kindness::Hug => CardTint::Peach,
    }
}
