//! A character's body at the table: how it stands, blinks and moves its mouth.

mod animator;
mod cue;
mod pose;

pub use cue::Cue;
pub use pose::Pose;

use super::Table;
use crate::app::kit::widgets::character_name;
use crate::app::kit::{Context, Point, Signal, Ui, is_recorded, speaking_ms};
use crate::description::{Figure, Gaze};
use crate::opponents::Strength;
use crate::text::{Phrase, phrase};
use animator::Animator;

pub struct Puppet {
    pub strength: Strength,
    animator: Animator,
}

impl Puppet {
    pub fn new(strength: Strength) -> Self {
        let animator = Animator::default();
        Self { strength, animator }
    }

    /// Takes a pose for a moment, or for as long as it says the `line`. Then it blinks and rests.
    pub fn perform(&mut self, pose: Option<Pose>, line: Option<&Phrase>, cx: &mut Context) {
        // With a clip, the mouth waits to hear when that starts.
        let unrecorded = line.filter(|line| !is_recorded(line, cx));
        let talk_ms = unrecorded.map_or(0, |line| speaking_ms(line, cx));
        self.animator.perform(pose, talk_ms, cx);
    }

    /// A giggle has no words, so that it cuts no instruction short.
    pub fn giggle(&mut self, cx: &mut Context) {
        cx.sound("giggle");
        self.perform(Some(Pose::Giggling), None, cx);
    }

    /// Takes every signal that its screen hears, and ignores those that are not its own.
    pub fn hear(&mut self, signal: &Signal, cx: &mut Context) {
        match *signal {
            Signal::Timer(ticket) => self.animator.tick(ticket, cx),
            Signal::Talking { after_ms, ms } => self.animator.talk(after_ms, ms, cx),
            Signal::Hushed => self.animator.stop_talking(cx),
            _ => {}
        }
    }

    /// Its reaction while that lasts, and otherwise the `usual` pose for how things stand.
    pub fn pose(&self, usual: Pose) -> Pose {
        self.animator.pose().unwrap_or(usual)
    }

    /// The character in its seat at a table. A tap on it does `poke`.
    pub fn figure<A>(&self, usual: Pose, table: &Table, poke: A, ui: &mut Ui<A>) -> Figure {
        let (pose, is_lively) = (self.pose(usual), !ui.cx.device.reduce_motion);
        let twitch = self.animator.twitch().filter(|_| is_lively);
        let layers = match table.is_character_on_stage() {
            true => Default::default(),
            false => pose.layers(self.strength, twitch),
        };
        let focus = (table.board.focus()).filter(|_| is_lively && pose.is_looking());
        let label = phrase!("tickle", who = character_name(self.strength.opponent()));
        Figure {
            behind: layers.behind,
            eyes: layers.eyes,
            before: layers.before,
            gift: String::new(),
            gaze: focus.map(|Point { x, y }| Gaze { x, y }),
            flourish: self.animator.flourish().filter(|_| is_lively),
            poke: ui.repeatable("poke", "", label, poke),
        }
    }
}
