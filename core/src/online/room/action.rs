//! What a player can do in a room, and why doing it twice is harmless.

use serde::{Deserialize, Serialize};

use super::{Proposal, Request, Room, Seat};
use crate::online::{Kindness, Portrait};
use crate::rules::MoveError;

/// What a player does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// Plays a move, written as every square it lands on.
    Move(String),
    /// Gives up the round, or takes back an invite that nobody has accepted.
    Resign,
    /// Asks the friend.
    Ask(Proposal),
    /// Grants what the friend asked.
    Agree(Proposal),
    /// Turns down the friend's request, or withdraws one's own.
    Decline,
}

/// An action, stamped so that it counts once, and only on the board it was meant for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StampedAction {
    /// Counts a seat's actions from 1. A number that is already used marks a repeat.
    pub number: u32,
    /// The round that the player was looking at.
    pub round: u32,
    /// How many moves had been played in it.
    pub turn: usize,
    pub action: Action,
    /// The seat's portrait from now on. A relay before release 1.2 ignores this and `kindness`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub portrait: Option<Portrait>,
    /// Goes with a move, and with nothing else.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kindness: Option<Kindness>,
}

/// Why an action changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ActionError {
    #[error("the game has changed since this was sent")]
    OutOfDate,
    #[error("it is the other player's turn")]
    NotYourTurn,
    #[error(transparent)]
    IllegalMove(#[from] MoveError),
    #[error("{0}")]
    NotNow(&'static str),
}

impl Room {
    /// Stamps `action` as the next action of `seat`.
    pub fn stamp(&self, seat: Seat, action: Action) -> StampedAction {
        StampedAction {
            number: self.action_count(seat).saturating_add(1),
            round: self.round,
            turn: self.game.moves().len(),
            action,
            portrait: None,
            kindness: None,
        }
    }

    /// Whether `stamped` has been carried out already.
    pub fn has_done(&self, seat: Seat, stamped: &StampedAction) -> bool {
        (1..=self.action_count(seat)).contains(&stamped.number)
    }

    /// Like [`Room::has_done`], but a move whose number was the last one used must be on the board.
    pub(crate) fn has_carried_out(&self, seat: Seat, stamped: &StampedAction) -> bool {
        let is_missing = matches!(stamped.action, Action::Move(_))
            && (stamped.number, stamped.round) == (self.action_count(seat), self.round)
            && self.game.moves().len() <= stamped.turn;
        self.has_done(seat, stamped) && !is_missing
    }

    /// Whether `seat` may ask for `proposal` now.
    pub(crate) fn may_ask(&self, seat: Seat, proposal: Proposal) -> bool {
        self.check_proposal(seat, proposal).is_ok()
    }

    /// Carries out `stamped`. A repeat succeeds and, like an error, changes nothing.
    pub fn act(&mut self, seat: Seat, stamped: &StampedAction) -> Result<(), ActionError> {
        if self.has_done(seat, stamped) {
            return Ok(());
        }
        // Giving up means the same whatever the friend has played meanwhile.
        let same_board =
            stamped.turn == self.game.moves().len() || stamped.action == Action::Resign;
        let is_next = stamped.number.checked_sub(1) == Some(self.action_count(seat));
        if !(is_next && stamped.round == self.round && same_board) {
            return Err(ActionError::OutOfDate);
        }
        require(!self.has_left(seat), "this seat has been left")?;
        match &stamped.action {
            Action::Move(text) => self.play(seat, text, stamped.kindness)?,
            Action::Resign => self.resign(seat)?,
            Action::Ask(proposal) => self.ask(seat, *proposal)?,
            Action::Agree(proposal) => self.agree(seat, *proposal)?,
            Action::Decline => self.decline()?,
        }
        self.action_counts[seat] = stamped.number;
        self.portray(seat, stamped.portrait);
        self.revision = self.revision.wrapping_add(1);
        Ok(())
    }

    pub(crate) fn action_count(&self, seat: Seat) -> u32 {
        self.action_counts[seat]
    }

    fn play(
        &mut self,
        seat: Seat,
        text: &str,
        kindness: Option<Kindness>,
    ) -> Result<(), ActionError> {
        require(self.joined, "nobody has joined yet")?;
        require(!self.is_over(), "the game is over")?;
        if !self.is_turn_of(seat) {
            return Err(ActionError::NotYourTurn);
        }
        self.game.play(self.game.position().parse_move(text)?)?;
        (self.request, self.kindness) = (None, kindness);
        Ok(())
    }

    fn resign(&mut self, seat: Seat) -> Result<(), ActionError> {
        require(!self.is_over(), "the game is over")?;
        self.resigned = Some(seat);
        self.request = None;
        Ok(())
    }

    fn ask(&mut self, seat: Seat, proposal: Proposal) -> Result<(), ActionError> {
        // Both players often press "again" at once, and that is agreement enough.
        if proposal == Proposal::Rematch && self.asked_by(seat.other()) == Some(proposal) {
            return self.agree(seat, proposal);
        }
        self.check_proposal(seat, proposal)?;
        // A friend who has left says no at once. An app of release 1.0 still asks, and shows that.
        self.request =
            Some(Request { by: seat, proposal }).filter(|_| !self.has_left(seat.other()));
        Ok(())
    }

    fn check_proposal(&self, seat: Seat, proposal: Proposal) -> Result<(), ActionError> {
        require(
            self.request.is_none(),
            "a request is waiting for its answer",
        )?;
        self.check_grounds(seat, proposal)
    }

    pub(super) fn check_grounds(&self, seat: Seat, proposal: Proposal) -> Result<(), ActionError> {
        require(self.joined, "nobody has joined yet")?;
        match proposal {
            Proposal::Rematch => require(self.is_over(), "the game is not over"),
            Proposal::Undo => {
                require(self.resigned.is_none(), "the game was given up")?;
                let has_moved = self.turns_to_undo(seat) <= self.game.moves().len();
                require(has_moved, "there is no move to take back")
            }
        }
    }

    fn turns_to_undo(&self, asker: Seat) -> usize {
        let was_answered = self.game.position().turn() == self.side(asker);
        if was_answered { 2 } else { 1 }
    }

    fn agree(&mut self, seat: Seat, proposal: Proposal) -> Result<(), ActionError> {
        let asker = seat.other();
        let was_asked = self.asked_by(asker) == Some(proposal);
        require(was_asked, "the other player is not asking for that")?;
        (self.request, self.kindness) = (None, None);
        match proposal {
            Proposal::Undo => {
                for _ in 0..self.turns_to_undo(asker) {
                    self.game.undo();
                }
            }
            Proposal::Rematch => {
                self.round = self.round.wrapping_add(1);
                self.game = self.terms.new_game(self.round);
                self.resigned = None;
            }
        }
        Ok(())
    }

    fn decline(&mut self) -> Result<(), ActionError> {
        require(self.request.take().is_some(), "nothing has been asked")
    }
}

fn require(holds: bool, otherwise: &'static str) -> Result<(), ActionError> {
    holds.then_some(()).ok_or(ActionError::NotNow(otherwise))
}
