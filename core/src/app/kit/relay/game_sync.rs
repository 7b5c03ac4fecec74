//! Keeps one saved game in step with the relay.
//!
//! What to send next follows from the save alone, and the relay ignores
//! repeats. So a lost reply, a killed app and a restarted relay all mend the
//! same way: by carrying on.
//!
//! Only a snapshot takes an action out of the outbox, by showing it done or overtaken. A refusal
//! is a reason to look, and so is an answer that lacks a move which the save has. To look is to
//! offer the saved room back, which mends a relay that has been restored or emptied. If the relay
//! won't take it, the players send their own moves again in turn. Only the player can let a move go.

use super::change_game;
use super::client::{CallFailure, CallOutcome, RelayClient};
use crate::app::kit::{Context, NoGame, Signal, Ticket};
use crate::online::api::{Act, Cause, Create, Join, Known, Snapshot, Watch};
use crate::online::{Action, StampedAction, Token};
use crate::progress::{Gap, OnlineGame, SeatStatus};
use crate::rules::Position;

/// How often a list of games is brought up to date.
const LIST_REFRESH_MS: u32 = 15_000;
/// How often it looks again with nobody touching the device, before it rests: about ten minutes.
const MOST_LOOKS_ALONE: u32 = 40;
/// Keeps a relay that answers at once, with nothing new, from being asked in a tight loop.
const POLL_GAP_MS: u32 = 250;

#[derive(Clone, Copy, PartialEq)]
pub enum SyncMode {
    /// The player is at this game: the friend sees that, and news comes at once.
    AtBoard,
    /// The game is a card in a list.
    InList,
    /// The game is out of sight, so there is nothing to watch for.
    SendOnly,
}

/// What the latest call was for.
enum Purpose {
    TakeSeat,
    Deliver(StampedAction),
    /// To offer the saved room, and see the relay's, before anything more is sent.
    Check,
    Watch,
}

pub struct GameSync {
    pub invite: Token,
    mode: SyncMode,
    client: RelayClient,
    purpose: Purpose,
    /// What the relay said last, until there is reason to doubt it.
    known: Option<Known>,
    /// How many answers in a row have not fitted the save.
    doubts: u32,
    /// False once the relay has shown that it can't be offered a room.
    can_restore: bool,
    has_unsent: bool,
    /// How many waits have run out since the device was touched.
    waits_alone: u32,
    /// The relay's game, while it and the saved one have gone different ways.
    fork: Option<Snapshot>,
    closed: Option<NoGame>,
}

impl GameSync {
    pub fn new(invite: Token, mode: SyncMode) -> Self {
        Self {
            invite,
            mode,
            client: RelayClient::default(),
            purpose: Purpose::Watch,
            known: None,
            doubts: 0,
            can_restore: true,
            has_unsent: false,
            waits_alone: 0,
            fork: None,
            closed: None,
        }
    }

    pub fn failure(&self) -> Option<CallFailure> {
        // One is routine: the friend did something first.
        let is_contradicted = self.doubts > 1;
        (self.client.failure()).or(is_contradicted.then_some(CallFailure::Contradicted))
    }

    /// Whether something that was done here has yet to be acknowledged.
    pub fn is_sending(&self) -> bool {
        self.has_unsent
    }

    /// Whether the game can go on only from the relay's board, which lacks moves that are here.
    pub fn is_forked(&self) -> bool {
        self.fork.is_some()
    }

    /// Gives up the moves that the relay's board lacks, and goes on from there.
    pub fn follow_fork(&mut self, cx: &mut Context) {
        if let Some(Snapshot { room, seal, .. }) = self.fork.take() {
            self.change(cx, |game| game.switch_to(room, seal));
            self.stop(cx);
            self.start(cx);
        }
    }

    pub fn is_friend_away(&self) -> bool {
        self.known.is_some_and(|known| !known.friend_here)
    }

    /// Why there is no game to go on with.
    pub fn closed(&self) -> Option<NoGame> {
        self.closed
    }

    /// Starts afresh, as its screen is entered.
    pub fn start(&mut self, cx: &mut Context) {
        *self = Self::new(self.invite, self.mode);
        self.proceed(cx);
    }

    pub fn stop(&mut self, cx: &mut Context) {
        self.client.stop(cx);
    }

    pub fn ticket(&self) -> Option<Ticket> {
        self.client.ticket()
    }

    /// Makes an action count on this device now, and on the relay as soon as can be.
    pub fn perform(&mut self, action: Action, cx: &mut Context) {
        let is_queued = self.change(cx, |game| game.queue(action)) == Some(true);
        let is_delivering = self.client.is_calling() && !matches!(self.purpose, Purpose::Watch);
        self.has_unsent |= is_queued;
        if is_queued && !is_delivering {
            self.proceed(cx);
        }
    }

    /// Takes every signal that its screen hears.
    pub fn hear(&mut self, signal: &Signal, cx: &mut Context) {
        let invite = self.invite;
        // Reading a snapshot has checked its moves.
        let is_sound = |Snapshot { you, room, .. }: &Snapshot, cx: &Context| {
            let game = cx.save().online_game(invite);
            game.is_some_and(|game| game.booking() == (*you, room.terms()))
        };
        match self.client.hear(signal, is_sound, cx) {
            Some(CallOutcome::Answer(snapshot)) => self.receive(snapshot, cx),
            Some(CallOutcome::Refused(cause)) => self.accept_refusal(cause, cx),
            Some(CallOutcome::Unchanged) => self.client.retry_in(POLL_GAP_MS, cx),
            Some(CallOutcome::TimeToRetry) => {
                self.waits_alone = self.waits_alone.saturating_add(1);
                if !self.may_rest() {
                    self.proceed(cx);
                }
            }
            None => {}
        }
    }

    /// Someone is there to see news, so a list that has come to rest looks again.
    pub fn note_touch(&mut self, cx: &mut Context) {
        let is_resting = self.may_rest() && self.ticket().is_none() && self.closed.is_none();
        self.waits_alone = 0;
        if is_resting {
            self.proceed(cx);
        }
    }

    /// A list that is left alone stops looking for news, but never stops sending.
    fn may_rest(&self) -> bool {
        let is_owing = self.has_unsent || matches!(self.purpose, Purpose::TakeSeat);
        self.mode == SyncMode::InList && self.waits_alone > MOST_LOOKS_ALONE && !is_owing
    }

    fn proceed(&mut self, cx: &mut Context) {
        let Some(game) = cx.save().online_game(self.invite) else {
            return;
        };
        let (invite, seat, portrait) = (game.invite, game.token, game.new_portrait);
        self.has_unsent = game.unsent().is_some();
        match (&game.standing, game.unsent().cloned()) {
            (SeatStatus::ByLink(_), _) => {}
            (&SeatStatus::Creating(terms), _) => {
                self.purpose = Purpose::TakeSeat;
                let create = Create {
                    invite,
                    seat,
                    terms,
                    portrait,
                };
                self.client.send(&create, cx);
            }
            (SeatStatus::Joining(_), _) => {
                self.purpose = Purpose::TakeSeat;
                self.client.send(
                    &Join {
                        invite,
                        seat,
                        portrait,
                    },
                    cx,
                );
            }
            _ if matches!(self.purpose, Purpose::Check) => {
                match game.restoration().filter(|_| self.can_restore) {
                    Some(restore) => self.client.send(&restore, cx),
                    None => self.client.read(&Watch { seat, known: None }, cx),
                }
            }
            (SeatStatus::Seated { room, .. }, Some(stamped)) => {
                self.deliver(seat, stamped, room.game().position(), cx)
            }
            (SeatStatus::Seated { .. }, None) if self.mode == SyncMode::SendOnly => {}
            (SeatStatus::Seated { .. }, None) => self.watch(seat, cx),
        }
    }

    fn deliver(&mut self, seat: Token, stamped: StampedAction, seen: Position, cx: &mut Context) {
        self.purpose = Purpose::Deliver(stamped.clone());
        let position = Some(seen.to_string());
        self.client.send(
            &Act {
                seat,
                stamped,
                position,
            },
            cx,
        );
    }

    fn watch(&mut self, seat: Token, cx: &mut Context) {
        self.purpose = Purpose::Watch;
        // After a failure it asks for an answer at once, to show that the line is back.
        let may_wait = self.mode == SyncMode::AtBoard && !self.client.is_failing();
        let known = self.known.filter(|_| may_wait);
        match known {
            Some(_) => self.client.long_poll(&Watch { seat, known }, cx),
            None => self.client.read(&Watch { seat, known }, cx),
        }
    }

    fn receive(&mut self, snapshot: Snapshot, cx: &mut Context) {
        let Some(game) = cx.save().online_game(self.invite) else {
            return;
        };
        let Snapshot { you, room, .. } = &snapshot;
        self.fork = None;
        match (game.gap_in(room), &self.purpose) {
            (_, Purpose::Deliver(stamped)) if !room.has_carried_out(*you, stamped) => {
                self.doubt(cx)
            }
            (Some(Gap::Resend(stamped)), Purpose::Check) => {
                self.deliver(game.token, stamped, room.game().position(), cx)
            }
            (Some(Gap::Fork), Purpose::Check) => {
                self.fork = Some(snapshot);
                self.doubt(cx);
            }
            (Some(_), Purpose::Check) => self.doubt(cx),
            (Some(_), _) => self.check(cx),
            (None, _) if room.is_cancelled() || room.has_left(*you) => {
                self.adopt(snapshot, cx);
                self.close(NoGame::Expired, cx);
            }
            (None, _) => self.believe(snapshot, cx),
        }
    }

    fn believe(&mut self, snapshot: Snapshot, cx: &mut Context) {
        let known = Some(Known {
            revision: snapshot.room.revision(),
            friend_here: snapshot.friend_here,
        });
        let is_news = std::mem::replace(&mut self.known, known) != known;
        let has_more = self.adopt(snapshot, cx);
        self.has_unsent = has_more;
        // An action that was refused, and yet still fits, leaves the doubt standing.
        if !(has_more && matches!(self.purpose, Purpose::Check)) {
            self.doubts = 0;
        }
        self.purpose = Purpose::Watch;
        match self.mode {
            _ if has_more => self.proceed(cx),
            SyncMode::AtBoard if is_news => self.proceed(cx),
            SyncMode::AtBoard => self.client.retry_in(POLL_GAP_MS, cx),
            SyncMode::InList => self.client.retry_in(LIST_REFRESH_MS, cx),
            SyncMode::SendOnly => {}
        }
    }

    /// Saves the room if it has changed, and returns whether there is more to send.
    fn adopt(&self, snapshot: Snapshot, cx: &mut Context) -> bool {
        let Some(saved) = cx.save().online_game(self.invite) else {
            return false;
        };
        let mut game = saved.clone();
        game.adopt(snapshot.room, snapshot.seal);
        let has_more = game.unsent().is_some();
        if game != *saved {
            self.change(cx, |saved| *saved = game);
        }
        has_more
    }

    fn change<T>(&self, cx: &mut Context, change: impl FnOnce(&mut OnlineGame) -> T) -> Option<T> {
        change_game(self.invite, cx, change)
    }

    /// Looks at once, unless that has been tried. Most likely the friend did something first.
    fn check(&mut self, cx: &mut Context) {
        if self.doubts > 0 {
            return self.doubt(cx);
        }
        (self.doubts, self.purpose) = (1, Purpose::Check);
        self.proceed(cx);
    }

    /// Keeps the save as it is, and looks again after a growing wait.
    fn doubt(&mut self, cx: &mut Context) {
        self.client.retry_after(self.doubts, cx);
        self.doubts = self.doubts.saturating_add(1);
        self.purpose = Purpose::Check;
    }

    fn accept_refusal(&mut self, cause: Cause, cx: &mut Context) {
        let Some(game) = cx.save().online_game(self.invite) else {
            return;
        };
        match (cause, &game.standing, &self.purpose) {
            // Nobody else can have tokens that were made here at random.
            (_, SeatStatus::Creating(_), _) => self.doubt(cx),
            (Cause::GameFull, _, Purpose::TakeSeat | Purpose::Check) => {
                self.close(NoGame::Full, cx)
            }
            (Cause::NoSuchGame, _, Purpose::TakeSeat | Purpose::Check) => {
                self.close(NoGame::Expired, cx)
            }
            (Cause::NoSuchCall | Cause::TooLarge, ..) => {
                self.can_restore = false;
                self.proceed(cx);
            }
            (_, _, Purpose::Deliver(_) | Purpose::Watch) => self.check(cx),
            _ => self.doubt(cx),
        }
    }

    /// A game that was still going, or has an unsent move, is kept until the player lets it go.
    fn close(&mut self, why: NoGame, cx: &mut Context) {
        self.closed = Some(why);
        let is_done = (cx.save().online_game(self.invite)).is_some_and(|game| {
            !game.has_unsent_move() && game.expected().is_none_or(|room| room.is_over())
        });
        if is_done {
            cx.save_mut().forget_online_game(self.invite);
        }
    }
}
