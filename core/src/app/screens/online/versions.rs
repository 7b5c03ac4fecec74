//! A game by link that has gone more than one way, as when a move is answered twice.

use super::game::seating;
use crate::app::kit::relay::change_game;
use crate::app::kit::{Context, Controller, Layout, Ui};
use crate::app::table::Board;
use crate::description::{CardGroup, CardMenu, CardSize, MenuCard};
use crate::online::Token;
use crate::progress::OnlineGame;
use crate::text::phrase;
use crate::view::CardTint;

pub struct VersionsScreen(pub Token);

impl Controller for VersionsScreen {
    type Action = usize;

    fn draw(&self, ui: &mut Ui<usize>) -> Layout {
        let game = ui.cx.profile().online_game(self.0);
        let cards = game.map_or_else(Vec::new, |game| cards(game, ui));
        let menu = CardMenu {
            prompt: Some(ui.prompt("fork", "versions-prompt")),
            groups: vec![CardGroup::of(CardSize::Large, cards)],
        };
        Layout::menu("versions", "versions", menu)
    }

    fn act(&mut self, index: usize, cx: &mut Context) {
        change_game(self.0, cx, |game| game.switch_version(index));
        cx.navigator.close();
    }
}

fn cards(game: &OnlineGame, ui: &mut Ui<usize>) -> Vec<MenuCard> {
    let (you, _) = game.booking();
    let mut cards = Vec::new();
    for (index, room) in game.versions().iter().enumerate() {
        let (art, label, tint) = match index {
            0 => ("tick", "versions-this", CardTint::Leaf),
            _ => ("fork", "versions-other", CardTint::Sun),
        };
        let control = ui.control(format!("version-{}", index + 1), art, label, index);
        let turns = phrase!("versions-turns", count = room.game().moves().len());
        let card = control.card(tint).detail(ui.words(turns));
        let (position, unspoken) = (room.game().position(), phrase!("verbatim", text = ""));
        let board = Some(Board::diagram(
            position,
            seating(room, you),
            &[],
            unspoken,
            ui.cx,
        ));
        cards.push(MenuCard { board, ..card });
    }
    cards
}
