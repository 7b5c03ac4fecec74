//! Jumped pieces on their way off the board, and the count of a chain.

use super::{Activity, Board};
use crate::app::kit::{Context, Ticket};
use crate::description::Tumble;
use crate::rules::{Piece, Square};

/// From the start of the jump to the pile.
const TUMBLE_MS: u32 = 850;

#[derive(Debug, Clone, Copy)]
pub(super) struct Capture {
    pub square: Square,
    pub piece: Piece,
    /// Which jump of a chain took it. A lone jump is not counted.
    pub count: Option<usize>,
    pub beat: u32,
    pub ms: u32,
    lands: Ticket,
}

impl Board {
    /// The piece on this square has been jumped, in the `number`th hop of a move.
    pub(super) fn capture(&mut self, square: Square, number: usize, cx: &mut Context) {
        self.pieces.update(square, |shown| shown.jumped = true);
        let Some(piece) = self.position.piece_at(square) else {
            return;
        };
        cx.sound("pop");
        let capture = Capture {
            square,
            piece,
            count: self.is_in_chain().then_some(number),
            beat: self.next_beat(),
            ms: cx.paced(TUMBLE_MS),
            lands: cx.beat(TUMBLE_MS),
        };
        self.captures.push(capture);
    }

    pub(super) fn land_capture(&mut self, ticket: Ticket, cx: &mut Context) {
        if self.captures.iter().any(|it| it.lands == ticket) {
            cx.sound("plink");
        }
        self.captures.retain(|it| cx.effects.is_pending(it.lands));
    }

    /// The pieces that are in the air. One that has been put back, as by Undo, is not.
    pub(super) fn flying(&self, cx: &Context) -> Vec<Capture> {
        let is_back = |it: &Capture| {
            let there = self.pieces.at(it.square);
            there.is_some_and(|shown| shown.piece == it.piece && !shown.jumped)
        };
        let is_flying = |it: &&Capture| cx.effects.is_pending(it.lands) && !is_back(it);
        self.captures.iter().filter(is_flying).copied().collect()
    }

    /// Each piece that is in the air, for a layout to aim at its pile.
    pub fn tumbles(&self, cx: &Context) -> Vec<(Piece, Tumble)> {
        let tumble = |it: Capture| {
            let (sprite, ms) = (it.sprite(), it.ms);
            (it.piece, Tumble { sprite, ms })
        };
        match cx.device.reduce_motion {
            true => Vec::new(),
            false => self.flying(cx).into_iter().map(tumble).collect(),
        }
    }

    /// The pieces that have been jumped in the move that is going on, in order.
    pub fn jumped(&self) -> impl Iterator<Item = Piece> {
        let hops = match &self.activity {
            Activity::Open(entry) if entry.in_chain() => self.flight().1,
            Activity::Moving { .. } | Activity::Crowning { .. } => self.flight().1,
            _ => Vec::new(),
        };
        (hops.into_iter()).filter_map(|hop| self.position.piece_at(hop.over?))
    }

    /// How many jumps a person has made so far in a chain that they are making.
    pub fn chain_count(&self) -> Option<usize> {
        (self.is_in_chain() && self.is_persons_move).then(|| self.jumped().count())
    }

    fn is_in_chain(&self) -> bool {
        match &self.activity {
            Activity::Open(entry) => entry.in_chain(),
            Activity::Moving { play, .. } | Activity::Crowning { play, .. } => play.captures() > 1,
            Activity::Closed => false,
        }
    }
}
