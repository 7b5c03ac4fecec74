//! Lays out a distant game: board, seats, controls and questions.

use super::super::to_app;
use super::sharing::Errand;
use super::{Action, Confirmation, OnlineGameScreen};
use crate::app::kit::widgets::{game_title, is_local, portrait_name};
use crate::app::kit::{Layout, Route, Ui};
use crate::app::table::{Player, Scene, Sitter};
use crate::online::Action::{Agree, Ask, Decline, Resign};
use crate::online::Proposal;
use crate::progress::Likeness;
use crate::shell::Command;
use crate::view::Control;

impl OnlineGameScreen {
    pub(super) fn layout(&self, ui: &mut Ui<Action>) -> Layout {
        let mut scene = Scene::of_live_game(&self.table, self.players(), self.game(), ui.cx);
        scene.far = self.friend();
        // A child's own animal sits there in what it wears.
        let own = self
            .saved
            .own_portrait()
            .map(|it| Likeness::Portrait(it).art());
        if let Some(art) = own.filter(|art| *art != ui.cx.profile().animal.art()) {
            scene.near.sitter = Sitter::Picture(art);
        }
        scene.mover.take_if(|_| self.is_over());
        let mut table = scene.draw(ui, self.table.prompt(self));
        table.controls = match self.saved.is_by_link() {
            true => self.link_controls(ui),
            false => self.relay_controls(ui),
        };
        self.table.finish_controls(&mut table, ui);
        let tools = self.tools(ui);
        self.advise(ui);
        match (self.confirming, self.room.asked_by(self.you.other())) {
            _ if self.sync.is_forked() => ask_about_fork(ui),
            (Some(confirming), _) => self.make_sure(ui, confirming),
            (None, Some(proposal)) if !self.table.board.is_moving() => self.pass_on(ui, proposal),
            _ => {}
        }
        Layout::table("online-game", game_title(self.saved.friend()), table).with_tools(tools)
    }

    fn tools(&self, ui: &mut Ui<Action>) -> Vec<Control> {
        // Until the first link has been answered, there is nobody to give the game up to.
        let is_alone = self.room.portrait(self.you.other()).is_none()
            && self.saved.is_by_link()
            && self.game().moves().len() < 2;
        let (id, art, label, confirming) = match self.is_over() || is_alone {
            true => (
                "put-away",
                "delete",
                "online-put-away",
                Confirmation::PutAway,
            ),
            false => ("resign", "resign", "online-resign", Confirmation::Resign),
        };
        let options = Route::GameOptions(self.sync.invite);
        let mut tools = vec![ui.link("more", "more", "online-more", options)];
        // The move that ended the game would be put away with it, and never reach the friend.
        if !(self.is_over() && self.saved.has_move_to_send()) {
            tools.push(ui.control(id, art, label, Action::AskToConfirm(confirming)));
        }
        tools
    }

    fn advise(&self, ui: &mut Ui<Action>) {
        let is_on_computer =
            ui.cx.device.web_app.is_none() && ui.cx.edition.site.as_deref().is_some_and(is_local);
        if self.arrival.stray_link.is_some() && !self.saved.owes_link() {
            ui.advise("notice-to-app");
        } else if self.saved.is_by_link() && is_on_computer {
            ui.advise("notice-local-link");
        }
    }

    fn relay_controls(&self, ui: &mut Ui<Action>) -> Vec<Control> {
        let mut controls = Vec::new();
        if self.room.asked_by(self.you).is_some() {
            let withdraw = Action::Perform(Decline);
            controls.push(ui.control("withdraw", "cross", "online-withdraw", withdraw));
        } else {
            if self.room.resigned().is_none() && !self.has_friend_left() {
                controls.push(undo(ui, self.room.may_ask(self.you, Proposal::Undo)));
            }
            controls.extend(self.kindness(ui));
            controls.extend(self.after_round(ui));
        }
        let awaits_friend =
            self.room.is_turn_of(self.you.other()) || self.room.asked_by(self.you).is_some();
        let is_cut_off = self.sync.failure().is_some() && self.saved.can_go_by_link();
        if is_cut_off && ui.cx.edition.site.is_some() {
            let ask = Action::AskToConfirm(Confirmation::GoByLink);
            controls.push(ui.control("by-link", "by-link", "lobby-by-link", ask));
        } else if awaits_friend {
            controls.push(self.errand(Errand::Nudge, ui));
        }
        controls
    }

    fn link_controls(&self, ui: &mut Ui<Action>) -> Vec<Control> {
        let stray = self.arrival.stray_link.clone();
        let mut controls = Vec::from_iter(stray.map(|link| to_app::control(link, ui)));
        if self.saved.owes_link() {
            controls = vec![undo(ui, self.saved.can_take_back())];
            controls.extend(self.kindness(ui));
            let is_ready = !self.table.board.is_moving();
            controls.push(self.errand(Errand::Send, ui).primary().pointed_if(is_ready));
        } else if self.room.is_turn_of(self.you) {
            controls.push(undo(
                ui,
                self.table.board.is_open() && !self.table.board.is_untouched(),
            ));
            controls.extend(self.kindness(ui));
        } else if self.room.is_over() && self.room.asked_by(self.you).is_none() {
            // Whoever ended the round may have to send that again.
            let has_ended_it = match self.room.resigned() {
                Some(seat) => seat == self.you,
                None => self.room.has_just_moved(self.you),
            };
            controls.extend(has_ended_it.then(|| self.errand(Errand::Send, ui)));
            controls.extend(self.after_round(ui));
        } else {
            controls.extend([Errand::Send, Errand::Copy].map(|errand| self.errand(errand, ui)));
            controls.push(ui.device_control("paste", "paste", "link-paste", Command::Paste));
        }
        controls
    }

    /// It shows the picture that has been chosen.
    fn kindness(&self, ui: &mut Ui<Action>) -> Option<Control> {
        (self.has_kind_pictures && self.saved.can_send_kindness()).then(|| {
            let chosen = self.saved.kindness();
            let art = chosen.map_or("kindness", |kindness| kindness.name());
            let control = ui.link(
                "kindness",
                art,
                "kindness",
                Route::Kindness(self.sync.invite),
            );
            control.chosen_if(chosen.is_some())
        })
    }

    fn after_round(&self, ui: &mut Ui<Action>) -> Vec<Control> {
        let mut controls = Vec::new();
        // A review searches the whole game, which a public relay can't do for every visitor.
        if self.is_over() && self.game().moves().len() > 1 && !ui.cx.edition.online_only {
            controls.push(ui.control("review", "review", "review", Action::Review));
        }
        if self.is_over() && self.has_friend_left() {
            let done = ui.control("done", "tick", "online-done", Action::PutAway);
            controls.push(done.primary().pointed_if(true));
        } else if self.is_over() {
            let ask = Action::Perform(Ask(Proposal::Rematch));
            let rematch = ui.control("rematch", "rematch", "again", ask);
            controls.push(rematch.suggested());
        }
        controls
    }

    /// Puts the friend's request to the player.
    fn pass_on(&self, ui: &mut Ui<Action>, proposal: Proposal) {
        let (art, title, text) = match proposal {
            Proposal::Undo => ("undo", "online-undo-title", "online-undo-text".into()),
            // The question covers the prompt, perhaps before the player has heard how it ended.
            Proposal::Rematch => {
                let text = self.result().then("online-rematch-text");
                ("rematch", "online-rematch-title", text)
            }
        };
        let decline = Action::Perform(Decline);
        let answers = vec![
            ui.control(
                "yes",
                "tick",
                "online-yes",
                Action::Perform(Agree(proposal)),
            )
            .primary(),
            ui.control("no", "cross", "online-no", decline.clone()),
        ];
        ui.ask(art, title, text, answers, decline);
    }

    /// A portrait stays in its seat whatever happens, and the name says what has.
    fn friend(&self) -> Player {
        let absence = if self.has_friend_left() {
            Some(("friend-away", "online-seat-left"))
        } else if self.sync.failure().is_some() {
            Some(("offline", "online-seat-offline"))
        } else {
            (self.sync.is_friend_away()).then_some(("friend-away", "online-seat-away"))
        };
        let friend = self.saved.friend();
        let (art, name) = match (friend, absence) {
            (Likeness::Portrait(portrait), None) => (friend.art(), portrait_name(portrait)),
            (Likeness::Portrait(_), Some((_, name))) => (friend.art(), name.into()),
            (Likeness::Mascot(_), None) => (friend.art(), "online-seat-friend".into()),
            (Likeness::Mascot(_), Some((art, name))) => (art.into(), name.into()),
        };
        let sitter = Sitter::Picture(art);
        Player { sitter, name }
    }

    fn make_sure(&self, ui: &mut Ui<Action>, confirming: Confirmation) {
        let (art, name, action) = match confirming {
            Confirmation::Resign => ("resign", "online-resign", Action::Perform(Resign)),
            Confirmation::PutAway => ("delete", "online-put-away", Action::PutAway),
            Confirmation::GoByLink => ("by-link", "link-go-on", Action::GoByLink),
        };
        let answers = vec![
            ui.control("keep", "play", format!("{name}-keep"), Action::Keep)
                .primary(),
            ui.control("confirm", art, name, action),
        ];
        let text = match confirming {
            Confirmation::PutAway if self.saved.is_by_link() => "link-put-away-text".into(),
            _ => format!("{name}-text"),
        };
        ui.ask(art, format!("{name}-title"), text, answers, Action::Keep);
    }
}

fn undo(ui: &mut Ui<Action>, is_possible: bool) -> Control {
    (ui.control("undo", "undo", "undo", Action::Undo)).faded_if(!is_possible)
}

fn ask_about_fork(ui: &mut Ui<Action>) {
    let answers = vec![
        ui.control("play-on", "play", "online-fork-follow", Action::FollowFork)
            .primary(),
        ui.control("not-now", "cross", "online-fork-wait", Action::Close),
    ];
    let (title, text) = ("online-fork-title", "online-fork-text");
    ui.ask("notice", title, text, answers, Action::Close);
}
