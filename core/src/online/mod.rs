//! What the relay and its clients agree on: tokens, links, the API's messages,
//! and the rules of a room, which both ends check.

pub mod api;
mod link;
mod room;
mod token;

pub use link::{InviteLink, Link, LinkError, LinkKind, SiteLink};
pub use room::{Action, ActionError, HeadStart, Proposal, Room, Seat, StampedAction, Terms};
pub use token::{Token, TokenError};
