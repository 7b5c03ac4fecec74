//! The board of a distant game, by relay or by link. It follows the saved room, a move at a time.

mod prompt;
mod sharing;
mod view;

use std::mem;

use crate::app::kit::relay::{GameSync, SyncMode, change_game};
use crate::app::kit::stage::Look;
use crate::app::kit::{
    Arrival, Context, Controller, FinishedGame, Layout, Message, Route, Seating, Signal, Ui,
};
use crate::app::table::{BoardEvent, Players, Table, Triumph, award_stickers};
use crate::feats::Sticker;
use crate::online::{self, Kindness, Proposal, Room, Seat, Token};
use crate::progress::{Bookmark, OnlineGame};
use crate::rules::{Game, Outcome, Side};
use sharing::Errand;

pub struct OnlineGameScreen {
    sync: GameSync,
    you: Seat,
    /// The game as it was saved when the board last followed it.
    saved: OnlineGame,
    /// The room as it will be once the outbox has arrived. It stands still while a piece moves.
    room: Room,
    table: Table,
    confirming: Option<Confirmation>,
    /// The rarest sticker that the round's last move won.
    sticker: Option<Sticker>,
    /// The friend's last move has yet to be seen through, on this visit.
    replays: bool,
    has_kind_pictures: bool,
    arrival: Arrival,
    /// What to do on coming back from the gate, if it has been passed.
    after_gate: Option<Errand>,
}

/// A step that can't be undone, and so is asked about first.
#[derive(Clone, Copy)]
pub enum Confirmation {
    Resign,
    PutAway,
    GoByLink,
}

#[derive(Clone)]
pub enum Action {
    Undo,
    Perform(online::Action),
    AskToConfirm(Confirmation),
    Keep,
    Review,
    PutAway,
    FollowFork,
    GoByLink,
    AskGrownUp(Errand),
    Shared,
    Close,
}

impl OnlineGameScreen {
    /// Nothing, until both players are seated.
    pub fn of(game: &OnlineGame) -> Option<Self> {
        let room = game.expected().filter(Room::has_guest)?;
        let (you, _) = game.booking();
        Some(Self {
            sync: GameSync::new(game.invite, SyncMode::AtBoard),
            you,
            saved: game.clone(),
            table: table_for(&room, you),
            // A player who comes back after days is shown what the friend did.
            replays: room.is_turn_of(you) && room.has_just_moved(you.other()),
            room,
            confirming: None,
            sticker: None,
            has_kind_pictures: false,
            arrival: Arrival::default(),
            after_gate: None,
        })
    }

    /// The same, for when one of the game's links has just been opened.
    pub fn after(self, arrival: Arrival) -> Self {
        let has_friend_ended_it = self.game().outcome().is_some()
            && self.room.has_just_moved(self.you.other())
            && self.room.asked_by(self.you.other()).is_none();
        Self {
            replays: self.replays || arrival.is_fresh && has_friend_ended_it,
            arrival,
            ..self
        }
    }

    fn game(&self) -> &Game {
        self.room.game()
    }

    fn side(&self) -> Side {
        self.room.side(self.you)
    }

    fn players(&self) -> Players {
        Players {
            seating: self.table.board.seating(),
            rival: None,
        }
    }

    fn award_stickers(&mut self, cx: &mut Context) {
        let child = cx.profile().animal;
        let won = award_stickers(child, self.room.game(), self.players(), cx);
        self.sticker = won.last().copied();
        self.table.note_stickers(won);
    }

    fn has_friend_left(&self) -> bool {
        self.room.has_left(self.you.other())
    }

    /// Whether the round has ended, and the board has shown it.
    fn is_over(&self) -> bool {
        self.room.is_over() && !self.table.board.is_moving()
    }

    fn has_won(&self) -> bool {
        match self.game().outcome() {
            Some(Outcome::Win { winner, .. }) => winner == self.side(),
            _ => self.room.resigned() == Some(self.you.other()),
        }
    }

    fn expected(&self, cx: &Context) -> Option<Room> {
        cx.profile().online_game(self.sync.invite)?.expected()
    }

    fn perform(&mut self, action: online::Action, cx: &mut Context) {
        self.sync.perform(action, cx);
        self.follow(cx);
    }

    fn change(&mut self, change: impl FnOnce(&mut OnlineGame), cx: &mut Context) {
        change_game(self.sync.invite, cx, change);
        self.follow(cx);
    }

    /// Brings the board up to the save, once it is free.
    fn follow(&mut self, cx: &mut Context) {
        if let Some(saved) = cx.profile().online_game(self.sync.invite) {
            self.saved.clone_from(saved);
        }
        if self.table.board.is_moving() {
            return;
        }
        if let Some(next) = self.expected(cx).filter(|next| *next != self.room) {
            let before = mem::replace(&mut self.room, next);
            self.show_change(&before, cx);
            if !self.room.is_level_with(&before) {
                self.table.set_aside(self.news_since(&before));
            }
            if (self.game(), self.room.resigned()) != (before.game(), before.resigned()) {
                self.award_stickers(cx);
            }
        }
        if self.room.is_turn_of(self.you) && !self.table.board.is_moving() {
            self.table.board.open();
        }
    }

    fn show_change(&mut self, before: &Room, cx: &mut Context) {
        let (old, new) = (before.game().moves(), self.room.game().moves());
        if before.round() != self.room.round() {
            self.table = table_for(&self.room, self.you);
            self.confirming = None;
        } else if new.len() > old.len() {
            self.show_last_move(cx);
        } else if old != new || before.resigned() != self.room.resigned() {
            self.table.set(self.room.game(), cx);
            self.conclude(before.is_over(), cx);
        }
    }

    fn show_last_move(&mut self, cx: &mut Context) {
        if let Some((&last, earlier)) = self.room.game().moves().split_last() {
            let position = self.room.game().position_at(earlier.len());
            self.table.board.set(position, None);
            self.table.board.show(last, cx);
        }
    }

    /// What became of the player's request or move, if the board alone would not say.
    fn news_since(&self, before: &Room) -> Option<&'static str> {
        let (old, new) = (before.game().moves(), self.game().moves());
        let is_same_round =
            (self.room.round(), self.room.resigned()) == (before.round(), before.resigned());
        let is_answered = self.room.asked_by(self.you).is_none() && !self.saved.is_by_link();
        if !is_same_round || self.has_friend_left() || !is_answered {
            return None;
        }
        let was_heard = self.room.action_count(self.you) >= before.action_count(self.you);
        let has_played_on = new.len() > old.len();
        match before.asked_by(self.you) {
            None => None,
            Some(_) if has_played_on && self.room.is_over() => None,
            Some(_) if has_played_on => Some("online-undo-crossed"),
            // The friend asked at the same moment, and their question comes up instead.
            Some(_) if !was_heard => None,
            Some(Proposal::Undo) if new.len() < old.len() => Some("online-undo-granted"),
            Some(Proposal::Undo) => Some("online-undo-declined"),
            Some(Proposal::Rematch) => Some("online-rematch-declined"),
        }
    }

    /// The kind picture that came with the friend's last move.
    fn received(&self) -> Option<Kindness> {
        (self.room.kindness_from(self.you.other())).filter(|_| self.has_kind_pictures)
    }

    /// Marks the end of a round, if it has just come.
    fn conclude(&mut self, was_over: bool, cx: &mut Context) {
        if self.is_over() && !was_over {
            self.confirming = None;
            let won = self.has_won().then(|| Triumph {
                how: Message::new("crown", self.why()),
                winner: Look::child(cx.profile()),
                trophy: "crown".into(),
                prizes: Vec::new(),
            });
            let told = match won {
                Some(_) => Message::new("crown", "online-won"),
                None => self.ending(),
            };
            self.table.celebrate_ending(told, won, cx);
        }
    }

    fn undo(&mut self, cx: &mut Context) {
        if self.table.board.take_back(cx) {
            return;
        }
        let room = self.expected(cx);
        if self.saved.can_take_back() {
            // The move may still be on its way, and the board follows nothing until it is still.
            self.table.set(self.room.game(), cx);
            self.change(OnlineGame::take_back, cx);
        } else if self.saved.is_by_link() {
            self.table.decline("link-no-undo", cx);
        } else if room.is_some_and(|room| room.may_ask(self.you, Proposal::Undo)) {
            self.perform(online::Action::Ask(Proposal::Undo), cx);
        } else {
            self.table.decline("aside-no-undo", cx);
        }
    }
}

/// Blue starts every round, and each player sits at the bottom of their own screen.
pub fn seating(room: &Room, you: Seat) -> Seating {
    Seating {
        bottom: room.side(you),
        blue: Side::First,
    }
}

fn table_for(room: &Room, you: Seat) -> Table {
    Table::new(room.game().position(), seating(room, you))
}

impl Controller for OnlineGameScreen {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) -> Layout {
        self.layout(ui)
    }

    fn enter(&mut self, cx: &mut Context) {
        self.has_kind_pictures = !cx.settings().no_kind_pictures;
        if !self.has_kind_pictures && self.saved.kindness().is_some() {
            change_game(self.sync.invite, cx, |game| game.set_kindness(None));
        }
        let Some(saved) = cx.profile().online_game(self.sync.invite) else {
            return cx.navigator.close();
        };
        let just_chosen = saved
            .kindness()
            .filter(|&it| Some(it) != self.saved.kindness());
        let room = saved.expected().unwrap_or_else(|| self.room.clone());
        if saved.is_by_link() && room.game() != self.game() {
            // Another version of the game has been chosen.
            (self.table, self.room) = (table_for(&room, self.you), room);
            self.replays = self.room.has_just_moved(self.you.other());
        }
        self.table.resume(self.room.game(), cx);
        // The game may have ended while its board was closed.
        self.award_stickers(cx);
        self.follow(cx);
        self.replays &= self.room.has_just_moved(self.you.other());
        if self.replays {
            self.show_last_move(cx);
        } else if self.room.resigned().is_some() && mem::take(&mut self.arrival.is_fresh) {
            self.conclude(self.room.asked_by(self.you.other()).is_some(), cx);
        }
        if let Some(kindness) = just_chosen {
            self.table.greet(kindness, cx);
            self.table.set_aside(Some(prompt::on_choosing(kindness)));
        }
        self.sync.start(cx);
        self.finish_errand(cx);
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        // The news that a link was copied comes just before `Shared`.
        if !matches!(action, Action::Shared) {
            self.table.set_aside(None);
        }
        self.confirming = None;
        self.arrival.news = None;
        match action {
            Action::Undo => self.undo(cx),
            Action::Perform(action) => {
                self.perform(action, cx);
                // Withdrawing a request is not the friend's answer to it.
                self.table.set_aside(None);
            }
            Action::AskToConfirm(confirming) => self.confirming = Some(confirming),
            Action::Keep => {}
            Action::Review => {
                let (game, seating) = (self.game().clone(), self.table.board.seating());
                cx.navigator
                    .open(Route::Review(FinishedGame::new(game, seating, None)));
            }
            Action::PutAway => {
                cx.save_mut().leave_online_game(self.sync.invite);
                cx.navigator.close();
            }
            Action::FollowFork => {
                self.sync.follow_fork(cx);
                if let Some(room) = self.expected(cx) {
                    self.table = table_for(&room, self.you);
                    self.table.set_aside(Some("online-gone-back"));
                    self.room = room;
                }
                self.sticker = None;
                self.follow(cx);
            }
            Action::GoByLink => {
                self.sync.stop(cx);
                self.change(OnlineGame::go_by_link, cx);
                self.sync.start(cx);
                self.arrival.news = Some("link-from-now");
            }
            Action::AskGrownUp(errand) => self.ask_grown_up(errand, cx),
            Action::Shared => self.note_shared(cx),
            Action::Close => cx.navigator.close(),
        }
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) {
        let aside = self.table.aside();
        match self.table.hear(&signal, cx) {
            Some(BoardEvent::Entered(play)) => {
                let action = online::Action::Move(play.to_string());
                self.sync.perform(action, cx);
                // The board is showing this move already.
                if let Some(room) = self.expected(cx) {
                    self.room = room;
                }
                self.arrival = Arrival::default();
                self.follow(cx);
                self.award_stickers(cx);
                self.table.applaud(self.room.game(), self.sticker, cx);
            }
            Some(BoardEvent::Landed(_)) => {
                // News that came with the friend's move is still to be read.
                self.table.set_aside(aside);
                self.replays = false;
                self.conclude(false, cx);
                if let Some(kindness) = self.received() {
                    self.table.greet(kindness, cx);
                }
            }
            None => {}
        }
        if let Signal::Copied { ok } = signal {
            self.note_copied(ok, cx);
        }
        self.sync.hear(&signal, cx);
        let invite = self.sync.invite;
        match self.sync.closed() {
            Some(why) => cx.navigator.replace(Route::NoGame(invite, why)),
            None if matches!(signal, Signal::Board(_)) => {}
            None => self.follow(cx),
        }
    }

    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::Online(self.sync.invite))
    }

    fn keeps_in_step(&self, invite: Token) -> bool {
        invite == self.sync.invite
    }
}
