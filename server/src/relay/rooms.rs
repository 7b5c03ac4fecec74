//! What each call does to a room: read it, let the core decide, store it, wake the friend.
//!
//! A write succeeds only on the revision that it read. The loser of a race, in
//! this process or another, reads again and is judged on the new state.

use std::sync::Arc;
use std::time::Duration;

use crownhop_core::online::api::{
    Act, Cause, Create, Join, Known, Leave, Peek, Preview, Restore, Snapshot,
};
use crownhop_core::online::{Room, Seat, Token};
use tokio::time::{Instant, sleep_until};

use super::Refused;
use super::store::{Store, StoreError, Stored, has_expired};
use super::wake::{RoomUpdate, Wakers};

/// A race is lost only to another change of the same room, which two players make seldom.
const ATTEMPTS: usize = 16;

pub struct Rooms {
    store: Store,
    wakers: Arc<Wakers>,
    long_poll: Duration,
}

impl Rooms {
    pub async fn open(store: Store, long_poll: Duration) -> anyhow::Result<Self> {
        // A player who is there polls again at once. The extra half allows for a slow network.
        let presence = long_poll + long_poll / 2;
        let wakers = match store.database().postgres_url() {
            Some(url) => Wakers::shared(presence, &url).await?,
            None => Wakers::alone(presence),
        };
        Ok(Self {
            store,
            wakers,
            long_poll,
        })
    }

    /// Opens a room if `allow` agrees. A repeat finds the same room, and isn't charged for.
    pub async fn create(
        &self,
        call: &Create,
        allow: impl FnOnce() -> Result<(), Refused>,
    ) -> Result<Snapshot, Refused> {
        if call.invite == call.seat {
            return Err(token_in_use());
        }
        if self.store.by_seat(call.seat).await?.is_none() {
            allow()?;
            let mut room = Room::new(call.terms);
            room.portray(Seat::Host, call.portrait);
            self.store
                .insert(call.invite, (Seat::Host, call.seat), &room)
                .await?;
        }
        match self.store.by_invite(call.invite).await? {
            Some(stored) if stored.seat_of(call.seat) == Some(Seat::Host) => {
                Ok(self.snapshot(stored, Seat::Host))
            }
            _ => Err(token_in_use()),
        }
    }

    pub async fn peek(&self, call: &Peek) -> Result<Preview, Refused> {
        Ok(Preview::of(&self.invited(call.invite).await?.room))
    }

    /// Seats the guest. Whoever has a seat already, host or guest, gets it back.
    pub async fn join(&self, call: &Join) -> Result<Snapshot, Refused> {
        for _ in 0..ATTEMPTS {
            let has_a_seat = self.store.by_seat(call.seat).await?.is_some();
            let mut stored = self.invited(call.invite).await?;
            if let Some(seat) = stored.seat_of(call.seat) {
                return Ok(self.acknowledge(stored, seat));
            }
            if has_a_seat || call.seat == call.invite {
                return Err(token_in_use());
            }
            if !stored.is_vacant(Seat::Guest) {
                return Err(game_full());
            }
            stored.room.take_seat();
            stored.room.portray(Seat::Guest, call.portrait);
            if self
                .store
                .update(&mut stored, Some((Seat::Guest, call.seat)))
                .await?
            {
                return Ok(self.acknowledge(stored, Seat::Guest));
            }
        }
        Err(never_stored())
    }

    /// Takes back what the relay has lost: the whole room if `allow` agrees, the caller's seat,
    /// or the latest changes. With nothing lost, it only reads.
    pub async fn restore(
        &self,
        call: &Restore,
        allow: impl FnOnce() -> Result<(), Refused>,
    ) -> Result<Snapshot, Refused> {
        let Restore { you, room, .. } = call;
        if *you == Seat::Guest && !room.has_guest() {
            let message = "a guest's room must have been joined";
            return Err(Refused::new(Cause::BadRequest, message));
        }
        if self.store.by_invite(call.invite).await?.is_none() {
            if call.seal.as_ref().is_some_and(has_expired) {
                return Err(no_such_game());
            }
            if call.seat != call.invite && self.store.by_seat(call.seat).await?.is_none() {
                allow()?;
                self.store
                    .insert(call.invite, (*you, call.seat), room)
                    .await?;
            }
        }
        for _ in 0..ATTEMPTS {
            let has_a_seat = self.store.by_seat(call.seat).await?.is_some();
            let stored = self.store.by_invite(call.invite).await?;
            let mut stored = stored.ok_or_else(no_such_game)?;
            let newcomer = match stored.seat_of(call.seat) {
                Some(seat) if seat == *you => None,
                Some(_) => return Err(token_in_use()),
                None if has_a_seat || call.seat == call.invite => return Err(token_in_use()),
                None if stored.is_vacant(*you) => Some((*you, call.seat)),
                None => return Err(game_full()),
            };
            let before = stored.room.revision();
            if stored.vouches_for(*you, room, call.seal.as_ref()) {
                stored.room.catch_up(room);
            }
            let has_caught_up = stored.room.revision() != before;
            match newcomer {
                Some(_) if stored.room.is_cancelled() => return Err(no_such_game()),
                // One more revision would tie with a friend whose copy is a move ahead.
                _ if has_caught_up => {}
                Some(_) => stored.room.take_seat(),
                None => return Ok(self.snapshot(stored, *you)),
            }
            if self.store.update(&mut stored, newcomer).await? {
                return Ok(self.acknowledge(stored, *you));
            }
        }
        Err(never_stored())
    }

    pub async fn act(&self, call: &Act) -> Result<Snapshot, Refused> {
        self.change(call.seat, |room, seat| Ok(call.apply(room, seat)?))
            .await
    }

    pub async fn leave(&self, call: &Leave) -> Result<Snapshot, Refused> {
        let leave = |room: &mut Room, seat| {
            room.leave(seat);
            Ok(())
        };
        self.change(call.seat, leave).await
    }

    /// Reads a room without counting as being at the board.
    pub async fn look(&self, token: Token) -> Result<Snapshot, Refused> {
        let (stored, seat) = self.seated(token).await?;
        Ok(self.snapshot(stored, seat))
    }

    /// Waits until `known` is out of date, or gives `None` when the long poll's time is up.
    pub async fn wait(&self, token: Token, known: Known) -> Result<Option<Snapshot>, Refused> {
        let deadline = Instant::now() + self.long_poll;
        // Thousands of these sleep at once, so they keep neither the room nor a query's state.
        let (id, seat, revision) = {
            let (stored, seat) = Box::pin(self.seated(token)).await?;
            (stored.id, seat, stored.room.revision())
        };
        self.wakers.announce(RoomUpdate::here(id, seat));
        let mut activity = self.wakers.subscribe(id);
        loop {
            let latest = *activity.borrow_and_update();
            let leaves_at = latest.leaves_at(seat.other());
            if revision != known.revision
                || latest.revision > revision
                || leaves_at.is_some() != known.friend_here
            {
                return Box::pin(self.look(token)).await.map(Some);
            }
            if Instant::now() >= deadline {
                return Ok(None);
            }
            tokio::select! {
                _ = activity.changed() => {}
                () = sleep_until(leaves_at.map_or(deadline, |at| at.min(deadline))) => {}
            }
        }
    }

    pub async fn check_database(&self) -> Result<(), StoreError> {
        self.store.check().await
    }

    pub async fn delete_expired(&self) {
        match self.store.delete_expired().await {
            Ok(0) => {}
            Ok(count) => log::info!("deleted {count} expired games"),
            Err(error) => error.log(),
        }
    }

    pub fn forget_idle(&self) {
        self.wakers.forget_idle();
    }

    pub async fn close(&self) {
        self.store.close().await;
    }

    /// Stores what `edit` does to the room of a seat. A repeat does nothing, and needs no write.
    async fn change(
        &self,
        token: Token,
        edit: impl Fn(&mut Room, Seat) -> Result<(), Refused>,
    ) -> Result<Snapshot, Refused> {
        for _ in 0..ATTEMPTS {
            let (mut stored, seat) = self.seated(token).await?;
            let before = stored.room.revision();
            edit(&mut stored.room, seat)?;
            if stored.room.revision() == before || self.store.update(&mut stored, None).await? {
                return Ok(self.acknowledge(stored, seat));
            }
        }
        Err(never_stored())
    }

    async fn invited(&self, invite: Token) -> Result<Stored, Refused> {
        let stored = self.store.by_invite(invite).await?;
        stored
            .filter(|stored| !stored.room.is_cancelled())
            .ok_or_else(no_such_game)
    }

    async fn seated(&self, token: Token) -> Result<(Stored, Seat), Refused> {
        let stored = self.store.by_seat(token).await?.ok_or_else(no_such_game)?;
        let seat = stored.seat_of(token).ok_or_else(no_such_game)?;
        Ok((stored, seat))
    }

    /// Answers a change that is stored, and wakes the friend. A repeat wakes them too,
    /// since the first try may have been stored by a commit that seemed to fail.
    fn acknowledge(&self, stored: Stored, by: Seat) -> Snapshot {
        self.wakers.announce(RoomUpdate {
            revision: stored.room.revision(),
            ..RoomUpdate::here(stored.id, by)
        });
        self.snapshot(stored, by)
    }

    fn snapshot(&self, stored: Stored, you: Seat) -> Snapshot {
        Snapshot {
            you,
            friend_here: self.wakers.is_here(stored.id, you.other()),
            seal: Some(stored.seal(you)),
            room: stored.room,
        }
    }
}

/// A wrong token and an expired game look alike, so that neither can be probed for.
fn no_such_game() -> Refused {
    let message = "no game has this token: it is wrong, or the game has expired";
    Refused::new(Cause::NoSuchGame, message)
}

fn game_full() -> Refused {
    Refused::new(Cause::GameFull, "this game already has its two players")
}

fn never_stored() -> Refused {
    log::warn!("a change to a room was given up after {ATTEMPTS} attempts");
    Refused::new(Cause::Unavailable, "the change could not be stored")
}

fn token_in_use() -> Refused {
    let message = "every invite and every seat needs a new random token";
    Refused::new(Cause::TokenInUse, message)
}
