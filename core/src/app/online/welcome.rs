//! What a guest sees on opening a link. No seat is taken until they press Join.

use super::caller::{Caller, Heard};
use super::sorry::{Apology, Sorry};
use super::waiting::Waiting;
use crate::app::context::Context;
use crate::app::narrator::Voice;
use crate::app::place::{Place, Signal};
use crate::app::settings::size_name;
use crate::app::ui::{Layout, Ui};
use crate::online::api::{Peek, Preview};
use crate::online::{Seat, Terms, Token};
use crate::progress::{Bookmark, Standing};
use crate::text::{Phrase, phrase};
use crate::view::{CardGroup, CardMenu, CardSize, CardTint};

/// How long to wait before asking again after an answer that said nothing.
const AGAIN_MS: u32 = 5000;

pub(super) struct Welcome {
    invite: Token,
    /// A relay can go by several names, so a link that names another is still tried here.
    names_our_relay: bool,
    caller: Caller,
    terms: Option<Terms>,
}

impl Welcome {
    pub fn new(invite: Token, names_our_relay: bool) -> Self {
        Self {
            invite,
            names_our_relay,
            caller: Caller::default(),
            terms: None,
        }
    }

    fn peek(&mut self, cx: &mut Context) {
        let invite = self.invite;
        self.caller.read(&Peek { invite }, cx);
    }

    fn apologise(&self, why: Sorry, cx: &mut Context) {
        let invite = self.invite;
        cx.replace(Apology { why, invite });
    }
}

impl Place for Welcome {
    /// Joins on these terms.
    type Action = Terms;

    fn draw(&self, ui: &mut Ui<Terms>) -> Layout {
        let prompt = match (self.terms, self.caller.snag()) {
            (Some(_), _) => ui.prompt("friend", "welcome-prompt"),
            (None, Some(snag)) => ui.prompt("offline", snag.message()),
            (None, None) => ui.prompt_with(Voice::Silent, "friend-waiting", "welcome-opening"),
        };
        let groups = Vec::from_iter(self.terms.map(|terms| {
            let join = ui.control("join", "invite", "welcome-join", terms);
            let card = join.pointed_if(true).card(CardTint::Leaf);
            CardGroup::of(
                CardSize::Large,
                vec![card.detail(ui.words(describe(terms)))],
            )
        }));
        let prompt = Some(prompt);
        let menu = CardMenu { prompt, groups };
        Layout::menu("welcome", "welcome-title", menu)
    }

    fn enter(&mut self, cx: &mut Context) {
        match cx.save().has_online_game(self.invite) {
            // The same link was opened twice, and the copy above this one has joined.
            true => cx.close(),
            false => self.peek(cx),
        }
    }

    fn act(&mut self, terms: Terms, cx: &mut Context) {
        super::enrol(self.invite, Standing::Joining, terms, cx);
        cx.replace(Waiting::new(self.invite));
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) {
        match self.caller.hear(&signal, |_: &Preview, _| true, cx) {
            Some(Heard::Answer(preview)) if preview.full => self.apologise(Sorry::Full, cx),
            Some(Heard::Answer(preview)) => self.terms = Some(preview.terms),
            Some(Heard::Refused(_)) if self.names_our_relay => self.apologise(Sorry::Expired, cx),
            Some(Heard::Refused(_)) => self.apologise(Sorry::Elsewhere, cx),
            Some(Heard::NoNews) => self.caller.rest(AGAIN_MS, cx),
            Some(Heard::Rested) => self.peek(cx),
            None => {}
        }
    }

    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::Online(self.invite))
    }
}

fn describe(terms: Terms) -> Phrase {
    let board = phrase!("welcome-board", board = size_name(terms.board));
    match terms.head_start {
        None => board,
        Some(head_start) => {
            let id = match head_start.stronger() {
                Seat::Host => "welcome-head-start-yours",
                Seat::Guest => "welcome-head-start-theirs",
            };
            board.then(phrase!(id, count = head_start.pieces()))
        }
    }
}
