//! Telling someone, kindly, that there is no game behind a link.

use crate::app::context::Context;
use crate::app::place::Place;
use crate::app::ui::{Layout, Ui};
use crate::online::Token;
use crate::view::{CardGroup, CardMenu, CardSize, CardTint};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Sorry {
    Full,
    Expired,
    /// The link names a relay that this copy doesn't use.
    Elsewhere,
}

pub(super) struct Apology {
    pub why: Sorry,
    pub invite: Token,
}

impl Place for Apology {
    type Action = ();

    fn draw(&self, ui: &mut Ui<()>) -> Layout {
        let (name, art) = match self.why {
            Sorry::Full => ("full", "friend"),
            Sorry::Expired => ("expired", "friend-away"),
            Sorry::Elsewhere => ("elsewhere", "invite"),
        };
        let okay = ui.control("okay", "home", "sorry-home", ());
        let card = okay.pointed_if(true).card(CardTint::Leaf);
        let menu = CardMenu {
            prompt: Some(ui.prompt(art, format!("sorry-{name}"))),
            groups: vec![CardGroup::of(CardSize::Large, vec![card])],
        };
        Layout::menu(
            format!("invite-{name}"),
            format!("sorry-{name}-title"),
            menu,
        )
    }

    fn act(&mut self, (): (), cx: &mut Context) {
        cx.save_mut().forget_online_game(self.invite);
        cx.close_to_first();
    }
}
