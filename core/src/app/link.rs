//! Opening a link, which can arrive on any screen. This is where its kinds are told apart.

use super::kit::{Context, Route, Topic};
use crate::online::{InviteLink, Link, LinkError, LinkKind, SiteLink, Token};
use crate::progress::Bookmark;

/// Opens a link, or the one in pasted text.
pub fn open_link(text: &str, cx: &mut Context) {
    cx.notices.withdraw(Topic::LastPaste);
    match Link::find(text) {
        Ok(Link::Invite(link)) => open_invite(&link, cx),
        Ok(Link::Site(link)) => open_site_link(&link, cx),
        // A phone gives its app the site's plain address too, which only opens the game.
        Err(LinkError::Missing) if cx.edition.is_site(text) => {}
        Err(LinkError::Missing) => cx.notices.post(Topic::LastPaste, "notice-no-link"),
        Err(LinkError::Mangled) => cx.notices.post(Topic::LastPaste, "notice-mangled-link"),
    }
}

fn open_site_link(link: &SiteLink, cx: &mut Context) {
    match link.kind() {
        LinkKind::Game => cx.notices.post(Topic::Other, "notice-no-online"),
    }
}

fn open_invite(link: &InviteLink, cx: &mut Context) {
    let invite = link.invite();
    match cx.edition.relay.as_deref().map(|relay| link.is_for(relay)) {
        None => cx.notices.post(Topic::Other, "notice-no-online"),
        Some(_) if cx.save().has_online_game(invite) => return_to_seat(invite, cx),
        // It opens over whatever is being played, so that going back returns there.
        Some(names_our_relay) => cx.navigator.open(Route::Join {
            invite,
            names_our_relay,
        }),
    }
}

fn return_to_seat(invite: Token, cx: &mut Context) {
    let is_open = cx.save().bookmark() == Some(&Bookmark::Online(invite))
        && cx.profile().online_game(invite).is_some();
    if !is_open {
        cx.save_mut().turn_to_player_of(invite);
        cx.navigator.go_home();
        cx.navigator.open(Route::OnlineGame(invite));
    }
}
