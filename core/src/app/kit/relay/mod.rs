//! Talking to the relay.
//!
//! The save is the only state that matters. Screens change it, and a [`GameSync`] keeps it
//! in step with the relay for as long as one is open. After that, [`BackgroundSync`] sends
//! what is left. A game by link goes through the same code, which then has no call to make.

mod background_sync;
mod client;
mod departure_sync;
mod game_list;
mod game_sync;

use super::Context;
use crate::online::Token;
use crate::progress::OnlineGame;
pub use background_sync::BackgroundSync;
pub use client::{CallOutcome, RelayClient};
pub use game_list::GameList;
pub use game_sync::{GameSync, SyncMode};

/// How many games are kept in step at once. Nobody plays so many, but a visitor's save can claim to.
pub const MOST_GAMES: usize = 64;

/// Changes a saved game. A round that ends by it joins its player's finished games.
pub fn change_game<T>(
    invite: Token,
    cx: &mut Context,
    change: impl FnOnce(&mut OnlineGame) -> T,
) -> Option<T> {
    let result = change(cx.save_mut().online_game_mut(invite)?);
    // A relay's own page has no shelf.
    if !cx.edition.online_only {
        let today = cx.today;
        cx.save_mut().keep_round(invite, today);
    }
    Some(result)
}
