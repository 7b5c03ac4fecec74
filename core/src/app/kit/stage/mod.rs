//! Moving pictures, for the story, for celebrations, and for props on home and the map.
//!
//! A [`Gesture`] is a thing that a picture does, and an [`Act`] is one with its time.
//!
//! A stage is a unit square, as a board is. An [`Actor`] is a picture with things to do there, a
//! [`Moment`] is some actors with what is said of them, and a [`Reel`] plays moments in turn.

mod act;
mod actor;
pub mod fanfare;
mod gesture;
mod reel;

pub use act::Act;
pub use actor::{Actor, Look};
pub use gesture::{Gesture, from, to};
pub use reel::{Moment, Reel};
