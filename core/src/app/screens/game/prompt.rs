//! What the game says: whose turn it is, and what a character is doing.

use super::{Computer, GameScreen};
use crate::app::kit::widgets::character_name;
use crate::app::kit::{Context, Message, Voice};
use crate::app::table::{Prompter, Refusal, praise, start_of_turn};
use crate::opponents::Strength;
use crate::text::phrase;

impl GameScreen {
    pub(super) fn prompt(&self, cx: &Context) -> Message {
        match self.outcome().filter(|_| self.table.aside().is_none()) {
            Some(outcome) => self.table.ending(self.ending(outcome, cx)),
            None => self.table.prompt(self),
        }
    }

    /// A still picture of the character, as near as can be to how it looks now.
    pub(super) fn portrait(&self) -> Option<String> {
        let strength = self.saved.rival.strength()?;
        Some(self.usual_pose().face().of_strength(strength))
    }

    /// The character whose turn the board shows.
    fn character_to_move(&self) -> Option<Strength> {
        self.saved.computer(self.table.board.position().turn())
    }
}

impl Prompter for GameScreen {
    fn picture(&self) -> String {
        let board = &self.table.board;
        let portrait = self.character_to_move().and_then(|_| self.portrait());
        let mover = board.seating().colour(board.position().turn());
        portrait.unwrap_or_else(|| self.sitters.art(mover))
    }

    fn while_closed(&self) -> Message {
        let Some(strength) = self.character_to_move() else {
            return praise(&self.saved.game, self.picture());
        };
        if let Computer::Offering(jump) = self.computer {
            return self.offer_prompt(strength, jump);
        }
        let (id, voice) = match (self.computer, self.table.board.refusal()) {
            (Computer::Idle, _) => ("turn-moving", Voice::Silent),
            (_, Some(Refusal::NotNow)) => ("turn-wait", Voice::Routine),
            _ => ("turn-thinking", Voice::Silent),
        };
        let who = character_name(strength.opponent());
        Message::new(self.picture(), phrase!(id, who = who)).voiced(voice)
    }

    fn before_first_tap(&self, guidance: Message) -> Message {
        let game = &self.saved.game;
        let Some(character) = &self.character else {
            let colour = self.table.board.seating().colour(game.position().turn());
            let whose = phrase!("turn-of", who = self.sitters.name(colour));
            let turn = start_of_turn(game, whose, guidance);
            return match game.moves().is_empty() && !game.jumping().is_compulsory() {
                true => turn.after("house-rule-jumps"),
                false => turn,
            };
        };
        // A draw that wins the star is nothing to warn of.
        let turn = match self.is_played_for_a_draw() {
            true => guidance.after("turn-yours"),
            false => start_of_turn(game, "turn-yours".into(), guidance),
        };
        match character.line() {
            Some(line) => Message {
                art: self.portrait().unwrap_or_default(),
                ..turn.after(line)
            },
            None => turn,
        }
    }
}
