//! The way in to every online game: it shows the link and waits until both seats are taken.

use super::invite_link;
use crate::app::kit::relay::{GameSync, SyncMode};
use crate::app::kit::widgets::{LinkPanel, game_title, is_local};
use crate::app::kit::{Context, Controller, Layout, Navigation, Route, Signal, Ui, Voice};
use crate::description::{PageBlock, Prompt};
use crate::online::{self, Token};
use crate::progress::{Bookmark, Likeness, OnlineGame, SeatStatus};
use crate::text::phrase;
use crate::view::Control;

pub struct WaitingScreen {
    sync: GameSync,
    /// A grown-up has passed the gate on this visit.
    shows_link: bool,
    panel: LinkPanel,
    asking_to_cancel: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    ShowLink,
    AskToCancel,
    KeepWaiting,
    Cancel,
}

impl WaitingScreen {
    pub fn new(invite: Token) -> Self {
        Self {
            sync: GameSync::new(invite, SyncMode::AtBoard),
            shows_link: false,
            panel: LinkPanel::default(),
            asking_to_cancel: false,
        }
    }

    /// For use behind the gate only.
    pub fn with_link(invite: Token) -> Self {
        Self {
            shows_link: true,
            ..Self::new(invite)
        }
    }

    /// Moves on if there is nothing left to wait for, and returns whether it did.
    fn move_on(&self, cx: &mut Context) -> bool {
        let invite = self.sync.invite;
        match (self.sync.closed(), cx.profile().online_game(invite)) {
            (Some(why), _) => cx.navigator.replace(Route::NoGame(invite, why)),
            (None, None) => cx.navigator.close(),
            (None, Some(game)) if game.expected().is_some_and(|room| room.has_guest()) => {
                cx.navigator.replace(Route::OnlineGame(invite))
            }
            (None, Some(_)) => return false,
        }
        true
    }

    fn prompt(&self, ui: &mut Ui<Action>, game: Option<&OnlineGame>) -> Prompt {
        if let Some((art, text)) = self.panel.news().filter(|_| self.sync.failure().is_none()) {
            return ui.prompt(art, text);
        }
        let standing = game.map(|game| &game.standing);
        let mascot = friend_in(game).art();
        let (voice, art, text) = match (self.sync.failure(), standing) {
            (Some(failure), _) => (Voice::Always, "offline", failure.message()),
            (_, Some(SeatStatus::Creating(_))) => (Voice::Silent, "invite", "waiting-creating"),
            (_, Some(SeatStatus::Joining(_))) => (Voice::Silent, "invite", "waiting-joining"),
            _ if self.shows_link => (Voice::Always, mascot.as_str(), "waiting-send"),
            _ => (Voice::Always, mascot.as_str(), "waiting-for-friend"),
        };
        ui.prompt_with(voice, art, text)
    }

    fn link_blocks(&self, ui: &mut Ui<Action>) -> Vec<PageBlock> {
        let link = invite_link(self.sync.invite, None, ui.cx);
        let text = ui.words(if is_local(&link) {
            "waiting-local"
        } else {
            "waiting-scan"
        });
        let message = ui.words(phrase!("waiting-message", link = link.clone()));
        let mut blocks = self.panel.blocks(&link, message, ui);
        blocks.push(PageBlock::Paragraph { text });
        blocks
    }

    fn cancel_tool(&self, ui: &mut Ui<Action>) -> Control {
        if self.asking_to_cancel {
            let keep = Action::KeepWaiting;
            let answers = vec![
                ui.control("keep-waiting", "friend-waiting", "waiting-keep", keep)
                    .primary(),
                ui.control("cancel-invite", "delete", "waiting-cancel", Action::Cancel),
            ];
            let (title, text) = ("waiting-cancel-title", "waiting-cancel-text");
            ui.ask("delete", title, text, answers, keep);
        }
        ui.control("cancel", "delete", "waiting-cancel", Action::AskToCancel)
    }
}

impl Controller for WaitingScreen {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) -> Layout {
        let game = ui.cx.profile().online_game(self.sync.invite);
        let standing = game.map(|game| &game.standing);
        let is_seated = matches!(standing, Some(SeatStatus::Seated { .. }));
        let prompt = self.prompt(ui, game);
        let mut blocks = vec![PageBlock::Bubble { prompt }];
        if is_seated && self.shows_link {
            blocks.extend(self.link_blocks(ui));
        } else {
            let picture = ui.picture("friend-waiting", "waiting-picture");
            blocks.insert(0, PageBlock::Illustration { picture });
            if is_seated {
                let show = ui.control("show-link", "grown-ups", "waiting-show", Action::ShowLink);
                let controls = vec![show];
                blocks.push(PageBlock::Controls { controls });
            }
        }
        let is_joining = matches!(standing, Some(SeatStatus::Joining(_)));
        let id = if is_seated { "waiting" } else { "connecting" };
        let title = game_title(friend_in(game));
        let cancel = (!is_joining).then(|| self.cancel_tool(ui));
        Layout::page(id, title, blocks).with_tools(cancel)
    }

    fn enter(&mut self, cx: &mut Context) {
        if !self.move_on(cx) {
            self.sync.start(cx);
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let invite = self.sync.invite;
        self.panel.forget_news();
        self.asking_to_cancel = matches!(action, Action::AskToCancel);
        match action {
            Action::ShowLink => {
                let link = Navigation::Open(Route::InviteLink(invite));
                cx.navigator
                    .open(Route::Gate(vec![Navigation::Close, link]));
            }
            Action::AskToCancel | Action::KeepWaiting => {}
            Action::Cancel => {
                let game = cx.profile().online_game(invite);
                match game.and_then(|game| game.expected()) {
                    Some(_) => self.sync.perform(online::Action::Resign, cx),
                    None => cx.save_mut().leave_online_game(invite),
                }
                cx.navigator.close();
            }
        }
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) {
        self.panel.hear(&signal);
        self.sync.hear(&signal, cx);
        if self.move_on(cx) && self.sync.closed().is_none() {
            cx.sound("crown");
        }
    }

    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::Online(self.sync.invite))
    }

    fn keeps_in_step(&self, invite: Token) -> bool {
        invite == self.sync.invite
    }
}

fn friend_in(game: Option<&OnlineGame>) -> Likeness {
    game.map_or(Likeness::Mascot(Default::default()), OnlineGame::friend)
}
