//! Keeps some of a child's distant games up to date, for a screen that shows them as cards.

use super::{GameSync, MOST_GAMES, SyncMode};
use crate::app::kit::{Context, Signal};
use crate::online::Token;
use crate::progress::OnlineGame;

#[derive(Default)]
pub struct GameList(Vec<GameSync>);

impl GameList {
    /// Starts afresh, with those games that are `wanted` and can be played here.
    pub fn enter(&mut self, wanted: impl Fn(&OnlineGame) -> bool, cx: &mut Context) {
        let games = &cx.profile().online;
        self.0 = games[games.len().saturating_sub(MOST_GAMES)..]
            .iter()
            .filter(|game| cx.edition.can_play(game) && wanted(game))
            .map(|game| GameSync::new(game.invite, SyncMode::InList))
            .collect();
        for sync in &mut self.0 {
            sync.start(cx);
        }
    }

    pub fn hear(&mut self, signal: &Signal, cx: &mut Context) {
        for sync in &mut self.0 {
            sync.hear(signal, cx);
        }
    }

    pub fn note_touch(&mut self, cx: &mut Context) {
        for sync in &mut self.0 {
            sync.note_touch(cx);
        }
    }

    pub fn keeps_in_step(&self, invite: Token) -> bool {
        self.0.iter().any(|sync| sync.invite == invite)
    }

    /// Each game that is still saved, and whether the relay has deleted it.
    pub fn games<'a>(&self, cx: &'a Context) -> impl Iterator<Item = (&'a OnlineGame, bool)> {
        let saved = |sync: &GameSync| {
            Some((
                cx.profile().online_game(sync.invite)?,
                sync.closed().is_some(),
            ))
        };
        self.0.iter().filter_map(saved)
    }
}
