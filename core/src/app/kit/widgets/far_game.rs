//! A game with someone far away, as a card.

use super::portrait_name;
use crate::app::kit::{Route, Ui};
use crate::description::MenuCard;
use crate::online::{Room, Seat};
use crate::progress::{Likeness, OnlineGame};
use crate::text::{Phrase, phrase};
use crate::view::{CardTint, Picture};

/// A game is named after its picture, so that a child can tell Grandma's from a cousin's.
pub fn game_title(friend: Likeness) -> Phrase {
    match friend {
        Likeness::Portrait(portrait) => phrase!("online-game-with", who = portrait_name(portrait)),
        Likeness::Mascot(mascot) => phrase!("online-game", mascot = mascot.name()),
    }
}

/// Nothing for a cancelled invite, which stays in the save only until the relay has heard.
pub fn game_card<A>(
    ui: &mut Ui<A>,
    id: String,
    game: &OnlineGame,
    is_deleted: bool,
) -> Option<MenuCard> {
    let (text, badge, tint) = match game.expected() {
        Some(room) if room.is_cancelled() => return None,
        _ if is_deleted => ("lobby-expired", "friend-away", CardTint::Surface),
        _ if game.owes_link() => ("lobby-to-send", "share", CardTint::Leaf),
        _ if game.unsent().is_some() => ("lobby-unsent", "offline", CardTint::Surface),
        None => ("lobby-connecting", "offline", CardTint::Surface),
        Some(room) => progress(&room, game.booking().0),
    };
    let (art, title) = (game.friend().art(), game_title(game.friend()));
    let control = ui.link(id, art, title, Route::OnlineGame(game.invite));
    let mut card = control.card(tint).detail(ui.words(text));
    // Two friends can choose one portrait.
    let is_twin =
        |other: &OnlineGame| other.invite != game.invite && other.friend() == game.friend();
    if ui.cx.profile().online.iter().any(is_twin) {
        let mascot = Likeness::Mascot(game.mascot);
        card = card.badge(ui.picture(mascot.art(), game_title(mascot)));
    }
    Some(card.badge(Picture::unspoken(badge)))
}

fn progress(room: &Room, you: Seat) -> (&'static str, &'static str, CardTint) {
    if !room.has_guest() {
        ("lobby-invited", "invite", CardTint::Surface)
    } else if room.has_left(you.other()) {
        ("lobby-left", "friend-away", CardTint::Surface)
    } else if room.asked_by(you.other()).is_some() {
        ("lobby-asked", "play", CardTint::Leaf)
    } else if room.is_turn_of(you) {
        ("lobby-your-turn", "play", CardTint::Leaf)
    } else if room.is_over() {
        ("lobby-over", "handshake", CardTint::Surface)
    } else {
        ("lobby-their-turn", "friend-waiting", CardTint::Surface)
    }
}
