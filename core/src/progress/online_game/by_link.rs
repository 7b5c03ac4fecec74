//! A distant game that has no relay: what goes into its link, and what a link adds to it.

use std::mem;

use serde::{Deserialize, Serialize};

use super::{OnlineGame, SeatStatus};
use crate::online::{Action, GameLink, Proposal, Room, Seat};

/// How many other versions of a game are kept. An older one is still in its link.
const MOST_VERSIONS: usize = 3;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) struct LinkSeat {
    pub(super) you: Seat,
    /// As in the last link that was sent or opened, unless `is_untold`.
    pub(super) room: Room,
    /// The friend has been sent no link of `room`, and needs one.
    #[serde(rename = "untold")]
    is_untold: bool,
    /// Where the game has gone more than one way, the ways that are not being played.
    other_versions: Vec<Room>,
}

/// What a link turned out to be, for a game that is known.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Receipt {
    /// What was being waited for.
    News,
    /// News, with moves that the player made on another device.
    CaughtUp,
    /// The friend's latest link, which has been opened before.
    Again,
    /// The player's own latest link.
    Own,
    /// The game has gone on since.
    Old,
    /// It goes another way, and has been kept beside the game.
    Fork,
}

impl SeatStatus {
    pub fn by_link(you: Seat, room: &Room) -> Self {
        Self::ByLink(LinkSeat {
            you,
            room: room.by_link(),
            is_untold: false,
            other_versions: Vec::new(),
        })
    }
}

impl OnlineGame {
    pub fn is_by_link(&self) -> bool {
        self.link_seat().is_some()
    }

    fn link_seat(&self) -> Option<&LinkSeat> {
        match &self.standing {
            SeatStatus::ByLink(seat) => Some(seat),
            _ => None,
        }
    }

    /// The game as this player has it, in the form that a link carries.
    fn held(&self) -> Room {
        let (you, terms) = self.booking();
        let mut room = (self.expected().unwrap_or_else(|| Room::new(terms))).by_link();
        room.portray(you, self.new_portrait);
        room
    }

    /// What the player has to send.
    pub fn link(&self) -> GameLink {
        GameLink {
            number: self.room_number(),
            from: self.booking().0,
            room: self.held(),
        }
    }

    /// Whether the friend is waiting for a link that has not been sent. A rematch is turned down
    /// by sending none.
    pub fn owes_link(&self) -> bool {
        let has_news = self.outbox.iter().any(|it| it.action != Action::Decline);
        (self.link_seat())
            .is_some_and(|seat| (has_news || seat.is_untold) && !self.held().is_turn_of(seat.you))
    }

    /// Whether a move waits for Send, and so is on this device alone.
    pub fn has_move_to_send(&self) -> bool {
        self.is_by_link() && self.has_unsent_move()
    }

    /// The link has been handed to the share sheet, so what is in it can no longer be taken back.
    pub fn note_link_sent(&mut self) {
        self.stand_at(self.held(), false);
    }

    /// Agreeing to a rematch can't be taken back, since the last round has gone by then.
    pub fn can_take_back(&self) -> bool {
        let last = self.outbox.last().map(|stamped| &stamped.action);
        let is_final =
            |action| matches!(action, &Action::Agree(Proposal::Rematch) | &Action::Decline);
        self.is_by_link() && last.is_some_and(|action| !is_final(action))
    }

    /// Takes back the last thing that the player did, if no link has carried it.
    pub fn take_back(&mut self) {
        if self.can_take_back() {
            let kindness = self.outbox.pop().and_then(|stamped| stamped.kindness);
            self.next_kindness = kindness.or(self.next_kindness);
        }
    }

    /// Whether this is a relay's game with two players, who have something left to tell each other.
    pub fn can_go_by_link(&self) -> bool {
        let is_alive = |room: Room| {
            let has_both =
                room.has_guest() && !room.has_left(Seat::Host) && !room.has_left(Seat::Guest);
            has_both && (!room.is_over() || !self.outbox.is_empty())
        };
        !self.is_by_link() && self.expected().is_some_and(is_alive)
    }

    /// Leaves the relay out from now on. The seat there is kept, so that the friend is never told
    /// that the player gave up.
    pub fn go_by_link(&mut self) {
        if !self.is_by_link() {
            self.stand_at(self.held(), true);
        }
    }

    /// Whether a link from the player's own seat has something that they never did here. They may
    /// have done it on another device, or else this one has been given the friend's seat.
    pub fn doubts_seat(&self, link: &GameLink) -> bool {
        let (you, _) = self.booking();
        link.from == you && !self.held().covers(&link.room, you)
    }

    /// Moves the player to `seat`.
    pub fn sit_in(&mut self, seat: Seat) {
        if seat != self.booking().0 {
            (self.new_portrait, self.next_kindness) = (None, None);
            self.stand_at(self.held(), false);
            if let SeatStatus::ByLink(link_seat) = &mut self.standing {
                link_seat.you = seat;
            }
        }
    }

    /// Adds all that a link has. No move is ever dropped: one that doesn't fit is kept aside.
    pub fn receive(&mut self, link: &GameLink) -> Receipt {
        self.go_by_link();
        let ((you, _), held) = (self.booking(), self.held());
        // A move that waits for Send belongs to this round, and would be lost with it.
        let outruns = link.room.round() > held.round() && self.has_unsent_move();
        let Some(mut both) = held.joined_with(&link.room, you).filter(|_| !outruns) else {
            self.keep_aside(link.room.clone());
            return Receipt::Fork;
        };
        if both.is_level_with(&held) {
            if held.is_level_with(&link.room) {
                self.note_link_sent();
            }
            let is_latest = (self.link_seat()).is_some_and(|it| it.room.is_level_with(&link.room));
            return match (is_latest, link.from == you) {
                (true, true) => Receipt::Own,
                (true, false) => Receipt::Again,
                (false, _) => Receipt::Old,
            };
        }
        both.portray(link.from, link.room.portrait(link.from));
        let turns = |room: &Room| room.game().moves().len();
        let turns_known = if both.round() == held.round() {
            turns(&held)
        } else {
            0
        };
        let has_missed_some = link.from == you || turns(&both) > turns_known + 1;
        let is_untold = self.owes_link() && !both.is_level_with(&link.room);
        self.stand_at(both, is_untold);
        match has_missed_some {
            true => Receipt::CaughtUp,
            false => Receipt::News,
        }
    }

    /// Each way that the game has gone, with the one that is being played first.
    pub fn versions(&self) -> Vec<Room> {
        let others = self
            .link_seat()
            .into_iter()
            .flat_map(|it| &it.other_versions);
        [self.held()].into_iter().chain(others.cloned()).collect()
    }

    /// Plays on from one of [`Self::versions`], and keeps the present one among them.
    pub fn switch_version(&mut self, index: usize) {
        if let Some(chosen) = self.versions().into_iter().nth(index).filter(|_| index > 0) {
            let left = self.held();
            // The friend may have either version, and so is told which one goes on.
            self.stand_at(chosen, true);
            self.keep_aside(left);
        }
    }

    /// Adds what another device has of this game, and returns whether that is the same seat.
    pub(super) fn absorb_by_link(&mut self, mut copy: Self) -> bool {
        if self.booking() != copy.booking() {
            return false;
        }
        self.go_by_link();
        copy.go_by_link();
        let ((you, _), ours, theirs) = (self.booking(), self.held(), copy.held());
        let has_sent_it = self.owes_link() && !copy.owes_link();
        if theirs.covers(&ours, you) && (has_sent_it || !ours.covers(&theirs, you)) {
            mem::swap(&mut self.standing, &mut copy.standing);
            mem::swap(&mut self.outbox, &mut copy.outbox);
        }
        for room in copy.versions() {
            if !self.held().covers(&room, you) {
                self.receive(&GameLink {
                    room,
                    ..copy.link()
                });
            }
        }
        true
    }

    /// Makes `room` the game, with nothing in the outbox.
    fn stand_at(&mut self, room: Room, is_untold: bool) {
        let (you, _) = self.booking();
        let mut other_versions = self.versions().split_off(1);
        other_versions.retain(|other| !room.covers(other, you));
        (self.new_portrait).take_if(|&mut new| room.portrait(you) == Some(new));
        (self.outbox, self.seal) = (Vec::new(), None);
        self.standing = SeatStatus::ByLink(LinkSeat {
            you,
            room,
            is_untold,
            other_versions,
        });
    }

    fn keep_aside(&mut self, room: Room) {
        if let SeatStatus::ByLink(LinkSeat {
            you,
            other_versions,
            ..
        }) = &mut self.standing
            && !other_versions.iter().any(|other| other.covers(&room, *you))
        {
            other_versions.retain(|other| !room.covers(other, *you));
            other_versions.insert(0, room);
            other_versions.truncate(MOST_VERSIONS);
        }
    }
}
