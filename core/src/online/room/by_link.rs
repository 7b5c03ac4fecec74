//! A room with no relay. Each player has a copy, and links can bring the other's in any order, so
//! two copies are compared by what has been played in them, and not by their counts.

use std::cmp::Ordering;

use super::{BySeat, Proposal, Request, Room, Seat, Terms};
use crate::online::{Kindness, Portrait};
use crate::rules::{Game, Side};

/// All of a room that a link carries.
pub struct Standing {
    pub terms: Terms,
    pub round: u32,
    pub game: Game,
    pub resigned: Option<Seat>,
    pub wants_rematch: Option<Seat>,
    /// The host's and the guest's.
    pub portraits: [Option<Portrait>; 2],
    pub kindness: Option<Kindness>,
}

impl Standing {
    pub fn of(room: &Room) -> Self {
        let rematch = room.request.filter(|it| it.proposal == Proposal::Rematch);
        Self {
            terms: room.terms,
            round: room.round,
            game: room.game.clone(),
            resigned: room.resigned,
            wants_rematch: rematch.map(|request| request.by),
            portraits: [room.portraits.host, room.portraits.guest],
            kindness: room.kindness,
        }
    }

    /// Leaves out a resignation or a request that the board has no place for.
    pub fn into_room(self) -> Room {
        let [host, guest] = self.portraits;
        let mut room = Room {
            joined: true,
            round: self.round,
            resigned: self.resigned.filter(|_| self.game.outcome().is_none()),
            game: self.game,
            portraits: BySeat { host, guest },
            kindness: self.kindness,
            ..Room::new(self.terms)
        };
        let (asker, proposal) = (self.wants_rematch, Proposal::Rematch);
        room.request = (asker.filter(|_| room.is_over())).map(|by| Request { by, proposal });
        room
    }
}

impl Room {
    /// This room as a link would carry it, with both seats taken.
    pub(crate) fn by_link(&self) -> Self {
        Standing::of(self).into_room()
    }

    /// These players' room once `round` has gone as `played` did. Nothing, if it can't have.
    pub(crate) fn after(&self, round: u32, played: &Game, resigned: Option<Side>) -> Option<Self> {
        let mut room = Self {
            joined: true,
            round,
            game: self.terms.new_game(round),
            portraits: self.portraits,
            ..Self::new(self.terms)
        };
        for &play in played.moves() {
            room.game.play(play).ok()?;
        }
        room.resigned = resigned.map(|side| room.seat_of(side));
        Some(room)
    }

    pub(crate) fn seat_of(&self, side: Side) -> Seat {
        match self.side(Seat::Host) == side {
            true => Seat::Host,
            false => Seat::Guest,
        }
    }

    /// Whether the same has happened in both, whatever the pictures.
    pub(crate) fn is_level_with(&self, other: &Self) -> bool {
        (self.round, &self.game, self.resigned, self.request)
            == (other.round, &other.game, other.resigned, other.request)
    }

    /// All that has happened in this copy, which is `yours`, or in the other. Nothing, if they
    /// have gone different ways.
    pub(crate) fn joined_with(&self, other: &Self, yours: Seat) -> Option<Self> {
        let (here, there) = (self.game.moves(), other.game.moves());
        let (later, earlier) = match self.round.cmp(&other.round) {
            Ordering::Greater => return Some(self.clone()),
            Ordering::Less => return Some(other.clone()),
            Ordering::Equal if here.starts_with(there) => (self, other),
            Ordering::Equal if there.starts_with(here) => (other, self),
            Ordering::Equal => return None,
        };
        let askers = [self, other].map(|room| Standing::of(room).wants_rematch);
        let mut both = Standing::of(later);
        // A player can give up while a move is on its way to them.
        both.resigned = self.resigned.or(other.resigned);
        // If both have asked, the friend's request is the one to answer.
        both.wants_rematch = (askers.into_iter().flatten()).max_by_key(|&by| by != yours);
        let mut room = both.into_room();
        for seat in [Seat::Host, Seat::Guest] {
            room.portraits[seat] = later.portraits[seat].or(earlier.portraits[seat]);
        }
        Some(room)
    }

    /// Whether `other` would add nothing to this copy.
    pub(crate) fn covers(&self, other: &Self, yours: Seat) -> bool {
        (self.joined_with(other, yours)).is_some_and(|both| both.is_level_with(self))
    }
}
