//! Playing a friend through the relay.
//!
//! The save is the only state that matters. Screens change it, and a
//! [`courier::Courier`] keeps it in step with the relay for as long as one is open.
//! After that, the [`Postman`] sends what is left.

mod caller;
mod courier;
mod game;
mod invite;
mod lobby;
mod mascot;
mod postman;
mod qr;
mod sorry;
mod waiting;
mod welcome;

pub(super) use lobby::{Lobby, LobbyAction, OnlineHome};
pub(super) use postman::Postman;

use super::context::Context;
use super::start;
use crate::online::{InviteLink, LinkError, Terms, Token};
use crate::progress::{Bookmark, OnlineGame, Standing};
use crate::text::Phrase;
use waiting::Waiting;
use welcome::Welcome;

/// How many games are kept in step at once. Nobody plays so many, but a visitor's save can claim to.
const MOST_GAMES: usize = 64;
const NO_LINK: &str = "notice-no-link";
const MANGLED_LINK: &str = "notice-mangled-link";

/// Opens the invite in a link, or in pasted text.
pub(super) fn open_link(text: &str, cx: &mut Context) {
    let Some(relay) = cx.edition.relay.clone() else {
        cx.notice = Some("notice-no-online".into());
        return;
    };
    let stale = [NO_LINK, MANGLED_LINK].map(Phrase::from);
    cx.notice.take_if(|notice| stale.contains(notice));
    match InviteLink::find(text) {
        Ok(link) if cx.save().has_online_game(link.invite()) => return_to_seat(link.invite(), cx),
        // It opens over whatever is being played, so that going back returns there.
        Ok(link) => cx.open(Welcome::new(link.invite(), link.is_for(&relay))),
        Err(LinkError::Missing) => cx.notice = Some(NO_LINK.into()),
        Err(LinkError::Mangled) => cx.notice = Some(MANGLED_LINK.into()),
    }
}

/// Opens the game, or the invite to one, that was on the screen when the app closed.
pub(super) fn resume(invite: Token, cx: &mut Context) {
    if cx.edition.relay.is_none() {
        return;
    }
    match cx.profile().online_game(invite) {
        Some(_) => cx.open(Waiting::new(invite)),
        None => cx.open(Welcome::new(invite, true)),
    }
}

fn return_to_seat(invite: Token, cx: &mut Context) {
    let is_open = cx.save().bookmark == Some(Bookmark::Online(invite))
        && cx.profile().online_game(invite).is_some();
    if !is_open {
        cx.save_mut().turn_to_player_of(invite);
        start::go_home(cx);
        cx.open(Waiting::new(invite));
    }
}

/// Saves a game with a new seat token, before the relay hears of it.
fn enrol(invite: Token, standing: fn(Terms) -> Standing, terms: Terms, cx: &mut Context) {
    let token = Token::from_bytes(cx.secret());
    let mascot = mascot::least_used(&cx.profile().online);
    let game = OnlineGame::new(invite, token, mascot, standing(terms));
    cx.profile_mut().online.push(game);
}
