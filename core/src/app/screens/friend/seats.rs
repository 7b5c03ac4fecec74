//! Asks who sits where, a colour at a time.

use crate::app::kit::widgets::{animal_control, child_card};
use crate::app::kit::{AfterSeats, Context, Controller, Layout, Navigation, Route, Ui};
use crate::description::{CardGroup, CardMenu, CardSize, MenuCard};
use crate::online::Token;
use crate::progress::{Colour, Seats};
use crate::text::phrase;
use crate::view::{CardTint, Picture};

pub struct SeatScreen {
    seat: OpenSeat,
    then: AfterSeats,
}

#[derive(Clone, Copy)]
enum OpenSeat {
    Blue,
    /// Blue is this child, or a guest.
    Coral(Option<Token>),
}

impl SeatScreen {
    pub fn blue(then: AfterSeats) -> Self {
        let seat = OpenSeat::Blue;
        Self { seat, then }
    }

    pub fn coral(blue: Option<Token>, then: AfterSeats) -> Self {
        let seat = OpenSeat::Coral(blue);
        Self { seat, then }
    }

    /// Whoever had the seat last time. Failing that, Blue is the child who is playing, and Coral
    /// the first of the others.
    fn likeliest(&self, cx: &Context) -> Option<Token> {
        let last = cx.profile().seats;
        let mut guesses = match self.seat {
            OpenSeat::Blue => return last.map_or(cx.profile().id(), |it| it.blue),
            OpenSeat::Coral(_) => last.into_iter().flat_map(|it| [it.coral, it.blue]),
        }
        .chain(cx.save().profiles().iter().map(|it| it.id()));
        guesses.find(|&it| self.is_free(it)).flatten()
    }

    fn is_free(&self, sitter: Option<Token>) -> bool {
        !matches!(self.seat, OpenSeat::Coral(blue) if blue.is_some() && blue == sitter)
    }

    /// Marks the card of someone who has a game waiting with Blue.
    fn badge(&self, ui: &Ui<Option<Token>>, card: MenuCard, coral: Option<Token>) -> MenuCard {
        let OpenSeat::Coral(blue) = self.seat else {
            return card;
        };
        match (ui.cx.save()).game_between(Seats { blue, coral }, ui.cx.settings().size) {
            Some(_) => card.badge(ui.picture("resume", "game-waiting")),
            None => card,
        }
    }
}

impl Controller for SeatScreen {
    type Action = Option<Token>;

    fn draw(&self, ui: &mut Ui<Option<Token>>) -> Layout {
        let colour = match self.seat {
            OpenSeat::Blue => Colour::Blue.name(),
            OpenSeat::Coral(_) => Colour::Coral.name(),
        };
        let save = ui.cx.save();
        let likeliest = save.animal_of(self.likeliest(ui.cx));
        let mut cards = Vec::new();
        for profile in save.profiles().iter().filter(|it| self.is_free(it.id())) {
            let control = animal_control(ui, profile.animal, profile.id());
            let control = control.pointed_if(likeliest == Some(profile.animal));
            cards.push((child_card(ui, control, profile), profile.id()));
        }
        let guest = ui.control("guest", "guest", "guest", None);
        let guest = guest.pointed_if(likeliest.is_none());
        cards.push((guest.card(CardTint::Surface), None));
        let piece = format!("{colour}-man");
        let cards = (cards.into_iter())
            .map(|(card, sitter)| self.badge(ui, card.badge(Picture::unspoken(&piece)), sitter));
        let menu = CardMenu {
            groups: vec![CardGroup::of(CardSize::Large, cards.collect())],
            prompt: Some(ui.prompt(piece, phrase!("seats-prompt", colour = colour))),
        };
        Layout::menu(format!("seat-{colour}"), "seats", menu)
    }

    fn act(&mut self, sitter: Option<Token>, cx: &mut Context) {
        let OpenSeat::Coral(blue) = self.seat else {
            return cx.navigator.open(Route::CoralSeat(sitter, self.then));
        };
        let seats = Seats {
            blue,
            coral: sitter,
        };
        cx.profile_mut().seats = Some(seats);
        cx.navigator.take_steps([Navigation::CloseToFirst]);
        match self.then {
            AfterSeats::Play => cx.navigator.open(Route::GameForTwo(seats)),
            AfterSeats::SetHeadStart => {
                cx.navigator.open(Route::Friend(Some(seats)));
                cx.navigator.open(Route::HeadStart(Some(seats)));
            }
        }
    }
}
