//! Everything that Crownhop decides: the rules, the opponents and every screen.
//!
//! The crate is synchronous and has no threads, clock, disk or network.

pub mod app;
pub mod coach;
mod course;
pub mod data;
pub mod description;
pub mod engine;
mod feats;
pub mod geometry;
pub mod online;
pub mod opponents;
pub mod pdn;
mod print;
pub mod progress;
pub mod puzzles;
pub mod rules;
pub mod shell;
pub mod text;
pub mod view;

#[cfg(feature = "uniffi")]
uniffi::setup_scaffolding!();
