//! What a move wins: a star, a gold rim, a mark on the ladder and stickers.

use super::{GameScreen, Occasion};
use crate::app::kit::{Context, Seating};
use crate::app::table::{Players, award_stickers};
use crate::opponents::Strength;
use crate::progress::{GameResult, Star, Winnings};

impl GameScreen {
    /// How the game has ended for the child, if it is against a character.
    pub(super) fn result(&self) -> Option<GameResult> {
        self.saved.rival.strength()?;
        Some(GameResult::of(self.saved.game.outcome()?, self.saved.blue))
    }

    /// The step of the ladder that is being played for.
    pub(super) fn rung(&self) -> Option<Strength> {
        (self.saved.rival.strength()).filter(|_| self.occasion != Occasion::TryOut)
    }

    /// The star that is being played for. A mood has none.
    fn star_at_stake(&self) -> Option<Star> {
        let best = self.rung().filter(|it| it.mood().is_none())?;
        Some(Star {
            opponent: best.opponent(),
            size: self.saved.slot().size,
        })
    }

    pub(super) fn is_played_for_a_draw(&self) -> bool {
        self.star_at_stake().is_some_and(|it| it.is_won_by_a_draw())
    }

    /// The star that this game has won.
    pub(super) fn star(&self) -> Option<Star> {
        let star = self.star_at_stake()?;
        match self.result()? {
            GameResult::Won => Some(star),
            GameResult::Drawn => star.is_won_by_a_draw().then_some(star),
            GameResult::Lost => None,
        }
    }

    /// Gives each child who is playing all that the last move has earned.
    pub(super) fn reward(&mut self, cx: &mut Context) {
        self.winnings = Winnings::default();
        if self.occasion == Occasion::TryOut {
            return;
        }
        for (child, bottom) in cx.save().children_in(&self.saved) {
            let blue = self.saved.blue;
            let players = Players {
                seating: Seating { bottom, blue },
                ..self.players()
            };
            let won = award_stickers(child, &self.saved.game, players, cx);
            self.winnings.sticker = self.winnings.sticker.max(won.last().copied());
            self.table.note_stickers(won);
        }
        if let Some((strength, result)) = self.saved.rival.strength().zip(self.result()) {
            self.climb(strength, result, cx);
        }
    }

    /// Marks the result on the trail and the ladder, and gives any star.
    fn climb(&mut self, strength: Strength, result: GameResult, cx: &mut Context) {
        let profile = cx.profile_mut();
        profile.learning.note_game(&self.saved);
        if result == GameResult::Won {
            profile.ladder.beat(strength, self.saved.slot().size);
        }
        if let Some(star) = self.star() {
            self.winnings.star = profile.award(star);
            self.winnings.gold_rim = self.saved.notes.is_unaided && profile.award_gold_rim(star);
        }
    }

    /// The child has had a hint, or has taken a move back, so this game can win no gold rim.
    pub(super) fn note_help(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.saved.notes.is_unaided) {
            self.keep(cx);
        }
    }
}
