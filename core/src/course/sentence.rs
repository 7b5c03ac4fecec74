//! Which message of the catalogue a board says.

use super::exercise::{Aim, Challenge};
use super::stop::Stop;
use crate::text::{self, Phrase, phrase};

impl Stop {
    /// The `task`, `slip` or `done` of the board with this index: the stop's own if the
    /// catalogue has one, and otherwise the one that goes with what the board asks.
    pub fn sentence(self, board: usize, part: &str) -> Phrase {
        let challenge = self.exercises()[board].challenge;
        let (count, give) = match challenge {
            Challenge::Solve(Aim::Take(count), _) => (count, 0),
            Challenge::Solve(Aim::Shot { give, take }, _) => (take, give),
            _ => (challenge.moves().map_or(0, u32::from), 0),
        };
        let own = format!("{}-{part}", self.name());
        let id = match text::has(&own) {
            true => own,
            false => format!("aim-{}-{part}", challenge.name()),
        };
        phrase!(id, board = board + 1, count = count, give = give).with("who", self.host_name())
    }

    pub fn host_name(self) -> Phrase {
        phrase!("character-name", who = self.land().host().name())
    }
}
