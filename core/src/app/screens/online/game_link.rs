//! What a game's link opens. It goes straight on to the board, unless it can't tell who it is for.

use super::{children, describe, enrol, game_link, make_way_for, options, to_app};
use crate::app::kit::relay::change_game;
use crate::app::kit::widgets::{portrait_cards, portrait_name};
use crate::app::kit::{Arrival, Context, Controller, Layout, Route, Ui};
use crate::description::{CardGroup, CardMenu, CardSize};
use crate::online::{GameLink, Portrait, Seat, Token};
use crate::progress::{Animal, Bookmark, Likeness, Receipt, SeatStatus};
use crate::rules::Side;
use crate::text::{Phrase, phrase};
use crate::view::{CardTint, Picture};

pub struct GameLinkScreen(pub GameLink);

#[derive(Clone, Copy)]
pub enum Action {
    Be(Portrait),
    Join(Animal),
    Sit(Seat),
}

/// What must be asked before the board.
enum Doubt {
    /// It is the friend's first link, so this player has no portrait yet.
    Portrait,
    Child,
    /// The link comes from what was thought to be this player's seat.
    Seat,
}

impl GameLinkScreen {
    fn recipient(&self) -> Seat {
        self.0.from.other()
    }

    fn doubt(&self, cx: &Context) -> Option<Doubt> {
        match cx.save().numbered_game(self.0.number) {
            Some(game) => game.doubts_seat(&self.0).then_some(Doubt::Seat),
            None if cx.save().is_shared() => Some(Doubt::Child),
            None => (self.0.room.portrait(self.recipient()).is_none()).then_some(Doubt::Portrait),
        }
    }

    /// A game that was put away comes back as it ended, which may be later than the link.
    fn bring_back(&self, cx: &mut Context) {
        if cx.save().numbered_game(self.0.number).is_none()
            && let Some((child, standing)) = cx.save().finished_seat(&self.0)
        {
            let playing = cx.profile().animal;
            cx.save_mut().turn_to(child);
            enrol(Token::of_number(self.0.number), None, standing, cx);
            cx.save_mut().turn_to(playing);
        }
    }

    /// Goes on to the board, in `seat` if the player has said which is theirs.
    fn open(&self, child: Animal, seat: Option<Seat>, cx: &mut Context) {
        match cx.save().numbered_game(self.0.number) {
            Some(game) => self.add_to(game.invite, seat, cx),
            None => self.begin(child, seat.unwrap_or(self.recipient()), cx),
        }
    }

    fn begin(&self, child: Animal, seat: Seat, cx: &mut Context) {
        let invite = Token::of_number(self.0.number);
        make_way_for(child, cx);
        enrol(invite, None, SeatStatus::by_link(seat, &self.0.room), cx);
        // The link may be the one that ends the game, which is then kept.
        change_game(invite, cx, |_| {});
        let is_own = seat == self.0.from;
        let arrival = Arrival {
            news: is_own.then_some("link-own"),
            is_fresh: !is_own,
            stray_link: self.stray_link(cx),
        };
        cx.navigator
            .open(Route::LinkedGame(invite, Box::new(arrival)));
    }

    fn add_to(&self, invite: Token, seat: Option<Seat>, cx: &mut Context) {
        cx.save_mut().turn_to_player_of(invite);
        cx.navigator.go_home();
        let received = change_game(invite, cx, |game| {
            let had_relay = !game.is_by_link();
            game.sit_in(seat.unwrap_or(game.booking().0));
            (game.receive(&self.0), had_relay)
        });
        let Some((receipt, had_relay)) = received else {
            return;
        };
        let news = match receipt {
            _ if had_relay => Some("link-from-now"),
            Receipt::News | Receipt::Fork => None,
            Receipt::CaughtUp => Some("link-caught-up"),
            Receipt::Again => Some("link-again"),
            Receipt::Own => Some("link-own"),
            Receipt::Old => Some("link-old"),
        };
        // Safari keeps each link that it opens, though the moves are being made in the app.
        let may_play_elsewhere = matches!(receipt, Receipt::CaughtUp | Receipt::Again);
        let arrival = Arrival {
            news,
            is_fresh: matches!(receipt, Receipt::News | Receipt::CaughtUp),
            stray_link: self.stray_link(cx).filter(|_| may_play_elsewhere),
        };
        cx.navigator
            .open(Route::LinkedGame(invite, Box::new(arrival)));
        if receipt == Receipt::Fork {
            cx.navigator.open(Route::Versions(invite));
        }
    }

    fn stray_link(&self, cx: &Context) -> Option<String> {
        // A move that was made here would be left behind.
        let game = cx.save().numbered_game(self.0.number)?;
        (cx.is_in_browser_tab() && !game.owes_link()).then(|| game_link(&self.0, cx))
    }

    fn art_of(&self, seat: Seat) -> String {
        let portrait = self.0.room.portrait(seat);
        portrait.map_or("guest".into(), |it| Likeness::Portrait(it).art())
    }

    fn terms(&self, ui: &Ui<Action>) -> String {
        let is_invitation = (self.0.room.round(), self.0.from) == (0, Seat::Host);
        match is_invitation {
            true => ui.words(describe(self.0.room.terms())),
            false => String::new(),
        }
    }

    /// Both players may have one portrait, so each card has its colour too.
    fn seats(&self, ui: &mut Ui<Action>) -> CardGroup {
        let room = &self.0.room;
        let cards = [Seat::Host, Seat::Guest].map(|seat| {
            let (colour, tint) = match room.side(seat) {
                Side::First => ("blue", CardTint::Sky),
                Side::Second => ("coral", CardTint::Peach),
            };
            let name = room
                .portrait(seat)
                .map_or(Phrase::from("online-seat-friend"), portrait_name);
            let control = ui.control(
                format!("seat-{colour}"),
                self.art_of(seat),
                name,
                Action::Sit(seat),
            );
            let card = control
                .card(tint)
                .detail(ui.words(phrase!("colour", colour = colour)));
            card.badge(Picture::unspoken(&format!("{colour}-man")))
        });
        CardGroup::of(CardSize::Large, cards.into())
    }
}

impl Controller for GameLinkScreen {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) -> Layout {
        let (sender, title) = (self.art_of(self.0.from), self.terms(ui));
        let mut extras = Vec::from_iter(options::rules_card(ui));
        extras.extend(to_app::card(game_link(&self.0, ui.cx), ui));
        let (prompt, choices) = match self.doubt(ui.cx) {
            Some(Doubt::Seat) => {
                let menu = CardMenu {
                    prompt: Some(ui.prompt("by-link", "link-which-seat")),
                    groups: vec![self.seats(ui)],
                };
                return Layout::menu("link-seat", "lobby-by-link", menu);
            }
            Some(Doubt::Child) => (
                ui.prompt(sender, "welcome-whose"),
                children(ui, Action::Join),
            ),
            Some(Doubt::Portrait) | None => {
                let own = ui.control("own-link", "share", "link-mine", Action::Sit(self.0.from));
                extras.push(own.card(CardTint::Surface));
                let text = Phrase::from("link-welcome")
                    .then("link-how")
                    .then("link-pick");
                (
                    ui.prompt(sender, text),
                    portrait_cards(ui, None, Action::Be),
                )
            }
        };
        let mut groups = vec![CardGroup { title, ..choices }];
        groups.extend((!extras.is_empty()).then(|| CardGroup::of(CardSize::Medium, extras)));
        let prompt = Some(prompt);
        Layout::menu("link-welcome", "welcome-title", CardMenu { prompt, groups })
    }

    fn enter(&mut self, cx: &mut Context) {
        self.bring_back(cx);
        if self.doubt(cx).is_none() {
            self.open(cx.profile().animal, None, cx);
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let child = cx.profile().animal;
        match action {
            Action::Be(portrait) => {
                cx.profile_mut().set_portrait(portrait);
                self.open(child, None, cx);
            }
            Action::Join(child) => self.open(child, None, cx),
            Action::Sit(seat) => self.open(child, Some(seat), cx),
        }
    }

    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::Link(self.0.payload()))
    }
}
