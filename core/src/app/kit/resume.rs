//! Comes back to where a child left off.

use super::{Context, Route};
use crate::progress::Bookmark;
use crate::puzzles::bank::PER_DAY;

/// Opens the home screen, and over it whatever was open when the app closed.
pub fn resume(bookmark: Option<Bookmark>, cx: &mut Context) {
    cx.navigator.go_home();
    match bookmark {
        Some(Bookmark::Online(invite)) => match cx.profile().online_game(invite) {
            Some(game) if cx.edition.can_play(game) => cx.navigator.open(Route::OnlineGame(invite)),
            None if cx.edition.relay.is_some() => cx.navigator.open(Route::Join {
                invite,
                seat: None,
                names_our_relay: true,
            }),
            _ => {}
        },
        Some(Bookmark::Link(payload)) => {
            if let Some(link) = payload.parse().ok().filter(|_| cx.edition.site.is_some()) {
                cx.navigator.open(Route::GameLink(Box::new(link)));
            }
        }
        // A visitor's save is theirs to edit, and mustn't set a public relay searching.
        _ if cx.edition.online_only => {}
        Some(Bookmark::Game(id)) => cx.navigator.open(Route::SavedGame(id)),
        Some(Bookmark::Match(id)) => {
            cx.navigator.open(Route::Trail);
            cx.navigator.open(Route::SavedMatch(id));
        }
        Some(Bookmark::Stop(stop)) => {
            cx.navigator.open(Route::Trail);
            cx.navigator.open(Route::SavedStop(stop));
        }
        Some(Bookmark::Puzzle(in_play)) => {
            cx.navigator.open(Route::PuzzleDay(in_play.date));
            if in_play.slot < PER_DAY {
                cx.navigator.open(Route::SavedPuzzle(in_play));
            }
        }
        Some(Bookmark::Practice(place, in_play)) => {
            cx.navigator.open(Route::PuzzleDay(cx.today));
            cx.navigator.open(Route::SavedPractice(place, in_play));
        }
        None => {}
    }
}
