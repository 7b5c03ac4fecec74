//! What someone sees on opening a relay's link. No seat is taken until they press Join.

use super::{children, describe, enrol, invite_link, make_way_for, to_app};
use crate::app::kit::relay::{CallOutcome, RelayClient};
use crate::app::kit::widgets::portrait_cards;
use crate::app::kit::{Context, Controller, Layout, NoGame, Route, Signal, Ui, Voice};
use crate::description::{CardGroup, CardMenu, CardSize, Prompt};
use crate::online::api::{Peek, Preview, Snapshot, Watch};
use crate::online::{Portrait, Token};
use crate::progress::{Animal, Bookmark, Likeness, SeatStatus};
use crate::view::CardTint;

/// How long to wait before asking again after an answer that said nothing.
const AGAIN_MS: u32 = 5000;

pub struct JoinScreen {
    invite: Token,
    /// The seat that is being carried here from another device. Otherwise it is the guest's.
    seat: Option<Token>,
    /// A relay can go by several names, so a link that names another is still tried here.
    names_our_relay: bool,
    client: RelayClient,
    offer: Option<Offer>,
}

/// The seat that the relay has said there is.
#[derive(Clone)]
struct Offer {
    standing: SeatStatus,
    friend: Option<Portrait>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Be(Portrait),
    Join(Animal),
}

impl JoinScreen {
    pub fn new(invite: Token, seat: Option<Token>, names_our_relay: bool) -> Self {
        Self {
            invite,
            seat,
            names_our_relay,
            client: RelayClient::default(),
            offer: None,
        }
    }

    fn look(&mut self, cx: &mut Context) {
        let invite = self.invite;
        match self.seat {
            Some(seat) => self.client.read(&Watch { seat, known: None }, cx),
            None => self.client.read(&Peek { invite }, cx),
        }
    }

    /// The relay's answer to [`Self::look`]. It offers nothing if the game is full.
    fn hear_offer(
        &mut self,
        signal: &Signal,
        cx: &mut Context,
    ) -> Option<CallOutcome<Option<Offer>>> {
        if self.seat.is_some() {
            let outcome = self.client.hear(signal, |_, _| true, cx)?;
            return Some(outcome.map(|Snapshot { you, room, .. }| {
                Some(Offer {
                    friend: room.portrait(you.other()),
                    standing: SeatStatus::Seated { you, room },
                })
            }));
        }
        let outcome = self.client.hear(signal, |_, _| true, cx)?;
        Some(outcome.map(|preview: Preview| {
            (!preview.full).then_some(Offer {
                standing: SeatStatus::Joining(preview.terms),
                friend: preview.portrait,
            })
        }))
    }

    fn apologise(&self, why: NoGame, cx: &mut Context) {
        cx.navigator.replace(Route::NoGame(self.invite, why));
    }

    fn prompt(&self, ui: &mut Ui<Action>) -> Prompt {
        let Some(offer) = &self.offer else {
            return match self.client.failure() {
                Some(failure) => ui.prompt("offline", failure.message()),
                None => ui.prompt_with(Voice::Silent, "friend-waiting", "welcome-opening"),
            };
        };
        let text = match (ui.cx.save().is_shared(), self.seat) {
            (true, None) => "welcome-who",
            (true, Some(_)) => "welcome-whose",
            (false, None) => "welcome-prompt",
            (false, Some(_)) => "welcome-seat",
        };
        let friend = offer.friend.map(|it| Likeness::Portrait(it).art());
        ui.prompt(friend.unwrap_or("friend".into()), text)
    }

    fn groups(&self, offer: &Offer, ui: &mut Ui<Action>) -> Vec<CardGroup> {
        let terms = match offer.standing {
            SeatStatus::Joining(terms) => ui.words(describe(terms)),
            _ => String::new(),
        };
        let link = invite_link(self.invite, self.seat, ui.cx);
        let to_app = to_app::card(link, ui);
        if ui.cx.save().is_shared() {
            let children = CardGroup {
                title: terms,
                ..children(ui, Action::Join)
            };
            let to_app = to_app.map(|card| CardGroup::of(CardSize::Medium, vec![card]));
            return [children].into_iter().chain(to_app).collect();
        }
        let (child, portrait) = (ui.cx.profile().animal, ui.cx.profile().portrait());
        let portraits = (self.seat.is_none()).then(|| CardGroup {
            title: terms,
            ..portrait_cards(ui, Some(portrait), Action::Be)
        });
        let join = ui.control("join", "invite", "welcome-join", Action::Join(child));
        let cards = [join.suggested().card(CardTint::Leaf)]
            .into_iter()
            .chain(to_app);
        let ways = CardGroup::of(CardSize::Medium, cards.collect());
        portraits.into_iter().chain([ways]).collect()
    }
}

impl Controller for JoinScreen {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) -> Layout {
        // Safari shares no storage with the installed app, so a seat taken here would stay here.
        if (ui.cx.device.installs_by()).is_some_and(|browser| browser.is_apple()) {
            ui.advise("notice-app-first");
        }
        let menu = CardMenu {
            prompt: Some(self.prompt(ui)),
            groups: (self.offer.as_ref()).map_or_else(Vec::new, |offer| self.groups(offer, ui)),
        };
        Layout::menu("welcome", "welcome-title", menu)
    }

    fn enter(&mut self, cx: &mut Context) {
        match cx.save().has_online_game(self.invite) {
            // The same link was opened twice, and the copy above this one has joined.
            true => cx.navigator.close(),
            false => self.look(cx),
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match (action, self.offer.clone()) {
            (Action::Be(portrait), _) => cx.profile_mut().set_portrait(portrait),
            (Action::Join(child), Some(offer)) => {
                make_way_for(child, cx);
                enrol(self.invite, self.seat, offer.standing, cx);
                cx.navigator.open(Route::OnlineGame(self.invite));
            }
            (Action::Join(_), None) => {}
        }
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) {
        match self.hear_offer(&signal, cx) {
            Some(CallOutcome::Answer(None)) if cx.save().has_put_away(self.invite) => {
                self.apologise(NoGame::PutAway, cx)
            }
            Some(CallOutcome::Answer(None)) => self.apologise(NoGame::Full, cx),
            Some(CallOutcome::Answer(offer)) => self.offer = offer,
            Some(CallOutcome::Refused(_)) if self.names_our_relay => {
                self.apologise(NoGame::Expired, cx)
            }
            Some(CallOutcome::Refused(_)) => self.apologise(NoGame::Elsewhere, cx),
            Some(CallOutcome::Unchanged) => self.client.retry_in(AGAIN_MS, cx),
            Some(CallOutcome::TimeToRetry) => self.look(cx),
            None => {}
        }
    }

    /// A seat's secret is not saved until the seat is wanted here.
    fn bookmark(&self) -> Option<Bookmark> {
        self.seat.is_none().then_some(Bookmark::Online(self.invite))
    }
}
