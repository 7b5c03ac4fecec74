//! Choosing the board for a new invite.

use super::waiting::Waiting;
use crate::app::context::Context;
use crate::app::friend::head_start_card;
use crate::app::gate::Gate;
use crate::app::place::Place;
use crate::app::settings::{Preferences, size_name};
use crate::app::ui::{Layout, Ui};
use crate::online::{HeadStart, Seat, Terms, Token};
use crate::progress::{Colour, Standing};
use crate::rules::BoardSize;
use crate::text::phrase;
use crate::view::{CardGroup, CardMenu, CardSize, CardTint, MenuCard};

pub(super) struct BoardChoice(());

#[derive(Clone, Copy)]
pub(super) enum Action {
    Choose(BoardSize),
    HeadStart,
}

impl BoardChoice {
    pub fn open_behind_gate(cx: &mut Context) {
        Gate::guard(cx, |cx| cx.open(Self(())));
    }
}

impl Place for BoardChoice {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) -> Layout {
        let boards = Vec::from(BoardSize::ALL.map(|size| board_card(ui, size)));
        let extras = vec![head_start_card(ui, Action::HeadStart)];
        let menu = CardMenu {
            prompt: Some(ui.prompt("invite", "invite-which-board")),
            groups: vec![
                CardGroup::of(CardSize::Large, boards),
                CardGroup::of(CardSize::Medium, extras),
            ],
        };
        Layout::menu("invite-board", "invite-title", menu)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::HeadStart => cx.open(Preferences::head_start()),
            Action::Choose(board) => {
                let invite = Token::from_bytes(cx.secret());
                super::enrol(invite, Standing::Creating, terms(board, cx), cx);
                cx.replace(Waiting::with_link(invite));
            }
        }
    }
}

fn board_card(ui: &mut Ui<Action>, size: BoardSize) -> MenuCard {
    let name = format!("size-{}", size_name(size));
    let tint = match size {
        BoardSize::Mini => CardTint::Leaf,
        BoardSize::Classic => CardTint::Sky,
    };
    let detail = phrase!("invite-board-detail", board = size_name(size));
    let control = ui.control(&name, &name, name.clone(), Action::Choose(size));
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
