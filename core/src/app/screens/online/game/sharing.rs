//! The controls that hand a link to the device. The first use in a sitting goes through the gate.

use super::super::{game_link, invite_link};
use super::{Action, OnlineGameScreen};
use crate::app::kit::{Context, Navigation, Route, Ui};
use crate::progress::OnlineGame;
use crate::shell::Command;
use crate::text::phrase;
use crate::view::Control;

#[derive(Clone, Copy)]
pub enum Errand {
    /// Offers the share sheet the game's link.
    Send,
    Copy,
    /// Offers the share sheet the invite, which leads a relay's player back to their seat.
    Nudge,
}

impl OnlineGameScreen {
    pub(super) fn errand(&self, errand: Errand, ui: &mut Ui<Action>) -> Control {
        let (id, art, label) = match errand {
            Errand::Send if self.saved.owes_link() => ("send-move", "share", "link-send"),
            Errand::Send => ("send-move", "share", "link-send-again"),
            Errand::Copy => ("copy", "copy", "waiting-copy"),
            Errand::Nudge => ("nudge", "nudge", "online-nudge"),
        };
        match ui.cx.gate.allows_sharing(self.sync.invite) {
            true => ui.device_action(id, art, label, self.command(errand, ui.cx), Action::Shared),
            false => ui.control(id, art, label, Action::AskGrownUp(errand)),
        }
    }

    pub(super) fn ask_grown_up(&mut self, errand: Errand, cx: &mut Context) {
        self.after_gate = Some(errand);
        let allow = Navigation::AllowSharing(self.sync.invite);
        cx.navigator.open(Route::Gate(vec![allow]));
    }

    /// Does what the gate was asked for, so that it takes no second tap.
    pub(super) fn finish_errand(&mut self, cx: &mut Context) {
        let is_allowed = cx.gate.allows_sharing(self.sync.invite);
        if let Some(errand) = self.after_gate.take().filter(|_| is_allowed) {
            let command = self.command(errand, cx);
            cx.effects.command(command);
            self.note_shared(cx);
            if matches!(errand, Errand::Copy) {
                self.note_copied(true, cx);
            }
        }
    }

    pub(super) fn note_shared(&mut self, cx: &mut Context) {
        if self.saved.is_by_link() {
            self.change(OnlineGame::note_link_sent, cx);
        }
    }

    /// A browser that has no share sheet copies instead. If it can't, the link is shown.
    pub(super) fn note_copied(&mut self, is_copied: bool, cx: &mut Context) {
        let invite = self.sync.invite;
        match (is_copied, self.saved.is_by_link()) {
            (true, _) => self.table.set_aside(Some("waiting-copied")),
            (false, true) if cx.gate.allows_sharing(invite) => {
                self.table.set_aside(None);
                cx.navigator.open(Route::ShowLink(invite));
            }
            (false, _) => self.table.set_aside(Some("online-not-copied")),
        }
    }

    fn command(&self, errand: Errand, cx: &Context) -> Command {
        let (message, link) = match errand {
            Errand::Copy => {
                let text = game_link(&self.saved.link(), cx);
                return Command::Copy { text };
            }
            Errand::Send => ("link-message", game_link(&self.saved.link(), cx)),
            Errand::Nudge => (
                "online-nudge-message",
                invite_link(self.sync.invite, None, cx),
            ),
        };
        let text = cx.words(phrase!(message, link = link));
        Command::Share { text }
    }
}
