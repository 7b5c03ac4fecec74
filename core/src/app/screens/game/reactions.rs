//! Tells the character what happens in the game, and keeps the lines that it has said.

use super::{Computer, GameScreen};
use crate::app::kit::{Context, Message, Ticket};
use crate::app::table::{Cue, Pose, is_draw_near};

impl GameScreen {
    /// A person's move gets one thing said of it: a sticker, a line, or else plain praise.
    pub(super) fn react_to_move(&mut self, cx: &mut Context) {
        let sticker = self.winnings.sticker;
        let may_speak = sticker.is_none() && self.saved.game.outcome().is_none();
        let line = self.character.as_mut().and_then(|character| {
            let line = character.see_childs_move(&mut self.saved, may_speak, cx)?;
            let face = character.puppet.pose(Pose::Watching).face();
            Some(Message::new(
                face.of_strength(character.puppet.strength),
                line,
            ))
        });
        match line {
            Some(line) => self.table.dwell_on(line, cx),
            None => self.table.applaud(&self.saved.game, sticker, cx),
        }
    }

    /// Lets the character speak as the child's turn begins.
    pub(super) fn hand_over(&mut self, cx: &mut Context) {
        let is_for_a_draw = self.is_played_for_a_draw();
        if let Some(character) = self
            .character
            .as_mut()
            .filter(|_| self.table.board.is_open())
        {
            character.hand_over(&mut self.saved, is_for_a_draw, cx);
            if character.line().is_some() {
                self.keep(cx);
            }
        }
    }

    /// Has the character speak, unless a warning needs the prompt.
    pub(super) fn remark(&mut self, cue: Cue, pose: Option<Pose>, cx: &mut Context) {
        let game = &self.saved.game;
        let is_warning = game.outcome().is_none() && is_draw_near(game);
        match &mut self.character {
            Some(character) if is_warning => character.settle(cx),
            Some(character) => {
                character.say(cue, pose, &mut self.saved, cx);
                self.keep(cx);
            }
            None => {}
        }
    }

    pub(super) fn give_way(&mut self, cx: &mut Context) {
        if let Some(character) = &mut self.character {
            character.give_way(cx);
        }
    }

    pub(super) fn tick_character(&mut self, ticket: Ticket, cx: &mut Context) {
        let character = self.character.as_mut();
        if character.is_some_and(|it| it.tick(ticket)) {
            self.remark(Cue::LongThink, Some(Pose::Thinking), cx);
        }
    }

    /// How the character stands when it is not reacting to anything.
    pub(super) fn usual_pose(&self) -> Pose {
        match (self.outcome(), self.computer) {
            (Some(_), _) => Pose::Pleased,
            (None, Computer::Pondering(_) | Computer::Checking(_) | Computer::Searching(_)) => {
                Pose::Thinking
            }
            (None, Computer::Idle | Computer::Listening | Computer::Offering(_)) => Pose::Watching,
        }
    }
}
