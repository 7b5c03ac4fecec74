//! Who stands better at each move of a game, and what the engine would play.

use std::collections::BTreeMap;

use super::sides::Sides;
use crate::app::kit::{Context, Message, Task, Ticket};
use crate::coach::Assessment;
use crate::rules::{Game, Move};

#[derive(Default)]
pub struct Analysis {
    /// By the number of turns played.
    found: BTreeMap<usize, Assessment>,
    asked: Option<(Ticket, usize)>,
}

impl Analysis {
    /// Starts on the position after so many turns, unless it is known or the game is over there.
    pub fn ask(&mut self, game: &Game, turns: usize, cx: &mut Context) {
        let game = game.part(0..turns);
        let is_asked =
            (self.asked).is_some_and(|(ticket, at)| at == turns && cx.effects.is_pending(ticket));
        if !is_asked && !self.found.contains_key(&turns) && game.outcome().is_none() {
            self.asked = Some((cx.effects.start_job(Task::Assess(game)), turns));
        }
    }

    pub fn hear(&mut self, ticket: Ticket, found: Assessment) {
        if let Some((_, turns)) = self.asked.take_if(|(it, _)| *it == ticket) {
            self.found.insert(turns, found);
        }
    }

    /// The game has been taken back to so many turns, and may now go another way.
    pub fn forget_after(&mut self, turns: usize) {
        self.found.retain(|&at, _| at <= turns);
    }

    pub fn choice(&self, turns: usize) -> Option<Move> {
        self.found.get(&turns).map(|it| it.choice)
    }

    /// What there is to say after so many turns.
    pub fn message(&self, turns: usize, sides: &Sides) -> Message {
        let Some(found) = self.found.get(&turns) else {
            return Message::new("scales", "analysis-waiting").silent();
        };
        let Message { art, text, .. } = sides.standing(found.lead);
        Message::new(art, text.then("analysis-choice")).silent()
    }
}
