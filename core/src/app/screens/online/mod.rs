//! Playing a friend through the relay: inviting, joining, waiting, and the game itself.

mod game;
mod join;
mod new_invite;
mod no_game;
mod waiting;

pub use game::OnlineGameScreen;
pub use join::JoinScreen;
pub use new_invite::NewInviteScreen;
pub use no_game::NoGameScreen;
pub use waiting::WaitingScreen;

use crate::app::kit::Context;
use crate::online::{Terms, Token};
use crate::progress::{Mascot, OnlineGame, SeatStatus};

/// Saves a game with a new seat token, before the relay hears of it.
fn enrol(invite: Token, standing: fn(Terms) -> SeatStatus, terms: Terms, cx: &mut Context) {
    let token = Token::from_bytes(cx.secret());
    let games = &cx.profile().online;
    let uses = |&mascot: &Mascot| games.iter().filter(|game| game.mascot == mascot).count();
    let mascot = Mascot::ALL.into_iter().min_by_key(uses).unwrap_or_default();
    let game = OnlineGame::new(invite, token, mascot, standing(terms));
    cx.profile_mut().online.push(game);
}
