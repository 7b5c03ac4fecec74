//! Telling someone, kindly, that the relay has no game for them, and what they can do instead.

use super::{invite_link, to_app};
use crate::app::kit::relay::change_game;
use crate::app::kit::{Context, Controller, Layout, Navigation, NoGame, Route, Ui};
use crate::description::{CardGroup, CardMenu, CardSize};
use crate::online::Token;
use crate::progress::OnlineGame;
use crate::view::CardTint;

pub struct NoGameScreen {
    pub why: NoGame,
    pub invite: Token,
}

#[derive(Clone, Copy)]
pub enum Action {
    GoByLink,
    Leave,
}

impl NoGameScreen {
    /// Whether this device still has the game, and can carry it on with no relay.
    fn can_go_by_link(&self, cx: &Context) -> bool {
        let game = cx.profile().online_game(self.invite);
        cx.edition.site.is_some() && game.is_some_and(OnlineGame::can_go_by_link)
    }
}

impl Controller for NoGameScreen {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) -> Layout {
        let (name, art) = match self.why {
            NoGame::Full => ("full", "friend"),
            NoGame::PutAway => ("put-away", "delete"),
            NoGame::Expired => ("expired", "friend-away"),
            NoGame::Elsewhere => ("elsewhere", "invite"),
        };
        let (text, mut cards) = if self.can_go_by_link(ui.cx) {
            let by_link = ui.control("by-link", "by-link", "link-go-on", Action::GoByLink);
            let put_away = ui.control("okay", "delete", "online-put-away", Action::Leave);
            let cards = vec![
                by_link.pointed_if(true).card(CardTint::Leaf),
                put_away.card(CardTint::Surface),
            ];
            ("sorry-deleted".into(), cards)
        } else {
            let okay = ui.control("okay", "home", "sorry-home", Action::Leave);
            (
                format!("sorry-{name}"),
                vec![okay.pointed_if(true).card(CardTint::Leaf)],
            )
        };
        // The seat may be in the app, on this very device.
        if self.why == NoGame::Full {
            cards.extend(to_app::card(invite_link(self.invite, None, ui.cx), ui));
        }
        let menu = CardMenu {
            prompt: Some(ui.prompt(art, text)),
            groups: vec![CardGroup::of(CardSize::Large, cards)],
        };
        Layout::menu(
            format!("invite-{name}"),
            format!("sorry-{name}-title"),
            menu,
        )
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::GoByLink => {
                change_game(self.invite, cx, OnlineGame::go_by_link);
                cx.navigator.replace(Route::OnlineGame(self.invite));
            }
            Action::Leave => {
                cx.save_mut().forget_online_game(self.invite);
                cx.navigator.take_steps([Navigation::CloseToFirst]);
            }
        }
    }
}
