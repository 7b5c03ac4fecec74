//! Shows a grown-up a game's link: the whole game if it goes by link, and otherwise the seat, to
//! carry to another device.

use std::convert::Infallible;

use super::{game_link, invite_link};
use crate::app::kit::relay::change_game;
use crate::app::kit::widgets::LinkPanel;
use crate::app::kit::{Context, Controller, Layout, Signal, Ui};
use crate::description::PageBlock;
use crate::online::Token;
use crate::text::phrase;

pub struct ShowLinkScreen {
    link: String,
    is_seat: bool,
    panel: LinkPanel,
}

impl ShowLinkScreen {
    /// The link counts as used from now on, since it can be scanned.
    pub fn of(invite: Token, cx: &mut Context) -> Option<Self> {
        let game = cx.profile().online_game(invite)?;
        let is_seat = !game.is_by_link();
        let link = match is_seat {
            true => invite_link(invite, Some(game.token), cx),
            false => game_link(&game.link(), cx),
        };
        change_game(invite, cx, |game| match is_seat {
            true => game.is_on_two_devices = true,
            false => game.note_link_sent(),
        });
        let panel = LinkPanel::default();
        Some(Self {
            link,
            is_seat,
            panel,
        })
    }
}

impl Controller for ShowLinkScreen {
    type Action = Infallible;

    fn draw(&self, ui: &mut Ui<Self::Action>) -> Layout {
        let (id, art, text, message) = match self.is_seat {
            true => (
                "other-device",
                "other-device",
                "seat-link-prompt",
                "seat-link-message",
            ),
            false => ("game-link", "by-link", "link-prompt", "link-message"),
        };
        let (art, text) = self.panel.news().unwrap_or((art, text));
        let mut blocks = vec![PageBlock::Bubble {
            prompt: ui.prompt(art, text),
        }];
        let message = ui.words(phrase!(message, link = self.link.clone()));
        blocks.extend(self.panel.blocks(&self.link, message, ui));
        Layout::page(id, id, blocks)
    }

    fn hear(&mut self, signal: Signal, _: &mut Context) {
        self.panel.hear(&signal);
    }

    fn needs_grown_up(&self) -> bool {
        true
    }
}
