//! The ways to play a friend.

use super::context::Context;
use super::online::{Lobby, LobbyAction};
use super::place::{Place, Signal};
use super::play::{self, Play};
use super::settings::Preferences;
use super::ui::{Layout, Ui};
use crate::online::Token;
use crate::progress::{Rival, Table};
use crate::text::phrase;
use crate::view::{CardGroup, CardMenu, CardSize, CardTint, MenuCard};

#[derive(Default)]
pub(super) struct FriendMenu(Lobby);

#[derive(Clone, Copy)]
pub(super) enum Action {
    Play { face_to_face: bool },
    HeadStart,
    Online(LobbyAction),
}

impl Place for FriendMenu {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) -> Layout {
        let mut ways = vec![
            way(ui, "pass-phone", CardTint::Sky, false),
            way(ui, "face-to-face", CardTint::Peach, true),
        ];
        ways.extend(Lobby::ways(ui, Action::Online));
        let extras = vec![head_start_card(ui, Action::HeadStart)];
        let mut groups = Vec::from_iter(self.0.games(ui, Action::Online));
        groups.push(CardGroup::of(CardSize::Large, ways));
        groups.push(CardGroup::of(CardSize::Medium, extras));
        let menu = CardMenu {
            prompt: Some(ui.prompt("friend", "friend-prompt")),
            groups,
        };
        Layout::menu("friend", "friend-title", menu)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Play { face_to_face } => {
                cx.profile_mut().settings.face_to_face = face_to_face;
                let play = Play::sit_down(Rival::Friend, cx);
                cx.replace(play);
            }
            Action::HeadStart => cx.open(Preferences::head_start()),
            Action::Online(action) => Lobby::act(action, cx),
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        self.0.enter(cx);
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) {
        self.0.hear(&signal, cx);
    }

    fn minds(&self, invite: Token) -> bool {
        self.0.minds(invite)
    }
}

fn way(ui: &mut Ui<Action>, name: &'static str, tint: CardTint, face_to_face: bool) -> MenuCard {
    let table = Table {
        rival: Rival::Friend,
        size: ui.cx.settings().size,
    };
    let control = ui.control(name, name, name, Action::Play { face_to_face });
    play::badge_if_waiting(ui, control.card(tint), table)
}

pub(super) fn head_start_card<A>(ui: &mut Ui<A>, action: A) -> MenuCard {
    let head_start = ui.cx.settings().head_start;
    let card = ui
        .control("head-start", "head-start", "head-start", action)
        .chosen_if(head_start.is_some())
        .card(CardTint::Surface);
    match head_start {
        Some(it) => card.detail(ui.words(phrase!(
            "head-start-summary",
            colour = it.stronger.name(),
            count = it.pieces,
        ))),
        None => card,
    }
}
