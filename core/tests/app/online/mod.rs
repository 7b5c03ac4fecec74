//! Online play, between whole apps on a network that the test controls.

mod by_link;
mod by_link_keeping;
mod contradictions;
mod fumbling;
mod invites;
mod leaving;
pub mod network;
mod pictures;
mod playing;
pub mod post;
mod reach;
pub mod relay;
mod restores;
mod weather;
