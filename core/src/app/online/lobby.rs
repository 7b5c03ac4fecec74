//! The cards that start and resume online games, and the home screen that has only those.

use super::courier::{Attention, Courier};
use super::invite::BoardChoice;
use super::waiting::Waiting;
use super::{MOST_GAMES, mascot};
use crate::app::context::Context;
use crate::app::narrator::Voice;
use crate::app::place::{Place, Signal};
use crate::app::settings::Preferences;
use crate::app::ui::{Layout, Ui};
use crate::online::{Room, Seat, Token};
use crate::progress::OnlineGame;
use crate::shell::Command;
use crate::view::{CardGroup, CardMenu, CardSize, CardTint, MenuCard, Picture};

/// The online part of a menu. With no relay it shows nothing and does nothing.
#[derive(Default)]
pub(in crate::app) struct Lobby {
    couriers: Vec<Courier>,
}

#[derive(Clone, Copy)]
pub(in crate::app) enum LobbyAction {
    Invite,
    Paste,
    Open(Token),
}

impl Lobby {
    /// The cards to invite a friend and to paste a friend's invite.
    pub fn ways<A>(ui: &mut Ui<A>, wrap: fn(LobbyAction) -> A) -> Vec<MenuCard> {
        if ui.cx.edition.relay.is_none() {
            return Vec::new();
        }
        let ways = [
            ("invite", LobbyAction::Invite, CardTint::Sun),
            ("paste", LobbyAction::Paste, CardTint::Plum),
        ];
        Vec::from(ways.map(|(name, action, tint)| {
            let control = ui.control(name, name, format!("lobby-{name}"), wrap(action));
            control
                .card(tint)
                .detail(ui.words(format!("lobby-{name}-detail")))
        }))
    }

    /// A card for each open game.
    pub fn games<A>(&self, ui: &mut Ui<A>, wrap: fn(LobbyAction) -> A) -> Option<CardGroup> {
        let mut cards = Vec::new();
        for courier in &self.couriers {
            let Some(game) = ui.cx.profile().online_game(courier.invite) else {
                continue;
            };
            let Some(status) = status(game, courier) else {
                continue;
            };
            let id = format!("online-{}", cards.len() + 1);
            let (art, title) = (game.mascot.art(), mascot::title(game.mascot));
            let control = ui.control(id, art, title, wrap(LobbyAction::Open(game.invite)));
            let badge = Picture {
                art: status.art.into(),
                spoken: String::new(),
            };
            let card = control.card(status.tint).detail(ui.words(status.text));
            cards.push(card.badge(badge));
        }
        (!cards.is_empty()).then(|| CardGroup {
            title: ui.words("lobby-games"),
            ..CardGroup::of(CardSize::Medium, cards)
        })
    }

    /// Whether, when last heard of, some game was under way.
    pub fn has_game_waiting(cx: &Context) -> bool {
        let mut rooms = cx.profile().online.iter().filter_map(OnlineGame::expected);
        cx.edition.relay.is_some() && rooms.any(|room| !room.is_over())
    }

    pub fn enter(&mut self, cx: &mut Context) {
        let games = &cx.profile().online;
        self.couriers = games[games.len().saturating_sub(MOST_GAMES)..]
            .iter()
            .filter(|_| cx.edition.relay.is_some())
            .map(|game| Courier::new(game.invite, Attention::Glancing))
            .collect();
        for courier in &mut self.couriers {
            courier.start(cx);
        }
    }

    pub fn hear(&mut self, signal: &Signal, cx: &mut Context) {
        for courier in &mut self.couriers {
            courier.hear(signal, cx);
        }
    }

    pub fn minds(&self, invite: Token) -> bool {
        self.couriers.iter().any(|it| it.invite == invite)
    }

    pub fn act(action: LobbyAction, cx: &mut Context) {
        match action {
            LobbyAction::Invite => BoardChoice::open_behind_gate(cx),
            LobbyAction::Paste => cx.command(Command::Paste),
            LobbyAction::Open(invite) => cx.open(Waiting::new(invite)),
        }
    }
}

struct Status {
    text: &'static str,
    art: &'static str,
    tint: CardTint,
}

/// Nothing for a cancelled invite, which stays in the save only until the relay has heard.
fn status(game: &OnlineGame, courier: &Courier) -> Option<Status> {
    let (you, _) = game.booking();
    let (text, art, tint) = match game.expected() {
        Some(room) if room.is_cancelled() => return None,
        _ if courier.closed().is_some() => ("lobby-expired", "friend-away", CardTint::Surface),
        _ if game.unsent().is_some() => ("lobby-unsent", "offline", CardTint::Surface),
        None => ("lobby-connecting", "offline", CardTint::Surface),
        Some(room) => progress(&room, you),
    };
    Some(Status { text, art, tint })
}

fn progress(room: &Room, you: Seat) -> (&'static str, &'static str, CardTint) {
    if !room.has_guest() {
        ("lobby-invited", "invite", CardTint::Surface)
    } else if room.asked_by(you.other()).is_some() {
        ("lobby-asked", "play", CardTint::Leaf)
    } else if room.is_turn_of(you) {
        ("lobby-your-turn", "play", CardTint::Leaf)
    } else if room.is_over() {
        ("lobby-over", "handshake", CardTint::Surface)
    } else {
        ("lobby-their-turn", "friend-waiting", CardTint::Surface)
    }
}

/// The home screen of a public relay's browser game.
#[derive(Default)]
pub(in crate::app) struct OnlineHome(Lobby);

#[derive(Clone, Copy)]
pub(in crate::app) enum Action {
    Lobby(LobbyAction),
    Settings,
}

impl Place for OnlineHome {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) -> Layout {
        let ways = CardGroup::of(CardSize::Large, Lobby::ways(ui, Action::Lobby));
        let games = self.0.games(ui, Action::Lobby);
        let menu = CardMenu {
            prompt: Some(ui.prompt_with(Voice::Routine, "logo", "lobby-prompt")),
            groups: games.into_iter().chain([ways]).collect(),
        };
        let tool = ui.control("settings", "settings", "settings", Action::Settings);
        Layout::menu("online", "app-name", menu).with_tools([tool])
    }

    fn enter(&mut self, cx: &mut Context) {
        self.0.enter(cx);
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Lobby(action) => Lobby::act(action, cx),
            Action::Settings => cx.open(Preferences::online_only()),
        }
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) {
        self.0.hear(&signal, cx);
    }

    fn minds(&self, invite: Token) -> bool {
        self.0.minds(invite)
    }
}
