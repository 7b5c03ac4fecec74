//! What a stop says: its task, what came of a try, and its praise.

use super::StopScreen;
use super::round::Round;
use crate::app::kit::Message;
use crate::app::kit::widgets::Face;
use crate::app::table::Prompter;
use crate::course::{Aim, LEARNER, Slip};
use crate::progress::StopResult;
use crate::rules::Move;
use crate::text::{Phrase, phrase};

impl StopScreen {
    fn says(&self, part: &str) -> Phrase {
        self.stop.sentence(self.board.index, part)
    }

    pub(super) fn why(&self, slip: Slip) -> Message {
        let text = match slip {
            Slip::Missed => self.says("slip"),
            Slip::WinLost => "slip-win-lost".into(),
            Slip::DrawLost => phrase!("slip-draw-lost", who = self.stop.host_name()),
            Slip::WentRound => "slip-went-round".into(),
        };
        Message::new(self.face(Face::Waiting), text)
    }

    pub(super) fn praise(&self) -> Phrase {
        match self.result {
            _ if !(self.is_check() && self.is_on_last_board()) => self.says("done"),
            StopResult::FirstTry => phrase!("check-passed", land = self.stop.land().name()),
            StopResult::WithSlips => "check-slipped".into(),
            StopResult::WithHelp | StopResult::HandCame => "check-helped".into(),
        }
    }

    /// What is asked of the child now.
    fn request(&self, guidance: Message) -> Message {
        let says = |text| Message::new(guidance.art.clone(), text);
        let board = &self.tries.table.board;
        let moves_to_last = match &self.board.turn.round {
            Round::Contest(contest) => contest.moves_to_last().filter(|&count| count > 0),
            Round::Attempt(_) => None,
        };
        let has_moved = self.tries.moves_used() > 0;
        match moves_to_last {
            _ if board.is_untouched() && (!has_moved || self.tries.is_retry()) => {
                says(self.says("task"))
            }
            _ if has_moved && board.is_jump_due() => guidance,
            Some(count) if has_moved => says(phrase!("stop-moves-left", count = count)),
            // Coming back to the task from another message is no reason to say it again.
            _ => says(self.says("task")).silent(),
        }
    }
}

impl Prompter for StopScreen {
    fn picture(&self) -> String {
        self.stop.art().into()
    }

    fn while_closed(&self) -> Message {
        let art = self.picture();
        let is_hosts_turn = self.tries.table.board.position().turn() != LEARNER;
        match self.tries.moves_used() {
            _ if self.tries.is_done() => {
                Message::new(self.face(Face::Pleased), self.praise()).silent()
            }
            0 => Message::new(art, self.says("task")),
            _ if is_hosts_turn => {
                let moving = phrase!("turn-moving", who = self.stop.host_name());
                Message::new(self.face(Face::Thinking), moving).silent()
            }
            _ => Message::new(art, "turn-stepping").silent(),
        }
    }

    fn before_first_tap(&self, guidance: Message) -> Message {
        self.request(guidance)
    }

    /// The first steps are about the dots, and a lifted piece no longer glows as a task may say.
    fn with_piece_lifted(&self, guidance: Message) -> Message {
        match self.exercise().aim() {
            Some(Aim::AnyMoves | Aim::Reach(_) | Aim::Take(1)) => guidance,
            _ => self.request(guidance),
        }
    }

    fn pointed_move(&self) -> Option<Move> {
        self.advised_move()
    }
}
