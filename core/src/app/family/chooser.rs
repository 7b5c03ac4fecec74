//! "Who is playing?", once there is more than one answer.

use super::{animal_card, animal_control};
use crate::app::context::Context;
use crate::app::place::Place;
use crate::app::start;
use crate::app::ui::{Layout, Ui};
use crate::progress::{Animal, Bookmark};
use crate::view::{CardGroup, CardMenu, CardSize, MenuCard};

#[derive(Default)]
pub(in crate::app) struct Chooser {
    /// Where the child who played last was when the app closed.
    waiting: Option<Bookmark>,
}

impl Chooser {
    pub fn at_launch(waiting: Option<Bookmark>) -> Self {
        Self { waiting }
    }

    fn card(&self, ui: &mut Ui<Animal>, animal: Animal) -> MenuCard {
        let card = animal_card(animal_control(ui, animal, animal), animal);
        match self.waiting.is_some() && animal == ui.cx.profile().animal {
            true => card.badge(ui.picture("resume", "game-waiting")),
            false => card,
        }
    }
}

impl Place for Chooser {
    type Action = Animal;

    fn draw(&self, ui: &mut Ui<Animal>) -> Layout {
        let profiles = ui.cx.save().profiles().iter();
        let cards = profiles.map(|it| self.card(ui, it.animal)).collect();
        let menu = CardMenu {
            prompt: Some(ui.prompt("logo", "chooser-prompt")),
            groups: vec![CardGroup::of(CardSize::Large, cards)],
        };
        Layout::menu("chooser", "app-name", menu)
    }

    fn act(&mut self, animal: Animal, cx: &mut Context) {
        let waiting = self.waiting.take();
        let own = waiting.filter(|_| animal == cx.profile().animal);
        cx.save_mut().turn_to(animal);
        start::resume(own, cx);
    }

    fn bookmark(&self) -> Option<Bookmark> {
        self.waiting.clone()
    }
}
