//! What follows a person's own move: its stickers, and praise that gets time to be heard.

use std::sync::Arc;

use super::Table;
use super::players::Players;
use super::remarks::praise;
use crate::app::kit::{Context, Message, Ticket, Timer, speaking_ms};
use crate::feats::Sticker;
use crate::progress::{Animal, Keepsake};
use crate::rules::Game;

/// A message that keeps the prompt until it has been said, or the next move is begun.
pub(super) struct Applause {
    pub message: Message,
    pub until: Ticket,
    /// Shown over the board once the move has landed.
    pub sticker: Option<Sticker>,
}

/// Puts the stickers that the game's last move has earned on the shelf of the `child` who sits
/// at the bottom of the board, and returns them, with the rarest last.
pub fn award_stickers(
    child: Animal,
    game: &Game,
    players: Players,
    cx: &mut Context,
) -> Vec<Sticker> {
    // A relay's own page has no shelf.
    let Some(profile) = cx
        .save()
        .profile_of(child)
        .filter(|_| !cx.edition.online_only)
    else {
        return Vec::new();
    };
    let additions = profile.stickers.additions(&Keepsake {
        day: cx.today,
        side: players.seating.bottom,
        blue: players.seating.blue,
        rival: players.rival,
        game: game.clone(),
    });
    let won = additions.iter().map(|&(sticker, _)| sticker).collect();
    for (sticker, keepsake) in additions {
        if let Some(profile) = cx.save_mut().profile_of_mut(child) {
            Arc::make_mut(&mut profile.stickers).add(sticker, keepsake);
        }
    }
    won
}

impl Table {
    /// Praises the game's last move, if it won a sticker, jumped or crowned, and the game goes on.
    pub fn applaud(&mut self, game: &Game, sticker: Option<Sticker>, cx: &mut Context) {
        let Some(play) = game.moves().last().filter(|_| game.outcome().is_none()) else {
            return;
        };
        if let Some(sticker) = sticker {
            let deed = format!("{}-won", sticker.name());
            let message = Message::new(sticker.name(), "sticker-new").after(deed);
            self.hold(message, Some(sticker), cx);
        } else if play.is_jump() || play.crowns() {
            let emblem = self.board.seating().emblem(game.position().turn().other());
            self.dwell_on(praise(game, emblem), cx);
        }
    }

    /// Keeps a message in the prompt for as long as it takes to say.
    pub fn dwell_on(&mut self, message: Message, cx: &mut Context) {
        self.hold(message, None, cx);
    }

    pub fn is_dwelling(&self) -> bool {
        self.commentary.applause.is_some()
    }

    pub(super) fn end_applause(&mut self, cx: &mut Context) {
        if let Some(applause) = self.commentary.applause.take() {
            cx.effects.cancel(applause.until);
        }
    }

    fn hold(&mut self, message: Message, sticker: Option<Sticker>, cx: &mut Context) {
        self.end_applause(cx);
        let message = self.counted(message);
        let until = cx
            .effects
            .start_timer(Timer::after(speaking_ms(&message.text, cx)).busy());
        self.commentary.applause = Some(Applause {
            message,
            until,
            sticker,
        });
    }
}
