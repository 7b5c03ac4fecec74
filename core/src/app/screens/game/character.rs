//! The character across the table: what it says as the game goes.

use crate::app::kit::{Context, Ticket, Timer};
use crate::app::table::{Cue, Pose, Puppet, is_draw_near};
use crate::opponents::Strength;
use crate::progress::SavedGame;
use crate::text::Phrase;

/// A character has one line in about this many of the child's turns.
const TURNS_TO_A_LINE: usize = 4;
/// A child who has not touched the board for this long is having a long think.
const LONG_THINK_MS: u32 = 15_000;

pub struct SeatedCharacter {
    pub puppet: Puppet,
    /// What it is saying, until the child does something.
    line: Option<Phrase>,
    /// How many moves had been made when it last spoke of one.
    spoke_at: Option<usize>,
    long_think: Option<Ticket>,
    /// A long think has run out, and the child has done nothing since.
    pub has_waited: bool,
}

/// Each line is noted in the saved game, which the caller then keeps.
impl SeatedCharacter {
    pub fn new(strength: Strength) -> Self {
        Self {
            puppet: Puppet::new(strength),
            line: None,
            spoke_at: None,
            long_think: None,
            has_waited: false,
        }
    }

    pub fn line(&self) -> Option<Phrase> {
        self.line.clone()
    }

    /// Its line, which something else is now to show.
    pub fn take_line(&mut self) -> Option<Phrase> {
        self.line.take()
    }

    /// Reacts to the child's move, which is on its way. With `may_speak`, it may return a line.
    pub fn see_childs_move(
        &mut self,
        saved: &mut SavedGame,
        may_speak: bool,
        cx: &mut Context,
    ) -> Option<Phrase> {
        let cues = Cue::of_childs_move(&saved.game);
        let pose = cues.first().map(|_| Pose::Surprised);
        self.comment(if may_speak { &cues } else { &[] }, pose, saved, cx);
        self.line.take()
    }

    /// The child's turn has come, after the character's move or at the start of the game.
    pub fn hand_over(&mut self, saved: &mut SavedGame, is_for_a_draw: bool, cx: &mut Context) {
        if saved.is_begun() {
            let cues = Cue::of_own_move(&saved.game);
            let is_pleased =
                (saved.game.moves().last()).is_some_and(|it| it.is_jump() || it.crowns());
            // A warning needs the prompt to itself.
            let cues = if is_draw_near(&saved.game) {
                &[]
            } else {
                &cues[..]
            };
            self.comment(cues, is_pleased.then_some(Pose::Pleased), saved, cx);
        } else if saved.notes.said.is_empty() {
            let greeting = self.greeting(saved, is_for_a_draw, cx);
            self.say(greeting, Some(Pose::Waving), saved, cx);
        }
    }

    /// Takes the pose, and says a line for the cue if it has one that this game has not heard.
    pub fn say(&mut self, cue: Cue, pose: Option<Pose>, saved: &mut SavedGame, cx: &mut Context) {
        let who = self.puppet.strength.opponent();
        self.line = self.fresh_line(cue, saved, cx).map(|name| {
            let line = Phrase::from(format!("{}-{name}", who.name()));
            saved.notes.said.insert(name);
            line.said_by(who)
        });
        self.puppet.perform(pose, self.line.as_ref(), cx);
    }

    /// The child has done something, so the line has had its time, and so has any long think.
    pub fn give_way(&mut self, cx: &mut Context) {
        self.has_waited = false;
        if let Some(ticket) = self.long_think.take() {
            cx.effects.cancel(ticket);
        }
        if self.line.take().is_some() {
            self.puppet.perform(None, None, cx);
        }
    }

    /// Says nothing, and blinks a few times.
    pub fn settle(&mut self, cx: &mut Context) {
        self.line = None;
        self.puppet.perform(None, None, cx);
    }

    pub fn await_move(&mut self, cx: &mut Context) {
        self.long_think = Some(
            cx.effects
                .start_timer(Timer::after(LONG_THINK_MS).waiting_on_person()),
        );
    }

    /// Returns whether the timer ended a long think.
    pub fn tick(&mut self, ticket: Ticket) -> bool {
        let has_ended = self.long_think.take_if(|it| *it == ticket).is_some();
        self.has_waited |= has_ended;
        has_ended
    }

    /// Speaks of the first cue that is due, unless it spoke of the move before.
    fn comment(
        &mut self,
        cues: &[Cue],
        pose: Option<Pose>,
        saved: &mut SavedGame,
        cx: &mut Context,
    ) {
        let moves = saved.game.moves().len();
        let is_rested = self.spoke_at.is_none_or(|at| at + 1 != moves);
        let is_due = |&cue: &Cue| {
            saved.notes.said.len() * TURNS_TO_A_LINE <= moves / 2 + cue.eagerness()
                && self.fresh_line(cue, saved, cx).is_some()
        };
        match cues.iter().copied().find(is_due).filter(|_| is_rested) {
            Some(cue) => {
                self.spoke_at = Some(moves);
                self.say(cue, pose, saved, cx);
            }
            None => {
                self.line = None;
                self.puppet.perform(pose, None, cx);
            }
        }
    }

    /// Each game starts one line further on, so that two in a row don't sound the same.
    fn fresh_line(&self, cue: Cue, saved: &SavedGame, cx: &Context) -> Option<String> {
        let (name, count) = cue.lines();
        let first = cx
            .save()
            .game_counts(cx.profile())
            .against(self.puppet.strength.opponent()) as u32
            % count;
        let mut lines = (0..count).map(|step| format!("{name}-{}", (first + step) % count + 1));
        lines.find(|line| !saved.notes.said.contains(line))
    }

    fn greeting(&self, saved: &SavedGame, is_for_a_draw: bool, cx: &Context) -> Cue {
        let is_star_to_win = !cx
            .profile()
            .has_beaten(self.puppet.strength, saved.slot().size);
        match self.puppet.strength.mood() {
            Some(mood) => Cue::Mood(mood),
            None if is_star_to_win && is_for_a_draw => Cue::DrawWillDo,
            None => Cue::Hello,
        }
    }
}
