//! How a game's end is celebrated and explained.

use super::GameScreen;
use crate::app::kit::stage::{Look, Moment};
use crate::app::kit::widgets::{Face, character_name, size_name, star_art, strength_name};
use crate::app::kit::{Context, Message};
use crate::app::table::{Cue, Pose, Triumph, explain_to, gold_rim, praise, star};
use crate::opponents::Strength;
use crate::progress::{Animal, GameResult};
use crate::rules::{Outcome, Victory};
use crate::text::{Phrase, phrase};

impl GameScreen {
    /// The last move has landed: a word from the character, and a moment for each prize.
    pub(super) fn conclude(&mut self, cx: &mut Context) {
        let Some(outcome) = self.saved.game.outcome() else {
            return;
        };
        if let Some((cue, pose)) = self.last_word(cx) {
            self.remark(cue, Some(pose), cx);
        }
        // After a restart only the rarest is known.
        self.table.note_stickers(self.winnings.sticker);
        let won = self.triumph(outcome, cx);
        let told = match self.saved.rival.strength().filter(|_| self.winnings.star) {
            Some(strength) => Message::new("crown", self.win(strength)),
            None => self.ending(outcome, cx),
        };
        self.table.celebrate_ending(told, won, cx);
        if let Some(character) = self
            .character
            .as_mut()
            .filter(|_| self.table.is_celebrating())
        {
            character.take_line();
        }
    }

    fn last_word(&self, cx: &Context) -> Option<(Cue, Pose)> {
        Some(match self.result()? {
            _ if self.winnings.star => (Cue::Star, Pose::Pleased),
            GameResult::Won => (Cue::Beaten, Pose::Pleased),
            GameResult::Drawn => (Cue::of_draw(&self.saved.game), Pose::Waving),
            GameResult::Lost if self.gentler_step(cx).is_some() => (Cue::Offer, Pose::Waving),
            GameResult::Lost => (Cue::Won, Pose::Waving),
        })
    }

    fn triumph(&self, outcome: Outcome, cx: &Context) -> Option<Triumph> {
        let trophy = self.trophy(cx)?;
        let winner = match self.winner().filter(|_| self.character.is_none()) {
            None => Look::child(cx.profile()),
            Some(colour) => {
                let child = (self.sitters.animal(colour)).and_then(|it| cx.save().profile_of(it));
                child.map_or_else(|| format!("{}-king", colour.name()).into(), Look::child)
            }
        };
        let art = self.portrait().unwrap_or_else(|| trophy.clone());
        // An empty board explains itself, but a blocked or a drawn one doesn't.
        let how = match outcome {
            Outcome::Win {
                by: Victory::NoPieces,
                ..
            } => praise(&self.saved.game, art),
            _ => Message::new(art, self.why(outcome)),
        };
        Some(Triumph {
            how,
            prizes: self.prizes(&winner),
            winner,
            trophy,
        })
    }

    /// A new star and a new gold rim.
    fn prizes(&self, child: &Look) -> Vec<Moment> {
        let Some(won) = self.star() else {
            return Vec::new();
        };
        let plain = format!("star-{}", size_name(won.size));
        let handover = self.winnings.star.then(|| {
            let line = self.character.as_ref().and_then(|it| it.line());
            let text = line.unwrap_or_else(|| self.news(won.opponent.into()));
            let message = Message::new(Face::Pleased.of(won.opponent), text);
            star(child, won.opponent, &plain, message)
        });
        let rim = (self.winnings.gold_rim).then(|| gold_rim(&plain, &format!("{plain}-gold")));
        handover.into_iter().chain(rim).collect()
    }

    /// The picture of a person's win.
    pub(super) fn trophy(&self, cx: &Context) -> Option<String> {
        match (self.star(), self.outcome()?) {
            (Some(star), _) => Some(star_art(cx.profile(), star)),
            (None, Outcome::Win { winner, .. }) if self.saved.computer(winner).is_none() => {
                Some("crown".into())
            }
            _ => None,
        }
    }

    /// The last prompt. A win opens with the win, and any other ending with why it came.
    pub(super) fn ending(&self, outcome: Outcome, cx: &Context) -> Message {
        let why = self.why(outcome);
        let line = self.character.as_ref().and_then(|it| it.line());
        let (art, first, rest) = match (self.saved.rival.strength(), outcome, self.trophy(cx)) {
            (Some(strength), _, Some(trophy)) => (trophy, self.news(strength), [line, None]),
            (Some(_), Outcome::Win { .. }, _) => {
                let (art, question) = self.invitation(cx);
                (art, why, [line, Some(question)])
            }
            (None, Outcome::Win { winner, .. }, _) => {
                let colour = self.table.board.seating().colour(winner);
                let king = || format!("{}-king", colour.name());
                let art = self.sitters.animal(colour).map_or_else(king, Animal::art);
                let result = phrase!("end-wins", who = self.sitters.name(colour));
                (art, result, [None, self.head_start_question(cx)])
            }
            (_, Outcome::Draw(_), _) => ("handshake".into(), why, [line, None]),
        };
        Message::new(art, rest.into_iter().flatten().fold(first, Phrase::then))
    }

    /// Why the game ended. A character that is stuck goes by its own name.
    fn why(&self, outcome: Outcome) -> Phrase {
        match (self.saved.rival.strength(), self.result(), outcome) {
            (
                Some(strength),
                Some(GameResult::Won),
                Outcome::Win {
                    by: Victory::Blocked,
                    ..
                },
            ) => {
                phrase!("end-blocked", who = character_name(strength.opponent()))
            }
            _ => explain_to(self.sitters, outcome, self.table.board.seating()),
        }
    }

    fn win(&self, strength: Strength) -> Phrase {
        match self.result() {
            Some(GameResult::Drawn) => "end-held".into(),
            _ => phrase!("end-won", who = strength_name(strength)),
        }
    }

    /// The win, or the star that it has brought.
    fn news(&self, strength: Strength) -> Phrase {
        match (self.result(), self.winnings.star) {
            (_, false) => self.win(strength),
            (Some(GameResult::Drawn), true) => "end-star-for-a-draw".into(),
            (_, true) => phrase!("end-new-star", who = strength_name(strength)),
        }
    }

    /// What is asked after a loss, and its picture.
    fn invitation(&self, cx: &Context) -> (String, Phrase) {
        match self.gentler_step(cx) {
            Some(step) => (
                Face::Waiting.of_strength(step),
                phrase!("end-how-about", who = strength_name(step)),
            ),
            None => (self.portrait().unwrap_or_default(), "end-another-go".into()),
        }
    }
}
