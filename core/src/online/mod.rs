//! What two players far apart agree on: tokens, links, the relay's messages, and the rules of a
//! room, which every end checks.

pub mod api;
mod kindness;
mod link;
mod portrait;
mod room;
mod token;

pub use kindness::Kindness;
pub use link::{GameLink, GameLinkError, InviteLink, Link, LinkError, LinkKind, SiteLink};
pub use portrait::Portrait;
pub use room::{Action, ActionError, HeadStart, Proposal, Room, Seat, StampedAction, Terms};
pub use token::{Token, TokenError};
