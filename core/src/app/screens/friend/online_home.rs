//! The home screen of a copy that offers online games and nothing else.

use std::convert::Infallible;

use super::lobby;
use crate::app::kit::relay::GameList;
use crate::app::kit::{Context, Controller, Layout, Route, Signal, Ui, Voice};
use crate::description::{CardGroup, CardMenu, CardSize};
use crate::online::Token;

#[derive(Default)]
pub struct OnlineHomeScreen(GameList);

impl Controller for OnlineHomeScreen {
    type Action = Infallible;

    fn draw(&self, ui: &mut Ui<Infallible>) -> Layout {
        let ways = CardGroup::of(CardSize::Large, lobby::ways(ui));
        let games = lobby::games(&self.0, ui);
        let menu = CardMenu {
            prompt: Some(ui.prompt_with(Voice::Routine, "logo", "lobby-prompt")),
            groups: games.into_iter().chain([ways]).collect(),
        };
        let tool = ui.link("settings", "settings", "settings", Route::Settings);
        Layout::menu("online", "app-name", menu).with_tools([tool])
    }

    fn enter(&mut self, cx: &mut Context) {
        self.0.enter(|_| true, cx);
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) {
        self.0.hear(&signal, cx);
    }

    fn note_touch(&mut self, cx: &mut Context) {
        self.0.note_touch(cx);
    }

    fn keeps_in_step(&self, invite: Token) -> bool {
        self.0.keeps_in_step(invite)
    }
}
