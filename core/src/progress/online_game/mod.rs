//! A game with someone far away, by relay or by link, as this device remembers it: its seat, the
//! last that was heard of its room, and what has yet to be sent.

mod by_link;

use std::ops::Not;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Departure, Likeness, Mascot, Save};
use crate::online::api::{Restore, Seal};
use crate::online::{
    Action, Kindness, Portrait, Proposal, Room, Seat, StampedAction, Terms, Token,
};
use by_link::LinkSeat;
pub(crate) use by_link::Receipt;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) struct OnlineGame {
    /// Kept so that opening the link again leads back to this seat. A game that began by link
    /// has its number here, and then zeros.
    pub invite: Token,
    /// The secret of the seat on a relay.
    pub token: Token,
    pub mascot: Mascot,
    /// The portrait that the player has chosen, until the room has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub new_portrait: Option<Portrait>,
    /// The kind picture that waits for the player's next move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) next_kindness: Option<Kindness>,
    pub standing: SeatStatus,
    /// The seat has been carried to or from another device, where the player may act too.
    #[serde(rename = "on-two-devices", default, skip_serializing_if = "Not::not")]
    pub is_on_two_devices: bool,
    /// Actions that the relay has not acknowledged, or that no link has carried, oldest first.
    pub(super) outbox: Vec<StampedAction>,
    /// What the relay sent with the room, and will take the room back for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) seal: Option<Seal>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum SeatStatus {
    Creating(Terms),
    Joining(Terms),
    Seated { you: Seat, room: Room },
    ByLink(LinkSeat),
}

/// How the relay's room lacks moves that this player holds.
pub(crate) enum Gap {
    /// It stops short, and the first move that it lacks is this player's to send again.
    Resend(StampedAction),
    /// It stops short, and the friend must move or join before this player can send anything.
    AwaitFriend,
    /// It has gone another way, so only one of the two games can go on.
    Fork,
}

impl OnlineGame {
    pub fn new(invite: Token, token: Token, mascot: Mascot, standing: SeatStatus) -> Self {
        Self {
            invite,
            token,
            mascot,
            new_portrait: None,
            next_kindness: None,
            standing,
            is_on_two_devices: false,
            outbox: Vec::new(),
            seal: None,
        }
    }

    /// The seat and the terms, which never change.
    pub fn booking(&self) -> (Seat, Terms) {
        match &self.standing {
            SeatStatus::Creating(terms) => (Seat::Host, *terms),
            SeatStatus::Joining(terms) => (Seat::Guest, *terms),
            SeatStatus::Seated { you, room } | SeatStatus::ByLink(LinkSeat { you, room, .. }) => {
                (*you, room.terms())
            }
        }
    }

    pub fn friend(&self) -> Likeness {
        let (you, _) = self.booking();
        let portrait = self.known().and_then(|room| room.portrait(you.other()));
        portrait.map_or(Likeness::Mascot(self.mascot), Likeness::Portrait)
    }

    pub fn own_portrait(&self) -> Option<Portrait> {
        let (you, _) = self.booking();
        (self.new_portrait).or_else(|| self.known()?.portrait(you))
    }

    /// Whether the game can't go on until this player moves, answers or sends.
    pub fn awaits_player(&self) -> bool {
        let (you, _) = self.booking();
        let is_wanted = |room: Room| room.is_turn_of(you) || room.asked_by(you.other()).is_some();
        self.owes_link() || self.expected().is_some_and(is_wanted)
    }

    /// The room as the friend knows it, or soon can.
    fn known(&self) -> Option<&Room> {
        match &self.standing {
            SeatStatus::Creating(_) | SeatStatus::Joining(_) => None,
            SeatStatus::Seated { room, .. } | SeatStatus::ByLink(LinkSeat { room, .. }) => {
                Some(room)
            }
        }
    }

    /// The room as it will be once the outbox has arrived.
    pub fn expected(&self) -> Option<Room> {
        let (you, _) = self.booking();
        let mut room = self.known()?.clone();
        for stamped in &self.outbox {
            if room.act(you, stamped).is_err() {
                break;
            }
        }
        Some(room)
    }

    /// What the relay is to be told next.
    pub fn unsent(&self) -> Option<&StampedAction> {
        self.outbox.first().filter(|_| !self.is_by_link())
    }

    pub fn has_unsent_move(&self) -> bool {
        let mut actions = self.outbox.iter().map(|stamped| &stamped.action);
        actions.any(|action| matches!(action, Action::Move(_)))
    }

    pub(super) fn room_number(&self) -> u32 {
        self.invite.number()
    }

    /// A game that went on by link has only the number of its invite on some devices.
    pub(super) fn is_same_game(&self, other: &Self) -> bool {
        match self.is_by_link() || other.is_by_link() {
            true => self.room_number() == other.room_number(),
            false => self.invite == other.invite,
        }
    }

    /// Nothing, for a game that has no relay to tell.
    pub(super) fn departure(&self) -> Option<Departure> {
        (!self.is_by_link()).then(|| Departure {
            token: self.token,
            outbox: self.outbox.clone(),
        })
    }

    /// The kind picture that will go with the player's move.
    pub fn kindness(&self) -> Option<Kindness> {
        match self.waiting_move() {
            Some(index) => self.outbox[index].kindness,
            None => self.next_kindness,
        }
    }

    pub fn set_kindness(&mut self, kindness: Option<Kindness>) {
        match self.waiting_move() {
            Some(index) => self.outbox[index].kindness = kindness,
            None => self.next_kindness = kindness,
        }
    }

    /// Whether there is a move for a kind picture to go with: the next, or one that waits for Send.
    pub fn can_send_kindness(&self) -> bool {
        let (you, _) = self.booking();
        self.waiting_move().is_some() || self.expected().is_some_and(|room| room.is_turn_of(you))
    }

    /// Where the outbox has a move that waits for Send. One for a relay may have arrived already.
    fn waiting_move(&self) -> Option<usize> {
        let is_move = |stamped: &StampedAction| matches!(stamped.action, Action::Move(_));
        (self.outbox.iter().rposition(is_move)).filter(|_| self.is_by_link())
    }

    /// Puts an action in the outbox, and returns whether the room allows it.
    pub fn queue(&mut self, action: Action) -> bool {
        let (you, _) = self.booking();
        let Some(mut room) = self.expected() else {
            return false;
        };
        let is_move = matches!(action, Action::Move(_));
        let stamped = StampedAction {
            portrait: self.new_portrait,
            kindness: self.next_kindness.filter(|_| is_move),
            ..room.stamp(you, action)
        };
        let is_allowed = room.act(you, &stamped).is_ok();
        if is_allowed {
            self.next_kindness.take_if(|_| is_move);
            self.outbox.push(stamped);
        }
        is_allowed
    }

    /// The call that gives the saved room back to a relay that has lost it.
    pub fn restoration(&self) -> Option<Restore> {
        let SeatStatus::Seated { you, room } = &self.standing else {
            return None;
        };
        Some(Restore {
            invite: self.invite,
            seat: self.token,
            you: *you,
            room: room.clone(),
            seal: self.seal.clone(),
        })
    }

    /// Nothing, if the relay's room can be adopted at no cost to the player.
    pub fn gap_in(&self, room: &Room) -> Option<Gap> {
        let (you, _) = self.booking();
        let held = self.expected().filter(Room::has_guest)?;
        if !room.has_guest() {
            return Some(Gap::AwaitFriend);
        }
        if self.leads_to(room) {
            return None;
        }
        let (ours, theirs) = (held.game().moves(), room.game().moves());
        if room.round() != held.round() {
            return Some(Gap::Fork);
        }
        match ours.strip_prefix(theirs) {
            _ if theirs.starts_with(ours) => None,
            Some([lost, ..]) if room.is_turn_of(you) => {
                Some(Gap::Resend(room.stamp(you, Action::Move(lost.to_string()))))
            }
            Some(_) if !room.is_over() => Some(Gap::AwaitFriend),
            _ => Some(Gap::Fork),
        }
    }

    /// Whether play explains every held move that `room` would take off the board. Only the end
    /// of the round can, or an undo that this player had a part in, here or elsewhere.
    fn leads_to(&self, room: &Room) -> bool {
        let (SeatStatus::Seated { you, room: known }, Some(held)) =
            (&self.standing, self.expected())
        else {
            return true;
        };
        if !room.can_follow(known) {
            return false;
        }
        // The player has been on another device, and may have agreed to anything there.
        let has_acted_elsewhere = room.action_count(*you) > held.action_count(*you);
        if self.is_on_two_devices && has_acted_elsewhere && !self.has_unsent_move() {
            return true;
        }
        if room.round() > known.round() {
            return held.is_over() || held.round() > known.round();
        }
        let is_undo = |stamped: &&StampedAction| {
            matches!(
                stamped.action,
                Action::Ask(Proposal::Undo) | Action::Agree(Proposal::Undo)
            )
        };
        let undos = self.outbox.iter().filter(is_undo).count()
            + usize::from(known.asked_by(*you) == Some(Proposal::Undo));
        let acknowledged = known.game().moves();
        let certain = &acknowledged[..acknowledged.len().saturating_sub(2 * undos)];
        let is_overtaken = undos > 0 || room.resigned().is_some() || held.round() > room.round();
        let keeps_unsent_move = || {
            let mut next = self.clone();
            next.adopt(room.clone(), None);
            (next.expected())
                .is_some_and(|next| next.game().moves().starts_with(held.game().moves()))
        };
        room.game().moves().starts_with(certain) && (is_overtaken || keeps_unsent_move())
    }

    /// Lets go of this device's side of a [`Gap::Fork`], at the player's word.
    pub fn switch_to(&mut self, room: Room, seal: Option<Seal>) {
        self.outbox.clear();
        self.adopt(room, seal);
    }

    /// Takes the relay's word, and keeps only the actions that are still to come and still fit.
    pub fn adopt(&mut self, room: Room, seal: Option<Seal>) {
        let (you, _) = self.booking();
        let mut ahead = room.clone();
        self.outbox.retain_mut(|stamped| {
            if room.has_carried_out(you, stamped) {
                return false;
            }
            // These stand even if a request that was sent before them has been overtaken.
            if matches!(stamped.action, Action::Move(_) | Action::Resign) {
                stamped.number = ahead.action_count(you).saturating_add(1);
            }
            !ahead.has_done(you, stamped) && ahead.act(you, stamped).is_ok()
        });
        (self.new_portrait).take_if(|&mut new| room.portrait(you) == Some(new));
        self.standing = SeatStatus::Seated { you, room };
        self.seal = seal;
    }

    /// Adds what another device knows of this game, and returns whether all of that fitted.
    pub(super) fn absorb(&mut self, mut copy: Self) -> bool {
        if self.is_by_link() || copy.is_by_link() {
            return self.absorb_by_link(copy);
        }
        if (self.token, self.booking()) != (copy.token, copy.booking()) {
            return false;
        }
        self.is_on_two_devices |= copy.is_on_two_devices;
        let copies = [&copy, &*self].map(Self::restoration).into_iter().flatten();
        if let Some(Restore { room, seal, .. }) = copies.max_by_key(|it| it.room.revision()) {
            self.adopt(room.clone(), seal.clone());
            copy.adopt(room, seal);
        }
        if copy.outbox.starts_with(&self.outbox) {
            self.outbox.clone_from(&copy.outbox);
        }
        self.outbox.starts_with(&copy.outbox)
    }
}

impl Save {
    /// The game with this invite, whoever on this device has the seat.
    pub(crate) fn online_game(&self, invite: Token) -> Option<&OnlineGame> {
        self.profiles[self.player_of(invite)?].online_game(invite)
    }

    pub(crate) fn online_game_mut(&mut self, invite: Token) -> Option<&mut OnlineGame> {
        let player = self.player_of(invite)?;
        let mut games = Arc::make_mut(&mut self.profiles[player]).online.iter_mut();
        games.find(|game| game.invite == invite)
    }

    pub(crate) fn has_online_game(&self, invite: Token) -> bool {
        self.player_of(invite).is_some()
    }

    /// The game that a link with this number is about, whoever on this device has the seat.
    pub(crate) fn numbered_game(&self, number: u32) -> Option<&OnlineGame> {
        let mut games = self.profiles.iter().flat_map(|profile| &profile.online);
        games.find(|game| game.room_number() == number)
    }

    /// Whether someone on this device has played in the game, and put it away.
    pub(crate) fn has_put_away(&self, invite: Token) -> bool {
        (self.profiles.iter()).any(|profile| profile.has_put_away(invite.number()))
    }

    /// For a game that the relay no longer has, or has no seat in.
    pub(crate) fn forget_online_game(&mut self, invite: Token) -> Option<OnlineGame> {
        let player = self.player_of(invite)?;
        Arc::make_mut(&mut self.profiles[player]).put_away(invite)
    }

    /// Forgets a game, and leaves word for the relay and the friend.
    pub(crate) fn leave_online_game(&mut self, invite: Token) {
        let game = self.forget_online_game(invite);
        self.leaving.extend(game.and_then(|game| game.departure()));
    }

    /// Takes back the departures from seats that a profile has again.
    pub(super) fn stay_in_seats(&mut self) {
        let games = || self.profiles.iter().flat_map(|profile| &profile.online);
        (self.leaving).retain(|it| games().all(|game| game.token != it.token));
    }

    /// The games in which a friend has yet to hear of something done here.
    pub(crate) fn invites_to_sync(&self) -> impl Iterator<Item = Token> {
        let is_unsent = |game: &&OnlineGame| {
            game.unsent().is_some() || matches!(game.standing, SeatStatus::Joining(_))
        };
        let games = self.profiles.iter().flat_map(|profile| &profile.online);
        games.filter(is_unsent).map(|game| game.invite)
    }

    /// Makes whoever has a seat in the game the current player.
    pub(crate) fn turn_to_player_of(&mut self, invite: Token) {
        self.current = self.player_of(invite).unwrap_or(self.current);
    }

    /// Only an edited save has a game twice. The copy on the screen then counts.
    pub(super) fn player_of(&self, invite: Token) -> Option<usize> {
        let mut players = [self.current].into_iter().chain(0..self.profiles.len());
        players.find(|&player| self.profiles[player].online_game(invite).is_some())
    }
}
