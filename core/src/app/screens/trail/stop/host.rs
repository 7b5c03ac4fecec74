//! The land's host at a stop: how it reacts to what the child has done, and the cheer for a board.

use super::StopScreen;
use crate::app::kit::stage::Look;
use crate::app::kit::widgets::Face;
use crate::app::kit::{Context, Message};
use crate::app::table::{Cue, Pose, TryStage, board_done, stop_done};
use crate::course::{Aim, Challenge, ContestGoal, LEARNER};
use crate::progress::StopResult;
use crate::rules::Move;
use crate::text::Phrase;

impl StopScreen {
    /// How the host stands when it is not reacting to anything.
    pub(super) fn usual_pose(&self) -> Pose {
        match self.tries.stage() {
            TryStage::Done => Pose::Pleased,
            TryStage::LeadIn(_) | TryStage::Judging => Pose::Thinking,
            _ => Pose::Watching,
        }
    }

    pub(super) fn face(&self, face: Face) -> String {
        face.of(self.stop.land().host())
    }

    /// The child's move is on its way.
    pub(super) fn see_try(&mut self, play: Move, cx: &mut Context) {
        if play.is_jump() || play.crowns() {
            self.host.perform(Some(Pose::Surprised), None, cx);
        }
    }

    /// What the host says of its own answer to a wrong try. Once for a board is enough.
    pub(super) fn line_for_reply(&mut self, sequel: &[Move], cx: &Context) -> Option<Phrase> {
        let cue = match sequel.first()? {
            _ if std::mem::replace(&mut self.board.has_slipped, true) => return None,
            reply if reply.captures() > 1 => Cue::MyChain,
            reply if reply.is_jump() => Cue::MyJump,
            reply if reply.crowns() => Cue::MyKing,
            _ => return None,
        };
        Some(self.line(cue, cx))
    }

    /// A board is done. After the last, the whole stop is celebrated.
    pub(super) fn cheer(&mut self, cx: &mut Context) {
        let praise = Message::new(self.face(Face::Pleased), self.praise());
        let has_ribbon =
            self.is_on_last_board() && (!self.is_check() || self.result == StopResult::FirstTry);
        let deed = self.deed().filter(|_| !self.is_on_last_board());
        let line = deed.map(|cue| self.line(cue, cx));
        let said = line.iter().cloned().fold(praise.clone(), Message::after);
        self.host.perform(Some(Pose::Pleased), line.as_ref(), cx);

        let mut moments = vec![board_done(self.tries.table.board.focus(), said)];
        if has_ribbon {
            // The praise has been heard. It stays to be read, unless that would say it again.
            let text = match (cx.device.screen_reader, self.line(Cue::StopDone, cx)) {
                (true, line) => line,
                (false, line) => praise.text.then(line),
            };
            let message = Message::new(praise.art, text).silent();
            let child = Look::child(cx.profile());
            moments.push(stop_done(child, self.stop.art(), message));
        }
        self.tries.table.celebrate(moments, cx);
    }

    /// The most striking thing that the child has done on this board. Short of a win, the host
    /// speaks at every other board, so that a stop moves along.
    fn deed(&self) -> Option<Cue> {
        use ContestGoal::{Catch, Finish, FirstCapture, FirstCrown};
        let (play, end) = (self.tries.latest_try()?, self.tries.table.board.position());
        let has_pieces = end.count(LEARNER.other()) > 0;
        Some(match self.exercise().challenge {
            Challenge::Play(Catch | Finish | FirstCapture | FirstCrown) => Cue::Beaten,
            _ if self.board.index % 2 == 1 => return None,
            Challenge::Solve(Aim::Block, _) if has_pieces => Cue::Stuck,
            Challenge::Solve(Aim::Shot { give, take }, _) if take > give => Cue::YourTrap,
            _ if play.captures() > 1 => Cue::YourChain,
            _ if play.crowns() => Cue::YourKing,
            _ if play.is_jump() => Cue::YourJump,
            _ => Cue::Solved,
        })
    }

    /// Each board and each stop goes one line further on.
    fn line(&self, cue: Cue, cx: &Context) -> Phrase {
        let turn = cx.profile().learning.finished().count() + self.board.index;
        let (name, count) = cue.lines();
        let host = self.stop.land().host();
        Phrase::from(format!(
            "{}-{name}-{}",
            host.name(),
            turn as u32 % count + 1
        ))
        .said_by(host)
    }
}
