//! The ways to play a friend.

mod lobby;
mod online_home;
mod seats;

pub use online_home::OnlineHomeScreen;
pub use seats::SeatScreen;

use crate::app::kit::relay::GameList;
use crate::app::kit::widgets::{badge_if_waiting, head_start_card};
use crate::app::kit::{AfterSeats, Context, Controller, Layout, Route, Signal, Sitters, Ui};
use crate::description::{CardGroup, CardMenu, CardSize, MenuCard};
use crate::online::Token;
use crate::progress::{Colour, GameId, Rival, Seats};
use crate::view::CardTint;

pub struct FriendScreen {
    far_games: GameList,
    /// The two who have just taken their seats, to set their head start.
    seated: Option<Seats>,
    /// Whether to carry on with the waiting game, or start one with the head start that is set.
    is_asking: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Play { face_to_face: bool },
    Resume,
    StartAfresh,
    StayHere,
}

impl FriendScreen {
    pub fn with(seated: Option<Seats>) -> Self {
        Self {
            far_games: GameList::default(),
            seated,
            is_asking: false,
        }
    }

    /// Who would play now. `None` if they have yet to be asked.
    fn players(&self, cx: &Context) -> Option<Seats> {
        let waiting = cx.save().waiting_game(cx.profile().slot(Rival::Friend));
        let alone = (!cx.save().is_shared()).then(|| cx.save().own_seats());
        self.seated.or(waiting.map(|game| game.seats)).or(alone)
    }

    /// The players' waiting game, if it began with another head start than the one set now.
    fn game_with_other_start(&self, cx: &Context) -> Option<GameId> {
        let waiting = (cx.save()).game_between(self.players(cx)?, cx.settings().size)?;
        let saved = cx.save().games.on_board(waiting.id)?;
        (!cx.save().has_head_start_for(&saved)).then_some(saved.id)
    }

    /// A head start belongs to a pair, so its card asks who they are, unless that is known.
    /// Where it is, another card shows them, and leads to other players.
    fn extras(&self, ui: &mut Ui<Action>) -> Vec<MenuCard> {
        let Some(seats) = self.players(ui.cx) else {
            let ask = Route::BlueSeat(AfterSeats::SetHeadStart);
            let last = ui.cx.profile().seats;
            let card = match last.filter(|_| ui.cx.save().head_start(last).is_some()) {
                Some(last) => {
                    let card = head_start_card(ui, Some(last), "head-start-summary", ask);
                    with_faces(ui, card, last)
                }
                None => {
                    (ui.link("head-start", "head-start", "head-start", ask)).card(CardTint::Surface)
                }
            };
            return vec![card];
        };
        let summary = match self.game_with_other_start(ui.cx) {
            Some(_) => "head-start-later",
            None => "head-start-summary",
        };
        let named = ui.cx.save().named(seats);
        let mut cards = vec![head_start_card(ui, named, summary, Route::HeadStart(named))];
        if named.is_some() {
            let others = ui.link(
                "seats",
                "friend",
                "seats",
                Route::BlueSeat(AfterSeats::Play),
            );
            cards.push(with_faces(ui, others.card(CardTint::Surface), seats));
        }
        cards
    }
}

impl Controller for FriendScreen {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) -> Layout {
        let mut ways = vec![
            way(ui, "pass-phone", CardTint::Sky, false),
            way(ui, "face-to-face", CardTint::Peach, true),
        ];
        ways.extend(lobby::ways(ui));
        let extras = self.extras(ui);
        let mut groups = Vec::from_iter(lobby::games(&self.far_games, ui));
        groups.push(CardGroup::of(CardSize::Large, ways));
        groups.push(CardGroup::of(CardSize::Medium, extras));
        let menu = CardMenu {
            prompt: Some(ui.prompt("friend", "friend-prompt")),
            groups,
        };
        if self.is_asking {
            let answers = vec![
                ui.control("keep-playing", "play", "keep-playing", Action::Resume)
                    .primary(),
                ui.control("new-game", "head-start", "new-game", Action::StartAfresh),
            ];
            ui.ask(
                "friend",
                "other-start-title",
                "other-start-text",
                answers,
                Action::StayHere,
            );
        }
        Layout::menu("friend", "friend-title", menu)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        if let Action::Play { face_to_face } = action {
            cx.profile_mut().settings.face_to_face = face_to_face;
        }
        let Some(players) = self.players(cx) else {
            return cx.navigator.open(Route::BlueSeat(AfterSeats::Play));
        };
        match (action, self.game_with_other_start(cx)) {
            (Action::StayHere, _) => self.is_asking = false,
            (Action::Play { .. }, Some(_)) => self.is_asking = true,
            (Action::StartAfresh, Some(waiting)) => {
                cx.save_mut().games.take_off_board(waiting);
                cx.navigator.replace(Route::GameForTwo(players));
            }
            _ => cx.navigator.replace(Route::GameForTwo(players)),
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        self.far_games.enter(|_| true, cx);
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) {
        self.far_games.hear(&signal, cx);
    }

    fn note_touch(&mut self, cx: &mut Context) {
        self.far_games.note_touch(cx);
    }

    fn keeps_in_step(&self, invite: Token) -> bool {
        self.far_games.keeps_in_step(invite)
    }
}

fn with_faces(ui: &Ui<Action>, card: MenuCard, seats: Seats) -> MenuCard {
    let sitters = Sitters::in_seats(Some(seats), ui.cx.save());
    let faces = Colour::ALL.map(|colour| ui.picture(sitters.art(colour), sitters.name(colour)));
    faces.into_iter().fold(card, MenuCard::badge)
}

fn way(ui: &mut Ui<Action>, name: &'static str, tint: CardTint, face_to_face: bool) -> MenuCard {
    let slot = ui.cx.profile().slot(Rival::Friend);
    let control = ui.control(name, name, name, Action::Play { face_to_face });
    badge_if_waiting(ui, control.card(tint), slot)
}
