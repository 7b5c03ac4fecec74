//! The course: six lands of stops, the boards at each, and a judge of every move on them.
//!
//! The stops are data, in `lands/`. `docs/contributing/content.md` says how to add one.

mod attempt;
mod chapter;
mod contest;
mod exercise;
mod idea;
mod land;
mod plan;
mod race;
mod sentence;
mod stop;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use attempt::Attempt;
pub(crate) use chapter::Chapter;
pub(crate) use contest::Contest;
pub(crate) use exercise::{Aim, Challenge, ContestGoal, Exercise, LEARNER};
pub(crate) use idea::Idea;
pub(crate) use land::Land;
pub(crate) use plan::StopKind;
pub(crate) use stop::Stop;
pub(crate) use verdict::{Ruling, Slip, Verdict};
