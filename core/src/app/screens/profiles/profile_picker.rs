//! "Who is playing?", once there is more than one answer.

use crate::app::kit::widgets::{animal_control, child_card};
use crate::app::kit::{Context, Controller, Layout, Ui, resume};
use crate::description::{CardGroup, CardMenu, CardSize, MenuCard};
use crate::progress::{Animal, Bookmark, Profile};

pub struct ProfilePickerScreen {
    /// Where the child who played last was when the app closed.
    pub waiting: Option<Bookmark>,
}

impl ProfilePickerScreen {
    /// Whether the bookmark is this child's: they played last, or they have a seat in its game.
    fn awaits(&self, animal: Animal, cx: &Context) -> bool {
        self.waiting.as_ref().is_some_and(|bookmark| {
            let game = bookmark.game().and_then(|id| cx.save().games.on_board(id));
            let mut seated = game.iter().flat_map(|saved| cx.save().children_in(saved));
            animal == cx.profile().animal || seated.any(|(child, _)| child == animal)
        })
    }

    fn card(&self, ui: &mut Ui<Animal>, child: &Profile) -> MenuCard {
        let animal = child.animal;
        let control = animal_control(ui, animal, animal);
        let card = child_card(ui, control, child);
        match self.awaits(animal, ui.cx) {
            true => card.badge(ui.picture("resume", "game-waiting")),
            false => card,
        }
    }
}

impl Controller for ProfilePickerScreen {
    type Action = Animal;

    fn draw(&self, ui: &mut Ui<Animal>) -> Layout {
        let profiles = ui.cx.save().profiles().iter();
        let cards = profiles.map(|it| self.card(ui, it)).collect();
        let menu = CardMenu {
            prompt: Some(ui.prompt("logo", "chooser-prompt")),
            groups: vec![CardGroup::of(CardSize::Large, cards)],
        };
        Layout::menu("chooser", "app-name", menu)
    }

    fn act(&mut self, animal: Animal, cx: &mut Context) {
        let own = self.waiting.clone().filter(|_| self.awaits(animal, cx));
        cx.save_mut().turn_to(animal);
        resume(own, cx);
    }

    fn is_doorway(&self) -> bool {
        true
    }

    fn bookmark(&self) -> Option<Bookmark> {
        self.waiting.clone()
    }
}
