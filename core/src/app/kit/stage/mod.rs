//! Moving pictures, for the story and for celebrations.
//!
//! A stage is a unit square, as a board is. An [`Actor`] is a picture with things to do there, a
//! [`Moment`] is some actors with what is said of them, and a [`Reel`] plays moments in turn.

mod actor;
mod gesture;
pub mod props;
mod reel;

pub use actor::{Actor, Look};
pub use gesture::{Gesture, from, to};
pub use reel::{Moment, Reel};
