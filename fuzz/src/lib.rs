//! What each fuzz target does with an input. A check that fails panics.

mod driver;
mod files;
mod notation;
mod online;

// The lab is a program, so its protocol is compiled in from its source.
#[allow(dead_code, reason = "the lab uses more of it than its protocol does")]
#[path = "../../tools/lab/src/arguments.rs"]
mod arguments;
#[allow(dead_code, reason = "the lab uses more of it than its protocol does")]
#[path = "../../tools/lab/src/engine.rs"]
mod engine;
#[path = "../../tools/lab/src/listing.rs"]
mod listing;
#[allow(dead_code, reason = "the lab uses more of it than its protocol does")]
#[path = "../../tools/lab/src/output.rs"]
mod output;

pub use driver::Driver;
pub use files::{import, pdn, save};
pub use notation::{fen, lab, moves};
pub use online::{game_link, link, relay};
