//! Carries a move across the board, a hop at a time.

use super::flourish::Gesture;
use super::{Activity, Board};
use crate::app::kit::{Context, Ticket};
use crate::rules::{Hop, Move};
use crate::shell::Haptic;

/// A person's own hop is quick: they know where it is going.
pub(super) const OWN_HOP_MS: u32 = 240;
/// The other side's piece is held up this long, so that the eye finds it.
const SHOWN_LIFT_MS: u32 = 450;
const SHOWN_HOP_MS: u32 = 420;
pub(super) const SHOWN_REST_MS: u32 = 160;
const CROWNING_MS: u32 = 750;
/// The sounds `jump-1` to this one rise along a chain.
const HIGHEST_JUMP_SOUND: usize = 5;

impl Board {
    /// Shows a move of the position hop by hop.
    pub fn show(&mut self, play: Move, cx: &mut Context) {
        self.set(self.position, None);
        self.is_persons_move = false;
        self.travel_ms = cx.paced(OWN_HOP_MS);
        cx.sound("lift");
        let next = cx.beat(SHOWN_LIFT_MS);
        let hops = 0;
        self.activity = Activity::Moving { play, hops, next };
    }

    /// Moves a piece through the `number`th hop of its move.
    pub(super) fn hop(&mut self, hop: Hop, number: usize, ms: u32, cx: &mut Context) {
        self.last = None;
        self.travel_ms = cx.paced(ms);
        self.pieces.update(hop.from, |shown| shown.square = hop.to);
        match hop.over {
            Some(over) => {
                self.capture(over, number, cx);
                self.animate(hop.to, Gesture::Leap(self.travel_ms));
                cx.sound(format!("jump-{}", number.min(HIGHEST_JUMP_SOUND)));
            }
            None => cx.sound("step"),
        }
    }

    /// Takes a move's next step, and returns the move once it has landed.
    pub(super) fn tick(&mut self, ticket: Ticket, cx: &mut Context) -> Option<Move> {
        match self.activity {
            Activity::Moving { play, hops, next } if next == ticket => {
                match play.hops().nth(hops) {
                    Some(hop) => {
                        let hops = hops + 1;
                        self.hop(hop, hops, SHOWN_HOP_MS, cx);
                        let next = cx.beat(SHOWN_HOP_MS + SHOWN_REST_MS);
                        self.activity = Activity::Moving { play, hops, next };
                    }
                    None if play.crowns() => self.crown(play, cx),
                    None => return Some(self.land(play)),
                }
            }
            Activity::Crowning { play, done } if done == ticket => return Some(self.land(play)),
            _ => {}
        }
        None
    }

    fn crown(&mut self, play: Move, cx: &mut Context) {
        self.pieces.arrange(self.position.after(play), self.grid);
        self.animate(play.to(), Gesture::Crown);
        self.crowned = Some((play.to(), self.beat));
        cx.sound("crown");
        cx.effects.vibrate(Haptic::Cheer);
        let done = cx.beat(CROWNING_MS);
        self.activity = Activity::Crowning { play, done };
    }

    fn land(&mut self, play: Move) -> Move {
        let crowned = self.crowned.take();
        self.set(self.position.after(play), Some(play));
        self.crowned = crowned;
        play
    }
}
