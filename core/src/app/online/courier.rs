//! Keeps one saved game in step with the relay.
//!
//! What to send next follows from the save alone, and the relay ignores
//! repeats. So a lost reply, a killed app and a restarted relay all mend the
//! same way: by carrying on.

use super::caller::{Caller, Heard, Snag};
use super::sorry::Sorry;
use crate::app::Ticket;
use crate::app::context::Context;
use crate::app::place::Signal;
use crate::online::api::{Act, Cause, Create, Join, Known, Snapshot, Watch};
use crate::online::{Action, Deed, Token};
use crate::progress::Standing;

/// How often a list of games is brought up to date.
const GLANCE_EVERY_MS: u32 = 15_000;
/// Keeps a relay that answers at once, with nothing new, from being asked in a tight loop.
const BREATH_MS: u32 = 250;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Attention {
    /// The player is at this game: the friend sees that, and news comes at once.
    Present,
    /// The game is a card in a list.
    Glancing,
    /// The game is out of sight, so there is nothing to watch for.
    Absent,
}

/// What the latest call was for.
enum Errand {
    Sit,
    Deliver(Deed),
    Watch,
}

pub(super) struct Courier {
    pub invite: Token,
    attention: Attention,
    caller: Caller,
    errand: Errand,
    /// What the relay said last, until there is reason to doubt it.
    known: Option<Known>,
    closed: Option<Sorry>,
}

impl Courier {
    pub fn new(invite: Token, attention: Attention) -> Self {
        Self {
            invite,
            attention,
            caller: Caller::default(),
            errand: Errand::Watch,
            known: None,
            closed: None,
        }
    }

    pub fn snag(&self) -> Option<Snag> {
        self.caller.snag()
    }

    pub fn is_friend_away(&self) -> bool {
        self.known.is_some_and(|known| !known.friend_here)
    }

    /// Why there is no game to go on with.
    pub fn closed(&self) -> Option<Sorry> {
        self.closed
    }

    /// Starts afresh, as its place is entered.
    pub fn start(&mut self, cx: &mut Context) {
        *self = Self::new(self.invite, self.attention);
        self.proceed(cx);
    }

    pub fn stop(&mut self, cx: &mut Context) {
        self.caller.stop(cx);
    }

    pub fn ticket(&self) -> Option<Ticket> {
        self.caller.ticket()
    }

    /// Makes an action count on this device now, and on the relay as soon as can be.
    pub fn perform(&mut self, action: Action, cx: &mut Context) {
        let game = cx.save_mut().online_game_mut(self.invite);
        let is_queued = game.is_some_and(|game| game.queue(action));
        let is_delivering = self.caller.is_calling() && !matches!(self.errand, Errand::Watch);
        if is_queued && !is_delivering {
            self.proceed(cx);
        }
    }

    /// Takes every signal that its place hears.
    pub fn hear(&mut self, signal: &Signal, cx: &mut Context) {
        let (invite, errand) = (self.invite, &self.errand);
        let is_sound = |snapshot: &Snapshot, cx: &Context| is_sound(snapshot, invite, errand, cx);
        match self.caller.hear(signal, is_sound, cx) {
            Some(Heard::Answer(snapshot)) => self.receive(snapshot, cx),
            Some(Heard::Refused(cause)) => self.accept_refusal(cause, cx),
            Some(Heard::NoNews) => self.caller.rest(BREATH_MS, cx),
            Some(Heard::Rested) => self.proceed(cx),
            None => {}
        }
    }

    fn proceed(&mut self, cx: &mut Context) {
        let Some(game) = cx.save().online_game(self.invite) else {
            return;
        };
        let (invite, seat) = (game.invite, game.token);
        match (&game.standing, game.unsent().cloned()) {
            (&Standing::Creating(terms), _) => {
                self.errand = Errand::Sit;
                let create = Create {
                    invite,
                    seat,
                    terms,
                };
                self.caller.send(&create, cx);
            }
            (Standing::Joining(_), _) => {
                self.errand = Errand::Sit;
                self.caller.send(&Join { invite, seat }, cx);
            }
            (Standing::Seated { .. }, Some(deed)) => {
                self.errand = Errand::Deliver(deed.clone());
                self.caller.send(&Act { seat, deed }, cx);
            }
            (Standing::Seated { .. }, None) if self.attention == Attention::Absent => {}
            (Standing::Seated { .. }, None) => self.watch(seat, cx),
        }
    }

    fn watch(&mut self, seat: Token, cx: &mut Context) {
        self.errand = Errand::Watch;
        // After a failure it asks for an answer at once, to show that the line is back.
        let may_wait = self.attention == Attention::Present && !self.caller.is_failing();
        let known = self.known.filter(|_| may_wait);
        match known {
            Some(_) => self.caller.long_poll(&Watch { seat, known }, cx),
            None => self.caller.read(&Watch { seat, known }, cx),
        }
    }

    fn receive(&mut self, snapshot: Snapshot, cx: &mut Context) {
        let known = Some(Known {
            revision: snapshot.room.revision(),
            friend_here: snapshot.friend_here,
        });
        let is_news = std::mem::replace(&mut self.known, known) != known;
        if snapshot.room.is_cancelled() {
            return self.close(Sorry::Expired, cx);
        }
        let Some(saved) = cx.save().online_game(self.invite) else {
            return;
        };
        let mut game = saved.clone();
        game.adopt(snapshot.room);
        let has_more = game.unsent().is_some();
        if game != *saved
            && let Some(saved) = cx.save_mut().online_game_mut(self.invite)
        {
            *saved = game;
        }
        match self.attention {
            _ if has_more => self.proceed(cx),
            Attention::Present if is_news => self.proceed(cx),
            Attention::Present => self.caller.rest(BREATH_MS, cx),
            Attention::Glancing => self.caller.rest(GLANCE_EVERY_MS, cx),
            Attention::Absent => {}
        }
    }

    fn accept_refusal(&mut self, cause: Cause, cx: &mut Context) {
        match (cause, &self.errand) {
            (Cause::GameFull, Errand::Sit) => self.close(Sorry::Full, cx),
            (Cause::NoSuchGame, _) | (_, Errand::Sit) => self.close(Sorry::Expired, cx),
            (_, Errand::Watch) => self.caller.rest(GLANCE_EVERY_MS, cx),
            // The friend did something first, which a fresh look will show.
            (_, Errand::Deliver(_)) => {
                if let Some(game) = cx.save_mut().online_game_mut(self.invite) {
                    game.empty_outbox();
                }
                self.known = None;
                self.proceed(cx);
            }
        }
    }

    /// A game that was still going is kept until the player has been told, and lets it go.
    fn close(&mut self, why: Sorry, cx: &mut Context) {
        self.closed = Some(why);
        let game = cx.save().online_game(self.invite);
        let room = game.and_then(|game| game.expected());
        if room.is_none_or(|room| room.is_over()) {
            cx.save_mut().forget_online_game(self.invite);
        }
    }
}

/// Reading a snapshot has checked its moves. This checks that it answers what was asked.
fn is_sound(snapshot: &Snapshot, invite: Token, errand: &Errand, cx: &Context) -> bool {
    let Snapshot { you, room, .. } = snapshot;
    let game = cx.save().online_game(invite);
    let is_this_game = game.is_some_and(|game| game.booking() == (*you, room.terms()));
    is_this_game
        && match errand {
            Errand::Deliver(deed) => room.has_done(*you, deed),
            Errand::Sit | Errand::Watch => true,
        }
}
