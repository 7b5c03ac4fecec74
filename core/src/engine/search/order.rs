//! Guesses which move is best, so that the search tries it first.

use super::node::Node;
use crate::rules::{Move, Position, bits};

/// A step's standing in one table stays within this much of zero.
pub(super) const HISTORY_LIMIT: i32 = 1 << 13;

/// The steps that can be told apart: by side, square and direction.
const STEPS: usize = 2 * bits::SPAN * 4;

/// A move waiting to be searched.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub played: Move,
    pub promise: i32,
    /// The move's place in the order of generation.
    pub place: u8,
    /// Whether it is a step after which the other side must jump.
    pub offers: bool,
}

impl From<Move> for Candidate {
    #[inline(always)]
    fn from(played: Move) -> Self {
        Self {
            played,
            promise: 0,
            place: 0,
            offers: false,
        }
    }
}

/// How often each step has refuted the move before it.
pub(super) struct History {
    /// When it is safe, and when it offers a piece.
    overall: [[i16; STEPS]; 2],
    /// By the square on which that move ended.
    answers: [[i16; STEPS]; bits::SPAN],
}

impl History {
    pub(super) fn new() -> Self {
        Self {
            overall: [[0; STEPS]; 2],
            answers: [[0; STEPS]; bits::SPAN],
        }
    }

    #[inline(always)]
    pub(super) fn rate(&self, node: &Node, step: Move) -> Candidate {
        let offers = node.position.after(step).jumpers() != 0;
        let slot = slot(node.position, step);
        let promise = i32::from(self.overall[usize::from(offers)][slot])
            + i32::from(self.answers[usize::from(node.arrival)][slot])
            + i32::from(step.crowns()) * HISTORY_LIMIT;
        Candidate {
            promise,
            offers,
            ..step.into()
        }
    }

    /// Favours the last of the steps, which was good enough, over those tried before it.
    #[inline(always)]
    pub(super) fn learn(&mut self, node: &Node, tried: &[Candidate], depth: i32) {
        let prize = (32 * depth * depth).clamp(32, 2000);
        for (later, step) in tried.iter().rev().enumerate() {
            let bonus = if later == 0 { prize } else { -prize };
            let slot = slot(node.position, step.played);
            for standing in [
                &mut self.overall[usize::from(step.offers)][slot],
                &mut self.answers[usize::from(node.arrival)][slot],
            ] {
                // It moves by less the nearer it is to the limit.
                *standing += (bonus - i32::from(*standing) * prize / HISTORY_LIMIT) as i16;
            }
        }
    }
}

#[inline(always)]
fn slot(position: Position, step: Move) -> usize {
    let way = 2 * u8::from(step.target < step.origin) + (step.target ^ step.origin) % 2;
    (position.turn as usize * bits::SPAN + usize::from(step.origin)) * 4 + usize::from(way)
}

/// The biggest haul comes first.
#[inline(always)]
pub(super) fn rate_jump(position: Position, jump: Move) -> Candidate {
    let haul = 2 * jump.captures() + (jump.captured & position.kings).count_ones();
    Candidate {
        promise: (haul + u32::from(jump.crowns())) as i32,
        ..jump.into()
    }
}

/// Brings the most promising candidate to the front and returns it.
#[inline(always)]
pub(super) fn pick(candidates: &mut [Candidate]) -> Candidate {
    let (mut best, mut promise) = (0, i32::MIN);
    for (index, candidate) in candidates.iter().enumerate() {
        if candidate.promise > promise {
            (best, promise) = (index, candidate.promise);
        }
    }
    let chosen = candidates[best];
    candidates.swap(0, best);
    chosen
}
