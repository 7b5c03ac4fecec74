//! The form in which a room is stored and sent, and the checks on reading one.

use serde::{Deserialize, Serialize};

use super::{ActionError, BySeat, Request, Room, Seat, Terms};
use crate::online::{Kindness, Portrait};
use crate::rules::{Move, MoveError};

#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    #[serde(flatten)]
    terms: Terms,
    revision: u32,
    joined: bool,
    round: u32,
    moves: Vec<String>,
    resigned: Option<Seat>,
    request: Option<Request>,
    #[serde(rename = "deeds")]
    action_counts: BySeat<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    left: Vec<Seat>,
    #[serde(default, skip_serializing_if = "has_no_portrait")]
    portraits: BySeat<Option<Portrait>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    kindness: Option<Kindness>,
}

fn has_no_portrait(portraits: &BySeat<Option<Portrait>>) -> bool {
    *portraits == BySeat::default()
}

#[derive(Debug, thiserror::Error)]
pub(super) enum RecordError {
    #[error("bad move on turn {turn}: {cause}")]
    Move { turn: usize, cause: MoveError },
    #[error("there are moves but no guest")]
    NoGuest,
    #[error("bad request: {0}")]
    Request(#[from] ActionError),
}

impl From<Room> for Record {
    fn from(room: Room) -> Self {
        Self {
            terms: room.terms,
            revision: room.revision,
            joined: room.joined,
            round: room.round,
            moves: room.game.moves().iter().map(Move::to_string).collect(),
            resigned: room.resigned,
            request: room.request,
            action_counts: room.action_counts,
            left: room.left,
            portraits: room.portraits,
            kindness: room.kindness,
        }
    }
}

impl TryFrom<Record> for Room {
    type Error = RecordError;

    fn try_from(record: Record) -> Result<Self, RecordError> {
        if !record.joined && !record.moves.is_empty() {
            return Err(RecordError::NoGuest);
        }
        let mut game = record.terms.new_game(record.round);
        for (text, turn) in record.moves.iter().zip(1..) {
            game.position()
                .parse_move(text)
                .and_then(|played| game.play(played))
                .map_err(|cause| RecordError::Move { turn, cause })?;
        }
        let room = Self {
            terms: record.terms,
            revision: record.revision,
            joined: record.joined,
            round: record.round,
            game,
            resigned: record.resigned,
            request: record.request,
            action_counts: record.action_counts,
            left: record.left,
            portraits: record.portraits,
            kindness: record.kindness,
        };
        if let Some(Request { by, proposal }) = room.request {
            room.check_grounds(by, proposal)?;
        }
        Ok(room)
    }
}
