//! Opening a link, which can arrive on any screen. This is where its kinds are told apart.

use super::kit::{Context, Destination, FinishedGame, Route, Seating, Topic};
use crate::online::{
    GameLink, GameLinkError, InviteLink, Link, LinkError, LinkKind, SiteLink, Token,
};
use crate::progress::{Bookmark, Rival};
use crate::rules::Game;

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
        LinkKind::Game => open_game(link.payload_over_lines().parse(), cx),
        LinkKind::Position => go_to(Destination::position(&link.payload()), cx),
        LinkKind::Puzzle => go_to(Destination::puzzle(&link.payload()), cx),
        LinkKind::Practice => go_to(Destination::practice(&link.payload()), cx),
        LinkKind::Stop => go_to(Destination::stop(&link.payload()), cx),
    }
}

/// Opens a place with the screens that lead to it, so that going back does what it always does.
fn go_to(destination: Option<Destination>, cx: &mut Context) {
    let routes = match destination {
        None => return cx.notices.post(Topic::LastPaste, "notice-mangled-link"),
        _ if cx.edition.online_only => return cx.notices.post(Topic::Other, "notice-online-only"),
        // Whoever sent it may be a day ahead.
        Some(Destination::Puzzle(date, _)) if (date - cx.today).get_days() > 1 => {
            return cx.notices.post(Topic::Other, "notice-early-puzzle");
        }
        Some(Destination::Puzzle(date, slot)) => {
            vec![Route::PuzzleDay(date), Route::Puzzle(date, slot)]
        }
        Some(Destination::Practice(pick)) => {
            vec![Route::PuzzleDay(cx.today), Route::SentPractice(pick)]
        }
        Some(Destination::Stop(stop)) => vec![Route::Trail, Route::Stop(stop)],
        Some(Destination::Position(position, blue)) => {
            let (game, seating) = (Game::without_draws(position), Seating::blue_below(blue));
            vec![Route::Replay(FinishedGame::new(
                game,
                seating,
                Some(Rival::Friend),
            ))]
        }
    };
    cx.navigator.open_for_player(routes);
}

fn open_game(link: Result<GameLink, GameLinkError>, cx: &mut Context) {
    let is_other_game = |link: &GameLink| {
        let known = cx.save().numbered_game(link.number);
        known.is_some_and(|game| game.booking().1 != link.room.terms())
    };
    let notice = match link {
        _ if cx.edition.site.is_none() => "notice-no-site",
        Ok(link) if is_other_game(&link) => "notice-altered-link",
        Ok(link) => return cx.navigator.open(Route::GameLink(Box::new(link))),
        Err(GameLinkError::CutShort) => "notice-short-link",
        Err(GameLinkError::Altered) => "notice-altered-link",
        Err(GameLinkError::Newer) => "notice-newer-link",
    };
    cx.notices.post(Topic::LastPaste, notice);
}

fn open_invite(link: &InviteLink, cx: &mut Context) {
    let invite = link.invite();
    match cx.edition.relay.as_deref().map(|relay| link.is_for(relay)) {
        None => cx.notices.post(Topic::Other, "notice-no-online"),
        Some(_) if cx.save().has_online_game(invite) => return_to_seat(invite, cx),
        // It opens over whatever is being played, so that going back returns there.
        Some(names_our_relay) => cx.navigator.open(Route::Join {
            invite,
            seat: link.seat(),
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
