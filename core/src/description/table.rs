//! A board with players around it.

use super::{Figure, LeadChart, Prompt};
use crate::view::{BoardView, Control, Picture};

#[derive(Debug, Clone, PartialEq)]
pub struct Tabletop {
    pub board: BoardView,
    /// Set while a celebration hides the squares. A tap anywhere on the board sends it.
    pub cover: Option<Control>,
    /// The player at the bottom of the board.
    pub near: Option<Seat>,
    /// The player at the top.
    pub far: Option<Seat>,
    pub prompt: Prompt,
    /// Set when two players sit face to face. It and the far seat are then
    /// drawn upside down.
    pub far_prompt: Option<Prompt>,
    /// What a stop or a puzzle asks for. It stands beside the near seat.
    pub goal: Option<GoalCard>,
    /// Progress through a lesson, a day's puzzles or a review.
    pub steps: Vec<Picture>,
    /// A whole game at a glance, in place of the steps.
    pub chart: Option<LeadChart>,
    pub controls: Vec<Control>,
    /// The far player's own controls, when two sit face to face. They show only their pictures.
    pub far_controls: Vec<Control>,
}

impl Tabletop {
    pub const MOST_CONTROLS: usize = 4;
}

#[derive(Debug, Clone, PartialEq)]
pub struct Seat {
    /// Square pictures of one size, back to front.
    pub layers: Vec<String>,
    /// A piece of the player's colour, for the corner of a picture that doesn't show it.
    pub emblem: String,
    pub name: String,
    /// What a screen reader says for the whole seat.
    pub spoken: String,
    /// It is this player's turn.
    pub active: bool,
    /// The art of each piece that this player has taken.
    pub captured: Vec<String>,
    /// The last of those, while they are on their way from the board.
    pub tumbling: Vec<Tumble>,
    /// A character as it looks at this moment, to draw large in place of `layers`.
    pub figure: Option<Figure>,
}

/// A sprite of the board that is to fly to its place on a pile.
#[derive(Debug, Clone, PartialEq)]
pub struct Tumble {
    pub sprite: u32,
    pub ms: u32,
}

/// A task in pictures.
#[derive(Debug, Clone, PartialEq)]
pub struct GoalCard {
    pub picture: Picture,
    /// The art for each move that the task allows, those that are used up first.
    pub footprints: Vec<String>,
}
