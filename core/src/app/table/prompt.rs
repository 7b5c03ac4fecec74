//! Which prompt wins. Games, puzzles and lessons all go through this one chain.

use super::board::EntryStage;
use super::hint::{COACH, advice};
use super::{Commentary, Table};
use crate::app::kit::{Message, Voice};
use crate::rules::Move;
use crate::text::{Phrase, phrase};

/// What one kind of table says when nothing more urgent is to be said.
pub trait Prompter {
    /// The picture beside the board's own guidance.
    fn picture(&self) -> String;

    /// No move can be entered: one is on its way, it is another's turn, or all is over.
    fn while_closed(&self) -> Message;

    /// A move is awaited, and `guidance` says how to begin it.
    fn before_first_tap(&self, guidance: Message) -> Message;

    /// A piece has been lifted, and `guidance` says how to go on.
    fn with_piece_lifted(&self, guidance: Message) -> Message {
        guidance
    }

    /// The move that the screen's own hand is showing, if it has one.
    fn pointed_move(&self) -> Option<Move> {
        None
    }
}

impl Table {
    /// The answer to the latest tap comes first, then praise, then a hint, and then what to do next.
    pub fn prompt(&self, prompter: &impl Prompter) -> Message {
        let board = &self.board;
        let guidance = || Message::new(prompter.picture(), board.guidance());
        let routine = || guidance().voiced(Voice::Routine);
        let Commentary {
            hints,
            applause,
            aside,
        } = &self.commentary;
        if let (None, Some(applause)) = (aside, applause) {
            return applause.message.clone();
        }
        // The board's guidance is about the lifted piece, so it would lead away from the hand.
        let pointed = hints.play(board).or(prompter.pointed_move());
        let left = pointed.filter(|&play| !board.is_entering(play));
        let is_holding = matches!(board.stage(), EntryStage::Lifted | EntryStage::InChain);
        if let (None, Some(play), true) = (aside, left, is_holding) {
            return Message::new(COACH, advice(board, play));
        }
        match (*aside, board.stage(), hints.message(board)) {
            (Some(aside), ..) => Message::new(prompter.picture(), aside),
            (_, EntryStage::Closed, _) => {
                let closed = prompter.while_closed();
                self.count()
                    .map_or(closed, |count| Message::new(prompter.picture(), count))
            }
            _ if board.refusal().is_some() => guidance(),
            (.., Some(hint)) => self.counted(hint),
            (_, EntryStage::InChain, _) => self.counted(guidance()),
            (_, EntryStage::Lifted, _) => prompter.with_piece_lifted(routine()),
            (_, EntryStage::Waiting, _) => prompter.before_first_tap(routine()),
        }
    }

    /// A person's chain is counted aloud, a jump at a time.
    fn count(&self) -> Option<Phrase> {
        (self.board.chain_count()).map(|count| phrase!("chain-count", count = count))
    }

    /// The message after that count, if a chain is being made.
    pub(super) fn counted(&self, message: Message) -> Message {
        match self.count() {
            Some(count) => message.after(count).voiced(Voice::Always),
            None => message,
        }
    }
}
