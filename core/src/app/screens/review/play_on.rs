//! Choosing whom to play, from the middle of a game that is being looked at.

use rand::Rng;

use crate::app::kit::widgets::{Face, strength_name, with_pips};
use crate::app::kit::{Context, Controller, Layout, PlayOn, Route, Ui};
use crate::description::{CardGroup, CardMenu, CardSize};
use crate::opponents::Strength;
use crate::progress::{Rival, SavedGame};
use crate::rules::{Game, Jumping};
use crate::text::{Phrase, phrase};
use crate::view::CardTint;

/// Against a character the child's side turns blue. Friends keep their colours.
pub struct PlayOnScreen(pub PlayOn);

impl Controller for PlayOnScreen {
    type Action = Rival;

    fn draw(&self, ui: &mut Ui<Rival>) -> Layout {
        let steps = Strength::LADDER.into_iter();
        let (best, moods): (Vec<_>, Vec<_>) = steps.partition(|it| it.mood().is_none());
        let mut card = |it: Strength, tint| {
            let face = Face::Waiting.of_strength(it);
            let control = ui.control(it.name(), face, strength_name(it), Rival::Computer(it));
            with_pips(ui, control.card(tint), it)
        };
        let mut best = Vec::from_iter(best.into_iter().map(|it| card(it, CardTint::Sun)));
        let moods = moods
            .into_iter()
            .map(|it| card(it, CardTint::Sky))
            .collect();
        let friend = ui.control("friend", "friend", "my-games-friend", Rival::Friend);
        best.push(friend.card(CardTint::Leaf));
        let seating = self.0.seating;
        let side = match self.0.is_own_side {
            true => Phrase::from("play-on-own-side"),
            false => phrase!(
                "play-on-side",
                colour = seating.colour(seating.bottom).name()
            ),
        };
        let position = self.0.position;
        let study = [
            ("explore", Route::Explore(position, seating)),
            ("set-up", Route::SetUp(position, seating)),
        ];
        let study = study.map(|(id, route)| ui.link(id, id, id, route).card(CardTint::Surface));
        let menu = CardMenu {
            prompt: Some(ui.prompt(seating.emblem(seating.bottom), side.then("play-on-prompt"))),
            groups: [best, study.into(), moods]
                .map(|it| CardGroup::of(CardSize::Medium, it))
                .into(),
        };
        Layout::menu("play-on", "play-on", menu)
    }

    fn act(&mut self, rival: Rival, cx: &mut Context) {
        let (id, seed) = (cx.new_game_id(), cx.chance.random());
        let begun = SavedGame::new(id, cx.profile().slot(rival), cx.settings(), seed);
        let (blue, jumping) = match rival {
            Rival::Friend => (self.0.seating.blue, cx.save().house.jumping),
            Rival::Computer(_) => (self.0.seating.bottom, Jumping::Compulsory),
        };
        cx.navigator.replace(Route::TryOut(SavedGame {
            game: Game::new(self.0.position, cx.settings().draw_rule).with_jumping(jumping),
            blue,
            ..begun
        }));
    }
}
