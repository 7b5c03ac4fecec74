//! A room: two seats and the games played between them, one round after another.

mod action;
mod by_link;
mod record;
mod terms;
#[cfg(test)]
mod tests;

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Kindness, Portrait};
use crate::rules::{Game, Side};

pub use action::{Action, ActionError, StampedAction};
pub(super) use by_link::Standing;
use record::Record;
pub use terms::{HeadStart, Terms};

/// One of a room's two players. It stays the same when a rematch swaps sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seat {
    Host,
    Guest,
}

impl Seat {
    /// The friend's seat.
    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }

    fn side_in(self, round: u32) -> Side {
        match (self == Self::Host) == round.is_multiple_of(2) {
            true => Side::First,
            false => Side::Second,
        }
    }
}

/// Something that takes both players to agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Proposal {
    /// Take back the asker's last turn, and the reply to it if there was one.
    Undo,
    /// Play again with sides swapped.
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Request {
    by: Seat,
    #[serde(rename = "favour")]
    proposal: Proposal,
}

/// One value for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct BySeat<T> {
    host: T,
    guest: T,
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        match seat {
            Seat::Host => &self.host,
            Seat::Guest => &self.guest,
        }
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        match seat {
            Seat::Host => &mut self.host,
            Seat::Guest => &mut self.guest,
        }
    }
}

/// The state that a relay keeps, or a link carries. Reading one replays its moves, so a `Room`
/// is always legal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Record", try_from = "Record")]
pub struct Room {
    terms: Terms,
    revision: u32,
    joined: bool,
    round: u32,
    game: Game,
    resigned: Option<Seat>,
    request: Option<Request>,
    /// How many actions of each seat have been accepted.
    action_counts: BySeat<u32>,
    /// Who has gone for good.
    left: Vec<Seat>,
    /// An app before release 1.2 chooses none.
    portraits: BySeat<Option<Portrait>>,
    /// What came with the last move.
    kindness: Option<Kindness>,
}

impl Room {
    /// A room with the host seated, waiting for a guest.
    pub fn new(terms: Terms) -> Self {
        Self {
            terms,
            revision: 0,
            joined: false,
            round: 0,
            game: terms.new_game(0),
            resigned: None,
            request: None,
            action_counts: BySeat::default(),
            left: Vec::new(),
            portraits: BySeat::default(),
            kindness: None,
        }
    }

    /// What the host chose.
    pub fn terms(&self) -> Terms {
        self.terms
    }

    /// The picture that `seat` has chosen to be known by.
    pub fn portrait(&self, seat: Seat) -> Option<Portrait> {
        self.portraits[seat]
    }

    /// Gives `seat` a portrait, if this is one, as part of a change that is counted already.
    pub fn portray(&mut self, seat: Seat, portrait: Option<Portrait>) {
        self.portraits[seat] = portrait.or(self.portraits[seat]);
    }

    /// Whether the round's last move is one of `seat`'s.
    pub fn has_just_moved(&self, seat: Seat) -> bool {
        !self.game.moves().is_empty() && self.game.position().turn() != self.side(seat)
    }

    /// The kind picture that `seat` sent with the round's last move.
    pub fn kindness_from(&self, seat: Seat) -> Option<Kindness> {
        self.kindness.filter(|_| self.has_just_moved(seat))
    }

    /// A number that grows with every change.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Whether the guest's seat is taken.
    pub fn has_guest(&self) -> bool {
        self.joined
    }

    /// Whether the host took the invite back, by resigning before anyone joined.
    pub fn is_cancelled(&self) -> bool {
        !self.joined && self.resigned.is_some()
    }

    /// How many rematches have been agreed.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// This round's game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The side that `seat` plays in this round. The host starts the first.
    pub fn side(&self, seat: Seat) -> Side {
        seat.side_in(self.round)
    }

    /// Who gave this round up.
    pub(crate) fn resigned(&self) -> Option<Seat> {
        self.resigned
    }

    /// Whether this round has ended, on the board or by resignation.
    pub fn is_over(&self) -> bool {
        self.resigned.is_some() || self.game.outcome().is_some()
    }

    /// Whether `seat` may move now.
    pub fn is_turn_of(&self, seat: Seat) -> bool {
        self.joined && !self.is_over() && self.game.position().turn() == self.side(seat)
    }

    /// What `seat` has asked for, while it waits for an answer.
    pub fn asked_by(&self, seat: Seat) -> Option<Proposal> {
        self.request
            .filter(|request| request.by == seat)
            .map(|request| request.proposal)
    }

    /// Whether `seat` has gone for good.
    pub fn has_left(&self, seat: Seat) -> bool {
        self.left.contains(&seat)
    }

    /// Whether this is `earlier`, or has counted on from it. A relay that has lost nothing
    /// sends no other.
    pub(crate) fn can_follow(&self, earlier: &Self) -> bool {
        let has_every_action = |seat| self.action_count(seat) >= earlier.action_count(seat);
        self == earlier
            || self.revision > earlier.revision
                && self.round >= earlier.round
                && has_every_action(Seat::Host)
                && has_every_action(Seat::Guest)
    }

    /// Gives up `seat` for good, and with it the round or the invite. A repeat changes nothing.
    pub fn leave(&mut self, seat: Seat) {
        if !self.has_left(seat) {
            if !self.is_over() {
                self.resigned = Some(seat);
            }
            self.request = None;
            self.left.push(seat);
            self.revision = self.revision.wrapping_add(1);
        }
    }

    /// Counts the coming of the guest, or the return of a player whose seat the relay had lost.
    pub fn take_seat(&mut self) {
        self.joined = true;
        self.revision = self.revision.wrapping_add(1);
    }

    /// Goes forward to a player's copy of this room, if that is later. Whoever has gone since
    /// the relay went back stays gone.
    pub fn catch_up(&mut self, copy: &Self) {
        if copy.revision > self.revision && copy.terms == self.terms {
            let stale = std::mem::replace(self, copy.clone());
            let cancelled_by = stale.is_cancelled().then_some(Seat::Host);
            for seat in stale.left.into_iter().chain(cancelled_by) {
                self.leave(seat);
            }
        }
    }
}
