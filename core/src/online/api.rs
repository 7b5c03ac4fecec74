//! Version 1 of the relay's JSON API, as `docs/reference/relay.md` describes it.
//!
//! Every call is a POST with its tokens in the body, so that none appears in an
//! address, and every call is safe to repeat.

use serde::{Deserialize, Serialize};

use super::{Action, ActionError, Portrait, Room, Seat, StampedAction, Terms, Token};

/// The version that this build speaks.
pub const VERSION: u32 = 1;

/// The body of a request, which knows where it is sent.
pub trait Call: Serialize {
    /// The request's path on the relay.
    const PATH: &'static str;
    /// Whether an app carries on without this call, if the relay is too old to know it.
    const IS_OPTIONAL: bool = false;
}

/// Opens a room, and seats the host. The answer is a [`Snapshot`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Create {
    pub invite: Token,
    pub seat: Token,
    #[serde(flatten)]
    pub terms: Terms,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub portrait: Option<Portrait>,
}

/// Looks at an invite without taking a seat. The answer is a [`Preview`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Peek {
    pub invite: Token,
}

/// Takes the guest's seat. The answer is a [`Snapshot`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Join {
    pub invite: Token,
    pub seat: Token,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub portrait: Option<Portrait>,
}

/// Reads a room, as a [`Snapshot`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Watch {
    pub seat: Token,
    /// Makes this a long poll: the relay answers once this is out of date, or
    /// with status 204 when its time is up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub known: Option<Known>,
}

/// What a watcher already knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Known {
    pub revision: u32,
    pub friend_here: bool,
}

/// Moves, resigns, asks or answers. The answer is a [`Snapshot`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Act {
    pub seat: Token,
    #[serde(flatten)]
    pub stamped: StampedAction,
    /// The FEN of the board that the player saw. After a relay has gone back, the friend may have
    /// reached another in as many turns.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<String>,
}

impl Act {
    /// Carries out the action for the player in `seat`, unless it is a move for another board.
    pub fn apply(&self, room: &mut Room, seat: Seat) -> Result<(), ActionError> {
        let is_new_move =
            matches!(self.stamped.action, Action::Move(_)) && !room.has_done(seat, &self.stamped);
        match &self.position {
            Some(seen) if is_new_move && *seen != room.game().position().to_string() => {
                Err(ActionError::OutOfDate)
            }
            _ => room.act(seat, &self.stamped),
        }
    }
}

/// Gives up a seat for good. The answer is a [`Snapshot`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Leave {
    pub seat: Token,
}

/// Offers a player's copy of a room to a relay that may have lost it, or some of it. The answer
/// is a [`Snapshot`], whether or not the relay took the copy.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Restore {
    pub invite: Token,
    pub seat: Token,
    pub you: Seat,
    pub room: Room,
    /// The one that came with `room`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seal: Option<Seal>,
}

/// The relay's proof that it once had a room just so. Only the relay can make or read one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seal(pub String);

impl Call for Create {
    const PATH: &'static str = "/api/v1/create";
}

impl Call for Peek {
    const PATH: &'static str = "/api/v1/peek";
}

impl Call for Join {
    const PATH: &'static str = "/api/v1/join";
}

impl Call for Watch {
    const PATH: &'static str = "/api/v1/watch";
}

impl Call for Act {
    const PATH: &'static str = "/api/v1/act";
}

impl Call for Leave {
    const PATH: &'static str = "/api/v1/leave";
    const IS_OPTIONAL: bool = true;
}

impl Call for Restore {
    const PATH: &'static str = "/api/v1/restore";
    const IS_OPTIONAL: bool = true;
}

/// A room as one of its players sees it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snapshot {
    pub you: Seat,
    pub friend_here: bool,
    pub room: Room,
    /// For a later [`Restore`]. Relays before release 1.2 send none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seal: Option<Seal>,
}

/// What the holder of an invite may know before joining.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Preview {
    #[serde(flatten)]
    pub terms: Terms,
    pub full: bool,
    /// The host's, while the invite is open.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub portrait: Option<Portrait>,
}

impl Preview {
    pub fn of(room: &Room) -> Self {
        Self {
            terms: room.terms(),
            full: room.has_guest(),
            portrait: room.portrait(Seat::Host).filter(|_| !room.has_guest()),
        }
    }
}

/// The body of every refusal, in every version of the API.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Refusal {
    pub error: Cause,
    /// For developers. Players are told in their own language.
    pub message: String,
}

/// Why the relay refused a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    BadRequest,
    TooLarge,
    ForeignOrigin,
    UnknownVersion,
    NoSuchCall,
    NoSuchGame,
    GameFull,
    TokenInUse,
    OutOfDate,
    NotYourTurn,
    IllegalMove,
    NotNow,
    TooManyRequests,
    TooManyGames,
    TooManyConnections,
    /// The relay can't answer for now. Causes from a later release read as this.
    #[serde(other)]
    Unavailable,
}
