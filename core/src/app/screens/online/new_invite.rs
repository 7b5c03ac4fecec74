//! Choosing a portrait and the board, for a new game with someone far away.

use crate::app::kit::widgets::{head_start_card, portrait_cards, size_name};
use crate::app::kit::{Carrier, Context, Controller, Layout, Route, Ui};
use crate::description::{CardGroup, CardMenu, CardSize, MenuCard};
use crate::online::{HeadStart, Portrait, Room, Seat, Terms, Token};
use crate::progress::{Colour, Likeness, SeatStatus};
use crate::rules::BoardSize;
use crate::text::phrase;
use crate::view::CardTint;

pub struct NewInviteScreen(pub Carrier);

#[derive(Clone, Copy)]
pub enum Action {
    Be(Portrait),
    Begin(BoardSize),
}

impl Controller for NewInviteScreen {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) -> Layout {
        let portrait = ui.cx.profile().portrait();
        let boards = Vec::from(BoardSize::ALL.map(|size| board_card(ui, size)));
        let extras = vec![head_start_card(
            ui,
            None,
            "head-start-summary",
            Route::HeadStart(None),
        )];
        let menu = CardMenu {
            prompt: Some(ui.prompt(Likeness::Portrait(portrait).art(), "invite-which-board")),
            groups: vec![
                portrait_cards(ui, Some(portrait), Action::Be),
                CardGroup::of(CardSize::Large, boards),
                CardGroup::of(CardSize::Medium, extras),
            ],
        };
        Layout::menu("invite-board", "invite-title", menu)
    }

    fn needs_grown_up(&self) -> bool {
        true
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Be(portrait) => cx.profile_mut().set_portrait(portrait),
            Action::Begin(board) => begin(self.0, terms(board, cx), cx),
        }
    }
}

fn begin(carrier: Carrier, terms: Terms, cx: &mut Context) {
    let secret = Token::from_bytes(cx.secret());
    let (invite, standing, route): (_, _, fn(Token) -> Route) = match carrier {
        Carrier::Relay => (secret, SeatStatus::Creating(terms), Route::InviteLink),
        Carrier::Link => {
            let standing = SeatStatus::by_link(Seat::Host, &Room::new(terms));
            (
                Token::of_number(secret.number()),
                standing,
                Route::OnlineGame,
            )
        }
    };
    super::enrol(invite, None, standing, cx);
    cx.gate.allow_sharing(invite);
    cx.navigator.replace(route(invite));
}

fn board_card(ui: &mut Ui<Action>, size: BoardSize) -> MenuCard {
    let name = format!("size-{}", size_name(size));
    let tint = match size {
        BoardSize::Mini => CardTint::Leaf,
        BoardSize::Classic => CardTint::Sky,
    };
    let detail = phrase!("invite-board-detail", board = size_name(size));
    let control = ui.control(&name, &name, name.clone(), Action::Begin(size));
    control.card(tint).detail(ui.words(detail))
}

fn terms(board: BoardSize, cx: &Context) -> Terms {
    let settings = cx.settings();
    let head_start = settings.head_start.and_then(|head_start| {
        let stronger = match head_start.stronger {
            Colour::Blue => Seat::Host,
            Colour::Coral => Seat::Guest,
        };
        HeadStart::new(stronger, head_start.pieces)
    });
    Terms {
        board,
        draw_rule: settings.draw_rule,
        head_start,
    }
}
